//! Drafts: keep declarations valid during typing in one function body.
//!
//! Salsa learns that an edit changed no declaration only by revisiting every query that depends on one, which costs
//! more than checking the body. So while edits stay inside one body, declarations are read from a [`Draft`]: a more
//! durable input that keeps the earlier trees. Positions and the body itself still come from the text.
//!
//! A draft never changes an answer. After each edit the database checks that it still [holds](Draft::holds), and drops
//! it if not. It also drops it before any other input changes.

use std::sync::Arc;

use parking_lot::Mutex;
use syntax::ast::{self, AstNode};
use syntax::{Directives, Parse, SyntaxKind, SyntaxNode, TextRange, TextSize};

use super::file::directives;
use super::parse;
use crate::{Db, File, Inclusion};

/// Each tree of a draft is parsed again at every keystroke, whether or not anyone asks for it.
const MAX_TREES: usize = 8;

/// The inclusions of a file that were parsed since its declarations last changed. They are the ones worth a draft.
#[derive(Debug, Default)]
pub struct ParsedInclusions(Mutex<Vec<Inclusion>>);

impl ParsedInclusions {
    pub(super) fn add(&self, inclusion: Inclusion) {
        let mut parsed = self.0.lock();
        if parsed.len() < MAX_TREES && !parsed.contains(&inclusion) {
            parsed.push(inclusion);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    pub(super) fn clear(&self) {
        self.0.lock().clear();
    }
}

#[derive(Debug)]
pub struct Draft {
    pub(super) directives: Arc<Directives>,
    trees: Vec<KeptTree>,
}

/// An earlier tree, which equals the present one outside a body.
#[derive(Debug)]
pub(crate) struct KeptTree {
    inclusion: Inclusion,
    pub parse: Parse,
    /// The body's range in this tree.
    pub edited: TextRange,
}

impl Draft {
    /// The draft under which `file` may get the text `next`, if all that changes lies in one body.
    pub(super) fn before_edit(db: &dyn Db, file: File, next: &str) -> Option<Self> {
        let change = syntax::changed_range(file.text(db).as_deref()?, next);
        let keep = |&inclusion: &Inclusion| {
            let parse = parse(db, inclusion);
            let range = TextRange::new(parse.tree_offset(change.start()), parse.tree_offset(change.end()));
            let edited = editable_body(parse, range)?.text_range();
            let is_inside = edited.start() < range.start() && range.end() < edited.end();
            is_inside.then(|| KeptTree { inclusion, parse: parse.clone(), edited })
        };
        let parsed = file.parsed(db).0.lock().clone();
        let trees = parsed.iter().map(keep).collect::<Option<Vec<_>>>().filter(|trees| !trees.is_empty())?;
        Some(Self { directives: directives(db, file).clone(), trees })
    }

    pub(super) fn is_about_same_body(&self, other: &Self) -> bool {
        let place = |tree: &KeptTree| (tree.inclusion, tree.edited.start());
        self.trees.iter().map(place).eq(other.trees.iter().map(place))
    }

    /// Whether the file's present text still differs from the draft in that body alone.
    pub(super) fn holds(&self, db: &dyn Db, file: File) -> bool {
        let is_unchanged = |tree: &KeptTree| {
            let brace = TextRange::at(tree.edited.start(), TextSize::of('{'));
            let earlier = tree.parse.syntax().covering_element(brace).parent();
            let bodies = earlier.zip(editable_body(parse(db, tree.inclusion), brace));
            bodies.is_some_and(|(earlier, present)| syntax::is_same_around(&earlier, &present))
        };
        *self.directives == Directives::new(file.lexed(db), file.into()) && self.trees.iter().all(is_unchanged)
    }
}

impl Inclusion {
    /// The tree that its file's draft keeps for it. Unlike [`parse`], this does not depend on a keystroke in a body.
    pub(crate) fn kept_tree(self, db: &dyn Db) -> Option<&KeptTree> {
        let draft = self.file(db).draft(db).as_ref()?;
        let parsed = self.as_parsed(db);
        draft.trees.iter().find(|tree| tree.inclusion == parsed)
    }

    /// A tree that is right about everything outside bodies, though not about its position.
    pub(crate) fn declarations_tree(self, db: &dyn Db) -> &Parse {
        self.kept_tree(db).map_or_else(|| parse(db, self), |kept| &kept.parse)
    }
}

/// The body around a range of the tree, provided that it declares only variables and has all the tree's syntax errors.
fn editable_body(parse: &Parse, range: TextRange) -> Option<SyntaxNode> {
    let root = Some(parse.syntax()).filter(|root| root.text_range().contains_range(range))?;
    let is_declarative = |node: &SyntaxNode| ast::Decl::can_cast(node.kind()) || ast::DeclList::can_cast(node.kind());
    let outermost = root.covering_element(range).ancestors().filter(|node| !is_declarative(node)).last();
    let body = outermost.filter(|node| node.kind() == SyntaxKind::BlockStmt && !ast::may_declare_items(node))?;
    let text = parse.origin(body.text_range());
    let mut errors = parse.errors().iter().filter(|error| error.is_error());
    errors.all(|error| error.at.file == text.file && text.range.contains(error.at.range.start())).then_some(body)
}
