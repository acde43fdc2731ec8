//! Textures, images and subpass inputs.

use super::super::sampling::is_immediate_offset;
use super::super::texture::{has_levels, is_image, texel_scalar};
use super::{Expr, Form, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureOperands, TextureQuery};
use crate::ir::*;

/// A call of a function that reads a texture.
struct Call {
    name: String,
    operands: Vec<Expr>,
    /// A bias or a channel. The sparse form of the function takes its result before this.
    last: Option<Expr>,
    result: Type,
}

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
        self.validate_access(op, &it)?;
        let texture = self.texture(it.texture)?;
        if op.needs_derivatives() {
            self.require_derivatives()?;
        }

        let texel = Type::vector(texel_scalar(texture), 4);
        let call = match op.access {
            TextureAccess::Load | TextureAccess::Store => {
                let (coordinate, level) = self.texel_address(op, &it)?;
                let (handle, sample) = (self.with_comparison(it.texture, false)?, self.sample_index(texture, &it)?);
                let address = [self.unsampled(&handle, texture), coordinate];
                let mut operands: Vec<_> = address.into_iter().chain(level).chain(sample).collect();
                if let Some(value) = it.stored {
                    operands.push(self.widen(value, texel)?);
                    return Ok(Expr::call("imageStore", &operands, ty));
                }
                let name = if is_image(texture) { "imageLoad" } else { "texelFetch" };
                Call { name: name.into(), operands, last: None, result: texel }
            }
            TextureAccess::Sample => self.sample(op, &it, texture)?,
            TextureAccess::Lod | TextureAccess::UnclampedLod => {
                let operands = [self.combined(&it, texture)?, it.coordinate.clone()];
                let levels = Expr::call("textureQueryLod", &operands, Type::vector(Scalar::F32, 2));
                return Ok(levels.swizzle([u32::from(op.access == TextureAccess::UnclampedLod)]));
            }
            TextureAccess::GatherRed
            | TextureAccess::GatherGreen
            | TextureAccess::GatherBlue
            | TextureAccess::GatherAlpha => {
                let needs_four = it.offsets.is_some_and(|offsets| !offsets.into_iter().all(is_immediate_offset));
                if needs_four && it.status.is_some() {
                    return Err(self.unsupported("the status of a gather whose four offsets are not small constants"));
                }
                if needs_four && let Some(texels) = self.emulate_offsets(op, args, ty)? {
                    return Ok(texels);
                }
                self.gather(op, &it, texture)?
            }
        };
        let read = match it.status {
            Some(status) => self.sparse_call(call, texture, status)?,
            None => Expr::call(call.name, &[call.operands, Vec::from_iter(call.last)].concat(), call.result),
        };
        self.narrow(&read, ty)
    }

    /// The texture together with its sampler.
    fn combined(&mut self, it: &TextureOperands<&Expr>, texture: &Texture) -> Result<Expr> {
        let Some(sampler) = it.sampler else { return self.with_comparison(it.texture, it.compare.is_some()) };
        let combined = Texture { combined: true, shadow: it.compare.is_some(), ..texture.clone() };
        Ok(Expr::call(self.texture_type(&combined)?, &[it.texture.clone(), sampler.clone()], it.texture.ty))
    }

    fn sample(&mut self, op: TextureOp, it: &TextureOperands<&Expr>, texture: &Texture) -> Result<Call> {
        // Every field is named, so that a new operand cannot be dropped here.
        let &TextureOperands {
            texture: _,
            sampler: _,
            status: _,
            coordinate,
            compare,
            bias,
            level,
            gradient,
            offset,
            clamp,
            sample_index: None,
            offsets: None,
            stored: None,
        } = it
        else {
            return Err(self.malformed(op));
        };
        let zero = self.number(Type::float(), 0.0)?;
        let level = level.or(op.flags.contains(TextureFlags::ZERO).then_some(&zero));
        let clamp = clamp.filter(|clamp| !matches!(&clamp.form, Form::Constant(least) if least.is_zero()));
        if compare.is_some() {
            self.admit_comparison(op, texture, clamp.is_some())?;
        }
        if clamp.is_some() {
            self.require("GL_ARB_sparse_texture_clamp");
        }

        let mut operands = vec![self.combined(it, texture)?];
        // The reference is the coordinate's third or fourth component, where there is room for it.
        match (compare, coordinate.ty.width()) {
            (None, _) => operands.push(coordinate.clone()),
            (Some(reference), 1) => operands.push(self.vector(&[coordinate, &zero, reference].map(Expr::clone))?),
            (Some(reference), 4) => operands.extend([coordinate, reference].map(Expr::clone)),
            (Some(reference), _) => operands.push(self.vector(&[coordinate, reference].map(Expr::clone))?),
        }
        operands.extend(level.into_iter().chain(gradient.into_iter().flatten()).chain(offset).chain(clamp).cloned());
        let parts = [
            (level.is_some(), "Lod"),
            (gradient.is_some(), "Grad"),
            (offset.is_some(), "Offset"),
            (clamp.is_some(), "ClampARB"),
        ];
        let name = format!("texture{}", parts.map(|(has, part)| if has { part } else { "" }).concat());
        let result = Type::vector(texel_scalar(texture), if compare.is_some() { 1 } else { 4 });
        Ok(Call { name, operands, last: bias.cloned(), result })
    }

    /// Core GLSL compares with a 2D array or a cube map in few ways, and extensions add only some of the others.
    fn admit_comparison(&mut self, op: TextureOp, texture: &Texture, is_clamped: bool) -> Result<()> {
        let has = |flags| op.flags.intersects(flags);
        let (is_cube, has_level) = (texture.shape == TextureShape::Cube, has(TextureFlags::LEVEL | TextureFlags::ZERO));
        let is_layered = texture.arrayed && texture.shape != TextureShape::D1;
        let needs_extension = (is_layered || is_cube) && has_level || is_layered && has(TextureFlags::BIAS);
        if is_cube && texture.arrayed && has(TextureFlags::GRADIENT)
            || needs_extension && (is_clamped || has(TextureFlags::STATUS))
        {
            return Err(self.unsupported(format_args!("the operation `{op}` on a `{texture}`")));
        }
        if needs_extension {
            self.require("GL_EXT_texture_shadow_lod");
        }
        Ok(())
    }

    fn gather(&mut self, op: TextureOp, it: &TextureOperands<&Expr>, texture: &Texture) -> Result<Call> {
        let channel = op.access.gathered_component().filter(|&channel| channel != 0);
        // With one channel, a comparison can only mean that channel.
        if it.compare.is_some() && channel.is_some() && !texture.element.is_scalar() {
            return Err(self.unsupported("a comparison with any channel but red"));
        }
        let last = channel.filter(|_| it.compare.is_none()).map(|channel| self.int(channel.into())).transpose()?;

        let mut operands = vec![self.combined(it, texture)?, it.coordinate.clone()];
        operands.extend(it.compare.cloned());
        let name = match (it.offset, it.offsets) {
            (None, None) => "textureGather",
            (Some(offset), None) => {
                operands.push(self.convert(offset, Scalar::I32)?);
                "textureGatherOffset"
            }
            (None, Some(offsets)) => {
                operands.push(Expr::call("ivec2[4]", &offsets.map(Expr::clone), Type::array(offsets[0].ty, 4)));
                "textureGatherOffsets"
            }
            (Some(_), Some(_)) => return Err(self.malformed(op)),
        };
        Ok(Call { name: name.into(), operands, last, result: Type::vector(texel_scalar(texture), 4) })
    }

    /// Stores the residency code in `status`, and gives the texel.
    fn sparse_call(&mut self, call: Call, texture: &Texture, status: &Expr) -> Result<Expr> {
        if matches!(texture.shape, TextureShape::D1 | TextureShape::Buffer) {
            return Err(self.unsupported(format_args!("the status of an access to a `{texture}`")));
        }
        self.require("GL_ARB_sparse_texture2");
        let (first, rest) = call.name.trim_end_matches("ARB").split_at(1);
        let texel = self.variable("texel", call.result, None)?;
        let operands: Vec<_> = call.operands.into_iter().chain([texel.clone()]).chain(call.last).collect();
        let code = Expr::call(format!("sparse{}{rest}ARB", first.to_uppercase()), &operands, Type::int());
        let code = self.convert(&code, Scalar::U32)?;
        self.store(status, &code)?;
        Ok(texel)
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
            TextureQuery::Levels | TextureQuery::Samples => return self.number(ty, 1.0),
            TextureQuery::IsResident => return Err(self.malformed(query.name())),
        };
        let family = if is_image(texture) { "image" } else { "texture" };
        let operands: Vec<_> = [self.unsampled(handle, texture)].into_iter().chain(extra).collect();
        let signed = Expr::call(format!("{family}{function}"), &operands, ty.with_scalar(Scalar::I32));
        self.convert(&signed, ty.scalar().unwrap_or(Scalar::U32))
    }
}
