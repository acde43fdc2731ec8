//! Resources from the built-in heaps of `SPV_EXT_descriptor_heap`.
//!
//! Each heap is one untyped variable, which an access reads as an array of the descriptor that it wants. An index need
//! not be uniform there.

use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spv::StorageClass as Class;

use super::globals::{Handle, binding_of};
use super::writer::{Line, ids};
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// The entry of an acceleration structure is its device address.
const ADDRESS_BYTES: u32 = 8;

#[derive(Default)]
pub(super) struct Heaps {
    variables: FxHashMap<spv::BuiltIn, Id>,
    /// By the type of the descriptor.
    arrays: FxHashMap<Id, Id>,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Sampler,
    Image,
    Buffer,
    Address,
}

impl Emitter<'_> {
    pub(super) fn is_in_built_in_heap(&self, global: &Global) -> bool {
        self.options.heaps.are_built_in && binding_of(global).is_some_and(|it| matches!(it.slot, Slot::Heap { .. }))
    }

    /// A texture, a sampler or an acceleration structure.
    pub(super) fn load_from_heap(&mut self, handle: Handle) -> Result<Id> {
        let ty = self.module.global(handle.global)?.ty.without_arrays();
        let (entry, held) = match ty.as_resource() {
            Some(Resource::Sampler { .. }) => (Entry::Sampler, ty),
            Some(Resource::AccelerationStructure) => (Entry::Address, Scalar::U64.into()),
            _ => (Entry::Image, ty),
        };
        let descriptor = self.ty(held);
        let pointer = self.heap_entry(handle, entry, descriptor)?;
        let loaded = self.op(spv::Op::Load, held, &[pointer]);
        Ok(if held == ty { loaded } else { self.op(spv::Op::ConvertUToAccelerationStructureKHR, ty, &[loaded]) })
    }

    /// The pointer to the block of a buffer.
    pub(super) fn buffer_from_heap(&mut self, handle: Handle, class: Class, block_type: Id) -> Result<Id> {
        let descriptor = self.out.share(spv::Op::TypeBufferEXT, None, vec![class.into()]);
        let (entry, pointer_type) =
            (self.heap_entry(handle, Entry::Buffer, descriptor)?, self.pointer_type(class, block_type));
        Ok(self.op_with(spv::Op::BufferPointerEXT, pointer_type, ids(&[entry])))
    }

    /// The pointer for an atomic on a texel.
    pub(super) fn texel_from_heap(&mut self, handle: Handle, coordinate: Id, sample: Id) -> Result<Id> {
        let image = self.ty(self.module.global(handle.global)?.ty.without_arrays());
        let (entry, pointer_type) = (self.heap_entry(handle, Entry::Image, image)?, self.untyped_pointer(Class::Image));
        Ok(self.op_with(spv::Op::UntypedImageTexelPointerEXT, pointer_type, ids(&[image, entry, coordinate, sample])))
    }

    fn heap_entry(&mut self, handle: Handle, entry: Entry, descriptor: Id) -> Result<Id> {
        let global = self.module.global(handle.global)?;
        let is_ordered =
            global.ty.without_arrays().as_resource().and_then(Resource::access) == Some(Access::RasterizerOrdered);
        if is_ordered || binding_of(global).is_some_and(|it| it.qualifiers.intersects(MemoryQualifiers::VISIBILITY)) {
            return Err(self.unsupported("a coherent resource from the descriptor heap"));
        }
        let index = handle.index.ok_or_else(|| self.malformed("a heap is used without an index"))?;
        let (array, heap) = (self.heap_array(entry, descriptor)?, self.heap_variable(entry));
        let pointer_type = self.untyped_pointer(Class::UniformConstant);
        Ok(self.op_with(spv::Op::UntypedAccessChainKHR, pointer_type, ids(&[array, heap, index])))
    }

    fn untyped_pointer(&mut self, class: Class) -> Id {
        self.out.share(spv::Op::TypeUntypedPointerKHR, None, vec![class.into()])
    }

    fn heap_variable(&mut self, entry: Entry) -> Id {
        let (built_in, name) = match entry {
            Entry::Sampler => (spv::BuiltIn::SamplerHeapEXT, "samplerHeap"),
            _ => (spv::BuiltIn::ResourceHeapEXT, "resourceHeap"),
        };
        let (class, pointer_type) = (Class::UniformConstant, self.untyped_pointer(Class::UniformConstant));
        let variable = *self.heaps.variables.entry(built_in).or_insert_with(|| {
            self.out.declare(spv::Op::UntypedVariableKHR, Some(pointer_type), vec![class.into()], Origin::NONE)
        });
        self.out.name(variable, name);
        self.out.decorate(variable, spv::Decoration::BuiltIn, &[built_in.into()]);
        self.out.require_version(Version::V1_3, "the descriptor heap", self.body.origin);
        self.add_to_interface(variable, class);
        variable
    }

    fn heap_array(&mut self, entry: Entry, descriptor: Id) -> Result<Id> {
        if let Some(&known) = self.heaps.arrays.get(&descriptor) {
            return Ok(known);
        }
        let stated = match (entry, self.options.heaps.resource_stride) {
            (Entry::Sampler, _) => self.options.heaps.sampler_stride,
            (Entry::Address, 0) => ADDRESS_BYTES,
            (Entry::Address, 1..ADDRESS_BYTES) => {
                return Err(self.unsupported("an acceleration structure in a heap whose stride is less than 8 bytes"));
            }
            (_, stride) => stride,
        };
        // The stride has to be declared before the array.
        let measured = (stated == 0).then(|| self.measured_stride(entry, descriptor));
        let array = self.out.declare(spv::Op::TypeRuntimeArray, None, ids(&[descriptor]), Origin::NONE);
        match measured {
            Some(stride) => {
                let decoration = spv::Decoration::ArrayStrideIdEXT.into();
                let operands = vec![Operand::IdRef(array), decoration, Operand::IdRef(stride)];
                self.out.annotations.push(Line::plain(spv::Op::DecorateId, operands));
            }
            None => self.out.decorate(array, spv::Decoration::ArrayStride, &[stated.into()]),
        }
        self.heaps.arrays.insert(descriptor, array);
        Ok(array)
    }

    /// A constant that the driver works out from the sizes of its descriptors.
    fn measured_stride(&mut self, entry: Entry, descriptor: Id) -> Id {
        let (uint, boolean) = (self.ty(Type::uint()), self.ty(Type::bool()));
        if entry == Entry::Sampler || !self.options.heaps.has_unified_stride {
            return self.out.share(spv::Op::ConstantSizeOfEXT, Some(uint), ids(&[descriptor]));
        }
        let image = self.image_type(&Texture::new(TextureShape::D2, Type::float()));
        let buffer = self.out.share(spv::Op::TypeBufferEXT, None, vec![Class::StorageBuffer.into()]);
        let [image, buffer] =
            [image, buffer].map(|it| self.out.share(spv::Op::ConstantSizeOfEXT, Some(uint), ids(&[it])));
        let mut compute = |op, ty, operands: &[Id]| {
            let operands = [vec![Operand::LiteralSpecConstantOpInteger(op)], ids(operands)].concat();
            self.out.share(spv::Op::SpecConstantOp, Some(ty), operands)
        };
        let is_image_larger = compute(spv::Op::UGreaterThan, boolean, &[image, buffer]);
        compute(spv::Op::Select, uint, &[is_image_larger, image, buffer])
    }
}
