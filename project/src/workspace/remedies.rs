//! The changes to the project file that would mend a diagnostic, or make an assumption explicit.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use diagnostics::codes;
use hir::diagnostic::{Diagnostic, FixData};
use hir::{Database, Inclusion};
use syntax::TextRange;
use syntax::skim::is_macro_like;

use super::Workspace;
use crate::assume::{self, missing_paths};
use crate::config::{PROJECT_FILE, ProjectEdit};
use crate::system::FileKind;

/// How many folders are looked into for a missing file.
const MAX_FOLDERS: usize = 5_000;
const MAX_SEARCH_PATHS: usize = 4;
/// For a macro whose value nothing suggests. The title of the fix shows it.
const PLACEHOLDER: &str = "1";

pub struct Remedy {
    pub edit: ProjectEdit,
    pub diagnostic: Option<Diagnostic>,
}

impl Workspace {
    /// The folder of the project file that governs `file`, or in which to create one. None is created where it would
    /// hide a `shadertoolsconfig.json` above it.
    pub fn project_folder(&self, db: &Database, file: hir::File) -> Option<PathBuf> {
        let options = self.options_for(db, file);
        let existing = options.project.files.iter().map(|it| it.path(db)).rfind(|it| it.ends_with(PROJECT_FILE));
        let root = Some(self.base_folder(file.path(db))).filter(|root| self.folders.iter().any(|it| it == root));
        let root = root.filter(|root| options.project.file_above(db, root).is_none());
        existing.and_then(|it| it.parent()).or(root.filter(|root| file.path(db).starts_with(root))).map(Path::to_owned)
    }

    /// Those for what lies in `range` of the inclusion's file. `project` is its [`Self::project_folder`].
    pub fn remedies(&self, db: &Database, inclusion: Inclusion, range: TextRange, project: &Path) -> Vec<Remedy> {
        let (file, module) = (inclusion.file(db), inclusion.module(db));
        let mut diagnostics = hir::inclusion_diagnostics(db, inclusion);
        diagnostics.extend(hir::incomplete_imports(db, inclusion));
        diagnostics.extend(hir::ambiguous_files(db, module));
        diagnostics.retain(|it| it.at.file == file && it.at.range.intersect(range).is_some());

        let mut remedies: Vec<Remedy> = Vec::new();
        let mut offer = |edit, diagnostic: Option<&Diagnostic>| {
            if !remedies.iter().any(|remedy| remedy.edit == edit) {
                remedies.push(Remedy { edit, diagnostic: diagnostic.cloned() });
            }
        };
        for edit in self.assumptions_in(db, inclusion, range) {
            offer(edit, None);
        }
        for diagnostic in &diagnostics {
            for (name, value) in undefined_macros(db, inclusion, diagnostic) {
                offer(
                    ProjectEdit::Define { name, value: value.unwrap_or_else(|| PLACEHOLDER.to_owned()) },
                    Some(diagnostic),
                );
            }
            for folder in self.folders_with(db, &missing_paths(db, diagnostic), project) {
                offer(ProjectEdit::AddSearchPath(folder), Some(diagnostic));
            }
        }

        let folder = file.path(db).parent().filter(|folder| folder.starts_with(project) && *folder != project);
        let error = diagnostics.iter().find(|it| it.is_error() && it.code != codes::AMBIGUOUS_FILE);
        if let Some((folder, error)) = folder.zip(error) {
            offer(ProjectEdit::Exclude(folder.to_owned()), Some(error));
        }
        remedies
    }

    /// The assumed macros that are used in `range`, and the assumed search paths on which its files are found.
    fn assumptions_in(&self, db: &Database, inclusion: Inclusion, range: TextRange) -> Vec<ProjectEdit> {
        let (assumptions, lexed) = (self.assumptions(db, inclusion.module(db).file(db)), inclusion.file(db).lexed(db));
        let uses = hir::parse(db, inclusion).macro_uses().iter();
        let uses = uses.filter(|it| it.definition.is_none() && it.name.intersect(range).is_some());
        let defines = uses.filter_map(|usage| {
            let (name, assumed) = assumptions.macros.get_key_value(&lexed.text()[usage.name])?;
            Some(ProjectEdit::Define {
                name: name.clone(),
                value: assumed.value.known().unwrap_or(PLACEHOLDER).to_owned(),
            })
        });

        let links = if assumptions.search_paths.is_empty() { Vec::new() } else { ide::links(db, inclusion) };
        let targets = links.into_iter().filter(|(at, _)| at.intersect(range).is_some());
        let folders = targets
            .filter_map(|(_, target)| assumptions.search_paths.keys().find(|it| target.path(db).starts_with(it)));
        defines.chain(folders.cloned().map(ProjectEdit::AddSearchPath)).collect()
    }

    /// The folders that hold one of `paths`, nearest to the top first. Unlike the workspace search, this looks into
    /// ignored and hidden folders and beside the project, since the user will choose.
    fn folders_with(&self, db: &Database, paths: &[String], project: &Path) -> Vec<PathBuf> {
        let (system, mut found) = (self.system(), Vec::new());
        for top in [Some(project), project.parent()].into_iter().flatten().filter(|_| !paths.is_empty()) {
            let mut pending = VecDeque::from([top.to_owned()]);
            for _ in 0..MAX_FOLDERS {
                let Some(folder) = pending.pop_front() else { break };
                salsa::Database::unwind_if_revision_cancelled(db);
                found.extend(paths.iter().any(|path| system.is_file(&folder.join(path))).then(|| folder.clone()));

                let mut entries = system.read_folder(&folder).unwrap_or_default();
                entries.retain(|entry| entry.kind == FileKind::Folder && !entry.is_link && entry.name != ".git");
                entries.sort_by(|left, right| left.name.cmp(&right.name));
                pending.extend(entries.into_iter().map(|entry| folder.join(entry.name)).filter(|it| it != project));
            }
            if !found.is_empty() {
                break;
            }
        }
        found.truncate(MAX_SEARCH_PATHS);
        found
    }
}

/// The macros whose absence may cause a diagnostic, each with a value if the shader suggests one.
fn undefined_macros(db: &Database, inclusion: Inclusion, diagnostic: &Diagnostic) -> Vec<(String, Option<String>)> {
    match diagnostic.fix {
        Some(FixData::UnknownName { name, .. }) if diagnostic.code != codes::UNDEFINED_MEMBER => {
            let is_macro = is_macro_like(name.as_str()) || diagnostic.code == codes::ASSUMED_MACRO;
            Vec::from_iter(is_macro.then(|| (name.to_string(), None)))
        }
        _ => assume::tested_macros(db, inclusion, diagnostic),
    }
}
