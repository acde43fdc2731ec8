//! The diagnostics that the client has been sent, so that it is told only of changes.

use hir::File;
use rustc_hash::FxHashMap;
use tower_lsp_server::ls_types::notification::PublishDiagnostics;
use tower_lsp_server::ls_types::{Diagnostic, PublishDiagnosticsParams, Uri};

use crate::lsp::client::Client;

#[derive(Default)]
pub(in crate::lsp::server) struct Published {
    files: FxHashMap<File, Sent>,
    /// Send diagnostics even where they are unchanged, to confirm that the files were checked again.
    pub repeat: bool,
}

struct Sent {
    uri: Uri,
    version: Option<i32>,
    quick: Vec<Diagnostic>,
    slow: Vec<Diagnostic>,
}

impl Sent {
    fn send(&self, client: &Client) {
        let diagnostics = self.quick.iter().chain(&self.slow).cloned().collect();
        client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(self.uri.clone(), diagnostics, self.version));
    }
}

impl Published {
    pub fn set_quick(&mut self, client: &Client, file: File, uri: Uri, version: Option<i32>, quick: Vec<Diagnostic>) {
        let before = self.files.remove(&file).filter(|before| before.version == version);
        let is_news = self.repeat || before.as_ref().is_none_or(|before| before.quick != quick);
        let sent = Sent { uri, version, quick, slow: before.map(|before| before.slow).unwrap_or_default() };
        if is_news {
            sent.send(client);
        }
        self.files.insert(file, sent);
    }

    pub fn has(&self, file: File) -> bool {
        self.files.contains_key(&file)
    }

    pub fn set_slow(&mut self, client: &Client, file: File, slow: Vec<Diagnostic>) {
        if let Some(sent) = self.files.get_mut(&file).filter(|sent| sent.slow != slow) {
            sent.slow = slow;
            sent.send(client);
        }
    }

    /// Takes back the diagnostics of the files that `is_gone` picks.
    pub fn withdraw(&mut self, client: &Client, is_gone: impl Fn(File) -> bool) {
        for (_, gone) in self.files.extract_if(|&file, _| is_gone(file)) {
            client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(gone.uri, Vec::new(), None));
        }
    }

    /// The file's next diagnostics are sent whatever they are.
    pub fn forget(&mut self, file: File) {
        self.files.remove(&file);
    }

    pub fn change_keys(&mut self, change: impl Fn(File) -> File) {
        self.files = self.files.drain().map(|(file, sent)| (change(file), sent)).collect();
    }
}
