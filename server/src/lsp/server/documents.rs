//! Document synchronisation: passes the editor's texts and changes on disk to the database. Unsaved text wins.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dialect::Dialect;
use hir::source::ReadError;
use hir::{Db, File};
use project::config::is_project_file;
use project::files;
use project::workspace::stands_alone;
use syntax::LineIndex;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;

use super::Server;
use crate::lsp::extensions::PinIncluderParams;
use crate::lsp::snapshot::Document;
use crate::lsp::{Lines, refuse, uri};

impl Server {
    pub(super) fn open(&mut self, params: lsp::DidOpenTextDocumentParams) {
        let item = params.text_document;
        let path = uri::to_path(&item.uri).unwrap_or_else(|| self.stand_in_path(&item));
        let file = self.state.file_at(&path);
        let lines = Lines::new(LineIndex::new(item.text.as_str()), self.state.session.unit);
        if !self.state.documents.contains_key(&file) && !self.is_library(file) && !uri::is_copy(&item.uri) {
            Arc::make_mut(&mut self.state.workspace).open.push(file);
            // A header is read as a part of its includer.
            self.background.newly_opened = (dialect::is_shader(&path) && !dialect::is_header(&path)).then_some(file);
        }
        if let Some(language) = language(&item.language_id).filter(|_| !dialect::is_shader(&path)) {
            Arc::make_mut(&mut self.state.workspace).languages.insert(path.clone(), language);
        }
        self.background.published.forget(file);
        self.background.closed_files.note_opened(&path);
        self.store(file, Document { uri: item.uri, version: item.version, lines, refusal: None });
    }

    pub(super) fn change(&mut self, params: &lsp::DidChangeTextDocumentParams) -> Result<()> {
        let file = self.find_open(&params.text_document.uri).ok_or_else(|| refuse("the document is not open"))?;
        let mut document = self.state.documents[&file].clone();
        document.lines = document.lines.changed(&params.content_changes);
        document.version = params.text_document.version;
        if is_project_file(file.path(self.state.db())) {
            self.state.db().garbage().note_replaced_options();
        }
        self.store(file, document);
        Ok(())
    }

    pub(super) fn close(&mut self, params: &lsp::DidCloseTextDocumentParams) {
        let Some(file) = self.find_open(&params.text_document.uri) else { return };
        self.state.db.garbage().note_closed(self.state.documents.len());
        Arc::make_mut(&mut self.state.documents).remove(&file);
        let (path, unsaved) = (file.path(&self.state.db).clone(), file.text(&self.state.db).clone());
        let workspace = Arc::make_mut(&mut self.state.workspace);
        workspace.open.retain(|&open| open != file);
        workspace.languages.remove(&path);
        self.background.published.withdraw(&self.client, |other| other == file);
        self.background.invalidate();
        if !self.is_library(file) {
            let aliases = self.state.workspace.loader.set_unsaved(&path, None);
            // The file may still be open by another path, and then that text takes over.
            let is_alias = |open: &File| aliases.contains(open.path(&self.state.db));
            self.edited.extend(self.state.documents.keys().copied().filter(is_alias));
            self.reload(&aliases);
            self.pass_on_texts();
            let is_discarded = *file.text(&self.state.db) != unsaved && file.text(&self.state.db).is_some();
            self.background.closed_files.note_changes(is_discarded.then_some(path));
        }
    }

    pub(super) fn on_watched_files(&mut self, params: lsp::DidChangeWatchedFilesParams) {
        let is_folder = |change: &lsp::FileEvent| uri::to_path(&change.uri).is_some_and(|path| path.is_dir());
        let changes = params.changes.into_iter().filter(|it| it.typ != lsp::FileChangeType::CHANGED || !is_folder(it));
        self.changed_on_disk(changes.map(|change| change.uri));
    }

    pub(super) fn changed_on_disk(&mut self, uris: impl IntoIterator<Item = lsp::Uri>) {
        let paths = uris.into_iter().filter_map(|uri| uri::to_path(&uri)).collect();
        let stale = self.state.workspace.loader.refresh(&paths);
        self.take_in_changes(stale);
    }

    /// These paths have changed on disk.
    pub(super) fn take_in_changes(&mut self, paths: BTreeSet<PathBuf>) {
        self.reload(&paths);
        if !paths.is_empty() {
            self.background.closed_files.note_changes(paths);
        }
    }

    pub(super) fn reload(&mut self, paths: &BTreeSet<PathBuf>) {
        if paths.is_empty() {
            return;
        }
        let open: BTreeSet<_> = self.state.documents.keys().map(|file| file.path(&self.state.db).clone()).collect();
        // A worker that is loading one of them right now would otherwise leave old text behind.
        salsa::Database::trigger_cancellation(&mut self.state.db);
        let changed = self.state.db.reload(paths.difference(&open).map(PathBuf::as_path));
        self.background.refresh_client |= changed && !open.is_empty();
        self.change_workspace(|_| {});
    }

    pub(super) fn pin_includer(&mut self, params: &PinIncluderParams) -> Result<()> {
        let header = self.state.file(&params.text_document.uri)?;
        let includer = params.includer.as_ref().map(|uri| self.state.file(uri)).transpose()?;
        self.change_workspace(|workspace| {
            workspace.pins.remove(&header);
            workspace.pins.extend(includer.map(|includer| (header, includer)));
        });
        self.background.refresh_client = true;
        Ok(())
    }

    fn store(&mut self, file: File, mut document: Document) {
        document.refusal = files::check_size(document.lines.text()).err();
        Arc::make_mut(&mut self.state.documents).insert(file, document);
        if !self.edited.contains(&file) {
            self.edited.push(file);
        }
        self.background.edited(file);
    }

    /// Gives the database the texts that have changed. That can mean parsing them, so edits that queue up count as one.
    pub(super) fn pass_on_texts(&mut self) {
        for file in std::mem::take(&mut self.edited) {
            let (path, document) = (file.path(&self.state.db).clone(), &self.state.documents[&file]);
            let content = match &document.refusal {
                Some(reason) => Err(ReadError::Refused(reason.clone())),
                None => Ok(document.lines.text().clone()),
            };
            let stood_alone = stands_alone(&self.state.db, file);
            let mut aliases = self.state.workspace.loader.set_unsaved(&path, Some(content.clone()));
            aliases.retain(|alias| *alias == path || !self.state.documents.contains_key(&self.state.db.file(alias)));
            for alias in &aliases {
                self.state.db.set_file_text(alias, content.clone());
            }

            if aliases.iter().any(|alias| is_project_file(alias)) || stands_alone(&self.state.db, file) != stood_alone {
                self.change_workspace(|_| {});
            }
        }
    }

    fn find_open(&self, uri: &lsp::Uri) -> Option<File> {
        let by_path =
            || Some(self.state.file_at(&uri::to_path(uri)?)).filter(|file| self.state.documents.contains_key(file));
        self.state.open_file(uri).or_else(by_path)
    }

    fn is_library(&self, file: File) -> bool {
        hir::library::name_of(self.state.db(), file).is_some()
    }

    /// A made-up path for a document that is not a file, from which its imports are found. It lies beside the original
    /// of a copy, and otherwise in the first workspace folder.
    fn stand_in_path(&self, item: &lsp::TextDocumentItem) -> PathBuf {
        let name = percent_encoding::utf8_percent_encode(item.uri.as_str(), percent_encoding::NON_ALPHANUMERIC);
        let extension = language(&item.language_id).unwrap_or_default().usual_extension();
        let (workspace, original) = (&self.state.workspace, uri::apparent_path(&item.uri));
        let is_in_workspace = |folder: &&Path| workspace.folders.iter().any(|root| folder.starts_with(root));
        let folder = original.parent().filter(is_in_workspace).or(workspace.folders.first().map(PathBuf::as_path));
        let folder = folder.unwrap_or(Path::new(std::path::MAIN_SEPARATOR_STR));
        folder.join(format!("{name}.{extension}"))
    }
}

/// Neovim calls Slang `shaderslang`, since its `slang` is another language.
fn language(id: &str) -> Option<Dialect> {
    Dialect::from_name(id.strip_prefix("shader").unwrap_or(id))
}
