//! Project discovery: finds the project files that apply in a folder.
//!
//! They are read through the database like any source file, so unsaved text wins and a change on disk takes effect.

use std::ops::Range;
use std::path::{Path, PathBuf};

use diagnostics::codes;
use hir::diagnostic::Diagnostic;
use hir::{Db, File, Span};
use ignore::gitignore::Gitignore;
use syntax::{TextRange, TextSize};

use super::{Layer, project_file, shader_tools};

pub const PROJECT_FILE: &str = "slang-analyzer.toml";
const SHADER_TOOLS_FILE: &str = "shadertoolsconfig.json";

/// A parsed project file of either kind. A key with an error is left out, and the rest applies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ProjectFile {
    pub common: Layer,
    pub folders: Vec<(PathBuf, Layer)>,
    pub variants: Vec<(String, Layer)>,
    pub default_variant: Option<String>,
    pub exclude: Patterns,
    /// Project files further up do not apply.
    pub is_root: bool,
    pub errors: Vec<(Range<usize>, String)>,
    pub warnings: Vec<(Range<usize>, String)>,
}

/// Patterns in the syntax of `.gitignore`.
#[derive(Clone, Debug, Default)]
pub(super) struct Patterns {
    pub written: Vec<String>,
    pub matcher: Option<Gitignore>,
}

impl Patterns {
    pub fn matches(&self, file: &Path) -> bool {
        let matcher = self.matcher.as_ref().filter(|matcher| file.starts_with(matcher.path()));
        matcher.is_some_and(|matcher| matcher.matched_path_or_any_parents(file, false).is_ignore())
    }
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

impl Eq for Patterns {}

pub fn is_project_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == PROJECT_FILE || name == SHADER_TOOLS_FILE)
}

#[salsa::tracked]
fn contents(db: &dyn Db, file: File) -> Option<ProjectFile> {
    let (path, text) = (file.path(db), file.text(db).as_deref()?);
    let read = if path.ends_with(PROJECT_FILE) { project_file::read } else { shader_tools::read };
    Some(read(text, path.parent()?))
}

pub fn project_diagnostics(db: &dyn Db, file: File) -> Vec<Diagnostic> {
    let Some(contents) = contents(db, file) else { return Vec::new() };
    let span = |at: &Range<usize>| Span {
        file,
        range: TextRange::new(TextSize::new(at.start as u32), TextSize::new(at.end as u32)),
    };
    let errors =
        contents.errors.iter().map(|(at, message)| Diagnostic::new(codes::INVALID_PROJECT_FILE, span(at), message));
    let warnings = contents
        .warnings
        .iter()
        .map(|(at, message)| Diagnostic::new(codes::IGNORED_PROJECT_SETTING, span(at), message));
    errors.chain(warnings).collect()
}

/// The project files that apply in one folder.
#[derive(Clone, Debug, Default)]
pub struct ProjectConfig {
    /// The nearest comes last.
    pub files: Vec<File>,
    pub layers: Vec<Layer>,
    pub variants: Vec<String>,
    pub variant: Option<String>,
}

impl ProjectConfig {
    /// The project of `folder`, with the variant `wanted` if it has one of that name, else with its default.
    pub fn find(db: &dyn Db, folder: &Path, wanted: &str) -> Self {
        let mut found = Vec::new();
        for ancestor in folder.ancestors() {
            let files = [PROJECT_FILE, SHADER_TOOLS_FILE].map(|name| db.file(&ancestor.join(name)));
            found.extend(files.into_iter().filter_map(|file| Some((file, contents(db, file).as_ref()?))));
            if found.iter().any(|(_, contents)| contents.is_root) {
                break;
            }
        }
        let mut project = Self::default();
        let mut variant_layer = None;
        for (file, contents) in found.into_iter().rev() {
            project.files.push(file);
            project.layers.push(contents.common.clone());
            let mut folders: Vec<_> = contents.folders.iter().filter(|(path, _)| folder.starts_with(path)).collect();
            folders.sort_by_key(|(path, _)| path.components().count());
            project.layers.extend(folders.into_iter().map(|(_, layer)| layer.clone()));
            project.variants.extend(contents.variants.iter().map(|(name, _)| name.clone()));
            let named = |wanted: &str| contents.variants.iter().find(|(name, _)| name == wanted);
            if let Some((name, layer)) = named(wanted).or_else(|| named(contents.default_variant.as_deref()?)) {
                project.variant = Some(name.clone());
                variant_layer = Some(layer.clone());
            }
        }
        project.layers.extend(variant_layer);
        project
    }

    /// One of its files that a new project file in `folder` would hide, since that ends the search upwards.
    pub(crate) fn file_above<'db>(&self, db: &'db dyn Db, folder: &Path) -> Option<&'db Path> {
        self.files.iter().map(|file| file.path(db).as_path()).find(|path| !path.starts_with(folder))
    }

    /// Whether the project's `exclude` patterns match a file.
    pub fn excludes(&self, db: &dyn Db, path: &Path) -> bool {
        self.files.iter().filter_map(|&file| contents(db, file).as_ref()).any(|it| it.exclude.matches(path))
    }
}
