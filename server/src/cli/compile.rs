//! `slang-analyzer compile`. Nothing is written until everything has been generated.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use codegen::{Error, Target};
use hir::diagnostic::Diagnostic;
use project::program::{Program, check_in_parallel};

use super::invocation::{Invocation, Outputs};
use super::output::{self, Destination};
use super::{Arguments, Failure, Outcome};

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

type Artifact<'a> = (Vec<u8>, Destination<'a>);

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let invocation = Invocation::new(arguments)?;
    let (db, outputs) = (&*invocation.db, &invocation.outputs);
    let ([file], []) = (&invocation.files[..], &invocation.folders[..]) else {
        return Err("'compile' takes one file; it finds the others through imports and includes".into());
    };
    let mut program = Program::new(db, &invocation.workspace, invocation.workspace.explicit_module(db, *file));
    let mut reporter = invocation.reporter(io::stderr());
    reporter.report(&invocation.project_diagnostics(&[program.module])?)?;
    if reporter.outcome() != Outcome::Success {
        return Ok(reporter.outcome());
    }
    choose_target(&invocation, &mut program)?;
    if !outputs.preprocess_only {
        check_in_parallel(db, program.module);
    }
    let mut diagnostics = Vec::new();
    let artifacts = generate(&program, outputs, &mut diagnostics);
    reporter.report(&diagnostics)?;
    match artifacts {
        Ok(artifacts) => {
            refuse_unusable_outputs(&invocation, &artifacts)?;
            artifacts.iter().try_for_each(|(bytes, destination)| destination.write(bytes))?;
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
        [target]
            if !target.is_text() && destination(&outputs.code) == Destination::Stdout && io::stdout().is_terminal() =>
        {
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
    program.require_unambiguous_files()?;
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

fn destination(path: &Option<PathBuf>) -> Destination<'_> {
    Destination::new(path.as_deref())
}

/// Checks every output before the first is written, so that none replaces an input or another output.
fn refuse_unusable_outputs(invocation: &Invocation, artifacts: &[Artifact<'_>]) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for (_, destination) in artifacts {
        let Destination::File(path) = *destination else { continue };
        output::refuse_unwritable(path)?;

        let real = output::real_path(path);
        let is_same = |source: &PathBuf| source.canonicalize().ok() == real;
        if path.exists() && invocation.db.loaded_paths().iter().any(is_same) {
            return Err(format!("'{}' is one of the inputs, so it is not overwritten", path.display()).into());
        }
        if taken.contains(&real) {
            return Err(format!("'-o' and '-reflection-json' both name '{}'", path.display()).into());
        }
        taken.push(real);
    }
    Ok(())
}
