//! File-system inputs: files, folders and resolved paths.
//!
//! A missing file is an input too, so that creating it invalidates whatever looked for it.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use salsa::plumbing::{AsId, FromId};
use syntax::{DirectiveSpan, Directives, EditCache, FileId, Lexed, TextRange};

use super::draft::{Draft, ParsedInclusions};
use super::stdlib;
use crate::Db;

#[salsa::input(debug)]
pub struct File {
    pub path: PathBuf,
    /// Decoded text, or `None` where there is no such file.
    pub text: Option<Arc<str>>,
    /// Apart from the text, so that typing does not invalidate the searches that found the file.
    pub status: FileStatus,
    /// Present while the user types inside one of its bodies.
    pub(super) draft: Option<Draft>,
    /// Present while it is in an editor. Its contents, like `parsed`, change no answer, and so need no new revision.
    pub(super) edit_cache: Option<EditCache>,
    pub(super) parsed: ParsedInclusions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileStatus {
    Present,
    Missing,
    /// It exists but cannot be read, for this reason.
    Refused(String),
}

#[salsa::input(debug)]
pub struct Folder {
    /// The names of its files and folders, sorted.
    pub entries: Vec<String>,
}

/// The workspace's files that have one name, letter case aside.
#[salsa::input(debug)]
pub struct FilesByName {
    /// Sorted.
    pub paths: Vec<PathBuf>,
}

/// Where a path leads: with its links followed, and its letters in the disk's case.
#[salsa::input(debug)]
pub struct ResolvedPath {
    pub real_path: PathBuf,
}

/// Equal for the [`File`]s that are one file on disk under different paths.
// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub struct FileIdentity {
    pub real_path: PathBuf,
}

/// A range of a file's own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: File,
    pub range: TextRange,
}

impl From<File> for FileId {
    fn from(file: File) -> Self {
        Self(file.as_id().index())
    }
}

impl From<FileId> for File {
    fn from(id: FileId) -> Self {
        Self::from_id(salsa::Id::from_index(id.0))
    }
}

impl From<syntax::Span> for Span {
    fn from(span: syntax::Span) -> Self {
        Self { file: span.file.into(), range: span.range }
    }
}

impl Span {
    /// Where a piece of a directive, such as a macro's name, is now.
    pub fn in_directive(db: &dyn Db, place: DirectiveSpan) -> Option<Self> {
        place.resolve(File::from(place.directive.file).lexed(db)).map(Self::from)
    }
}

impl FileIdentity {
    pub fn is_library(self, db: &dyn Db) -> bool {
        stdlib::text_at(self.real_path(db)).is_some()
    }
}

impl File {
    pub(crate) fn is_in_editor(self, db: &dyn Db) -> bool {
        self.edit_cache(db).is_some()
    }

    pub fn identity(self, db: &dyn Db) -> FileIdentity {
        file_identity(db, self)
    }

    /// Whether both are one file on disk, by the same path or through links.
    pub fn is_same_file(self, db: &dyn Db, other: Self) -> bool {
        self == other || self.identity(db) == other.identity(db)
    }

    /// Its tokens before preprocessing; none if it does not exist.
    pub fn lexed(self, db: &dyn Db) -> &Lexed {
        lex(db, self)
    }
}

#[salsa::tracked(returns(copy))]
fn file_identity(db: &dyn Db, file: File) -> FileIdentity {
    let path = file.path(db);
    let is_built_in = stdlib::text_at(path).is_some();
    FileIdentity::new(db, if is_built_in { path } else { db.resolved_path(path).real_path(db) }.clone())
}

// Never backdated, so that a tree becomes durable again when its text does.
#[salsa::tracked(no_eq)]
fn lex(db: &dyn Db, file: File) -> Arc<Lexed> {
    let text = file.text(db).clone().unwrap_or_default();
    match file.edit_cache(db) {
        _ if dialect::is_shaderlab(file.path(db)) => Arc::new(Lexed::of_shaderlab(text)),
        Some(cache) => cache.lex(text),
        None => Arc::new(Lexed::new(text)),
    }
}

#[salsa::tracked]
pub(super) fn directives(db: &dyn Db, file: File) -> Arc<Directives> {
    match file.draft(db) {
        Some(draft) => draft.directives.clone(),
        None => Arc::new(Directives::new(lex(db, file), file.into())),
    }
}

/// Removes `.` and `..` from a path without asking the file system, so that each file has one spelling.
pub fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::with_capacity(path.as_os_str().len());
    for component in path.components() {
        match (component, normal.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => {
                normal.pop();
            }
            _ => normal.push(component),
        }
    }
    normal
}
