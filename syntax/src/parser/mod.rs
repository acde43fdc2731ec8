//! The parser: from the significant tokens that preprocessing leaves to a flat list of events.
//!
//! It never fails and consumes every token exactly once. It knows no other file: what is ambiguous is settled
//! in `lookahead`, from the tokens ahead and the names declared so far in the file. A statement or declaration gets
//! at most one error, and the tree's height is bounded by [`MAX_NESTING`] and [`MAX_CHAIN`].

mod checkpoint;
mod cursor;
mod declarations;
mod effects;
mod expressions;
mod functions;
mod generics;
mod lookahead;
mod modifiers;
mod qualifiers;
mod statements;
mod templates;
#[cfg(test)]
mod tests;
mod types;

use diagnostics::Diagnostic;
use dialect::Dialect;

pub(crate) use self::checkpoint::{Checkpoint, parse_body, parse_with_focus};
use crate::SyntaxKind;

/// How deeply brackets, statements and prefix operators may nest.
pub const MAX_NESTING: u32 = 256;
/// How deep the tree may get through chains: `a + b + c`, `a.b.c`, `else if`.
pub const MAX_CHAIN: u32 = 1024;

/// A token that is not trivia.
#[derive(Clone, Copy, Debug)]
pub struct InputToken<'a> {
    pub kind: SyntaxKind,
    pub text: &'a str,
    /// Whether a line ends between the previous token and this one. Only error recovery looks at it.
    pub starts_line: bool,
}

/// One step in building the tree. The first event starts the [`SyntaxKind::SourceFile`] and the last finishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start(SyntaxKind),
    Finish,
    /// What is left of the next input token, under this kind.
    Token(SyntaxKind),
    /// The leading `>` of the next input token (`>>`, `>=` or `>>=`), which closes a generic list.
    SplitGt,
}

/// A syntax error at the index of an input token, or at one past the last for the end of the file.
pub type ParseError = Diagnostic<u32>;

#[derive(Debug, Default)]
pub struct Output {
    pub events: Vec<Event>,
    pub errors: Vec<ParseError>,
    pub(crate) checkpoint: Option<Checkpoint>,
}

/// Parses a whole file.
pub fn parse(tokens: &[InputToken<'_>], dialect: Dialect) -> Output {
    parse_with_focus(tokens, dialect, None)
}
