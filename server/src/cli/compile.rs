//! `slang-analyzer compile`. Nothing is written until everything has been generated.

use std::io::{self, IsTerminal};
use std::path::Path;

use codegen::{Error, Target};
use hir::diagnostic::Diagnostic;
use project::files;
use project::program::{Program, check_in_parallel};
use project::system::{OsSystem, System};

use super::invocation::{Invocation, Outputs};
use super::{Arguments, Failure, Outcome, print};

const EXTENSIONS: &[(&str, Target)] = &[
    ("ir", Target::Ir),
    ("spv", Target::Spirv),
    ("spv-asm", Target::SpirvAsm),
    ("spvasm", Target::SpirvAsm),
    ("hlsl", Target::Hlsl),
    ("glsl", Target::Glsl),
    ("wgsl", Target::Wgsl),
    ("metal", Target::Metal),
    ("cu", Target::Cuda),
    ("cpp", Target::Cpp),
];

/// Bytes, and the file that they go to unless it is standard output.
type Artifact<'a> = (Vec<u8>, Option<&'a Path>);

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let invocation = Invocation::new(arguments)?;
    let (db, outputs) = (&*invocation.db, &invocation.outputs);
    let ([file], []) = (&invocation.files[..], &invocation.folders[..]) else {
        return Err("'compile' takes one file; it finds the others through imports and includes".into());
    };
    let mut program = Program::new(db, &invocation.workspace, invocation.workspace.module(db, *file));
    let mut reporter = invocation.reporter(io::stderr());
    reporter.report(&invocation.project_diagnostics(&[program.module])?)?;
    if reporter.outcome() != Outcome::Success {
        return Ok(reporter.outcome());
    }
    choose_target(&invocation, &mut program)?;
    refuse_unusable_outputs(outputs)?;
    if !outputs.preprocess_only {
        check_in_parallel(db, program.module);
    }
    let mut diagnostics = Vec::new();
    let artifacts = generate(&program, outputs, &mut diagnostics);
    reporter.report(&diagnostics)?;
    match artifacts {
        Ok(artifacts) => {
            for (_, path) in &artifacts {
                path.map_or(Ok(()), |path| refuse_overwriting_a_source(&invocation, path))?;
            }
            artifacts.iter().try_for_each(write)?;
        }
        Err(Error::Source(errors)) => reporter.report(&errors)?,
        Err(Error::Request(message)) => return Err(message.into()),
    }
    Ok(reporter.outcome())
}

/// `-target` comes first, then the extension of `-o`, then the project file.
fn choose_target(invocation: &Invocation, program: &mut Program<'_>) -> Result<(), Failure> {
    let outputs = &invocation.outputs;
    let extension = outputs.code.as_deref().and_then(Path::extension);
    if !invocation.workspace.command_line.has("-target")
        && let Some(&(_, target)) = EXTENSIONS.iter().find(|(known, _)| extension.is_some_and(|it| it == *known))
    {
        program.build.targets = vec![target];
    }
    match program.build.targets[..] {
        _ if outputs.preprocess_only => Ok(()),
        [_, ..] if program.build.heterogeneous => Ok(()),
        [_, _, ..] => Err("'-target' is given more than once, and one call writes one output".into()),
        _ if outputs.no_codegen => Ok(()),
        [] => {
            Err(format!("'-target' is missing; the choices are: {}", Target::ALL.map(Target::name).join(", ")).into())
        }
        [target] if !target.is_text() && destination(&outputs.code).is_none() && io::stdout().is_terminal() => {
            Err(format!("the target '{target}' is binary; name a file with '-o', or use '-target spirv-asm'").into())
        }
        [_] => Ok(()),
    }
}

fn generate<'a>(
    program: &Program<'_>,
    outputs: &'a Outputs,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<Artifact<'a>>, Error> {
    if outputs.preprocess_only {
        return Ok(vec![(program.preprocessed()?.text.into_bytes(), destination(&outputs.code))]);
    }
    *diagnostics = program.check()?;
    let mut artifacts = Vec::new();
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Ok(artifacts);
    }
    if outputs.reflection.is_some() {
        artifacts.push((program.reflection()?.into_bytes(), destination(&outputs.reflection)));
    }
    if let Some(&target) = program.build.targets.first().filter(|_| !outputs.no_codegen) {
        artifacts.push((program.compile(target)?.code.as_bytes().to_vec(), destination(&outputs.code)));
    }
    Ok(artifacts)
}

fn destination(path: &Option<std::path::PathBuf>) -> Option<&Path> {
    path.as_deref().filter(|path| *path != "-")
}

/// What would let one output be written and then fail the other.
fn refuse_unusable_outputs(outputs: &Outputs) -> Result<(), Failure> {
    let (Some(code), Some(reflection)) = (destination(&outputs.code), destination(&outputs.reflection)) else {
        return Ok(());
    };
    let absolute = |path| std::path::absolute(path).map(|path| hir::source::normalize(&path)).unwrap_or_default();
    match (absolute(code), absolute(reflection)) {
        _ if outputs.no_codegen || outputs.preprocess_only => Ok(()),
        (one, other) if one == other => {
            Err(format!("'-o' and '-reflection-json' both name '{}'", code.display()).into())
        }
        (one, _) if !one.parent().is_some_and(Path::is_dir) => {
            Err(format!("cannot write '{}': its folder does not exist", code.display()).into())
        }
        _ => Ok(()),
    }
}

fn refuse_overwriting_a_source(invocation: &Invocation, output: &Path) -> Result<(), Failure> {
    let Ok(real) = output.canonicalize() else { return Ok(()) };
    if invocation.db.loaded_paths().iter().any(|source| source.canonicalize().is_ok_and(|source| source == real)) {
        return Err(format!("'{}' is one of the inputs, so it is not overwritten", output.display()).into());
    }
    Ok(())
}

fn write((bytes, path): &Artifact<'_>) -> Result<(), Failure> {
    match path {
        Some(path) => OsSystem
            .write(path, &files::stored_like(&OsSystem, path, bytes))
            .map_err(|error| format!("cannot write '{}': {error}", path.display()).into()),
        None => print(bytes).map(drop),
    }
}
