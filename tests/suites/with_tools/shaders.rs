//! Compiles the shaders in `tests/shaders` and `examples`, has outside tools judge the output, and runs it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use end_to_end::{AssertionKind, Run, ShaderCase, tools};
use serde_json::Value;

use crate::{BINARY, repository};

#[test]
fn spirv() {
    for_each_case("spirv", |trial| {
        let mut transcript = Transcript::default();
        if let Some(module) = trial.compile(&[], "out.spv", &mut transcript)? {
            trial.run_spirv(&module, &trial.reflection("spirv")?)?;
        }
        trial.check_assertions(&transcript)
    });
}

#[test]
fn glsl() {
    for_each_entry_point("glsl", |trial, source, entry| {
        let stage = GLSLANG_STAGES.iter().find(|(stage, _)| *stage == entry.stage).ok_or("glslang lacks the stage")?.1;
        let module = trial.folder.join("out.spv");
        tools::succeed(
            tools::command("glslang").args(["--target-env", "vulkan1.3", "-S", stage, "-o"]).args([&module, source]),
        )?;
        trial.run_spirv(&module, &trial.reflection("glsl")?)
    });
}

/// No HLSL compiler is packaged for the tests to install, so our own front end reads the output back.
#[test]
fn hlsl() {
    for_each_entry_point("hlsl", |trial, source, entry| {
        let module = trial.folder.join("out.spv");
        let mut compiler = Command::new(BINARY);
        // Registers of different classes share numbers, and Vulkan's bindings must not.
        compiler.arg("compile").args("-fvk-t-shift 100 all -fvk-u-shift 200 all -fvk-s-shift 300 all".split(' '));
        compiler.args(["-reflection-json", "-"]).args(entry.flags()).arg(source).arg("-o").arg(&module);
        trial.run_spirv(&module, &json(&tools::succeed(&mut compiler)?)?)
    });
}

#[test]
fn wgsl() {
    for_each_entry_point("wgsl", |trial, source, _| {
        let module = trial.folder.join("out.spv");
        tools::succeed(tools::command("naga").args([source, &module]))?;
        // naga has validated the WGSL. Its own SPIR-V gives workgroup arrays a stride, which `spirv-val` refuses.
        trial.execute(&module, &trial.reflection("wgsl")?)
    });
}

#[test]
fn cpp() {
    for_each_entry_point("cpp", |trial, source, entry| {
        let mut buffers: Vec<_> = trial.case.buffers.iter().collect();
        let reflection = trial.reflection("cpp")?;
        buffers.sort_by_key(|buffer| {
            parameter(&reflection, &buffer.name).ok().and_then(|it| it["binding"]["offset"].as_u64())
        });
        let results = tools::run_cpp(source, &entry.name, &buffers.iter().map(|it| &it.words[..]).collect::<Vec<_>>())?;
        buffers.iter().zip(results).try_for_each(|(buffer, words)| buffer.compare(&words))
    });
}

/// Apple's compiler runs only on macOS and Windows.
#[test]
fn metal() {
    for_each_entry_point("metal", |_, source, _| tools::parse_metal(source));
}

/// Running it takes a GPU.
#[test]
fn cuda() {
    for_each_entry_point("cuda", |_, source, _| tools::parse_cuda(source));
}

#[rustfmt::skip]
const GLSLANG_STAGES: &[(&str, &str)] = &[
    ("vertex", "vert"), ("hull", "tesc"), ("domain", "tese"), ("geometry", "geom"), ("fragment", "frag"),
    ("compute", "comp"), ("raygeneration", "rgen"), ("intersection", "rint"), ("anyhit", "rahit"),
    ("closesthit", "rchit"), ("miss", "rmiss"), ("callable", "rcall"), ("mesh", "mesh"), ("amplification", "task"),
];

struct EntryPoint {
    name: String,
    stage: String,
}

impl EntryPoint {
    fn flags(&self) -> [&str; 4] {
        ["-entry", &self.name, "-stage", &self.stage]
    }
}

/// Gives `judge` the source text that each entry point compiles to by itself.
fn for_each_entry_point(target: &str, judge: impl Fn(&Trial<'_>, &Path, &EntryPoint) -> Result<(), String>) {
    for_each_case(target, |trial| {
        let reflection = trial.reflection("spirv")?;
        let entry_points = reflection["entryPoints"].as_array().map_or(&[][..], Vec::as_slice);
        if entry_points.is_empty() && !trial.case.buffers.is_empty() {
            return Err("there is no entry point to run".to_owned());
        }
        let mut transcript = Transcript::default();
        for entry in entry_points {
            let text = |key: &str| entry[key].as_str().unwrap_or_default().to_owned();
            let entry = EntryPoint { name: text("name"), stage: text("stage") };
            let source = trial.compile(&entry.flags(), &format!("out.{target}"), &mut transcript);
            let verdict = source.and_then(|source| source.map_or(Ok(()), |source| judge(trial, &source, &entry)));
            verdict.map_err(|error| format!("{}: {error}", entry.name))?;
        }
        trial.check_assertions(&transcript)
    });
}

fn json(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| format!("the reflection is not JSON: {error}"))
}

/// Generated text may have added a number to a name that the target reserves.
fn parameter<'a>(reflection: &'a Value, name: &str) -> Result<&'a Value, String> {
    let named = |name: &str| reflection["parameters"].as_array()?.iter().find(|it| it["name"] == name);
    let numbered = || (0..10).find_map(|number| named(&format!("{name}_{number}")));
    named(name).or_else(numbered).ok_or(format!("the shader has no buffer `{name}`"))
}

/// Runs `judge` on each case that is meant for `target`, or on those whose path contains `$SHADER`.
fn for_each_case(target: &str, judge: impl Fn(&Trial<'_>) -> Result<(), String>) {
    let filter = env::var("SHADER").unwrap_or_default();
    let mut cases: Vec<_> =
        ["tests/shaders", "examples"].iter().flat_map(|folder| ShaderCase::all(&repository().join(folder))).collect();
    cases.retain(|case| case.path.to_string_lossy().contains(&filter));
    assert!(!cases.is_empty(), "no shader's path contains `{filter}`");
    cases.retain(|case| case.is_for(target));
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

/// What the compiler gave for all of a shader's entry points.
#[derive(Default)]
struct Transcript {
    output: String,
    /// The errors of each compilation that was refused.
    refusals: Vec<String>,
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

    /// Returns the path of the output, or `None` for a refusal that the case expects.
    fn compile(&self, flags: &[&str], name: &str, transcript: &mut Transcript) -> Result<Option<PathBuf>, String> {
        let output = self.folder.join(name);
        let run = Run::from(self.compiler(self.target).args(flags).arg("-o").arg(&output).output().unwrap());
        let mut refusals = self.case.assertions(AssertionKind::Refuses, self.target);
        match run.status {
            Some(0) if self.target == "spirv" => {
                transcript.output += &tools::succeed(tools::command("spirv-dis").arg(&output))?;
            }
            Some(0) => transcript.output += &std::fs::read_to_string(&output).unwrap(),
            Some(1) if refusals.any(|refusal| refusal.matches(&run.stderr)) => {
                transcript.refusals.push(run.stderr);
                return Ok(None);
            }
            status => return Err(format!("the compiler ended with {status:?}:\n{}", run.stderr)),
        }
        Ok(Some(output))
    }

    fn check_assertions(&self, Transcript { output, refusals }: &Transcript) -> Result<(), String> {
        let assertions = |kind| self.case.assertions(kind, self.target);
        if let Some(missing) = assertions(AssertionKind::Has).find(|it| !it.matches(output)) {
            return Err(format!("no `{}` in:\n{output}", missing.pattern));
        }
        if let Some(present) = assertions(AssertionKind::Lacks).find(|it| output.is_empty() || it.matches(output)) {
            return Err(format!("expected output without `{}`, but got:\n{output}", present.pattern));
        }

        let file = self.case.path.file_name().unwrap().to_string_lossy();
        match assertions(AssertionKind::Refuses).find(|it| !refusals.iter().any(|run| it.is_reported_in(run, &file))) {
            Some(missing) => Err(format!("no error `{}` at its line in:\n{}", missing.pattern, refusals.concat())),
            None => Ok(()),
        }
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
        json(&tools::succeed(self.compiler(target).args(["-no-codegen", "-reflection-json", "-"]))?)
    }

    /// Validates a module, and runs it if the case has buffers.
    fn run_spirv(&self, module: &Path, reflection: &Value) -> Result<(), String> {
        tools::validate_spirv(module).and_then(|()| self.execute(module, reflection))
    }

    fn execute(&self, module: &Path, reflection: &Value) -> Result<(), String> {
        if self.case.buffers.is_empty() {
            return Ok(());
        }
        let bindings = self.case.buffers.iter().map(|buffer| {
            let index =
                parameter(reflection, &buffer.name)?["binding"]["index"].as_u64().ok_or("a buffer has no binding")?;
            Ok((index as u32, &buffer.words[..]))
        });
        let results = tools::run_spirv(module, &bindings.collect::<Result<Vec<_>, String>>()?)?;
        self.case.buffers.iter().zip(results).try_for_each(|(buffer, words)| buffer.compare(&words))
    }
}
