//! Aliases: the different paths by which symbolic links lead to one file.
//!
//! The database has an input for each path, because the folder in a path decides what the file's includes mean. This
//! table finds the other paths, so that unsaved text and changes on disk reach all of them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::ops::Bound;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::system::System;

#[derive(Default)]
pub(super) struct Aliases(Mutex<Tables>);

/// Each is the inverse of the other.
#[derive(Default)]
struct Tables {
    /// Ordered by bytes, which compare much faster than components.
    real_paths: BTreeMap<OsString, PathBuf>,
    by_real_path: FxHashMap<PathBuf, BTreeSet<PathBuf>>,
}

impl Aliases {
    /// The canonical path, which a missing file takes from its folder. `path` is recorded as one of its aliases.
    pub fn real_path(&self, system: &dyn System, path: &Path) -> PathBuf {
        if let Some(known) = self.0.lock().real_paths.get(path.as_os_str()) {
            return known.clone();
        }

        // Resolving a whole path takes a system call for each of its folders.
        let existing = system.may_be_alias(path).then(|| system.canonicalize(path).ok()).flatten();
        let in_folder = || Some(self.real_path(system, path.parent()?).join(path.file_name()?));
        let real = existing.or_else(in_folder).unwrap_or_else(|| path.to_owned());

        let mut tables = self.0.lock();
        tables.real_paths.insert(path.into(), real.clone());
        tables.by_real_path.entry(real.clone()).or_default().insert(path.to_owned());
        real
    }

    /// Every recorded path of the file at `path`, that one included.
    pub fn all(&self, system: &dyn System, path: &Path) -> BTreeSet<PathBuf> {
        let real = self.real_path(system, path);
        self.0.lock().by_real_path.get(&real).cloned().unwrap_or_default()
    }

    /// Forgets where `part` and the paths under it lead.
    pub fn forget(&self, part: &Path) {
        let Tables { real_paths, by_real_path } = &mut *self.0.lock();
        let after = real_paths.range::<OsStr, _>((Bound::Included(part.as_os_str()), Bound::Unbounded));
        let prefix = part.as_os_str().as_encoded_bytes();
        let alike = after.map(|(path, _)| path).take_while(|path| path.as_encoded_bytes().starts_with(prefix));
        let within: Vec<_> = alike.filter(|path| Path::new(path).starts_with(part)).cloned().collect();
        for (path, real) in within.iter().filter_map(|path| real_paths.remove_entry(path)) {
            let aliases = by_real_path.entry(real.clone()).or_default();
            aliases.remove(Path::new(&path));
            if aliases.is_empty() {
                by_real_path.remove(&real);
            }
        }
    }
}
