//! Pending requests: starts each on a worker, and cancels or restarts it when a change interrupts it.

use std::sync::Arc;

use hir::File;
use serde_json::Value;
use tower_lsp_server::jsonrpc::{self, Error, Id};

use super::{Interruption, Server};
use crate::lsp::Reply;
use crate::lsp::router::{Handler, parse};

pub(super) struct Pending {
    handler: Handler,
    params: Arc<Value>,
    reply: Reply,
    /// The open document that the request is about, and its version then.
    document: Option<(File, Option<i32>)>,
    token: Option<salsa::CancellationToken>,
    retries: u32,
}

impl Server {
    pub(super) fn start_request(&mut self, id: Id, handler: Handler, params: Value, reply: Reply) {
        let file = parse(&params["textDocument"]["uri"]).ok().and_then(|uri| self.state.open_file(&uri));
        let document = file.map(|file| (file, self.state.version(file)));
        self.run_request(id, Pending { handler, params: Arc::new(params), reply, document, token: None, retries: 0 });
    }

    pub(super) fn cancel(&mut self, id: Id) {
        if let Some(pending) = self.pending.remove(&id) {
            pending.token.iter().for_each(salsa::CancellationToken::cancel);
            pending.reply.send(Err(Error::request_cancelled())).ok();
        }
    }

    fn run_request(&mut self, id: Id, mut pending: Pending) {
        let (handler, params, key) = (pending.handler.clone(), pending.params.clone(), id.clone());
        pending.token = Some(self.spawn(
            move |snapshot| handler(snapshot, &params),
            move |server, outcome| server.conclude_request(key, outcome),
        ));
        self.pending.insert(id, pending);
    }

    fn conclude_request(&mut self, id: Id, outcome: Result<jsonrpc::Result<Value>, Interruption>) {
        let Some(mut pending) = self.pending.remove(&id) else { return };
        let is_outdated = pending.document.is_some_and(|(file, version)| self.state.version(file) != version);
        let answer = match outcome.map_err(|interruption| interruption.failure(&mut pending.retries)) {
            Ok(answer) => answer,
            Err(Some(message)) => Err(Error { message: message.into(), ..Error::internal_error() }),
            // Its positions no longer mean anything.
            Err(None) if is_outdated => Err(Error::content_modified()),
            Err(None) => return self.run_request(id, pending),
        };
        pending.reply.send(answer).ok();
    }
}
