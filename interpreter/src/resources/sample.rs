//! Sampling, by Vulkan's formulas: the choice of a level, addressing, filtering, comparison, and seamless cubes.

use codegen::ir::{Scalar, TextureShape};

use super::texture::CUBE_FACES;
use super::{Resource, Texel, Texture, axis_count};

/// By default it is linear, also between levels, and repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampler {
    is_nearest: bool,
    addressing: Addressing,
    comparison: Comparison,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Addressing {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

/// Of the reference with the texel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Comparison {
    Less,
    #[default]
    LessEqual,
    Greater,
    GreaterEqual,
}

impl Sampler {
    /// From such words as `nearest` and `clamp`.
    pub(super) fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let mut sampler = Self::default();
        for word in words {
            match word {
                "nearest" | "linear" => sampler.is_nearest = word == "nearest",
                "repeat" => sampler.addressing = Addressing::Repeat,
                "clamp" => sampler.addressing = Addressing::Clamp,
                "mirror" => sampler.addressing = Addressing::Mirror,
                "less" => sampler.comparison = Comparison::Less,
                "less-equal" => sampler.comparison = Comparison::LessEqual,
                "greater" => sampler.comparison = Comparison::Greater,
                "greater-equal" => sampler.comparison = Comparison::GreaterEqual,
                _ => {
                    let choices = "nearest, linear, repeat, clamp, mirror, less, less-equal, greater, greater-equal";
                    return Err(format!("'{word}' is no state of a sampler; the choices are: {choices}"));
                }
            }
        }
        Ok(sampler)
    }

    fn wrap(self, index: i32, size: i32) -> i32 {
        match self.addressing {
            _ if (0..size).contains(&index) => index,
            Addressing::Repeat => index.rem_euclid(size),
            Addressing::Clamp => index.clamp(0, size - 1),
            Addressing::Mirror => index.rem_euclid(2 * size).min(2 * size - 1 - index.rem_euclid(2 * size)),
        }
    }

    fn passes(self, reference: f32, depth: f32) -> bool {
        match self.comparison {
            Comparison::Less => reference < depth,
            Comparison::LessEqual => reference <= depth,
            Comparison::Greater => reference > depth,
            Comparison::GreaterEqual => reference >= depth,
        }
    }
}

/// One lane's access to a texture. Its methods give nothing for a resource that is no texture.
pub(crate) struct Lookup<'a> {
    pub resource: &'a Resource,
    pub sampler: Sampler,
    /// From 0 to 1 across the texture, or a direction for a cube.
    pub point: [f32; 3],
    pub layer: f32,
    pub offset: [i32; 3],
    pub reference: Option<f32>,
}

/// For each face: the directions of its centre, of its right and of its bottom.
const FACES: [[[f32; 3]; 3]; CUBE_FACES as usize] = [
    [[1.0, 0.0, 0.0], [0.0, 0.0, -1.0], [0.0, -1.0, 0.0]],
    [[-1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, -1.0, 0.0]],
    [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.0, -1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]],
    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0]],
    [[0.0, 0.0, -1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]],
];

fn face_of([x, y, z]: [f32; 3]) -> usize {
    match () {
        () if z.abs() >= x.abs().max(y.abs()) => 4 + usize::from(z < 0.0),
        () if y.abs() >= x.abs() => 2 + usize::from(y < 0.0),
        () => usize::from(x < 0.0),
    }
}

/// How far a direction goes towards the face's centre, right and bottom.
fn along(face: usize, direction: [f32; 3]) -> [f32; 3] {
    FACES[face].map(|axis| axis.iter().zip(direction).map(|(a, b)| a * b).sum())
}

fn project(direction: [f32; 3]) -> (usize, [f32; 3]) {
    let face = face_of(direction);
    let [depth, right, down] = along(face, direction);
    (face, [0.5 + 0.5 * right / depth, 0.5 + 0.5 * down / depth, 0.0])
}

impl Lookup<'_> {
    /// The level at which a step along the steeper of the two changes is one texel.
    pub fn level(&self, changes: [[f32; 3]; 2]) -> Option<f32> {
        let texture = self.resource.texture.as_ref()?;
        let length = |mut change: [f32; 3]| {
            if texture.ty.shape == TextureShape::Cube {
                let ([depth, right, down], moved) =
                    (along(face_of(self.point), self.point), along(face_of(self.point), change));
                change = [(right, moved[1]), (down, moved[2]), (0.0, 0.0)]
                    .map(|(at, by)| 0.5 * (by * depth - at * moved[0]) / (depth * depth));
            }
            let texels = change.into_iter().zip(texture.size.extent).map(|(change, side)| change * side as f32);
            texels.take(axis_count(texture.ty.shape)).map(|it| it * it).sum::<f32>()
        };
        Some(0.5 * length(changes[0]).max(length(changes[1])).log2())
    }

    fn is_nearest(&self, texture: &Texture) -> bool {
        self.sampler.is_nearest || texture.channel != Scalar::F32
    }

    /// The level that is read, or the point between the two that are.
    pub fn nearest_levels(&self, level: f32) -> Option<f32> {
        let texture = self.resource.texture.as_ref()?;
        let level = level.max(0.0).min((texture.size.levels - 1) as f32);
        Some(if self.is_nearest(texture) { ((level + 0.5).ceil() - 1.0).max(0.0) } else { level })
    }

    pub fn sample(&self, level: f32) -> Option<Texel> {
        let (texture, level) = (self.resource.texture.as_ref()?, self.nearest_levels(level)?);
        let (lower, blend) = (level as u32, level.fract());
        if self.is_nearest(texture) {
            let (face, position) = self.position(texture, lower)?;
            return self.fetch(texture, lower, face, position.map(|it| it.floor() as i32), self.offset);
        }
        let mut sum = [0.0; 4];
        for (level, weight) in [(lower, 1.0 - blend), (lower + 1, blend)].into_iter().filter(|&(_, it)| it > 0.0) {
            self.add_filtered(texture, level, weight, &mut sum)?;
        }
        Some(sum.map(|channel| channel.to_bits().into()))
    }

    fn add_filtered(&self, texture: &Texture, level: u32, weight: f32, sum: &mut [f32; 4]) -> Option<()> {
        let (face, position) = self.position(texture, level)?;
        let (first, axes) = (position.map(|it| (it - 0.5).floor()), axis_count(texture.ty.shape));
        for corner in 0..1 << axes {
            let (mut index, mut weight) = ([0; 3], weight);
            for axis in 0..axes {
                let (is_far, fraction) = (corner >> axis & 1, position[axis] - 0.5 - first[axis]);
                index[axis] = (first[axis] as i32).saturating_add(is_far);
                weight *= if is_far == 1 { fraction } else { 1.0 - fraction };
            }
            // A texel without weight must not turn an infinity into NaN.
            if weight > 0.0 {
                let texel = self.fetch(texture, level, face, index, self.offset)?;
                sum.iter_mut().zip(texel).for_each(|(sum, bits)| *sum += weight * f32::from_bits(bits as u32));
            }
        }
        Some(())
    }

    /// One channel of the four texels that filtering would blend, anticlockwise from the lower left.
    pub fn gather(&self, channel: usize, offsets: Option<[[i32; 3]; 4]>) -> Option<Texel> {
        let texture = self.resource.texture.as_ref()?;
        let (face, position) = self.position(texture, 0)?;
        let first = position.map(|it| (it - 0.5).floor() as i32);
        let corners = [[0, 1, 0], [1, 1, 0], [1, 0, 0], [0, 0, 0]].map(|corner| added(corner, self.offset));
        let gathered = offsets.unwrap_or(corners).map(|offset| self.fetch(texture, 0, face, first, offset));
        Some(gathered.map(|texel| texel.map_or(0, |texel| texel[channel])))
    }

    /// The face, and the point in texels.
    fn position(&self, texture: &Texture, level: u32) -> Option<(usize, [f32; 3])> {
        let (face, point) = if texture.ty.shape == TextureShape::Cube { project(self.point) } else { (0, self.point) };
        let extent = texture.extent(level)?;
        Some((face, [0, 1, 2].map(|axis| point[axis] * extent[axis] as f32)))
    }

    fn fetch(&self, texture: &Texture, level: u32, face: usize, index: [i32; 3], offset: [i32; 3]) -> Option<Texel> {
        let ([width, height, depth], [x, y, z]) = (texture.extent(level)?.map(|it| it as i32), added(index, offset));
        let layer = (self.layer.round_ties_even() as i32).clamp(0, texture.layer_count() as i32 - 1);
        let wrap = |index, size| self.sampler.wrap(index, size);
        let coordinate = match texture.ty.shape {
            TextureShape::Cube => {
                let (face, [x, y]) =
                    if self.is_nearest(texture) { (face, [x, y]) } else { across_edge(face, [x, y], width) };
                [x.clamp(0, width - 1), y.clamp(0, width - 1), layer * CUBE_FACES as i32 + face as i32]
            }
            TextureShape::D3 => [wrap(x, width), wrap(y, height), wrap(z, depth)],
            _ => [wrap(x, width), wrap(y, height), layer],
        };
        let texel = self.resource.texel(level, coordinate)?;
        let compared = |reference| f32::from(self.sampler.passes(reference, f32::from_bits(texel[0] as u32)));
        Some(self.reference.map_or(texel, |reference| [compared(reference).to_bits().into(); 4]))
    }
}

fn added(a: [i32; 3], b: [i32; 3]) -> [i32; 3] {
    [0, 1, 2].map(|axis| a[axis].saturating_add(b[axis]))
}

/// The texel of the neighbouring face, for one that lies beyond the edge of its own.
fn across_edge(face: usize, index: [i32; 2], side: i32) -> (usize, [i32; 2]) {
    /// Just past the edge, so that the position along it stays the same.
    const BEYOND: f32 = 1.0 + 1e-5;
    if index.iter().all(|it| (0..side).contains(it)) {
        return (face, index);
    }
    let [right, down] = index.map(|it| ((2.0 * it as f32 + 1.0) / side as f32 - 1.0).clamp(-BEYOND, BEYOND));
    let [centre, rightwards, downwards] = FACES[face];
    let (face, point) = project([0, 1, 2].map(|axis| centre[axis] + right * rightwards[axis] + down * downwards[axis]));
    (face, [0, 1].map(|axis| (point[axis] * side as f32).floor() as i32))
}
