//! Work that no request asked for: diagnostics, then indexing.
//!
//! One job runs at a time, and a change starts the list afresh. The quick diagnostics come first, starting with the
//! edited file. The rest waits for a pause in typing.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use hir::File;
use rustc_hash::FxHashMap;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::notification::{Progress, PublishDiagnostics};
use tower_lsp_server::ls_types::request::{
    CodeLensRefresh, InlayHintRefreshRequest, SemanticTokensRefresh, WorkDoneProgressCreate,
};

use super::Server;
use crate::lsp::extensions::{Status, StatusParams};
use crate::lsp::{Snapshot, diagnostics};

const PAUSE: Duration = Duration::from_millis(150);
/// How long diagnostics wait for the requests that came with an edit, with which they would compete for a core.
const PRECEDENCE: Duration = Duration::from_millis(10);
const FILES_PER_INDEX_JOB: usize = 250;
const PROGRESS_TOKEN: &str = "slang-analyzer/indexing";

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Quick(File),
    /// Looks for project files, which have diagnostics even when they are not open.
    FindProjects,
    Announce,
    Slow(File),
    Index,
}

enum Outcome {
    Quick(File, lsp::Uri, Vec<lsp::Diagnostic>),
    Projects(Vec<File>),
    Slow(File, Vec<lsp::Diagnostic>),
    Indexed { done: usize, total: usize },
}

struct Published {
    uri: lsp::Uri,
    version: Option<i32>,
    quick: Vec<lsp::Diagnostic>,
    slow: Vec<lsp::Diagnostic>,
}

#[derive(Default)]
pub(super) struct Background {
    /// Counts changes. The result of a job from an earlier generation is dropped.
    generation: u64,
    /// The generation for which `jobs` was planned.
    planned: Option<(u64, Instant)>,
    jobs: VecDeque<Job>,
    running: Option<salsa::CancellationToken>,
    retries: u32,
    last_edited: Option<File>,
    published: FxHashMap<File, Published>,
    indexing: Indexing,
    /// The client's highlighting, hints and lenses are out of date in files that it has not edited.
    pub refresh_client: bool,
    /// Send diagnostics even where they are unchanged, to confirm that the files were checked again.
    pub republish: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Indexing {
    #[default]
    NotStarted,
    /// With the number of files read.
    UnderWay(usize),
    Done,
}

impl Background {
    pub(super) fn invalidate(&mut self) {
        self.generation += 1;
        self.running.take().iter().for_each(salsa::CancellationToken::cancel);
    }

    pub(super) fn edited(&mut self, file: File) {
        self.last_edited = Some(file);
        self.invalidate();
    }

    pub(super) fn forget_published(&mut self, file: File) {
        self.published.remove(&file);
    }
}

impl Server {
    /// When the next job is due, if it has to wait.
    pub(super) fn background_deadline(&self) -> Option<Instant> {
        let (_, planned) = self.background.planned.filter(|_| self.background.running.is_none())?;
        match self.background.jobs.front()? {
            Job::Slow(_) | Job::Index => Some(planned + PAUSE),
            _ => (!self.pending.is_empty()).then(|| planned + PRECEDENCE),
        }
    }

    pub(super) fn advance_background(&mut self) {
        if self.configuration.deadline().is_some() {
            return;
        }
        if self.background.planned.is_none_or(|(generation, _)| generation != self.background.generation) {
            self.plan();
        }
        if self.is_shut_down.load(Ordering::Relaxed) {
            self.background.jobs.clear();
        }
        while self.background.running.is_none()
            && self.background_deadline().is_none_or(|deadline| deadline <= Instant::now())
            && let Some(job) = self.background.jobs.pop_front()
        {
            self.start(job);
        }
    }

    pub(super) fn withdraw_diagnostics(&mut self, file: File) {
        if let Some(published) = self.background.published.remove(&file) {
            self.client.notify::<PublishDiagnostics>(lsp::PublishDiagnosticsParams::new(
                published.uri,
                Vec::new(),
                None,
            ));
        }
        self.background.invalidate();
    }

    fn plan(&mut self) {
        let background = &mut self.background;
        let mut open: Vec<File> = self.state.documents.keys().copied().collect();
        open.sort_by_key(|&file| Some(file) != background.last_edited);
        background.jobs = (open.iter().copied().map(Job::Quick))
            .chain([Job::FindProjects, Job::Announce])
            .chain(open.iter().copied().map(Job::Slow))
            .chain((background.indexing != Indexing::Done).then_some(Job::Index))
            .collect();
        background.planned = Some((background.generation, Instant::now()));
        background.retries = 0;
    }

    fn start(&mut self, job: Job) {
        let work: Box<dyn FnOnce(&Snapshot) -> Outcome + Send> = match job {
            Job::Announce => return self.announce(),
            Job::Quick(file) => {
                Box::new(move |state| Outcome::Quick(file, state.uri(file), diagnostics::quick(state, file)))
            }
            Job::Slow(file) => Box::new(move |state| Outcome::Slow(file, diagnostics::slow(state, file))),
            Job::FindProjects => Box::new(|state| Outcome::Projects(diagnostics::project_files(state))),
            Job::Index => {
                let done = self.begin_indexing();
                Box::new(move |state| index(state, done))
            }
        };
        let generation = self.background.generation;
        self.background.running = Some(self.spawn(work, move |server, outcome| {
            if server.background.generation != generation {
                return;
            }
            server.background.running = None;
            match outcome.map_err(|unwound| unwound.failure(&mut server.background.retries)) {
                Ok(outcome) => server.conclude(outcome),
                Err(None) => server.background.jobs.push_front(job),
                Err(Some(failure)) => server.fail(job, failure),
            }
        }));
    }

    fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Quick(file, uri, quick) => {
                let version = self.state.version(file);
                let before = self.background.published.remove(&file).filter(|before| before.version == version);
                let is_news = self.background.republish || before.as_ref().is_none_or(|before| before.quick != quick);
                let slow = before.map(|before| before.slow).unwrap_or_default();
                self.background.published.insert(file, Published { uri, version, quick, slow });
                if is_news {
                    self.publish(file);
                }
            }
            Outcome::Slow(file, slow) => {
                if let Some(published) = self.background.published.get_mut(&file).filter(|it| it.slow != slow) {
                    published.slow = slow;
                    self.publish(file);
                }
            }
            Outcome::Projects(mut files) => {
                files.retain(|file| !self.state.documents.contains_key(file));
                let is_current = |file: &File| files.contains(file) || self.state.documents.contains_key(file);
                for (_, gone) in self.background.published.extract_if(|file, _| !is_current(file)) {
                    self.client.notify::<PublishDiagnostics>(lsp::PublishDiagnosticsParams::new(
                        gone.uri,
                        Vec::new(),
                        None,
                    ));
                }
                files.into_iter().for_each(|file| self.background.jobs.push_front(Job::Quick(file)));
            }
            Outcome::Indexed { done, total } if done < total => {
                self.background.indexing = Indexing::UnderWay(done);
                self.background.jobs.push_back(Job::Index);
                self.progress(lsp::WorkDoneProgress::Report(lsp::WorkDoneProgressReport {
                    message: Some(format!("{done} of {total} files")),
                    percentage: Some((done * 100 / total) as u32),
                    ..Default::default()
                }));
            }
            Outcome::Indexed { .. } => self.end_indexing(),
        }
    }

    fn fail(&mut self, job: Job, failure: String) {
        let diagnostics = vec![diagnostics::internal_error(failure)];
        match job {
            Job::Quick(file) => self.conclude(Outcome::Quick(file, self.state.uri(file), diagnostics)),
            Job::Slow(file) => self.conclude(Outcome::Slow(file, diagnostics)),
            Job::Index => self.end_indexing(),
            Job::FindProjects | Job::Announce => {}
        }
    }

    fn publish(&self, file: File) {
        let Published { uri, version, quick, slow } = &self.background.published[&file];
        let diagnostics = quick.iter().chain(slow).cloned().collect();
        self.client.notify::<PublishDiagnostics>(lsp::PublishDiagnosticsParams::new(
            uri.clone(),
            diagnostics,
            *version,
        ));
    }

    /// Tells the client that the open files are checked, and that what it shows of them may be out of date.
    fn announce(&mut self) {
        self.background.republish = false;
        self.send_status();
        let Some(workspace) = self.state.session.client.workspace.as_ref() else { return };
        if std::mem::take(&mut self.background.refresh_client) {
            if workspace.semantic_tokens.as_ref().is_some_and(|it| it.refresh_support == Some(true)) {
                self.client.request::<SemanticTokensRefresh>(());
            }
            if workspace.inlay_hint.as_ref().is_some_and(|it| it.refresh_support == Some(true)) {
                self.client.request::<InlayHintRefreshRequest>(());
            }
            if workspace.code_lens.as_ref().is_some_and(|it| it.refresh_support == Some(true)) {
                self.client.request::<CodeLensRefresh>(());
            }
        }
    }

    fn send_status(&self) {
        if self.state.client().experimental.as_ref().is_some_and(|it| it["slangStatus"] == true) {
            let indexing = matches!(self.background.indexing, Indexing::UnderWay(_));
            self.client.notify::<Status>(StatusParams { generation: self.background.generation, indexing });
        }
    }

    /// Returns how many files are indexed already.
    fn begin_indexing(&mut self) -> usize {
        if let Indexing::UnderWay(done) = self.background.indexing {
            return done;
        }
        self.background.indexing = Indexing::UnderWay(0);
        if self.shows_progress() {
            self.client
                .request::<WorkDoneProgressCreate>(lsp::WorkDoneProgressCreateParams { token: progress_token() });
        }
        let title = "Indexing shaders".to_owned();
        self.progress(lsp::WorkDoneProgress::Begin(lsp::WorkDoneProgressBegin {
            title,
            percentage: Some(0),
            ..Default::default()
        }));
        self.send_status();
        0
    }

    fn end_indexing(&mut self) {
        self.background.indexing = Indexing::Done;
        self.progress(lsp::WorkDoneProgress::End(lsp::WorkDoneProgressEnd::default()));
        self.send_status();
    }

    fn shows_progress(&self) -> bool {
        self.state.client().window.as_ref().is_some_and(|window| window.work_done_progress == Some(true))
    }

    fn progress(&self, progress: lsp::WorkDoneProgress) {
        if self.shows_progress() {
            let value = lsp::ProgressParamsValue::WorkDone(progress);
            self.client.notify::<Progress>(lsp::ProgressParams { token: progress_token(), value });
        }
    }
}

fn progress_token() -> lsp::ProgressToken {
    lsp::ProgressToken::String(PROGRESS_TOKEN.to_owned())
}

/// Loads the next files of the workspace, so that searches over all of it start from memory.
fn index(state: &Snapshot, done: usize) -> Outcome {
    let paths = state.workspace.shader_paths();
    for path in paths.iter().skip(done).take(FILES_PER_INDEX_JOB) {
        state.db().unwind_if_revision_cancelled();
        state.db().file(path);
    }
    Outcome::Indexed { done: done + FILES_PER_INDEX_JOB, total: paths.len() }
}
