//! Where the bytes of a value lie in a buffer.
//!
//! Passes make types that no declaration has, such as a struct without its resources, so offsets
//! are computed here from a rule and not recorded with each type.

use super::{Field, Scalar, Type, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayoutRule {
    Std140,
    Std430,
    /// Everything is aligned as its largest scalar, and a struct has no padding at its end.
    Scalar,
    /// As `Scalar`, but a struct's size is a multiple of its alignment, and a `bool` is one byte.
    C,
    /// Direct3D's constant buffers, where no vector straddles a 16-byte register.
    D3dConstant,
}

/// Which of a matrix's vectors are contiguous in memory, in Slang's meaning of row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Major {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryLayout {
    pub rule: LayoutRule,
    /// Holds for the matrices of every field that states no order of its own.
    pub major: Major,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub size: u32,
    pub alignment: u32,
}

const REGISTER: u32 = 16;

fn align(offset: u32, alignment: u32) -> u32 {
    offset.checked_next_multiple_of(alignment).unwrap_or(offset)
}

impl MemoryLayout {
    /// The layout of `sizeof`, of a bit cast and of most pointers.
    pub const NATURAL: MemoryLayout = MemoryLayout { rule: LayoutRule::Scalar, major: Major::Row };

    pub fn new(rule: LayoutRule, major: Major) -> MemoryLayout {
        MemoryLayout { rule, major }
    }

    /// The layout of what a field holds.
    pub fn of_field(self, field: &Field) -> MemoryLayout {
        MemoryLayout { major: field.major.unwrap_or(self.major), ..self }
    }

    /// The integer that stands for a `bool`.
    pub fn bool_storage(self) -> Scalar {
        if self.rule == LayoutRule::C { Scalar::U8 } else { Scalar::U32 }
    }

    /// Resources take no room.
    pub fn footprint(self, ty: Type) -> Footprint {
        match *ty.kind() {
            TypeKind::Scalar(scalar) => self.vector(scalar, 1),
            TypeKind::Vector(scalar, n) => self.vector(scalar, n),
            TypeKind::Matrix { .. } => {
                let (vector, count) = self.matrix_vectors(ty);
                self.sequence(vector, count)
            }
            TypeKind::Array(element, length) => self.sequence(element, length.unwrap_or(0)),
            TypeKind::Struct(_) => self.place_fields(ty, |_| {}),
            TypeKind::Pointer(_) => Footprint { size: 8, alignment: 8 },
            _ => Footprint { size: 0, alignment: 1 },
        }
    }

    /// The distance between the elements of an array.
    pub fn stride(self, element: Type) -> u32 {
        let Footprint { size, alignment } = self.footprint(element);
        align(size, self.aggregate_alignment(alignment))
    }

    /// As in slangc's code, only a matrix of floats can lie in columns.
    pub fn major_of(self, matrix: Type) -> Major {
        if matrix.scalar().is_some_and(Scalar::is_float) { self.major } else { Major::Row }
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

    fn vector(self, scalar: Scalar, components: u32) -> Footprint {
        let bytes = if scalar == Scalar::Bool { self.bool_storage() } else { scalar }.bits() / 8;
        let aligned_as = match self.rule {
            LayoutRule::Std140 | LayoutRule::Std430 => components.next_power_of_two(),
            LayoutRule::Scalar | LayoutRule::C | LayoutRule::D3dConstant => 1,
        };
        Footprint { size: bytes * components, alignment: bytes * aligned_as }
    }

    fn aggregate_alignment(self, alignment: u32) -> u32 {
        match self.rule {
            LayoutRule::Std140 | LayoutRule::D3dConstant => alignment.max(REGISTER),
            LayoutRule::Std430 | LayoutRule::Scalar | LayoutRule::C => alignment,
        }
    }

    fn pads_the_end(self) -> bool {
        matches!(self.rule, LayoutRule::Std140 | LayoutRule::Std430 | LayoutRule::C)
    }

    fn sequence(self, element: Type, count: u32) -> Footprint {
        let last = self.footprint(element);
        let alignment = self.aggregate_alignment(last.alignment);
        let stride = align(last.size, alignment);
        let unused = if self.pads_the_end() { 0 } else { stride - last.size };
        Footprint { size: stride.saturating_mul(count).saturating_sub(unused), alignment }
    }

    fn place_fields(self, ty: Type, mut placed: impl FnMut(u32)) -> Footprint {
        let (mut end, mut alignment) = (0, 1);
        for field in ty.fields() {
            let own = self.of_field(field).footprint(field.ty);
            if own.size == 0 && !field.ty.contains(&|part| matches!(part.kind(), TypeKind::Array(_, None))) {
                placed(end);
                continue;
            }
            let mut offset = align(end, own.alignment);
            if self.rule == LayoutRule::D3dConstant && (offset % REGISTER).saturating_add(own.size) > REGISTER {
                offset = align(offset, REGISTER);
            }
            let offset = field.offset.unwrap_or(offset);
            placed(offset);
            end = end.max(offset.saturating_add(own.size));
            alignment = alignment.max(own.alignment);
        }
        let alignment = self.aggregate_alignment(alignment);
        Footprint { size: if self.pads_the_end() { align(end, alignment) } else { end }, alignment }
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
        assert_eq!(offsets(LayoutRule::Std140), [0, 16, 32, 64, 96]);
        assert_eq!(offsets(LayoutRule::Std430), [0, 16, 28, 48, 80]);
        assert_eq!(offsets(LayoutRule::Scalar), [0, 4, 16, 24, 48]);
        assert_eq!(offsets(LayoutRule::D3dConstant), [0, 4, 16, 48, 76]);
    }

    #[test]
    fn a_column_major_matrix_is_a_sequence_of_columns() {
        let size = |major| MemoryLayout::new(LayoutRule::Std140, major).footprint(Type::matrix(Scalar::F32, 2, 3)).size;
        assert_eq!((size(Major::Row), size(Major::Column)), (32, 48));
    }
}
