//! Constructors, casts and the library's arithmetic, under the names of all the languages.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{BinaryOp, Scalar};
use interpreter::Numbers;
use syntax::ast::Expr;

use super::expression::path_of;
use super::{Result, Surroundings};
use crate::run::spelling::numeric_type;

impl Surroundings<'_> {
    pub(super) fn call(&self, callee: &Expr, arguments: &[Expr]) -> Result<Numbers> {
        let name = path_of(callee);
        let refusal = || format!("`{name}` cannot be called here: only the library's arithmetic can");
        // In the shader, it would mean the user's function.
        let declared = hir::lookup::global(self.db, self.function.module(self.db), hir::Name::new(&name));
        if declared.iter().any(|it| !it.def.is_library(self.db)) {
            return Err(refusal());
        }
        let arguments = arguments.iter().map(|argument| self.numbers(argument)).collect::<Result<Vec<_>>>()?;
        let result = match (name.as_str(), &arguments[..]) {
            ("asfloat" | "intBitsToFloat" | "uintBitsToFloat", [bits]) => bits.reinterpret(Scalar::F32),
            ("asint" | "floatBitsToInt", [bits]) => bits.reinterpret(Scalar::I32),
            ("asuint" | "floatBitsToUint", [bits]) => bits.reinterpret(Scalar::U32),
            ("mod", [x, y]) => floored_remainder(x, y),
            ("atan", [_, _]) => Numbers::math(MathOp::Atan2, &arguments),
            _ if let Some(op) = function(&name) => Numbers::math(op, &arguments),
            _ if let Some(ty) = numeric_type(self.dialect(), &name) => Numbers::construct(ty, &arguments),
            _ => return Err(refusal()),
        };
        result.map_err(|reason| format!("`{name}`: {reason}"))
    }
}

fn function(name: &str) -> Option<MathOp> {
    match name {
        "mix" => Some(MathOp::Lerp),
        "fract" => Some(MathOp::Frac),
        "inversesqrt" => Some(MathOp::Rsqrt),
        "bitCount" => Some(MathOp::CountBits),
        "mad" => Some(MathOp::Fma),
        _ => MathOp::from_name(name),
    }
}

/// It has the sign of the divisor.
fn floored_remainder(x: &Numbers, y: &Numbers) -> Result<Numbers> {
    let is_float = x.ty().scalar().is_some_and(Scalar::is_float);
    let x = if is_float { x } else { &x.convert(Scalar::F32) };
    let quotient = Numbers::math(MathOp::Floor, &[x.binary(BinaryOp::Divide, y)?])?;
    x.binary(BinaryOp::Subtract, &y.binary(BinaryOp::Multiply, &quotient)?)
}
