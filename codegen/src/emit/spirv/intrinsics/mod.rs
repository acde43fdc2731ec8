//! The library's primitives.
//!
//! Capabilities that SPIR-V's grammar ties to an opcode or an enumerant are declared by the writer.
//! The code here declares only those that depend on a type, or where the grammar leaves a choice.

mod abort;
mod atomic;
mod buffer;
pub(super) mod cooperative;
mod math;
mod matrix;
mod ray;
mod stage;
mod texture;
mod wave;

use super::function::Translation;
use super::{Emitter, Id, spv};
use crate::ir::{Intrinsic, Result, Scalar, Type, Value};

impl Emitter<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value], ty: Type) -> Result<Translation> {
        let result = match intrinsic {
            Intrinsic::Math(op) => Some(self.math(op, args, ty)?),
            Intrinsic::Derivative(op) => Some(self.derivative(op, args, ty)?),
            Intrinsic::Texture(op) => self.texture_access(op, args, ty)?,
            Intrinsic::TextureQuery(query) => Some(self.texture_query(query, args, ty)?),
            Intrinsic::Buffer(op) => self.buffer_operation(op, args, ty)?,
            Intrinsic::Atomic(op) => self.atomic(op, args)?,
            Intrinsic::Barrier(barrier) => {
                self.barrier(barrier)?;
                None
            }
            Intrinsic::Wave(op) => Some(self.wave(op, args, ty)?),
            Intrinsic::WaveScan(scan, combiner) => Some(self.wave_scan(scan, combiner, args, ty)?),
            Intrinsic::Stage(op) => self.stage_operation(op, args, ty)?,
            Intrinsic::Ray(op) => self.ray_operation(op, args, ty)?,
            Intrinsic::Cooperative(op) => self.cooperative(op, args, ty)?,
            Intrinsic::RayValue(value) => Some(self.ray_value(value, ty)?),
            Intrinsic::RayHit(hit, property) => Some(self.ray_hit(hit, property, args, ty)?),
        };
        Ok(result.map_or(Translation::Nothing, Translation::Id))
    }

    /// The first `N` operands.
    fn leading<const N: usize>(&self, args: &[Value]) -> Result<[Value; N]> {
        args.first_chunk().copied().ok_or_else(|| self.malformed("a primitive lacks an operand"))
    }

    /// An operand with its components converted.
    fn value_as(&mut self, value: Value, scalar: Scalar) -> Result<Id> {
        let id = self.value(value)?;
        Ok(self.convert(id, self.type_of(value), scalar))
    }

    fn component_type(&self, ty: Type) -> Result<Scalar> {
        ty.scalar().ok_or_else(|| self.malformed(format_args!("a primitive is applied to a `{ty}`")))
    }

    /// The first `count` components of a vector of type `from`.
    pub(super) fn truncate(&mut self, vector: Id, from: Type, count: u32) -> Id {
        match from.scalar() {
            Some(scalar) if count == 1 && from.width() > 1 => self.extract(vector, scalar.into(), 0),
            Some(scalar) if count < from.width() => self.shuffle(vector, Type::vector(scalar, count), 0..count),
            _ => vector,
        }
    }

    /// One component of a vector, where a scalar is a vector of one.
    fn component(&mut self, vector: Id, ty: Type, index: u32) -> Id {
        match ty.element() {
            Some(component) => self.extract(vector, component, index),
            None => vector,
        }
    }

    /// A vector from its components, where a scalar is a vector of one.
    fn vector_of(&mut self, ty: Type, parts: &[Id]) -> Id {
        match *parts {
            [only] if ty.is_scalar() => only,
            _ => self.composite(ty, parts),
        }
    }

    fn glsl(&mut self, op: spv::GlslStd450Op, ty: Type, operands: &[Id]) -> Id {
        self.extended("GLSL.std.450", op as u32, ty, operands)
    }

    pub(super) fn scope(&mut self, scope: spv::Scope) -> Id {
        if self.has_vulkan_memory_model && scope == spv::Scope::Device {
            self.out.capability(spv::Capability::VulkanMemoryModelDeviceScope);
        }
        self.uint(scope as u32)
    }
}

/// The one of `[float, signed, unsigned]` that suits the scalar.
fn by_kind<T>(scalar: Scalar, [float, signed, unsigned]: [T; 3]) -> T {
    match scalar {
        _ if scalar.is_float() => float,
        _ if scalar.is_signed() => signed,
        _ => unsigned,
    }
}
