//! Compares slang-analyzer's errors with those of slangc, DXC or glslang, on every shader in a folder.
//!
//! A contributor's tool: the product never runs it. Both compilers get the same flags, and no project file is read.

mod judge;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};
use std::sync::Mutex;
use std::{env, fs, io, thread};

use judge::{Error, JUDGES, Judge};
use serde_json::Value;

const USAGE: &str = "\
tests/compare/run JUDGE FOLDER [FLAGS]

  JUDGE   slangc, dxc, glslang (for Vulkan) or glslang-opengl. It is found on the PATH, unless JUDGE_PROGRAM names it
  FLAGS   For both compilers, such as -Iinclude -DQUALITY=2

It lists the files on which the two disagree, and then the exit status is 1. SLANG_ANALYZER names another build of ours.";

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    BothAccept,
    SameLine,
    Unplaced,
    OtherLine,
    FalseError,
    MissedError,
    Failure,
}

/// With whether each is a disagreement.
const VERDICTS: [(Verdict, &str, bool); 7] = [
    (Verdict::BothAccept, "accepted by both", false),
    (Verdict::SameLine, "refused by both, on the line of the judge's first error", false),
    (Verdict::Unplaced, "refused by both, where the judge names no line", false),
    (Verdict::OtherLine, "refused for another line", true),
    (Verdict::FalseError, "false error", true),
    (Verdict::MissedError, "missed error", true),
    (Verdict::Failure, "not compared, because a compiler failed without an error in the shader", true),
];

struct Comparison {
    /// The judge's program and flags, and ours.
    commands: [(String, Vec<String>); 2],
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let call = match &arguments[..] {
        [own, name, folder, flags @ ..] => JUDGES.iter().find(|it| it.name == name).map(|it| (own, it, folder, flags)),
        _ => None,
    };
    let outcome = call.ok_or(USAGE.to_owned()).and_then(|(own, judge, folder, flags)| run(own, judge, folder, flags));
    match outcome {
        Ok(do_agree) => ExitCode::from(u8::from(!do_agree)),
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether the two agree on every file.
fn run(own: &str, judge: &Judge, folder: &str, flags: &[String]) -> Result<bool, String> {
    let mut files = shaders(judge, folder.as_ref()).map_err(|error| format!("cannot read '{folder}': {error}"))?;
    if files.is_empty() {
        return Err(format!("there are no shaders for {} in '{folder}'", judge.name));
    }
    files.sort();
    let [theirs, ours] = judge.flags(flags);
    let program = env::var("JUDGE_PROGRAM").unwrap_or_else(|_| judge.program.to_owned());
    let ours = [["-no-codegen", "--format", "json"].map(str::to_owned).into(), ours].concat();
    let comparison = Comparison { commands: [(program, theirs), (own.to_owned(), ours)] };

    let pending = Mutex::new(files.iter());
    let work = || -> Result<Vec<Verdict>, String> {
        let next = std::iter::from_fn(|| pending.lock().unwrap().next());
        next.map(|file| comparison.report(file)).collect()
    };
    let verdicts = thread::scope(|scope| {
        let workers = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).collect::<Result<Vec<_>, _>>()
    })?;

    let count = |verdict| verdicts.iter().flatten().filter(|&&it| it == verdict).count();
    println!("{:6}  files, against {}", files.len(), judge.name);
    for (verdict, label, _) in VERDICTS.into_iter().filter(|&(verdict, ..)| count(verdict) != 0) {
        println!("{:6}  {label}", count(verdict));
    }
    Ok(VERDICTS.into_iter().all(|(verdict, _, disagrees)| !disagrees || count(verdict) == 0))
}

/// Hidden folders and links to folders are passed over.
fn shaders(judge: &Judge, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut found, mut folders) = (Vec::new(), vec![std::path::absolute(folder)?]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !entry.file_type()?.is_dir() {
                found.extend(Some(entry.path()).filter(|path| judge.takes(path)));
            } else if !entry.file_name().to_string_lossy().starts_with('.') {
                folders.push(entry.path());
            }
        }
    }
    Ok(found)
}

impl Comparison {
    /// Prints both sides if they disagree.
    fn report(&self, file: &Path) -> Result<Verdict, String> {
        let [theirs, ours] = self.commands.each_ref().map(|(program, flags)| {
            Command::new(program)
                .args(flags)
                .arg(file)
                .output()
                .map_err(|error| format!("cannot run {program}: {error}"))
        });
        let (theirs, ours) = (theirs?, ours?);
        let mut their_error = judge::first_error(&printed(&theirs)).filter(|_| !theirs.status.success());
        // For OpenGL, glslang numbers its inputs.
        if let Some(Error { place: Some((name, _)), .. }) = &mut their_error
            && name == "0"
        {
            *name = file.display().to_string();
        }
        let our_errors: Vec<_> = printed(&ours).lines().filter_map(own_error).collect();

        let has_failed = |output: &Output, has_error: bool| !output.status.success() && !has_error;
        let verdict = match (&their_error, &our_errors[..]) {
            _ if has_failed(&theirs, their_error.is_some()) || has_failed(&ours, !our_errors.is_empty()) => {
                Verdict::Failure
            }
            (None, []) => Verdict::BothAccept,
            (None, _) => Verdict::FalseError,
            (Some(_), []) => Verdict::MissedError,
            (Some(Error { place: None, .. }), _) => Verdict::Unplaced,
            (Some(first), all) if all.iter().any(|error| real_place(error) == real_place(first)) => Verdict::SameLine,
            _ => Verdict::OtherLine,
        };
        if let Some((_, label, true)) = VERDICTS.into_iter().find(|&(listed, ..)| listed == verdict) {
            let (theirs, ours) = (describe(their_error.as_ref(), &theirs), describe(our_errors.first(), &ours));
            println!("{}: {label}\n  judge: {theirs}\n  ours:  {ours}", file.display());
        }
        Ok(verdict)
    }
}

fn printed(output: &Output) -> String {
    format!("{}\n{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr))
}

fn own_error(line: &str) -> Option<Error> {
    let json = serde_json::from_str::<Value>(line).ok().filter(|json| json["severity"] == "error")?;
    let place = (json["file"].as_str()?.to_owned(), json["line"].as_u64()?.try_into().ok()?);
    Some(Error { place: Some(place), message: json["message"].as_str()?.lines().next()?.to_owned() })
}

/// Each compiler spells a path in its own way.
fn real_place(error: &Error) -> Option<(PathBuf, u32)> {
    error.place.as_ref().map(|(file, line)| (fs::canonicalize(file).unwrap_or_else(|_| file.into()), *line))
}

fn describe(error: Option<&Error>, output: &Output) -> String {
    match error {
        Some(Error { place: Some((file, line)), message }) => format!("{file}:{line}: {message}"),
        Some(Error { place: None, message }) => message.clone(),
        None if output.status.success() => "no error".to_owned(),
        None => format!("{}: {}", output.status, printed(output).trim().lines().next().unwrap_or_default()),
    }
}
