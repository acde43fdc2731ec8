//! From files and settings to syntax trees and modules.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rowan::TextRange;

/// The database, with the host's view of the file system.
#[salsa::db]
pub trait Db: salsa::Database {
    /// The one input for `path`, loaded on first use. A file that does not exist is an input too, so that creating
    /// it invalidates whatever looked for it.
    fn file(&self, path: &Path) -> File;
}

#[salsa::input(debug)]
pub struct File {
    pub path: PathBuf,
    /// Decoded text, or `None` where there is no such file.
    pub text: Option<Arc<str>>,
}

/// The settings under which a file, and everything that it reaches, is analysed.
#[salsa::input(debug)]
pub struct Config {
    pub options: Options,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub search_paths: Vec<PathBuf>,
    /// Name and replacement text.
    pub macros: Vec<(String, String)>,
    /// For modules that do not state their own.
    pub language_version: LanguageVersion,
    pub unscoped_enums: bool,
    pub zero_initialize: bool,
    pub disable_short_circuit: bool,
    pub experimental_features: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LanguageVersion {
    #[default]
    Legacy,
    V2025,
    V2026,
}

/// A file that the preprocessor starts afresh on: a module's primary file or one of its `__include`d parts.
// The ids below are never reclaimed, which is what makes them sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Unit {
    #[returns(copy)]
    pub module: Module,
    #[returns(copy)]
    pub file: File,
}

/// One reading of a file within a unit: the unit's own file, or the `occurrence`th `#include` of another.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Inclusion {
    #[returns(copy)]
    pub unit: Unit,
    #[returns(copy)]
    pub file: File,
    #[returns(copy)]
    pub occurrence: u32,
}

/// A primary file with its parts and everything that they `#include`. The standard library is one module too.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct Module {
    #[returns(copy)]
    pub file: File,
    #[returns(copy)]
    pub config: Config,
}

/// A range of a file's own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: File,
    pub range: TextRange,
}

#[salsa::tracked(no_eq)]
pub fn parse(db: &dyn Db, inclusion: Inclusion) -> syntax::Parse {
    syntax::parse(inclusion.file(db).text(db).as_deref().unwrap_or_default())
}

impl Inclusion {
    /// Where a range of this inclusion's tree is written.
    pub fn span(self, db: &dyn Db, tree_range: TextRange) -> Span {
        Span { file: self.file(db), range: parse(db, self).file_range(tree_range) }
    }
}
