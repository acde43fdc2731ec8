//! The clues of a whole workspace, by name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scan::{self, Role, Scan};
use super::{Clue, ClueKind};
use crate::files::{self, Selection};
use crate::system::{FileKind, System};

const MAX_FILES: usize = 20_000;
const MAX_TOTAL_BYTES: u64 = 256 << 20;
/// A longer file is generated, or holds data.
const MAX_FILE_BYTES: u64 = 1 << 20;

const COMPILATION_DATABASE: &str = "compile_commands.json";
const MAX_DATABASE_BYTES: u64 = 16 << 20;

const SELECTION: Selection = Selection { file: |path| Role::of(path).is_some(), skips_packages: true };

#[derive(Clone, Default)]
pub(crate) struct Evidence {
    /// Each file's clues are sorted by name.
    files: BTreeMap<Arc<Path>, Arc<Scan>>,
    files_by_name: FxHashMap<String, BTreeSet<Arc<Path>>>,
    folders: FxHashSet<PathBuf>,
}

impl Evidence {
    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Clue> {
        self.files_by_name.get(name).into_iter().flatten().flat_map(move |path| self.named_in(path, name))
    }

    pub fn named_in<'a>(&'a self, path: &Path, name: &'a str) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.files.get(path).map_or(&[][..], |scan| &scan.clues);
        let first = clues.partition_point(|clue| clue.name.as_str() < name);
        clues[first..].iter().take_while(move |clue| clue.name == name)
    }

    /// Whether the application has this name as a string.
    pub fn has_string(&self, name: &str) -> bool {
        let hash = scan::hash(name);
        self.files.values().any(|scan| scan.names.binary_search(&hash).is_ok())
    }

    /// Those of all clues, in no order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files_by_name.iter().filter(|(_, files)| !files.is_empty()).map(|(name, _)| name.as_str())
    }

    pub fn include_folders(&self) -> impl Iterator<Item = &Clue> {
        self.files.values().flat_map(|scan| &scan.clues).filter(|clue| clue.kind == ClueKind::IncludeFolder)
    }

    /// Whether a change at `path` can change the clues.
    pub(super) fn depends_on(&self, system: &dyn System, path: &Path) -> bool {
        let is_in_listed_folder = path.parent().is_some_and(|parent| self.folders.contains(parent));
        self.folders.contains(path)
            || path.ends_with(COMPILATION_DATABASE)
            || is_in_listed_folder && (Role::of(path).is_some() || system.is_folder(path))
    }

    /// Replaces what is known about `parts` of the folders `roots`. Returns the folders that it listed, and whether any
    /// clue changed.
    pub(super) fn read(
        &mut self,
        system: &dyn System,
        roots: &[PathBuf],
        parts: &BTreeSet<PathBuf>,
    ) -> (Vec<PathBuf>, bool) {
        let (mut paths, mut folders) = (Vec::new(), Vec::new());
        for root in roots {
            let mut listing = files::list_selected(system, root, parts, SELECTION);
            paths.append(&mut listing.sources);
            paths.extend(compilation_databases(system, root).filter(|path| files::is_covered(parts, path)));
            folders.append(&mut listing.folders);
        }
        if parts.iter().any(|part| self.folders.contains(part)) {
            self.folders.retain(|folder| !files::is_covered(parts, folder));
        }
        self.folders.extend(folders.iter().cloned());

        let before: BTreeMap<_, _> = parts.iter().flat_map(|part| self.remove(part)).collect();
        let after: BTreeMap<_, _> = read_files(system, likeliest_first(paths)).collect();
        let has_changed = before != after;
        for (path, scan) in after {
            for clue in &scan.clues {
                self.files_by_name.entry(clue.name.clone()).or_default().insert(path.clone());
            }
            self.files.insert(path, scan);
        }
        (folders, has_changed)
    }

    fn remove(&mut self, part: &Path) -> BTreeMap<Arc<Path>, Arc<Scan>> {
        let after = self.files.range(Arc::from(part)..).map(|(path, _)| path.clone());
        let within: Vec<_> = after.take_while(|path| path.starts_with(part)).collect();
        let removed: BTreeMap<_, _> = within.iter().filter_map(|path| self.files.remove_entry(path)).collect();
        for clue in removed.values().flat_map(|scan| &scan.clues) {
            if let Some(files) = self.files_by_name.get_mut(&clue.name) {
                files.remove(&clue.place.path);
            }
        }
        removed
    }
}

/// They lie in build folders, which the listing leaves out as ignored.
fn compilation_databases(system: &dyn System, root: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = system.read_folder(root).unwrap_or_default().into_iter();
    let folders = entries.filter(|entry| entry.kind == FileKind::Folder).map(|entry| root.join(entry.name));
    folders.chain([root.to_owned()]).map(|folder| folder.join(COMPILATION_DATABASE))
}

/// Files that share many folders with a shader come first, and then those near the top.
fn likeliest_first(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let shaders = paths.iter().filter(|path| dialect::is_shader(path));
    let above_shaders: FxHashSet<_> = shaders.flat_map(|path| path.ancestors().skip(1)).map(Path::to_owned).collect();
    let mut paths = paths;
    paths.sort_by_cached_key(|path| {
        let steps_from_shaders = path.ancestors().skip(1).position(|folder| above_shaders.contains(folder));
        (steps_from_shaders, Role::of(path), path.components().count())
    });
    paths.truncate(MAX_FILES);
    paths
}

/// The files that tell anything.
fn read_files(system: &dyn System, paths: Vec<PathBuf>) -> impl Iterator<Item = (Arc<Path>, Arc<Scan>)> {
    let mut bytes_left = MAX_TOTAL_BYTES;
    paths.into_iter().filter_map(move |path| {
        let limit = if path.ends_with(COMPILATION_DATABASE) { MAX_DATABASE_BYTES } else { MAX_FILE_BYTES };
        let metadata = system.metadata(&path).ok().filter(|it| it.kind == FileKind::File && it.length <= limit)?;
        bytes_left = bytes_left.checked_sub(metadata.length)?;

        let mut scan = scan::scan(&path, Role::of(&path)?, &system.read(&path, limit).ok()?);
        scan.clues.sort_by(|left, right| left.name.cmp(&right.name));
        (scan != Scan::default()).then(|| (path.into(), Arc::new(scan)))
    })
}
