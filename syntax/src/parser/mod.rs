//! The parser: from the significant tokens that preprocessing leaves to a flat list of events.
//!
//! It never fails and consumes every token exactly once. It needs no symbol table.

use crate::SyntaxKind;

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

/// A syntax error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// Index of the input token to report at; always a valid one.
    pub token: u32,
    /// slangc's number for the error.
    pub code: u32,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct Output {
    pub events: Vec<Event>,
    pub errors: Vec<ParseError>,
}

/// Parses a whole file.
pub fn parse(tokens: &[InputToken<'_>]) -> Output {
    let mut events = vec![Event::Start(SyntaxKind::SourceFile)];
    events.extend(tokens.iter().map(|token| Event::Token(token.kind)));
    events.push(Event::Finish);
    Output { events, errors: Vec::new() }
}
