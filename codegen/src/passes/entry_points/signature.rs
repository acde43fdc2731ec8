//! Entry-point signatures for HLSL, where varyings stay parameters and results and carry semantics.
//!
//! The wrapper's parameters have [interface types](super::interface_types), and it converts between those and the
//! source's. An `inout` varying becomes an input and an output, since the two can have different semantics.

use rustc_hash::FxHashMap;

use super::Wrapper;
use super::interface_types::{Direction, InterfaceTypes, fields_with_leaves};
use crate::ir::intrinsic::WaveOp;
use crate::ir::*;
use crate::passes::adapt::adapt;

/// The wrapper's parameters, each with what the pipeline supplies for it.
type Signature = Vec<(Parameter, StageParameter)>;

/// For each system value, the parameter that receives it and the path to it there.
pub(super) type Received = FxHashMap<(SystemValue, bool), (usize, FieldPath)>;

/// A system value's key in [`Received`]. The barycentrics with and without perspective are two values.
pub(super) fn identity(value: SystemValue, leaf: &Varying) -> (SystemValue, bool) {
    (value, value == SystemValue::Barycentrics && leaf.qualifiers.contains(Qualifiers::NO_PERSPECTIVE))
}

/// The wave operation that answers for a system value that HLSL has no semantic for.
pub(super) fn wave_query(value: SystemValue) -> Option<WaveOp> {
    [(SystemValue::WaveLaneIndex, WaveOp::LaneIndex), (SystemValue::WaveLaneCount, WaveOp::LaneCount)]
        .into_iter()
        .find_map(|(known, query)| (known == value).then_some(query))
}

impl Wrapper<'_> {
    /// A hull shader's function for the patch constants reads the very patches of its main function.
    pub(super) fn patch_constants(
        &mut self,
        stage: &StageFunction,
        types: &mut InterfaceTypes,
    ) -> Result<StageFunction> {
        let main = &self.entry.signature;
        let input_patch = main.parameters.iter().find(|supply| matches!(supply, StageParameter::InputPatch(_)));
        let shared = |supply: &StageParameter| match supply {
            StageParameter::InputPatch(_) => input_patch.unwrap_or(supply).clone(),
            StageParameter::OutputPatch(_) if !main.result.is_empty() => {
                StageParameter::OutputPatch(main.result.clone())
            }
            _ => supply.clone(),
        };
        self.with_semantics(
            &StageFunction { parameters: stage.parameters.iter().map(shared).collect(), ..stage.clone() },
            types,
        )
    }

    /// A new function that takes the stage's varyings as Direct3D has them and no uniforms, and calls the old one.
    pub(super) fn with_semantics(
        &mut self,
        stage: &StageFunction,
        types: &mut InterfaceTypes,
    ) -> Result<StageFunction> {
        let function = self.module.function(stage.function)?.clone();
        let (signature, received) = self.signature(&function, stage, types);
        let result_type = types.of(function.result, &stage.result, self.entry, Direction::Other);
        let (parameters, supplies) = signature.into_iter().unzip();
        self.builder = Builder::new(function.name.clone(), parameters, result_type, function.origin);

        let (mut uniforms, mut own) = (self.declare_uniforms(&function, stage).into_iter(), (0..).map(Value));
        let (mut args, mut written) = (Vec::new(), Vec::new());
        for (parameter, supply) in function.parameters.iter().zip(&stage.parameters) {
            if let StageParameter::Uniform(_) = supply {
                args.extend(uniforms.next().map(|uniform| self.builder.argument(uniform, parameter)));
                continue;
            }
            let (inputs, outputs) = converted_leaves(parameter, supply);
            let (input, output) = (inputs.zip(inputs.and_then(|_| own.next())), outputs.and_then(|_| own.next()));
            let source = match (input, output) {
                (Some((leaves, input)), _) => Some(self.receive(input, parameter.ty, leaves, 0, &received)),
                (None, Some(output)) if self.builder.ty(output).held() != parameter.ty => {
                    Some(self.builder.local(parameter.name.clone(), parameter.ty))
                }
                (None, Some(output)) => Some(output),
                (None, None) => own.next(),
            };
            let arg = source.map(|source| self.builder.argument(source, parameter));
            written.extend(output.zip(arg).filter(|(output, arg)| output != arg));
            args.extend(arg);
        }

        let result = self.builder.call(stage.function, &args, function.result);
        for (output, place) in written {
            let value = self.builder.load(place);
            let value = self.send(value, self.builder.ty(output).held());
            self.builder.store(output, value);
        }
        let result = (!function.result.is_void()).then(|| self.send(result, result_type));
        self.builder.ret(result);
        let function = self.module.add_function(self.builder.function.clone());
        Ok(StageFunction { function, parameters: supplies, result: stage.result.clone() })
    }

    fn signature(
        &self,
        function: &Function,
        stage: &StageFunction,
        types: &mut InterfaceTypes,
    ) -> (Signature, Received) {
        let (mut signature, mut received) = (Signature::new(), Received::default());
        for (parameter, supply) in function.parameters.iter().zip(&stage.parameters) {
            let (inputs, outputs) = converted_leaves(parameter, supply);
            if let Some(leaves) = inputs {
                let (direction, supply) = match supply {
                    StageParameter::Varying { .. } => (
                        Direction::Input { parameter: signature.len(), received: &mut received },
                        StageParameter::Varying { inputs: leaves.to_vec(), outputs: Vec::new() },
                    ),
                    vertices => (Direction::Other, vertices.clone()),
                };
                let ty = types.of(parameter.ty, leaves, self.entry, direction);
                signature.push((Parameter { ty, mode: Mode::In, ..parameter.clone() }, supply));
            }
            if let Some(leaves) = outputs {
                let ty = types.of(parameter.ty, leaves, self.entry, Direction::Other);
                let supply = StageParameter::Varying { inputs: Vec::new(), outputs: leaves.to_vec() };
                signature.push((Parameter { ty, mode: Mode::Out, ..parameter.clone() }, supply));
            }
            if inputs.or(outputs).is_none() && !matches!(supply, StageParameter::Uniform(_)) {
                signature.push((parameter.clone(), supply.clone()));
            }
        }
        (signature, received)
    }

    /// An input as the source's type. `ty` is `depth` steps along the paths of its `leaves`.
    fn receive(&mut self, value: Value, ty: Type, leaves: &[Varying], depth: usize, received: &Received) -> Value {
        if self.builder.ty(value) == ty {
            return value;
        }
        if ty.without_arrays().as_struct().is_none() {
            let is_left_out = self.builder.ty(value).as_struct().is_some();
            let elsewhere = leaves.first().filter(|_| is_left_out).and_then(|leaf| self.system_value(leaf, received));
            return adapt(&mut self.builder, elsewhere.unwrap_or(value), ty);
        }
        let parts: Vec<_> = match ty.element() {
            Some(element) => ty.parts().map(|_| (element, leaves, depth)).collect(),
            None => {
                fields_with_leaves(ty, leaves, depth).map(|(field, leaves)| (field.ty, leaves, depth + 1)).collect()
            }
        };
        let receive_part = |(index, (ty, leaves, depth))| {
            let part = self.builder.fold_extract(value, index);
            self.receive(part, ty, leaves, depth, received)
        };
        let parts: Vec<_> = (0..).zip(parts).map(receive_part).collect();
        self.builder.fold(Op::Construct, &parts, ty)
    }

    /// A system value that its own leaf does not receive.
    fn system_value(&mut self, leaf: &Varying, received: &Received) -> Option<Value> {
        let value = leaf.system_value()?;
        if let Some(query) = wave_query(value) {
            return Some(self.builder.intrinsic(Intrinsic::Wave(query), &[], Type::uint()));
        }
        let (parameter, path) = received.get(&identity(value, leaf))?;
        let whole = self.builder.parameter(*parameter);
        Some(path.iter().fold(whole, |whole, &index| self.builder.fold_extract(whole, index)))
    }

    /// An output as its interface type.
    fn send(&mut self, value: Value, ty: Type) -> Value {
        if self.builder.ty(value) == ty || ty.without_arrays().as_struct().is_none() {
            return adapt(&mut self.builder, value, ty);
        }
        let send_part = |(index, ty)| {
            let part = self.builder.fold_extract(value, index);
            self.send(part, ty)
        };
        let parts: Vec<_> = (0..).zip(ty.parts()).map(send_part).collect();
        self.builder.fold(Op::Construct, &parts, ty)
    }
}

/// The leaves that the wrapper reads for a parameter, and those that it writes. It passes on what has neither.
fn converted_leaves<'v>(
    parameter: &Parameter,
    supply: &'v StageParameter,
) -> (Option<&'v [Varying]>, Option<&'v [Varying]>) {
    match supply {
        StageParameter::Varying { .. } if parameter.ty.as_resource().is_some() => (None, None),
        StageParameter::Varying { inputs, outputs } => (
            (parameter.mode != Mode::Out).then_some(inputs),
            matches!(parameter.mode, Mode::Out | Mode::InOut).then_some(outputs),
        ),
        StageParameter::InputPatch(inputs)
        | StageParameter::OutputPatch(inputs)
        | StageParameter::Primitive(_, inputs) => (Some(inputs), None),
        StageParameter::Uniform(_)
        | StageParameter::MeshVertices(_)
        | StageParameter::MeshPrimitives(_)
        | StageParameter::MeshIndices
        | StageParameter::Payload(_) => (None, None),
    }
}
