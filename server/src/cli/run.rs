//! `slang-analyzer run`. Every name and output is checked before the shader runs, and nothing is written after a trap.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use codegen::Error;
use interpreter::{Halt, Image, Inspector, Observer, ParameterKind, Resources, Settings};
use project::program::Program;
use project::run::{Launch, Request, encode_png, is_png, parse_extent};

use super::invocation::{Invocation, Manner};
use super::output::{self, Destination};
use super::progress::Progress;
use super::{Arguments, Failure, Outcome, print};

/// Of a buffer that is printed because nothing else was asked for.
const MAX_UNASKED_ELEMENTS: usize = 64;

#[derive(Default)]
struct Flags {
    request: Request,
    settings: Settings,
    written: Vec<(String, PathBuf)>,
    printed: Vec<String>,
    /// Those that every analysing command takes.
    others: Vec<String>,
}

impl Flags {
    fn parse(mut arguments: Arguments) -> Result<Self, Failure> {
        let mut flags = Self::default();
        while let Some(argument) = arguments.next() {
            let attached = argument.split_once('=').filter(|_| argument.starts_with("--"));
            let flag = attached.map_or(argument.as_str(), |(flag, _)| flag);
            let value =
                || attached.map(|it| it.1.to_owned()).or_else(|| arguments.next()).ok_or("it needs a value".to_owned());
            if !flags.take(flag, value).map_err(|reason| format!("'{flag}': {reason}"))? {
                let is_last_flag = argument == "--";
                flags.others.push(argument);
                flags.others.extend(arguments.by_ref().take(if is_last_flag { usize::MAX } else { 0 }));
            }
        }
        Ok(flags)
    }

    /// Returns whether the flag is one of this command's own.
    fn take(&mut self, flag: &str, value: impl FnOnce() -> Result<String, String>) -> Result<bool, String> {
        let Self { request, settings, .. } = self;
        match flag {
            "--groups" => request.groups = Some(parse_extent(&value()?)?),
            "--image" => request.image = Some(parse_extent(&value()?)?),
            "--vertices" => request.vertices = Some(number(&value()?)?),
            "--instances" => request.instances = Some(number(&value()?)?),
            "--in" => request.inputs.push(named(&value()?)?),
            "--set" => request.values.push(named(&value()?)?),
            "--size" => named::<String>(&value()?).and_then(|(name, size)| request.set_size(&name, &size))?,
            "--out" => self.written.push(named(&value()?)?),
            "--print" => self.printed.push(value()?),
            "--wave-size" => settings.wave_size = number(&value()?)?,
            "--max-steps" => settings.max_steps = number(&value()?)?,
            "--stop-at-nan" => settings.stop_at_nan = true,
            "--no-sanitizer" => settings.sanitize = false,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("'{text}' is not a count"))
}

fn named<T: for<'a> From<&'a str>>(text: &str) -> Result<(String, T), String> {
    let (name, value) = text.split_once('=').ok_or_else(|| format!("'{text}' lacks a name and '=' before it"))?;
    Ok((name.to_owned(), value.into()))
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let mut flags = Flags::parse(arguments)?;
    let invocation = Invocation::new(Manner::Own, std::mem::take(&mut flags.others).into_iter())?;
    let (db, workspace) = (&*invocation.db, &invocation.workspace);
    let ([file], []) = (&invocation.files[..], &invocation.folders[..]) else {
        return Err("'run' takes one file; it finds the others through imports and includes".into());
    };
    let mut program = Program::new(db, workspace, workspace.explicit_module(db, *file));
    let mut reporter = invocation.reporter(io::stderr());
    reporter.report(&invocation.project_diagnostics(&[program.module])?)?;
    if reporter.outcome() != Outcome::Success {
        return Ok(Outcome::Failed);
    }
    let launch = match Launch::new(&mut program, flags.request.clone(), false) {
        Ok(launch) => launch,
        Err(Error::Source(errors)) => return reporter.report(&errors).map(|()| Outcome::Failed),
        Err(Error::Request(message)) => return Err(message.into()),
    };

    let picture_path = invocation.outputs.code.last().map(|file| file.path.as_path());
    let mut resources = launch.resources(workspace.system())?;
    refuse_unusable_outputs(&invocation, &launch, &resources, &flags, picture_path)?;
    for texture in launch.shader.parameters().filter(|it| it.kind == ParameterKind::Texture && it.is_used) {
        if !texture.is_writable && !resources.is_given(texture) && !texture.name.ends_with(']') {
            eprintln!("note: '{0}' shows a chequerboard; give it a picture with '--in {0}=FILE.png'", texture.name);
        }
    }

    let outcome = launch.execute(&mut resources, &flags.settings, 1, &mut Console(Progress::new("Running", 0)));
    match outcome {
        Ok(picture) => write_outputs(&launch, &resources, &flags, picture.zip(picture_path)),
        Err(Halt::Trap(trap)) => reporter.report(&[launch.locate(db, &trap)]).map(|()| Outcome::Failed),
        Err(Halt::Request(message)) => Err(message.into()),
        Err(Halt::Cancelled) => Ok(Outcome::Failed),
    }
}

struct Console(Progress);

impl Observer for Console {
    fn printed(&mut self, text: &str) {
        // A reader that has seen enough does not stop the run.
        self.0.suspend(|| io::stdout().write_all(text.as_bytes()).ok());
    }

    fn progressed(&mut self, done: u64, total: u64) {
        self.0.set(done, total);
    }
}

fn refuse_unusable_outputs(
    invocation: &Invocation,
    launch: &Launch,
    resources: &Resources<'_>,
    flags: &Flags,
    picture: Option<&Path>,
) -> Result<(), Failure> {
    if picture.is_some() && !launch.has_picture() {
        let name = launch.shader.name();
        return Err(format!("'{name}' writes no 2D texture, so '-o' has no picture; '--out' writes a buffer").into());
    }
    for name in flags.written.iter().map(|(name, _)| name).chain(&flags.printed) {
        Inspector::new(resources).data(name)?;
    }
    for (name, path) in &flags.written {
        if is_png(path) { resources.image(name).map(drop) } else { resources.bytes(name).map(drop) }?;
    }
    let paths = flags.written.iter().map(|(_, path)| (path.as_path(), "--out")).chain(picture.map(|it| (it, "-o")));
    output::refuse_unusable(&invocation.db, paths)
}

fn write_outputs(
    launch: &Launch,
    resources: &Resources<'_>,
    flags: &Flags,
    picture: Option<(Image, &Path)>,
) -> Result<Outcome, Failure> {
    let is_asked = picture.is_some() || !flags.written.is_empty() || !flags.printed.is_empty();
    if let Some((image, path)) = picture {
        Destination::new(Some(path)).write_binary(&encode_png(&image)?)?;
    }
    for (name, path) in &flags.written {
        let bytes = if is_png(path) { encode_png(&resources.image(name)?)? } else { resources.bytes(name)? };
        Destination::new(Some(path)).write_binary(&bytes)?;
    }

    let inspector = Inspector::new(resources);
    for name in &flags.printed {
        print(inspector.listing(&inspector.data(name)?, usize::MAX).as_bytes())?;
    }
    if !is_asked {
        print(inspector.written_buffers(MAX_UNASKED_ELEMENTS).as_bytes())?;
        if launch.has_picture() {
            eprintln!("note: the picture is not kept; name a file for it with '-o FILE.png'");
        }
    }
    Ok(Outcome::Success)
}
