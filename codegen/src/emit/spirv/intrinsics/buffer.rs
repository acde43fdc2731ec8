//! The sizes and counters of buffers, and typed access to buffers of bytes.

use super::super::globals::{Handle, View};
use super::super::place::Place;
use super::{Emitter, Id, spv};
use crate::ir::intrinsic::BufferOp;
use crate::ir::{Major, MemoryLayout, Resource, Result, Scalar, Type, TypeKind, Value};

/// A value is moved to or from a byte buffer scalar by scalar, up to this size.
const MAX_MOVED_BYTES: u32 = 65_536;

/// A position in a byte buffer: an address known at run time, plus a constant.
#[derive(Clone, Copy)]
struct Position {
    buffer: Handle,
    address: Id,
    offset: u32,
}

impl Position {
    fn plus(self, bytes: u32) -> Position {
        Position { offset: self.offset + bytes, ..self }
    }
}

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
                let position = self.position(args, ty)?;
                self.load_bytes(position, ty, MemoryLayout::NATURAL)?
            }
            BufferOp::ByteStore => {
                let [_, _, value] = self.leading(args)?;
                let ty = self.type_of(value);
                let (position, value) = (self.position(args, ty)?, self.value(value)?);
                self.store_bytes(position, value, ty, MemoryLayout::NATURAL)?;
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

    /// Where the operands `(buffer, address)` put a value of type `ty`.
    fn position(&mut self, args: &[Value], ty: Type) -> Result<Position> {
        let [buffer, address] = self.leading(args)?;
        self.require_size(ty)?;
        if ty.holds_resource() || MemoryLayout::NATURAL.footprint(ty).size > MAX_MOVED_BYTES {
            return Err(self.unsupported(format_args!("a `{ty}` in a byte buffer")));
        }
        Ok(Position { buffer: self.handle(buffer)?, address: self.value_as(address, Scalar::U32)?, offset: 0 })
    }

    /// The scalar that the operands `(buffer, address)` point to.
    pub(super) fn byte_place(&mut self, args: &[Value], scalar: Scalar) -> Result<Place> {
        let position = self.position(args, scalar.into())?;
        self.scalar_at(position, scalar)
    }

    fn scalar_at(&mut self, position: Position, scalar: Scalar) -> Result<Place> {
        let mut index = position.address;
        for (opcode, operand) in
            [(spv::Op::IAdd, position.offset), (spv::Op::ShiftRightLogical, (scalar.bits() / 8).ilog2())]
        {
            if operand != 0 {
                let operands = [index, self.uint(operand)];
                index = self.op(opcode, Type::uint(), &operands);
            }
        }
        self.buffer_element(position.buffer, View::Scalars(scalar), index)
    }

    fn load_bytes(&mut self, position: Position, ty: Type, layout: MemoryLayout) -> Result<Id> {
        if let Some(carrier) = carrier(ty) {
            let bits = self.load_bytes(position, carrier, layout)?;
            return Ok(self.recast(bits, carrier, ty));
        }
        if let TypeKind::Scalar(scalar) = *ty.kind() {
            let place = self.scalar_at(position, scalar)?;
            return self.load(&place);
        }
        if let Some(stored) = transposed_in_memory(ty, layout) {
            let columns = self.load_bytes(position, stored, MemoryLayout { major: Major::Row, ..layout })?;
            return self.transpose(columns, stored, ty);
        }
        let parts =
            parts(ty, layout).map(|(part, offset, layout)| self.load_bytes(position.plus(offset), part, layout));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        Ok(self.composite(ty, &parts))
    }

    fn store_bytes(&mut self, position: Position, value: Id, ty: Type, layout: MemoryLayout) -> Result<()> {
        if let Some(carrier) = carrier(ty) {
            let bits = self.recast(value, ty, carrier);
            return self.store_bytes(position, bits, carrier, layout);
        }
        if let TypeKind::Scalar(scalar) = *ty.kind() {
            let place = self.scalar_at(position, scalar)?;
            return self.store(&place, value);
        }
        if let Some(stored) = transposed_in_memory(ty, layout) {
            let columns = self.transpose(value, ty, stored)?;
            return self.store_bytes(position, columns, stored, MemoryLayout { major: Major::Row, ..layout });
        }
        (0..).zip(parts(ty, layout)).try_for_each(|(index, (part, offset, layout))| {
            let part_value = self.extract(value, part, index);
            self.store_bytes(position.plus(offset), part_value, part, layout)
        })
    }

    /// Between a scalar and its [`carrier`], in either direction.
    fn recast(&mut self, value: Id, from: Type, to: Type) -> Id {
        match to.scalar() {
            Some(scalar) if from == Type::bool() || to == Type::bool() => self.convert(value, from, scalar),
            _ => self.op(spv::Op::Bitcast, to, &[value]),
        }
    }
}

/// The words that hold a scalar of 32 or 64 bits, so that most buffers need only their one variable.
fn carrier(ty: Type) -> Option<Type> {
    match *ty.kind() {
        TypeKind::Scalar(scalar) if scalar != Scalar::U32 && scalar.bits() >= 32 => {
            Some(Type::vector(Scalar::U32, scalar.bits() / 32))
        }
        TypeKind::Pointer(_) => Some(Type::vector(Scalar::U32, 2)),
        _ => None,
    }
}

fn transposed_in_memory(ty: Type, layout: MemoryLayout) -> Option<Type> {
    match *ty.kind() {
        TypeKind::Matrix { scalar, rows, columns } if layout.major == Major::Column => {
            Some(Type::matrix(scalar, columns, rows))
        }
        _ => None,
    }
}

/// The parts of a composite, with their offsets and layouts.
fn parts(ty: Type, layout: MemoryLayout) -> impl Iterator<Item = (Type, u32, MemoryLayout)> {
    let offsets = if ty.as_struct().is_some() { layout.offsets(ty) } else { Vec::new() };
    ty.parts().enumerate().map(move |(index, part)| match (ty.fields().get(index), offsets.get(index)) {
        (Some(field), Some(&offset)) => (part, offset, layout.of_field(field)),
        _ => (part, index as u32 * layout.stride(part), layout),
    })
}
