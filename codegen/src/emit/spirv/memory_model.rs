//! The Vulkan memory model, which cooperative operations need and a pragma can ask for.
//!
//! Under it, a barrier orders only the accesses that are marked as not private, and only if it says that it makes them
//! available and visible. So every access to shared memory and every barrier does. Memory cannot be decorated as
//! coherent or volatile: each access to it says so instead.

use spv::{Decoration, ImageOperands, MemoryAccess, MemorySemantics as Semantics, Scope, StorageClass as Class};

use super::globals::binding_of;
use super::place::Place;
use super::{Emitter, Id, spv};
use crate::ir::*;

/// Whether the source asks for it, or any of these functions has a cooperative operation or value.
pub(super) fn is_needed(module: &Module, functions: &[FunctionId]) -> bool {
    let is_cooperative = |instruction: &Instruction| {
        matches!(instruction.op, Op::Intrinsic(Intrinsic::Cooperative(_)))
            || matches!(instruction.ty.held().kind(), TypeKind::Cooperative(_))
    };
    let mut functions = functions.iter().filter_map(|id| module.functions.get(id));
    module.capabilities.contains(&spv::Capability::VulkanMemoryModel)
        || functions.any(|function| function.has(is_cooperative))
}

/// Those that hold for every access to `global`.
pub(super) fn qualifiers_of(global: &Global) -> MemoryQualifiers {
    let access = global.ty.without_arrays().as_resource().and_then(Resource::access);
    let stated = match global.storage {
        Storage::GroupShared(qualifiers) => qualifiers,
        _ => binding_of(global).map(|binding| binding.qualifiers).unwrap_or_default(),
    };
    if access == Some(Access::RasterizerOrdered) { stated | MemoryQualifiers::COHERENT } else { stated }
}

impl Emitter<'_> {
    /// The decorations of a variable or member that has these qualifiers.
    pub(super) fn memory_decorations(&self, mut qualifiers: MemoryQualifiers) -> Vec<Decoration> {
        if self.has_vulkan_memory_model {
            qualifiers -= MemoryQualifiers::VISIBILITY;
        }
        let decorations = [
            (MemoryQualifiers::COHERENT, Decoration::Coherent),
            (MemoryQualifiers::VOLATILE, Decoration::Volatile),
            (MemoryQualifiers::RESTRICT, Decoration::Restrict),
            (MemoryQualifiers::READ_ONLY, Decoration::NonWritable),
            (MemoryQualifiers::WRITE_ONLY, Decoration::NonReadable),
        ];
        decorations.into_iter().filter(|&(it, _)| qualifiers.contains(it)).map(|(_, decoration)| decoration).collect()
    }

    /// The flags of an access to `place`, with the scope in which it is coherent. That is at least the `wanted` one.
    pub(super) fn shared_access(
        &mut self,
        place: &Place,
        wanted: Option<Scope>,
        writes: bool,
    ) -> (MemoryAccess, Option<Id>) {
        let is_shared = matches!(place.class, Class::Workgroup | Class::StorageBuffer | Class::PhysicalStorageBuffer);
        if !self.has_vulkan_memory_model || !is_shared {
            return (MemoryAccess::NONE, None);
        }
        let qualifiers = place.qualifiers | place.ty.field_qualifiers();
        let widest = if place.class == Class::Workgroup { Scope::Workgroup } else { Scope::Device };
        let scope = qualifiers.intersects(MemoryQualifiers::VISIBILITY).then_some(widest).or(wanted);

        let mut access = MemoryAccess::NON_PRIVATE_POINTER;
        access.set(MemoryAccess::VOLATILE, qualifiers.contains(MemoryQualifiers::VOLATILE));
        access.set(MemoryAccess::MAKE_POINTER_AVAILABLE, scope.is_some() && writes);
        access.set(MemoryAccess::MAKE_POINTER_VISIBLE, scope.is_some() && !writes);
        (access, scope.map(|scope| self.scope(scope)))
    }

    /// The operands that make a read or write of the storage image `texture` coherent.
    pub(super) fn texel_access(&mut self, texture: Value, writes: bool) -> Result<Option<(ImageOperands, Id)>> {
        if !self.has_vulkan_memory_model {
            return Ok(None);
        }
        let qualifiers = qualifiers_of(self.module.global(self.handle(texture)?.global)?);
        let mut operands = ImageOperands::NON_PRIVATE_TEXEL;
        operands |= if writes { ImageOperands::MAKE_TEXEL_AVAILABLE } else { ImageOperands::MAKE_TEXEL_VISIBLE };
        operands.set(ImageOperands::VOLATILE_TEXEL, qualifiers.contains(MemoryQualifiers::VOLATILE));
        Ok(qualifiers.intersects(MemoryQualifiers::VISIBILITY).then(|| (operands, self.scope(Scope::Device))))
    }

    /// Adds availability to a release and visibility to an acquire.
    pub(super) fn with_visibility(&self, mut semantics: Semantics) -> Semantics {
        let has = |order| self.has_vulkan_memory_model && semantics.intersects(order | Semantics::ACQUIRE_RELEASE);
        let (releases, acquires) = (has(Semantics::RELEASE), has(Semantics::ACQUIRE));
        semantics.set(Semantics::MAKE_AVAILABLE, releases);
        semantics.set(Semantics::MAKE_VISIBLE, acquires);
        semantics
    }

    /// What an atomic operation on memory with these qualifiers adds to its semantics.
    pub(super) fn volatility(&self, qualifiers: MemoryQualifiers) -> Semantics {
        let is_volatile = self.has_vulkan_memory_model && qualifiers.contains(MemoryQualifiers::VOLATILE);
        if is_volatile { Semantics::VOLATILE } else { Semantics::empty() }
    }
}
