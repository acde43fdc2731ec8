//! The signatures of functions, and the attributes of entry points.

use super::super::language::copying_qualifier;
use super::semantics::Label;
use super::{Hlsl, TargetLanguage, Writer};
use crate::ir::*;

/// The most threads that Direct3D allows in a group, and along its z axis.
const COMPUTE_GROUP_LIMITS: (u32, u32) = (1024, 64);
const MESH_GROUP_LIMITS: (u32, u32) = (128, 128);

fn stage_functions(entry: &EntryPoint) -> impl Iterator<Item = &StageFunction> {
    [Some(&entry.signature), entry.patch_constants.as_ref()].into_iter().flatten()
}

impl Writer<'_> {
    pub(super) fn plan_interface(&mut self) -> Result<()> {
        for entry in &self.module.entry_points {
            self.name_function(entry.signature.function, &entry.name);
            self.origin = entry.origin;
            stage_functions(entry).try_for_each(|function| self.plan_semantics(entry.stage, function))?;
            if entry.stage == Stage::Mesh && entry.attributes.output_topology == Some(Topology::Point) {
                return Err(self.unsupported("a mesh shader whose primitives are points"));
            }
            if entry.stage.has_thread_groups() {
                self.validate_thread_group(entry)?;
            }
        }
        Ok(())
    }

    fn validate_thread_group(&self, entry: &EntryPoint) -> Result<()> {
        let size = self.fixed_thread_group(entry)?;
        let (most, deepest) = if entry.stage == Stage::Compute { COMPUTE_GROUP_LIMITS } else { MESH_GROUP_LIMITS };
        if size.into_iter().fold(1, u32::saturating_mul) > most || size[2] > deepest {
            return Err(self.unsupported(format_args!("a group of more than {most} threads, or {deepest} along z")));
        }
        Ok(())
    }

    pub(super) fn stage_signature(&mut self, id: FunctionId, name: &str, names: &[String]) -> Result<Vec<String>> {
        let function = self.module.function(id)?;
        let mut stages =
            self.module.entry_points.iter().flat_map(|entry| stage_functions(entry).map(move |it| (entry, it)));
        let stage = stages.find(|(_, stage)| stage.function == id);
        let mut parameters = Vec::new();
        for (index, (parameter, name)) in
            function.parameters.iter().zip(names).enumerate().filter(|(_, (_, name))| !name.is_empty())
        {
            let supply = stage.and_then(|(_, stage)| stage.parameters.get(index));
            let declaration = self.parameter(parameter, supply, name)?;
            let (modifiers, semantic) = Label::affixes(self.language.semantics.parameters.get(&(id, Some(index))));
            parameters.push(format!("{modifiers}{declaration}{semantic}"));
        }
        if let Some((entry, stage)) = stage {
            self.complete_ray_parameters(entry.stage, stage, &mut parameters)?;
        }
        let mut lines = match stage {
            Some((entry, _)) if entry.signature.function == id => self.attributes(entry)?,
            _ if function.inlining == Inlining::Never => vec!["[noinline]".into()],
            _ => Vec::new(),
        };
        let linkage = if matches!(function.linkage, Linkage::Export(_)) { "export " } else { "" };
        let result = if self.has_data(function.result) { self.type_name(function.result)? } else { "void".into() };
        let (modifiers, semantic) = Label::affixes(self.language.semantics.parameters.get(&(id, None)));
        lines.push(format!("{linkage}{modifiers}{result} {name}({}){semantic}", parameters.join(", ")));
        Ok(lines)
    }

    fn parameter(&mut self, parameter: &Parameter, supply: Option<&StageParameter>, name: &str) -> Result<String> {
        let ty = parameter.ty;
        let mut patch = |family| -> Result<String> {
            let point = self.type_name(ty.element().unwrap_or(ty))?;
            Ok(format!("{family}<{point}, {}> {name}", ty.part_count().unwrap_or(0)))
        };
        let qualifier = match supply {
            Some(StageParameter::InputPatch(_)) => return patch("InputPatch"),
            Some(StageParameter::OutputPatch(_)) => return patch("const OutputPatch"),
            _ if matches!(ty.as_resource(), Some(Resource::Stream { .. })) => "inout ",
            Some(StageParameter::Primitive(topology, _)) => match topology {
                Topology::Point => "point ",
                Topology::Line => "line ",
                Topology::Triangle => "triangle ",
                Topology::LineAdjacency => "lineadj ",
                Topology::TriangleAdjacency => "triangleadj ",
            },
            Some(StageParameter::MeshVertices(_)) => "out vertices ",
            Some(StageParameter::MeshIndices) => "out indices ",
            Some(StageParameter::MeshPrimitives(_)) => "out primitives ",
            Some(StageParameter::Payload(PayloadKind::Ray | PayloadKind::Callable)) => "inout ",
            Some(StageParameter::Payload(PayloadKind::Task)) => "in payload ",
            _ => copying_qualifier(parameter.mode),
        };
        Ok(format!("{qualifier}{}", Hlsl::declarator(self, ty, name)?))
    }

    fn attributes(&mut self, entry: &EntryPoint) -> Result<Vec<String>> {
        let it = &entry.attributes;
        let number = |name: &str, value: Option<u32>| value.map(|value| format!("[{name}({value})]"));
        let word = |name: &str, value: Option<&str>| value.map(|value| format!("[{name}(\"{value}\")]"));
        let flag = |name: &str, is_set: bool| is_set.then(|| format!("[{name}]"));
        let stage = if entry.stage == Stage::Fragment { "pixel".into() } else { entry.stage.to_string() };
        let threads = if entry.stage.has_thread_groups() { Some(self.fixed_thread_group(entry)?) } else { None };
        let patch_function =
            entry.patch_constants.as_ref().map(|stage| self.function_name(stage.function)).transpose()?;
        let topology = it.output_topology.filter(|_| entry.stage != Stage::Geometry).map(|topology| {
            match (topology, it.clockwise) {
                (Topology::Point, _) => "point",
                (Topology::Line | Topology::LineAdjacency, _) => "line",
                (_, Some(true)) => "triangle_cw",
                (_, Some(false)) => "triangle_ccw",
                (_, None) => "triangle",
            }
        });
        let domain = it.domain.map(|domain| match domain {
            PatchDomain::Isoline => "isoline",
            PatchDomain::Triangle => "tri",
            PatchDomain::Quad => "quad",
        });
        let partitioning = it.partitioning.map(|partitioning| match partitioning {
            Partitioning::Integer => "integer",
            Partitioning::Pow2 => "pow2",
            Partitioning::FractionalEven => "fractional_even",
            Partitioning::FractionalOdd => "fractional_odd",
        });
        let lines = [
            word("shader", Some(&stage)),
            threads.map(|[x, y, z]| format!("[numthreads({x}, {y}, {z})]")),
            number("WaveSize", it.wave_size),
            flag("earlydepthstencil", it.early_depth_stencil),
            flag(
                "WaveOpsIncludeHelperLanes",
                it.full_quads || it.maximal_reconvergence && entry.stage == Stage::Fragment,
            ),
            number("maxvertexcount", it.output_vertices.filter(|_| entry.stage == Stage::Geometry)),
            number("instance", it.instances),
            it.max_tess_factor.map(|factor| format!("[maxtessfactor({:?})]", factor.0)),
            word("domain", domain),
            word("partitioning", partitioning),
            word("outputtopology", topology),
            number("outputcontrolpoints", it.output_vertices.filter(|_| entry.stage == Stage::Hull)),
            word("patchconstantfunc", patch_function.as_deref()),
        ];
        Ok(lines.into_iter().flatten().collect())
    }
}
