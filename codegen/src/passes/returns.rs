//! Gives a function its early returns back.
//!
//! Inlining an entry point into its wrapper turns each `return` into a store and a break out of a scope. Where no more
//! than the stores of the outputs follow that scope, each break becomes a copy of them, and the scope goes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::ir::*;

/// The longest ending that is copied to each break.
const MAX_ENDING: usize = 24;

pub(super) fn restore(function: &mut Arc<Function>) {
    let is_plain = |op: &Op| op.is_pure() || matches!(op, Op::Load | Op::Store | Op::Return);
    let Some(at) = function.body.iter().rposition(|&value| !is_plain(&function[value].op)) else { return };
    let scope = function.body[at];
    if function[scope].op != Op::Scope || function.body.len() - at > MAX_ENDING {
        return;
    }
    let function = Arc::make_mut(function);
    let mut ending = function.body.split_off(at + 1);
    if !function.is_left(&ending) {
        if !function.result.is_void() {
            return function.body.append(&mut ending);
        }
        let instruction = Instruction { op: Op::Return, blocks: Vec::new(), ..function[scope].clone() };
        ending.push(add(function, instruction));
    }
    let mut inside = std::mem::take(&mut function[scope].blocks).concat();
    if !function.is_left(&inside) {
        let instruction = Instruction { op: Op::Break(scope), ..function[scope].clone() };
        inside.push(add(function, instruction));
    }
    replace_breaks(function, &mut inside, scope, &ending);
    function.body.pop();
    function.body.append(&mut inside);
}

fn add(function: &mut Function, instruction: Instruction) -> Value {
    function.instructions.push(instruction);
    Value(function.instructions.len() as u32 - 1)
}

fn replace_breaks(function: &mut Function, block: &mut Block, scope: Value, ending: &[Value]) {
    for &value in block.iter() {
        let mut nested = std::mem::take(&mut function[value].blocks);
        nested.iter_mut().for_each(|inner| replace_breaks(function, inner, scope, ending));
        function[value].blocks = nested;
    }
    let Some(jump) = block.pop_if(|last| function[*last].op == Op::Break(scope)) else { return };
    let mut copies = FxHashMap::default();
    for &value in ending {
        let mut copy =
            Instruction { origin: function[jump].origin.or(function[value].origin), ..function[value].clone() };
        copy.args.iter_mut().for_each(|arg| *arg = copies.get(arg).copied().unwrap_or(*arg));
        // The result need not go through its variable.
        let new = match block.last().map(|&last| (&function[last].op, &function[last].args[..])) {
            Some((Op::Store, &[local, stored]))
                if copy.op == Op::Load && copy.args[..] == [local] && function[local].op == Op::Local =>
            {
                stored
            }
            _ => {
                let new = add(function, copy);
                block.push(new);
                new
            }
        };
        copies.insert(value, new);
    }
}
