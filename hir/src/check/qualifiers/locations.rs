//! Locations, components and the ids of specialisation constants, of which each can be taken only once.

use std::ops::Range;

use diagnostics::codes;
use dialect::Qualifier::{self, *};
use dialect::{QualifierClass, Scalar, Stage};

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{element_of, element_total, is_array, is_matrix, scalar_of};
use crate::def::Origin;
use crate::ty::{Ty, TyKind};

/// In one location.
const COMPONENTS: u64 = 4;
const COMPONENT_BITS: u32 = 32;
/// `gl_MaxDrawBuffers`
const MAX_DRAW_BUFFERS: u64 = 32;

/// A rectangle of the grid of locations and components.
#[derive(Clone)]
struct Slots {
    locations: Range<u64>,
    components: Range<u64>,
    index: u64,
    /// All that shares a location has to agree on these.
    scalar: Option<Scalar>,
    sampling: Vec<Qualifier>,
    at: Origin,
}

pub(super) fn overlap(a: &Range<u64>, b: &Range<u64>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The storages that draw on one set of locations have the same.
fn location_space(storage: Option<Qualifier>) -> Option<Qualifier> {
    match storage {
        Some(RayPayloadIn) => Some(RayPayload),
        Some(CallableDataIn) => Some(CallableData),
        other => other.filter(|&it| it != TileImage),
    }
}

/// How many components one vector, or one column of a matrix, takes.
fn width(ty: Ty) -> u64 {
    let (TyKind::Vector { count, .. } | TyKind::Matrix { columns: count, .. }) = ty.kind() else {
        return scalar_of(ty).map_or(COMPONENTS, |scalar| scalar.bits().div_ceil(COMPONENT_BITS).into());
    };
    count.as_int().and_then(|count| u64::try_from(count).ok()).unwrap_or(1).saturating_mul(width(ty.element()))
}

impl<'db> Validator<'db> {
    pub(super) fn locations(&mut self, declared: &Declared<'db>) {
        self.component(declared);
        self.constant_id(declared);
        if !declared.is_top_level() {
            return;
        }
        self.member_locations(declared);
        if !self.may_alias(declared) {
            self.overlapping_locations(declared);
        }
        if declared.is_stored(Out)
            && self.is_in(Stage::Fragment)
            && self.slots(declared).iter().any(|slots| slots.locations.start >= MAX_DRAW_BUFFERS)
        {
            let message = format!("`{}` lies past the {MAX_DRAW_BUFFERS} colour attachments", declared.name);
            self.report(codes::INVALID_LAYOUT_VALUE, declared.at, message);
        }
    }

    /// Desktop OpenGL lets the inputs of a vertex shader overlap.
    fn may_alias(&self, declared: &Declared) -> bool {
        declared.is_stored(In) && self.profile.stage.is_none_or(|it| it == Stage::Vertex) && !self.profile.is_es()
    }

    pub(super) fn aliased_attributes(&mut self, declared: &Declared) {
        if self.may_alias(declared) {
            self.overlapping_locations(declared);
        }
    }

    fn constant_id(&mut self, declared: &Declared) {
        let Some(id) = declared.number("constant_id") else { return };
        if let Some(earlier) = self.above().find(|it| it.number("constant_id") == Some(id)) {
            let message = format!("another specialisation constant has the id {id}");
            self.report_conflict(codes::OVERLAPPING_LOCATIONS, declared.at, message, earlier.at);
        }
    }

    fn component(&mut self, declared: &Declared) {
        let ty = declared.ty.innermost();
        let Some((first, scalar)) = declared.number("component").zip(scalar_of(ty)).filter(|_| !is_matrix(ty)) else {
            return;
        };
        if first < COMPONENTS && first + width(ty) > COMPONENTS {
            let message = format!("from component {first} on, `{}` does not fit in its location", self.show(ty));
            self.report(codes::INVALID_LAYOUT_VALUE, declared.at, message);
        } else if scalar.bits() > COMPONENT_BITS && !first.is_multiple_of(2) {
            self.report(codes::INVALID_LAYOUT_VALUE, declared.at, "a 64-bit number has to start at component 0 or 2");
        }
    }

    fn member_locations(&mut self, block: &Declared) {
        let located = block.members().filter(|member| member.has_layout("location")).count();
        if located == 0 || !block.is_varying() {
            return;
        }
        if !block.has_layout("location") && located < block.members().count() {
            let message = "without a `location` on the block, either all its members need one or none can have one";
            self.report(codes::INVALID_BLOCK, block.at, message);
        } else if is_array(self.type_for_one_vertex(block)) && self.profile.stage.is_some() {
            self.report(codes::INVALID_BLOCK, block.at, "the members of an array of blocks cannot have locations");
        }
    }

    fn overlapping_locations(&mut self, declared: &Declared) {
        let (own, space) = (self.slots(declared), location_space(declared.storage));
        // Without the stage, an array may be one of vertices.
        if own.is_empty() || space.is_none() || self.profile.stage.is_none() && declared.is_varying() {
            return;
        }
        let above = self
            .above()
            .filter(|it| it.is_top_level() && location_space(it.storage) == space && it.name != declared.name);
        let mut taken: Vec<_> = above.flat_map(|it| self.slots(&it)).collect();
        for slots in own {
            let mut sharing =
                taken.iter().filter(|it| overlap(&it.locations, &slots.locations) && it.index == slots.index);
            let conflict = sharing.find_map(|other| {
                let location = other.locations.start.max(slots.locations.start);
                if overlap(&other.components, &slots.components) {
                    Some((format!("location {location} is already taken"), other.at))
                } else {
                    let is_alike = other.scalar == slots.scalar && other.sampling == slots.sampling;
                    (!is_alike).then(|| {
                        (
                            format!("all that shares location {location} needs one scalar type and one interpolation"),
                            other.at,
                        )
                    })
                }
            });
            if let Some((message, earlier)) = conflict {
                return self.report_conflict(codes::OVERLAPPING_LOCATIONS, slots.at, message, earlier);
            }
            taken.push(slots);
        }
    }

    fn type_for_one_vertex(&self, declared: &Declared) -> Ty {
        let is_arrayed = declared.def().is_arrayed_by_stage(self.db, self.module);
        if is_arrayed { element_of(declared.ty) } else { declared.ty }
    }

    /// Empty for a block whose members each have a dimension of views.
    fn slots(&self, declared: &Declared) -> Vec<Slots> {
        if declared.role == Role::Block && declared.has(PerView) {
            return Vec::new();
        }
        let mut next = declared.number("location");
        if declared.role != Role::Block || !declared.is_varying() || is_array(self.type_for_one_vertex(declared)) {
            return next
                .map_or_else(Vec::new, |first| self.slots_from(first, declared, self.type_for_one_vertex(declared)));
        }
        let mut all = Vec::new();
        for member in declared.members() {
            let Some(first) = member.number("location").or(next) else { continue };
            all.extend(self.slots_from(first, &member, member.ty));
            next = all.last().map(|slots| slots.locations.end);
        }
        all
    }

    fn slots_from(&self, first: u64, declared: &Declared, ty: Ty) -> Vec<Slots> {
        let ty = if declared.has(PerView) { element_of(ty) } else { ty };
        let is_attribute = declared.is_stored(In) && self.is_in(Stage::Vertex);
        let count = match declared.storage {
            Some(In | Out) => self.total(ty, &|part| {
                let columns =
                    if let TyKind::Matrix { rows, .. } = part.kind() { rows.as_int().unwrap_or(1) as u64 } else { 1 };
                if is_attribute { columns } else { columns * width(part).div_ceil(COMPONENTS) }
            }),
            Some(Uniform) => element_total(ty),
            _ => 1,
        };

        let (element, start) = (ty.innermost(), declared.number("component").unwrap_or(0));
        let is_narrow = matches!(declared.storage, Some(In | Out)) && !is_matrix(element);
        let sampling =
            [QualifierClass::Interpolation, QualifierClass::Auxiliary].into_iter().flat_map(|it| declared.of_class(it));
        let whole = Slots {
            locations: first..first.saturating_add(count),
            components: start..if is_narrow {
                start.saturating_add(width(element)).min(COMPONENTS)
            } else {
                COMPONENTS
            },
            index: declared.number("index").unwrap_or(0),
            // Integers can share a location whatever their sign.
            scalar: scalar_of(ty).map(|it| if it == Scalar::UInt { Scalar::Int } else { it }),
            sampling: sampling.filter(|&it| it != Smooth).collect(),
            at: declared.at,
        };
        if element != ty || !is_narrow || count < 2 || scalar_of(ty).is_none() {
            return vec![whole];
        }
        // Three 64-bit components leave half of their second location free.
        let rest = Slots { locations: first + 1..first + 2, components: 0..width(ty) - COMPONENTS, ..whole.clone() };
        vec![Slots { locations: first..first + 1, ..whole }, rest]
    }
}
