//! Implicit lengths: of a global array that states none, where the stage or the indices in use give it one.

use crate::constant::constant_value;
use dialect::{Qualifier, Stage};

use crate::def::{DefId, DefKind, Expr, KnownAttribute, Literal, Modifiers};
use crate::lookup::{ScopeEntry, children_named, global, in_namespace};
use crate::ty::{Ty, TyKind};
use crate::{Db, Module, Name};

/// `gl_MaxPatchVertices`
const MAX_PATCH_VERTICES: u32 = 32;
/// The corners of the triangle whose values a fragment shader can read one by one.
const CORNERS: u32 = 3;

/// The primitives that a geometry shader can take, with their numbers of vertices.
pub const INPUT_PRIMITIVES: [(&str, u32); 5] =
    [("points", 1), ("lines", 2), ("lines_adjacency", 4), ("triangles", 3), ("triangles_adjacency", 6)];

/// `ty`, which `def` declares, as code in `module` sees it.
pub(crate) fn with_implicit_length(db: &dyn Db, module: Module, def: DefId, ty: Ty) -> Ty {
    let TyKind::Array { element, count: None } = ty.kind() else { return ty };
    if !module.dialect(db).rules().grammar.has_qualifiers || def.kind(db) != DefKind::Variable {
        return ty;
    }
    if let Some(later) = def.array_completion(db) {
        return later.ty(db);
    }
    implicit_length(db, module, def).map_or(ty, |length| Ty::array(element, Some(Ty::int_value(length.into()))))
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| None)]
fn implicit_length(db: &dyn Db, module: Module, def: DefId) -> Option<u32> {
    if def.is_arrayed_by_stage(db, module) {
        return vertex_count(db, module, def);
    }
    // The host gives their lengths to the end of a buffer and to an array of descriptors.
    let holder = def.enclosing_block(db).unwrap_or(def);
    let is_descriptor = def.container(db).is_none()
        && matches!(def.ty(db).kind(), TyKind::Array { element, .. } if element.is_library_struct(db))
        && module.profile(db).has("GL_EXT_nonuniform_qualifier GL_EXT_descriptor_heap");
    let is_last = def.parent(db).is_some_and(|members| members.children(db).last() == Some(&def));
    if is_descriptor || is_last && holder.modifiers(db).contains(Modifiers::UNIFORM) {
        return None;
    }
    // One that nothing indexes still needs a place in the interface.
    Some(highest_index(db, module, def.name(db))?.unwrap_or(0).saturating_add(1))
}

impl DefId {
    /// The later declaration that gives a length to this global array, which has none.
    pub(crate) fn array_completion(self, db: &dyn Db) -> Option<DefId> {
        let mut later = self.array_namesakes(db)?.iter().map(|entry| entry.def).skip_while(|&def| def != self).skip(1);
        later.find(|later| later.repeats_array(db, self) && later.ty(db) != self.ty(db))
    }

    /// Whether it declares again an `earlier` global array that has no length, with a length or without.
    pub(crate) fn repeats_array(self, db: &dyn Db, earlier: DefId) -> bool {
        let is_alike =
            || self.modifiers(db) == earlier.modifiers(db) && !self.item(db).has_body && !earlier.item(db).has_body;
        self.array_namesakes(db).is_some()
            && is_alike()
            && matches!(self.ty(db).kind(), TyKind::Array { element, .. } if earlier.ty(db) == Ty::array(element, None))
    }

    /// Whether it only repeats an earlier declaration, which remains the variable.
    pub(crate) fn is_repeated_array(self, db: &dyn Db) -> bool {
        let namesakes = self.array_namesakes(db).into_iter().flatten().map(|entry| entry.def);
        namesakes.take_while(|&def| def != self).any(|earlier| self.repeats_array(db, earlier))
    }

    fn array_namesakes(self, db: &dyn Db) -> Option<&[ScopeEntry]> {
        let is_global = self.kind(db) == DefKind::Variable && self.parent(db).is_none() && !self.is_library(db);
        let can_repeat =
            is_global && self.dialect(db).rules().grammar.has_qualifiers && !self.name(db).as_str().starts_with("gl_");
        can_repeat.then(|| global(db, self.module(db), self.name(db)))
    }

    /// Whether this input or output has an element for each vertex or primitive, in the stage of `module`.
    pub fn is_arrayed_by_stage(self, db: &dyn Db, module: Module) -> bool {
        let has = |modifiers| self.modifiers(db).intersects(modifiers) && self.container(db).is_none();
        let is_built_in_value = self.name(db).as_str().starts_with("gl_") && !self.is_vertex_array(db);
        match module.profile(db).stage {
            _ if self.is_per_patch(db) || is_built_in_value || self.has_qualifier(db, Qualifier::Task) => false,
            Some(Stage::Hull) => has(Modifiers::IN | Modifiers::OUT),
            Some(Stage::Geometry | Stage::Domain) => has(Modifiers::IN),
            Some(Stage::Mesh) => has(Modifiers::OUT),
            Some(Stage::Fragment) => has(Modifiers::PER_VERTEX),
            _ => false,
        }
    }

    pub fn is_per_patch(self, db: &dyn Db) -> bool {
        self.has_qualifier(db, Qualifier::Patch) || self.is_marked(db, KnownAttribute::PerPatch)
    }

    pub fn is_per_primitive(self, db: &dyn Db) -> bool {
        self.has_qualifier(db, Qualifier::PerPrimitive) || self.is_marked(db, KnownAttribute::PerPrimitive)
    }

    /// Whether the library has this attribute on it, or on the variable that it redeclares.
    fn is_marked(self, db: &dyn Db, mark: KnownAttribute) -> bool {
        self.has_attribute(db, mark) || self.redeclared(db).any(|original| original.has_attribute(db, mark))
    }

    /// The library's `gl_` variables or members that this declaration repeats.
    pub(crate) fn redeclared(self, db: &dyn Db) -> impl Iterator<Item = DefId> {
        let (name, module) = (self.name(db), self.module(db));
        let prelude = module.dialect(db).rules().scoping.prelude.first().filter(|_| name.as_str().starts_with("gl_"));
        let in_prelude = move |name| {
            prelude.into_iter().flat_map(move |path| in_namespace(db, module, Name::new(path), name)).map(|it| it.def)
        };
        let block = self.parent(db).filter(|_| prelude.is_some()).and_then(|members| members.block_name(db));
        let members = block.into_iter().flat_map(in_prelude).flat_map(move |block| children_named(db, block, name));
        members.copied().chain(in_prelude(name))
    }

    /// `gl_in`, `gl_out`, or one of a mesh shader's outputs.
    fn is_vertex_array(self, db: &dyn Db) -> bool {
        let name = self.name(db).as_str();
        matches!(name, "gl_in" | "gl_out") || name.starts_with("gl_MeshVertices") || self.is_per_primitive(db)
    }
}

/// The length that the stage gives to an array of vertices or primitives.
pub(crate) fn vertex_count(db: &dyn Db, module: Module, def: DefId) -> Option<u32> {
    let output = |name| module.stage_number(db, Qualifier::Out, name);
    match module.profile(db).stage? {
        Stage::Geometry => {
            let primitive = module.stage_word(db, Qualifier::In, &INPUT_PRIMITIVES.map(|(name, _)| name))?;
            INPUT_PRIMITIVES.into_iter().find_map(|(name, vertices)| (name == primitive).then_some(vertices))
        }
        Stage::Hull if def.modifiers(db).contains(Modifiers::OUT) => output("vertices"),
        Stage::Hull | Stage::Domain => Some(MAX_PATCH_VERTICES),
        Stage::Mesh => output(if def.is_per_primitive(db) { "max_primitives" } else { "max_vertices" }),
        _ => Some(CORNERS),
    }
}

/// Among the subscripts of whatever has this name. The outer `None` is for a subscript that is neither a literal nor a global constant.
fn highest_index(db: &dyn Db, module: Module, array: Name) -> Option<Option<u32>> {
    let mut highest = None;
    for def in module.items(db) {
        let (exprs, locals) = (&def.body(db).store.exprs, [&def.item(db).store.locals, &def.body(db).store.locals]);
        let has_local = |name| locals.iter().flat_map(|it| it.values()).any(|local| local.name == name);
        for expr in exprs.values() {
            let Expr::Index { base, args } = expr else { continue };
            if matches!(exprs[*base], Expr::Name(name) | Expr::Member { name, .. } if name == array) {
                let index = match exprs[*args.last()?] {
                    Expr::Literal(Literal::Int(index, _)) => index.into(),
                    Expr::Name(name) if !has_local(name) => {
                        constant_value(db, global(db, module, name).first()?.def)?.as_ty()?.as_int()?
                    }
                    _ => return None,
                };
                highest = highest.max(Some(u32::try_from(index).ok()?));
            }
        }
    }
    Some(highest)
}
