//! The layout engine: the rules for placing ordinary data in memory.
//!
//! It knows sizes and alignments, not types. The layout of source types and that of IR types both go through it, so
//! reflection and generated code cannot disagree about a rule.

use crate::ty::Major;

/// A rule for placing ordinary data in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    Std140,
    Std430,
    /// As these two, but a matrix of one row or one column lies as a vector.
    CompactStd140,
    CompactStd430,
    /// As the compact two, but a vector is aligned as its components are unless it would straddle 16 bytes.
    RelaxedStd140,
    RelaxedStd430,
    /// Everything is aligned as its scalars are and structs are not padded: Vulkan's scalar layout, Direct3D's
    /// structured buffers, and what `sizeof` measures.
    Scalar,
    /// As [`Self::Scalar`], with padded structs.
    Padded,
    /// As [`Self::Scalar`], with one-byte `bool`s and padded structs.
    C,
    /// Direct3D's constant buffers, made of 16-byte registers that no vector straddles.
    Registers,
    /// As [`Self::Registers`], but a matrix that its order stores in one vector need not start a register.
    CompactRegisters,
    /// As [`Self::C`], with vectors of two and four aligned to their size.
    Cuda,
    /// As [`Self::C`], with vectors as large and as aligned as the next power of two.
    Metal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub size: u64,
    pub alignment: u32,
}

impl Footprint {
    pub const EMPTY: Self = Self { size: 0, alignment: 1 };
    pub const POINTER: Self = Self { size: 8, alignment: 8 };
}

/// What the rules need to know about a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Bool,
    Half,
    /// Any other scalar, with its size.
    Bytes(u32),
}

/// The size of a register of Direct3D's constant buffers, to which std140 also aligns arrays and structs.
pub const REGISTER: u32 = 16;

fn align(offset: u64, alignment: u32) -> u64 {
    offset.checked_next_multiple_of(alignment.into()).unwrap_or(offset)
}

impl Packing {
    pub fn has_byte_bools(self) -> bool {
        matches!(self, Self::C | Self::Cuda | Self::Metal)
    }

    /// A scalar, or a vector of `count` of them.
    pub fn vector(self, component: Component, count: u32) -> Footprint {
        let bytes = match component {
            Component::Bool if self.has_byte_bools() => 1,
            Component::Bool => 4,
            Component::Half => 2,
            Component::Bytes(bytes) => bytes,
        };
        let rounded = count.next_power_of_two();
        let (stored, aligned_as) = match self {
            Self::Std140 | Self::CompactStd140 | Self::RelaxedStd140 => (count, rounded),
            Self::Std430 | Self::CompactStd430 | Self::RelaxedStd430 => (count, rounded),
            Self::Metal => (rounded, rounded),
            Self::Cuda if component == Component::Half => (rounded, count.min(2)),
            Self::Cuda if count == rounded => (count, count.min(REGISTER / bytes)),
            Self::Scalar | Self::Padded | Self::C | Self::Registers | Self::CompactRegisters | Self::Cuda => (count, 1),
        };
        Footprint { size: u64::from(bytes) * u64::from(stored), alignment: bytes.saturating_mul(aligned_as.max(1)) }
    }

    /// Whether a matrix lies as one vector, as DXC has those of one row or one column.
    pub fn packs_as_vector(self, rows: u32, columns: u32, major: Major) -> bool {
        match self {
            Self::CompactStd140 | Self::CompactStd430 | Self::RelaxedStd140 | Self::RelaxedStd430 => {
                rows.min(columns) == 1
            }
            Self::CompactRegisters => (if major == Major::Row { rows } else { columns }) == 1,
            _ => false,
        }
    }

    pub fn has_registers(self) -> bool {
        matches!(self, Self::Registers | Self::CompactRegisters)
    }

    /// An array or the vectors of a matrix, with the stride.
    pub fn sequence(self, element: Footprint, count: u64) -> (Footprint, u64) {
        let alignment = self.aggregate_alignment(element.alignment);
        let stride = align(element.size, alignment);
        let unused = if self.pads_the_end() { 0 } else { stride - element.size };
        (Footprint { size: stride.saturating_mul(count).saturating_sub(unused), alignment }, stride)
    }

    fn aggregate_alignment(self, alignment: u32) -> u32 {
        if matches!(self, Self::Std140 | Self::CompactStd140 | Self::RelaxedStd140) || self.has_registers() {
            alignment.max(REGISTER)
        } else {
            alignment
        }
    }

    fn pads_the_end(self) -> bool {
        self != Self::Scalar && !self.has_registers()
    }
}

/// Places the fields of one struct, in order.
pub struct FieldAllocator {
    packing: Packing,
    used: Footprint,
}

impl FieldAllocator {
    pub fn new(packing: Packing) -> Self {
        Self { packing, used: Footprint::EMPTY }
    }

    pub fn packing(&self) -> Packing {
        self.packing
    }

    /// The end of what has been placed or reserved.
    pub fn end(&self) -> u64 {
        self.used.size
    }

    /// Keeps the fields that state no offset out of the first `end` bytes.
    pub fn reserve(&mut self, end: u64) {
        self.used.size = self.used.size.max(end);
    }

    /// The offset of the next field, which is `stated` if it states one. `component` is the size of a vector's.
    pub fn place(&mut self, field: Footprint, component: Option<u32>, stated: Option<u64>) -> u64 {
        let relaxed = component.filter(|_| matches!(self.packing, Packing::RelaxedStd140 | Packing::RelaxedStd430));
        let offset = stated.unwrap_or_else(|| {
            let offset = align(self.used.size, relaxed.unwrap_or(field.alignment));
            let straddles = (offset % u64::from(REGISTER)).saturating_add(field.size) > REGISTER.into();
            if straddles && (self.packing.has_registers() || relaxed.is_some()) {
                align(offset, REGISTER)
            } else {
                offset
            }
        });
        self.reserve(offset.saturating_add(field.size));
        self.used.alignment = self.used.alignment.max(field.alignment);
        offset
    }

    /// The footprint of the whole struct.
    pub fn finish(self) -> Footprint {
        let alignment = self.packing.aggregate_alignment(self.used.alignment);
        Footprint {
            size: if self.packing.pads_the_end() { align(self.end(), alignment) } else { self.end() },
            alignment,
        }
    }
}
