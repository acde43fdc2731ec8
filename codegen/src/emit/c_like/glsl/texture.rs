//! Textures, images and subpass inputs.

use super::super::texture::{has_levels, is_image, texel_scalar};
use super::{Expr, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureQuery};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn texture_type(&mut self, texture: &Texture) -> Result<String> {
        if texture.access == Access::Feedback {
            return Err(self.unsupported("a sampler feedback map"));
        }
        let scalar = texel_scalar(texture);
        if scalar.bits() == 64 {
            self.require("GL_EXT_shader_image_int64");
        }
        let family = match texture {
            Texture { shape: TextureShape::Subpass, .. } => "subpassInput",
            Texture { combined: true, .. } => "sampler",
            _ if is_image(texture) => "image",
            _ => "texture",
        };
        let shape = match texture.shape {
            TextureShape::D1 => "1D",
            TextureShape::D2 => "2D",
            TextureShape::D3 => "3D",
            TextureShape::Cube => "Cube",
            TextureShape::Buffer => "Buffer",
            TextureShape::Subpass => "",
        };
        let suffixes =
            [(texture.multisampled, "MS"), (texture.arrayed, "Array"), (texture.shadow && texture.combined, "Shadow")];
        let suffixes = suffixes.map(|(has, suffix)| if has { suffix } else { "" }).concat();
        Ok(format!("{}{family}{shape}{suffixes}", self.spelling(scalar).1))
    }

    pub(super) fn image_format(&mut self, texture: &Texture) -> Option<String> {
        let format = texture.vulkan_format().filter(|format| format != "bgra8");
        if format.is_none() && texture.access != Access::Write {
            self.require("GL_EXT_shader_image_load_formatted");
        }
        format.map(String::from)
    }

    /// The texture as an operand of a function that does not sample.
    fn unsampled(&mut self, handle: &Expr, texture: &Texture) -> Expr {
        if !is_image(texture) && !texture.combined {
            self.require("GL_EXT_samplerless_texture_functions");
        }
        handle.clone()
    }

    pub(super) fn access_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let it = self.texture_operands(op, args)?;
        let texture = self.texture(it.texture)?;
        let mut texel = Type::vector(texel_scalar(texture), 4);
        let mut operands = Vec::new();
        let offset = it.offset.map(|offset| self.convert(offset, Scalar::I32)).transpose()?;
        let mut name = match op.access {
            TextureAccess::Load | TextureAccess::Store => {
                let (coordinate, level) = self.texel_address(op, &it)?;
                let sample = self.sample_index(texture, &it)?;
                operands
                    .extend([self.unsampled(it.texture, texture), coordinate].into_iter().chain(level).chain(sample));
                if let Some(value) = it.stored {
                    operands.push(self.widen(value, texel)?);
                    return Ok(Expr::call("imageStore", &operands, ty));
                }
                if is_image(texture) { "imageLoad" } else { "texelFetch" }.to_owned()
            }
            access => {
                if op.needs_derivatives() {
                    self.require_derivatives()?;
                }
                let combined = Texture { combined: true, shadow: it.compare.is_some(), ..texture.clone() };
                operands.push(match it.sampler {
                    Some(sampler) => {
                        Expr::call(self.texture_type(&combined)?, &[it.texture.clone(), sampler.clone()], ty)
                    }
                    None => it.texture.clone(),
                });
                match access {
                    TextureAccess::Sample => {
                        texel = if it.compare.is_some() { Type::float() } else { texel };
                        self.sample(op, args, texture, &mut operands)?
                    }
                    TextureAccess::Lod | TextureAccess::UnclampedLod => {
                        operands.push(it.coordinate.clone());
                        let levels = Expr::call("textureQueryLod", &operands, Type::vector(Scalar::F32, 2));
                        return Ok(levels.swizzle([u32::from(access == TextureAccess::UnclampedLod)]));
                    }
                    _ => {
                        operands.extend([it.coordinate].into_iter().chain(it.compare).cloned().chain(offset.clone()));
                        if let Some(offsets) = it.offsets {
                            operands.push(Expr::call("ivec2[4]", &offsets.map(Expr::clone), ty));
                        }
                        format!(
                            "textureGather{}",
                            if it.offsets.is_some() {
                                "Offsets"
                            } else if offset.is_some() {
                                "Offset"
                            } else {
                                ""
                            }
                        )
                    }
                }
            }
        };
        // These two optional operands come after the result of a sparse access.
        let component = op.access.gathered_component().filter(|&component| component != 0 && it.compare.is_none());
        let last = component.map(|component| self.int(component.into())).transpose()?.or(it.bias.cloned());
        let Some(status) = it.status else {
            operands.extend(last);
            return self.narrow(&Expr::call(name, &operands, texel), ty);
        };
        self.require("GL_ARB_sparse_texture2");
        name = format!("sparse{}{}ARB", name[..1].to_uppercase(), name[1..].trim_end_matches("ARB"));
        let result = self.variable("texel", texel, None)?;
        operands.extend([result.clone()].into_iter().chain(last));
        let code = self.convert(&Expr::call(name, &operands, Type::int()), Scalar::U32)?;
        self.store(status, &code)?;
        self.narrow(&result, ty)
    }

    /// Adds the operands of a sample, up to its bias, and gives the function's name.
    fn sample(&mut self, op: TextureOp, args: &[Expr], texture: &Texture, operands: &mut Vec<Expr>) -> Result<String> {
        let it = self.texture_operands(op, args)?;
        let zero = self.number(Type::float(), 0.0)?;
        match it.compare {
            None => operands.push(it.coordinate.clone()),
            Some(reference) => match it.coordinate.ty.width() {
                1 => operands.push(self.vector(&[it.coordinate.clone(), zero.clone(), reference.clone()])?),
                4 => operands.extend([it.coordinate.clone(), reference.clone()]),
                _ => operands.push(self.vector(&[it.coordinate.clone(), reference.clone()])?),
            },
        }
        let level = it.level.cloned().or(op.flags.contains(TextureFlags::ZERO).then_some(zero));
        let is_layered = texture.arrayed || texture.shape == TextureShape::Cube;
        if it.compare.is_some() && is_layered && (level.is_some() || it.bias.is_some()) {
            self.require("GL_EXT_texture_shadow_lod");
        }
        if it.clamp.is_some() {
            self.require("GL_ARB_sparse_texture_clamp");
        }
        let parts = [
            (level.is_some(), "Lod"),
            (it.gradient.is_some(), "Grad"),
            (it.offset.is_some(), "Offset"),
            (it.clamp.is_some(), "ClampARB"),
        ];
        operands.extend(
            level.into_iter().chain(it.gradient.into_iter().flatten().chain(it.offset).chain(it.clamp).cloned()),
        );
        Ok(format!("texture{}", parts.map(|(has, part)| if has { part } else { "" }).concat()))
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        let [handle, rest @ ..] = args else { return Err(self.malformed(query.name())) };
        if query == TextureQuery::IsResident {
            self.require("GL_ARB_sparse_texture2");
            return self.template("sparseTexelsResidentARB(int($0))", args, ty);
        }
        let texture = self.texture(handle)?;
        let index = rest.first().map(|index| self.convert(index, Scalar::I32)).transpose()?;
        let (function, extra) = match query {
            TextureQuery::SubpassLoad => {
                let operands: Vec<_> = [handle.clone()].into_iter().chain(index).collect();
                return self.narrow(&Expr::call("subpassLoad", &operands, Type::vector(texel_scalar(texture), 4)), ty);
            }
            TextureQuery::Levels if has_levels(texture) => ("QueryLevels", None),
            TextureQuery::Samples if texture.multisampled => ("Samples", None),
            TextureQuery::Size if has_levels(texture) => ("Size", Some(index.map_or_else(|| self.int(0), Ok)?)),
            TextureQuery::Size => ("Size", None),
            _ => return self.number(ty, 1.0),
        };
        let family = if is_image(texture) { "image" } else { "texture" };
        let operands: Vec<_> = [self.unsampled(handle, texture)].into_iter().chain(extra).collect();
        let signed = Expr::call(format!("{family}{function}"), &operands, ty.with_scalar(Scalar::I32));
        self.convert(&signed, ty.scalar().unwrap_or(Scalar::U32))
    }
}
