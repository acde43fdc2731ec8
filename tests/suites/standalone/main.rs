//! Tests of the binary that need nothing but Rust.

mod assumptions;
mod clients;
mod code;
mod command_line;
mod configuration;
mod debug_random;
mod debug_session;
mod debug_stepping;
mod debug_values;
mod documents;
mod dxc;
mod explain;
mod features;
mod formatting;
mod glslang;
#[cfg(unix)]
mod identity;
mod interpreted;
mod layout;
mod lifecycle;
#[cfg(target_os = "linux")]
mod limits;
mod pictures;
mod projects;
mod reflection;
mod run;
mod sanitizer;
mod search_order;
#[cfg(unix)]
mod slangc;
mod stand_in;
mod target_errors;
mod typing;
mod unity;
mod workspace;

use end_to_end::Sandbox;

fn sandbox(files: &str) -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_slang-analyzer"), files)
}

const NO_ERRORS: [&str; 0] = [];
