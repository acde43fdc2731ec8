//! Each test runs a shader's IR, before and after the passes, and compares what it emitted, or compares its errors.

mod calls;
mod control_flow;
mod data;
mod dynamic;
mod errors;
mod generics;

use hir::fixture::Fixture;

use crate::ir::interpret::Interpreter;
use crate::ir::{self, Constant};
use crate::{Conformance, Error, Options, Target, TargetProgram, passes};

/// Ends a test's first file, which defines `test`. `opaque` hides a number from constant folding.
const HARNESS: &str = "
RWStructuredBuffer<double> emitted;
static int emittedCount = 0;
static int hiddenZero = 0;
void emit(double value) { emitted[emittedCount++] = value; }
int opaque(int value) { return value + hiddenZero; }
[numthreads(1, 1, 1)] void main() { test(); }
";

fn lower(source: &str, conformances: &[&str]) -> Result<ir::Module, Vec<String>> {
    let (first, others) = source.split_at(source.match_indices("//- ").nth(1).map_or(source.len(), |(at, _)| at));
    let fixture = Fixture::new(&format!("{first}{HARNESS}{others}"));
    let (db, module) = (&fixture.db, fixture.module());
    let describe = |diagnostic: &hir::diagnostic::Diagnostic| {
        let text = diagnostic.at.file.text(db).clone().unwrap_or_default();
        format!("{} at `{}`: {}", diagnostic.code, &text[diagnostic.at.range], diagnostic.message)
    };
    let mistakes: Vec<_> =
        hir::module_diagnostics(db, module).iter().filter(|it| it.is_error()).map(describe).collect();
    assert!(mistakes.is_empty(), "the test's source has errors: {mistakes:#?}");
    let conformances = conformances.iter().filter_map(|flag| Conformance::parse(flag)).collect();
    let program = TargetProgram::new(db, module, Target::Spirv, Options { conformances, ..Options::default() });
    program.lowered(db).map_err(|error| match error {
        Error::Request(message) => vec![message],
        Error::Source(diagnostics) => diagnostics.iter().map(describe).collect(),
    })
}

#[track_caller]
fn check_with(conformances: &[&str], source: &str, expected: &str) {
    let mut module = lower(source, conformances).unwrap();
    assert_eq!(ir::validate(&module), Ok(()), "{}", ir::print(&module).text);
    assert_eq!(emitted(&module), expected);
    passes::run(&mut module, &passes::Options { validate: true, ..passes::Options::VULKAN }).unwrap();
    assert_eq!(emitted(&module), expected, "after the passes:\n{}", ir::print(&module).text);
}

fn emitted(module: &ir::Module) -> String {
    let mut interpreter = Interpreter::new(module, 64);
    interpreter.run();
    let show = |value: &Constant| if let Constant::Float(it) = value { it.0.to_string() } else { format!("{value:?}") };
    interpreter.buffer("emitted").iter().map(show).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(source: &str, expected: &str) {
    check_with(&[], source, expected);
}
