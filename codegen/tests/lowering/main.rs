//! Each test runs a shader in the interpreter, with and without markers, and compares what it emitted, or compares its errors.

mod calls;
mod control_flow;
mod data;
mod dynamic;
mod errors;
mod generics;

use codegen::ir::{self, Constant};
use codegen::{Conformance, Error, Options, Target, TargetProgram};
use hir::fixture::Fixture;
use interpreter::{Inspector, Resources, Settings, Shader};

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
    lower_with(source, conformances, false)
}

fn lower_with(source: &str, conformances: &[&str], markers: bool) -> Result<ir::Module, Vec<String>> {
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
    program.executable(db, &[], markers).map_err(|error| match error {
        Error::Request(message) => vec![message],
        Error::Source(diagnostics) => diagnostics.iter().map(describe).collect(),
    })
}

#[track_caller]
fn check_with(conformances: &[&str], source: &str, expected: &str) {
    for markers in [false, true] {
        let module = lower_with(source, conformances, markers).unwrap();
        assert_eq!(emitted(&module), expected, "{}", ir::print(&module).text);
    }
}

fn emitted(module: &ir::Module) -> String {
    let shader = Shader::new(module).unwrap();
    // With no threads to size it by, the buffer has just what is written to it.
    let mut resources = Resources::new(&shader, [0; 3]);
    resources.dispatch([1; 3], &Settings::default(), &mut ()).unwrap();
    let inspector = Inspector::new(&resources);
    let show = |element| match inspector.scalar(&element) {
        Some(Constant::Float(value)) => value.0.to_string(),
        other => panic!("{other:?} is emitted"),
    };
    inspector.parts(&inspector.parameter("emitted").unwrap()).map(show).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(source: &str, expected: &str) {
    check_with(&[], source, expected);
}
