//! Errors and warnings. Queries return them without positions, as [`Finding`]s, so that they survive edits elsewhere.

use std::fmt;

use syntax::{DirectiveSpan, TextRange};

use crate::def::Origin;
use crate::{Db, Name, Span};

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

const IN_MACRO_BODY: &str = "in this macro's body";

impl Finding {
    /// Gives it its place in the text.
    pub fn locate(&self, db: &dyn Db) -> Diagnostic {
        let Self { code, severity, message, at, related, remedy } = self.clone();
        let related = related.into_iter().map(|(origin, note)| (origin.span(db), note)).collect();
        let (parse, range) = (crate::parse(db, at.def.inclusion(db)), at.tree_range(db));
        let last = TextRange::empty(range.end().checked_sub(1.into()).unwrap_or_default());
        let macro_body = parse.macro_body_origin(range).filter(|_| !parse.is_written(last));
        Diagnostic { code, severity, message, at: at.span(db), related, remedy }.with_macro_body(db, macro_body)
    }
}

impl Diagnostic {
    /// For one at a macro call, points at the part of the macro that it is about.
    pub(crate) fn with_macro_body(self, db: &dyn Db, place: Option<DirectiveSpan>) -> Self {
        match place.and_then(|place| Span::in_directive(db, place)) {
            Some(span) => self.with_related(span, IN_MACRO_BODY),
            None => self,
        }
    }

    /// Moves one about a macro's body from the call, where an editor shows it, into the body, where slangc does.
    #[must_use]
    pub fn moved_into_macro(mut self) -> Self {
        if let Some((place, note)) = self.related.iter_mut().find(|(_, note)| note == IN_MACRO_BODY) {
            std::mem::swap(place, &mut self.at);
            *note = "in the expansion of this macro call".to_owned();
        }
        self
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
