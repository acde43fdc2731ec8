//! The preprocessor, in two halves so that typing does not run it over the whole include graph.
//!
//! [`Directives`] summarises a file's directive lines without their positions. A [`IncludePlan`] runs those alone, across
//! includes, and records what each decided and the history of every macro. Parsing one inclusion then replays its
//! part of the plan and expands the macros in its text.

pub(crate) mod budget;
mod condition;
mod directives;
pub(crate) mod expand;
mod macro_table;
mod macros;
pub(crate) mod plan;
mod planner;
mod predefined;
pub(crate) mod token;
mod unity;
mod versioned_map;
mod warnings;

use dialect::{Dialect, Profile};
pub use directives::Directives;
pub use macros::Macro;
pub use plan::{IncludePlan, PlannedInclusion};
pub use predefined::PredefinedMacros;
pub use warnings::WarningLevel;

use crate::{EditCache, Lexed, TextRange, TreeCache};

/// Names a file. Only the [`Sources`] know what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

/// A range of a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub range: TextRange,
}

/// A directive, by its place among those of its file. [`Lexed::directive_range`] tells where it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DirectiveId {
    pub file: FileId,
    pub index: u32,
}

/// A range inside a directive, counted from its `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DirectiveSpan {
    pub directive: DirectiveId,
    pub range: TextRange,
}

impl DirectiveSpan {
    /// Where this is now, given the tokens of the directive's file.
    pub fn resolve(self, lexed: &Lexed) -> Option<Span> {
        let start = lexed.directive_range(self.directive.index)?.start();
        Some(Span { file: self.directive.file, range: self.range + start })
    }
}

/// What is in force before the first line.
#[derive(Debug)]
pub struct Options {
    pub dialect: Dialect,
    pub macros: PredefinedMacros,
    pub profile: Profile,
    /// An `#if`, `#elif` or `#else` whose branch is taken whatever the conditions say, as are those around it.
    pub forced_branch: Option<DirectiveId>,
}

impl Options {
    /// With only the dialect's own macros.
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, macros: PredefinedMacros::new(dialect, &[]), profile: Profile::default(), forced_branch: None }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Dialect::default())
    }
}

pub struct ResolvedInclude {
    pub file: FileId,
    /// A message that lists the candidates, if `file` is only the likeliest of several.
    pub ambiguity: Option<String>,
}

impl From<FileId> for ResolvedInclude {
    fn from(file: FileId) -> Self {
        Self { file, ambiguity: None }
    }
}

/// The files that preprocessing reads.
pub trait Sources {
    fn directives(&self, file: FileId) -> &Directives;

    /// Planning asks for this only where a directive expands `__LINE__`.
    fn lexed(&self, file: FileId) -> &Lexed;

    /// Where to keep the trees of an included file for as long as its text stays the same.
    fn tree_cache(&self, _file: FileId) -> Option<&TreeCache> {
        None
    }

    /// Where to keep the tokens and tree of a file that is being edited, from one text to the next.
    fn edit_cache(&self, _file: FileId) -> Option<&EditCache> {
        None
    }

    /// The value of `__FILE__`.
    fn path(&self, file: FileId) -> String;

    /// Equal for the files that are one on disk, which is what `#pragma once` goes by.
    fn identity(&self, file: FileId) -> String {
        self.path(file)
    }

    /// The file that an `#include` names, or a message that says why there is none.
    ///
    /// `stack` is the include stack: the unit's own file first, and the file that holds the directive last.
    fn resolve_include(&self, stack: &[FileId], path: &str, is_angled: bool) -> Result<ResolvedInclude, String>;
}
