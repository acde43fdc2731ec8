//! Notes the inputs and shader parameters that each entry point's code reads, before dead code is removed.
//!
//! A host that builds its pipeline from the module then sees the same interface while the code is being edited, and
//! the same as in the output of `slangc -O0`. Code that constant folding has cut off reads nothing.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::ir::*;

type Mentions = IndexSet<Mention, FxBuildHasher>;

pub(super) fn note(module: &mut Module) {
    let own: FxHashMap<FunctionId, Mentions> =
        module.functions.iter().map(|(&id, function)| (id, read_by(module, function))).collect();
    for index in 0..module.entry_points.len() {
        let reached = module.reachable_from([module.entry_points[index].signature.function]);
        let mentions: Mentions = reached.iter().filter_map(|id| own.get(id)).flatten().cloned().collect();
        module.entry_points[index].mentions = mentions.into_iter().collect();
    }
}

/// Whether it only finds, moves or regroups its operands, as an entry point does with every one of its parameters.
fn only_passes_on(function: &Function, instruction: &Instruction) -> bool {
    match (&instruction.op, &instruction.args[..]) {
        (Op::Store, &[place, _]) => function[function.root(place)].op == Op::Local,
        (Op::Load | Op::Construct | Op::Extract(_) | Op::Convert, _) => true,
        _ => instruction.ty.is_place(),
    }
}

fn read_by(module: &Module, function: &Function) -> Mentions {
    let mut order = Vec::new();
    function.walk(&function.body, &mut |value, _| order.push(value));
    let (mut is_read, mut mentions) = (vec![false; function.instructions.len()], Mentions::default());
    let mut loaded = Mentions::default();
    for &value in order.iter().rev() {
        let instruction = &function[value];
        // Simplification has taken such a struct out of the call that it was loaded for.
        let is_passed =
            instruction.op == Op::Load && instruction.ty.as_struct().is_some() && instruction.ty.holds_resource();
        if !(is_read[value.index()] || is_passed || !only_passes_on(function, instruction)) {
            continue;
        }
        instruction.args.iter().for_each(|arg| is_read[arg.index()] = true);
        if instruction.op == Op::Load
            && !matches!(instruction.ty.as_resource(), Some(Resource::Block { .. }))
            && let Some(source) = source_of(module, function, value)
            && loaded.insert(source.clone())
        {
            add_passed_handles(&source, instruction.ty, &mut mentions);
            if instruction.ty.as_resource().is_some() || instruction.ty.without_resources().is_some() {
                mentions.insert(source);
            }
        }
    }
    mentions.reverse();
    mentions
}

/// The input or the part of a uniform that a value or place is.
fn source_of(module: &Module, function: &Function, value: Value) -> Option<Mention> {
    match (&function[value].op, function[value].args.first()) {
        (Op::Global(id), _) => {
            let Global { storage, ty, .. } = module.globals.get(id)?;
            let is_bound = match storage {
                Storage::Input(varyings) => {
                    ty.without_arrays().as_struct().is_none() && varyings.iter().all(|it| it.location.is_some())
                }
                storage => matches!(storage, Storage::Uniform(_)),
            };
            is_bound.then(|| Mention { global: *id, path: Vec::new() })
        }
        (Op::Field(index), Some(&whole)) => {
            let mut source = source_of(module, function, whole)?;
            source.path.push(*index);
            Some(source)
        }
        (Op::Load | Op::Index | Op::Content, Some(&whole)) => source_of(module, function, whole),
        _ => None,
    }
}

/// slangc passes the samplers and acceleration structures in a struct by value, and so loads them.
fn add_passed_handles(whole: &Mention, ty: Type, mentions: &mut Mentions) {
    match ty.as_resource() {
        Some(Resource::Sampler { .. } | Resource::AccelerationStructure) => _ = mentions.insert(whole.clone()),
        Some(Resource::Block { content, .. }) => add_passed_handles(whole, *content, mentions),
        _ => {
            for (index, field) in (0..).zip(ty.fields()).filter(|(_, field)| field.ty.holds_resource()) {
                let part = Mention { global: whole.global, path: [&whole.path[..], &[index]].concat() };
                add_passed_handles(&part, field.ty, mentions);
            }
        }
    }
}
