//! Test fixtures: workspaces in memory, for the tests of this crate and of those above it.
//!
//! A fixture is one string. A line `//- /path` starts a file, text before the first such line is `/main.slang`, and
//! `$0` marks the cursor. The indentation that all lines share is removed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use salsa::Database as _;
use syntax::TextSize;

use crate::source::{FileSystem, Options, ReadError};
use crate::{Config, Database, Db, File, Inclusion, Module};

const CURSOR: &str = "$0";

pub struct Fixture {
    pub db: Database,
    pub config: Config,
    /// In the order in which they are written.
    pub files: Vec<File>,
    pub cursor: Option<(File, TextSize)>,
    disk: Arc<MemoryDisk>,
    executed: Arc<Mutex<Vec<salsa::IngredientIndex>>>,
    revisited: Arc<AtomicUsize>,
}

impl Fixture {
    pub fn new(text: &str) -> Self {
        Self::with_options(text, Options::default())
    }

    pub fn with_options(text: &str, options: Options) -> Self {
        let disk = Arc::new(MemoryDisk::default());
        let executed = Arc::new(Mutex::new(Vec::new()));
        let revisited = Arc::new(AtomicUsize::new(0));
        let (log, count) = (Arc::clone(&executed), Arc::clone(&revisited));
        let storage = salsa::Storage::new(Some(Box::new(move |event: salsa::Event| match event.kind {
            salsa::EventKind::WillExecute { database_key } => log.lock().push(database_key.ingredient_index()),
            salsa::EventKind::DidValidateMemoizedValue { .. } => _ = count.fetch_add(1, Ordering::Relaxed),
            _ => {}
        })));
        let mut db = Database::with_storage(disk.clone(), storage);
        let (mut files, mut cursor) = (Vec::new(), None);
        for (path, marked) in split_files(text) {
            let text: Arc<str> = marked.replacen(CURSOR, "", 1).into();
            disk.0.lock().insert(path.clone(), text.clone());
            let file = db.set_file_text(&path, Ok(text));
            cursor = cursor.or(marked.find(CURSOR).map(|offset| (file, TextSize::new(offset as u32))));
            files.push(file);
        }
        Self { config: db.config(&options), db, files, cursor, disk, executed, revisited }
    }

    pub fn file(&self, path: &str) -> File {
        self.db.file(Path::new(path))
    }

    /// The module of the first file.
    pub fn module(&self) -> Module {
        Module::for_file(&self.db, self.files[0], self.config)
    }

    /// The inclusion of `file` in the first file's module, or else in its own.
    pub fn inclusion(&self, file: File) -> Inclusion {
        let own = || Module::for_file(&self.db, file, self.config).inclusion_of(&self.db, file);
        self.module().inclusion_of(&self.db, file).or_else(own).expect("a module includes its own files")
    }

    /// Replaces the first occurrence of `from` in a file, as typing would. Returns the queries that this executes.
    pub fn edit(&mut self, path: &str, from: &str, to: &str) -> Vec<String> {
        let text = self.file(path).text(&self.db).clone().unwrap_or_default();
        assert!(text.contains(from), "{path} does not contain `{from}`");
        self.executed.lock().clear();
        self.db.set_file_text(Path::new(path), Ok(text.replacen(from, to, 1).into()));
        self.take_executed()
    }

    /// Creates, changes or with `None` deletes a file on disk.
    pub fn write(&mut self, path: &str, text: Option<&str>) {
        match text {
            Some(text) => self.disk.0.lock().insert(path.into(), text.into()),
            None => self.disk.0.lock().remove(Path::new(path)),
        };
        self.db.reload([Path::new(path)]);
    }

    /// How many results `run` has to look at to find them unchanged.
    pub fn revisited(&self, run: impl FnOnce()) -> usize {
        self.revisited.store(0, Ordering::Relaxed);
        run();
        self.revisited.load(Ordering::Relaxed)
    }

    /// The names of the queries that `run` executes, in order.
    pub fn executed(&self, run: impl FnOnce()) -> Vec<String> {
        self.executed.lock().clear();
        run();
        self.take_executed()
    }

    fn take_executed(&self) -> Vec<String> {
        self.executed.lock().drain(..).map(|query| self.db.ingredient_debug_name(query).into_owned()).collect()
    }
}

fn split_files(text: &str) -> Vec<(PathBuf, String)> {
    let text = text.strip_prefix('\n').unwrap_or(text);
    let indentation = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let shared = text.lines().filter(|line| !line.trim().is_empty()).map(indentation).min().unwrap_or(0);
    let mut files = vec![(PathBuf::from("/main.slang"), String::new())];
    for line in text.split_inclusive('\n').map(|line| &line[shared.min(indentation(line))..]) {
        match (line.strip_prefix("//- "), files.last_mut()) {
            (Some(path), _) => files.push((path.trim().into(), String::new())),
            (None, Some((_, text))) => text.push_str(line),
            (None, None) => {}
        }
    }
    if files.len() > 1 && files[0].1.trim().is_empty() {
        files.remove(0);
    }
    files
}

#[derive(Default)]
struct MemoryDisk(Mutex<BTreeMap<PathBuf, Arc<str>>>);

impl FileSystem for MemoryDisk {
    fn read(&self, path: &Path) -> Result<Arc<str>, ReadError> {
        self.0.lock().get(path).cloned().ok_or(ReadError::Missing)
    }

    fn entries(&self, folder: &Path) -> Vec<String> {
        let entry = |path: &PathBuf| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
        let mut entries: Vec<_> = self.0.lock().keys().filter_map(entry).collect();
        entries.dedup();
        entries
    }

    fn files_named(&self, name: &str) -> Vec<PathBuf> {
        let is_named = |path: &&PathBuf| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        self.0.lock().keys().filter(is_named).cloned().collect()
    }
}
