//! Semantic indices as locations: `SV_Target2` in WGSL and Metal, and `TEXCOORD2` in WGSL.
//!
//! In order of declaration, each varying takes the location of its index if that is free, and otherwise the lowest free
//! one. So two stages agree if one declares the first varyings of the other, or if no two indices are the same.

use std::ops::Range;
use std::sync::Arc;

use super::allocator::Allocator;
use super::explicit::Decorated;
use super::{Api, Kind, Shape, Slot, Stage, TypeLayout, Usage, Variable};
use crate::Db;

/// WebGPU promises no more locations than this, so a higher index is not followed.
const PORTABLE_LOCATIONS: u64 = 16;

/// Moves the varyings of an entry point, which have been numbered in order. `stated` has each one's `[vk::location]`.
pub(super) fn follow_semantic_indices(
    db: &dyn Db,
    api: Api,
    stage: Stage,
    variables: &mut [Variable],
    stated: &[Option<u32>],
) {
    let kinds: &[Kind] = match (api, stage) {
        (Api::Wgsl, _) => &[Kind::VaryingInput, Kind::VaryingOutput],
        // Metal matches its other varyings by name.
        (Api::Metal, Stage::Fragment) => &[Kind::VaryingOutput],
        _ => &[],
    };
    for &kind in kinds {
        let mut assigner = LocationAssigner { db, api, kind, locations: Allocator::default(), places_all: false };
        // What the source has placed itself is claimed first.
        for places_all in [false, true] {
            assigner.places_all = places_all;
            for (variable, stated) in variables.iter_mut().zip(stated) {
                assigner.variable(variable, Enclosing { start: 0, copies: 1, is_stated: stated.is_some() });
            }
        }
    }
}

struct LocationAssigner<'a> {
    db: &'a dyn Db,
    api: Api,
    kind: Kind,
    locations: Allocator,
    /// Until it is set, nothing moves.
    places_all: bool,
}

/// What the struct or parameter around a variable adds to it.
#[derive(Clone, Copy)]
struct Enclosing {
    /// Its first location before anything moved.
    start: u64,
    /// The product of the lengths of the arrays around the variable.
    copies: u64,
    is_stated: bool,
}

impl LocationAssigner<'_> {
    /// Gives the locations that the variable now spans, and leaves its slot absolute.
    fn variable(&mut self, variable: &mut Variable, enclosing: Enclosing) -> Option<Range<u64>> {
        let start = enclosing.start + u64::from(variable.slot(self.kind)?.index);
        let has_location = variable.def.is_some_and(|def| Decorated::of(self.db, def).location().is_some());
        let enclosing =
            Enclosing { start, is_stated: enclosing.is_stated || has_location && self.api == Api::Wgsl, ..enclosing };

        let span = if has_fields(&variable.layout) {
            self.fields(Arc::make_mut(&mut variable.layout), enclosing)?
        } else {
            self.leaf(variable, enclosing)?
        };
        self.set_location(variable, span.start);
        Some(span)
    }

    fn fields(&mut self, layout: &mut TypeLayout, enclosing: Enclosing) -> Option<Range<u64>> {
        let span = match &mut layout.shape {
            Shape::Array { element, count, .. } => {
                let copies = enclosing.copies.saturating_mul(count.unwrap_or(1));
                self.fields(Arc::make_mut(element), Enclosing { copies, ..enclosing })?
            }
            Shape::Struct(fields) => {
                let spans: Vec<_> = fields.iter_mut().filter_map(|field| self.variable(field, enclosing)).collect();
                let span = spans.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
                for field in fields {
                    if let Some(slot) = field.slot(self.kind) {
                        self.set_location(field, u64::from(slot.index).saturating_sub(span.start));
                    }
                }
                span
            }
            Shape::Value | Shape::Resource(_) | Shape::Block { .. } => return None,
        };
        // The element of an array keeps the count of one element.
        if enclosing.copies == 1 {
            let mut usage = Usage::default();
            for (kind, count) in layout.usage.iter() {
                usage.add(kind, if kind == self.kind { span.end - span.start } else { count });
            }
            layout.usage = usage;
        }
        Some(span)
    }

    fn leaf(&mut self, variable: &Variable, enclosing: Enclosing) -> Option<Range<u64>> {
        let count = variable.layout.usage.get(self.kind).saturating_mul(enclosing.copies);
        let varying = variable.varying.unwrap_or_default();
        let index = u64::from(varying.semantic.map_or(0, |semantic| semantic.index));
        let is_free = |at: u64| u64::from(self.locations.first_free(self.kind, at as u32, count).index) == at;
        let start = match varying.blend_index {
            _ if enclosing.is_stated => enclosing.start,
            _ if !self.places_all => return None,
            // The second source of a blend shares the location of the first.
            Some(1..) => return Some(0..count),
            _ if index.saturating_add(count) <= PORTABLE_LOCATIONS && is_free(index) => index,
            _ => self.locations.first_free(self.kind, 0, count).index.into(),
        };
        self.locations.claim(Slot::new(self.kind, start), count, None);
        self.places_all.then_some(start..start.saturating_add(count))
    }

    fn set_location(&self, variable: &mut Variable, location: u64) {
        for slot in variable.slots.iter_mut().filter(|slot| slot.kind == self.kind) {
            *slot = Slot::new(self.kind, location);
        }
    }
}

fn has_fields(layout: &TypeLayout) -> bool {
    match &layout.shape {
        Shape::Array { element, .. } => has_fields(element),
        shape => matches!(shape, Shape::Struct(_)),
    }
}
