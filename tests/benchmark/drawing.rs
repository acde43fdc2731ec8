//! The ray-marched example in the interpreter, beside the software driver on the same cores.
//!
//! Our time is that of the whole command, with compiling and the PNG file. The driver's is that of drawing alone: what one
//! more picture adds to a job.

use std::process::Command;
use std::time::{Duration, Instant};

use end_to_end::{scene, tools};

use crate::Plan;

const SIDE: u32 = 512;
const ROUNDS: usize = 7;
const MORE_PICTURES: u32 = 100;

pub fn run(plan: &Plan) {
    let scratch = tempfile::tempdir().unwrap();
    let (module, picture) = (scratch.path().join("scene.spv"), scratch.path().join("scene.png"));
    tools::succeed(scene::compile(&mut Command::new(&plan.server), &module)).unwrap();

    let ours = median(|| drop(tools::succeed(scene::run(&mut Command::new(&plan.server), SIDE, &picture)).unwrap()));
    let drawing = |times| median(|| drop(tools::run_on_vulkan(&scene::job(&module, SIDE, times)).unwrap()));
    let theirs = drawing(1 + MORE_PICTURES).saturating_sub(drawing(1)) / MORE_PICTURES;
    let ratio = ours.div_duration_f64(theirs);
    println!("  {SIDE} by {SIDE} pixels: the driver {theirs:.1?}, ours {ours:.1?}, which is {ratio:.1} times as long");
}

fn median(mut step: impl FnMut()) -> Duration {
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        step();
        start.elapsed()
    });
    times.sort();
    times[ROUNDS / 2]
}
