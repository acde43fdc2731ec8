//! Reading, writing and finding files as people save them.

mod encoding;
mod size;
mod walk;

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::Path;
use std::{fmt, fs};

pub use encoding::Decoded;
pub use size::check_size;
use size::{MAX_BYTES, too_many_bytes};
pub use walk::{IGNORE_FILES, is_header, is_shader, is_source, list};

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
pub fn read(path: &Path) -> Result<Decoded, ReadError> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ReadError::Folder);
    }
    if !metadata.is_file() {
        return Err(ReadError::Refused("it is a device, pipe or socket, not a regular file".to_owned()));
    }
    if metadata.len() > MAX_BYTES {
        return Err(ReadError::Refused(too_many_bytes()));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    // Some files are longer than they claim to be.
    fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::Refused(too_many_bytes()));
    }
    let decoded = Decoded::new(bytes).map_err(|reason| ReadError::Refused(reason.to_owned()))?;
    check_size(decoded.text.len(), decoded.text.bytes()).map_err(ReadError::Refused)?;
    Ok(decoded)
}

/// Generated text in the encoding and with the line ends of the text that is at `path` now. What is no text, or
/// cannot be written in that encoding, stays as it is.
pub fn stored_like<'a>(path: &Path, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    let is_text = |text: &str| !text.contains('\0');
    let converted = || {
        let text = str::from_utf8(bytes).ok().filter(|text| is_text(text))?;
        let old = read(path).ok().filter(|old| is_text(&old.text) && old.encoding.can_encode(text))?;
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| old.text.contains(end)).unwrap_or("\n");
        Some(old.encoding.encode(&text.replace("\r\n", "\n").replace('\n', line_end)))
    };
    converted().map_or(Cow::Borrowed(bytes), Cow::Owned)
}

/// Replaces a file so that a reader, or a crash, finds either the old contents or the new.
///
/// A symbolic link stays a link, permissions are kept, and a device such as `/dev/null` is simply written to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(&path, bytes);
    }
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
    // Created like any other file, rather than with the private permissions of a temporary one.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    temporary.write_all(bytes)?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}
