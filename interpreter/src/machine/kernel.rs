//! Kernels: a vectorised loop for each common operation on 32-bit scalars.
//!
//! Each is [`apply`] with its operation and type fixed, so there is one definition of what an operation gives.

use codegen::ir::BinaryOp::*;
use codegen::ir::Scalar::{self, *};
use codegen::ir::UnaryOp::*;
use codegen::ir::intrinsic::MathOp::*;

use super::Registers;
use super::scalar::apply_inline;
use crate::code::Function::{self, *};
use crate::code::Step;

macro_rules! kernels {
    ($($name:ident: $kind:ident($op:ident) of $scalar:ident $(| $same:ident)*,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Kernel {
            $($name,)*
        }

        impl Kernel {
            pub fn find(function: Function, scalar: Scalar) -> Option<Self> {
                match (function, scalar) {
                    $(($kind($op), $scalar $(| $same)*) => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn operation(self) -> (Function, Scalar) {
                match self {
                    $(Self::$name => ($kind($op), $scalar),)*
                }
            }

            #[inline(always)]
            pub(super) fn run(self, registers: &Registers, step: &Step) {
                let [a, b, c, _] = step.operands;
                let (result, operands) = (&registers[step.result], [&registers[a], &registers[b], &registers[c]]);
                match self {
                    $(Self::$name => result.map(
                        operands,
                        #[inline(always)]
                        |_, [a, b, c]| apply_inline($kind($op), $scalar, [a.into(), b.into(), c.into(), 0]) as u32,
                    ),)*
                }
            }
        }
    };
}

kernels! {
    AddFloat: Binary(Add) of F32,
    SubtractFloat: Binary(Subtract) of F32,
    MultiplyFloat: Binary(Multiply) of F32,
    DivideFloat: Binary(Divide) of F32,
    NegateFloat: Unary(Negate) of F32,
    EqualFloat: Binary(Equal) of F32,
    NotEqualFloat: Binary(NotEqual) of F32,
    LessFloat: Binary(Less) of F32,
    LessEqualFloat: Binary(LessEqual) of F32,
    MultiplyAddFloat: Math(Fma) of F32,
    AbsFloat: Math(Abs) of F32,
    SignFloat: Math(Sign) of F32,
    MinFloat: Math(Min) of F32,
    MaxFloat: Math(Max) of F32,
    ClampFloat: Math(Clamp) of F32,
    SaturateFloat: Math(Saturate) of F32,
    RemainderFloat: Binary(Remainder) of F32,
    FmodFloat: Math(Fmod) of F32,
    FloorFloat: Math(Floor) of F32,
    RoundFloat: Math(Round) of F32,
    FracFloat: Math(Frac) of F32,
    SqrtFloat: Math(Sqrt) of F32,
    RsqrtFloat: Math(Rsqrt) of F32,
    LerpFloat: Math(Lerp) of F32,
    StepFloat: Math(Step) of F32,
    SmoothstepFloat: Math(Smoothstep) of F32,
    SinFloat: Math(Sin) of F32,
    CosFloat: Math(Cos) of F32,
    ExpFloat: Math(Exp) of F32,
    Exp2Float: Math(Exp2) of F32,
    FloatToInt: Convert(I32) of F32,

    AddInteger: Binary(Add) of U32 | I32,
    SubtractInteger: Binary(Subtract) of U32 | I32,
    MultiplyInteger: Binary(Multiply) of U32 | I32,
    AndBits: Binary(And) of U32 | I32 | Bool,
    OrBits: Binary(Or) of U32 | I32 | Bool,
    XorBits: Binary(Xor) of U32 | I32 | Bool,
    ShiftLeftBits: Binary(ShiftLeft) of U32 | I32,
    ShiftRightUnsigned: Binary(ShiftRight) of U32,
    ShiftRightSigned: Binary(ShiftRight) of I32,
    EqualBits: Binary(Equal) of U32 | I32 | Bool,
    NotEqualBits: Binary(NotEqual) of U32 | I32 | Bool,
    LessUnsigned: Binary(Less) of U32,
    LessEqualUnsigned: Binary(LessEqual) of U32,
    LessSigned: Binary(Less) of I32,
    LessEqualSigned: Binary(LessEqual) of I32,
    NotBool: Unary(Not) of Bool,
    SignedToFloat: Convert(F32) of I32 | Bool,
    UnsignedToFloat: Convert(F32) of U32,
}
