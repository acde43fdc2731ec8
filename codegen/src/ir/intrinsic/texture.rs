//! Reading, writing and measuring textures, typed buffers and subpass inputs.

use std::fmt;

use super::{Effect, named_enum};

/// One access to a texture, named by its kind and then its flags: `"sample level offset"`.
///
/// The operands are in HLSL's order; [`TextureOp::operands`] names them. The layer of an array is
/// the coordinate's last component. Loads, stores and samples use the texture's element type, which
/// may have fewer than four components; a comparing sample gives a `float`, and a gather four
/// scalars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureOp {
    pub access: TextureAccess,
    pub flags: TextureFlags,
}

named_enum! {
    TextureAccess {
        Sample = "sample",
        GatherRed = "gather_red",
        GatherGreen = "gather_green",
        GatherBlue = "gather_blue",
        GatherAlpha = "gather_alpha",
        /// The level that sampling would use, within the levels that exist: a `float`.
        Lod = "lod",
        UnclampedLod = "unclamped_lod",
        /// One texel at integer coordinates of either sign; from level 0 without `MIP`.
        Load = "load",
        /// Takes the value as its last operand.
        Store = "store",
    }
}

bitflags::bitflags! {
    /// Optional operands, in the order in which they follow the coordinate.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct TextureFlags: u16 {
        /// No operand: the coordinate has one more component at its end, the level.
        const MIP = 1;
        /// The sample of a multisampled texel.
        const INDEX = 1 << 1;
        /// The reference for a depth comparison.
        const COMPARE = 1 << 2;
        const BIAS = 1 << 3;
        const LEVEL = 1 << 4;
        /// No operand: level 0.
        const ZERO = 1 << 5;
        /// Two operands: the derivatives along x and y.
        const GRADIENT = 1 << 6;
        const OFFSET = 1 << 7;
        /// Four operands: an offset for each gathered texel.
        const OFFSETS = 1 << 8;
        /// The lowest level to use.
        const CLAMP = 1 << 9;
        /// A `uint` place that receives the residency code.
        const STATUS = 1 << 10;
        /// No operand: simplification makes this `ZERO` in a stage that has no derivatives, and else removes it.
        const ZERO_WITHOUT_DERIVATIVES = 1 << 11;
    }
}

/// The operands of a [`TextureOp`] by role.
#[derive(Clone, Copy, Debug)]
pub struct TextureOperands<V> {
    pub texture: V,
    /// Absent when the texture carries its own sampler, or the access needs none.
    pub sampler: Option<V>,
    pub coordinate: V,
    pub sample_index: Option<V>,
    pub compare: Option<V>,
    pub bias: Option<V>,
    pub level: Option<V>,
    pub gradient: Option<[V; 2]>,
    pub offset: Option<V>,
    pub offsets: Option<[V; 4]>,
    pub clamp: Option<V>,
    pub status: Option<V>,
    pub stored: Option<V>,
}

impl TextureAccess {
    /// The component that a gather reads.
    pub fn gathered_component(self) -> Option<u32> {
        match self {
            Self::GatherRed => Some(0),
            Self::GatherGreen => Some(1),
            Self::GatherBlue => Some(2),
            Self::GatherAlpha => Some(3),
            _ => None,
        }
    }
}

impl TextureOp {
    pub fn from_name(name: &str) -> Option<Self> {
        let mut words = name.split(' ');
        let access = TextureAccess::from_name(words.next()?)?;
        let flags = words.map(|word| TextureFlags::from_name(&word.to_ascii_uppercase()));
        Some(Self { access, flags: flags.collect::<Option<_>>()? })
    }

    /// Names the operands, or gives `None` if their number does not fit the flags.
    pub fn operands<V: Copy>(self, operands: &[V]) -> Option<TextureOperands<V>> {
        // Read from the end, since only what is left over tells whether there is a sampler.
        let mut rest = operands;
        let has = |flag| self.flags.contains(flag);
        let [stored] = take_last(&mut rest, self.access == TextureAccess::Store)?;
        let [status] = take_last(&mut rest, has(TextureFlags::STATUS))?;
        let [clamp] = take_last(&mut rest, has(TextureFlags::CLAMP))?;
        let offsets: [_; 4] = take_last(&mut rest, has(TextureFlags::OFFSETS))?;
        let [offset] = take_last(&mut rest, has(TextureFlags::OFFSET))?;
        let [ddx, ddy] = take_last(&mut rest, has(TextureFlags::GRADIENT))?;
        let [level] = take_last(&mut rest, has(TextureFlags::LEVEL))?;
        let [bias] = take_last(&mut rest, has(TextureFlags::BIAS))?;
        let [compare] = take_last(&mut rest, has(TextureFlags::COMPARE))?;
        let [sample_index] = take_last(&mut rest, has(TextureFlags::INDEX))?;
        let (texture, sampler, coordinate) = match *rest {
            [texture, coordinate] => (texture, None, coordinate),
            [texture, sampler, coordinate] => (texture, Some(sampler), coordinate),
            _ => return None,
        };
        Some(TextureOperands {
            texture,
            sampler,
            coordinate,
            sample_index,
            compare,
            bias,
            level,
            gradient: ddx.zip(ddy).map(Into::into),
            offset,
            offsets: match offsets {
                [Some(a), Some(b), Some(c), Some(d)] => Some([a, b, c, d]),
                _ => None,
            },
            clamp,
            status,
            stored,
        })
    }

    /// Whether the level comes from the derivatives of the coordinate, which few stages have.
    pub fn needs_derivatives(self) -> bool {
        let explicit = TextureFlags::LEVEL | TextureFlags::ZERO | TextureFlags::GRADIENT;
        match self.access {
            TextureAccess::Sample => !self.flags.intersects(explicit),
            TextureAccess::Lod | TextureAccess::UnclampedLod => true,
            _ => false,
        }
    }

    pub(super) fn effect(self) -> Effect {
        if self.access == TextureAccess::Store || self.flags.contains(TextureFlags::STATUS) {
            Effect::Writes
        } else {
            Effect::Reads
        }
    }
}

/// Splits `N` operands off the end if they are `present`; fails if there are too few.
fn take_last<V: Copy, const N: usize>(rest: &mut &[V], present: bool) -> Option<[Option<V>; N]> {
    if !present {
        return Some([None; N]);
    }
    let (front, last) = rest.split_last_chunk::<N>()?;
    *rest = front;
    Some(last.map(Some))
}

impl fmt::Display for TextureOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.access.name())?;
        self.flags.iter_names().try_for_each(|(flag, _)| write!(f, " {}", flag.to_ascii_lowercase()))
    }
}

named_enum! {
    TextureQuery {
        /// `(texture)` or `(texture, level)`: a `uint` for each axis (two for a cube), and then
        /// one for the number of layers of an array.
        Size = "texture_size",
        /// `(texture)`: the number of mip levels, a `uint`.
        Levels = "texture_levels",
        /// `(texture)`: the number of samples in a texel, a `uint`.
        Samples = "texture_samples",
        /// `(status)`: whether the access that gave this code touched only mapped memory.
        IsResident = "is_resident",
        /// `(subpass input)` or `(subpass input, sample)`: the texel under this fragment.
        SubpassLoad = "subpass_load",
    }
}
