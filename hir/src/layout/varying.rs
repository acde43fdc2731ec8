//! Varying layout: the locations and semantics of stage inputs and outputs.

use std::sync::Arc;

use diagnostics::codes;
use smallvec::SmallVec;

use super::explicit::Decorated;
use super::types::{Layouter, MAX_DEPTH, MAX_PARTS, transpose, value};
use super::{Api, BuiltIn, Kind, Semantic, Shape, Slot, Special, Stage, TypeLayout, Usage, Variable, Varying};
use crate::Name;
use crate::def::{Annotation, Decorations, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::ty::{Major, Ty, TyKind};

/// The system values that mean nothing to the pipeline before a vertex shader has written them.
#[rustfmt::skip]
const VERTEX_RESULTS: [&str; 6] = [
    "SV_Position", "SV_ClipDistance", "SV_CullDistance", "SV_RenderTargetArrayIndex", "SV_ViewportArrayIndex",
    "SV_ShadingRate",
];

pub(crate) fn semantic_of(decorations: &Decorations) -> Option<Semantic> {
    decorations.annotations.iter().find_map(|annotation| match annotation {
        Annotation::Semantic(name) => Some(Semantic::parse(name.as_str())),
        _ => None,
    })
}

/// The semantic that the library gives to the `gl_` variable or member which this declaration repeats.
fn redeclared_semantic(Decorated { db, owner, .. }: Decorated) -> Option<Semantic> {
    owner.redeclared(db).find_map(|def| semantic_of(&def.item(db).decorations))
}

/// Lays out one parameter or result.
pub(super) struct Varyings<'l, 'a> {
    pub layouter: &'l mut Layouter<'a>,
    pub diagnostics: &'l mut Vec<DefDiagnostic>,
    pub stage: Option<Stage>,
    /// The kinds of slot that each scalar or vector takes one of.
    pub kinds: SmallVec<[Kind; 2]>,
    pub parts: u64,
}

/// What the fields of a struct inherit from the variable that holds it.
struct Inherited {
    /// Its index counts up as leaves take theirs.
    semantic: Option<Semantic>,
    modifiers: Modifiers,
    depth: usize,
}

impl Varyings<'_, '_> {
    /// A variable without slots yet. With `per_vertex`, the outermost array has an element for each vertex.
    pub fn variable(
        &mut self,
        name: Name,
        position: usize,
        ty: Ty,
        decorated: Decorated,
        per_vertex: bool,
    ) -> Variable {
        let mut inherited = Inherited { semantic: None, modifiers: Modifiers::empty(), depth: 0 };
        let (layout, varying) = self.declared(ty, Some(decorated), per_vertex, &mut inherited);
        Variable { varying: Some(varying), ..Variable::new(name, None, position, layout) }
    }

    /// The location that the source states, where the target has locations.
    pub fn location(&self, decorated: Decorated) -> Option<u32> {
        decorated.location().filter(|_| self.layouter.options.api.has_descriptors())
    }

    fn declared(
        &mut self,
        ty: Ty,
        decorated: Option<Decorated>,
        per_vertex: bool,
        outer: &mut Inherited,
    ) -> (Arc<TypeLayout>, Varying) {
        let decorations = decorated.map(|it| it.decorations);
        // What one ray-tracing stage hands to another is matched by type.
        let is_payload = |kind: &Kind| matches!(kind, Kind::RayPayload | Kind::HitAttributes | Kind::CallablePayload);
        let has_semantics = !self.kinds.iter().any(is_payload);
        let built_in = decorated.filter(|_| self.layouter.options.api != Api::Direct3D).and_then(BuiltIn::of);
        let mut inner = Inherited {
            // A semantic on the whole overrides those of its parts.
            semantic: built_in
                .map(BuiltIn::semantic)
                .or(outer.semantic)
                .or_else(|| semantic_of(decorations.filter(|_| has_semantics)?))
                .or_else(|| redeclared_semantic(decorated?)),
            modifiers: outer.modifiers | decorations.map_or(Modifiers::empty(), |it| it.modifiers),
            depth: outer.depth + 1,
        };
        let varying = Varying {
            semantic: inner.semantic,
            blend_index: decorated.and_then(Decorated::blend_index),
            modifiers: inner.modifiers,
            is_input: self.kinds.contains(&Kind::VaryingInput),
            is_output: self.kinds.contains(&Kind::VaryingOutput),
        };
        let layout = self.layout(ty, per_vertex, &mut inner);
        if outer.semantic.is_some() && built_in.is_none() {
            outer.semantic = inner.semantic;
        }
        (layout, varying)
    }

    fn layout(&mut self, ty: Ty, per_vertex: bool, inherited: &mut Inherited) -> Arc<TypeLayout> {
        self.parts += 1;
        self.layouter.exceeded_limits |= inherited.depth > MAX_DEPTH || self.parts > MAX_PARTS;
        if self.layouter.exceeded_limits {
            return Arc::new(value(ty, Usage::default()));
        }
        let db = self.layouter.db;
        let number = |count: Ty| count.as_int().and_then(|count| u64::try_from(count).ok());
        Arc::new(match (ty.kind(), Special::of(db, ty)) {
            (_, Some(Special::Atomic(inner))) => return self.layout(inner, per_vertex, inherited),
            (_, Some(Special::Resource(_) | Special::Block(..))) | (TyKind::Void, _) => self.record(ty, &[], inherited),
            (_, Some(Special::Optional(inner))) => {
                self.record(ty, &[(Name::missing(), inner, None), (Name::missing(), Ty::bool(), None)], inherited)
            }
            (_, Some(Special::Stream(element))) => self.shared(ty, element, None, inherited),
            (_, Some(Special::Patch { element, count } | Special::MeshOutput { element, count })) => {
                self.shared(ty, element, count, inherited)
            }
            (TyKind::Array { element, count }, _) if per_vertex && self.stage != Some(Stage::Geometry) => {
                self.shared(ty, element, count.and_then(number), inherited)
            }
            (TyKind::Array { element, count }, _) => {
                self.array(ty, element, count.and_then(number), per_vertex, inherited)
            }
            (TyKind::Struct(_) | TyKind::Differential(_), None) => {
                let fields = self.layouter.env.fields(db, ty).iter();
                let fields: Vec<_> =
                    fields.map(|it| (it.name, it.ty, it.decl.map(|decl| Decorated::of(db, decl.def)))).collect();
                self.record(ty, &fields, inherited)
            }
            (TyKind::Matrix { rows, columns, .. }, _) => {
                let (rows, columns) = (number(rows).unwrap_or(1), number(columns).unwrap_or(1));
                let (vectors, length) = self.matrix_vectors(rows, columns, inherited.modifiers);
                self.leaf(ty, vectors, length, inherited)
            }
            (TyKind::Vector { count, .. }, _) => self.leaf(ty, 1, number(count).unwrap_or(1), inherited),
            _ => self.leaf(ty, 1, 1, inherited),
        })
    }

    /// For how many vectors a matrix takes locations, and their length.
    fn matrix_vectors(&self, rows: u64, columns: u64, modifiers: Modifiers) -> (u64, u64) {
        let options = self.layouter.options;
        let is_by_row = options.rules.locates_matrices_by_row && options.api != Api::Direct3D;
        match Major::of(modifiers).unwrap_or(options.major()) {
            _ if columns == 1 && options.passes_thin_matrices_as_vectors() => (1, rows),
            // Each row needs a location, whatever the order in memory.
            Major::Column if !is_by_row => (rows.max(columns), columns),
            _ => (rows, columns),
        }
    }

    fn leaf(&mut self, ty: Ty, count: u64, length: u64, inherited: &mut Inherited) -> TypeLayout {
        let is_wide = length > 2 && ty.element().as_scalar().is_some_and(|scalar| scalar.bits() == 64);
        let count = if is_wide && self.layouter.options.api == super::Api::Vulkan { 2 * count } else { count };
        let mut usage = Usage::default();
        for &kind in &self.kinds {
            if inherited.semantic.is_none_or(|semantic| self.takes_slot(semantic, kind)) {
                usage.add(kind, count);
            }
        }
        if let Some(semantic) = &mut inherited.semantic {
            semantic.index = semantic.index.saturating_add(count as u32);
        }
        value(ty, usage)
    }

    fn takes_slot(&self, semantic: Semantic, kind: Kind) -> bool {
        let options = self.layouter.options;
        // Only Direct3D carries the instance on to later stages by itself.
        let is_forwarded =
            semantic.is("SV_InstanceID") && (kind == Kind::VaryingOutput || self.stage == Some(Stage::Fragment));
        let is_attribute = options.rules.reads_positions_as_attributes
            && (self.stage, kind) == (Some(Stage::Vertex), Kind::VaryingInput)
            && VERTEX_RESULTS.into_iter().any(|name| semantic.is(name));
        !semantic.is_system_value()
            || (is_forwarded || is_attribute) && options.api != Api::Direct3D
            || semantic.is("SV_Target") && kind == Kind::VaryingOutput
    }

    /// Many vertices or primitives that all use the same locations.
    fn shared(&mut self, ty: Ty, element: Ty, count: Option<u64>, inherited: &mut Inherited) -> TypeLayout {
        let element = self.layout(element, false, inherited);
        TypeLayout { ty, usage: element.usage.clone(), alignment: 1, shape: Shape::Array { element, count, stride: 0 } }
    }

    fn array(
        &mut self,
        ty: Ty,
        element: Ty,
        count: Option<u64>,
        per_vertex: bool,
        inherited: &mut Inherited,
    ) -> TypeLayout {
        let first = inherited.semantic.map_or(0, |semantic| semantic.index);
        let mut element = self.layout(element, false, inherited);
        let times = count.unwrap_or(0);
        let scale = |index: u32| u32::try_from(times.saturating_mul(index.into())).unwrap_or(u32::MAX);
        let mut usage = Usage::default();
        for (kind, each) in element.usage.iter() {
            usage.add(kind, each.saturating_mul(times));
        }
        if !per_vertex {
            element = transpose(&element, &mut |slot, _| slot.index = scale(slot.index));
            if let Some(semantic) = &mut inherited.semantic {
                semantic.index = first.saturating_add(scale(semantic.index - first));
            }
        }
        TypeLayout { ty, usage, alignment: 1, shape: Shape::Array { element, count, stride: 0 } }
    }

    fn record(&mut self, ty: Ty, parts: &[(Name, Ty, Option<Decorated>)], inherited: &mut Inherited) -> TypeLayout {
        let mut usage = Usage::default();
        let mut fields = Vec::new();
        let (mut placed, mut unplaced) = (None, None);
        // Where members state locations, all of them count from zero, and the first ones start at the block's.
        let (db, first) = (self.layouter.db, parts.first().and_then(|part| part.2));
        let block = first.and_then(|it| it.owner.enclosing_block(db)).filter(|block| block.has_located_members(db));
        let mut next = block.map(|block| Decorated::of(db, block).location().unwrap_or(0));
        for (position, &(name, ty, decorated)) in parts.iter().enumerate() {
            let (layout, varying) = self.declared(ty, decorated, false, inherited);
            let def = decorated.map(|it| it.owner);
            let location = decorated.and_then(|it| self.location(it)).or(next);
            let mut field = Variable { varying: Some(varying), ..Variable::new(name, def, position, layout) };
            for (kind, count) in field.layout.usage.iter() {
                let index = location.map_or(usage.get(kind), u64::from);
                usage.add(kind, index.saturating_add(count).saturating_sub(usage.get(kind)));
                field.slots.push(Slot::new(kind, index));
                next = next.map(|_| Slot::new(kind, index.saturating_add(count)).index);
                let first = if location.is_some() { &mut placed } else { &mut unplaced };
                *first = first.or(def);
            }
            fields.push(field);
        }
        if let (Some(placed), Some(unplaced)) = (placed, unplaced) {
            let message =
                format!("`{}` needs a `[vk::location]`, because `{}` has one", unplaced.name(db), placed.name(db));
            let diagnostic = DefDiagnostic::new(codes::MIXED_VARYING_LOCATIONS, Origin::name_of(unplaced), message);
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(placed), "this field states its location"));
        }
        TypeLayout { ty, usage, alignment: 1, shape: Shape::Struct(fields) }
    }
}
