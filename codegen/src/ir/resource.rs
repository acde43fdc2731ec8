//! The types of things that a pipeline binds.
//!
//! A value of a resource type is a handle. Lowering may keep handles anywhere: in structs, arrays,
//! locals, parameters and results. The resource passes reduce that to what a GPU accepts.

use std::fmt;

pub use hir::layout::Access;

use super::{MemoryLayout, Name, Type};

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
