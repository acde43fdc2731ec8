//! Removes what no output depends on: instructions, variables that are only written, functions and globals.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Options;
use crate::ir::*;

/// Also removes the functions that are no longer called.
pub(super) fn remove_instructions(module: &mut Module) {
    let mut harmless = FxHashSet::default();
    for id in module.reachable_from(module.roots()) {
        let Some(function) = module.functions.get_mut(&id) else { continue };
        let (live, has_effects) = mark(function, &harmless);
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
    let is_shared = |global: &Global| !options.split_resources && matches!(global.storage, Storage::Uniform(_));
    let is_specialization = |global: &Global| matches!(global.storage, Storage::Specialization { .. });
    module.globals.retain(|id, global| used.contains(id) || is_shared(global) || is_specialization(global));
}

/// Which instructions are needed, and whether calling the function does more than give its result.
fn mark(function: &Function, harmless: &FxHashSet<FunctionId>) -> (Vec<bool>, bool) {
    let mut parents = vec![None; function.instructions.len()];
    // A store to a local is needed once something else needs the local.
    let mut stores = FxHashMap::<Value, Vec<Value>>::default();
    let (mut pending, mut has_effects) = (Vec::new(), false);
    function.walk(&function.body, &mut |value, instruction| {
        instruction.blocks.iter().flatten().for_each(|child| parents[child.index()] = Some(value));
        match (&instruction.op, &instruction.args[..]) {
            (Op::Store, &[place, _]) if function[function.root(place)].op == Op::Local => {
                stores.entry(function.root(place)).or_default().push(value);
            }
            (Op::Call(callee), _) if harmless.contains(callee) => {}
            (Op::If(_) | Op::Scope | Op::Switch(_), _) => {}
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
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value.index()], true) {
            pending.extend(&function[value].args);
            pending.extend(parents[value.index()]);
            if function[value].op == Op::Local {
                pending.extend(stores.remove(&value).unwrap_or_default());
            }
        }
    }
    (live, has_effects)
}
