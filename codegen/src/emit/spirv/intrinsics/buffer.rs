//! The sizes and counters of buffers, and typed access to buffers of bytes.

use super::super::globals::{Handle, View};
use super::super::place::Place;
use super::{Emitter, Id, spv};
use crate::ir::intrinsic::BufferOp;
use crate::ir::{Constant, Resource, Result, Scalar, Type, Value};

impl Emitter<'_> {
    pub(super) fn buffer_operation(&mut self, op: BufferOp, args: &[Value], ty: Type) -> Result<Option<Id>> {
        let [resource] = self.leading(args)?;
        let (buffer, uint) = (self.handle(resource)?, Type::uint());
        Ok(Some(match op {
            BufferOp::Count => self.buffer_length(buffer, View::Declared)?,
            BufferOp::Stride => match self.type_of(resource).as_resource() {
                Some(Resource::StructuredBuffer { element, layout, .. }) => self.uint(layout.stride(*element)),
                _ => return Err(self.malformed("a stride is asked of what has no elements")),
            },
            BufferOp::ByteSize => {
                let operands = [self.buffer_length(buffer, View::Declared)?, self.uint(4)];
                self.op(spv::Op::IMul, uint, &operands)
            }
            BufferOp::IncrementCounter => self.step_counter(buffer, spv::Op::AtomicIIncrement)?,
            BufferOp::DecrementCounter => self.decrement_counter(buffer)?,
            BufferOp::Append => {
                let [_, value] = self.leading(args)?;
                let (value, end) = (self.value(value)?, self.step_counter(buffer, spv::Op::AtomicIIncrement)?);
                let element = self.buffer_element(buffer, View::Declared, end)?;
                self.store(&element, value)?;
                return Ok(None);
            }
            BufferOp::Consume => {
                let last = self.decrement_counter(buffer)?;
                let element = self.buffer_element(buffer, View::Declared, last)?;
                self.load(&element)?
            }
            BufferOp::ByteLoad => {
                let place = self.byte_place(args, self.component_type(ty)?)?;
                self.load(&place)?
            }
            BufferOp::ByteStore => {
                let [_, _, value] = self.leading(args)?;
                let (place, value) =
                    (self.byte_place(args, self.component_type(self.type_of(value))?)?, self.value(value)?);
                self.store(&place, value)?;
                return Ok(None);
            }
        }))
    }

    fn buffer_element(&mut self, buffer: Handle, view: View, index: Id) -> Result<Place> {
        let elements = self.buffer_content(buffer, view)?;
        Ok(self.index(&elements, index))
    }

    /// Gives the old count.
    fn step_counter(&mut self, buffer: Handle, op: spv::Op) -> Result<Id> {
        let counter = self.buffer_content(buffer, View::Counter)?;
        let operands = [self.pointer(&counter)?, self.scope(spv::Scope::Device), self.uint(0)];
        Ok(self.op(op, Type::uint(), &operands))
    }

    /// Gives the new count.
    fn decrement_counter(&mut self, buffer: Handle) -> Result<Id> {
        let operands = [self.step_counter(buffer, spv::Op::AtomicIDecrement)?, self.uint(1)];
        Ok(self.op(spv::Op::ISub, Type::uint(), &operands))
    }

    /// The scalar that the operands `(buffer, address)` point to. The passes have taken larger values apart.
    pub(super) fn byte_place(&mut self, args: &[Value], scalar: Scalar) -> Result<Place> {
        let [buffer, address] = self.leading(args)?;
        let (uint, shift) = (Type::uint(), (scalar.bits() / 8).ilog2());
        let index = match self.body.function.constant(address).and_then(Constant::as_int) {
            Some(known) => self.uint(known as u32 >> shift),
            None => {
                let operands = [self.value_as(address, Scalar::U32)?, self.uint(shift)];
                self.op(spv::Op::ShiftRightLogical, uint, &operands)
            }
        };
        self.buffer_element(self.handle(buffer)?, View::Scalars(scalar), index)
    }
}
