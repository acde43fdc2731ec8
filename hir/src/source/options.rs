//! Analysis options: search paths, macros, the language and warning settings.

use std::path::PathBuf;

use dialect::Dialect;
use syntax::SyntaxKind;

use super::file::directives;
use crate::{Db, File};

/// The settings under which a file, and everything that it reaches, is analysed.
#[salsa::input(debug)]
pub struct Config {
    pub options: Options,
}

impl Config {
    /// Without what applies to one module only, so that such a module still shares its imports with others.
    pub fn for_imports(self, db: &dyn Db) -> Self {
        let options = self.options(db);
        if options.forced_branch.is_none() && options.assumed_macros.is_empty() {
            self
        } else {
            db.config(&Options { forced_branch: None, assumed_macros: Vec::new(), ..options.clone() })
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
    /// The second file of a pair belongs to the module of the first, because a command line names both.
    pub companions: Vec<(File, File)>,
    /// Name and replacement text. An empty text stands for the dialect's default, and a space for nothing.
    pub macros: Vec<(String, String)>,
    /// Macros that are taken to be defined from outside. Unlike the others, they do not reach imported modules.
    pub assumed_macros: Vec<(String, AssumedValue)>,
    /// One file's language, whatever its extension says.
    pub language: Option<(PathBuf, Dialect)>,
    pub dialect_settings: dialect::Settings,
    /// The stage of a program whose name gives none, in a dialect where a file is one stage.
    pub stage: Option<dialect::Stage>,
    pub client_api: Option<dialect::ClientApi>,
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
    /// `-enable-experimental-dynamic-dispatch`
    pub unrestricted_dyn: bool,
    /// `-ignore-capabilities`
    pub ignores_capabilities: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AssumedValue {
    Known(String),
    /// The macro expands to its own name, which is not reported and has the error type.
    Unknown,
    /// As `Unknown`, but with a warning at its first use, because even its existence is a guess.
    Unconfirmed,
}

impl AssumedValue {
    pub fn known(&self) -> Option<&str> {
        match self {
            Self::Known(value) => Some(value),
            Self::Unknown | Self::Unconfirmed => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WarningOptions {
    pub disabled: Vec<u32>,
    pub as_errors: Vec<u32>,
    pub all_as_errors: bool,
    pub all_disabled: bool,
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
    /// How [`Self::macros`] holds a replacement that is stated, even if it is empty.
    pub fn replacement(text: &str) -> String {
        if text.is_empty() { " " } else { text }.to_owned()
    }

    /// The dialect of a unit that starts at `file`.
    pub fn dialect_of(&self, db: &dyn Db, file: File) -> Dialect {
        let path = file.path(db);
        let dialect = match &self.language {
            Some((stated, dialect)) if stated == path => *dialect,
            _ => own_dialect(db, file),
        };
        let glsl_support = self.dialect_settings.glsl_support.max(glsl_support(db, file));
        dialect.with(dialect::Settings { is_effect: dialect::is_effect(path), glsl_support, ..self.dialect_settings })
    }
}

#[salsa::tracked(returns(copy))]
fn glsl_support(db: &dyn Db, file: File) -> dialect::GlslSupport {
    directives(db, file).glsl_support()
}

/// What a file's name says, or its text where the name leaves a doubt.
#[salsa::tracked(returns(copy))]
fn own_dialect(db: &dyn Db, file: File) -> Dialect {
    let dialect = Dialect::of_path(file.path(db)).unwrap_or_default();
    if !dialect.shares_extension(file.path(db)) || directives(db, file).has_version() {
        return dialect;
    }
    let lexed = file.lexed(db);
    let words = lexed.tokens().iter().filter(|token| token.kind == SyntaxKind::Ident);
    dialect.of_words(words.map(|token| &lexed.text()[token.range]))
}
