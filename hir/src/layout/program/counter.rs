//! Counters that are bound apart from their buffers, as DXC binds them for Vulkan.
//!
//! Only an append or consume buffer is sure to have one. That of any other buffer exists if the code uses it, so code
//! generation binds it, after everything here, unless the source states its binding.

use crate::layout::Api;
use diagnostics::codes;

use super::Binder;
use crate::def::{DefId, KnownAttribute, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::explicit::Decorated;
use crate::layout::{Kind, Resource, Slot, Special, Variable};
use crate::ty::{Ty, TyKind};

impl Binder<'_> {
    /// The resource that the global `def` of type `ty` is one or many of, if its counter or sampler is bound separately.
    pub(super) fn counted_buffer(&self, def: DefId, mut ty: Ty) -> Option<Resource> {
        let (api, rules) = (self.options.api, &def.dialect(self.db).rules().library);
        while let TyKind::Array { element, .. } = ty.kind() {
            ty = element;
        }
        match Special::of(self.db, ty)? {
            Special::Resource(buffer @ Resource::StructuredBuffer(..))
                if api.has_descriptors() && rules.counters_bind_separately =>
            {
                Some(buffer)
            }
            Special::Resource(texture)
                if texture.is_combined() && api == Api::Wgsl && rules.samplers_bind_separately =>
            {
                Some(texture)
            }
            _ => None,
        }
    }

    /// Claims and gives what `[vk::counter_binding]` states. `explicit` are the slots that the buffer itself states.
    pub(super) fn claim_counter(&mut self, def: DefId, ty: Ty, explicit: &[Slot]) -> Option<Slot> {
        let index = Decorated::of(self.db, def).number(KnownAttribute::CounterBinding, 0)?;
        self.counted_buffer(def, ty)?;
        let space = explicit.first().map(|slot| slot.space).or_else(|| self.lone_space(def)).unwrap_or(0);
        let slot = Slot { kind: Kind::Descriptor, index, space };
        let at = Origin::name_of(def);
        if let Some(rival) = self.allocator.claim(slot, 1, Some(at)) {
            let message = "the binding of this buffer's counter overlaps another";
            let diagnostic = DefDiagnostic::new(codes::OVERLAPPING_BINDINGS, at, message);
            self.diagnostics.push(diagnostic.with_related(rival, "the other binding"));
        }
        Some(slot)
    }

    /// The counter of a global that has just been given its own slots.
    pub(super) fn bind_counter(&mut self, buffer: &Variable) -> Option<Slot> {
        let resource = self.counted_buffer(buffer.def?, buffer.layout.ty)?;
        let space = buffer.slots.first()?.space;
        if let Some(stated) = buffer.counter {
            return Some(Slot { space, ..stated });
        }
        // The allocator counts shifted registers by class, so it cannot tell which bindings those leave free.
        if !(resource.has_counter() || resource.is_combined()) || !self.options.shifts.is_empty() {
            return None;
        }
        let slot = self.allocator.first_free_from(Slot { kind: Kind::Descriptor, index: 0, space }, 1);
        self.allocator.claim(slot, 1, None);
        Some(slot)
    }
}
