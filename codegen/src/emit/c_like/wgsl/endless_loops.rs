//! Endless loops, which WGSL's behaviour analysis refuses. One that tests `true` counts as having an exit.

use std::sync::Arc;

use crate::ir::*;

pub(super) fn legalize(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut endless = Vec::new();
        function.walk(&function.body, &mut |value, instruction| {
            if matches!(instruction.op, Op::Loop(_)) && !has_exit(function, value) {
                endless.push(value);
            }
        });
        for region in endless {
            add_test(Arc::make_mut(function), region);
        }
    }
}

fn has_exit(function: &Function, region: Value) -> bool {
    function[region].blocks.iter().any(|block| {
        block.iter().any(|&value| function[value].op == Op::While)
            || function.any(block, &mut |it| it.op == Op::Return || it.op == Op::Break(region))
    })
}

fn add_test(function: &mut Function, region: Value) {
    let mut add = |op, args: &[Value], ty| {
        let origin = function[region].origin;
        function.instructions.push(Instruction { op, args: args.into(), blocks: Vec::new(), ty, origin, name: None });
        Value(function.instructions.len() as u32 - 1)
    };
    let always = add(Op::Constant(Constant::Bool(true)), &[], Type::bool());
    let test = add(Op::While, &[always], Type::void());
    function[region].blocks[0].insert(0, test);
}
