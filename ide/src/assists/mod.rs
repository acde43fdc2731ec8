//! Refactorings: changes that are offered for a cursor or a selection, and that keep what the program means.
//!
//! Each is one function from a range to a proposal, and proposes nothing where it cannot be sure of that.

mod explicit_type;
mod extract_function;
mod extract_variable;
mod fill_switch;
mod inline_variable;

use hir::{Db, Inclusion};
use syntax::{SyntaxToken, TextRange};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;

#[derive(Debug)]
pub struct Assist {
    pub title: String,
    pub kind: AssistKind,
    /// In order; they do not overlap.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistKind {
    Extract,
    Inline,
    Rewrite,
}

pub(crate) type Handler = fn(SourceView<'_>, TextRange) -> Option<Proposal>;

const HANDLERS: [(AssistKind, Handler); 5] = [
    (AssistKind::Extract, extract_variable::extract_variable),
    (AssistKind::Extract, extract_function::extract_function),
    (AssistKind::Inline, inline_variable::inline_variable),
    (AssistKind::Rewrite, fill_switch::fill_switch),
    (AssistKind::Rewrite, explicit_type::explicit_type),
];

/// Those of the kinds that are `wanted`.
pub fn assists(
    db: &dyn Db,
    inclusion: Inclusion,
    range: TextRange,
    wanted: impl Fn(AssistKind) -> bool,
) -> Vec<Assist> {
    let source = SourceView::new(db, inclusion);
    let handlers = HANDLERS.into_iter().filter(|&(kind, _)| wanted(kind));
    let proposals = handlers.filter_map(|(kind, handler)| Some((kind, handler(source, range)?)));
    proposals.map(|(kind, (title, edits))| Assist { title, kind, edits }).collect()
}

/// The token that holds all of `range`, a word rather than the punctuation beside it.
fn token_at(source: SourceView<'_>, range: TextRange) -> Option<SyntaxToken> {
    let around = source.raw_tokens_at(range.start()).iter().filter(|it| it.range.contains_range(range));
    let raw = around.filter(|it| !it.kind.is_trivia()).max_by_key(|it| it.kind == syntax::SyntaxKind::Ident)?;
    source.token(raw.range.start())
}
