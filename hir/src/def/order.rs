//! Declaration order, on which bindings depend. An included file's declarations stand where its `#include` does.

use super::DefId;
use crate::{Db, Inclusion, Module};

impl Module {
    /// The top-level declarations of all its inclusions, in source order. A part's follow those of the primary file.
    pub fn items(self, db: &dyn Db) -> &[DefId] {
        module_items(db, self)
    }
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
