//! Places, and moving values in and out of them.
//!
//! A place gathers its indices without emitting anything, so each load or store has one access
//! chain. What a buffer holds is converted to and from the type of a value as it moves.

use rspirv::dr::Operand;
use smallvec::SmallVec;

use super::types::Memory;
use super::writer::ids;
use super::{Emitter, Id, Version, spv};
use crate::ir::*;

/// Arrays that need converting are taken apart element by element, up to this length.
const MAX_CONVERTED_ELEMENTS: u32 = 16_384;

#[derive(Clone, Debug)]
pub(super) struct Place {
    /// A pointer.
    pub base: Id,
    pub indices: SmallVec<[Id; 4]>,
    pub class: spv::StorageClass,
    pub ty: Type,
    /// Present in a buffer.
    pub memory: Option<Memory>,
    pub non_uniform: bool,
    /// Those of the variable and of the fields on the way.
    pub qualifiers: MemoryQualifiers,
    /// The place is a whole `Block`, whose type no value has.
    pub is_block: bool,
    /// The place is a row of the matrix that `indices` lead to, which lies as an array of columns.
    /// The row has an index unless it is the only one.
    scattered_row: Option<Option<Id>>,
}

impl Place {
    /// All that a pointer points to.
    pub fn whole(base: Id, class: spv::StorageClass, ty: Type, memory: Option<Memory>) -> Place {
        Place {
            base,
            indices: SmallVec::new(),
            class,
            ty,
            memory,
            non_uniform: false,
            qualifiers: MemoryQualifiers::empty(),
            is_block: false,
            scattered_row: None,
        }
    }

    pub fn qualified(self, qualifiers: MemoryQualifiers) -> Place {
        Place { qualifiers, ..self }
    }

    fn is_array_of_columns(&self) -> bool {
        let has_columns = |it: Memory| it.has_as_array(self.ty) && it.layout.major_of(self.ty) == Major::Column;
        self.memory.is_some_and(has_columns) && !self.is_matrix_in_a_vector()
    }

    fn is_matrix_in_a_vector(&self) -> bool {
        self.memory.is_some_and(|memory| memory.layout.as_vector(self.ty).is_some())
    }

    /// Whether no one instruction can load or store it.
    fn is_scattered(&self) -> bool {
        self.is_block || self.scattered_row.is_some() || self.is_array_of_columns()
    }
}

impl Emitter<'_> {
    pub(super) fn field(&mut self, place: &Place, index: u32) -> Place {
        let mut part = Place { is_block: false, ..place.clone() };
        part.indices.push(self.uint(index));
        if let Some(field) = place.ty.fields().get(index as usize) {
            part.ty = field.ty;
            part.qualifiers |= field.qualifiers;
            part.memory = place.memory.map(|memory| memory.of_field(field));
        }
        part
    }

    /// An element, row or component.
    pub(super) fn index(&mut self, place: &Place, index: Id) -> Place {
        let mut part = Place { ty: place.ty.element().unwrap_or(place.ty), scattered_row: None, ..place.clone() };
        if place.is_matrix_in_a_vector() && place.ty.part_count() == Some(1) {
            // The only row is that vector.
            return part;
        }
        if !place.is_array_of_columns() {
            part.indices.push(index);
            part.indices.extend(place.scattered_row.flatten());
            return part;
        }
        part.scattered_row = Some(Some(index).filter(|_| place.ty.part_count() != Some(1)));
        if part.ty.is_scalar() {
            let only_column = self.uint(0);
            return self.index(&part, only_column);
        }
        part
    }

    fn part(&mut self, place: &Place, index: u32) -> Place {
        if place.ty.as_struct().is_some() {
            return self.field(place, index);
        }
        let index = self.uint(index);
        self.index(place, index)
    }

    /// What a device address points to.
    pub(super) fn dereference(&mut self, address: Id, pointer: &Pointer) -> Result<Place> {
        self.require_device_pointer(pointer)?;
        let (class, memory) =
            (spv::StorageClass::PhysicalStorageBuffer, Memory { layout: pointer.layout, behind_pointer: true });
        self.allow_small_scalars(class, pointer.pointee);
        let pointee = self.stored_type(pointer.pointee, Some(memory));
        let pointer_type = self.pointer_type(class, pointee);
        let base = self.op_with(spv::Op::ConvertUToPtr, pointer_type, ids(&[address]));
        Ok(Place::whole(base, class, pointer.pointee, Some(memory)))
    }

    pub(super) fn require_device_pointer(&self, pointer: &Pointer) -> Result<()> {
        if pointer.space == AddressSpace::Device {
            return Ok(());
        }
        Err(self.unsupported("a pointer to a variable, unless it is known at compile time which variable"))
    }

    pub(super) fn address_of(&mut self, place: &Place) -> Result<Id> {
        if place.class != spv::StorageClass::PhysicalStorageBuffer {
            return Err(self.unsupported("keeping the address of anything but device memory behind a pointer"));
        }
        let pointer = self.pointer(place)?;
        Ok(self.op(spv::Op::ConvertPtrToU, Scalar::U64.into(), &[pointer]))
    }

    /// Emits the access chain.
    pub(super) fn pointer(&mut self, place: &Place) -> Result<Id> {
        if place.scattered_row.is_some() {
            return Err(self.unsupported("the address of a row of a column-major matrix"));
        }
        if place.indices.is_empty() {
            return Ok(place.base);
        }
        let pointee = self.stored_type(place.ty, place.memory);
        Ok(self.access_chain(place, pointee))
    }

    /// The pointer to a place whose SPIR-V type is `pointee`.
    pub(super) fn access_chain(&mut self, place: &Place, pointee: Id) -> Id {
        let pointer_type = self.pointer_type(place.class, pointee);
        let operands = std::iter::once(&place.base).chain(&place.indices).map(|&id| Operand::IdRef(id)).collect();
        let pointer = self.op_with(spv::Op::AccessChain, pointer_type, operands);
        if place.non_uniform {
            self.mark_non_uniform(pointer);
        }
        pointer
    }

    pub(super) fn mark_non_uniform(&mut self, id: Id) {
        self.out.decorate(id, spv::Decoration::NonUniform, &[]);
    }

    fn access_operands(&mut self, place: &Place, pointer_and_value: &[Id]) -> Vec<Operand> {
        let mut operands = ids(pointer_and_value);
        let (access, scope) = self.shared_access(place, None, pointer_and_value.len() > 1);
        if let Some(memory) = place.memory.filter(|memory| memory.behind_pointer) {
            // Any pointer can be cast to any other, so no more is promised than the scalars need.
            let natural = MemoryLayout { rule: Packing::Scalar, ..memory.layout };
            let layout = if memory.layout.rule == Packing::C { memory.layout } else { natural };
            operands
                .extend([(access | spv::MemoryAccess::ALIGNED).into(), layout.footprint(place.ty).alignment.into()]);
        } else if !access.is_empty() {
            operands.push(access.into());
        }
        operands.extend(scope.map(Operand::IdScope));
        operands
    }

    pub(super) fn load(&mut self, place: &Place) -> Result<Id> {
        if let Some(count) = self.parts_to_move(place)? {
            let mut parts = Vec::new();
            for index in 0..count {
                let part = self.part(place, index);
                parts.push(self.load(&part)?);
            }
            return Ok(self.composite(place.ty, &parts));
        }
        let pointer = self.pointer(place)?;
        let stored_type = self.stored_type(place.ty, place.memory);
        let operands = self.access_operands(place, &[pointer]);
        let stored = self.op_with(spv::Op::Load, stored_type, operands);
        if place.non_uniform && place.memory.is_none() {
            self.mark_non_uniform(stored);
        }
        Ok(match (place.memory, place.ty.scalar()) {
            _ if stored_type == self.ty(place.ty) => stored,
            (Some(memory), Some(Scalar::Bool)) => {
                self.convert(stored, place.ty.with_scalar(memory.layout.bool_storage()), Scalar::Bool)
            }
            _ => self.op(spv::Op::CopyLogical, place.ty, &[stored]),
        })
    }

    pub(super) fn store(&mut self, place: &Place, value: Id) -> Result<()> {
        if let Some(count) = self.parts_to_move(place)? {
            for index in 0..count {
                let part = self.part(place, index);
                let part_value = self.extract(value, part.ty, index);
                self.store(&part, part_value)?;
            }
            return Ok(());
        }
        let stored_type = self.stored_type(place.ty, place.memory);
        let stored = match (place.memory, place.ty.scalar()) {
            _ if stored_type == self.ty(place.ty) => value,
            (Some(memory), Some(Scalar::Bool)) => self.convert(value, place.ty, memory.layout.bool_storage()),
            _ => self.op_with(spv::Op::CopyLogical, stored_type, ids(&[value])),
        };
        let pointer = self.pointer(place)?;
        let operands = self.access_operands(place, &[pointer, stored]);
        self.effect_with(spv::Op::Store, operands);
        Ok(())
    }

    /// How many parts to move one by one, if the place's shape in memory is not that of its value.
    fn parts_to_move(&self, place: &Place) -> Result<Option<u32>> {
        let Some(memory) = place.memory else { return Ok(None) };
        let differs = |part: Type| {
            part.scalar() == Some(Scalar::Bool)
                || part.is_empty()
                || memory.has_as_array(part)
                || matches!(part.kind(), TypeKind::Array(_, None | Some(0)))
        };
        let is_vector = matches!(place.ty.kind(), TypeKind::Scalar(_) | TypeKind::Vector(..));
        let needs_logical_copy = matches!(place.ty.kind(), TypeKind::Struct(_) | TypeKind::Array(..));
        let can_be_copied = !needs_logical_copy || self.out.version >= Version::V1_4;
        if !place.is_scattered() && (is_vector || can_be_copied && !place.ty.contains(&differs)) {
            return Ok(None);
        }
        match place.ty.part_count() {
            Some(count) if count <= MAX_CONVERTED_ELEMENTS => Ok(Some(count)),
            _ => Err(self.unsupported(format_args!("copying all of a `{}` to or from a buffer", place.ty))),
        }
    }
}
