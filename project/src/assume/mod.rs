//! Assumptions: the macros and search paths that a shader needs and no setting gives, inferred from
//! [evidence](crate::evidence).
//!
//! Invariants:
//!
//! - Nothing is assumed unless something is [unresolved](is_unresolved) without it, so an explicit option always wins.
//! - Every assumption has a [`Reason`] that can be shown.
//! - An assumption must resolve errors, not hide them in a branch that it makes inactive.
//! - No code is generated from an assumption that the caller has not been told of.
//!
//! | File | Job |
//! |---|---|
//! | `conditionals.rs` | the `#if` chains around a place, and the undefined macros that they test |
//! | `witness.rs` | weighs the clues about one name or missing file |
//! | `leads.rs` | what might resolve a diagnostic |
//! | `solver.rs` | tries the leads on one module, and keeps those that help |
//! | `program.rs` | does so for a module and all its imports |

mod conditionals;
mod leads;
mod program;
mod solver;
#[cfg(test)]
mod tests;
mod witness;

use std::collections::BTreeMap;
use std::path::PathBuf;

use diagnostics::codes;
use hir::diagnostic::Diagnostic;
pub use hir::source::AssumedValue;
use hir::source::Options;
use hir::{Db, Module};
pub(crate) use leads::{missing_paths, tested_macros};
pub use program::Solutions;
pub(crate) use solver::{Solution, Solver};

use crate::evidence::Place;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assumptions {
    pub macros: BTreeMap<String, AssumedMacro>,
    /// Tried after the explicit ones.
    pub search_paths: BTreeMap<PathBuf, Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssumedMacro {
    pub value: AssumedValue,
    pub reason: Reason,
    /// Whether imported modules see it too. Most need not, and so share their analysis with other programs.
    reaches_imports: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// A clause, such as "a build file defines it".
    pub text: String,
    pub place: Option<Place>,
}

impl Assumptions {
    pub fn is_empty(&self) -> bool {
        self.macros.is_empty() && self.search_paths.is_empty()
    }

    /// Adds those of `other`. Where both have a macro, a known value wins, and else the present one.
    pub fn merge(&mut self, other: &Self) {
        for (name, theirs) in &other.macros {
            let ours = self.macros.entry(name.clone()).or_insert_with(|| theirs.clone());
            if ours.value.known().is_none() && theirs.value.known().is_some() {
                *ours = theirs.clone();
            }
        }
        self.search_paths.extend(other.search_paths.clone());
    }

    /// The names of the macros whose values are not known.
    pub fn unknown_values(&self) -> impl Iterator<Item = &str> {
        self.macros.iter().filter(|(_, it)| it.value.known().is_none()).map(|(name, _)| name.as_str())
    }

    pub(crate) fn apply(&self, db: &dyn Db, module: Module) -> Module {
        if self.is_empty() {
            return module;
        }
        let mut options = module.config(db).options(db).clone();
        self.add_to(&mut options, |assumed| assumed.reaches_imports);
        Module::new(db, module.file(db), db.config(&options))
    }

    /// The macros that `is_global` picks become ordinary definitions, as from `-D`.
    pub(crate) fn add_to(&self, options: &mut Options, is_global: impl Fn(&AssumedMacro) -> bool) {
        options.search_paths.extend(self.search_paths.keys().cloned());
        for (name, assumed) in &self.macros {
            match assumed.value.known().filter(|_| is_global(assumed)) {
                _ if options.macros.iter().any(|(explicit, _)| explicit == name) => {}
                Some(value) => options.macros.push((name.clone(), Options::replacement(value))),
                None => options.assumed_macros.push((name.clone(), assumed.value.clone())),
            }
        }
    }
}

/// Whether the diagnostic could come from a macro or a search path that no setting gives.
pub fn is_unresolved(diagnostic: &Diagnostic) -> bool {
    [
        codes::UNDEFINED_NAME,
        codes::UNDEFINED_MEMBER,
        codes::UNDEFINED_MACRO_IN_CONDITION,
        codes::ERROR_DIRECTIVE,
        codes::MISSING_DIRECTIVE_OPERAND,
        codes::INCLUDE_NOT_FOUND,
        codes::MODULE_NOT_FOUND,
        codes::INCOMPLETE_IMPORT,
        codes::INVALID_RETURN,
    ]
    .contains(&diagnostic.code)
}
