//! Names that get no error because a missing file or the application may declare them. Compiling has to refuse them.

use crate::def::{Expr, Origin, Site};
use crate::infer::infer;
use crate::{Db, Name};

/// The first such name in the expression `at`, or else in the code around it.
pub fn undeclared_name(db: &dyn Db, at: Origin) -> Option<(Origin, Name)> {
    let inference = infer(db, at.def, at.part);
    let is_unknown = |id| inference.symbols.get(id).is_none() && inference.types.get(id).is_none_or(|ty| ty.is_error());
    let unknown = at.def.store(db, at.part).exprs.iter().filter_map(|(id, expr)| match *expr {
        Expr::Name(name) if is_unknown(id) => Some((Origin { site: Site::Expr(id), ..at }, name)),
        _ => None,
    });
    let whole = at.span(db).range;
    unknown.min_by_key(|(origin, _)| !whole.contains_range(origin.span(db).range))
}
