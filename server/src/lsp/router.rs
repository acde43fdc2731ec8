//! The table of requests that are answered from a [`Snapshot`].

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tower_lsp_server::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp_server::ls_types::request::Request;

use super::Snapshot;

/// The protocol's code for a request that is well formed but cannot be met.
const REQUEST_FAILED: i64 = -32803;

pub type Handler = Arc<dyn Fn(&Snapshot, &Value) -> Result<Progress> + Send + Sync>;

pub enum Progress {
    Done(Value),
    /// Long work that holds no snapshot, so that no edit waits for it. It should end soon after its flag is set. The
    /// handler that it gives runs next, on the same revision.
    Detached(Box<dyn FnOnce(Arc<AtomicBool>) -> Handler + Send>),
}

impl Progress {
    pub fn done(answer: impl Serialize) -> Result<Self> {
        serde_json::to_value(answer).map(Self::Done).map_err(|error| refuse(error.to_string()))
    }
}

#[derive(Default)]
pub struct Router {
    handlers: FxHashMap<&'static str, Handler>,
}

impl Router {
    /// `handler` runs on a worker thread. It may be unwound at any query, and is then run again or given up.
    pub fn on<R: Request + 'static>(&mut self, handler: fn(&Snapshot, R::Params) -> Result<R::Result>) -> &mut Self {
        let erased = move |snapshot: &Snapshot, params: &Value| Progress::done(handler(snapshot, parse(params)?)?);
        self.handlers.insert(R::METHOD, Arc::new(erased));
        self
    }

    /// As [`Self::on`], for a handler that can leave work to be done without the snapshot.
    pub fn on_long<R: Request + 'static>(
        &mut self,
        handler: fn(&Snapshot, R::Params) -> Result<Progress>,
    ) -> &mut Self {
        self.handlers.insert(R::METHOD, Arc::new(move |snapshot, params| handler(snapshot, parse(params)?)));
        self
    }

    pub(super) fn find(&self, method: &str) -> Option<Handler> {
        self.handlers.get(method).cloned()
    }
}

pub(super) fn parse<P: DeserializeOwned>(params: &Value) -> Result<P> {
    Deserialize::deserialize(params).map_err(|error| Error::invalid_params(format!("wrong parameters: {error}")))
}

/// An error whose message the editor shows to the user.
pub fn refuse(reason: impl Into<String>) -> Error {
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: reason.into().into(), data: None }
}
