//! Error recovery. Passes and emitters stop at their first error, so the next is found by trying again without its cause.
//!
//! No code from a later try is ever kept.

use std::sync::Arc;

use diagnostics::{Code, codes};
use hir::Db;

use super::{Failure, Output};
use crate::ir::{self, Constant, Op, Value};

/// Each error costs another run of the passes.
const MAX_ERRORS: usize = 20;

/// The errors that an undefined value cannot cause, so that each is one of the program as written.
const INDEPENDENT: [Code; 5] = [
    codes::UNSUPPORTED_BY_TARGET,
    codes::UNAVAILABLE_IN_STAGE,
    codes::STATIC_ASSERTION_FAILED,
    codes::ATOMIC_ON_PRIVATE_MEMORY,
    codes::UNRESOLVED_SYMBOL,
];

pub(super) fn with_all_errors(
    db: &dyn Db,
    mut module: ir::Module,
    generate: impl Fn(ir::Module) -> Result<Output, Failure>,
) -> Result<Output, Failure> {
    let mut errors = match generate(module.clone()) {
        Err(Failure::Code(errors)) => errors,
        outcome => return outcome,
    };
    while errors.len() < MAX_ERRORS && errors.last().is_some_and(|error| remove_cause(&mut module, error)) {
        db.unwind_if_revision_cancelled();
        match generate(module.clone()) {
            Err(Failure::Code(more))
                if more.iter().all(|it| INDEPENDENT.contains(&it.code) && !errors.contains(it)) =>
            {
                errors.extend(more);
            }
            _ => break,
        }
    }
    Err(Failure::Code(errors))
}

/// Makes the calls at the origin of `error` undefined values. Returns whether there were any.
fn remove_cause(module: &mut ir::Module, error: &ir::Error) -> bool {
    let is_cause = |it: &ir::Instruction| {
        it.origin == error.origin
            && matches!(it.op, Op::Call(_) | Op::Intrinsic(_) | Op::SpirvAsm(_) | Op::TargetCode(_) | Op::StaticAssert)
    };
    let mut has_changed = false;
    for function in module.functions.values_mut().filter(|function| function.instructions.iter().any(is_cause)) {
        let function = Arc::make_mut(function);
        let is_removed: Vec<bool> = function.instructions.iter().map(is_cause).collect();
        let stays = |value: &Value| !is_removed[value.index()];
        function.body.retain(stays);
        for instruction in &mut function.instructions {
            instruction.blocks.iter_mut().for_each(|block| block.retain(stays));
            if is_cause(instruction) {
                instruction.op = Op::Constant(Constant::Undefined);
                instruction.args.clear();
            }
        }
        has_changed = true;
    }
    has_changed
}
