//! `slang-analyzer layout`: prints the bindings and the byte maps of a program.

use std::io::{self, Write};

use codegen::Error;
use hir::File;
use project::layout::layout_title;
use project::program::Program;

use super::check::describe;
use super::invocation::{Invocation, Manner};
use super::{Arguments, Failure, Outcome, print};

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let invocation = Invocation::new(Manner::Own, arguments)?;
    let (db, workspace, outputs) = (&*invocation.db, &invocation.workspace, &invocation.outputs);
    let (&[file], []) = (&invocation.files[..], &invocation.folders[..]) else {
        return Err("'layout' takes one file".into());
    };
    if !outputs.code.is_empty() || outputs.reflection.is_some() || outputs.dependencies.is_some() {
        return Err("'layout' writes no files; for JSON, use `compile -no-codegen -reflection-json FILE`".into());
    }

    let root = workspace.context(db, file).unit(db).file(db);
    let mut program = Program::new(db, workspace, workspace.explicit_module(db, root));
    let mut reporter = invocation.reporter(io::stderr());
    reporter.report(&invocation.project_diagnostics(&[program.module])?)?;
    let assumptions = program.adopt_assumptions(workspace);
    if !assumptions.is_empty() {
        writeln!(io::stderr(), "{}", describe(&assumptions)).ok();
    }
    reporter.report(&program.missing_values(&assumptions))?;
    if reporter.outcome() != Outcome::Success {
        return Ok(Outcome::Failed);
    }

    match tables(&program, file) {
        Ok(text) => print(text.as_bytes()),
        Err(Error::Source(errors)) => reporter.report(&errors).map(|()| Outcome::Failed),
        Err(Error::Request(message)) => Err(message.into()),
    }
}

/// For each target in turn.
fn tables(program: &Program<'_>, file: File) -> Result<String, Error> {
    program.require_unambiguous_files()?;
    program.require_no_errors()?;
    let targets = match &program.build.targets[..] {
        [] | [_] => &[program.default_layout_target()],
        several => several,
    };
    let text = |&target| Ok(program.layout_view(target, file)?.to_text(&layout_title(target)).text);
    Ok(targets.iter().map(text).collect::<Result<Vec<_>, Error>>()?.join("\n"))
}
