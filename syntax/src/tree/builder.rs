//! The green-node builder, which stores each token and each small node once.
//!
//! rowan's own builder does the same, but hashes whole subtrees again whenever its table grows, which made up half
//! the time of parsing. Here a node is known by the addresses of its children.

use rowan::{GreenNode, GreenNodeData, GreenToken, GreenTokenData, NodeOrToken};
use rustc_hash::FxHashMap;

use crate::SyntaxKind;

/// Larger nodes seldom come twice.
const MAX_SHARED_CHILDREN: usize = 3;

#[derive(Default)]
pub(super) struct Builder<'a> {
    /// The nodes that are open, each with the index of its first child.
    open: Vec<(SyntaxKind, usize)>,
    children: Vec<NodeOrToken<GreenNode, GreenToken>>,
    /// For each of `children`, its address if one of the tables below keeps it alive, and otherwise 0.
    addresses: Vec<usize>,
    tokens: FxHashMap<(SyntaxKind, &'a str), GreenToken>,
    nodes: FxHashMap<(SyntaxKind, [usize; MAX_SHARED_CHILDREN]), GreenNode>,
}

impl<'a> Builder<'a> {
    pub fn token(&mut self, kind: SyntaxKind, text: &'a str) {
        let token = self.tokens.entry((kind, text)).or_insert_with(|| GreenToken::new(kind.into(), text));
        self.addresses.push(std::ptr::from_ref::<GreenTokenData>(token).addr());
        self.children.push(token.clone().into());
    }

    pub fn start_node(&mut self, kind: SyntaxKind) {
        self.open.push((kind, self.children.len()));
    }

    pub fn finish_node(&mut self) {
        let Some((kind, first)) = self.open.pop() else { return };
        let addresses = &self.addresses[first..];
        let mut make = || GreenNode::new(kind.into(), self.children.drain(first..));
        let (node, address) = if addresses.len() <= MAX_SHARED_CHILDREN && !addresses.contains(&0) {
            let key = std::array::from_fn(|index| addresses.get(index).copied().unwrap_or_default());
            let node = self.nodes.entry((kind, key)).or_insert_with(make);
            (node.clone(), std::ptr::from_ref::<GreenNodeData>(node).addr())
        } else {
            (make(), 0)
        };
        self.children.truncate(first);
        self.children.push(node.into());
        self.addresses.truncate(first);
        self.addresses.push(address);
    }

    /// A root around all that was made.
    pub fn finish(self, kind: SyntaxKind) -> GreenNode {
        GreenNode::new(kind.into(), self.children)
    }
}
