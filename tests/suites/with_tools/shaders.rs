//! Compiles the shaders in `tests/shaders` and `examples` for each target, and has that target's judge try them.

use std::env;

use end_to_end::ShaderCase;

use crate::{judges, repository};

#[test]
fn spirv() {
    judge_all("spirv");
}

/// Debug information changes no result. It does keep more alive, so what a case says of the text is not checked.
#[test]
fn spirv_with_debug_information() {
    let mut cases = cases_for("spirv");
    cases.iter_mut().for_each(|case| case.add_flag_that_changes_text("-g2"));
    judge(&cases, "spirv");
}

#[test]
fn glsl() {
    judge_all("glsl");
}

#[test]
fn hlsl() {
    judge_all("hlsl");
}

#[test]
fn wgsl() {
    judge_all("wgsl");
}

#[test]
fn cpp() {
    judge_all("cpp");
}

/// C has all that C++ has, but for textures and for threads that wait for each other.
#[test]
fn c() {
    let mut cases = cases_for("cpp");
    cases.retain(|case| {
        let run = std::process::Command::new(crate::BINARY)
            .args(["compile", "-target", "cpp"])
            .args(&case.flags)
            .arg(&case.path)
            .output();
        let code = String::from_utf8(run.unwrap().stdout).unwrap();
        !code.is_empty() && !code.contains("fibers::") && !code.contains("ITexture")
    });
    judge(&cases, "c");
}

#[test]
fn metal() {
    judge_all("metal");
}

#[test]
fn cuda() {
    judge_all("cuda");
}

fn judge_all(target: &str) {
    judge(&cases_for(target), target);
}

/// Each case that is meant for `target`, or those whose path contains `$SHADER`.
fn cases_for(target: &str) -> Vec<ShaderCase> {
    let filter = env::var("SHADER").unwrap_or_default();
    let mut cases: Vec<_> =
        ["tests/shaders", "examples"].iter().flat_map(|folder| ShaderCase::all(&repository().join(folder))).collect();
    cases.retain(|case| case.path.to_string_lossy().contains(&filter));
    assert!(!cases.is_empty(), "no shader's path contains `{filter}`");
    cases.retain(|case| case.is_for(target));
    cases
}

fn judge(cases: &[ShaderCase], target: &str) {
    let failure = |case: &ShaderCase| {
        let error = judges::judge(case, target).err()?;
        Some(format!("{}: {error}", case.path.strip_prefix(repository()).unwrap().display()))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} of {} shaders failed:\n\n{}", failures.len(), cases.len(), failures.join("\n\n"));
}
