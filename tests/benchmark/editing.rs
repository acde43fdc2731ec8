//! Editing one file: the start, keystrokes, searches, and memory over many edits.

use std::fs;
use std::path::Path;
use std::process::Command;

use end_to_end::Client;
use serde_json::json;

use crate::Plan;
use crate::measure::{memory, run_to_end, time};

const ROUNDS: usize = 33;

/// Appended to the edited file, so that any file has a known place to type in.
const PROBE: &str = "\nstruct BenchmarkProbe { float weight; };\nfloat benchmarkProbe(BenchmarkProbe probe)\n{\n";
const PROBE_END: &str = "\n    return probe.weight;\n}\n";

pub fn run(plan: &Plan, root: &Path, file: &str) {
    time("start to first hover", 5, || drop(Session::start(plan, root, file)));
    let mut session = Session::start(plan, root, file);
    time("edit to hover", ROUNDS, || session.hover());
    time("edit to completion", ROUNDS, || session.complete());
    time("edit to diagnostics", ROUNDS, || session.diagnose());
    memory(&session.client, &format!("memory after {} edits", session.edits), "VmRSS");
    if session.edits < plan.edits {
        while session.edits < plan.edits {
            session.hover();
        }
        memory(&session.client, &format!("memory after {} edits", session.edits), "VmRSS");
    }
    time("new declaration to diagnostics", ROUNDS, || session.declare());
    (0..plan.edits / 10).for_each(|_| session.declare());
    memory(&session.client, &format!("memory after {} more declarations", plan.edits / 10), "VmRSS");
    if session.client.capabilities.get("workspaceSymbolProvider").is_some() {
        time("first search of the workspace's symbols", 1, || session.search());
        time("later searches", 5, || session.search());
    }
    memory(&session.client, "peak memory", "VmHWM");
    drop(session);
    if plan.server.file_stem().is_some_and(|name| name == "slang-analyzer") {
        let usage = run_to_end(Command::new(&plan.server).arg("check").arg(root));
        assert!(matches!(usage.status, Some(0 | 1)), "the check crashed");
        usage.print("check of the whole folder");
    }
}

/// A server with the file open, and a line in the probe that each edit replaces.
struct Session<'a> {
    client: Client,
    file: &'a str,
    line: std::ops::Range<usize>,
    edits: usize,
}

impl<'a> Session<'a> {
    fn start(plan: &Plan, root: &Path, file: &'a str) -> Self {
        let mut client = plan.serve(root);
        let text =
            String::from_utf8_lossy(&fs::read(root.join(file)).expect("cannot read the file")).into_owned() + PROBE;
        client.open_text(file, &(text.clone() + PROBE_END));
        let mut session = Self { client, file, line: text.len()..text.len(), edits: 0 };
        session.hover();
        session
    }

    /// `line` is given a number that no earlier edit had, so that no cache of whole texts can help.
    fn type_line(&mut self, line: impl Fn(usize) -> String) {
        self.edits += 1;
        let line = line(self.edits);
        self.client.discard_unread();
        self.client.splice(self.file, self.line.clone(), &line);
        self.line.end = self.line.start + line.len();
    }

    fn ask(&mut self, method: &str, from_end: usize) -> String {
        let mut params = self.client.at_offset(self.file, self.line.end - from_end);
        params["context"] = json!({ "triggerKind": 1 });
        self.client.request(method, params).to_string()
    }

    fn hover(&mut self) {
        self.type_line(|number| format!("float n{number} = probe.weight;"));
        assert!(self.ask("textDocument/hover", 3).contains("weight"), "wrong hover");
    }

    fn complete(&mut self) {
        self.type_line(|number| format!("float n{number} = probe."));
        assert!(self.ask("textDocument/completion", 0).contains("weight"), "wrong completion");
    }

    fn diagnose(&mut self) {
        self.type_line(|number| format!("unknown{number}x = 1;"));
        self.await_diagnostic();
    }

    /// Ends the probe's function early, and starts one with a new name.
    fn declare(&mut self) {
        self.type_line(|number| format!("return unknown{number}x; }} float added{number}(BenchmarkProbe probe) {{"));
        self.await_diagnostic();
    }

    /// Not every server sends versions, so the diagnostics are recognised by the name in them.
    fn await_diagnostic(&mut self) {
        let name = format!("unknown{}x", self.edits);
        self.client
            .take(|message| message["params"].get("diagnostics").is_some_and(|it| it.to_string().contains(&name)));
    }

    fn search(&mut self) {
        let symbols = self.client.request("workspace/symbol", json!({ "query": "benchmarkProbe" }));
        assert!(symbols.to_string().contains("benchmarkProbe"), "wrong symbols");
    }
}
