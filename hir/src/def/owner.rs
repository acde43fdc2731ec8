//! Owners: tells the namespaces from the types in a definition such as `void a::b::Light::shade() {}`.
//!
//! Outlines need the answer, and name resolution needs outlines, so it comes from the syntax of the unit alone.

use rustc_hash::FxHashSet;
use syntax::SyntaxKind::{GroupDecl, NamespaceDecl};
use syntax::ast::{self, AstNode};

use super::lower::name_of;
use super::{DefId, DefKind};
use crate::{Db, Inclusion, Name, Unit};

/// The names of the owner, the outermost first. A template's is missing, since it is no namespace.
pub(super) fn segments(decl: &ast::Decl) -> Vec<Option<ast::Name>> {
    let parts = std::iter::successors(decl.qualifier(), |part| part.operands().next());
    let mut names: Vec<_> = parts.map(|part| part.name()).collect();
    names.reverse();
    // A template's arguments follow its name, as a part without one.
    if let Some(template) = names.iter().position(Option::is_none).and_then(|arguments| arguments.checked_sub(1)) {
        names.remove(template);
    }
    names
}

/// Whether the namespace `scope`, or with `None` the file, has a namespace of this name anywhere in the unit.
pub(super) fn is_namespace(db: &dyn Db, inclusion: Inclusion, scope: Option<DefId>, name: Name) -> bool {
    let scopes = || scope.into_iter().flat_map(|scope| scope.ancestors(db));
    let mut path: Vec<_> = std::iter::once(name).chain(scopes().map(|scope| scope.name(db))).collect();
    path.reverse();
    scopes().all(|scope| scope.kind(db) == DefKind::Namespace)
        && namespace_paths(db, inclusion.unit(db)).contains(&path)
}

#[salsa::tracked]
fn namespace_paths(db: &dyn Db, unit: Unit) -> FxHashSet<Vec<Name>> {
    unit.inclusions(db).iter().flat_map(|&inclusion| declared_paths(db, inclusion)).cloned().collect()
}

#[salsa::tracked(returns(deref))]
fn declared_paths(db: &dyn Db, inclusion: Inclusion) -> Vec<Vec<Name>> {
    let mut paths = Vec::new();
    let mut pending = vec![(Vec::new(), ast::DeclList::cast(inclusion.declarations_tree(db).syntax()))];
    while let Some((outer, list)) = pending.pop() {
        for decl in
            list.iter().flat_map(ast::DeclList::decls).filter(|it| matches!(it.kind(), NamespaceDecl | GroupDecl))
        {
            let mut path = outer.clone();
            for name in decl.names() {
                path.push(name_of(Some(name)));
                paths.push(path.clone());
            }
            pending.push((path, decl.members()));
        }
    }
    paths
}
