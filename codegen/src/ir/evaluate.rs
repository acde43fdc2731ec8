//! What pure instructions give for constant operands.

use super::intrinsic::MathOp;
use super::*;

/// A constant with its type.
pub type Known<'a> = (Type, &'a Constant);

/// The result of type `ty`. There is none where it is undefined or up to the target.
pub fn evaluate(op: &Op, args: &[Known], ty: Type) -> Option<Constant> {
    match (op, args) {
        (Op::Construct, _) if ty.width() > 1 => {
            let components = args.iter().flat_map(|&arg| (0..arg.0.width()).map(move |index| component(arg, index)));
            composite(components)
        }
        (Op::Construct, _) => composite(args.iter().map(|(_, part)| Some(Constant::clone(part)))),
        (Op::Splat, [(_, scalar)]) => Some(Constant::clone(scalar).splat(ty)),
        (Op::Extract(index), [(whole, constant)]) => constant.part(*whole, *index),
        (Op::Insert(index), [(_, whole), (_, part)]) => {
            let choose = |i| if i == *index { Some(Constant::clone(part)) } else { whole.part(ty, i) };
            composite((0..ty.part_count()?).map(choose))
        }
        (Op::Swizzle(components), [vector]) => {
            composite(components.iter().map(|&index| component(*vector, index.into())))
        }
        (Op::StringHash, [(_, Constant::String(text))]) => Some(Constant::Int(string_hash(text).into())),
        (Op::NonUniform | Op::Detach | Op::Precise | Op::Repack, [(_, same), ..]) => Some(Constant::clone(same)),
        (Op::Intrinsic(Intrinsic::Math(op @ (MathOp::Any | MathOp::All))), [vector]) => {
            let parts: Option<Vec<bool>> =
                (0..vector.0.width()).map(|index| component(*vector, index)?.as_bool()).collect();
            Some(Constant::Bool(if *op == MathOp::Any { parts?.contains(&true) } else { !parts?.contains(&false) }))
        }
        _ => componentwise(op, args, ty),
    }
}

fn composite(parts: impl Iterator<Item = Option<Constant>>) -> Option<Constant> {
    let parts: Vec<Constant> = parts.collect::<Option<_>>()?;
    Some(if parts.is_empty() { Constant::Zero } else { Constant::Composite(parts.into()) })
}

fn component((ty, constant): Known, index: u32) -> Option<Constant> {
    if ty.is_scalar() { Some(constant.clone()) } else { constant.part(ty, index) }
}

fn componentwise(op: &Op, args: &[Known], ty: Type) -> Option<Constant> {
    let to = ty.scalar()?;
    let from = args.first()?.0.scalar()?;
    if args.iter().any(|(arg, _)| arg.scalar().is_none() || arg.with_scalar(to) != ty) {
        return None;
    }
    if let (Some(count), Some(part_type)) = (ty.part_count(), ty.element()) {
        return composite((0..count).map(|index| {
            let parts: Vec<_> =
                args.iter().map(|(whole, arg)| whole.element().zip(arg.part(*whole, index))).collect::<Option<_>>()?;
            componentwise(op, &parts.iter().map(|(ty, part)| (*ty, part)).collect::<Vec<_>>(), part_type)
        }));
    }
    match (op, args) {
        (Op::Unary(UnaryOp::Not), [(_, Constant::Bool(a))]) => Some(Constant::Bool(!a)),
        (Op::Unary(UnaryOp::Not), [(_, Constant::Int(a))]) => Some(Constant::int(to, !a)),
        (Op::Unary(UnaryOp::Negate), [(_, Constant::Int(a))]) => Some(Constant::int(to, a.wrapping_neg())),
        (Op::Unary(UnaryOp::Negate), [(_, Constant::Float(a))]) => Some(Constant::float(to, -a.0)),
        (Op::Binary(op), [(_, Constant::Float(a)), (_, Constant::Float(b))]) => float_binary(*op, a.0, b.0, to),
        (Op::Binary(op), [(_, a), (_, b)]) => integer_binary(*op, exact(from, a)?, exact(from, b)?, to),
        (Op::Select, [(_, condition), (_, a), (_, b)]) => {
            Some(Constant::clone(if condition.as_bool()? { a } else { b }))
        }
        (Op::Convert, [(_, Constant::Float(a))]) => Some(Constant::float(to, a.0)),
        (Op::Convert, [(_, a)]) if to.is_float() => Some(Constant::float(to, exact(from, a)? as f64)),
        (Op::Convert, [(_, a)]) => Some(Constant::int(to, a.as_int()?)),
        // A NaN's payload would not survive being held as an `f64`.
        (Op::Bitcast, [(_, a)]) if from.bits() == to.bits() => Some(Constant::from_bits(to, a.to_bits(from)?))
            .filter(|result| !matches!(result, Constant::Float(value) if value.0.is_nan())),
        (Op::Intrinsic(Intrinsic::Math(op)), _) => math(*op, args, to),
        _ => None,
    }
}

/// The number that an integer or a `bool` stands for.
fn exact(scalar: Scalar, constant: &Constant) -> Option<i128> {
    constant.as_int().map(|value| if scalar == Scalar::U64 { (value as u64).into() } else { value.into() })
}

fn compare<T: PartialOrd>(op: BinaryOp, a: T, b: T) -> Option<Constant> {
    Some(Constant::Bool(match op {
        BinaryOp::Equal => a == b,
        BinaryOp::NotEqual => a != b,
        BinaryOp::Less => a < b,
        BinaryOp::LessEqual => a <= b,
        BinaryOp::Greater => a > b,
        BinaryOp::GreaterEqual => a >= b,
        _ => return None,
    }))
}

fn float_binary(op: BinaryOp, a: f64, b: f64, to: Scalar) -> Option<Constant> {
    let result = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::Remainder => a % b,
        _ => return compare(op, a, b),
    };
    Some(Constant::float(to, result))
}

fn integer_binary(op: BinaryOp, a: i128, b: i128, to: Scalar) -> Option<Constant> {
    // As in slangc, a long shift of a constant moves every bit out.
    let count = (b >= 0).then_some(b.min(64));
    let result = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a.wrapping_mul(b),
        BinaryOp::Divide => a.checked_div(b)?,
        BinaryOp::Remainder => a.checked_rem(b)?,
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::Xor => a ^ b,
        BinaryOp::ShiftLeft => a << count?,
        BinaryOp::ShiftRight => a >> count?,
        _ => return compare(op, a, b),
    };
    Some(Constant::int(to, result as i64))
}

/// Only the functions whose result is the same on every target.
fn math(op: MathOp, args: &[Known], to: Scalar) -> Option<Constant> {
    let result = match (op, args) {
        (_, [(_, Constant::Float(Float(a)))]) => match op {
            MathOp::Abs => a.abs(),
            MathOp::Floor => a.floor(),
            MathOp::Ceil => a.ceil(),
            MathOp::Trunc => a.trunc(),
            MathOp::Sqrt if *a >= 0.0 => a.sqrt(),
            _ => return None,
        },
        (MathOp::Min, [(_, Constant::Float(a)), (_, Constant::Float(b))]) => a.0.min(b.0),
        (MathOp::Max, [(_, Constant::Float(a)), (_, Constant::Float(b))]) => a.0.max(b.0),
        (MathOp::Abs, [(_, a)]) => return Some(Constant::int(to, exact(to, a)?.abs() as i64)),
        (MathOp::Min, [(_, a), (_, b)]) => return Some(Constant::int(to, exact(to, a)?.min(exact(to, b)?) as i64)),
        (MathOp::Max, [(_, a), (_, b)]) => return Some(Constant::int(to, exact(to, a)?.max(exact(to, b)?) as i64)),
        _ => return None,
    };
    Some(Constant::float(to, result))
}

/// What `getStringHash` gives.
pub fn string_hash(text: &str) -> i32 {
    text.bytes().fold(0, |hash: i32, byte| hash.wrapping_mul(65599).wrapping_add((byte as i8).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binary(op: BinaryOp, scalar: Scalar, a: i64, b: i64) -> Option<Constant> {
        let ty = Type::from(scalar);
        let result = if op.is_comparison() { Type::bool() } else { ty };
        evaluate(&Op::Binary(op), &[(ty, &Constant::int(scalar, a)), (ty, &Constant::int(scalar, b))], result)
    }

    #[test]
    fn integers_wrap_to_their_type() {
        assert_eq!(binary(BinaryOp::Add, Scalar::I8, 127, 1), Some(Constant::Int(-128)));
        assert_eq!(binary(BinaryOp::Subtract, Scalar::U16, 0, 1), Some(Constant::Int(65_535)));
        assert_eq!(binary(BinaryOp::Remainder, Scalar::I32, -7, 2), Some(Constant::Int(-1)));
        assert_eq!(binary(BinaryOp::Less, Scalar::U64, 1, -1), Some(Constant::Bool(true)));
        assert_eq!(binary(BinaryOp::ShiftRight, Scalar::U64, -1, 63), Some(Constant::Int(1)));
    }

    #[test]
    fn what_is_undefined_is_left_to_the_target() {
        assert_eq!(binary(BinaryOp::Divide, Scalar::I32, 1, 0), None);
        assert_eq!(binary(BinaryOp::ShiftLeft, Scalar::I32, 1, -1), None);
    }

    #[test]
    fn floats_round_to_their_type() {
        assert_eq!(binary(BinaryOp::Add, Scalar::F16, 2048, 1), Some(Constant::Float(Float(2048.0))));
    }
}
