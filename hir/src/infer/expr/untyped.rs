//! Untyped literals: numbers without a suffix, which HLSL computes in 64 bits and then gives the type of their use.
//!
//! Each is an ordinary literal of a default type in the typed tree. The body builder keeps its exact value beside it.

use crate::constant::{Value, float_operation};
use crate::def::{BinaryOp, FloatBits, Origin, UnaryOp};
use crate::infer::state::Untyped;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Scalar, Ty, fold_binary, fold_unary};
use crate::typed::{ExprKind, Literal};
use crate::with_stack;

impl InferenceContext<'_> {
    pub(crate) fn untyped_literal(&mut self, exact: Untyped, at: Origin) -> Typed {
        let default = match exact {
            Untyped::Int(value) => {
                let holds = |scalar: &Scalar| scalar.wrap(value) == value;
                [Scalar::Int, Scalar::UInt, Scalar::Int64].into_iter().find(holds).unwrap_or(Scalar::UInt64)
            }
            _ => Scalar::Float,
        };
        let kind = literal_as(exact, default).map_or(ExprKind::Error, ExprKind::Literal);
        let value = self.body.add(kind, Ty::scalar(default), at);
        self.body.set_untyped(value, Some(exact));
        value
    }

    /// Keeps `value` untyped if all the `operands` that can become its result are.
    pub(crate) fn inherit_untyped(&mut self, value: Typed, operands: &[Typed]) {
        if operands.iter().all(|&operand| self.body.untyped(operand).is_some()) {
            self.body.set_untyped(value, Some(Untyped::Compound));
        }
    }

    /// An untyped `value` over the scalar `to`, rounded once from its exact value.
    pub(crate) fn retyped(&mut self, value: Typed, to: Scalar) -> Option<Typed> {
        let kind = match (self.body.untyped(value)?, self.body.kind_of(value).clone()) {
            (Untyped::Compound, ExprKind::Swizzle { base, components }) => {
                ExprKind::Swizzle { base: with_stack(|| self.retyped(base, to))?, components }
            }
            (Untyped::Compound, ExprKind::Conditional { condition, then, otherwise }) => with_stack(|| {
                Some(ExprKind::Conditional {
                    condition,
                    then: self.retyped(then, to)?,
                    otherwise: self.retyped(otherwise, to)?,
                })
            })?,
            (exact, _) => ExprKind::Literal(literal_as(exact, to)?),
        };
        Some(self.body.wrap(value, kind, self.body.type_of(value).with_element(Ty::scalar(to))))
    }

    /// `value` in the type of the operand beside it, if it is untyped and that type is of its kind.
    pub(crate) fn adapted(&mut self, value: Typed, other: Typed) -> Typed {
        let wanted = self.as_number(self.body.type_of(other)).element().as_scalar();
        let wanted = wanted.map(|scalar| if scalar == Scalar::Bool { Scalar::Int } else { scalar });
        let wanted = wanted.filter(|&wanted| self.body.untyped(other).is_none() && self.adapts_to(value, wanted));
        wanted.and_then(|wanted| self.retyped(value, wanted)).unwrap_or(value)
    }

    pub(crate) fn adapts_to(&self, value: Typed, wanted: Scalar) -> bool {
        let is_integer = || self.body.type_of(value).element().as_scalar().is_some_and(Scalar::is_integer);
        self.body.untyped(value).is_some() && (wanted.is_float() || wanted.is_integer() && is_integer())
    }

    pub(crate) fn fold_untyped_unary(&mut self, op: UnaryOp, operand: Typed, at: Origin) -> Option<Typed> {
        let exact = match (op, self.body.untyped(operand)?) {
            (UnaryOp::Plus, exact @ (Untyped::Int(_) | Untyped::Float(_))) => exact,
            (UnaryOp::Negate, Untyped::Float(value)) => Untyped::Float(-value),
            (UnaryOp::Negate | UnaryOp::Complement, Untyped::Int(value)) => {
                Untyped::Int(fold_unary(op, Scalar::Int64, value)?)
            }
            _ => return None,
        };
        Some(self.untyped_literal(exact, at))
    }

    pub(crate) fn fold_untyped_binary(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Option<Typed> {
        let operands = (self.body.untyped(lhs)?, self.body.untyped(rhs)?);
        let is_truth = op.is_comparison() || matches!(op, BinaryOp::And | BinaryOp::Or);
        let exact = match operands {
            (Untyped::Int(lhs), Untyped::Int(rhs)) => {
                let scalar = if lhs.max(rhs) > i64::MAX.into() { Scalar::UInt64 } else { Scalar::Int64 };
                let value = fold_binary(op, scalar, scalar.wrap(lhs), scalar.wrap(rhs))?;
                if is_truth {
                    return Some(self.body.add(ExprKind::Literal(Literal::Bool(value != 0)), Ty::bool(), at));
                }
                Untyped::Int(value)
            }
            (lhs, rhs) if op.is_comparison() => {
                let Value::Int(holds) = float_operation(op, Scalar::Double, as_float(lhs)?, as_float(rhs)?)? else {
                    return None;
                };
                return Some(self.body.add(ExprKind::Literal(Literal::Bool(holds != 0)), Ty::bool(), at));
            }
            (lhs, rhs) => Untyped::Float(float_arithmetic(op, as_float(lhs)?, as_float(rhs)?)?),
        };
        Some(self.untyped_literal(exact, at))
    }
}

fn as_float(exact: Untyped) -> Option<f64> {
    match exact {
        Untyped::Int(value) => Some(value as f64),
        Untyped::Float(value) => Some(value),
        Untyped::Compound => None,
    }
}

fn float_arithmetic(op: BinaryOp, lhs: f64, rhs: f64) -> Option<f64> {
    Some(match op {
        BinaryOp::Add => lhs + rhs,
        BinaryOp::Sub => lhs - rhs,
        BinaryOp::Mul => lhs * rhs,
        BinaryOp::Div => lhs / rhs,
        BinaryOp::Rem => lhs % rhs,
        _ => return None,
    })
}

fn literal_as(exact: Untyped, to: Scalar) -> Option<Literal> {
    Some(match exact {
        _ if to == Scalar::Bool => Literal::Bool(as_float(exact)? != 0.0),
        _ if to.is_float() => Literal::Float(FloatBits::new(to.round(as_float(exact)?))),
        Untyped::Int(value) => Literal::Int(to.wrap(value)),
        _ => Literal::Int(to.wrap(as_float(exact)? as i128)),
    })
}
