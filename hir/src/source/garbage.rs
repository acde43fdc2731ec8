//! The garbage estimate: how much of the database is about declarations and options that no longer exist, and about
//! files that are no longer open.
//!
//! Ids are never reclaimed, so renaming a declaration leaves its analysis behind, with that of its members. Only a new
//! database frees it. Sizes are in bytes of source, to which the analysis is proportional.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use salsa::Id;

use crate::Inclusion;

/// So little is not worth a new start, however small the program.
const TOLERATED_BYTES: usize = 24 << 10;
/// The share of all loaded text that is tolerated, as its reciprocal.
const TOLERATED_SHARE: usize = 16;

/// What closed files may leave behind in any case, since their imports are often needed again. It is about 35 MB.
const TOLERATED_CLOSED_BYTES: usize = 640 << 10;

/// Each set of options has its own analysis. Going back to a recent one, as between two variants, should be quick.
const TOLERATED_OPTIONS: usize = 3;

/// What even an empty declaration costs.
const BYTES_PER_DECLARATION: usize = 64;

/// A file's top level, or the inside of the declaration with this id.
type Place = (Inclusion, Option<Id>);

#[derive(Default)]
pub struct GarbageEstimate {
    loaded_bytes: AtomicUsize,
    replaced_bytes: AtomicUsize,
    replaced_options: AtomicUsize,
    /// Every declaration that has stood in each place of the files that were edited.
    seen: Mutex<FxHashMap<Place, FxHashSet<Id>>>,
    analysed: Mutex<Analysed>,
}

/// The source that has been analysed, outside the library. A header counts once for each unit that includes it.
#[derive(Default)]
struct Analysed {
    places: FxHashSet<Place>,
    declarations: usize,
    bytes: usize,
    /// The share of `bytes` that is put down to files which have been closed since.
    closed_bytes: usize,
}

impl GarbageEstimate {
    /// As a multiple of what is tolerable.
    pub fn level(&self) -> usize {
        let tolerated = TOLERATED_BYTES.max(self.loaded_bytes.load(Ordering::Relaxed) / TOLERATED_SHARE);
        let Analysed { bytes, closed_bytes, .. } = *self.analysed.lock();
        self.replaced_bytes.load(Ordering::Relaxed) / tolerated
            + closed_bytes / TOLERATED_CLOSED_BYTES.max(bytes - closed_bytes)
            + self.replaced_options.load(Ordering::Relaxed) / TOLERATED_OPTIONS
    }

    pub fn analysed_bytes(&self) -> usize {
        self.analysed.lock().bytes
    }

    pub fn analysed_declarations(&self) -> usize {
        self.analysed.lock().declarations
    }

    /// Tells it that one of `open` files has been closed. Each is taken to have needed an equal share of the analysis.
    pub fn note_closed(&self, open: usize) {
        let mut analysed = self.analysed.lock();
        analysed.closed_bytes += (analysed.bytes - analysed.closed_bytes) / open.max(1);
    }

    /// Tells it that files which were analysed now have other options.
    pub fn note_replaced_options(&self) {
        self.replaced_options.fetch_add(1, Ordering::Relaxed);
    }

    pub(super) fn note_text(&self, bytes: usize) {
        self.loaded_bytes.fetch_add(bytes, Ordering::Relaxed);
    }

    /// Takes the sizes of the declarations in a place. Only the first call for each place counts.
    pub(crate) fn note_analysed(&self, place @ (_, parent): Place, sizes: impl ExactSizeIterator<Item = usize>) {
        let mut analysed = self.analysed.lock();
        if analysed.places.insert(place) {
            analysed.declarations += sizes.len();
            analysed.bytes += if parent.is_none() { sizes.sum() } else { 0 };
        }
    }

    /// Takes the declarations that now stand in a place, with their sizes. A new one is taken to replace one like it.
    pub(crate) fn note_declarations(&self, place: Place, declarations: impl Iterator<Item = (Id, usize)>) {
        match self.seen.lock().entry(place) {
            Entry::Vacant(first) => _ = first.insert(declarations.map(|(def, _)| def).collect()),
            Entry::Occupied(mut seen) => {
                let new = declarations.filter(|&(def, _)| seen.get_mut().insert(def));
                self.replaced_bytes
                    .fetch_add(new.map(|(_, bytes)| bytes + BYTES_PER_DECLARATION).sum(), Ordering::Relaxed);
            }
        }
    }
}
