//! Finds the 8- and 16-bit scalars that a module only loads, converts and stores.
//!
//! Many devices can keep such a type in a buffer but cannot compute with it, so the capability for arithmetic is left out.

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashSet;
use spv::{Capability, Op, StorageClass as Class};

use super::place::Place;
use super::writer::Writer;
use super::{Emitter, Id, spv};
use crate::ir::{Constant, Result, Scalar, Value};

impl Emitter<'_> {
    /// A small constant counts as arithmetic, so one that goes straight to a buffer is converted from a wide one.
    pub(super) fn value_to_store(&mut self, place: &Place, value: Value) -> Result<Id> {
        let ty = self.type_of(value);
        let is_direct = place.memory.is_some() && !ty.is_matrix();
        let constant = self.body.function.constant(value).filter(|it| is_direct && converts_exactly(it)).cloned();
        let (Some(constant), Some(small)) = (constant, ty.scalar()) else { return self.value(value) };
        let wide = ty.with_scalar(match small {
            Scalar::F16 => Scalar::F32,
            Scalar::I8 | Scalar::I16 => Scalar::I32,
            Scalar::U8 | Scalar::U16 => Scalar::U32,
            _ => return self.value(value),
        });
        let constant = self.constant(wide, &constant);
        Ok(self.convert(constant, wide, small))
    }
}

/// A device may flush a subnormal `half` when it converts, and need not keep a NaN, an infinity or the sign of zero.
fn converts_exactly(constant: &Constant) -> bool {
    match constant {
        Constant::Float(number) => number.0.to_bits() == 0 || half::f16::from_f64(number.0).is_normal(),
        Constant::Composite(parts) => parts.iter().all(converts_exactly),
        _ => true,
    }
}

/// Takes back each capability for arithmetic that nothing needs, unless the source has `asked` for it.
pub(super) fn drop_arithmetic(out: &mut Writer, asked: &[Capability]) {
    let scalars = [
        (Capability::Float16, Op::TypeFloat, 16),
        (Capability::Int16, Op::TypeInt, 16),
        (Capability::Int8, Op::TypeInt, 8),
    ];
    for (capability, kind, bits) in scalars {
        if out.has_capability(capability)
            && !asked.contains(&capability)
            && let Some(values) = only_stored(out, kind, bits)
        {
            out.remove_capability(capability);
            // The validator counts an `OpName` among the uses that need arithmetic.
            out.remove_names(&values);
        }
    }
}

/// The values of this type, if they are only loaded, converted and stored.
fn only_stored(out: &Writer, kind: Op, bits: u32) -> Option<FxHashSet<Id>> {
    // The scalars and vectors, the aggregates that hold one, and the values of the former.
    let (mut numbers, mut aggregates, mut values) = (FxHashSet::default(), FxHashSet::default(), FxHashSet::default());
    let mut is_stored = false;
    for line in out.declarations.iter().chain(&out.code) {
        let Instruction { result_type, result_id, operands, .. } = &line.instruction;
        let names = |ids: &FxHashSet<_>| operands.iter().filter_map(Operand::id_ref_any).any(|id| ids.contains(&id));
        let gives = |ids: &FxHashSet<_>| result_type.is_some_and(|ty| ids.contains(&ty));
        let names_type = names(&numbers) || names(&aggregates);
        match (line.opcode(), &operands[..]) {
            (op, [Operand::LiteralBit32(width), ..]) if op == kind && *width == bits => numbers.extend(*result_id),
            (Op::TypeVector, _) if names_type => numbers.extend(*result_id),
            (Op::TypeArray | Op::TypeRuntimeArray | Op::TypeStruct, _) if names_type => aggregates.extend(*result_id),
            (Op::TypePointer, &[Operand::StorageClass(class), _]) if names_type && can_hold(out, class, bits) => {
                is_stored = true;
            }
            (Op::Load | Op::FConvert | Op::SConvert | Op::UConvert, _) if gives(&numbers) => values.extend(*result_id),
            _ if names_type || gives(&numbers) || gives(&aggregates) => return None,
            (Op::Store | Op::FConvert | Op::SConvert | Op::UConvert, _) => {}
            _ if names(&values) => return None,
            _ => {}
        }
    }
    is_stored.then_some(values)
}

/// Whether the module declares what it takes to keep scalars of this width in this class of storage.
fn can_hold(out: &Writer, class: Class, bits: u32) -> bool {
    use Capability::*;
    let has = |for_8, for_16| out.has_capability(if bits == 8 { for_8 } else { for_16 });
    let in_storage = has(StorageBuffer8BitAccess, StorageBuffer16BitAccess);
    match class {
        Class::StorageBuffer | Class::PhysicalStorageBuffer => in_storage,
        // Before SPIR-V 1.3, storage buffers have this class too.
        Class::Uniform => in_storage || has(UniformAndStorageBuffer8BitAccess, UniformAndStorageBuffer16BitAccess),
        Class::PushConstant => has(StoragePushConstant8, StoragePushConstant16),
        Class::Input | Class::Output => bits == 16 && out.has_capability(StorageInputOutput16),
        _ => false,
    }
}
