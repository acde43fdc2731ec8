//! What the dialects share of textures, whose functions there always move four components.

use rustc_hash::FxHashSet;

use super::{Dialect, Expr, Printer};
use crate::ir::intrinsic::{TextureFlags, TextureOp, TextureOperands};
use crate::ir::*;

/// The scalar of those four, whatever the texture's element is.
pub(super) fn texel_scalar(texture: &Texture) -> Scalar {
    match texture.element.scalar() {
        Some(wide @ (Scalar::I64 | Scalar::U64)) => wide,
        Some(scalar) if scalar.is_signed() => Scalar::I32,
        Some(scalar) if scalar.is_unsigned() || scalar == Scalar::Bool => Scalar::U32,
        _ => Scalar::F32,
    }
}

pub(super) fn is_image(texture: &Texture) -> bool {
    texture.access != Access::Read
}

pub(super) fn has_levels(texture: &Texture) -> bool {
    !is_image(texture) && !texture.multisampled && texture.shape != TextureShape::Buffer
}

impl<D: Dialect> Printer<'_, D> {
    /// The textures that are sampled with a comparison.
    pub fn depth_textures(&self) -> FxHashSet<GlobalId> {
        self.globals_used_by(
            |op| matches!(op, Op::Intrinsic(Intrinsic::Texture(it)) if it.flags.contains(TextureFlags::COMPARE)),
        )
    }

    /// The first components of a texel of four, as `ty`.
    pub fn narrow(&mut self, texel: &Expr, ty: Type) -> Result<Expr> {
        self.convert(&texel.swizzle(0..ty.width()), ty.scalar().unwrap_or(Scalar::F32))
    }

    /// A value as a texel of four components.
    pub fn widen(&mut self, value: &Expr, texel: Type) -> Result<Expr> {
        let scalar = texel.scalar().unwrap_or(Scalar::F32);
        let mut parts = vec![self.convert(value, scalar)?];
        parts.resize(5 - value.ty.width() as usize, self.number(scalar.into(), 0.0)?);
        self.vector(&parts)
    }

    /// The `int` coordinate of a load or store with its offset added, and the level if the texture has levels.
    pub fn texel_address(&mut self, op: TextureOp, operands: &TextureOperands<&Expr>) -> Result<(Expr, Option<Expr>)> {
        let texture = self.texture(operands.texture)?;
        let mut coordinate = self.convert(operands.coordinate, Scalar::I32)?;
        let mut level = has_levels(texture).then(|| self.int(0)).transpose()?;
        if op.flags.contains(TextureFlags::MIP) {
            let whole = self.stable(&coordinate)?;
            let axes = whole.ty.width() - 1;
            (coordinate, level) = (whole.swizzle(0..axes), level.map(|_| whole.swizzle([axes])));
        }
        if let Some(offset) = operands.offset {
            let mut parts = vec![self.convert(offset, Scalar::I32)?];
            parts.extend(texture.arrayed.then(|| self.int(0)).transpose()?);
            let offset = self.vector(&parts)?;
            coordinate = self.binary(BinaryOp::Add, &coordinate, &offset)?;
        }
        Ok((coordinate, level))
    }

    /// A coordinate and, for an array, its layer as an `int`.
    pub fn split_layer(&mut self, texture: &Texture, coordinate: &Expr) -> Result<(Expr, Option<Expr>)> {
        if !texture.arrayed {
            return Ok((coordinate.clone(), None));
        }
        let whole = self.stable(coordinate)?;
        let axes = whole.ty.width() - 1;
        let mut layer = whole.swizzle([axes]);
        if layer.ty.scalar().is_some_and(Scalar::is_float) {
            layer = self.math(intrinsic::MathOp::RoundEven, &[layer.clone()], layer.ty)?;
        }
        Ok((whole.swizzle(0..axes), Some(self.convert(&layer, Scalar::I32)?)))
    }
}
