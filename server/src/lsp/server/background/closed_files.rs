//! Diagnostics for closed files: after a file changes on disk, those that depend on it are checked.
//!
//! The check has a database of its own. So an edit neither waits for it nor cancels it, and its memory is freed when it
//! ends. Only errors are listed.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hir::{Database, Db, SharedHeaders};
use project::config::settings::WorkspaceDiagnostics;
use project::workspace::Workspace;
use rustc_hash::FxHashSet;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::notification::PublishDiagnostics;

use super::Server;
use crate::lsp::snapshot::Session;
use crate::lsp::{Event, Snapshot, diagnostics, uri};
use crate::threads;

/// The database is replaced once it has analysed this much source after its first file, which bounds its memory.
const BYTES_PER_DATABASE: usize = 4 << 20;

#[derive(Default)]
pub(in crate::lsp::server) struct ClosedFiles {
    /// What has changed since the last check that ran to its end.
    changed: BTreeSet<PathBuf>,
    is_due: bool,
    /// Set to stop the check that is running.
    stop: Arc<AtomicBool>,
    report: Report,
}

#[derive(Default)]
struct Report {
    /// What the client shows.
    errors: BTreeMap<PathBuf, Vec<lsp::Diagnostic>>,
    /// The files to check again next time: those that led to errors, and those that were open.
    suspects: BTreeSet<PathBuf>,
}

impl ClosedFiles {
    pub fn note_changes(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.changed.extend(paths);
        self.is_due = !self.changed.is_empty() || !self.report.suspects.is_empty() || !self.report.errors.is_empty();
        self.stop.store(true, Ordering::Relaxed);
    }

    /// The diagnostics of the open file take the place of these.
    pub fn note_opened(&mut self, path: &Path) {
        self.report.errors.remove(path);
    }

    pub fn is_due(&self) -> bool {
        self.is_due
    }
}

impl Server {
    /// For a change that can affect any file.
    pub(in crate::lsp::server) fn recheck_closed_files(&mut self) {
        let is_everything = self.state.settings().workspace_diagnostics == WorkspaceDiagnostics::All;
        self.background
            .closed_files
            .note_changes(self.state.workspace.folders.iter().filter(|_| is_everything).cloned());
    }

    pub(super) fn check_closed_files(&mut self) {
        let closed = &mut self.background.closed_files;
        (closed.is_due, closed.stop) = (false, Arc::default());
        if self.state.settings().workspace_diagnostics == WorkspaceDiagnostics::Off {
            return self.publish_closed_files(Report::default());
        }
        let check = Check {
            workspace: self.state.workspace.detached(),
            session: self.state.session.clone(),
            open: self.state.documents.keys().map(|file| file.path(&self.state.db).clone()).collect(),
            stop: closed.stop.clone(),
        };
        let (changed, suspects, events) = (closed.changed.clone(), closed.report.suspects.clone(), self.events.clone());
        self.workers.run(move || {
            let Ok(report) = catch_unwind(AssertUnwindSafe(|| check.run(&changed, suspects))) else { return };
            let conclude = move |server: &mut Self| {
                if !check.is_stopped() {
                    server.publish_closed_files(report);
                }
                threads::free(check);
            };
            events.send(Event::Finished(Box::new(conclude))).ok();
        });
    }

    fn publish_closed_files(&mut self, mut report: Report) {
        report.errors.retain(|path, _| self.state.version(self.state.db.file(path)).is_none());
        let closed = &mut self.background.closed_files;
        let before = std::mem::replace(&mut closed.report, report).errors;
        closed.changed.clear();

        let now = &closed.report.errors;
        for path in
            before.keys().chain(now.keys()).filter(|path| before.get(*path) != now.get(*path)).collect::<BTreeSet<_>>()
        {
            let errors = now.get(path).cloned().unwrap_or_default();
            self.client.notify::<PublishDiagnostics>(lsp::PublishDiagnosticsParams::new(
                uri::from_path(path),
                errors,
                None,
            ));
        }
    }
}

struct Check {
    workspace: Workspace,
    session: Arc<Session>,
    open: BTreeSet<PathBuf>,
    stop: Arc<AtomicBool>,
}

impl Check {
    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn run(&self, changed: &BTreeSet<PathBuf>, suspects: BTreeSet<PathBuf>) -> Report {
        let affected = self.workspace.affected_by(changed).into_iter().chain(suspects);
        let (open, closed): (BTreeSet<_>, _) = affected.partition(|path| self.open.contains(path));
        let mut report = Report { errors: BTreeMap::new(), suspects: open };
        let mut paths = closed.into_iter().take_while(|_| !self.is_stopped()).peekable();
        while paths.peek().is_some() {
            self.run_batch(&mut paths, &mut report);
        }
        report
    }

    /// Checks as many of `paths` as one database holds.
    fn run_batch(&self, paths: &mut impl Iterator<Item = PathBuf>, report: &mut Report) {
        let (state, headers, mut checked) = (self.snapshot(), SharedHeaders::default(), FxHashSet::default());
        let mut limit = None;
        for path in paths {
            let check = || diagnostics::of_closed_file(&state, state.db.file(&path), &headers, &mut checked);
            // A bug that one file hits should not hide the errors of the others.
            for (file, error) in catch_unwind(AssertUnwindSafe(check)).unwrap_or_default() {
                let listed = report.errors.entry(file.path(&state.db).clone()).or_default();
                if listed.len() < diagnostics::MAX_PER_FILE && !listed.contains(&error) {
                    listed.push(error);
                }
                report.suspects.insert(path.clone());
            }
            let analysed = state.db.garbage().analysed_bytes();
            if analysed > *limit.get_or_insert(analysed + BYTES_PER_DATABASE) {
                return;
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        let (db, workspace) = (Database::immutable(self.workspace.loader.clone()), Arc::new(self.workspace.detached()));
        Snapshot { db, workspace, documents: Arc::default(), session: self.session.clone() }
    }
}
