//! Counter bindings: gives one to each buffer whose counter the code uses and the layout has not bound.
//!
//! Each takes the lowest binding that is free in its buffer's set, in the order of first use, as in DXC. This runs when
//! each access leads back to one global, and while the unused uniforms still hold their bindings.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::ir::intrinsic::BufferOp::{Append, Consume, DecrementCounter, IncrementCounter};
use crate::ir::*;
use crate::passes::access::accessed_global;

pub(in crate::passes) fn bind_counters(module: &mut Module) {
    let counted = counted_buffers(module);
    if counted.is_empty() {
        return;
    }
    let mut taken = taken_slots(module);
    for id in counted {
        let Some(Global { storage: Storage::Uniform(uniform), .. }) = module.globals.get_mut(&id) else { continue };
        if let [Binding { slot: Slot::Indexed { set, .. }, companion: companion @ None, .. }] =
            &mut uniform.bindings[..]
        {
            *companion = (0..u32::MAX).map(|index| Slot::Indexed { set: *set, index }).find(|&slot| taken.insert(slot));
        }
    }
}

fn counted_buffers(module: &Module) -> IndexSet<GlobalId> {
    let is_count = |it: &Instruction| {
        matches!(it.op, Op::Intrinsic(Intrinsic::Buffer(IncrementCounter | DecrementCounter | Append | Consume)))
    };
    let mut counted = IndexSet::new();
    if module.first_instruction(is_count).is_none() {
        return counted;
    }
    for id in module.reachable_from(module.roots()).into_iter().rev() {
        let function = &module.functions[&id];
        let buffers = function.find(is_count).into_iter().filter_map(|count| function[count].args.first());
        counted.extend(buffers.filter_map(|&buffer| accessed_global(function, buffer)));
    }
    counted
}

fn taken_slots(module: &Module) -> FxHashSet<Slot> {
    let bindings = module.globals.values().flat_map(|global| match &global.storage {
        Storage::Uniform(uniform) => &uniform.bindings[..],
        _ => &[],
    });
    let slots = bindings.flat_map(|binding| [Some(binding.slot), binding.companion]).flatten();
    slots.map(|slot| if let Slot::Heap { set, index } = slot { Slot::Indexed { set, index } } else { slot }).collect()
}
