//! Whole-file features: document symbols, folding, semantic tokens, inlay hints and links.

pub(crate) mod folding;
pub(crate) mod inlay_hints;
pub(crate) mod links;
pub(crate) mod selection;
pub(crate) mod semantic_tokens;
pub(crate) mod shaderlab;
pub(crate) mod symbols;

use rowan::WalkEvent;
use syntax::{SyntaxNode, TextRange};

use crate::base::source::SourceView;

/// The nodes that touch a range of the file, in order.
fn nodes_in(source: SourceView<'_>, range: TextRange) -> impl Iterator<Item = SyntaxNode> {
    let mut walk = source.parse.syntax().preorder();
    std::iter::from_fn(move || {
        loop {
            let WalkEvent::Enter(node) = walk.next()? else { continue };
            if source.range_of(&node).intersect(range).is_some() {
                source.db.unwind_if_revision_cancelled();
                return Some(node);
            }
            walk.skip_subtree();
        }
    })
}
