//! Module scopes: the symbol table of each module, by namespace and name.
//!
//! A namespace is known by its dotted path, since its blocks may be spread over many files and modules. File scope has
//! the empty path.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};

use crate::def::{DefId, DefKind, Expr, ExprId, ExpressionStore, Modifiers};
use crate::{Db, File, Module, Name, library};

/// With more imports than this, merging their scopes costs less than asking each of them for each name.
const MAX_SEARCHED_IMPORTS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScopeEntry {
    pub def: DefId,
    /// The `cbuffer` of which this is a field.
    pub buffer: Option<DefId>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Scope {
    entries: IndexMap<(Name, Name), SmallVec<[ScopeEntry; 1]>, FxBuildHasher>,
    pub(crate) usings: Vec<DefId>,
    pub(crate) extensions: Vec<DefId>,
}

impl Scope {
    /// Those that have a name, in every namespace.
    pub(crate) fn declarations(&self) -> impl Iterator<Item = DefId> {
        self.entries.values().flatten().map(|entry| entry.def)
    }

    fn add(&mut self, db: &dyn Db, path: Name, defs: &[DefId], buffer: Option<DefId>) {
        for &def in defs {
            let name = def.name(db);
            match def.kind(db) {
                DefKind::Using => self.usings.push(def),
                DefKind::Extension => self.extensions.push(def),
                DefKind::Variable if def.modifiers(db).contains(Modifiers::TRANSPARENT) => {
                    let declared = def.item(db).store.exprs.values().find_map(|expr| match expr {
                        Expr::Declared(contents) => Some(contents.children(db)),
                        _ => None,
                    });
                    self.add(db, path, declared.unwrap_or_default(), Some(def));
                }
                kind => {
                    if !name.is_missing() {
                        self.entries.entry((path, name)).or_default().push(ScopeEntry { def, buffer });
                    }
                    if kind == DefKind::Namespace {
                        self.add(db, join(path, name), def.children(db), None);
                    } else if kind == DefKind::Enum && def.is_unscoped_enum(db) {
                        self.add(db, path, def.children(db), None);
                    }
                }
            }
        }
    }

    fn of(db: &dyn Db, defs: &[DefId]) -> Arc<Self> {
        let mut scope = Self::default();
        scope.add(db, Name::missing(), defs, None);
        Arc::new(scope)
    }
}

#[salsa::tracked]
pub(crate) fn module_scope(db: &dyn Db, module: Module) -> Arc<Scope> {
    if module.is_library(db) { Arc::default() } else { Scope::of(db, module.items(db)) }
}

/// The scopes of `module` and its imports, gathered so that a look-up depends on one query and not on each of them.
#[salsa::tracked(returns(deref))]
fn visible_scopes(db: &dyn Db, module: Module) -> Vec<Arc<Scope>> {
    let imports = if module.is_library(db) { &[] } else { module.imports(db) };
    std::iter::once(&module).chain(imports).map(|&module| module_scope(db, module).clone()).collect()
}

/// The names of all the imports of `module` in one table.
#[salsa::tracked]
fn imported_scope(db: &dyn Db, module: Module) -> Scope {
    let mut merged = Scope::default();
    for (&key, entries) in module.imports(db).iter().flat_map(|&import| &module_scope(db, import).entries) {
        merged.entries.entry(key).or_default().extend_from_slice(entries);
    }
    merged
}

#[salsa::tracked]
fn library_file_scope(db: &dyn Db, file: File) -> Arc<Scope> {
    Scope::of(db, library::inclusion(db, file).items(db))
}

/// All of the library's share of a namespace, which takes parsing each file that opens its outermost one.
fn library_scope(db: &dyn Db, path: Name) -> Arc<Scope> {
    let outermost = Name::new(path.as_str().split('.').next().unwrap_or_default());
    outermost_scope(db, library::module(db), outermost).clone()
}

#[salsa::tracked]
fn outermost_scope(db: &dyn Db, _library: Module, outermost: Name) -> Arc<Scope> {
    let mut blocks = library::lookup(db, outermost).to_vec();
    blocks.retain(|def| def.kind(db) == DefKind::Namespace);
    Scope::of(db, &blocks)
}

/// What is declared as `name` right in the namespace `path`, as far as `module` sees.
pub(super) fn declared(db: &dyn Db, module: Module, path: Name, name: Name) -> Vec<ScopeEntry> {
    let in_scope = |scope: &Scope| scope.entries.get(&(path, name)).cloned().unwrap_or_default();
    let mut found: Vec<_> = match visible_scopes(db, module) {
        [own, imported @ ..] if imported.len() > MAX_SEARCHED_IMPORTS => {
            in_scope(own).into_iter().chain(in_scope(imported_scope(db, module))).collect()
        }
        scopes => scopes.iter().filter_map(|scope| scope.entries.get(&(path, name))).flatten().copied().collect(),
    };
    if path.is_missing() {
        found.extend(library::lookup(db, name).iter().map(|&def| ScopeEntry { def, buffer: None }));
    } else {
        found.extend(library::files_declaring(db, path, name).flat_map(|file| in_scope(library_file_scope(db, file))));
    }
    found
}

pub(super) fn all_declared(db: &dyn Db, module: Module, path: Name) -> Vec<DefId> {
    let library = (!path.is_missing()).then(|| library_scope(db, path));
    let entries = visible_scopes(db, module).iter().chain(&library).flat_map(|scope| &scope.entries);
    entries.filter(|(key, _)| key.0 == path).flat_map(|(_, entries)| entries).map(|entry| entry.def).collect()
}

fn join(path: Name, name: Name) -> Name {
    if path.is_missing() { name } else { Name::new(&format!("{path}.{name}")) }
}

/// The path of the innermost namespace that is, or lies around, `def`.
pub(crate) fn namespace_path(db: &dyn Db, def: Option<DefId>) -> Name {
    match def.and_then(|def| def.ancestors(db).find(|scope| scope.kind(db) == DefKind::Namespace)) {
        None => Name::missing(),
        Some(outermost) if outermost.parent(db).is_none() => outermost.name(db),
        Some(nested) => nested_path(db, nested),
    }
}

#[salsa::tracked(returns(copy))]
fn nested_path(db: &dyn Db, namespace: DefId) -> Name {
    join(namespace_path(db, namespace.parent(db)), namespace.name(db))
}

/// How many steps out and in lead from one namespace to another.
pub(crate) fn namespace_distance(from: Name, to: Name) -> u16 {
    let parts = |path: Name| path.as_str().split_terminator('.');
    let shared = parts(from).zip(parts(to)).take_while(|(a, b)| a == b).count();
    (parts(from).count() + parts(to).count() - 2 * shared) as u16
}

/// What a `using` names: a namespace, or one member of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UsingTarget {
    namespace: Name,
    member: Option<Name>,
}

impl UsingTarget {
    /// The namespace in which it has `name` looked for. `None` stands for any name.
    pub(crate) fn namespace_for(self, name: Option<Name>) -> Option<Name> {
        (self.member.is_none() || self.member == name).then_some(self.namespace)
    }
}

/// `using` makes its `target` visible in the namespace `within`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Using {
    within: Name,
    target: UsingTarget,
}

/// The module's own `using`s, and those that its imports have inside namespaces.
#[salsa::tracked(returns(deref))]
pub(super) fn usings(db: &dyn Db, module: Module) -> Vec<Using> {
    let mut resolved = Vec::new();
    for &using in visible_scopes(db, module).iter().rev().flat_map(|scope| &scope.usings) {
        let within = namespace_path(db, Some(using));
        if using.module(db) == module || !within.is_missing() {
            resolved.extend(resolve_using(db, using, &resolved).map(|target| Using { within, target }));
        }
    }
    resolved
}

pub(super) fn resolve_using(db: &dyn Db, using: DefId, earlier: &[Using]) -> Option<UsingTarget> {
    let item = using.item(db);
    let resolve = |expr| resolve_namespace(db, using, &item.store, expr, earlier);
    if let Some(namespace) = resolve(item.ty?) {
        return Some(UsingTarget { namespace, member: None });
    }
    let member = used_member(db, using)?;
    let namespace =
        if let Expr::Member { base, .. } = item.store.exprs[item.ty?] { resolve(base)? } else { Name::missing() };
    Some(UsingTarget { namespace, member: Some(member) })
}

/// The last name of `using a::b;`, in a dialect where that need not be a namespace.
pub(crate) fn used_member(db: &dyn Db, using: DefId) -> Option<Name> {
    let is_allowed = using.kind(db) == DefKind::Using && using.dialect(db).rules().scoping.has_using_declarations;
    let item = is_allowed.then(|| using.item(db))?;
    match item.store.exprs[item.ty?] {
        Expr::Member { name, .. } | Expr::GlobalName(name) => Some(name),
        _ => None,
    }
}

fn resolve_namespace(
    db: &dyn Db,
    using: DefId,
    store: &ExpressionStore,
    expr: ExprId,
    earlier: &[Using],
) -> Option<Name> {
    let inside = |path: Name, name: Name| {
        let is_namespace = |entry: &ScopeEntry| entry.def.kind(db) == DefKind::Namespace;
        let declares = |&path: &Name| declared(db, using.module(db), path, name).iter().any(is_namespace);
        follow(earlier, path, Some(name)).into_iter().find(declares).map(|path| join(path, name))
    };
    match store.exprs[expr] {
        Expr::Name(name) => {
            let scopes = using.ancestors(db).map(Some).chain([None]);
            scopes.into_iter().find_map(|scope| inside(namespace_path(db, scope), name))
        }
        Expr::GlobalName(name) => inside(Name::missing(), name),
        Expr::Member { base, name, .. } => inside(resolve_namespace(db, using, store, base, earlier)?, name),
        _ => None,
    }
}

/// `path`, and the namespaces that `using`s lead to from there: for `name`, or with `None` for every name.
pub(super) fn searched_paths(db: &dyn Db, module: Module, path: Name, name: Option<Name>) -> SmallVec<[Name; 2]> {
    follow(usings(db, module), path, name)
}

/// All that can be named in the namespace `path`, but for the library's file scope.
pub(super) fn all_visible(db: &dyn Db, module: Module, path: Name) -> Vec<DefId> {
    let paths = searched_paths(db, module, path, None);
    let targets = usings(db, module).iter().filter(|using| paths.contains(&using.within)).map(|using| using.target);
    let single = targets.filter_map(|it| Some(declared(db, module, it.namespace, it.member?))).flatten();
    paths.iter().flat_map(|&path| all_declared(db, module, path)).chain(single.map(|entry| entry.def)).collect()
}

fn follow(usings: &[Using], path: Name, name: Option<Name>) -> SmallVec<[Name; 2]> {
    let mut paths: SmallVec<_> = smallvec![path];
    let mut next = 0;
    while let Some(&current) = paths.get(next) {
        for target in usings.iter().filter(|it| it.within == current).filter_map(|it| it.target.namespace_for(name)) {
            if !paths.contains(&target) {
                paths.push(target);
            }
        }
        next += 1;
    }
    paths
}
