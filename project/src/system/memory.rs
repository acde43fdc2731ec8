//! An in-memory file system with folders and symbolic links, for tests.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use hir::source::normalize;
use parking_lot::RwLock;

use super::{Entry, FileKind, MAX_LINK_DEPTH, Metadata, System};

/// Paths are absolute. Adding a file or a link creates the folders above it.
#[derive(Default)]
pub struct MemorySystem {
    /// By canonical path.
    nodes: RwLock<BTreeMap<PathBuf, Node>>,
    pub environment: RwLock<BTreeMap<String, OsString>>,
}

#[derive(Clone)]
enum Node {
    File(Vec<u8>),
    Folder,
    Link(PathBuf),
}

impl MemorySystem {
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let system = Self::default();
        for (path, text) in files {
            system.add_file(path, text);
        }
        system
    }

    pub fn add_file(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        self.insert(path.as_ref(), Node::File(contents.as_ref().to_vec()));
    }

    /// A relative `target` starts in the link's folder.
    pub fn add_link(&self, path: impl AsRef<Path>, target: impl Into<PathBuf>) {
        self.insert(path.as_ref(), Node::Link(target.into()));
    }

    fn insert(&self, path: &Path, node: Node) {
        let mut nodes = self.nodes.write();
        for folder in path.ancestors().skip(1) {
            nodes.entry(folder.to_owned()).or_insert(Node::Folder);
        }
        nodes.insert(path.to_owned(), node);
    }

    /// The canonical path, and the file or folder there.
    fn resolve(&self, path: &Path, links_left: usize) -> io::Result<(PathBuf, Node)> {
        let (mut real, mut node) = (PathBuf::new(), Node::Folder);
        for component in path.components() {
            let next = normalize(&real.join(component));
            let found = self.nodes.read().get(&next).cloned().ok_or(ErrorKind::NotFound)?;
            (real, node) = match found {
                Node::Link(_) if links_left == 0 => return Err(io::Error::other("too many levels of links")),
                Node::Link(target) => self.resolve(&real.join(target), links_left - 1)?,
                found => (next, found),
            };
        }
        Ok((real, node))
    }
}

impl System for MemorySystem {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(match self.resolve(path, MAX_LINK_DEPTH)?.1 {
            Node::File(bytes) => Metadata { kind: FileKind::File, length: bytes.len() as u64 },
            _ => Metadata { kind: FileKind::Folder, length: 0 },
        })
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.resolve(path, MAX_LINK_DEPTH)?.1 {
            Node::File(bytes) => Ok(bytes.into_iter().take(limit as usize).collect()),
            _ => Err(ErrorKind::IsADirectory.into()),
        }
    }

    fn read_folder(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let (folder, Node::Folder) = self.resolve(path, MAX_LINK_DEPTH)? else {
            return Err(ErrorKind::NotADirectory.into());
        };
        let children: Vec<_> = (self.nodes.read().iter())
            .filter(|(path, _)| path.parent() == Some(&folder))
            .map(|(path, node)| (path.clone(), matches!(node, Node::Link(_))))
            .collect();
        let describe = |(path, is_link): (PathBuf, bool)| {
            Some(Entry { name: path.file_name()?.to_owned(), kind: self.metadata(&path).ok()?.kind, is_link })
        };
        Ok(children.into_iter().filter_map(describe).collect())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(self.resolve(path, MAX_LINK_DEPTH)?.0)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let real = match self.resolve(path, MAX_LINK_DEPTH) {
            Ok((real, Node::File(_))) => real,
            Ok(_) => return Err(ErrorKind::IsADirectory.into()),
            Err(error) => self.canonicalize(path.parent().ok_or(error)?)?.join(path.file_name().unwrap_or_default()),
        };
        self.add_file(real, bytes);
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.nodes.read().contains_key(path) {
            Err(ErrorKind::AlreadyExists.into())
        } else {
            self.write(path, bytes)
        }
    }

    fn environment_variable(&self, name: &str) -> Option<OsString> {
        self.environment.read().get(name).cloned()
    }
}
