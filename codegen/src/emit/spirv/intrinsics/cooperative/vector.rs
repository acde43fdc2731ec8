//! The operations on cooperative vectors that only the device can do. Elsewhere a `CoopVec` is a struct around an array.

use rspirv::dr::Operand;
use spv::{ComponentType, CooperativeMatrixOperands as Flags};

use super::{Emitter, Id, ids, is_signed_integer, spv};
use crate::emit::spirv::globals::View;
use crate::emit::spirv::place::Place;
use crate::ir::intrinsic::CooperativeOp;
use crate::ir::*;

/// By the library's `CoopVecComponentType`.
#[rustfmt::skip]
const COMPONENT_TYPES: [ComponentType; 15] = {
    use ComponentType::*;
    [
        FloatE4M3NV, FloatE5M2NV, Float16NV, Float32NV, Float64NV,
        SignedInt8NV, SignedInt16NV, SignedInt32NV, SignedInt64NV, SignedInt8PackedNV,
        UnsignedInt8NV, UnsignedInt16NV, UnsignedInt32NV, UnsignedInt64NV, UnsignedInt8PackedNV,
    ]
};
const PACKED_IN_A_WORD: u32 = 4;

/// The array inside a `CoopVec`, with its element and length.
#[derive(Clone, Copy)]
struct Lanes {
    array: Type,
    scalar: Scalar,
    count: u32,
}

impl Emitter<'_> {
    pub(super) fn cooperative_vector(&mut self, op: CooperativeOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        self.out.capability(spv::Capability::CooperativeVectorNV);
        let (opcode, operands) = match (op, args) {
            (CooperativeOp::VectorProduct, _) => self.vector_product(args, ty)?,
            (CooperativeOp::AccumulateOuterProduct, &[a, b, memory, offset, stride, order, component]) => {
                let ((_, target), order) =
                    (self.position_in(memory, offset)?, self.known(order, "an order of a matrix")?);
                let component = self.interpretation(component)? as u32;
                let rest = [
                    self.native_vector(a)?,
                    self.native_vector(b)?,
                    self.uint(order),
                    self.uint(component),
                    self.value(stride)?,
                ];
                (spv::Op::CooperativeVectorOuterProductAccumulateNV, [target, ids(&rest)].concat())
            }
            (CooperativeOp::AccumulateSum, &[vector, memory, offset]) => {
                let ((_, target), vector) = (self.position_in(memory, offset)?, self.native_vector(vector)?);
                (spv::Op::CooperativeVectorReduceSumAccumulateNV, [target, ids(&[vector])].concat())
            }
            (CooperativeOp::VectorLoad, &[memory, offset, ref scope @ ..]) => {
                let (place, source) = self.position_in(memory, offset)?;
                (
                    spv::Op::CooperativeVectorLoadNV,
                    [source, self.cooperative_access(&place, scope.first(), false)?].concat(),
                )
            }
            (CooperativeOp::VectorStore, &[vector, memory, offset, ref scope @ ..]) => {
                let ((place, target), vector) = (self.position_in(memory, offset)?, self.native_vector(vector)?);
                let access = self.cooperative_access(&place, scope.first(), true)?;
                (spv::Op::CooperativeVectorStoreNV, [target, ids(&[vector]), access].concat())
            }
            _ => return Err(self.malformed(op.name())),
        };
        if ty.is_void() {
            return Ok(self.op_or_effect(opcode, ty, operands));
        }
        let lanes = self.lanes_of(ty)?;
        let native_type = self.native_type(lanes);
        let native = self.op_with(opcode, native_type, operands);
        let components: Vec<_> = (0..lanes.count).map(|lane| self.extract(native, lanes.scalar.into(), lane)).collect();
        let array = self.composite(lanes.array, &components);
        Ok(Some(self.composite(ty, &[array])))
    }

    fn vector_product(&mut self, args: &[Value], ty: Type) -> Result<(spv::Op, Vec<Operand>)> {
        let leading @ [input, component, count, order, transposes, stride] = self.leading(args)?;
        let (given, result) = (self.lanes_of(self.type_of(input))?, self.lanes_of(ty)?);
        let (component, count) = (self.interpretation(component)?, self.known(count, "a length of a vector")?);
        let is_packed = matches!(component, ComponentType::SignedInt8PackedNV | ComponentType::UnsignedInt8PackedNV);
        if given.count != if is_packed { count.div_ceil(PACKED_IN_A_WORD) } else { count } {
            return Err(self.unsupported(format_args!("{count} values in a vector of {} components", given.count)));
        }
        let mut operands = ids(&[self.native_vector(input)?, self.uint(component as u32)]);
        let (matrix_and_bias, _) = args[leading.len()..].as_chunks();
        for &[memory, offset, component] in matrix_and_bias {
            let ((_, position), component) = (self.position_in(memory, offset)?, self.interpretation(component)?);
            operands.extend(position.into_iter().chain([Operand::IdRef(self.uint(component as u32))]));
        }
        let (order, transposes) =
            (self.known(order, "an order of a matrix")?, self.known(transposes, "a transposition")?);
        let transposes = self.constant(Type::bool(), &Constant::Bool(transposes != 0));
        operands.extend(ids(&[
            self.uint(result.count),
            self.uint(count),
            self.uint(order),
            transposes,
            self.value(stride)?,
        ]));
        let mut flags = Flags::empty();
        flags.set(Flags::MATRIX_B_SIGNED_COMPONENTS_KHR, is_signed_integer(given.scalar));
        flags.set(Flags::MATRIX_RESULT_SIGNED_COMPONENTS_KHR, is_signed_integer(result.scalar));
        operands.extend((!flags.is_empty()).then(|| flags.into()));
        let has_bias = matrix_and_bias.len() > 1;
        Ok((
            if has_bias { spv::Op::CooperativeVectorMatrixMulAddNV } else { spv::Op::CooperativeVectorMatrixMulNV },
            operands,
        ))
    }

    /// The array, and the operands for it and an offset in bytes.
    fn position_in(&mut self, memory: Value, offset: Value) -> Result<(Place, Vec<Operand>)> {
        let array = self.numbers_in(memory, View::Declared)?;
        let operands = ids(&[self.pointer(&array)?, self.value(offset)?]);
        Ok((array, operands))
    }

    fn interpretation(&self, value: Value) -> Result<ComponentType> {
        let component = COMPONENT_TYPES.get(self.known(value, "an interpretation")? as usize);
        component.copied().ok_or_else(|| self.unsupported("this interpretation"))
    }

    fn lanes_of(&self, ty: Type) -> Result<Lanes> {
        let lanes = |array: Type| Some(Lanes { array, scalar: array.element()?.scalar()?, count: array.part_count()? });
        ty.part(0).and_then(lanes).ok_or_else(|| self.unsupported("a cooperative vector without components"))
    }

    fn native_type(&mut self, lanes: Lanes) -> Id {
        let operands = [self.ty(lanes.scalar.into()), self.uint(lanes.count)];
        self.out.share(spv::Op::TypeCooperativeVectorNV, None, ids(&operands))
    }

    fn native_vector(&mut self, vector: Value) -> Result<Id> {
        let (lanes, vector) = (self.lanes_of(self.type_of(vector))?, self.value(vector)?);
        let (array, ty) = (self.extract(vector, lanes.array, 0), self.native_type(lanes));
        let components: Vec<_> = (0..lanes.count).map(|lane| self.extract(array, lanes.scalar.into(), lane)).collect();
        Ok(self.op_with(spv::Op::CompositeConstruct, ty, ids(&components)))
    }
}
