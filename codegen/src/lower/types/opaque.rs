//! The library's types whose meaning is built in: resources, pointers and the like.

use hir::def::KnownAttribute;
use hir::layout::{self, Packing, Resource as Bound, Special};
use hir::library::KnownType;
use hir::ty::{Ty, TyKind};

use super::{Held, Types, unsupported};
use crate::ir::{
    AddressSpace, BlockKind, Major, MemoryLayout, Resource, Result, Scalar, Texture, TextureShape, Topology, Type,
    TypeKind,
};

/// The library's `AddressSpace.GroupShared`.
const GROUP_SHARED_SPACE: i128 = 3;

impl Types<'_> {
    /// Whether `ty` is a struct whose IR does not follow from its fields.
    pub fn is_opaque(&self, ty: Ty) -> bool {
        let TyKind::Struct(decl) = ty.kind() else { return false };
        let db = self.db;
        decl.def.is_library(db)
            && (decl.def.has_attribute(db, KnownAttribute::Opaque)
                || ty.optional_value(db).is_some_and(|it| it.pointee(db).is_some()))
    }

    /// Whether `ty` is a struct around some bits, which becomes their integer so that it can be in a vector.
    pub fn is_storage_float(&self, ty: Ty) -> bool {
        matches!(ty.known_type(self.db), Some(KnownType::BFloat16 | KnownType::FloatE4M3 | KnownType::FloatE5M2))
    }

    pub fn memory_layout(&self, packing: Packing) -> MemoryLayout {
        MemoryLayout::new(packing, self.major())
    }

    /// The order of matrices that state none.
    pub fn major(&self) -> Major {
        self.context.layout(self.db).major()
    }

    /// The layout of what a buffer or a pointer holds, whose type may state the order of its matrices.
    fn content_layout(&self, packing: Packing, content: Ty) -> MemoryLayout {
        MemoryLayout::new(packing, content.matrix_order().unwrap_or(self.major()))
    }

    fn buffer_layout(&self, buffer: Ty, content: Ty) -> MemoryLayout {
        self.content_layout(layout::buffer_packing(self.db, buffer, self.context.layout(self.db)), content)
    }

    pub(super) fn opaque(&mut self, ty: Ty, held: Held) -> Result<Type> {
        let (known, args) = ty.as_known(self.db).ok_or_else(|| self.no_code_for(ty))?;
        let resource = match Special::of(self.db, ty) {
            Some(Special::Resource(resource)) => self.resource(ty, resource)?,
            Some(Special::Block(kind, content)) => {
                let kind = match kind {
                    layout::BlockKind::ConstantBuffer => BlockKind::Constant,
                    layout::BlockKind::TextureBuffer => BlockKind::Texture,
                    layout::BlockKind::ParameterBlock => BlockKind::Parameter,
                };
                Resource::Block { kind, content: self.block_content(content)?, layout: self.buffer_layout(ty, content) }
            }
            Some(Special::Stream(vertex)) => {
                let topology = match known {
                    KnownType::PointStream => Topology::Point,
                    KnownType::LineStream => Topology::Line,
                    _ => Topology::Triangle,
                };
                Resource::Stream { vertex: self.by_value(vertex)?, topology }
            }
            Some(Special::Pointer(pointee)) => return self.pointer(ty, pointee),
            Some(Special::Handle(_)) => return Ok(Type::vector(Scalar::U32, 2)),
            Some(Special::Atomic(inner) | Special::Optional(inner)) => return self.lower_held(inner, held),
            Some(Special::Patch { element, .. } | Special::MeshOutput { element, .. }) => {
                return self.lower_held(Ty::array(element, args.get(1).copied()), held);
            }
            None if matches!(known, KnownType::CoopMat | KnownType::TensorLayout | KnownType::TensorLayoutView) => {
                return self.cooperative(ty, known, &args);
            }
            None => {
                return Ok(Type::new(match (known, &*args) {
                    (KnownType::RayQuery, &[flags]) => TypeKind::RayQuery(self.length(flags)?),
                    (KnownType::HitObject, _) => TypeKind::HitObject,
                    (KnownType::TorchTensor, _) if self.context.target(self.db) == crate::Target::Torch => {
                        TypeKind::Foreign("torch::Tensor")
                    }
                    (KnownType::TorchTensor, _) => {
                        return Err(unsupported("PyTorch's tensors and launches can only be compiled for 'torch'"));
                    }
                    (KnownType::String | KnownType::NativeString, _) => TypeKind::String,
                    _ => return Err(self.no_code_for(ty)),
                }));
            }
        };
        Ok(Type::new(TypeKind::Resource(resource)))
    }

    fn by_value(&mut self, ty: Ty) -> Result<Type> {
        let lowered = self.lower_held(ty, Held::ByValue)?;
        self.require_layout(lowered)
    }

    fn block_content(&mut self, ty: Ty) -> Result<Type> {
        let lowered = self.lower_held(ty, Held::ByValue)?;
        self.require_block_layout(lowered)
    }

    fn no_code_for(&self, ty: Ty) -> crate::ir::Error {
        unsupported(format!("the type '{}' cannot be compiled", ty.display(self.db)))
    }

    fn pointer(&mut self, ty: Ty, pointee: Ty) -> Result<Type> {
        let is_shared = ty.pointer_address_space(self.db) == Some(GROUP_SHARED_SPACE);
        let space = if is_shared { AddressSpace::GroupShared } else { AddressSpace::Device };
        let layout = self.content_layout(layout::pointer_packing(self.db, ty, self.context.layout(self.db)), pointee);
        // No target can point to nothing, and nothing is read through such a pointer.
        let pointee = if pointee.is_void() { Type::uint() } else { self.lower_held(pointee, Held::ByPointer)? };
        Ok(Type::pointer(self.require_layout(pointee)?, space, layout))
    }

    fn resource(&mut self, ty: Ty, resource: Bound) -> Result<Resource> {
        let (known, args) = ty.as_known(self.db).ok_or_else(|| self.no_code_for(ty))?;
        Ok(match resource {
            Bound::Sampler => Resource::Sampler { comparison: known == KnownType::SamplerComparisonState },
            Bound::AccelerationStructure => Resource::AccelerationStructure,
            Bound::ByteAddressBuffer(access) => Resource::ByteBuffer { access },
            Bound::StructuredBuffer(access, element) => {
                let (element, layout) = (self.by_value(element)?, self.buffer_layout(ty, element));
                Resource::StructuredBuffer { element, access, layout }
            }
            Bound::StorageBuffer(content) => Resource::Block {
                kind: BlockKind::Storage,
                content: self.block_content(content)?,
                layout: self.buffer_layout(ty, content),
            },
            Bound::SubpassInput(element) => Resource::Texture(Texture {
                multisampled: args.get(1).and_then(|flag| flag.as_int()).is_some_and(|flag| flag != 0),
                ..Texture::new(TextureShape::Subpass, self.texel(ty, element)?)
            }),
            Bound::Texture(_) if args.get(1).is_some_and(|shape| shape.known_type(self.db).is_none()) => {
                return Err(unsupported("only OpenGL has rectangle textures and external textures".to_owned()));
            }
            Bound::Texture(texture)
                if texture.shape == layout::TextureShape::Cube && texture.access != layout::Access::Read =>
            {
                Resource::Texture(self.cube_image(ty, texture)?)
            }
            Bound::Texture(texture) => Resource::Texture(Texture {
                access: texture.access,
                arrayed: texture.is_array,
                multisampled: texture.is_multisampled,
                shadow: texture.is_shadow,
                combined: texture.is_combined,
                format: texture.format.map(|format| format.name().into()),
                ..Texture::new(shape(texture.shape), self.texel(ty, texture.element)?)
            }),
            // Only its binding is ever used, so any resource that has just one will do.
            Bound::Dynamic => Resource::Sampler { comparison: false },
        })
    }

    /// Direct3D and WebGPU write to a cube map as to an array of its faces, which has the same coordinates.
    fn cube_image(&mut self, ty: Ty, cube: layout::Texture) -> Result<Texture> {
        let (shape, arrayed) = match self.context.target(self.db) {
            crate::Target::Hlsl | crate::Target::Wgsl => (TextureShape::D2, true),
            crate::Target::Spirv | crate::Target::Glsl => (TextureShape::Cube, cube.is_array),
            _ => return Err(unsupported("this target has no cube map that can be written".to_owned())),
        };
        let format = cube.format.map(|format| format.name().into());
        Ok(Texture { access: cube.access, arrayed, format, ..Texture::new(shape, self.texel(ty, cube.element)?) })
    }

    fn texel(&mut self, texture: Ty, element: Ty) -> Result<Type> {
        let has_bools = matches!(self.context.target(self.db), crate::Target::Spirv | crate::Target::Hlsl);
        let is_texel = |it: &Type| {
            !it.is_matrix() && it.scalar().is_some_and(|scalar| has_bools || scalar != crate::ir::Scalar::Bool)
        };
        self.by_value(element).ok().filter(is_texel).ok_or_else(|| self.no_code_for(texture))
    }
}

fn shape(shape: layout::TextureShape) -> TextureShape {
    match shape {
        layout::TextureShape::D1 => TextureShape::D1,
        layout::TextureShape::D2 => TextureShape::D2,
        layout::TextureShape::D3 => TextureShape::D3,
        layout::TextureShape::Cube => TextureShape::Cube,
        layout::TextureShape::Buffer => TextureShape::Buffer,
    }
}
