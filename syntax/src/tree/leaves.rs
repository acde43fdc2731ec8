//! Leaves: the preprocessor's output as the tokens of a tree.

use super::reader::Piece;
use super::splices::{Splice, SplicedToken, Splices};
use crate::lexer::RawToken;
use crate::parser::InputToken;
use crate::{FileId, Lexed, SyntaxKind, TextRange, TextSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leaf {
    pub kind: SyntaxKind,
    pub length: u32,
    starts_line: bool,
}

pub(super) struct Leaves<'a> {
    /// Every token of the tree, and their text.
    pub all: Vec<Leaf>,
    pub text: String,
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
                    leaves.push_written(&lexed.tokens()[run.clone()], text, lexed.range_of(run.clone()));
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
        if !kind.is_trivia() {
            self.significant.push(InputToken { kind, text, starts_line });
            self.offsets.push(self.end);
        }
        self.all.push(Leaf { kind, length: text.len() as u32, starts_line });
        self.end += TextSize::of(text);
    }

    /// Adds tokens that cover `range` of a file's `text`.
    fn push_written(&mut self, tokens: &[RawToken], text: &'a str, range: TextRange) {
        self.text.push_str(&text[range]);
        let leaf = |it: &RawToken| Leaf { kind: it.kind, length: it.range.len().into(), starts_line: it.starts_line };
        self.all.extend(tokens.iter().map(leaf));
        for &RawToken { kind, range: own, starts_line, .. } in tokens.iter().filter(|it| !it.kind.is_trivia()) {
            self.significant.push(InputToken { kind, text: &text[own], starts_line });
            self.offsets.push(self.end + (own.start() - range.start()));
        }
        self.end += range.len();
    }

    /// The range in the tree of the significant token with this index.
    pub fn range(&self, index: usize) -> TextRange {
        match self.significant.get(index) {
            Some(token) => TextRange::at(self.offsets[index], TextSize::of(token.text)),
            None => TextRange::empty(self.end),
        }
    }

    /// How many significant tokens start before an offset of the tree.
    pub fn tokens_before(&self, offset: usize) -> usize {
        self.offsets.partition_point(|&start| usize::from(start) < offset)
    }

    /// How many leaves end at or before an offset of the tree.
    pub fn leaves_before(&self, offset: usize) -> usize {
        let mut end = 0;
        self.all
            .iter()
            .take_while(|leaf| {
                end += leaf.length as usize;
                end <= offset
            })
            .count()
    }
}
