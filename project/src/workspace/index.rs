//! The file index: the source files in the workspace folders, by name, and an approximate include graph.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::files::{self, Selection, within};
use crate::system::System;

type PathsByName = FxHashMap<String, BTreeSet<PathBuf>>;

/// File names are compared in lower case, as on the systems where many shaders are written.
pub fn name_key(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub struct FileIndex {
    system: Arc<dyn System>,
    sources: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    by_name: PathsByName,
    /// Whether a listing has ever met a symbolic link.
    pub has_links: bool,
    /// Costs a read of every shader, so it is built on first use.
    includes: Option<IncludeGraph>,
}

/// A graph of includes and imports by file name alone, from a scan of the text. The preprocessor must confirm each edge.
#[derive(Default)]
struct IncludeGraph {
    scanned: FxHashSet<PathBuf>,
    includers: PathsByName,
    /// By imports as well as includes. A file is listed once for each time that it names the other.
    referrers: FxHashMap<String, Vec<Arc<Path>>>,
}

/// What listing a part of the workspace found.
#[derive(Default)]
pub struct Update {
    /// The source files that were there before, are there now, or both.
    pub sources: BTreeSet<PathBuf>,
    pub folders: Vec<PathBuf>,
}

impl FileIndex {
    pub fn new(system: Arc<dyn System>) -> Self {
        Self {
            system,
            sources: BTreeSet::new(),
            folders: BTreeSet::new(),
            by_name: PathsByName::default(),
            has_links: false,
            includes: None,
        }
    }

    /// Replaces what is known about `parts` of the folders `roots`.
    pub fn list(&mut self, roots: &[PathBuf], parts: &BTreeSet<PathBuf>) -> Update {
        let within_parts = |paths| parts.iter().flat_map(|part| within(paths, part)).cloned().collect::<BTreeSet<_>>();
        let old_folders = within_parts(&self.folders);
        let mut update = Update { sources: within_parts(&self.sources), folders: Vec::new() };
        for path in &update.sources {
            self.sources.remove(path);
            self.by_name.entry(name_key(path)).or_default().remove(path);
        }
        for folder in old_folders {
            self.folders.remove(&folder);
        }
        for root in roots {
            let mut listing = files::list_selected(&*self.system, root, parts, Selection::SOURCES);
            self.has_links |= listing.has_links;
            for path in &listing.sources {
                self.by_name.entry(name_key(path)).or_default().insert(path.clone());
            }
            // Paths are slow to compare, and sorted ones are merged with few comparisons.
            let mut sources = BTreeSet::from_iter(listing.sources);
            update.sources.append(&mut sources.clone());
            self.sources.append(&mut sources);
            self.folders.extend(listing.folders.iter().cloned());
            update.folders.append(&mut listing.folders);
        }
        if let Some(includes) = self.includes.as_mut().filter(|_| !update.sources.is_empty()) {
            includes.scanned.retain(|path| !update.sources.contains(path));
            for includers in includes.includers.values_mut() {
                includers.retain(|path| !update.sources.contains(path));
            }
            for referrers in includes.referrers.values_mut() {
                referrers.retain(|path| !update.sources.contains(&**path));
            }
            let counts = |path: &&PathBuf| dialect::is_shader(path) || includes.is_included(path);
            let changed = update.sources.iter().filter(|path| self.sources.contains(*path)).filter(counts).collect();
            includes.scan(&*self.system, changed, &self.by_name);
        }
        update
    }

    pub fn has_source(&self, path: &Path) -> bool {
        self.sources.contains(path)
    }

    pub fn has_folder(&self, folder: &Path) -> bool {
        self.folders.contains(folder)
    }

    pub fn named(&self, key: &str) -> Vec<PathBuf> {
        self.by_name.get(key).into_iter().flatten().cloned().collect()
    }

    /// Shaders, and the headers shared with C++ that they include.
    pub fn shader_code(&mut self) -> Vec<PathBuf> {
        let includes = self.includes();
        let mut paths: Vec<_> = includes.scanned.iter().cloned().collect();
        paths.sort();
        paths
    }

    /// The files with an `#include` of something named like `path`.
    pub fn possible_includers(&mut self, path: &Path) -> Vec<PathBuf> {
        self.includes().includers.get(&name_key(path)).into_iter().flatten().cloned().collect()
    }

    /// The shader code at or under `paths`, and the files that import or include something named like it.
    pub fn with_referrers(&mut self, paths: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        let own: BTreeSet<_> = paths.iter().flat_map(|path| within(&self.sources, path)).cloned().collect();
        let graph = self.includes();
        let referrers = own.iter().chain(paths).filter_map(|path| graph.referrers.get(&name_key(path))).flatten();
        own.iter()
            .filter(|path| graph.scanned.contains(*path))
            .cloned()
            .chain(referrers.map(|it| it.to_path_buf()))
            .collect()
    }

    fn includes(&mut self) -> &IncludeGraph {
        self.includes.get_or_insert_with(|| {
            let mut includes = IncludeGraph::default();
            includes.scan(
                &*self.system,
                self.sources.iter().filter(|path| dialect::is_shader(path)).collect(),
                &self.by_name,
            );
            includes
        })
    }
}

impl IncludeGraph {
    fn is_included(&self, path: &Path) -> bool {
        self.includers.get(&name_key(path)).is_some_and(|includers| !includers.is_empty())
    }

    fn scan<'a>(&mut self, system: &dyn System, mut pending: Vec<&'a PathBuf>, by_name: &'a PathsByName) {
        while let Some(path) = pending.pop() {
            if !self.scanned.insert(path.clone()) {
                continue;
            }
            let Ok(file) = files::read(system, path) else { continue };
            let shared = Arc::<Path>::from(path.as_path());
            for (_, name) in syntax::skim::referenced_files(&file.text) {
                self.referrers.entry(name.to_lowercase()).or_default().push(shared.clone());
            }
            for name in included_names(&file.text) {
                let includers = self.includers.entry(name.clone()).or_default();
                if includers.is_empty() {
                    pending.extend(by_name.get(&name).into_iter().flatten());
                }
                includers.insert(path.clone());
            }
        }
    }
}

/// The keys of the names that follow `#include` in `text`.
pub fn included_names(text: &str) -> impl Iterator<Item = String> {
    syntax::skim::included_names(text).map(str::to_lowercase)
}
