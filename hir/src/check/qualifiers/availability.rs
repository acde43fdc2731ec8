//! Requirements on the version and on the extensions that are enabled at one place of a unit.

use diagnostics::codes;
use dialect::{Lack, Profile};
use syntax::TextRange;

use super::Validator;
use crate::def::{DefId, DefKind, Origin, Part};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::infer::Symbol;
use crate::lookup::{in_namespace, namespace_path};
use crate::{Db, Inclusion};

/// What `lacks` finds at a range of a tree. The position is asked for only if it matters.
pub(super) fn lack_at(
    db: &dyn Db,
    inclusion: Inclusion,
    range: impl FnOnce() -> TextRange,
    lacks: impl Fn(&Profile) -> Option<Lack>,
) -> Option<Lack> {
    match inclusion.module(db).profile_changes(db) {
        [] => lacks(inclusion.module(db).profile(db)),
        changes if changes.iter().all(|profile| lacks(profile).is_none()) => None,
        changes => lacks(changes.get(inclusion.profile_index(db, range())?)?),
    }
}

impl<'db> Validator<'db> {
    pub(super) fn lack(&self, at: Origin, requirement: &str) -> Option<Lack> {
        lack_at(self.db, at.def.inclusion(self.db), || at.tree_range(self.db), |profile| profile.lacks(requirement))
    }

    /// Reports `subject` if the unit does not meet `requirement` there.
    pub(super) fn require(&mut self, at: Origin, requirement: &str, subject: &str) {
        if let Some(lack) = self.lack(at, requirement) {
            self.report_lack(at, subject, lack);
        }
    }

    pub(super) fn report_lack(&mut self, at: Origin, subject: &str, Lack { message, extension }: Lack) {
        let mut diagnostic = DefDiagnostic::new(codes::UNAVAILABLE_FEATURE, at, format!("{subject} {message}"));
        diagnostic.fix = extension.map(FixData::EnableExtension);
        self.diagnostics.push(diagnostic);
    }

    /// Whether the unit is known to meet `requirement`, which without a `#version` line it never is.
    pub(super) fn surely_has(&self, requirement: &str) -> bool {
        self.profile.edition.is_some() && self.profile.has(requirement)
    }

    /// Built-in names whose extension is enabled only further down, or has been disabled.
    pub(super) fn late_extensions(&mut self, part: Part) {
        if self.module.profile_changes(self.db).is_empty() {
            return;
        }
        for (at, def) in self.library_uses(part) {
            let (db, inclusion) = (self.db, self.def.inclusion(self.db));
            if let Some(lack) = lack_at(db, inclusion, || at.tree_range(db), |it| def.lack(db, it))
                .filter(|_| def.is_available(db, self.profile))
            {
                // The extension's line exists, and has to move.
                let lack = Lack { message: format!("{} above this line", lack.message), extension: None };
                self.report_lack(at, &format!("`{}`", def.name(db)), lack);
            }
        }
    }

    pub(super) fn library_uses(&self, part: Part) -> Vec<(Origin, DefId)> {
        let uses = self.inference(part).symbols.iter().filter_map(|(expr, symbol)| match symbol {
            Symbol::Decl(decl) if decl.def.is_library(self.db) => Some((self.at(part, expr), decl.def)),
            _ => None,
        });
        uses.collect()
    }

    /// Why `narrower` has nothing of this name, if the unit's own profile has `def`. Inference reports the rest.
    pub(super) fn narrower_lack(&self, def: DefId, narrower: &Profile) -> Option<Lack> {
        let db = self.db;
        let lack = def.lack(db, narrower).filter(|_| def.is_available(db, self.profile))?;
        let namespace = def.parent(db).filter(|parent| parent.kind(db) == DefKind::Namespace);
        let namesakes = namespace.map(|it| in_namespace(db, self.module, namespace_path(db, Some(it)), def.name(db)));
        namesakes.into_iter().flatten().all(|it| !it.def.is_available(db, narrower)).then_some(lack)
    }
}
