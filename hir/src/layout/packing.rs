//! The rules for placing ordinary data.

use crate::ty::Scalar;

/// A rule for placing ordinary data in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    Std140,
    Std430,
    /// Everything is aligned as its scalars are and structs are not padded: Vulkan's scalar layout, Direct3D's
    /// structured buffers, and what `sizeof` measures.
    Scalar,
    /// As [`Self::Scalar`], with one-byte `bool`s and padded structs.
    C,
    /// Direct3D's constant buffers, made of 16-byte registers that no vector straddles.
    Registers,
    /// As [`Self::C`], with vectors of two and four aligned to their size.
    Cuda,
    /// As [`Self::C`], with vectors as large and as aligned as the next power of two.
    Metal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Footprint {
    pub size: u64,
    pub alignment: u32,
}

const REGISTER: u32 = 16;

fn align(offset: u64, alignment: u32) -> u64 {
    offset.checked_next_multiple_of(alignment.into()).unwrap_or(offset)
}

impl Packing {
    pub(super) fn has_byte_bools(self) -> bool {
        matches!(self, Self::C | Self::Cuda | Self::Metal)
    }

    /// `count` components, each `bytes` wide.
    pub(super) fn vector(self, scalar: Scalar, bytes: u32, count: u32) -> Footprint {
        let rounded = count.next_power_of_two();
        let (stored, aligned_as) = match self {
            Self::Std140 | Self::Std430 => (count, rounded),
            Self::Metal => (rounded, rounded),
            Self::Cuda if scalar == Scalar::Half => (rounded, count.min(2)),
            Self::Cuda if count == rounded => (count, count.min(REGISTER / bytes)),
            Self::Scalar | Self::C | Self::Registers | Self::Cuda => (count, 1),
        };
        Footprint { size: u64::from(bytes) * u64::from(stored), alignment: bytes.saturating_mul(aligned_as.max(1)) }
    }

    /// An array or the vectors of a matrix, with the stride.
    pub(super) fn sequence(self, element: Footprint, count: u64) -> (Footprint, u64) {
        let alignment = self.aggregate_alignment(element.alignment);
        let stride = align(element.size, alignment);
        let unused = if self.pads_the_end() { 0 } else { stride - element.size };
        (Footprint { size: stride.saturating_mul(count).saturating_sub(unused), alignment }, stride)
    }

    /// Where a field goes when those before it end at `end`.
    pub(super) fn place(self, end: u64, field: Footprint) -> u64 {
        let offset = align(end, field.alignment);
        let straddles = (offset % u64::from(REGISTER)).saturating_add(field.size) > REGISTER.into();
        if self == Self::Registers && straddles { align(offset, REGISTER) } else { offset }
    }

    /// A struct whose fields together have this footprint.
    pub(super) fn close(self, fields: Footprint) -> Footprint {
        let alignment = self.aggregate_alignment(fields.alignment);
        Footprint { size: if self.pads_the_end() { align(fields.size, alignment) } else { fields.size }, alignment }
    }

    fn aggregate_alignment(self, alignment: u32) -> u32 {
        if matches!(self, Self::Std140 | Self::Registers) { alignment.max(REGISTER) } else { alignment }
    }

    fn pads_the_end(self) -> bool {
        !matches!(self, Self::Scalar | Self::Registers)
    }
}
