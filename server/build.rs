//! Lays out a release binary for Linux so that the server touches few of its pages. It changes no behaviour.
//!
//! The kernel maps code 64 KiB at a time, so functions that run must not lie scattered among those that do not.
//! `hot-functions.txt` lists the former, and `tests/list-hot-functions` writes it. An outdated entry matches nothing.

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
    let patterns = list.lines().filter(|line| !line.starts_with('#'));
    let sections: String = patterns.map(|pattern| format!("*(.text.{pattern} .text.unlikely.{pattern})\n")).collect();
    let script = Path::new(&env::var("OUT_DIR")?).join("hot-functions.ld");
    fs::write(&script, format!("SECTIONS {{ .text.hot : {{\n{sections}}} }} INSERT BEFORE .text;\n"))?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());

    if target == env::var("HOST")? && glibc_version() >= Some(PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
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
