//! Green-tree comparison, which is fast for trees that share most of their nodes.

use rowan::{GreenNode, GreenNodeData, GreenTokenData, Language, NodeOrToken};

use crate::{Slang, SyntaxKind, SyntaxNode};

/// A piece of syntax that knows no positions. Equality is by content, as rowan's is, but does not look into a node
/// that the two sides share.
#[derive(Clone, Debug, Eq)]
pub struct Green(pub(super) GreenNode);

impl Green {
    pub fn of(node: &SyntaxNode) -> Self {
        Self(node.green().into_owned())
    }

    /// A tree of its own, in which offsets count from this node's start.
    pub fn root(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.0.clone())
    }

    /// The same for two values only if they are one in memory.
    pub fn address(&self) -> usize {
        std::ptr::from_ref::<GreenNodeData>(&self.0).addr()
    }

    pub fn for_each_token<'a>(&'a self, visit: &mut impl FnMut(SyntaxKind, &'a str)) {
        fn walk<'a>(node: &'a GreenNodeData, visit: &mut impl FnMut(SyntaxKind, &'a str)) {
            for child in node.children() {
                match child {
                    NodeOrToken::Node(node) => walk(node, visit),
                    NodeOrToken::Token(token) => visit(Slang::kind_from_raw(token.kind()), token.text()),
                }
            }
        }
        walk(&self.0, visit);
    }

    pub fn text_len(&self) -> crate::TextSize {
        self.0.text_len()
    }
}

impl PartialEq for Green {
    fn eq(&self, other: &Self) -> bool {
        is_same(NodeOrToken::Node(&self.0), NodeOrToken::Node(&other.0))
    }
}

type Element<'a> = NodeOrToken<&'a GreenNodeData, &'a GreenTokenData>;

fn is_same(left: Element<'_>, right: Element<'_>) -> bool {
    match (left, right) {
        (NodeOrToken::Node(left), NodeOrToken::Node(right)) => {
            std::ptr::eq(left, right) || left.text_len() == right.text_len() && is_same_except(left, right, None)
        }
        (NodeOrToken::Token(left), NodeOrToken::Token(right)) => std::ptr::eq(left, right) || left == right,
        _ => false,
    }
}

fn is_same_except(left: &GreenNodeData, right: &GreenNodeData, child: Option<usize>) -> bool {
    let mut pairs = left.children().zip(right.children()).enumerate();
    left.kind() == right.kind()
        && left.children().len() == right.children().len()
        && pairs.all(|(index, (left, right))| Some(index) == child || is_same(left, right))
}

/// Whether the trees of two nodes are equal in everything but those nodes.
pub fn is_same_around(left: &SyntaxNode, right: &SyntaxNode) -> bool {
    left.ancestors().zip(right.ancestors()).all(|(left, right)| match (left.parent(), right.parent()) {
        (Some(outer), Some(other)) => {
            left.index() == right.index() && is_same_except(&outer.green(), &other.green(), Some(left.index()))
        }
        (outer, other) => outer.is_none() && other.is_none(),
    })
}
