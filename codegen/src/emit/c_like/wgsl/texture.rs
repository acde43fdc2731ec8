//! Textures and storage textures.

use super::super::texture::{has_levels, is_image, texel_scalar};
use super::{Expr, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureQuery};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn texture_type(&mut self, id: GlobalId, texture: &Texture) -> Result<String> {
        let shape = match (texture.shape, texture.arrayed) {
            (TextureShape::D1, false) => "1d",
            (TextureShape::D2, false) => "2d",
            (TextureShape::D2, true) if !texture.multisampled => "2d_array",
            (TextureShape::D3, false) => "3d",
            (TextureShape::Cube, false) => "cube",
            (TextureShape::Cube, true) => "cube_array",
            _ => return Err(self.unsupported(format_args!("a `{texture}`"))),
        };
        if is_image(texture) {
            let format = texture.format.as_deref().map_or_else(|| inferred_format(texture), stated_format);
            let access = if texture.access == Access::Write { "write" } else { "read_write" };
            return Ok(format!("texture_storage_{shape}<{format}, {access}>"));
        }
        if self.language.depth_textures.contains(&id) {
            return Ok(format!("texture_depth_{shape}"));
        }
        let samples = if texture.multisampled { "multisampled_" } else { "" };
        Ok(format!("texture_{samples}{shape}<{}>", self.type_name(texel_scalar(texture).into())?))
    }

    pub(super) fn access_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let it = self.texture_operands(op, args)?;
        let is_lod = matches!(op.access, TextureAccess::Lod | TextureAccess::UnclampedLod);
        let compares_at_level = it.compare.is_some() && (it.level.or(it.bias).is_some() || it.gradient.is_some());
        if is_lod || compares_at_level || it.offsets.is_some() || it.clamp.or(it.status).is_some() {
            return Err(self.unsupported_access(op));
        }
        let texture = self.texture(it.texture)?;
        let is_depth = self.language.depth_textures.contains(&self.handle(it.texture)?.0);
        let component = op.access.gathered_component();
        let texel = Type::vector(texel_scalar(texture), if is_depth && component.is_none() { 1 } else { 4 });
        let mut operands = vec![it.texture.clone()];
        let function = if matches!(op.access, TextureAccess::Load | TextureAccess::Store) {
            let (coordinate, level) = self.texel_address(op, &it)?;
            let (coordinate, layer) = self.split_layer(texture, &coordinate)?;
            let sample = self.sample_index(texture, &it)?;
            operands.extend([coordinate].into_iter().chain(layer).chain(level).chain(sample));
            if let Some(value) = it.stored {
                operands.push(self.widen(value, texel)?);
                return Ok(Expr::call("textureStore", &operands, ty));
            }
            "textureLoad".into()
        } else {
            if op.needs_derivatives() {
                self.allow_derivatives();
            }
            operands.push(it.sampler.cloned().map_or_else(|| self.companion(it.texture), Ok)?);
            let (coordinate, layer) = self.split_layer(texture, it.coordinate)?;
            let mut level = it.level.cloned();
            if op.flags.contains(TextureFlags::ZERO) && it.compare.is_none() {
                level = Some(self.number(Type::float(), 0.0)?);
            }
            let level = level
                .map(|level| self.convert(&level, if is_depth { Scalar::I32 } else { Scalar::F32 }))
                .transpose()?;
            let parts = [
                (it.compare.is_some(), "Compare"),
                (it.bias.is_some(), "Bias"),
                (level.is_some() || op.flags.contains(TextureFlags::ZERO), "Level"),
                (it.gradient.is_some(), "Grad"),
            ];
            let rest = it.compare.into_iter().chain(it.bias).chain(it.gradient.into_iter().flatten()).cloned();
            operands.extend([coordinate].into_iter().chain(layer).chain(rest).chain(level).chain(it.offset.cloned()));
            if let Some(component) = component.filter(|_| !is_depth) {
                operands.insert(0, self.int(component.into())?);
            }
            let verb = if component.is_some() { "Gather" } else { "Sample" };
            format!("texture{verb}{}", parts.map(|(has, part)| if has { part } else { "" }).concat())
        };
        let mut result = Expr::call(function, &operands, texel);
        if texel.width() < ty.width() {
            result = self.widen(&result, ty)?;
        }
        self.narrow(&result, ty)
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        let (TextureQuery::Size | TextureQuery::Levels | TextureQuery::Samples, [handle, ..]) = (query, args) else {
            return Err(self.unsupported(format_args!("the operation `{}`", query.name())));
        };
        let texture = self.texture(handle)?;
        let args = if has_levels(texture) { args } else { &args[..1] };
        match query {
            TextureQuery::Size if texture.arrayed => {
                self.template("$TR(textureDimensions($*0), textureNumLayers($0))", args, ty)
            }
            TextureQuery::Size => self.template("textureDimensions", args, ty),
            TextureQuery::Levels if has_levels(texture) => self.template("textureNumLevels", args, ty),
            TextureQuery::Samples if texture.multisampled => self.template("textureNumSamples", args, ty),
            _ => self.number(ty, 1.0),
        }
    }
}

/// A storage texture must have a format, so without a `[format]` it is the widest that holds the element.
fn inferred_format(texture: &Texture) -> String {
    let channels = ["r", "rg", "rgba", "rgba"][texture.element.width() as usize - 1];
    match texture.element.scalar() {
        Some(Scalar::F16) => "rgba16float".into(),
        Some(scalar) if scalar.is_signed() => format!("{channels}32sint"),
        Some(scalar) if scalar.is_unsigned() => format!("{channels}32uint"),
        _ => format!("{channels}32float"),
    }
}

/// WGSL's name for a format that is spelled as in GLSL.
fn stated_format(format: &str) -> String {
    let format = match format {
        "r11f_g11f_b10f" | "r11g11b10f" => return "rg11b10ufloat".into(),
        other => other.replace("rgb10_a2", "rgb10a2"),
    };
    let kinds = [("_snorm", "snorm"), ("ui", "uint"), ("i", "sint"), ("f", "float"), ("", "unorm")];
    kinds
        .into_iter()
        .find_map(|(suffix, kind)| Some(format!("{}{kind}", format.strip_suffix(suffix)?)))
        .unwrap_or(format)
}
