//! The part of `slang/run` that needs no snapshot: runs the shader, from coarse to fine for a draft.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use interpreter::{Halt, Image, Inspector, Observer, Resources, Settings};
use project::run::{Launch, encode_png};

use super::EncodedPicture;
use crate::lsp::extensions::pixel::Picture;

/// A draft starts with at most so many pixels along each side.
const COARSEST_SIDE: u32 = 32;

/// No finer pass is begun after this time. Each takes four times as long as the one before.
const DRAFT_TIME: Duration = Duration::from_millis(20);

const MAX_PRINTED_BYTES: usize = 64 << 10;
const MAX_LISTED_ELEMENTS: usize = 256;

pub(super) struct Outcome {
    pub picture: Result<Option<(Arc<Picture>, EncodedPicture)>, Halt>,
    /// What `printf` has written, and then the written buffers.
    pub output: String,
}

#[derive(Default)]
struct Transcript {
    text: String,
    is_cut: bool,
}

impl Observer for Transcript {
    fn printed(&mut self, text: &str) {
        let fitting = text.floor_char_boundary(MAX_PRINTED_BYTES - self.text.len());
        self.text += if self.is_cut { "" } else { &text[..fitting] };
        self.is_cut |= fitting < text.len();
    }
}

pub(super) fn execute(launch: &Launch, mut resources: Resources<'_>, settings: &Settings, is_draft: bool) -> Outcome {
    // Leaving pixels out would change what a shader writes elsewhere.
    let has_effects = launch.is_compute() || launch.shader.parameters().any(|it| it.is_used && it.is_writable);
    let [width, height, _] = launch.extent();
    let coarsest = width.max(height).div_ceil(COARSEST_SIDE).next_power_of_two();
    let (mut stride, start) = (if is_draft && !has_effects { coarsest } else { 1 }, Instant::now());
    let (image, Transcript { text: mut output, is_cut }) = loop {
        let mut transcript = Transcript::default();
        let image = launch.execute(&mut resources, settings, stride, &mut transcript);
        if image.is_err() || stride == 1 || start.elapsed() > DRAFT_TIME {
            break (image, transcript);
        }
        stride /= 2;
    };

    if !output.is_empty() && !output.ends_with('\n') {
        output.push('\n');
    }
    if is_cut {
        output += "... the rest of what is printed is left out\n";
    }
    if image.is_ok() {
        output += &Inspector::new(&resources).written_buffers(MAX_LISTED_ELEMENTS);
    }
    let encode = |image: Image| {
        // A compute shader's texture can have been given another size.
        let size = if stride == 1 { [image.width, image.height] } else { [width, height] };
        let png = BASE64_STANDARD.encode(encode_png(&opaque(image.clone()))?);
        Ok((Arc::new(Picture { image, stride }), EncodedPicture { png, size, stride }))
    };
    Outcome { picture: image.and_then(|image| image.map(encode).transpose()), output }
}

/// As a window would show it.
fn opaque(mut image: Image) -> Image {
    image.pixels.iter_mut().for_each(|[.., alpha]| *alpha = 1.0);
    image
}
