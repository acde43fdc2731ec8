//! What lexing, preprocessing and parsing report.

use crate::{DirectiveSpan, FileId, TextRange};

/// An error or warning about a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The parsed file, or one that an `#include` spliced into it.
    pub file: FileId,
    /// Offsets in `file`, not in the tree.
    pub range: TextRange,
    /// slangc's number for the diagnostic.
    pub code: u32,
    pub is_warning: bool,
    pub message: String,
    /// The place in a `#define` that is at fault, where `range` is a call of that macro.
    pub macro_body: Option<DirectiveSpan>,
}

/// A [`SyntaxError`] that is not yet tied to a file. Whoever holds it knows where its range starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub range: TextRange,
    pub code: u32,
    pub is_warning: bool,
    pub message: String,
}

impl Problem {
    pub fn error(range: TextRange, code: u32, message: impl Into<String>) -> Self {
        Self { range, code, is_warning: false, message: message.into() }
    }

    pub fn warning(range: TextRange, code: u32, message: impl Into<String>) -> Self {
        Self { range, code, is_warning: true, message: message.into() }
    }

    /// The same problem, at `range` in `file`.
    pub fn placed(&self, file: FileId, range: TextRange) -> SyntaxError {
        SyntaxError {
            file,
            range,
            code: self.code,
            is_warning: self.is_warning,
            message: self.message.clone(),
            macro_body: None,
        }
    }
}

/// The code of every diagnostic about one of the limits on nesting and size.
pub const LIMIT_EXCEEDED: u32 = 15999;
