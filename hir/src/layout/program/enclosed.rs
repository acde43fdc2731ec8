//! Resources that are declared inside a `cbuffer`, which DXC binds as globals of their own.
//!
//! They stay fields of the buffer's struct. So the buffer's variable starts at the lowest slot of them all, and they and
//! the buffer itself lie at their distances from that.

use std::sync::Arc;

use super::{Binder, Member};
use crate::def::{Expr, Origin};
use crate::layout::explicit::Decorated;
use crate::layout::{Kind, Shape, Slot, Slots, TypeLayout, UNBOUNDED, Usage, Variable};

impl Binder<'_> {
    /// Claims what the resources in `buffer` state, and leaves it with only its own slots to take.
    pub(super) fn take_enclosed(&mut self, buffer: &mut Variable) -> Vec<Member> {
        let Some(resources) = self.enclosed_resources(buffer) else { return Vec::new() };
        let layout = Arc::make_mut(&mut buffer.layout);
        if let Shape::Block { container, .. } = &layout.shape {
            layout.usage = Usage::default();
            container.iter().for_each(|slot| _ = layout.usage.add(slot.kind, 1));
        }
        let member = |variable: Variable| {
            let claim = |def| self.claim_explicit(Decorated::of(self.db, def), &variable.layout, Origin::name_of(def));
            Member { explicit: variable.def.map(claim).unwrap_or_default(), variable, enclosed: Vec::new() }
        };
        resources.into_iter().map(member).collect()
    }

    /// `None` unless there are some, and each is a field of its own with a fixed number of slots.
    fn enclosed_resources(&self, buffer: &Variable) -> Option<Vec<Variable>> {
        let (db, def) = (self.db, buffer.def?);
        let Shape::Block { content, .. } = &buffer.layout.shape else { return None };
        let Shape::Struct(fields) = &content.layout.shape else { return None };
        let declares_members = def.item(db).store.exprs.values().any(|it| matches!(it, Expr::Declared(_)));
        if !declares_members || !def.dialect(db).rules().layout.binds_enclosed_resources_apart {
            return None;
        }
        let resources = fields.iter().filter(|field| field.slots.iter().any(|slot| slot.kind != Kind::Uniform));
        let is_plain =
            |it: &Variable| it.layout.usage.iter().all(|(kind, count)| kind.is_in_space() && count != UNBOUNDED);
        Some(resources.cloned().collect::<Vec<_>>()).filter(|all| !all.is_empty() && all.iter().all(is_plain))
    }
}

/// Puts bound resources back into their bound buffer.
pub(super) fn enclose(buffer: &mut Variable, resources: &[Variable]) {
    let (mut starts, mut usage) = (buffer.slots.clone(), buffer.layout.usage.clone());
    for (resource, &slot) in resources.iter().flat_map(|it| it.slots.iter().map(move |slot| (it, slot))) {
        usage.add(slot.kind, resource.layout.usage.get(slot.kind));
        match starts.iter_mut().find(|start| start.kind == slot.kind) {
            Some(start) => (start.index, start.space) = (start.index.min(slot.index), start.space.min(slot.space)),
            None => starts.push(slot),
        }
    }
    let distances = |slots: &Slots| -> Slots {
        let distance = |slot: &Slot| {
            let start = starts.iter().find(|start| start.kind == slot.kind)?;
            Some(Slot { kind: slot.kind, index: slot.index - start.index, space: slot.space - start.space })
        };
        slots.iter().filter_map(distance).collect()
    };

    let layout = Arc::make_mut(&mut buffer.layout);
    let Shape::Block { container, content, .. } = &mut layout.shape else { return };
    *container = distances(&buffer.slots);
    content.slots.iter_mut().for_each(|slot| slot.index = 0);
    if let TypeLayout { shape: Shape::Struct(fields), .. } = Arc::make_mut(&mut content.layout) {
        for field in fields {
            if let Some(bound) = resources.iter().find(|it| it.position == field.position) {
                field.slots = distances(&bound.slots);
            }
        }
    }
    (buffer.slots, layout.usage) = (starts, usage);
}
