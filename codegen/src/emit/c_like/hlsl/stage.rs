//! The signatures of functions, and for entry points their attributes and semantics.

use rustc_hash::FxHashMap;

use super::super::language::copying_qualifier;
use super::{Hlsl, TargetLanguage, Writer};
use crate::ir::*;

/// Where the semantics go: on the fields of the structs that pass between stages.
#[derive(Default)]
pub(super) struct Interface {
    fields: FxHashMap<(Type, usize), Label>,
    /// The parameters, and with `None` the results, that have a semantic themselves.
    parameters: FxHashMap<(FunctionId, Option<usize>), Label>,
}

#[derive(Clone)]
struct Label {
    semantic: String,
    /// The source has none, so any will do.
    is_made_up: bool,
    qualifiers: Qualifiers,
}

impl Label {
    fn new(leaf: &Varying, is_target: bool) -> Self {
        let location = leaf.location.unwrap_or(0);
        let semantic = match (&leaf.semantic, leaf.semantic_index) {
            (Some(name), 0) => name.to_string(),
            (Some(name), index) => format!("{name}{index}"),
            (None, _) if is_target => format!("SV_Target{location}"),
            (None, _) => format!("LOCATION{location}"),
        };
        Self { semantic, is_made_up: leaf.semantic.is_none() && !is_target, qualifiers: leaf.qualifiers }
    }

    /// What goes before the declarator, and what goes after it.
    fn affixes(label: Option<&Self>) -> (String, String) {
        let Some(label) = label else { return Default::default() };
        let words = [
            (Qualifiers::INVARIANT, "precise "),
            (Qualifiers::FLAT | Qualifiers::PER_VERTEX, "nointerpolation "),
            (Qualifiers::NO_PERSPECTIVE, "noperspective "),
            (Qualifiers::CENTROID, "centroid "),
            (Qualifiers::SAMPLE, "sample "),
        ];
        let words = words.into_iter().filter(|(qualifier, _)| label.qualifiers.intersects(*qualifier));
        (words.map(|(_, word)| word).collect(), format!(" : {}", label.semantic))
    }
}

impl Interface {
    pub fn of_field(&self, owner: Type, index: usize) -> (String, String) {
        Label::affixes(self.fields.get(&(owner, index)))
    }

    /// Labels the fields under `ty`, which is `depth` steps along the paths of its `leaves`. Gives the label that
    /// `ty` itself needs: it is a leaf, or another use of its struct has labelled the fields differently.
    fn label(&mut self, ty: Type, leaves: &[Varying], depth: usize, is_target: bool) -> Option<Label> {
        let own = Label::new(leaves.first()?, is_target);
        let ty =
            if let Some(Resource::Stream { vertex, .. }) = ty.as_resource() { *vertex } else { ty.without_arrays() };
        let mut is_clash = ty.as_struct().is_none();
        for group in leaves.chunk_by(|a, b| a.path.get(depth) == b.path.get(depth)) {
            let Some((index, field)) =
                group[0].path.get(depth).and_then(|&index| Some((index as usize, ty.part(index)?)))
            else {
                continue;
            };
            if let Some(label) = self.label(field, group, depth + 1, is_target) {
                let known = self.fields.entry((ty, index)).or_insert_with(|| label.clone());
                is_clash |= !label.is_made_up && !known.semantic.eq_ignore_ascii_case(&label.semantic);
            }
        }
        is_clash.then_some(own)
    }
}

fn leaves(supply: &StageParameter) -> &[Varying] {
    match supply {
        StageParameter::Varying { inputs, outputs } if inputs.is_empty() => outputs,
        StageParameter::Varying { inputs: leaves, .. }
        | StageParameter::InputPatch(leaves)
        | StageParameter::OutputPatch(leaves)
        | StageParameter::Primitive(_, leaves)
        | StageParameter::MeshVertices(leaves)
        | StageParameter::MeshPrimitives(leaves) => leaves,
        StageParameter::Uniform(_) | StageParameter::MeshIndices | StageParameter::Payload(_) => &[],
    }
}

fn stage_functions(entry: &EntryPoint) -> impl Iterator<Item = &StageFunction> {
    [Some(&entry.signature), entry.patch_constants.as_ref()].into_iter().flatten()
}

impl Writer<'_> {
    pub(super) fn plan_interface(&mut self) -> Result<()> {
        for entry in &self.module.entry_points {
            self.name_function(entry.signature.function, &entry.name);
            for stage in stage_functions(entry) {
                let function = self.module.function(stage.function)?;
                let parameters = function.parameters.iter().zip(&stage.parameters).enumerate();
                let parameters =
                    parameters.map(|(index, (it, supply))| (Some(index), it.ty, leaves(supply), it.mode == Mode::Out));
                for (index, ty, leaves, is_output) in
                    parameters.chain([(None, function.result, &stage.result[..], true)])
                {
                    let interface = &mut self.language.interface;
                    if let Some(label) = interface.label(ty, leaves, 0, is_output && entry.stage == Stage::Fragment) {
                        interface.parameters.insert((stage.function, index), label);
                    }
                }
            }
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
            let (qualifiers, semantic) = Label::affixes(self.language.interface.parameters.get(&(id, Some(index))));
            parameters.push(format!("{qualifiers}{}{semantic}", self.parameter(parameter, supply, name)?));
        }
        let mut lines = match stage {
            Some((entry, _)) if entry.signature.function == id => self.attributes(entry)?,
            _ if function.inlining == Inlining::Never => vec!["[noinline]".into()],
            _ => Vec::new(),
        };
        let linkage = if matches!(function.linkage, Linkage::Export(_)) { "export " } else { "" };
        let result = if self.has_data(function.result) { self.type_name(function.result)? } else { "void".into() };
        let (_, semantic) = Label::affixes(self.language.interface.parameters.get(&(id, None)));
        lines.push(format!("{linkage}{result} {name}({}){semantic}", parameters.join(", ")));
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
