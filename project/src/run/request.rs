//! What a user asks of a run, as the flags of `run` and the editors spell it.

use std::path::PathBuf;

use interpreter::TextureSize;

/// Names are those of the source, such as `scene.lights`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub groups: Option<[u32; 3]>,
    pub image: Option<[u32; 2]>,
    /// With them, the vertex shader draws a list of triangles.
    pub vertices: Option<u32>,
    pub instances: Option<u32>,
    pub sizes: Vec<(String, TextureSize)>,
    /// A PNG file is a picture, and any other file is bytes.
    pub inputs: Vec<(String, PathBuf)>,
    /// For uniforms, specialisation constants, inputs, samplers and the elements of buffers.
    pub values: Vec<(String, String)>,
}

impl Request {
    /// `text` is such as `1024` or `64x64`.
    pub fn set_size(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.sizes.push((name.to_owned(), TextureSize { extent: parse_extent(text)?, levels: 1, channels: 0 }));
        Ok(())
    }
}

/// Such as `8,4` or `8x4`. The sides that are left out are 1.
pub fn parse_extent<const AXES: usize>(text: &str) -> Result<[u32; AXES], String> {
    let sides: Option<Vec<u32>> = text.split([',', 'x']).map(|side| side.trim().parse().ok()).collect();
    let sides = sides.filter(|sides| sides.len() <= AXES && !sides.contains(&0));
    let sides = sides.ok_or_else(|| format!("'{text}' is not up to {AXES} positive numbers, such as 8x4 or 8,4"))?;
    Ok(std::array::from_fn(|axis| sides.get(axis).copied().unwrap_or(1)))
}
