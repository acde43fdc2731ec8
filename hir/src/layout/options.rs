//! What a layout depends on besides the source.

use super::Kind;

/// The family of targets that share a binding model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Api {
    /// SPIR-V and GLSL.
    #[default]
    Vulkan,
    Direct3D,
    Metal,
    Wgsl,
    Cpu,
    Cuda,
}

/// A rule for placing ordinary data in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    Std140,
    Std430,
    /// Everything is aligned as its scalars are and structs are not padded: Vulkan's scalar layout, Direct3D's
    /// structured buffers, and what `sizeof` measures.
    Scalar,
    /// As [`Self::Scalar`], with one-byte `bool`s and padded structs.
    C,
    /// Direct3D's constant buffers, made of 16-byte registers that no vector straddles.
    Registers,
    /// As [`Self::C`], with vectors of two and four aligned to their size.
    Cuda,
    /// As [`Self::C`], with vectors as large and as aligned as the next power of two.
    Metal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub api: Api,
    /// `-matrix-layout-row-major`. As on slangc's command line, the default is column-major.
    pub row_major: bool,
    /// For Vulkan's buffers: `-fvk-use-scalar-layout` is [`Packing::Scalar`], `-fvk-use-dx-layout`
    /// [`Packing::Registers`] and `-fvk-use-c-layout` [`Packing::C`].
    pub packing: Option<Packing>,
    pub shifts: Vec<Shift>,
    /// `-fvk-bind-globals BINDING SET`
    pub globals_binding: Option<(u32, u32)>,
    /// `-bindless-space-index`
    pub bindless_space: Option<u32>,
    /// The profile is shader model 5.1 or later, where a parameter block has a register space of its own.
    pub register_spaces: bool,
}

/// `-fvk-{b,t,u,s}-shift AMOUNT SPACE`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    /// The class of register, as [`Kind::from_register`] gives it.
    pub kind: Kind,
    pub amount: u32,
    /// `None` for `all`.
    pub space: Option<u32>,
}
