//! Errors and warnings. Queries return them without positions, as [`Finding`]s, so that they survive edits elsewhere.

use std::fmt;

use crate::def::Origin;
use crate::{Name, Span};

/// A diagnostic at a place in a file.
pub type Diagnostic = Report<Span>;

/// A diagnostic at a piece of a declaration.
pub type Finding = Report<Origin>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report<Place> {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    pub at: Place,
    pub related: Vec<(Place, String)>,
    /// What a quick fix needs to know.
    pub remedy: Option<Remedy>,
}

impl<Place> Report<Place> {
    pub fn new(severity: Severity, code: u32, at: Place, message: impl Into<String>) -> Self {
        Self { code: Code(code), severity, message: message.into(), at, related: Vec::new(), remedy: None }
    }

    pub fn error(code: u32, at: Place, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, at, message)
    }

    pub fn warning(code: u32, at: Place, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, at, message)
    }

    #[must_use]
    pub fn with_related(mut self, at: Place, note: impl Into<String>) -> Self {
        self.related.push((at, note.into()));
        self
    }

    #[must_use]
    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedy = Some(remedy);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// slangc's number for the same diagnostic. Those that slangc lacks start at 90000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub u32);

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "E{:05}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    Warning,
    /// Code that has no effect, which an editor dims and the command line leaves out.
    Unnecessary,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    /// The name is not in scope; `similar` is.
    UnknownName { name: Name, similar: Option<Name> },
    /// The conversion to the type so spelled is implicit.
    Cast(String),
    /// This method changes `this`.
    MakeMutating(crate::def::DefId),
    /// This type or extension lacks these requirements.
    Implement(crate::def::DefId, Vec<crate::ty::DeclRef>),
}
