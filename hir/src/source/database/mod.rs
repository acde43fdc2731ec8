//! The database, which loads its inputs from the host when a query first asks for them.

mod changes;

use std::borrow::Borrow;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;
use salsa::Durability;
use syntax::EditCache;

use super::draft::ParsedInclusions;
use super::{Config, File, FileStatus, FilesByName, Folder, GarbageEstimate, Module, Options, ResolvedPath, stdlib};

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
    fn files_named(&self, name: &str) -> FilesByName;

    fn resolved_path(&self, path: &Path) -> ResolvedPath;

    fn garbage(&self) -> &GarbageEstimate;

    /// The standard library. Every look-up asks for it, which is too often for a query.
    fn library(&self) -> Module;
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
    /// Of all that is loaded from the host.
    durability: Durability,
    files: Table<PathBuf, File>,
    folders: Table<PathBuf, Folder>,
    namesakes: Table<String, FilesByName>,
    resolved_paths: Table<PathBuf, ResolvedPath>,
    configs: Table<Options, Config>,
    /// The one file that has a draft.
    drafted: Mutex<Option<File>>,
    garbage: GarbageEstimate,
    library: OnceLock<Module>,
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
/// Of a text while it has a draft.
const TYPED: Durability = Durability::LOW;

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn file(&self, path: &Path) -> File {
        self.inputs.files.get_or_load(path, || match stdlib::text_at(path) {
            Some(text) => File::builder(
                path.to_owned(),
                Some(text.into()),
                FileStatus::Present,
                None,
                None,
                ParsedInclusions::default(),
            )
            .durability(Durability::NEVER_CHANGE)
            .new(self),
            None => self.new_file(path, self.inputs.host.read(path), self.inputs.durability),
        })
    }

    fn config(&self, options: &Options) -> Config {
        let new = || Config::builder(options.clone()).durability(Durability::NEVER_CHANGE).new(self);
        self.inputs.configs.get_or_load(options, new)
    }

    fn folder(&self, path: &Path) -> Folder {
        let load =
            || Folder::builder(sorted(self.inputs.host.entries(path))).durability(self.inputs.durability).new(self);
        self.inputs.folders.get_or_load(path, load)
    }

    fn files_named(&self, name: &str) -> FilesByName {
        let load = || {
            FilesByName::builder(sorted(self.inputs.host.files_named(name)))
                .durability(self.inputs.durability)
                .new(self)
        };
        self.inputs.namesakes.get_or_load(name, load)
    }

    fn resolved_path(&self, path: &Path) -> ResolvedPath {
        let load =
            || ResolvedPath::builder(self.inputs.host.real_path(path)).durability(self.inputs.durability).new(self);
        self.inputs.resolved_paths.get_or_load(path, load)
    }

    fn garbage(&self) -> &GarbageEstimate {
        &self.inputs.garbage
    }

    fn library(&self) -> Module {
        // No query runs under the cell's lock, since it may wait for another thread.
        self.inputs.library.get().copied().unwrap_or_else(|| {
            let module = stdlib::new_module(self);
            *self.inputs.library.get_or_init(|| module)
        })
    }
}

impl Database {
    pub fn new(host: Arc<dyn FileSystem>) -> Self {
        Self::with_storage(host, salsa::Storage::new(None))
    }

    /// A database that must never be told of a change. It is quicker and smaller, because it records no dependencies.
    pub fn immutable(host: Arc<dyn FileSystem>) -> Self {
        Self::with_durability(host, salsa::Storage::new(None), Durability::NEVER_CHANGE)
    }

    pub(crate) fn with_storage(host: Arc<dyn FileSystem>, storage: salsa::Storage<Self>) -> Self {
        Self::with_durability(host, storage, ON_DISK)
    }

    fn with_durability(host: Arc<dyn FileSystem>, storage: salsa::Storage<Self>, durability: Durability) -> Self {
        let (files, folders, namesakes, resolved_paths, configs, drafted, garbage, library) = Default::default();
        Self {
            storage,
            inputs: Arc::new(Inputs {
                host,
                durability,
                files,
                folders,
                namesakes,
                resolved_paths,
                configs,
                drafted,
                garbage,
                library,
            }),
        }
    }

    /// The paths of all files that were asked for, missing ones too, but not the library's.
    pub fn loaded_paths(&self) -> Vec<PathBuf> {
        self.inputs.files.0.read().keys().filter(|path| stdlib::text_at(path).is_none()).cloned().collect()
    }

    fn new_file(&self, path: &Path, content: Result<Arc<str>, ReadError>, durability: Durability) -> File {
        let (text, status) = split(content);
        self.inputs.garbage.note_text(text.as_ref().map_or(0, |text| text.len()));
        let edit_cache = (durability == IN_EDITOR).then(EditCache::default);
        File::builder(path.to_owned(), text, status, None, edit_cache, ParsedInclusions::default())
            .durability(durability)
            .path_durability(Durability::NEVER_CHANGE)
            .parsed_durability(Durability::NEVER_CHANGE)
            .status_durability(self.inputs.durability)
            .new(self)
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
