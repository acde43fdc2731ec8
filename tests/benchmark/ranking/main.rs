//! Measures completion over LSP: retypes the words of real projects, and finds each in the list that VS Code would show.
//!
//! The word is removed from the text before anything is asked, so the server cannot learn it from that place.

mod editor;
mod words;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use end_to_end::{Client, Options};
use project::system::OsSystem;
use serde_json::{Value, json};

use crate::words::{Role, Word};

const USAGE: &str = "\
cargo bench --bench ranking -- [OPTIONS] FOLDER...

  --server PROGRAM    The language server (default: this build)
  --settings JSON     Nested settings, such as {\"slang\": {\"predefinedMacros\": [\"A\"]}}
  --files N           How many files of each folder are sampled (default: 40)
  --words N           How many words of each file are (default: 25)
  --seed N            Chooses the sample (default: 0)
  --log FILE          Writes each word's place and list there, as lines of JSON";

/// How much of a word is typed before the list is read. Words that are no longer than this are not sampled.
const TYPED: usize = 2;
const TOP: usize = 5;
const LOGGED_ITEMS: usize = 300;

struct Plan {
    server: PathBuf,
    settings: Value,
    files: usize,
    words: usize,
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Situation {
    /// The rest of the text stays.
    Editing,
    /// The rest of the block is yet to be written.
    Writing,
}

const SITUATIONS: [Situation; 2] = [Situation::Editing, Situation::Writing];

struct Outcome {
    role: Role,
    /// In each situation. For a use, its place in the list; for a declaration, 0 if Enter keeps it.
    places: [Option<usize>; 2],
}

fn main() {
    let server = env!("CARGO_BIN_EXE_slang-analyzer").into();
    let mut plan = Plan { server, settings: json!({}), files: 40, words: 25, seed: 0 };
    let (mut folders, mut log_path) = (Vec::new(), None);
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().unwrap_or_else(|| usage());
        match argument.as_str() {
            "--server" => plan.server = value().into(),
            "--settings" => plan.settings = value().parse().unwrap_or_else(|_| usage()),
            "--files" => plan.files = value().parse().unwrap_or_else(|_| usage()),
            "--words" => plan.words = value().parse().unwrap_or_else(|_| usage()),
            "--seed" => plan.seed = value().parse().unwrap_or_else(|_| usage()),
            "--log" => log_path = Some(value()),
            _ if Path::new(&argument).is_absolute() && Path::new(&argument).is_dir() => folders.push(argument),
            _ => usage(),
        }
    }
    if folders.is_empty() {
        usage();
    }

    let (mut all, mut log) = (Vec::new(), log_path.as_ref().map(|_| String::new()));
    for folder in &folders {
        let outcomes = measure(&plan, Path::new(folder), &mut log);
        report(folder, &outcomes);
        all.extend(outcomes);
    }
    if folders.len() > 1 {
        report("all", &all);
    }
    if let Some((path, log)) = log_path.zip(log) {
        fs::write(path, log).expect("cannot write the log");
    }
}

fn usage() -> ! {
    eprintln!("{USAGE}\n\nEach FOLDER is an absolute path. Nothing in it is changed.");
    std::process::exit(2)
}

fn measure(plan: &Plan, root: &Path, log: &mut Option<String>) -> Vec<Outcome> {
    let mut random = fastrand::Rng::with_seed(plan.seed);
    let mut paths = shaders_in(root);
    random.shuffle(&mut paths);

    let options = Options { settings: Some(plan.settings.clone()), ..Options::default() };
    let mut client = Client::start(Command::new(&plan.server), root, options);
    let mut outcomes = Vec::new();
    for path in paths.iter().take(plan.files) {
        let file = path.strip_prefix(root).unwrap().to_str().unwrap();
        client.open(file);
        let mut words = words::of(&mut client, file);
        random.shuffle(&mut words);
        for word in words.iter().take(plan.words) {
            let places = SITUATIONS.map(|situation| retype(&mut client, file, word, situation, log));
            outcomes.push(Outcome { role: word.role, places });
        }
        client.close(file);
    }
    outcomes
}

fn shaders_in(root: &Path) -> Vec<PathBuf> {
    let mut paths = project::files::list(&OsSystem, root).sources;
    paths.retain(|path| dialect::is_shader(path));
    paths
}

fn retype(
    client: &mut Client,
    file: &str,
    word: &Word,
    situation: Situation,
    log: &mut Option<String>,
) -> Option<usize> {
    let text = client.text(file).to_owned();
    let (start, name) = (word.range.start, &text[word.range.clone()]);
    let (end, kept) = match situation {
        Situation::Editing => (word.range.end, String::new()),
        Situation::Writing => words::rest_of_block(&text, word.range.clone()),
    };
    let typed = if word.role == Role::Declaration { name } else { &name[..TYPED] };

    client.splice(file, start..end, &kept);
    let list = editor::list_after_typing(client, file, start, typed);
    client.splice(file, start..start + typed.len() + kept.len(), &text[start..end]);
    client.discard_unread();

    let is_kept = word.role == Role::Declaration && list.is_empty();
    let place = if is_kept { Some(0) } else { list.iter().position(|item| item["label"] == name) };
    if let Some(log) = log {
        let items: Vec<_> = list.iter().take(LOGGED_ITEMS).map(|it| json!([it["label"], it["detail"]])).collect();
        let (line, role) = (text[..start].matches('\n').count() + 1, format!("{:?}", word.role));
        let situation = format!("{situation:?}");
        let entry = json!({
            "file": client.uri(file), "line": line, "word": name, "role": role, "situation": situation, "place": place,
            "items": items,
        });
        log.push_str(&format!("{entry}\n"));
    }
    place
}

fn report(title: &str, outcomes: &[Outcome]) {
    println!("\n{title}\n{:<22}{:>8}{:>20}{:>20}", "", "", "editing", "writing");
    println!("{:<22}{:>8}{:>10}{:>10}{:>10}{:>10}", "", "words", "first", "top five", "first", "top five");
    for (role, title) in [(Role::Name, "names"), (Role::Keyword, "keywords"), (Role::Declaration, "new names kept")] {
        let sample: Vec<_> = outcomes.iter().filter(|outcome| outcome.role == role).collect();
        print!("  {title:<20}{:>8}", sample.len());
        for (situation, within) in [(0, 1), (0, TOP), (1, 1), (1, TOP)] {
            let hits = sample.iter().filter(|it| it.places[situation].is_some_and(|place| place < within)).count();
            match sample.is_empty() || (role == Role::Declaration && within == TOP) {
                true => print!("{:>10}", ""),
                false => print!("{:>9.1}%", 100.0 * hits as f64 / sample.len() as f64),
            }
        }
        println!();
    }
}
