//! Places a file in its surroundings: which options apply to it, and in which module it is analysed.
//!
//! The language server and the command line share this, so that they agree.

mod context;
mod disk;
mod index;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hir::source::Options;
use hir::{Config, Database, Db, File, Module};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::config::{Build, Layer, Project, Settings};
pub use context::stands_alone;
pub use disk::{Disk, Observer};

/// A value, and cheap to clone: a request keeps the one that it started with while the server moves on.
#[derive(Clone, Default)]
pub struct Workspace {
    pub disk: Arc<Disk>,
    pub folders: Vec<PathBuf>,
    pub settings: Settings,
    /// Takes precedence over the settings and the project files.
    pub command_line: Layer,
    pub open: Vec<File>,
    /// The includer that the user chose for a header, which may be the header itself.
    pub pins: FxHashMap<File, File>,
    memo: Arc<Memo>,
}

/// No lock of these is held while the database is queried, since a query may wait for another thread.
#[derive(Default)]
struct Memo {
    setups: Mutex<FxHashMap<PathBuf, Arc<Setup>>>,
    includers: Mutex<FxHashMap<File, Arc<context::Includers>>>,
}

/// How the files of one folder are built.
pub struct Setup {
    pub build: Build,
    pub project: Project,
    config: Config,
}

impl Workspace {
    /// Must follow a change to the folders, the settings, or anything on disk.
    pub fn forget(&mut self) {
        self.memo = Arc::default();
    }

    pub fn setup(&self, db: &Database, file: File) -> Arc<Setup> {
        let path = file.path(db);
        let folder = path.parent().unwrap_or(path);
        if let Some(setup) = self.memo.setups.lock().get(folder) {
            return setup.clone();
        }
        let project = Project::find(db, folder, &self.settings.variant);
        let mut build = Build::default();
        build.apply(&self.settings.layer(self.home(folder), &self.folders));
        for layer in project.layers.iter().chain([&self.command_line]) {
            build.apply(layer);
        }
        build.source.search_workspace &= !self.folders.is_empty();
        let config = db.config(&build.source);
        let setup = Arc::new(Setup { build, project, config });
        self.memo.setups.lock().insert(folder.to_owned(), setup.clone());
        setup
    }

    /// Where the settings' relative paths start: the innermost workspace folder around `folder`, else the first.
    pub fn home<'a>(&'a self, folder: &'a Path) -> &'a Path {
        let around =
            self.folders.iter().filter(|root| folder.starts_with(root)).max_by_key(|root| root.as_os_str().len());
        around.or(self.folders.first()).map_or(folder, PathBuf::as_path)
    }

    /// The module that compiling `file` itself gives.
    pub fn module(&self, db: &Database, file: File) -> Module {
        let (setup, path) = (self.setup(db, file), file.path(db));
        let options = &setup.build.source;
        let config = match setup.build.language.filter(|&language| language != options.language_of(path)) {
            Some(language) => db.config(&Options { language: Some((path.clone(), language)), ..options.clone() }),
            None => setup.config,
        };
        let module = Module::for_file(db, file, config);
        if options.search_workspace { module } else { module.as_program(db) }
    }

    /// All shader code in the workspace folders, sorted.
    pub fn shader_paths(&self) -> Vec<PathBuf> {
        self.disk.with_index(index::Index::shader_code)
    }
}
