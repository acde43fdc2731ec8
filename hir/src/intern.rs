//! Process-wide hash-consing for names and types.
//!
//! Interned values are small, immutable and never freed, which makes their handles `Copy`, free of lifetimes and
//! comparable by address. They mention declarations only by stable ids, so editing a file adds few new ones.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};

use bumpalo::Bump;
use hashbrown::HashTable;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;

thread_local! {
    /// Keeps the values side by side. Scattered over the heap, they would pin the pages of a dropped database.
    static ARENA: &'static Bump = Box::leak(Box::default());
}

/// `T` is sized, so that a handle is one word: a text or a list is stored as a reference to it.
pub(crate) struct Interner<T: 'static> {
    shards: [Mutex<HashTable<&'static T>>; SHARDS],
}

impl<T> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self { shards: [const { Mutex::new(HashTable::new()) }; SHARDS] }
    }

    /// The one stored value equal to `key`, made by `store` if there is none yet.
    pub(crate) fn intern<K: ?Sized + Hash + Eq>(&self, key: &K, store: impl FnOnce(&'static Bump) -> T) -> &'static T
    where
        T: Borrow<K>,
    {
        let hash = FxBuildHasher.hash_one(key);
        let mut shard = self.shards[(hash >> 32) as usize % SHARDS].lock();
        if let Some(found) = shard.find(hash, |&stored| stored.borrow() == key) {
            return found;
        }
        let stored = ARENA.with(|&arena| &*arena.alloc(store(arena)));
        shard.insert_unique(hash, stored, |&stored| FxBuildHasher.hash_one::<&K>(stored.borrow()));
        stored
    }
}
