//! Places: variables in registers, group-shared memory and buffers, with their loads, stores and addresses.

use codegen::ir::{
    AddressSpace, BinaryOp, Constant, GlobalId, MemoryLayout, Name, Op, Resource, Result, Scalar, Storage as Class,
    Type,
};

use super::allocate::Lifetime;
use super::{Meaning, Operand, Translator};
use crate::code::{Action, Bound, IndexCheck, Port, Register, Storage};
use crate::limits::{MAX_SCALARS, resource_count};
use crate::position::{Position, selector};

/// A pointer holds its offset in this many bits, and above them one more than the index of its resource.
pub(crate) const POINTER_OFFSET_BITS: u32 = 32;

#[derive(Clone)]
pub(super) struct Place {
    pub space: Space,
    /// Counted from the start of the space.
    pub position: Position,
    /// What indices that are not constant add to the position.
    pub dynamic: Option<Register>,
    /// For messages.
    name: Name,
}

#[derive(Clone, Copy)]
pub(super) enum Space {
    Registers,
    Shared,
    /// The bytes of the resource whose index is in this register.
    Memory(Register),
    /// The shader's resources, where loading one gives its index.
    Handles,
}

impl Place {
    pub fn new(space: Space, position: Position, name: Name) -> Self {
        Self { space, position, dynamic: None, name }
    }

    fn at(space: Space, ty: Type, first: u32, name: Name) -> Self {
        let mut position = Position::in_scalars(ty);
        position.offset = first;
        Self::new(space, position, name)
    }
}

impl Translator<'_> {
    pub(super) fn place<'o>(&self, operand: &'o Operand) -> Result<&'o Place> {
        let Meaning::Place(place) = &operand.meaning else { return Err(self.malformed("a value is used as a place")) };
        Ok(place)
    }

    /// Registers that no step clears.
    pub(super) fn variable(&mut self, name: Name, ty: Type, is_global: bool) -> Result<Place> {
        let (first, count) = (self.lifetimes.len() as u32, self.scalar_count(ty)?);
        self.variable_scalars += count;
        if self.variable_scalars > MAX_SCALARS {
            return Err(self.unsupported(format_args!("a thread whose variables have over {MAX_SCALARS} scalars")));
        }
        // Even an empty variable has a register, so that it has a place among the others.
        self.lifetimes.extend(std::iter::repeat_n(Lifetime::Whole, count.max(1) as usize));
        self.code.variables.push(Storage { name: name.clone(), ty, first, is_global });
        Ok(Place::at(Space::Registers, ty, first, name))
    }

    pub(super) fn local(&mut self, name: Name, ty: Type) -> Result<Place> {
        let (place, count) = (self.variable(name, ty, false)?, self.scalar_count(ty)?);
        self.emit_into(Register(place.position.offset), Action::Declare { count }, &[]);
        Ok(place)
    }

    /// A constant in memory that all lanes share.
    pub(super) fn table(&mut self, name: Name, ty: Type, constant: &Constant) -> Result<Place> {
        self.spend(self.scalar_count(ty)? as usize)?;
        let table = self.interface.add_table(self.sizes, ty, constant);
        Ok(Place::new(Space::Memory(self.uint(table)), Position::in_bytes(ty, MemoryLayout::NATURAL), name))
    }

    pub(super) fn global(&mut self, id: GlobalId) -> Result<Place> {
        if let Some(known) = self.globals.get(&id) {
            return Ok(known.clone());
        }
        let global = self.module.global(id)?;
        let (name, ty) = (global.name.clone(), global.ty);
        self.require_runnable(ty)?;
        let place = match &global.storage {
            Class::Uniform(_) => {
                let first =
                    self.interface.first_parameter(id).ok_or_else(|| self.unsupported(format_args!("a `{ty}`")))?;
                self.code.reads_parameters = true;
                Place::at(Space::Handles, ty, first, name)
            }
            Class::Table(constant) | Class::Specialization { default: constant, .. } => {
                self.table(name, ty, constant)?
            }
            Class::GroupShared(_) => {
                let first = self.code.shared_slots;
                self.code.shared_slots += self.scalar_count(ty)?;
                if self.code.shared_slots > MAX_SCALARS {
                    return Err(self.unsupported(format_args!("group-shared memory of over {MAX_SCALARS} scalars")));
                }
                self.code.shared.push(Storage { name: name.clone(), ty, first, is_global: true });
                Place::at(Space::Shared, ty, first, name)
            }
            Class::Static { .. } => self.variable(name, ty, true)?,
            Class::Input(varyings) | Class::Output(varyings) => {
                let place = self.variable(name.clone(), ty, global.origin != self.entry.origin)?;
                let varying = varyings.first().cloned().unwrap_or_default();
                let port = Port {
                    name,
                    system_value: varying.system_value(),
                    varying,
                    ty,
                    first: Register(place.position.offset),
                };
                self.add_port(port, global.storage.is_read_only())?;
                place
            }
            Class::Constant { .. } | Class::Payload(_) => return Err(self.unsupported(format_args!("`{name}`"))),
        };
        self.globals.insert(id, place.clone());
        Ok(place)
    }

    /// The place that an instruction gives, which holds a `ty`.
    pub(super) fn project(&mut self, op: &Op, operands: &[Operand], ty: Type) -> Result<Place> {
        let [whole] = self.leading(operands)?;
        let memory =
            |ty, layout| Place::new(Space::Memory(whole.component(0)), Position::in_bytes(ty, layout), "".into());
        match (op, whole.ty.as_resource(), &operands[1..]) {
            (Op::Field(index), ..) => self.part(self.place(whole)?, *index),
            (Op::Index, _, [index]) => self.index(self.place(whole)?, index),
            (Op::Content, Some(Resource::Block { layout, .. }), _) => Ok(memory(ty, *layout)),
            (Op::Element, Some(Resource::StructuredBuffer { layout, .. }), [index]) => {
                self.index(&memory(Type::unsized_array(ty), *layout), index)
            }
            (Op::Texel, _, [coordinate, ..]) => {
                let dynamic = Some(self.texel_address(whole, coordinate, ty)?);
                Ok(Place { dynamic, ..memory(ty, MemoryLayout::NATURAL) })
            }
            (Op::Deref, ..) => self.deref(whole, ty),
            _ => Err(self.malformed("a place is taken of what has none")),
        }
    }

    fn part(&self, whole: &Place, index: u32) -> Result<Place> {
        let position = self.sizes.part(whole.position, index).ok_or_else(|| self.malformed("a place lacks a part"))?;
        let is_field = whole.position.ty.as_struct().is_some();
        let name = match is_field {
            true => format!("{}{}", whole.name, selector(whole.position.ty, index)).trim_start_matches('.').into(),
            false => whole.name.clone(),
        };
        Ok(Place { position, name, ..*whole })
    }

    pub(super) fn index(&mut self, whole: &Place, index: &Operand) -> Result<Place> {
        let (scalar, index) = (index.scalar(), index.component(0));
        let length = match (whole.space, self.sizes.part_count(whole.position.ty)) {
            (Space::Handles, length) => Some(resource_count(length)),
            (Space::Registers | Space::Shared, None) => return Err(self.unsupported("an array without a length")),
            (_, length) => length,
        };
        let is_in_range =
            |&known: &u64| length.is_some_and(|length| known < length.into() && known >> (scalar.bits() - 1) == 0);
        if let Some(known) = self.known_bits.get(&index).copied().filter(is_in_range) {
            return self.part(whole, known as u32);
        }

        let bound = length.map_or(Bound::Resource { start: whole.position.offset }, Bound::Length);
        let check = IndexCheck { scalar, stride: self.sizes.stride(whole.position), bound, name: whole.name.clone() };
        self.code.indices.push(check);
        let resource = if let Space::Memory(resource) = whole.space { resource } else { Register::ZERO };
        let operands = [whole.dynamic.unwrap_or(Register::ZERO), index, resource];
        let dynamic = Some(self.emit(Action::Index(self.code.indices.len() as u32 - 1), &operands));
        Ok(Place { dynamic, ..self.part(whole, 0)? })
    }

    pub(super) fn load(&mut self, place: &Place) -> Result<Vec<Register>> {
        let dynamic = place.dynamic.unwrap_or(Register::ZERO);
        // The code around an entry point copies its outputs whether or not they are all written.
        let is_by_pipeline = self.location.origin == self.entry.origin;
        let scalars = self.scalars_of(place)?;
        let load = |(scalar, offset)| match place.space {
            Space::Registers if place.dynamic.is_some() => self.emit(Action::ReadAt, &[Register(offset), dynamic]),
            Space::Registers if is_by_pipeline => self.emit(Action::ReadQuietly, &[Register(offset)]),
            Space::Registers => self.emit(Action::Read, &[Register(offset)]),
            Space::Shared => self.emit(Action::LoadShared { offset }, &[Register::ZERO, dynamic]),
            Space::Memory(resource) => self.emit(Action::Load { scalar, offset }, &[resource, dynamic]),
            Space::Handles => self.handle(offset, place.dynamic),
        };
        Ok(scalars.into_iter().map(load).collect())
    }

    /// An index out of range, where it does not trap, gives a handle of nothing.
    fn handle(&mut self, first: u32, index: Option<Register>) -> Register {
        let first = self.uint(first);
        index.map_or(first, |index| self.saturating_add(first, index))
    }

    pub(super) fn store(&mut self, place: &Place, values: &[Register]) -> Result<()> {
        let dynamic = place.dynamic.unwrap_or(Register::ZERO);
        for ((scalar, offset), &value) in self.scalars_of(place)?.into_iter().zip(values) {
            match place.space {
                Space::Registers if place.dynamic.is_none() => {
                    self.emit_into(Register(offset), Action::Write, &[value])
                }
                Space::Registers => self.emit_into(Register(offset), Action::WriteAt, &[value, dynamic]),
                Space::Shared => self.effect(Action::StoreShared { scalar, offset }, &[Register::ZERO, dynamic, value]),
                Space::Memory(resource) => self.effect(Action::Store { scalar, offset }, &[resource, dynamic, value]),
                Space::Handles => return Err(self.malformed("a shader parameter is assigned")),
            }
        }
        Ok(())
    }

    fn scalars_of(&mut self, place: &Place) -> Result<Vec<(Scalar, u32)>> {
        self.scalar_count(place.position.ty)?;
        let scalars = self.sizes.scalars(place.position);
        self.code.has_64_bit_values |= scalars.iter().any(|(scalar, _)| scalar.bits() == 64);
        Ok(scalars)
    }

    /// The whole offset of a place in its space.
    pub(super) fn offset_of(&mut self, place: &Place) -> Register {
        let fixed = self.uint(place.position.offset);
        place.dynamic.map_or(fixed, |dynamic| self.saturating_add(fixed, dynamic))
    }

    /// Keeps an offset that is nowhere from wrapping round to somewhere.
    fn saturating_add(&mut self, fixed: Register, dynamic: Register) -> Register {
        if fixed == Register::ZERO {
            return dynamic;
        }
        let sum = self.binary(BinaryOp::Add, Scalar::U32, fixed, dynamic);
        self.function(codegen::ir::intrinsic::MathOp::Max, Scalar::U32, &[sum, dynamic])
    }

    pub(super) fn address_of(&mut self, place: &Place) -> Result<Register> {
        let Space::Memory(resource) = place.space else { return Err(self.unsupported("a pointer to a variable")) };
        let (one, shift, offset) = (self.uint(1), self.uint(POINTER_OFFSET_BITS), self.offset_of(place));
        let number = self.binary(BinaryOp::Add, Scalar::U32, resource, one);
        let [number, offset] = [number, offset].map(|word| self.convert(word, Scalar::U32, Scalar::U64));
        let high = self.binary(BinaryOp::ShiftLeft, Scalar::U64, number, shift);
        Ok(self.binary(BinaryOp::Or, Scalar::U64, high, offset))
    }

    pub(super) fn offset(&mut self, pointer: &Operand, count: &Operand) -> Result<Register> {
        let target = self.device_pointer(pointer)?;
        let stride = self.uint(target.layout.stride(target.pointee));
        let count = self.convert(count.component(0), count.scalar(), Scalar::I64);
        let bytes = self.binary(BinaryOp::Multiply, Scalar::U64, count, stride);
        Ok(self.binary(BinaryOp::Add, Scalar::U64, pointer.component(0), bytes))
    }

    fn deref(&mut self, pointer: &Operand, ty: Type) -> Result<Place> {
        let layout = self.device_pointer(pointer)?.layout;
        let (one, shift) = (self.uint(1), self.uint(POINTER_OFFSET_BITS));
        let number = self.binary(BinaryOp::ShiftRight, Scalar::U64, pointer.component(0), shift);
        let resource = self.binary(BinaryOp::Subtract, Scalar::U32, number, one);
        let dynamic = Some(self.convert(pointer.component(0), Scalar::U64, Scalar::U32));
        Ok(Place { dynamic, ..Place::new(Space::Memory(resource), Position::in_bytes(ty, layout), Name::default()) })
    }

    fn device_pointer(&self, pointer: &Operand) -> Result<&'static codegen::ir::Pointer> {
        let target = pointer.ty.as_pointer().filter(|target| target.space == AddressSpace::Device);
        target.ok_or_else(|| self.unsupported("a pointer to a variable"))
    }
}
