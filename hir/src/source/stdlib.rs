//! The standard library's files, which are embedded in the binary and form one module.
//!
//! Nothing here can change, so queries that read it record no dependency.

use std::path::{Path, PathBuf};

use salsa::Durability;

use super::Options;
use crate::{Config, Db, File, Inclusion, Module, Unit};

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

pub(super) fn text_at(path: &Path) -> Option<&'static str> {
    source_at(path)
        .map(|(_, text)| *text)
        .or_else(|| (path.strip_prefix(ROOT) == Ok(Path::new(PRIMARY_FILE))).then_some(""))
}

fn source_at(path: &Path) -> Option<&'static (&'static str, &'static str)> {
    let name = path.strip_prefix(ROOT).ok()?.to_str()?.replace('\\', "/");
    SOURCES.binary_search_by_key(&name.as_str(), |(name, _)| name).ok().map(|index| &SOURCES[index])
}
