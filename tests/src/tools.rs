//! Outside programs that judge generated and formatted code. `tests/run` installs them and names their folder in `SLANG_TEST_TOOLS`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::Run;
use crate::job::{Job, Outcome};

fn folder() -> PathBuf {
    std::env::var_os("SLANG_TEST_TOOLS").expect("these tests need outside tools: start them with `tests/run`").into()
}

/// One of the installed programs.
pub fn command(name: &str) -> Command {
    Command::new(folder().join("bin").join(name))
}

pub fn clang_format() -> Command {
    Command::new(folder().join("clang-format/bin/clang-format"))
}

/// What the command printed: on standard output if it succeeded, and everywhere if it failed.
pub fn succeed(command: &mut Command) -> Result<String, String> {
    let name = Path::new(command.get_program()).file_name().unwrap_or(OsStr::new("")).to_string_lossy().into_owned();
    let run = Run::from(command.output().map_err(|error| format!("cannot start {name}: {error}"))?);
    if run.status == Some(0) {
        Ok(run.stdout)
    } else {
        Err(format!("{name} ended with {:?}:\n{}{}", run.status, run.stdout, run.stderr))
    }
}

/// By Vulkan's rules, or by the general ones for a library, which Vulkan cannot load.
pub fn validate_spirv(module: &Path) -> Result<(), String> {
    let is_library = succeed(command("spirv-dis").arg(module))?.contains("OpCapability Linkage");
    let environment = if is_library { "spv1.6" } else { "vulkan1.3" };
    succeed(command("spirv-val").args(["--target-env", environment, "--scalar-block-layout"]).arg(module)).map(drop)
}

/// Has Tint, which is Chrome's compiler and stricter than naga, check a WGSL file.
pub fn check_with_tint(source: &Path) -> Result<(), String> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("hosts/tint.mjs");
    succeed(command("node").arg(script).arg(folder().join("dawn")).arg(source)).map(drop)
}

/// The system's, set to C++17.
pub fn cpp_compiler() -> Command {
    let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or_else(|| "c++".into()));
    compiler.arg("-std=c++17");
    compiler
}

/// Has the C++ compiler check the names and types in Metal, against a stand-in for Metal's library.
pub fn parse_metal(source: &Path) -> Result<(), String> {
    parse_as_cpp(source, include_str!("../hosts/metal.h"), |line| {
        // Without address spaces, an overload for the thread group's memory would repeat the one for the device's.
        let is_dropped = line.starts_with("#include") || line.starts_with("inline threadgroup ");
        // A function constant has no value until the pipeline is made.
        if is_dropped { String::new() } else { line.replace("[[function_constant(", "= {}; // ") }
    })
}

/// The same for CUDA. Its inline PTX is not checked.
pub fn parse_cuda(source: &Path) -> Result<(), String> {
    parse_as_cpp(source, include_str!("../hosts/cuda.h"), |line| {
        ["f", "h", "l"].iter().fold(line.to_owned(), |line, class| line.replace(&format!("{class}\"("), "r\"("))
    })
}

fn parse_as_cpp(source: &Path, header: &str, adapt_line: impl Fn(&str) -> String) -> Result<(), String> {
    let text = std::fs::read_to_string(source).map_err(|error| error.to_string())?;
    let lines: Vec<_> = text.lines().map(adapt_line).collect();
    let copy = source.with_extension("cpp");
    std::fs::write(&copy, format!("{header}#line 1\n{}", lines.join("\n"))).map_err(|error| error.to_string())?;
    succeed(cpp_compiler().args(["-fsyntax-only", "-w"]).arg(copy)).map(drop)
}

/// Builds generated C++ or C with the system's compiler, runs one workgroup of it, and returns the buffers' final contents.
/// Without buffers it is only built.
pub fn run_cpp(source: &Path, entry_point: &str, buffers: &[&[u32]]) -> Result<Vec<Vec<u32>>, String> {
    let (host, program) = (source.with_file_name("host.cpp"), source.with_file_name("host"));
    std::fs::write(&host, include_str!("../hosts/cpu.cpp")).map_err(|error| error.to_string())?;
    // C++ keeps `main` for the host.
    let entry_point = if entry_point == "main" { "main_1" } else { entry_point };
    let mut compiler = cpp_compiler();
    let object = source.with_extension("o");
    let is_c = source.extension().is_some_and(|extension| extension == "c");
    if is_c {
        let mut c_compiler = Command::new(std::env::var_os("CC").unwrap_or_else(|| "cc".into()));
        let flags =
            ["-std=c11", "-fwrapv", "-Werror=implicit-function-declaration", "-Werror=incompatible-pointer-types"];
        succeed(c_compiler.args(flags).arg("-c").arg(source).arg("-o").arg(&object))?;
    }
    compiler
        .args(["-pthread", "-fwrapv", &format!("-DENTRY_POINT={entry_point}")])
        .args([if is_c { &object } else { source }, &host])
        .arg("-o")
        .arg(&program);
    succeed(&mut compiler)?;
    if buffers.is_empty() {
        return Ok(Vec::new());
    }

    let arguments = buffers.iter().map(|words| words.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
    let printed = succeed(Command::new(program).args(arguments))?;
    let words = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>();
    let results: Option<Vec<_>> = printed.lines().map(words).collect();
    results.filter(|results| results.len() == buffers.len()).ok_or(format!("the host printed:\n{printed}"))
}

/// Runs a job on the software driver.
pub fn run_on_vulkan(job: &Job) -> Result<Outcome, String> {
    static HOST: LazyLock<PathBuf> = LazyLock::new(build_vulkan_host);
    let file = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(std::io::BufWriter::new(&file), job).unwrap();
    let printed = succeed(Command::new(&*HOST).arg(folder().join("lib/libvulkan.so.1")).arg(file.path()))?;
    serde_json::from_str(&printed).map_err(|_| format!("the host printed:\n{printed}"))
}

/// Cargo builds no example for a single test target, and a stale host would misread the job.
fn build_vulkan_host() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--workspace", "--example", "vulkan-host", "--message-format=json"]);
    let messages = succeed(&mut cargo).unwrap();
    let executable = |line| Some(serde_json::from_str::<serde_json::Value>(line).ok()?["executable"].as_str()?.into());
    messages.lines().find_map(executable).expect("Cargo names the host")
}
