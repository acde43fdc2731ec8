//! The main loop, on the one thread that owns the server's state. It changes inputs and hands out work, and analyses
//! nothing but the syntax of an edit.

mod background;
mod configuration;
mod documents;
mod lifecycle;
mod renewal;
mod requests;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Instant;

use project::workspace::Workspace;
use rustc_hash::FxHashMap;
use salsa::Database as _;
use serde_json::Value;
use tower_lsp_server::jsonrpc::{self, Error, Id, Response};
use tower_lsp_server::ls_types::notification::{self as notifications, Notification};
use tower_lsp_server::ls_types::request::{Initialize, Request, Shutdown};

use super::client::Client;
use super::extensions::{PinIncluder, SetVariant};
use super::router::parse;
use super::tolerance::parse_what_is_known;
use super::{Event, Reply, Router, Snapshot, watcher};
use crate::threads::{self, Workers};

pub(super) struct Server {
    /// The present. Workers get clones of it.
    state: Snapshot,
    /// The documents whose text the database does not have yet. Only a further edit may find any here.
    edited: Vec<hir::File>,
    client: Client,
    events: Sender<Event>,
    workers: Workers,
    router: Router,
    watching: watcher::Handle,
    /// The request that asks the client to watch the workspace.
    watch_registration: Option<Id>,
    pending: FxHashMap<Id, requests::Pending>,
    configuration: configuration::SettingsSync,
    background: background::Background,
    is_shut_down: Arc<AtomicBool>,
}

pub(super) fn run(inbox: &Receiver<Event>, events: Sender<Event>, client: Client, is_shut_down: Arc<AtomicBool>) {
    let Some(params) = lifecycle::await_initialize(inbox) else { return };
    let mut server = Server::new(params, client, events, is_shut_down);
    loop {
        let deadline = server
            .configuration
            .deadline()
            .or(server.background_deadline())
            .into_iter()
            .chain(server.renewal_deadline())
            .min();
        let first = match deadline {
            Some(deadline) => inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        first.into_iter().for_each(|event| server.guarded(|server| server.receive(event)));
        // Background work starts only once the queue is empty, since the next edit would cancel it anyway.
        loop {
            inbox.try_iter().for_each(|event| server.guarded(|server| server.receive(event)));
            if server.edited.is_empty() {
                break;
            }
            server.guarded(Server::pass_on_texts);
        }
        server.guarded(|server| {
            server.stop_waiting_if_overdue();
            server.pass_on_texts();
            server.cancel_outdated_work();
            server.renew_if_due();
            server.advance_background();
        });
    }
}

impl Server {
    /// The panic hook has logged a panic, and a dropped [`Reply`] answers with an internal error.
    fn guarded(&mut self, step: impl FnOnce(&mut Self)) {
        catch_unwind(AssertUnwindSafe(|| step(self))).ok();
    }

    fn receive(&mut self, event: Event) {
        if !matches!(&event, Event::Notification { method, .. } if method == notifications::DidChangeTextDocument::METHOD)
        {
            self.pass_on_texts();
        }
        match self.configuration.defer(event) {
            None => {}
            Some(Event::Request { id, method, params, reply }) => self.on_request(id, &method, params, reply),
            Some(Event::Notification { method, params }) => {
                if let Err(error) = self.on_notification(&method, params) {
                    tracing::warn!("{method}: {}", error.message);
                }
            }
            Some(Event::Response(response)) => self.on_response(response),
            Some(Event::Stale(paths)) => self.take_in_changes(paths),
            Some(Event::FoundEvidence) => {
                self.change_workspace(|_| {});
                self.recheck_closed_files();
            }
            Some(Event::Finished(conclude)) => conclude(self),
        }
    }

    fn on_request(&mut self, id: Id, method: &str, params: Value, reply: Reply) {
        let done = |result: jsonrpc::Result<()>| result.map(|()| Value::Null);
        let answer = match method {
            _ if self.is_shut_down.load(Ordering::Relaxed) => Err(Error::invalid_request()),
            Initialize::METHOD => Err(Error::invalid_request()),
            Shutdown::METHOD => {
                self.is_shut_down.store(true, Ordering::Relaxed);
                Ok(Value::Null)
            }
            SetVariant::METHOD => done(parse(&params).map(|params| self.set_variant(params))),
            PinIncluder::METHOD => done(parse(&params).and_then(|params| self.pin_includer(&params))),
            _ => match self.router.find(method) {
                Some(handler) => return self.start_request(id, handler, params, reply),
                None => {
                    Err(Error { message: format!("unknown method '{method}'").into(), ..Error::method_not_found() })
                }
            },
        };
        reply.send(answer).ok();
    }

    fn on_response(&mut self, response: Response) {
        let (id, answer) = response.into_parts();
        if answer.is_err() && self.watch_registration.as_ref() == Some(&id) {
            self.on_watch_refused();
        }
        self.background.progress.on_answer(&self.client, &id, answer.is_ok());
        self.on_settings_answer(&id, answer.ok());
    }

    fn on_notification(&mut self, method: &str, params: Value) -> jsonrpc::Result<()> {
        match method {
            notifications::Cancel::METHOD => self.cancel(parse(&params["id"])?),
            _ if self.is_shut_down.load(Ordering::Relaxed) => {}
            notifications::Initialized::METHOD => self.on_initialized(),
            notifications::DidOpenTextDocument::METHOD => self.open(parse(&params)?),
            notifications::DidChangeTextDocument::METHOD => self.change(&parse(&params)?)?,
            notifications::DidCloseTextDocument::METHOD => self.close(&parse(&params)?),
            notifications::DidSaveTextDocument::METHOD => {
                self.changed_on_disk([parse(&params["textDocument"]["uri"])?])
            }
            notifications::DidChangeWatchedFiles::METHOD => self.on_watched_files(parse_what_is_known(params)?),
            notifications::DidChangeWorkspaceFolders::METHOD => self.on_folders(&parse_what_is_known(params)?),
            notifications::DidChangeConfiguration::METHOD => self.on_configuration(&params["settings"]),
            _ => {}
        }
        Ok(())
    }

    /// For a change to anything but the text of a shader.
    fn change_workspace(&mut self, change: impl FnOnce(&mut Workspace)) {
        let workspace = Arc::make_mut(&mut self.state.workspace);
        change(workspace);
        workspace.clear_cache();
        self.background.invalidate();
    }

    /// Runs `work` on a worker, and then `conclude` here. The token unwinds the work at its next query.
    fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
        conclude: impl FnOnce(&mut Self, Result<T, Interruption>) + Send + 'static,
    ) -> salsa::CancellationToken {
        let (snapshot, events) = (self.state.clone(), self.events.clone());
        let token = snapshot.db.cancellation_token();
        self.workers.run(move || {
            let declarations = snapshot.db().garbage().analysed_declarations();
            let work = move || hir::with_stack_for_revalidation(declarations, || work(&snapshot));
            let outcome = catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast_ref() {
                Some(salsa::Cancelled::PropagatedPanic) => Interruption::ByOtherThread,
                Some(_) => Interruption::Cancelled,
                None => Interruption::Panic(threads::panic_message(&*payload).to_owned()),
            });
            events.send(Event::Finished(Box::new(move |server| conclude(server, outcome)))).ok();
        });
        token
    }
}

/// Why work ended without a result.
enum Interruption {
    Cancelled,
    /// It was waiting for a query on another thread, which was cancelled or panicked.
    ByOtherThread,
    Panic(String),
}

impl Interruption {
    /// Running again ends in a result or in the panic itself, unless the query is poisoned until the next edit.
    const MAX_RETRIES: u32 = 8;

    /// The message to fail with, or `None` if the work should run again.
    fn failure(self, retries: &mut u32) -> Option<String> {
        let cause = match self {
            Self::Cancelled => return None,
            Self::ByOtherThread if *retries < Self::MAX_RETRIES => {
                *retries += 1;
                return None;
            }
            Self::ByOtherThread => "a panic on another thread".to_owned(),
            Self::Panic(message) => message,
        };
        Some(format!("internal error in slang-analyzer: {cause}"))
    }
}
