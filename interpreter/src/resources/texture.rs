//! How a texture lies in its bytes: by level, then by layer or slice, then by row, with 32 or 64 bits a channel.
//!
//! A narrower format is not packed. Its values are rounded as they are stored.

use codegen::ir::{self, Access, Scalar, TextureShape};
use half::f16;

use super::Resource;
use crate::machine::{from_float, to_float};
use crate::{MAX_IMAGE_SIDE, MAX_MEMORY_BYTES};

pub(super) const CUBE_FACES: u32 = 6;

/// The sides of the chequerboard that a texture shows until it is given data, in texels and in squares.
const PATTERN_SIDE: u32 = 64;
const PATTERN_SQUARES: u32 = 8;

/// The bits of red, green, blue and alpha.
pub(crate) type Texel = [u64; 4];

/// Rows from the top, with 0 to 1 as the range that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[f32; 4]>,
}

impl Image {
    pub fn pixel(&self, [x, y]: [u32; 2]) -> Option<[f32; 4]> {
        self.pixels.get(y as usize * self.width as usize + x as usize).copied().filter(|_| x < self.width)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureSize {
    /// The third is the depth, or the number of layers, where each face of a cube is one.
    pub extent: [u32; 3],
    pub levels: u32,
    /// Zero for those of the texture's format or type.
    pub channels: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Texture {
    pub ty: &'static ir::Texture,
    pub size: TextureSize,
    pub channel: Scalar,
    rounding: Rounding,
}

#[derive(Clone, Copy)]
enum Rounding {
    None,
    Half,
    /// To a fraction of `steps`, from `least` to one.
    Normalized {
        least: f32,
        steps: f32,
    },
}

/// The axes along which it has a size.
pub(crate) fn axis_count(shape: TextureShape) -> usize {
    match shape {
        TextureShape::D1 | TextureShape::Buffer => 1,
        TextureShape::D3 => 3,
        _ => 2,
    }
}

pub(crate) fn channel_type(texture: &ir::Texture) -> Scalar {
    match texture.element.scalar().unwrap_or(Scalar::F32) {
        wide if wide.bits() == 64 => wide,
        float if float.is_float() => Scalar::F32,
        signed if signed.is_signed() => Scalar::I32,
        _ => Scalar::U32,
    }
}

impl Rounding {
    fn of(ty: &ir::Texture) -> Self {
        let format = ty.format.as_deref().unwrap_or_default();
        let steps = |bits: u32| ((1u32 << bits) - 1) as f32;
        let bits = [16, 10, 8].into_iter().find(|bits| format.contains(&bits.to_string()));
        match (ty.normalization(), bits) {
            (Some("unorm"), Some(bits)) => Self::Normalized { least: 0.0, steps: steps(bits) },
            (Some(_), Some(bits)) => Self::Normalized { least: -1.0, steps: steps(bits - 1) },
            _ if format.ends_with("16f") && channel_type(ty) == Scalar::F32 => Self::Half,
            _ => Self::None,
        }
    }
}

fn default_channels(ty: &ir::Texture) -> u32 {
    let format = ty.format.as_deref().filter(|&format| format != "unknown");
    let is_channel = |word: &&str| word.chars().all(|letter| "rgba".contains(letter));
    let letters = |format: &str| {
        let parts = format.split('_').filter_map(|part| part.split(|it: char| it.is_ascii_digit()).next());
        parts.filter(is_channel).map(str::len).sum::<usize>() as u32
    };
    format.map_or(ty.element.width(), letters).clamp(1, 4)
}

impl Texture {
    pub fn new(ty: &'static ir::Texture, size: TextureSize) -> Result<Self, String> {
        let texture = Self::unchecked(ty, size);
        let ([width, height, third], axes) = (size.extent, axis_count(ty.shape));
        let is_cube = ty.shape == TextureShape::Cube;
        let most_levels = size.extent[..axes].iter().max().and_then(|side| side.checked_ilog2()).unwrap_or(0) + 1;
        let problem = match () {
            () if size.extent.contains(&0) && ty.shape != TextureShape::Buffer => "a side is zero".to_owned(),
            () if axes < 2 && height > 1 => "it has one row".to_owned(),
            () if is_cube && (width != height || third % CUBE_FACES != 0) => "a cube has six square faces".to_owned(),
            () if axes < 3 && !ty.arrayed && third > if is_cube { CUBE_FACES } else { 1 } => {
                "it has no layers".to_owned()
            }
            () if !(1..=most_levels).contains(&size.levels) => format!("it can have 1 to {most_levels} levels"),
            () if size.channels > 4 => "a texel has at most four channels".to_owned(),
            () if texture.byte_count() > MAX_MEMORY_BYTES as u64 => {
                format!("it is over {} MiB", MAX_MEMORY_BYTES >> 20)
            }
            () => return Ok(texture),
        };
        Err(problem)
    }

    fn unchecked(ty: &'static ir::Texture, mut size: TextureSize) -> Self {
        if size.channels == 0 {
            size.channels = default_channels(ty);
        }
        Self { ty, size, channel: channel_type(ty), rounding: Rounding::of(ty) }
    }

    /// `threads` is the extent of the threads or pixels.
    pub(super) fn with_default_size(ty: &'static ir::Texture, threads: [u32; 3]) -> Self {
        let is_pattern = ty.access == Access::Read && ty.shape != TextureShape::Buffer;
        let [width, height, depth] =
            threads.map(|side| if is_pattern { PATTERN_SIDE } else { side.clamp(1, MAX_IMAGE_SIDE) });
        let mut extent = match ty.shape {
            TextureShape::Buffer => [threads.into_iter().fold(1, u32::saturating_mul), 1, 1],
            TextureShape::D1 => [width, 1, 1],
            TextureShape::Cube => [width, width, CUBE_FACES],
            TextureShape::D3 => [width, height, depth],
            _ => [width, height, if ty.arrayed && !is_pattern { depth } else { 1 }],
        };
        let (levels, channels) = if is_pattern { (PATTERN_SIDE.ilog2() + 1, 4) } else { (1, 0) };
        loop {
            let texture = Self::unchecked(ty, TextureSize { extent, levels, channels });
            match extent.iter_mut().max() {
                Some(longest) if texture.byte_count() > MAX_MEMORY_BYTES as u64 => *longest /= 2,
                _ => return texture,
            }
        }
    }

    /// The layers, faces or slices are square and one below the other.
    pub(super) fn for_image(ty: &'static ir::Texture, image: &Image) -> Result<Self, String> {
        let has_third = ty.arrayed || matches!(ty.shape, TextureShape::Cube | TextureShape::D3);
        let extent = match (axis_count(ty.shape), image.width, image.height) {
            (1, width, height) => [width, 1, height],
            (_, width, height) if has_third && height.is_multiple_of(width) => [width, width, height / width.max(1)],
            (_, width, height) => [width, height, 1],
        };
        let has_levels = ty.access == Access::Read && !matches!(ty.shape, TextureShape::Buffer | TextureShape::D3);
        let levels = if has_levels { extent[0].max(extent[1]).max(1).ilog2() + 1 } else { 1 };
        Self::new(ty, TextureSize { extent, levels, channels: if ty.access == Access::Read { 4 } else { 0 } })
    }

    /// Checks that it has so many bytes. A typed buffer without a stated size takes its length from them.
    pub(super) fn fit(&mut self, bytes: u64, has_stated_size: bool) -> Result<(), String> {
        let texel = u64::from(self.texel_bytes());
        match self.ty.shape {
            TextureShape::Buffer if !has_stated_size && bytes.is_multiple_of(texel) => {
                self.size.extent[0] = (bytes / texel).try_into().unwrap_or(u32::MAX);
                Ok(())
            }
            TextureShape::Buffer if !has_stated_size => Err(format!("its elements have {texel} bytes each")),
            _ if !has_stated_size => Err("a texture takes a PNG file, or bytes once it has a size".to_owned()),
            _ if bytes != self.byte_count() => Err(format!("at its size it has {} bytes", self.byte_count())),
            _ => Ok(()),
        }
    }

    pub fn channel_bytes(&self) -> u32 {
        self.channel.bits() / 8
    }

    fn texel_bytes(&self) -> u32 {
        self.channel_bytes() * self.size.channels
    }

    pub fn layer_count(&self) -> u32 {
        self.size.extent[2] / if self.ty.shape == TextureShape::Cube { CUBE_FACES } else { 1 }
    }

    pub fn extent(&self, level: u32) -> Option<[u32; 3]> {
        let [width, height, third] = self.size.extent;
        let shrunk = |side: u32| (side >> level).max(side.min(1));
        let is_volume = self.ty.shape == TextureShape::D3;
        (level < self.size.levels)
            .then(|| [shrunk(width), shrunk(height), if is_volume { shrunk(third) } else { third }])
    }

    fn bytes_before(&self, level: u32) -> u64 {
        let texels =
            |extent: [u32; 3]| extent.into_iter().map(u64::from).fold(self.texel_bytes().into(), u64::saturating_mul);
        (0..level.min(u32::BITS)).filter_map(|level| self.extent(level)).map(texels).fold(0, u64::saturating_add)
    }

    pub(super) fn byte_count(&self) -> u64 {
        self.bytes_before(self.size.levels)
    }

    /// None outside the texture.
    pub fn address(&self, level: u32, coordinate: [i32; 3]) -> Option<u32> {
        let ([width, height, third], [x, y, z]) = (self.extent(level)?, coordinate.map(|it| it as u32));
        let is_inside = x < width && y < height && z < third;
        is_inside.then(|| self.bytes_before(level) as u32 + ((z * height + y) * width + x) * self.texel_bytes())
    }

    /// `load` takes a channel's offset in the texel and its size. A missing channel is 0, or 1 if it is alpha.
    pub fn texel(&self, mut load: impl FnMut(u32, u32) -> u64) -> Texel {
        let size = self.channel_bytes();
        [0, 1, 2, 3].map(|index| match index {
            _ if index < self.size.channels => load(index * size, size),
            3 => from_float(1.0, self.channel),
            _ => 0,
        })
    }

    /// What its format makes of a channel.
    pub fn stored(&self, bits: u64) -> u64 {
        let value = f32::from_bits(bits as u32);
        match self.rounding {
            Rounding::None => bits,
            Rounding::Half => f16::from_f32(value).to_f32().to_bits().into(),
            Rounding::Normalized { .. } if value.is_nan() => 0,
            Rounding::Normalized { least, steps } => {
                ((value.clamp(least, 1.0) * steps).round() / steps).to_bits().into()
            }
        }
    }

    /// What a picture's full brightness is: an integer texture holds its bytes.
    fn white(&self) -> f64 {
        if self.channel.is_float() { 1.0 } else { u8::MAX.into() }
    }

    fn channel_of(&self, shade: f32) -> u64 {
        let value = f64::from(shade) * self.white();
        from_float(if self.channel.is_float() { value } else { value.round() }, self.channel)
    }

    pub(super) fn encode(&self, image: &Image) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.byte_count() as usize);
        let (mut pixels, mut larger) = (std::borrow::Cow::Borrowed(&image.pixels), None);
        for extent in (0..self.size.levels).filter_map(|level| self.extent(level)) {
            if let Some(larger) = larger.replace(extent) {
                pixels = std::borrow::Cow::Owned(halved(&pixels, larger, extent));
            }
            for &shade in pixels.iter().flat_map(|pixel| &pixel[..self.size.channels as usize]) {
                bytes.extend_from_slice(&self.channel_of(shade).to_le_bytes()[..self.channel_bytes() as usize]);
            }
        }
        bytes
    }

    /// A lone channel is shown as grey.
    pub(super) fn decode(&self, resource: &Resource) -> Image {
        let [width, height, third] = self.size.extent;
        let pixel = |index: u32| {
            let coordinate = [index % width, index / width % height, index / width / height].map(|it| it as i32);
            let texel = resource.texel(0, coordinate).unwrap_or_default();
            let [red, green, blue, alpha] = texel.map(|bits| (to_float(bits, self.channel) / self.white()) as f32);
            match self.size.channels {
                1 => [red, red, red, 1.0],
                4 => [red, green, blue, alpha],
                _ => [red, green, blue, 1.0],
            }
        };
        Image { width, height: height * third, pixels: (0..width * height * third).map(pixel).collect() }
    }

    /// Its squares blend to grey in the levels that are too small for them.
    fn pattern(&self, level: u32, [x, y, _]: [i32; 3]) -> Texel {
        let square = (PATTERN_SIDE / PATTERN_SQUARES) as i32 >> level;
        let shade = if square == 0 { 0.5 } else { [0.75, 0.25][((x / square + y / square) % 2) as usize] };
        [shade, shade, shade, 1.0].map(|shade| self.channel_of(shade))
    }
}

/// The next level: each texel is the mean of those above it.
fn halved(pixels: &[[f32; 4]], [wide, high, _]: [u32; 3], [width, height, layers]: [u32; 3]) -> Vec<[f32; 4]> {
    let mean = |index: u32| {
        let (x, y, layer) = (index % width, index / width % height, index / width / height);
        let above = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
            let (x, y) = ((2 * x + dx).min(wide - 1), (2 * y + dy).min(high - 1));
            pixels.get(((layer * high + y) * wide + x) as usize).copied().unwrap_or_default()
        });
        [0, 1, 2, 3].map(|channel| above.iter().map(|pixel| pixel[channel]).sum::<f32>() / 4.0)
    };
    (0..width * height * layers).map(mean).collect()
}

impl Resource {
    /// None outside the texture.
    pub fn texel(&self, level: u32, coordinate: [i32; 3]) -> Option<Texel> {
        let texture = self.texture.as_ref()?;
        let start = texture.address(level, coordinate)?;
        let is_pattern = !self.is_given && !self.is_writable && texture.ty.shape != TextureShape::Buffer;
        Some(if is_pattern {
            texture.pattern(level, coordinate)
        } else {
            texture.texel(|at, size| self.load(start + at, size))
        })
    }
}
