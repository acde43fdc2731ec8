//! DXC's flags, translated to those that mean the same in slangc's spelling.

use hir::layout::Stage;

/// These only concern DXIL or what DXC prints.
#[rustfmt::skip]
const WITHOUT_EFFECT: &[&str] = &[
    "-nologo", "-Zs", "-Qembed_debug", "-Qstrip_debug", "-Qstrip_reflect", "-Vd", "-Ges", "-all-resources-bound",
    "-all_resources_bound", "-fvk-stage-io-order=decl",
];

/// DXC's groups of warnings, with the numbers of those that are reported here.
const WARNINGS: &[(&str, &str)] = &[
    ("array-bounds", "30029"),
    ("constant-conversion", "40016"),
    ("conversion", "30081"),
    ("deprecated-declarations", "31200"),
    ("empty-body", "20101"),
    ("extra-tokens", "15103"),
    ("ignored-attributes", "31002"),
    ("misplaced-attributes", "31002"),
    ("parameter-usage", "41015,41018"),
    ("parentheses", "30057"),
    ("return-type", "41010"),
    ("uninitialized", "41015,41016,41020"),
    ("unknown-attributes", "31000"),
    ("unused-comparison", "30058"),
    ("unused-value", "30058"),
];

/// Those of which none is reported here.
#[rustfmt::skip]
const SILENT_WARNINGS: &[&str] = &[
    "ambig-lit-shift", "bitwise-op-parentheses", "bool-conversion", "c++11-extensions", "c++17-extensions",
    "c++1z-extensions", "comma-in-init", "comment", "dangling-else", "division-by-zero", "effects-syntax",
    "float-conversion", "for-redefinition", "gnu-static-float-init", "hlsl-availability", "hlsl-legacy-literal",
    "ignored-qualifiers", "inline-asm", "literal-conversion", "logical-not-parentheses", "logical-op-parentheses",
    "null-character", "parentheses-equality", "payload-access-call", "payload-access-perf", "payload-access-shader",
    "payload-access-trace", "shadow", "shift-op-parentheses", "sign-compare", "sign-conversion",
    "sometimes-uninitialized", "switch", "tautological-compare", "unknown-pragmas", "unknown-warning-option", "unused",
    "unused-const-variable", "unused-function", "unused-local-typedef", "unused-parameter", "unused-variable",
    "vk-emulated-features", "vk-ignored-features",
];

/// Each family of profiles with its value of `__SHADER_TARGET_STAGE`.
const STAGE_NUMBERS: &[(&str, u32)] =
    &[("ps", 0), ("vs", 1), ("gs", 2), ("hs", 3), ("ds", 4), ("cs", 5), ("lib", 6), ("ms", 13), ("as", 14)];

/// The flags that stand for `flag` and its value from `rest`, if it is one that only DXC has.
pub(super) fn translate(flag: &str, rest: &mut dyn Iterator<Item = String>) -> Result<Option<Vec<String>>, String> {
    let mut value = |attached: &str| match attached {
        "" => rest.next().ok_or_else(|| format!("'{flag}' needs a value")),
        attached => Ok(attached.to_owned()),
    };
    let words = |text: &str| text.split(' ').map(str::to_owned).collect();
    Ok(Some(match flag {
        "-Od" => words("-O0"),
        "-Zpr" => words("-matrix-layout-row-major"),
        "-Zpc" => words("-matrix-layout-column-major"),
        "-Zi" => words("-g1 -debug-info-include-source"),
        "-fspv-debug=vulkan" | "-fspv-debug=vulkan-with-source" => words("-g2"),
        "-WX" | "-Werror" => words("-warnings-as-errors all"),
        _ if let Some(flags) = warning_switch(flag) => flags,
        // An extension is used wherever the shader needs it.
        _ if WITHOUT_EFFECT.contains(&flag) || flag.starts_with("-fspv-extension=") => Vec::new(),
        _ if let Some(attached) = flag.strip_prefix("-E") => {
            vec!["-entry".to_owned(), value(attached)?, "-fvk-use-entrypoint-name".to_owned()]
        }
        _ if let Some(attached) = flag.strip_prefix("-T") => target_profile(&value(attached)?)?,
        _ => return Ok(None),
    }))
}

/// For `-Wno-NAME` or `-WNAME`.
fn warning_switch(flag: &str) -> Option<Vec<String>> {
    let (switch, name) = ["-Wno-", "-W"].into_iter().find_map(|it| Some((it, flag.strip_prefix(it)?)))?;
    match WARNINGS.iter().find(|(known, _)| *known == name) {
        Some((_, numbers)) => Some(vec![format!("{switch}{numbers}")]),
        None => SILENT_WARNINGS.contains(&name).then(Vec::new),
    }
}

fn target_profile(profile: &str) -> Result<Vec<String>, String> {
    let unknown = || format!("unknown profile '{profile}'; '-T' takes one like ps_6_0, cs_6_6 or lib_6_3");
    let [family, major, minor] = profile.split('_').collect::<Vec<_>>()[..] else { return Err(unknown()) };
    let (_, number) = STAGE_NUMBERS.iter().find(|(known, _)| *known == family).ok_or_else(unknown)?;
    let mut flags = vec![
        "-profile".to_owned(),
        profile.to_owned(),
        format!("-D__SHADER_TARGET_STAGE={number}"),
        format!("-D__SHADER_TARGET_MAJOR={major}"),
        format!("-D__SHADER_TARGET_MINOR={minor}"),
    ];
    match Stage::from_profile(profile) {
        Some(stage) => flags.extend(["-stage", stage.name()].map(str::to_owned)),
        // The host finds each shader of a library by its name.
        None => flags.push("-fvk-use-entrypoint-name".to_owned()),
    }
    Ok(flags)
}

/// The profile that names the newest SPIR-V of an environment such as `vulkan1.2`.
pub(super) fn environment_profile(environment: &str) -> Result<&'static str, String> {
    Ok(match environment {
        "vulkan1.1" => "spirv_1_3",
        "vulkan1.1spirv1.4" => "spirv_1_4",
        "vulkan1.2" | "universal1.5" => "spirv_1_5",
        "vulkan1.3" | "vulkan1.4" => "spirv_1_6",
        "vulkan1.0" => "spirv_1_0",
        _ => return Err(format!("unknown environment '{environment}'; the choices are vulkan1.0 to vulkan1.4")),
    })
}
