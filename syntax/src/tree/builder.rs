//! The green-node builder, which stores each token and each small node once.
//!
//! rowan's own builder does the same, but hashes whole subtrees again whenever its table grows, which made up half
//! the time of parsing. Here a node is known by the indices of its children, and a short token by its bytes, so a
//! repeated one costs one look-up of an integer.

use rowan::{GreenNode, GreenToken, NodeOrToken};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::SyntaxKind;

/// Larger nodes seldom come twice.
const MAX_SHARED_CHILDREN: usize = 3;
/// What a [`Key`] has room for.
const MAX_SHORT_TOKEN: usize = 13;
/// Typical of shaders: how many starts, ends and tokens there are for each distinct token or small node.
const STEPS_PER_ELEMENT: usize = 8;

/// An index into [`Builder::elements`].
type ElementId = u32;

/// A short token or a small node. From the highest bits down: its kind, its length, and its bytes or children.
#[derive(PartialEq, Eq, Hash)]
struct Key(u64, u64);

impl Key {
    fn new(kind: SyntaxKind, length: usize, contents: u128) -> Self {
        let bits = ((kind as u128) << u8::BITS | length as u128) << (MAX_SHORT_TOKEN * 8) | contents;
        Self(bits as u64, (bits >> u64::BITS) as u64)
    }

    /// Of the token that is the first `length` bytes of `text`.
    fn of_token(kind: SyntaxKind, text: &[u8], length: usize) -> Self {
        let bytes = match text.first_chunk() {
            Some(&chunk) => u128::from_le_bytes(chunk),
            None => text.iter().rev().fold(0, |bytes, &byte| bytes << u8::BITS | u128::from(byte)),
        };
        Self::new(kind, length, bytes & ((1 << (length * 8)) - 1))
    }

    fn of_node(kind: SyntaxKind, children: &[ElementId]) -> Self {
        Self::new(kind, children.len(), children.iter().fold(0, |ids, &id| ids << ElementId::BITS | u128::from(id)))
    }
}

pub(super) struct Builder<'a> {
    /// What the tokens spell, and how much of it they have taken.
    text: &'a str,
    offset: usize,
    /// The nodes that are open, each with the index of its first child.
    open: Vec<(SyntaxKind, usize)>,
    children: Vec<ElementId>,
    elements: Vec<NodeOrToken<GreenNode, GreenToken>>,
    small: FxHashMap<Key, ElementId>,
    long_tokens: FxHashMap<(SyntaxKind, &'a str), ElementId>,
}

impl<'a> Builder<'a> {
    /// `steps` is about the number of calls that will follow.
    pub fn new(text: &'a str, steps: usize) -> Self {
        let distinct = steps / STEPS_PER_ELEMENT;
        Self {
            text,
            offset: 0,
            open: Vec::new(),
            children: Vec::new(),
            elements: Vec::with_capacity(2 * distinct),
            small: FxHashMap::with_capacity_and_hasher(distinct, FxBuildHasher),
            long_tokens: FxHashMap::default(),
        }
    }

    /// Adds the next `length` bytes of the text.
    #[inline]
    pub fn token(&mut self, kind: SyntaxKind, length: usize) {
        let (text, range) = (self.text, self.offset..self.offset + length);
        self.offset = range.end;
        let add = || {
            self.elements.push(GreenToken::new(kind.into(), &text[range.clone()]).into());
            self.elements.len() as ElementId - 1
        };
        let id = if length <= MAX_SHORT_TOKEN {
            self.small.entry(Key::of_token(kind, &text.as_bytes()[range.start..], length)).or_insert_with(add)
        } else {
            self.long_tokens.entry((kind, &text[range.clone()])).or_insert_with(add)
        };
        self.children.push(*id);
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
            *self.small.entry(Key::of_node(kind, children)).or_insert_with(add)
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
