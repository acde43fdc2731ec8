//! Sources: turns files and settings into syntax trees and modules.
//!
//! The queries are `lex(file)`, `directives(file)`, `plan(unit)`, `parse(inclusion)` and `header(inclusion)`. The
//! results of `directives`, `plan` and `header` hold no offsets, so ordinary typing parses the edited file again and
//! changes no module.

mod database;
mod draft;
mod file;
mod garbage;
pub(crate) mod header;
mod inclusion;
pub(crate) mod module;
mod options;
mod search;
pub(crate) mod stdlib;
#[cfg(test)]
mod tests;

pub use database::{Database, Db, FileSystem, ReadError};
pub use file::{File, FileIdentity, FileStatus, FilesByName, Folder, ResolvedPath, Span, normalize};
pub use garbage::GarbageEstimate;
pub use header::{ModuleLink, ReferenceKind};
pub use inclusion::{Inclusion, Unit, parse};
pub use module::Module;
pub use options::{AssumedValue, Config, LanguageVersion, Options, WarningOptions};
pub use search::module_paths;
