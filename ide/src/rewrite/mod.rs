//! What refactorings and quick fixes share: edits, and the analyses that tell whether one is safe.
//!
//! Every answer errs on the side of refusing. Code that a macro makes, or that another configuration would see, is never
//! changed on a guess.

pub(crate) mod effects;
pub(crate) mod function;
pub(crate) mod selection;
pub(crate) mod spelling;
pub(crate) mod text;

use hir::Span;
use syntax::{SyntaxKind, TextRange, TextSize};

use crate::base::source::SourceView;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub(crate) fn insert(source: SourceView<'_>, offset: TextSize, text: impl Into<String>) -> Self {
        Self::replace(source, TextRange::empty(offset), text)
    }

    pub(crate) fn replace(source: SourceView<'_>, range: TextRange, text: impl Into<String>) -> Self {
        Self { span: source.span(range), text: text.into() }
    }

    /// Adds a space where `word` would otherwise run into its neighbour, as it would in place of the `(a)` of `return(a)`.
    pub(crate) fn replace_with_word(source: SourceView<'_>, range: TextRange, word: &str) -> Self {
        let touches_word = source
            .raw_tokens_at(range.start())
            .first()
            .is_some_and(|it| it.kind == SyntaxKind::Ident && it.range.end() == range.start());
        Self::replace(source, range, format!("{}{word}", if touches_word { " " } else { "" }))
    }

    /// Takes the lines of `range` too, if nothing else is on them.
    pub(crate) fn delete(source: SourceView<'_>, range: TextRange) -> Self {
        let (indent, starts_line) = text::indentation(source, range.start());
        let after = source.lexed.text().get(range.end().into()..).unwrap_or_default();
        let rest = after.trim_start_matches([' ', '\t']);
        let next_line = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).filter(|_| starts_line);
        let start = range.start() - TextSize::of(if next_line.is_some() { indent } else { "" });
        let end = range.end() + TextSize::of(after) - TextSize::of(next_line.unwrap_or(rest));
        Self::replace(source, TextRange::new(start, end), "")
    }
}

/// A title, and edits that are in order and do not overlap.
pub(crate) type Proposal = (String, Vec<Edit>);
