//! `precise`: finds the arithmetic that such a value is computed by, which gets `NoContraction`.
//!
//! The search follows operands and variables backwards within a function, and takes in all of a callee.

use rustc_hash::{FxHashMap, FxHashSet};

use super::writer::Line;
use super::{Id, spv};
use crate::ir::{Function, FunctionId, Module, Op, Result, Value};

/// By function, the instructions that must be done as written.
pub(super) type Precision = FxHashMap<FunctionId, FxHashSet<Value>>;

/// `order` has each function after its callees.
pub(super) fn find(module: &Module, order: &[FunctionId]) -> Result<Precision> {
    let (mut precision, mut callees) = (Precision::default(), FxHashSet::default());
    for &id in order.iter().rev() {
        let (function, is_whole) = (module.function(id)?, callees.contains(&id));
        let ends = function.find(|instruction| is_whole || matches!(instruction.op, Op::Precise));
        if !ends.is_empty() {
            let sources = sources(function, ends);
            callees.extend(sources.iter().filter_map(|&value| match function[value].op {
                Op::Call(callee) => Some(callee),
                _ => None,
            }));
            precision.insert(id, sources);
        }
    }
    Ok(precision)
}

/// These instructions, and all that their results come from.
fn sources(function: &Function, mut pending: Vec<Value>) -> FxHashSet<Value> {
    let mut writers = FxHashMap::<Value, Vec<Value>>::default();
    function.walk(&function.body, &mut |value, instruction| {
        let places =
            instruction.args.iter().filter(|&&arg| function[arg].ty.is_place() && !instruction.op.only_reads());
        places.for_each(|&place| writers.entry(function.root(place)).or_default().push(value));
    });
    let mut found = FxHashSet::default();
    while let Some(value) = pending.pop() {
        if found.insert(value) {
            pending.extend(&function[value].args);
            pending.extend(writers.remove(&value).unwrap_or_default());
        }
    }
    found
}

/// The result of an instruction that a driver might fuse with another.
pub(super) fn fusible_result(line: &Line) -> Option<Id> {
    use spv::Op::*;
    let is_product = matches!(
        line.opcode(),
        Dot | VectorTimesScalar | MatrixTimesScalar | VectorTimesMatrix | MatrixTimesVector | MatrixTimesMatrix
    );
    line.instruction.result_id.filter(|_| is_product || matches!(line.opcode(), FAdd | FSub | FMul | FDiv | FRem))
}
