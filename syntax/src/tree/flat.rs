//! Flat trees: a syntax tree as a list of steps. Two lists are quick to compare, so after an edit only the nodes that
//! differ are built, and the rest are reused.
//!
//! The result is always the tree that building afresh would give. No node but the root starts or ends with trivia.

use std::ops::Range;

use rowan::{GreenNode, GreenNodeData, NodeOrToken};

use super::builder::Builder;
use super::leaves::Leaf;
use crate::SyntaxKind;
use crate::parser::Event;
use crate::text::{shared_prefix, shared_suffix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Start(SyntaxKind),
    Finish,
    /// A token, with the length of its text.
    Leaf(SyntaxKind, u32),
}

impl Step {
    fn descent(self) -> isize {
        match self {
            Self::Start(_) => 1,
            Self::Finish => -1,
            Self::Leaf(..) => 0,
        }
    }

    fn length(self) -> usize {
        if let Self::Leaf(_, length) = self { length as usize } else { 0 }
    }

    #[inline(always)]
    fn add_to(self, builder: &mut Builder<'_>) {
        match self {
            Self::Start(kind) => builder.start_node(kind),
            Self::Finish => builder.finish_node(),
            Self::Leaf(kind, length) => builder.token(kind, length as usize),
        }
    }
}

/// The first step starts the root and the last finishes it.
#[derive(Debug)]
pub(super) struct FlatTree {
    steps: Vec<Step>,
    /// That of all the leaves.
    pub text: String,
}

impl FlatTree {
    /// Hangs `leaves`, which spell `text`, on the parser's events.
    pub fn new(leaves: &[Leaf], text: &str, events: &[Event]) -> Self {
        let mut steps = Vec::with_capacity(events.len() + leaves.len() / 2);
        steps.push(Step::Start(root_kind(events)));
        for_each_inner_step(leaves, events, |step| steps.push(step));
        steps.push(Step::Finish);
        Self { steps, text: text.to_owned() }
    }

    pub fn build(&self) -> GreenNode {
        self.build_siblings(1..self.steps.len() - 1)
    }

    /// `tree` was built from `earlier`.
    pub fn rebuild(&self, earlier: &Self, tree: &GreenNode) -> GreenNode {
        let (before, after) = self.shared_ends(earlier);
        let removed = &earlier.steps[before..earlier.steps.len() - after];
        let added = self.build_siblings(before..self.steps.len() - after);
        let path = path_to_end(&self.steps[1..before]);
        splice(tree, &path, path_to_end(removed)[0], &added)
    }

    /// How many steps at the start and at the end the two have in common, such that what lies between them is in both
    /// a run of whole siblings.
    fn shared_ends(&self, other: &Self) -> (usize, usize) {
        let (own, others) = (&self.steps[1..self.steps.len() - 1], &other.steps[1..other.steps.len() - 1]);
        let (text, other_text) = (self.text.as_bytes(), other.text.as_bytes());
        let mut before = shared_steps(own.iter(), others.iter(), shared_prefix(text, other_text));
        let (own_rest, other_rest) = (own[before..].iter().rev(), others[before..].iter().rev());
        let mut after = shared_steps(own_rest, other_rest, shared_suffix(text, other_text));

        // Depths count from the place where the two part.
        let depths = |steps: &[Step]| {
            let middle = steps[before..steps.len() - after].iter();
            middle.fold((0, 0), |(depth, lowest), step| (depth + step.descent(), lowest.min(depth + step.descent())))
        };
        let ((mut end_depth, own_lowest), (_, other_lowest)) = (depths(own), depths(others));
        let (mut start_depth, floor) = (0, own_lowest.min(other_lowest));
        while start_depth > floor {
            before -= 1;
            start_depth -= own[before].descent();
        }
        while end_depth > floor {
            end_depth += own[own.len() - after].descent();
            after -= 1;
        }
        (before + 1, after + 1)
    }

    /// The root with only the children that these steps make.
    fn build_siblings(&self, steps: Range<usize>) -> GreenNode {
        let offset: usize = self.steps[..steps.start].iter().map(|step| step.length()).sum();
        let mut builder = Builder::new(&self.text[offset..], steps.len());
        self.steps[steps].iter().for_each(|step| step.add_to(&mut builder));
        builder.finish(if let Step::Start(root) = self.steps[0] { root } else { SyntaxKind::Error })
    }
}

/// The tree that [`FlatTree::new`] and [`FlatTree::build`] would give, for a file that is not being edited.
pub(super) fn build(leaves: &[Leaf], text: &str, events: &[Event]) -> GreenNode {
    let mut builder = Builder::new(text, events.len() + leaves.len() / 2);
    for_each_inner_step(
        leaves,
        events,
        #[inline(always)]
        |step| step.add_to(&mut builder),
    );
    builder.finish(root_kind(events))
}

fn root_kind(events: &[Event]) -> SyntaxKind {
    if let [Event::Start(root), ..] = *events { root } else { SyntaxKind::Error }
}

/// Hangs `leaves` on the parser's events, and gives the steps between the start and the end of the root.
fn for_each_inner_step(mut leaves: &[Leaf], events: &[Event], mut visit: impl FnMut(Step)) {
    let inner = events.get(1..events.len().saturating_sub(1)).unwrap_or_default();
    // How much of the next leaf is taken already.
    let mut split = 0;
    for (index, &event) in inner.iter().enumerate() {
        if event != Event::Finish && leaves.first().is_some_and(|it| it.kind.is_trivia()) && has_token(&inner[index..])
        {
            while let [trivia, rest @ ..] = leaves
                && trivia.kind.is_trivia()
            {
                visit(Step::Leaf(trivia.kind, trivia.length));
                leaves = rest;
            }
        }
        match event {
            Event::Start(kind) => visit(Step::Start(kind)),
            Event::Finish => visit(Step::Finish),
            Event::Token(kind) => {
                let Some(leaf) = leaves.split_off_first() else { continue };
                visit(Step::Leaf(kind, leaf.length - std::mem::take(&mut split)));
            }
            Event::SplitGt => {
                visit(Step::Leaf(SyntaxKind::Gt, 1));
                split += 1;
            }
        }
    }
    leaves.iter().take_while(|leaf| leaf.kind.is_trivia()).for_each(|leaf| visit(Step::Leaf(leaf.kind, leaf.length)));
}

/// Whether `events` starts with a token, or with a node that holds one.
fn has_token(events: &[Event]) -> bool {
    let mut depth = 0;
    for event in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::Finish if depth <= 1 => break,
            Event::Finish => depth -= 1,
            Event::Token(_) | Event::SplitGt => return true,
        }
    }
    false
}

/// How many steps are equal and spell no more than the `bytes` that are known to be equal.
fn shared_steps<'a>(
    left: impl Iterator<Item = &'a Step>,
    right: impl Iterator<Item = &'a Step>,
    bytes: usize,
) -> usize {
    let mut spelled = 0;
    let is_shared = |(left, right): &(&Step, &Step)| {
        spelled += left.length();
        left == right && spelled <= bytes
    };
    left.zip(right).take_while(is_shared).count()
}

/// For each node that is open after these steps, the outermost first, how many children it has by then.
fn path_to_end(steps: &[Step]) -> Vec<usize> {
    let (mut path, mut children) = (Vec::new(), 0);
    for step in steps {
        match step {
            Step::Start(_) => path.push(std::mem::take(&mut children)),
            Step::Finish => children = path.pop().unwrap_or_default() + 1,
            Step::Leaf(..) => children += 1,
        }
    }
    path.push(children);
    path
}

/// `node` with the children of `added` in place of `removed` siblings, the first of which is at `path`.
fn splice(node: &GreenNodeData, path: &[usize], removed: usize, added: &GreenNodeData) -> GreenNode {
    match (path, node.children().nth(path[0])) {
        ([index, rest @ ..], Some(NodeOrToken::Node(child))) if !rest.is_empty() => {
            node.replace_child(*index, splice(child, rest, removed, added).into())
        }
        _ => node.splice_children(path[0]..path[0] + removed, added.children().map(|child| child.to_owned())),
    }
}
