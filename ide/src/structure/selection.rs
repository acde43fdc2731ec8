//! Selection ranges: the steps of expanding a selection.

use hir::Db;
use syntax::{SyntaxKind as K, TextRange};

use crate::Position;
use crate::base::source::SourceView;

/// From the token at `position` to the whole file. Each range includes the one before it, and there is at least one.
pub fn selection_ranges(db: &dyn Db, position: Position) -> Vec<TextRange> {
    let (source, offset) = (SourceView::at(db, position), position.offset);
    let around = source.raw_tokens_at(offset);
    let is_word = |kind: K| kind == K::Ident || kind.is_literal();
    let raw =
        around.iter().find(|token| is_word(token.kind)).or(around.iter().rfind(|token| token.kind != K::Whitespace));
    let mut ranges: Vec<_> = raw.map(|token| token.range).into_iter().collect();
    ranges.extend(source.directive_at(offset).map(|directive| directive.range));
    let call = source.parse.expansion_at(offset).map(|(call, _)| call);
    let in_trivia = || source.covering(TextRange::at(source.parse.tree_offset(offset), 1.into()))?.into_token();
    let token = raw.and_then(|raw| source.token(raw.range.start())).or_else(in_trivia);
    let nodes = token.iter().flat_map(|token| token.parent_ancestors()).map(|node| source.range_of(&node));
    ranges.extend(nodes.chain(call).chain([TextRange::up_to(syntax::TextSize::of(source.lexed.text()))]));
    ranges.sort_by_key(|range| range.len());
    let mut nested: Vec<TextRange> = Vec::new();
    for range in ranges.into_iter().filter(|range| range.contains_inclusive(offset)) {
        if nested.last().is_none_or(|&inner| inner != range && range.contains_range(inner)) {
            nested.push(range);
        }
    }
    if nested.is_empty() { vec![TextRange::empty(offset)] } else { nested }
}
