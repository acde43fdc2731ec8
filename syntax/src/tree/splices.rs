//! Splices: the table between offsets in a tree and offsets in its file, which differ after each macro expansion.

use std::ops::Range;

use crate::preprocess::token::TokenSource;
use crate::{FileId, Span, TextRange, TextSize};

/// Tokens in the tree that are not in the file at that place.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Splice {
    /// Never empty.
    pub tree: TextRange,
    /// The macro call or `#include` in the file; the tokens follow it.
    pub call: TextRange,
    /// Indices in [`Splices::tokens`].
    pub tokens: Range<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct SplicedToken {
    pub tree: TextRange,
    pub span: Span,
    pub source: TokenSource,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Splices {
    pub file: FileId,
    pub splices: Vec<Splice>,
    pub tokens: Vec<SplicedToken>,
}

/// Where one character of the tree comes from.
enum Place<'a> {
    File(TextSize),
    /// With the index of the token.
    Spliced(&'a Splice, usize),
}

impl Splices {
    fn place(&self, offset: TextSize) -> Place<'_> {
        let started = &self.splices[..self.splices.partition_point(|splice| splice.tree.start() <= offset)];
        match started.last() {
            None => Place::File(offset),
            Some(splice) if offset >= splice.tree.end() => {
                Place::File(splice.call.end() + (offset - splice.tree.end()))
            }
            Some(splice) => Place::Spliced(splice, self.tokens.partition_point(|token| token.tree.end() <= offset)),
        }
    }

    /// The smallest text that accounts for a range of the tree. Unless `may_leave_file`, it is in the parsed file.
    pub fn span(&self, range: TextRange, may_leave_file: bool) -> Span {
        let one = TextSize::new(1);
        let in_file = |range| Span { file: self.file, range };
        if range.is_empty() {
            // An empty node stands at the end of the token before it.
            let Some(before) = range.start().checked_sub(one) else { return in_file(range) };
            let span = self.span(TextRange::at(before, one), may_leave_file);
            return Span { range: TextRange::empty(span.range.end()), ..span };
        }
        let (first, last) = (self.place(range.start()), self.place(range.end() - one));
        if let (Place::Spliced(splice, first), Place::Spliced(other, last)) = (&first, &last)
            && splice.tree == other.tree
            && let Span { file, range } = self.tokens[*first].span
            && file == self.tokens[*last].span.file
            && (may_leave_file || file == self.file)
        {
            let spans = self.tokens[*first..=*last].iter().map(|token| token.span).filter(|span| span.file == file);
            return Span { file, range: spans.fold(range, |range, span| range.cover(span.range)) };
        }
        let widen = |place| match place {
            Place::File(offset) => TextRange::at(offset, one),
            Place::Spliced(splice, _) => splice.call,
        };
        in_file(widen(first).cover(widen(last)))
    }

    /// Where the token at an offset of the tree comes from.
    pub fn source(&self, offset: TextSize) -> TokenSource {
        match self.place(offset) {
            Place::File(_) => TokenSource::Written,
            Place::Spliced(_, token) => self.tokens[token].source,
        }
    }

    /// The offset in the tree of the file's character at `offset`.
    pub fn tree_offset(&self, offset: TextSize) -> TextSize {
        let before = &self.splices[..self.splices.partition_point(|splice| splice.call.end() <= offset)];
        before.last().map_or(offset, |splice| splice.tree.end() + (offset - splice.call.end()))
    }

    /// The splices whose calls contain or touch an offset of the file.
    pub fn at(&self, offset: TextSize) -> impl Iterator<Item = &Splice> {
        let first = self.splices.partition_point(|splice| splice.call.end() < offset);
        self.splices[first..].iter().take_while(move |splice| splice.call.start() <= offset)
    }

    /// The spliced copies of the tokens that are written at or beside `offset` in `file`.
    pub fn copies(&self, file: FileId, offset: TextSize) -> impl Iterator<Item = &SplicedToken> {
        let candidates = if file == self.file {
            self.at(offset).map(|splice| splice.tokens.clone()).reduce(|a, b| a.start..b.end).unwrap_or_default()
        } else {
            0..self.tokens.len()
        };
        self.tokens[candidates].iter().filter(move |token| {
            token.source == TokenSource::Written
                && token.span.file == file
                && token.span.range.contains_inclusive(offset)
        })
    }
}
