//! The ray-marched example, as the interpreter and the software driver are each asked to draw it.

use std::path::Path;
use std::process::Command;

use crate::job::{Descriptor, DescriptorKind, Draw, Job};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/ray-march.slang");
const TIME: f32 = 1.0;

pub fn compile<'c>(binary: &'c mut Command, module: &Path) -> &'c mut Command {
    binary.args(["compile", SOURCE, "-target", "spirv", "-o"]).arg(module)
}

pub fn run<'c>(binary: &'c mut Command, side: u32, picture: &Path) -> &'c mut Command {
    binary
        .args(["run", SOURCE, "--image", &format!("{side}x{side}"), "--set", &format!("time={TIME}"), "-o"])
        .arg(picture)
}

/// Draws the picture `times` over.
pub fn job(module: &Path, side: u32, times: u32) -> Job {
    let words = [side as f32, side as f32, TIME, 0.0].map(f32::to_bits).to_vec();
    Job {
        modules: vec![module.to_owned()],
        descriptors: vec![Descriptor { binding: 0, kind: DescriptorKind::UniformBuffer, words }],
        draw: Some(Draw { size: [side; 2], targets: 1, vertices: 3, instances: times, ..Draw::default() }),
    }
}
