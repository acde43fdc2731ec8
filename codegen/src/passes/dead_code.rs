//! Removes what no output depends on: instructions, variables that are only written, functions and globals.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Options;
use crate::ir::*;

/// Also removes the functions that are no longer called.
pub(super) fn remove_instructions(module: &mut Module) {
    let mut harmless = FxHashSet::default();
    let costly = module.globals.iter().filter(|(_, global)| is_costly_input(global)).map(|(&id, _)| id).collect();
    for id in module.reachable_from(module.roots()) {
        let Some(function) = module.functions.get_mut(&id) else { continue };
        let (live, has_effects) = mark(function, &harmless, &costly);
        if !has_effects && !matches!(function.linkage, Linkage::Import(_)) {
            harmless.insert(id);
        }
        let function = Arc::make_mut(function);
        let blocks = function.instructions.iter_mut().flat_map(|instruction| &mut instruction.blocks);
        blocks.chain([&mut function.body]).for_each(|block| block.retain(|value| live[value.index()]));
    }
    let called: FxHashSet<_> = module.reachable_from(module.roots()).into_iter().collect();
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
    // A store to a local is needed once something else needs the local.
    let mut stores = FxHashMap::<Value, Vec<Value>>::default();
    let (mut pending, mut markers, mut has_effects) = (Vec::new(), Vec::new(), false);
    function.walk(&function.body, &mut |value, instruction| {
        instruction.blocks.iter().flatten().for_each(|child| parents[child.index()] = Some(value));
        match (&instruction.op, &instruction.args[..]) {
            (Op::Store, &[place, _]) if function[function.root(place)].op == Op::Local => {
                stores.entry(function.root(place)).or_default().push(value);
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
    let revive = |mut pending: Vec<Value>, live: &mut [bool]| {
        let mut revived = Vec::new();
        while let Some(value) = pending.pop() {
            if !std::mem::replace(&mut live[value.index()], true) {
                revived.push(value);
                pending.extend(&function[value].args);
                pending.extend(parents[value.index()]);
                pending.extend(stores.get(&value).into_iter().flatten());
            }
        }
        revived
    };
    revive(pending, &mut live);
    for marker in markers {
        let revived = revive(vec![marker], &mut live);
        if revived.iter().any(|&value| matches!(function[value].op, Op::Global(id) if costly.contains(&id))) {
            revived.iter().for_each(|value| live[value.index()] = false);
        }
    }
    (live, has_effects)
}
