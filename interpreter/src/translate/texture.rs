//! Texture accesses: their operands as `float`s or `int`s, with the derivatives that choose a level made explicit.

use codegen::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureQuery};
use codegen::ir::{Resource, Result, Scalar, Texture, TextureShape, Type};

use super::{Operand, Translator};
use crate::code::{Action, Query, Register, TextureStep};
use crate::resources::{axis_count, channel_type};

const LAYER: usize = 3;

impl Translator<'_> {
    fn texture_type(&self, handle: &Operand) -> Result<&'static Texture> {
        match handle.ty.as_resource() {
            Some(Resource::Texture(texture)) if texture.multisampled => Err(self.unsupported("a multisampled texture")),
            Some(Resource::Texture(texture)) if texture.shape != TextureShape::Subpass => Ok(texture),
            _ => Err(self.unsupported(format_args!("a `{}`", handle.ty))),
        }
    }

    pub(super) fn texture(&mut self, op: TextureOp, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let roles =
            op.operands(&Vec::from_iter(operands)).ok_or_else(|| self.malformed("a texture lacks an operand"))?;
        let texture = self.texture_type(roles.texture)?;
        let is_exact = matches!(op.access, TextureAccess::Load | TextureAccess::Store);
        let number = if is_exact { Scalar::I32 } else { Scalar::F32 };

        let mut components = self.converted(roles.coordinate, number);
        let mip = components.pop_if(|_| op.flags.contains(TextureFlags::MIP));
        let coordinate = by_axis(texture, &components, is_exact);
        let mut scalar = |operand: Option<&Operand>| Some(self.vector::<1>(operand?, number)[0]);
        let [level, lowest_level, compare] = [roles.level.or(roles.bias), roles.clamp, roles.compare].map(&mut scalar);
        let gradient = match roles.gradient {
            Some(given) => Some(given.map(|change| self.vector(change, Scalar::F32))),
            None if op.needs_derivatives() => Some([0, 1].map(|axis| {
                [0, 1, 2].map(|component| self.difference(Scalar::F32, coordinate[component], axis, false))
            })),
            None => None,
        };
        let offsets = roles.offsets.into_iter().flatten().chain(roles.offset);
        let offsets = offsets.map(|offset| self.vector(offset, Scalar::I32)).collect();

        let gives_float = compare.is_some() || matches!(op.access, TextureAccess::Lod | TextureAccess::UnclampedLod);
        let channel = if gives_float { Scalar::F32 } else { channel_type(texture) };
        self.code.has_64_bit_values |= channel.bits() == 64;
        let channels = match roles.stored {
            Some(stored) => self.vector(stored, channel),
            None => {
                let first = Register(self.variable("".into(), Type::vector(channel, 4), false)?.position.offset);
                [0, 1, 2, 3].map(|index| first.plus(index))
            }
        };
        let step = TextureStep {
            op,
            texture: self.pin(roles.texture.component(0)),
            sampler: self.pin(roles.sampler.unwrap_or(roles.texture).component(0)),
            coordinate: coordinate.map(|it| self.pin(it)),
            level: self.pin(mip.or(level).unwrap_or(Register::ZERO)),
            lowest_level,
            compare,
            gradient: gradient.map(|changes| changes.map(|change| change.map(|it| self.pin(it)))),
            offsets,
            channels,
        };
        self.code.textures.push(step);
        self.effect(Action::Texture(self.code.textures.len() as u32 - 1), &[]);

        if let Some(status) = roles.status {
            self.store(self.place(status)?, &[Register::ZERO])?;
        }
        let read = channels.into_iter().take(self.scalar_count(ty)? as usize);
        Ok(read.map(|it| self.convert(it, channel, ty.scalar().unwrap_or(channel))).collect())
    }

    /// Its components, converted and pinned, and then zeros.
    fn vector<const N: usize>(&mut self, operand: &Operand, to: Scalar) -> [Register; N] {
        let components = self.converted(operand, to);
        std::array::from_fn(|index| components.get(index).map_or(Register::ZERO, |&it| self.pin(it)))
    }

    pub(super) fn texel_address(&mut self, handle: &Operand, coordinate: &Operand, texel: Type) -> Result<Register> {
        let texture = self.texture_type(handle)?;
        if texel.scalar().map(Scalar::bits) != Some(channel_type(texture).bits()) {
            return Err(self.unsupported(format_args!("an atomic operation on a texel of type `{texel}`")));
        }
        let [x, y, z, layer] = by_axis(texture, &self.converted(coordinate, Scalar::I32), true);
        let slice = if texture.shape == TextureShape::D3 { z } else { layer };
        Ok(self.emit(Action::TexelAddress, &[handle.component(0), x, y, slice]))
    }

    pub(super) fn texture_query(
        &mut self,
        query: TextureQuery,
        operands: &[Operand],
        ty: Type,
    ) -> Result<Vec<Register>> {
        let [handle] = self.leading(operands)?;
        if query == TextureQuery::IsResident {
            return Ok(vec![self.uint(1)]);
        }
        let texture = self.texture_type(handle)?;
        let level =
            operands.get(1).map_or(Register::ZERO, |it| self.convert(it.component(0), it.scalar(), Scalar::U32));
        let extents = (0..axis_count(texture.shape) as u8).map(|axis| Query::Extent { axis });
        let queries: Vec<_> = match query {
            TextureQuery::Size => extents.chain(texture.arrayed.then_some(Query::Layers)).collect(),
            TextureQuery::Levels => vec![Query::Levels],
            _ => return Err(self.unsupported("a multisampled texture")),
        };
        let answers = queries.into_iter().map(|query| {
            let answer = self.emit(Action::Query(query), &[handle.component(0), level]);
            self.convert(answer, Scalar::U32, ty.scalar().unwrap_or(Scalar::U32))
        });
        Ok(answers.collect())
    }
}

/// Three axes and the layer. A cube is sampled by a direction, but its texels are addressed as those of layers.
fn by_axis(texture: &Texture, components: &[Register], is_exact: bool) -> [Register; 4] {
    let axes = if texture.shape == TextureShape::Cube && !is_exact { 3 } else { axis_count(texture.shape) };
    let mut coordinate = [Register::ZERO; 4];
    for (index, &component) in components.iter().enumerate().take(axes + 1) {
        coordinate[if index < axes { index } else { LAYER }] = component;
    }
    coordinate
}
