//! Finds the steps that give one value for a whole run, such as `sin(time)`. A machine computes them once.
//!
//! They stay in their places and are skipped, because a run that stops at the first NaN has to meet them there.

use super::allocate::Lifetime;
use crate::code::{Action, Code, Register};
use crate::resources::{Interface, ParameterKind};

/// Each keeps a register to itself.
const MAX_INVARIANTS: usize = 2048;

pub(super) fn mark(code: &mut Code, lifetimes: &mut [Lifetime], interface: &Interface) {
    let (mut is_invariant, mut is_block) = (vec![false; lifetimes.len()], vec![false; lifetimes.len()]);
    for &(register, bits) in &code.constants {
        let parameter = usize::try_from(bits).ok().and_then(|index| interface.parameters.get(index));
        is_invariant[register.index()] = true;
        is_block[register.index()] =
            parameter.is_some_and(|it| matches!(it.kind, ParameterKind::Uniforms | ParameterKind::Table));
    }

    let mut room = MAX_INVARIANTS;
    for step in &mut code.steps {
        let qualifies = match step.action {
            Action::Kernel(_) | Action::Compute(..) | Action::Select => {
                step.operands.iter().all(|it| is_invariant[it.index()])
            }
            // A fixed address in a block cannot be out of range.
            Action::Load { .. } => is_block[step.operands[0].index()] && step.operands[1] == Register::ZERO,
            _ => false,
        };
        if qualifies && room > 0 {
            (step.is_invariant, is_invariant[step.result.index()]) = (true, true);
            lifetimes[step.result.index()] = Lifetime::Whole;
            room -= 1;
        }
    }

    let mut following: u16 = 0;
    for step in code.steps.iter_mut().rev() {
        step.invariants_after = following;
        following = if step.is_invariant { following + 1 } else { 0 };
    }
}
