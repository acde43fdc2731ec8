//! How the result of an arithmetic instruction changes with each of its operands.
//!
//! What works component by component multiplies a derivative by a slope, which is the same going
//! forwards and backwards. The library's functions have theirs written in Slang. A product of two
//! operands is linear in each, so going backwards needs its transpose.

use crate::ir::intrinsic::MathOp;
use crate::ir::{BinaryOp, Builder, Function, Intrinsic, MathRule, Module, Op, Type, TypeKind, UnaryOp, Value};

/// A derivative that is being generated.
pub(super) trait Primals {
    fn builder(&mut self) -> &mut Builder;

    /// A value of the function that is differentiated, as its derivative can use it here.
    fn primal(&mut self, value: Value) -> Value;
}

pub(super) fn is_differentiable_primitive(module: &Module, function: &Function, value: Value) -> bool {
    product(function, value).is_some() || module.math_rule(function, value).is_some()
}

/// The primitives that are linear in each operand.
fn product(function: &Function, value: Value) -> Option<MathOp> {
    match function[value].op {
        Op::Intrinsic(Intrinsic::Math(
            op @ (MathOp::Dot | MathOp::Cross | MathOp::MatrixProduct | MathOp::Transpose),
        )) => Some(op),
        _ => None,
    }
}

/// What the tangent `d` of one operand adds to the tangent of the result, unless that is zero.
pub(super) fn push(
    rule: Option<&MathRule>,
    at: &mut impl Primals,
    function: &Function,
    value: Value,
    operand: usize,
    d: Value,
) -> Option<Value> {
    let instruction = &function[value];
    if product(function, value).is_none() {
        return componentwise(rule, at, function, value, operand, d, instruction.ty);
    }
    let args = instruction.args.iter().enumerate();
    let args: Vec<Value> = args.map(|(index, &arg)| if index == operand { d } else { at.primal(arg) }).collect();
    Some(at.builder().emit(instruction.op.clone(), &args, instruction.ty))
}

/// What the adjoint `d` of the result adds to the adjoint of one operand, unless that is zero.
pub(super) fn pull(
    rule: Option<&MathRule>,
    at: &mut impl Primals,
    function: &Function,
    value: Value,
    operand: usize,
    d: Value,
) -> Option<Value> {
    let args = &function[value].args;
    let ty = function[*args.get(operand)?].ty;
    let op = match product(function, value) {
        None => return componentwise(rule, at, function, value, operand, d, ty),
        Some(MathOp::Transpose) => return Some(math(at.builder(), MathOp::Transpose, &[d], ty)),
        Some(op) => op,
    };
    let other = at.primal(*args.get(1 - operand)?);
    let builder = at.builder();
    // The result's adjoint takes the place of the operand.
    let in_order = |other| if operand == 0 { [d, other] } else { [other, d] };
    Some(match (op, builder.ty(other).kind()) {
        (MathOp::Dot, _) => scale(builder, other, d),
        (MathOp::Cross, _) => {
            let [left, right] = in_order(other);
            math(builder, op, &[right, left], ty)
        }
        (_, &TypeKind::Matrix { scalar, rows, columns }) if ty.is_matrix() => {
            let transposed = math(builder, MathOp::Transpose, &[other], Type::matrix(scalar, columns, rows));
            math(builder, op, &in_order(transposed), ty)
        }
        (_, TypeKind::Matrix { .. }) => {
            let [left, right] = in_order(other);
            math(builder, op, &[right, left], ty)
        }
        _ => {
            let [column, row] = in_order(other);
            let outer_row = |index| {
                let factor = builder.component(column, index);
                scale(builder, row, factor)
            };
            let rows: Vec<Value> = (0..ty.part_count()?).map(outer_row).collect();
            builder.construct(ty, &rows)
        }
    })
}

fn math(builder: &mut Builder, op: MathOp, args: &[Value], ty: Type) -> Value {
    builder.intrinsic(Intrinsic::Math(op), args, ty)
}

fn scale(builder: &mut Builder, vector: Value, factor: Value) -> Value {
    let factor = builder.splat(builder.ty(vector), factor);
    builder.binary(BinaryOp::Multiply, vector, factor)
}

/// `d` times the slope with respect to one operand, as a `ty`.
fn componentwise(
    rule: Option<&MathRule>,
    at: &mut impl Primals,
    function: &Function,
    value: Value,
    operand: usize,
    d: Value,
    ty: Type,
) -> Option<Value> {
    let args = &function[value].args;
    let mut times = |op, factor: Value, d| {
        let factor = at.primal(factor);
        at.builder().binary(op, d, factor)
    };
    let negated = match (&function[value].op, operand) {
        (Op::Binary(BinaryOp::Add) | Op::NonUniform | Op::Precise, _)
        | (Op::Binary(BinaryOp::Subtract | BinaryOp::Remainder), 0) => {
            return Some(d);
        }
        (Op::Binary(BinaryOp::Multiply), _) => return Some(times(BinaryOp::Multiply, args[1 - operand], d)),
        (Op::Binary(BinaryOp::Divide), 0) => return Some(times(BinaryOp::Divide, args[1], d)),
        (Op::Unary(UnaryOp::Negate) | Op::Binary(BinaryOp::Subtract), _) => d,
        (Op::Binary(BinaryOp::Divide), _) => {
            let scaled = times(BinaryOp::Multiply, value, d);
            times(BinaryOp::Divide, args[1], scaled)
        }
        (Op::Binary(BinaryOp::Remainder), _) => {
            let [dividend, divisor, remainder] = [args[0], args[1], value].map(|value| at.primal(value));
            let builder = at.builder();
            let multiple = builder.binary(BinaryOp::Subtract, dividend, remainder);
            let quotient = builder.binary(BinaryOp::Divide, multiple, divisor);
            builder.binary(BinaryOp::Multiply, d, quotient)
        }
        (Op::Convert, _) => return Some(at.builder().convert(d, ty.scalar()?)),
        (Op::Select, _) => {
            let condition = at.primal(args[0]);
            let builder = at.builder();
            let zero = builder.zero(builder.ty(d));
            return Some(if operand == 1 {
                builder.select(condition, d, zero)
            } else {
                builder.select(condition, zero, d)
            });
        }
        _ => {
            let slope = (*rule?.slopes.get(operand)?)?;
            let args: Vec<Value> = args.iter().map(|&arg| at.primal(arg)).chain([d]).collect();
            return Some(at.builder().call(slope, &args, ty));
        }
    };
    Some(at.builder().unary(UnaryOp::Negate, negated))
}
