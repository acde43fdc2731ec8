//! Listing the workspace's shaders and loading their texts, so that searches over all of it start from memory.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use tower_lsp_server::ls_types as lsp;

use super::{Job, Outcome, Progress, Server, Work};
use crate::lsp::Event;

const FILES_PER_JOB: usize = 250;

#[derive(Default)]
pub(super) enum Indexing {
    #[default]
    NotStarted,
    Listing,
    /// With the number of those files that are loaded.
    Loading(Arc<[PathBuf]>, usize),
    Done,
}

impl Indexing {
    pub fn has_job(&self) -> bool {
        matches!(self, Self::NotStarted | Self::Loading(..))
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Listing | Self::Loading(..))
    }
}

impl Server {
    /// The next step, if it is one that works on a snapshot.
    pub(super) fn index(&mut self) -> Option<Work> {
        let (paths, done) = match &self.background.indexing {
            Indexing::Loading(paths, done) => (paths.clone(), *done),
            Indexing::NotStarted => {
                self.start_listing();
                return None;
            }
            Indexing::Listing | Indexing::Done => return None,
        };
        Some(Box::new(move |state| {
            for path in paths.iter().skip(done).take(FILES_PER_JOB) {
                state.db().unwind_if_revision_cancelled();
                state.db().file(path);
            }
            Outcome::Indexed
        }))
    }

    /// Listing cannot be cancelled, so it holds no snapshot for an edit to wait for.
    fn start_listing(&mut self) {
        self.background.indexing = Indexing::Listing;
        if self.state.client().window.as_ref().is_some_and(|window| window.work_done_progress == Some(true)) {
            self.background.progress = Progress::request(&mut self.client);
        }
        self.progress(lsp::WorkDoneProgress::Begin(lsp::WorkDoneProgressBegin {
            title: "Indexing shaders".to_owned(),
            percentage: Some(0),
            ..Default::default()
        }));
        self.send_status();
        let (workspace, events) = (self.state.workspace.clone(), self.events.clone());
        self.workers.run(move || {
            let paths = catch_unwind(AssertUnwindSafe(|| workspace.shader_paths())).unwrap_or_default();
            let conclude = move |server: &mut Self| {
                server.background.indexing = Indexing::Loading(paths.into(), 0);
                server.background.jobs.push_back(Job::Index);
            };
            events.send(Event::Finished(Box::new(conclude))).ok();
        });
    }

    pub(super) fn on_indexed(&mut self) {
        let Indexing::Loading(paths, done) = &mut self.background.indexing else { return };
        *done += FILES_PER_JOB;
        let (done, total) = (*done, paths.len());
        if done >= total {
            return self.end_indexing();
        }
        self.background.jobs.push_front(Job::Index);
        self.progress(lsp::WorkDoneProgress::Report(lsp::WorkDoneProgressReport {
            message: Some(format!("{done} of {total} files")),
            percentage: Some((done * 100 / total) as u32),
            ..Default::default()
        }));
    }

    pub(super) fn end_indexing(&mut self) {
        self.background.indexing = Indexing::Done;
        self.progress(lsp::WorkDoneProgress::End(lsp::WorkDoneProgressEnd::default()));
        self.send_status();
    }

    fn progress(&mut self, report: lsp::WorkDoneProgress) {
        self.background.progress.report(&self.client, report);
    }
}
