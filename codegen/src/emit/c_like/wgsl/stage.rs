//! Entry points, whose inputs are parameters and whose outputs are the fields of the result.

use super::super::interface::StageVariable;
use super::super::printer::{braced, parameter_list};
use super::{Expr, TargetLanguage, Wgsl, Writer};
use crate::ir::intrinsic::{StageOp, WaveOp};
use crate::ir::*;

pub(super) const SUBGROUPS: &str = "enable subgroups";

impl Writer<'_> {
    pub(super) fn allow_derivatives(&mut self) {
        // The source promises nothing about uniform control flow, so WGSL must not ask for a proof.
        self.language.directives.insert("diagnostic(off, derivative_uniformity)");
    }

    pub(super) fn entry_signature(&mut self, entry: &EntryPoint, name: &str) -> Result<Vec<String>> {
        let (mut parameters, before) = (Vec::new(), self.body.lines.len());
        for input in self.stage_variables(entry, false)? {
            let place = self.receive(entry.stage, &input, &mut parameters)?;
            self.define_global(input.id, place);
        }
        for (query, ty) in self.queries_of(entry)? {
            if let Some((variable, builtin)) = self.implicit_input(query, ty)? {
                self.receive_implicitly(&variable, builtin, &mut parameters)?;
            }
        }
        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for output in self.stage_variables(entry, true)? {
            let declarator = Wgsl::declarator_of(self, &output)?;
            self.line(format!("var {declarator};"));
            let place = Expr::atom(output.name.clone(), output.ty);
            for (index, (attributes, ty, part)) in
                self.ports(entry.stage, &output, &place, true)?.into_iter().enumerate()
            {
                let name = if index == 0 { output.name.clone() } else { self.local_name(&output.name) };
                fields.push(format!("{attributes} {},", Wgsl::declarator(self, ty, &name)?));
                values.push(self.convert(&part, ty.scalar().unwrap_or(Scalar::F32))?);
            }
            self.define_global(output.id, place);
        }
        if entry.stage == Stage::Vertex && !fields.iter().any(|field| field.contains("@builtin(position)")) {
            return Err(self.unsupported("a vertex shader without an `SV_Position` output"));
        }
        let mut result = String::new();
        if !fields.is_empty() {
            let outputs = self.global_name(&format!("{name}_Output"));
            self.declare_type(&braced(&format!("struct {outputs}"), &fields, ""));
            self.body.implicit_result = Some(Expr::call(&outputs, &values, Type::void()).text);
            result = format!(" -> {outputs}");
        }
        self.body.prologue = self.body.lines.drain(before..).map(|line| line.text).collect();
        let stage = match entry.stage {
            Stage::Compute => format!("@compute @workgroup_size({})", self.extents(entry)?.join(", ")),
            stage => format!("@{stage}"),
        };
        Ok(vec![stage, format!("fn {name}({}){result}", parameter_list(&parameters))])
    }

    /// The private variable that answers a primitive, and the built-in value that the entry point copies there.
    pub(super) fn implicit_input(&mut self, query: Intrinsic, ty: Type) -> Result<Option<(Expr, &'static str)>> {
        let (wish, builtin) = match query {
            Intrinsic::Wave(WaveOp::LaneIndex) => ("laneIndex", self.with(SUBGROUPS, "subgroup_invocation_id")),
            Intrinsic::Wave(WaveOp::LaneCount) => ("laneCount", self.with(SUBGROUPS, "subgroup_size")),
            Intrinsic::Wave(WaveOp::WaveIndex) => ("waveIndex", self.with(SUBGROUPS, "subgroup_id")),
            Intrinsic::Wave(WaveOp::WaveCount) => ("waveCount", self.with(SUBGROUPS, "num_subgroups")),
            Intrinsic::Stage(StageOp::WorkgroupCount) => ("groupCount", "num_workgroups"),
            _ => return Ok(None),
        };
        Ok(Some((self.implicit_global(wish, ty, "var<private> ")?, builtin)))
    }

    /// No two parameters can be the same built-in value.
    fn receive_implicitly(&mut self, variable: &Expr, builtin: &str, parameters: &mut Vec<String>) -> Result<()> {
        let attribute = format!("@builtin({builtin}) ");
        let known = parameters.iter().find_map(|it| Some(it.strip_prefix(&attribute)?.split_once(':')?.0.to_owned()));
        let name = known.clone().unwrap_or_else(|| self.local_name(builtin));
        if known.is_none() {
            parameters.push(attribute + &Wgsl::declarator(self, variable.ty, &name)?);
        }
        self.store(variable, &Expr::atom(name, variable.ty))
    }

    fn extents(&mut self, entry: &EntryPoint) -> Result<Vec<String>> {
        let extent = |extent| match extent {
            Extent::Fixed(threads) => Ok(threads.to_string()),
            Extent::Specialized(id) => Ok(self.global(id)?.text),
        };
        entry.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3]).into_iter().map(extent).collect()
    }

    /// Adds the parameters for an input, and gives its value.
    fn receive(&mut self, stage: Stage, input: &StageVariable, parameters: &mut Vec<String>) -> Result<Expr> {
        let whole = Expr::atom(input.name.clone(), input.ty);
        let ports = self.ports(stage, input, &whole, false)?;
        if let [(attributes, ty, _)] = &ports[..]
            && *ty == input.ty
        {
            parameters.push(format!("{attributes} {}", Wgsl::declarator_of(self, input)?));
            return Ok(whole);
        }
        let declarator = Wgsl::declarator_of(self, input)?;
        self.line(format!("var {declarator};"));
        for (attributes, ty, part) in ports {
            let name = self.local_name(&input.name);
            parameters.push(format!("{attributes} {}", Wgsl::declarator(self, ty, &name)?));
            let value = self.convert(&Expr::atom(name, ty), part.ty.scalar().unwrap_or(Scalar::F32))?;
            self.store(&part, &value)?;
        }
        Ok(whole)
    }

    /// How a varying crosses the interface: for each location, the attributes, the type there, and the part of `whole`.
    fn ports(
        &mut self,
        stage: Stage,
        it: &StageVariable,
        whole: &Expr,
        is_output: bool,
    ) -> Result<Vec<(String, Type, Expr)>> {
        let leaf = it.leaf;
        let invariant = if leaf.qualifiers.contains(Qualifiers::INVARIANT) { " @invariant" } else { "" };
        if let Some(value) = leaf.system_value() {
            let name = self.builtin(value).ok_or_else(|| self.unknown_system_value(leaf))?;
            let part = if value == SystemValue::Coverage { self.part(whole, 0)? } else { whole.clone() };
            let ty = if part.ty == Type::int() { Type::uint() } else { part.ty };
            return Ok(vec![(format!("@builtin({name}){invariant}"), ty, part)]);
        }
        let first = leaf.location.ok_or_else(|| self.unknown_system_value(leaf))?;
        let is_interpolated = (stage == Stage::Vertex) == is_output;
        let has = |qualifier| leaf.qualifiers.contains(qualifier);
        let kind = if has(Qualifiers::NO_PERSPECTIVE) { "linear" } else { "perspective" };
        let interpolation = match () {
            () if !is_interpolated => {
                leaf.blend_index.map(|index| self.with("enable dual_source_blending", format!(" @blend_src({index})")))
            }
            () if has(Qualifiers::FLAT) || !it.ty.without_arrays().scalar().is_some_and(Scalar::is_float) => {
                Some(" @interpolate(flat)".into())
            }
            () if has(Qualifiers::CENTROID) => Some(format!(" @interpolate({kind}, centroid)")),
            () if has(Qualifiers::SAMPLE) => Some(format!(" @interpolate({kind}, sample)")),
            () => has(Qualifiers::NO_PERSPECTIVE).then(|| " @interpolate(linear)".into()),
        };
        let interpolation = interpolation.unwrap_or_default();
        let port = |(location, part): (u32, Expr)| (format!("@location({location}){interpolation}"), part.ty, part);
        Ok((first..).zip(self.locations(whole)?).map(port).collect())
    }

    fn builtin(&mut self, value: SystemValue) -> Option<&'static str> {
        use SystemValue::*;
        Some(match value {
            ClipDistance => self.with("enable clip_distances", "clip_distances"),
            Coverage => "sample_mask",
            Depth | DepthGreaterEqual | DepthLessEqual => "frag_depth",
            DispatchThreadId => "global_invocation_id",
            GroupId => "workgroup_id",
            GroupIndex => "local_invocation_index",
            GroupThreadId => "local_invocation_id",
            InstanceId | VulkanInstanceId => "instance_index",
            IsFrontFace => "front_facing",
            Position => "position",
            PrimitiveId => self.with("enable primitive_index", "primitive_index"),
            SampleIndex => "sample_index",
            VertexId | VulkanVertexId => "vertex_index",
            WaveLaneCount => self.with(SUBGROUPS, "subgroup_size"),
            WaveLaneIndex => self.with(SUBGROUPS, "subgroup_invocation_id"),
            _ => return None,
        })
    }
}

impl Wgsl {
    fn declarator_of(p: &mut Writer, variable: &StageVariable) -> Result<String> {
        Self::declarator(p, variable.ty, &variable.name)
    }
}
