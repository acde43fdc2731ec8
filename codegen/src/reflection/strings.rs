//! `hashedStrings`: the program's string literals, by which a host turns a hash from a shader back into text.

use hir::{Db, Module};

use super::Object;
use crate::ir::string_hash;

/// Those of every body and default argument, whether or not an entry point reaches it.
pub(super) fn hashed(db: &dyn Db, module: Module) -> Object {
    let modules = module.reachable(db).iter().filter(|module| !module.is_library(db));
    let declarations = modules.flat_map(|module| module.inclusions(db)).flat_map(|&it| hir::all_declarations(db, it));
    let entry = |text: String| {
        let hash = string_hash(&text);
        (text, hash.into())
    };
    declarations.flat_map(|def| def.string_literals(db)).map(entry).collect()
}
