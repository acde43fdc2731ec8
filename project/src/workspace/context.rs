//! Header context: chooses the includer inside which a header is analysed. A pinned one comes first, then an open
//! one, then the nearest.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hir::{Database, Db, File, Inclusion, Unit};
use rustc_hash::FxHashSet;

use super::Workspace;
use super::index::{included_names, name_key};

/// How many candidates the preprocessor tries before a header is analysed by itself.
const MAX_ATTEMPTS: usize = 32;

/// The files on disk that seem to include one file, directly or not.
pub(super) struct Includers {
    /// The name keys of the file and of all that include it.
    names: FxHashSet<String>,
    /// The programs at the top of the chains, best first.
    programs: Vec<PathBuf>,
    /// The headers between them and the file.
    intermediate_headers: BTreeSet<PathBuf>,
}

impl Workspace {
    /// The inclusion whose tree holds `file`. It is another file's where `file` is included inside a declaration.
    pub fn context(&self, db: &Database, file: File) -> Inclusion {
        let inclusion = self.context_without_imports(db, file);
        let unit = Unit::new(db, inclusion.module(db).with_unique_imports(db), inclusion.unit(db).file(db));
        Inclusion::new(db, unit, inclusion.file(db), inclusion.occurrence(db))
    }

    /// Like [`Self::context`], but reads no imports, so a module that is imported by two paths counts as two.
    pub fn context_without_imports(&self, db: &Database, file: File) -> Inclusion {
        let assumed = self.cache.assumed.lock().includer(file.path(db)).filter(|_| !self.pins.contains_key(&file));
        assumed
            .and_then(|it| self.inclusion_in(db, file, db.file(&it)))
            .unwrap_or_else(|| self.default_context(db, file))
    }

    /// The context that `file` has unless its errors suggest another.
    pub(super) fn default_context(&self, db: &Database, file: File) -> Inclusion {
        if let Some(pinned) = self.pins.get(&file).and_then(|&includer| self.inclusion_in(db, file, includer)) {
            return pinned;
        }
        // A part of a module can be brought in by another part's `#include`.
        let own = stands_alone(db, file).then(|| self.alone(db, file)).filter(|it| !it.module(db).is_orphaned_part(db));
        let found = || self.candidates(db, file).take(MAX_ATTEMPTS).filter_map(|it| self.inclusion_in(db, file, it));
        let in_whole_module = || found().find(|it| !it.module(db).is_orphaned_part(db));
        own.or_else(in_whole_module).or_else(|| found().next()).unwrap_or_else(|| self.alone(db, file))
    }

    /// `file` as no other file's header.
    pub fn alone(&self, db: &Database, file: File) -> Inclusion {
        Unit::new(db, self.module(db, file), file).root(db)
    }

    /// Every program that includes `file`, best first.
    pub fn includers(&self, db: &Database, file: File) -> Vec<File> {
        self.active_includers(db, file).collect()
    }

    pub(super) fn active_includers(&self, db: &Database, file: File) -> impl Iterator<Item = File> {
        let mut seen = FxHashSet::default();
        let candidates = self.candidates(db, file).filter(move |&includer| seen.insert(includer));
        candidates.filter(move |&includer| self.inclusion_in(db, file, includer).is_some())
    }

    fn inclusion_in(&self, db: &Database, file: File, includer: File) -> Option<Inclusion> {
        self.module(db, includer).programs(db).into_iter().find_map(|program| program.inclusion_holding(db, file))
    }

    fn candidates<'a>(&self, db: &'a Database, file: File) -> impl Iterator<Item = File> + use<'a> {
        let includers = self.includers_on_disk(db, file);
        // Open files are judged by their unsaved text.
        let mut open: Vec<File> = self.open.iter().copied().filter(|&other| other != file).collect();
        open.retain(|other| {
            let (path, text) = (other.path(db), other.text(db).as_deref().unwrap_or_default());
            !dialect::is_header(path)
                && !includers.intermediate_headers.contains(path)
                && included_names(text).any(|name| includers.names.contains(&name))
        });
        open.sort_by_cached_key(|other| (distance(other.path(db), file.path(db)), other.path(db).clone()));
        open.into_iter().chain((0..includers.programs.len()).map(move |index| db.file(&includers.programs[index])))
    }

    fn includers_on_disk(&self, db: &Database, file: File) -> Arc<Includers> {
        if let Some(known) = self.cache.includers.lock().get(&file) {
            return known.clone();
        }
        let start = file.path(db);
        let mut includers =
            Includers { names: FxHashSet::default(), programs: Vec::new(), intermediate_headers: BTreeSet::new() };
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut pending = VecDeque::from([start.clone()]);
        while let Some(path) = pending.pop_front() {
            let above = self.loader.with_index(|index| index.possible_includers(&path));
            includers.names.insert(name_key(&path));
            if path != *start {
                if above.is_empty() || stands_alone(db, db.file(&path)) {
                    includers.programs.push(path);
                } else {
                    includers.intermediate_headers.insert(path);
                }
            }
            pending.extend(above.into_iter().filter(|includer| seen.insert(includer.clone())));
        }
        // The sort is stable, so a direct includer precedes an indirect one that is as near.
        includers.programs.sort_by_cached_key(|top| (dialect::is_header(top), distance(top, start)));
        let includers = Arc::new(includers);
        self.cache.includers.lock().insert(file, includers.clone());
        includers
    }
}

/// Whether the file is plainly a program or part of a module, whoever may include it as well.
#[salsa::tracked(returns(copy))]
pub fn stands_alone(db: &dyn Db, file: File) -> bool {
    let text = file.text(db).as_deref().unwrap_or_default();
    hir::library::name_of(db, file).is_some()
        || dialect::stage_of_path(file.path(db)).is_some() && text.contains("#version")
        || !dialect::is_header(file.path(db)) && syntax::skim::has_module_or_entry_point(text)
}

/// The number of steps from one file's folder to the other's.
pub(crate) fn distance(from: &Path, to: &Path) -> usize {
    let shared = from.components().zip(to.components()).take_while(|(left, right)| left == right).count();
    from.components().count() + to.components().count() - 2 * shared
}
