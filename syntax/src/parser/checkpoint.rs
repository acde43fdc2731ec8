//! Incremental reparsing: parses one function body again, without the rest of its file.
//!
//! Outside a body the parser sees only that its braces match, and what the body declares ends with it. So while the
//! tokens around a body stay the same, so do the events and the state in which the parser reaches it.

use std::ops::Range;

use dialect::Dialect;
use smol_str::SmolStr;

use super::cursor::{Binding, Parser};
use super::{InputToken, Output};

/// The parser's state at the `{` of a body, outside which it found no error.
#[derive(Debug)]
pub(crate) struct Checkpoint {
    tokens_before: usize,
    tokens_after: usize,
    depth: u32,
    bindings: Vec<(SmolStr, Binding)>,
    /// How many errors the body had then.
    errors: usize,
}

impl Checkpoint {
    /// The indices of the body's tokens, if the file has `total`.
    pub fn body(&self, total: usize) -> Option<Range<usize>> {
        Some(self.tokens_before..total.checked_sub(self.tokens_after)?)
    }
}

/// Parses a whole file, and gives a checkpoint for the body around the token with the index `focus` if it can.
pub(crate) fn parse_with_focus(tokens: &[InputToken<'_>], dialect: Dialect, focus: Option<usize>) -> Output {
    let mut parser = Parser::new(tokens, dialect);
    parser.focus = focus.filter(|_| parser.unclosed_braces == 0);
    parser.source_file();
    let mut output = parser.output;
    output.checkpoint.take_if(|checkpoint| checkpoint.errors < output.errors.len());
    output
}

/// The events of the body alone, and the errors of the file; `None` if the body no longer ends where it must. The
/// dialect and the tokens around it must be those that the checkpoint was made with.
pub(crate) fn parse_body<'a>(
    tokens: &'a [InputToken<'a>],
    dialect: Dialect,
    checkpoint: &'a Checkpoint,
) -> Option<Output> {
    let body = checkpoint.body(tokens.len())?;
    let mut parser = Parser::new(tokens, dialect);
    parser.jump_to(body.start);
    parser.depth = checkpoint.depth;
    parser.bindings = checkpoint.bindings.iter().map(|(name, binding)| (name.as_str(), *binding)).collect();
    let is_enclosed = parser.unclosed_braces == 0 && parser.braced() == Some(body.clone());
    (is_enclosed && parser.block_ending_at(body.end)).then_some(parser.output)
}

impl Parser<'_> {
    /// The block of a function, constructor or accessor.
    pub(super) fn body_block(&mut self) {
        let focused = self.focus.and_then(|focus| self.braced().filter(|body| body.start < focus && focus < body.end));
        let Some(body) = focused else {
            self.block();
            return self.end_recovery();
        };
        self.focus = None;
        let bindings = self.bindings.iter().map(|(&name, &binding)| (name.into(), binding)).collect();
        let earlier_errors = self.output.errors.len();
        self.output.checkpoint = self.block_ending_at(body.end).then(|| Checkpoint {
            tokens_before: body.start,
            tokens_after: self.tokens.len() - body.end,
            depth: self.depth,
            bindings,
            errors: self.output.errors.len() - earlier_errors,
        });
    }

    /// The indices of the tokens from the `{` at the cursor to its partner.
    fn braced(&self) -> Option<Range<usize>> {
        self.after_group(0).filter(|_| self.at(crate::SyntaxKind::LBrace)).map(|length| self.pos..self.pos + length)
    }

    /// Parses a block, and tells whether it was closed just before `end`.
    fn block_ending_at(&mut self, end: usize) -> bool {
        self.block();
        self.end_recovery();
        self.pos == end && self.last_error_pos != Some(end)
    }
}
