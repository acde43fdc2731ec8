//! Refuses the operations that a stage lacks on every target. It runs last, so that dead code does not count.

use crate::ir::intrinsic::Barrier;
use crate::ir::*;

pub(super) fn check(module: &Module) -> Result<()> {
    for entry in &module.entry_points {
        for id in module.reachable_from([entry.signature.function]) {
            let (function, mut missing) = (module.function(id)?, None);
            function.walk(&function.body, &mut |_, instruction| {
                if let (None, Op::Intrinsic(intrinsic)) = (&missing, &instruction.op) {
                    missing = lacks(entry.stage, intrinsic).map(|what| (what, instruction.origin));
                }
            });
            if let Some((what, origin)) = missing {
                return Err(entry.wrong_stage(origin.or(function.origin).or(entry.origin), what));
            }
        }
    }
    Ok(())
}

/// What to call the operation, if the stage does not have it.
fn lacks(stage: Stage, intrinsic: &Intrinsic) -> Option<String> {
    let has_derivatives = stage == Stage::Fragment || stage.has_thread_groups();
    let has_group = stage == Stage::Hull || stage.has_thread_groups();
    match intrinsic {
        Intrinsic::Derivative(op) if !has_derivatives => Some(format!("`{}`", op.name())),
        Intrinsic::Texture(op) if !has_derivatives && op.needs_derivatives() => {
            Some("sampling without a mip level or gradients".to_owned())
        }
        Intrinsic::Barrier(barrier) if !has_group && (barrier.waits_for_group() || *barrier == Barrier::Group) => {
            Some("a group barrier".to_owned())
        }
        _ => None,
    }
}
