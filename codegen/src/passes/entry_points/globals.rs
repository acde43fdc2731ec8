//! Turns inputs and outputs that are globals into parameters, where the target or an option only knows those.
//!
//! Each global stays as a variable of the thread, which a new function fills before the stage runs or reads after it.
//! The stages whose threads share or emit their outputs are left alone.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::ir::*;
use crate::passes::Options;

pub(super) fn pass_as_parameters(module: &mut Module, options: &Options) -> Result<()> {
    let globals = take_globals(module, options)?;
    for index in 0..module.entry_points.len() {
        let signature = module.entry_points[index].signature.clone();
        module.entry_points[index].signature = with_parameters(module, signature, &globals)?;
    }
    Ok(())
}

/// Makes static variables of those that cannot stay as they are, and returns what they were.
fn take_globals(module: &mut Module, options: &Options) -> Result<Vec<(GlobalId, Global)>> {
    let is_simple = |entry: &EntryPoint| matches!(entry.stage, Stage::Vertex | Stage::Fragment | Stage::Compute);
    if !module.entry_points.iter().all(is_simple) || module.globals.values().all(|global| varyings(global).is_empty()) {
        return Ok(Vec::new());
    }
    let mains: Vec<_> = module.entry_points.iter().map(|entry| entry.signature.function).collect();
    let in_callees = used_globals(module, module.functions.keys().copied().filter(|id| !mains.contains(id)));
    let adjusts_position = module.entry_points.iter().any(|it| it.attributes.invert_y || it.attributes.reciprocal_w);
    let needs_adjusting = |varying: &Varying| match varying.system_value() {
        Some(SystemValue::Position) => adjusts_position,
        value => value == Some(SystemValue::InstanceId),
    };
    // Initialisers run before the new function has filled anything.
    let initializers = module.globals.values().filter_map(|global| global.storage.initializer());
    let in_initializers = used_globals(module, module.reachable_from(initializers));

    let mut taken = Vec::new();
    for (&id, global) in module.globals.iter_mut().filter(|(_, global)| !varyings(global).is_empty()) {
        let is_out_of_reach = options.keep_varyings || !options.global_varyings && in_callees.contains(&id);
        if !is_out_of_reach && !varyings(global).iter().any(needs_adjusting) {
            continue;
        }
        if in_initializers.contains(&id) {
            let message = format!("on this target, a global's initialiser cannot read `{}`", global.name);
            return Err(Error::unsupported(global.origin, message));
        }
        let mut was = global.clone();
        if let (Storage::Input(inputs), true) = (&mut was.storage, options.keep_varyings) {
            inputs.iter_mut().for_each(without_base);
        }
        taken.push((id, was));
        global.storage = Storage::Static { initializer: None };
    }
    Ok(taken)
}

/// Direct3D counts vertices and instances from zero, whatever the first of the draw is.
fn without_base(input: &mut Varying) {
    match input.system_value() {
        Some(SystemValue::VulkanVertexId) => *input = Varying::of_system(SystemValue::VertexId),
        Some(SystemValue::VulkanInstanceId) => *input = Varying::of_system(SystemValue::InstanceId),
        _ => {}
    }
}

/// `stage` with one more parameter for each of the `globals` that it uses.
fn with_parameters(
    module: &mut Module,
    mut stage: StageFunction,
    globals: &[(GlobalId, Global)],
) -> Result<StageFunction> {
    if globals.is_empty() {
        return Ok(stage);
    }
    let used = used_globals(module, module.reachable_from([stage.function]));
    let inner = module.function(stage.function)?.clone();
    let (mut parameters, mut inputs, mut outputs) = (inner.parameters.clone(), Vec::new(), Vec::new());
    // Locations have to line up between stages, also for what one of them does not use.
    let is_needed = |(id, global): &&(GlobalId, Global)| {
        used.contains(id) || varyings(global).iter().any(|it| it.location.is_some())
    };
    for (id, global) in globals.iter().filter(is_needed) {
        let (leaves, is_input) = (varyings(global).to_vec(), global.storage.is_read_only());
        let (prefix, mode, list, supply) = match is_input {
            true => ("in", Mode::In, &mut inputs, StageParameter::Varying { inputs: leaves, outputs: Vec::new() }),
            false => ("out", Mode::Out, &mut outputs, StageParameter::Varying { inputs: Vec::new(), outputs: leaves }),
        };
        list.push((parameters.len(), *id, global.ty));
        parameters.push(Parameter::new(format!("{prefix}_{}", global.name), global.ty, mode));
        stage.parameters.push(supply);
    }

    let mut builder = Builder::new(inner.name.clone(), parameters, inner.result, inner.origin);
    for (index, id, ty) in inputs {
        let variable = builder.global(id, ty);
        builder.store(variable, builder.parameter(index));
    }
    let args: Vec<_> = (0..inner.parameters.len()).map(|index| builder.parameter(index)).collect();
    let result = builder.call(stage.function, &args, inner.result);
    for (index, id, ty) in outputs {
        let variable = builder.global(id, ty);
        let value = builder.load(variable);
        builder.store(builder.parameter(index), value);
    }
    if !inner.result.is_void() {
        builder.effect(Op::Return, &[result]);
    }
    // What is still a global input or output has to stay in the entry point.
    module.functions.entry(stage.function).and_modify(|inner| Arc::make_mut(inner).inlining = Inlining::Always);
    Ok(StageFunction { function: module.add_function(builder.finish()), ..stage })
}

fn varyings(global: &Global) -> &[Varying] {
    if let Storage::Input(varyings) | Storage::Output(varyings) = &global.storage { varyings } else { &[] }
}

fn used_globals(module: &Module, functions: impl IntoIterator<Item = FunctionId>) -> FxHashSet<GlobalId> {
    let functions = functions.into_iter().filter_map(|id| module.functions.get(&id));
    let instructions = functions.flat_map(|function| &function.instructions);
    instructions.filter_map(|instruction| if let Op::Global(id) = instruction.op { Some(id) } else { None }).collect()
}
