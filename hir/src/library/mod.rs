//! The standard library: look-up by name, and the declarations that the compiler knows.
//!
//! The build script indexes the library's names, so a look-up parses only the declarations of that name.

mod availability;
mod known;
mod standing;

use std::collections::BTreeSet;
use std::sync::LazyLock;

pub use known::{KnownFunction, KnownMember, KnownType, RestrictedIntrinsic};
use rustc_hash::FxHashSet;

use crate::def::{DefId, DefKind};
use crate::source::stdlib::{
    CONFORMING_TYPES, EXTENDED_TYPES, EXTENSION_MEMBERS, NAMESPACE_MEMBERS, TOP_LEVEL_NAMES, key_of,
};
pub use crate::source::stdlib::{files, inclusion, module, name_of, path_of, sources};
use crate::{Db, File, Module, Name};

/// The declarations at the library's top level that have this name.
pub fn lookup(db: &dyn Db, name: Name) -> &[DefId] {
    // Most names in a shader pass through here, which is too often for a binary search.
    static INDEXED: LazyLock<FxHashSet<&str>> = LazyLock::new(|| indexed_names().collect());
    if INDEXED.contains(key_of(name)) { declarations_named(db, Key::new(db, name)) } else { &[] }
}

/// The type or interface at the library's top level that has this name.
pub(crate) fn type_named(db: &dyn Db, name: Name) -> Option<DefId> {
    lookup(db, name).iter().copied().find(|def| def.kind(db).is_type())
}

/// The names that the library may declare at its top level, known without parsing it.
pub fn indexed_names() -> impl Iterator<Item = &'static str> {
    TOP_LEVEL_NAMES.iter().map(|&(name, _)| name)
}

/// The names that the library may declare right in the namespace with this dotted path, known without parsing it.
pub(crate) fn indexed_members(path: &str) -> impl Iterator<Item = &'static str> {
    NAMESPACE_MEMBERS.iter().filter_map(move |&(name, _)| name.strip_prefix(path)?.strip_prefix('.'))
}

/// The files that may declare `name` right in the namespace with this dotted path.
pub(crate) fn files_declaring(db: &dyn Db, path: Name, name: Name) -> impl Iterator<Item = File> {
    let files = entry(NAMESPACE_MEMBERS, &format!("{path}.{}", key_of(name)));
    files_at(db, files)
}

/// The extensions that may have a member of this name, and may extend a type that has one of the names in `targets`.
pub(crate) fn extensions_declaring(db: &dyn Db, member: Name, targets: impl Iterator<Item = Name>) -> Vec<DefId> {
    let declaring = files_for(EXTENSION_MEMBERS, member);
    if declaring.is_empty() {
        return Vec::new();
    }
    let mut files = files_extending(EXTENDED_TYPES, targets);
    files.retain(|file| declaring.contains(file));
    extensions_in(db, &files).collect()
}

/// The extensions at the top level that may extend a type which has one of these names, in the library's order.
pub(crate) fn extensions_of(db: &dyn Db, targets: impl Iterator<Item = Name>) -> Vec<DefId> {
    items_in(db, &files_extending(EXTENDED_TYPES, targets)).filter(|def| def.kind(db) == DefKind::Extension).collect()
}

/// The extensions that may add conformances to a type with this name, or to one that has none.
pub fn conforming_extensions(db: &dyn Db, target: Option<Name>) -> &[DefId] {
    let indexed = target.filter(|&name| !files_for(CONFORMING_TYPES, name).is_empty());
    conformances_of(db, Key::new(db, indexed.unwrap_or_else(Name::missing)))
}

/// Every declaration at the library's top level. This parses all of it.
pub fn all(db: &dyn Db) -> &[DefId] {
    module(db).items(db)
}

// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX)]
struct Key {
    #[returns(copy)]
    name: Name,
}

#[salsa::tracked]
fn declarations_named(db: &dyn Db, key: Key) -> Vec<DefId> {
    let name = key.name(db);
    files_at(db, files_for(TOP_LEVEL_NAMES, name)).flat_map(|file| inclusion(db, file).items_named(db, name)).collect()
}

#[salsa::tracked]
fn conformances_of(db: &dyn Db, target: Key) -> Vec<DefId> {
    let files = files_extending(CONFORMING_TYPES, std::iter::once(target.name(db)));
    extensions_in(db, &files).filter(|extension| !extension.item(db).bases.is_empty()).collect()
}

/// Includes the files whose extensions can apply to any type, which an index has under the empty name.
fn files_extending(index: &[(&str, &'static [u16])], targets: impl Iterator<Item = Name>) -> Vec<u16> {
    let files = targets.chain([Name::missing()]).flat_map(|name| files_for(index, name));
    BTreeSet::from_iter(files).into_iter().copied().collect()
}

/// The indices in [`sources`] that an index has for `name`.
fn files_for(index: &[(&str, &'static [u16])], name: Name) -> &'static [u16] {
    entry(index, key_of(name))
}

fn entry(index: &[(&str, &'static [u16])], key: &str) -> &'static [u16] {
    index.binary_search_by_key(&key, |(key, _)| key).map_or(&[], |found| index[found].1)
}

fn files_at(db: &dyn Db, indices: &[u16]) -> impl Iterator<Item = File> {
    indices.iter().map(|&index| *file_at(db, module(db), index))
}

/// A query, because paths are slow to build and to hash.
#[salsa::tracked]
fn file_at(db: &dyn Db, _library: Module, index: u16) -> File {
    db.file(&path_of(sources()[usize::from(index)].0))
}

fn items_in(db: &dyn Db, files: &[u16]) -> impl Iterator<Item = DefId> {
    files_at(db, files).flat_map(|file| inclusion(db, file).items(db)).copied()
}

fn extensions_in(db: &dyn Db, files: &[u16]) -> impl Iterator<Item = DefId> {
    items_in(db, files).flat_map(|item| extensions_under(db, item))
}

fn extensions_under(db: &dyn Db, def: DefId) -> Vec<DefId> {
    match def.kind(db) {
        DefKind::Extension => vec![def],
        DefKind::Namespace => def.children(db).iter().flat_map(|&child| extensions_under(db, child)).collect(),
        _ => Vec::new(),
    }
}
