//! Analysis options: search paths, macros, the language and warning settings.

use std::path::{Path, PathBuf};

use dialect::Dialect;

use crate::{Db, File};

/// The settings under which a file, and everything that it reaches, is analysed.
#[salsa::input(debug)]
pub struct Config {
    pub options: Options,
}

impl Config {
    /// Without a forced branch, so that a module which has one still shares its imports.
    pub(super) fn unforced(self, db: &dyn Db) -> Self {
        let options = self.options(db);
        if options.forced_branch.is_none() {
            self
        } else {
            db.config(&Options { forced_branch: None, ..options.clone() })
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub search_paths: Vec<PathBuf>,
    /// Paths that start with a prefix, such as `/Engine`, lie in its folder.
    pub include_prefixes: Vec<(String, PathBuf)>,
    /// Whether a file that is found nowhere else is looked for in the whole workspace.
    pub search_workspace: bool,
    /// What an import of each name means where no search finds it. See [`crate::Module::as_program`].
    pub loaded_modules: Vec<(String, File)>,
    /// An import that finds the first file of a pair means the second. See [`crate::Module::with_unique_imports`].
    pub module_aliases: Vec<(File, File)>,
    /// Name and replacement text.
    pub macros: Vec<(String, String)>,
    /// One file's language, whatever its extension says.
    pub language: Option<(PathBuf, Dialect)>,
    pub dialect_settings: dialect::Settings,
    /// For modules that do not state their own.
    pub language_version: LanguageVersion,
    pub warnings: WarningOptions,
    /// A file and the index among its directives of an `#if`, `#elif` or `#else`. That branch, and those around it,
    /// are taken whatever their conditions say.
    pub forced_branch: Option<(File, u32)>,
    pub unscoped_enums: bool,
    pub zero_initialize: bool,
    pub disable_short_circuit: bool,
    pub experimental_features: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WarningOptions {
    pub disabled: Vec<u32>,
    pub as_errors: Vec<u32>,
    pub all_as_errors: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LanguageVersion {
    #[default]
    Legacy,
    V2025,
    V2026,
}

impl LanguageVersion {
    pub fn year(self) -> u32 {
        match self {
            Self::Legacy => 2018,
            Self::V2025 => 2025,
            Self::V2026 => 2026,
        }
    }
}

impl Options {
    /// The dialect of a unit that starts at `path`.
    pub fn dialect_of(&self, path: &Path) -> Dialect {
        let dialect = match &self.language {
            Some((file, dialect)) if file == path => *dialect,
            _ => Dialect::of_path(path).unwrap_or_default(),
        };
        dialect.with(dialect::Settings { is_effect: dialect::is_effect(path), ..self.dialect_settings })
    }
}
