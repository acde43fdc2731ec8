//! Qualifiers: what they add to an input or output, and the refusal of those that generated code would not honour.

use dialect::Qualifier;
use hir::Db;
use hir::def::{DefId, KnownAttribute, Origin};
use hir::layout::{EntryPoint, Leaf, Stage};
use hir::ty::{Ty, TyKind};

use super::key::encode_origin;
use super::types::{Types, unsupported};
use crate::ir::{Error, PayloadKind, Qualifiers, Result, Storage, Varying};

/// The layout qualifiers that generated code would not honour. A name that ends in `_` stands for a family.
#[rustfmt::skip]
const REFUSED_LAYOUTS: &[&str] = &[
    "align", "component", "xfb_", "pixel_center_integer", "blend_support_", "passthrough", "viewport_relative",
    "secondary_view_offset", "override_coverage", "bindless_", "bound_", "num_views",
    "sample_interlock_", "shading_rate_interlock_", "pixel_interlock_unordered", "stencil_ref_", "non_coherent_",
    "early_and_late_fragment_tests_amd", "descriptor_", "heap_offset", "buffer_type", "bank", "member_offset", "yuv",
];

/// How far the checks look into nested types.
const MAX_DEPTH: usize = 8;

fn refuse(db: &dyn Db, def: DefId, what: impl std::fmt::Display) -> Result<()> {
    Err(Error::unsupported(encode_origin(db, Origin::name_of(def)), format!("{what} cannot be compiled")))
}

pub(super) fn check_declaration(db: &dyn Db, def: DefId) -> Result<()> {
    if !def.dialect(db).rules().grammar.has_qualifiers {
        return Ok(());
    }
    let is_refused = |name: &&str| {
        let matches = |refused: &&str| name == refused || refused.ends_with('_') && name.starts_with(refused);
        REFUSED_LAYOUTS.iter().any(matches) || *name == "stream" && def.layout_number(db, name) != Some(0)
    };
    if let Some(name) = def.layout_qualifiers(db).map(|qualifier| qualifier.name.as_str()).find(is_refused) {
        return refuse(db, def, format!("`layout({name})`"));
    }
    use Qualifier::{Heap, HitObjectAttribute, InOut, PerView, SpirvOperand, Task, TileImage};
    let refused = [Heap, HitObjectAttribute, InOut, PerView, SpirvOperand, Task, TileImage];
    if let Some(qualifier) = refused.into_iter().find(|&it| def.has_qualifier(db, it)) {
        return refuse(db, def, format!("a global that is `{}`", qualifier.word()));
    }
    if let Some(inline) = def.attributes(db).find(|attribute| attribute.name.as_str().starts_with("spirv_")) {
        return refuse(db, def, format!("`{}`", inline.name));
    }
    if def.block_members(db).is_some() && def.has_qualifier(db, Qualifier::Shared) {
        return refuse(db, def, "a `shared` block");
    }
    Ok(())
}

pub(super) fn holds_nested_matrix(db: &dyn Db, ty: Ty, depth: usize) -> bool {
    match ty.kind() {
        TyKind::Matrix { .. } => depth > 0,
        TyKind::Array { element, .. } => holds_nested_matrix(db, element, depth),
        TyKind::Struct(decl) if !decl.def.is_library(db) => {
            depth == MAX_DEPTH || decl.def.own_fields(db).iter().any(|it| holds_nested_matrix(db, it.ty(db), depth + 1))
        }
        _ => false,
    }
}

/// Refuses an input or output of type `ty` that cannot get the locations or the length that its source means.
pub(super) fn check_varying(types: &Types<'_>, def: DefId, ty: Ty) -> Result<()> {
    let db = types.db;
    match ty.kind() {
        _ if !def.home_dialect(db).rules().grammar.has_qualifiers => Ok(()),
        TyKind::Array { count: None, .. } => {
            Err(unsupported(format!("`{}` has to be declared with a length, to be indexed like this", def.name(db))))
        }
        TyKind::Array { element, .. } if def.is_arrayed_by_stage(db, types.env.module()) => {
            check_locations(types, element, 0)
        }
        _ => check_locations(types, ty, 0),
    }
}

/// Each member becomes a variable of its own, so the members of an array's elements cannot take turns.
fn check_locations(types: &Types<'_>, ty: Ty, depth: usize) -> Result<()> {
    let fields = |ty| types.env.fields(types.db, ty);
    match ty.kind() {
        _ if depth > MAX_DEPTH => Ok(()),
        TyKind::Array { element, .. } if fields(element).len() > 1 => {
            Err(unsupported("an array of structs or blocks cannot be compiled as an input or output"))
        }
        TyKind::Array { element, .. } => check_locations(types, element, depth + 1),
        _ => fields(ty).iter().try_for_each(|field| check_locations(types, field.ty, depth + 1)),
    }
}

/// Refuses a stage that lacks a qualifier without which it cannot run.
pub(super) fn check_stage(db: &dyn Db, entry: EntryPoint) -> Result<()> {
    let (def, it) = (entry.function.def, entry.execution(db));
    if !def.dialect(db).rules().grammar.has_qualifiers {
        return Ok(());
    }
    if def.has_any_attribute(db, KnownAttribute::EXECUTION) {
        return Ok(());
    }
    let has_output = it.output_topology.is_some() && it.max_vertex_count.is_some();
    let lacking = match entry.stage {
        Stage::Hull if it.output_control_points.is_none() => "`layout(vertices = N) out;`",
        Stage::Domain if it.domain.is_none() => "`layout(triangles) in;` or the like",
        Stage::Geometry if it.input_primitive.is_none() => "`layout(triangles) in;` or the like",
        Stage::Geometry if !has_output => "an output primitive and `max_vertices`",
        Stage::Mesh if !has_output || it.max_primitive_count.is_none() => "an output primitive and its limits",
        _ => return Ok(()),
    };
    refuse(db, def, format!("a {} shader without {lacking}", entry.stage))
}

/// Adds what the qualifiers of the global `whole` and of its members say to the `varyings` of its `leaves`.
pub(super) fn qualify(types: &Types<'_>, whole: DefId, leaves: &[Leaf], varyings: &mut [Varying]) {
    let (db, module) = (types.db, types.env.module());
    for (leaf, varying) in leaves.iter().zip(varyings) {
        for def in leaf.def.into_iter().chain([whole]) {
            varying.qualifiers.extend(def.is_per_patch(db).then_some(Qualifiers::PER_PATCH));
            varying.qualifiers.extend(def.is_per_primitive(db).then_some(Qualifiers::PER_PRIMITIVE));
            varying.qualifiers.extend(def.is_invariant(db, module).then_some(Qualifiers::INVARIANT));
        }
    }
}

/// Leaves out the built-in values that the IR has no name for, so that only a use of one is refused.
pub(super) fn system_values(whole: &str, mut varyings: Vec<Varying>) -> Result<Vec<Varying>> {
    varyings.retain(|varying| varying.system_value().is_some() || varying.semantic.as_deref().is_some_and(is_target));
    if varyings.is_empty() { Err(unsupported(format!("`{whole}` cannot be compiled"))) } else { Ok(varyings) }
}

pub(super) fn is_target(semantic: &str) -> bool {
    semantic.eq_ignore_ascii_case("SV_Target")
}

/// The storage of a global through which stages exchange data, unless that is private until a call hands it over.
pub(super) fn payload_storage(db: &dyn Db, def: DefId) -> Option<Storage> {
    let stage = || def.module(db).profile(db).stage;
    def.qualifiers(db).iter().find_map(|qualifier| {
        Some(Storage::Payload(match qualifier {
            Qualifier::RayPayloadIn => PayloadKind::Ray,
            Qualifier::CallableDataIn => PayloadKind::Callable,
            Qualifier::HitAttribute if stage() != Some(Stage::Intersection) => PayloadKind::HitAttributes,
            Qualifier::TaskPayload if stage() == Some(Stage::Mesh) => PayloadKind::Task,
            Qualifier::TaskPayload => return Some(Storage::GroupShared(Default::default())),
            _ => return None,
        }))
    })
}
