//! A preview from the user's own `slangc`, which runs only where the setting `slang.preview.slangcPath` names it.
//!
//! `slangc` reads files, so it is given a temporary copy of the program as the editor has it.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use diagnostics::codes;
use hir::diagnostic::Diagnostic;
use hir::{Db, File, Span};
use project::config::settings::expand_variables;
use project::program::Program;
use rustc_hash::FxHashMap;
use syntax::{TextRange, TextSize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;

use super::{Answer, source_map};
use crate::lsp::{Snapshot, refuse};

pub const NAME: &str = "slangc";

/// The name, label and language of what `slangc` can write as text.
pub const TARGETS: &[[&str; 3]] = &[
    ["spirv-asm", "SPIR-V", "spirv-asm"],
    ["hlsl", "HLSL", "hlsl"],
    ["glsl", "GLSL", "glsl"],
    ["wgsl", "WGSL", "wgsl"],
    ["metal", "Metal", "metal"],
    ["cuda", "CUDA", "cuda"],
    ["cpp", "C++", "cpp"],
    ["dxil-asm", "DXIL", "llvm"],
    ["dxbc-asm", "DXBC", "asm"],
    ["ptx", "PTX", "ptx"],
];

/// An edit waits for this request to notice it, so the interval is short.
const POLL: Duration = Duration::from_millis(2);

pub(super) fn preview(state: &Snapshot, program: &Program<'_>, target: &str) -> Result<Answer> {
    let (db, settings) = (state.db(), &state.settings().preview);
    if settings.slangc_path.is_empty() {
        return Err(refuse("this preview comes from slangc; name yours in the setting 'slang.preview.slangcPath'"));
    }
    if let Err(codegen::Error::Source(errors)) = program.require_unambiguous_files() {
        return Ok(Answer::failed(state, &errors));
    }

    let root = program.module.file(db);
    let base = state.workspace.base_folder(root.path(db).parent().unwrap_or(Path::new("")));
    let executable = executable(&expand_variables(&settings.slangc_path, base, &state.workspace.folders), base);
    let failed =
        |error: io::Error| refuse(format!("cannot run '{}' (slang.preview.slangcPath): {error}", executable.display()));

    let copy = TemporaryCopy::new(db, program).map_err(failed)?;
    let (output, log) = (copy.folder.path().join("output"), copy.folder.path().join("log"));
    let mut command = Command::new(&executable);
    command.args(["-target", target]).args(copy.arguments(db, program)).current_dir(copy.folder.path());
    command
        .stdin(Stdio::null())
        .stdout(fs::File::create(&output).map_err(failed)?)
        .stderr(fs::File::create(&log).map_err(failed)?);
    let status =
        wait(db, command, Duration::from_secs(settings.slangc_timeout_seconds.get().into())).map_err(failed)?;

    let read = |path| fs::read(path).map(|bytes| copy.restore_paths(&String::from_utf8_lossy(&bytes))).map_err(failed);
    if !status.success() {
        let message = format!("slangc failed ({status}):\n{}", read(&log)?.trim_end());
        return Ok(Answer::failed(
            state,
            &[Diagnostic::new(codes::SLANGC_FAILED, Span { file: root, range: TextRange::default() }, message)],
        ));
    }
    let text = read(&output)?;
    let source_map = source_map(state, line_origins(state, &text, &copy.files).into_iter());
    Ok(Answer { text, source_map, ..Answer::default() })
}

/// A bare name is left for a search of the `PATH`. Any other relative path starts at `base`, unless it starts with `~`.
fn executable(setting: &str, base: &Path) -> PathBuf {
    let path = Path::new(setting);
    match path.strip_prefix("~") {
        Ok(rest) => std::env::home_dir().unwrap_or_default().join(rest),
        Err(_) if path.components().count() > 1 => base.join(path),
        Err(_) => path.to_owned(),
    }
}

/// Ends the process on the time limit, and when an edit unwinds this thread.
fn wait(db: &dyn Db, mut command: Command, limit: Duration) -> io::Result<std::process::ExitStatus> {
    struct Running(Child);
    impl Drop for Running {
        fn drop(&mut self) {
            self.0.kill().and_then(|()| self.0.wait()).ok();
        }
    }
    let (mut running, start) = (Running(command.spawn()?), Instant::now());
    while start.elapsed() < limit {
        if let Some(status) = running.0.try_wait()? {
            return Ok(status);
        }
        db.unwind_if_revision_cancelled();
        std::thread::sleep(POLL);
    }
    Err(io::Error::other(format!(
        "it did not finish within {} s (slang.preview.slangcTimeoutSeconds)",
        limit.as_secs()
    )))
}

/// Every file of a program, each under its whole original path.
struct TemporaryCopy {
    folder: tempfile::TempDir,
    files: Vec<File>,
    /// The folders in which the imports were found.
    import_roots: Vec<PathBuf>,
}

impl TemporaryCopy {
    fn new(db: &dyn Db, program: &Program<'_>) -> io::Result<Self> {
        let mut copy = Self { folder: tempfile::tempdir()?, files: Vec::new(), import_roots: Vec::new() };
        let modules = program.module.reachable(db);
        let mut includes: FxHashMap<File, FxHashMap<TextRange, File>> = FxHashMap::default();
        for inclusion in modules.iter().flat_map(|module| module.inclusions(db)) {
            let (file, links) = (inclusion.file(db), hir::parse(db, *inclusion).includes());
            includes
                .entry(file)
                .or_default()
                .extend(links.iter().filter_map(|link| Some((link.range, link.target?.into()))));
            let text = file.text(db).as_deref().unwrap_or_default();
            for link in inclusion.module_links(db) {
                let name = text.get(Range::<usize>::from(link.range)).unwrap_or_default();
                let depth =
                    if name.starts_with('"') { name.split(['/', '\\']).count() } else { name.split('.').count() };
                let root = link.target.and_then(|target| target.path(db).ancestors().nth(depth));
                copy.import_roots.extend(
                    root.filter(|root| !copy.import_roots.iter().any(|known| known == root)).map(Path::to_owned),
                );
            }
        }
        for file in program.files() {
            copy.write(db, file, includes.remove(&file).unwrap_or_default())?;
        }
        Ok(copy)
    }

    /// Includes are given their whole paths, because `slangc` knows neither include prefixes nor the workspace.
    fn write(&mut self, db: &dyn Db, file: File, includes: FxHashMap<TextRange, File>) -> io::Result<()> {
        let mut text = file.text(db).as_deref().unwrap_or_default().to_owned();
        let mut includes: Vec<_> =
            includes.into_iter().map(|(range, target)| (Range::<usize>::from(range), target)).collect();
        includes.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        for (range, target) in includes {
            if text.get(range.clone()).is_some_and(|path| path.starts_with(['"', '<'])) {
                text.replace_range(range, &format!("\"{}\"", forward_slashes(&self.place_of(target.path(db)))));
            }
        }
        let path = self.place_of(file.path(db));
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        self.files.push(file);
        fs::write(path, text)
    }

    fn place_of(&self, original: &Path) -> PathBuf {
        let name = |component| match component {
            Component::Normal(name) => Some(name.to_owned()),
            Component::Prefix(drive) => Some(drive.as_os_str().to_string_lossy().replace([':', '\\', '?'], "").into()),
            _ => None,
        };
        self.folder.path().join("files").join(original.components().filter_map(name).collect::<PathBuf>())
    }

    fn arguments(&self, db: &dyn Db, program: &Program<'_>) -> Vec<OsString> {
        let (build, root) = (&program.build, program.module.file(db));
        let mut arguments: Vec<OsString> = build.slangc_flags.iter().map(OsString::from).collect();
        arguments.extend(build.source.macros.iter().map(|(name, value)| format!("-D{name}={value}").into()));
        // The originals come last, for what only `slangc` reads, such as a precompiled module.
        let copies = build.source.search_paths.iter().chain(&self.import_roots).map(|folder| self.place_of(folder));
        let originals =
            root.path(db).parent().map(Path::to_owned).into_iter().chain(build.source.search_paths.iter().cloned());
        arguments.extend(copies.chain(originals).flat_map(|folder| ["-I".into(), folder.into()]));
        let language = program.module.dialect(db).name();
        arguments.extend(["-line-directive-mode", "standard", "-lang", language].map(OsString::from));
        arguments.push(self.place_of(root.path(db)).into());
        for entry in &build.entries {
            arguments.extend(["-entry", &entry.name].map(OsString::from));
            arguments.extend(entry.stage.iter().flat_map(|stage| ["-stage".into(), stage.into()]));
        }
        arguments
    }

    /// `slangc` shows a path whole or relative to where it runs.
    fn restore_paths(&self, text: &str) -> String {
        let whole = forward_slashes(&self.folder.path().join("files"));
        text.replace(&whole, "").replace("\"files/", "\"/").replace(" files/", " /")
    }
}

fn forward_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Follows the `#line` directives of generated text.
fn line_origins(state: &Snapshot, text: &str, files: &[File]) -> Vec<(Range<u32>, Span)> {
    let mut origins = Vec::new();
    let (mut file, mut next_line) = (None, 0_u32);
    for (generated, line) in (0..).zip(text.lines()) {
        if let Some(directive) = line.strip_prefix("#line ") {
            let (number, path) = directive.split_once(' ').unwrap_or((directive, ""));
            next_line = number.parse::<u32>().unwrap_or(0).saturating_sub(1);
            if !path.is_empty() {
                let is_named = |file: &File| {
                    path.trim_matches('"').ends_with(&forward_slashes(file.path(state.db())).replace(':', ""))
                };
                file = files.iter().copied().find(is_named).map(|file| (file, state.lines(file)));
            }
            continue;
        }
        if let Some((file, lines)) = file.as_ref().filter(|_| !line.trim().is_empty()) {
            let [start, end]: [TextSize; 2] =
                [0, u32::MAX].map(|column| lines.offset(lsp::Position::new(next_line, column)));
            origins.push((generated..generated + 1, Span { file: *file, range: TextRange::new(start, end) }));
        }
        next_line = next_line.saturating_add(1);
    }
    origins
}
