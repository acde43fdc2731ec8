//! Sampling in WGSL and Metal, which both have depth textures as a type of their own, and only small offsets.

use super::texture::{axes, is_image, texel_scalar};
use super::{Expr, Form, Printer, TargetLanguage};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureOperands, TextureQuery};
use crate::ir::*;

/// The offsets that an instruction can hold.
const IMMEDIATE_OFFSETS: std::ops::RangeInclusive<i64> = -8..=7;

/// The component of a gather that is the texel with the least coordinates.
const FIRST_TEXEL: u32 = 3;

/// The optional operands of a sample or a gather. A language uses each, or refuses it.
pub(super) struct Sampling {
    /// The channel, for a gather.
    pub component: Option<u32>,
    pub compare: Option<Expr>,
    pub detail: LevelOfDetail,
    pub offset: Option<Expr>,
    /// The least level of detail, unless that is 0.
    pub clamp: Option<Expr>,
}

pub(super) enum LevelOfDetail {
    Implicit,
    Bias(Expr),
    Level(Expr),
    Gradient([Expr; 2]),
}

pub(super) fn is_immediate_offset(offset: &Expr) -> bool {
    let fits = |component: &Constant| component.as_int().is_some_and(|it| IMMEDIATE_OFFSETS.contains(&it));
    match &offset.form {
        Form::Splat(component) => is_immediate_offset(component),
        Form::Constant(Constant::Composite(components)) => components.iter().all(fits),
        Form::Constant(constant) => fits(constant),
        _ => false,
    }
}

impl<L: TargetLanguage> Printer<'_, L> {
    pub fn validate_depth_texture(&self, texture: &Texture) -> Result<()> {
        let has_shape = matches!(texture.shape, TextureShape::D2 | TextureShape::Cube) && !texture.multisampled;
        if has_shape && !is_image(texture) && texel_scalar(texture) == Scalar::F32 {
            Ok(())
        } else {
            Err(self.unsupported(format_args!("a comparing sample of a `{texture}`")))
        }
    }

    /// For operands that [`Self::emulate_offsets`] has left alone, and that have no status.
    pub fn sampling(&mut self, op: TextureOp, it: &TextureOperands<&Expr>, is_depth: bool) -> Result<Sampling> {
        // Every field is named, so that a new operand cannot be dropped here.
        let &TextureOperands {
            texture,
            sampler: _,
            coordinate: _,
            compare,
            bias,
            level,
            gradient,
            offset,
            clamp,
            sample_index: None,
            offsets: None,
            status: None,
            stored: None,
        } = it
        else {
            return Err(self.unsupported_access(op));
        };
        let component = op.access.gathered_component();
        let detail = match (bias, level, gradient, op.flags.contains(TextureFlags::ZERO)) {
            (None, None, None, false) => LevelOfDetail::Implicit,
            _ if component.is_some() => return Err(self.unsupported_access(op)),
            (Some(bias), None, None, false) => LevelOfDetail::Bias(bias.clone()),
            (None, Some(level), None, false) => LevelOfDetail::Level(self.convert(level, Scalar::F32)?),
            (None, None, Some(gradients), false) => LevelOfDetail::Gradient(gradients.map(Expr::clone)),
            (None, None, None, true) => LevelOfDetail::Level(self.number(Type::float(), 0.0)?),
            _ => return Err(self.unsupported_access(op)),
        };

        let texture = self.texture(texture)?;
        if component.is_some() && !matches!(texture.shape, TextureShape::D2 | TextureShape::Cube) {
            return Err(self.unsupported(format_args!("a gather from a `{texture}`")));
        }
        // A comparison of a texture with one channel can only mean that channel.
        let has_one_meaning = compare.is_some() && texture.element.is_scalar();
        if is_depth && component > Some(0) && !has_one_meaning {
            return Err(self.unsupported("a gather of any channel but red from a texture that is compared"));
        }
        let clamp = clamp.filter(|clamp| !matches!(&clamp.form, Form::Constant(level) if level.is_zero()));
        Ok(Sampling { component, compare: compare.cloned(), detail, offset: offset.cloned(), clamp: clamp.cloned() })
    }

    /// The access as others that the language has, if its offsets need that. It must have no status.
    pub fn emulate_offsets(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let it = self.texture_operands(op, args)?;
        let with_flags = |flags| Op::Intrinsic(Intrinsic::Texture(TextureOp { flags, ..op }));
        if let Some(offsets) = it.offsets {
            let gather = with_flags((op.flags - TextureFlags::OFFSETS) | TextureFlags::OFFSET);
            let shared = args.iter().take_while(|&arg| !std::ptr::eq(arg, offsets[0]));
            let shared = shared.map(|arg| self.stable(arg)).collect::<Result<Vec<_>>>()?;
            let mut texels = Vec::new();
            for offset in offsets {
                let operands = [&shared[..], std::slice::from_ref(offset)].concat();
                texels.push(self.operation(&gather, &operands, ty)?.swizzle([FIRST_TEXEL]));
            }
            return self.vector(&texels).map(Some);
        }

        // These read only level 0, so the size of a texel is known.
        let needs_shift = |offset: &&Expr| match op.access.gathered_component() {
            Some(_) => !is_immediate_offset(offset),
            None => op.access == TextureAccess::Sample && self.texture(it.texture).is_ok_and(|it| axes(it) == 1),
        };
        let Some(offset) = it.offset.filter(needs_shift) else { return Ok(None) };
        let shifted = self.shifted(it.texture, it.coordinate, offset)?;
        let others = args.iter().filter(|&arg| !std::ptr::eq(arg, offset));
        let operands: Vec<_> =
            others.map(|arg| if std::ptr::eq(arg, it.coordinate) { &shifted } else { arg }).cloned().collect();
        self.operation(&with_flags(op.flags - TextureFlags::OFFSET), &operands, ty).map(Some)
    }

    /// The coordinate, moved by so many texels of level 0.
    fn shifted(&mut self, texture: &Expr, coordinate: &Expr, offset: &Expr) -> Result<Expr> {
        let query = Op::Intrinsic(Intrinsic::TextureQuery(TextureQuery::Size));
        let sizes = self.operation(&query, std::slice::from_ref(texture), coordinate.ty.with_scalar(Scalar::U32))?;
        let size = self.first_components(&sizes, offset.ty.width())?;
        let (offset, size) = (self.convert(offset, Scalar::F32)?, self.convert(&size, Scalar::F32)?);

        let mut shift = vec![self.binary(BinaryOp::Divide, &offset, &size)?];
        shift.extend(self.texture(texture)?.arrayed.then(|| self.number(Type::float(), 0.0)).transpose()?);
        let shift = self.vector(&shift)?;
        self.binary(BinaryOp::Add, coordinate, &shift)
    }

    /// What the language's function gives, as the type that `call` has so far, which is the source's.
    pub fn texel_result(&mut self, op: TextureOp, texture: &Expr, is_depth: bool, call: Expr) -> Result<Expr> {
        let ty = call.ty;
        if op.access == TextureAccess::Store {
            return Ok(call);
        }
        if !is_depth || op.access.gathered_component().is_some() {
            let texel = Type::vector(texel_scalar(self.texture(texture)?), 4);
            return self.narrow(&Expr { ty: texel, ..call }, ty);
        }
        // A texture without the other channels reads as opaque.
        let mut channels = vec![Expr { ty: Type::float(), ..call }];
        for missing in [0.0, 0.0, 1.0].into_iter().take(ty.width() as usize - 1) {
            channels.push(self.number(Type::float(), missing)?);
        }
        let texel = self.vector(&channels)?;
        self.narrow(&texel, ty)
    }
}
