//! Special types: resources, blocks, pointers and the other known types that are not laid out as plain structs.

use super::{ImageFormat, Packing};
use crate::Db;
use crate::library::KnownType;
use crate::ty::Ty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Resource(Resource),
    /// With its content.
    Block(BlockKind, Ty),
    Pointer(Ty),
    /// `DescriptorHandle<T>`
    Handle(Ty),
    Atomic(Ty),
    Optional(Ty),
    /// `InputPatch` or `OutputPatch`
    Patch {
        element: Ty,
        count: Option<u64>,
    },
    /// A geometry shader's output, with its vertex.
    Stream(Ty),
    /// `OutputVertices`, `OutputIndices` or `OutputPrimitives`, which [`Ty::known_type`] tells apart.
    MeshOutput {
        element: Ty,
        count: Option<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Texture(Texture),
    Sampler,
    /// With its element.
    StructuredBuffer(Access, Ty),
    ByteAddressBuffer(Access),
    /// `GLSLShaderStorageBuffer<T>`
    StorageBuffer(Ty),
    AccelerationStructure,
    /// With its element.
    SubpassInput(Ty),
    /// `__DynamicResource`, which can be any of the others.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    ConstantBuffer,
    TextureBuffer,
    ParameterBlock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
    RasterizerOrdered,
    Append,
    Consume,
    /// A sampler feedback map.
    Feedback,
}

impl Access {
    /// What the name of a resource type starts with.
    pub fn prefix(self) -> &'static str {
        match self {
            Access::Read => "",
            Access::Write => "W",
            Access::ReadWrite => "RW",
            Access::RasterizerOrdered => "RasterizerOrdered",
            Access::Append => "Append",
            Access::Consume => "Consume",
            Access::Feedback => "Feedback",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    pub element: Ty,
    pub shape: TextureShape,
    pub access: Access,
    pub is_array: bool,
    pub is_multisampled: bool,
    pub is_shadow: bool,
    /// It brings its own sampler.
    pub is_combined: bool,
    /// From the type's `format` argument.
    pub format: Option<ImageFormat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureShape {
    D1,
    D2,
    D3,
    Cube,
    Buffer,
}

impl Special {
    pub fn of(db: &dyn Db, ty: Ty) -> Option<Self> {
        let (known, args) = ty.as_known(db)?;
        let first = args.first().copied().unwrap_or_else(Ty::error);
        let count = args.get(1).and_then(|count| count.as_int()?.try_into().ok());
        Some(match known {
            KnownType::ConstantBuffer => Self::Block(BlockKind::ConstantBuffer, first),
            KnownType::TextureBuffer => Self::Block(BlockKind::TextureBuffer, first),
            KnownType::ParameterBlock => Self::Block(BlockKind::ParameterBlock, first),
            KnownType::Ptr => Self::Pointer(first),
            KnownType::DescriptorHandle => Self::Handle(first),
            KnownType::Atomic => Self::Atomic(first),
            KnownType::Optional => Self::Optional(first),
            KnownType::InputPatch | KnownType::OutputPatch => Self::Patch { element: first, count },
            KnownType::PointStream | KnownType::LineStream | KnownType::TriangleStream => Self::Stream(first),
            KnownType::OutputVertices | KnownType::OutputIndices | KnownType::OutputPrimitives => {
                Self::MeshOutput { element: first, count }
            }
            KnownType::Texture => Self::Resource(Resource::Texture(Texture::from_arguments(db, &args)?)),
            _ => Self::Resource(Resource::of(known, first)?),
        })
    }
}

impl Resource {
    fn of(known: KnownType, element: Ty) -> Option<Self> {
        Some(match known {
            KnownType::SamplerState | KnownType::SamplerComparisonState => Self::Sampler,
            KnownType::RaytracingAccelerationStructure => Self::AccelerationStructure,
            KnownType::GlslShaderStorageBuffer => Self::StorageBuffer(element),
            KnownType::SubpassInput => Self::SubpassInput(element),
            KnownType::DynamicResource => Self::Dynamic,

            KnownType::StructuredBuffer => Self::StructuredBuffer(Access::Read, element),
            KnownType::RwStructuredBuffer => Self::StructuredBuffer(Access::ReadWrite, element),
            KnownType::RasterizerOrderedStructuredBuffer => Self::StructuredBuffer(Access::RasterizerOrdered, element),
            KnownType::AppendStructuredBuffer => Self::StructuredBuffer(Access::Append, element),
            KnownType::ConsumeStructuredBuffer => Self::StructuredBuffer(Access::Consume, element),

            KnownType::ByteAddressBuffer => Self::ByteAddressBuffer(Access::Read),
            KnownType::RwByteAddressBuffer => Self::ByteAddressBuffer(Access::ReadWrite),
            KnownType::RasterizerOrderedByteAddressBuffer => Self::ByteAddressBuffer(Access::RasterizerOrdered),
            _ => return None,
        })
    }

    pub fn access(self) -> Access {
        match self {
            Self::Texture(Texture { access, .. })
            | Self::StructuredBuffer(access, _)
            | Self::ByteAddressBuffer(access) => access,
            Self::StorageBuffer(_) => Access::ReadWrite,
            Self::Sampler | Self::AccelerationStructure | Self::SubpassInput(_) | Self::Dynamic => Access::Read,
        }
    }

    /// What a structured buffer or a storage block holds.
    pub fn buffer_element(self) -> Option<Ty> {
        match self {
            Self::StructuredBuffer(_, element) | Self::StorageBuffer(element) => Some(element),
            _ => None,
        }
    }

    pub(super) fn is_combined(self) -> bool {
        matches!(self, Self::Texture(Texture { is_combined: true, .. }))
    }

    pub(super) fn has_counter(self) -> bool {
        matches!(self.access(), Access::Append | Access::Consume)
    }
}

impl Texture {
    fn from_arguments(db: &dyn Db, args: &[Ty]) -> Option<Self> {
        let &[element, shape, is_array, is_multisampled, _, access, is_shadow, is_combined, format] = args else {
            return None;
        };
        let is_set = |flag: Ty| flag.as_int().is_some_and(|value| value != 0);
        let shape = match shape.known_type(db) {
            Some(KnownType::Shape1D) => TextureShape::D1,
            Some(KnownType::Shape3D) => TextureShape::D3,
            Some(KnownType::ShapeCube) => TextureShape::Cube,
            Some(KnownType::ShapeBuffer) => TextureShape::Buffer,
            _ => TextureShape::D2,
        };
        let access = match access.as_int() {
            Some(1) => Access::ReadWrite,
            Some(2) => Access::Write,
            Some(3) => Access::RasterizerOrdered,
            Some(4) => Access::Feedback,
            _ => Access::Read,
        };
        Some(Self {
            element,
            shape,
            access,
            is_array: is_set(is_array),
            is_multisampled: is_set(is_multisampled),
            is_shadow: is_set(is_shadow),
            is_combined: is_set(is_combined),
            format: format.as_int().and_then(ImageFormat::from_argument),
        })
    }
}

/// The rule that a buffer's type names, as `ConstantBuffer<T, ScalarDataLayout>` does.
pub fn stated_packing(db: &dyn Db, buffer: Ty) -> Option<Packing> {
    named_packing(db, *buffer.as_known(db)?.1.get(1)?)
}

/// The rule that a type such as `Std430DataLayout` stands for.
pub fn named_packing(db: &dyn Db, layout: Ty) -> Option<Packing> {
    match layout.known_type(db)? {
        KnownType::Std140DataLayout => Some(Packing::Std140),
        KnownType::Std430DataLayout | KnownType::DefaultPushConstantDataLayout => Some(Packing::Std430),
        KnownType::ScalarDataLayout => Some(Packing::Scalar),
        KnownType::PaddedDataLayout => Some(Packing::Padded),
        KnownType::CDataLayout => Some(Packing::C),
        _ => None,
    }
}
