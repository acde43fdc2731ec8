//! The diagnostic sink: collects diagnostics at their level in the dialect, and takes back those of a failed attempt.

use diagnostics::Code;
use dialect::Dialect;

use crate::def::Origin;
use crate::diagnostic::DefDiagnostic;

pub(crate) struct DiagnosticSink {
    dialect: Dialect,
    diagnostics: Vec<DefDiagnostic>,
}

/// A point to which the sink can go back.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint(usize);

impl DiagnosticSink {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, diagnostics: Vec::new() }
    }

    pub fn report(&mut self, diagnostic: DefDiagnostic) {
        let Some(diagnostic) = diagnostic.for_dialect(self.dialect) else { return };
        if self.diagnostics.last() != Some(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Reports a diagnostic that has only a message.
    pub fn error(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.report(DefDiagnostic::new(code, at, message));
    }

    pub fn count(&self) -> usize {
        self.diagnostics.len()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.diagnostics.len())
    }

    pub fn has_errors_since(&self, checkpoint: Checkpoint) -> bool {
        self.diagnostics.iter().skip(checkpoint.0).any(DefDiagnostic::is_error)
    }

    pub fn has_error_at(&self, at: Origin) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.at == at && diagnostic.is_error())
    }

    pub fn has_just_reported(&self, code: Code, at: Origin) -> bool {
        self.diagnostics.last().is_some_and(|last| last.code == code && last.at == at)
    }

    /// Takes back what was reported at `at`.
    pub fn retract(&mut self, at: Origin) {
        self.diagnostics.retain(|diagnostic| diagnostic.at != at);
    }

    pub fn retract_code(&mut self, code: Code) {
        self.diagnostics.retain(|diagnostic| diagnostic.code != code);
    }

    /// Removes and returns what was reported after `checkpoint`.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) -> Vec<DefDiagnostic> {
        self.diagnostics.drain(checkpoint.0.min(self.diagnostics.len())..).collect()
    }

    /// Puts back what [`Self::roll_back`] removed.
    pub fn replay(&mut self, diagnostics: &[DefDiagnostic]) {
        self.diagnostics.extend_from_slice(diagnostics);
    }

    pub fn finish(self) -> Vec<DefDiagnostic> {
        self.diagnostics
    }
}
