//! Diagnostics with this crate's places and quick-fix data.
//!
//! Queries return a [`DefDiagnostic`], which has no position and so survives edits elsewhere. [`locate`] turns it into
//! a [`Diagnostic`] when it is reported.

use syntax::{DirectiveSpan, TextRange};

use crate::def::{DefId, Origin};
use crate::ty::DeclRef;
use crate::{Db, Name, Span};

/// A diagnostic at a range in a file.
pub type Diagnostic = diagnostics::Diagnostic<Span, FixData>;

/// A diagnostic at a piece of a declaration.
pub type DefDiagnostic = diagnostics::Diagnostic<Origin, FixData>;

/// What the editor needs to know to offer a quick fix.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FixData {
    /// The name is not in scope; `similar` is.
    UnknownName { name: Name, similar: Option<Name> },
    /// The conversion to the type so spelled is implicit.
    Cast(String),
    /// This method changes `this`.
    MakeMutating(DefId),
    /// This type or extension lacks these requirements.
    Implement(DefId, Vec<DeclRef>),
    /// An `#extension` line for this extension is missing.
    EnableExtension(&'static str),
}

const IN_MACRO_BODY: &str = "in this macro's body";

/// Gives a diagnostic its place in the text.
pub fn locate(db: &dyn Db, diagnostic: &DefDiagnostic) -> Diagnostic {
    let (parse, range) = (crate::parse(db, diagnostic.at.def.inclusion(db)), diagnostic.at.tree_range(db));
    let last = TextRange::empty(range.end().checked_sub(1.into()).unwrap_or_default());
    let macro_body = parse.macro_body_origin(range).filter(|_| !parse.is_written(last));
    with_macro_body(db, diagnostic.clone().map_places(|origin| origin.span(db)), macro_body)
}

/// For a diagnostic at a macro call, adds a note at the part of the macro that it is about.
pub(crate) fn with_macro_body(db: &dyn Db, diagnostic: Diagnostic, place: Option<DirectiveSpan>) -> Diagnostic {
    match place.and_then(|place| Span::in_directive(db, place)) {
        Some(span) => diagnostic.with_related(span, IN_MACRO_BODY),
        None => diagnostic,
    }
}

/// Moves a diagnostic about a macro's body from the call, where an editor shows it, into the body, where slangc does.
#[must_use]
pub fn moved_into_macro(mut diagnostic: Diagnostic) -> Diagnostic {
    if let Some((place, note)) = diagnostic.related.iter_mut().find(|(_, note)| note == IN_MACRO_BODY) {
        std::mem::swap(place, &mut diagnostic.at);
        *note = "in the expansion of this macro call".to_owned();
    }
    diagnostic
}
