//! slangc's flags that are another spelling of ours, that change nothing here, or that are refused.

use codegen::Target;

/// These concern slangc's own passes, what it prints, or warnings that are always on here.
#[rustfmt::skip]
const WITHOUT_EFFECT: &[&str] = &[
    "-emit-spirv-directly", "-emit-cpu-via-cpp", "-skip-spirv-validation", "-minimum-slang-optimization",
    "-disable-non-essential-validations", "-disable-source-map", "-validate-ir", "-validate-ir-detailed", "-no-mangle",
    "-verbose-paths", "-enable-experimental-rich-diagnostics",
    "-enable-effect-annotations", "-parameter-blocks-use-register-spaces", "-Wall", "-Wextra", "-Wpedantic",
    "-gdefault-format", "-gc7", "-gpdb", "-gstabs", "-gcoff", "-gdwarf",
];

#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("-floating-point-mode", "-fp-mode"),
    ("-Onone", "-O0"), ("-Odefault", "-O1"), ("-Ohigh", "-O2"), ("-Omaximal", "-O3"),
    ("-gnone", "-g0"), ("-gminimal", "-g1"), ("-gstandard", "-g2"), ("-gmaximal", "-g3"),
];

#[rustfmt::skip]
const TARGET_SYNONYMS: &[(&str, Target)] = &[
    ("spirv-assembly", Target::SpirvAsm), ("c++", Target::Cpp), ("cxx", Target::Cpp), ("cu", Target::Cuda),
    ("host-c++", Target::HostCpp), ("host-cxx", Target::HostCpp),
    ("torch-binding", Target::Torch), ("torch-cpp", Target::Torch), ("torch-cpp-binding", Target::Torch),
];

/// By how many values they take. A `*` stands for any text, and the first match counts.
#[rustfmt::skip]
const REFUSED: &[(usize, &[&str])] = &[
    (2, &["-trace-coverage-binding", "-default-downstream-compiler"]),
    (1, &[
        "-trace-coverage-reserved-space", "-trace-coverage-counter-width", "-coverage-manifest-output", "-help-style",
        "-separate-debug-info-output", "-spirv-core-grammar", "-llvm-*", "-pass-through", "-dump-intermediate-prefix",
        "-dump-ir-before", "-file-system", "-r", "-*-path", "-X*",
    ]),
    (0, &[
        "-emit-ir", "-obfuscate", "-preserve-params", "-msvc-style-bitfield-packing", "-default-image-format-unknown",
        "-disable-dynamic-dispatch", "-disable-specialization", "-fspv-reflect", "-emit-spirv-via-glsl",
        "-emit-cpu-via-llvm", "-separate-debug-info", "-output-includes", "-no-hlsl-binding",
        "-no-hlsl-pack-constant-buffer-elements", "-validate-uniformity", "-enable-experimental-passes",
        "-enable-machine-readable-diagnostics", "-serial-ir", "-verify-debug-serial-ir", "-dump-ast", "-dump-ir",
        "-dump-ir-ids", "-dump-intermediates", "-dump-module", "-dump-warning-diagnostics", "-trace-*", "-report-*",
        "-get-*", "-*-version",
    ]),
];

/// The flags that stand for `flag` and its value from `rest`, if it is one of those above.
pub(super) fn translate(flag: &str, rest: &mut dyn Iterator<Item = String>) -> Result<Option<Vec<String>>, String> {
    let mut value = || rest.next().ok_or_else(|| format!("'{flag}' needs a value"));
    Ok(match SYNONYMS.iter().find(|(synonym, _)| *synonym == flag) {
        Some((_, "-fp-mode")) => Some(vec!["-fp-mode".to_owned(), value()?]),
        Some((_, ours)) => Some(vec![(*ours).to_owned()]),
        // It only goes into mangled names.
        None if flag == "-module-name" => value().map(|_| Some(Vec::new()))?,
        None => WITHOUT_EFFECT.contains(&flag).then(Vec::new),
    })
}

/// The target with this name, which may be any that slangc has for it.
pub fn target_named(name: &str) -> Option<Target> {
    Target::from_name(name).or_else(|| Some(TARGET_SYNONYMS.iter().find(|(synonym, _)| *synonym == name)?.1))
}

/// How many values `flag` takes, if it is one of slangc's that are refused.
pub fn refused_flag(flag: &str) -> Option<usize> {
    // A folder or a macro may be attached to these, and may end in anything.
    if flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-W") || flag.starts_with("--") {
        return None;
    }
    let matches = |pattern: &&str| match pattern.split_once('*') {
        Some((start, end)) => flag.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => *pattern == flag,
    };
    REFUSED.iter().find(|(_, patterns)| patterns.iter().any(matches)).map(|&(values, _)| values)
}

/// One message for all the refused flags of a call.
pub fn refusal(flags: &[String]) -> String {
    let verb = if flags.len() == 1 { "is" } else { "are" };
    format!("slangc's '{}' {verb} not supported; `--help` lists the flags that are", flags.join("', '"))
}
