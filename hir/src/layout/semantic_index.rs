//! Locations that follow from semantics, rather than from the order of declaration.
//!
//! By index, as for `SV_Target2` and in WGSL for `TEXCOORD2`: in order of declaration, each varying takes the location of
//! its index if that is free, and otherwise the lowest free one. So two stages agree if one declares the first varyings
//! of the other, or if no two indices are the same.
//!
//! By name, between a hull and a domain shader: the control points and the patch constants share the locations, in the
//! alphabetical order of their semantics. So the two agree, whichever of these the domain shader takes first.

use std::ops::Range;
use std::sync::Arc;

use super::allocator::Allocator;
use super::explicit::Decorated;
use super::{Api, Kind, Options, Semantic, Shape, Slot, Stage, TypeLayout, Usage, Variable};
use crate::Db;

/// WebGPU promises no more locations than this, so a higher index is not followed.
const PORTABLE_LOCATIONS: u64 = 16;

/// Moves the varyings of an entry point, which have been numbered in order. Each comes with whether it states a
/// `[vk::location]`. Those of a hull shader include its patch constants.
pub(super) fn follow_semantics(db: &dyn Db, options: &Options, stage: Stage, variables: &mut [(&mut Variable, bool)]) {
    let (api, rules) = (options.api, options.rules);
    let (kinds, order): (&[Kind], _) = match (api, stage) {
        (Api::Wgsl, _) => (&[Kind::VaryingInput, Kind::VaryingOutput], Order::Index),
        // Metal matches its other varyings by name.
        (Api::Metal, Stage::Fragment) => (&[Kind::VaryingOutput], Order::Index),
        (Api::Vulkan, Stage::Fragment) if rules.locates_targets_by_index => (&[Kind::VaryingOutput], Order::Index),
        (Api::Vulkan, Stage::Hull) if rules.sorts_patch_varyings => (&[Kind::VaryingOutput], Order::Name),
        (Api::Vulkan, Stage::Domain) if rules.sorts_patch_varyings => (&[Kind::VaryingInput], Order::Name),
        _ => return,
    };
    for &kind in kinds {
        let (locations, unplaced, planned) = Default::default();
        let mut assigner = LocationAssigner { db, api, kind, locations, unplaced, planned, places_all: false };
        // What the source has placed itself is claimed first.
        assigner.visit(variables);
        if order == Order::Name {
            assigner.plan_by_name();
        }
        assigner.places_all = true;
        assigner.visit(variables);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Index,
    Name,
}

struct LocationAssigner<'a> {
    db: &'a dyn Db,
    api: Api,
    kind: Kind,
    locations: Allocator,
    /// The leaves that state no location, each with how many it takes.
    unplaced: Vec<(Option<Semantic>, u64)>,
    /// Their locations, if these are not by index.
    planned: std::vec::IntoIter<u64>,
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
    fn visit(&mut self, variables: &mut [(&mut Variable, bool)]) {
        for (variable, is_stated) in variables {
            self.variable(variable, Enclosing { start: 0, copies: 1, is_stated: *is_stated });
        }
    }

    fn plan_by_name(&mut self) {
        let spelling = |semantic: Semantic| match semantic.index {
            0 => semantic.name.to_string(),
            index => format!("{}{index}", semantic.name),
        };
        let mut sorted: Vec<_> = self.unplaced.iter().enumerate().collect();
        sorted.sort_by_cached_key(|(_, (semantic, _))| semantic.map(spelling));

        let mut starts = vec![0; sorted.len()];
        for (position, &(_, count)) in sorted {
            starts[position] = self.locations.allocate(self.kind, count).index.into();
        }
        self.planned = starts.into_iter();
    }

    /// Gives the locations that the variable now spans, and leaves its slot absolute.
    fn variable(&mut self, variable: &mut Variable, enclosing: Enclosing) -> Option<Range<u64>> {
        let start = enclosing.start + u64::from(variable.slot(self.kind)?.index);
        let has_location = variable.def.is_some_and(|def| Decorated::of(self.db, def).location().is_some());
        let is_stated = enclosing.is_stated || has_location && self.api.has_descriptors();
        let enclosing = Enclosing { start, is_stated, ..enclosing };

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
            Shape::Array { element, .. } => {
                // The vertices of a patch all use the same locations.
                let length = layout.usage.get(self.kind) / element.usage.get(self.kind).max(1);
                let copies = enclosing.copies.saturating_mul(length);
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
            _ if !self.places_all => {
                self.unplaced.push((varying.semantic, count));
                return None;
            }
            _ if let Some(planned) = self.planned.next() => planned,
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
