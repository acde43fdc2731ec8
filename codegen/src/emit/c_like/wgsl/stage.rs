//! Entry points, whose inputs are parameters and whose outputs are the fields of the result.

use super::super::interface::StageVariable;
use super::super::printer::{braced, parameter_list};
use super::super::varyings::{Flow, Interpolation, SamplePoint};
use super::{Expr, TargetLanguage, Wgsl, Writer};
use crate::ir::intrinsic::{StageOp, WaveOp};
use crate::ir::*;

pub(super) const SUBGROUPS: &str = "enable subgroups";

const MAX_CLIP_DISTANCES: u32 = 8;

/// One built-in value or location.
struct Port {
    attributes: String,
    ty: Type,
    /// The part of the source's variable that goes through it.
    part: Expr,
}

/// The parameters of an entry point, each after its attributes.
type Parameters = Vec<(String, Expr)>;

impl Writer<'_> {
    pub(super) fn allow_derivatives(&mut self) {
        // The source promises nothing about uniform control flow, so WGSL must not ask for a proof.
        self.language.directives.insert("diagnostic(off, derivative_uniformity)");
    }

    pub(super) fn entry_signature(&mut self, entry: &EntryPoint, name: &str) -> Result<Vec<String>> {
        let blends_two_sources = self.validate_varyings(entry)?;
        let before = self.body.lines.len();
        let parameters = self.entry_parameters(entry)?;
        let result = self.entry_result(entry, name, blends_two_sources)?;
        self.body.prologue = self.body.lines.drain(before..).map(|line| line.text).collect();

        let stage = match entry.stage {
            Stage::Compute => format!("@compute @workgroup_size({})", self.extents(entry)?.join(", ")),
            stage => format!("@{stage}"),
        };
        Ok(vec![stage, format!("fn {name}({}){result}", parameter_list(&parameters))])
    }

    fn entry_parameters(&mut self, entry: &EntryPoint) -> Result<Vec<String>> {
        let (flow, mut parameters) = (Flow::new(entry.stage, false), Parameters::new());
        for input in self.stage_variables(entry, false)? {
            let place = self.receive(flow, &input, &mut parameters)?;
            self.define_global(input.id, place);
        }
        for (query, ty) in self.queries_of(entry)? {
            let Some((variable, builtin)) = self.implicit_input(query, ty)? else { continue };
            if flow != Flow::ComputeInput && !matches!(query, Intrinsic::Wave(WaveOp::LaneIndex | WaveOp::LaneCount)) {
                return Err(entry.wrong_stage(entry.origin, format_args!("in WGSL, `{builtin}`")));
            }
            let name = Expr::atom(self.local_name(builtin), ty);
            let value = parameter(&mut parameters, format!("@builtin({builtin})"), name);
            self.store(&variable, &value)?;
        }
        let declare = |(attributes, it): (String, Expr)| Ok(format!("{attributes} {}", self.declarator_of(&it)?));
        parameters.into_iter().map(declare).collect()
    }

    /// Declares the struct of the outputs, and gives what follows the parameters.
    fn entry_result(&mut self, entry: &EntryPoint, name: &str, blends_two_sources: bool) -> Result<String> {
        let outputs = self.stage_variables(entry, true)?;
        let has_position = outputs.iter().any(|it| it.leaf.system_value() == Some(SystemValue::Position));
        if entry.stage == Stage::Vertex && !has_position {
            return Err(self.unsupported("a vertex shader without an `SV_Position` output"));
        }
        let mut target_types = outputs.iter().filter(|it| it.leaf.location.is_some()).map(|it| it.ty);
        if blends_two_sources && target_types.next() != target_types.next() {
            return Err(self.unsupported("dual-source blending with two different types"));
        }

        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for output in outputs {
            let place = Expr::atom(output.name.clone(), output.ty);
            let declarator = self.declarator_of(&place)?;
            self.line(format!("var {declarator};"));
            for (index, mut port) in self.ports(Flow::new(entry.stage, true), &output)?.into_iter().enumerate() {
                if blends_two_sources && output.leaf.location.is_some() {
                    let source = output.leaf.blend_index.unwrap_or(0);
                    port.attributes += &self.with("enable dual_source_blending", format!(" @blend_src({source})"));
                }
                let name = if index == 0 { output.name.clone() } else { self.local_name(&output.name) };
                fields.push(format!("{} {},", port.attributes, Wgsl::declarator(self, port.ty, &name)?));
                values.push(self.convert(&port.part, port.ty.scalar().unwrap_or(Scalar::F32))?);
            }
            self.define_global(output.id, place);
        }
        if fields.is_empty() {
            return Ok(String::new());
        }
        let result = self.global_name(&format!("{name}_Output"));
        self.declare_type(&braced(&format!("struct {result}"), &fields, ""));
        self.body.implicit_result = Some(Expr::call(&result, &values, Type::void()).text);
        Ok(format!(" -> {result}"))
    }

    fn declarator_of(&mut self, variable: &Expr) -> Result<String> {
        Wgsl::declarator(self, variable.ty, &variable.text)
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

    /// All must have one type, so a specialisation constant is converted.
    fn extents(&mut self, entry: &EntryPoint) -> Result<Vec<String>> {
        let extent = |extent| match extent {
            Extent::Fixed(threads) => Ok(threads.to_string()),
            Extent::Specialized(id) => {
                let threads = self.global(id)?;
                Ok(self.convert(&threads, Scalar::U32)?.text)
            }
        };
        entry.attributes.thread_group.unwrap_or([Extent::Fixed(1); 3]).into_iter().map(extent).collect()
    }

    /// Adds the parameters for an input, and gives its value.
    fn receive(&mut self, flow: Flow, input: &StageVariable, parameters: &mut Parameters) -> Result<Expr> {
        let whole = Expr::atom(input.name.clone(), input.ty);
        let ports = self.ports(flow, input)?;
        if let [port] = &ports[..]
            && port.ty == input.ty
        {
            return Ok(parameter(parameters, port.attributes.clone(), whole));
        }
        let declarator = self.declarator_of(&whole)?;
        self.line(format!("var {declarator};"));
        for Port { attributes, ty, part } in ports {
            let value = parameter(parameters, attributes, Expr::atom(self.local_name(&input.name), ty));
            let value = self.counted_from_zero(input.leaf, value)?;
            let value = self.convert(&value, part.ty.scalar().unwrap_or(Scalar::F32))?;
            self.store(&part, &value)?;
        }
        Ok(whole)
    }

    /// WGSL's indices start at the draw's first vertex and first instance, and no built-in value says what those are.
    /// So the application does, through a pipeline-overridable constant.
    fn counted_from_zero(&mut self, leaf: &Varying, index: Expr) -> Result<Expr> {
        let wish = match leaf.system_value() {
            Some(SystemValue::VertexId) => "firstVertex",
            Some(SystemValue::InstanceId) => "firstInstance",
            _ => return Ok(index),
        };
        let first = self.once(wish, index.ty, |p, name| {
            p.declare_global(None, &format!("override {name}: u32 = 0u;"));
            Ok(())
        })?;
        self.binary(BinaryOp::Subtract, &index, &Expr::atom(first, index.ty))
    }

    fn ports(&mut self, flow: Flow, variable: &StageVariable) -> Result<Vec<Port>> {
        let (leaf, whole) = (variable.leaf, Expr::atom(variable.name.clone(), variable.ty));
        if let Some(value) = leaf.system_value() {
            return Ok(vec![self.builtin_port(flow, value, leaf, whole)?]);
        }
        let first = leaf.location.ok_or_else(|| self.unknown_system_value(leaf))?;
        let interpolation = match (flow, Interpolation::of(leaf, variable.ty)) {
            (Flow::VertexInput | Flow::FragmentOutput | Flow::ComputeInput, _)
            | (_, Interpolation::Perspective(SamplePoint::Center)) => String::new(),
            (_, Interpolation::Flat) => " @interpolate(flat)".into(),
            (_, Interpolation::Linear(SamplePoint::Center)) => " @interpolate(linear)".into(),
            (_, Interpolation::Linear(point)) => format!(" @interpolate(linear, {})", point.name()),
            (_, Interpolation::Perspective(point)) => format!(" @interpolate(perspective, {})", point.name()),
        };
        let port = |(location, part): (u32, Expr)| Port {
            attributes: format!("@location({location}){interpolation}"),
            ty: part.ty,
            part,
        };
        Ok((first..=u32::MAX).zip(self.locations(&whole)?).map(port).collect())
    }

    fn builtin_port(&mut self, flow: Flow, value: SystemValue, leaf: &Varying, whole: Expr) -> Result<Port> {
        let builtin = builtin(value).filter(|builtin| builtin.flows.contains(&flow));
        let Builtin { name, directive, .. } = builtin.ok_or_else(|| self.unknown_system_value(leaf))?;
        self.language.directives.extend(directive);
        if whole.ty.part_count() > Some(MAX_CLIP_DISTANCES) {
            return Err(self.unsupported(format_args!("more than {MAX_CLIP_DISTANCES} clip distances")));
        }
        let is_invariant = value == SystemValue::Position && leaf.qualifiers.contains(Qualifiers::INVARIANT);
        let attributes = format!("@builtin({name}){}", if is_invariant { " @invariant" } else { "" });
        let part = if value == SystemValue::Coverage { self.part(&whole, 0)? } else { whole };
        Ok(Port { attributes, ty: if part.ty == Type::int() { Type::uint() } else { part.ty }, part })
    }
}

/// The parameter with these attributes, which is `new` if there is none yet. No two can be the same built-in value.
fn parameter(parameters: &mut Parameters, attributes: String, new: Expr) -> Expr {
    if let Some((_, known)) = parameters.iter().find(|(known, _)| *known == attributes) {
        return known.clone();
    }
    parameters.push((attributes, new.clone()));
    new
}

struct Builtin {
    name: &'static str,
    flows: &'static [Flow],
    directive: Option<&'static str>,
}

fn builtin(value: SystemValue) -> Option<Builtin> {
    use Flow::*;
    use SystemValue::*;
    let (name, flows, directive): (_, &[Flow], _) = match value {
        VertexId | VulkanVertexId => ("vertex_index", &[VertexInput], None),
        InstanceId | VulkanInstanceId => ("instance_index", &[VertexInput], None),
        ClipDistance => ("clip_distances", &[VertexOutput], Some("enable clip_distances")),
        Position => ("position", &[VertexOutput, FragmentInput], None),
        IsFrontFace => ("front_facing", &[FragmentInput], None),
        PrimitiveId => ("primitive_index", &[FragmentInput], Some("enable primitive_index")),
        SampleIndex => ("sample_index", &[FragmentInput], None),
        Coverage => ("sample_mask", &[FragmentInput, FragmentOutput], None),
        // The two bounds only allow an early depth test.
        Depth | DepthGreaterEqual | DepthLessEqual => ("frag_depth", &[FragmentOutput], None),
        DispatchThreadId => ("global_invocation_id", &[ComputeInput], None),
        GroupId => ("workgroup_id", &[ComputeInput], None),
        GroupIndex => ("local_invocation_index", &[ComputeInput], None),
        GroupThreadId => ("local_invocation_id", &[ComputeInput], None),
        WaveIndex => ("subgroup_id", &[ComputeInput], Some(SUBGROUPS)),
        WaveLaneCount => ("subgroup_size", &[ComputeInput, FragmentInput], Some(SUBGROUPS)),
        WaveLaneIndex => ("subgroup_invocation_id", &[ComputeInput, FragmentInput], Some(SUBGROUPS)),
        Barycentrics
        | CullDistance
        | CullPrimitive
        | DeviceIndex
        | DomainLocation
        | DrawIndex
        | FragInvocationCount
        | FragSize
        | PatchVertexCount
        | GsInstanceId
        | InnerCoverage
        | InsideTessFactor
        | OutputControlPointId
        | PointCoord
        | PointSize
        | PrimitiveIndices
        | RenderTargetArrayIndex
        | SamplePosition
        | ShadingRate
        | StartInstanceLocation
        | StartVertexLocation
        | StencilRef
        | TessFactor
        | ViewId
        | ViewportArrayIndex => {
            return None;
        }
    };
    Some(Builtin { name, flows, directive })
}
