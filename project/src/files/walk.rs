//! Lists the source files under a folder, except hidden ones and those that `.gitignore` or `.ignore` files list.
//!
//! Links are followed only where they lead out of the folder, and each folder is entered once.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::FxHashSet;

use crate::system::{Entry, FileKind, System};

/// Within one folder, the later takes precedence.
pub const IGNORE_FILES: [&str; 2] = [".gitignore", ".ignore"];

/// The file at the top of a Python virtual environment.
pub const VIRTUAL_ENVIRONMENT_MARK: &str = "pyvenv.cfg";

/// Keeps a workspace opened at the root of a disk from being listed for minutes.
const MAX_ENTRIES: usize = 1_000_000;

#[derive(Default)]
pub struct Listing {
    /// Sorted.
    pub sources: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// Whether any source file or folder is a symbolic link.
    pub has_links: bool,
}

/// Which files are listed.
#[derive(Clone, Copy)]
pub struct Selection {
    /// Decides by a file's name.
    pub file: fn(&Path) -> bool,
    /// Whether to leave out what Python's and Node's package managers have installed.
    pub skips_packages: bool,
}

impl Selection {
    pub const SOURCES: Self = Self { file: dialect::is_source, skips_packages: false };
}

/// The members of `paths` that are `part` or lie under it.
pub fn within<'a>(paths: &'a BTreeSet<PathBuf>, part: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
    paths.range::<Path, _>((Bound::Included(part), Bound::Unbounded)).take_while(move |path| path.starts_with(part))
}

/// Whether `path` is one of `parts` or lies under one.
pub fn is_covered(parts: &BTreeSet<PathBuf>, path: &Path) -> bool {
    path.ancestors().any(|folder| parts.contains(folder))
}

/// What has to be listed again when `changed` has changed: for an ignore file, that is its folder.
pub fn part_to_list(changed: &Path) -> &Path {
    let is_ignore_file = IGNORE_FILES.iter().any(|name| changed.ends_with(name));
    changed.parent().filter(|_| is_ignore_file).unwrap_or(changed)
}

/// The source files in the folder `root`.
pub fn list(system: &dyn System, root: &Path) -> Listing {
    list_selected(system, root, &BTreeSet::from([root.to_owned()]), Selection::SOURCES)
}

/// The files at or under `parts` of the folder `root`. However many parts there are, no folder is read twice.
pub fn list_selected(system: &dyn System, root: &Path, parts: &BTreeSet<PathBuf>, selection: Selection) -> Listing {
    let is_inside_part = is_covered(parts, root);
    if !is_inside_part && within(parts, root).next().is_none() {
        return Listing::default();
    }
    let Ok(real_root) = system.canonicalize(root) else { return Listing::default() };
    let mut walk = Walk {
        system,
        parts,
        selection,
        ignore_files: inherited_ignore_files(system, root),
        entered: FxHashSet::default(),
        real_root: real_root.clone(),
        entries_left: MAX_ENTRIES,
        listing: Listing::default(),
    };
    walk.visit(root, &real_root, is_inside_part);
    walk.listing.sources.sort();
    walk.listing
}

struct Walk<'a> {
    system: &'a dyn System,
    parts: &'a BTreeSet<PathBuf>,
    selection: Selection,
    real_root: PathBuf,
    /// Those of the folder being visited and of the folders above it, the nearest last.
    ignore_files: Vec<Gitignore>,
    /// By canonical path.
    entered: FxHashSet<PathBuf>,
    entries_left: usize,
    listing: Listing,
}

impl Walk<'_> {
    /// Whether a file only shares its extension with shaders, as F# does.
    fn is_foreign(&self, path: &Path) -> bool {
        const SAMPLE_SIZE: u64 = 64 * 1024;
        let reads_as_shader = |bytes: Vec<u8>| dialect::reads_as_shader(&String::from_utf8_lossy(&bytes));
        dialect::is_contested(path) && !self.system.read(path, SAMPLE_SIZE).is_ok_and(reads_as_shader)
    }

    fn visit(&mut self, folder: &Path, real_folder: &Path, is_inside_part: bool) {
        if !self.entered.insert(real_folder.to_owned()) {
            return;
        }
        if is_inside_part {
            self.listing.folders.push(folder.to_owned());
        }

        let mut entries = self.system.read_folder(folder).unwrap_or_default();
        let holds_packages =
            folder.ends_with("node_modules") || entries.iter().any(|it| it.name == VIRTUAL_ENVIRONMENT_MARK);
        if holds_packages && self.selection.skips_packages && real_folder != self.real_root {
            return;
        }
        entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
        let inherited = self.ignore_files.len();
        let present = IGNORE_FILES.into_iter().filter(|name| entries.iter().any(|entry| entry.name == *name));
        self.ignore_files.extend(present.filter_map(|name| read_ignore_file(self.system, folder, name)));

        entries.truncate(self.entries_left);
        self.entries_left -= entries.len();
        let selection = self.selection;
        for entry in entries.iter().filter(|entry| is_candidate(entry, selection)) {
            let (path, is_folder) = (folder.join(&entry.name), entry.kind == FileKind::Folder);
            let is_inside_part = is_inside_part || self.parts.contains(&path);
            if !(is_inside_part || within(self.parts, &path).next().is_some()) || self.is_ignored(&path, is_folder) {
                continue;
            }
            self.listing.has_links |= entry.is_link;
            if !is_folder {
                self.listing.sources.extend(Some(path).filter(|path| !self.is_foreign(path)));
            } else if !entry.is_link {
                self.visit(&path, &real_folder.join(&entry.name), is_inside_part);
            } else if let Some(target) = self.target_outside(&path) {
                self.visit(&path, &target, is_inside_part);
            }
        }
        self.ignore_files.truncate(inherited);
    }

    fn is_ignored(&self, path: &Path, is_folder: bool) -> bool {
        let mut verdicts = self.ignore_files.iter().rev().map(|file| file.matched(path, is_folder));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }

    /// A folder inside the root is listed under its own path, and one around the root would bring in its neighbours.
    fn target_outside(&self, link: &Path) -> Option<PathBuf> {
        let target = self.system.canonicalize(link).ok()?;
        (!target.starts_with(&self.real_root) && !self.real_root.starts_with(&target)).then_some(target)
    }
}

fn is_candidate(entry: &Entry, selection: Selection) -> bool {
    let is_hidden = entry.name.as_encoded_bytes().starts_with(b".");
    !is_hidden
        && (entry.kind == FileKind::Folder || entry.kind == FileKind::File && (selection.file)(Path::new(&entry.name)))
}

/// The ignore files above `root` that apply inside it, the nearest last.
///
/// As in Git, only those of the repository around `root` do. The user has asked for this folder, so one that would
/// hide all of it does not apply either.
fn inherited_ignore_files(system: &dyn System, root: &Path) -> Vec<Gitignore> {
    let repository_depth = root.ancestors().position(|folder| system.metadata(&folder.join(".git")).is_ok());
    let mut folders: Vec<_> = root.ancestors().skip(1).take(repository_depth.unwrap_or(0)).collect();
    folders.reverse();

    let any_shader = root.join("any.slang");
    let files = folders.into_iter().flat_map(|folder| IGNORE_FILES.map(|name| read_ignore_file(system, folder, name)));
    files.flatten().filter(|file| !file.matched_path_or_any_parents(&any_shader, false).is_ignore()).collect()
}

fn read_ignore_file(system: &dyn System, folder: &Path, name: &str) -> Option<Gitignore> {
    let mut builder = GitignoreBuilder::new(folder);
    for line in super::read(system, &folder.join(name)).ok()?.text.lines() {
        // Git also passes over a pattern that it cannot read.
        builder.add_line(None, line).ok();
    }
    builder.build().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::MemorySystem;

    #[track_caller]
    fn check(system: &MemorySystem, root: &str, expected: &[&str]) {
        let sources = list(system, Path::new(root)).sources;
        assert_eq!(sources, expected.iter().map(|name| Path::new(root).join(name)).collect::<Vec<_>>());
    }

    #[test]
    fn the_nearest_ignore_file_decides() {
        let system = MemorySystem::with_files(&[
            ("/w/.gitignore", "out/\n*.gen.slang"),
            ("/w/.hidden/a.slang", ""),
            ("/w/a.gen.slang", ""),
            ("/w/a.slang", ""),
            ("/w/kept/.ignore", "!*.gen.slang"),
            ("/w/kept/b.gen.slang", ""),
            ("/w/notes.txt", ""),
            ("/w/out/c.slang", ""),
        ]);
        check(&system, "/w", &["a.slang", "kept/b.gen.slang"]);
    }

    #[test]
    fn ignore_files_above_apply_only_inside_the_repository() {
        let files = [("/home/.gitignore", "lib/"), ("/home/w/a.slang", ""), ("/home/w/lib/b.slang", "")];
        let system = MemorySystem::with_files(&files);
        check(&system, "/home/w", &["a.slang", "lib/b.slang"]);
        system.add_file("/home/.git/HEAD", "");
        check(&system, "/home/w", &["a.slang"]);
        system.add_file("/home/w/.git", "gitdir: elsewhere");
        check(&system, "/home/w", &["a.slang", "lib/b.slang"]);
    }

    #[test]
    fn an_ignore_file_above_never_hides_the_whole_folder() {
        for patterns in ["*", "w/", "/w/*", "w/**", "*\n!*/\n!*.md"] {
            let files = [("/home/.git/HEAD", ""), ("/home/.gitignore", patterns), ("/home/w/a.hlsl", "")];
            check(&MemorySystem::with_files(&files), "/home/w", &["a.hlsl"]);
        }
    }

    #[test]
    fn a_folder_is_listed_once_whatever_links_lead_to_it() {
        let system = MemorySystem::with_files(&[("/w/own/a.slang", ""), ("/sdk/b.slang", "")]);
        for (link, target) in [("/w/alias", "own"), ("/w/one", "/sdk"), ("/w/two", "/sdk"), ("/sdk/loop", ".")] {
            system.add_link(link, target);
        }
        check(&system, "/w", &["one/b.slang", "own/a.slang"]);
    }
}
