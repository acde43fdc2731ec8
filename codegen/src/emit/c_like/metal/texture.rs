//! Textures.
//!
//! A texture that anything samples with a comparison is a depth texture, which has one channel. A texture of one
//! dimension has one level in Metal, so no level of detail applies to it.

use rustc_hash::FxHashSet;

use super::super::interface::globals_used_where;
use super::super::sampling::{LevelOfDetail, Sampling};
use super::super::texture::{has_levels, is_image, texel_scalar};
use super::{Expr, Writer};
use crate::ir::intrinsic::{MathOp, TextureAccess, TextureOp, TextureOperands, TextureQuery};
use crate::ir::*;

/// It takes a copy, because `fence` cannot be called on a texture in an argument buffer.
const FENCE: &str = "template <class Texture>\ninline void $N(Texture texture) { texture.fence(); }";

/// The textures that are loaded from, or changed atomically.
pub(super) fn read_textures(module: &Module) -> FxHashSet<GlobalId> {
    globals_used_where(module, |function, instruction| {
        let is_texel = || function[function.root(instruction.args[0])].op == Op::Texel;
        match instruction.op {
            Op::Intrinsic(Intrinsic::Texture(op)) => op.access == TextureAccess::Load,
            Op::Load | Op::Intrinsic(Intrinsic::Atomic(_)) => is_texel(),
            // A store to one component reads the others.
            Op::Store => is_texel() && function[instruction.args[0]].op != Op::Texel,
            _ => false,
        }
    })
}

fn has_metal_levels(texture: &Texture) -> bool {
    has_levels(texture) && texture.shape != TextureShape::D1
}

impl Writer<'_> {
    pub(super) fn texture_type(&mut self, texture: &Texture) -> Result<String> {
        let shape = match texture.shape {
            TextureShape::D1 => "1d",
            TextureShape::D2 => "2d",
            TextureShape::D3 => "3d",
            TextureShape::Cube => "cube",
            TextureShape::Buffer => "_buffer",
            TextureShape::Subpass => return Err(self.unsupported("a subpass input")),
        };
        if texture.shadow {
            self.validate_depth_texture(texture)?;
        }
        if texture.multisampled && is_image(texture) {
            return Err(self.unsupported(format_args!("a `{texture}`")));
        }
        let family = if texture.shadow { "depth" } else { "texture" };
        let suffixes =
            [(texture.multisampled, "_ms"), (texture.arrayed, "_array")].map(|(has, it)| if has { it } else { "" });
        let access = match texture.access {
            Access::Read => "",
            Access::Write => ", access::write",
            _ => ", access::read_write",
        };
        Ok(format!("{family}{shape}{}<{}{access}>", suffixes.concat(), self.type_name(texel_scalar(texture).into())?))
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
        let (method, operands) = match op.access {
            Load => ("read", self.texel_operands(op, &it)?),
            Store => {
                let operands = self.texel_operands(op, &it)?;
                return self.fenced(it.texture, it.texture.method("write", &operands, ty));
            }
            Sample | GatherRed | GatherGreen | GatherBlue | GatherAlpha => self.sampling_call(op, &it, is_depth)?,
            Lod => return self.query_level("calculate_clamped_lod", &it, ty),
            UnclampedLod => return self.query_level("calculate_unclamped_lod", &it, ty),
        };
        self.texel_result(op, it.texture, is_depth, it.texture.method(method, &operands, ty))
    }

    /// Without a fence after a write, even the same thread may read the old texel.
    fn fenced(&mut self, texture: &Expr, write: Expr) -> Result<Expr> {
        if !self.language.read_textures.contains(&self.handle(texture)?.0) {
            return Ok(write);
        }
        let result = self.evaluated(write)?;
        let fence = self.helper("fence", Type::uint(), FENCE)?;
        self.effect(Expr::call(fence, std::slice::from_ref(texture), Type::void()));
        Ok(result)
    }

    fn texel_operands(&mut self, op: TextureOp, it: &TextureOperands<&Expr>) -> Result<Vec<Expr>> {
        let texture = self.texture(it.texture)?;
        let stored = it.stored.map(|value| self.widen(value, Type::vector(texel_scalar(texture), 4))).transpose()?;
        let (coordinate, level) = self.texel_address(op, it)?;
        let last = level.filter(|_| has_metal_levels(texture)).or(self.sample_index(texture, it)?);
        Ok(stored.into_iter().chain(self.unsigned_address(texture, &coordinate, last)?).collect())
    }

    fn sampler(&self, it: &TextureOperands<&Expr>) -> Result<Expr> {
        it.sampler.cloned().map_or_else(|| self.metal_companion(it.texture), Ok)
    }

    fn query_level(&mut self, method: &str, it: &TextureOperands<&Expr>, ty: Type) -> Result<Expr> {
        let texture = self.texture(it.texture)?;
        if !has_metal_levels(texture) {
            return Err(self.unsupported(format_args!("the level of detail of a `{texture}`")));
        }
        Ok(it.texture.method(method, &[self.sampler(it)?, it.coordinate.clone()], ty))
    }

    fn sampling_call(
        &mut self,
        op: TextureOp,
        it: &TextureOperands<&Expr>,
        is_depth: bool,
    ) -> Result<(&'static str, Vec<Expr>)> {
        let texture = self.texture(it.texture)?;
        let Sampling { component, compare, detail, offset, clamp } = self.sampling(op, it, is_depth)?;
        let method = match (component.is_some(), compare.is_some()) {
            (false, false) => "sample",
            (false, true) => "sample_compare",
            (true, false) => "gather",
            (true, true) => "gather_compare",
        };
        let (coordinate, layer) = self.split_layer(texture, it.coordinate)?;
        let layer = layer.map(|layer| self.unsigned_layer(layer)).transpose()?;
        let mut operands = vec![self.sampler(it)?, coordinate];
        operands.extend(layer.into_iter().chain(compare));

        let option = |name, operands: &[Expr]| Expr::call(name, operands, Type::void());
        let detail = match detail {
            LevelOfDetail::Implicit => None,
            LevelOfDetail::Bias(bias) => Some(option("bias", &[bias])),
            LevelOfDetail::Level(level) => Some(option("level", &[level])),
            LevelOfDetail::Gradient(gradients) => Some(option(gradient_option(texture.shape), &gradients)),
        };
        let clamp = clamp.map(|clamp| option("min_lod_clamp", &[clamp]));
        operands.extend(detail.into_iter().chain(clamp).filter(|_| has_metal_levels(texture)));

        // The channel comes after the offset, which a cube does not have.
        let channel = component.filter(|&component| component != 0 && !is_depth);
        let needs_offset = channel.is_some() && texture.shape != TextureShape::Cube;
        operands.extend(offset.or_else(|| needs_offset.then(|| Expr::atom("int2(0)", Type::void()))));
        let name = |channel: u32| format!("component::{}", ["x", "y", "z", "w"][channel as usize]);
        operands.extend(channel.map(|channel| Expr::atom(name(channel), Type::void())));
        Ok((method, operands))
    }

    /// Metal's layers are unsigned, so a negative one would be clamped to the last and not to the first.
    fn unsigned_layer(&mut self, layer: Expr) -> Result<Expr> {
        let operands = [layer, self.int(0)?];
        self.math(MathOp::Max, &operands, Type::int())
    }

    /// The coordinate, the layer of an array, and then a level or a sample.
    fn unsigned_address(&mut self, texture: &Texture, coordinate: &Expr, last: Option<Expr>) -> Result<Vec<Expr>> {
        let (coordinate, layer) = self.split_layer(texture, coordinate)?;
        [coordinate].iter().chain(&layer).chain(&last).map(|operand| self.convert(operand, Scalar::U32)).collect()
    }

    pub(super) fn texel_atomic(&mut self, function: &str, texel: &[Expr], value: Option<&Expr>) -> Result<Expr> {
        let texture = self.texture(&texel[0])?;
        let whole = Type::vector(texel_scalar(texture), 4);
        let mut operands = self.unsigned_address(texture, &texel[1], None)?;
        operands.extend(value.map(|value| self.splat(value, whole)).transpose()?);
        let old = texel[0].method(&format!("atomic_{function}"), &operands, whole);
        let old = if self.body.is_result_used { old.swizzle([0]) } else { Expr { ty: Type::void(), ..old } };
        if value.is_some() { self.fenced(&texel[0], old) } else { Ok(old) }
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        let (handle, rest) = args.split_first().ok_or_else(|| self.malformed(query.name()))?;
        let method = match query {
            TextureQuery::Size => return self.texture_size(handle, rest.first(), ty),
            TextureQuery::Levels => has_levels(self.texture(handle)?).then_some("get_num_mip_levels"),
            TextureQuery::Samples => self.texture(handle)?.multisampled.then_some("get_num_samples"),
            TextureQuery::IsResident => return Err(self.unsupported("the residency status of a texture access")),
            TextureQuery::SubpassLoad if rest.is_empty() => {
                let texel = Type::vector(texel_scalar(self.texture(handle)?), 4);
                return self.narrow(&Expr::atom(handle.text.clone(), texel), ty);
            }
            TextureQuery::SubpassLoad => return Err(self.unsupported("a load of one sample of a subpass input")),
        };
        match method {
            Some(method) => Ok(handle.method(method, &[], ty)),
            None => self.number(ty, 1.0),
        }
    }

    fn texture_size(&mut self, handle: &Expr, level: Option<&Expr>, ty: Type) -> Result<Expr> {
        let texture = self.texture(handle)?;
        let level = level.filter(|_| has_metal_levels(texture)).map(|level| self.stable(level)).transpose()?;
        let axes = ["get_width", "get_height", "get_depth"].into_iter();
        let axes = axes.take((ty.width() - u32::from(texture.arrayed)) as usize);
        let mut sizes: Vec<_> = axes.map(|axis| handle.method(axis, level.as_slice(), Type::uint())).collect();
        sizes.extend(texture.arrayed.then(|| handle.method("get_array_size", &[], Type::uint())));
        self.vector(&sizes)
    }
}

fn gradient_option(shape: TextureShape) -> &'static str {
    match shape {
        TextureShape::D3 => "gradient3d",
        TextureShape::Cube => "gradientcube",
        TextureShape::D1 | TextureShape::D2 | TextureShape::Buffer | TextureShape::Subpass => "gradient2d",
    }
}
