//! Preprocessed text: prints a unit with its includes read and its macros expanded.

use super::reader::{Piece, preprocess};
use crate::preprocess::budget::Budget;
use crate::preprocess::token::Token;
use crate::{IncludePlan, Lexed, Sources, Span, TextRange, TextSize};

/// A unit's text with its includes read and its macros expanded, in the lines and indentation of the source.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PreprocessedText {
    pub text: String,
    /// For each line of `text` that is not blank, its index and the token that starts it.
    pub line_origins: Vec<(u32, Span)>,
}

impl PreprocessedText {
    pub fn new(plan: &IncludePlan, sources: &dyn Sources) -> Self {
        let mut printer = Printer { plan, sources, output: Self::default(), line: 0, previous: None };
        printer.inclusion(0);
        if !printer.output.text.is_empty() {
            printer.output.text.push('\n');
        }
        printer.output
    }
}

struct Printer<'a> {
    plan: &'a IncludePlan,
    sources: &'a dyn Sources,
    output: PreprocessedText,
    line: u32,
    previous: Option<Token>,
}

impl Printer<'_> {
    fn inclusion(&mut self, index: u32) {
        let file = self.plan.inclusions()[index as usize].file;
        let lexed = self.sources.lexed(file);
        let preprocessed = preprocess(self.plan, index, self.sources, &mut { Budget::FULL });
        let mut includes = preprocessed.includes.iter().peekable();
        for piece in preprocessed.pieces {
            if let Piece::Hidden(_, range) = piece {
                while let Some(link) = includes.next_if(|link| link.range.end() <= range.end()) {
                    let whole = link.inclusion.filter(|&inner| !self.plan.inclusions()[inner as usize].is_spliced);
                    whole.into_iter().for_each(|inner| self.inclusion(inner));
                }
            }
            piece.into_tokens(lexed, file).into_iter().for_each(|token| self.token(token));
        }
    }

    fn token(&mut self, token: Token) {
        let text = &mut self.output.text;
        match &self.previous {
            Some(previous) if !token.starts_line => {
                if token.follows_space || would_merge(previous, &token) {
                    text.push(' ');
                }
            }
            previous => {
                let lexed = self.sources.lexed(token.span.file);
                let before = &lexed.text()[TextRange::up_to(token.span.range.start())];
                if let Some(previous) = previous {
                    let line_of = |offset| lexed.line_of(offset);
                    let is_apart = previous.span.file != token.span.file
                        || line_of(token.span.range.start()) > line_of(previous.span.range.end()) + 1;
                    text.push_str(if is_apart { "\n\n" } else { "\n" });
                    self.line += 1 + u32::from(is_apart);
                }
                text.push_str(&before[before.trim_end_matches([' ', '\t']).len()..]);
                self.output.line_origins.push((self.line, token.span));
            }
        }
        text.push_str(&token.text);
        self.line += token.text.matches('\n').count() as u32;
        self.previous = Some(token);
    }
}

/// Whether two tokens that expansion brought together would read as something else without a space.
fn would_merge(left: &Token, right: &Token) -> bool {
    let were_adjacent = left.span.file == right.span.file
        && left.span.range.end() == right.span.range.start()
        && left.source == right.source;
    let length = TextSize::of(left.text.as_str());
    !were_adjacent && Lexed::new(format!("{}{}", left.text, right.text)).tokens()[0].range.end() != length
}
