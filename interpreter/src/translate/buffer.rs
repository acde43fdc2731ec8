//! Atomics, and the sizes, counters and bytes of buffers.

use codegen::ir::intrinsic::{AtomicOp, BufferOp};
use codegen::ir::{BinaryOp, MemoryLayout, Op, Resource, Result, Scalar, Type};

use super::place::{Place, Space};
use super::{Operand, Translator};
use crate::code::{Action, Query, Register};
use crate::position::Position;

impl Translator<'_> {
    pub(super) fn buffer(&mut self, op: BufferOp, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let [buffer] = self.leading(operands)?;
        let handle = buffer.component(0);
        let elements = match buffer.ty.as_resource() {
            Some(&Resource::StructuredBuffer { element, layout, .. }) => {
                Some(Position::in_bytes(Type::unsized_array(element), layout))
            }
            _ => None,
        };
        Ok(match (op, &operands[1..], elements) {
            (BufferOp::Count, _, Some(elements)) => vec![self.count(handle, elements)],
            (BufferOp::Count, [array], _) => vec![self.count(handle, self.place(array)?.position)],
            (BufferOp::Stride, _, Some(elements)) => vec![self.uint(self.sizes.stride(elements))],
            (BufferOp::ByteSize, ..) => vec![self.emit(Action::Query(Query::Bytes), &[handle])],
            (BufferOp::IncrementCounter, ..) => vec![self.step_counter(handle, AtomicOp::Add)],
            (BufferOp::DecrementCounter, ..) => vec![self.decrement_counter(handle)],
            (BufferOp::Append, [value], _) => {
                let end = self.step_counter(handle, AtomicOp::Add);
                let element = self.element(buffer, end, value.ty)?;
                self.store(&element, value.scalars()).map(|()| Vec::new())?
            }
            (BufferOp::Consume, ..) => {
                let last = self.decrement_counter(handle);
                let element = self.element(buffer, last, ty)?;
                self.load(&element)?
            }
            (BufferOp::ByteLoad, [address], _) => {
                let place = self.byte_place(handle, address, ty);
                self.load(&place)?
            }
            (BufferOp::ByteStore, [address, value], _) => {
                let place = self.byte_place(handle, address, value.ty);
                self.store(&place, value.scalars()).map(|()| Vec::new())?
            }
            _ => return Err(self.malformed("a buffer's primitive has the wrong operands")),
        })
    }

    fn count(&mut self, handle: Register, elements: Position) -> Register {
        let (start, stride) = (self.uint(elements.offset), self.uint(self.sizes.stride(elements).max(1)));
        let bytes = self.emit(Action::Query(Query::Bytes), &[handle]);
        let bytes = self.binary(BinaryOp::Subtract, Scalar::U32, bytes, start);
        self.binary(BinaryOp::Divide, Scalar::U32, bytes, stride)
    }

    fn element(&mut self, buffer: &Operand, index: Register, ty: Type) -> Result<Place> {
        self.project(&Op::Element, &[buffer.clone(), Operand { ty: Type::int(), meaning: vec![index].into() }], ty)
    }

    /// Gives the old count.
    fn step_counter(&mut self, handle: Register, op: AtomicOp) -> Register {
        let operands = [self.emit(Action::Query(Query::Counter), &[handle]), Register::ZERO, self.uint(1)];
        self.emit(Action::Atomic(op, Scalar::U32), &operands)
    }

    /// Gives the new count.
    fn decrement_counter(&mut self, handle: Register) -> Register {
        let (old, one) = (self.step_counter(handle, AtomicOp::Subtract), self.uint(1));
        self.binary(BinaryOp::Subtract, Scalar::U32, old, one)
    }

    /// As on a GPU, the address is rounded down to a multiple of the scalar's size.
    fn byte_place(&mut self, handle: Register, address: &Operand, ty: Type) -> Place {
        let aligned_bits = self.uint(!(ty.scalar().map_or(32, Scalar::bits) / 8 - 1));
        let address = self.convert(address.component(0), address.scalar(), Scalar::U32);
        let mut place = Place::new(Space::Memory(handle), Position::in_bytes(ty, MemoryLayout::NATURAL), "".into());
        place.dynamic = Some(self.binary(BinaryOp::And, Scalar::U32, address, aligned_bits));
        place
    }

    pub(super) fn atomic(&mut self, op: AtomicOp, operands: &[Operand], ty: Type) -> Result<Vec<Register>> {
        let (place, values) = match operands {
            [place, values @ ..] if place.ty.is_place() => (self.place(place)?.clone(), values),
            [buffer, address, values @ ..] => {
                let held = values.first().filter(|_| op != AtomicOp::Load).map_or(ty, |value| value.ty);
                (self.byte_place(buffer.component(0), address, held), values)
            }
            _ => return Err(self.malformed("an atomic operation has no place")),
        };
        self.code.has_atomics = true;
        // The new value is the last, and only an exchange that compares has one before it.
        let values = values.get(..op.value_count()).unwrap_or_default();
        let mut old = Vec::new();
        for (index, (scalar, offset)) in self.sizes.scalars(place.position).into_iter().enumerate() {
            let mut part = place.clone();
            part.position.offset = offset;
            let (action, resource) = match place.space {
                Space::Memory(resource) => (Action::Atomic(op, scalar), resource),
                Space::Shared => (Action::AtomicShared(op, scalar), Register::ZERO),
                _ => return Err(self.unsupported("an atomic operation on a thread's own variable")),
            };
            let [value, expected] =
                [values.last(), values.first()].map(|it| it.map_or(Register::ZERO, |it| it.component(index)));
            let address = self.offset_of(&part);
            old.push(self.emit(action, &[resource, address, value, expected]));
        }
        old.truncate(self.scalar_count(ty)? as usize);
        Ok(old)
    }
}
