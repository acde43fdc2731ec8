//! Textures.

use super::super::texture::{has_levels, texel_scalar};
use super::{Expr, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureQuery};
use crate::ir::*;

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
        let it = self.texture_operands(op, args)?;
        let texture = self.texture(it.texture)?;
        if it.offsets.is_some()
            || it.status.is_some()
            || it.offset.is_some() && op.access == TextureAccess::Sample && texture.shape == TextureShape::D1
        {
            return Err(self.unsupported_access(op));
        }
        let is_depth = self.language.depth_textures.contains(&self.handle(it.texture)?.0);
        let component = op.access.gathered_component();
        let texel = Type::vector(texel_scalar(texture), if is_depth && component.is_none() { 1 } else { 4 });
        let mut operands = Vec::new();
        let method = if matches!(op.access, TextureAccess::Load | TextureAccess::Store) {
            operands.extend(it.stored.map(|value| self.widen(value, texel)).transpose()?);
            let (coordinate, level) = self.texel_address(op, &it)?;
            let sample = self.sample_index(texture, &it)?;
            operands.extend(self.unsigned_address(texture, &coordinate, level.or(sample))?);
            if it.stored.is_some() {
                return Ok(it.texture.method("write", &operands, ty));
            }
            "read".into()
        } else {
            operands.push(it.sampler.cloned().map_or_else(|| self.metal_companion(it.texture), Ok)?);
            if matches!(op.access, TextureAccess::Lod | TextureAccess::UnclampedLod) {
                let method =
                    if op.access == TextureAccess::Lod { "calculate_clamped_lod" } else { "calculate_unclamped_lod" };
                return Ok(it.texture.method(method, &[operands, vec![it.coordinate.clone()]].concat(), ty));
            }
            let (coordinate, layer) = self.split_layer(texture, it.coordinate)?;
            operands.extend([coordinate].into_iter().chain(layer).chain(it.compare.cloned()));
            let option =
                |name, operand: Option<&Expr>| operand.map(|it| Expr::call(name, std::slice::from_ref(it), ty));
            let zero = op.flags.contains(TextureFlags::ZERO).then(|| self.number(Type::float(), 0.0)).transpose()?;
            let gradient = match texture.shape {
                TextureShape::D3 => "gradient3d",
                TextureShape::Cube => "gradientcube",
                _ => "gradient2d",
            };
            let gradient = it.gradient.map(|it| Expr::call(gradient, &it.map(Expr::clone), ty));
            let options = [
                option("bias", it.bias),
                option("level", it.level.or(zero.as_ref())),
                gradient,
                option("min_lod_clamp", it.clamp),
            ];
            // A texture of one dimension has no levels.
            let options = options.into_iter().flatten().filter(|_| texture.shape != TextureShape::D1);
            operands.extend(options.chain(it.offset.cloned()));
            if let Some(component) = component.filter(|&component| component != 0 && !is_depth) {
                let lacks_offset = it.offset.is_none() && texture.shape != TextureShape::Cube;
                operands.extend(lacks_offset.then(|| Expr::atom("int2(0)", ty)));
                operands.push(Expr::atom(format!("component::{}", ["x", "y", "z", "w"][component as usize]), ty));
            }
            format!(
                "{}{}",
                if component.is_some() { "gather" } else { "sample" },
                if it.compare.is_some() { "_compare" } else { "" }
            )
        };
        let mut result = it.texture.method(&method, &operands, texel);
        if texel.width() < ty.width() {
            result = self.widen(&result, ty)?;
        }
        self.narrow(&result, ty)
    }

    /// The coordinate, the layer of an array, and then a level or a sample.
    fn unsigned_address(&mut self, texture: &Texture, coordinate: &Expr, last: Option<Expr>) -> Result<Vec<Expr>> {
        let (coordinate, layer) = self.split_layer(texture, coordinate)?;
        [coordinate].iter().chain(&layer).chain(&last).map(|operand| self.convert(operand, Scalar::U32)).collect()
    }

    pub(super) fn texel_atomic(
        &mut self,
        function: &str,
        texel: &[Expr],
        value: Option<&Expr>,
        ty: Type,
    ) -> Result<Expr> {
        let texture = self.texture(&texel[0])?;
        let whole = Type::vector(texel_scalar(texture), 4);
        let mut operands = self.unsigned_address(texture, &texel[1], None)?;
        operands.extend(value.map(|value| self.splat(value, whole)).transpose()?);
        let old = texel[0].method(&format!("atomic_{function}"), &operands, whole);
        Ok(if self.body.is_result_used { old.swizzle([0]) } else { Expr { ty, ..old } })
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        if let (TextureQuery::SubpassLoad, [input]) = (query, args) {
            let texel = Type::vector(texel_scalar(self.texture(input)?), 4);
            return self.narrow(&Expr::atom(input.text.clone(), texel), ty);
        }
        let (TextureQuery::Size | TextureQuery::Levels | TextureQuery::Samples, [handle, level @ ..]) = (query, args)
        else {
            return Err(self.unsupported(format_args!("the operation `{}`", query.name())));
        };
        let texture = self.texture(handle)?;
        match query {
            TextureQuery::Size => {
                let level = level
                    .iter()
                    .filter(|_| has_levels(texture))
                    .map(|it| self.stable(it))
                    .collect::<Result<Vec<_>>>()?;
                let axes = ["get_width", "get_height", "get_depth"]
                    .into_iter()
                    .take((ty.width() - u32::from(texture.arrayed)) as usize);
                let mut sizes: Vec<_> = axes.map(|axis| handle.method(axis, &level, Type::uint())).collect();
                sizes.extend(texture.arrayed.then(|| handle.method("get_array_size", &[], Type::uint())));
                self.vector(&sizes)
            }
            TextureQuery::Levels if has_levels(texture) => Ok(handle.method("get_num_mip_levels", &[], ty)),
            TextureQuery::Samples if texture.multisampled => Ok(handle.method("get_num_samples", &[], ty)),
            _ => self.number(ty, 1.0),
        }
    }
}
