//! The entry functions, which fill in a `Shader` and start it.

use super::super::printer::{braced, parameter_list};
use super::globals::Bound;
use super::{Expr, Metal, TargetLanguage, Writer};
use crate::ir::intrinsic::{StageOp, WaveOp};
use crate::ir::*;

/// Metal binds no more buffers than this to a stage.
const MAX_BUFFERS: u32 = 31;

/// The parameters and the structs of one entry function.
#[derive(Default)]
struct Interface {
    parameters: Vec<Port>,
    inputs: Vec<Port>,
    outputs: Vec<Port>,
    results: Vec<String>,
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
        let mut it = Interface::default();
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
                self.bound(id, global)?.into_iter().try_for_each(|bound| self.bind(bound, it))?;
            }
            Storage::GroupShared => {
                let declarator = Metal::declarator(self, global.ty, &name)?;
                self.line(format!("threadgroup {declarator};"));
                self.effect(format_args!("shader.{name} = &{name}"));
            }
            Storage::Input(leaves) | Storage::Output(leaves) => {
                let leaf = leaves.first().ok_or_else(|| self.malformed("a varying"))?;
                let is_output = matches!(global.storage, Storage::Output(_));
                self.connect_varying(stage, &Expr::atom(name, global.ty), leaf, is_output, it)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn bind(&mut self, Bound { member, class, index }: Bound, it: &mut Interface) -> Result<()> {
        let port =
            |name, ty, offset: u32| Port { name, ty, attribute: format!("{class}({})", index.saturating_add(offset)) };
        match *member.ty.kind() {
            // Only textures and samplers can come as an array.
            TypeKind::Array(element, Some(length)) if matches!(class, "buffer" | "color") => {
                if length > MAX_BUFFERS {
                    return Err(
                        self.unsupported(format_args!("{length} buffers in `{member}`, outside a parameter block"))
                    );
                }
                for offset in 0..length {
                    let name = self.local_name(&member.text);
                    self.receive(&format!("{member}[{offset}]"), port(name, element, offset), it);
                }
            }
            _ => self.receive(&member.text, port(member.text.clone(), member.ty, 0), it),
        }
        Ok(())
    }

    fn connect_varying(
        &mut self,
        stage: Stage,
        member: &Expr,
        leaf: &Varying,
        is_output: bool,
        it: &mut Interface,
    ) -> Result<()> {
        let parts = self.locations(member)?;
        if is_output && leaf.system_value() == Some(SystemValue::ClipDistance) {
            let distances: Vec<_> = parts.iter().map(|part| format!("shader.{part}")).collect();
            it.outputs.push(Port { name: member.text.clone(), ty: member.ty, attribute: "clip_distance".into() });
            it.results.push(format!("{{{}}}", distances.join(", ")));
            return Ok(());
        }
        for (index, part) in (0..).zip(parts) {
            let name = if index == 0 { member.text.clone() } else { self.local_name(&member.text) };
            let own = part.ty.scalar().unwrap_or(Scalar::F32);
            let (attribute, scalar) = match (leaf.system_value(), leaf.location) {
                (Some(value), _)
                    if index == 0
                        && let Some(attribute) = builtin(value) =>
                {
                    let is_invariant =
                        is_output && value == SystemValue::Position && leaf.qualifiers.contains(Qualifiers::INVARIANT);
                    let attribute = format!("{attribute}{}", if is_invariant { ", invariant" } else { "" });
                    (attribute, if own == Scalar::I32 { Scalar::U32 } else { own })
                }
                (None, Some(first)) => {
                    let others = if is_output { &it.outputs } else { &it.inputs };
                    let user = user_attribute(leaf, index, others).unwrap_or(format!("user(locn{})", first + index));
                    (located(stage, leaf, first + index, user, own, is_output), own)
                }
                _ => return Err(self.unknown_system_value(leaf)),
            };
            let port = Port { name, ty: part.ty.with_scalar(scalar), attribute };
            if is_output {
                it.results.push(self.convert(&Expr::atom(format!("shader.{part}"), part.ty), scalar)?.text);
                it.outputs.push(port);
            } else if leaf.location.is_some() {
                self.effect(format_args!("shader.{part} = stage_inputs.{}", port.name));
                it.inputs.push(port);
            } else {
                self.receive(&part.text, port, it);
            }
        }
        Ok(())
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

fn located(stage: Stage, leaf: &Varying, location: u32, user: String, scalar: Scalar, is_output: bool) -> String {
    let has = |qualifier| leaf.qualifiers.contains(qualifier);
    match (stage, is_output) {
        (Stage::Vertex, false) => format!("attribute({location})"),
        (Stage::Vertex, true) => user,
        (_, true) => format!(
            "color({location}){}",
            leaf.blend_index.map(|index| format!(", index({index})")).unwrap_or_default()
        ),
        _ if has(Qualifiers::FLAT) || !scalar.is_float() => format!("{user}, flat"),
        _ => {
            let places = [(Qualifiers::CENTROID, "centroid"), (Qualifiers::SAMPLE, "sample")];
            match (places.into_iter().find(|(it, _)| has(*it)).map(|(_, place)| place), has(Qualifiers::NO_PERSPECTIVE))
            {
                (None, false) => user,
                (Some(place), false) => format!("{user}, {place}_perspective"),
                (place, true) => format!("{user}, {}_no_perspective", place.unwrap_or("center")),
            }
        }
    }
}

fn builtin(value: SystemValue) -> Option<&'static str> {
    use SystemValue::*;
    Some(match value {
        Barycentrics => "barycentric_coord",
        Coverage => "sample_mask",
        Depth => "depth(any)",
        DepthGreaterEqual => "depth(greater)",
        DepthLessEqual => "depth(less)",
        DispatchThreadId => "thread_position_in_grid",
        GroupId => "threadgroup_position_in_grid",
        GroupIndex => "thread_index_in_threadgroup",
        GroupThreadId => "thread_position_in_threadgroup",
        InstanceId | VulkanInstanceId => "instance_id",
        IsFrontFace => "front_facing",
        PointCoord => "point_coord",
        PointSize => "point_size",
        Position => "position",
        PrimitiveId => "primitive_id",
        RenderTargetArrayIndex => "render_target_array_index",
        SampleIndex => "sample_id",
        StartInstanceLocation => "base_instance",
        StartVertexLocation => "base_vertex",
        StencilRef => "stencil",
        VertexId | VulkanVertexId => "vertex_id",
        ViewId => "amplification_id",
        ViewportArrayIndex => "viewport_array_index",
        WaveIndex => "simdgroup_index_in_threadgroup",
        WaveLaneCount => "threads_per_simdgroup",
        WaveLaneIndex => "thread_index_in_simdgroup",
        _ => return None,
    })
}
