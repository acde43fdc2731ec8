//! Where the bytes of a value lie in a buffer.
//!
//! Passes make types that no declaration has, such as a struct without its resources, so offsets are not recorded with
//! each type. This module describes IR types to the front end's layout engine, which holds the rules.

use hir::layout::{Component, FieldAllocator};
pub use hir::layout::{Footprint, Packing};
pub use hir::ty::Major;

use super::{Field, Scalar, Type, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryLayout {
    pub rule: Packing,
    /// Holds for the matrices of every field that states no order of its own.
    pub major: Major,
}

/// No target addresses more than 32 bits of one value, so an absurd size saturates.
fn saturated(bytes: u64) -> u32 {
    bytes.try_into().unwrap_or(u32::MAX)
}

impl MemoryLayout {
    /// The layout of `sizeof`, of a bit cast and of most pointers.
    pub const NATURAL: MemoryLayout = MemoryLayout { rule: Packing::Scalar, major: Major::Row };

    pub fn new(rule: Packing, major: Major) -> MemoryLayout {
        MemoryLayout { rule, major }
    }

    /// The layout of what a field holds.
    pub fn of_field(self, field: &Field) -> MemoryLayout {
        MemoryLayout { major: field.major.unwrap_or(self.major), ..self }
    }

    /// The integer that stands for a `bool`.
    pub fn bool_storage(self) -> Scalar {
        if self.rule.has_byte_bools() { Scalar::U8 } else { Scalar::U32 }
    }

    /// Resources take no room, and nor does an array whose length is not known yet.
    pub fn footprint(self, ty: Type) -> Footprint {
        let sequence = |element, count: u32| self.rule.sequence(self.footprint(element), count.into()).0;
        match *ty.kind() {
            TypeKind::Scalar(scalar) | TypeKind::Vector(scalar, _) => self.rule.vector(component(scalar), ty.width()),
            TypeKind::Matrix { .. } if let Some(vector) = self.as_vector(ty) => self.footprint(vector),
            TypeKind::Matrix { .. } => {
                let (vector, count) = self.matrix_vectors(ty);
                sequence(vector, count)
            }
            TypeKind::Array(element, length) => sequence(element, length.unwrap_or(0)),
            TypeKind::SpecializedArray(element, _) => sequence(element, 0),
            TypeKind::Struct(_) => self.place_fields(ty, |_| {}),
            TypeKind::Pointer(_) => Footprint::POINTER,
            _ => Footprint::EMPTY,
        }
    }

    pub fn size_of(self, ty: Type) -> u32 {
        saturated(self.footprint(ty).size)
    }

    /// The distance between the elements of an array.
    pub fn stride(self, element: Type) -> u32 {
        saturated(self.rule.sequence(self.footprint(element), 1).1)
    }

    /// As in slangc's code, only a matrix of floats can lie in several columns.
    pub fn major_of(self, matrix: Type) -> Major {
        match *matrix.kind() {
            TypeKind::Matrix { rows, columns, .. } if self.rule.packs_as_vector(rows, columns, self.major) => {
                if rows == 1 { Major::Row } else { Major::Column }
            }
            _ if matrix.scalar().is_some_and(Scalar::is_float) => self.major,
            _ => Major::Row,
        }
    }

    /// The vector or scalar in which a whole matrix lies, if it lies in one.
    pub fn as_vector(self, matrix: Type) -> Option<Type> {
        let TypeKind::Matrix { scalar, rows, columns } = *matrix.kind() else { return None };
        self.rule.packs_as_vector(rows, columns, self.major).then(|| Type::vector(scalar, rows * columns))
    }

    /// The size of a component, if this lies as a vector.
    fn component_size(self, ty: Type) -> Option<u32> {
        let TypeKind::Vector(scalar, _) = *self.as_vector(ty).unwrap_or(ty).kind() else { return None };
        Some(self.size_of(scalar.into()))
    }

    /// The contiguous vector of a matrix, and how many of them there are.
    pub fn matrix_vectors(self, matrix: Type) -> (Type, u32) {
        match (matrix.kind(), self.major_of(matrix)) {
            (&TypeKind::Matrix { scalar, rows, columns }, Major::Row) => (Type::vector(scalar, columns), rows),
            (&TypeKind::Matrix { scalar, rows, columns }, Major::Column) => (Type::vector(scalar, rows), columns),
            _ => (matrix, 1),
        }
    }

    /// The offset of each field of a struct.
    pub fn offsets(self, ty: Type) -> Vec<u32> {
        let mut offsets = Vec::new();
        self.place_fields(ty, |offset| offsets.push(offset));
        offsets
    }

    /// A field, at any depth, whose stated offset is misaligned or overlaps another field.
    pub fn misplaced_field(self, ty: Type) -> Option<&'static Field> {
        let ty = ty.without_arrays();
        let mut placed: Vec<_> = self.offsets(ty).into_iter().zip(ty.fields()).collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let mut end = 0;
        placed.into_iter().find_map(|(offset, field)| {
            let layout = self.of_field(field);
            let Footprint { size, alignment } = layout.footprint(field.ty);
            // Vulkan's relaxed block layout aligns a vector as its components.
            let alignment = self.component_size(field.ty).unwrap_or(alignment);
            if size != 0 && (u64::from(offset) < end || !offset.is_multiple_of(alignment)) {
                return Some(field);
            }
            end = end.max(u64::from(offset).saturating_add(size));
            layout.misplaced_field(field.ty)
        })
    }

    fn place_fields(self, ty: Type, mut placed: impl FnMut(u32)) -> Footprint {
        let mut allocator = FieldAllocator::new(self.rule);
        for field in ty.fields() {
            let footprint = self.of_field(field).footprint(field.ty);
            let is_open_ended =
                |part: Type| matches!(part.kind(), TypeKind::Array(_, None) | TypeKind::SpecializedArray(..));
            let takes_room = footprint.size != 0 || field.ty.contains(&is_open_ended);
            let component = self.component_size(field.ty);
            let stated = field.offset.map(u64::from);
            placed(saturated(if takes_room { allocator.place(footprint, component, stated) } else { allocator.end() }));
        }
        allocator.finish()
    }
}

fn component(scalar: Scalar) -> Component {
    match scalar {
        Scalar::Bool => Component::Bool,
        Scalar::F16 => Component::Half,
        _ => Component::Bytes(scalar.bits() / 8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Type {
        let float3 = Type::vector(Scalar::F32, 3);
        let fields =
            [Type::float(), float3, Type::array(Type::float(), 2), Type::matrix(Scalar::F32, 2, 3), Type::bool()];
        Type::structure("Sample", fields.into_iter().map(|ty| Field::new("field", ty)).collect())
    }

    #[test]
    fn each_rule_places_fields_its_own_way() {
        let offsets = |rule| MemoryLayout::new(rule, Major::Row).offsets(sample());
        assert_eq!(offsets(Packing::Std140), [0, 16, 32, 64, 96]);
        assert_eq!(offsets(Packing::Std430), [0, 16, 28, 48, 80]);
        assert_eq!(offsets(Packing::Scalar), [0, 4, 16, 24, 48]);
        assert_eq!(offsets(Packing::Registers), [0, 4, 16, 48, 76]);
    }

    #[test]
    fn a_column_major_matrix_is_a_sequence_of_columns() {
        let size = |major| MemoryLayout::new(Packing::Std140, major).footprint(Type::matrix(Scalar::F32, 2, 3)).size;
        assert_eq!((size(Major::Row), size(Major::Column)), (32, 48));
    }
}
