//! What the pipeline sees of a stage: the layout's varyings and entry points in the IR's terms.

use diagnostics::codes;
use hir::Db;
use hir::def::{KnownAttribute, Modifiers, Origin};
use hir::layout::{self, Decorated, EntryPointLayout, Kind, Leaf, Role};
use hir::library::KnownType;
use hir::ty::{DeclRef, Ty};

use super::binding::{Declaration, bindings, implicit_buffer, lower_path};
use super::body::Header;
use super::execution_modes::execution_modes;
use super::key::{Callable, FunctionKey, Variable, encode_origin};
use super::types::Types;
use crate::ir::{
    DerivativeGroup, EntryPoint, Error, Extent, Float, Partitioning, PatchDomain, PayloadKind, Qualifiers, Result,
    Stage, StageAttributes, StageFunction, StageParameter, Topology, Uniform, Varying,
};

pub(super) fn varyings(types: &Types<'_>, ty: Ty, leaves: &[Leaf]) -> Vec<Varying> {
    const QUALIFIERS: [(Modifiers, Qualifiers); 6] = [
        (Modifiers::NO_INTERPOLATION, Qualifiers::FLAT),
        (Modifiers::NO_PERSPECTIVE, Qualifiers::NO_PERSPECTIVE),
        (Modifiers::CENTROID, Qualifiers::CENTROID),
        (Modifiers::SAMPLE, Qualifiers::SAMPLE),
        (Modifiers::PER_VERTEX, Qualifiers::PER_VERTEX),
        (Modifiers::PRECISE, Qualifiers::INVARIANT),
    ];
    let options = types.context.layout(types.db);
    let varying = |leaf: &Leaf| {
        let mut stated = leaf.varying.unwrap_or_default();
        if leaf.slots.is_empty() && options.api == layout::Api::Vulkan && !options.rules.interpolates_system_values {
            stated.modifiers -= Modifiers::SAMPLE | Modifiers::CENTROID;
        }
        Varying {
            path: lower_path(types, ty, &leaf.path).0,
            semantic: stated.semantic.map(|semantic| semantic.name.as_str().into()),
            semantic_index: stated.semantic.map_or(0, |semantic| semantic.index),
            location: leaf.slots.first().map(|slot| slot.index),
            blend_index: stated.blend_index.filter(|_| !stated.is_input),
            qualifiers: QUALIFIERS.iter().filter(|(it, _)| stated.modifiers.contains(*it)).map(|&(_, it)| it).collect(),
            is_thin_matrix_a_vector: options.passes_thin_matrices_as_vectors(),
        }
    };
    leaves.iter().map(varying).collect()
}

/// The key of a function that is called with just the types that it declares.
pub(super) fn function_key(types: &Types<'_>, decl: DeclRef) -> FunctionKey {
    let params = Header::declared(types, decl).param_types();
    FunctionKey::new(types.db, types.context, Callable::Declared { decl, params })
}

pub(super) fn lower_entry_point(types: &Types<'_>, layout: &EntryPointLayout) -> Result<EntryPoint> {
    let (db, entry) = (types.db, layout.entry);
    super::qualifiers::check_stage(db, entry)?;
    check_words(db, entry)?;
    Ok(EntryPoint {
        name: entry.name(db).as_str().into(),
        stage: entry.stage,
        origin: encode_origin(db, Origin::name_of(entry.function.def)),
        signature: stage_function(types, layout)?,
        uniforms: implicit_buffer(types, layout.uniform_buffer),
        patch_constants: layout.patch_constants.as_ref().map(|patch| stage_function(types, patch)).transpose()?,
        attributes: StageAttributes { spirv_modes: execution_modes(db, entry)?, ..attributes(db, entry) },
        mentions: Vec::new(),
    })
}

/// Refuses a word in an attribute that [`attributes`] would have to guess at.
fn check_words(db: &dyn Db, entry: layout::EntryPoint) -> Result<()> {
    let (def, execution) = (entry.function.def, entry.execution(db));
    let check = |known: KnownAttribute, word: Option<hir::Name>, choices: &[&str], code| {
        let Some(word) = word.filter(|word| def.has_attribute(db, known) && !choices.contains(&word.as_str())) else {
            return Ok(());
        };
        let message = format!("`[{}]` takes {} here, not `{word}`", known.name(), choices.join(", "));
        Err(Error::new(encode_origin(db, Origin::name_of(def)), code, message))
    };
    let topology =
        |choices: &[&str], code| check(KnownAttribute::OutputTopology, execution.output_topology, choices, code);
    match entry.stage {
        Stage::Mesh => return topology(&["point", "line", "triangle"], codes::INVALID_MESH_TOPOLOGY),
        Stage::Hull => topology(&["point", "line", "triangle_cw", "triangle_ccw"], codes::INVALID_PATCH_TOPOLOGY)?,
        Stage::Domain => {}
        _ => return Ok(()),
    }
    let spacings = ["integer", "pow2", "fractional_even", "fractional_odd"];
    check(KnownAttribute::Partitioning, execution.partitioning, &spacings, codes::UNKNOWN_TESSELLATION_MODE)?;
    check(
        KnownAttribute::Domain,
        execution.domain,
        &["isoline", "tri", "triangle", "quad"],
        codes::UNKNOWN_TESSELLATION_MODE,
    )
}

fn stage_function(types: &Types<'_>, layout: &EntryPointLayout) -> Result<StageFunction> {
    let (db, entry) = (types.db, layout.entry);
    let declared = entry.parameters(db, types.env);
    let parameters = declared.iter().enumerate().map(|(index, parameter)| {
        let list = |direction| varyings(types, parameter.ty, &layout.varyings(Some(index), direction));
        let modifiers = parameter.decorations.modifiers;
        let decorated = Decorated { db, owner: entry.function.def, decorations: parameter.decorations };
        let declaration = Declaration { decorated, written_type: parameter.written_type, origin: parameter.origin };
        Ok(match parameter.role {
            Role::Uniform | Role::ImplicitlyUniform => StageParameter::Uniform(Uniform {
                bindings: bindings(types, declaration, parameter.ty, &layout.resources(index))?,
                major: parameter.major,
                ..Uniform::default()
            }),
            Role::Primitive => StageParameter::Primitive(input_topology(modifiers), list(Kind::VaryingInput)),
            Role::Patch if parameter.ty.is_known(db, KnownType::InputPatch) => {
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
        })
    });
    let result = types.env.signature(db, entry.function).result;
    Ok(StageFunction {
        function: function_key(types, entry.function).id(),
        parameters: parameters.collect::<Result<_>>()?,
        result: varyings(types, result, &layout.varyings(None, Kind::VaryingOutput)),
    })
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
        wide_indexing: has(KnownAttribute::Shader64BitIndexing),
        max_tess_factor: execution.max_tess_factor.map(|factor| Float(factor.get())),
        output_vertices: execution.max_vertex_count.or(execution.output_control_points),
        output_primitives: execution.max_primitive_count,
        instances: execution.instances,
        input_topology: execution.input_primitive.map(|primitive| match primitive.as_str() {
            "points" => Topology::Point,
            "lines" => Topology::Line,
            "lines_adjacency" => Topology::LineAdjacency,
            "triangles_adjacency" => Topology::TriangleAdjacency,
            _ => Topology::Triangle,
        }),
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
