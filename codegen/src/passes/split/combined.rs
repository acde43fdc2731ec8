//! Combined image samplers: a texture and the sampler that shares its descriptor become one global.
//!
//! Vulkan also lets a texture and a sampler be declared apart at the binding of such a descriptor. So what cannot be
//! joined, such as an array or a texture that is used with another sampler too, is right as it stands.

use std::sync::Arc;

use crate::ir::*;
use crate::passes::access::accessed_global;

pub(in crate::passes) fn combine_samplers(module: &mut Module) {
    let textures = module.globals.iter().filter_map(|(&id, global)| match global.ty.as_resource()? {
        Resource::Texture(texture) if texture.shape != TextureShape::Buffer => {
            let combined = Resource::Texture(Texture { combined: true, ..texture.clone() });
            Some((id, shared_slot(module, id)?, Type::from(combined)))
        }
        _ => None,
    });
    for (texture, slot, combined) in textures.collect::<Vec<_>>() {
        if module.functions.values().all(|function| can_combine(module, function, texture, slot)) {
            combine(module, texture, slot, combined);
        }
    }
}

/// The slot of a single texture or sampler that is marked as combined.
fn shared_slot(module: &Module, id: GlobalId) -> Option<Slot> {
    let global = module.globals.get(&id).filter(|global| global.ty.as_resource().is_some())?;
    let Storage::Uniform(uniform) = &global.storage else { return None };
    uniform.bindings.first().filter(|binding| binding.is_combined).map(|binding| binding.slot)
}

fn is_handle_of(function: &Function, value: Value, global: GlobalId) -> bool {
    function[value].op == Op::Load && function[function[value].args[0]].op == Op::Global(global)
}

fn sampler_of(instruction: &Instruction) -> Option<Value> {
    let Op::Intrinsic(Intrinsic::Texture(op)) = instruction.op else { return None };
    op.operands(&instruction.args)?.sampler
}

fn can_combine(module: &Module, function: &Function, texture: GlobalId, slot: Slot) -> bool {
    let is_partner = |sampler| accessed_global(function, sampler).and_then(|id| shared_slot(module, id)) == Some(slot);
    !function.any(&function.body, &mut |instruction| {
        let is_access = matches!(instruction.op, Op::Intrinsic(Intrinsic::Texture(_) | Intrinsic::TextureQuery(_)));
        instruction.args.iter().any(|&arg| is_handle_of(function, arg, texture))
            && !(is_access && sampler_of(instruction).is_none_or(is_partner))
    })
}

fn combine(module: &mut Module, texture: GlobalId, slot: Slot, combined: Type) {
    module.globals[&texture].ty = combined;
    for function in module.functions.values_mut().map(Arc::make_mut) {
        for value in (0..function.instructions.len() as u32).map(Value) {
            if function[value].op == Op::Global(texture) {
                function[value].ty = combined.place();
            } else if is_handle_of(function, value, texture) {
                function[value].ty = combined;
            } else if sampler_of(&function[value]).is_some() && is_handle_of(function, function[value].args[0], texture)
            {
                function[value].args.remove(1);
            }
        }
    }
    // A mention would bring the sampler back as a global of its own.
    let is_sampler = |id: &GlobalId| matches!(module.globals[id].ty.as_resource(), Some(Resource::Sampler { .. }));
    let partners: Vec<_> =
        module.globals.keys().copied().filter(|id| is_sampler(id) && shared_slot(module, *id) == Some(slot)).collect();
    for entry in &mut module.entry_points {
        entry.mentions.retain(|mention| !partners.contains(&mention.global));
    }
}
