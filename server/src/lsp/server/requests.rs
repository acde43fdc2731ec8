//! Pending requests: starts each on a worker, and cancels or restarts it when a change interrupts it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hir::File;
use serde_json::Value;
use tower_lsp_server::jsonrpc::{self, Error, Id};

use super::{Interruption, Server};
use crate::lsp::router::{Handler, Progress, parse};
use crate::lsp::{Event, Reply};
use crate::threads;

pub(super) struct Pending {
    handler: Handler,
    params: Arc<Value>,
    reply: Reply,
    /// The open document that the request is about, and its version then.
    document: Option<(File, Option<i32>)>,
    token: Option<salsa::CancellationToken>,
    retries: u32,
    /// That of the server's state when the request last started.
    generation: u64,
    /// Ends its detached work.
    is_cancelled: Arc<AtomicBool>,
}

impl Server {
    pub(super) fn start_request(&mut self, id: Id, handler: Handler, params: Value, reply: Reply) {
        let file = parse(&params["textDocument"]["uri"]).ok().and_then(|uri| self.state.open_file(&uri));
        let document = file.map(|file| (file, self.state.version(file)));
        let (token, retries, generation, is_cancelled) = Default::default();
        let params = Arc::new(params);
        self.run_request(id, Pending { handler, params, reply, document, token, retries, generation, is_cancelled });
    }

    pub(super) fn cancel(&mut self, id: Id) {
        if let Some(pending) = self.pending.remove(&id) {
            pending.token.iter().for_each(salsa::CancellationToken::cancel);
            pending.is_cancelled.store(true, Ordering::Relaxed);
            pending.reply.send(Err(Error::request_cancelled())).ok();
        }
    }

    /// A change unwinds the work that holds a snapshot, and this ends the rest.
    pub(super) fn cancel_outdated_work(&self) {
        for pending in self.pending.values().filter(|it| it.generation != self.background.generation()) {
            pending.is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    fn run_request(&mut self, id: Id, mut pending: Pending) {
        (pending.generation, pending.is_cancelled) = (self.background.generation(), Arc::default());
        self.run_handler(id, pending.handler.clone(), pending);
    }

    fn run_handler(&mut self, id: Id, handler: Handler, mut pending: Pending) {
        let (params, key) = (pending.params.clone(), id.clone());
        pending.token = Some(self.spawn(
            move |snapshot| handler(snapshot, &params),
            move |server, outcome| server.conclude_request(key, outcome),
        ));
        self.pending.insert(id, pending);
    }

    /// On a thread of its own, because the workers are few and it may take minutes.
    fn run_detached(
        &mut self,
        id: Id,
        work: impl FnOnce(Arc<AtomicBool>) -> Handler + Send + 'static,
        pending: Pending,
    ) {
        let (events, is_cancelled, key) = (self.events.clone(), pending.is_cancelled.clone(), id.clone());
        threads::spawn("detached", move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(is_cancelled)));
            let outcome = outcome.map_err(|payload| Interruption::Panic(threads::panic_message(&*payload).to_owned()));
            events.send(Event::Finished(Box::new(move |server| server.conclude_detached(key, outcome)))).ok();
        });
        self.pending.insert(id, pending);
    }

    fn conclude_detached(&mut self, id: Id, outcome: Result<Handler, Interruption>) {
        let generation = self.background.generation();
        let is_current = self.pending.get(&id).is_some_and(|pending| pending.generation == generation);
        match outcome {
            Ok(next) if is_current && let Some(pending) = self.pending.remove(&id) => {
                self.run_handler(id, next, pending)
            }
            outcome => self.conclude_request(id, Err(outcome.err().unwrap_or(Interruption::Cancelled))),
        }
    }

    fn conclude_request(&mut self, id: Id, outcome: Result<jsonrpc::Result<Progress>, Interruption>) {
        let Some(mut pending) = self.pending.remove(&id) else { return };
        let is_outdated = pending.document.is_some_and(|(file, version)| self.state.version(file) != version);
        let answer = match outcome.map_err(|interruption| interruption.failure(&mut pending.retries)) {
            Ok(Ok(Progress::Done(answer))) => Ok(answer),
            Ok(Ok(Progress::Detached(work))) => return self.run_detached(id, work, pending),
            Ok(Err(error)) => Err(error),
            Err(Some(message)) => Err(Error { message: message.into(), ..Error::internal_error() }),
            // Its positions no longer mean anything.
            Err(None) if is_outdated => Err(Error::content_modified()),
            Err(None) => return self.run_request(id, pending),
        };
        pending.reply.send(answer).ok();
    }
}
