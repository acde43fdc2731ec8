//! The formatter's syntax tree, for one choice of `#if` branches. It is arrays that lead from a token up to the root.

use dialect::Dialect;
use syntax::SyntaxKind::{self, *};
use syntax::ast::{self, AstNode};
use syntax::parser::{self, Event, InputToken};

use super::atoms::Atoms;

/// Tokens are counted within the selection.
pub(super) struct Node {
    pub kind: SyntaxKind,
    /// The root is its own.
    pub parent: usize,
    pub depth: u32,
    pub first: usize,
    pub last: usize,
    pub child_count: usize,
    /// Whether it is a statement or declaration with a syntax error of its own.
    pub is_faulty: bool,
}

pub(super) struct Token {
    pub atom: usize,
    pub kind: SyntaxKind,
    pub parent: usize,
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub tokens: Vec<Token>,
}

/// The formatter knows no file name, so it reads the text in the dialect that finds the fewest errors in it.
fn parse(tokens: &[InputToken<'_>]) -> parser::Output {
    let usual = parser::parse(tokens, Dialect::default());
    Dialect::ALL.into_iter().skip(1).fold(usual, |best, dialect| {
        let other = (!best.errors.is_empty()).then(|| parser::parse(tokens, dialect));
        other.filter(|other| other.errors.len() < best.errors.len()).unwrap_or(best)
    })
}

impl Tree {
    pub fn new(atoms: &Atoms, selection: &[usize]) -> Self {
        let input = selection.iter().enumerate().map(|(at, &atom)| {
            let mut gaps = at.checked_sub(1).map_or(0, |previous| selection[previous] + 1)..=atom;
            let starts_line = gaps.any(|gap| atoms.line_breaks_before(gap) > 0);
            InputToken { kind: atoms.list()[atom].kind, text: atoms.spelling(atom), starts_line }
        });
        let output = parse(&input.collect::<Vec<_>>());
        let mut tree = Self { nodes: Vec::new(), tokens: Vec::with_capacity(selection.len()) };
        let (mut current, mut depth) = (0, 0);
        // `>>` stays one token, which belongs to the list that its first half closes.
        let mut split_in = None;
        for event in output.events {
            let next = tree.tokens.len();
            match event {
                Event::Start(kind) => {
                    if let Some(parent) = tree.nodes.get_mut(current) {
                        parent.child_count += 1;
                    }
                    let node = Node {
                        kind,
                        parent: current,
                        depth,
                        first: next,
                        last: next,
                        child_count: 0,
                        is_faulty: false,
                    };
                    (current, depth) = (tree.nodes.len(), depth + 1);
                    tree.nodes.push(node);
                }
                Event::Finish => {
                    tree.nodes[current].last = next.saturating_sub(1);
                    (current, depth) = (tree.nodes[current].parent, depth - 1);
                }
                Event::SplitGt => split_in = split_in.or(Some(current)),
                Event::Token(kind) => {
                    let (kind, parent) = split_in.take().map_or((kind, current), |list| (Gt, list));
                    tree.tokens.push(Token { atom: selection[next], kind, parent });
                }
            }
        }
        for error in output.errors {
            // An error at the end of the file belongs to the last statement.
            let Some(last) = tree.tokens.len().checked_sub(1) else { break };
            let statement = tree.statement_of(last.min(error.at as usize));
            tree.nodes[statement].is_faulty = statement != 0;
        }
        tree
    }

    pub fn parent_of(&self, token: usize) -> &Node {
        &self.nodes[self.tokens[token].parent]
    }

    /// The nodes around a token, innermost first, ending with the root.
    pub fn ancestors(&self, token: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.tokens[token].parent), |&node| (node != 0).then(|| self.nodes[node].parent))
    }

    /// The innermost statement or declaration around a token, or else the root.
    pub fn statement_of(&self, token: usize) -> usize {
        self.ancestors(token).find(|&node| is_statement(self.nodes[node].kind)).unwrap_or(0)
    }
}

/// Whether nodes of this kind are laid out like statements.
pub(super) fn is_statement(kind: SyntaxKind) -> bool {
    ast::Stmt::can_cast(kind) || ast::Decl::can_cast(kind) || kind == SpirvInstruction
}
