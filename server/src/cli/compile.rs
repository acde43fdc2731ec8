//! `slang-analyzer compile`, and the same in slangc's place. Nothing is written until everything has been generated.

use hir::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use codegen::{Error, Target};
use hir::diagnostic::Diagnostic;
use project::program::{Program, check_in_parallel};

use super::invocation::{Invocation, Manner};
use super::output::{self, Destination};
use super::outputs::{CodeFile, Outputs, split_by_target, target_of};
use super::{Arguments, Failure, Outcome, depfile, embed};

/// What is to be written. No path means standard output.
struct Artifact {
    bytes: Vec<u8>,
    path: Option<PathBuf>,
    /// The flag that names the path.
    flag: &'static str,
}

/// One output of code.
struct Job<'a> {
    target: Target,
    /// The position of its entry point, if it is not to hold all.
    entry: Option<usize>,
    path: Option<&'a Path>,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    run_as(Manner::Own, arguments)
}

pub fn run_as(manner: Manner, arguments: Arguments) -> Result<Outcome, Failure> {
    let calls = split_by_target(arguments.collect()).into_iter();
    let invocations = calls.map(|call| Invocation::new(manner, call.into_iter())).collect::<Result<Vec<_>, _>>()?;
    if invocations.len() > 1 && invocations.iter().any(|it| it.outputs.code.is_empty() && !it.outputs.no_codegen) {
        return Err("'-target' is given more than once, so each needs an '-o' after it".into());
    }
    let mut artifacts: Vec<Artifact> = Vec::new();
    for invocation in &invocations {
        let Some(generated) = compile(invocation)? else { return Ok(Outcome::Failed) };
        for artifact in generated {
            // The rules for all targets share one file.
            match artifacts.iter_mut().find(|earlier| earlier.flag == "-depfile" && artifact.flag == "-depfile") {
                Some(earlier) => earlier.bytes.extend(artifact.bytes),
                None => artifacts.push(artifact),
            }
        }
    }
    invocations.iter().try_for_each(|invocation| refuse_unusable_outputs(invocation, &artifacts))?;
    artifacts.iter().try_for_each(|artifact| Destination::new(artifact.path.as_deref()).write(&artifact.bytes))?;
    Ok(Outcome::Success)
}

/// Reports the diagnostics, and gives `None` if there are errors among them.
fn compile(invocation: &Invocation) -> Result<Option<Vec<Artifact>>, Failure> {
    let (db, outputs) = (&*invocation.db, &invocation.outputs);
    let mut program = program(invocation)?;
    let mut reporter = invocation.reporter(io::stderr());
    reporter.report(&invocation.project_diagnostics(&[program.module])?)?;
    if reporter.outcome() != Outcome::Success {
        return Ok(None);
    }
    if !invocation.workspace.command_line.has("-target")
        && let Some(target) = outputs.code.first().and_then(|file| target_of(&file.path))
    {
        program.build.targets = vec![target];
    }
    let jobs = if outputs.preprocess_only { Vec::new() } else { jobs(invocation, &program)? };
    if !outputs.preprocess_only {
        check_in_parallel(db, program.module);
    }
    let is_spirv = |job: &Job<'_>| matches!(job.target, Target::Spirv | Target::SpirvAsm);
    if program.build.source.client_api == Some(dialect::ClientApi::OpenGl) && jobs.iter().any(is_spirv) {
        eprintln!("note: the shader is checked for OpenGL, but its SPIR-V has Vulkan's built-ins, origin and bindings");
    }
    let mut diagnostics = Vec::new();
    let needs_entry_point = invocation.manner == Manner::Own && jobs.iter().any(|job| job.target.is_for_gpu());
    let artifacts = match needs_entry_point.then(|| program.select_evident_entry_point()) {
        // An entry point can be missing because of an error.
        Some(Err(message)) => program.require_no_errors().and(Err(Error::Request(message))),
        _ => generate(&program, outputs, &jobs, &mut diagnostics),
    };
    reporter.report(&diagnostics)?;
    match artifacts {
        Ok(mut artifacts) if reporter.outcome() == Outcome::Success => {
            artifacts
                .extend(outputs.dependencies.as_ref().map(|path| dependencies(invocation, &program, &artifacts, path)));
            Ok(Some(artifacts))
        }
        Ok(_) => Ok(None),
        Err(Error::Source(errors)) => reporter.report(&errors).map(|()| None),
        Err(Error::Request(message)) => Err(message.into()),
    }
}

/// As in slangc, several `.slang` files make one module, though each is preprocessed by itself.
fn program(invocation: &Invocation) -> Result<Program<'_>, Failure> {
    let (db, workspace) = (&*invocation.db, &invocation.workspace);
    let ([first, others @ ..], []) = (&invocation.files[..], &invocation.folders[..]) else {
        return Err("'compile' takes files, not a folder".into());
    };
    let mut program = Program::new(db, workspace, workspace.explicit_module(db, *first));
    if others.is_empty() {
        return Ok(program);
    }
    let is_module = |file: &File| file.path(db).to_string_lossy().ends_with(dialect::MODULE_SUFFIX);
    if !invocation.files.iter().all(is_module) || invocation.outputs.preprocess_only {
        return Err(
            "only '.slang' files can be compiled together, and '-E' takes one; name one file in each call".into()
        );
    }
    program.change_options(|options| options.companions = others.iter().map(|&other| (*first, other)).collect());
    Ok(program)
}

/// The target comes from `-target`, else from the extension of `-o`, else from the project file.
fn jobs<'a>(invocation: &'a Invocation, program: &Program<'_>) -> Result<Vec<Job<'a>>, Failure> {
    let (outputs, is_stated) = (&invocation.outputs, invocation.workspace.command_line.has("-target"));
    let target = match program.build.targets[..] {
        _ if outputs.no_codegen => return Ok(Vec::new()),
        // slangc then only checks.
        [] if invocation.manner == Manner::Slangc && outputs.code.is_empty() => return Ok(Vec::new()),
        [] => {
            return Err(missing_target(invocation).into());
        }
        [_, _, ..] if !program.build.heterogeneous => return Err("the project names more than one target".into()),
        [first, ..] => first,
    };
    let target_for = |file: &CodeFile| target_of(&file.path).filter(|_| !is_stated).unwrap_or(target);
    let mut jobs: Vec<Job<'_>> = Vec::new();
    for file in &outputs.code {
        let target = target_for(file);
        let is_shared = outputs.code.iter().filter(|other| target_for(other) == target).count() > 1;
        let entry = file.entry.filter(|_| is_shared && !program.build.heterogeneous);
        if is_shared && (entry.is_none() || jobs.iter().any(|job| (job.target, job.entry) == (target, entry))) {
            return Err("'-o' is given twice for one output; each needs an '-entry' or a '-target' of its own".into());
        }
        jobs.push(Job { target, entry, path: Some(&file.path) });
    }
    if jobs.is_empty() {
        jobs.push(Job { target, entry: None, path: None });
    }
    let is_binary = !(target.is_text() || program.build.heterogeneous || outputs.embedding.is_some());
    if is_binary && Destination::new(jobs[0].path) == Destination::Stdout && io::stdout().is_terminal() {
        return Err(
            format!("the target '{target}' is binary; name a file with '-o', or use '-target spirv-asm'").into()
        );
    }
    Ok(jobs)
}

fn missing_target(invocation: &Invocation) -> String {
    let is_bytecode =
        |file: &CodeFile| file.path.extension().is_some_and(|it| it == "dxil" || it == "dxbc" || it == "cso");
    // As `-T` leaves it. DXC needs no other flag for DXIL.
    let has_shader_model = invocation.workspace.command_line.flags.iter().any(|it| it.starts_with("-D__SHADER_TARGET"));
    let problem = match has_shader_model || invocation.outputs.code.iter().any(is_bytecode) {
        true => "DXIL and DXBC are not generated, so pass '-spirv' or '-target'",
        false => "'-target' is missing",
    };
    format!("{problem}; the choices are: {}", Target::ALL.map(Target::name).join(", "))
}

fn generate(
    program: &Program<'_>,
    outputs: &Outputs,
    jobs: &[Job<'_>],
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<Artifact>, Error> {
    program.require_unambiguous_files()?;
    if outputs.preprocess_only {
        let path = outputs.code.first().map(|file| file.path.clone());
        return Ok(vec![Artifact { bytes: program.preprocessed()?.text.into_bytes(), path, flag: "-o" }]);
    }
    *diagnostics = program.check_targets(program.check_selected()?)?;
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Ok(Vec::new());
    }
    let mut artifacts = jobs.iter().map(|job| code(program, outputs, job)).collect::<Result<Vec<_>, _>>()?;
    if outputs.reflection.is_some() {
        let bytes = program.reflection(!jobs.is_empty() && !program.build.heterogeneous)?.into_bytes();
        artifacts.insert(0, Artifact { bytes, path: outputs.reflection.clone(), flag: "-reflection-json" });
    }
    Ok(artifacts)
}

fn code(program: &Program<'_>, outputs: &Outputs, job: &Job<'_>) -> Result<Artifact, Error> {
    let (output, path) = (program.compile_part(job.target, job.entry)?, job.path.map(Path::to_owned));
    let Some(style) = outputs.embedding else {
        return Ok(Artifact { bytes: output.code.as_bytes().to_vec(), path, flag: "-o" });
    };
    let declaration = style.declare(outputs.embedded_name.as_deref().unwrap_or("data"), &output.code);
    let header =
        if let Destination::File(file) = Destination::new(job.path) { Some(embed::header_path(file)) } else { path };
    Ok(Artifact { bytes: declaration.into_bytes(), path: header, flag: "-o" })
}

fn dependencies(invocation: &Invocation, program: &Program<'_>, artifacts: &[Artifact], path: &Path) -> Artifact {
    let db = &*invocation.db;
    let project = invocation.workspace.options_for(db, program.module.file(db));
    let files = program.files().into_iter().chain(project.project.files.iter().copied());
    let sources: Vec<_> = files.map(|file| file.path(db).as_path()).collect();
    let code = artifacts.iter().filter(|artifact| artifact.flag == "-o");
    let rules = depfile::rules(code.map(|artifact| artifact.path.as_deref().unwrap_or("-".as_ref())), &sources);
    Artifact { bytes: rules.into_bytes(), path: Some(path.to_owned()), flag: "-depfile" }
}

fn refuse_unusable_outputs(invocation: &Invocation, artifacts: &[Artifact]) -> Result<(), Failure> {
    let named = artifacts.iter().filter_map(|artifact| Some((artifact.path.as_deref()?, artifact.flag)));
    output::refuse_unusable(&invocation.db, named)
}
