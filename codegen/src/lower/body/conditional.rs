//! `?:`, and with it `&&` and `||`: a branch, unless both arms can be evaluated without harm.

use hir::ty::Ty;
use hir::typed::ExprId;

use super::{Lowerer, Operand};
use crate::ir::{self, Block, Constant, Op, Result, Value};

/// The longest arm of a conditional that is evaluated whether it is chosen or not, if it is harmless.
const MAX_SPECULATED_INSTRUCTIONS: usize = 8;

impl Lowerer<'_> {
    pub(super) fn conditional(
        &mut self,
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
        ty: Ty,
    ) -> Result<Operand> {
        let condition = self.value(condition)?;
        if let Some(known) = self.known_bool(condition) {
            return self.precise_value(if known { then } else { otherwise });
        }
        let mut arm = |expr| -> Result<(Block, Value)> {
            self.builder.begin_block();
            let value = self.value_as(expr, ty)?;
            Ok((self.builder.end_block(), value))
        };
        let arms = [arm(then)?, arm(otherwise)?];
        let is_number = self.builder.ty(arms[0].1).scalar().is_some();
        if is_number && arms.iter().all(|(block, _)| self.is_harmless(block)) {
            arms.iter().flat_map(|(block, _)| block).for_each(|&instruction| self.builder.append(instruction));
            return Ok(Operand::value(ty, self.choose(condition, arms[0].1, arms[1].1)));
        }
        let slot = self.slot(ty)?;
        let [then, otherwise] = arms.map(|(block, value)| {
            self.builder.begin_block();
            self.builder.function.body = block;
            self.fill(slot, value);
            self.builder.end_block()
        });
        self.builder.branch(condition, then, otherwise);
        Ok(Operand::value(ty, self.content_of(slot)))
    }

    /// Whether the block is short and can neither trap nor touch memory that is not the function's own.
    fn is_harmless(&self, block: &[Value]) -> bool {
        let function = &self.builder.function;
        let is_own = |place| matches!(function[function.root(place)].op, Op::Local | Op::Parameter(_));
        block.len() <= MAX_SPECULATED_INSTRUCTIONS
            && block.iter().all(|&value| match (&function[value].op, &function[value].args[..]) {
                (Op::Binary(op), _) => !matches!(op, ir::BinaryOp::Divide | ir::BinaryOp::Remainder),
                (Op::Load, &[place]) => is_own(place),
                (Op::Index, &[_, index]) => function.constant(index).is_some(),
                (Op::Unary(_) | Op::Convert | Op::Select | Op::Construct | Op::Splat, _) => true,
                (Op::Extract(_) | Op::Swizzle(_) | Op::Field(_), _) => true,
                _ => false,
            })
    }

    /// Gives `&&` and `||` their own operators back.
    fn choose(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        let function = &self.builder.function;
        match (function.constant(then), function.constant(otherwise)) {
            (Some(Constant::Bool(a)), Some(Constant::Bool(b))) if a == b => then,
            (_, Some(Constant::Bool(false))) => self.builder.binary(ir::BinaryOp::And, condition, then),
            (Some(Constant::Bool(true)), _) => self.builder.binary(ir::BinaryOp::Or, condition, otherwise),
            _ => self.builder.select(condition, then, otherwise),
        }
    }
}
