//! What the Vulkan host is asked to run, and what it answers. Both travel as JSON.
//!
//! All data is 32-bit words. An image's words run by level, then by layer or slice, then by row.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Job {
    /// Valid SPIR-V. Each stage runs the first entry point that these have for it.
    pub modules: Vec<PathBuf>,
    /// All are in set 0.
    pub descriptors: Vec<Descriptor>,
    /// Without one, the job is one workgroup of a compute shader.
    pub draw: Option<Draw>,
}

#[derive(Serialize, Deserialize)]
pub struct Descriptor {
    pub binding: u32,
    pub kind: DescriptorKind,
    pub words: Vec<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum DescriptorKind {
    StorageBuffer,
    UniformBuffer,
    SampledImage(Image, View),
    StorageImage(Image, View),
    Sampler(Sampler),
    CombinedImageSampler(Image, View, Sampler),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Image {
    pub format: Format,
    /// The width, the height, and the depth of a volume or else the number of layers. A cube has six layers.
    pub size: [u32; 3],
    pub levels: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Format {
    R32Float,
    R32Int,
    R32Uint,
    Rg32Float,
    Rgba32Float,
    Rgba32Uint,
    Depth32,
}

/// The shape in which a shader sees an image.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum View {
    D1,
    D1Array,
    D2,
    D2Array,
    D3,
    Cube,
    CubeArray,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Sampler {
    /// Between texels and between levels.
    pub is_linear: bool,
    /// Otherwise it clamps to the edge.
    pub repeats: bool,
    /// It gives 1 where the reference is less than the texel.
    pub compares: bool,
}

/// A list of triangles, drawn into `float4` targets that start as 0 and a depth buffer that starts as 1.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draw {
    pub size: [u32; 2],
    pub targets: usize,
    pub vertices: u32,
    pub first_vertex: u32,
    pub instances: u32,
    pub first_instance: u32,
    /// By location, a `float4` for each vertex.
    pub attributes: Vec<Vec<u32>>,
}

/// What memory holds after a job.
#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    /// In the job's order.
    pub descriptors: Vec<Vec<u32>>,
    pub targets: Vec<Vec<u32>>,
    pub depth: Vec<u32>,
}

impl Image {
    /// The size of each level, with the number of its words.
    pub fn level_sizes(self, view: View) -> impl Iterator<Item = ([u32; 3], usize)> {
        let channels = match self.format {
            Format::R32Float | Format::R32Int | Format::R32Uint | Format::Depth32 => 1,
            Format::Rg32Float => 2,
            Format::Rgba32Float | Format::Rgba32Uint => 4,
        };
        (0..self.levels).map(move |level| {
            let [width, height, depth] = self.size.map(|length| (length >> level).max(1));
            let depth = if view == View::D3 { depth } else { self.size[2] };
            ([width, height, depth], (width * height * depth * channels) as usize)
        })
    }

    pub fn word_count(self, view: View) -> usize {
        self.level_sizes(view).map(|(_, words)| words).sum()
    }
}
