//! The lexer, the preprocessor and the lossless parser, which all dialects share.
//!
//! Invariants: this crate knows neither salsa nor the file system, and every text gives a tree.

pub mod ast;
mod error;
mod kind;
mod lexer;
mod line_index;
pub mod literal;
pub mod parser;
mod preprocess;
pub mod shaderlab;
pub mod skim;
mod text;
mod tree;

pub use error::{ErrorPlace, SyntaxError};
pub use kind::{Slang, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken};
pub use lexer::{Lexed, RawToken, directive_keyword};
pub use line_index::{ColumnUnit, LineColumn, LineIndex};
pub use preprocess::{
    DirectiveId, DirectiveSpan, Directives, FileId, IncludePlan, Macro, Options, PlannedInclusion, PredefinedMacros,
    ResolvedInclude, Sources, Span, WarningLevel,
};
pub use rowan::{TextRange, TextSize};
pub use text::changed_range;
pub use tree::{
    EditCache, Green, IncludeLink, MacroUse, Parse, PreprocessedText, TreeCache, is_same_around, parse, parse_as,
    parse_plain,
};
