//! Times any language server over LSP, on generated workspaces or on a folder. Every answer is checked.

mod browsing;
mod compiling;
mod drawing;
mod editing;
mod extremes;
mod measure;
mod watching;
mod workspaces;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use end_to_end::{Client, Options};
use serde_json::{Value, json};

const USAGE: &str = "\
cargo bench --bench benchmark -- [SCENARIO] [OPTIONS]

  editing             Typing in one file (the default)
  browsing            Opening and closing many files of --folder
  watching            Many files changing on disk
  extremes            Absurd input at two sizes
  compiling           Many files of --folder to SPIR-V, beside --peer
  drawing             A picture in the interpreter, beside the software driver

  --server PROGRAM    The language server (default: this build)
  --shape NAME        modules, single, headers, hlsl or glsl (default: each)
  --scale N           The size of the generated workspaces (default: 1 and 10)
  --folder FOLDER     Use this workspace instead, as an absolute path...
  --file NAME         ...and edit this file in it. Nothing is saved
  --ending TEXT       ...or take the files under it whose names end so
  --most N            ...but no more than these (default: 80)
  --settings JSON     Nested settings, such as {\"slang\": {\"predefinedMacros\": [\"A\"]}}
  --edits N           How many edits precede the second reading of memory (default: 10000)
  --peer COMMAND      The other compiler with its flags, ending in the one that names the output
  --flags TEXT        More flags for our own `compile`";

struct Plan {
    server: PathBuf,
    settings: Value,
    edits: usize,
    peer: String,
    flags: String,
}

impl Plan {
    fn serve(&self, root: &Path) -> Client {
        self.start(root, Value::Null)
    }

    /// As a client that reports changes on disk itself.
    fn serve_watching(&self, root: &Path) -> Client {
        let workspace = json!({ "configuration": true, "didChangeWatchedFiles": { "dynamicRegistration": true } });
        self.start(root, json!({ "capabilities": { "workspace": workspace } }))
    }

    fn start(&self, root: &Path, initialize: Value) -> Client {
        Client::start(Command::new(&self.server), root, Options { initialize, settings: Some(self.settings.clone()) })
    }
}

fn main() {
    let server = env!("CARGO_BIN_EXE_slang-analyzer").into();
    let mut plan = Plan { server, settings: json!({}), edits: 10_000, peer: String::new(), flags: String::new() };
    let (mut shapes, mut scales) = (workspaces::SHAPES.to_vec(), vec![1, 10]);
    let (mut folder, mut file, mut ending, mut most) = (None, None, String::new(), 80);
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench").peekable();
    let scenario = arguments.next_if(|first| !first.starts_with('-')).unwrap_or_else(|| "editing".to_owned());
    while let Some(flag) = arguments.next() {
        let value = arguments.next().unwrap_or_else(|| usage());
        match flag.as_str() {
            "--server" => plan.server = value.into(),
            "--settings" => plan.settings = value.parse().unwrap_or_else(|_| usage()),
            "--edits" => plan.edits = value.parse().unwrap_or_else(|_| usage()),
            "--peer" => plan.peer = value,
            "--flags" => plan.flags = value,
            "--scale" => scales = vec![value.parse().ok().filter(|&scale| scale > 0).unwrap_or_else(|| usage())],
            "--shape" if workspaces::SHAPES.contains(&value.as_str()) => shapes.retain(|shape| *shape == value),
            "--folder" if Path::new(&value).is_absolute() => folder = Some(PathBuf::from(value)),
            "--file" => file = Some(value),
            "--ending" => ending = value,
            "--most" => most = value.parse().unwrap_or_else(|_| usage()),
            _ => usage(),
        }
    }

    let files = |folder: &Path| -> Vec<String> {
        files_under(folder, "").into_iter().filter(|name| name.ends_with(&ending)).take(most).collect()
    };
    match (scenario.as_str(), folder, file) {
        ("editing", Some(folder), Some(file)) => {
            print_heading(&folder.display().to_string());
            editing::run(&plan, &folder, &file);
        }
        ("editing", None, None) => {
            for (shape, scale) in shapes.iter().flat_map(|shape| scales.iter().map(move |scale| (shape, scale))) {
                let folder = tempfile::Builder::new().prefix("benchmark-").tempdir().unwrap();
                let file = workspaces::generate(shape, *scale, folder.path());
                print_heading(&format!("{shape}, scale {scale}"));
                editing::run(&plan, folder.path(), &file);
            }
        }
        ("browsing", Some(folder), None) => browsing::run(&plan, &folder, &files(&folder)),
        ("compiling", Some(folder), None) => compiling::run(&plan, &folder, &files(&folder)),
        ("drawing", None, None) => drawing::run(&plan),
        ("watching", None, None) => watching::run(&plan),
        ("extremes", None, None) => extremes::run(&plan),
        _ => usage(),
    }
}

fn usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}

fn print_heading(title: &str) {
    println!("\n{title:<44}{:>10}{:>10}", "median", "95%");
}

/// Sorted, and each with `prefix` before its path from `folder`.
fn files_under(folder: &Path, prefix: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).expect("cannot list the folder").flatten() {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.append(&mut files_under(&entry.path(), &format!("{name}/")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}
