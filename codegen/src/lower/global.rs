//! Global variables: their types, and where they live.

use super::qualifiers;
use crate::ir::{SystemValue, Varying};
use hir::Db;
use hir::def::{DefId, Modifiers, Origin};
use hir::layout::register_offset;
use hir::layout::{self, Kind, ProgramLayout};
use hir::ty::{DeclRef, Ty};

use super::binding::{Declaration, bindings, memory_qualifiers};
use super::body::{folded_value, is_copyable};
use super::interface::varyings;
use super::key::{Callable, FunctionKey, Lifetime, Variable, encode_origin};
use super::types::{Types, unsupported};
use crate::ir::{
    self, BlockKind, Constant, Global, MemoryQualifiers, Resource, Result, Storage, Type, TypeKind, Uniform,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Specialization,
    Constant,
    GroupShared,
    Parameter,
    Static,
}

pub(super) fn classify(db: &dyn Db, def: DefId) -> Class {
    if def.is_specialization_constant(db) {
        Class::Specialization
    } else if def.is_constant(db) && !def.is_shader_parameter(db) {
        Class::Constant
    } else if def.modifiers(db).contains(Modifiers::GROUPSHARED) {
        Class::GroupShared
    } else if def.is_shader_parameter(db) {
        Class::Parameter
    } else {
        Class::Static
    }
}

pub(super) struct VariableType {
    pub source: Ty,
    pub lowered: Type,
    /// The IR holds it in a block that the source does not mention, as in `[vk::push_constant] Params params`.
    pub is_wrapped: bool,
}

pub(super) fn variable_type(types: &mut Types<'_>, variable: Variable) -> Result<VariableType> {
    let db = types.db;
    let (source, kind) = match variable {
        Variable::Declared(decl) => (types.env.type_of(db, decl), layout::buffer_kind(db, decl.def)),
        Variable::Local { ty, .. } => (ty, None),
    };
    let lowered = types.lower(source)?;
    if kind.is_none() {
        return Ok(VariableType { source, lowered, is_wrapped: false });
    }
    let (content, is_wrapped) = match lowered.as_resource() {
        Some(Resource::Block { content, .. }) => (*content, false),
        _ => (lowered, true),
    };
    let stated = layout::stated_packing(db, source);
    let layout = types.memory_layout(stated.unwrap_or(types.context.layout(db).unbound_buffer_packing(kind)));
    let lowered = Type::new(TypeKind::Resource(Resource::Block { kind: BlockKind::Constant, content, layout }));
    Ok(VariableType { source, lowered, is_wrapped })
}

pub(super) fn lower_global(types: &mut Types<'_>, layout: &ProgramLayout, variable: Variable) -> Result<Global> {
    let db = types.db;
    let (name, origin) = match variable {
        Variable::Declared(decl) => (decl.def.name(db), Origin::name_of(decl.def)),
        Variable::Local { name, origin, .. } => (name, origin),
    };
    let origin = encode_origin(db, origin);
    let at_name = |error: ir::Error| ir::Error { origin: error.origin.or(origin), ..error };
    let ty = variable_type(types, variable).map_err(at_name)?;
    let initializer = FunctionKey::new(db, types.context, Callable::Initializer(variable)).id();
    // A handle has no zero to start with.
    let first_value = (!ty.lowered.holds_resource() && is_copyable(ty.lowered)).then_some(initializer);
    let mut storage = match variable {
        Variable::Local { lifetime: Lifetime::Group, .. } => Storage::GroupShared(MemoryQualifiers::empty()),
        Variable::Local { lifetime: Lifetime::Thread, .. } => Storage::Static { initializer: first_value },
        Variable::Declared(decl) if let Some(storage) = qualifiers::payload_storage(db, decl.def) => storage,
        Variable::Declared(decl) if decl.def.is_built_in_varying(db) => {
            built_in_storage(types, decl.def, &ty).map_err(at_name)?
        }
        Variable::Declared(decl) => match classify(db, decl.def) {
            Class::Constant => Storage::Constant { initializer },
            Class::GroupShared if decl.def.item(db).has_body && decl.def.dialect(db).rules().grammar.has_qualifiers => {
                return Err(at_name(unsupported("a `shared` variable with an initialiser cannot be compiled")));
            }
            Class::GroupShared => {
                Storage::GroupShared(memory_qualifiers(decl.def.modifiers(db)) & MemoryQualifiers::VISIBILITY)
            }
            Class::Static if decl.def.item(db).has_body => Storage::Static { initializer: Some(initializer) },
            Class::Static => Storage::Static { initializer: first_value },
            Class::Specialization | Class::Parameter => parameter_storage(types, layout, decl, &ty).map_err(at_name)?,
        },
    };
    if let Storage::Uniform(uniform) = &mut storage
        && let [binding] = &mut uniform.bindings[..]
    {
        binding.specialized_length = types.specialized_descriptor_count(ty.source, ty.lowered).map_err(at_name)?;
    }
    if let (Variable::Declared(decl), Storage::Input(_) | Storage::Output(_)) = (variable, &storage) {
        qualifiers::check_varying(types, decl.def, ty.source)?;
    }
    Ok(Global { name: name.as_str().into(), ty: ty.lowered, storage, origin })
}

fn built_in_storage(types: &Types<'_>, def: DefId, ty: &VariableType) -> Result<Storage> {
    let db = types.db;
    let leaves = layout::built_in_layout(db, types.env.module(), def, types.context.layout(db)).leaves();
    let mut varyings = varyings(types, ty.source, &leaves);
    qualifiers::qualify(types, def, &leaves, &mut varyings);
    for varying in &mut varyings {
        // Only a colour has a location.
        varying.location =
            varying.semantic.as_deref().filter(|it| qualifiers::is_target(it)).map(|_| varying.semantic_index);
    }
    if let (Some(bound), [depth]) = (def.layout_qualifier(db, &["depth_greater", "depth_less"]), &mut varyings[..]) {
        let is_greater = bound.name == "depth_greater";
        *depth =
            Varying::of_system(if is_greater { SystemValue::DepthGreaterEqual } else { SystemValue::DepthLessEqual });
    }
    let varyings = qualifiers::system_values(def.name(db).as_str(), varyings)?;
    Ok(if def.modifiers(db).contains(Modifiers::OUT) { Storage::Output(varyings) } else { Storage::Input(varyings) })
}

fn parameter_storage(types: &Types<'_>, layout: &ProgramLayout, decl: DeclRef, ty: &VariableType) -> Result<Storage> {
    let (db, def) = (types.db, decl.def);
    if def.is_library(db) && types.context.features(db).is_interpreted {
        return Ok(Storage::Uniform(Uniform::default()));
    }
    let parameter = layout.parameter(def).ok_or_else(|| unsupported("this parameter has no place in the layout"))?;
    if let Some(slot) = parameter.slot(Kind::SpecializationConstant) {
        let default = folded_value(db, types.context, decl).clone();
        let default =
            default.ok_or_else(|| unsupported("the default of a specialisation constant has to be constant"))?;
        let default = if default == Constant::Zero { Constant::zero(ty.lowered) } else { default };
        return Ok(Storage::Specialization { id: slot.index, default });
    }
    types.require_layout(ty.lowered)?;
    let leaves = parameter.leaves();
    Ok(match parameter.varying {
        Some(varying) => {
            let mut varyings = varyings(types, ty.source, &leaves);
            qualifiers::qualify(types, def, &leaves, &mut varyings);
            if varying.is_output { Storage::Output(varyings) } else { Storage::Input(varyings) }
        }
        None => {
            let major = types.env.matrix_order(db, decl);
            let is_placed =
                layout.parameters.iter().filter_map(|it| it.def).any(|it| register_offset(db, it).is_some());
            let is_placed = is_placed && types.context.layout(db).api.places_fields();
            Storage::Uniform(Uniform {
                offset: parameter.slot(Kind::Uniform).filter(|_| is_placed).map(|slot| slot.index),
                bindings: bindings(types, Declaration::of(db, def), ty.source, &leaves)?,
                major,
                initial: initial_value(types, decl)?,
            })
        }
    })
}

/// A GPU's host ignores an initialiser, which only OpenGL's does not.
fn initial_value(types: &Types<'_>, decl: DeclRef) -> Result<Option<Constant>> {
    let (db, def) = (types.db, decl.def);
    let is_wanted = def.item(db).has_body && types.context.features(db).is_interpreted;
    let value = is_wanted.then(|| folded_value(db, types.context, decl).clone()).flatten();
    if value.is_none() && def.item(db).has_body && def.dialect(db).rules().grammar.has_qualifiers {
        return Err(unsupported("a uniform with an initialiser cannot be compiled"));
    }
    Ok(value)
}
