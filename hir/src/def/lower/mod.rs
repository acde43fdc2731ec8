//! Syntax lowering: turns the syntax of one declaration into its [`Item`] or [`Body`].
//!
//! The data and its source map come from the same code but from separate queries: the data must stay equal when text
//! moves, and few declarations ever need their map.

mod asm;
mod decorations;
mod expr;
mod header;
mod literal;
mod qualifiers;
mod stmt;
mod template;

use dialect::Rules;
pub(crate) use qualifiers::WORK_GROUP_AXES;
pub(super) use qualifiers::{layout_qualifier, modifier_named};
use rowan::{TextRange, TextSize};
use syntax::ast::{self, AstNode, count_tokens};
use syntax::{SyntaxKind, SyntaxNode};

use super::outline::{self, DeclSyntax, Role};
use super::source_map::SourceMap;
use super::{Body, DefId, DefKind, Expr, ExprId, ExpressionStore, Item, Part, Root, Stmt, StmtId};
use crate::{Db, Name};

pub(super) fn name_of(name: Option<ast::Name>) -> Name {
    name.map_or_else(Name::missing, |name| name.with_text(Name::new))
}

#[salsa::tracked]
pub(super) fn item(db: &dyn Db, def: DefId) -> Item {
    Lowering::new(db, def, Part::Header).into_item(outline::source(db, def).as_ref()).0
}

#[salsa::tracked(lru = 0)]
pub(super) fn body(db: &dyn Db, def: DefId) -> Body {
    let body = match outline::is_edited(db, def) {
        true => edited_body(db, def).0.clone(),
        false => Lowering::new(db, def, Part::Body).into_body().0,
    };
    Body { has_syntax_errors: super::source_map::has_syntax_errors(db, def), ..body }
}

pub(crate) fn keep_bodies(db: &mut dyn Db, count: usize) {
    body::set_lru_capacity(db, count);
}

#[salsa::tracked]
pub(super) fn header_map(db: &dyn Db, def: DefId) -> SourceMap {
    Lowering::new(db, def, Part::Header).with_map().into_item(outline::present_source(db, def)).1
}

pub(super) fn body_map(db: &dyn Db, def: DefId) -> &SourceMap {
    if outline::is_edited(db, def) { &edited_body(db, def).1 } else { resting_body_map(db, def) }
}

#[salsa::tracked]
fn resting_body_map(db: &dyn Db, def: DefId) -> SourceMap {
    Lowering::new(db, def, Part::Body).with_map().into_body().1
}

/// The body that is being typed in needs both after every keystroke.
#[salsa::tracked(no_eq)]
fn edited_body(db: &dyn Db, def: DefId) -> (Body, SourceMap) {
    Lowering::new(db, def, Part::Body).with_map().into_body()
}

fn syntax_of(source: &DeclSyntax) -> Option<(ast::Decl, Role)> {
    Some((source.decl()?, source.role))
}

enum BodySyntax {
    Block(ast::Stmt),
    Initializer(ast::Initializer),
    /// The default of the specialisation constant for this axis of a work group.
    WorkGroupSize(usize),
}

fn body_syntax(decl: &ast::Decl, role: Role, kind: DefKind) -> Option<BodySyntax> {
    match (kind, role) {
        (DefKind::Variable, Role::Nth(axis)) if decl.kind() == SyntaxKind::QualifierDecl => {
            Some(BodySyntax::WorkGroupSize(axis))
        }
        (DefKind::Variable, Role::Nth(index)) => {
            decl.declarators().nth(index)?.initializer().map(BodySyntax::Initializer)
        }
        (DefKind::EnumCase, _) => decl.initializer().map(BodySyntax::Initializer),
        _ if kind.is_callable() => decl.body().map(BodySyntax::Block),
        _ => None,
    }
}

struct Lowering<'db> {
    db: &'db dyn Db,
    def: DefId,
    part: Part,
    rules: &'static Rules,
    store: ExpressionStore,
    map: SourceMap,
    /// Without it, `map` lacks the expressions and statements.
    is_map_wanted: bool,
}

impl<'db> Lowering<'db> {
    fn new(db: &'db dyn Db, def: DefId, part: Part) -> Self {
        let rules = def.dialect(db).rules();
        Self {
            db,
            def,
            part,
            rules,
            store: ExpressionStore::default(),
            map: SourceMap::default(),
            is_map_wanted: false,
        }
    }

    fn with_map(self) -> Self {
        Self { is_map_wanted: true, ..self }
    }

    fn into_item(mut self, source: Option<&DeclSyntax>) -> (Item, SourceMap) {
        let item = source.and_then(syntax_of).map(|(decl, role)| self.item(&decl, role)).unwrap_or_default();
        (Item { store: self.store.shrunk(), ..item }, self.map)
    }

    fn into_body(mut self) -> (Body, SourceMap) {
        let syntax = outline::present_source(self.db, self.def).and_then(syntax_of);
        let root =
            syntax.and_then(|(decl, role)| body_syntax(&decl, role, self.def.kind(self.db))).map(|body| match body {
                BodySyntax::Block(block) => Root::Block(self.stmt(&block)),
                BodySyntax::Initializer(initializer) => Root::Initializer(self.initializer(&initializer)),
                BodySyntax::WorkGroupSize(axis) => Root::Initializer(self.work_group_size(axis)),
            });
        (Body { store: self.store.shrunk(), root, has_syntax_errors: false }, self.map)
    }

    fn add_expr(&mut self, expr: Expr, whole: TextRange, focus: TextRange) -> ExprId {
        if self.is_map_wanted {
            self.map.exprs.push((whole, focus));
        }
        self.store.exprs.alloc(expr)
    }

    fn add_stmt(&mut self, stmt: Stmt, range: TextRange) -> StmtId {
        if self.is_map_wanted {
            self.map.stmts.push(range);
        }
        self.store.stmts.alloc(stmt)
    }

    /// An expression that `parent` lacks.
    fn missing(&mut self, parent: &SyntaxNode) -> ExprId {
        let end = TextRange::empty(parent.text_range().end());
        self.add_expr(Expr::Missing, end, end)
    }

    fn own_outline(&self) -> &'db outline::Outline {
        outline::present_outline(self.db, self.def.inclusion(self.db), Some(self.def))
    }

    /// The declarations that a statement of this body makes at `offset`.
    fn local_items(&self, offset: TextSize) -> impl Iterator<Item = DefId> + use<'db> {
        self.own_outline().at(offset).map(|(def, _)| def)
    }

    /// The type that is declared in passing at `offset`.
    fn inline_type(&self, offset: TextSize) -> Option<DefId> {
        let (outline, offset) = match self.part {
            Part::Body => (self.own_outline(), offset),
            Part::Header => {
                let siblings = outline::outer_outline(self.db, self.def);
                (siblings, siblings.entry(self.def.uninstantiated(self.db))?.offset)
            }
        };
        outline.at(offset).find(|(_, entry)| entry.source.role == Role::InlineType).map(|(def, _)| def)
    }
}

fn range_of(node: &impl AstNode) -> TextRange {
    node.syntax().text_range()
}
