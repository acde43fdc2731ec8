//! Compiles the shaders in `tests/shaders` and `examples`, has outside tools judge the output, and runs it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use end_to_end::tools::{self, Binding};
use end_to_end::{Run, ShaderCase};
use serde_json::Value;

use crate::{BINARY, repository};

#[test]
fn spirv() {
    for_each_case("spirv", |trial| trial.run_spirv(&trial.compile(&[], "out.spv")?));
}

/// Runs `judge` on each case that is meant for `target`, or on those whose path contains `$SHADER`.
fn for_each_case(target: &str, judge: impl Fn(&Trial<'_>) -> Result<(), String>) {
    let filter = env::var("SHADER").unwrap_or_default();
    let mut cases: Vec<_> =
        ["tests/shaders", "examples"].iter().flat_map(|folder| ShaderCase::all(&repository().join(folder))).collect();
    cases.retain(|case| case.path.to_string_lossy().contains(&filter));
    assert!(!cases.is_empty(), "no shader's path contains `{filter}`");
    cases.retain(|case| case.only.is_empty() || case.only.iter().any(|only| only == target));
    let failure = |case: &ShaderCase| {
        let folder = tempfile::tempdir().unwrap();
        let trial = Trial { case, target, folder: folder.path() };
        let verdict = if case.refused_by.iter().any(|refuser| refuser == target) {
            trial.expect_refusal()
        } else {
            judge(&trial)
        };
        Some(format!("{}: {}", case.path.strip_prefix(repository()).unwrap().display(), verdict.err()?))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} of {} shaders failed:\n\n{}", failures.len(), cases.len(), failures.join("\n\n"));
}

/// One shader on one target.
struct Trial<'a> {
    case: &'a ShaderCase,
    target: &'a str,
    folder: &'a Path,
}

impl Trial<'_> {
    fn compiler(&self, target: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(["compile", "-target", target])
            .args(&self.case.flags)
            .arg(&self.case.path)
            .current_dir(self.folder);
        command
    }

    /// Returns the path of the output.
    fn compile(&self, flags: &[&str], output: &str) -> Result<PathBuf, String> {
        tools::succeed(self.compiler(self.target).args(flags).args(["-o", output]))?;
        Ok(self.folder.join(output))
    }

    fn expect_refusal(&self) -> Result<(), String> {
        let run = Run::from(self.compiler(self.target).output().unwrap());
        if run.status == Some(1) && run.stdout.is_empty() {
            Ok(())
        } else {
            Err(format!("expected a refusal, but got {run:?}"))
        }
    }

    fn reflection(&self, target: &str) -> Result<Value, String> {
        let json = tools::succeed(self.compiler(target).args(["-no-codegen", "-reflection-json", "-"]))?;
        serde_json::from_str(&json).map_err(|error| format!("the reflection is not JSON: {error}"))
    }

    /// Validates a module with Vulkan's bindings, and runs it if the case has buffers.
    fn run_spirv(&self, module: &Path) -> Result<(), String> {
        tools::validate_spirv(module)?;
        if self.case.buffers.is_empty() {
            return Ok(());
        }
        let reflection = self.reflection("spirv")?;
        let bind = |buffer: &end_to_end::Buffer| {
            let mut parameters = reflection["parameters"].as_array().into_iter().flatten();
            let index = parameters.find(|it| it["name"] == *buffer.name).and_then(|it| it["binding"]["index"].as_u64());
            Ok(Binding {
                index: index.ok_or(format!("the shader has no buffer `{}`", buffer.name))? as u32,
                words: buffer.words.clone(),
            })
        };
        let mut bindings = self.case.buffers.iter().map(bind).collect::<Result<Vec<_>, String>>()?;
        tools::dispatch(&fs::read(module).unwrap(), &mut bindings)?;
        self.case.buffers.iter().zip(&bindings).try_for_each(|(buffer, binding)| buffer.compare(&binding.words))
    }
}
