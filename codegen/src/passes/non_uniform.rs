//! Carries `NonUniformResourceIndex` to where it matters: the index that chooses a resource.
//!
//! The source may mark a value far from its use, but targets want the mark on the index itself. A flow-insensitive
//! data-flow analysis follows it through arithmetic, variables, arguments and results. Marking too much costs only speed.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rewrite::Copier;
use crate::ir::intrinsic::WaveOp;
use crate::ir::*;

/// Something that can hold a marked value. The node of a place stands for both its address and its content.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Value(FunctionId, Value),
    Global(GlobalId),
    Result(FunctionId),
}

pub(super) fn propagate(module: &mut Module) -> Result<()> {
    if module.first_instruction(|it| matches!(it.op, Op::NonUniform)).is_none() {
        return Ok(());
    }
    let marked = marked_nodes(module);
    for (&id, function) in &mut module.functions {
        let lacks_mark = |instruction: &Instruction| {
            let (Op::Index, &[_, index]) = (&instruction.op, &instruction.args[..]) else { return false };
            instruction.ty.holds_resource()
                && function[index].op != Op::NonUniform
                && marked.contains(&Node::Value(id, index))
        };
        if !function.any(&function.body, &mut |instruction| lacks_mark(instruction)) {
            continue;
        }
        let rewritten = Copier::new(function).finish_with(|copier, old| {
            let mut args = copier.operands(old);
            if lacks_mark(&function[old]) {
                args[1] = copier.builder.emit(Op::NonUniform, &[args[1]], copier.builder.ty(args[1]));
            }
            copier.copy_with(old, &args, function[old].ty);
            Ok(())
        })?;
        *function = Arc::new(rewritten);
    }
    Ok(())
}

fn marked_nodes(module: &Module) -> FxHashSet<Node> {
    let (mut successors, mut pending) = (FxHashMap::<Node, Vec<Node>>::default(), Vec::new());
    for (&id, function) in &module.functions {
        function.walk(&function.body, &mut |value, instruction| {
            if instruction.op == Op::NonUniform {
                pending.push(Node::Value(id, value));
            }
            add_flows(id, function, value, &mut |from, to| successors.entry(from).or_default().push(to));
        });
    }
    let mut marked = FxHashSet::default();
    while let Some(node) = pending.pop() {
        if marked.insert(node) {
            pending.extend(successors.remove(&node).unwrap_or_default());
        }
    }
    marked
}

/// Calls `flow(from, to)` for each way in which an instruction passes data on.
fn add_flows(id: FunctionId, function: &Function, value: Value, flow: &mut impl FnMut(Node, Node)) {
    let node = |value: Value| match function[value].op {
        Op::Global(global) => Node::Global(global),
        _ => Node::Value(id, value),
    };
    let variable = |place: Value| node(function.root(place));
    let Instruction { op, args, .. } = &function[value];
    match (op, &args[..]) {
        (Op::Store, &[place, stored]) => flow(node(stored), variable(place)),
        (Op::Return, &[result]) => flow(node(result), Node::Result(id)),
        (&Op::Call(callee), _) => {
            flow(Node::Result(callee), node(value));
            for (position, &arg) in (0..).zip(args) {
                let parameter = Node::Value(callee, Value(position));
                flow(node(arg), parameter);
                if function[arg].ty.is_place() {
                    flow(parameter, variable(arg));
                }
            }
        }
        // This is how a shader makes a value uniform again.
        (Op::Intrinsic(Intrinsic::Wave(WaveOp::ReadFirst)), _) => {}
        _ => args.iter().for_each(|&arg| flow(node(arg), node(value))),
    }
}
