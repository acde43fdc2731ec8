//! The standard library as read-only files on disk, so that any editor can open a definition in it.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

use hir::{Db, File, library};
use project::system::{OsSystem, System};

const CACHE_FOLDER: &str = "slang-analyzer";
const PREFIX: &str = "library-";

/// Where `file` is on disk, if it is a library file. It is written now if it is not there.
pub fn path(db: &dyn Db, file: File) -> Option<PathBuf> {
    let name = library::name_of(db, file)?;
    let text = file.text(db).as_deref()?;
    let mut failure = None;
    let written = folders()
        .iter()
        .map(|folder| folder.join(name))
        .find(|path| write(path, text).map_err(|error| failure = Some(error)).is_ok());
    if let (None, Some(error)) = (&written, failure) {
        tracing::warn!("cannot write the standard library's {name} to disk: {error}");
    }
    written
}

/// The library file of which `path` is a copy.
pub fn file_at(db: &dyn Db, path: &Path) -> Option<File> {
    let is_copy = |folder: &&Path| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
            && folder.parent().is_some_and(|cache| cache.ends_with(CACHE_FOLDER))
    };
    let name = path.strip_prefix(path.ancestors().find(is_copy)?).ok()?.to_str()?.replace('\\', "/");
    library::sources().iter().any(|(known, _)| *known == name).then(|| db.file(&library::path_of(&name)))
}

/// The places to try, named after the library's contents so that several releases can run side by side.
fn folders() -> &'static [PathBuf] {
    static FOLDERS: OnceLock<Vec<PathBuf>> = OnceLock::new();
    FOLDERS.get_or_init(|| {
        let version = format!("{PREFIX}{:016x}", rustc_hash::FxBuildHasher.hash_one(library::sources()));
        cache_folder()
            .into_iter()
            .chain([env::temp_dir()])
            .map(|cache| cache.join(CACHE_FOLDER).join(&version))
            .collect()
    })
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() == text.len() as u64) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    OsSystem.write(path, text.as_bytes())?;
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}

fn cache_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    variable("XDG_CACHE_HOME").or_else(|| variable("LOCALAPPDATA")).or_else(|| Some(env::home_dir()?.join(in_home)))
}
