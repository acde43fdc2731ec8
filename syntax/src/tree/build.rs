//! Lays the preprocessor's pieces out as leaves, and hangs those on the parser's events.
//!
//! No node but the root starts or ends with trivia.

use super::blueprint::{Blueprint, Step};
use super::reader::Piece;
use super::splices::{Splice, SplicedToken, Splices};
use crate::parser::{Event, InputToken};
use crate::{FileId, Lexed, SyntaxKind, TextRange, TextSize};

pub(super) struct Leaves<'a> {
    /// Every token of the tree, with its length.
    all: Vec<(SyntaxKind, u32)>,
    text: String,
    /// Those that the parser sees, and the offset of each in the tree.
    pub significant: Vec<InputToken<'a>>,
    offsets: Vec<TextSize>,
    end: TextSize,
}

impl<'a> Leaves<'a> {
    pub fn new(pieces: &'a [Piece], lexed: &'a Lexed, file: FileId) -> (Self, Splices) {
        let count = lexed.tokens().len();
        let (all, significant, offsets) =
            (Vec::with_capacity(count), Vec::with_capacity(count), Vec::with_capacity(count));
        let text = lexed.text();
        let mut leaves =
            Self { all, text: String::with_capacity(text.len()), significant, offsets, end: TextSize::default() };
        let mut table = Splices { file, splices: Vec::new(), tokens: Vec::new() };
        for piece in pieces {
            match piece {
                Piece::Written(run) if run.is_empty() => {}
                Piece::Written(run) => {
                    leaves.text.push_str(&text[lexed.range_of(run.clone())]);
                    for token in &lexed.tokens()[run.clone()] {
                        leaves.list(token.kind, &text[token.range], token.starts_line);
                    }
                }
                Piece::Hidden(kind, range) => leaves.push(*kind, &text[*range], false),
                Piece::Spliced(_, tokens) if tokens.is_empty() => {}
                Piece::Spliced(call, tokens) => {
                    let (start, first) = (leaves.end, table.tokens.len());
                    for token in tokens {
                        if token.follows_space && leaves.end > start {
                            leaves.push(SyntaxKind::Whitespace, " ", false);
                        }
                        let tree = TextRange::at(leaves.end, TextSize::of(token.text.as_str()));
                        table.tokens.push(SplicedToken { tree, span: token.span, source: token.source });
                        leaves.push(token.kind, &token.text, token.starts_line);
                    }
                    let tree = TextRange::new(start, leaves.end);
                    table.splices.push(Splice { tree, call: *call, tokens: first..table.tokens.len() });
                }
            }
        }
        (leaves, table)
    }

    fn push(&mut self, kind: SyntaxKind, text: &'a str, starts_line: bool) {
        self.text.push_str(text);
        self.list(kind, text, starts_line);
    }

    /// For a token whose text is pushed already.
    fn list(&mut self, kind: SyntaxKind, text: &'a str, starts_line: bool) {
        if !kind.is_trivia() {
            self.significant.push(InputToken { kind, text, starts_line });
            self.offsets.push(self.end);
        }
        self.all.push((kind, text.len() as u32));
        self.end += TextSize::of(text);
    }

    /// The range in the tree of the significant token with this index.
    pub fn range(&self, index: usize) -> TextRange {
        match self.significant.get(index) {
            Some(token) => TextRange::at(self.offsets[index], TextSize::of(token.text)),
            None => TextRange::empty(self.end),
        }
    }

    pub fn into_blueprint(mut self, events: &[Event]) -> Blueprint {
        let mut steps = Vec::with_capacity(events.len() + self.all.len() - self.significant.len());
        let mut next = 0;
        for (index, event) in events.iter().enumerate() {
            let is_trivia = |next: usize| self.all.get(next).is_some_and(|(kind, _)| kind.is_trivia());
            let takes_trivia = match event {
                Event::Start(_) => index > 0 && is_trivia(next) && has_token(&events[index..]),
                Event::Finish => index + 1 == events.len(),
                Event::Token(_) | Event::SplitGt => true,
            };
            while takes_trivia && is_trivia(next) {
                let (kind, length) = self.all[next];
                steps.push(Step::Leaf(kind, length));
                next += 1;
            }
            match (*event, self.all.get_mut(next)) {
                (Event::Start(kind), _) => steps.push(Step::Start(kind)),
                (Event::Finish, _) => steps.push(Step::Finish),
                (Event::Token(kind), Some((_, length))) => {
                    steps.push(Step::Leaf(kind, *length));
                    next += 1;
                }
                (Event::SplitGt, Some((_, length))) => {
                    steps.push(Step::Leaf(SyntaxKind::Gt, 1));
                    *length -= 1;
                }
                (Event::Token(_) | Event::SplitGt, None) => {}
            }
        }
        Blueprint { steps, text: self.text }
    }
}

/// Whether the node that `events` starts with holds any token.
fn has_token(events: &[Event]) -> bool {
    let mut depth = 0;
    for event in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::Finish if depth == 1 => break,
            Event::Finish => depth -= 1,
            Event::Token(_) | Event::SplitGt => return true,
        }
    }
    false
}
