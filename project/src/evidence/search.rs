//! The search for evidence. It starts when evidence is first needed, runs on a thread of its own so that it holds up
//! no edit, and then follows changes on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Evidence;
use crate::files::IGNORE_FILES;
use crate::workspace::FileLoader;

/// How often a waiting query looks whether it has been cancelled. An edit waits for that.
const POLL: Duration = Duration::from_millis(1);
/// How long after its start a search is still worth holding back diagnostics for.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    No,
    Briefly,
    UntilDone,
}

#[derive(Default)]
pub(crate) struct Search {
    state: Mutex<State>,
    finished: Condvar,
}

#[derive(Default)]
enum State {
    #[default]
    NotStarted,
    Running {
        since: Instant,
        /// What has changed meanwhile, and has to be read again.
        changed: BTreeSet<PathBuf>,
        /// Whether somebody went on without the result.
        is_missed: bool,
    },
    Done(Arc<Evidence>),
}

impl Search {
    pub fn is_running(&self) -> bool {
        matches!(*self.state.lock(), State::Running { .. })
    }

    /// `None` if the search outlasts `wait`. The loader's observer then hears when it ends.
    pub fn evidence(loader: &Arc<FileLoader>, db: &dyn hir::Db, wait: Wait) -> Option<Arc<Evidence>> {
        let search = &loader.search;
        let mut state = search.state.lock();
        loop {
            match &mut *state {
                State::Done(evidence) => return Some(evidence.clone()),
                State::NotStarted => *state = Self::start(loader.clone()),
                State::Running { since, is_missed, .. } => {
                    if wait == Wait::No || wait == Wait::Briefly && since.elapsed() > GRACE {
                        *is_missed = true;
                        return None;
                    }
                    search.finished.wait_for(&mut state, POLL);
                    MutexGuard::unlocked(&mut state, || db.unwind_if_revision_cancelled());
                }
            }
        }
    }

    /// Takes note that files or folders have changed, and returns those whose clues have.
    pub fn refresh(loader: &FileLoader, paths: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        match &mut *loader.search.state.lock() {
            State::NotStarted => BTreeSet::new(),
            State::Running { changed, .. } => {
                changed.extend(paths.iter().cloned());
                BTreeSet::new()
            }
            State::Done(evidence) => paths.iter().filter(|path| update(loader, evidence, path)).cloned().collect(),
        }
    }

    /// Starts afresh when evidence is next needed. A search that is running reads `roots` again before it ends.
    pub fn reset(&self, roots: impl IntoIterator<Item = PathBuf>) {
        match &mut *self.state.lock() {
            State::Running { changed, .. } => changed.extend(roots),
            state => *state = State::NotStarted,
        }
    }

    fn start(loader: Arc<FileLoader>) -> State {
        match std::thread::Builder::new().name("evidence".to_owned()).spawn(move || Self::run(&loader)) {
            Ok(_) => State::Running { since: Instant::now(), changed: BTreeSet::new(), is_missed: false },
            Err(error) => {
                tracing::warn!("cannot search for the project's options: {error}");
                State::Done(Arc::default())
            }
        }
    }

    fn run(loader: &FileLoader) {
        let (mut evidence, mut pending) = (Arc::default(), BTreeSet::from_iter(loader.roots()));
        loop {
            // Queries wait for the end of the search, so it must end even after a bug.
            let read_all = || pending.iter().for_each(|path| _ = update(loader, &mut evidence, path));
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(read_all)).ok();

            let mut state = loader.search.state.lock();
            let State::Running { changed, is_missed, .. } = &mut *state else { return };
            // A file that changes all the time, such as a log, must not keep the search going.
            pending = std::mem::take(changed);
            pending.retain(|path| is_relevant(loader, &evidence, &part_to_read(path)));
            if pending.is_empty() {
                let is_missed = *is_missed;
                *state = State::Done(evidence);
                loader.search.finished.notify_all();
                return loader.observer().filter(|_| is_missed).into_iter().for_each(|it| it.found_evidence());
            }
        }
    }
}

/// Reads again what a change at `path` affects, and tells whether any clue has changed.
fn update(loader: &FileLoader, evidence: &mut Arc<Evidence>, path: &Path) -> bool {
    let part = part_to_read(path);
    if !is_relevant(loader, evidence, &part) {
        return false;
    }
    let since = SystemTime::now();
    let (folders, has_changed) = Arc::make_mut(evidence).read(loader.system(), &loader.roots(), &part);
    if let Some(observer) = loader.observer() {
        observer.listed(folders, since);
    }
    has_changed
}

fn is_relevant(loader: &FileLoader, evidence: &Evidence, part: &Path) -> bool {
    loader.roots().iter().any(|root| root == part) || evidence.depends_on(loader.system(), part)
}

fn part_to_read(changed: &Path) -> PathBuf {
    let is_ignore_file = IGNORE_FILES.iter().any(|name| changed.ends_with(name));
    changed.parent().filter(|_| is_ignore_file).unwrap_or(changed).to_owned()
}
