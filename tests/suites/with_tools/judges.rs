//! For each target, the outside tools that validate its code and turn it into something that runs.

use std::path::Path;
use std::process::Command;

use end_to_end::{ShaderCase, tools};

use crate::BINARY;
use crate::execute::{self, Module, Reflection};
use crate::trial::{EntryPoint, Trial};

#[rustfmt::skip]
const GLSLANG_STAGES: &[(&str, &str)] = &[
    ("vertex", "vert"), ("hull", "tesc"), ("domain", "tese"), ("geometry", "geom"), ("fragment", "frag"),
    ("compute", "comp"), ("raygeneration", "rgen"), ("intersection", "rint"), ("anyhit", "rahit"),
    ("closesthit", "rchit"), ("miss", "rmiss"), ("callable", "rcall"), ("mesh", "mesh"), ("amplification", "task"),
];

/// Checks all that the case says about this target.
pub fn judge(case: &ShaderCase, target: &str) -> Result<(), String> {
    let mut trial = Trial::new(case, target);
    if case.refused_by.iter().any(|refuser| refuser == target) {
        return trial.expect_refusal();
    }

    let modules = if target == "spirv" { spirv(&mut trial)? } else { source_target(&mut trial)? };
    trial.check_assertions()?;
    match &case.picture {
        _ if modules.is_empty() || !case.is_executed() => Ok(()),
        Some(_) => execute::on_vulkan(case, &modules),
        None => modules.chunks(1).try_for_each(|module| execute::on_vulkan(case, module)),
    }
}

/// One module has all the entry points, unless the case expects some to be refused.
fn spirv(trial: &mut Trial<'_>) -> Result<Vec<Module>, String> {
    let entry_points = if trial.expects_refusals() { trial.entry_points()? } else { Vec::new() };
    let choices = if entry_points.is_empty() { vec![None] } else { entry_points.iter().map(Some).collect() };
    let mut modules = Vec::new();
    for entry in choices {
        if let Some(path) = trial.compile(entry)? {
            tools::validate_spirv(&path)?;
            modules.push(Module { path, reflection: trial.reflection("spirv")? });
        }
    }
    Ok(modules)
}

/// Each entry point is compiled by itself. Gives the modules that Vulkan can run.
fn source_target(trial: &mut Trial<'_>) -> Result<Vec<Module>, String> {
    let entry_points = trial.entry_points()?;
    if entry_points.is_empty() && trial.case.is_executed() {
        return Err("there is no entry point to run".to_owned());
    }

    let mut modules = Vec::new();
    for entry in &entry_points {
        let in_entry = |error| format!("{}: {error}", entry.name);
        let Some(source) = trial.compile(Some(entry)).map_err(in_entry)? else { continue };
        let module = match trial.target {
            "glsl" => glsl(trial, &source, entry).map(Some),
            "hlsl" => hlsl(&source, entry).map(Some),
            "wgsl" => wgsl(trial, &source),
            "cpp" | "c" => execute::on_cpu(trial.case, &source, &entry.name, &trial.reflection("cpp")?).map(|()| None),
            // Apple's compiler runs only on macOS and Windows.
            "metal" => tools::parse_metal(&source).map(|()| None),
            // Running it takes a GPU.
            "cuda" => tools::parse_cuda(&source).map(|()| None),
            target => Err(format!("`{target}` has no judge")),
        };
        modules.extend(module.map_err(in_entry)?);
    }
    Ok(modules)
}

fn glsl(trial: &Trial<'_>, source: &Path, entry: &EntryPoint) -> Result<Module, String> {
    let stage = GLSLANG_STAGES.iter().find(|(stage, _)| *stage == entry.stage).ok_or("glslang lacks the stage")?.1;
    let path = source.with_extension("spv");
    let mut glslang = tools::command("glslang");
    tools::succeed(glslang.args(["--target-env", "vulkan1.3", "-S", stage, "-o"]).args([&path, source]))?;
    tools::validate_spirv(&path)?;
    Ok(Module { path, reflection: trial.reflection("glsl")? })
}

/// DXC has no package that the tests could install, so our own front end reads the output back.
fn hlsl(source: &Path, entry: &EntryPoint) -> Result<Module, String> {
    let path = source.with_extension("spv");
    let mut compiler = Command::new(BINARY);
    // Registers of different classes share numbers, and Vulkan's bindings must not.
    compiler.arg("compile").args("-fvk-t-shift 100 all -fvk-u-shift 200 all -fvk-s-shift 300 all".split(' '));
    // The output is for Direct3D, which counts vertices and instances from zero.
    compiler.args(["-fvk-support-nonzero-base-vertex", "-fvk-support-nonzero-base-instance"]);
    compiler.args(["-reflection-json", "-"]).args(entry.flags()).arg(source).arg("-o").arg(&path);
    let reflection = Reflection::parse(&tools::succeed(&mut compiler)?)?;
    tools::validate_spirv(&path)?;
    Ok(Module { path, reflection })
}

/// naga's own SPIR-V is not validated: it gives workgroup arrays a stride, which `spirv-val` refuses.
fn wgsl(trial: &Trial<'_>, source: &Path) -> Result<Option<Module>, String> {
    tools::check_with_tint(source)?;
    // naga lacks this extension, so Tint alone judges it. Such a shader cannot be run.
    let has_subgroups = std::fs::read_to_string(source).is_ok_and(|text| text.contains("enable subgroups;"));
    if has_subgroups && !trial.case.is_executed() {
        return Ok(None);
    }
    let path = source.with_extension("spv");
    tools::succeed(tools::command("naga").arg("--keep-coordinate-space").args([source, &path]))?;
    Ok(Some(Module { path, reflection: trial.reflection("wgsl")? }))
}
