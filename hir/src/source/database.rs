//! The database, which loads its inputs from the host when a query first asks for them.

use std::borrow::Borrow;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;
use salsa::{Durability, Setter};

use syntax::EditCache;

use super::draft::{Draft, Readers};
use super::{Config, File, FileStatus, Folder, Identity, Namesakes, Options, library};

/// The host's view of the disk. Paths are absolute and [normalised](super::normalize).
pub trait FileSystem: Send + Sync {
    /// The decoded text of a file. A folder counts as missing.
    fn read(&self, path: &Path) -> Result<Arc<str>, ReadError>;

    /// The names of a folder's files and folders; none if it cannot be listed.
    fn entries(&self, folder: &Path) -> Vec<String>;

    /// The workspace's files whose name, in lower case, is `name`.
    fn files_named(&self, name: &str) -> Vec<PathBuf>;

    /// The path with its links followed and its letters in the disk's case.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Missing,
    /// The reason, as a clause: "it is a pipe".
    Refused(String),
}

/// Each method gives the one input for its key, loaded on first use.
#[salsa::db]
pub trait Db: salsa::Database {
    fn file(&self, path: &Path) -> File;

    fn folder(&self, path: &Path) -> Folder;

    /// The one configuration with these options. It never changes: other options are another configuration.
    fn config(&self, options: &Options) -> Config;

    /// `name` is in lower case.
    fn files_named(&self, name: &str) -> Namesakes;

    fn identity(&self, path: &Path) -> Identity;
}

/// Clones share all state. A change waits until every other clone is dropped, and cancels their queries.
#[salsa::db]
#[derive(Clone)]
pub struct Database {
    storage: salsa::Storage<Self>,
    inputs: Arc<Inputs>,
}

struct Inputs {
    host: Arc<dyn FileSystem>,
    files: Table<PathBuf, File>,
    folders: Table<PathBuf, Folder>,
    namesakes: Table<String, Namesakes>,
    identities: Table<PathBuf, Identity>,
    configs: Table<Options, Config>,
    /// The one file that has a [`Draft`].
    drafted: Mutex<Option<File>>,
}

struct Table<K, V>(RwLock<FxHashMap<K, V>>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<K: Eq + Hash, V: Copy> Table<K, V> {
    fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        self.0.read().get(key).copied()
    }

    /// Loads outside the lock; of two threads that race, both get the first one's input.
    fn get_or_load<Q: Eq + Hash + ToOwned<Owned = K> + ?Sized>(&self, key: &Q, load: impl FnOnce() -> V) -> V
    where
        K: Borrow<Q>,
    {
        self.get(key).unwrap_or_else(|| {
            let loaded = load();
            *self.0.write().entry(key.to_owned()).or_insert(loaded)
        })
    }
}

// A query is not even revisited after a change to something less durable than all that it has read.
const ON_DISK: Durability = Durability::HIGH;
const IN_EDITOR: Durability = Durability::MEDIUM;
/// Of a text while it has a [`Draft`].
const TYPED: Durability = Durability::LOW;

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn file(&self, path: &Path) -> File {
        self.inputs.files.get_or_load(path, || match library::text_at(path) {
            Some(text) => {
                File::builder(path.to_owned(), Some(text.into()), FileStatus::Present, None, None, Readers::default())
                    .durability(Durability::NEVER_CHANGE)
                    .new(self)
            }
            None => self.new_file(path, self.inputs.host.read(path), ON_DISK),
        })
    }

    fn config(&self, options: &Options) -> Config {
        let new = || Config::builder(options.clone()).durability(Durability::NEVER_CHANGE).new(self);
        self.inputs.configs.get_or_load(options, new)
    }

    fn folder(&self, path: &Path) -> Folder {
        let load = || Folder::builder(sorted(self.inputs.host.entries(path))).durability(ON_DISK).new(self);
        self.inputs.folders.get_or_load(path, load)
    }

    fn files_named(&self, name: &str) -> Namesakes {
        let load = || Namesakes::builder(sorted(self.inputs.host.files_named(name))).durability(ON_DISK).new(self);
        self.inputs.namesakes.get_or_load(name, load)
    }

    fn identity(&self, path: &Path) -> Identity {
        let load = || Identity::builder(self.inputs.host.real_path(path)).durability(ON_DISK).new(self);
        self.inputs.identities.get_or_load(path, load)
    }
}

impl Database {
    pub fn new(host: Arc<dyn FileSystem>) -> Self {
        Self::with_storage(host, salsa::Storage::new(None))
    }

    pub(crate) fn with_storage(host: Arc<dyn FileSystem>, storage: salsa::Storage<Self>) -> Self {
        let (files, folders, namesakes, identities, configs, drafted) = Default::default();
        Self { storage, inputs: Arc::new(Inputs { host, files, folders, namesakes, identities, configs, drafted }) }
    }

    /// Gives a file the text that an editor holds, or with `None` removes it. The library's files stay as they are.
    pub fn set_file_text(&mut self, path: &Path, text: Option<Arc<str>>) -> File {
        if library::text_at(path).is_some() {
            return self.file(path);
        }
        let content = text.ok_or(ReadError::Missing);
        let file = self.inputs.files.get_or_load(path, || self.new_file(path, content.clone(), IN_EDITOR));
        // Making a text less durable has all that depends on it computed again, so it is best done while nothing does.
        if file.edit_cache(self).is_none() && file.readers(self).is_empty() {
            self.end_draft();
            self.set_text(file, file.text(self).clone(), IN_EDITOR);
        }
        match content {
            Ok(text) if self.type_in_body(file, &text) => {}
            content => _ = self.update_file(file, content, IN_EDITOR),
        }
        file
    }

    /// Asks the host again for all that was loaded about `path`: its text, the folders above it and the files of its
    /// name. Tells whether anything changed.
    pub fn reload(&mut self, path: &Path) -> bool {
        let file = self.inputs.files.get(path).filter(|_| library::text_at(path).is_none());
        let mut changed = file.is_some_and(|file| self.update_file(file, self.inputs.host.read(path), ON_DISK));
        changed |= self.reload_identity(path);
        for folder in path.ancestors() {
            changed |= self.reload_folder(folder);
        }
        changed | path.file_name().is_some_and(|name| self.reload_namesakes(&name.to_string_lossy().to_lowercase()))
    }

    /// Asks the host again for every folder listing and search by name, as is due when folders come or go. Tells
    /// whether anything changed.
    pub fn reload_listings(&mut self) -> bool {
        let folders: Vec<_> = self.inputs.folders.0.read().keys().cloned().collect();
        let names: Vec<_> = self.inputs.namesakes.0.read().keys().cloned().collect();
        let changed = folders.iter().fold(false, |changed, folder| self.reload_folder(folder) | changed);
        names.iter().fold(changed, |changed, name| self.reload_namesakes(name) | changed)
    }

    /// The paths of all files that were asked for, missing ones too, but not the library's.
    pub fn loaded_paths(&self) -> Vec<PathBuf> {
        self.inputs.files.0.read().keys().filter(|path| library::text_at(path).is_none()).cloned().collect()
    }

    fn new_file(&self, path: &Path, content: Result<Arc<str>, ReadError>, durability: Durability) -> File {
        let (text, status) = split(content);
        let edit_cache = (durability == IN_EDITOR).then(EditCache::default);
        File::builder(path.to_owned(), text, status, None, edit_cache, Readers::default())
            .durability(durability)
            .path_durability(Durability::NEVER_CHANGE)
            .readers_durability(Durability::NEVER_CHANGE)
            .status_durability(ON_DISK)
            .new(self)
    }

    /// Sets the text if it changes only the inside of one body, or seems to, and tells whether it did.
    fn type_in_body(&mut self, file: File, text: &Arc<str>) -> bool {
        if file.edit_cache(self).is_none() || file.text(self).as_ref() == Some(text) {
            return false;
        }
        // The queries below must not wait for a thread whose work is about to be cancelled.
        salsa::Database::trigger_cancellation(self);
        let Some(draft) = Draft::before_edit(self, file, text) else { return false };
        if !file.draft(self).as_ref().is_some_and(|current| current.is_about_same_body(&draft)) {
            if file.draft(self).is_none() {
                self.end_draft();
            }
            file.set_draft(self).to(Some(draft));
            *self.inputs.drafted.lock() = Some(file);
        }
        file.set_text(self).with_durability(TYPED).to(Some(text.clone()));
        if !file.draft(self).as_ref().is_some_and(|draft| draft.holds(self, file)) {
            self.end_draft();
        }
        true
    }

    /// Must precede every change of an input, other than typing in the body that the draft is about.
    fn end_draft(&mut self) {
        let Some(file) = self.inputs.drafted.lock().take() else { return };
        file.set_draft(self).to(None);
        self.set_text(file, file.text(self).clone(), IN_EDITOR);
    }

    fn set_text(&mut self, file: File, text: Option<Arc<str>>, durability: Durability) {
        file.set_text(self).with_durability(durability).to(text);
        file.readers(self).clear();
        let is_in_editor = durability == IN_EDITOR;
        if file.edit_cache(self).is_some() != is_in_editor {
            file.set_edit_cache(self).with_durability(durability).to(is_in_editor.then(EditCache::default));
            file.set_draft(self).with_durability(durability).to(None);
        }
    }

    fn update_file(&mut self, file: File, content: Result<Arc<str>, ReadError>, durability: Durability) -> bool {
        let (text, status) = split(content);
        let (has_new_text, has_new_status) = (*file.text(self) != text, *file.status(self) != status);
        if has_new_text || has_new_status {
            self.end_draft();
            self.set_text(file, text, durability);
        }
        if has_new_status {
            file.set_status(self).to(status);
        }
        has_new_text || has_new_status
    }

    fn reload_identity(&mut self, path: &Path) -> bool {
        let Some(identity) = self.inputs.identities.get(path) else { return false };
        let real_path = self.inputs.host.real_path(path);
        let changed = *identity.real_path(self) != real_path;
        if changed {
            self.end_draft();
            identity.set_real_path(self).to(real_path);
        }
        changed
    }

    fn reload_folder(&mut self, path: &Path) -> bool {
        let Some(folder) = self.inputs.folders.get(path) else { return false };
        let entries = sorted(self.inputs.host.entries(path));
        let changed = *folder.entries(self) != entries;
        if changed {
            self.end_draft();
            folder.set_entries(self).to(entries);
        }
        changed
    }

    fn reload_namesakes(&mut self, name: &str) -> bool {
        let Some(namesakes) = self.inputs.namesakes.get(name) else { return false };
        let paths = sorted(self.inputs.host.files_named(name));
        let changed = *namesakes.paths(self) != paths;
        if changed {
            self.end_draft();
            namesakes.set_paths(self).to(paths);
        }
        changed
    }
}

fn split(content: Result<Arc<str>, ReadError>) -> (Option<Arc<str>>, FileStatus) {
    match content {
        Ok(text) => (Some(text), FileStatus::Present),
        Err(ReadError::Missing) => (None, FileStatus::Missing),
        Err(ReadError::Refused(reason)) => (None, FileStatus::Refused(reason)),
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
