//! Arrays whose length is decided when a pipeline is made.

use hir::def::UnaryOp;
use hir::ty::{Operation, Ty, TyKind};

use super::{Held, Types, lower_scalar, unsupported};
use crate::Target;
use crate::ir::{self, BinaryOp, Constant, Op, Result, Scalar, Specialized, Type, TypeKind};
use crate::lower::body::lower_operator;
use crate::lower::key::Variable;

impl Types<'_> {
    pub(super) fn specialized_array(&mut self, element: Ty, count: Ty, held: Held) -> Result<Type> {
        let (length, element) = (self.specialized(count)?, self.lower_held(element, held)?);
        if element.without_resources().is_none() {
            // The pipeline's layout gives the number of descriptors.
            return Ok(Type::unsized_array(element));
        }
        if self.context.target(self.db) != Target::Spirv || element.holds_resource() {
            return Err(unsupported("only SPIR-V has arrays of plain data whose length is a specialisation constant"));
        }
        Ok(Type::new(TypeKind::SpecializedArray(element, length)))
    }

    /// The length of a plain array of resources, if a specialisation constant decides it.
    pub fn specialized_descriptor_count(&mut self, source: Ty, lowered: Type) -> Result<Option<Specialized>> {
        match (source.kind(), lowered.kind()) {
            (TyKind::Array { count: Some(count), .. }, TypeKind::Array(element, None))
                if element.as_resource().is_some() =>
            {
                self.specialized(count).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Refuses what has no size at compile time, and so no offsets.
    pub fn require_layout(&self, ty: Type) -> Result<Type> {
        if ty.holds_cooperative() {
            return Err(unsupported(format!("'{ty}' has no layout in memory; use 'Load' and 'Store'")));
        }
        if ty.contains(&|part| matches!(part.kind(), TypeKind::SpecializedArray(..))) {
            return Err(unsupported(format!(
                "'{ty}' has no layout in memory: a specialisation constant decides its size"
            )));
        }
        Ok(ty)
    }

    /// As [`Self::require_layout`], but a block's data may end in such an array: no offset depends on its length.
    pub fn require_block_layout(&self, content: Type) -> Result<Type> {
        let mut last = content.without_resources().unwrap_or(content);
        while let Some((tail, before)) = last.fields().split_last() {
            before.iter().try_for_each(|field| self.require_layout(field.ty).map(drop))?;
            last = tail.ty;
        }
        self.require_layout(if let TypeKind::SpecializedArray(element, _) = *last.kind() { element } else { last })?;
        Ok(content)
    }

    fn specialized(&mut self, constant: Ty) -> Result<Specialized> {
        let unknown = self.integer(constant).err();
        let unknown = || unknown.clone().unwrap_or_else(|| unsupported("this is no length"));
        Ok(match constant.kind() {
            TyKind::Int(value) => literal(Scalar::I32, value),
            TyKind::Constant(decl) if decl.def.is_specialization_constant(self.db) => {
                let scalar =
                    self.lower(self.env.type_of(self.db, decl))?.scalar().filter(is_integral).ok_or_else(unknown)?;
                Specialized::Global(scalar, Variable::Declared(decl).id(self.db))
            }
            TyKind::Operation(operation, operands) => {
                let operands = operands.iter().map(|&operand| self.specialized(operand)).collect::<Result<Vec<_>>>()?;
                specialized_operation(operation, &operands).ok_or_else(unknown)?
            }
            _ => return Err(unknown()),
        })
    }
}

fn is_integral(scalar: &Scalar) -> bool {
    !scalar.is_float()
}

fn literal(scalar: Scalar, value: i128) -> Specialized {
    Specialized::Constant(scalar, Constant::int(scalar, value as i64))
}

fn specialized_operation(operation: Operation, operands: &[Specialized]) -> Option<Specialized> {
    let integral = |scalar| Some(lower_scalar(scalar)).filter(is_integral);
    let (scalar, op, operands) = match (operation, operands) {
        (Operation::Convert(to), [value]) => return Some(converted(value, integral(to)?)),
        (Operation::Unary(UnaryOp::Plus, _), [value]) => return Some(value.clone()),
        (Operation::Unary(op, scalar), [value]) => {
            let scalar = if op == UnaryOp::Not { Scalar::Bool } else { integral(scalar)? };
            let op = if op == UnaryOp::Negate { ir::UnaryOp::Negate } else { ir::UnaryOp::Not };
            (scalar, Op::Unary(op), vec![converted(value, scalar)])
        }
        (Operation::Binary(op, scalar), [a, b]) => {
            let (op, scalar) = (lower_operator(op), integral(scalar)?);
            if op == BinaryOp::Remainder && scalar.is_signed() {
                return Some(signed_remainder(converted(a, scalar), converted(b, scalar)));
            }
            let result = if op.is_comparison() { Scalar::Bool } else { scalar };
            (result, Op::Binary(op), vec![converted(a, scalar), converted(b, scalar)])
        }
        (Operation::Select, [condition, a, b]) => {
            (a.scalar(), Op::Select, vec![converted(condition, Scalar::Bool), a.clone(), converted(b, a.scalar())])
        }
        _ => return None,
    };
    Some(Specialized::Operation(scalar, op, operands.into()))
}

/// `a - a / b * b`, since Vulkan leaves `OpSRem` undefined for negative operands.
fn signed_remainder(a: Specialized, b: Specialized) -> Specialized {
    let binary = |op, a: Specialized, b| Specialized::Operation(a.scalar(), Op::Binary(op), [a, b].into());
    let quotient = binary(BinaryOp::Divide, a.clone(), b.clone());
    binary(BinaryOp::Subtract, a, binary(BinaryOp::Multiply, quotient, b))
}

/// A constant expression can only change a width, so other conversions are spelled with what it has.
fn converted(value: &Specialized, to: Scalar) -> Specialized {
    let (op, operands) = match (value, value.scalar()) {
        (_, from) if from == to => return value.clone(),
        (Specialized::Constant(_, constant), _) => return literal(to, constant.as_int().unwrap_or(0).into()),
        (_, Scalar::Bool) => (Op::Select, vec![value.clone(), literal(to, 1), literal(to, 0)]),
        (_, from) if to == Scalar::Bool => (Op::Binary(BinaryOp::NotEqual), vec![value.clone(), literal(from, 0)]),
        (_, from) if from.bits() != to.bits() => {
            let resized = if from.is_signed() { to.signed() } else { to.unsigned() };
            return converted(&Specialized::Operation(resized, Op::Convert, [value.clone()].into()), to);
        }
        (_, from) => (Op::Binary(BinaryOp::Add), vec![value.clone(), literal(from, 0)]),
    };
    Specialized::Operation(to, op, operands.into())
}
