//! Mathematics: the C library's for scalars, and one overload for each vector or matrix type that is used.

use super::family::{half_bits, in_single_precision};
use super::{Expr, Writer};
use crate::ir::intrinsic::MathOp;
use crate::ir::*;

impl<const IS_CUDA: bool> Writer<'_, IS_CUDA> {
    pub(super) fn cpp_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let operand = args.first().map_or(ty, |first| first.ty);
        if operand.is_scalar() {
            return self.scalar_math(op, args, ty);
        }
        self.overload(op.name(), args, ty, |p, parameters| match p.expand(op, parameters, ty)? {
            Some(expanded) => Ok(expanded),
            None => p.by_parts(&Op::Intrinsic(Intrinsic::Math(op)), parameters, ty),
        })?;
        Ok(Expr::call(op.name(), args, ty))
    }

    fn scalar_math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use MathOp::*;
        let scalar = args[0].ty.scalar().unwrap_or(Scalar::F32);
        if scalar == Scalar::F16 {
            return in_single_precision(self, args, ty, |p, args, ty| p.scalar_math(op, args, ty));
        }
        self.include("math.h");
        let body = match op {
            Abs if scalar.is_unsigned() => return Ok(args[0].clone()),
            Abs if scalar.is_signed() => "$TR($0 < 0 ? -$0 : $0)",
            Min if scalar.is_integer() => "$0 < $1 ? $0 : $1",
            Max if scalar.is_integer() => "$0 > $1 ? $0 : $1",
            Sign => "$TR(($0 > 0) - ($0 < 0))",
            // The assembler of CUDA 13.0 gets the opposite order wrong for sm_90.
            Clamp => {
                self.overload("clamp", args, ty, |p, parameters| {
                    let raised = p.math(Max, &parameters[..2], ty)?;
                    p.math(Min, &[raised, parameters[2].clone()], ty)
                })?;
                return Ok(Expr::call("clamp", args, ty));
            }
            Saturate => "$0 > 0 ? ($0 < 1 ? $0 : 1) : 0",
            Frac => "$0 - ::floor($0)",
            Rsqrt => "1 / ::sqrt($0)",
            Lerp => "$0 + ($1 - $0) * $2",
            Step => "$TR($1 >= $0)",
            Smoothstep => "[]($TR t) { return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t); }(($2 - $0) / ($1 - $0))",
            FrexpFraction => "[&] { int exponent; return ::frexp($0, &exponent); }()",
            FrexpExponent => "[&] { int exponent; ::frexp($0, &exponent); return exponent; }()",
            IsNan => "$0 != $0",
            IsInf => "$0 == $0 && $0 - $0 != 0",
            CountBits if IS_CUDA => "__popc($0)",
            FirstBitLow if IS_CUDA => "__ffs($0) - 1",
            FirstBitHigh if IS_CUDA => "31 - __clz($0 < 0 ? ~$0 : $0)",
            ReverseBits if IS_CUDA => "__brev($0)",
            CountBits => "__builtin_popcount($0)",
            FirstBitLow => "__builtin_ffs($0) - 1",
            FirstBitHigh => "[](uint x) { int at = -1; for (; x; x >>= 1) at++; return at; }($0 < 0 ? ~$0 : $0)",
            ReverseBits => {
                "[](uint x) { uint y = 0; for (int i = 0; i < 32; i++) y |= (x >> i & 1) << (31 - i); return y; }($0)"
            }
            BitFieldExtract => "$2 == 0 ? 0 : $TR(uint($0) << (32 - $1 - $2)) >> (32 - $2)",
            BitFieldInsert => "$3 == 0 ? $0 : $0 ^ (($0 ^ uint($1) << $2) & (~0u >> (32 - $3) << $2))",
            FloatToHalfBits | HalfBitsToFloat => return half_bits(self, op, &args[0]),
            _ => {
                let name = match op {
                    Abs | Min | Max => &format!("f{}", op.name()),
                    Round | RoundEven => "rint",
                    _ => op.name(),
                };
                // Our overloads for vectors hide those of the C library.
                return Ok(Expr::call(
                    if scalar == Scalar::F32 { format!("{name}f") } else { format!("::{name}") },
                    args,
                    ty,
                ));
            }
        };
        // The C library may have these two as macros.
        let name = match op {
            IsNan => "is_nan",
            IsInf => "is_infinite",
            _ => op.name(),
        };
        self.overload(name, args, ty, |p, parameters| p.template(body, parameters, ty))?;
        Ok(Expr::call(name, args, ty))
    }
}
