//! The standard library's files, which are embedded in the binary and form one module.
//!
//! Nothing here can change, so queries that read it record no dependency.

use std::path::{Path, PathBuf};

use salsa::Durability;

use super::Options;
use crate::{Config, Db, File, Inclusion, Module, Name, Unit};

include!(concat!(env!("OUT_DIR"), "/library_index.rs"));

/// The folder of the library's paths. It does not exist on disk.
const ROOT: &str = "/<slang-library>";

pub fn module(db: &dyn Db) -> Module {
    db.library()
}

#[salsa::tracked(returns(copy))]
pub(super) fn new_module(db: &dyn Db) -> Module {
    let config = Config::builder(Options::default()).durability(Durability::NEVER_CHANGE).new(db);
    Module::new(db, db.file(&path_of(PRIMARY_FILE)), config)
}

/// The module's primary file, which is empty: the others are its parts without being included.
const PRIMARY_FILE: &str = "core";

/// The name of each file, such as `math/clamp.slang`, with its text, sorted.
pub fn sources() -> &'static [(&'static str, &'static str)] {
    SOURCES
}

/// The path by which [`Db::file`] knows the file with this name.
pub fn path_of(name: &str) -> PathBuf {
    Path::new(ROOT).join(name)
}

/// The name of a file of the library; `None` for any other file.
pub fn name_of(db: &dyn Db, file: File) -> Option<&'static str> {
    source_at(file.path(db)).map(|(name, _)| *name)
}

/// In the order of [`sources`].
#[salsa::tracked(returns(deref))]
pub fn files(db: &dyn Db) -> Vec<File> {
    SOURCES.iter().map(|(name, _)| db.file(&path_of(name))).collect()
}

/// The only inclusion of one of the library's files.
pub fn inclusion(db: &dyn Db, file: File) -> Inclusion {
    Unit::new(db, module(db), file).root(db)
}

/// A query, because paths are slow to compare.
#[salsa::tracked(returns(copy))]
fn index_of(db: &dyn Db, file: File) -> Option<usize> {
    index_at(file.path(db))
}

/// The part of a library file that holds all its top-level declarations of `name`. `None` for a namespace and for any
/// other file, and once the whole file has been parsed anyway.
pub(crate) fn excerpt(db: &dyn Db, file: File, name: Name) -> Option<&'static str> {
    let index = index_of(db, file).filter(|_| file.parsed(db).is_empty())?;
    let found = EXCERPTS.binary_search_by_key(&(index as u16, key_of(name)), |(key, _)| *key).ok()?;
    let range = &EXCERPTS[found].1;
    SOURCES[index].1.get(range.start as usize..range.end as usize)
}

/// What the indices list a name under. For an operator that is its first symbol.
pub(crate) fn key_of(name: Name) -> &'static str {
    const OPERATOR: &str = "operator";
    if name.is_operator() { &name.as_str()[..=OPERATOR.len()] } else { name.as_str() }
}

pub(super) fn text_at(path: &Path) -> Option<&'static str> {
    source_at(path)
        .map(|(_, text)| *text)
        .or_else(|| (path.strip_prefix(ROOT) == Ok(Path::new(PRIMARY_FILE))).then_some(""))
}

fn source_at(path: &Path) -> Option<&'static (&'static str, &'static str)> {
    index_at(path).map(|index| &SOURCES[index])
}

fn index_at(path: &Path) -> Option<usize> {
    let name = path.strip_prefix(ROOT).ok()?.to_str()?.replace('\\', "/");
    SOURCES.binary_search_by_key(&name.as_str(), |(name, _)| name).ok()
}
