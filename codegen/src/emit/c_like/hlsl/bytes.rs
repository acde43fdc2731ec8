//! 8-bit integers, which HLSL lacks. Each is held in 32 bits, and is brought back into its range after any arithmetic.

use super::{Expr, Writer};
use crate::ir::intrinsic::BufferOp;
use crate::ir::*;

const LOAD: &str = "$0.Load($1 & ~3u) >> ($1 & 3u) * 8u";

/// Other threads may be writing the word's other bytes.
const STORE: [&str; 2] = [
    "$0.InterlockedAnd($1 & ~3u, ~(255u << ($1 & 3u) * 8u), $3)",
    "$0.InterlockedOr($1 & ~3u, (uint($2) & 255u) << ($1 & 3u) * 8u, $3)",
];

pub(super) fn has_bytes(ty: Type) -> bool {
    matches!(ty.scalar(), Some(Scalar::I8 | Scalar::U8))
}

/// The type that holds values of `ty`.
pub(super) fn widened(ty: Type) -> Type {
    match ty.scalar() {
        Some(Scalar::I8) => ty.with_scalar(Scalar::I32),
        Some(Scalar::U8) => ty.with_scalar(Scalar::U32),
        _ => ty,
    }
}

impl Writer<'_> {
    /// Computes a result of 8 bits in 32, and wraps it around.
    pub(super) fn in_words(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Expr> {
        let args: Vec<_> = args.iter().map(|arg| Expr { ty: widened(arg.ty), ..arg.clone() }).collect();
        let wide = match (op, &args[..]) {
            (Op::Convert | Op::Bitcast, [value]) if value.ty == widened(ty) => value.clone(),
            _ => self.operation(op, &args, widened(ty))?,
        };
        self.wrap(wide, ty)
    }

    fn wrap(&mut self, wide: Expr, ty: Type) -> Result<Expr> {
        let (op, first, then) = match ty.scalar() {
            Some(Scalar::I8) => (BinaryOp::ShiftLeft, 24.0, Some(BinaryOp::ShiftRight)),
            _ => (BinaryOp::And, 255.0, None),
        };
        let constant = self.number(wide.ty, first)?;
        let wrapped = [op].into_iter().chain(then).try_fold(wide, |value, op| self.binary(op, &value, &constant))?;
        // It must not pass for the operation whose text it starts with.
        Ok(Expr::new(wrapped.text, ty, wrapped.precedence))
    }

    /// Loads or stores a scalar or a vector of bytes in a byte-address buffer.
    pub(super) fn access_bytes(&mut self, op: BufferOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let args = args.iter().map(|arg| self.stable(arg)).collect::<Result<Vec<_>>>()?;
        let [buffer, address, stored @ ..] = &args[..] else { return Err(self.malformed(op.name())) };
        let address = self.convert(address, Scalar::U32)?;
        let mut loaded = Vec::new();
        for index in 0..stored.first().map_or(ty, |value| value.ty).width() {
            let offset = self.number(Type::uint(), index.into())?;
            let address = if index == 0 { address.clone() } else { self.binary(BinaryOp::Add, &address, &offset)? };
            let Some(value) = stored.first() else {
                loaded.push(self.template(LOAD, &[buffer.clone(), address], Type::uint())?);
                continue;
            };
            let operands = [buffer.clone(), address, value.swizzle([index]), self.variable("old", Type::uint(), None)?];
            for template in STORE {
                let update = self.template(template, &operands, ty)?;
                self.effect(update);
            }
        }
        if loaded.is_empty() {
            return Ok(Expr::nothing(ty));
        }
        let words = self.vector(&loaded)?;
        self.in_words(&Op::Convert, &[words], ty)
    }

    /// Fails if memory of this type would have another layout with its bytes widened.
    pub(super) fn refuse_bytes_in(&self, content: Type) -> Result<()> {
        if content.contains(&has_bytes) { Err(self.unsupported("an 8-bit integer in a typed buffer")) } else { Ok(()) }
    }
}
