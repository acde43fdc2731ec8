//! Explicit slots: claims those that the source states with `register` or an attribute.

use diagnostics::codes;

use super::Binder;
use crate::def::{DefId, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::explicit::{Decorated, Register, register_offset};
use crate::layout::{Api, Kind, Shape, Slot, Slots, Special, TypeLayout};

impl Binder<'_> {
    /// Claims and gives the slots that a declaration states for this target.
    pub(super) fn claim_explicit(&mut self, decorated: Decorated, layout: &TypeLayout, at: Origin) -> Slots {
        let mut slots = self.stated_bindings(decorated, layout, at);
        let location = decorated.location().filter(|_| self.options.api.has_descriptors());
        for (kind, index) in [
            (Kind::SpecializationConstant, decorated.constant_id()),
            (Kind::InputAttachment, decorated.input_attachment()),
            (Kind::VaryingInput, location),
            (Kind::VaryingOutput, location),
        ] {
            slots.extend(index.map(|index| (Slot::new(kind, index.into()), layout.usage.get(kind))));
        }
        let mut claimed = Slots::new();
        for (slot, count) in slots {
            if slot.kind == Kind::Space {
                self.allocator.mark_space(slot.index);
            }
            if count == 0 || claimed.iter().any(|earlier| earlier.kind == slot.kind) {
                continue;
            }
            if slot.kind.is_in_space() {
                self.allocator.mark_space(slot.space);
            } else if let (Kind::Space, Shape::Block { container, content, .. }) = (slot.kind, &layout.shape) {
                let inside = container.iter().map(|slot| (slot.kind, 1));
                let inside = inside.chain(
                    content
                        .slots
                        .iter()
                        .map(|it| (it.kind, u64::from(it.index).saturating_add(content.layout.usage.get(it.kind)))),
                );
                for (kind, count) in inside.filter(|(kind, _)| kind.is_in_space()) {
                    self.allocator.claim(Slot { kind, index: 0, space: slot.index }, count, None);
                }
            }
            let claimant = Some(at).filter(|_| !decorated.is_combined(self.options.api) && !decorated.may_overlap());
            if let Some(rival) = self.allocator.claim(slot, count, claimant) {
                let diagnostic = DefDiagnostic::new(
                    codes::OVERLAPPING_BINDINGS,
                    at,
                    "this binding overlaps that of another parameter",
                );
                self.diagnostics.push(diagnostic.with_related(rival, "the other parameter"));
            }
            claimed.push(slot);
        }
        claimed
    }

    /// The space of a global that states one but no register, as in `register(space1)`.
    pub(super) fn lone_space(&self, global: DefId) -> Option<u32> {
        let has_spaces = self.options.api.has_descriptors() || self.options.api == Api::Direct3D;
        let space = |register| match register {
            Register::Known(Slot { kind: Kind::Space, index, .. }) => Some(index),
            _ => None,
        };
        let stated = Decorated::of(self.db, global).registers().find_map(space);
        stated.filter(|_| has_spaces && self.options.rules.resources_follow_lone_spaces)
    }

    /// The lowest free slots in `space`, for the kinds that are counted within one.
    pub(super) fn allocate_in(&mut self, space: u32, usage: impl Iterator<Item = (Kind, u64)>) -> Slots {
        self.allocator.mark_space(space);
        let allocate = |(kind, count): (Kind, u64)| {
            let start = Slot { kind, index: 0, space: if kind.is_in_space() { space } else { 0 } };
            let slot = self.allocator.first_free_from(start, count);
            self.allocator.claim(slot, count, None);
            slot
        };
        usage.map(allocate).collect()
    }

    /// What `[vk::binding]` and `register` state, each with how many slots that takes.
    fn stated_bindings(&mut self, decorated: Decorated, layout: &TypeLayout, at: Origin) -> Vec<(Slot, u64)> {
        let api = self.options.api;
        let with_count = |slot: Slot| (slot, layout.usage.get(slot.kind));
        if let Some(slot) = decorated.descriptor().filter(|_| api.has_descriptors()) {
            if layout.usage.has(Kind::Descriptor) || !layout.usage.has(Kind::Space) {
                return vec![with_count(slot)];
            }
            if slot.index != 0 {
                let message = "this takes a whole descriptor set, so its binding must be 0";
                self.diagnostics.push(DefDiagnostic::new(codes::DESCRIPTOR_SET_BINDING, at, message));
            }
            return vec![with_count(Slot::new(Kind::Space, slot.space.into()))];
        }
        let mut slots = Vec::new();
        for register in decorated.registers().filter(|_| !api.has_plain_handles()) {
            let register = match register {
                Register::Known(slot @ Slot { kind: Kind::Sampler, .. }) if decorated.is_combined(api) => {
                    Register::Known(Slot { kind: Kind::ShaderResource, ..slot })
                }
                other => other,
            };
            match register {
                Register::Unknown(_) if layout.size() != 0 && register_offset(self.db, decorated.owner).is_some() => {}
                Register::Unknown(name) => {
                    let message =
                        format!("`{name}` is no register; expected `b`, `t`, `u` or `s` and a number, then `spaceN`");
                    self.diagnostics.push(DefDiagnostic::new(codes::INVALID_REGISTER, at, message));
                }
                Register::Known(slot) if let Some(bound) = self.options.bound_descriptor(slot) => {
                    slots.push(with_count(bound))
                }
                // Metal's buffers share one table, whatever class of register they have in Direct3D.
                Register::Known(slot @ Slot { kind: Kind::ShaderResource | Kind::UnorderedAccess, .. })
                    if api == Api::Metal && !layout.usage.has(slot.kind) && layout.usage.has(Kind::ConstantBuffer) =>
                {
                    slots.push(with_count(Slot { kind: Kind::ConstantBuffer, ..slot }));
                }
                Register::Known(slot) if !api.has_descriptors() || self.options.is_shifted(slot.kind) => {
                    let takes_space = layout.usage.has(Kind::Space) && !layout.usage.has(slot.kind);
                    slots.push(with_count(if takes_space { Slot::new(Kind::Space, slot.space.into()) } else { slot }));
                }
                Register::Known(slot) => slots.extend(self.register_as_descriptor(slot, decorated, layout, at)),
            }
        }
        slots
    }

    /// Without a shift, a register's number serves as a binding, whatever its class.
    fn register_as_descriptor(
        &mut self,
        slot: Slot,
        decorated: Decorated,
        layout: &TypeLayout,
        at: Origin,
    ) -> Option<(Slot, u64)> {
        let mut innermost = layout;
        while let Shape::Array { element, .. } = &innermost.shape {
            innermost = element;
        }
        let is_combined = matches!(Special::of(self.db, innermost.ty), Some(Special::Resource(it)) if it.is_combined());
        // A texture with its sampler has one binding, so their two registers have to agree.
        let agrees = |register: Register| matches!(register, Register::Known(other) if other.kind != slot.kind && (other.index, other.space) == (slot.index, slot.space));
        let is_ignored = is_combined && !decorated.registers().any(agrees);
        let (code, outcome) = if is_ignored {
            (codes::IGNORED_REGISTER, "is ignored")
        } else {
            (codes::REGISTER_AS_BINDING, "serves as the binding")
        };
        let message = format!("there is no `[vk::binding]` or `-fvk-*-shift` for this, so its register {outcome}");
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
        let applies = !is_ignored && slot.kind != Kind::Space && layout.usage.has(Kind::Descriptor);
        applies.then_some((Slot { kind: Kind::Descriptor, ..self.shifted(slot) }, 1))
    }
}
