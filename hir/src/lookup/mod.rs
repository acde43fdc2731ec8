//! Name look-up at file and namespace scope.
//!
//! A module sees its own declarations, then those of its imports, then the library's. Each name is a query of its own,
//! so a new declaration invalidates only the bodies that mention its name. `env` looks up the members of types.

mod scope;

use rustc_hash::FxHashMap;
pub use scope::ScopeEntry;
pub(crate) use scope::{UsingTarget, module_scope, namespace_distance, namespace_path, used_member};
use smallvec::SmallVec;

use crate::decl::Visibility;
use crate::def::{DefId, DefKind, Modifiers};
use crate::env::Env;
use crate::ty::Ty;
use crate::{Db, Module, Name};

/// What `name` means at the file scope of `module`, nearest first.
pub fn global(db: &dyn Db, module: Module, name: Name) -> &[ScopeEntry] {
    in_namespace(db, module, Name::missing(), name)
}

/// What `name` means directly inside the namespace with this dotted path, or through a `using` there.
#[salsa::tracked(returns(deref))]
pub(crate) fn in_namespace(db: &dyn Db, module: Module, path: Name, name: Name) -> Vec<ScopeEntry> {
    let mut found = Vec::new();
    for path in scope::searched_paths(db, module, path, Some(name)) {
        found.extend(scope::declared(db, module, path, name));
    }
    // A definition goes before its forward declarations.
    found.sort_by_key(|entry| (entry.def.module(db) != module, entry.def.is_library(db), is_forward(db, entry.def)));
    found
}

fn is_forward(db: &dyn Db, def: DefId) -> bool {
    match def.kind(db) {
        DefKind::Struct | DefKind::Variable => {
            let item = def.item(db);
            let is_extern = item.decorations.modifiers.contains(Modifiers::EXTERN);
            is_extern || (def.kind(db) == DefKind::Struct && !item.has_body && item.ty.is_none())
        }
        _ => false,
    }
}

pub(crate) fn using_target(db: &dyn Db, using: DefId) -> Option<UsingTarget> {
    scope::resolve_using(db, using, scope::usings(db, using.module(db)))
}

/// The declarations directly inside `def` that have this name, with the cases of unscoped enums among them.
pub fn children_named(db: &dyn Db, def: DefId, name: Name) -> &[DefId] {
    children_by_name(db, def).get(&name).map_or(&[], |found| found)
}

#[salsa::tracked]
fn children_by_name(db: &dyn Db, def: DefId) -> FxHashMap<Name, SmallVec<[DefId; 1]>> {
    let mut names = FxHashMap::<_, SmallVec<_>>::default();
    for &child in def.children(db) {
        let is_unscoped = child.kind(db) == DefKind::Enum && child.is_unscoped_enum(db);
        for &def in std::iter::once(&child).chain(if is_unscoped { child.children(db) } else { &[] }) {
            names.entry(def.name(db)).or_default().push(def);
        }
    }
    names.remove(&Name::missing());
    names
}

/// Everything that `module` can name inside `namespace`.
pub fn namespace_members(db: &dyn Db, module: Module, namespace: DefId) -> Vec<DefId> {
    let mut members = scope::all_visible(db, module, namespace_path(db, Some(namespace)));
    members.retain(|def| def.module(db) == module || def.visibility(db) == Visibility::Public);
    members
}

/// Everything that code inside `within`, or at the file scope of `module`, can name without qualification, nearest
/// first. Locals, generic parameters and the library's file scope are left out.
pub fn visible_declarations(db: &dyn Db, module: Module, within: Option<DefId>) -> Vec<DefId> {
    let mut found = Vec::new();
    for scope in within.into_iter().flat_map(|def| def.ancestors(db)) {
        match scope.kind(db) {
            DefKind::Namespace => found.extend(namespace_members(db, module, scope)),
            kind if kind.has_members() => {
                let members = Env::of(db, scope).all_members(db, scope.this_type(db));
                found.extend(members.iter().map(|member| member.decl.def));
            }
            _ => found.extend(scope.children(db).iter().filter(|child| !child.kind(db).is_accessor())),
        }
    }
    found.extend(scope::all_visible(db, module, Name::missing()));
    found.retain(|&def| is_visible(db, def, module, within));
    found
}

/// The namespaces of the library that lie around the file scope of `module`.
pub(crate) fn prelude(db: &dyn Db, module: Module) -> impl Iterator<Item = Name> {
    let rules = &module.dialect(db).rules().scoping;
    let is_wanted = move |path: &&&str| {
        let host = rules.host_preludes.iter().find(|(namespace, _)| namespace == *path);
        host.is_none_or(|(_, function)| !global(db, module, Name::new(function)).is_empty())
    };
    rules.prelude.iter().filter(is_wanted).map(|path| Name::new(path))
}

/// What the dialect's prelude adds to the file scope of `module`.
pub fn prelude_declarations(db: &dyn Db, module: Module) -> Vec<DefId> {
    prelude(db, module).flat_map(|path| scope::all_declared(db, module, path)).collect()
}

/// The first alias that the prelude of `dialect` has for `ty`.
pub(crate) fn prelude_name(db: &dyn Db, dialect: dialect::Dialect, ty: Ty) -> Option<Name> {
    let library = crate::library::module(db);
    dialect.rules().scoping.prelude.iter().find_map(|path| aliases_in(db, library, Name::new(path)).get(&ty).copied())
}

#[salsa::tracked]
fn aliases_in(db: &dyn Db, library: Module, path: Name) -> FxHashMap<Ty, Name> {
    let is_public_alias = |def: &DefId| def.kind(db) == DefKind::TypeAlias && !def.name(db).as_str().starts_with('_');
    let aliases = scope::all_declared(db, library, path).into_iter().filter(is_public_alias);
    aliases.rev().map(|def| (def.ty(db), def.name(db))).collect()
}

/// The names among which to look for one that is misspelt in `def`.
pub(crate) fn visible_names(db: &dyn Db, def: DefId) -> impl Iterator<Item = Name> {
    let own = def.children(db).iter().filter(move |child| !child.kind(db).is_accessor());
    let params = def.generics(db).params.iter().map(move |param| param.name(db));
    params
        .chain(own.map(move |child| child.name(db)))
        .chain(names_within(db, def.module(db), def.parent(db)).iter().copied())
}

/// A query, because an unknown name is looked at on every keystroke, and by all the declarations of a scope.
#[salsa::tracked(returns(deref))]
fn names_within(db: &dyn Db, module: Module, scope: Option<DefId>) -> Vec<Name> {
    visible_declarations(db, module, scope).into_iter().map(|def| def.name(db)).collect()
}

/// Whether code inside `within`, in `module`, may use `def`.
pub fn is_visible(db: &dyn Db, def: DefId, module: Module, within: Option<DefId>) -> bool {
    match def.visibility(db) {
        Visibility::Public => true,
        Visibility::Internal => def.module(db) == module,
        Visibility::Private => {
            let Some(owner) = def.container(db) else { return def.module(db) == module };
            let head = |ty: Ty| ty.decl(db).map(|decl| decl.def);
            let is_same_type = |scope: DefId| {
                matches!(scope.kind(db), DefKind::Struct | DefKind::Extension)
                    && head(scope.ty(db)) == head(owner.ty(db))
            };
            within.is_some_and(|def| def.ancestors(db).any(|scope| scope == owner || is_same_type(scope)))
        }
    }
}
