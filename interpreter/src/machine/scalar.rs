//! What each operation gives for scalars, which come and go as their bits.
//!
//! Where a language leaves a result undefined, this follows Direct3D: a shift takes the low bits of its count, a division
//! by zero gives all ones, a float that is too large for an integer saturates, and a subnormal `float` counts as zero.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{BinaryOp, Scalar, UnaryOp};
use half::f16;

use super::elementary::Real;
use crate::code::Function;

/// Clears what lies above the scalar.
#[inline(always)]
pub(crate) fn truncate(bits: u64, scalar: Scalar) -> u64 {
    bits & u64::MAX >> (64 - scalar.bits())
}

#[inline(always)]
fn sign_extend(bits: u64, scalar: Scalar) -> i64 {
    let unused = 64 - scalar.bits();
    (bits << unused) as i64 >> unused
}

/// The number that an integer or a `bool` stands for.
#[inline(always)]
pub(super) fn to_integer(bits: u64, scalar: Scalar) -> i128 {
    if scalar.is_signed() { sign_extend(bits, scalar).into() } else { truncate(bits, scalar).into() }
}

/// In a buffer, any word but zero is a true `bool`.
#[inline]
pub(super) fn from_memory(bits: u64, scalar: Scalar) -> u64 {
    if scalar == Scalar::Bool { (bits != 0).into() } else { bits }
}

pub(crate) fn to_float(bits: u64, scalar: Scalar) -> f64 {
    f64::from_bits(apply(Function::Convert(Scalar::F64), scalar, [bits, 0, 0, 0]))
}

pub(crate) fn from_float(value: f64, scalar: Scalar) -> u64 {
    apply(Function::Convert(scalar), Scalar::F64, [value.to_bits(), 0, 0, 0])
}

/// The shortest text that reads back as the same value.
pub(crate) fn show(bits: u64, scalar: Scalar) -> String {
    match scalar {
        Scalar::Bool => (truncate(bits, scalar) != 0).to_string(),
        Scalar::F16 => format!("{:?}", f16::from_bits(bits as u16).to_f32()),
        Scalar::F32 => format!("{:?}", f32::from_bits(bits as u32)),
        Scalar::F64 => format!("{:?}", f64::from_bits(bits)),
        _ => to_integer(bits, scalar).to_string(),
    }
}

/// `scalar` is the type of the first operand. What lies above an operand is ignored.
#[inline(never)]
pub(crate) fn apply(function: Function, scalar: Scalar, operands: [u64; 4]) -> u64 {
    apply_inline(function, scalar, operands)
}

// Without optimisation, each kernel would get a whole copy.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn apply_inline(function: Function, scalar: Scalar, operands: [u64; 4]) -> u64 {
    let [a, b, c, _] = operands;
    match scalar {
        Scalar::F32 => {
            let is_sign_change = matches!(function, Function::Unary(_) | Function::Math(MathOp::Abs));
            // Sums and products are the hottest, and flushing their result alone comes to nearly the same.
            let is_linear = matches!(
                function,
                Function::Binary(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply) | Function::Math(MathOp::Fma)
            );
            let operand =
                |bits: u64| f32::from_bits(if is_sign_change || is_linear { bits as u32 } else { flush(bits as u32) });
            let result = |value: f32| if is_sign_change { value.to_bits() } else { flush(value.to_bits()) }.into();
            float(function, [operand(a), operand(b), operand(c)], b as i32, result)
        }
        Scalar::F64 => float(function, [a, b, c].map(f64::from_bits), b as i32, f64::to_bits),
        Scalar::F16 => {
            let values = [a, b, c].map(|bits| f16::from_bits(bits as u16).to_f32());
            float(function, values, b as i32, |result| f16::from_f32(result).to_bits().into())
        }
        _ => integer(function, scalar, operands),
    }
}

/// Turns a subnormal `float` into a zero of the same sign.
#[inline(always)]
fn flush(bits: u32) -> u32 {
    if bits & f32::INFINITY.to_bits() == 0 { bits & (-0f32).to_bits() } else { bits }
}

/// `exponent` is the second operand as `ldexp` has it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn float<T: Real>(function: Function, [a, b, c]: [T; 3], exponent: i32, bits: impl Fn(T) -> u64) -> u64 {
    use BinaryOp::*;
    bits(match function {
        Function::Unary(_) => -a,
        Function::Binary(Add) => a + b,
        Function::Binary(Subtract) => a - b,
        Function::Binary(Multiply) => a * b,
        Function::Binary(Divide) => a / b,
        // The formula of GPUs, which is not exact as C's `fmod` is.
        Function::Binary(Remainder) | Function::Math(MathOp::Fmod) => a - b * (a / b).trunc(),
        Function::Binary(op) => return compare(op, a, b).into(),
        Function::Convert(to) => return convert_float(a, to),
        Function::Math(MathOp::IsNan) => return a.is_nan().into(),
        Function::Math(MathOp::IsInf) => return a.is_infinite().into(),
        Function::Math(MathOp::FloatToHalfBits) => return f16::from_f64(a.widen()).to_bits().into(),
        Function::Math(MathOp::FrexpExponent) => return (frexp(a.widen()).1 as u32).into(),
        Function::Math(MathOp::FrexpFraction) => T::narrow(frexp(a.widen()).0),
        Function::Math(MathOp::Ldexp) => T::narrow(ldexp(a.widen(), exponent)),
        Function::Math(op) => float_function(op, a, b, c),
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn float_function<T: Real>(op: MathOp, a: T, b: T, c: T) -> T {
    let (zero, one) = (T::zero(), T::one());
    let saturate = |x: T| x.max(zero).min(one);
    match op {
        MathOp::Abs => a.abs(),
        MathOp::Sign => T::of_bool(a > zero) - T::of_bool(a < zero),
        MathOp::Min => a.min(b),
        MathOp::Max => a.max(b),
        MathOp::Clamp => a.max(b).min(c),
        MathOp::Saturate => saturate(a),
        MathOp::Floor => a.floor(),
        MathOp::Ceil => a.ceil(),
        MathOp::Round | MathOp::RoundEven => a.round_to_even(),
        MathOp::Trunc => a.trunc(),
        MathOp::Frac => a - a.floor(),
        MathOp::Sqrt => a.sqrt(),
        MathOp::Rsqrt => one / a.sqrt(),
        MathOp::Exp => a.exponential(),
        MathOp::Exp2 => a.power_of_two(),
        MathOp::Log => a.ln(),
        MathOp::Log2 => a.log2(),
        MathOp::Pow => a.powf(b),
        MathOp::Sin => a.sine(),
        MathOp::Cos => a.cosine(),
        MathOp::Tan => a.tan(),
        MathOp::Asin => a.asin(),
        MathOp::Acos => a.acos(),
        MathOp::Atan => a.atan(),
        MathOp::Atan2 => a.atan2(b),
        MathOp::Sinh => a.sinh(),
        MathOp::Cosh => a.cosh(),
        MathOp::Tanh => a.tanh(),
        MathOp::Asinh => a.asinh(),
        MathOp::Acosh => a.acosh(),
        MathOp::Atanh => a.atanh(),
        MathOp::Lerp => a * (one - c) + b * c,
        MathOp::Step => T::of_bool(b >= a),
        MathOp::Smoothstep => {
            let t = saturate((c - a) / (b - a));
            t * t * (T::narrow(3.0) - (t + t))
        }
        MathOp::Fma => a.multiply_add(b, c),
        // Translation spells out the others, or they take integers.
        _ => T::nan(),
    }
}

/// A fraction from a half up to one, and its power of two.
fn frexp(value: f64) -> (f64, i32) {
    if value == 0.0 || !value.is_finite() {
        return (value, 0);
    }
    let (mantissa, exponent, _) = num_traits::Float::integer_decode(value);
    let exponent = i32::from(exponent) + mantissa.ilog2() as i32 + 1;
    (ldexp(value, -exponent), exponent)
}

/// In two steps, because the power itself may be too large or too small.
fn ldexp(value: f64, exponent: i32) -> f64 {
    let exponent = exponent.clamp(2 * f64::MIN_EXP, 2 * (f64::MAX_EXP - 1));
    value * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
}

#[inline(always)]
fn compare<T: PartialOrd>(op: BinaryOp, a: T, b: T) -> bool {
    match op {
        BinaryOp::Equal => a == b,
        BinaryOp::Less => a < b,
        BinaryOp::LessEqual => a <= b,
        BinaryOp::Greater => a > b,
        BinaryOp::GreaterEqual => a >= b,
        _ => a != b,
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn convert_float<T: Real>(value: T, to: Scalar) -> u64 {
    let value = value.widen();
    let bits = match to {
        Scalar::Bool => (value != 0.0).into(),
        Scalar::F16 => f16::from_f64(value).to_bits().into(),
        Scalar::F32 => (value as f32).to_bits().into(),
        Scalar::F64 => value.to_bits(),
        Scalar::I64 => value as i64 as u64,
        Scalar::U64 => value as u64,
        Scalar::U32 => (value as u32).into(),
        // A narrow integer is the low part of an `int`.
        _ => value as i32 as u64,
    };
    truncate(bits, to)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn integer(function: Function, scalar: Scalar, operands: [u64; 4]) -> u64 {
    use BinaryOp::*;
    let (a, b) = (truncate(operands[0], scalar), truncate(operands[1], scalar));
    let (is_signed, count) = (scalar.is_signed(), b as u32 % scalar.bits());
    let signed = |bits| sign_extend(bits, scalar);
    let result = match function {
        Function::Unary(UnaryOp::Not) if matches!(scalar, Scalar::Bool) => a ^ 1,
        Function::Unary(UnaryOp::Not) => !a,
        Function::Unary(UnaryOp::Negate) => a.wrapping_neg(),
        Function::Binary(Add) => a.wrapping_add(b),
        Function::Binary(Subtract) => a.wrapping_sub(b),
        Function::Binary(Multiply) => a.wrapping_mul(b),
        Function::Binary(Divide | Remainder) if b == 0 => u64::MAX,
        Function::Binary(Divide) if is_signed => signed(a).wrapping_div(signed(b)) as u64,
        Function::Binary(Divide) => a / b,
        Function::Binary(Remainder) if is_signed => signed(a).wrapping_rem(signed(b)) as u64,
        Function::Binary(Remainder) => a % b,
        Function::Binary(And) => a & b,
        Function::Binary(Or) => a | b,
        Function::Binary(Xor) => a ^ b,
        Function::Binary(ShiftLeft) => a << count,
        Function::Binary(ShiftRight) if is_signed => (signed(a) >> count) as u64,
        Function::Binary(ShiftRight) => a >> count,
        Function::Binary(op) if is_signed => compare(op, signed(a), signed(b)).into(),
        Function::Binary(op) => compare(op, a, b).into(),
        Function::Convert(Scalar::Bool) => return (a != 0).into(),
        Function::Convert(Scalar::F32) => return if is_signed { signed(a) as f32 } else { a as f32 }.to_bits().into(),
        Function::Convert(to) if to.is_float() => return convert_float(to_integer(a, scalar) as f64, to),
        Function::Convert(to) => return truncate(to_integer(a, scalar) as u64, to),
        Function::Math(op) => integer_function(op, scalar, operands),
    };
    // Arithmetic on `bool`s is that of integers, converted back.
    if matches!(scalar, Scalar::Bool) { (truncate(result, scalar) != 0).into() } else { truncate(result, scalar) }
}

fn integer_function(op: MathOp, scalar: Scalar, operands: [u64; 4]) -> u64 {
    let [a, b, c, _] = operands.map(|bits| to_integer(bits, scalar));
    let word = a as u32;
    let field = |[offset, count]: [u64; 2]| (offset as u32 % u32::BITS, (count as u32).min(u32::BITS));
    match op {
        MathOp::Abs => a.unsigned_abs() as u64,
        MathOp::Sign => a.signum() as u64,
        MathOp::Min => a.min(b) as u64,
        MathOp::Max => a.max(b) as u64,
        MathOp::Clamp => a.max(b).min(c) as u64,
        MathOp::Fma => a.wrapping_mul(b).wrapping_add(c) as u64,
        MathOp::CountBits => word.count_ones().into(),
        MathOp::ReverseBits => word.reverse_bits().into(),
        MathOp::FirstBitHigh => if a < 0 { !word } else { word }.checked_ilog2().map_or(u64::MAX, u64::from),
        MathOp::FirstBitLow if word == 0 => u64::MAX,
        MathOp::FirstBitLow => word.trailing_zeros().into(),
        MathOp::BitFieldExtract => {
            let (offset, count) = field([operands[1], operands[2]]);
            let bits = u64::from(word >> offset) & !(u64::MAX << count);
            let is_negative = scalar.is_signed() && bits << 1 >> count == 1;
            if is_negative { bits | u64::MAX << count } else { bits }
        }
        MathOp::BitFieldInsert => {
            let (offset, count) = field([operands[2], operands[3]]);
            let mask = !(u64::MAX << count) << offset;
            operands[0] & !mask | operands[1] << offset & mask
        }
        MathOp::HalfBitsToFloat => f16::from_bits(word as u16).to_f32().to_bits().into(),
        _ => a as u64,
    }
}
