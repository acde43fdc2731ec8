//! Source maps: convert between [`Origin`]s and ranges of text.
//!
//! A query that calls these depends on positions, and so runs again after every edit of the file.

use la_arena::{Idx, RawIdx};
use rowan::{TextRange, TextSize};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind, SyntaxNode};

use super::outline::{self, Outline};
use super::{DefId, Origin, Part, Site, lower};
use crate::source::parse;
use crate::{Db, Inclusion, Span};

/// Where the contents of an [`ExpressionStore`](super::ExpressionStore) are, in the order of its arenas and counted
/// from the start of the declaration.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct SourceMap {
    /// The whole expression and its focus.
    pub exprs: Vec<(TextRange, TextRange)>,
    pub stmts: Vec<TextRange>,
    pub locals: Vec<TextRange>,
    pub attributes: Vec<TextRange>,
    // Only a header has the rest.
    pub generic_params: Vec<TextRange>,
    pub name: TextRange,
    pub whole: TextRange,
}

impl SourceMap {
    fn range(&self, site: Site) -> Option<TextRange> {
        fn get<T, R: Copy>(ranges: &[R], id: Idx<T>) -> Option<R> {
            ranges.get(id.into_raw().into_u32() as usize).copied()
        }
        match site {
            Site::Whole => Some(self.whole),
            Site::Name => Some(self.name),
            Site::Expr(id) => get(&self.exprs, id).map(|(whole, _)| whole),
            Site::Focus(id) => get(&self.exprs, id).map(|(_, focus)| focus),
            Site::Stmt(id) => get(&self.stmts, id),
            Site::Local(id) => get(&self.locals, id),
            Site::GenericParam(index) => self.generic_params.get(usize::from(index)).copied(),
            Site::Attribute(id) => get(&self.attributes, id),
        }
    }

    /// Where `site` is in the tree, if the declaration lies at `node`.
    fn range_within(&self, node: TextRange, site: Site) -> TextRange {
        self.range(site).map_or(node, |range| range + node.start())
    }

    /// What `node` was lowered to, if it lies at `range`.
    fn site(&self, kind: SyntaxKind, range: TextRange) -> Option<Site> {
        fn id<T>(index: Option<usize>) -> Option<Idx<T>> {
            Some(Idx::from_raw(RawIdx::from_u32(index? as u32)))
        }
        let find = |ranges: &[TextRange]| ranges.iter().position(|&other| other == range);
        match kind {
            SyntaxKind::Name => (self.name == range)
                .then_some(Site::Name)
                .or_else(|| id(find(&self.locals)).map(Site::Local))
                .or_else(|| find(&self.generic_params).map(|index| Site::GenericParam(index as u16))),
            SyntaxKind::Attribute => id(find(&self.attributes)).map(Site::Attribute),
            _ if ast::Decl::can_cast(kind) => (self.whole == range).then_some(Site::Whole),
            _ if ast::Stmt::can_cast(kind) => id(find(&self.stmts)).map(Site::Stmt),
            _ => id(self.exprs.iter().position(|&(whole, _)| whole == range)).map(Site::Expr),
        }
    }
}

fn source_map(db: &dyn Db, def: DefId, part: Part) -> &SourceMap {
    match part {
        Part::Header => lower::header_map(db, def),
        Part::Body => lower::body_map(db, def),
    }
}

/// Where the node that `def` was lowered from lies in its inclusion's tree.
fn node_range(db: &dyn Db, def: DefId) -> Option<TextRange> {
    let range = outline::present_outline(db, def.inclusion(db), def.parent(db)).entry(def.uninstantiated(db))?.range();
    match def.parent(db) {
        Some(parent) => Some(range + node_range(db, parent)?.start()),
        None => Some(range),
    }
}

pub(super) fn has_syntax_errors(db: &dyn Db, def: DefId) -> bool {
    // The first test spares the bodies of a sound file from depending on its positions.
    (outline::is_edited(db, def) || *may_have_syntax_errors(db, def.inclusion(db))) && *contains_syntax_error(db, def)
}

/// Leaves out the body that is being typed in, outside which a file with a draft has none.
#[salsa::tracked]
fn may_have_syntax_errors(db: &dyn Db, inclusion: Inclusion) -> bool {
    !inclusion.module(db).is_library(db)
        && inclusion.kept_tree(db).is_none()
        && parse(db, inclusion).errors().iter().any(|error| error.is_error())
}

#[salsa::tracked]
fn contains_syntax_error(db: &dyn Db, def: DefId) -> bool {
    let (parse, file) = (parse(db, def.inclusion(db)), def.inclusion(db).file(db));
    let Some(range) = node_range(db, def).map(|range| parse.file_range(range)) else { return false };
    // An error in another file is in one that an `#include` has spliced in.
    let includes = || parse.includes().iter().any(|link| range.contains_range(link.range));
    let mut errors = parse.errors().iter().filter(|error| error.is_error());
    errors.any(|error| if error.at.file == file.into() { range.contains(error.at.range.start()) } else { includes() })
}

/// The declarations around `range` with the offsets of their nodes, the innermost first.
fn defs_around(db: &dyn Db, outline: &Outline, base: TextSize, range: TextRange, found: &mut Vec<(DefId, TextSize)>) {
    let around: Vec<_> = outline
        .at(range.start() - base)
        .filter(|(_, entry)| (entry.range() + base).contains_range(range))
        .map(|(def, entry)| (def, base + entry.offset))
        .collect();
    for &(def, offset) in &around {
        defs_around(db, outline::present_outline(db, def.inclusion(db), Some(def)), offset, range, found);
    }
    found.extend(around);
}

impl Origin {
    /// Where this lies in the tree of its inclusion. For what an edit has removed, that is the start of the file.
    pub fn tree_range(self, db: &dyn Db) -> TextRange {
        let Some(node) = node_range(db, self.def) else { return TextRange::default() };
        source_map(db, self.def, self.mapped_part()).range_within(node, self.site)
    }

    /// The part whose source map has this place.
    fn mapped_part(self) -> Part {
        if matches!(self.site, Site::Whole | Site::Name | Site::GenericParam(_)) { Part::Header } else { self.part }
    }

    /// The same as [`Self::span`] for each, but much quicker where neighbours lie in one declaration.
    pub fn spans(db: &dyn Db, origins: &[Self]) -> Vec<Span> {
        let mut spans = Vec::with_capacity(origins.len());
        for run in origins.chunk_by(|a, b| (a.def, a.mapped_part()) == (b.def, b.mapped_part())) {
            let (def, part) = (run[0].def, run[0].mapped_part());
            let (parse, node, map) = (parse(db, def.inclusion(db)), node_range(db, def), source_map(db, def, part));
            let range = |site| node.map_or_else(TextRange::default, |node| map.range_within(node, site));
            spans.extend(run.iter().map(|origin| Span::from(parse.origin(range(origin.site)))));
        }
        spans
    }

    pub fn span(self, db: &dyn Db) -> Span {
        self.def.inclusion(db).span(db, self.tree_range(db))
    }

    /// What `node`, of the tree of `inclusion`, was lowered to: an expression, statement, attribute or declaration, or
    /// what a `Name` declares. A `NameRef` stands for the expression or attribute that it is the name of.
    pub fn of_node(db: &dyn Db, inclusion: Inclusion, node: &SyntaxNode) -> Option<Self> {
        let node = if node.kind() == SyntaxKind::NameRef { &node.parent()? } else { node };
        let mut defs = Vec::new();
        defs_around(
            db,
            outline::present_outline(db, inclusion, None),
            TextSize::default(),
            node.text_range(),
            &mut defs,
        );
        defs.into_iter().find_map(|(def, offset)| {
            [Part::Header, Part::Body].into_iter().find_map(|part| {
                Some(Self { def, part, site: source_map(db, def, part).site(node.kind(), node.text_range() - offset)? })
            })
        })
    }
}

impl DefId {
    /// The innermost declaration whose text includes `range` of the tree of `inclusion`. Locals are not declarations.
    pub fn around(db: &dyn Db, inclusion: Inclusion, range: TextRange) -> Option<Self> {
        let mut defs = Vec::new();
        defs_around(db, outline::present_outline(db, inclusion, None), TextSize::default(), range, &mut defs);
        let includes = |&(def, offset): &(Self, TextSize)| {
            let whole = source_map(db, def, Part::Header).whole;
            let declarator = outline::present_source(db, def).and_then(outline::DeclSyntax::declarator_range);
            (declarator.unwrap_or(whole) + offset).contains_range(range)
        };
        // The type in `int a, b;` lies in neither declarator and goes with the first.
        let &(_, innermost) = defs.first()?;
        let sharing = || defs.iter().take_while(|(_, offset)| *offset == innermost);
        sharing().find(|it| includes(it)).or_else(|| sharing().next()).map(|(def, _)| *def)
    }

    /// Its node in the tree of its inclusion. The variables of `int a, b;` share one.
    pub fn syntax(self, db: &dyn Db) -> Option<ast::Decl> {
        let range = Origin::in_header(self, Site::Whole).tree_range(db);
        let root = parse(db, self.inclusion(db)).syntax();
        if range.is_empty() || !root.text_range().contains_range(range) {
            return None;
        }
        root.covering_element(range).ancestors().find_map(ast::Decl::cast)
    }
}
