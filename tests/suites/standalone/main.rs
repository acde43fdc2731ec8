//! Tests of the binary that need nothing but Rust.

mod command_line;
mod configuration;
mod documents;
mod lifecycle;
mod projects;

use end_to_end::Sandbox;

fn sandbox(files: &str) -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_slang-analyzer"), files)
}

const NO_ERRORS: [&str; 0] = [];
