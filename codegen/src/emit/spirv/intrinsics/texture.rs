//! Image instructions.
//!
//! They move four components of 32 bits whatever the texture's element is, so texels are widened on
//! the way in and narrowed on the way out.

use rspirv::dr::Operand;
use spv::ImageOperands as Mask;

use super::super::types::{image_format, sampled_scalar};
use super::super::writer::ids;
use super::{Emitter, Id, spv};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp, TextureOperands, TextureQuery};
use crate::ir::{Access, Constant, Field, Resource, Result, Scalar, Stage, Texture, TextureShape, Type, Value};

/// The optional operands of an image instruction, in any order.
#[derive(Clone, Default)]
struct Options(Vec<(Mask, Id)>);

impl Options {
    fn add(&mut self, kind: Mask, id: Id) {
        self.0.push((kind, id));
    }

    /// The fixed operands, then the mask, then the optional ones in the order of their bits.
    fn after(mut self, fixed: &[Id]) -> Vec<Operand> {
        self.0.sort_by_key(|(kind, _)| kind.bits());
        let mask = self.0.iter().map(|&(kind, _)| kind).reduce(|all, kind| all | kind);
        let optional = self.0.into_iter().map(|(_, id)| Operand::IdRef(id));
        ids(fixed).into_iter().chain(mask.map(Operand::from)).chain(optional).collect()
    }
}

impl Emitter<'_> {
    pub(super) fn texture_access(&mut self, op: TextureOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        let operands = op.operands(args).ok_or_else(|| self.malformed(format_args!("`{op}` has other operands")))?;
        let texture = self.texture_of(operands.texture)?;
        if op.needs_derivatives() {
            self.require_derivatives()?;
        }
        let can_be_sampled = !texture.multisampled && texture.shape != TextureShape::Buffer;
        Ok(Some(match op.access {
            TextureAccess::Load => self.load_texel(op, &operands, texture, ty)?,
            TextureAccess::Store => {
                self.store_texel(&operands, texture)?;
                return Ok(None);
            }
            _ if !can_be_sampled || texture.access != Access::Read => {
                return Err(self.unsupported(format_args!("sampling a `{texture}`")));
            }
            TextureAccess::Sample => self.sample(op, &operands, texture, ty)?,
            TextureAccess::Lod | TextureAccess::UnclampedLod => {
                let fixed = [self.sampled_image(&operands, texture)?, self.value(operands.coordinate)?];
                let levels = self.op(spv::Op::ImageQueryLod, Type::vector(Scalar::F32, 2), &fixed);
                self.extract(levels, ty, u32::from(op.access == TextureAccess::UnclampedLod))
            }
            _ => self.gather(op, &operands, texture, ty)?,
        }))
    }

    fn texture_of(&self, value: Value) -> Result<&'static Texture> {
        match self.type_of(value).as_resource() {
            Some(Resource::Texture(texture)) => Ok(texture),
            _ => Err(self.malformed("a texture operation has no texture")),
        }
    }

    /// The texture without any sampler that it is combined with.
    fn image(&mut self, value: Value, texture: &Texture) -> Result<Id> {
        let loaded = self.value(value)?;
        if !texture.combined {
            return Ok(loaded);
        }
        let image_type = self.image_type(texture);
        let image = self.op_with(spv::Op::Image, image_type, ids(&[loaded]));
        self.inherit_non_uniform(image, &[value])?;
        Ok(image)
    }

    fn sampled_image(&mut self, operands: &TextureOperands<Value>, texture: &Texture) -> Result<Id> {
        let Some(sampler) = operands.sampler else { return self.value(operands.texture) };
        let parts = self.values(&[operands.texture, sampler])?;
        let combined = Resource::Texture(Texture { combined: true, ..texture.clone() });
        let sampled = self.op(spv::Op::SampledImage, combined.into(), &parts);
        self.inherit_non_uniform(sampled, &[operands.texture, sampler])?;
        Ok(sampled)
    }

    fn inherit_non_uniform(&mut self, id: Id, resources: &[Value]) -> Result<()> {
        for &resource in resources {
            if self.handle(resource)?.non_uniform {
                self.mark_non_uniform(id);
            }
        }
        Ok(())
    }

    fn sample(&mut self, op: TextureOp, operands: &TextureOperands<Value>, texture: &Texture, ty: Type) -> Result<Id> {
        use spv::Op::*;
        let mut options = Options::default();
        let gradient = operands.gradient.into_iter().flatten().map(|side| (Mask::GRAD, Some(side)));
        let levels = [(Mask::BIAS, operands.bias), (Mask::LOD, operands.level), (Mask::MIN_LOD, operands.clamp)];
        for (kind, value) in levels.into_iter().chain(gradient) {
            if let Some(value) = value {
                options.add(kind, self.value(value)?);
            }
        }
        if op.flags.contains(TextureFlags::ZERO) {
            options.add(Mask::LOD, self.integer(Type::float(), 0));
        }
        if let Some((kind, offset)) = self.texel_offset(operands.offset, texture)? {
            if kind != Mask::CONST_OFFSET {
                return Err(self.unsupported("sampling with an offset that is not a constant"));
            }
            options.add(kind, offset);
        }
        let mut fixed = vec![self.sampled_image(operands, texture)?, self.value(operands.coordinate)?];
        fixed.extend(operands.compare.map(|reference| self.value(reference)).transpose()?);
        let opcodes = match (operands.compare.is_some(), op.needs_derivatives()) {
            (false, true) => [ImageSampleImplicitLod, ImageSparseSampleImplicitLod],
            (false, false) => [ImageSampleExplicitLod, ImageSparseSampleExplicitLod],
            (true, true) => [ImageSampleDrefImplicitLod, ImageSparseSampleDrefImplicitLod],
            (true, false) => [ImageSampleDrefExplicitLod, ImageSparseSampleDrefExplicitLod],
        };
        let read = Type::vector(sampled_scalar(texture), if operands.compare.is_some() { 1 } else { 4 });
        let texel = self.read_image(opcodes, options.after(&fixed), read, operands.status)?;
        self.narrow(texel, read, ty)
    }

    fn gather(&mut self, op: TextureOp, operands: &TextureOperands<Value>, texture: &Texture, ty: Type) -> Result<Id> {
        let component = op.access.gathered_component().unwrap_or(0);
        if !matches!(texture.shape, TextureShape::D2 | TextureShape::Cube) {
            return Err(self.unsupported(format_args!("gathering from a `{texture}`")));
        }
        let (opcodes, selector) = match operands.compare {
            Some(_) if component != 0 && !texture.element.is_scalar() => {
                return Err(self.unsupported("comparing any component but the first"));
            }
            Some(reference) => ([spv::Op::ImageDrefGather, spv::Op::ImageSparseDrefGather], self.value(reference)?),
            None => ([spv::Op::ImageGather, spv::Op::ImageSparseGather], self.uint(component)),
        };
        let fixed = [self.sampled_image(operands, texture)?, self.value(operands.coordinate)?, selector];
        let (scalar, function) = (sampled_scalar(texture), self.body.function);
        let read = Type::vector(scalar, 4);
        let gather = |emitter: &mut Self, offset: Option<(Mask, Id)>| {
            emitter.read_image(opcodes, Options(Vec::from_iter(offset)).after(&fixed), read, operands.status)
        };
        let Some(offsets) = operands.offsets else {
            let offset = self.texel_offset(operands.offset, texture)?;
            let texels = gather(self, offset)?;
            return self.narrow(texels, read, ty);
        };
        let constants: Option<Vec<_>> = offsets.iter().map(|&offset| function.constant(offset).cloned()).collect();
        let texels = if let Some(constants) = constants {
            let array = self.constant(Type::array(self.type_of(offsets[0]), 4), &Constant::Composite(constants.into()));
            gather(self, Some((Mask::CONST_OFFSETS, array)))?
        } else if operands.status.is_some() {
            return Err(self.unsupported("the status of a gather whose four offsets are not constants"));
        } else {
            // Each offset selects the texel at the origin of its own gather, which comes last.
            let mut parts = Vec::new();
            for offset in offsets {
                let offset = self.texel_offset(Some(offset), texture)?;
                let texels = gather(self, offset)?;
                parts.push(self.extract(texels, scalar.into(), 3));
            }
            self.composite(read, &parts)
        };
        self.narrow(texels, read, ty)
    }

    fn texel_offset(&mut self, offset: Option<Value>, texture: &Texture) -> Result<Option<(Mask, Id)>> {
        let Some(offset) = offset else { return Ok(None) };
        if texture.shape == TextureShape::Cube {
            return Err(self.unsupported("an offset in a cube map"));
        }
        let kind = if self.body.function.constant(offset).is_some() { Mask::CONST_OFFSET } else { Mask::OFFSET };
        Ok(Some((kind, self.value(offset)?)))
    }

    fn load_texel(
        &mut self,
        op: TextureOp,
        operands: &TextureOperands<Value>,
        texture: &Texture,
        ty: Type,
    ) -> Result<Id> {
        if texture.shape == TextureShape::Cube && texture.access == Access::Read {
            return Err(self.unsupported("loading a texel of a cube map"));
        }
        let (mut coordinate, mut coordinate_type) =
            (self.value(operands.coordinate)?, self.type_of(operands.coordinate));
        let scalar = self.component_type(coordinate_type)?;
        let mut level = operands.level.map(|level| self.value(level)).transpose()?;
        if op.flags.contains(TextureFlags::MIP) {
            let axes = coordinate_type.width() - 1;
            level = Some(self.component(coordinate, coordinate_type, axes));
            coordinate = self.truncate(coordinate, coordinate_type, axes);
            coordinate_type = Type::vector(scalar, axes);
        }
        // Adding the offset to the coordinate also serves where the instruction would not take it.
        if let Some(offset) = operands.offset {
            let mut parts = vec![self.value_as(offset, scalar)?];
            parts.extend(texture.arrayed.then(|| self.integer(scalar.into(), 0)));
            let shift = if texture.arrayed { self.composite(coordinate_type, &parts) } else { parts[0] };
            coordinate = self.op(spv::Op::IAdd, coordinate_type, &[coordinate, shift]);
        }
        let mut options = self.sample_index(operands)?;
        if has_levels(texture) {
            options.add(Mask::LOD, level.unwrap_or_else(|| self.uint(0)));
        }
        let opcodes = if texture.access == Access::Read {
            [spv::Op::ImageFetch, spv::Op::ImageSparseFetch]
        } else {
            self.allow_unknown_format(texture, spv::Capability::StorageImageReadWithoutFormat);
            options.0.extend(self.texel_access(operands.texture, false)?);
            [spv::Op::ImageRead, spv::Op::ImageSparseRead]
        };
        let (fixed, read) =
            ([self.image(operands.texture, texture)?, coordinate], Type::vector(sampled_scalar(texture), 4));
        let texel = self.read_image(opcodes, options.after(&fixed), read, operands.status)?;
        self.narrow(texel, read, ty)
    }

    fn store_texel(&mut self, operands: &TextureOperands<Value>, texture: &Texture) -> Result<()> {
        let stored = operands.stored.ok_or_else(|| self.malformed("no texel is stored"))?;
        let (scalar, width) = (sampled_scalar(texture), self.type_of(stored).width());
        let mut texel = self.value_as(stored, scalar)?;
        // The image may have more components than the shader's element.
        if width < 4 {
            let padding = std::iter::repeat_n(self.integer(scalar.into(), 0), 4 - width as usize);
            texel = self.composite(Type::vector(scalar, 4), &Vec::from_iter([texel].into_iter().chain(padding)));
        }
        self.allow_unknown_format(texture, spv::Capability::StorageImageWriteWithoutFormat);
        let fixed = [self.image(operands.texture, texture)?, self.value(operands.coordinate)?, texel];
        let mut options = self.sample_index(operands)?;
        options.0.extend(self.texel_access(operands.texture, true)?);
        self.effect_with(spv::Op::ImageWrite, options.after(&fixed));
        Ok(())
    }

    fn sample_index(&mut self, operands: &TextureOperands<Value>) -> Result<Options> {
        let index = operands.sample_index.map(|index| self.value(index)).transpose()?;
        Ok(Options(Vec::from_iter(index.map(|index| (Mask::SAMPLE, index)))))
    }

    fn allow_unknown_format(&mut self, texture: &Texture, capability: spv::Capability) {
        if image_format(texture) == spv::ImageFormat::Unknown {
            self.out.capability(capability);
        }
    }

    /// Emits the plain instruction, or the sparse one if there is a place for the `status`.
    fn read_image(
        &mut self,
        [plain, sparse]: [spv::Op; 2],
        operands: Vec<Operand>,
        read: Type,
        status: Option<Value>,
    ) -> Result<Id> {
        let Some(status) = status else {
            let read = self.ty(read);
            return Ok(self.op_with(plain, read, operands));
        };
        let pair =
            self.ty(Type::structure("Sparse", vec![Field::new("status", Type::uint()), Field::new("texel", read)]));
        let both = self.op_with(sparse, pair, operands);
        let (place, code) = (self.place(status)?, self.extract(both, Type::uint(), 0));
        self.store(&place, code)?;
        Ok(self.extract(both, read, 1))
    }

    /// From what an instruction has read to the shader's type.
    fn narrow(&mut self, texel: Id, read: Type, ty: Type) -> Result<Id> {
        let leading = self.truncate(texel, read, ty.width());
        Ok(self.convert(leading, ty.with_scalar(self.component_type(read)?), self.component_type(ty)?))
    }

    /// The pointer for an atomic on the place `texel`.
    pub(super) fn texel_pointer(&mut self, texel: Value) -> Result<Id> {
        let [resource, coordinate] = self.leading(&self.body.function[texel].args)?;
        let (texture, handle) = (self.texture_of(resource)?, self.handle(resource)?);
        if image_format(texture) == spv::ImageFormat::Unknown || !texture.element.is_scalar() {
            return Err(self.unsupported(format_args!("atomic operations on a `{texture}` of this format")));
        }
        let sample = match self.body.function[texel].args.get(2) {
            Some(&sample) => self.value(sample)?,
            None => self.uint(0),
        };
        let coordinate = self.value(coordinate)?;
        if self.is_in_built_in_heap(self.module.global(handle.global)?) {
            return self.texel_from_heap(handle, coordinate, sample);
        }
        let descriptor = self.descriptor(handle)?;
        let operands = [self.pointer(&descriptor)?, coordinate, sample];
        let pointee = self.ty(texture.element);
        let pointer_type = self.pointer_type(spv::StorageClass::Image, pointee);
        let pointer = self.op_with(spv::Op::ImageTexelPointer, pointer_type, ids(&operands));
        self.inherit_non_uniform(pointer, &[resource])?;
        Ok(pointer)
    }

    pub(super) fn texture_query(&mut self, query: TextureQuery, args: &[Value], ty: Type) -> Result<Id> {
        let [subject] = self.leading(args)?;
        if query == TextureQuery::IsResident {
            let status = self.value(subject)?;
            return Ok(self.op(spv::Op::ImageSparseTexelsResident, ty, &[status]));
        }
        let texture = self.texture_of(subject)?;
        if query == TextureQuery::Levels && !has_levels(texture) {
            return Ok(self.uint(1));
        }
        let (image, second) = (self.image(subject, texture)?, args.get(1).map(|&arg| self.value(arg)).transpose()?);
        Ok(match query {
            TextureQuery::Size if has_levels(texture) => {
                let level = second.unwrap_or_else(|| self.uint(0));
                self.op(spv::Op::ImageQuerySizeLod, ty, &[image, level])
            }
            TextureQuery::Size => self.op(spv::Op::ImageQuerySize, ty, &[image]),
            TextureQuery::Levels => self.op(spv::Op::ImageQueryLevels, ty, &[image]),
            TextureQuery::Samples => self.op(spv::Op::ImageQuerySamples, ty, &[image]),
            TextureQuery::SubpassLoad | TextureQuery::IsResident => {
                self.require_stage(|stage| stage == Stage::Fragment, "a subpass input")?;
                let here = self.integer(Type::vector(Scalar::I32, 2), 0);
                let options = Options(Vec::from_iter(second.map(|sample| (Mask::SAMPLE, sample))));
                let read = Type::vector(sampled_scalar(texture), 4);
                let read_type = self.ty(read);
                let texel = self.op_with(spv::Op::ImageRead, read_type, options.after(&[image, here]));
                self.narrow(texel, read, ty)?
            }
        })
    }
}

/// A storage image is a view of one level.
fn has_levels(texture: &Texture) -> bool {
    texture.access == Access::Read && !texture.multisampled && texture.shape != TextureShape::Buffer
}
