//! The file-system abstraction: [`OsSystem`] is the real disk, and [`MemorySystem`] stands in for it in tests.
//!
//! A system moves bytes and nothing more. Decoding, size limits and ignore files are in [`crate::files`], so they
//! behave alike on every system.

mod memory;
mod os;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub use memory::MemorySystem;
pub use os::{OsSystem, link_chain};

/// A longer chain of symbolic links counts as a loop, as on Linux.
const MAX_LINK_DEPTH: usize = 40;

/// Every method follows symbolic links.
pub trait System: Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The first `limit` bytes of a file.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The entries of a folder, in no particular order. Broken links are left out.
    fn read_folder(&self, path: &Path) -> io::Result<Vec<Entry>>;

    /// The absolute path of an existing file or folder, with no links in it.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;

    /// Creates or replaces a file, so that a reader or a crash finds either the old contents or the new.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Creates a file, and fails if there is one.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn environment_variable(&self, name: &str) -> Option<OsString>;

    /// Whether the last component of `path` may have another name when it is canonical: a link, or a name in another
    /// letter case.
    fn may_be_alias(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Sorted. A folder that cannot be listed has none.
    fn subfolders(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.read_folder(folder).unwrap_or_default().into_iter();
        let mut folders: Vec<_> =
            entries.filter(|it| it.kind == FileKind::Folder).map(|it| folder.join(it.name)).collect();
        folders.sort();
        folders
    }

    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::Folder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A device, pipe or socket.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    pub kind: FileKind,
    /// In bytes.
    pub length: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: OsString,
    /// For a link, the kind of its target.
    pub kind: FileKind,
    pub is_link: bool,
}
