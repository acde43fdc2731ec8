//! `hashedStrings`: the program's string literals, by which a host turns a hash from a shader back into text.

use hir::def::{Expr, Literal};
use hir::{Db, Module};

use super::Object;
use crate::ir::string_hash;

/// Those of every body and default argument, whether or not an entry point reaches it.
pub(super) fn hashed(db: &dyn Db, module: Module) -> Object {
    let modules = module.reachable(db).iter().filter(|module| !module.is_library(db));
    let declarations = modules.flat_map(|module| module.inclusions(db)).flat_map(|&it| hir::all_declarations(db, it));
    let expressions = declarations.flat_map(|def| {
        let item = def.item(db);
        let defaults = item.params.iter().filter_map(|&param| Some(&item.store.exprs[item.store.locals[param].init?]));
        def.body(db).store.exprs.values().chain(defaults)
    });
    let entry = |expression: &Expr| match expression {
        Expr::Literal(Literal::String(text)) => Some((text.to_string(), string_hash(text).into())),
        _ => None,
    };
    expressions.filter_map(entry).collect()
}
