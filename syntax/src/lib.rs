//! Lexer, preprocessor and lossless parser for Slang and HLSL.

mod kind;
pub mod parser;

pub use kind::{Slang, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxNodePtr, SyntaxToken};
