//! A bound on recursion that salsa cannot see as a cycle: a generic that asks about ever new instances of itself, or a
//! conversion whose constraint asks for that conversion.

use std::cell::Cell;

const MAX_NESTING: u32 = 128;

thread_local!(static NESTING: Cell<u32> = const { Cell::new(0) });

/// One level, which is left when this is dropped.
pub(crate) struct Nested;

impl Nested {
    pub(crate) fn enter() -> Option<Self> {
        (NESTING.get() < MAX_NESTING).then(|| {
            NESTING.set(NESTING.get() + 1);
            Self
        })
    }
}

impl Drop for Nested {
    fn drop(&mut self) {
        NESTING.set(NESTING.get() - 1);
    }
}
