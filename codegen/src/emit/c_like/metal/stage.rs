//! The members of `Shader`, and the functions that fill them in and start it.

use super::super::printer::braced;
use super::{Dialect, Expr, Metal, Writer};
use crate::ir::*;

/// The parameters and the structs of one entry function.
#[derive(Default)]
struct Interface {
    parameters: Vec<String>,
    inputs: Vec<String>,
    outputs: Vec<String>,
    results: Vec<String>,
}

impl Writer<'_> {
    pub(super) fn declare_metal_global(&mut self, id: GlobalId, global: &Global, name: String) -> Result<Expr> {
        let place = Expr::atom(name.clone(), global.ty);
        match &global.storage {
            Storage::Uniform(_) => {
                for (declarator, ..) in self.bound(id, global)? {
                    self.declare_global(Some(id), &format!("{declarator};"));
                }
            }
            Storage::GroupShared => {
                let held = self.type_name(global.ty)?;
                self.declare_global(Some(id), &format!("threadgroup {held}* {name};"));
                return Ok(place.pointee(global.ty));
            }
            Storage::Table(constant) => {
                let (declarator, initial) =
                    (Metal::declarator(self, global.ty, &name)?, self.constant(global.ty, constant)?);
                self.declare_helper(&format!("constant {declarator} = {initial};"));
            }
            Storage::Specialization { id, default } => {
                let (ty, default) = (self.type_name(global.ty)?, self.constant(global.ty, default)?);
                let given = self.global_name(&format!("{name}_given"));
                self.declare_helper(&format!(
                    "constant {ty} {given} [[function_constant({id})]];\n\
                     constant {ty} {name} = is_function_constant_defined({given}) ? {given} : {default};"
                ));
            }
            Storage::Static { .. }
            | Storage::Constant { .. }
            | Storage::Input(_)
            | Storage::Output(_)
            | Storage::Payload(_) => {
                let declarator = Metal::declarator(self, global.ty, &name)?;
                self.declare_global(Some(id), &format!("{declarator};"));
            }
        }
        Ok(place)
    }

    /// The declarator, name and attribute of a resource, and of its sampler if it has its own.
    fn bound(&mut self, id: GlobalId, global: &Global) -> Result<Vec<(String, String, String)>> {
        let (binding, name) = (self.binding(id)?, self.name_of(id));
        let element = global.ty.without_arrays();
        let (class, ty) = match element.as_resource() {
            Some(Resource::Sampler { .. }) => ("sampler", "sampler".into()),
            Some(Resource::Texture(texture)) => ("texture", self.texture_type(id, texture)?),
            _ if element != global.ty => return Err(self.unsupported("an array of buffers")),
            _ => ("buffer", self.pointer_to(element)?),
        };
        let mut all = vec![(class, ty, name, binding.slot)];
        if let Some(Resource::Texture(Texture { combined: true, .. })) = element.as_resource() {
            let sampler = self.companions.get(&id).cloned().unwrap_or_else(|| self.name_companion(id, "sampler"));
            all.push(("sampler", "sampler".into(), sampler, binding.companion.unwrap_or_default()));
        }
        let describe = |(class, ty, name, slot): (&str, String, String, Slot)| match (slot, global.ty.kind()) {
            (Slot::Indexed { set: 0, index }, TypeKind::Array(_, Some(length))) => {
                Ok((format!("array<{ty}, {length}> {name}"), name, format!("[[{class}({index})]]")))
            }
            (Slot::Indexed { set: 0, index }, TypeKind::Resource(_)) => {
                Ok((format!("{ty} {name}"), name, format!("[[{class}({index})]]")))
            }
            _ => Err(self.unsupported(format_args!("the binding of `{}`", global.name))),
        };
        all.into_iter().map(describe).collect()
    }

    pub(super) fn entry_function(&mut self, entry: &EntryPoint) -> Result<String> {
        self.origin = entry.origin;
        let name = self.function_name(entry.signature.function)?;
        let mut it = Interface::default();
        let mut body = self.outside(|p| {
            p.line("Shader shader;");
            p.globals_of(entry)?.into_iter().try_for_each(|(id, global)| p.connect(entry.stage, id, global, &mut it))
        })?;
        body.push(format!("shader.{name}();"));
        let mut result = "void".to_owned();
        if !it.inputs.is_empty() {
            let inputs = self.global_name(&format!("{name}_Input"));
            self.declare_type(&braced(&format!("struct {inputs}"), &it.inputs, ";"));
            it.parameters.insert(0, format!("{inputs} stage_inputs [[stage_in]]"));
        }
        if !it.outputs.is_empty() {
            result = self.global_name(&format!("{name}_Output"));
            self.declare_type(&braced(&format!("struct {result}"), &it.outputs, ";"));
            body.push(format!("return {result}{{{}}};", it.results.join(", ")));
        }
        let stage = if entry.stage == Stage::Compute { "kernel".into() } else { entry.stage.to_string() };
        let early = if entry.attributes.early_depth_stencil { "[[early_fragment_tests]] " } else { "" };
        Ok(braced(&format!("{early}{stage} {result} {name}({})", it.parameters.join(", ")), &body, ""))
    }

    /// Hands a global to the `Shader` object, or takes an output from it.
    fn connect(&mut self, stage: Stage, id: GlobalId, global: &Global, it: &mut Interface) -> Result<()> {
        let name = self.name_of(id);
        let member = Expr::atom(format!("shader.{name}"), global.ty);
        let (leaf, is_output) = match &global.storage {
            _ if !self.has_data(global.ty) => return Ok(()),
            Storage::Uniform(_) => {
                for (declarator, name, attribute) in self.bound(id, global)? {
                    it.parameters.push(format!("{declarator} {attribute}"));
                    self.effect(format_args!("shader.{name} = {name}"));
                }
                return Ok(());
            }
            Storage::GroupShared => {
                let declarator = Metal::declarator(self, global.ty, &name)?;
                self.line(format!("threadgroup {declarator};"));
                self.effect(format_args!("{member} = &{name}"));
                return Ok(());
            }
            Storage::Input(leaves) | Storage::Output(leaves) => (
                leaves.first().ok_or_else(|| self.malformed("a varying"))?,
                matches!(global.storage, Storage::Output(_)),
            ),
            _ => return Ok(()),
        };
        for (index, part) in (0..).zip(self.locations(&member)?) {
            let name = if index == 0 { name.clone() } else { self.local_name(&name) };
            let (attribute, scalar) = match (leaf.system_value(), leaf.location) {
                (Some(value), _)
                    if index == 0
                        && let Some(attribute) = builtin(value) =>
                {
                    (attribute.into(), part.ty.scalar().map(|own| if own == Scalar::I32 { Scalar::U32 } else { own }))
                }
                (None, Some(first)) => (located(stage, leaf, first + index, part.ty, is_output), part.ty.scalar()),
                _ => return Err(self.unknown_system_value(leaf)),
            };
            let ty = part.ty.with_scalar(scalar.unwrap_or(Scalar::F32));
            let declaration = format!("{} [[{attribute}]]", Metal::declarator(self, ty, &name)?);
            if is_output {
                it.outputs.push(declaration + ";");
                it.results.push(self.convert(&part, scalar.unwrap_or(Scalar::F32))?.text);
            } else if leaf.location.is_some() {
                it.inputs.push(declaration + ";");
                self.effect(format_args!("{part} = stage_inputs.{name}"));
            } else {
                it.parameters.push(declaration);
                self.effect(format_args!("{part} = {name}"));
            }
        }
        Ok(())
    }
}

fn located(stage: Stage, leaf: &Varying, location: u32, ty: Type, is_output: bool) -> String {
    let has = |qualifier| leaf.qualifiers.contains(qualifier);
    match (stage, is_output) {
        (Stage::Vertex, false) => format!("attribute({location})"),
        (Stage::Vertex, true) => format!("user(locn{location})"),
        (_, true) => format!(
            "color({location}){}",
            leaf.blend_index.map(|index| format!(", index({index})")).unwrap_or_default()
        ),
        _ if has(Qualifiers::FLAT) || !ty.scalar().is_some_and(Scalar::is_float) => {
            format!("user(locn{location}), flat")
        }
        _ => {
            let place = [(Qualifiers::CENTROID, "centroid"), (Qualifiers::SAMPLE, "sample")]
                .into_iter()
                .find(|(it, _)| has(*it));
            let correction = if has(Qualifiers::NO_PERSPECTIVE) { "no_perspective" } else { "perspective" };
            format!("user(locn{location}), {}_{correction}", place.map_or("center", |(_, word)| word))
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
