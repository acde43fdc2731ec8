//! Assumed macros whose value is unknown. Inference finds such a name undeclared, gives it the error type and so stays
//! silent about all that depends on it. What is left to do is to take back that one error.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, FixData};
use crate::source::AssumedValue;
use crate::{Db, Module};

/// The first use in each file of a macro that is unconfirmed keeps a warning.
pub(super) fn excuse_assumed_macros(db: &dyn Db, module: Module, diagnostics: &mut Vec<Diagnostic>) {
    let assumed = &module.config(db).options(db).assumed_macros;
    let mut warned = FxHashSet::default();
    diagnostics.retain_mut(|diagnostic| {
        let Some(FixData::UnknownName { name, .. }) = diagnostic.fix else { return true };
        match assumed.iter().find(|(it, _)| name == it.as_str()).filter(|_| diagnostic.code == codes::UNDEFINED_NAME) {
            Some((_, AssumedValue::Unconfirmed)) if warned.insert((diagnostic.at.file, name)) => {
                let message =
                    format!("`{name}` is not declared, and is taken for a macro that the application defines");
                let warning = Diagnostic::new(codes::ASSUMED_MACRO, diagnostic.at, message);
                *diagnostic = warning.with_fix(FixData::UnknownName { name, similar: None });
                true
            }
            Some((_, value)) => value.known().is_some(),
            None => true,
        }
    });
}
