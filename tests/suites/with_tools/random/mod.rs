//! Differential testing: seeded random compute shaders must give the generator's own results on every target that runs,
//! and in the interpreter.
//!
//! Each piece of a program is generated as its text together with a closure that evaluates it. A program has no undefined
//! behaviour by construction:
//!
//! - A divisor is never 0 or -1, a shift is below 32, an index is in range, and a loop has at most three rounds.
//! - A float is a whole number of at most [`value::FLOAT_LIMIT`], so every sum and product on the way is exact.
//! - An expression has no side effects, no two `out` or `inout` arguments overlap, and there is no recursion.

mod expression;
mod place;
mod program;
mod statement;
mod value;

use std::process::Command;
use std::{env, fs};

use end_to_end::{ShaderCase, tools};

use crate::judges;

const TARGETS: [&str; 5] = ["spirv", "glsl", "hlsl", "wgsl", "cpp"];

/// `RANDOM_SEEDS=0..100` tries more than the default.
#[test]
fn programs_give_the_same_results_on_every_target() {
    let seeds = env::var("RANDOM_SEEDS").unwrap_or_else(|_| "0..4".to_owned());
    let (first, end) = seeds.split_once("..").expect("RANDOM_SEEDS is FIRST..END");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    assert!(!seeds.is_empty(), "RANDOM_SEEDS has no seed");

    let mut failures = Vec::new();
    for seed in seeds {
        // The file stays, so that a failure can be cut down and added to `tests/shaders`.
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("random-{seed}.slang"));
        std::fs::write(&path, program::generate(seed)).unwrap();
        let case = ShaderCase::read(path);
        for target in TARGETS {
            let error = judges::judge(&case, target).err();
            failures.extend(error.map(|error| format!("{} as {target}: {error}", case.path.display())));
        }
        failures.extend(interpret(&case).err().map(|error| format!("{} when run: {error}", case.path.display())));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// The sanitiser is on, so this also shows that it raises no false alarm.
fn interpret(case: &ShaderCase) -> Result<(), String> {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), Command::new(crate::BINARY));
    command.arg("run").arg(&case.path).current_dir(&folder);
    for end_to_end::Resource { name, words, .. } in &case.resources {
        fs::write(folder.path().join(name), Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()))).unwrap();
        command.args([format!("--in={name}={name}"), format!("--out={name}={name}")]);
    }
    tools::succeed(&mut command)?;
    case.resources.iter().try_for_each(|resource| {
        let bytes = fs::read(folder.path().join(&resource.name)).unwrap();
        resource.compare(&Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))))
    })
}
