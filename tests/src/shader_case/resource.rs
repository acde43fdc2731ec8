//! The buffers, textures and samplers that a shader is given.

use super::words::{self, Word};
use super::{number, size};
use crate::job::{Format, Image, Sampler};

/// A global shader parameter. A combined sampler has both an image and a sampler, and a buffer neither.
#[derive(Default)]
pub struct Resource {
    pub name: String,
    pub words: Vec<u32>,
    pub image: Option<Image>,
    pub sampler: Option<Sampler>,
    pub(super) expected: Vec<Word>,
}

impl Resource {
    pub fn compare(&self, actual: &[u32]) -> Result<(), String> {
        words::compare(&self.expected, actual, |index| format!("{}[{index}]", self.name))
    }
}

/// Such as `r32f 4x4x2 levels 3`.
pub(super) fn parse_image(text: &str) -> Image {
    let (format, extent, levels) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [format, extent] => (format, extent, 1),
        [format, extent, "levels", levels] => (format, extent, number(levels)),
        _ => panic!("`{text}` is not `FORMAT SIZE [levels N]`"),
    };
    let format = match format {
        "r32f" => Format::R32Float,
        "r32i" => Format::R32Int,
        "r32ui" => Format::R32Uint,
        "rg32f" => Format::Rg32Float,
        "rgba32f" => Format::Rgba32Float,
        "rgba32ui" => Format::Rgba32Uint,
        "depth" => Format::Depth32,
        _ => panic!("unknown format `{format}`"),
    };
    Image { format, size: size(extent), levels }
}

/// Such as `linear repeat less`.
pub(super) fn parse_sampler(text: &str) -> Sampler {
    let mut sampler = Sampler::default();
    for word in text.split_whitespace() {
        match word {
            "nearest" | "linear" => sampler.is_linear = word == "linear",
            "clamp" | "repeat" => sampler.repeats = word == "repeat",
            "less" => sampler.compares = true,
            _ => panic!("unknown state `{word}` of a sampler"),
        }
    }
    sampler
}
