//! From files and settings to syntax trees and modules.
//!
//! The chain is `lex(file)`, `directives(file)`, `plan(unit)`, `parse(inclusion)`, `header(inclusion)`. The second,
//! third and last hold no offsets, so ordinary typing re-parses the edited file and leaves every module as it was.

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
pub use options::{Config, LanguageVersion, Options, WarningOptions};
