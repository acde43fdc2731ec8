//! Steps on textures. As on a GPU, a texel outside its texture reads as zero and cannot be written, which is no trap.

use codegen::ir::intrinsic::TextureAccess;

use super::{Environment, Machine, lanes};
use crate::Halt;
use crate::code::{NOWHERE, Register, Step, TextureStep};
use crate::resources::{Location, Lookup, Texel};

impl<'s> Machine<'s> {
    pub(super) fn texel_address(&self, step: &Step, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        step.operands.into_iter().try_for_each(|operand| self.require_written(operand, environment))?;
        let address = |lane| {
            let [handle, x, y, z] = step.operands.map(|operand| self.registers.word(operand, lane));
            environment.memory.resources().get(handle)?.texture.as_ref()?.address(0, [x, y, z].map(|it| it as i32))
        };
        self.registers.fill_lanes(step.result, self.active, |lane| address(lane).unwrap_or(NOWHERE).into());
        Ok(())
    }

    pub(super) fn texture(&self, step: &TextureStep, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        let mut operands = step.coordinate.into_iter().chain([step.level]).chain(step.compare);
        operands.try_for_each(|operand| self.require_written(operand, environment))?;
        if step.op.access == TextureAccess::Store {
            return lanes(self.effective()).try_for_each(|lane| self.store_texel(step, lane, environment));
        }

        step.channels.into_iter().for_each(|channel| self.registers.clear(channel));
        for lane in lanes(self.active) {
            let texel = match step.op.access {
                TextureAccess::Load => self.load_texel(step, lane, environment),
                _ => self.sample(step, lane, environment),
            };
            for (channel, bits) in step.channels.into_iter().zip(texel.unwrap_or_default()) {
                self.registers.set(channel, lane, bits);
            }
        }
        Ok(())
    }

    fn integers<const N: usize>(&self, registers: [Register; N], lane: usize) -> [i32; N] {
        registers.map(|register| self.registers.word(register, lane) as i32)
    }

    /// Only a volume has a third axis, and it has no layers.
    fn exact_coordinate(&self, step: &TextureStep, lane: usize) -> [i32; 3] {
        let [x, y, z, layer] = self.integers(step.coordinate, lane);
        let [dx, dy, dz] = step.offsets.first().map_or([0; 3], |&offset| self.integers(offset, lane));
        [x.wrapping_add(dx), y.wrapping_add(dy), (z | layer).wrapping_add(dz)]
    }

    fn load_texel(&self, step: &TextureStep, lane: usize, environment: &mut Environment<'_, 's>) -> Option<Texel> {
        let [handle, level] = [step.texture, step.level].map(|register| self.registers.word(register, lane));
        environment.memory.texel(handle, level, self.exact_coordinate(step, lane))
    }

    fn store_texel(&self, step: &TextureStep, lane: usize, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        let resource = self.registers.word(step.texture, lane);
        let Some(texture) = environment.memory.resources().get(resource).and_then(|it| it.texture) else {
            return Ok(());
        };
        let Some(start) = texture.address(0, self.exact_coordinate(step, lane)) else { return Ok(()) };
        let size = texture.channel_bytes();
        for (index, channel) in (0..texture.size.channels).zip(step.channels) {
            self.require_written(channel, environment)?;
            let bits = texture.stored(self.registers.get(channel, lane));
            self.store_at(Location { resource, address: start + index * size, size }, bits, lane, environment)?;
        }
        Ok(())
    }

    fn sample(&self, step: &TextureStep, lane: usize, environment: &Environment<'_, 's>) -> Option<Texel> {
        let resources = environment.memory.resources();
        let float = |register| f32::from_bits(self.registers.word(register, lane));
        let [x, y, z, layer] = step.coordinate.map(float);
        let offset = |index: usize| step.offsets.get(index).map_or([0; 3], |&offset| self.integers(offset, lane));
        let lookup = Lookup {
            resource: resources.get(self.registers.word(step.texture, lane))?,
            sampler: resources.get(self.registers.word(step.sampler, lane))?.sampler,
            point: [x, y, z],
            layer,
            offset: offset(0),
            reference: step.compare.map(float),
        };

        if let Some(channel) = step.op.access.gathered_component() {
            let offsets = (step.offsets.len() > 1).then(|| [0, 1, 2, 3].map(offset));
            return lookup.gather(channel as usize, offsets);
        }
        let from_gradient = step.gradient.map_or(Some(0.0), |changes| lookup.level(changes.map(|it| it.map(float))))?;
        let level = from_gradient + float(step.level);
        let level = step.lowest_level.map_or(level, |lowest| level.max(float(lowest)));
        let as_texel = |value: f32| [value.to_bits().into(), 0, 0, 0];
        match step.op.access {
            TextureAccess::UnclampedLod => Some(as_texel(level)),
            TextureAccess::Lod => lookup.nearest_levels(level).map(as_texel),
            _ => lookup.sample(level),
        }
    }
}
