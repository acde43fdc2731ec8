//! `slang-analyzer format`: formats files in place, or lists those that would change.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ide::format::{self, Style};
use project::config::{StyleRequest, suggest};
use project::files;
use project::system::OsSystem;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::report::{self, count};
use super::{Arguments, Failure, Outcome, output};

enum FileOutcome {
    Unchanged,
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
    let outcomes: Vec<_> = paths.par_iter().map(|path| format_file(path, &style, only_checks)).collect();
    let (mut changed, mut unparsable, mut failed) = (0, 0, Vec::new());
    for (path, outcome) in paths.iter().zip(outcomes) {
        match outcome {
            Ok(FileOutcome::Unchanged) => {}
            Ok(FileOutcome::Changed) => {
                changed += 1;
                super::print(format!("{}\n", path.display()).as_bytes())?;
            }
            Ok(FileOutcome::Unparsable(error)) => {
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

/// The files among `paths` and the shaders in the folders among them, each once. A link out of a folder is not followed.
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
        let mut found = files::list(&OsSystem, &path).sources;
        found.retain(|source| dialect::is_shader(source));
        if found.is_empty() {
            return Err(format!("there are no shaders in '{}'", path.display()).into());
        }
        let real_folder = output::real_path(&path).unwrap_or_default();
        found.retain(|source| output::real_path(source).is_some_and(|real| real.starts_with(&real_folder)));
        shaders.append(&mut found);
    }
    shaders.sort();
    let mut seen = FxHashSet::default();
    shaders.retain(|path| seen.insert(output::real_path(path).unwrap_or_else(|| path.clone())));
    Ok(shaders)
}

fn format_file(path: &Path, style: &str, only_checks: bool) -> Result<FileOutcome, String> {
    let absolute = std::path::absolute(path).map_or_else(|_| path.to_owned(), |path| hir::source::normalize(&path));
    let request = StyleRequest { style, fallback: "", base_folder: Path::new(""), default: Style::default() };
    let Some(style) = request.resolve(&OsSystem, &absolute)? else { return Ok(FileOutcome::Unchanged) };

    let file = files::read(&OsSystem, path).map_err(|error| format!("cannot read '{}': {error}", path.display()))?;
    let edits = match format::document_edits(&file.text, &style) {
        Ok(edits) if edits.is_empty() => return Ok(FileOutcome::Unchanged),
        Ok(edits) => edits,
        Err(error) => {
            let line = syntax::LineIndex::new(file.text).line(error.at.range.start()) + 1;
            return Ok(FileOutcome::Unparsable(format!("{line}: {}", error.message)));
        }
    };

    if !only_checks {
        let damaged = || format!("cannot write '{}': it is not valid text in its encoding", path.display());
        output::replace_file(path, &file.with_edits(&edits).ok_or_else(damaged)?)?;
    }
    Ok(FileOutcome::Changed)
}
