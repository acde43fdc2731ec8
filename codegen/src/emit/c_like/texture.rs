//! What the languages share of textures, whose functions there always move four components.

use rustc_hash::FxHashSet;

use super::sampling::is_immediate_offset;
use super::{Expr, Form, Printer, TargetLanguage};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureOperands};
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

/// How many sizes it has, apart from its layers.
pub(super) fn axes(texture: &Texture) -> usize {
    match texture.shape {
        TextureShape::D1 | TextureShape::Buffer => 1,
        TextureShape::D2 | TextureShape::Cube | TextureShape::Subpass => 2,
        TextureShape::D3 => 3,
    }
}

impl<L: TargetLanguage> Printer<'_, L> {
    /// The textures that are sampled with a comparison.
    pub fn depth_textures(&self) -> FxHashSet<GlobalId> {
        self.globals_used_by(
            |op| matches!(op, Op::Intrinsic(Intrinsic::Texture(it)) if it.flags.contains(TextureFlags::COMPARE)),
        )
    }

    pub fn texture_operands<'e>(&self, op: TextureOp, args: &'e [Expr]) -> Result<TextureOperands<&'e Expr>> {
        op.operands(&args.iter().collect::<Vec<_>>()).ok_or_else(|| self.malformed(op))
    }

    pub fn unsupported_access(&self, op: TextureOp) -> Error {
        self.unsupported(format_args!("the texture operation `{op}`"))
    }

    /// Refuses what the library declares for every texture, but Direct3D and Vulkan have only for some.
    pub fn validate_access(&self, op: TextureOp, operands: &TextureOperands<&Expr>) -> Result<()> {
        let texture = self.texture(operands.texture)?;
        let is_cube = texture.shape == TextureShape::Cube;
        let is_sampled = has_levels(texture) && texture.shape != TextureShape::Subpass;
        let (what, exists) = match op.access {
            _ if is_cube && (operands.offset.is_some() || operands.offsets.is_some()) => ("an offset in", false),
            _ if texture.shape == TextureShape::D3 && operands.compare.is_some() => ("a comparison with", false),
            _ if texel_scalar(texture) != Scalar::F32 && operands.compare.is_some() => ("a comparison with", false),
            TextureAccess::Load | TextureAccess::Store => ("one texel of", !is_cube || is_image(texture)),
            TextureAccess::Sample | TextureAccess::Lod | TextureAccess::UnclampedLod => ("sampling", is_sampled),
            TextureAccess::GatherRed
            | TextureAccess::GatherGreen
            | TextureAccess::GatherBlue
            | TextureAccess::GatherAlpha => ("a gather from", is_sampled && axes(texture) == 2),
        };
        if !exists {
            return Err(self.unsupported(format_args!("{what} a `{texture}`")));
        }
        if op.access == TextureAccess::Sample && operands.offset.is_some_and(|offset| !is_immediate_offset(offset)) {
            return Err(self.unsupported("a sample whose offset is not a constant from -8 to 7"));
        }
        Ok(())
    }

    /// The first components of a texel of four, as `ty`.
    pub fn narrow(&mut self, texel: &Expr, ty: Type) -> Result<Expr> {
        let components = self.first_components(texel, ty.width())?;
        self.convert(&components, ty.scalar().unwrap_or(Scalar::F32))
    }

    pub fn first_components(&mut self, vector: &Expr, count: u32) -> Result<Expr> {
        if count == 1 || count == vector.ty.width() {
            return Ok(vector.swizzle(0..count));
        }
        let ty = Type::vector(vector.ty.scalar().unwrap_or(Scalar::F32), count);
        self.operation(&Op::Swizzle((0..count as u8).collect()), std::slice::from_ref(vector), ty)
    }

    /// All components of a vector but the last, and the last.
    fn split_last(&mut self, vector: &Expr) -> Result<(Expr, Expr)> {
        let (scalar, at) = (vector.ty.scalar().unwrap_or(Scalar::I32), vector.ty.width() - 1);
        let parts = match &vector.form {
            Form::Parts(parts) => parts.clone(),
            Form::Splat(component) => vec![self.stable(component)?; at as usize + 1],
            Form::Constant(constant) => {
                let components = (0..=at).filter_map(|index| constant.part(vector.ty, index));
                components.map(|component| self.constant(scalar.into(), &component)).collect::<Result<_>>()?
            }
            _ => Vec::new(),
        };
        if let Some((last, front)) = parts.split_last().filter(|(last, _)| last.ty.is_scalar()) {
            return Ok((self.vector(front)?, last.clone()));
        }
        let whole = self.stable(vector)?;
        Ok((self.first_components(&whole, at)?, whole.swizzle([at])))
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
            let (axes, last) = self.split_last(&coordinate)?;
            (coordinate, level) = (axes, level.map(|_| last));
        }
        if let Some(stated) = operands.level.filter(|_| level.is_some()) {
            level = Some(self.convert(stated, Scalar::I32)?);
        }
        if let Some(offset) = operands.offset {
            let mut parts = vec![self.convert(offset, Scalar::I32)?];
            parts.extend(texture.arrayed.then(|| self.int(0)).transpose()?);
            let offset = self.vector(&parts)?;
            coordinate = self.binary(BinaryOp::Add, &coordinate, &offset)?;
        }
        Ok((coordinate, level))
    }

    /// The `int` sample of a load or store, which is the first if the source names none.
    pub fn sample_index(&mut self, texture: &Texture, operands: &TextureOperands<&Expr>) -> Result<Option<Expr>> {
        match operands.sample_index {
            Some(index) => self.convert(index, Scalar::I32).map(Some),
            None => texture.multisampled.then(|| self.int(0)).transpose(),
        }
    }

    /// A coordinate and, for an array, its layer as an `int`.
    pub fn split_layer(&mut self, texture: &Texture, coordinate: &Expr) -> Result<(Expr, Option<Expr>)> {
        if !texture.arrayed {
            return Ok((coordinate.clone(), None));
        }
        let (axes, mut layer) = self.split_last(coordinate)?;
        if layer.ty.scalar().is_some_and(Scalar::is_float) {
            layer = self.math(intrinsic::MathOp::RoundEven, &[layer.clone()], layer.ty)?;
        }
        Ok((axes, Some(self.convert(&layer, Scalar::I32)?)))
    }
}
