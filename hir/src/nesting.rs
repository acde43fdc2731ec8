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

/// Runs `work` on a stack that is large enough for salsa to revalidate any chain of the declarations seen so far. That
/// recursion is salsa's own, so [`with_stack`] never comes into it.
pub fn with_stack_for_revalidation<T>(declarations: usize, work: impl FnOnce() -> T) -> T {
    const BYTES_PER_LINK: usize = if cfg!(debug_assertions) { 8 << 10 } else { 2 << 10 };
    let needed = declarations.saturating_mul(BYTES_PER_LINK);
    stacker::maybe_grow(needed, needed, work)
}

/// How many queries about instances of templates may wait for one another. An instance can take two.
const MAX_INSTANCE_NESTING: u32 = 600;
/// How many such queries one may lead to.
const MAX_INSTANCE_QUERIES: u32 = 200_000;

thread_local! {
    static INSTANCE_NESTING: Cell<u32> = const { Cell::new(0) };
    /// Counted since the outermost query began. Nesting too deeply uses up the rest, so that a template which recurses
    /// in two places does not try every path to the limit.
    static INSTANCE_QUERIES: Cell<u32> = const { Cell::new(0) };
}

/// A query about an instance of a template, which ends when this is dropped.
pub(crate) struct InstanceQuery(());

impl InstanceQuery {
    pub(crate) fn enter() -> Self {
        INSTANCE_NESTING.set(INSTANCE_NESTING.get() + 1);
        let is_too_deep = INSTANCE_NESTING.get() > MAX_INSTANCE_NESTING;
        INSTANCE_QUERIES.set(if is_too_deep { MAX_INSTANCE_QUERIES } else { INSTANCE_QUERIES.get().saturating_add(1) });
        Self(())
    }

    /// Whether no further instance may be made.
    pub(crate) fn is_over_limit(db: &dyn Db) -> bool {
        let is_over = INSTANCE_QUERIES.get() >= MAX_INSTANCE_QUERIES;
        if is_over {
            db.report_untracked_read();
        }
        is_over
    }
}

impl Drop for InstanceQuery {
    fn drop(&mut self) {
        INSTANCE_NESTING.set(INSTANCE_NESTING.get() - 1);
        if INSTANCE_NESTING.get() == 0 {
            INSTANCE_QUERIES.set(0);
        }
    }
}
