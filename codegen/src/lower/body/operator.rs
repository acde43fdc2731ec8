//! The built-in operators, on numbers and on pointers.

use hir::def::{BinaryOp, UnaryOp};

use super::Lowerer;
use crate::ir::{self, Op, Result, Type, Value};
use crate::lower::types::unsupported;

impl Lowerer<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: Value) -> Value {
        let op = match op {
            UnaryOp::Negate => ir::UnaryOp::Negate,
            UnaryOp::Not | UnaryOp::Complement => ir::UnaryOp::Not,
            _ => return operand,
        };
        self.builder.fold(Op::Unary(op), &[operand], self.builder.ty(operand))
    }

    pub(super) fn binary(&mut self, op: BinaryOp, lhs: Value, rhs: Value) -> Result<Value> {
        let (op, ty) = (lower_operator(op), self.builder.ty(lhs));
        if ty.as_pointer().is_some() && !op.is_comparison() {
            return self.pointer_arithmetic(op, lhs, rhs);
        }
        let is_logical = matches!(op, ir::BinaryOp::And | ir::BinaryOp::Or | ir::BinaryOp::Xor);
        let is_equality = matches!(op, ir::BinaryOp::Equal | ir::BinaryOp::NotEqual);
        if ty.scalar() == Some(ir::Scalar::Bool) && !is_logical && !is_equality {
            // No target orders or adds `bool`s, which generic code can ask for.
            let [lhs, rhs] = [lhs, rhs].map(|operand| self.builder.fold_convert(operand, ir::Scalar::I32));
            let result = self.builder.binary(op, lhs, rhs);
            return Ok(self.builder.fold_convert(result, ir::Scalar::Bool));
        }
        let result = match ty.scalar() {
            _ if !op.is_comparison() => ty,
            Some(_) => ty.with_scalar(ir::Scalar::Bool),
            None => Type::bool(),
        };
        Ok(self.builder.fold(Op::Binary(op), &[lhs, rhs], result))
    }

    fn pointer_arithmetic(&mut self, op: ir::BinaryOp, pointer: Value, count: Value) -> Result<Value> {
        let count = match (op, self.builder.ty(count).scalar()) {
            (ir::BinaryOp::Add, Some(_)) => count,
            (ir::BinaryOp::Subtract, Some(_)) => {
                let signed = self.builder.fold_convert(count, ir::Scalar::I64);
                self.unary(UnaryOp::Negate, signed)
            }
            _ => return Err(unsupported("a pointer can only be moved by an integer")),
        };
        Ok(self.builder.emit(Op::Offset, &[pointer, count], self.builder.ty(pointer)))
    }
}

pub(in crate::lower) fn lower_operator(op: BinaryOp) -> ir::BinaryOp {
    match op {
        BinaryOp::Add => ir::BinaryOp::Add,
        BinaryOp::Sub => ir::BinaryOp::Subtract,
        BinaryOp::Mul => ir::BinaryOp::Multiply,
        BinaryOp::Div => ir::BinaryOp::Divide,
        BinaryOp::Rem => ir::BinaryOp::Remainder,
        BinaryOp::Shl => ir::BinaryOp::ShiftLeft,
        BinaryOp::Shr => ir::BinaryOp::ShiftRight,
        BinaryOp::BitAnd | BinaryOp::And => ir::BinaryOp::And,
        BinaryOp::BitOr | BinaryOp::Or => ir::BinaryOp::Or,
        BinaryOp::BitXor => ir::BinaryOp::Xor,
        BinaryOp::Eq => ir::BinaryOp::Equal,
        BinaryOp::Ne => ir::BinaryOp::NotEqual,
        BinaryOp::Lt => ir::BinaryOp::Less,
        BinaryOp::Le => ir::BinaryOp::LessEqual,
        BinaryOp::Gt => ir::BinaryOp::Greater,
        BinaryOp::Ge => ir::BinaryOp::GreaterEqual,
    }
}
