//! Fuzzes whatever reads the kind of file that `FUZZ_FILE` names. A panic, a hang and a blow-up are the findings.

#![no_main]

mod mutate;
mod project_file;
mod shader;

use std::path::PathBuf;
use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};

static PATH: LazyLock<PathBuf> =
    LazyLock::new(|| PathBuf::from("/w").join(std::env::var_os("FUZZ_FILE").unwrap_or("main.slang".into())));

fuzz_target!(|bytes: &[u8]| match (dialect::is_shader(&PATH), std::str::from_utf8(bytes)) {
    (true, Ok(text)) => shader::analyse(&PATH, text),
    (true, Err(_)) => {}
    (false, _) => project_file::read(&PATH, bytes),
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::mutate(data, size, max_size, seed)
});
