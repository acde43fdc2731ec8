//! `slang-analyzer format`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ide::format::{self, Style};
use project::config::{format_style, suggest};
use project::files;
use project::system::{OsSystem, System};
use rayon::prelude::*;

use super::report::{self, count};
use super::{Arguments, Failure, Outcome};

enum Verdict {
    Formatted,
    Changed,
    /// With the place of the syntax error, and its message.
    Unparsable(String),
}

pub fn run(mut arguments: Arguments) -> Result<Outcome, Failure> {
    let (mut only_checks, mut style, mut paths) = (false, "file".to_owned(), Vec::new());
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--check" => only_checks = true,
            "--style" => style = arguments.next().ok_or("'--style' needs a value")?,
            "--" => paths.extend(arguments.by_ref().map(PathBuf::from)),
            flag if flag.starts_with('-') => match flag.strip_prefix("--style=") {
                Some(value) => value.clone_into(&mut style),
                None => return Err(format!("unknown flag '{flag}'; {}", suggest(flag, ["--check", "--style"])).into()),
            },
            _ => paths.push(argument.into()),
        }
    }
    let paths = shaders(paths)?;
    let verdicts: Vec<_> = paths.par_iter().map(|path| format_file(path, &style, only_checks)).collect();
    let (mut changed, mut unparsable, mut failed) = (0, 0, Vec::new());
    for (path, verdict) in paths.iter().zip(verdicts) {
        match verdict {
            Ok(Verdict::Formatted) => {}
            Ok(Verdict::Changed) => {
                changed += 1;
                super::print(format!("{}\n", path.display()).as_bytes())?;
            }
            Ok(Verdict::Unparsable(error)) => {
                unparsable += 1;
                report::failure(&format!("{}:{error}; the file is left as it is", path.display()).into());
            }
            Err(message) if failed.contains(&message) => {}
            Err(message) => failed.push(message),
        }
    }
    if !failed.is_empty() {
        return Err(failed.join("\n").into());
    }
    let verb = if only_checks { "would change" } else { "changed" };
    writeln!(io::stderr(), "{changed} of {} {verb}.", count(paths.len(), "file")).ok();
    Ok(if unparsable > 0 || only_checks && changed > 0 { Outcome::Failed } else { Outcome::Success })
}

/// The files among `paths`, and the shaders in the folders among them.
fn shaders(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>, Failure> {
    if paths.is_empty() {
        return Err("'format' needs at least one file or folder".into());
    }
    let mut shaders = Vec::new();
    for path in paths {
        if !path.is_dir() {
            shaders.push(path);
            continue;
        }
        let mut found = files::list(&OsSystem, &path, &path).sources;
        found.retain(|source| files::is_shader(source));
        if found.is_empty() {
            return Err(format!("there are no shaders in '{}'", path.display()).into());
        }
        shaders.append(&mut found);
    }
    shaders.sort();
    shaders.dedup();
    Ok(shaders)
}

fn format_file(path: &Path, style: &str, only_checks: bool) -> Result<Verdict, String> {
    let file = files::read(&OsSystem, path).map_err(|error| format!("cannot read '{}': {error}", path.display()))?;
    let absolute = std::path::absolute(path).map_or_else(|_| path.to_owned(), |path| hir::source::normalize(&path));
    let text = match format::format(&file.text, &format_style(&OsSystem, Style::default(), style, "", &absolute)?) {
        Ok(text) if text == file.text => return Ok(Verdict::Formatted),
        Ok(text) => text,
        Err(error) => {
            let line = syntax::LineIndex::new(file.text).line(error.at.range.start()) + 1;
            return Ok(Verdict::Unparsable(format!("{line}: {}", error.message)));
        }
    };
    if !only_checks {
        // Replacing a file needs no permission on it, but some version control systems lock files this way.
        if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(format!("cannot write '{}': it is read-only", path.display()));
        }
        let written = OsSystem.write(path, &file.encoding.encode(&text));
        written.map_err(|error| format!("cannot write '{}': {error}", path.display()))?;
    }
    Ok(Verdict::Changed)
}
