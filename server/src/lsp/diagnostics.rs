//! The diagnostics that the editor shows for one file.

use diagnostics::{Phase, Severity, codes};
use hir::diagnostic::Diagnostic;
use hir::{Db, File, Inclusion, Module, SharedHeaders, Span};
use project::assume::is_unresolved;
use project::config::{ProjectConfig, is_project_file, project_diagnostics};
use project::evidence::Wait;
use project::program::{Program, diagnostics_of};
use project::workspace::Revision;
use rustc_hash::FxHashSet;
use syntax::TextRange;
use tower_lsp_server::ls_types as lsp;

use super::Snapshot;

const SOURCE: &str = "slang-analyzer";
/// More than anyone reads, and few enough that an editor stays quick on a file that is no shader at all.
pub(super) const MAX_PER_FILE: usize = 1000;

/// What is known from the file's own declarations. This is what a keystroke waits for.
pub(super) fn quick(state: &Snapshot, file: File) -> (Vec<lsp::Diagnostic>, Revision) {
    let (db, mut revision) = (&state.db, Revision::Unchanged);
    let mut diagnostics = Vec::new();
    if let Some(reason) = state.documents.get(&file).and_then(|document| document.refusal.as_ref()) {
        let message = format!("this file is not analysed: {reason}");
        diagnostics.push(Diagnostic::new(codes::UNREADABLE_FILE, Span { file, range: TextRange::default() }, message));
    } else if is_project_file(file.path(db)) {
        diagnostics = project_diagnostics(db, file);
    } else if let Some(context) = analysed(state, file) {
        diagnostics = hir::inclusion_diagnostics(db, context);
        diagnostics.extend(hir::incomplete_imports(db, context));
        revision = state.workspace.revise_assumptions(db, file, &diagnostics);
    }
    if revision == Revision::Pending {
        // An undefined macro can upset the parser too.
        diagnostics.retain(|it| !is_unresolved(it) && it.code.phase() != Phase::Parsing);
    }

    diagnostics.retain(|diagnostic| diagnostic.at.file.is_same_file(db, file));
    if diagnostics.len() > MAX_PER_FILE {
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.truncate(MAX_PER_FILE);
    }
    (diagnostics.iter().map(|diagnostic| state.diagnostic(diagnostic)).collect(), revision)
}

/// Errors in the files that this one includes, and what only generating code for the chosen target finds.
pub(super) fn slow(state: &Snapshot, file: File) -> (Vec<lsp::Diagnostic>, Revision) {
    let (db, Some(context)) = (&state.db, analysed(state, file)) else { return (Vec::new(), Revision::Unchanged) };
    let in_includes = hir::errors_in_includes(db, context);
    let is_needed = !in_includes.is_empty() || hir::inclusion_diagnostics(db, context).iter().any(is_unresolved);
    let revision = state.workspace.solve_assumptions(db, file, is_needed, Wait::Briefly);
    if revision != Revision::Unchanged {
        return (Vec::new(), revision);
    }

    let mut diagnostics: Vec<_> = in_includes.into_iter().map(|(at, cause)| elsewhere(db, at, cause)).collect();
    diagnostics.extend(code_generation(state, context));
    diagnostics.retain(|diagnostic| diagnostic.at.file.is_same_file(db, file));
    (diagnostics.iter().map(|diagnostic| state.diagnostic(diagnostic)).collect(), revision)
}

/// The errors of the module that a file belongs to, each with its own file, unless that module is among `checked`.
pub(super) fn of_closed_file(
    state: &Snapshot,
    file: File,
    headers: &SharedHeaders,
    checked: &mut FxHashSet<Module>,
) -> Vec<(File, lsp::Diagnostic)> {
    let (db, workspace) = (&state.db, &state.workspace);
    let module = || analysed(state, file).filter(|_| file.text(db).is_some()).map(|context| context.module(db));
    let Some(first) = module().filter(|module| !checked.contains(module)) else { return Vec::new() };

    let is_unresolved = diagnostics_of(db, first, Some(headers)).iter().any(is_unresolved);
    workspace.solve_assumptions(db, file, is_unresolved, Wait::UntilDone);
    let solved = module().filter(|&module| checked.insert(module));
    let errors =
        solved.into_iter().flat_map(|module| diagnostics_of(db, module, Some(headers))).filter(Diagnostic::is_error);
    let errors = errors.filter(|error| !workspace.is_excluded(db, error.at.file.path(db)));
    errors.map(|error| (error.at.file, state.diagnostic(&error))).collect()
}

/// The project files of the workspace folders and of the open files.
pub(super) fn project_files(state: &Snapshot) -> Vec<File> {
    let workspace = &state.workspace;
    let of_folders = workspace.folders.iter().flat_map(|folder| ProjectConfig::find(state.db(), folder, "").files);
    let of_files = workspace.open.iter().flat_map(|&file| workspace.options_for(&state.db, file).project.files.clone());
    of_folders.chain(of_files).collect::<FxHashSet<_>>().into_iter().collect()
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

/// The context of a user's shader; `None` for a project file, an excluded file or one of the library.
fn analysed(state: &Snapshot, file: File) -> Option<Inclusion> {
    let is_shader = !is_project_file(file.path(state.db())) && hir::library::name_of(state.db(), file).is_none();
    (is_shader && !state.workspace.is_excluded(state.db(), file.path(state.db())))
        .then(|| state.workspace.context(&state.db, file))
}

fn code_generation(state: &Snapshot, context: Inclusion) -> Vec<Diagnostic> {
    let (db, file) = (&state.db, context.file(state.db()));
    let program = Program::new(db, &state.workspace, context.module(db));
    let Some(&target) = program.build.targets.first() else { return Vec::new() };
    let lacks_values = state.workspace.assumptions(db, program.module.file(db)).unknown_values().next().is_some();
    if lacks_values || program.entry_points().is_empty() || program.require_no_errors().is_err() {
        return Vec::new();
    }
    let (mut diagnostics, shown) = (program.back_end_diagnostics(target), hir::inclusion_diagnostics(db, context));
    diagnostics.retain(|it| !shown.iter().any(|other| (other.at, other.code) == (it.at, it.code)));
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
