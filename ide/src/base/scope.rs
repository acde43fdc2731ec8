//! Scopes at a position: the names that are visible there, even in code that does not parse or check yet.

use hir::env::Env;
use hir::{Name, lookup};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextSize};

use super::source::SourceView;
use super::symbol::Symbol;

/// The locals, parameters and generic parameters that code at the tree's `offset` inside `node` sees, nearest first.
pub(crate) fn local_names(node: &SyntaxNode, offset: TextSize) -> Vec<ast::Name> {
    let mut names = Vec::new();
    for scope in node.ancestors() {
        let mut variables: Vec<_> = scope.children().flat_map(|child| variables_from(&scope, child)).collect();
        variables.retain(|name| name.syntax().text_range().end() <= offset);
        names.extend(variables.into_iter().rev());
        if let Some(decl) = ast::Decl::cast(scope) {
            let leading = decl.modifier_list().into_iter().flat_map(|list| list.generic_params());
            names
                .extend(leading.chain(decl.generic_params()).flat_map(|list| list.params()).filter_map(|it| it.name()));
        }
    }
    names
}

/// The variables that `child` brings into `scope`.
fn variables_from(scope: &SyntaxNode, child: SyntaxNode) -> Vec<ast::Name> {
    match child.kind() {
        K::DeclStmt => {
            let decl = ast::Stmt::cast(child).and_then(|stmt| stmt.decl()).filter(|it| it.kind() == K::VariableDecl);
            decl.iter().flat_map(ast::Decl::declarators).filter_map(|declarator| declarator.name()).collect()
        }
        K::ParamList => child.children().filter_map(|param| ast::Param::cast(param)?.declarator()?.name()).collect(),
        K::LetCondition => child.children().filter_map(ast::Name::cast).collect(),
        K::Name if scope.kind() == K::CompileTimeForStmt => ast::Name::cast(child).into_iter().collect(),
        _ => Vec::new(),
    }
}

/// What the unqualified `name` would mean at `node`: one symbol, or a function's overloads.
pub(crate) fn resolve(source: SourceView<'_>, node: &SyntaxNode, name: Name) -> Vec<Symbol> {
    let db = source.db;
    let locals = local_names(node, node.text_range().start());
    if let Some(local) = locals.iter().find(|local| local.with_text(|text| name == text)) {
        return source.declared(local.syntax()).into_iter().collect();
    }
    for scope in source.def_around(node).into_iter().flat_map(|def| def.ancestors(db)) {
        let found: Vec<_> = match scope.kind(db) {
            kind if kind.has_members() => {
                let members = Env::of(db, scope).members(db, scope.this_type(db), name);
                members.iter().map(|member| Symbol::Decl(member.decl)).collect()
            }
            _ => lookup::children_named(db, scope, name).iter().map(|&def| Symbol::of(db, def)).collect(),
        };
        if !found.is_empty() {
            return found;
        }
    }
    lookup::global(db, source.module(), name).iter().map(|entry| Symbol::of(db, entry.def)).collect()
}
