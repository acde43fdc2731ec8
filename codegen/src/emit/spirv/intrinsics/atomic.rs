//! Atomic operations and barriers.

use super::super::memory_model::qualifiers_of;
use diagnostics::codes;
use spv::{Capability, MemorySemantics as Semantics, Scope, StorageClass as Class};

use super::{Emitter, Id, by_kind, spv};
use crate::ir::intrinsic::{AtomicOp, Barrier, MemoryOrder};
use crate::ir::{Constant, Error, Op, Result, Scalar, Stage, Type, Value};

impl Emitter<'_> {
    pub(super) fn atomic(&mut self, op: AtomicOp, args: &[Value]) -> Result<Option<Id>> {
        let [target] = self.leading(args)?;
        let is_bytes = !self.type_of(target).is_place();
        let rest = args.get(1 + usize::from(is_bytes)..).unwrap_or_default();
        let (values, orders) = rest.split_at(op.value_count().min(rest.len()));
        let ty = values.first().map_or(self.type_of(target).held(), |&value| self.type_of(value));
        let scalar = self.component_type(ty)?;

        let (pointer, class, qualifiers) = if self.body.function[target].op == Op::Texel {
            let image = self.handle(self.body.function[target].args[0])?.global;
            (self.texel_pointer(target)?, Class::Image, qualifiers_of(self.module.global(image)?))
        } else {
            let place = if is_bytes { self.byte_place(args, scalar)? } else { self.place(target)? };
            (self.pointer(&place)?, place.class, place.qualifiers)
        };
        let (scope, memory) = match class {
            Class::Workgroup | Class::TaskPayloadWorkgroupEXT => (Scope::Workgroup, Semantics::WORKGROUP_MEMORY),
            Class::Uniform | Class::StorageBuffer | Class::PhysicalStorageBuffer => {
                (Scope::Device, Semantics::UNIFORM_MEMORY)
            }
            Class::Image => (Scope::Device, Semantics::IMAGE_MEMORY),
            _ => {
                let message =
                    "an atomic operation needs a place in a writable buffer, a texture or `groupshared` memory";
                return Err(Error::new(self.body.origin, codes::ATOMIC_ON_PRIVATE_MEMORY, message.to_owned()));
            }
        };
        let memory = memory | self.volatility(qualifiers);
        let opcode = self.atomic_opcode(op, ty, scalar)?;

        let (reads, writes) = (op != AtomicOp::Store, op != AtomicOp::Load);
        let mut operands = vec![pointer, self.scope(scope), self.semantics(orders.first(), memory, reads, writes)];
        let mut values = self.values(values)?;
        if op == AtomicOp::CompareExchange {
            operands.push(self.semantics(orders.get(1), memory, true, false));
            values.reverse();
        }
        if op == AtomicOp::Subtract && scalar.is_float() {
            values = vec![self.op(spv::Op::FNegate, ty, &values)];
        }
        operands.extend(values);
        if !reads {
            self.effect(opcode, &operands);
            return Ok(None);
        }
        Ok(Some(self.op(opcode, ty, &operands)))
    }

    /// Also declares the capability for this width, which the opcode alone does not tell.
    fn atomic_opcode(&mut self, op: AtomicOp, ty: Type, scalar: Scalar) -> Result<spv::Op> {
        use spv::Capability;
        use spv::Op::*;
        let by_width = |[half, single, double]: [Capability; 3]| match scalar {
            Scalar::F16 if !ty.is_scalar() => Some(Capability::AtomicFloat16VectorNV),
            Scalar::F16 => Some(half),
            Scalar::F32 => Some(single),
            Scalar::F64 => Some(double),
            _ => None,
        };
        let sum = [Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT, Capability::AtomicFloat64AddEXT];
        let extremum = [
            Capability::AtomicFloat16MinMaxEXT,
            Capability::AtomicFloat32MinMaxEXT,
            Capability::AtomicFloat64MinMaxEXT,
        ];
        let (opcode, capability) = match op {
            _ if scalar.is_integer() && scalar.bits() < 32 => {
                return Err(self.unsupported(format_args!("atomic operations on a `{ty}`")));
            }
            AtomicOp::Load => (AtomicLoad, None),
            AtomicOp::Store => (AtomicStore, None),
            AtomicOp::Exchange => (AtomicExchange, None),
            AtomicOp::Add => (by_kind(scalar, [AtomicFAddEXT, AtomicIAdd, AtomicIAdd]), by_width(sum)),
            AtomicOp::Subtract => (by_kind(scalar, [AtomicFAddEXT, AtomicISub, AtomicISub]), by_width(sum)),
            AtomicOp::Min => (by_kind(scalar, [AtomicFMinEXT, AtomicSMin, AtomicUMin]), by_width(extremum)),
            AtomicOp::Max => (by_kind(scalar, [AtomicFMaxEXT, AtomicSMax, AtomicUMax]), by_width(extremum)),
            _ if scalar.is_float() => return Err(self.unsupported(format_args!("atomic `{}` on a `{ty}`", op.name()))),
            AtomicOp::CompareExchange => (AtomicCompareExchange, None),
            AtomicOp::And => (AtomicAnd, None),
            AtomicOp::Or => (AtomicOr, None),
            AtomicOp::Xor => (AtomicXor, None),
        };
        if opcode == AtomicFAddEXT {
            self.out.extension("SPV_EXT_shader_atomic_float_add");
            if capability == Some(Capability::AtomicFloat16AddEXT) {
                self.out.extension("SPV_EXT_shader_atomic_float16_add");
            }
        }
        let wide = (scalar.is_integer() && scalar.bits() == 64).then_some(Capability::Int64Atomics);
        if let Some(capability) = capability.or(wide) {
            self.out.capability(capability);
        }
        Ok(opcode)
    }

    /// Vulkan lets only a read acquire and only a write release, and has no sequential consistency.
    /// An order that is not a constant gets the strongest.
    fn semantics(&mut self, order: Option<&Value>, memory: Semantics, reads: bool, writes: bool) -> Id {
        let order = order.map_or(Some(MemoryOrder::Relaxed), |&order| {
            MemoryOrder::from_tag(self.body.function.constant(order).and_then(Constant::as_int)? as u64)
        });
        let acquires = reads && !matches!(order, Some(MemoryOrder::Relaxed | MemoryOrder::Release));
        let releases = writes && !matches!(order, Some(MemoryOrder::Relaxed | MemoryOrder::Acquire));
        let semantics = match (acquires, releases) {
            (false, false) => memory & Semantics::VOLATILE,
            (true, false) => memory | Semantics::ACQUIRE,
            (false, true) => memory | Semantics::RELEASE,
            (true, true) => memory | Semantics::ACQUIRE_RELEASE,
        };
        self.uint(self.with_visibility(semantics).bits())
    }

    pub(super) fn barrier(&mut self, barrier: Barrier) -> Result<()> {
        let (group, device) = (Semantics::WORKGROUP_MEMORY, Semantics::UNIFORM_MEMORY | Semantics::IMAGE_MEMORY);
        let (waits_for, visible_to, memory) = match barrier {
            Barrier::Group => (None, Scope::Workgroup, group),
            Barrier::GroupSync => (Some(Scope::Workgroup), Scope::Workgroup, group),
            Barrier::Device => (None, Scope::Device, device),
            Barrier::DeviceSync => (Some(Scope::Workgroup), Scope::Device, device),
            Barrier::All => (None, Scope::Device, group | device),
            Barrier::AllSync => (Some(Scope::Workgroup), Scope::Device, group | device),
            Barrier::WaveSync => (Some(Scope::Subgroup), Scope::Subgroup, group | device),
        };
        if visible_to == Scope::Subgroup {
            self.out.capability(Capability::GroupNonUniform);
        }
        // A patch has no group memory. Waiting is what makes the other control points visible.
        let (visible_to, semantics) = match visible_to {
            Scope::Workgroup if self.stages().any(|stage| stage == Stage::Hull) => {
                (Scope::Invocation, Semantics::empty())
            }
            _ => (visible_to, memory | Semantics::ACQUIRE_RELEASE),
        };
        let (visible_to, semantics) = (self.scope(visible_to), self.uint(self.with_visibility(semantics).bits()));
        match waits_for.map(|scope| self.scope(scope)) {
            Some(waits_for) => self.effect(spv::Op::ControlBarrier, &[waits_for, visible_to, semantics]),
            None => self.effect(spv::Op::MemoryBarrier, &[visible_to, semantics]),
        }
        Ok(())
    }
}
