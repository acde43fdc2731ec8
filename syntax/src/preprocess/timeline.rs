//! A map that remembers every value it has held, so that any point of a unit sees its own state without a copy.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How many changes the directives have made so far.
pub(crate) type Time = u32;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Timeline<K: Eq + Hash, V> {
    changes: FxHashMap<K, Vec<(Time, Option<V>)>>,
}

impl<K: Eq + Hash, V> Default for Timeline<K, V> {
    fn default() -> Self {
        Self { changes: FxHashMap::default() }
    }
}

impl<K: Eq + Hash, V> Timeline<K, V> {
    /// Sets or removes a value from `time` on. Times must not decrease.
    pub fn set(&mut self, key: K, time: Time, value: Option<V>) {
        self.changes.entry(key).or_insert_with(|| Vec::with_capacity(1)).push((time, value));
    }

    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q, time: Time) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        value_at(self.changes.get(key)?, time)
    }

    pub fn entries(&self, time: Time) -> impl Iterator<Item = (&K, &V)> {
        self.changes.iter().filter_map(move |(key, changes)| Some((key, value_at(changes, time)?)))
    }
}

fn value_at<V>(changes: &[(Time, Option<V>)], time: Time) -> Option<&V> {
    changes[..changes.partition_point(|&(changed, _)| changed <= time)].last()?.1.as_ref()
}
