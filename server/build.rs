//! Lays out a release binary for Linux so that the server touches few of its pages. It changes no behaviour.
//!
//! The kernel maps code 64 KiB at a time, so functions that run must not lie scattered among those that do not.
//! `hot-functions.txt` lists the former, and `tests/list-hot-functions` writes it. An outdated entry matches nothing.
//!
//! A line is a symbol with a wildcard in place of its hash, then the hashes of the instances that ran. Those change with
//! the compiler and the dependencies, so the other instances come next, and not among the code that never runs.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const HOT_FUNCTIONS: &str = "hot-functions.txt";
/// The first version of glibc that reads packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={HOT_FUNCTIONS}");
    let target = env::var("TARGET")?;
    if env::var("PROFILE")? != "release" || !target.ends_with("linux-gnu") || has_chosen_linker() {
        return Ok(());
    }

    let list = fs::read_to_string(HOT_FUNCTIONS)?;
    let entries =
        list.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap_or((line, "")));
    let exact = entries.clone().flat_map(|(pattern, hashes)| instances(pattern, hashes));
    let patterns: Vec<_> = exact.chain(entries.map(|(pattern, _)| pattern.to_owned())).collect();
    let script = Path::new(&env::var("OUT_DIR")?).join("hot-functions.ld");
    // The tables are read when an edit unwinds a query.
    let (code, tables) = (gather(".text", &patterns), gather(".gcc_except_table", &patterns));
    fs::write(&script, code + &tables)?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());

    if target == env::var("HOST")? && glibc_version() >= Some(PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
}

/// The symbols of Rust's own library have no such hash.
fn instances(pattern: &str, hashes: &str) -> Vec<String> {
    match hashes {
        "" => vec![pattern.to_owned()],
        _ => hashes.split(' ').map(|hash| pattern.replace('*', &format!("{hash}*"))).collect(),
    }
}

/// The linker script that moves the parts of `section` that belong to these functions before the rest.
fn gather(section: &str, patterns: &[String]) -> String {
    let parts: String = patterns.iter().map(|it| format!("*({section}.{it} {section}.unlikely.{it})\n")).collect();
    format!("SECTIONS {{ {section}.hot : {{\n{parts}}} }} INSERT BEFORE {section};\n")
}

/// The default linkers understand the script, but mold and gold do not.
fn has_chosen_linker() -> bool {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    // `mold -run` sets this.
    let is_under_mold = env::var_os("MOLD_PATH").is_some();
    is_under_mold || env::var_os("RUSTC_LINKER").is_some() || flags.contains("link")
}

fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let mut numbers = str::from_utf8(&output.stdout).ok()?.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
