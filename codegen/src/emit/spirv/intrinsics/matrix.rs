//! Products and transposes.
//!
//! SPIR-V sees each of our matrices transposed, so the operands of a product change places. A
//! matrix with a single row or column is an array, and is taken apart by hand.

use super::super::types::is_native_matrix;
use super::{Emitter, Id, spv};
use crate::ir::{Result, Type, Value};

impl Emitter<'_> {
    pub(super) fn matrix_product(&mut self, args: &[Value], ty: Type) -> Result<Id> {
        let [left, right] = self.leading(args)?;
        let (left_type, right_type) = (self.type_of(left), self.type_of(right));
        let (left, right) = (self.value(left)?, self.value(right)?);
        if !left_type.is_matrix() {
            return Ok(self.row_times_matrix((left, left_type), (right, right_type), ty));
        }
        if is_native_matrix(left_type) && !right_type.is_matrix() {
            return Ok(self.op(spv::Op::VectorTimesMatrix, ty, &[right, left]));
        }
        if is_native_matrix(left_type) && is_native_matrix(right_type) {
            return Ok(self.op(spv::Op::MatrixTimesMatrix, ty, &[right, left]));
        }
        let mut parts = Vec::new();
        for (index, row_type) in (0..).zip(left_type.parts()) {
            let row = self.extract(left, row_type, index);
            parts.push(match ty.element() {
                Some(part) if ty.is_matrix() => self.row_times_matrix((row, row_type), (right, right_type), part),
                _ => self.dot(row, right, row_type)?,
            });
        }
        Ok(self.vector_of(ty, &parts))
    }

    fn row_times_matrix(&mut self, (row, row_type): (Id, Type), (matrix, matrix_type): (Id, Type), ty: Type) -> Id {
        if is_native_matrix(matrix_type) {
            return self.op(spv::Op::MatrixTimesVector, ty, &[matrix, row]);
        }
        let scale = if ty.is_scalar() { spv::Op::FMul } else { spv::Op::VectorTimesScalar };
        let term = |emitter: &mut Self, index| {
            let operands = [emitter.extract(matrix, ty, index), emitter.component(row, row_type, index)];
            emitter.op(scale, ty, &operands)
        };
        let first = term(self, 0);
        (1..row_type.width()).fold(first, |sum, index| {
            let next = term(self, index);
            self.op(spv::Op::FAdd, ty, &[sum, next])
        })
    }

    pub(super) fn transpose(&mut self, matrix: Id, from: Type, ty: Type) -> Result<Id> {
        if is_native_matrix(from) {
            return Ok(self.op(spv::Op::Transpose, ty, &[matrix]));
        }
        let rows: Vec<_> =
            (0..).zip(from.parts()).map(|(index, row)| (self.extract(matrix, row, index), row)).collect();
        let mut columns = Vec::new();
        for (index, column) in (0..).zip(ty.parts()) {
            let parts: Vec<_> = rows.iter().map(|&(row, row_type)| self.component(row, row_type, index)).collect();
            columns.push(self.vector_of(column, &parts));
        }
        Ok(self.composite(ty, &columns))
    }
}
