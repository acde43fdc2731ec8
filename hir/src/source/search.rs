//! Include and import resolution: finds the file that an `#include`, `import` or `__include` names.
//!
//! The search order of the language's own compiler comes first. What it does not find is looked for in another letter
//! case, and then, if the options allow, anywhere in the workspace. That last step can have several candidates. The
//! nearest serves the editor and `check`, but the [ambiguity](Resolution::ambiguity) stops code generation.

use std::cmp::Reverse;
use std::path::{Component, Path, PathBuf};

use dialect::{IncludeSearch, MODULE_SUFFIX};

use super::{FileStatus, Options, normalize};
use crate::{Config, Db, File};

/// The file, or a message that says why there is none.
pub(super) type Found = Result<File, String>;

pub(super) struct Resolution {
    pub file: File,
    /// A message that lists the candidates, if the workspace search had several.
    pub ambiguity: Option<String>,
}

/// How many candidates a message names.
const MAX_LISTED: usize = 5;
const PRECOMPILED_EXTENSION: &str = "slang-module";

/// `stack` is the include stack, which starts with the unit's own file and is never empty.
pub(super) fn find_include(
    db: &dyn Db,
    config: Config,
    stack: &[File],
    path: &str,
    is_angled: bool,
) -> Result<Resolution, String> {
    let options = config.options(db);
    let rules = &options.dialect_of(db, stack[0]).rules().preprocessor;
    let stack: Vec<_> = stack.iter().rev().map(|file| file.path(db).as_path()).collect();
    let local_depth = match rules.include_search {
        _ if is_angled => 0,
        IncludeSearch::CurrentFile => 1,
        IncludeSearch::IncludeStack => stack.len(),
    };
    let climbs_real_folders = rules.resolves_links_before_parent;
    let search = Search { db, options, from: stack[0], beside: &stack[..local_depth], climbs_real_folders };
    search.find(&[path.replace('\\', "/")])
}

/// `name` has `/` between its segments, and may lack the extension. Each `_` may stand for a `-`.
pub(super) fn resolve_module(db: &dyn Db, config: Config, from: File, name: &str) -> Result<Resolution, String> {
    let (options, from) = (config.options(db), from.path(db).as_path());
    let (search, spellings) =
        (Search { db, options, from, beside: &[from], climbs_real_folders: false }, module_paths(name));
    search.find(&spellings).map_err(|message| search.precompiled(&spellings).unwrap_or(message))
}

pub(super) fn find_module(db: &dyn Db, config: Config, from: File, name: &str) -> Found {
    resolve_module(db, config, from, name).map(|resolution| resolution.file)
}

/// The relative paths that a module's name can stand for, the preferred one first.
pub fn module_paths(name: &str) -> Vec<String> {
    let stem = name.strip_suffix(MODULE_SUFFIX).unwrap_or(name).replace('\\', "/");
    let mut paths = vec![format!("{stem}{MODULE_SUFFIX}"), format!("{}{MODULE_SUFFIX}", stem.replace('_', "-"))];
    paths.dedup();
    paths
}

struct Search<'a> {
    db: &'a dyn Db,
    options: &'a Options,
    from: &'a Path,
    /// The files in whose folders the search starts, in order.
    beside: &'a [&'a Path],
    /// Whether `..` in a linked folder leads to the parent of the link's target.
    climbs_real_folders: bool,
}

impl Search<'_> {
    fn find(&self, spellings: &[String]) -> Result<Resolution, String> {
        let candidates = || spellings.iter().flat_map(|spelling| self.candidates(spelling));
        let mut paths = candidates().chain(candidates().filter_map(|path| self.with_actual_case(&path)));
        if let Some(found) = paths.find_map(|path| self.open(&path, &spellings[0])) {
            return Ok(Resolution { file: found?, ambiguity: None });
        }

        let matches = self.in_workspace(spellings);
        let found = matches.iter().find_map(|path| self.open(path, &spellings[0]));
        let file = found.unwrap_or_else(|| Err(self.not_found(&spellings[0])))?;
        Ok(Resolution { file, ambiguity: self.ambiguity(&spellings[0], file, &matches) })
    }

    /// The message for a module of which there is only slangc's binary form.
    fn precompiled(&self, spellings: &[String]) -> Option<String> {
        let mut paths = spellings.iter().flat_map(|spelling| self.candidates(spelling));
        let path = paths.find_map(|source| {
            let binary = source.with_extension(PRECOMPILED_EXTENSION);
            let name = binary.file_name()?.to_str()?;
            self.db.folder(binary.parent()?).entries(self.db).iter().any(|entry| entry == name).then_some(binary)
        })?;
        Some(format!(
            "only the precompiled `{}` was found, which cannot be read; put `{}` on a search path",
            path.display(),
            spellings[0]
        ))
    }

    /// `None` if there is no file at `path`.
    fn open(&self, path: &Path, spelling: &str) -> Option<Found> {
        let file = self.db.file(path);
        match file.status(self.db) {
            FileStatus::Present => Some(Ok(self.as_on_disk(file, spelling))),
            FileStatus::Refused(reason) => Some(Err(format!("cannot read `{}`: {reason}", path.display()))),
            FileStatus::Missing => None,
        }
    }

    /// The paths at which the language's own compiler looks, in order.
    fn candidates(&self, spelling: &str) -> impl Iterator<Item = PathBuf> {
        let prefixed = self.options.include_prefixes.iter().filter_map(|(prefix, folder)| {
            let rest = spelling.strip_prefix(prefix.trim_end_matches('/'))?.strip_prefix('/')?;
            Some((rest.len(), folder.join(rest.trim_start_matches('/'))))
        });
        let mut prefixed: Vec<_> = prefixed.collect();
        // The longest prefix comes first.
        prefixed.sort_by_key(|&(rest_length, _)| rest_length);

        let beside = self.beside.iter().filter_map(|file| file.parent());
        let folders = beside.chain(self.options.search_paths.iter().map(PathBuf::as_path));
        let in_folders =
            folders.flat_map(move |folder| self.past_link(folder, spelling).into_iter().chain([folder.join(spelling)]));
        let absolute = Path::new(spelling).is_absolute().then(|| spelling.into());
        prefixed.into_iter().map(|(_, path)| path).chain(in_folders).chain(absolute).map(|path| normalize(&path))
    }

    /// Where `spelling` leads from the target of a link, if it climbs out of that link.
    fn past_link(&self, folder: &Path, spelling: &str) -> Option<PathBuf> {
        let steps_up = Path::new(spelling).components().take_while(|part| !matches!(part, Component::Normal(_)));
        let steps_up = steps_up.filter(|part| *part == Component::ParentDir).count();
        let written_top = folder.ancestors().nth(steps_up).filter(|_| self.climbs_real_folders && steps_up > 0)?;
        let real_folder = self.real_path(folder);
        (real_folder.ancestors().nth(steps_up)? != self.real_path(written_top)).then(|| real_folder.join(spelling))
    }

    fn real_path(&self, path: &Path) -> &Path {
        self.db.resolved_path(path).real_path(self.db)
    }

    /// The path as the disk spells it, if it differs in letter case only from something that exists.
    fn with_actual_case(&self, path: &Path) -> Option<PathBuf> {
        // What the path shares with a known folder is spelled correctly, and need not be listed.
        let known = || {
            self.options.search_paths.iter().map(PathBuf::as_path).chain([self.from]).chain(self.beside.iter().copied())
        };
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
        let names = path.iter().rev().zip(self.real_path(path).iter().rev());
        // The folders above these are spelled as the editor spells them.
        let written = names.take(lower_case_names(Path::new(spelling)).len());
        let real: Vec<_> = written.take_while(|(own, real)| own.eq_ignore_ascii_case(real)).map(|it| it.1).collect();
        let mut respelled = path.ancestors().nth(real.len()).unwrap_or(path).to_owned();
        respelled.extend(real.iter().rev());
        Some(self.db.file(&respelled)).filter(|it| matches!(it.status(self.db), FileStatus::Present)).unwrap_or(file)
    }

    /// The workspace's files whose path ends like one of `spellings`, the nearest first.
    fn in_workspace(&self, spellings: &[String]) -> Vec<&Path> {
        let shared = |path: &Path| path.components().zip(self.from.components()).take_while(|(a, b)| a == b).count();
        let mut found = Vec::new();
        for spelling in spellings.iter().filter(|_| self.options.search_workspace) {
            let wanted = lower_case_names(&normalize(Path::new(spelling)));
            let namesakes = wanted.last().into_iter().flat_map(|name| self.db.files_named(name).paths(self.db));
            let is_match = |path: &&Path| *path != self.from && lower_case_names(path).ends_with(&wanted);
            let mut matches: Vec<_> = namesakes.map(PathBuf::as_path).filter(is_match).collect();
            matches.sort_by_cached_key(|path| {
                (Reverse(shared(path)), !path.ends_with(spelling), path.components().count())
            });
            found.append(&mut matches);
        }
        found
    }

    /// Several paths to one file are no ambiguity.
    fn ambiguity(&self, spelling: &str, chosen: File, matches: &[&Path]) -> Option<String> {
        let real = self.real_path(chosen.path(self.db));
        matches.iter().find(|path| self.real_path(path) != real)?;

        let listed: String = matches.iter().take(MAX_LISTED).map(|path| format!("\n{}", path.display())).collect();
        let more = if matches.len() > MAX_LISTED { "\n..." } else { "" };
        Some(format!(
            "`{spelling}` is on no search path and matches {} files of the workspace; add the folder of the right one \
             to the search paths{listed}{more}",
            matches.len()
        ))
    }

    fn not_found(&self, spelling: &str) -> String {
        let places =
            match (self.options.search_workspace, !self.beside.is_empty(), self.options.search_paths.is_empty()) {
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
            assert_eq!(find_include(&db, config, &[from], spelling, false).unwrap().file.path(&db), open);
            assert_eq!(find_module(&db, config, from, spelling).unwrap().path(&db), open);
        }
    }
}
