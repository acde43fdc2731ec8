//! Recursion limits, for recursion that salsa cannot see as a cycle.
//!
//! A chain of declarations, each defined by the next, is finite, so it gets as much stack as it needs. A generic can
//! ask about ever new instances of itself, so those levels are counted.

use std::cell::Cell;

use crate::Db;

/// How many instances may wait for one another.
pub(crate) const MAX_NESTING: u32 = 128;

thread_local!(static NESTING: Cell<u32> = const { Cell::new(0) });

/// One level, which is left when this is dropped.
pub(crate) struct Nested;

impl Nested {
    pub(crate) fn enter(db: &dyn Db) -> Option<Self> {
        if NESTING.get() >= MAX_NESTING {
            // The refusal is the callers' doing, so it must not outlive the next edit.
            db.report_untracked_read();
            return None;
        }
        NESTING.set(NESTING.get() + 1);
        Some(Self)
    }
}

impl Drop for Nested {
    fn drop(&mut self) {
        NESTING.set(NESTING.get() - 1);
    }
}

/// Runs one step of a recursion over the source, on a further stack if this one is nearly used up.
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    const NEEDED: usize = 1 << 20;
    const ADDED: usize = 16 << 20;
    stacker::maybe_grow(NEEDED, ADDED, step)
}
