//! Entry-point legalisation: afterwards an entry point is a function without parameters or result.
//!
//! The source's function is left as it is, and a new one reads the stage's inputs, calls it and
//! writes the outputs. If nothing else calls the source's function it is inlined there. Otherwise
//! it stays as the one ordinary function that its callers and the entry point share.

mod fragment;
mod geometry;
mod globals;
mod interface_types;
mod signature;
mod tessellation;
mod uniforms;
mod varyings;

use std::sync::Arc;

use interface_types::InterfaceTypes;
pub(crate) use interface_types::fields_with_leaves;
use rustc_hash::FxHashSet;
use varyings::{Flow, Interface, Leaves};

use super::Options;
use crate::ir::*;

pub(super) fn legalize(module: &mut Module, options: &Options) -> Result<()> {
    globals::pass_as_parameters(module, options)?;
    let called: FxHashSet<FunctionId> =
        module.functions.values().flat_map(|function| function.calls()).map(|(id, _)| id).collect();
    let mut interface_types = InterfaceTypes::new(module)?;
    for mut entry in std::mem::take(&mut module.entry_points) {
        for stage in [Some(&entry.signature), entry.patch_constants.as_ref()].into_iter().flatten() {
            if let Some(function) =
                module.functions.get_mut(&stage.function).filter(|_| !called.contains(&stage.function))
            {
                Arc::make_mut(function).inlining = Inlining::Always;
            }
        }
        let original = module.function(entry.signature.function)?.clone();
        let builder = Builder::new(original.name.clone(), Vec::new(), Type::void(), original.origin);
        let interface = Interface::new(module, &entry)?;
        let mut wrapper = Wrapper {
            module,
            builder,
            interface,
            attributes: entry.attributes.clone(),
            entry: &entry,
            options,
            payloads: Vec::new(),
        };
        if options.keep_varyings {
            let signature = wrapper.with_semantics(&entry.signature, &mut interface_types)?;
            let patch_constants = entry
                .patch_constants
                .as_ref()
                .map(|stage| wrapper.patch_constants(stage, &mut interface_types))
                .transpose()?;
            module.entry_points.push(EntryPoint { signature, patch_constants, ..entry });
            continue;
        }
        match entry.stage {
            Stage::Hull => wrapper.hull_shader()?,
            Stage::Fragment => wrapper.fragment_shader()?,
            _ => wrapper.call(&entry.signature, Role::Main)?,
        }
        let Wrapper { builder, attributes, .. } = wrapper;
        entry.signature = StageFunction {
            function: module.add_function(builder.finish()),
            parameters: Vec::new(),
            result: Vec::new(),
        };
        (entry.patch_constants, entry.attributes) = (None, attributes);
        module.entry_points.push(entry);
    }
    Ok(())
}

/// What a function's outputs are for.
#[derive(Clone, Copy)]
enum Role {
    Main,
    /// The control point with this index.
    ControlPoint(Value),
    PatchConstants,
}

/// Builds the new function of one entry point.
struct Wrapper<'a> {
    module: &'a mut Module,
    entry: &'a EntryPoint,
    options: &'a Options,
    builder: Builder,
    interface: Interface,
    attributes: StageAttributes,
    payloads: Vec<(PayloadKind, Value)>,
}

impl Wrapper<'_> {
    /// Calls the function with the stage's inputs, and writes its outputs.
    fn call(&mut self, stage: &StageFunction, role: Role) -> Result<()> {
        let function = self.module.function(stage.function)?.clone();
        let mut uniforms = self.declare_uniforms(&function, stage).into_iter();
        let (mut callee, mut args, mut written) = (stage.function, Vec::new(), Vec::new());
        for (parameter, supply) in function.parameters.iter().zip(&stage.parameters) {
            let (name, ty) = (&parameter.name, parameter.ty);
            let source = match supply {
                StageParameter::Varying { outputs, .. }
                    if matches!(ty.as_resource(), Some(Resource::Stream { .. })) =>
                {
                    callee = self.connect_stream(callee, parameter, outputs)?;
                    self.builder.undefined(ty)
                }
                StageParameter::Varying { .. } if parameter.mode == Mode::Out => self.builder.local(name.clone(), ty),
                StageParameter::Varying { inputs, .. } => {
                    self.read(Leaves::new(name, inputs, Flow::In).per_patch(self.entry.stage == Stage::Domain), ty)?
                }
                StageParameter::Uniform(_) => uniforms.next().unwrap_or_else(|| self.builder.undefined(ty)),
                StageParameter::OutputPatch(_) if self.entry.stage == Stage::Hull => self.read_control_points(ty)?,
                StageParameter::InputPatch(inputs) | StageParameter::OutputPatch(inputs) => {
                    self.read_vertices(Leaves::new(name, inputs, Flow::In), ty)?
                }
                StageParameter::Primitive(topology, inputs) => {
                    self.attributes.input_topology = Some(*topology);
                    self.read_vertices(Leaves::new(name, inputs, Flow::In), ty)?
                }
                StageParameter::MeshVertices(_) | StageParameter::MeshPrimitives(_) | StageParameter::MeshIndices => {
                    self.mesh_output(parameter, supply)
                }
                StageParameter::Payload(kind) => self.payload(&function, stage, *kind, args.len()),
            };
            let arg = self.builder.argument(source, parameter);
            if parameter.mode != Mode::In && arg != source {
                self.builder.name(arg, name.clone());
            }
            if let StageParameter::Varying { outputs, .. } = supply
                && matches!(parameter.mode, Mode::Out | Mode::InOut)
                && ty.as_resource().is_none()
            {
                written.push((Leaves::new(name, outputs, Flow::Out), arg));
            }
            args.push(arg);
        }
        let result = self.builder.call(callee, &args, function.result);
        for (leaves, place) in written {
            let value = self.builder.load(place);
            self.write_output(leaves, value, role)?;
        }
        if !function.result.is_void() {
            self.write_output(
                Leaves::new(&format!("{}_result", function.name), &stage.result, Flow::Out),
                result,
                role,
            )?;
        }
        Ok(())
    }

    fn write_output(&mut self, leaves: Leaves, value: Value, role: Role) -> Result<()> {
        let leaves = match role {
            Role::Main => leaves,
            Role::ControlPoint(index) => leaves.of_vertex(index, self.attributes.output_vertices.unwrap_or(1)),
            Role::PatchConstants => leaves.per_patch(true),
        };
        self.write(leaves, value)
    }

    /// The place of a new global.
    fn declare(&mut self, name: &str, ty: Type, storage: Storage) -> Value {
        let id = self.module.add_global(Global { name: name.into(), ty, storage, origin: self.entry.origin });
        self.builder.global(id, ty)
    }

    /// A stage has one payload of each kind, so several parameters are the fields of one.
    fn payload(&mut self, function: &Function, stage: &StageFunction, kind: PayloadKind, position: usize) -> Value {
        let is_shared = |index: &usize| stage.parameters[*index] == StageParameter::Payload(kind);
        let sharers = (0..stage.parameters.len()).filter(is_shared).filter_map(|index| function.parameters.get(index));
        let fields: Vec<Field> = sharers.map(|parameter| Field::new(parameter.name.clone(), parameter.ty)).collect();
        if let [only] = &fields[..] {
            return self.declare(&only.name, only.ty, Storage::Payload(kind));
        }
        let declared = self.payloads.iter().find(|(known, _)| *known == kind).map(|&(_, place)| place);
        let whole = declared
            .unwrap_or_else(|| self.declare("payload", Type::structure("Payload", fields), Storage::Payload(kind)));
        self.payloads.push((kind, whole));
        self.builder.field(whole, (0..position).filter(is_shared).count() as u32)
    }

    /// A mesh shader's threads write single vertices, so the function gets the outputs themselves.
    fn mesh_output(&mut self, parameter: &Parameter, supply: &StageParameter) -> Value {
        let count = parameter.ty.part_count();
        let leaves = match supply {
            StageParameter::MeshVertices(leaves) => {
                self.attributes.output_vertices = count;
                leaves.clone()
            }
            StageParameter::MeshPrimitives(leaves) => {
                self.attributes.output_primitives = count;
                let per_primitive = |leaf: &Varying| Varying {
                    qualifiers: leaf.qualifiers | Qualifiers::PER_PRIMITIVE,
                    ..leaf.clone()
                };
                leaves.iter().map(per_primitive).collect()
            }
            _ => {
                self.attributes.output_primitives = count;
                vec![Varying::of_system(SystemValue::PrimitiveIndices)]
            }
        };
        self.declare(&parameter.name, parameter.ty, Storage::Output(leaves))
    }
}
