//! Syntax errors: the diagnostics of the lexer, the preprocessor and the parser, and their places.

use diagnostics::Diagnostic;

use crate::{DirectiveSpan, FileId, TextRange};

/// An error or warning about a file's text.
pub type SyntaxError = Diagnostic<ErrorPlace>;

/// A [`SyntaxError`] that is not yet tied to a file. Its range is relative to a text or directive that its holder knows.
pub(crate) type LocalDiagnostic = Diagnostic<TextRange>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorPlace {
    /// The parsed file, or one that an `#include` spliced into it.
    pub file: FileId,
    /// Offsets in `file`, not in the tree.
    pub range: TextRange,
    /// The place in a `#define` that is at fault, where `range` is a call of that macro.
    pub macro_body: Option<DirectiveSpan>,
}

impl ErrorPlace {
    pub(crate) fn new(file: FileId, range: TextRange) -> Self {
        Self { file, range, macro_body: None }
    }
}
