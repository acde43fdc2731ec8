//! JSON-RPC over standard input and output.
//!
//! Every incoming message is put on the event queue in the order of its arrival, and nothing else happens on this thread.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::channel::{mpsc, oneshot};
use futures::future::{self, BoxFuture};
use futures::{FutureExt, Sink};
use tokio::io::BufReader;
use tokio::sync::Notify;
use tower_lsp_server::jsonrpc::{Error, Request, Response};
use tower_lsp_server::{Loopback, Server};

use super::output::Output;
use super::{Event, frames, tolerance};

/// The most requests that may await their answers before reading pauses.
const MAX_OPEN_REQUESTS: usize = 1 << 16;
const BUFFER_BYTES: usize = 1 << 20;
/// How long requests that are under way may still take once the client has said or shown that it is leaving.
pub const GRACE: Duration = Duration::from_secs(2);

/// Carries messages until the client leaves.
pub async fn run(events: Sender<Event>, outgoing: mpsc::UnboundedReceiver<Request>, output: Output) {
    let (filtered_in, filtered_out) = tokio::io::duplex(BUFFER_BYTES);
    let leaving = Arc::new(Notify::new());
    let socket = Socket { outgoing, events: events.clone() };
    let server = Server::new(filtered_out, output, socket).concurrency_level(MAX_OPEN_REQUESTS);
    let input = async {
        let stdin = BufReader::with_capacity(BUFFER_BYTES, tokio::io::stdin());
        tokio::select! {
            _ = frames::filter(stdin, filtered_in) => {}
            () = leaving.notified() => {}
        }
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        () = server.serve(Forwarder { events, leaving: leaving.clone() }) => {}
        () = input => {}
    }
}

struct Forwarder {
    events: Sender<Event>,
    leaving: Arc<Notify>,
}

impl tower_service::Service<Request> for Forwarder {
    type Response = Option<Response>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Option<Response>, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (method, id, params) = request.into_parts();
        let (method, mut params) = (method.into_owned(), params.unwrap_or_default());
        tolerance::escape_uris(&mut params);
        if method == "exit" {
            self.leaving.notify_one();
        }
        let Some(id) = id else {
            self.events.send(Event::Notification { method, params }).ok();
            return future::ok(None).boxed();
        };
        if method == frames::MALFORMED {
            let error = serde_json::from_value(params).unwrap_or_else(|_| Error::invalid_request());
            tracing::warn!("{error}");
            return future::ok(Some(Response::from_error(id, error))).boxed();
        }
        let (reply, answer) = oneshot::channel();
        self.events.send(Event::Request { id: id.clone(), method, params, reply }).ok();
        answer
            .map(|answer| Ok(Some(Response::from_parts(id, answer.unwrap_or_else(|_| Err(Error::internal_error()))))))
            .boxed()
    }
}

/// The direction in which the server asks and the client answers.
struct Socket {
    outgoing: mpsc::UnboundedReceiver<Request>,
    events: Sender<Event>,
}

impl Loopback for Socket {
    type RequestStream = mpsc::UnboundedReceiver<Request>;
    type ResponseSink = Pin<Box<dyn Sink<Response, Error = Infallible>>>;

    fn split(self) -> (Self::RequestStream, Self::ResponseSink) {
        let responses = futures::sink::unfold(self.events, |events, response| {
            events.send(Event::Response(response)).ok();
            future::ok(events)
        });
        (self.outgoing, Box::pin(responses))
    }
}
