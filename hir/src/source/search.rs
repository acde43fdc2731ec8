//! Finds the file that an `#include`, `import` or `__include` names.
//!
//! slangc's rules come first: beside the file that asks, then on the search paths. Only what those do not find is
//! looked for in other letter case, and then, if the options allow, anywhere in the workspace.

use std::cmp::Reverse;
use std::path::{Component, Path, PathBuf};

use super::{FileStatus, Options, normalize};
use crate::{Config, Db, File};

/// The file, or a message that says why there is none.
pub(super) type Found = Result<File, String>;

const MODULE_EXTENSION: &str = ".slang";

pub(super) fn find_include(db: &dyn Db, config: Config, from: File, path: &str, is_angled: bool) -> Found {
    let search = Search { db, options: config.options(db), from: from.path(db), looks_beside: !is_angled };
    search.find(&[path.replace('\\', "/")])
}

/// `name` has `/` between its segments, and may lack the extension. Each `_` may stand for a `-`.
pub(super) fn find_module(db: &dyn Db, config: Config, from: File, name: &str) -> Found {
    Search { db, options: config.options(db), from: from.path(db), looks_beside: true }.find(&module_paths(name))
}

/// The relative paths that a module's name can stand for, the preferred one first.
pub(super) fn module_paths(name: &str) -> Vec<String> {
    let stem = name.strip_suffix(MODULE_EXTENSION).unwrap_or(name).replace('\\', "/");
    let mut paths = vec![format!("{stem}{MODULE_EXTENSION}"), format!("{}{MODULE_EXTENSION}", stem.replace('_', "-"))];
    paths.dedup();
    paths
}

struct Search<'a> {
    db: &'a dyn Db,
    options: &'a Options,
    from: &'a Path,
    looks_beside: bool,
}

impl Search<'_> {
    fn find(&self, spellings: &[String]) -> Found {
        let candidates = || spellings.iter().flat_map(|spelling| self.candidates(spelling));
        let in_workspace = spellings.iter().filter(|_| self.options.search_workspace);
        let mut files = candidates()
            .chain(candidates().filter_map(|path| self.with_actual_case(&path)))
            .chain(in_workspace.filter_map(|spelling| self.in_workspace(spelling)))
            .map(|path| self.db.file(&path));
        let found = files.find_map(|file| match file.status(self.db) {
            FileStatus::Present => Some(Ok(self.as_on_disk(file, &spellings[0]))),
            FileStatus::Refused(reason) => {
                Some(Err(format!("cannot read `{}`: {reason}", file.path(self.db).display())))
            }
            FileStatus::Missing => None,
        });
        found.unwrap_or_else(|| Err(self.not_found(&spellings[0])))
    }

    fn candidates(&self, spelling: &str) -> impl Iterator<Item = PathBuf> {
        let prefixed = self.options.include_prefixes.iter().filter_map(move |(prefix, folder)| {
            let rest = spelling.strip_prefix(prefix.trim_end_matches('/'))?.strip_prefix('/')?;
            Some(folder.join(rest.trim_start_matches('/')))
        });
        let beside = self.from.parent().filter(|_| self.looks_beside);
        let folders = beside.into_iter().chain(self.options.search_paths.iter().map(PathBuf::as_path));
        let absolute = Path::new(spelling).is_absolute().then(|| spelling.into());
        prefixed.chain(folders.map(move |folder| folder.join(spelling))).chain(absolute).map(|path| normalize(&path))
    }

    /// The path as the disk spells it, if it differs in letter case only from something that exists.
    fn with_actual_case(&self, path: &Path) -> Option<PathBuf> {
        // What the path shares with a known folder is spelled correctly, and need not be listed.
        let known = || self.options.search_paths.iter().map(PathBuf::as_path).chain([self.from]);
        let base = path.ancestors().skip(1).find(|base| known().any(|known| known.starts_with(base)))?;
        let mut actual = base.to_owned();
        for component in path.strip_prefix(base).ok()? {
            let (entries, wanted) = (self.db.folder(&actual).entries(self.db), component.to_str()?);
            let lower = wanted.to_lowercase();
            let exact = entries.iter().find(|entry| *entry == wanted);
            actual.push(exact.or_else(|| entries.iter().find(|entry| entry.to_lowercase() == lower))?);
        }
        Some(actual)
    }

    /// A disk that ignores letter case opens a file by any spelling, but an editor's unsaved text is under the real one.
    fn as_on_disk(&self, file: File, spelling: &str) -> File {
        let path = file.path(self.db);
        let names = path.iter().rev().zip(self.db.identity(path).real_path(self.db).iter().rev());
        // The folders above these are spelled as the editor spells them.
        let written = names.take(lower_case_names(Path::new(spelling)).len());
        let real: Vec<_> = written.take_while(|(own, real)| own.eq_ignore_ascii_case(real)).map(|it| it.1).collect();
        let mut respelled = path.ancestors().nth(real.len()).unwrap_or(path).to_owned();
        respelled.extend(real.iter().rev());
        Some(self.db.file(&respelled)).filter(|it| matches!(it.status(self.db), FileStatus::Present)).unwrap_or(file)
    }

    /// The workspace's file whose path ends like `spelling`, the nearest one if there are several.
    fn in_workspace(&self, spelling: &str) -> Option<PathBuf> {
        let wanted = lower_case_names(&normalize(Path::new(spelling)));
        let paths = self.db.files_named(wanted.last()?).paths(self.db).iter();
        let matches = paths.filter(|path| *path != self.from && lower_case_names(path).ends_with(&wanted));
        let shared = |path: &Path| path.components().zip(self.from.components()).take_while(|(a, b)| a == b).count();
        matches
            .min_by_key(|path| (Reverse(shared(path)), !path.ends_with(spelling), path.components().count()))
            .cloned()
    }

    fn not_found(&self, spelling: &str) -> String {
        let places = match (self.options.search_workspace, self.looks_beside, self.options.search_paths.is_empty()) {
            (true, ..) => "on the search paths or anywhere in the workspace",
            (false, true, true) => "beside this file, and no search path is set",
            (false, true, false) => "beside this file or on the search paths",
            (false, false, _) => "on the search paths; only a path in quotes is also looked for beside this file",
        };
        format!("cannot find `{spelling}` {places}")
    }
}

fn lower_case_names(path: &Path) -> Vec<String> {
    let names = path.components().filter(|component| matches!(component, Component::Normal(_)));
    names.map(|name| name.as_os_str().to_string_lossy().to_lowercase()).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Database;
    use crate::source::{FileSystem, ReadError};

    const ON_DISK: &str = "/Project/Lights/Common.slang";

    /// As on Windows and macOS.
    struct CaseBlindDisk;

    impl FileSystem for CaseBlindDisk {
        fn read(&self, path: &Path) -> Result<Arc<str>, ReadError> {
            let exists = lower_case_names(path) == lower_case_names(Path::new(ON_DISK));
            exists.then(Arc::default).ok_or(ReadError::Missing)
        }

        fn entries(&self, _: &Path) -> Vec<String> {
            Vec::new()
        }

        fn files_named(&self, _: &str) -> Vec<PathBuf> {
            Vec::new()
        }

        fn real_path(&self, _: &Path) -> PathBuf {
            ON_DISK.into()
        }
    }

    #[test]
    fn a_path_written_for_windows_finds_the_file_that_the_editor_has_open() {
        let db = Database::new(Arc::new(CaseBlindDisk));
        let (config, from) = (db.config(&Options::default()), db.file(Path::new("/project/passes/main.slang")));
        let open = Path::new("/project/Lights/Common.slang");
        for spelling in [r"..\lights\COMMON.slang", "../Lights/Common.slang", r".\..\\LIGHTS/common.slang"] {
            assert_eq!(find_include(&db, config, from, spelling, false).unwrap().path(&db), open);
            assert_eq!(find_module(&db, config, from, spelling).unwrap().path(&db), open);
        }
    }
}
