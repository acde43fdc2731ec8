//! A blocking client for any language server. Files are named relative to the workspace.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};

/// Turns a hang into a failure. No test passes or fails by being quick.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Options {
    /// Replaces these members of the parameters of `initialize`.
    pub initialize: Value,
    /// What `workspace/configuration` is answered from, nested. With `None` the test answers it.
    pub settings: Option<Value>,
}

pub struct Client {
    process: Child,
    input: Option<ChildStdin>,
    output: Receiver<Value>,
    root: PathBuf,
    last_id: i64,
    /// Version and text, by name.
    documents: HashMap<String, (i64, String)>,
    /// What the server has sent and no call has taken yet.
    unread: VecDeque<Value>,
    /// The latest diagnostics of each URI.
    published: HashMap<String, Value>,
    pub settings: Option<Value>,
    /// How often the server has asked for them.
    pub settings_requests: usize,
    /// The methods of the server's requests that are answered with an error.
    pub refused: Vec<&'static str>,
    pub capabilities: Value,
}

pub fn uri(path: &Path) -> String {
    let escape = |byte: u8| match byte {
        b'\\' => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/-._~:".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let path = path.to_str().unwrap().trim_start_matches(r"\\?\").trim_start_matches('/');
    format!("file:///{}", path.bytes().map(escape).collect::<String>())
}

impl Client {
    pub fn start(command: Command, root: &Path, options: Options) -> Self {
        let mut client = Self::spawn(command, root);
        let mut params = json!({
            "processId": null,
            "rootUri": uri(root),
            "workspaceFolders": [{ "uri": uri(root), "name": "workspace" }],
            "capabilities": {
                "workspace": { "configuration": options.settings.is_some() },
                "textDocument": { "hover": { "contentFormat": ["markdown"] } },
            },
        });
        params.as_object_mut().unwrap().extend(options.initialize.as_object().cloned().unwrap_or_default());
        client.settings = options.settings;
        client.capabilities = client.request("initialize", params)["capabilities"].take();
        client.notify("initialized", json!({}));
        client
    }

    /// Starts the server and sends nothing.
    pub fn spawn(mut command: Command, root: &Path) -> Self {
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("cannot start the server");
        let mut stdout = BufReader::new(process.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || while read_message(&mut stdout).is_some_and(|message| sender.send(message).is_ok()) {});
        Self {
            input: process.stdin.take(),
            process,
            output,
            root: root.to_owned(),
            last_id: 0,
            documents: HashMap::new(),
            unread: VecDeque::new(),
            published: HashMap::new(),
            settings: None,
            settings_requests: 0,
            refused: Vec::new(),
            capabilities: Value::Null,
        }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// A name with a scheme, such as `untitled:1`, is its own URI.
    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') { name.to_owned() } else { uri(&self.root.join(name)) }
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).expect("the server has ended");
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.send_bytes(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.send_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// Sends a request and returns its id.
    pub fn begin(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        json!(self.last_id)
    }

    /// The result or the error of a request.
    #[track_caller]
    pub fn answer(&mut self, id: &Value) -> Result<Value, Value> {
        let mut response = self.take(|message| message.get("id") == Some(id) && message.get("method").is_none());
        response.get("error").cloned().map_or_else(|| Ok(response["result"].take()), Err)
    }

    #[track_caller]
    pub fn try_request(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let id = self.begin(method, params);
        self.answer(&id)
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        match self.try_request(method, params) {
            Ok(result) => result,
            Err(error) => panic!("{method} failed: {error}"),
        }
    }

    /// The oldest message that `wanted` accepts and that has not been taken yet.
    #[track_caller]
    pub fn take(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut checked = 0;
        loop {
            if let Some(offset) = self.unread.range(checked..).position(&wanted) {
                return self.unread.remove(checked + offset).unwrap();
            }
            checked = self.unread.len();
            self.receive();
        }
    }

    /// The oldest notification or request with this method.
    #[track_caller]
    pub fn take_method(&mut self, method: &str) -> Value {
        self.take(|message| message["method"] == method)
    }

    /// Drops what has not been taken, so that a long session does not accumulate it.
    pub fn discard_unread(&mut self) {
        self.unread.clear();
    }

    pub fn open(&mut self, name: &str) {
        let bytes = fs::read(self.root.join(name)).unwrap();
        self.open_text(name, String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'));
    }

    pub fn open_text(&mut self, name: &str, text: &str) {
        self.documents.insert(name.to_owned(), (1, text.to_owned()));
        self.published.remove(&self.uri(name));
        let language = if name.contains(".hlsl") { "hlsl" } else { "slang" };
        let document = json!({ "uri": self.uri(name), "languageId": language, "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn close(&mut self, name: &str) {
        self.documents.remove(name);
        self.notify("textDocument/didClose", self.document(name));
    }

    pub fn text(&self, name: &str) -> &str {
        &self.documents[name].1
    }

    pub fn version(&self, name: &str) -> i64 {
        self.documents[name].0
    }

    /// Replaces the first `old` in an open file.
    #[track_caller]
    pub fn edit(&mut self, name: &str, old: &str, new: &str) {
        let start = self.offset(name, old);
        self.splice(name, start..start + old.len(), new);
    }

    pub fn splice(&mut self, name: &str, bytes: std::ops::Range<usize>, new: &str) {
        let range = json!({ "start": self.position(name, bytes.start), "end": self.position(name, bytes.end) });
        let (version, text) = self.documents.get_mut(name).unwrap();
        *version += 1;
        text.replace_range(bytes, new);
        let version = *version;
        let document = json!({ "uri": self.uri(name), "version": version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": new }] }),
        );
    }

    pub fn configure(&mut self, settings: Value) {
        self.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    }

    /// Parameters that name a file.
    pub fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) } })
    }

    /// Parameters that name the place of `$0` in `context`, which is a piece of an open file.
    #[track_caller]
    pub fn at(&self, name: &str, context: &str) -> Value {
        self.at_offset(name, self.offset(name, &context.replace("$0", "")) + context.find("$0").unwrap_or(0))
    }

    pub fn at_offset(&self, name: &str, offset: usize) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) }, "position": self.position(name, offset) })
    }

    /// The text of the hover at `$0`, empty if there is none.
    #[track_caller]
    pub fn hover(&mut self, name: &str, context: &str) -> String {
        let hover = self.request("textDocument/hover", self.at(name, context));
        hover["contents"]["value"].as_str().unwrap_or_default().to_owned()
    }

    /// The first diagnostics for the file's current version, or later ones if those have arrived.
    #[track_caller]
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.diagnostics_when(name, |_| true)
    }

    /// The errors among [`Self::diagnostics`], each as `LINE: MESSAGE`.
    #[track_caller]
    pub fn errors(&mut self, name: &str) -> Vec<String> {
        errors(&self.diagnostics(name))
    }

    /// Waits until the file has as many errors as there are `parts`, each containing its part.
    #[track_caller]
    pub fn await_errors(&mut self, name: &str, parts: &[&str]) {
        self.diagnostics_when(name, |diagnostics| {
            let errors = errors(diagnostics);
            errors.len() == parts.len() && errors.iter().zip(parts).all(|(error, part)| error.contains(part))
        });
    }

    #[track_caller]
    pub fn diagnostics_when(&mut self, name: &str, wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let (uri, version) = (self.uri(name), self.documents.get(name).map(|&(version, _)| version));
        loop {
            if let Some(params) = self.published.get(&uri).filter(|params| params["version"].as_i64() == version)
                && let Some(diagnostics) = params["diagnostics"].as_array().filter(|diagnostics| wanted(diagnostics))
            {
                return diagnostics.clone();
            }
            self.receive();
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    #[track_caller]
    pub fn await_exit(&mut self) -> Option<i32> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(status) = self.process.try_wait().unwrap() {
                return status.code();
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("the server is still running");
    }

    #[track_caller]
    fn offset(&self, name: &str, piece: &str) -> usize {
        self.text(name).find(piece).unwrap_or_else(|| panic!("no `{piece}` in {name}"))
    }

    fn position(&self, name: &str, offset: usize) -> Value {
        let before = &self.text(name)[..offset];
        let line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        let column =
            if self.capabilities["positionEncoding"] == "utf-8" { line.len() } else { line.encode_utf16().count() };
        json!({ "line": before.bytes().filter(|&byte| byte == b'\n').count(), "character": column })
    }

    #[track_caller]
    fn receive(&mut self) {
        let message = match self.output.recv_timeout(PATIENCE) {
            Ok(message) => message,
            Err(error) => panic!("no message from the server ({error}); the last diagnostics: {:#?}", self.published),
        };
        match (message["method"].as_str(), message.get("id")) {
            (Some("textDocument/publishDiagnostics"), _) => {
                self.published.insert(message["params"]["uri"].as_str().unwrap().to_owned(), message["params"].clone());
            }
            (Some("workspace/configuration"), Some(id)) => {
                self.settings_requests += 1;
                if let Some(settings) = &self.settings {
                    let section = |item: &Value| {
                        item["section"].as_str().unwrap().split('.').fold(settings, |group, key| &group[key]).clone()
                    };
                    let result: Vec<_> = message["params"]["items"].as_array().unwrap().iter().map(section).collect();
                    self.send(json!({ "id": id, "result": result }));
                }
            }
            (Some(method), Some(id)) if self.refused.contains(&method) => {
                self.send(json!({ "id": id, "error": { "code": -32601, "message": "refused" } }));
            }
            (Some(_), Some(id)) => self.send(json!({ "id": id, "result": null })),
            _ => {}
        }
        self.unread.push_back(message);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn errors(diagnostics: &[Value]) -> Vec<String> {
    let describe = |it: &Value| {
        format!("{}: {}", it["range"]["start"]["line"].as_u64().unwrap() + 1, it["message"].as_str().unwrap())
    };
    diagnostics.iter().filter(|it| it["severity"] == 1).map(describe).collect()
}

fn read_message(input: &mut BufReader<impl Read>) -> Option<Value> {
    let mut length = 0;
    for line in input.by_ref().lines() {
        match line.ok()?.split_once(':') {
            Some(("Content-Length", digits)) => length = digits.trim().parse().ok()?,
            Some(_) => {}
            None => break,
        }
    }
    let mut body = vec![0; length];
    input.read_exact(&mut body).ok()?;
    serde_json::from_str(&String::from_utf8_lossy(&body)).ok()
}
