//! Outside programs that judge generated code. `tests/run` installs them and names their folder in `SLANG_TEST_TOOLS`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Run;
pub use crate::vulkan::{Binding, dispatch};

pub fn folder() -> PathBuf {
    std::env::var_os("SLANG_TEST_TOOLS").expect("these tests need outside tools: start them with `tests/run`").into()
}

/// One of the installed programs.
pub fn command(name: &str) -> Command {
    Command::new(folder().join("bin").join(name))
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
