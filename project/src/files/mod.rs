//! Source files: reading and decoding them, their size limits, and listing those in a folder.

mod encoding;
mod size;
mod walk;

use std::borrow::Cow;
use std::path::Path;
use std::{fmt, io};

pub use encoding::TextFile;
pub use size::check_size;
use size::{MAX_BYTES, too_many_bytes};
pub use walk::{
    IGNORE_FILES, Selection, VIRTUAL_ENVIRONMENT_MARK, is_covered, list, list_selected, part_to_list, within,
};

use crate::system::{FileKind, System};

#[derive(Debug, PartialEq, Eq)]
pub enum ReadError {
    Missing,
    Folder,
    /// The file exists but is no source file; the text says why.
    Refused(String),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "there is no such file",
            Self::Folder => "it is a folder",
            Self::Refused(reason) => reason,
        })
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        match error.kind() {
            NotFound | NotADirectory | InvalidFilename | InvalidInput => Self::Missing,
            _ => Self::Refused(error.to_string()),
        }
    }
}

/// Reads and decodes a regular file. Anything else is refused before it is opened, because opening a pipe blocks.
pub fn read(system: &dyn System, path: &Path) -> Result<TextFile, ReadError> {
    let metadata = system.metadata(path)?;
    if metadata.kind == FileKind::Folder {
        return Err(ReadError::Folder);
    }
    if metadata.kind == FileKind::Special {
        return Err(ReadError::Refused("it is a device, pipe or socket, not a regular file".to_owned()));
    }
    if metadata.length > MAX_BYTES {
        return Err(ReadError::Refused(too_many_bytes()));
    }
    // Some files are longer than they claim to be.
    let bytes = system.read(path, MAX_BYTES + 1)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::Refused(too_many_bytes()));
    }
    let decoded = TextFile::decode(bytes).map_err(|reason| ReadError::Refused(reason.to_owned()))?;
    check_size(&decoded.text).map_err(ReadError::Refused)?;
    Ok(decoded)
}

/// Converts generated text to the encoding and line ends of the file that is at `path` now. Binary output, and text
/// that the encoding cannot represent, is returned unchanged.
pub fn stored_like<'a>(system: &dyn System, path: &Path, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    let is_text = |text: &str| !text.contains('\0');
    let converted = || {
        let text = str::from_utf8(bytes).ok().filter(|text| is_text(text))?;
        let old = read(system, path).ok().filter(|old| is_text(&old.text))?;
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| old.text.contains(end)).unwrap_or("\n");
        old.with_text(&text.replace("\r\n", "\n").replace('\n', line_end))
    };
    converted().map_or(Cow::Borrowed(bytes), Cow::Owned)
}
