//! Turns inputs and outputs that are globals into parameters, for a target or an option that only knows those.
//!
//! Each global stays as a variable of the thread, which a new function fills before the stage runs or reads after it.

use rustc_hash::FxHashSet;

use crate::ir::*;

/// The inputs and outputs among a module's globals, which are static variables from here on.
pub(super) struct VaryingGlobals(Vec<(GlobalId, Global)>);

impl VaryingGlobals {
    /// Leaves them alone in the stages whose threads share or emit their outputs.
    pub fn take(module: &mut Module) -> Result<Self> {
        let is_simple = |entry: &EntryPoint| matches!(entry.stage, Stage::Vertex | Stage::Fragment | Stage::Compute);
        let is_varying = |global: &Global| matches!(global.storage, Storage::Input(_) | Storage::Output(_));
        if !module.entry_points.iter().all(is_simple) {
            return Ok(Self(Vec::new()));
        }
        // Initialisers run before the new function has filled anything.
        let initializers = module.globals.values().filter_map(|global| global.storage.initializer());
        let early = used_globals(module, initializers.collect());
        let mut taken = Vec::new();
        for (&id, global) in module.globals.iter_mut().filter(|(_, global)| is_varying(global)) {
            if early.contains(&id) {
                let message = format!("on this target, a global's initialiser cannot read `{}`", global.name);
                return Err(Error::unsupported(global.origin, message));
            }
            taken.push((id, global.clone()));
            global.storage = Storage::Static { initializer: None };
        }
        Ok(Self(taken))
    }

    /// `stage` with one more parameter for each of the globals that it uses.
    pub fn as_parameters(&self, module: &mut Module, stage: &StageFunction) -> Result<StageFunction> {
        let used = used_globals(module, vec![stage.function]);
        let globals: Vec<_> = self.0.iter().filter(|(id, _)| used.contains(id)).collect();
        if globals.is_empty() {
            return Ok(stage.clone());
        }
        let inner = module.function(stage.function)?.clone();
        let (mut parameters, mut supplies) = (inner.parameters.clone(), stage.parameters.clone());
        for (_, global) in &globals {
            let (mode, inputs, outputs) = match &global.storage {
                Storage::Output(outputs) => (Mode::Out, Vec::new(), outputs.clone()),
                Storage::Input(inputs) => (Mode::In, inputs.clone(), Vec::new()),
                _ => continue,
            };
            let direction = if mode == Mode::In { "in" } else { "out" };
            parameters.push(Parameter::new(format!("{direction}_{}", global.name), global.ty, mode));
            supplies.push(StageParameter::Varying { inputs, outputs });
        }

        let mut builder = Builder::new(inner.name.clone(), parameters, inner.result, inner.origin);
        let own_count = inner.parameters.len();
        let copy = |builder: &mut Builder, is_input: bool| {
            for (index, (id, global)) in
                (own_count..).zip(&globals).filter(|(_, it)| it.1.storage.is_read_only() == is_input)
            {
                let (variable, parameter) = (builder.global(*id, global.ty), builder.parameter(index));
                let (to, value) = if is_input { (variable, parameter) } else { (parameter, builder.load(variable)) };
                builder.store(to, value);
            }
        };
        copy(&mut builder, true);
        let args: Vec<_> = (0..own_count).map(|index| builder.parameter(index)).collect();
        let result = builder.call(stage.function, &args, inner.result);
        copy(&mut builder, false);
        if !inner.result.is_void() {
            builder.effect(Op::Return, &[result]);
        }
        Ok(StageFunction {
            function: module.add_function(builder.finish()),
            parameters: supplies,
            result: stage.result.clone(),
        })
    }
}

fn used_globals(module: &Module, roots: Vec<FunctionId>) -> FxHashSet<GlobalId> {
    let functions = module.reachable_from(roots).into_iter().filter_map(|id| module.functions.get(&id));
    let instructions = functions.flat_map(|function| &function.instructions);
    instructions.filter_map(|instruction| if let Op::Global(id) = instruction.op { Some(id) } else { None }).collect()
}
