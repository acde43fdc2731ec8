//! Times any language server over LSP, on generated workspaces or on a folder. Every answer is checked.

mod workspaces;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use end_to_end::{Client, Options};
use serde_json::{Value, json};

const USAGE: &str = "\
cargo bench --bench benchmark -- [OPTIONS]

  --server PROGRAM    The language server (default: this build)
  --shape NAME        modules, single or headers (default: each)
  --scale N           The size of the generated workspaces (default: 1 and 10)
  --folder FOLDER     Use this workspace instead, as an absolute path...
  --file NAME         ...and edit this file in it. Nothing is saved
  --settings JSON     Nested settings, such as {\"slang\": {\"predefinedMacros\": [\"A\"]}}
  --edits N           How many edits precede the second reading of memory (default: 10000)";

const ROUNDS: usize = 33;

/// Appended to the edited file, so that any file has a known place to type in.
const PROBE: &str = "\nstruct BenchmarkProbe { float weight; };\nfloat benchmarkProbe(BenchmarkProbe probe)\n{\n";
const PROBE_END: &str = "\n    return probe.weight;\n}\n";

struct Plan {
    server: PathBuf,
    settings: Value,
    edits: usize,
}

fn main() {
    let mut plan = Plan { server: env!("CARGO_BIN_EXE_slang-analyzer").into(), settings: json!({}), edits: 10_000 };
    let (mut shapes, mut scales, mut folder, mut file) = (workspaces::SHAPES.to_vec(), vec![1, 10], None, None);
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(flag) = arguments.next() {
        let value = arguments.next().unwrap_or_else(|| usage());
        match flag.as_str() {
            "--server" => plan.server = value.into(),
            "--settings" => plan.settings = value.parse().unwrap_or_else(|_| usage()),
            "--edits" => plan.edits = value.parse().unwrap_or_else(|_| usage()),
            "--scale" => scales = vec![value.parse().ok().filter(|&scale| scale > 0).unwrap_or_else(|| usage())],
            "--shape" if workspaces::SHAPES.contains(&value.as_str()) => shapes.retain(|shape| *shape == value),
            "--folder" => folder = Some(PathBuf::from(value)),
            "--file" => file = Some(value),
            _ => usage(),
        }
    }
    match (folder, file) {
        (Some(folder), Some(file)) if folder.is_absolute() => {
            measure(&plan, &folder.display().to_string(), &folder, &file)
        }
        (None, None) => {
            for (shape, scale) in shapes.iter().flat_map(|shape| scales.iter().map(move |scale| (shape, scale))) {
                let folder = tempfile::Builder::new().prefix("benchmark-").tempdir().unwrap();
                let file = workspaces::generate(shape, *scale, folder.path());
                measure(&plan, &format!("{shape}, scale {scale}"), folder.path(), &file);
            }
        }
        _ => usage(),
    }
}

fn usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}

fn measure(plan: &Plan, title: &str, root: &Path, file: &str) {
    println!("\n{title:<44}{:>10}{:>10}", "median", "95%");
    time("start to first hover", 5, || drop(Session::start(plan, root, file)));
    let mut session = Session::start(plan, root, file);
    time("edit to hover", ROUNDS, || session.hover());
    time("edit to completion", ROUNDS, || session.complete());
    time("edit to diagnostics", ROUNDS, || session.diagnose());
    session.memory(&format!("memory after {} edits", session.edits), "VmRSS");
    if session.edits < plan.edits {
        while session.edits < plan.edits {
            session.hover();
        }
        session.memory(&format!("memory after {} edits", session.edits), "VmRSS");
    }
    time("new declaration to diagnostics", ROUNDS, || session.declare());
    (0..plan.edits / 10).for_each(|_| session.declare());
    session.memory(&format!("memory after {} more declarations", plan.edits / 10), "VmRSS");
    if session.client.capabilities.get("workspaceSymbolProvider").is_some() {
        time("first search of the workspace's symbols", 1, || session.search());
        time("later searches", 5, || session.search());
    }
    session.memory("peak memory", "VmHWM");
    drop(session);
    if plan.server.file_stem().is_some_and(|name| name == "slang-analyzer") {
        let mut check = Command::new(&plan.server);
        check.arg("check").arg(root).stdout(Stdio::null()).stderr(Stdio::null());
        time("check of the whole folder", 1, || assert!(matches!(check.status().unwrap().code(), Some(0 | 1))));
    }
}

fn time(name: &str, rounds: usize, mut step: impl FnMut()) {
    let round = |_| {
        let start = Instant::now();
        step();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..rounds).map(round).collect();
    times.sort_by(f64::total_cmp);
    println!("  {name:<42}{:>10.1}{:>10.1} ms", times[rounds / 2], times[(rounds * 95).div_ceil(100) - 1]);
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
        let options = Options { settings: Some(plan.settings.clone()), ..Options::default() };
        let mut client = Client::start(Command::new(&plan.server), root, options);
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

    /// Only Linux tells.
    fn memory(&self, name: &str, field: &str) {
        let status = fs::read_to_string(format!("/proc/{}/status", self.client.process_id())).unwrap_or_default();
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse::<f64>().ok());
        match kilobytes {
            Some(kilobytes) => println!("  {name:<42}{:>10.1}{:>10} MB", kilobytes / 1024.0, ""),
            None => println!("  {name:<42}{:>10}", "unknown"),
        }
    }
}
