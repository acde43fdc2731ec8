//! The interpreter and the software driver draw the same ray-marched picture.

use std::process::Command;

use end_to_end::{scene, tools};
use project::run::decode_png;

use crate::BINARY;

const SIDE: u32 = 48;

#[test]
fn the_example_picture_is_the_drivers() {
    let folder = tempfile::tempdir().unwrap();
    let (module, picture) = (folder.path().join("scene.spv"), folder.path().join("scene.png"));
    tools::succeed(scene::compile(&mut Command::new(BINARY), &module)).unwrap();
    tools::succeed(scene::run(&mut Command::new(BINARY), SIDE, &picture)).unwrap();

    let ours = decode_png(&std::fs::read(picture).unwrap()).unwrap().pixels;
    let theirs = tools::run_on_vulkan(&scene::job(&module, SIDE, 1)).unwrap().targets.remove(0);
    let differs = |(ours, theirs): &(&f32, &u32)| (**ours - f32::from_bits(**theirs).min(1.0)).abs() > 1.0 / 255.0;
    assert_eq!(theirs.len(), ours.as_flattened().len());
    assert_eq!(ours.as_flattened().iter().zip(&theirs).filter(differs).count(), 0);
}
