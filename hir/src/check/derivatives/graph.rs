//! The data-flow graph of a differentiable body: a node for each value that could have a derivative.
//!
//! It is in static single assignment form. Each assignment gives its variable a new node, and where paths meet, a node
//! joins those of the paths. So one walk builds it, and every question about it is one of reachability.

use la_arena::{Arena, ArenaMap, Idx};

use crate::def::{DefId, Origin};

pub(super) type NodeId = Idx<Node>;

pub(super) struct Node {
    pub kind: NodeKind,
    /// The values that it is computed from.
    pub sources: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// A parameter that comes with a derivative.
    Input,
    /// Passes on the derivatives of its sources.
    Operation,
    /// The same, through a variable that is passed by reference or assigned in parts. slangc follows no loss through
    /// these, so what lies behind one can only be a warning.
    Memory,
    /// What a function without a derivative gives back.
    OpaqueCall {
        callee: DefId,
        at: Origin,
        /// It takes a value that is no literal, of a type that has derivatives.
        has_variable_argument: bool,
    },
}

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Arena<Node>,
    /// The values whose derivatives are used: results, outputs, and the arguments of differentiable functions.
    pub uses: Vec<NodeId>,
    /// Values that are put where no derivative can be kept.
    pub drops: Vec<Drop>,
}

pub(super) struct Drop {
    /// `None` if the place is refused whatever it gets.
    pub value: Option<NodeId>,
    pub kind: DropKind,
    pub at: Origin,
}

#[derive(Clone, Copy)]
pub(super) enum DropKind {
    Assignment,
    OutputArgument,
}

pub(super) type NodeSet = ArenaMap<NodeId, ()>;

impl Graph {
    /// The nodes that the derivative of an input reaches.
    pub(super) fn active(&self) -> NodeSet {
        let mut users = ArenaMap::<NodeId, Vec<NodeId>>::default();
        for (id, node) in self.nodes.iter().filter(|(_, node)| !matches!(node.kind, NodeKind::OpaqueCall { .. })) {
            node.sources.iter().for_each(|&source| users.entry(source).or_default().push(id));
        }
        let inputs = self.nodes.iter().filter(|(_, node)| node.kind == NodeKind::Input).map(|(id, _)| id);
        reach(inputs.collect(), |node| users.get(node).map_or(&[], Vec::as_slice))
    }

    /// The nodes that a used derivative depends on, along paths that `can_pass` allows.
    pub(super) fn needed(&self, can_pass: impl Fn(NodeKind) -> bool) -> NodeSet {
        reach(self.uses.clone(), |id| if can_pass(self.nodes[id].kind) { &self.nodes[id].sources } else { &[] })
    }
}

fn reach<'a>(mut pending: Vec<NodeId>, next: impl Fn(NodeId) -> &'a [NodeId]) -> NodeSet {
    let mut reached = NodeSet::default();
    while let Some(node) = pending.pop() {
        if reached.insert(node, ()).is_none() {
            pending.extend(next(node));
        }
    }
    reached
}
