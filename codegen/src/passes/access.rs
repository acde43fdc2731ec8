//! Refuses a write to a `readonly` resource and a read of a `writeonly` one, which no target's compiler accepts.
//!
//! It runs after uniforms are split, when each access leads back to one global.

use crate::ir::intrinsic::{BufferOp, TextureAccess};
use crate::ir::*;

pub(super) fn check(module: &Module) -> Result<()> {
    let mut first_error = None;
    for function in module.functions.values() {
        function.walk(&function.body, &mut |_, instruction| {
            if first_error.is_none() {
                first_error = violation(module, function, instruction);
            }
        });
    }
    first_error.map_or(Ok(()), Err)
}

fn violation(module: &Module, function: &Function, instruction: &Instruction) -> Option<Error> {
    let (reads, writes) = match &instruction.op {
        Op::Load if !instruction.ty.holds_resource() => (true, false),
        Op::Store | Op::Intrinsic(Intrinsic::Buffer(BufferOp::ByteStore | BufferOp::Append)) => (false, true),
        Op::Intrinsic(Intrinsic::Buffer(BufferOp::ByteLoad | BufferOp::Consume)) => (true, false),
        Op::Intrinsic(Intrinsic::Texture(op)) => (op.access != TextureAccess::Store, op.access == TextureAccess::Store),
        Op::Intrinsic(Intrinsic::Atomic(_)) => (true, true),
        _ => return None,
    };
    let global = module.globals.get(&accessed_global(function, *instruction.args.first()?)?)?;
    let Storage::Uniform(Uniform { bindings, .. }) = &global.storage else { return None };
    let [Binding { qualifiers, .. }] = bindings[..] else { return None };
    let (qualifier, verb) = match qualifiers {
        _ if writes && qualifiers.contains(MemoryQualifiers::READ_ONLY) => ("readonly", "written"),
        _ if reads && qualifiers.contains(MemoryQualifiers::WRITE_ONLY) => ("writeonly", "read"),
        _ => return None,
    };
    Some(Error::unsupported(instruction.origin, format!("`{}` is `{qualifier}`, so it cannot be {verb}", global.name)))
}

/// The global that a place or a handle belongs to.
pub(super) fn accessed_global(function: &Function, mut value: Value) -> Option<GlobalId> {
    loop {
        let instruction = &function[value];
        value = match instruction.op {
            Op::Global(id) => return Some(id),
            Op::Field(_) | Op::Index | Op::Content | Op::Element | Op::Texel => instruction.args[0],
            Op::Load if instruction.ty.holds_resource() => instruction.args[0],
            _ => return None,
        };
    }
}
