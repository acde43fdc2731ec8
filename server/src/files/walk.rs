//! Which files are shaders, and finding them in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// Files that are compiled by themselves.
const PROGRAMS: &[&str] = &["slang", "hlsl", "fx", "usf"];
const SHADER_HEADERS: &[&str] = &["slangh", "hlsli", "fxh", "ush", "cginc"];
/// Headers that may as well belong to C++. They count as shader code only where a shader includes them.
const SHARED_HEADERS: &[&str] = &["h", "hh", "hpp", "inc", "inl"];

pub const IGNORE_FILES: [&str; 2] = [".gitignore", ".ignore"];

/// Keeps a workspace opened at the root of a disk from being listed for minutes.
const MAX_ENTRIES: usize = 1_000_000;

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|actual| extensions.iter().any(|known| actual.eq_ignore_ascii_case(known)))
}

pub fn is_shader(path: &Path) -> bool {
    has_extension(path, PROGRAMS) || has_extension(path, SHADER_HEADERS)
}

/// Whether the name alone says that the file is meant to be included.
pub fn is_header(path: &Path) -> bool {
    has_extension(path, SHADER_HEADERS) || has_extension(path, SHARED_HEADERS)
}

/// Whether a shader could plausibly import or include the file.
pub fn is_source(path: &Path) -> bool {
    is_shader(path) || has_extension(path, SHARED_HEADERS)
}

#[derive(Default)]
pub struct Listing {
    /// Sorted.
    pub sources: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
}

/// The source files at or under `part` of the folder `root`, leaving out hidden files and what ignore files name.
pub fn list(root: &Path, part: &Path) -> Listing {
    let real_root = fs::canonicalize(root).unwrap_or_else(|_| root.to_owned());
    // A link to a folder inside the root would list its files twice, and one to a folder around it would loop.
    let leads_elsewhere = move |link: &Path| {
        fs::canonicalize(link).is_ok_and(|target| !target.starts_with(&real_root) && !real_root.starts_with(&target))
    };
    let is_folder = |entry: &ignore::DirEntry| entry.file_type().is_some_and(|kind| kind.is_dir());
    let wanted = part.to_owned();
    let is_wanted = move |entry: &ignore::DirEntry| {
        let path = entry.path();
        (path.starts_with(&wanted) || wanted.starts_with(path))
            && (!(entry.path_is_symlink() && is_folder(entry)) || leads_elsewhere(path))
    };
    let walk = WalkBuilder::new(root)
        .require_git(false)
        .git_global(false)
        .git_exclude(false)
        .follow_links(true)
        .filter_entry(is_wanted)
        .build();
    let mut listing = Listing::default();
    for entry in walk.take(MAX_ENTRIES).flatten().filter(|entry| entry.path().starts_with(part)) {
        if is_folder(&entry) {
            listing.folders.push(entry.into_path());
        } else if entry.file_type().is_some_and(|kind| kind.is_file()) && is_source(entry.path()) {
            listing.sources.push(entry.into_path());
        }
    }
    listing.sources.sort();
    listing
}
