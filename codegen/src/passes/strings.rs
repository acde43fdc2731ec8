//! Refuses the hash of a string that folding has not made constant, since no target has strings to compute one from.

use diagnostics::codes;

use crate::ir::*;

pub(super) fn check(module: &Module) -> Result<()> {
    let unfolded = module.first_instruction(|it| matches!(it.op, Op::StringHash));
    let message = "only a string that is known at compile time has a hash";
    unfolded.map_or(Ok(()), |hash| Err(Error::new(hash.origin, codes::HASH_OF_VARIABLE_STRING, message)))
}
