//! The string literals of a declaration, as written and without checking it.

use super::{DefId, Expr, Literal};
use crate::Db;

impl DefId {
    /// Those of its body, then those of its default arguments.
    pub fn string_literals(self, db: &dyn Db) -> Vec<String> {
        let item = self.item(db);
        let defaults = item.params.iter().filter_map(|&param| Some(&item.store.exprs[item.store.locals[param].init?]));
        let text = |expression: &Expr| match expression {
            Expr::Literal(Literal::String(text)) => Some(text.to_string()),
            _ => None,
        };
        self.body(db).store.exprs.values().chain(defaults).filter_map(text).collect()
    }
}
