//! Refuses the hash of a string that folding has not made constant, since no target has strings to compute one from.

use diagnostics::codes;

use crate::ir::*;

pub(super) fn check(module: &Module) -> Result<()> {
    let mut unfolded = None;
    for function in module.functions.values() {
        function
            .walk(&function.body, &mut |_, it| unfolded = unfolded.or((it.op == Op::StringHash).then_some(it.origin)));
    }
    let message = "only a string that is known at compile time has a hash";
    unfolded.map_or(Ok(()), |origin| Err(Error::new(origin, codes::HASH_OF_VARIABLE_STRING, message)))
}
