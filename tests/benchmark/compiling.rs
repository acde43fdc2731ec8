//! Compiling a project to SPIR-V beside another compiler, with one process for each shader on both sides.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Plan;
use crate::measure::processor_time_of_children;

/// Only the files that both compile count.
pub fn run(plan: &Plan, root: &Path, files: &[String]) {
    let scratch = tempfile::tempdir().unwrap();
    let output = scratch.path().join("out.spv");
    let ours = |file: &str| {
        let mut command = Command::new(&plan.server);
        command.args(["compile", "-target", "spirv"]).args(plan.flags.split_whitespace()).arg("-o").arg(&output);
        succeeds(command.arg(file).current_dir(root))
    };
    let theirs = |file: &str| {
        let mut words = plan.peer.split_whitespace();
        let mut command = Command::new(words.next().expect("--peer names no command"));
        succeeds(command.args(words).arg(&output).arg(file).current_dir(root))
    };
    let common: Vec<_> = files.iter().filter(|file| ours(file) && theirs(file)).collect();
    println!("  {} of {} files compile on both sides", common.len(), files.len());

    let total = |compile: &dyn Fn(&str) -> bool| -> [Duration; 2] {
        let (start, before) = (Instant::now(), processor_time_of_children());
        common.iter().for_each(|file| assert!(compile(file), "{file} no longer compiles"));
        [start.elapsed(), processor_time_of_children() - before]
    };
    for ((name, ours), theirs) in ["time", "processor time"].into_iter().zip(total(&ours)).zip(total(&theirs)) {
        let ratio = theirs.div_duration_f64(ours);
        println!("  {name:<20}theirs {:>7} ms, ours {:>7} ms, ratio {ratio:.1}", theirs.as_millis(), ours.as_millis());
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("cannot start the compiler").success()
}
