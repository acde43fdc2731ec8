//! Standing in overload resolution: the library's candidates that drop out before any costs are compared.

use dialect::{Dialect, Standing};

use super::ViableCandidate;
use crate::{Db, Module};

/// A borrowed function gives way to any of the user's, so that their program means what its own compiler makes of it.
/// A function of the prelude replaces the shared one that has the same parameters.
pub(super) fn drop_outranked(db: &dyn Db, dialect: Dialect, viable: &mut Vec<ViableCandidate>) {
    if viable.len() < 2 || dialect.rules().scoping.prelude.is_empty() {
        return;
    }
    if viable.iter().any(|it| !it.decl.def.is_library(db)) {
        viable.retain(|it| it.decl.def.standing(db, dialect) == Standing::Own);
    }
    let in_prelude = |it: &ViableCandidate| it.decl.def.prelude(db).is_some();
    if dialect.rules().scoping.prelude_is_fallback {
        let has_shared = viable.iter().any(|it| it.decl.def.is_library(db) && !in_prelude(it));
        return viable.retain(|it| !has_shared || !in_prelude(it));
    }
    let replacements: Vec<_> = viable.iter().filter(|it| in_prelude(it)).map(|it| it.signature.clone()).collect();
    viable.retain(|it| {
        in_prelude(it) || !it.decl.def.is_library(db) || !replacements.iter().any(|new| new.takes_same(&it.signature))
    });
}

/// A function that the unit's version, extensions or stage lack is chosen only if no other is viable.
pub(super) fn drop_unavailable(db: &dyn Db, module: Module, dialect: Dialect, viable: &mut Vec<ViableCandidate>) {
    let is_available = |it: &ViableCandidate| it.decl.def.is_available(db, module.profile(db));
    if viable.len() > 1 && dialect.rules().preprocessor.has_profiles && viable.iter().any(is_available) {
        viable.retain(is_available);
    }
}
