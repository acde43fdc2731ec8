//! `slang-analyzer check`: reports the errors and warnings of many programs, checked in parallel.

use std::io::{self, Write};

use codegen::Error;
use hir::diagnostic::Diagnostic;
use hir::{Database, Module, SharedHeaders};
use project::assume::{Assumptions, Solutions};
use project::program::{Program, check_in_parallel};
use project::workspace::Workspace;
use rayon::prelude::*;

use super::invocation::{Invocation, Manner};
use super::progress::Progress;
use super::report::count;
use super::{Arguments, Failure, Outcome};

/// What only the check of a body needs is freed after this many modules.
const MODULES_PER_BATCH: usize = 250;
/// How many assumptions the summary names.
const MAX_NAMED: usize = 4;

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let mut invocation = Invocation::new(Manner::Own, arguments)?;
    let modules = invocation.modules()?;
    let of_projects = invocation.project_diagnostics(&modules)?;
    let checked = check_all(&mut invocation, &modules, Some(&Solutions::default()));
    let mut reporter = invocation.reporter(io::stdout());
    reporter.report(&of_projects)?;
    let mut assumptions = Assumptions::default();
    for (diagnostics, assumed) in checked? {
        reporter.report(&diagnostics)?;
        assumptions.merge(&assumed);
    }
    if !assumptions.is_empty() {
        writeln!(io::stderr(), "{}", describe(&assumptions)).ok();
    }
    if let Some(summary) = reporter.summary() {
        writeln!(io::stderr(), "Checked {}: {summary}.", count(modules.len(), "module")).ok();
    }
    Ok(reporter.outcome())
}

/// One line, however many there are.
pub fn describe(assumptions: &Assumptions) -> String {
    let macros = assumptions.macros.iter().map(|(name, it)| format!("{name}={}", it.value.known().unwrap_or("?")));
    let all: Vec<_> =
        macros.chain(assumptions.search_paths.keys().map(|path| format!("-I {}", path.display()))).collect();
    let more = all.len().checked_sub(MAX_NAMED + 1).map(|rest| format!(" and {} more", rest + 1)).unwrap_or_default();
    let named = all[..all.len().min(MAX_NAMED)].join(", ").replace(char::is_control, " ");
    format!("Assumed {named}{more}; `slang-analyzer init` writes that down, and `--no-assume` checks without it.")
}

/// The diagnostics of a program, and what was assumed about it.
type Checked = (Vec<Diagnostic>, Assumptions);

/// Checks each module's program. Without `solutions`, nothing is assumed.
pub fn check_all(
    invocation: &mut Invocation,
    modules: &[Module],
    solutions: Option<&Solutions>,
) -> Result<Vec<Checked>, Failure> {
    let (db, workspace) = (&mut *invocation.db, &invocation.workspace);
    if let [module] = *modules {
        check_in_parallel(db, module);
        return Ok(vec![check(db, workspace, module, None, solutions)?]);
    }
    let progress = Progress::new("Checking", modules.len() as u64);
    let headers = SharedHeaders::default();
    let check_one = |db: &mut Database, &module: &Module| {
        let diagnostics = check(db, workspace, module, Some(&headers), solutions);
        progress.advance(1);
        diagnostics
    };
    let mut checked = Vec::new();
    for batch in modules.chunks(MODULES_PER_BATCH) {
        if modules.len() > MODULES_PER_BATCH {
            hir::free_bodies(db);
        }
        checked.par_extend(batch.par_iter().map_with(db.clone(), check_one));
    }
    checked.into_iter().collect()
}

fn check(
    db: &Database,
    workspace: &Workspace,
    module: Module,
    headers: Option<&SharedHeaders>,
    solutions: Option<&Solutions>,
) -> Result<Checked, Failure> {
    let mut program = Program::new(db, workspace, module);
    program.headers = headers;
    let checked = match solutions {
        Some(solutions) => program.check_assuming(workspace, solutions),
        None => program.check().map(|diagnostics| (diagnostics, Assumptions::default())),
    };
    let checked = checked.and_then(|(diagnostics, assumptions)| {
        let lacks_values = assumptions.unknown_values().next().is_some();
        Ok((if lacks_values { diagnostics } else { program.check_targets(diagnostics)? }, assumptions))
    });
    checked.or_else(|error| match error {
        Error::Source(diagnostics) => Ok((diagnostics, Assumptions::default())),
        Error::Request(message) => Err(format!("{}: {message}", module.file(db).path(db).display()).into()),
    })
}
