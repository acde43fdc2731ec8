//! Names and features that only some versions, extensions and stages have.

use diagnostics::codes;
use dialect::{Lack, Profile, Stage};

use crate::def::{DefId, DefKind, Expr, KnownAttribute, Literal, Origin};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::infer::overload::Candidate;
use crate::infer::{InferenceContext, InferenceMode};

impl InferenceContext<'_> {
    /// Orders the library's declarations of one name: functions before a type, and what the unit has before the rest.
    pub(super) fn prefer_available(&self, candidates: &mut [Candidate]) {
        let db = self.db;
        if candidates.len() > 1 && candidates.iter().all(|it| it.decl.def.is_library(db)) {
            let rank = |def: DefId| (def.kind(db) != DefKind::Function).then(|| !self.has(def));
            candidates.sort_by_cached_key(|it| rank(it.decl.def));
        }
    }

    /// Where the unit has no stage of its own, that of the function in which the name stands decides.
    fn has(&self, def: DefId) -> bool {
        let (db, unit) = (self.db, self.module.profile(self.db));
        let mark = self.def.attribute(db, KnownAttribute::Shader).and_then(|mark| mark.args.first());
        match mark.map(|&stage| &self.def.item(db).store.exprs[stage]) {
            Some(Expr::Literal(Literal::String(stage))) => {
                def.is_available(db, &Profile::new(Stage::from_name(stage), None))
            }
            _ => def.is_available(db, unit),
        }
    }

    /// Reports the use of a declaration that the unit does not have.
    pub(super) fn check_availability(&mut self, at: Origin, def: DefId) {
        let db = self.db;
        if self.rules().preprocessor.has_profiles
            && let Some(lack) = def.lack(db, self.module.profile(db))
        {
            let subject = match def.kind(db) {
                DefKind::Constructor => "this constructor".to_owned(),
                _ => format!("`{}`", def.name(db)),
            };
            self.report_lack(at, &subject, lack);
        }
    }

    /// Reports `what` if the unit's version and extensions do not meet `requirement`.
    pub(crate) fn require(&mut self, at: Origin, requirement: &str, what: impl FnOnce(&Self) -> String) {
        if self.mode == InferenceMode::Check
            && let Some(lack) = self.module.profile(self.db).lacks(requirement)
        {
            self.report_lack(at, &what(self), lack);
        }
    }

    fn report_lack(&mut self, at: Origin, subject: &str, Lack { message, extension }: Lack) {
        let mut diagnostic = DefDiagnostic::new(codes::UNAVAILABLE_FEATURE, at, format!("{subject} {message}"));
        diagnostic.fix = extension.map(FixData::EnableExtension);
        self.diagnostics.report(diagnostic);
    }
}
