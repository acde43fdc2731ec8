//! Functions of scalars and vectors.

use spv::GlslStd450Op as Glsl;

use super::{Emitter, Id, by_kind, spv};
use crate::ir::intrinsic::{Derivative, MathOp};
use crate::ir::{Constant, Field, Result, Scalar, Type, Value};

impl Emitter<'_> {
    pub(super) fn math(&mut self, op: MathOp, args: &[Value], ty: Type) -> Result<Id> {
        let [first] = self.leading(args)?;
        let (input, operands) = (self.type_of(first), self.values(args)?);
        let (x, scalar) = (self.value(first)?, self.component_type(input)?);
        if let Some(function) = transcendental(op) {
            if scalar == Scalar::F64 {
                return Err(self.unsupported(format_args!("`{}` of a `double`", op.name())));
            }
            return Ok(self.glsl(function, ty, &operands));
        }
        let function = match op {
            MathOp::Abs if scalar.is_unsigned() => return Ok(x),
            MathOp::Any | MathOp::All if input.is_scalar() => return Ok(x),
            MathOp::Saturate => {
                let bounds = [x, self.integer(ty, 0), self.integer(ty, 1)];
                return Ok(self.glsl(Glsl::FClamp, ty, &bounds));
            }
            MathOp::Dot => {
                let [_, other] = self.leading(args)?;
                let other = self.value(other)?;
                return self.dot(x, other, input);
            }
            MathOp::FrexpFraction | MathOp::FrexpExponent => {
                let fields =
                    vec![Field::new("fraction", input), Field::new("exponent", input.with_scalar(Scalar::I32))];
                let parts = self.glsl(Glsl::FrexpStruct, Type::structure("Frexp", fields), &operands);
                return Ok(self.extract(parts, ty, u32::from(op == MathOp::FrexpExponent)));
            }
            MathOp::FloatToHalfBits => {
                let parts = [x, self.constant(input, &Constant::zero(input))];
                let pair = self.composite(Type::vector(Scalar::F32, 2), &parts);
                return Ok(self.glsl(Glsl::PackHalf2x16, ty, &[pair]));
            }
            MathOp::HalfBitsToFloat => {
                let pair = self.glsl(Glsl::UnpackHalf2x16, Type::vector(Scalar::F32, 2), &operands);
                return Ok(self.extract(pair, ty, 0));
            }
            MathOp::MatrixProduct => return self.matrix_product(args, ty),
            MathOp::Transpose => return self.transpose(x, input, ty),
            MathOp::Determinant if input.part_count() == Some(1) => return Ok(self.extract(x, ty, 0)),
            _ => match (extended_function(op, scalar), opcode(op, scalar)) {
                (Some(function), _) => function,
                (None, Some(opcode)) => return Ok(self.op(opcode, ty, &operands)),
                (None, None) => return Err(self.malformed(format_args!("`{}` has no instruction", op.name()))),
            },
        };
        Ok(self.glsl(function, ty, &operands))
    }

    /// Of two vectors or scalars of type `ty`.
    pub(super) fn dot(&mut self, a: Id, b: Id, ty: Type) -> Result<Id> {
        let scalar = self.component_type(ty)?;
        if scalar.is_float() {
            let opcode = if ty.is_scalar() { spv::Op::FMul } else { spv::Op::Dot };
            return Ok(self.op(opcode, scalar.into(), &[a, b]));
        }
        let products = self.op(spv::Op::IMul, ty, &[a, b]);
        let mut sum = self.component(products, ty, 0);
        for index in 1..ty.width() {
            let product = self.component(products, ty, index);
            sum = self.op(spv::Op::IAdd, scalar.into(), &[sum, product]);
        }
        Ok(sum)
    }

    /// SPIR-V has derivatives of 32-bit floats only.
    pub(super) fn derivative(&mut self, op: Derivative, args: &[Value], ty: Type) -> Result<Id> {
        self.require_derivatives()?;
        let scalar = self.component_type(ty)?;
        if scalar == Scalar::F64 {
            return Err(self.unsupported(format_args!("`{}` of a `double`", op.name())));
        }
        let opcode = match op {
            Derivative::X => spv::Op::DPdx,
            Derivative::Y => spv::Op::DPdy,
            Derivative::CoarseX => spv::Op::DPdxCoarse,
            Derivative::CoarseY => spv::Op::DPdyCoarse,
            Derivative::FineX => spv::Op::DPdxFine,
            Derivative::FineY => spv::Op::DPdyFine,
            Derivative::Width => spv::Op::Fwidth,
            Derivative::CoarseWidth => spv::Op::FwidthCoarse,
            Derivative::FineWidth => spv::Op::FwidthFine,
        };
        let [x] = self.leading(args)?;
        let (x, single) = (self.value_as(x, Scalar::F32)?, ty.with_scalar(Scalar::F32));
        let change = self.op(opcode, single, &[x]);
        Ok(self.convert(change, single, scalar))
    }
}

/// The functions that have no 64-bit form.
fn transcendental(op: MathOp) -> Option<Glsl> {
    Some(match op {
        MathOp::Exp => Glsl::Exp,
        MathOp::Exp2 => Glsl::Exp2,
        MathOp::Log => Glsl::Log,
        MathOp::Log2 => Glsl::Log2,
        MathOp::Pow => Glsl::Pow,
        MathOp::Sin => Glsl::Sin,
        MathOp::Cos => Glsl::Cos,
        MathOp::Tan => Glsl::Tan,
        MathOp::Asin => Glsl::Asin,
        MathOp::Acos => Glsl::Acos,
        MathOp::Atan => Glsl::Atan,
        MathOp::Atan2 => Glsl::Atan2,
        MathOp::Sinh => Glsl::Sinh,
        MathOp::Cosh => Glsl::Cosh,
        MathOp::Tanh => Glsl::Tanh,
        MathOp::Asinh => Glsl::Asinh,
        MathOp::Acosh => Glsl::Acosh,
        MathOp::Atanh => Glsl::Atanh,
        _ => return None,
    })
}

fn extended_function(op: MathOp, scalar: Scalar) -> Option<Glsl> {
    Some(match op {
        MathOp::Abs => by_kind(scalar, [Glsl::FAbs, Glsl::SAbs, Glsl::SAbs]),
        MathOp::Sign => by_kind(scalar, [Glsl::FSign, Glsl::SSign, Glsl::SSign]),
        MathOp::Min => by_kind(scalar, [Glsl::FMin, Glsl::SMin, Glsl::UMin]),
        MathOp::Max => by_kind(scalar, [Glsl::FMax, Glsl::SMax, Glsl::UMax]),
        MathOp::Clamp => by_kind(scalar, [Glsl::FClamp, Glsl::SClamp, Glsl::UClamp]),
        MathOp::Floor => Glsl::Floor,
        MathOp::Ceil => Glsl::Ceil,
        MathOp::Round => Glsl::Round,
        MathOp::RoundEven => Glsl::RoundEven,
        MathOp::Trunc => Glsl::Trunc,
        MathOp::Frac => Glsl::Fract,
        MathOp::Sqrt => Glsl::Sqrt,
        MathOp::Rsqrt => Glsl::InverseSqrt,
        MathOp::Lerp => Glsl::FMix,
        MathOp::Step => Glsl::Step,
        MathOp::Smoothstep => Glsl::SmoothStep,
        MathOp::Fma => Glsl::Fma,
        MathOp::Ldexp => Glsl::Ldexp,
        MathOp::Cross => Glsl::Cross,
        MathOp::Length => Glsl::Length,
        MathOp::Distance => Glsl::Distance,
        MathOp::Normalize => Glsl::Normalize,
        MathOp::Reflect => Glsl::Reflect,
        MathOp::Refract => Glsl::Refract,
        MathOp::FaceForward => Glsl::FaceForward,
        MathOp::Determinant => Glsl::Determinant,
        MathOp::FirstBitHigh if scalar.is_signed() => Glsl::FindSMsb,
        MathOp::FirstBitHigh => Glsl::FindUMsb,
        MathOp::FirstBitLow => Glsl::FindILsb,
        _ => return None,
    })
}

fn opcode(op: MathOp, scalar: Scalar) -> Option<spv::Op> {
    Some(match op {
        MathOp::Fmod => spv::Op::FRem,
        MathOp::IsNan => spv::Op::IsNan,
        MathOp::IsInf => spv::Op::IsInf,
        MathOp::Any => spv::Op::Any,
        MathOp::All => spv::Op::All,
        MathOp::CountBits => spv::Op::BitCount,
        MathOp::ReverseBits => spv::Op::BitReverse,
        MathOp::BitFieldExtract if scalar.is_signed() => spv::Op::BitFieldSExtract,
        MathOp::BitFieldExtract => spv::Op::BitFieldUExtract,
        MathOp::BitFieldInsert => spv::Op::BitFieldInsert,
        _ => return None,
    })
}
