//! The green-node builder, which stores each token and each small node once.
//!
//! rowan's own builder does the same, but hashes whole subtrees again whenever its table grows, which made up half
//! the time of parsing. Here a node is known by the indices of its children, so a repeated one costs one look-up.

use rowan::{GreenNode, GreenToken, NodeOrToken};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::SyntaxKind;

/// Larger nodes seldom come twice.
const MAX_SHARED_CHILDREN: usize = 3;
/// Typical of shaders: how many starts, ends and tokens there are for each distinct token, and small node.
const STEPS_PER_TOKEN: usize = 24;
const STEPS_PER_NODE: usize = 12;

/// An index into [`Builder::elements`].
type ElementId = u32;
const NO_CHILD: ElementId = ElementId::MAX;

pub(super) struct Builder<'a> {
    /// The nodes that are open, each with the index of its first child.
    open: Vec<(SyntaxKind, usize)>,
    children: Vec<ElementId>,
    elements: Vec<NodeOrToken<GreenNode, GreenToken>>,
    tokens: FxHashMap<(SyntaxKind, &'a str), ElementId>,
    nodes: FxHashMap<(SyntaxKind, [ElementId; MAX_SHARED_CHILDREN]), ElementId>,
}

impl<'a> Builder<'a> {
    /// `steps` is the number of calls that will follow.
    pub fn new(steps: usize) -> Self {
        let (tokens, nodes) = (steps / STEPS_PER_TOKEN, steps / STEPS_PER_NODE);
        Self {
            open: Vec::new(),
            children: Vec::new(),
            elements: Vec::with_capacity(2 * (tokens + nodes)),
            tokens: FxHashMap::with_capacity_and_hasher(tokens, FxBuildHasher),
            nodes: FxHashMap::with_capacity_and_hasher(nodes, FxBuildHasher),
        }
    }

    pub fn token(&mut self, kind: SyntaxKind, text: &'a str) {
        let add = || {
            self.elements.push(GreenToken::new(kind.into(), text).into());
            self.elements.len() as ElementId - 1
        };
        self.children.push(*self.tokens.entry((kind, text)).or_insert_with(add));
    }

    pub fn start_node(&mut self, kind: SyntaxKind) {
        self.open.push((kind, self.children.len()));
    }

    pub fn finish_node(&mut self) {
        let Some((kind, first)) = self.open.pop() else { return };
        let children = &self.children[first..];
        let mut add = || {
            let node = GreenNode::new(kind.into(), children.iter().map(|&id| self.elements[id as usize].clone()));
            self.elements.push(node.into());
            self.elements.len() as ElementId - 1
        };
        let id = if children.len() <= MAX_SHARED_CHILDREN {
            let key = std::array::from_fn(|index| children.get(index).copied().unwrap_or(NO_CHILD));
            *self.nodes.entry((kind, key)).or_insert_with(add)
        } else {
            add()
        };
        self.children.truncate(first);
        self.children.push(id);
    }

    /// A root around all that was made.
    pub fn finish(self, kind: SyntaxKind) -> GreenNode {
        GreenNode::new(kind.into(), self.children.iter().map(|&id| self.elements[id as usize].clone()))
    }
}
