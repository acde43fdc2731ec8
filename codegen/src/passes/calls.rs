//! Refuses the calls that no target can make, so that the later passes may follow any call.

use diagnostics::codes;
use rustc_hash::FxHashMap;

use crate::ir::*;

/// The longest chain of calls. Inlining recurses as deep as this.
const MAX_CALL_DEPTH: u32 = 200;

pub(super) fn check(module: &Module) -> Result<()> {
    let initializers = module.globals.values().filter_map(|global| global.storage.initializer());
    check_from(module, module.roots().into_iter().chain(initializers))
}

pub(super) fn check_from(module: &Module, roots: impl IntoIterator<Item = FunctionId>) -> Result<()> {
    let mut depths = FxHashMap::<FunctionId, u32>::default();
    for id in module.reachable_from(roots) {
        let mut depth = 0;
        for (callee_id, origin) in module.function(id)?.calls() {
            let callee = module.function(callee_id)?;
            let (origin, name) = (origin.or(callee.origin), &callee.name);
            if callee.linkage == Linkage::Undefined {
                return Err(Error::unresolved(origin, name));
            }
            // Callees come first unless they are still waiting for this function.
            let Some(&below) = depths.get(&callee_id) else {
                let message = format!("`{name}` is recursive, which a shader cannot be");
                return Err(Error::new(origin, codes::RECURSION, message));
            };
            if below >= MAX_CALL_DEPTH {
                return Err(Error::unsupported(
                    origin,
                    format!("calls nest more than {MAX_CALL_DEPTH} deep in `{name}`"),
                ));
            }
            depth = depth.max(below + 1);
        }
        depths.insert(id, depth);
    }
    Ok(())
}
