//! Textures and typed buffers. The IR's operands are in HLSL's order already.

use super::super::texture::{axes, has_levels};
use super::{Expr, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureQuery};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn access_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let positions: Vec<usize> = (0..args.len()).collect();
        let roles = op.operands(&positions).ok_or_else(|| self.malformed(op))?;
        let (texture, description) = (&args[0], self.texture(&args[0])?);
        let mut rest = args[1..].to_vec();
        let has = |flags| op.flags.intersects(flags);
        let part = |flags, word| if has(flags) { word } else { "" };
        let compare = part(TextureFlags::COMPARE, "Cmp");
        let method = match op.access {
            TextureAccess::Store | TextureAccess::Load if op.flags.is_empty() => {
                let texel = texture.subscript(&rest[0], description.element);
                let Some(stored) = roles.stored else { return Ok(texel) };
                self.store(&texel, &args[stored])?;
                return Ok(Expr::nothing(ty));
            }
            TextureAccess::Store => {
                let (Some(index), Some(stored)) = (roles.sample_index, roles.stored) else {
                    return Err(self.malformed(op));
                };
                return self.template("$0.sample[$1][$2] = $3", &[0, index, 1, stored].map(|at| args[at].clone()), ty);
            }
            TextureAccess::Load => {
                if has_levels(description) && !has(TextureFlags::MIP) {
                    let parts = [self.convert(&rest[0], Scalar::I32)?, self.int(0)?];
                    rest[0] = self.vector(&parts)?;
                }
                return Ok(texture.method("Load", &rest, ty));
            }
            TextureAccess::Sample => {
                let variants = [
                    (TextureFlags::BIAS, "Bias"),
                    (TextureFlags::LEVEL, "Level"),
                    (TextureFlags::ZERO, "LevelZero"),
                    (TextureFlags::GRADIENT, "Grad"),
                ];
                format!("Sample{compare}{}", variants.map(|(flags, word)| part(flags, word)).concat())
            }
            TextureAccess::Lod => "CalculateLevelOfDetail".into(),
            TextureAccess::UnclampedLod => "CalculateLevelOfDetailUnclamped".into(),
            gather => {
                let colour = ["Red", "Green", "Blue", "Alpha"][gather.gathered_component().unwrap_or(0) as usize];
                format!("Gather{compare}{colour}")
            }
        };
        if roles.sampler.is_none() {
            rest.insert(0, self.companion(texture)?);
        }
        Ok(texture.method(&method, &rest, ty))
    }

    pub(super) fn query_texture(&mut self, query: TextureQuery, args: &[Expr], ty: Type) -> Result<Expr> {
        match query {
            TextureQuery::IsResident => return self.template("CheckAccessFullyMapped", args, ty),
            TextureQuery::SubpassLoad => return self.template(".SubpassLoad", args, ty),
            TextureQuery::Size | TextureQuery::Levels | TextureQuery::Samples => {}
        }
        let [handle, level @ ..] = args else { return Err(self.malformed(query.name())) };
        let texture = self.texture(handle)?;
        let axes = &["width", "height", "depth"][..axes(texture)];
        let asks_level = has_levels(texture) && (query == TextureQuery::Levels || !level.is_empty());
        let last = if texture.multisampled { Some("samples") } else { asks_level.then_some("levels") };
        let mut results = Vec::new();
        for name in axes.iter().copied().chain(texture.arrayed.then_some("layers")).chain(last) {
            results.push(self.variable(name, Type::uint(), None)?);
        }
        let level = level.first().cloned().map_or_else(|| self.number(Type::uint(), 0.0), Ok)?;
        let operands: Vec<_> = asks_level.then_some(level).into_iter().chain(results.iter().cloned()).collect();
        self.effect(handle.method("GetDimensions", &operands, Type::void()));
        let count = last.and_then(|_| results.pop());
        if query == TextureQuery::Size { self.vector(&results) } else { count.map_or_else(|| self.number(ty, 1.0), Ok) }
    }
}
