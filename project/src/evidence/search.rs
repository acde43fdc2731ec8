//! The search for evidence. It starts when evidence is first needed, and then follows changes on disk. All reading
//! happens on a thread of its own, so it holds up no edit.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Evidence;
use crate::files::part_to_list;
use crate::workspace::FileLoader;

/// How often a waiting query looks whether it has been cancelled. An edit waits for that.
const POLL: Duration = Duration::from_millis(1);
/// How long after its start the first search is still worth holding back diagnostics for.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Nor does it start the search.
    No,
    /// For the first result only, and not for long.
    Briefly,
    /// Until every change that is known has been read.
    UntilDone,
}

#[derive(Default)]
pub(crate) struct Search {
    state: Mutex<State>,
    finished: Condvar,
}

#[derive(Default)]
struct State {
    /// When evidence was first needed.
    started: Option<Instant>,
    result: Option<Arc<Evidence>>,
    /// The files and folders that are still to be read.
    queue: BTreeSet<PathBuf>,
    is_reading: bool,
    /// Whether somebody went on without a result.
    is_missed: bool,
}

impl Search {
    /// Whether it has started and has no result yet.
    pub fn is_running(&self) -> bool {
        let state = self.state.lock();
        state.started.is_some() && state.result.is_none()
    }

    /// `None` if the first search outlasts `wait`. The loader's observer then hears when it ends.
    pub fn evidence(loader: &Arc<FileLoader>, db: &dyn hir::Db, wait: Wait) -> Option<Arc<Evidence>> {
        let mut state = loader.search.state.lock();
        if wait == Wait::No && state.started.is_none() {
            return None;
        }
        let started = state.started.unwrap_or_else(Instant::now);
        if state.started.replace(started).is_none() {
            Self::enqueue(loader, &mut state, loader.roots());
        }
        while state.is_reading && (state.result.is_none() || wait == Wait::UntilDone) {
            if wait == Wait::No || wait == Wait::Briefly && started.elapsed() > GRACE {
                state.is_missed = true;
                return None;
            }
            loader.search.finished.wait_for(&mut state, POLL);
            MutexGuard::unlocked(&mut state, || db.unwind_if_revision_cancelled());
        }
        Some(state.result.get_or_insert_default().clone())
    }

    /// Takes note that files or folders have changed. The loader's observer hears if any clue has.
    pub fn refresh(loader: &Arc<FileLoader>, changed: impl IntoIterator<Item = PathBuf>) {
        let mut state = loader.search.state.lock();
        if state.started.is_some() {
            Self::enqueue(loader, &mut state, changed);
        }
    }

    fn enqueue(loader: &Arc<FileLoader>, state: &mut State, paths: impl IntoIterator<Item = PathBuf>) {
        state.queue.extend(paths.into_iter().map(|path| part_to_list(&path).to_owned()));
        if !state.is_reading && !state.queue.is_empty() {
            let loader = loader.clone();
            let spawned = std::thread::Builder::new().name("evidence".to_owned()).spawn(move || Self::run(&loader));
            state.is_reading =
                spawned.inspect_err(|error| tracing::warn!("cannot search for evidence: {error}")).is_ok();
        }
    }

    fn run(loader: &FileLoader) {
        let mut state = loader.search.state.lock();
        while !state.queue.is_empty() {
            let (parts, mut evidence) = (std::mem::take(&mut state.queue), state.result.clone().unwrap_or_default());
            let read_all = || read(loader, &mut evidence, parts);
            // Queries wait for the end of the search, so it must end even after a bug.
            let has_changed =
                MutexGuard::unlocked(&mut state, || catch_unwind(AssertUnwindSafe(read_all)).unwrap_or(false));

            let is_update = state.result.replace(evidence).is_some();
            let is_news = std::mem::take(&mut state.is_missed) || is_update && has_changed;
            if let Some(observer) = loader.observer().filter(|_| is_news) {
                observer.found_evidence();
            }
        }
        state.is_reading = false;
        loader.search.finished.notify_all();
    }
}

/// Reads those files and folders again that matter, and tells whether any clue has changed.
fn read(loader: &FileLoader, evidence: &mut Arc<Evidence>, mut parts: BTreeSet<PathBuf>) -> bool {
    let (roots, since) = (loader.roots(), SystemTime::now());
    parts.retain(|part| roots.contains(part) || evidence.depends_on(loader.system(), part));
    if parts.is_empty() {
        return false;
    }
    let (folders, has_changed) = Arc::make_mut(evidence).read(loader.system(), &roots, &parts);
    if let Some(observer) = loader.observer() {
        observer.listed(folders, since);
    }
    has_changed
}
