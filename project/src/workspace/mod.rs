//! The workspace: decides which options apply to a file, and in which module it is analysed.

mod aliases;
mod assumed;
mod context;
mod index;
mod loader;
mod preload;
mod remedies;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use assumed::Revision;
pub(crate) use context::distance;
pub use context::stands_alone;
use dialect::Dialect;
use hir::source::Options;
use hir::{Config, Database, Db, File, Module};
pub(crate) use index::name_key;
pub use loader::{AccessObserver, FileLoader};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::config::{BuildOptions, Layer, ProjectConfig, Settings};
use crate::evidence::InstalledFolder;
use crate::system::System;

/// A value, and cheap to clone: a request keeps the one that it started with while the server moves on.
#[derive(Clone)]
pub struct Workspace {
    pub loader: Arc<FileLoader>,
    pub folders: Vec<PathBuf>,
    pub settings: Settings,
    /// Takes precedence over the settings and the project files.
    pub command_line: Layer,
    /// The command line alone decides, as when the binary stands in for another compiler.
    pub ignores_projects: bool,
    /// The files that are open in the editor, without the library's and without copies such as a diff's.
    pub open: Vec<File>,
    /// The includer that the user chose for a header, which may be the header itself.
    pub pins: FxHashMap<File, File>,
    /// The editor's language for each open file whose extension names none.
    pub languages: FxHashMap<PathBuf, Dialect>,
    cache: Arc<Cache>,
}

/// No lock of these is held while the database is queried, since a query may wait for another thread.
#[derive(Default)]
struct Cache {
    folder_options: Mutex<FxHashMap<PathBuf, Arc<FolderOptions>>>,
    includers: Mutex<FxHashMap<File, Arc<context::Includers>>>,
    assumed: Mutex<assumed::Assumed>,
    installed_folders: Mutex<FxHashMap<PathBuf, Arc<[InstalledFolder]>>>,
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
        let (folders, settings, command_line, open, pins, languages, cache) = Default::default();
        Self {
            loader: Arc::new(FileLoader::new(system)),
            folders,
            settings,
            command_line,
            ignores_projects: false,
            open,
            pins,
            languages,
            cache,
        }
    }

    pub fn system(&self) -> &dyn System {
        self.loader.system()
    }

    /// Call this after any change to the folders, the settings, or anything on disk.
    pub fn clear_cache(&mut self) {
        let assumed = Mutex::new(self.cache.assumed.lock().outdated());
        self.cache = Arc::new(Cache { assumed, ..Cache::default() });
    }

    /// The same workspace for use with another database, with no file open.
    pub fn detached(&self) -> Self {
        Self { open: Vec::new(), pins: FxHashMap::default(), cache: Arc::default(), ..self.clone() }
    }

    /// Whether the project file asks for no diagnostics in this file, and for no evidence to be taken from it.
    pub fn is_excluded(&self, db: &dyn Db, path: &Path) -> bool {
        self.options_in(db, path.parent().unwrap_or(path)).project.excludes(db, path)
    }

    pub fn options_for(&self, db: &Database, file: File) -> Arc<FolderOptions> {
        let path = file.path(db);
        self.options_in(db, path.parent().unwrap_or(path))
    }

    fn options_in(&self, db: &dyn Db, folder: &Path) -> Arc<FolderOptions> {
        if let Some(folder_options) = self.cache.folder_options.lock().get(folder) {
            return folder_options.clone();
        }
        let (mut project, mut build) = (ProjectConfig::default(), BuildOptions::default());
        if !self.ignores_projects {
            project = ProjectConfig::find(db, folder, &self.settings.variant);
            build.apply(&crate::config::unity::layer(self.system(), folder));
        }
        build.apply(&self.settings.layer(self.base_folder(folder), &self.folders));
        for layer in project.layers.iter().chain([&self.command_line]) {
            build.apply(layer);
        }
        build.source.search_workspace &= !self.folders.is_empty();
        build.assumes &= !self.folders.is_empty();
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

    /// The module of `file` itself, with what is assumed about it at present.
    pub fn module(&self, db: &Database, file: File) -> Module {
        let explicit = self.explicit_module(db, file);
        self.assumptions(db, explicit.file(db)).apply(db, explicit)
    }

    /// The module that compiling `file` itself gives.
    pub fn explicit_module(&self, db: &Database, file: File) -> Module {
        let module = self.owning_module(db, file);
        if self.options_for(db, file).build.source.search_workspace { module } else { module.as_program(db) }
    }

    /// Finding it reads no imports.
    fn owning_module(&self, db: &Database, file: File) -> Module {
        let (folder_options, path) = (self.options_for(db, file), file.path(db));
        let options = &folder_options.build.source;
        let language = folder_options.build.language.or_else(|| self.languages.get(path).copied());
        let config = match language
            .filter(|&language| language.with(options.dialect_settings) != options.dialect_of(db, file))
        {
            Some(language) => db.config(&Options { language: Some((path.clone(), language)), ..options.clone() }),
            None => folder_options.config,
        };
        Module::for_file(db, file, config)
    }

    /// Whether the workspace folders hold symbolic links.
    pub fn has_links(&self) -> bool {
        self.loader.with_index(|index| index.has_links)
    }

    /// The shader code at or under these paths, and the files that seem to import or include it.
    pub fn referrers(&self, paths: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        self.loader.with_index(|index| index.with_referrers(paths))
    }

    /// Like [`Self::referrers`], however indirectly.
    pub fn affected_by(&self, paths: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        let mut affected = self.referrers(paths);
        let mut newest = affected.clone();
        while !newest.is_empty() {
            newest = self.referrers(&newest);
            newest.retain(|path| affected.insert(path.clone()));
        }
        affected
    }

    /// All shader code in the workspace folders, sorted.
    pub fn shader_paths(&self) -> Vec<PathBuf> {
        self.loader.with_index(index::FileIndex::shader_code)
    }
}
