//! The workspace: decides which options apply to a file, and in which module it is analysed.

mod aliases;
mod context;
mod index;
mod loader;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hir::source::Options;
use hir::{Config, Database, Db, File, Module};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::config::{BuildOptions, Layer, ProjectConfig, Settings};
use crate::system::System;
pub use context::stands_alone;
pub use loader::{AccessObserver, FileLoader};

/// A value, and cheap to clone: a request keeps the one that it started with while the server moves on.
#[derive(Clone)]
pub struct Workspace {
    pub loader: Arc<FileLoader>,
    pub folders: Vec<PathBuf>,
    pub settings: Settings,
    /// Takes precedence over the settings and the project files.
    pub command_line: Layer,
    /// The files that are open in the editor, without the library's and without copies such as a diff's.
    pub open: Vec<File>,
    /// The includer that the user chose for a header, which may be the header itself.
    pub pins: FxHashMap<File, File>,
    cache: Arc<Cache>,
}

/// No lock of these is held while the database is queried, since a query may wait for another thread.
#[derive(Default)]
struct Cache {
    folder_options: Mutex<FxHashMap<PathBuf, Arc<FolderOptions>>>,
    includers: Mutex<FxHashMap<File, Arc<context::Includers>>>,
}

/// How the files of one folder are built.
pub struct FolderOptions {
    pub build: BuildOptions,
    pub project: ProjectConfig,
    config: Config,
}

impl Workspace {
    /// A workspace with no folders and default settings.
    pub fn new(system: Arc<dyn System>) -> Self {
        let (folders, settings, command_line, open, pins, cache) = Default::default();
        Self { loader: Arc::new(FileLoader::new(system)), folders, settings, command_line, open, pins, cache }
    }

    pub fn system(&self) -> &dyn System {
        self.loader.system()
    }

    /// Call this after any change to the folders, the settings, or anything on disk.
    pub fn clear_cache(&mut self) {
        self.cache = Arc::default();
    }

    pub fn options_for(&self, db: &Database, file: File) -> Arc<FolderOptions> {
        let path = file.path(db);
        let folder = path.parent().unwrap_or(path);
        if let Some(folder_options) = self.cache.folder_options.lock().get(folder) {
            return folder_options.clone();
        }
        let project = ProjectConfig::find(db, folder, &self.settings.variant);
        let mut build = BuildOptions::default();
        build.apply(&self.settings.layer(self.base_folder(folder), &self.folders));
        for layer in project.layers.iter().chain([&self.command_line]) {
            build.apply(layer);
        }
        build.source.search_workspace &= !self.folders.is_empty();
        let config = db.config(&build.source);
        let folder_options = Arc::new(FolderOptions { build, project, config });
        self.cache.folder_options.lock().insert(folder.to_owned(), folder_options.clone());
        folder_options
    }

    /// Where the settings' relative paths start: the innermost workspace folder around `folder`, else the first.
    pub fn base_folder<'a>(&'a self, folder: &'a Path) -> &'a Path {
        let around =
            self.folders.iter().filter(|root| folder.starts_with(root)).max_by_key(|root| root.as_os_str().len());
        around.or(self.folders.first()).map_or(folder, PathBuf::as_path)
    }

    /// The module that compiling `file` itself gives.
    pub fn module(&self, db: &Database, file: File) -> Module {
        let (folder_options, path) = (self.options_for(db, file), file.path(db));
        let options = &folder_options.build.source;
        let config = match folder_options
            .build
            .language
            .filter(|&language| language.with(options.dialect_settings) != options.dialect_of(path))
        {
            Some(language) => db.config(&Options { language: Some((path.clone(), language)), ..options.clone() }),
            None => folder_options.config,
        };
        let module = Module::for_file(db, file, config);
        if options.search_workspace { module } else { module.as_program(db) }
    }

    /// Whether the workspace folders hold symbolic links.
    pub fn has_links(&self) -> bool {
        self.loader.with_index(|index| index.has_links)
    }

    /// All shader code in the workspace folders, sorted.
    pub fn shader_paths(&self) -> Vec<PathBuf> {
        self.loader.with_index(index::FileIndex::shader_code)
    }
}
