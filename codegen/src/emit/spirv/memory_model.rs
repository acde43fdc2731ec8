//! The Vulkan memory model, which cooperative operations need.
//!
//! Under it, a barrier orders only the accesses that are marked as not private, and only if it says that it makes them
//! available and visible. So every access to shared memory and every barrier does.

use rspirv::dr::Operand;
use spv::{MemoryAccess, MemorySemantics as Semantics, StorageClass as Class};

use super::{Emitter, spv};
use crate::ir::*;

/// Whether any of these functions has a cooperative operation or value.
pub(super) fn is_needed(module: &Module, functions: &[FunctionId]) -> bool {
    let mut is_cooperative = |instruction: &Instruction| {
        matches!(instruction.op, Op::Intrinsic(Intrinsic::Cooperative(_)))
            || matches!(instruction.ty.held().kind(), TypeKind::Cooperative(_))
    };
    let mut functions = functions.iter().filter_map(|id| module.functions.get(id));
    functions.any(|function| function.any(&function.body, &mut is_cooperative))
}

impl Emitter<'_> {
    /// The flags that an access to this class of storage always has.
    pub(super) fn shared_access(&self, class: Class) -> MemoryAccess {
        let is_shared = matches!(class, Class::Workgroup | Class::StorageBuffer | Class::PhysicalStorageBuffer);
        if self.has_vulkan_memory_model && is_shared { MemoryAccess::NON_PRIVATE_POINTER } else { MemoryAccess::NONE }
    }

    /// Adds availability to a release and visibility to an acquire.
    pub(super) fn with_visibility(&self, mut semantics: Semantics) -> Semantics {
        let has = |order| self.has_vulkan_memory_model && semantics.intersects(order | Semantics::ACQUIRE_RELEASE);
        let (releases, acquires) = (has(Semantics::RELEASE), has(Semantics::ACQUIRE));
        semantics.set(Semantics::MAKE_AVAILABLE, releases);
        semantics.set(Semantics::MAKE_VISIBLE, acquires);
        semantics
    }

    /// The model has no decoration for memory that is always coherent.
    pub(super) fn refuse_coherent_memory(&self) -> Result<()> {
        let banned = [spv::Decoration::Coherent, spv::Decoration::Volatile].map(Operand::from);
        let mut operands = self.out.annotations.iter().flat_map(|line| &line.instruction.operands);
        if self.has_vulkan_memory_model && operands.any(|operand| banned.contains(operand)) {
            return Err(self.unsupported("coherent or volatile memory together with cooperative operations"));
        }
        Ok(())
    }
}
