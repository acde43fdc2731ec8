//! Where a command writes: a standard stream, another open file descriptor, or a file.
//!
//! A path such as `/dev/stdout` names a descriptor that the caller has opened. The file behind it is not ours to
//! replace, so the output is added to it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use project::files;
use project::system::{OsSystem, System, link_chain};

use super::{Failure, print, written};

#[derive(Debug, PartialEq)]
pub enum Destination<'a> {
    Stdout,
    Stderr,
    Descriptor(&'a Path),
    File(&'a Path),
}

impl<'a> Destination<'a> {
    /// No path, and `-`, mean standard output.
    pub fn new(path: Option<&'a Path>) -> Self {
        let Some(path) = path.filter(|path| *path != "-") else { return Self::Stdout };
        match link_chain(path).find_map(|step| descriptor_number(&step)) {
            Some(1) => Self::Stdout,
            Some(2) => Self::Stderr,
            Some(_) => Self::Descriptor(path),
            None => Self::File(path),
        }
    }

    /// Text takes on the encoding and the line ends of a file that it replaces.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match *self {
            Self::File(path) => self.write_binary(&files::stored_like(&OsSystem, path, bytes)),
            _ => self.write_binary(bytes),
        }
    }

    pub fn write_binary(&self, bytes: &[u8]) -> Result<(), Failure> {
        match *self {
            Self::Stdout => print(bytes).map(drop),
            Self::Stderr => written(io::stderr().write_all(bytes)),
            Self::Descriptor(path) => {
                let appended = fs::File::options().append(true).open(path).and_then(|mut file| file.write_all(bytes));
                Ok(appended.map_err(|error| cannot_write(path, error))?)
            }
            Self::File(path) => Ok(replace_file(path, bytes)?),
        }
    }
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    refuse_unwritable(path)?;
    OsSystem.write(path, bytes).map_err(|error| cannot_write(path, error))
}

/// Checks every output before the first is written, so that none replaces a source or another output. Each comes with
/// the flag that names it.
pub fn refuse_unusable<'a>(
    db: &hir::Database,
    outputs: impl Iterator<Item = (&'a Path, &'a str)>,
) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for (path, flag) in outputs {
        let Destination::File(path) = Destination::new(Some(path)) else { continue };
        refuse_unwritable(path)?;

        let real = real_path(path);
        let is_same = |source: &PathBuf| source.canonicalize().ok() == real;
        if path.exists() && db.loaded_paths().iter().any(is_same) {
            return Err(format!("'{}' is one of the inputs, so it is not overwritten", path.display()).into());
        }
        if let Some((_, other)) = taken.iter().find(|(earlier, _)| *earlier == real) {
            return Err(format!("'{flag}' and '{other}' both name '{}'", path.display()).into());
        }
        taken.push((real, flag));
    }
    Ok(())
}

/// Finds the usual reasons for a write to fail, without writing.
pub fn refuse_unwritable(path: &Path) -> Result<(), String> {
    match path.metadata() {
        // Replacing a file needs no permission on it, but some version control systems lock files this way.
        Ok(metadata) if metadata.permissions().readonly() => Err(cannot_write(path, "it is read-only")),
        Ok(metadata) if metadata.is_dir() => Err(cannot_write(path, "it is a folder")),
        Err(_) if real_path(path).is_none() => Err(cannot_write(path, "its folder does not exist")),
        _ => Ok(()),
    }
}

/// The canonical path of a file that need not exist yet; `None` if its folder does not.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    let target = link_chain(path).last()?;
    target.canonicalize().ok().or_else(|| Some(target.parent()?.canonicalize().ok()?.join(target.file_name()?)))
}

fn descriptor_number(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let descriptors = ["/dev/fd", "/proc/self/fd"].map(|folder| fs::canonicalize(folder).ok());
    descriptors.contains(&Some(path.parent()?.canonicalize().ok()?)).then_some(number)
}

fn cannot_write(path: &Path, reason: impl std::fmt::Display) -> String {
    format!("cannot write '{}': {reason}", path.display())
}
