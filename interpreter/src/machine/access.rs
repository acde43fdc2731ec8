//! Indices and accesses to buffers, each checked against its bounds.

use codegen::ir::intrinsic::{AtomicOp, MathOp};
use codegen::ir::{BinaryOp, Scalar};
use diagnostics::codes;

use super::scalar::to_integer;
use super::{Environment, Machine, apply, from_memory, lanes, truncate};
use crate::code::{Bound, Function, IndexCheck, NOWHERE, Query, Step};
use crate::resources::Location;
use crate::{Halt, MAX_MEMORY_BYTES};

impl<'s> Machine<'s> {
    pub(super) fn index(
        &self,
        step: &Step,
        check: &IndexCheck,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        let [base, index, resource, _] = step.operands;
        self.require_written(index, environment)?;
        self.registers.fill(step.result, |_| NOWHERE.into());
        for lane in lanes(self.active) {
            let (base, index) =
                (self.registers.word(base, lane), to_integer(self.registers.get(index, lane), check.scalar));
            let resource = self.registers.word(resource, lane);
            let length = match check.bound {
                Bound::Length(length) => length,
                Bound::Resource { start } => {
                    let bytes = environment.memory.resources().get(resource).map_or(0, |it| it.limit);
                    bytes.saturating_sub(start).saturating_sub(base) / check.stride.max(1)
                }
            };
            if (0..length.into()).contains(&index) {
                let offset = base.saturating_add((index as u32).saturating_mul(check.stride));
                self.registers.set(step.result, lane, offset.into());
            } else if self.checked() >> lane & 1 != 0 {
                let what = self.indexed_name(check, resource);
                let elements = if length == 1 { "element" } else { "elements" };
                let message = format!("the index {index} is out of range for {what}, which has {length} {elements}");
                return Err(self.trap(codes::INDEX_OUT_OF_RANGE, lane, message, environment));
            }
        }
        Ok(())
    }

    fn indexed_name(&self, check: &IndexCheck, resource: u32) -> String {
        let buffer = self.shader.interface.parameters.get(resource as usize).map(|it| it.name.as_str());
        match (check.name.as_str(), buffer, check.bound) {
            ("", Some(buffer), Bound::Resource { .. }) => format!("`{buffer}`"),
            ("", ..) => "this value".to_owned(),
            (name, ..) => format!("`{name}`"),
        }
    }

    /// Where a lane's access lies, unless that is outside its buffer.
    fn locate(
        &self,
        step: &Step,
        lane: usize,
        (scalar, offset): (Scalar, u32),
        is_write: bool,
        environment: &mut Environment<'_, 's>,
    ) -> Result<Option<Location>, Halt> {
        let (resource, start) =
            (self.registers.word(step.operands[0], lane), self.registers.word(step.operands[1], lane));
        let (address, size) = (u64::from(start) + u64::from(offset), scalar.bits() / 8);
        let buffer = environment.memory.resources().get(resource);
        if buffer.is_some_and(|it| address + u64::from(size) <= it.limit.into() && (it.is_writable || !is_write)) {
            return Ok(Some(Location { resource, address: address as u32, size }));
        }
        // The index has been judged already.
        if start == NOWHERE || self.checked() >> lane & 1 == 0 {
            return Ok(None);
        }
        let message = match buffer.zip(self.shader.interface.parameters.get(resource as usize)) {
            Some((buffer, parameter)) if is_write && !buffer.is_writable => {
                format!("`{}` is read-only", parameter.name)
            }
            Some((buffer, parameter)) => {
                format!(
                    "the address {address} is out of range for `{}`, which has {} bytes",
                    parameter.name, buffer.limit
                )
            }
            None if resource == u32::MAX => "this pointer is null".to_owned(),
            None => "this pointer points into no buffer".to_owned(),
        };
        Err(self.trap(codes::INDEX_OUT_OF_RANGE, lane, message, environment))
    }

    fn require_written_operands(&self, step: &Step, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        step.operands.into_iter().try_for_each(|operand| self.require_written(operand, environment))
    }

    pub(super) fn load(
        &self,
        step: &Step,
        scalar: Scalar,
        offset: u32,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        self.require_written_operands(step, environment)?;
        let load = |lane, environment: &mut Environment<'_, 's>| {
            let location = self.locate(step, lane, (scalar, offset), false, environment)?;
            let bits = location.map_or(0, |location| environment.memory.load(location));
            Ok::<_, Halt>(from_memory(bits, scalar))
        };

        // A loop over a table, such as one of lights, reads the same address in all lanes.
        if step.operands[..2].iter().all(|&operand| self.registers[operand].is_uniform())
            && let Some(lane) = lanes(self.checked()).chain(lanes(self.active)).next()
        {
            let bits = load(lane, environment)?;
            self.registers.fill(step.result, |_| bits);
            return Ok(());
        }
        self.registers.clear(step.result);
        lanes(self.active)
            .try_for_each(|lane| load(lane, environment).map(|bits| self.registers.set(step.result, lane, bits)))
    }

    pub(super) fn store(
        &self,
        step: &Step,
        scalar: Scalar,
        offset: u32,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        self.require_written_operands(step, environment)?;
        for lane in lanes(self.effective()) {
            if let Some(location) = self.locate(step, lane, (scalar, offset), true, environment)? {
                self.store_at(location, self.registers.get(step.operands[2], lane), lane, environment)?;
            }
        }
        Ok(())
    }

    pub(super) fn store_at(
        &self,
        location: Location,
        bits: u64,
        lane: usize,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        environment.memory.store(location, bits).map_err(|_| {
            let message = format!("this write would take the shader's memory past {} MiB", MAX_MEMORY_BYTES >> 20);
            self.trap(codes::MEMORY_LIMIT, lane, message, environment)
        })
    }

    pub(super) fn atomic(
        &self,
        step: &Step,
        op: AtomicOp,
        scalar: Scalar,
        environment: &mut Environment<'_, 's>,
    ) -> Result<(), Halt> {
        self.require_written_operands(step, environment)?;
        self.registers.clear(step.result);
        for lane in lanes(self.effective()) {
            let is_write = op != AtomicOp::Load;
            let Some(location) = self.locate(step, lane, (scalar, 0), is_write, environment)? else { continue };
            let old = environment.memory.load(location);
            self.registers.set(step.result, lane, old);
            if is_write {
                self.store_at(location, self.after_atomic(step, lane, op, scalar, old), lane, environment)?;
            }
        }
        Ok(())
    }

    /// What an atomic operation leaves in place of `old`.
    pub(super) fn after_atomic(&self, step: &Step, lane: usize, op: AtomicOp, scalar: Scalar, old: u64) -> u64 {
        let [value, expected] = [2, 3].map(|index| truncate(self.registers.get(step.operands[index], lane), scalar));
        let function = match op {
            AtomicOp::Load => return old,
            AtomicOp::Store | AtomicOp::Exchange => return value,
            AtomicOp::CompareExchange => return if old == expected { value } else { old },
            AtomicOp::Add => Function::Binary(BinaryOp::Add),
            AtomicOp::Subtract => Function::Binary(BinaryOp::Subtract),
            AtomicOp::And => Function::Binary(BinaryOp::And),
            AtomicOp::Or => Function::Binary(BinaryOp::Or),
            AtomicOp::Xor => Function::Binary(BinaryOp::Xor),
            AtomicOp::Min => Function::Math(MathOp::Min),
            AtomicOp::Max => Function::Math(MathOp::Max),
        };
        apply(function, scalar, [old, value, 0, 0])
    }

    pub(super) fn query(&self, step: &Step, query: Query, environment: &Environment<'_, 's>) {
        let answer = |lane| {
            let [handle, level] = [0, 1].map(|index| self.registers.word(step.operands[index], lane));
            let resource = environment.memory.resources().get(handle)?;
            match query {
                Query::Bytes => Some(resource.length),
                Query::Counter => self.shader.interface.parameters.get(handle as usize)?.counter,
                Query::Extent { axis } => Some(resource.texture.as_ref()?.extent(level)?[usize::from(axis)]),
                Query::Layers => Some(resource.texture.as_ref()?.layer_count()),
                Query::Levels => Some(resource.texture.as_ref()?.size.levels),
            }
        };
        let missing = if matches!(query, Query::Counter) { NOWHERE } else { 0 };
        self.registers.fill_lanes(step.result, self.active, |lane| answer(lane).unwrap_or(missing).into());
    }
}
