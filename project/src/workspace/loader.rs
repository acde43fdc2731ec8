//! Loads files and folder listings for the database, and works out what a change on disk makes stale.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use hir::source::{FileSystem, ReadError};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::aliases::Aliases;
use super::index::FileIndex;
use crate::evidence::Search;
use crate::files::{self, within};
use crate::system::System;

/// Receives each path that the analysis reads, with the time of the read, so that it can be watched.
pub trait AccessObserver: Send + Sync {
    fn read(&self, file: &Path, since: SystemTime);
    fn listed(&self, folders: Vec<PathBuf>, since: SystemTime);
    /// The evidence has changed, or has been found after somebody went on without it.
    fn found_evidence(&self);
}

pub struct FileLoader {
    system: Arc<dyn System>,
    roots: Mutex<Vec<PathBuf>>,
    /// Listed on first use: most imports resolve without it.
    index: Mutex<Option<FileIndex>>,
    /// Every path that the database has asked for, found or not.
    asked: Mutex<BTreeSet<PathBuf>>,
    /// The folders whose entries it has asked for.
    browsed: Mutex<BTreeSet<PathBuf>>,
    aliases: Aliases,
    pub(crate) search: Search,
    /// The editor's texts by canonical path, for when the database asks for one of those files by another path.
    unsaved: Mutex<FxHashMap<PathBuf, Result<Arc<str>, ReadError>>>,
    /// Present in a process that follows changes. Only then are paths recorded as they are read.
    observer: OnceLock<Box<dyn AccessObserver>>,
}

impl FileLoader {
    pub fn new(system: Arc<dyn System>) -> Self {
        let (roots, index, asked, browsed, aliases, search, unsaved, observer) = Default::default();
        Self { system, roots, index, asked, browsed, aliases, search, unsaved, observer }
    }

    pub fn system(&self) -> &dyn System {
        &*self.system
    }

    pub fn observe(&self, observer: Box<dyn AccessObserver>) {
        self.observer.get_or_init(|| observer);
    }

    pub(crate) fn observer(&self) -> Option<&dyn AccessObserver> {
        self.observer.get().map(Box::as_ref)
    }

    pub(crate) fn roots(&self) -> Vec<PathBuf> {
        self.roots.lock().clone()
    }

    /// Sets the workspace folders, and returns the paths that the database must reload for it.
    pub fn set_roots(self: &Arc<Self>, roots: &[PathBuf]) -> BTreeSet<PathBuf> {
        let old = std::mem::replace(&mut *self.roots.lock(), roots.to_vec());
        Search::refresh(self, old.iter().chain(roots).cloned());
        // A folder that is gone may have held one that stays, so the latter is listed again.
        let parts = old.iter().chain(roots).cloned().collect();
        self.index.lock().as_mut().map(|index| self.list(index, &parts)).unwrap_or_default()
    }

    /// Takes note that files or folders have changed, and returns the paths that the database must reload.
    pub fn refresh(self: &Arc<Self>, changed: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        let changed: BTreeSet<_> = changed.iter().flat_map(|path| self.affected_paths(path)).collect();
        Search::refresh(self, changed.iter().cloned());
        let mut stale = BTreeSet::new();
        for path in &changed {
            self.aliases.forget(path);
            stale.extend(within(&self.asked.lock(), path).cloned());
            // Other files cannot change the analysis, and some of them, such as logs, change all the time.
            if (dialect::is_source(path) || self.system.is_folder(path))
                && path.parent().is_some_and(|parent| self.browsed.lock().contains(parent))
            {
                stale.insert(path.clone());
            }
            stale.extend(within(&self.browsed.lock(), path).cloned());
        }
        if let Some(index) = &mut *self.index.lock() {
            let is_listed = |part: &&Path| {
                index.has_folder(part)
                    || part.parent().is_some_and(|parent| index.has_folder(parent))
                        && (dialect::is_source(part) || self.system.is_folder(part))
            };
            let parts =
                changed.iter().map(|path| files::part_to_list(path)).filter(is_listed).map(Path::to_owned).collect();
            stale.append(&mut self.list(index, &parts));
        }
        stale
    }

    /// Records the editor's text of a file, or with `None` that it has none any more. Returns every path by which the
    /// database has asked for that file, since each has an input of its own.
    pub fn set_unsaved(&self, path: &Path, content: Option<Result<Arc<str>, ReadError>>) -> BTreeSet<PathBuf> {
        let real = self.real_path(path);
        match content {
            Some(content) => self.unsaved.lock().insert(real, content),
            None => self.unsaved.lock().remove(&real),
        };
        // A read records its path before it looks for unsaved text, so it either finds this text or is listed here.
        let mut aliases = self.aliases.all(self.system(), path);
        aliases.retain(|alias| alias == path || self.asked.lock().contains(alias));
        aliases
    }

    /// Of the paths that lead to one file, the one to show: a listed one if there is any, and then the shortest.
    pub fn preferred_path(&self, path: &Path) -> PathBuf {
        let aliases = self.aliases.all(self.system(), path);
        let is_listed = |alias: &Path| aliases.len() == 1 || self.with_index(|index| index.has_source(alias));
        let preferred = aliases.iter().min_by_key(|alias| (!is_listed(alias), alias.components().count()));
        preferred.map_or(path, PathBuf::as_path).to_owned()
    }

    /// The paths under which a change to `path` shows. A new file has no aliases yet, but its folder may.
    fn affected_paths(&self, path: &Path) -> BTreeSet<PathBuf> {
        let mut paths = self.aliases.all(self.system(), path);
        if let Some((folder, name)) = path.parent().zip(path.file_name()) {
            paths.extend(self.aliases.all(self.system(), folder).into_iter().map(|alias| alias.join(name)));
        }
        paths
    }

    pub(super) fn with_index<T>(&self, read: impl FnOnce(&mut FileIndex) -> T) -> T {
        read(self.index.lock().get_or_insert_with(|| {
            let mut index = FileIndex::new(self.system.clone());
            self.list(&mut index, &self.roots().into_iter().collect());
            index
        }))
    }

    fn list(&self, index: &mut FileIndex, parts: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        if parts.is_empty() {
            return BTreeSet::new();
        }
        let since = SystemTime::now();
        let update = index.list(&self.roots(), parts);
        if let Some(observer) = self.observer.get() {
            observer.listed(update.folders, since);
        }
        update.sources
    }
}

impl FileSystem for FileLoader {
    fn read(&self, path: &Path) -> Result<Arc<str>, ReadError> {
        if let Some(observer) = self.observer.get() {
            self.asked.lock().insert(path.to_owned());
            observer.read(path, SystemTime::now());

            let (real, real_folder) = (self.real_path(path), path.parent().map(|folder| self.real_path(folder)));
            if real.parent() != real_folder.as_deref() {
                // The file itself is a link, so it changes in its target's folder.
                observer.read(&real, SystemTime::now());
            }
            if let Some(content) = self.unsaved.lock().get(&real) {
                return content.clone();
            }
        }
        match files::read(self.system(), path) {
            Ok(file) => Ok(file.text.into()),
            Err(files::ReadError::Missing | files::ReadError::Folder) => Err(ReadError::Missing),
            Err(files::ReadError::Refused(reason)) => Err(ReadError::Refused(reason)),
        }
    }

    fn entries(&self, folder: &Path) -> Vec<String> {
        if let Some(observer) = self.observer.get() {
            self.browsed.lock().insert(folder.to_owned());
            observer.listed(vec![folder.to_owned()], SystemTime::now());
        }
        let entries = self.system.read_folder(folder).into_iter().flatten();
        entries.filter_map(|entry| entry.name.into_string().ok()).collect()
    }

    fn files_named(&self, name: &str) -> Vec<PathBuf> {
        self.with_index(|index| index.named(name))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.aliases.real_path(self.system(), path)
    }
}
