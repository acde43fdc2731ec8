//! Each test compiles a shader and looks at its IR after the passes, which are validated one by one.

mod entry_points;
mod resources;
mod simplify;

use expect_test::Expect;
use hir::fixture::Fixture;

use super::{Options, run};
use crate::ir::{self, Module};
use crate::{Target, TargetProgram};

/// The whole program, ready for the SPIR-V back end.
pub(crate) fn legalized(source: &str) -> ir::Result<Module> {
    let fixture = Fixture::new(source);
    let (db, root) = (&fixture.db, fixture.module());
    let mistakes: Vec<_> =
        hir::module_diagnostics(db, root).iter().filter(|it| it.is_error()).map(|it| it.message.clone()).collect();
    assert!(mistakes.is_empty(), "the test's source has errors: {mistakes:#?}");
    let mut module = TargetProgram::new(db, root, Target::Spirv, crate::Options::default()).lowered(db).unwrap();
    run(&mut module, &Options { validate: true, ..Options::VULKAN })?;
    Ok(module)
}

/// Compares the IR, or else the error.
#[track_caller]
fn check(source: &str, expected: Expect) {
    expected.assert_eq(&match legalized(source) {
        Ok(module) => ir::print(&module).text,
        Err(error) => format!("{}: {}", error.code, error.message),
    });
}

/// As [`check`], for a compute shader with this body that has the buffer `data`.
#[track_caller]
fn check_compute(declarations: &str, body: &str, expected: Expect) {
    let main = format!("[shader(\"compute\")] [numthreads(1, 1, 1)] void main() {{ {body} }}");
    check(&format!("RWStructuredBuffer<int> data;\n{declarations}\n{main}"), expected);
}
