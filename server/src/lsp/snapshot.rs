//! The snapshot that a request works on: the server's state at one moment.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hir::{Database, Db, File, Inclusion, Span};
use project::config::{Settings, is_project_file};
use project::workspace::Workspace;
use rustc_hash::FxHashMap;
use syntax::{ColumnUnit, LineIndex, TextSize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;

use super::lines::Lines;
use super::{features, library, refuse, uri};

/// A file that is open in the editor.
#[derive(Clone)]
pub(super) struct Document {
    /// As the client spells it.
    pub uri: lsp::Uri,
    pub version: i32,
    pub lines: Lines,
    /// Why the text is not analysed, if it is not.
    pub refusal: Option<String>,
}

/// What was agreed with the client at the start.
pub(super) struct Session {
    pub client: lsp::ClientCapabilities,
    pub unit: ColumnUnit,
    pub caches: features::Caches,
}

/// The next edit waits until every clone is dropped, and unwinds their queries to make that quick.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) db: Database,
    pub(super) workspace: Arc<Workspace>,
    pub(super) documents: Arc<FxHashMap<File, Document>>,
    pub(super) session: Arc<Session>,
}

impl Snapshot {
    pub fn db(&self) -> &dyn Db {
        &self.db
    }

    pub fn client(&self) -> &lsp::ClientCapabilities {
        &self.session.client
    }

    pub fn settings(&self) -> &Settings {
        &self.workspace.settings
    }

    pub fn caches(&self) -> &features::Caches {
        &self.session.caches
    }

    /// The file that `uri` names, which is open or on disk.
    pub fn file(&self, uri: &lsp::Uri) -> Result<File> {
        let file = self.open_file(uri).or_else(|| uri::to_path(uri).map(|path| self.file_at(&path)));
        file.filter(|file| file.text(self.db()).is_some())
            .ok_or_else(|| refuse(format!("{} is not open and cannot be read", uri.as_str())))
    }

    /// The file that `uri` names, in its module and with its project's options.
    pub fn inclusion(&self, uri: &lsp::Uri) -> Result<Inclusion> {
        self.file(uri).map(|file| self.inclusion_of(file))
    }

    pub fn inclusion_of(&self, file: File) -> Inclusion {
        self.own_inclusion(file, self.workspace.context(&self.db, file))
    }

    /// [`Self::inclusion_of`] for a search of all files, which should not read their imports unless that matters.
    pub fn inclusion_for_search(&self, file: File) -> Inclusion {
        if self.workspace.has_links() || self.documents.contains_key(&file) {
            self.inclusion_of(file)
        } else {
            self.own_inclusion(file, self.workspace.context_without_imports(&self.db, file))
        }
    }

    /// A file that is spliced into another's tree has no inclusion there, and is read alone.
    fn own_inclusion(&self, file: File, context: Inclusion) -> Inclusion {
        if context.file(self.db()).is_same_file(self.db(), file) {
            context
        } else {
            self.workspace.alone(&self.db, file)
        }
    }

    /// The file under the path that the editor has it open by, else under the one that the workspace lists.
    pub fn preferred_alias(&self, file: File) -> File {
        match self.document(file) {
            Some((open, _)) => open,
            None if hir::library::name_of(self.db(), file).is_some() => file,
            None => self.db.file(&self.workspace.loader.preferred_path(file.path(self.db()))),
        }
    }

    /// Whether the editor shows `file` as a copy, such as an earlier revision, rather than as a file of the workspace.
    pub fn is_copy(&self, file: File) -> bool {
        self.documents.get(&file).is_some_and(|document| uri::is_copy(&document.uri))
    }

    pub fn position(&self, params: &lsp::TextDocumentPositionParams) -> Result<(Inclusion, TextSize)> {
        let file = self.file(&params.text_document.uri)?;
        Ok((self.inclusion_of(file), self.lines(file).offset(params.position)))
    }

    /// All shader code in the workspace folders, and the open files beside it.
    pub fn workspace_files(&self) -> Vec<File> {
        let paths = self.workspace.shader_paths();
        let is_elsewhere = |path: &PathBuf| paths.binary_search(path).is_err() && !is_project_file(path);
        let open = self.workspace.open.iter().copied().filter(|file| is_elsewhere(file.path(self.db())));
        paths.iter().map(|path| self.db.file(path)).chain(open).collect()
    }

    /// The target that the variant, the project or the settings choose for the file, and the options that go with it.
    pub fn target(&self, inclusion: Inclusion) -> (Option<codegen::Target>, codegen::Options) {
        let options = self.workspace.options_for(&self.db, inclusion.module(self.db()).file(self.db()));
        (options.build.targets.first().copied(), options.build.codegen.clone())
    }

    pub fn lines(&self, file: File) -> Lines {
        match self.documents.get(&file) {
            Some(document) => document.lines.clone(),
            None => Lines::new(line_index(self.db(), file).clone(), self.session.unit),
        }
    }

    pub fn uri(&self, file: File) -> lsp::Uri {
        match self.document(file) {
            Some((_, document)) => document.uri.clone(),
            None => uri::from_path(library::path(self.db(), file).as_ref().unwrap_or(file.path(self.db()))),
        }
    }

    pub fn version(&self, file: File) -> Option<i32> {
        self.document(file).map(|(_, document)| document.version)
    }

    pub fn range(&self, span: Span) -> lsp::Range {
        self.lines(span.file).range(span.range)
    }

    pub fn location(&self, span: Span) -> lsp::Location {
        lsp::Location::new(self.uri(span.file), self.range(span))
    }

    /// The open document of `file`, by that path or by another.
    fn document(&self, file: File) -> Option<(File, &Document)> {
        let by_other_path = || self.documents.iter().find(|(open, _)| open.is_same_file(self.db(), file));
        self.documents.get_key_value(&file).or_else(by_other_path).map(|(&open, document)| (open, document))
    }

    pub(super) fn open_file(&self, uri: &lsp::Uri) -> Option<File> {
        self.documents.iter().find(|(_, document)| document.uri == *uri).map(|(&file, _)| file)
    }

    pub(super) fn file_at(&self, path: &Path) -> File {
        library::file_at(self.db(), path).unwrap_or_else(|| self.db.file(path))
    }
}

#[salsa::tracked(no_eq)]
fn line_index(db: &dyn Db, file: File) -> Arc<LineIndex> {
    Arc::new(LineIndex::new(file.text(db).clone().unwrap_or_default()))
}
