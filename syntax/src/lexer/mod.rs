//! The lexer: cuts a text into tokens that cover it without gaps, and finds its directive lines.

mod scan;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use self::scan::single_token;
use self::scan::{Lexer, without_continuations};
use crate::error::LocalDiagnostic;
use crate::{LineIndex, SyntaxKind, TextRange, TextSize, changed_range, shaderlab};

/// A token as it is written, before preprocessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawToken {
    pub kind: SyntaxKind,
    pub range: TextRange,
    /// Whether only trivia stands before it on its line. Lines joined by a backslash count as one.
    pub starts_line: bool,
    /// Whether a backslash and a line break stand inside it.
    pub is_continued: bool,
}

/// The standard directive that the word after a `#` acts as.
pub fn directive_keyword(word: &str) -> &str {
    if word == "include_with_pragmas" { "include" } else { shaderlab::marker_keyword(word).unwrap_or(word) }
}

/// A text and its tokens.
#[derive(Debug)]
pub struct Lexed {
    text: Arc<str>,
    tokens: Vec<RawToken>,
    /// For each directive, the indices of the tokens from its `#` to the last that is not trivia.
    directives: Vec<Range<usize>>,
    diagnostics: Vec<LocalDiagnostic>,
    line_index: OnceLock<LineIndex>,
    shaderlab: Option<shaderlab::Document>,
}

impl PartialEq for Lexed {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Lexed {}

impl Lexed {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        let text = text.into();
        let mut lexer = Lexer::new(&text);
        let mut tokens = Vec::with_capacity(text.len() / 4);
        tokens.extend(std::iter::from_fn(|| lexer.token()));
        tokens.shrink_to_fit();
        let diagnostics = lexer.diagnostics;
        Self::from_tokens(text, tokens, diagnostics)
    }

    /// Reads a ShaderLab file, of which only the embedded programs are code.
    pub fn of_shaderlab(text: Arc<str>) -> Self {
        let Self { text, tokens, mut diagnostics, .. } = Self::new(text);
        let (tokens, document) = shaderlab::read(&text, &tokens);
        let token_at = |offset| tokens.get(tokens.partition_point(|token| token.range.end() <= offset));
        diagnostics.retain(|it| token_at(it.at.start()).is_some_and(|token| !token.kind.is_trivia()));
        Self { shaderlab: Some(document), ..Self::from_tokens(text, tokens, diagnostics) }
    }

    pub fn shaderlab(&self) -> Option<&shaderlab::Document> {
        self.shaderlab.as_ref()
    }

    /// The same as `Lexed::new(text)`, but reads only the lines in which `text` differs from this one's.
    pub fn edited(&self, text: Arc<str>) -> Self {
        // Diagnostics are rare, and their number has a limit that counts from the start.
        if !self.diagnostics.is_empty() {
            return Self::new(text);
        }
        let change = changed_range(&self.text, &text);
        let (old_length, new_length) = (TextSize::of(&*self.text), TextSize::of(&*text));
        let leads_line = |token: &RawToken| token.starts_line && !token.kind.is_trivia();
        let untouched = &self.tokens[..self.tokens.partition_point(|token| token.range.end() < change.start())];
        let kept = untouched.iter().rposition(leads_line).unwrap_or_default();
        let mut tokens = Vec::with_capacity(self.tokens.len() + text.len().saturating_sub(self.text.len()));
        tokens.extend_from_slice(&self.tokens[..kept]);

        let mut lexer = Lexer::from_line(&text, tokens.last().map_or(0, |token| token.range.end().into()));
        while let Some(token) = lexer.token() {
            tokens.push(token);
            let to_end = new_length - token.range.start();
            if leads_line(&token)
                && to_end < old_length - change.end()
                && let Ok(index) = self.tokens.binary_search_by_key(&(old_length - to_end), |old| old.range.start())
                && leads_line(&self.tokens[index])
            {
                let shift = |old: &RawToken| RawToken { range: old.range + new_length - old_length, ..*old };
                tokens.extend(self.tokens[index + 1..].iter().map(shift));
                break;
            }
        }
        let diagnostics = lexer.diagnostics;
        Self::from_tokens(text, tokens, diagnostics)
    }

    fn from_tokens(text: Arc<str>, tokens: Vec<RawToken>, diagnostics: Vec<LocalDiagnostic>) -> Self {
        let directive = |first: usize| {
            let rest = tokens.iter().enumerate().skip(first + 1).filter(|(_, token)| !token.kind.is_trivia());
            first..rest.take_while(|(_, token)| !token.starts_line).last().map_or(first, |(last, _)| last) + 1
        };
        let is_pound = |index: &usize| tokens[*index].kind == SyntaxKind::Pound && tokens[*index].starts_line;
        let directives = (0..tokens.len()).filter(is_pound).map(directive).collect();
        Self { text, tokens, directives, diagnostics, line_index: OnceLock::new(), shaderlab: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every token, trivia included.
    pub fn tokens(&self) -> &[RawToken] {
        &self.tokens
    }

    /// What a token spells once its line continuations are removed.
    pub fn spelling(&self, token: &RawToken) -> Cow<'_, str> {
        let text = &self.text[token.range];
        if token.is_continued { Cow::Owned(without_continuations(text).map(|(_, c)| c).collect()) } else { text.into() }
    }

    /// For each directive, its indices in [`Self::tokens`], from the `#` to the last token that is not trivia.
    pub fn directive_tokens(&self) -> &[Range<usize>] {
        &self.directives
    }

    /// Where the directive with this index is written.
    pub fn directive_range(&self, index: u32) -> Option<TextRange> {
        self.directives.get(index as usize).map(|tokens| self.range_of(tokens.clone()))
    }

    /// How many directives start before `offset`.
    pub fn directives_before(&self, offset: TextSize) -> usize {
        self.directives.partition_point(|tokens| self.tokens[tokens.start].range.start() < offset)
    }

    /// The line of an offset, counted from 1.
    pub fn line_of(&self, offset: TextSize) -> u32 {
        self.line_index.get_or_init(|| LineIndex::new(self.text.clone())).line(offset) + 1
    }

    /// The text that a non-empty run of tokens covers.
    pub(crate) fn range_of(&self, tokens: Range<usize>) -> TextRange {
        self.tokens[tokens.start].range.cover(self.tokens[tokens.end - 1].range)
    }

    pub(crate) fn diagnostics(&self) -> &[LocalDiagnostic] {
        &self.diagnostics
    }
}
