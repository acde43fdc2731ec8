//! Initialisation: the `initialize` handshake, the server's capabilities and the workspace folders.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;
use std::{process, thread};

use hir::Database;
use project::system::OsSystem;
use project::workspace::Workspace;
use serde_json::json;
use tower_lsp_server::ls_types::notification::{DidChangeWatchedFiles, Notification};
use tower_lsp_server::ls_types::request::{Initialize, RegisterCapability, Request};
use tower_lsp_server::{jsonrpc, ls_types as lsp};

use super::Server;
use crate::lsp::client::Client;
use crate::lsp::lines::negotiate_encoding;
use crate::lsp::snapshot::Session;
use crate::lsp::tolerance::parse_what_is_known;
use crate::lsp::{Event, Router, Snapshot, extensions, features, uri, watcher};
use crate::threads;

const CLIENT_POLL: Duration = Duration::from_secs(1);

/// Answers the `initialize` request and returns its parameters. Whatever precedes it is refused.
pub(super) fn await_initialize(inbox: &Receiver<Event>) -> Option<lsp::InitializeParams> {
    inbox.iter().find_map(|event| {
        let Event::Request { method, params, reply, .. } = event else { return None };
        let params: jsonrpc::Result<lsp::InitializeParams> =
            if method == Initialize::METHOD { parse_what_is_known(params) } else { Err(not_initialized()) };
        let answer = params.as_ref().map_err(Clone::clone).map(|params| {
            json!({
                "capabilities": features::to_json(&capabilities(&params.capabilities)),
                "serverInfo": { "name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION") },
            })
        });
        reply.send(answer).ok();
        params.ok()
    })
}

fn not_initialized() -> jsonrpc::Error {
    const SERVER_NOT_INITIALIZED: i64 = -32002;
    let code = jsonrpc::ErrorCode::ServerError(SERVER_NOT_INITIALIZED);
    jsonrpc::Error { code, message: "the first request must be 'initialize'".into(), data: None }
}

fn capabilities(client: &lsp::ClientCapabilities) -> lsp::ServerCapabilities {
    let mut capabilities = lsp::ServerCapabilities {
        position_encoding: Some(negotiate_encoding(client).1),
        text_document_sync: Some(lsp::TextDocumentSyncCapability::Options(lsp::TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(lsp::TextDocumentSyncKind::INCREMENTAL),
            save: Some(lsp::TextDocumentSyncSaveOptions::Supported(true)),
            ..Default::default()
        })),
        workspace: Some(lsp::WorkspaceServerCapabilities {
            workspace_folders: Some(lsp::WorkspaceFoldersServerCapabilities {
                supported: Some(true),
                change_notifications: Some(lsp::OneOf::Left(true)),
            }),
            file_operations: Some(features::file_operations()),
        }),
        experimental: Some(json!({ "slangPreview": true })),
        ..Default::default()
    };
    features::advertise(&mut capabilities, client);
    capabilities
}

impl Server {
    pub(super) fn new(
        params: lsp::InitializeParams,
        client: Client,
        events: Sender<Event>,
        is_shut_down: Arc<AtomicBool>,
    ) -> Self {
        let mut workspace = Workspace::new(Arc::new(OsSystem));
        workspace.folders = folders(&params);
        workspace.loader.set_roots(&workspace.folders);
        let mut watching = watcher::start(workspace.loader.clone(), events.clone());
        watching.set_client_watches(client_watches(&params.capabilities), &workspace.folders);
        params.process_id.into_iter().for_each(exit_with_process);
        threads::start_parallel_pool(threads::Cores::Some);

        let (unit, _) = negotiate_encoding(&params.capabilities);
        let state = Snapshot {
            db: Database::new(workspace.loader.clone()),
            workspace: Arc::new(workspace),
            documents: Arc::default(),
            session: Arc::new(Session { client: params.capabilities, unit, caches: features::Caches::default() }),
        };
        let mut router = Router::default();
        features::register(&mut router);
        extensions::register(&mut router);
        let mut server = Self {
            state,
            edited: Vec::new(),
            client,
            events,
            workers: threads::Workers::default(),
            router,
            watching,
            watch_registration: None,
            pending: Default::default(),
            configuration: Default::default(),
            background: Default::default(),
            is_shut_down,
        };
        server.on_initialization_options(params.initialization_options.unwrap_or_default());
        server
    }

    pub(super) fn on_initialized(&mut self) {
        self.ask_for_first_settings();
        if client_watches(self.state.client()) {
            // Everything, because a folder that is moved or deleted is reported under its own name alone.
            let everything = json!({ "watchers": [{ "globPattern": "**/*" }] });
            self.watch_registration = Some(self.register(DidChangeWatchedFiles::METHOD, Some(everything)));
        }
    }

    pub(super) fn on_watch_refused(&mut self) {
        self.watching.set_client_watches(false, &[]);
    }

    pub(super) fn register(&mut self, method: &str, register_options: Option<serde_json::Value>) -> jsonrpc::Id {
        let registration = lsp::Registration { id: method.to_owned(), method: method.to_owned(), register_options };
        self.client.request::<RegisterCapability>(lsp::RegistrationParams { registrations: vec![registration] })
    }

    pub(super) fn on_folders(&mut self, params: &lsp::DidChangeWorkspaceFoldersParams) {
        let removed = paths(&params.event.removed);
        self.change_workspace(|workspace| {
            workspace.folders.retain(|folder| !removed.contains(folder));
            workspace.folders.extend(paths(&params.event.added));
        });
        self.watching.set_folders(&self.state.workspace.folders);
        let stale = self.state.workspace.loader.set_roots(&self.state.workspace.folders);
        self.reload(&stale);
        self.recheck_closed_files();
    }
}

fn client_watches(client: &lsp::ClientCapabilities) -> bool {
    let watching = client.workspace.as_ref().and_then(|workspace| workspace.did_change_watched_files);
    watching.is_some_and(|watching| watching.dynamic_registration == Some(true))
}

fn paths(folders: &[lsp::WorkspaceFolder]) -> Vec<PathBuf> {
    folders.iter().filter_map(|folder| uri::to_path(&folder.uri)).collect()
}

#[expect(deprecated, reason = "some clients send only `rootUri` or `rootPath`")]
fn folders(params: &lsp::InitializeParams) -> Vec<PathBuf> {
    let folders = paths(params.workspace_folders.as_deref().unwrap_or_default());
    if !folders.is_empty() {
        return folders;
    }
    let root = params.root_uri.as_ref().and_then(uri::to_path);
    root.or_else(|| params.root_path.as_ref().map(|path| hir::source::normalize(Path::new(path)))).into_iter().collect()
}

/// A client that dies normally closes the server's input, but not if a process of its own has inherited the pipe.
fn exit_with_process(id: u32) {
    let entry = PathBuf::from(format!("/proc/{id}"));
    // It is missing on other systems, and where the client runs outside the server's container.
    if entry.exists() {
        thread::spawn(move || {
            while entry.exists() {
                thread::sleep(CLIENT_POLL);
            }
            process::exit(1);
        });
    }
}
