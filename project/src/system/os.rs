//! The operating system's file system.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Entry, FileKind, MAX_LINK_DEPTH, Metadata, System};

#[derive(Clone, Copy, Debug, Default)]
pub struct OsSystem;

impl System for OsSystem {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path)?;
        Ok(Metadata { kind: kind_of(metadata.file_type()), length: metadata.len() })
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = fs::File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize + 1);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn read_folder(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let describe = |entry: fs::DirEntry| {
            let own_type = entry.file_type().ok()?;
            let is_link = own_type.is_symlink();
            let target_type = if is_link { fs::metadata(entry.path()).ok()?.file_type() } else { own_type };
            Some(Entry { name: entry.file_name(), kind: kind_of(target_type), is_link })
        };
        Ok(fs::read_dir(path)?.flatten().filter_map(describe).collect())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    /// On Linux a canonical path keeps the letter case that it is given.
    fn may_be_alias(&self, path: &Path) -> bool {
        if cfg!(target_os = "linux") { path.is_symlink() } else { path.exists() }
    }

    /// A symbolic link stays a link, the owner and permissions are kept, and a device such as `/dev/null` is simply written to.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return fs::write(path, bytes);
        }

        let path = link_chain(path).last().filter(|target| !target.is_symlink());
        let path = path.ok_or_else(|| io::Error::other("its links form a loop"))?;
        let folder = path.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
        // Created like any other file, rather than with the private permissions of a temporary one.
        let mut temporary = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        temporary.write_all(bytes)?;
        if let Some(metadata) = existing {
            // Only a privileged process can give a file away, and for any other the new contents still matter more.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                fchown(temporary.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok();
            }
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        temporary.persist(&path).map(drop).map_err(|failure| failure.error)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::File::create_new(path)?.write_all(bytes)
    }

    fn environment_variable(&self, name: &str) -> Option<OsString> {
        std::env::var_os(name)
    }
}

/// The absolute form of `path`, then each path that it leads to as a symbolic link. The last one need not exist.
pub fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(std::path::absolute(path).ok(), target).take(MAX_LINK_DEPTH)
}

fn kind_of(file_type: fs::FileType) -> FileKind {
    if file_type.is_file() {
        FileKind::File
    } else if file_type.is_dir() {
        FileKind::Folder
    } else {
        FileKind::Special
    }
}
