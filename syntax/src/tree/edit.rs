//! The edit cache: lexes and parses an edited file incrementally. The result is the same as from scratch.

use std::sync::{Arc, Mutex, PoisonError};

use dialect::Dialect;
use rowan::GreenNode;

use super::flat::FlatTree;
use super::leaves::{Leaf, Leaves};
use crate::parser::{self, Checkpoint, ParseError};
use crate::text::shared_prefix;
use crate::{Lexed, SyntaxNode, TextRange};

#[derive(Debug, Default)]
pub struct EditCache {
    lexed: Mutex<Option<Arc<Lexed>>>,
    parsed: Mutex<Parsed>,
}

#[derive(Debug, Default)]
struct Parsed {
    /// The last tree for which the whole file was parsed.
    file: LastBuilt,
    /// The body in which that tree differed from the one before it.
    body: Option<EditedBody>,
}

impl EditCache {
    pub fn lex(&self, text: Arc<str>) -> Arc<Lexed> {
        let mut last = self.lexed.lock().unwrap_or_else(PoisonError::into_inner);
        let lexed = match last.take() {
            Some(earlier) if earlier.text() == &*text => earlier,
            Some(earlier) => Arc::new(earlier.edited(text)),
            None => Arc::new(Lexed::new(text)),
        };
        last.insert(lexed).clone()
    }

    pub(super) fn parse(&self, leaves: &Leaves<'_>, dialect: Dialect) -> (GreenNode, Vec<ParseError>) {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        let body = parsed.body.as_mut().filter(|body| body.dialect == dialect);
        if let Some(result) = body.and_then(|body| body.parse_again(leaves)) {
            return result;
        }
        let first_change =
            |(earlier, _): &(FlatTree, _)| shared_prefix(earlier.text.as_bytes(), leaves.text.as_bytes());
        let focus = parsed.file.0.as_ref().map(|last| leaves.tokens_before(first_change(last)));
        let output = parser::parse_with_focus(&leaves.significant, dialect, focus);
        let root = parsed.file.build_next(FlatTree::new(&leaves.all, &leaves.text, &output.events));
        parsed.body = output.checkpoint.and_then(|checkpoint| EditedBody::new(checkpoint, dialect, leaves, &root));
        (root, output.errors)
    }
}

#[derive(Debug, Default)]
struct LastBuilt(Option<(FlatTree, GreenNode)>);

impl LastBuilt {
    fn build_next(&mut self, flat: FlatTree) -> GreenNode {
        let green = self.0.take().map_or_else(|| flat.build(), |(earlier, tree)| flat.rebuild(&earlier, &tree));
        self.0 = Some((flat, green.clone()));
        green
    }
}

/// A body that can be parsed by itself for as long as all that surrounds it stays the same.
#[derive(Debug)]
struct EditedBody {
    checkpoint: Checkpoint,
    dialect: Dialect,
    /// A tree that is right about the surroundings, and the body's range in it.
    root: GreenNode,
    range: TextRange,
    before: (Vec<Leaf>, String),
    after: (Vec<Leaf>, String),
    last: LastBuilt,
}

impl EditedBody {
    fn new(checkpoint: Checkpoint, dialect: Dialect, leaves: &Leaves<'_>, root: &GreenNode) -> Option<Self> {
        let tokens = checkpoint.body(leaves.significant.len())?;
        let range = leaves.range(tokens.start).cover(leaves.range(tokens.end - 1));
        let part = |leaves: &[Leaf], text: &str| (leaves.to_vec(), text.to_owned());
        let (start, end) = (usize::from(range.start()), usize::from(range.end()));
        let before = part(&leaves.all[..leaves.leaves_before(start)], &leaves.text[..start]);
        let after = part(&leaves.all[leaves.leaves_before(end)..], &leaves.text[end..]);
        Some(Self { checkpoint, dialect, root: root.clone(), range, before, after, last: LastBuilt::default() })
    }

    fn parse_again(&mut self, leaves: &Leaves<'_>) -> Option<(GreenNode, Vec<ParseError>)> {
        let text = leaves.text.strip_prefix(&self.before.1)?.strip_suffix(&self.after.1)?;
        let inside = leaves.all.strip_prefix(&self.before.0[..])?.strip_suffix(&self.after.0[..])?;
        // Trivia at its ends would belong to the nodes around it.
        if inside.first()?.kind.is_trivia() || inside.last()?.kind.is_trivia() {
            return None;
        }
        let output = parser::parse_body(&leaves.significant, self.dialect, &self.checkpoint)?;
        let body = self.last.build_next(FlatTree::new(inside, text, &output.events));
        let earlier = SyntaxNode::new_root(self.root.clone()).covering_element(self.range).into_node()?;
        Some((earlier.replace_with(body), output.errors))
    }
}
