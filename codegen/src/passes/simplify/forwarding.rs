//! What the locals are known to hold at the current point of the function being built.
//!
//! The record is a log of writes, each linked to the previous one of its local. So leaving a region
//! undoes it by truncation, and then forgets exactly what the region wrote.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::*;

/// How far back a load looks among the writes of its local.
const MAX_WRITES_SEARCHED: usize = 128;

/// A local, or a part of one that constant indices lead to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Location {
    local: Value,
    pub path: SmallVec<[u32; 4]>,
}

impl Location {
    /// Whether its local was declared before the region began, and so outlives it.
    pub fn is_older_than(&self, region: Value) -> bool {
        self.local < region
    }

    /// The smallest location that holds the place, and whether it is the place exactly.
    pub fn of(function: &Function, mut place: Value) -> Option<(Location, bool)> {
        let (mut path, mut is_exact) = (SmallVec::new(), true);
        loop {
            match (&function[place].op, &function[place].args[..]) {
                (Op::Local, _) => break,
                (Op::Field(index), _) => path.push(*index),
                (Op::Index, &[whole, index]) => {
                    let index =
                        function.constant(index).and_then(Constant::as_int).and_then(|index| u32::try_from(index).ok());
                    match index.filter(|&index| Some(index) < function[whole].ty.held().part_count()) {
                        Some(index) => path.push(index),
                        None => (path, is_exact) = (SmallVec::new(), false),
                    }
                }
                _ => return None,
            }
            place = *function[place].args.first()?;
        }
        path.reverse();
        Some((Location { local: place, path }, is_exact))
    }
}

struct Write {
    location: Location,
    /// None where the content has become unknown.
    value: Option<Value>,
    previous: Option<usize>,
}

pub(super) enum Content {
    Unknown,
    /// It is a part of this value, which was stored at the first so many steps of the path.
    Within(Value, usize),
    /// Parts of it have been written since it was as a whole.
    Pieced,
}

#[derive(Default)]
pub(super) struct Stores {
    log: Vec<Write>,
    latest: FxHashMap<Value, usize>,
    /// Locals whose address has been taken, so that they may change at any time.
    escaped: FxHashSet<Value>,
}

/// A point in the log.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Stores {
    pub fn write(&mut self, location: Location, value: Option<Value>) {
        let previous = self.latest.insert(location.local, self.log.len());
        self.log.push(Write { location, value, previous });
    }

    pub fn escape(&mut self, function: &Function, place: Value) {
        self.escaped.insert(function.root(place));
    }

    pub fn content(&self, location: &Location) -> Content {
        let latest = self.latest.get(&location.local).filter(|_| !self.escaped.contains(&location.local));
        let writes = std::iter::successors(latest.map(|&index| &self.log[index]), |write| {
            write.previous.map(|index| &self.log[index])
        });
        for write in writes.take(MAX_WRITES_SEARCHED) {
            let written = &write.location.path;
            if location.path.starts_with(written) {
                return write.value.map_or(Content::Unknown, |value| Content::Within(value, written.len()));
            }
            if written.starts_with(&location.path) {
                return Content::Pieced;
            }
        }
        Content::Unknown
    }

    pub fn mark(&self) -> Mark {
        Mark(self.log.len())
    }

    /// Goes back to what was known at the mark, and gives the locations written since.
    pub fn undo(&mut self, mark: Mark) -> Vec<Location> {
        let undone = self.log.drain(mark.0..).rev().map(|Write { location, previous, .. }| {
            match previous {
                Some(previous) => self.latest.insert(location.local, previous),
                None => self.latest.remove(&location.local),
            };
            location
        });
        undone.collect()
    }

    pub fn forget(&mut self, mut locations: Vec<Location>) {
        locations.sort_unstable();
        locations.dedup_by(|part, whole| part.local == whole.local && part.path.starts_with(&whole.path));
        locations.into_iter().for_each(|location| self.write(location, None));
    }

    /// What was written since the mark may or may not have been.
    pub fn forget_since(&mut self, mark: Mark, region: Value) {
        let mut written = self.undo(mark);
        written.retain(|location| location.is_older_than(region));
        self.forget(written);
    }
}
