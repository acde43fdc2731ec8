//! Messages from the server to the client.

use futures::channel::mpsc::UnboundedSender;
use serde::Serialize;
use serde_json::Value;
use tower_lsp_server::jsonrpc::{Id, Request, RequestBuilder};
use tower_lsp_server::ls_types as lsp;

pub struct Client {
    outgoing: UnboundedSender<Request>,
    last_id: i64,
}

impl Client {
    pub fn new(outgoing: UnboundedSender<Request>) -> Self {
        Self { outgoing, last_id: 0 }
    }

    pub fn notify<N: lsp::notification::Notification>(&self, params: N::Params) {
        self.send(Request::build(N::METHOD), params);
    }

    /// The answer arrives as an event with the id returned.
    pub fn request<R: lsp::request::Request>(&mut self, params: R::Params) -> Id {
        self.last_id += 1;
        self.send(Request::build(R::METHOD).id(self.last_id), params);
        Id::Number(self.last_id)
    }

    pub fn warn(&self, message: String) {
        tracing::warn!("{message}");
        self.notify::<lsp::notification::ShowMessage>(lsp::ShowMessageParams {
            typ: lsp::MessageType::WARNING,
            message,
        });
    }

    fn send(&self, message: RequestBuilder, params: impl Serialize) {
        let message = match serde_json::to_value(params) {
            Ok(Value::Null) => message,
            Ok(params) => message.params(params),
            Err(error) => return tracing::error!("cannot write a message: {error}"),
        };
        // Fails only when the client has gone, and then the process is about to end.
        self.outgoing.unbounded_send(message.finish()).ok();
    }
}
