//! A versioned map: it keeps every value that a key has had, so each point of a unit sees its own state without a copy.

use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

/// How many changes the directives have made so far.
pub(crate) type Time = u32;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct VersionedMap<K: Eq + Hash, V> {
    initial: Arc<FxHashMap<K, V>>,
    changes: FxHashMap<K, Vec<(Time, Option<V>)>>,
}

impl<K: Eq + Hash, V> Default for VersionedMap<K, V> {
    fn default() -> Self {
        Self::starting_with(Arc::default())
    }
}

impl<K: Eq + Hash, V> VersionedMap<K, V> {
    pub fn starting_with(initial: Arc<FxHashMap<K, V>>) -> Self {
        Self { initial, changes: FxHashMap::default() }
    }

    /// Sets or removes a value from `time` on. Times must not decrease.
    pub fn set(&mut self, key: K, time: Time, value: Option<V>) {
        self.changes.entry(key).or_insert_with(|| Vec::with_capacity(1)).push((time, value));
    }

    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q, time: Time) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let changes = self.changes.get(key).map_or(&[][..], Vec::as_slice);
        match changes[..changes.partition_point(|&(changed, _)| changed <= time)].last() {
            Some((_, value)) => value.as_ref(),
            None => self.initial.get(key),
        }
    }

    pub fn entries(&self, time: Time) -> impl Iterator<Item = (&K, &V)> {
        let keys = self.changes.keys().chain(self.initial.keys().filter(|key| !self.changes.contains_key(key)));
        keys.filter_map(move |key| Some((key, self.get(key, time)?)))
    }
}
