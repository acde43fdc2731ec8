//! The diagnostics that the editor shows for one file.

use codegen::Error;
use diagnostics::{Severity, codes};
use hir::diagnostic::Diagnostic;
use hir::{Db, File, Inclusion, Span};
use project::config::{ProjectConfig, is_project_file, project_diagnostics};
use project::program::Program;
use syntax::TextRange;
use tower_lsp_server::ls_types as lsp;

use super::Snapshot;

const SOURCE: &str = "slang-analyzer";
/// More than anyone reads, and few enough that an editor stays quick on a file that is no shader at all.
const MAX_PER_FILE: usize = 1000;

/// What is known from the file's own declarations. This is what a keystroke waits for.
pub(super) fn quick(state: &Snapshot, file: File) -> Vec<lsp::Diagnostic> {
    let mut diagnostics = match state.documents.get(&file).and_then(|document| document.refusal.as_ref()) {
        Some(reason) => {
            let message = format!("this file is not analysed: {reason}");
            vec![Diagnostic::new(codes::UNREADABLE_FILE, Span { file, range: TextRange::default() }, message)]
        }
        None if is_project_file(file.path(state.db())) => project_diagnostics(state.db(), file),
        None => {
            analysed(state, file).map(|context| hir::inclusion_diagnostics(state.db(), context)).unwrap_or_default()
        }
    };
    diagnostics.retain(|diagnostic| diagnostic.at.file.is_same_file(state.db(), file));
    if diagnostics.len() > MAX_PER_FILE {
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.truncate(MAX_PER_FILE);
    }
    diagnostics.iter().map(|diagnostic| state.diagnostic(diagnostic)).collect()
}

/// Errors in the files that this one includes, and what only generating code for the chosen target finds.
pub(super) fn slow(state: &Snapshot, file: File) -> Vec<lsp::Diagnostic> {
    let Some(context) = analysed(state, file) else { return Vec::new() };
    let in_includes = hir::errors_in_includes(state.db(), context).into_iter();
    let mut diagnostics: Vec<_> = in_includes.map(|(at, cause)| elsewhere(state.db(), at, cause)).collect();
    diagnostics.extend(code_generation(state, context));
    diagnostics
        .iter()
        .filter(|it| it.at.file.is_same_file(state.db(), file))
        .map(|diagnostic| state.diagnostic(diagnostic))
        .collect()
}

/// The project files of the workspace folders and of the open files.
pub(super) fn project_files(state: &Snapshot) -> Vec<File> {
    let workspace = &state.workspace;
    let of_folders = workspace.folders.iter().flat_map(|folder| ProjectConfig::find(state.db(), folder, "").files);
    let of_files = workspace.open.iter().flat_map(|&file| workspace.options_for(&state.db, file).project.files.clone());
    of_folders.chain(of_files).collect::<rustc_hash::FxHashSet<_>>().into_iter().collect()
}

pub(super) fn internal_error(message: String) -> lsp::Diagnostic {
    lsp::Diagnostic {
        severity: Some(lsp::DiagnosticSeverity::ERROR),
        code: Some(lsp::NumberOrString::String(codes::INTERNAL_ANALYSIS_ERROR.to_string())),
        source: Some(SOURCE.to_owned()),
        message: format!("this file could not be checked: {message}"),
        ..Default::default()
    }
}

/// The context of a user's shader; `None` for a project file or one of the library.
fn analysed(state: &Snapshot, file: File) -> Option<Inclusion> {
    let is_shader = !is_project_file(file.path(state.db())) && hir::library::name_of(state.db(), file).is_none();
    is_shader.then(|| state.workspace.context(&state.db, file))
}

fn code_generation(state: &Snapshot, context: Inclusion) -> Vec<Diagnostic> {
    let (db, file) = (&state.db, context.file(state.db()));
    let program = Program::new(db, &state.workspace, context.module(db));
    let Some(&target) = program.build.targets.first() else { return Vec::new() };
    if program.entry_points().is_empty() || program.require_no_errors().is_err() {
        return Vec::new();
    }
    let Err(Error::Source(diagnostics)) = program.compile(target) else { return Vec::new() };
    let is_own = program.module.file(db) == file;
    let start = Span { file, range: TextRange::default() };
    // The cause may lie in an import, where nothing else would show it.
    let place =
        |it: Diagnostic| if is_own && it.at.file != file && it.is_error() { elsewhere(db, start, it) } else { it };
    diagnostics.into_iter().map(place).collect()
}

fn elsewhere(db: &dyn Db, at: Span, cause: Diagnostic) -> Diagnostic {
    let name = cause.at.file.path(db).file_name().unwrap_or_default().to_string_lossy();
    let message = format!("in {name}: {}", cause.message);
    Diagnostic::new(codes::ERROR_IN_OTHER_FILE, at, message).with_related(cause.at, cause.message)
}

impl Snapshot {
    pub fn diagnostic(&self, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        let (severity, tags) = match diagnostic.severity {
            Severity::Error => (lsp::DiagnosticSeverity::ERROR, None),
            Severity::Warning => (lsp::DiagnosticSeverity::WARNING, None),
            Severity::Hint => (lsp::DiagnosticSeverity::HINT, Some(vec![lsp::DiagnosticTag::UNNECESSARY])),
        };
        let related = diagnostic.related.iter().map(|(span, message)| lsp::DiagnosticRelatedInformation {
            location: self.location(*span),
            message: message.clone(),
        });
        lsp::Diagnostic {
            range: self.range(diagnostic.at),
            severity: Some(severity),
            code: Some(lsp::NumberOrString::String(diagnostic.code.to_string())),
            source: Some(SOURCE.to_owned()),
            message: diagnostic.message.clone(),
            related_information: Some(related.collect()).filter(|related: &Vec<_>| !related.is_empty()),
            tags,
            ..Default::default()
        }
    }
}
