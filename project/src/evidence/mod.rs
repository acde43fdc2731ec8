//! Evidence of how a project's shaders are built: what its build files, its application and the shaders themselves
//! say about macros and folders.
//!
//! Files are only read, and as plain text: nothing of the project is run. A [`Clue`] is therefore no more than a hint.
//! [`crate::assume`] acts on one only where a shader has something unresolved, and only if that helps.

mod build_files;
mod environment;
mod host_code;
mod scan;
mod search;
mod shaders;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub(crate) use environment::{InstalledFolder, installed_folders};
pub(crate) use search::Search;
pub use search::Wait;
pub(crate) use table::Evidence;

/// One mention of a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub name: String,
    pub kind: ClueKind,
    /// The literals that stand beside it.
    pub values: Vec<String>,
    pub place: Place,
}

/// The strongest evidence of a macro comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ClueKind {
    /// `-DNAME`, or an item in a build file's list of definitions.
    Flag,
    /// A string that the application passes as a definition.
    HostDefinition,
    /// A keyword of `#pragma multi_compile` or `#pragma shader_feature`.
    Keyword,
    /// Any other string in the application that is spelled like a macro.
    HostString,
    /// A shader stops with `#error` unless it is defined.
    Guard,
    /// The start of names that the application completes.
    HostPrefix,
    /// The start of names that a shader's macro completes with `##`.
    PastedPrefix,
    /// A shader's constant takes its value: `static const uint kWidth = WIDTH;`.
    ConstantValue,
    /// Shader code that others can import or include declares it, which speaks against a definition from outside.
    Declaration,
    /// The name of a shader's file, in lower case. The definitions near it are likely to be that shader's.
    ShaderName,
    /// A folder of `-I` or the like, as it is written.
    IncludeFolder,
}

/// A position in a file that need not be a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub path: Arc<Path>,
    /// From 0.
    pub line: u32,
    /// From 0, in characters.
    pub column: u32,
}
