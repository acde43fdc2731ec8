//! Background jobs: the diagnostics of open files, then indexing, then those of closed files.
//!
//! One job runs at a time, and a change starts the list afresh. The quick diagnostics come first, starting with the
//! edited file. The rest waits for a pause in typing.

mod closed_files;
mod indexing;
mod progress;
mod published;

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use hir::File;
use project::workspace::Revision;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{CodeLensRefresh, InlayHintRefreshRequest, SemanticTokensRefresh};

use self::closed_files::ClosedFiles;
use self::indexing::Indexing;
use self::progress::Progress;
use self::published::Published;
use super::Server;
use crate::lsp::extensions::{Status, StatusParams};
use crate::lsp::{Snapshot, diagnostics};

const PAUSE: Duration = Duration::from_millis(150);
/// How long diagnostics wait for the requests that came with an edit, with which they would compete for a core.
const REQUEST_HEAD_START: Duration = Duration::from_millis(100);

type Work = Box<dyn FnOnce(&Snapshot) -> Outcome + Send>;

#[derive(Clone, Copy, PartialEq)]
enum Job {
    /// Parses what a newly opened file needs, beside the first request about it.
    Preload(File),
    Quick(File),
    /// Looks for project files, which have diagnostics even when they are not open.
    FindProjects,
    Announce,
    Slow(File),
    Index,
    CheckClosedFiles,
}

enum Outcome {
    Preloaded,
    Quick(File, lsp::Uri, Vec<lsp::Diagnostic>),
    /// The assumptions have changed, so what was published may be out of date.
    Revised,
    Projects(Vec<File>),
    Slow(File, Vec<lsp::Diagnostic>),
    Indexed,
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
    /// The file that was opened last, until it is preloaded.
    pub newly_opened: Option<File>,
    pub published: Published,
    indexing: Indexing,
    pub closed_files: ClosedFiles,
    pub progress: Progress,
    /// The client's highlighting, hints and lenses are out of date in files that it has not edited.
    pub refresh_client: bool,
}

impl Background {
    pub(super) fn invalidate(&mut self) {
        self.generation += 1;
        self.running.take().iter().for_each(salsa::CancellationToken::cancel);
    }

    pub(super) fn generation(&self) -> u64 {
        self.generation
    }

    pub(super) fn edited(&mut self, file: File) {
        self.last_edited = Some(file);
        self.invalidate();
    }

    /// When the present list of jobs was made, unless a change has come since.
    pub(super) fn last_change(&self) -> Option<Instant> {
        self.planned.filter(|&(generation, _)| generation == self.generation).map(|(_, planned)| planned)
    }

    pub(super) fn change_files(&mut self, change: impl Fn(File) -> File) {
        self.last_edited = self.last_edited.map(&change);
        self.newly_opened = None;
        self.published.change_keys(change);
    }
}

impl Server {
    /// When the next job is due, if it has to wait.
    pub(super) fn background_deadline(&self) -> Option<Instant> {
        let (_, planned) = self.background.planned.filter(|_| self.background.running.is_none())?;
        match self.background.jobs.front()? {
            Job::Preload(_) => None,
            // Requests about a file that has just been opened need much the same analysis.
            &Job::Quick(file) if !self.background.published.has(file) => None,
            Job::Slow(_) | Job::Index | Job::CheckClosedFiles => Some(planned + PAUSE),
            _ => (!self.pending.is_empty()).then(|| planned + REQUEST_HEAD_START),
        }
    }

    pub(super) fn advance_background(&mut self) {
        if self.configuration.deadline().is_some() {
            return;
        }
        if self.background.last_change().is_none() {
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

    fn plan(&mut self) {
        let background = &mut self.background;
        let mut open: Vec<File> = self.state.documents.keys().copied().collect();
        open.sort_by_key(|&file| Some(file) != background.last_edited);
        background.jobs = (background.newly_opened.filter(|file| open.contains(file)).map(Job::Preload).into_iter())
            .chain(open.iter().copied().map(Job::Quick))
            .chain([Job::FindProjects, Job::Announce])
            .chain(open.iter().copied().map(Job::Slow))
            .chain(background.indexing.has_job().then_some(Job::Index))
            .chain(background.closed_files.is_due().then_some(Job::CheckClosedFiles))
            .collect();
        background.planned = Some((background.generation, Instant::now()));
        background.retries = 0;
    }

    fn start(&mut self, job: Job) {
        let work: Work = match job {
            Job::Announce => return self.announce(),
            Job::CheckClosedFiles => return self.check_closed_files(),
            Job::Preload(file) => Box::new(move |state| {
                state.workspace.preload_backwards(&state.db, file);
                Outcome::Preloaded
            }),
            Job::Quick(file) => Box::new(move |state| match diagnostics::quick(state, file) {
                (_, Revision::Changed) => Outcome::Revised,
                (quick, _) => Outcome::Quick(file, state.uri(file), quick),
            }),
            Job::Slow(file) => Box::new(move |state| match diagnostics::slow(state, file) {
                (_, Revision::Changed) => Outcome::Revised,
                (slow, _) => Outcome::Slow(file, slow),
            }),
            Job::FindProjects => Box::new(|state| Outcome::Projects(diagnostics::project_files(state))),
            Job::Index => {
                let Some(work) = self.index() else { return };
                work
            }
        };
        let generation = self.background.generation;
        self.background.running = Some(self.spawn(work, move |server, outcome| {
            if server.background.generation != generation {
                return;
            }
            server.background.running = None;
            match outcome.map_err(|interruption| interruption.failure(&mut server.background.retries)) {
                Ok(outcome) => server.conclude(outcome),
                Err(None) => server.background.jobs.push_front(job),
                Err(Some(failure)) => server.fail(job, failure),
            }
        }));
    }

    fn conclude(&mut self, outcome: Outcome) {
        let (published, client) = (&mut self.background.published, &self.client);
        match outcome {
            Outcome::Preloaded => self.background.newly_opened = None,
            Outcome::Quick(file, uri, quick) => published.set_quick(client, file, uri, self.state.version(file), quick),
            Outcome::Slow(file, slow) => published.set_slow(client, file, slow),
            Outcome::Projects(mut files) => {
                let is_open = |file: &File| self.state.documents.contains_key(file);
                published.withdraw(client, |file| !files.contains(&file) && !is_open(&file));
                files.retain(|file| !is_open(file));
                files.into_iter().for_each(|file| self.background.jobs.push_front(Job::Quick(file)));
            }
            Outcome::Revised => {
                self.background.refresh_client = true;
                self.background.invalidate();
            }
            Outcome::Indexed => self.on_indexed(),
        }
    }

    fn fail(&mut self, job: Job, failure: String) {
        let diagnostics = vec![diagnostics::internal_error(failure)];
        match job {
            Job::Quick(file) => self.conclude(Outcome::Quick(file, self.state.uri(file), diagnostics)),
            Job::Slow(file) => self.conclude(Outcome::Slow(file, diagnostics)),
            Job::Preload(_) => self.conclude(Outcome::Preloaded),
            Job::Index => self.end_indexing(),
            Job::FindProjects | Job::Announce | Job::CheckClosedFiles => {}
        }
    }

    /// Tells the client that the open files are checked, and that what it shows of them may be out of date.
    fn announce(&mut self) {
        self.background.published.repeat = false;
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
            let indexing = self.background.indexing.is_under_way() || self.state.workspace.is_searching();
            self.client.notify::<Status>(StatusParams { generation: self.background.generation, indexing });
        }
    }
}
