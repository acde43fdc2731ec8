//! Request handling under panics and cancellation, tested with a handler that panics or spins on demand.

use std::sync::mpsc;

use futures::channel::oneshot;
use serde_json::json;
use tower_lsp_server::ls_types as lsp;

use super::*;

enum Probe {}

impl Request for Probe {
    type Params = Value;
    type Result = Value;
    const METHOD: &str = "probe";
}

fn probe(snapshot: &Snapshot, params: Value) -> jsonrpc::Result<Value> {
    assert!(params["does"] != "panic", "on purpose");
    if params["does"] == "spin" {
        loop {
            snapshot.db().unwind_if_revision_cancelled();
            std::thread::yield_now();
        }
    }
    Ok(json!("answered"))
}

struct Harness {
    server: Server,
    inbox: Receiver<Event>,
}

impl Harness {
    fn new() -> Self {
        let (events, inbox) = mpsc::channel();
        let client = Client::new(futures::channel::mpsc::unbounded().0);
        let mut server = Server::new(lsp::InitializeParams::default(), client, events, Arc::default());
        server.router.on::<Probe>(probe);
        let mut harness = Self { server, inbox };
        harness.open("untitled:a");
        harness
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.server.receive(Event::Notification { method: method.to_owned(), params });
        self.server.pass_on_texts();
    }

    fn open(&mut self, uri: &str) {
        self.notify(
            "textDocument/didOpen",
            json!({ "textDocument": { "uri": uri, "languageId": "", "version": 1, "text": "" } }),
        );
    }

    fn edit(&mut self, uri: &str) {
        let change = json!({ "textDocument": { "uri": uri, "version": 2 }, "contentChanges": [{ "text": "int a;" }] });
        self.notify("textDocument/didChange", change);
    }

    fn begin(&mut self, id: i64, does: &str) -> oneshot::Receiver<jsonrpc::Result<Value>> {
        let (reply, answer) = oneshot::channel();
        let params = json!({ "does": does, "textDocument": { "uri": "untitled:a" } });
        self.server.receive(Event::Request { id: Id::Number(id), method: Probe::METHOD.to_owned(), params, reply });
        answer
    }

    fn finish(&mut self, mut answer: oneshot::Receiver<jsonrpc::Result<Value>>) -> jsonrpc::Result<Value> {
        loop {
            match answer.try_recv().unwrap() {
                Some(answer) => return answer,
                None => self.server.receive(self.inbox.recv().unwrap()),
            }
        }
    }

    fn assert_answers(&mut self) {
        let answer = self.begin(0, "answer");
        assert_eq!(self.finish(answer), Ok(json!("answered")));
    }
}

#[test]
fn a_panic_fails_its_own_request_alone() {
    let mut harness = Harness::new();
    let answer = harness.begin(1, "panic");
    let error = harness.finish(answer).unwrap_err();
    assert_eq!(error.code, jsonrpc::ErrorCode::InternalError);
    assert!(error.message.contains("on purpose"), "{error}");
    harness.edit("untitled:a");
    harness.assert_answers();
}

#[test]
fn a_slow_request_delays_no_other_and_an_edit_of_its_document_ends_it() {
    let mut harness = Harness::new();
    let slow = harness.begin(1, "spin");
    harness.assert_answers();
    harness.edit("untitled:a");
    assert_eq!(harness.finish(slow), Err(Error::content_modified()));
}

#[test]
fn a_request_outlasts_other_changes_until_it_is_cancelled() {
    let mut harness = Harness::new();
    let mut slow = harness.begin(1, "spin");
    harness.open("untitled:b");
    harness.edit("untitled:b");
    harness.assert_answers();
    assert_eq!(slow.try_recv(), Ok(None));
    harness.notify("$/cancelRequest", json!({ "id": 1 }));
    assert_eq!(harness.finish(slow), Err(Error::request_cancelled()));
}
