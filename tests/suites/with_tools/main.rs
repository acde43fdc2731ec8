//! Tests that need outside tools. `tests/run` installs those and runs these.

mod clang_format;
mod drawing;
mod embedding;
mod execute;
mod host_code;
mod host_structs;
mod host_textures;
mod judges;
mod library;
mod macro_names;
mod random;
mod shaders;
mod trial;

use std::path::Path;

const BINARY: &str = env!("CARGO_BIN_EXE_slang-analyzer");

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
