//! Textures and storage textures.
//!
//! A texture that anything samples with a comparison is a depth texture, which has one channel.

use super::super::sampling::{LevelOfDetail, is_immediate_offset};
use super::super::texture::{has_levels, is_image, texel_scalar};
use super::{Expr, Form, Writer};
use crate::ir::intrinsic::{MathOp, TextureAccess, TextureOp, TextureOperands, TextureQuery};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn texture_type(&mut self, id: GlobalId, texture: &Texture) -> Result<String> {
        let is_plain = !texture.multisampled;
        let shape = match texture.shape {
            TextureShape::D1 => (!texture.arrayed).then_some("1d"),
            TextureShape::D2 if texture.arrayed => is_plain.then_some("2d_array"),
            TextureShape::D2 => (is_plain || !is_image(texture)).then_some("2d"),
            TextureShape::D3 => Some("3d"),
            TextureShape::Cube => (!is_image(texture)).then_some(if texture.arrayed { "cube_array" } else { "cube" }),
            TextureShape::Buffer | TextureShape::Subpass => None,
        };
        let shape = shape.ok_or_else(|| self.unsupported(format_args!("a `{texture}`")))?;
        if is_image(texture) {
            let access = match texture.access {
                Access::Write => "write",
                _ if self.is_read_only(id)? => "read",
                _ => "read_write",
            };
            return Ok(format!("texture_storage_{shape}<{}, {access}>", self.texel_format(texture)?));
        }
        if self.language.depth_textures.contains(&id) {
            self.validate_depth_texture(texture)?;
            return Ok(format!("texture_depth_{shape}"));
        }
        let samples = if texture.multisampled { "multisampled_" } else { "" };
        Ok(format!("texture_{samples}{shape}<{}>", self.type_name(texel_scalar(texture).into())?))
    }

    pub(super) fn access_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        use TextureAccess::*;
        let it = self.texture_operands(op, args)?;
        if it.status.is_some() {
            return Err(self.unsupported("the residency status of a texture access"));
        }
        if let Some(result) = self.emulate_offsets(op, args, ty)? {
            return Ok(result);
        }
        let is_depth = self.language.depth_textures.contains(&self.handle(it.texture)?.0);
        let (function, operands) = match op.access {
            Load | Store => self.texel_call(op, &it)?,
            Sample | GatherRed | GatherGreen | GatherBlue | GatherAlpha => self.sampling_call(op, &it, is_depth)?,
            Lod | UnclampedLod => return Err(self.unsupported("a query of the level of detail")),
        };
        self.texel_result(op, it.texture, is_depth, Expr::call(function, &operands, ty))
    }

    fn texel_call(&mut self, op: TextureOp, it: &TextureOperands<&Expr>) -> Result<(&'static str, Vec<Expr>)> {
        let texture = self.texture(it.texture)?;
        let (coordinate, level) = self.texel_address(op, it)?;
        let (coordinate, layer) = self.split_layer(texture, &coordinate)?;
        let sample = self.sample_index(texture, it)?;
        let stored = it.stored.map(|value| self.widen(value, Type::vector(texel_scalar(texture), 4))).transpose()?;
        let function = if stored.is_some() { "textureStore" } else { "textureLoad" };
        let rest = [layer, level, sample, stored].into_iter().flatten();
        Ok((function, [it.texture.clone(), coordinate].into_iter().chain(rest).collect()))
    }

    fn sampling_call(
        &mut self,
        op: TextureOp,
        it: &TextureOperands<&Expr>,
        is_depth: bool,
    ) -> Result<(&'static str, Vec<Expr>)> {
        let (texture, sampling) = (self.texture(it.texture)?, self.sampling(op, it, is_depth)?);
        let compares = sampling.compare.is_some();
        if sampling.clamp.is_some() {
            return Err(self.unsupported("a sample with a least level of detail"));
        }
        if sampling.offset.as_ref().is_some_and(|offset| !is_immediate_offset(offset)) {
            return Err(self.unsupported("a sample's offset that is not a constant from -8 to 7"));
        }
        if sampling.component.is_none() && texel_scalar(texture) != Scalar::F32 {
            return Err(self.unsupported(format_args!("a sample of a `{texture}`")));
        }
        if op.needs_derivatives() {
            self.allow_derivatives();
        }

        let (function, detail) = match sampling.component {
            Some(_) => (if compares { "textureGatherCompare" } else { "textureGather" }, Vec::new()),
            None if compares => (self.comparing_function(&sampling.detail)?, Vec::new()),
            None => self.sampling_function(texture, sampling.detail, is_depth)?,
        };
        let component = sampling.component.filter(|_| !is_depth).map(|it| self.int(it.into())).transpose()?;
        let sampler = self.sampler(it, compares, is_depth)?;
        let (coordinate, layer) = self.split_layer(texture, it.coordinate)?;
        let head = component.into_iter().chain([it.texture.clone(), sampler, coordinate]);
        Ok((function, head.chain(layer).chain(sampling.compare).chain(detail).chain(sampling.offset).collect()))
    }

    fn sampler(&mut self, it: &TextureOperands<&Expr>, compares: bool, is_depth: bool) -> Result<Expr> {
        let (sampler, can_compare) = match it.sampler {
            Some(own) => (own.clone(), own.ty == Resource::Sampler { comparison: true }.into()),
            None => (self.companion(it.texture)?, is_depth),
        };
        if can_compare == compares {
            Ok(sampler)
        } else {
            Err(self.unsupported("a sampler that is used both with and without a comparison"))
        }
    }

    fn comparing_function(&self, detail: &LevelOfDetail) -> Result<&'static str> {
        match detail {
            LevelOfDetail::Implicit => Ok("textureSampleCompare"),
            LevelOfDetail::Level(Expr { form: Form::Constant(level), .. }) if level.is_zero() => {
                Ok("textureSampleCompareLevel")
            }
            LevelOfDetail::Level(_) => Err(self.unsupported("a comparing sample at a level other than 0")),
            LevelOfDetail::Bias(_) => Err(self.unsupported("a comparing sample with a bias")),
            LevelOfDetail::Gradient(_) => Err(self.unsupported("a comparing sample with gradients")),
        }
    }

    /// The function, and its operands for the level of detail.
    fn sampling_function(
        &mut self,
        texture: &Texture,
        detail: LevelOfDetail,
        is_depth: bool,
    ) -> Result<(&'static str, Vec<Expr>)> {
        // In WebGPU such a texture has only one level.
        let is_line = texture.shape == TextureShape::D1;
        Ok(match detail {
            LevelOfDetail::Implicit => ("textureSample", Vec::new()),
            LevelOfDetail::Level(level) if is_depth => ("textureSampleLevel", vec![self.nearest_level(&level)?]),
            LevelOfDetail::Level(level) => ("textureSampleLevel", vec![level]),
            LevelOfDetail::Bias(_) | LevelOfDetail::Gradient(_) if is_depth => {
                return Err(
                    self.unsupported("a bias or gradients for a texture that is also sampled with a comparison")
                );
            }
            LevelOfDetail::Bias(_) if is_line => ("textureSample", Vec::new()),
            LevelOfDetail::Bias(bias) => ("textureSampleBias", vec![bias]),
            LevelOfDetail::Gradient(_) if is_line => ("textureSampleLevel", vec![self.number(Type::float(), 0.0)?]),
            LevelOfDetail::Gradient(gradients) => ("textureSampleGrad", gradients.into()),
        })
    }

    /// A depth texture takes a whole level. WebGPU never filters one, and without a filter a level is rounded so.
    fn nearest_level(&mut self, level: &Expr) -> Result<Expr> {
        if let Form::Constant(Constant::Float(Float(level))) = level.form {
            return self.number(Type::int(), (level - 0.5).ceil());
        }
        let half = self.number(level.ty, 0.5)?;
        let lowered = self.binary(BinaryOp::Subtract, level, &half)?;
        let nearest = self.math(MathOp::Ceil, &[lowered], level.ty)?;
        self.convert(&nearest, Scalar::I32)
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        let (handle, level) = args.split_first().ok_or_else(|| self.malformed(query.name()))?;
        let function = match query {
            TextureQuery::Size => {
                let texture = self.texture(handle)?;
                let level = level.iter().filter(|_| has_levels(texture));
                let operands: Vec<_> = [handle].into_iter().chain(level).cloned().collect();
                let both = "$TR(textureDimensions($*0), textureNumLayers($0))";
                return self.template(if texture.arrayed { both } else { "textureDimensions" }, &operands, ty);
            }
            TextureQuery::Levels => has_levels(self.texture(handle)?).then_some("textureNumLevels"),
            TextureQuery::Samples => self.texture(handle)?.multisampled.then_some("textureNumSamples"),
            TextureQuery::IsResident => return Err(self.unsupported("the residency status of a texture access")),
            TextureQuery::SubpassLoad => return Err(self.unsupported("a subpass input")),
        };
        match function {
            Some(function) => self.template(function, &args[..1], ty),
            None => self.number(ty, 1.0),
        }
    }
}
