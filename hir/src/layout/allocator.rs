//! The slot allocator: hands out the lowest free registers, bindings, locations and spaces.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Kind, Slot};
use crate::def::Origin;

#[derive(Default)]
pub(super) struct Allocator {
    /// For each kind and space, ordered by start. Explicit claims may overlap.
    taken: FxHashMap<(Kind, u32), Vec<Claim>>,
}

struct Claim {
    range: Range<u64>,
    by: Option<Origin>,
}

impl Allocator {
    /// Takes `count` slots from `slot` on, and gives an earlier claimant of any of them.
    pub fn claim(&mut self, slot: Slot, count: u64, by: Option<Origin>) -> Option<Origin> {
        let range = u64::from(slot.index)..u64::from(slot.index).saturating_add(count);
        let claims = self.taken.entry((slot.kind, slot.space)).or_default();
        let overlaps = |claim: &&Claim| claim.range.start < range.end && range.start < claim.range.end;
        let rival = by.and_then(|_| claims.iter().filter(overlaps).find_map(|claim| claim.by));
        claims.insert(claims.partition_point(|claim| claim.range.start <= range.start), Claim { range, by });
        rival
    }

    /// Keeps a space from being given away whole.
    pub fn mark_space(&mut self, space: u32) {
        self.claim(Slot::new(Kind::Space, space.into()), 1, None);
    }

    /// The first `count` free slots in a row, in space 0.
    pub fn allocate(&mut self, kind: Kind, count: u64) -> Slot {
        let slot = self.first_free(kind, 0, count);
        self.claim(slot, count, None);
        slot
    }

    pub fn first_free(&self, kind: Kind, from: u32, count: u64) -> Slot {
        self.first_free_from(Slot::new(kind, from.into()), count)
    }

    /// The first `count` free slots in a row, of the kind and in the space of `from`.
    pub fn first_free_from(&self, from: Slot, count: u64) -> Slot {
        let Slot { kind, space, .. } = from;
        let mut start = u64::from(from.index);
        for claim in self.taken.get(&(kind, space)).into_iter().flatten() {
            if claim.range.start >= start.saturating_add(count) {
                break;
            }
            start = start.max(claim.range.end);
        }
        Slot { space, ..Slot::new(kind, start) }
    }
}
