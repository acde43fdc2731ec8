//! The scalar types that all dialects share, with their widths and ranges.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scalar {
    Bool,
    Int8,
    Int16,
    Int,
    Int64,
    IntPtr,
    UInt8,
    UInt16,
    UInt,
    UInt64,
    UIntPtr,
    Half,
    Float,
    Double,
    // Stand-ins: distinct types to the checker, which are stored and computed as their `storage` is.
    /// `half` where there are no 16-bit types.
    Half32,
    Min16Float,
    Min16Int,
    Min16UInt,
}

use Scalar::*;

impl Scalar {
    /// Without the stand-ins.
    pub const ALL: [Self; 14] =
        [Bool, Int8, Int16, Int, Int64, IntPtr, UInt8, UInt16, UInt, UInt64, UIntPtr, Half, Float, Double];

    pub fn name(self) -> &'static str {
        match self {
            Bool => "bool",
            Int8 => "int8_t",
            Int16 => "int16_t",
            Int => "int",
            Int64 => "int64_t",
            IntPtr => "intptr_t",
            UInt8 => "uint8_t",
            UInt16 => "uint16_t",
            UInt => "uint",
            UInt64 => "uint64_t",
            UIntPtr => "uintptr_t",
            Half | Half32 => "half",
            Float => "float",
            Double => "double",
            Min16Float => "min16float",
            Min16Int => "min16int",
            Min16UInt => "min16uint",
        }
    }

    /// The type that a stand-in stands for, and any other type itself.
    pub fn storage(self) -> Self {
        match self {
            Half32 | Min16Float => Float,
            Min16Int => Int,
            Min16UInt => UInt,
            _ => self,
        }
    }

    /// Orders the types of one kind by precision. A stand-in lies between 16 and 32 bits.
    pub(crate) fn precision(self) -> u32 {
        match self {
            Min16Float | Min16Int | Min16UInt => 17,
            Half32 => 18,
            _ => self.bits(),
        }
    }

    /// The width in memory, where a `bool` takes a word.
    pub fn bits(self) -> u32 {
        match self {
            Int8 | UInt8 => 8,
            Int16 | UInt16 | Half => 16,
            Bool | Int | UInt | Float | Half32 | Min16Float | Min16Int | Min16UInt => 32,
            Int64 | UInt64 | IntPtr | UIntPtr | Double => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self.storage(), Half | Float | Double)
    }

    pub fn is_signed_integer(self) -> bool {
        matches!(self.storage(), Int8 | Int16 | Int | Int64 | IntPtr)
    }

    pub fn is_integer(self) -> bool {
        self != Bool && !self.is_float()
    }

    /// The usual arithmetic conversions: floating point beats integers, then the wider type wins, then the unsigned.
    pub fn common(self, other: Self) -> Self {
        let rank = |s: Self| (s != Bool, s.is_float(), s.precision(), !s.is_signed_integer(), s);
        if rank(self) >= rank(other) { self } else { other }
    }

    /// `value` as this integer or boolean type holds it.
    pub fn wrap(self, value: i128) -> i128 {
        let unused = 128 - self.bits();
        match self {
            Bool => i128::from(value != 0),
            _ if self.is_signed_integer() => (value << unused) >> unused,
            _ => value & ((1 << self.bits()) - 1),
        }
    }

    /// `value` as this floating-point type holds it.
    pub fn round(self, value: f64) -> f64 {
        match self.storage() {
            Half => half::f16::from_f32(round_to_odd(value)).to_f64(),
            Float => f64::from(value as f32),
            _ => value,
        }
    }
}

/// Narrows `value` so that rounding the result once more gives what rounding `value` itself would: an inexact result
/// has its last bit set, and so never looks like a tie.
fn round_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    let bits = nearest.to_bits();
    if f64::from(nearest) == value || !nearest.is_finite() || bits & 1 == 1 {
        nearest
    } else {
        f32::from_bits(if value.abs() > f64::from(nearest.abs()) { bits + 1 } else { bits - 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::Scalar;

    #[test]
    fn a_half_is_rounded_once() {
        // Halves near 2048 are 2 apart.
        let rounded = [2049.0, 2049.00001, 2050.99999, 2051.0].map(|value| Scalar::Half.round(value));
        assert_eq!(rounded, [2048.0, 2050.0, 2050.0, 2052.0]);
    }
}
