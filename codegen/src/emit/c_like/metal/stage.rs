//! The entry functions, which fill in a `Shader` and start it.

use rustc_hash::FxHashMap;

use super::super::printer::{braced, parameter_list};
use super::super::varyings::{Flow, Interpolation, SamplePoint};
use super::globals::Bound;
use super::{Expr, Metal, RASTER_ORDER, TargetLanguage, Writer, is_rasterizer_ordered};
use crate::ir::intrinsic::{StageOp, WaveOp};
use crate::ir::*;

/// The parameters and the structs of one entry function.
#[derive(Default)]
struct Interface {
    parameters: Vec<Port>,
    inputs: Vec<Port>,
    outputs: Vec<Port>,
    results: Vec<String>,
    blends_two_sources: bool,
    /// The member that has each buffer, texture or sampler slot.
    bound: FxHashMap<(&'static str, u32), String>,
}

struct Port {
    name: String,
    ty: Type,
    attribute: String,
}

impl Writer<'_> {
    pub(super) fn entry_function(&mut self, entry: &EntryPoint) -> Result<String> {
        self.origin = entry.origin;
        let name = self.function_name(entry.signature.function)?;
        let mut it = Interface { blends_two_sources: self.validate_varyings(entry)?, ..Interface::default() };
        let mut body = self.outside(|p| {
            p.line("Shader shader;");
            for (id, global) in p.globals_of(entry)? {
                p.connect(entry.stage, id, global, &mut it)?;
            }
            for (query, ty) in p.queries_of(entry)? {
                if let Some((member, attribute)) = p.implicit_input(query, ty)? {
                    p.receive(
                        &member.text,
                        Port { name: member.text.clone(), ty, attribute: attribute.into() },
                        &mut it,
                    );
                }
            }
            Ok(())
        })?;
        body.push(format!("shader.{name}();"));
        let has_position = it.outputs.iter().any(|output| output.attribute.starts_with("position"));
        if entry.stage == Stage::Vertex && !it.outputs.is_empty() && !has_position {
            return Err(self.unsupported("a vertex shader that has outputs but no `SV_Position`"));
        }

        let (mut parameters, mut result) = (self.declarations(&it.parameters, "")?, "void".to_owned());
        if !it.inputs.is_empty() {
            let inputs = self.declare_ports(&format!("{name}_Input"), &it.inputs)?;
            parameters.insert(0, format!("{inputs} stage_inputs [[stage_in]]"));
        }
        if !it.outputs.is_empty() {
            result = self.declare_ports(&format!("{name}_Output"), &it.outputs)?;
            body.push(format!("return {result}{{{}}};", it.results.join(", ")));
        }
        let stage = if entry.stage == Stage::Compute { "kernel".into() } else { entry.stage.to_string() };
        let early = if entry.attributes.early_depth_stencil { "[[early_fragment_tests]] " } else { "" };
        Ok(braced(&format!("{early}{stage} {result} {name}({})", parameter_list(&parameters)), &body, ""))
    }

    fn declarations(&mut self, ports: &[Port], end: &str) -> Result<Vec<String>> {
        let declaration = |Port { name, ty, attribute }: &Port| match *ty.kind() {
            TypeKind::Array(element, Some(length)) if element.is_scalar() => {
                Ok(format!("{} [[{attribute}]] [{length}]{end}", Metal::declarator(self, element, name)?))
            }
            _ => Ok(format!("{} [[{attribute}]]{end}", Metal::declarator(self, *ty, name)?)),
        };
        ports.iter().map(declaration).collect()
    }

    fn declare_ports(&mut self, wish: &str, ports: &[Port]) -> Result<String> {
        let (name, fields) = (self.global_name(wish), self.declarations(ports, ";")?);
        self.declare_type(&braced(&format!("struct {name}"), &fields, ";"));
        Ok(name)
    }

    /// The member that answers a primitive, and the attribute of the parameter that it comes from.
    pub(super) fn implicit_input(&mut self, query: Intrinsic, ty: Type) -> Result<Option<(Expr, &'static str)>> {
        let (wish, attribute) = match query {
            Intrinsic::Wave(WaveOp::LaneIndex) => ("laneIndex", "thread_index_in_simdgroup"),
            Intrinsic::Wave(WaveOp::LaneCount) => ("laneCount", "threads_per_simdgroup"),
            Intrinsic::Wave(WaveOp::WaveIndex) => ("waveIndex", "simdgroup_index_in_threadgroup"),
            Intrinsic::Wave(WaveOp::WaveCount) => ("waveCount", "simdgroups_per_threadgroup"),
            Intrinsic::Stage(StageOp::WorkgroupCount) => ("groupCount", "threadgroups_per_grid"),
            _ => return Ok(None),
        };
        Ok(Some((self.implicit_global(wish, ty, "")?, attribute)))
    }

    /// Sets a member from a parameter. No two parameters can have the same attribute.
    fn receive(&mut self, member: &str, port: Port, it: &mut Interface) {
        match it.parameters.iter().find(|known| known.attribute == port.attribute) {
            Some(known) if known.name == port.name => {}
            Some(known) => self.effect(format_args!("shader.{member} = {}", known.name)),
            None => {
                self.effect(format_args!("shader.{member} = {}", port.name));
                it.parameters.push(port);
            }
        }
    }

    /// Hands a global to the `Shader` object, or takes an output from it.
    fn connect(&mut self, stage: Stage, id: GlobalId, global: &Global, it: &mut Interface) -> Result<()> {
        let name = self.name_of(id);
        match &global.storage {
            _ if !self.has_data(global.ty) => {}
            Storage::Uniform(_) => {
                self.global(id)?;
                let user = self.origin;
                self.origin = global.origin.or(user);
                self.bound(id, global)?.into_iter().try_for_each(|bound| self.bind(stage, bound, it))?;
                self.origin = user;
            }
            Storage::GroupShared(_) => {
                let declarator = Metal::declarator(self, global.ty, &name)?;
                self.line(format!("threadgroup {declarator};"));
                self.effect(format_args!("shader.{name} = &{name}"));
            }
            Storage::Input(leaves) | Storage::Output(leaves) => {
                // An output that no code writes has not been declared yet.
                self.global(id)?;
                let leaf = leaves.first().ok_or_else(|| self.malformed("a varying"))?;
                let is_output = matches!(global.storage, Storage::Output(_));
                self.connect_varying(Flow::new(stage, is_output), &Expr::atom(name, global.ty), leaf, it)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn bind(&mut self, stage: Stage, bound: Bound, it: &mut Interface) -> Result<()> {
        self.claim_slots(&bound, it)?;
        let Bound { member, class, index } = bound;
        let is_ordered = stage == Stage::Fragment && is_rasterizer_ordered(member.ty);
        let order = if is_ordered { format!(", {RASTER_ORDER}") } else { String::new() };
        let port = |name, ty, offset: u32| Port { name, ty, attribute: format!("{class}({}){order}", index + offset) };
        match *member.ty.kind() {
            // Only textures and samplers can come as an array.
            TypeKind::Array(element, Some(length)) if matches!(class, "buffer" | "color") => {
                for offset in 0..length {
                    let name = self.local_name(&member.text);
                    self.receive(&format!("{member}[{offset}]"), port(name, element, offset), it);
                }
            }
            _ => self.receive(&member.text, port(member.text.clone(), member.ty, 0), it),
        }
        Ok(())
    }

    /// Metal has few slots and no register spaces, so what fits another target may not fit here.
    fn claim_slots(&self, Bound { member, class, index }: &Bound, it: &mut Interface) -> Result<()> {
        let count = if matches!(member.ty.kind(), TypeKind::Array(..)) { member.ty.part_count() } else { None };
        let (end, most) = (index.saturating_add(count.unwrap_or(1)), slot_count(class));
        if end > most {
            return Err(self.unsupported(format_args!("`{member}` beyond its {most} {class} slots")));
        }
        for slot in *index..end {
            match it.bound.insert((class, slot), member.text.clone()) {
                Some(other) if other != member.text => return Err(self.clashing_bindings(&other, &member.text)),
                _ => {}
            }
        }
        Ok(())
    }

    fn connect_varying(&mut self, flow: Flow, member: &Expr, leaf: &Varying, it: &mut Interface) -> Result<()> {
        let parts = self.locations(member)?;
        let Some(first) = leaf.location else { return self.connect_builtin(flow, member, &parts, leaf, it) };
        for (index, part) in (0..).zip(parts) {
            let name = if index == 0 { member.text.clone() } else { self.local_name(&member.text) };
            let location = first.saturating_add(index);
            let user = |others| user_attribute(leaf, index, others).unwrap_or(format!("user(locn{location})"));
            let attribute = match flow {
                Flow::VertexInput | Flow::ComputeInput => format!("attribute({location})"),
                Flow::VertexOutput => user(&it.outputs),
                Flow::FragmentInput => user(&it.inputs) + &interpolation_attribute(Interpolation::of(leaf, part.ty)),
                Flow::FragmentOutput if it.blends_two_sources => {
                    format!("color({location}), index({})", leaf.blend_index.unwrap_or(0))
                }
                Flow::FragmentOutput => format!("color({location})"),
            };
            let port = Port { name, ty: part.ty, attribute };
            if flow.is_output() {
                it.results.push(format!("shader.{part}"));
                it.outputs.push(port);
            } else {
                self.effect(format_args!("shader.{part} = stage_inputs.{}", port.name));
                it.inputs.push(port);
            }
        }
        Ok(())
    }

    fn connect_builtin(
        &mut self,
        flow: Flow,
        member: &Expr,
        parts: &[Expr],
        leaf: &Varying,
        it: &mut Interface,
    ) -> Result<()> {
        let value = leaf.system_value().ok_or_else(|| self.unknown_system_value(leaf))?;
        let builtin = builtin(value).filter(|(_, flows)| flows.contains(&flow));
        let (Some((attribute, _)), Some(part)) = (builtin, parts.first()) else {
            return Err(self.unknown_system_value(leaf));
        };
        let (name, mut attribute) = (member.text.clone(), attribute.to_owned());
        match value {
            SystemValue::ClipDistance => {
                let distances: Vec<_> = parts.iter().map(|part| format!("shader.{part}")).collect();
                it.outputs.push(Port { name, ty: member.ty, attribute });
                it.results.push(format!("{{{}}}", distances.join(", ")));
                return Ok(());
            }
            SystemValue::Position if flow.is_output() && leaf.qualifiers.contains(Qualifiers::INVARIANT) => {
                attribute += ", invariant";
            }
            SystemValue::Barycentrics if leaf.qualifiers.contains(Qualifiers::NO_PERSPECTIVE) => {
                attribute += &interpolation_attribute(Interpolation::Linear(SamplePoint::Center));
            }
            _ => {}
        }

        // Metal's own integers are unsigned.
        let scalar = part.ty.scalar().filter(|&own| own != Scalar::I32).unwrap_or(Scalar::U32);
        let port = Port { name, ty: part.ty.with_scalar(scalar), attribute };
        if flow.is_output() {
            it.results.push(self.convert(&Expr::atom(format!("shader.{part}"), part.ty), scalar)?.text);
            it.outputs.push(port);
        } else {
            self.receive(&part.text, port, it);
        }
        Ok(())
    }
}

/// How many of them a stage can have.
fn slot_count(class: &str) -> u32 {
    match class {
        "buffer" => 31,
        "texture" => 128,
        "sampler" => 16,
        _ => 8,
    }
}

/// Stages find each other's varyings by this name, which is the semantic as slangc spells it, unless that is taken.
fn user_attribute(leaf: &Varying, offset: u32, others: &[Port]) -> Option<String> {
    let semantic = leaf.semantic.as_deref()?.to_ascii_uppercase();
    let attribute = match leaf.semantic_index.saturating_add(offset) {
        0 => format!("user({semantic})"),
        index => format!("user({semantic}_{index})"),
    };
    (semantic.is_ascii() && !others.iter().any(|other| other.attribute.starts_with(&attribute))).then_some(attribute)
}

/// With its comma, or empty for the default.
fn interpolation_attribute(interpolation: Interpolation) -> String {
    match interpolation {
        Interpolation::Flat => ", flat".into(),
        Interpolation::Perspective(SamplePoint::Center) => String::new(),
        Interpolation::Perspective(point) => format!(", {}_perspective", point.name()),
        Interpolation::Linear(point) => format!(", {}_no_perspective", point.name()),
    }
}

/// The attribute for a system value, and where Metal has it.
fn builtin(value: SystemValue) -> Option<(&'static str, &'static [Flow])> {
    use Flow::*;
    use SystemValue::*;
    Some(match value {
        // The passes have subtracted the base from the indices that count from zero.
        VertexId | VulkanVertexId => ("vertex_id", &[VertexInput]),
        InstanceId | VulkanInstanceId => ("instance_id", &[VertexInput]),
        StartVertexLocation => ("base_vertex", &[VertexInput]),
        StartInstanceLocation => ("base_instance", &[VertexInput]),
        ViewId => ("amplification_id", &[VertexInput, FragmentInput]),
        ClipDistance => ("clip_distance", &[VertexOutput]),
        PointSize => ("point_size", &[VertexOutput]),
        Position => ("position", &[VertexOutput, FragmentInput]),
        RenderTargetArrayIndex => ("render_target_array_index", &[VertexOutput, FragmentInput]),
        ViewportArrayIndex => ("viewport_array_index", &[VertexOutput, FragmentInput]),
        Barycentrics => ("barycentric_coord", &[FragmentInput]),
        IsFrontFace => ("front_facing", &[FragmentInput]),
        PointCoord => ("point_coord", &[FragmentInput]),
        PrimitiveId => ("primitive_id", &[FragmentInput]),
        SampleIndex => ("sample_id", &[FragmentInput]),
        Coverage => ("sample_mask", &[FragmentInput, FragmentOutput]),
        Depth => ("depth(any)", &[FragmentOutput]),
        DepthGreaterEqual => ("depth(greater)", &[FragmentOutput]),
        DepthLessEqual => ("depth(less)", &[FragmentOutput]),
        StencilRef => ("stencil", &[FragmentOutput]),
        DispatchThreadId => ("thread_position_in_grid", &[ComputeInput]),
        GroupId => ("threadgroup_position_in_grid", &[ComputeInput]),
        GroupIndex => ("thread_index_in_threadgroup", &[ComputeInput]),
        GroupThreadId => ("thread_position_in_threadgroup", &[ComputeInput]),
        WaveIndex => ("simdgroup_index_in_threadgroup", &[ComputeInput]),
        WaveLaneCount => ("threads_per_simdgroup", &[ComputeInput, FragmentInput]),
        WaveLaneIndex => ("thread_index_in_simdgroup", &[ComputeInput, FragmentInput]),
        CullDistance | CullPrimitive | DeviceIndex | DomainLocation | DrawIndex | FragInvocationCount | FragSize
        | PatchVertexCount | GsInstanceId | InnerCoverage | InsideTessFactor | OutputControlPointId
        | PrimitiveIndices | SamplePosition | ShadingRate | TessFactor => return None,
    })
}
