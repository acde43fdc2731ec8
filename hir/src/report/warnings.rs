//! Warning settings: applies `#pragma warning` and the options that disable warnings or make errors of them.

use diagnostics::Severity;
use rustc_hash::FxHashSet;
use syntax::WarningLevel;

use crate::diagnostic::Diagnostic;
use crate::{Db, Module, Span};

/// Drops the module's warnings that `#pragma warning` or the options disable, and makes errors of those they raise.
pub fn apply_warning_settings(db: &dyn Db, module: Module, diagnostics: &mut Vec<Diagnostic>) {
    let options = &module.config(db).options(db).warnings;
    let mut reported_once = FxHashSet::default();
    diagnostics.retain_mut(|diagnostic| {
        if diagnostic.severity != Severity::Warning {
            return true;
        }
        let number = diagnostic.code.number();
        let level = pragma_level(db, module, diagnostic.at, number);
        if level == Some(WarningLevel::Error) || options.all_as_errors || options.as_errors.contains(&number) {
            diagnostic.severity = Severity::Error;
        }
        match level {
            Some(WarningLevel::Disabled) => false,
            Some(WarningLevel::Error) => true,
            Some(WarningLevel::Once) if !reported_once.insert(number) => false,
            Some(WarningLevel::Once) | None => !options.all_disabled && !options.disabled.contains(&number),
        }
    });
}

/// What the units before it leave in force goes on into a part.
fn pragma_level(db: &dyn Db, module: Module, at: Span, number: u32) -> Option<WarningLevel> {
    let (unit, index) = module.first_reading(db, at.file)?;
    let earlier = module.units(db).iter().take_while(|&&other| other != unit);
    let inherited = || earlier.filter_map(|other| other.plan(db).final_warning_level(number)).last();
    unit.plan(db).warning_level(index, at.file.lexed(db), at.range.start(), number).or_else(inherited)
}
