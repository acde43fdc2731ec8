//! The protocol's messages on standard input and output.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::BufReader;

use super::Answer;
use crate::{lsp, threads};

#[derive(Deserialize)]
pub struct Request {
    #[serde(default)]
    seq: i64,
    pub command: String,
    /// Always an object.
    #[serde(default)]
    pub arguments: Value,
}

pub struct Connection {
    requests: Receiver<Request>,
    last_seq: i64,
    /// Set as soon as the client asks for the run to end, or leaves. A run notices that sooner than it takes a request.
    pub is_ending: Arc<AtomicBool>,
}

impl Connection {
    pub fn open() -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        let ((sender, requests), is_ending) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = is_ending.clone();
        threads::spawn("input", move || runtime.block_on(read(sender, &flag)));
        Ok(Self { requests, last_seq: 0, is_ending })
    }

    /// None once the client has left.
    pub fn wait(&self) -> Option<Request> {
        self.requests.recv().ok()
    }

    pub fn poll(&self) -> Option<Request> {
        self.requests.try_recv().ok()
    }

    pub fn respond(&mut self, request: &Request, answer: Answer) {
        let mut response = json!({ "type": "response", "request_seq": request.seq, "command": request.command, "success": answer.is_ok() });
        match answer {
            Ok(Value::Null) => {}
            Ok(body) => response["body"] = body,
            Err(message) => {
                // Only a failed launch deserves a dialogue.
                let error = json!({ "id": 1, "format": message, "showUser": request.command == "launch" });
                (response["body"], response["message"]) = (json!({ "error": error }), message.into());
            }
        }
        self.send(response);
    }

    pub fn event(&mut self, name: &str, body: Value) {
        self.send(json!({ "type": "event", "event": name, "body": body }));
    }

    /// `category` is `stdout`, `stderr`, or `console` for the adapter's own words.
    pub fn output(&mut self, category: &str, text: &str) {
        if !text.is_empty() {
            self.event("output", json!({ "category": category, "output": text }));
        }
    }

    fn send(&mut self, mut message: Value) {
        self.last_seq += 1;
        message["seq"] = self.last_seq.into();
        let (body, mut stdout) = (message.to_string(), io::stdout().lock());
        if write!(stdout, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| stdout.flush()).is_err() {
            self.is_ending.store(true, Ordering::Relaxed);
        }
    }
}

async fn read(requests: Sender<Request>, is_ending: &AtomicBool) {
    let mut input = BufReader::new(tokio::io::stdin());
    while let Ok(Some(body)) = lsp::read_body(&mut input).await {
        match serde_json::from_str::<Request>(&lsp::replace_lone_surrogates(&String::from_utf8_lossy(&body))) {
            Ok(mut request) => {
                request.arguments = without_blanks(request.arguments);
                is_ending.fetch_or(matches!(request.command.as_str(), "disconnect" | "terminate"), Ordering::Relaxed);
                requests.send(request).ok();
            }
            // There is nothing to answer it by.
            Err(error) => eprintln!("a message is not a request: {error}"),
        }
    }
    is_ending.store(true, Ordering::Relaxed);
}

/// Clients send `null` for what is left out, and those in Lua `[]` for an empty object.
fn without_blanks(arguments: Value) -> Value {
    let Value::Object(mut members) = arguments else { return json!({}) };
    members.retain(|_, value| !value.is_null() && *value != json!([]));
    members.into()
}
