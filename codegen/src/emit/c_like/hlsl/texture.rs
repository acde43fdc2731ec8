//! Textures and typed buffers.
//!
//! A method takes its optional operands in a fixed order, so one that the IR lacks is zero when a later one is given.

use super::super::sampling::is_immediate_offset;
use super::super::texture::{axes, has_levels, is_image};
use super::{Expr, Writer};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureOperands, TextureQuery};
use crate::ir::*;

impl Writer<'_> {
    pub(super) fn access_texture(&mut self, op: TextureOp, args: &[Expr], ty: Type) -> Result<Expr> {
        let it = self.texture_operands(op, args)?;
        self.validate_access(op, &it)?;
        let method = match op.access {
            TextureAccess::Load => return self.load_texel(op, &it, ty),
            TextureAccess::Store => return self.store_texel(op, &it, ty),
            TextureAccess::Sample => sample_method(op),
            TextureAccess::Lod => "CalculateLevelOfDetail".into(),
            TextureAccess::UnclampedLod => "CalculateLevelOfDetailUnclamped".into(),
            TextureAccess::GatherRed => gather_method(op, "Red"),
            TextureAccess::GatherGreen => gather_method(op, "Green"),
            TextureAccess::GatherBlue => gather_method(op, "Blue"),
            TextureAccess::GatherAlpha => gather_method(op, "Alpha"),
        };
        let operands = self.sampling_operands(op, &it)?;
        Ok(it.texture.method(&method, &operands, ty))
    }

    fn sampling_operands(&mut self, op: TextureOp, it: &TextureOperands<&Expr>) -> Result<Vec<Expr>> {
        // Every field is named, so that a new operand cannot be dropped here.
        let &TextureOperands {
            texture,
            sampler,
            coordinate,
            compare,
            bias,
            level,
            gradient,
            offset,
            offsets,
            clamp,
            status,
            sample_index: None,
            stored: None,
        } = it
        else {
            return Err(self.malformed(op));
        };
        let sampler = match sampler {
            Some(sampler) => sampler.clone(),
            None => self.own_sampler(texture, op)?,
        };
        let zero = self.number(Type::float(), 0.0)?;
        let at_level_zero = op.flags.contains(TextureFlags::ZERO);
        let level = level.or((at_level_zero && compare.is_none()).then_some(&zero));
        let takes_clamp = op.access == TextureAccess::Sample && level.is_none() && !at_level_zero;
        let clamp = clamp.or((takes_clamp && status.is_some()).then_some(&zero));
        let offset = self.offset_before(texture, offset, offsets.is_none() && clamp.or(status).is_some())?;

        let detail = bias.into_iter().chain(level).chain(gradient.into_iter().flatten());
        let shifts = offset.iter().chain(offsets.into_iter().flatten());
        Ok([&sampler, coordinate]
            .into_iter()
            .chain(compare)
            .chain(detail)
            .chain(shifts)
            .chain(clamp)
            .chain(status)
            .cloned()
            .collect())
    }

    /// The offset, which is zero if it `is_followed` by other operands and the texture takes one.
    fn offset_before(&mut self, handle: &Expr, offset: Option<&Expr>, is_followed: bool) -> Result<Option<Expr>> {
        let texture = self.texture(handle)?;
        if offset.is_some() || !is_followed || matches!(texture.shape, TextureShape::Cube | TextureShape::Buffer) {
            return Ok(offset.cloned());
        }
        self.number(Type::vector(Scalar::I32, axes(texture) as u32), 0.0).map(Some)
    }

    fn load_texel(&mut self, op: TextureOp, it: &TextureOperands<&Expr>, ty: Type) -> Result<Expr> {
        let texture = self.texture(it.texture)?;
        if op.flags.is_empty() {
            return Ok(it.texture.subscript(it.coordinate, ty));
        }

        // An offset that `Load` does not take is added to the coordinate.
        let offset = it.offset.filter(|offset| !is_image(texture) && is_immediate_offset(offset));
        let coordinate = if op.flags.contains(TextureFlags::MIP) && offset.is_some() == it.offset.is_some() {
            it.coordinate.clone()
        } else {
            let added = it.offset.filter(|_| offset.is_none());
            let (position, level) = self.texel_address(op, &TextureOperands { offset: added, ..*it })?;
            self.vector(&[position].into_iter().chain(level).collect::<Vec<_>>())?
        };
        let sample = self.sample_index(texture, it)?;
        let offset = self.offset_before(it.texture, offset, it.status.is_some() && !is_image(texture))?;
        let operands: Vec<_> = [coordinate].into_iter().chain(sample).chain(offset).chain(it.status.cloned()).collect();
        Ok(it.texture.method("Load", &operands, ty))
    }

    fn store_texel(&mut self, op: TextureOp, it: &TextureOperands<&Expr>, ty: Type) -> Result<Expr> {
        let (Some(value), true) = (it.stored, (op.flags - TextureFlags::INDEX).is_empty()) else {
            return Err(self.malformed(op));
        };
        let plane = it.sample_index.map(|index| it.texture.member("sample", ty).subscript(index, ty));
        self.store(&plane.as_ref().unwrap_or(it.texture).subscript(it.coordinate, value.ty), value)?;
        Ok(Expr::nothing(ty))
    }

    /// The sampler of a combined texture, which must be of the kind that the access needs.
    fn own_sampler(&mut self, handle: &Expr, op: TextureOp) -> Result<Expr> {
        let is_comparing = self.is_comparing(self.handle(handle)?.0, self.texture(handle)?);
        let takes_either = matches!(op.access, TextureAccess::Lod | TextureAccess::UnclampedLod);
        if !takes_either && is_comparing != op.flags.contains(TextureFlags::COMPARE) {
            return Err(self.unsupported("one sampler that is used both with and without a comparison"));
        }
        self.companion(handle)
    }

    /// Whether the sampler of this combined texture is declared as a `SamplerComparisonState`.
    pub(super) fn is_comparing(&self, id: GlobalId, texture: &Texture) -> bool {
        texture.shadow || self.language.compared.contains(&id)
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

fn sample_method(op: TextureOp) -> String {
    let compares = op.flags.contains(TextureFlags::COMPARE);
    let parts = [
        (TextureFlags::COMPARE, "Cmp"),
        (TextureFlags::BIAS, "Bias"),
        (TextureFlags::LEVEL, "Level"),
        (TextureFlags::ZERO, if compares { "LevelZero" } else { "Level" }),
        (TextureFlags::GRADIENT, "Grad"),
    ];
    format!("Sample{}", parts.map(|(flag, word)| if op.flags.contains(flag) { word } else { "" }).concat())
}

fn gather_method(op: TextureOp, channel: &str) -> String {
    format!("Gather{}{channel}", if op.flags.contains(TextureFlags::COMPARE) { "Cmp" } else { "" })
}
