//! The types of things that a pipeline binds.
//!
//! A value of a resource type is a handle. Lowering may keep handles anywhere: in structs, arrays,
//! locals, parameters and results. The resource passes reduce that to what a GPU accepts.

use std::fmt;

pub use hir::layout::Access;
use hir::layout::Kind;

use super::{MemoryLayout, Name, Scalar, Type};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    Texture(Texture),
    Sampler {
        comparison: bool,
    },
    /// One value in memory, reached by [`Op::Content`](super::Op::Content). It may hold resources.
    Block {
        kind: BlockKind,
        content: Type,
        layout: MemoryLayout,
    },
    /// An array in memory, reached by [`Op::Element`](super::Op::Element).
    StructuredBuffer {
        element: Type,
        access: Access,
        layout: MemoryLayout,
    },
    ByteBuffer {
        access: Access,
    },
    AccelerationStructure,
    /// Where a geometry shader puts its vertices.
    Stream {
        vertex: Type,
        topology: Topology,
    },
}

bitflags::bitflags! {
    /// What the source says about how memory is accessed.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MemoryQualifiers: u8 {
        /// `globallycoherent`: writes become visible to other thread groups.
        const COHERENT = 1;
        const VOLATILE = 1 << 1;
        const RESTRICT = 1 << 2;
        const READ_ONLY = 1 << 3;
        const WRITE_ONLY = 1 << 4;
    }
}

impl MemoryQualifiers {
    /// Those that only make memory more careful, so that they can spread from a part to the whole.
    pub const VISIBILITY: Self = Self::COHERENT.union(Self::VOLATILE);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockKind {
    /// `ConstantBuffer<T>` and `cbuffer`.
    Constant,
    /// `ParameterBlock<T>`.
    Parameter,
    /// `TextureBuffer<T>` and `tbuffer`.
    Texture,
    /// GLSL's `buffer` block, which can be written.
    Storage,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    /// A scalar or a vector.
    pub element: Type,
    pub shape: TextureShape,
    pub access: Access,
    pub arrayed: bool,
    pub multisampled: bool,
    /// Holds depths, for sampling with a comparison.
    pub shadow: bool,
    /// Brings its own sampler, as `Sampler2D` does.
    pub combined: bool,
    /// The texel format as `[format]` spells it, such as `rgba8`.
    pub format: Option<Name>,
}

impl Texture {
    /// A plain read-only texture.
    pub fn new(shape: TextureShape, element: Type) -> Texture {
        let (arrayed, multisampled, shadow, combined) = (false, false, false, false);
        Texture { element, shape, access: Access::Read, arrayed, multisampled, shadow, combined, format: None }
    }

    /// The format of a storage image in SPIR-V and GLSL.
    pub fn vulkan_format(&self) -> Option<Name> {
        if self.access == Access::Read || self.format.is_some() {
            return self.format.clone().filter(|format| self.access != Access::Read && format != "unknown");
        }
        implied_format(self.element.scalar()?, self.element.width())
    }

    /// `unorm` or `snorm`, if its format holds fractions of the greatest integer.
    pub fn normalization(&self) -> Option<&'static str> {
        let format = self.format.as_ref().filter(|_| self.element.scalar().is_some_and(Scalar::is_float))?;
        match format.ends_with(|last: char| last.is_ascii_digit()) {
            true => Some("unorm"),
            false => format.ends_with("snorm").then_some("snorm"),
        }
    }
}

/// As in slangc, the type of a texel implies a format unless it is made of `float`s, which many formats can hold.
pub fn implied_format(scalar: Scalar, width: u32) -> Option<Name> {
    let channels = ["r", "rg", "", "rgba"].get((width as usize).checked_sub(1)?).filter(|_| width != 3)?;
    let kind = match scalar {
        Scalar::F16 => "f",
        Scalar::Bool | Scalar::F32 | Scalar::F64 => return None,
        Scalar::I64 | Scalar::U64 if width > 1 => return None,
        _ if scalar.is_signed() => "i",
        _ => "ui",
    };
    Some(format!("{channels}{}{kind}", scalar.bits()).into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureShape {
    D1,
    D2,
    D3,
    Cube,
    /// `Buffer<T>`.
    Buffer,
    /// `SubpassInput<T>`.
    Subpass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topology {
    Point,
    Line,
    Triangle,
    LineAdjacency,
    TriangleAdjacency,
}

impl Resource {
    /// That of a texture, a structured buffer or a byte buffer.
    pub fn access(&self) -> Option<Access> {
        match *self {
            Resource::Texture(Texture { access, .. })
            | Resource::StructuredBuffer { access, .. }
            | Resource::ByteBuffer { access } => Some(access),
            _ => None,
        }
    }

    /// Whether it is memory with a layout, rather than a handle that instructions take.
    pub fn is_buffer(&self) -> bool {
        matches!(self, Resource::Block { .. } | Resource::StructuredBuffer { .. } | Resource::ByteBuffer { .. })
    }

    /// The kind of register that it takes in Direct3D.
    pub fn register_class(&self) -> Kind {
        match self {
            Resource::Sampler { .. } => Kind::Sampler,
            Resource::Block { kind: BlockKind::Constant | BlockKind::Parameter, .. } => Kind::ConstantBuffer,
            _ if self.is_writable() => Kind::UnorderedAccess,
            _ => Kind::ShaderResource,
        }
    }

    /// Whether the shader can change what this resource holds.
    pub fn is_writable(&self) -> bool {
        matches!(self, Resource::Block { kind: BlockKind::Storage, .. } | Resource::Stream { .. })
            || self.access().is_some_and(|access| access != Access::Read)
    }
}

impl fmt::Display for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let family = if self.combined { "Sampler" } else { "Texture" };
        let (family, shape) = match self.shape {
            TextureShape::D1 => (family, "1D"),
            TextureShape::D2 => (family, "2D"),
            TextureShape::D3 => (family, "3D"),
            TextureShape::Cube => (family, "Cube"),
            TextureShape::Buffer => ("Buffer", ""),
            TextureShape::Subpass => ("SubpassInput", ""),
        };
        write!(f, "{}{family}{shape}", self.access.prefix())?;
        for (present, suffix) in [(self.multisampled, "MS"), (self.arrayed, "Array"), (self.shadow, "Shadow")] {
            if present {
                f.write_str(suffix)?;
            }
        }
        write!(f, "<{}>", self.element)
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Resource::Texture(texture) => texture.fmt(f),
            Resource::Sampler { comparison: false } => f.write_str("SamplerState"),
            Resource::Sampler { comparison: true } => f.write_str("SamplerComparisonState"),
            Resource::Block { kind: BlockKind::Parameter, content, .. } => write!(f, "ParameterBlock<{content}>"),
            Resource::Block { kind, content, .. } => write!(f, "{kind:?}Buffer<{content}>"),
            Resource::StructuredBuffer { element, access, .. } => {
                write!(f, "{}StructuredBuffer<{element}>", access.prefix())
            }
            Resource::ByteBuffer { access } => write!(f, "{}ByteAddressBuffer", access.prefix()),
            Resource::AccelerationStructure => f.write_str("RaytracingAccelerationStructure"),
            Resource::Stream { vertex, topology } => write!(f, "{topology:?}Stream<{vertex}>"),
        }
    }
}
