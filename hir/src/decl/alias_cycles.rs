//! Long cycles of aliases, found from their names before any is resolved.
//!
//! Salsa gives each query of a cycle the dependencies of all the others, which is quadratic. So it only gets short ones.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::def::{DefId, DefKind, Expr};
use crate::lookup::{in_namespace, module_scope, namespace_path};
use crate::{Db, Module, Name};

/// A cycle of this many aliases takes about a megabyte.
const LONG: usize = 100;

pub(super) fn is_in_long_cycle(db: &dyn Db, def: DefId) -> bool {
    is_users_alias(db, def) && in_long_cycles(db, def.module(db)).contains(&def)
}

#[salsa::tracked]
fn in_long_cycles(db: &dyn Db, module: Module) -> FxHashSet<DefId> {
    let aliases = Vec::from_iter(module_scope(db, module).declarations().filter(|&def| is_users_alias(db, def)));
    let (mut found, mut first_reached_from) = (FxHashSet::default(), FxHashMap::default());
    if aliases.len() < LONG {
        return found;
    }
    for &start in &aliases {
        let mut chain = std::iter::successors(Some(start), |&alias| next_alias(db, alias));
        let repeated = chain.find(|&alias| {
            let is_new = !first_reached_from.contains_key(&alias);
            first_reached_from.entry(alias).or_insert(start);
            !is_new
        });
        if let Some(head) = repeated.filter(|alias| first_reached_from[alias] == start) {
            let cycle = std::iter::successors(Some(head), |&alias| next_alias(db, alias).filter(|&next| next != head));
            found.extend(Some(Vec::from_iter(cycle)).filter(|cycle| cycle.len() >= LONG).into_iter().flatten());
        }
    }
    found
}

fn is_users_alias(db: &dyn Db, def: DefId) -> bool {
    def.kind(db) == DefKind::TypeAlias && !def.is_library(db)
}

/// The first alias that the definition of `alias` names. None of its own parameters can hide that one.
fn next_alias(db: &dyn Db, alias: DefId) -> Option<DefId> {
    let (item, path) = (alias.item(db), namespace_path(db, Some(alias)));
    let resolve = |name: Name| match in_namespace(db, alias.module(db), path, name) {
        [only] if is_users_alias(db, only.def) && item.generics.iter().all(|param| param.name != name) => {
            Some(only.def)
        }
        _ => None,
    };
    item.store.exprs.values().find_map(|expr| if let Expr::Name(name) = expr { resolve(*name) } else { None })
}
