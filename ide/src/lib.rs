//! Editor features, one module each, as functions from the database to plain data with offsets.
//!
//! Invariants: nothing here knows LSP or JSON; every function is total, at any offset of any text; and offsets are
//! those of a file's own text, never those of a tree with expanded macros. A position in an inactive branch is
//! analysed as though that branch were taken.

mod assists;
mod base;
mod completion;
mod fixes;
pub mod format;
mod hover;
pub mod layout_view;
mod navigation;
mod present;
mod rewrite;
mod signature_help;
mod structure;
#[cfg(test)]
mod tests;

pub use assists::{Assist, AssistKind, assists};
pub use base::symbol::SymbolKind;
pub use base::target::Target;
pub use completion::{Completion, CompletionOptions, Completions, Snippet, completions};
pub use fixes::{Fix, fixes, whole_lines};
use hir::{File, Inclusion};
pub use hover::{Expansion, Hover, expand_macro, hover};
pub use navigation::definition::{Jump, definition, implementations, type_definition};
pub use navigation::hierarchy::{Calls, callable_at, callees, callers, subtypes, supertypes, type_at};
pub use navigation::moves::{Move, edits_for_moves};
pub use navigation::references::{Reference, Usage, highlights, references};
pub use navigation::rename::{prepare_rename, rename};
pub use present::markup::Markup;
pub use present::signature::Label;
pub use rewrite::Edit;
pub use signature_help::{Signature, SignatureHelp, signature_help};
pub use structure::folding::{Fold, FoldKind, folds};
pub use structure::inlay_hints::{Hint, HintKind, HintOptions, inlay_hints};
pub use structure::links::{DerivativeLens, EntryPointLens, derivative_lenses, entry_point_lenses, links};
pub use structure::selection::selection_ranges;
pub use structure::semantic_tokens::{SemanticToken, TokenModifiers, semantic_tokens};
pub use structure::symbols::{Outline, document_symbols, workspace_symbols};
pub use syntax::{TextRange, TextSize};

/// An offset in the file of an inclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub inclusion: Inclusion,
    pub offset: TextSize,
}

/// The files that a search covers, open or not.
pub trait Workspace {
    fn files(&self) -> Vec<File>;

    /// The file in the context in which an editor would show it.
    fn inclusion(&self, file: File) -> Inclusion;

    /// The file under the path that an editor should use, where links give it several.
    fn preferred_alias(&self, file: File) -> File {
        file
    }
}
