//! A blocking client for the debug adapter. A line is named by a piece of its text.

use serde_json::{Value, json};

use crate::{Client, Sandbox};

pub struct Debugger<'a> {
    sandbox: &'a Sandbox,
    /// Only carries the messages.
    pub client: Client,
    last_seq: i64,
}

impl<'a> Debugger<'a> {
    /// Starts the adapter and initialises it with these arguments.
    pub fn start(sandbox: &'a Sandbox, initialize: Value) -> Self {
        let mut command = sandbox.command();
        command.arg("dap");
        let mut debugger = Self { sandbox, client: Client::spawn(command, sandbox.root()), last_seq: 0 };
        debugger.request("initialize", initialize);
        debugger.event("initialized");
        debugger
    }

    /// The shader waits for [`Self::run`].
    #[track_caller]
    pub fn launch(sandbox: &'a Sandbox, arguments: Value) -> Self {
        let mut debugger = Self::start(sandbox, json!({ "adapterID": "slang" }));
        debugger.request("launch", arguments);
        debugger
    }

    /// The body of the response, or its message.
    #[track_caller]
    pub fn try_request(&mut self, command: &str, arguments: Value) -> Result<Value, String> {
        self.last_seq += 1;
        let seq = self.last_seq;
        let request = json!({ "seq": seq, "type": "request", "command": command, "arguments": arguments });
        self.client.send_body(request.to_string().as_bytes());
        let mut response = self.client.take(|message| message["request_seq"] == seq);
        assert_eq!(response["command"], command);
        if response["success"] == true { Ok(response["body"].take()) } else { Err(text(&response["message"])) }
    }

    #[track_caller]
    pub fn request(&mut self, command: &str, arguments: Value) -> Value {
        match self.try_request(command, arguments) {
            Ok(body) => body,
            Err(message) => panic!("{command} failed: {message}"),
        }
    }

    /// The body of the oldest such event.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        self.client.take(|message| message["event"] == name)["body"].take()
    }

    /// That of the first line with this text, from 1.
    #[track_caller]
    pub fn line(&self, file: &str, piece: &str) -> usize {
        self.sandbox.read(file).lines().position(|line| line.contains(piece)).expect("no line has that text") + 1
    }

    /// Each has a piece of its line, and further members. Gives the adapter's description of each.
    #[track_caller]
    pub fn set_breakpoints(&mut self, file: &str, breakpoints: &[(&str, Value)]) -> Vec<Value> {
        let place = |(piece, members): &(&str, Value)| {
            let mut breakpoint = members.clone();
            breakpoint["line"] = self.line(file, piece).into();
            breakpoint
        };
        let breakpoints: Vec<_> = breakpoints.iter().map(place).collect();
        let arguments = json!({ "source": { "path": self.sandbox.path(file) }, "breakpoints": breakpoints });
        self.request("setBreakpoints", arguments)["breakpoints"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn run(&mut self) {
        self.request("configurationDone", Value::Null);
    }

    /// Runs to a breakpoint on this line.
    #[track_caller]
    pub fn run_to(&mut self, file: &str, piece: &str) {
        self.set_breakpoints(file, &[(piece, json!({}))]);
        self.run();
        assert_eq!(self.stopped()["reason"], "breakpoint");
    }

    /// The body of the next `stopped` event, which must come before the end.
    #[track_caller]
    pub fn stopped(&mut self) -> Value {
        let mut event = self.client.take(|it| it["event"] == "stopped" || it["event"] == "terminated");
        assert_eq!(event["event"], "stopped");
        event["body"].take()
    }

    /// Sends `next`, `continue` or the like, and gives the innermost frame of the stop that follows.
    #[track_caller]
    pub fn step(&mut self, command: &str) -> String {
        self.request(command, json!({ "threadId": 1 }));
        self.stopped();
        self.stack().remove(0)
    }

    /// Each frame as `FUNCTION: TEXT OF ITS LINE`.
    #[track_caller]
    pub fn stack(&mut self) -> Vec<String> {
        let frames = self.request("stackTrace", json!({ "threadId": 1 }))["stackFrames"].take();
        let describe = |frame: &Value| {
            let source = std::fs::read_to_string(text(&frame["source"]["path"])).unwrap();
            let line = source.lines().nth(frame["line"].as_u64().unwrap() as usize - 1).unwrap();
            format!("{}: {}", text(&frame["name"]), line.trim())
        };
        frames.as_array().unwrap().iter().map(describe).collect()
    }

    /// The variables of a scope of the frame so many calls out, each as `TYPE NAME = VALUE`.
    #[track_caller]
    pub fn scope(&mut self, depth: usize, name: &str) -> Vec<String> {
        let frame = self.request("stackTrace", json!({ "threadId": 1 }))["stackFrames"][depth]["id"].take();
        let scopes = self.request("scopes", json!({ "frameId": frame }))["scopes"].take();
        let scope = scopes.as_array().unwrap().iter().find(|scope| scope["name"] == name).unwrap();
        let variables = self.variables(json!({ "variablesReference": scope["variablesReference"] }));
        variables
            .iter()
            .map(|it| format!("{} {} = {}", text(&it["type"]), text(&it["name"]), text(&it["value"])))
            .collect()
    }

    #[track_caller]
    pub fn variables(&mut self, arguments: Value) -> Vec<Value> {
        self.request("variables", arguments)["variables"].as_array().unwrap().clone()
    }

    /// In the innermost frame: `TYPE VALUE`, or `error: MESSAGE`.
    pub fn evaluate(&mut self, expression: &str) -> String {
        match self.try_request("evaluate", json!({ "expression": expression, "context": "watch" })) {
            Ok(body) => format!("{} {}", text(&body["type"]), text(&body["result"])),
            Err(message) => format!("error: {message}"),
        }
    }

    /// Waits for the end, which must come before any stop. Gives the exit code and all output.
    #[track_caller]
    pub fn finish(&mut self) -> (Option<i64>, String) {
        let (mut code, mut output) = (None, String::new());
        loop {
            let event = self.client.take(|message| message["type"] == "event");
            match event["event"].as_str().unwrap() {
                "output" => output += &text(&event["body"]["output"]),
                "exited" => code = event["body"]["exitCode"].as_i64(),
                "terminated" => return (code, output),
                name => assert_ne!(name, "stopped", "{event}"),
            }
        }
    }
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).to_owned()
}
