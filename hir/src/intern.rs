//! Process-wide hash-consing for names and types.
//!
//! Interned values are small, immutable and never freed, which makes their handles `Copy`, free of lifetimes and
//! comparable by address. They mention declarations only by stable ids, so editing a file adds few new ones.

use std::hash::{BuildHasher, Hash};

use bumpalo::Bump;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashSet};

const SHARDS: usize = 16;

thread_local! {
    /// Keeps the values side by side. Scattered over the heap, they would pin the pages of a dropped database.
    static ARENA: &'static Bump = Box::leak(Box::default());
}

pub(crate) struct Interner<T: ?Sized + 'static> {
    shards: [Mutex<FxHashSet<&'static T>>; SHARDS],
}

impl<T: ?Sized + Hash + Eq> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self { shards: [const { Mutex::new(FxHashSet::with_hasher(FxBuildHasher)) }; SHARDS] }
    }

    /// The one stored value equal to `value`, made by `store` if there is none yet.
    pub(crate) fn intern(&self, value: &T, store: impl FnOnce(&'static Bump) -> &'static T) -> &'static T {
        let mut shard = self.shards[(FxBuildHasher.hash_one(value) >> 32) as usize % SHARDS].lock();
        if let Some(found) = shard.get(value) {
            return found;
        }
        let stored = ARENA.with(|&arena| store(arena));
        shard.insert(stored);
        stored
    }
}
