//! Declaration order, on which bindings and some look-ups depend. An included file's declarations stand where its `#include` does.

use rustc_hash::FxHashMap;

use super::{DefId, DefKind};
use crate::{Db, Inclusion, Module};

impl Module {
    /// The top-level declarations of all its inclusions, in source order. A part's follow those of the primary file.
    pub fn items(self, db: &dyn Db) -> &[DefId] {
        module_items(db, self)
    }
}

impl DefId {
    /// Whether it stands below the whole of the declaration that holds `user`, in the same module.
    pub(crate) fn is_declared_below(self, db: &dyn Db, user: DefId) -> bool {
        let outermost = |def: DefId| def.ancestors(db).take_while(|it| it.kind(db) != DefKind::Namespace).last();
        let own = if self.kind(db) == DefKind::Namespace { Some(self) } else { outermost(self) };
        self.module(db) == user.module(db)
            && own.zip(outermost(user.pattern(db))).is_some_and(|(def, user)| def != user && follows(db, def, user))
    }
}

/// A query for each pair, so that a new declaration between the two invalidates nothing.
#[salsa::tracked(returns(copy))]
fn follows(db: &dyn Db, def: DefId, other: DefId) -> bool {
    let positions = positions(db, def.module(db));
    positions.get(&def).zip(positions.get(&other)).is_some_and(|(own, other)| own > other)
}

/// Numbers the declarations at file and namespace scope in source order.
#[salsa::tracked]
fn positions(db: &dyn Db, module: Module) -> FxHashMap<DefId, usize> {
    let mut positions = FxHashMap::default();
    let mut pending: Vec<_> = module.items(db).iter().rev().copied().collect();
    while let Some(def) = pending.pop() {
        positions.insert(def, positions.len());
        if def.kind(db) == DefKind::Namespace {
            pending.extend(def.children(db).iter().rev());
        }
    }
    positions
}

/// Every declaration in an inclusion, each before its members.
#[salsa::tracked(returns(deref))]
pub fn all_declarations(db: &dyn Db, inclusion: Inclusion) -> Vec<DefId> {
    let mut all = Vec::new();
    let mut pending: Vec<_> = inclusion.items(db).iter().rev().copied().collect();
    while let Some(def) = pending.pop() {
        all.push(def);
        pending.extend(def.children(db).iter().rev());
    }
    all
}

#[salsa::tracked]
fn module_items(db: &dyn Db, module: Module) -> Vec<DefId> {
    let mut items = Vec::new();
    for unit in module.units(db) {
        collect(db, unit.root(db), &mut items);
    }
    items
}

fn collect(db: &dyn Db, inclusion: Inclusion, items: &mut Vec<DefId>) {
    let own = inclusion.items(db);
    let mut taken = 0;
    for &(position, included) in include_positions(db, inclusion) {
        items.extend(&own[taken..position]);
        taken = position;
        collect(db, included, items);
    }
    items.extend(&own[taken..]);
}

/// The inclusions that this one starts, each with the number of its own declarations that come first.
#[salsa::tracked]
fn include_positions(db: &dyn Db, inclusion: Inclusion) -> Vec<(usize, Inclusion)> {
    let parse = inclusion.declarations_tree(db);
    let positions = parse.includes().iter().filter_map(|link| {
        let included = inclusion.unit(db).inclusion_at(db, link.inclusion?).filter(|&it| it != inclusion)?;
        Some((inclusion.items_before(db, parse.tree_offset(link.range.start())), included))
    });
    positions.collect()
}
