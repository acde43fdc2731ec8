//! Bit-fields, as shifts and masks on the integer that holds them.

use super::Lowerer;
use crate::ir::{BinaryOp, Op, Scalar, Type, Value};
use crate::lower::types::BitRange;

impl Lowerer<'_> {
    fn with_constant(&mut self, op: BinaryOp, value: Value, constant: i64) -> Value {
        let ty = self.builder.ty(value);
        let constant = self.builder.integer(ty, constant);
        self.builder.fold(Op::Binary(op), &[value, constant], ty)
    }

    pub(super) fn read_bits(&mut self, storage: Value, bits: BitRange, ty: Type) -> Value {
        let (unsigned, wanted) = (self.builder.ty(storage).scalar(), ty.scalar());
        let (unsigned, wanted) = (unsigned.unwrap_or(Scalar::U32), wanted.unwrap_or(Scalar::U32));
        let field = if wanted.is_signed() && bits.width > 0 {
            let above = unsigned.bits().saturating_sub(bits.offset + bits.width);
            let top = self.with_constant(BinaryOp::ShiftLeft, storage, above.into());
            let top = self.builder.convert(top, unsigned.signed());
            self.with_constant(BinaryOp::ShiftRight, top, (above + bits.offset).into())
        } else {
            let low = self.with_constant(BinaryOp::ShiftRight, storage, bits.offset.into());
            self.with_constant(BinaryOp::And, low, mask(bits.width))
        };
        self.builder.convert(field, wanted)
    }

    pub fn with_bits(&mut self, storage: Value, bits: BitRange, value: Value) -> Value {
        let ty = self.builder.ty(storage);
        let value = self.builder.convert(value, ty.scalar().unwrap_or(Scalar::U32));
        let value = self.with_constant(BinaryOp::And, value, mask(bits.width));
        let value = self.with_constant(BinaryOp::ShiftLeft, value, bits.offset.into());
        let others = self.with_constant(BinaryOp::And, storage, !mask(bits.width).wrapping_shl(bits.offset));
        self.builder.fold(Op::Binary(BinaryOp::Or), &[others, value], ty)
    }
}

fn mask(width: u32) -> i64 {
    u64::MAX.checked_shr(64u32.saturating_sub(width)).unwrap_or(0) as i64
}
