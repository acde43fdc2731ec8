//! The standard library: look-up by name, and the declarations that the compiler knows.
//!
//! The build script indexes the library's names, so a look-up parses only the files that declare the name.

mod availability;
mod known;
mod standing;

pub use known::{KnownFunction, KnownMember, KnownType, RestrictedIntrinsic};

use crate::def::{DefId, DefKind};
use crate::source::stdlib::{CONFORMING_FILES, EXTENSION_MEMBERS, NAMESPACE_MEMBERS, TOP_LEVEL_NAMES};
pub use crate::source::stdlib::{files, inclusion, module, name_of, path_of, sources};
use crate::{Db, File, Name};

/// The declarations at the library's top level that have this name.
pub fn lookup(db: &dyn Db, name: Name) -> &[DefId] {
    if files_for(TOP_LEVEL_NAMES, name).is_empty() { &[] } else { declarations_named(db, Key::new(db, name)) }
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

/// The extensions that have a member of this name.
pub fn extensions_declaring(db: &dyn Db, member: Name) -> &[DefId] {
    if files_for(EXTENSION_MEMBERS, member).is_empty() { &[] } else { extensions_with(db, Key::new(db, member)) }
}

/// The extensions that add conformances.
#[salsa::tracked(returns(deref))]
pub fn conforming_extensions(db: &dyn Db) -> Vec<DefId> {
    extensions_in(db, CONFORMING_FILES).filter(|extension| !extension.item(db).bases.is_empty()).collect()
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
    items_in(db, files_for(TOP_LEVEL_NAMES, name)).filter(|item| item.name(db) == name).collect()
}

#[salsa::tracked]
fn extensions_with(db: &dyn Db, key: Key) -> Vec<DefId> {
    let name = key.name(db);
    let has_member = |extension: &DefId| extension.children(db).iter().any(|member| member.name(db) == name);
    extensions_in(db, files_for(EXTENSION_MEMBERS, name)).filter(has_member).collect()
}

/// The indices in [`sources`] that an index has for `name`.
fn files_for(index: &[(&str, &'static [u16])], name: Name) -> &'static [u16] {
    entry(index, key_of(name))
}

fn entry(index: &[(&str, &'static [u16])], key: &str) -> &'static [u16] {
    index.binary_search_by_key(&key, |(key, _)| key).map_or(&[], |found| index[found].1)
}

/// An operator is listed by its first symbol.
fn key_of(name: Name) -> &'static str {
    const OPERATOR: &str = "operator";
    let name = name.as_str();
    let is_symbol = |character: char| character.is_ascii_punctuation() && character != '_';
    let is_operator = name.strip_prefix(OPERATOR).is_some_and(|rest| rest.starts_with(is_symbol));
    if is_operator { &name[..=OPERATOR.len()] } else { name }
}

fn files_at(db: &dyn Db, indices: &[u16]) -> impl Iterator<Item = File> {
    indices.iter().map(|&index| db.file(&path_of(sources()[usize::from(index)].0)))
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
