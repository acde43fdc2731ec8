//! What the pipeline sees: the layout's bindings, varyings and entry points in the IR's terms.

use hir::def::{KnownAttribute, Modifiers, Origin};
use hir::layout::{self, EntryPointLayout, Kind, Leaf, Packing, Role, Special};
use hir::ty::{DeclRef, Ty, TyKind};
use hir::{Db, Value};

use super::attribute_argument;
use super::body::Header;
use super::key::{Callable, FunctionKey, Variable, encode_origin};
use super::types::Types;
use crate::ir::{
    Binding, DerivativeGroup, EntryPoint, Extent, FieldPath, ImplicitBuffer, Partitioning, PatchDomain, PayloadKind,
    Qualifiers, Slot, Stage, StageAttributes, StageFunction, StageParameter, Topology, Uniform, Varying,
};

/// The layout counts the source's fields, of which several bit-fields are one in the IR.
fn lower_path(types: &Types<'_>, mut ty: Ty, path: &[u32]) -> FieldPath {
    let (mut lowered, mut steps) = (FieldPath::new(), path.iter());
    loop {
        ty = match (ty.kind(), Special::of(types.db, ty)) {
            (TyKind::Array { element, .. }, _) => element,
            (_, Some(Special::Block(_, inner) | Special::Stream(inner))) => inner,
            (_, Some(Special::Patch { element, .. } | Special::MeshOutput { element, .. })) => element,
            _ => {
                let parts = types.parts(ty);
                let Some(at) = steps.next().map(|&step| step as usize).filter(|&at| at < parts.len()) else {
                    return lowered;
                };
                lowered.push(types.slots(&parts)[at].index);
                parts[at].ty
            }
        };
    }
}

fn lower_slot(slot: layout::Slot) -> Slot {
    match slot.kind {
        Kind::PushConstant => Slot::PushConstant,
        Kind::ShaderRecord => Slot::ShaderRecord,
        _ => Slot::Indexed { set: slot.space, index: slot.index },
    }
}

pub(super) fn bindings(types: &Types<'_>, ty: Ty, leaves: &[Leaf]) -> Vec<Binding> {
    let db = types.db;
    let binding = |leaf: &Leaf| {
        let (attachments, slots): (Vec<layout::Slot>, Vec<_>) =
            leaf.slots.iter().partition(|slot| slot.kind == Kind::InputAttachment);
        let format = leaf.def.and_then(|def| match attribute_argument(db, def, KnownAttribute::Format)? {
            Value::String(format) => Some((*format).into()),
            _ => None,
        });
        Binding {
            path: lower_path(types, ty, &leaf.path),
            slot: slots.first().copied().map(lower_slot).unwrap_or_default(),
            companion: slots.get(1).copied().map(lower_slot),
            input_attachment: attachments.first().map(|slot| slot.index),
            format,
            coherent: leaf.def.is_some_and(|def| def.modifiers(db).contains(Modifiers::GLOBALLY_COHERENT)),
            is_untyped: matches!(Special::of(db, leaf.ty), Some(Special::Resource(layout::Resource::Dynamic))),
        }
    };
    leaves.iter().map(binding).collect()
}

pub(super) fn varyings(types: &Types<'_>, ty: Ty, leaves: &[Leaf]) -> Vec<Varying> {
    const QUALIFIERS: [(Modifiers, Qualifiers); 6] = [
        (Modifiers::NO_INTERPOLATION, Qualifiers::FLAT),
        (Modifiers::NO_PERSPECTIVE, Qualifiers::NO_PERSPECTIVE),
        (Modifiers::CENTROID, Qualifiers::CENTROID),
        (Modifiers::SAMPLE, Qualifiers::SAMPLE),
        (Modifiers::PER_VERTEX, Qualifiers::PER_VERTEX),
        (Modifiers::PRECISE, Qualifiers::INVARIANT),
    ];
    let varying = |leaf: &Leaf| {
        let stated = leaf.varying.unwrap_or_default();
        Varying {
            path: lower_path(types, ty, &leaf.path),
            semantic: stated.semantic.map(|semantic| semantic.name.as_str().into()),
            semantic_index: stated.semantic.map_or(0, |semantic| semantic.index),
            location: leaf.slots.first().map(|slot| slot.index),
            blend_index: stated.blend_index,
            qualifiers: QUALIFIERS.iter().filter(|(it, _)| stated.modifiers.contains(*it)).map(|&(_, it)| it).collect(),
        }
    };
    leaves.iter().map(varying).collect()
}

pub(super) fn implicit_buffer(types: &Types<'_>, buffer: Option<(layout::Slot, Packing)>) -> ImplicitBuffer {
    // Even without a buffer, its layout says what the order of a matrix is by default.
    let slot = buffer.map(|(slot, _)| lower_slot(slot)).unwrap_or_default();
    let layout = types.memory_layout(buffer.map_or(Packing::Std140, |(_, packing)| packing));
    ImplicitBuffer { binding: Binding { slot, ..Binding::default() }, layout }
}

/// The key of a function that is called with just the types that it declares.
pub(super) fn function_key(types: &Types<'_>, decl: DeclRef) -> FunctionKey {
    let params = Header::declared(types, decl).param_types();
    FunctionKey::new(types.db, types.context, Callable::Declared { decl, params })
}

pub(super) fn lower_entry_point(types: &Types<'_>, layout: &EntryPointLayout) -> EntryPoint {
    let (db, entry) = (types.db, layout.entry);
    EntryPoint {
        name: entry.name(db).as_str().into(),
        stage: entry.stage,
        origin: encode_origin(db, Origin::name_of(entry.function.def)),
        signature: stage_function(types, layout),
        uniforms: implicit_buffer(types, layout.uniform_buffer),
        patch_constants: layout.patch_constants.as_ref().map(|patch| stage_function(types, patch)),
        attributes: attributes(db, entry),
        mentions: Vec::new(),
    }
}

fn stage_function(types: &Types<'_>, layout: &EntryPointLayout) -> StageFunction {
    let (db, entry) = (types.db, layout.entry);
    let declared = entry.parameters(db, types.env);
    let parameters = declared.iter().enumerate().map(|(index, parameter)| {
        let list = |direction| varyings(types, parameter.ty, &layout.varyings(Some(index), direction));
        let modifiers = parameter.decorations.modifiers;
        match parameter.role {
            Role::Uniform | Role::ImplicitlyUniform => StageParameter::Uniform(Uniform {
                bindings: bindings(types, parameter.ty, &layout.resources(index)),
                major: parameter.major,
            }),
            Role::Primitive => StageParameter::Primitive(input_topology(modifiers), list(Kind::VaryingInput)),
            Role::Patch if parameter.ty.as_library(db).is_some_and(|(name, _)| name == "InputPatch") => {
                StageParameter::InputPatch(list(Kind::VaryingInput))
            }
            Role::Patch => StageParameter::OutputPatch(list(Kind::VaryingInput)),
            Role::Stream => StageParameter::Varying { inputs: Vec::new(), outputs: list(Kind::VaryingOutput) },
            Role::MeshVertices => StageParameter::MeshVertices(list(Kind::VaryingOutput)),
            Role::MeshPrimitives => StageParameter::MeshPrimitives(list(Kind::VaryingOutput)),
            Role::MeshIndices => StageParameter::MeshIndices,
            Role::MeshPayload => StageParameter::Payload(PayloadKind::Task),
            Role::Varying => {
                let (inputs, outputs) = (list(Kind::VaryingInput), list(Kind::VaryingOutput));
                let variable = layout.parameters.get(index);
                let semantic = variable.and_then(|variable| variable.varying?.semantic);
                let is_system_input = !parameter.is_output && semantic.is_some_and(|it| it.is_system_value());
                match entry.stage {
                    stage if !stage.is_ray_tracing() || (is_system_input && !is_attributes(semantic)) => {
                        StageParameter::Varying { inputs, outputs }
                    }
                    Stage::Callable => StageParameter::Payload(PayloadKind::Callable),
                    _ if parameter.is_output => StageParameter::Payload(PayloadKind::Ray),
                    _ => StageParameter::Payload(PayloadKind::HitAttributes),
                }
            }
        }
    });
    let result = types.env.signature(db, entry.function).result;
    StageFunction {
        function: function_key(types, entry.function).id(),
        parameters: parameters.collect(),
        result: varyings(types, result, &layout.varyings(None, Kind::VaryingOutput)),
    }
}

fn is_attributes(semantic: Option<layout::Semantic>) -> bool {
    semantic.is_some_and(|semantic| semantic.is("SV_IntersectionAttributes"))
}

fn input_topology(modifiers: Modifiers) -> Topology {
    [
        (Modifiers::POINT, Topology::Point),
        (Modifiers::LINE, Topology::Line),
        (Modifiers::LINE_ADJ, Topology::LineAdjacency),
        (Modifiers::TRIANGLE_ADJ, Topology::TriangleAdjacency),
    ]
    .into_iter()
    .find_map(|(modifier, topology)| modifiers.contains(modifier).then_some(topology))
    .unwrap_or(Topology::Triangle)
}

fn attributes(db: &dyn Db, entry: layout::EntryPoint) -> StageAttributes {
    let execution = entry.execution(db);
    let has = |name| entry.function.def.has_attribute(db, name);
    let extent = |extent| match extent {
        layout::Extent::Fixed(count) => Extent::Fixed(count),
        layout::Extent::Specialized(def) => Extent::Specialized(Variable::Declared(def.identity(db)).id(db)),
    };
    let topology = execution.output_topology.map(hir::Name::as_str);
    StageAttributes {
        thread_group: execution.thread_group_size.map(|size| size.map(extent)),
        wave_size: execution.wave_size,
        derivative_group: [
            (KnownAttribute::DerivativeGroupQuad, DerivativeGroup::Quad),
            (KnownAttribute::DerivativeGroupLinear, DerivativeGroup::Linear),
        ]
        .into_iter()
        .find_map(|(name, group)| has(name).then_some(group)),
        early_depth_stencil: execution.early_depth_stencil,
        maximal_reconvergence: has(KnownAttribute::MaximallyReconverges),
        quad_derivatives: has(KnownAttribute::QuadDerivatives),
        full_quads: has(KnownAttribute::RequireFullQuads),
        output_vertices: execution.max_vertex_count.or(execution.output_control_points),
        instances: execution.instances,
        output_topology: topology.map(|topology| match topology {
            "point" => Topology::Point,
            "line" => Topology::Line,
            _ => Topology::Triangle,
        }),
        clockwise: topology.and_then(|topology| topology.strip_prefix("triangle_")).map(|winding| winding == "cw"),
        domain: execution.domain.map(|domain| match domain.as_str() {
            "isoline" => PatchDomain::Isoline,
            "quad" => PatchDomain::Quad,
            _ => PatchDomain::Triangle,
        }),
        partitioning: execution.partitioning.map(|partitioning| match partitioning.as_str() {
            "pow2" => Partitioning::Pow2,
            "fractional_even" => Partitioning::FractionalEven,
            "fractional_odd" => Partitioning::FractionalOdd,
            _ => Partitioning::Integer,
        }),
        ..StageAttributes::default()
    }
}
