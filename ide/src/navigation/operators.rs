//! References to an overloaded operator or subscript. They have no name to search for, so every body that can see the
//! declaration is inferred.

use hir::def::{DefId, Origin, Part, Site};
use hir::infer::infer;
use hir::{Db, Inclusion, Span};

/// In those of `readers` that can see `operator`.
pub(super) fn uses(db: &dyn Db, operator: DefId, readers: impl Iterator<Item = Inclusion>) -> Vec<Span> {
    // Each unit has its own ids for the declarations of a header, but the place is the same.
    let (name, home) = (operator.name(db), Origin::name_of(operator).span(db));
    let is_home = |place: Span| place.range == home.range && place.file.is_same_file(db, home.file);
    let sees = |reader: &Inclusion| {
        let mut modules = reader.module(db).reachable(db).iter();
        operator.is_library(db) || modules.any(|module| module.inclusion_of(db, home.file).is_some())
    };
    let mut found = Vec::new();
    for &def in readers.filter(sees).flat_map(|reader| hir::all_declarations(db, reader)) {
        for part in [Part::Header, Part::Body] {
            let is_it = |symbol: &hir::Symbol| match symbol {
                hir::Symbol::Decl(used) => used.def.name(db) == name && is_home(Origin::name_of(used.def).span(db)),
                _ => false,
            };
            let symbols = infer(db, def, part).symbols.iter().filter(|(_, symbol)| is_it(symbol));
            found.extend(symbols.map(|(expr, _)| Origin { def, part, site: Site::Focus(expr) }.span(db)));
        }
    }
    found
}
