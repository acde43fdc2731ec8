//! Removes what no output depends on: instructions, variables that are only written, functions and globals.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Options;
use crate::ir::*;

/// Also removes the functions that are no longer called.
pub(super) fn remove_instructions(module: &mut Module) {
    let mut harmless = FxHashSet::default();
    let costly = module.globals.iter().filter(|(_, global)| is_costly_input(global)).map(|(&id, _)| id).collect();
    let mut callees = Vec::new();
    for id in module.reachable_from(module.roots()) {
        let Some(function) = module.functions.get_mut(&id) else { continue };
        let (live, has_effects) = mark(function, &harmless, &costly);
        if !has_effects && !matches!(function.linkage, Linkage::Import(_)) {
            harmless.insert(id);
        }
        let function = Arc::make_mut(function);
        let sweep = |block: &mut Block| block.retain(|value| live[value.index()]);
        sweep(&mut function.body);
        for (instruction, &is_live) in function.instructions.iter_mut().zip(&live) {
            match instruction.op {
                Op::Call(callee) if is_live => callees.push((id, callee)),
                _ => instruction.blocks.iter_mut().for_each(sweep),
            }
        }
    }
    // Backwards, every caller comes before its callees.
    let mut called: FxHashSet<_> = module.roots().into_iter().collect();
    for (caller, callee) in callees.into_iter().rev() {
        if called.contains(&caller) {
            called.insert(callee);
        }
    }
    module.functions.retain(|id, _| called.contains(id));
}

/// Uniforms that still share a buffer stay, since removing one would move the others. So do specialisation
/// constants, which types and entry points may name. An entry point is left with the mentions that its code does not use.
pub(super) fn remove_globals(module: &mut Module, options: &Options) {
    let own: FxHashMap<_, _> = module.functions.iter().map(|(&id, function)| (id, function.globals())).collect();
    let mut used: FxHashSet<GlobalId> = own.values().flatten().copied().collect();
    for index in 0..module.entry_points.len() {
        if module.entry_points[index].mentions.is_empty() {
            continue;
        }
        let reached = module.reachable_from([module.entry_points[index].signature.function]);
        let mut seen: FxHashSet<GlobalId> = reached.iter().filter_map(|id| own.get(id)).flatten().copied().collect();
        module.entry_points[index].mentions.retain(|mention| seen.insert(mention.global));
        used.extend(seen);
    }
    let keeps_uniforms = options.keep_uniforms || !options.split_resources;
    let is_shared = |global: &Global| keeps_uniforms && matches!(global.storage, Storage::Uniform(_));
    let is_specialization = |global: &Global| matches!(global.storage, Storage::Specialization { .. });
    module.globals.retain(|id, global| used.contains(id) || is_shared(global) || is_specialization(global));
}

/// Whether merely reading the global may change how a stage runs, or be an error in it.
fn is_costly_input(global: &Global) -> bool {
    use SystemValue::{DispatchThreadId, GroupId, GroupIndex, GroupThreadId, Position};
    let Storage::Input(varyings) = &global.storage else { return false };
    let mut values = varyings.iter().filter_map(Varying::system_value);
    values.any(|value| !matches!(value, Position | DispatchThreadId | GroupId | GroupThreadId | GroupIndex))
}

/// Which instructions are needed, and whether calling the function does more than give its result. A marker stays unless
/// it alone would need one of the `costly` globals.
fn mark(function: &Function, harmless: &FxHashSet<FunctionId>, costly: &FxHashSet<GlobalId>) -> (Vec<bool>, bool) {
    let mut parents = vec![None; function.instructions.len()];
    // A store to a local is needed once something else needs the local. So a local leads to its last store, and each
    // store to the one before it.
    let mut stores = vec![None; function.instructions.len()];
    let (mut pending, mut markers, mut has_effects) = (Vec::new(), Vec::new(), false);
    function.walk(&function.body, &mut |value, instruction| {
        instruction.blocks.iter().flatten().for_each(|child| parents[child.index()] = Some(value));
        match (&instruction.op, &instruction.args[..]) {
            (Op::Store, &[place, _]) if matches!(function[function.root(place)].op, Op::Local) => {
                stores[value.index()] = stores[function.root(place).index()].replace(value);
            }
            (Op::Call(callee), _) if harmless.contains(callee) => {}
            (Op::If(_) | Op::Scope | Op::Switch(_), _) => {}
            (Op::Marker(_), _) => markers.push(value),
            (Op::Loop(_) | Op::While, _) => pending.push(value),
            (op, _) if op.leaves_block() => pending.push(value),
            (op, _) if op.only_reads() => {}
            _ => {
                has_effects = true;
                pending.push(value);
            }
        }
    });
    let mut live = vec![false; function.instructions.len()];
    let mut revived = Vec::new();
    let revive = |pending: &mut Vec<Value>, live: &mut [bool], revived: &mut Vec<Value>| {
        revived.clear();
        while let Some(value) = pending.pop() {
            if !std::mem::replace(&mut live[value.index()], true) {
                revived.push(value);
                let needed = function[value].args.iter().chain(&parents[value.index()]).chain(&stores[value.index()]);
                needed.filter(|it| !live[it.index()]).for_each(|&it| pending.push(it));
            }
        }
    };
    revive(&mut pending, &mut live, &mut revived);
    for marker in markers {
        pending.push(marker);
        revive(&mut pending, &mut live, &mut revived);
        if revived.iter().any(|&value| matches!(function[value].op, Op::Global(id) if costly.contains(&id))) {
            revived.iter().for_each(|value| live[value.index()] = false);
        }
    }
    (live, has_effects)
}
