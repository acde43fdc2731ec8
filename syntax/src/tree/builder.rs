//! The green-node builder, which stores each token and each small node once.
//!
//! rowan's own builder does the same, but hashes whole subtrees again whenever its table grows, which made up half
//! the time of parsing. Here a node is known by the indices of its children, and a short token by its bytes. Most need
//! no hashing at all: a token of one byte is found by that byte, and a node most often through its newest child.

use rowan::{GreenNode, GreenToken, NodeOrToken};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::SyntaxKind;

/// Larger nodes seldom come twice.
const MAX_SHARED_CHILDREN: usize = 3;
/// What a [`TokenKey`] has room for.
const MAX_SHORT_TOKEN: usize = 13;
/// Typical of shaders: how many starts, ends and tokens there are for each distinct element, and for each that is hashed.
const STEPS_PER_ELEMENT: usize = 5;
const STEPS_PER_KEY: usize = 32;

/// An index into [`Builder::elements`].
type ElementId = u32;

struct Element {
    green: NodeOrToken<GreenNode, GreenToken>,
    /// The first small node that was made with this as its newest child.
    first_parent: Option<(NodeKey, ElementId)>,
}

/// A short token. From the highest bits down: its kind, its length, and its bytes.
#[derive(PartialEq, Eq, Hash)]
struct TokenKey(u64, u64);

impl TokenKey {
    /// Of the token that is the first `length` bytes of `text`.
    fn new(kind: SyntaxKind, text: &[u8], length: usize) -> Self {
        let bytes = match text.first_chunk() {
            Some(&chunk) => u128::from_le_bytes(chunk),
            None => text.iter().rev().fold(0, |bytes, &byte| bytes << u8::BITS | u128::from(byte)),
        };
        let head = (kind as u128) << u8::BITS | length as u128;
        let bits = head << (MAX_SHORT_TOKEN * 8) | bytes & ((1 << (length * 8)) - 1);
        Self(bits as u64, (bits >> u64::BITS) as u64)
    }
}

/// A small node: its kind and its children, of which the last is repeated to fill the array.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NodeKey {
    kind: SyntaxKind,
    count: u8,
    children: [ElementId; MAX_SHARED_CHILDREN],
}

impl NodeKey {
    fn new(kind: SyntaxKind, children: &[ElementId]) -> Option<Self> {
        let (count, children) = match *children {
            [a] => (1, [a, a, a]),
            [a, b] => (2, [a, b, b]),
            [a, b, c] => (3, [a, b, c]),
            _ => return None,
        };
        Some(Self { kind, count, children })
    }

    fn newest_child(self) -> usize {
        let [a, b, c] = self.children;
        a.max(b).max(c) as usize
    }
}

pub(super) struct Builder<'a> {
    /// What the tokens spell, and how much of it they have taken.
    text: &'a str,
    offset: usize,
    /// The nodes that are open, each with the index of its first child.
    open: Vec<(SyntaxKind, usize)>,
    children: Vec<ElementId>,
    elements: Vec<Element>,
    /// The last token of one byte that was made, by that byte.
    single_bytes: [Option<(SyntaxKind, ElementId)>; 256],
    short_tokens: FxHashMap<TokenKey, ElementId>,
    long_tokens: FxHashMap<(SyntaxKind, &'a str), ElementId>,
    /// The small nodes that are no element's first parent.
    nodes: FxHashMap<NodeKey, ElementId>,
}

impl<'a> Builder<'a> {
    /// `steps` is about the number of calls that will follow.
    pub fn new(text: &'a str, steps: usize) -> Self {
        Self {
            text,
            offset: 0,
            open: Vec::new(),
            children: Vec::new(),
            elements: Vec::with_capacity(steps / STEPS_PER_ELEMENT),
            single_bytes: [None; _],
            short_tokens: FxHashMap::with_capacity_and_hasher(steps / STEPS_PER_KEY, FxBuildHasher),
            long_tokens: FxHashMap::default(),
            nodes: FxHashMap::with_capacity_and_hasher(steps / STEPS_PER_KEY, FxBuildHasher),
        }
    }

    /// Adds the next `length` bytes of the text.
    #[inline(always)]
    pub fn token(&mut self, kind: SyntaxKind, length: usize) {
        let known = (length == 1).then(|| self.single_bytes[usize::from(self.text.as_bytes()[self.offset])]);
        let id = match known.flatten() {
            Some((known, id)) if known == kind => id,
            _ => self.find_or_add_token(kind, length),
        };
        self.offset += length;
        self.children.push(id);
    }

    #[inline(never)]
    fn find_or_add_token(&mut self, kind: SyntaxKind, length: usize) -> ElementId {
        let (rest, range) = (&self.text.as_bytes()[self.offset..], self.offset..self.offset + length);
        let mut add = || push(&mut self.elements, GreenToken::new(kind.into(), &self.text[range.clone()]).into());
        match length {
            1 => self.single_bytes[usize::from(rest[0])].insert((kind, add())).1,
            ..=MAX_SHORT_TOKEN => *self.short_tokens.entry(TokenKey::new(kind, rest, length)).or_insert_with(add),
            _ if kind.is_comment() => add(),
            _ => *self.long_tokens.entry((kind, &self.text[range.clone()])).or_insert_with(add),
        }
    }

    #[inline(always)]
    pub fn start_node(&mut self, kind: SyntaxKind) {
        self.open.push((kind, self.children.len()));
    }

    #[inline(always)]
    pub fn finish_node(&mut self) {
        let Some((kind, first)) = self.open.pop() else { return };
        let id = match NodeKey::new(kind, &self.children[first..]) {
            None => add_node(&mut self.elements, kind, &self.children[first..]),
            Some(key) => match self.elements[key.newest_child()].first_parent {
                Some((known, id)) if known == key => id,
                Some(_) => self.find_or_add_node(key),
                None => {
                    let id = add_node(&mut self.elements, kind, &self.children[first..]);
                    self.elements[key.newest_child()].first_parent = Some((key, id));
                    id
                }
            },
        };
        self.children.truncate(first);
        self.children.push(id);
    }

    #[inline(never)]
    fn find_or_add_node(&mut self, key: NodeKey) -> ElementId {
        let add = || add_node(&mut self.elements, key.kind, &key.children[..key.count.into()]);
        *self.nodes.entry(key).or_insert_with(add)
    }

    /// A root around all that was made.
    pub fn finish(self, kind: SyntaxKind) -> GreenNode {
        new_node(&self.elements, kind, &self.children)
    }
}

fn new_node(elements: &[Element], kind: SyntaxKind, children: &[ElementId]) -> GreenNode {
    GreenNode::new(kind.into(), children.iter().map(|&id| elements[id as usize].green.clone()))
}

fn add_node(elements: &mut Vec<Element>, kind: SyntaxKind, children: &[ElementId]) -> ElementId {
    let node = new_node(elements, kind, children);
    push(elements, node.into())
}

fn push(elements: &mut Vec<Element>, green: NodeOrToken<GreenNode, GreenToken>) -> ElementId {
    elements.push(Element { green, first_parent: None });
    elements.len() as ElementId - 1
}
