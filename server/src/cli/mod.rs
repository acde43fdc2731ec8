//! The command line.
//!
//! Arguments are read by hand because `slangc`'s spelling, long flags with one dash, is not one that parsers offer.

mod check;
mod compile;
mod depfile;
mod embed;
mod explain;
mod format;
mod init;
mod invocation;
mod layout;
mod output;
mod outputs;
mod progress;
mod report;
mod run;
mod unknown_types;

use std::io::Write;
use std::path::Path;

use invocation::Manner;
use project::config::suggest;

use crate::{dap, lsp};

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("slang-analyzer ", env!("CARGO_PKG_VERSION"), "\n");

/// What follows the command's name.
pub type Arguments = std::vec::IntoIter<String>;

/// How a command that was called correctly ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Success,
    Failed,
}

/// A wrong call, or an input or output that cannot be used.
pub struct Failure(pub String);

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self(message.into())
    }
}

type Command = fn(Arguments) -> Result<Outcome, Failure>;

const COMMANDS: &[(&str, Command)] = &[
    ("check", check::run),
    ("compile", compile::run),
    ("dap", debug),
    ("explain", explain::run),
    ("format", format::run),
    ("init", init::run),
    ("layout", layout::run),
    ("run", run::run),
    ("unknown-types", unknown_types::run),
];

/// Returns the exit status.
pub fn main() -> i32 {
    match run() {
        Ok(Outcome::Success) => 0,
        Ok(Outcome::Failed) => 1,
        Err(failure) => {
            report::failure(&failure);
            2
        }
    }
}

fn run() -> Result<Outcome, Failure> {
    let arguments = std::env::args_os().skip(1).map(|argument| argument.into_string());
    let arguments: Vec<_> = arguments
        .collect::<Result<_, _>>()
        .map_err(|argument| format!("the argument '{}' is not valid Unicode", argument.to_string_lossy()))?;
    let mut flags = arguments.iter().take_while(|argument| *argument != "--");
    let program = std::env::args_os().next().unwrap_or_default();
    let stands_in = Path::new(&program).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("slangc"));
    if flags.any(|flag| matches!(flag.as_str(), "-h" | "-help" | "--help")) || stands_in && arguments.is_empty() {
        return print(HELP.as_bytes());
    }
    match &arguments[..] {
        [flag] if matches!(flag.as_str(), "--version" | "-version" | "-V" | "-v") => return print(VERSION.as_bytes()),
        [first, ..] if stands_in || starts_compiler_call(first) => {
            return compile::run_as(Manner::Slangc, arguments.into_iter());
        }
        _ => {}
    }
    // Some clients add the id of their process, which `initialize` carries as well.
    if arguments.iter().all(|argument| argument == "--stdio" || argument.starts_with("--clientProcessId=")) {
        return serve();
    }
    let mut arguments = arguments.into_iter();
    let name = arguments.next().unwrap_or_default();
    match (name.as_str(), COMMANDS.iter().find(|(command, _)| *command == name)) {
        (_, Some((_, command))) => command(arguments),
        ("help", _) => print(HELP.as_bytes()),
        ("--stdio", _) => Err("'--stdio' takes no other arguments".into()),
        _ => {
            let choices = COMMANDS.iter().map(|&(command, _)| command).chain(["--stdio", "--help", "--version"]);
            Err(format!("unknown command '{name}'; {}", suggest(&name, choices)).into())
        }
    }
}

/// Whether a first argument is one of slangc's: a flag with one dash, or a file. No command has a dot.
fn starts_compiler_call(argument: &str) -> bool {
    argument.strip_prefix('-').map_or_else(|| argument.contains('.'), |rest| rest == "-" || !rest.starts_with('-'))
}

fn serve() -> Result<Outcome, Failure> {
    let level = std::env::var("SLANG_ANALYZER_LOG").ok().and_then(|level| level.parse().ok());
    let log = tracing_subscriber::fmt().with_max_level(level.unwrap_or(tracing::Level::WARN));
    log.with_writer(std::io::stderr).log_internal_errors(false).init();
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        eprintln!(
            "Serving the language server protocol on standard input. For the commands, see `slang-analyzer --help`."
        );
    }
    // The protocol asks for status 1 from a server that was not shut down first.
    match lsp::serve() {
        Ok(true) => Ok(Outcome::Success),
        Ok(false) => Ok(Outcome::Failed),
        Err(error) => Err(format!("cannot start the server: {error}").into()),
    }
}

fn debug(mut arguments: Arguments) -> Result<Outcome, Failure> {
    if arguments.any(|argument| argument != "--stdio") {
        return Err("'dap' takes no arguments; its client's 'launch' request names the shader".into());
    }
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        eprintln!("Serving the debug adapter protocol on standard input. To run a shader, use `slang-analyzer run`.");
    }
    dap::serve().map(|()| Outcome::Success).map_err(|error| format!("cannot start the debug adapter: {error}").into())
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no failure.
fn print(bytes: &[u8]) -> Result<Outcome, Failure> {
    let mut stdout = std::io::stdout().lock();
    written(stdout.write_all(bytes).and_then(|()| stdout.flush())).map(|()| Outcome::Success)
}

fn written(result: std::io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}
