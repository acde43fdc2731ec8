//! The built-in scalar types and what converting between them costs.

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
}

use Scalar::*;

impl Scalar {
    /// The cost of a conversion that compiles with a warning.
    pub const LOSSY: u32 = 900;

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
            Half => "half",
            Float => "float",
            Double => "double",
        }
    }

    /// The width in memory, where a `bool` takes a word.
    pub fn bits(self) -> u32 {
        match self {
            Int8 | UInt8 => 8,
            Int16 | UInt16 | Half => 16,
            Bool | Int | UInt | Float => 32,
            Int64 | UInt64 | IntPtr | UIntPtr | Double => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Half | Float | Double)
    }

    pub fn is_signed_integer(self) -> bool {
        matches!(self, Int8 | Int16 | Int | Int64 | IntPtr)
    }

    pub fn is_integer(self) -> bool {
        self != Bool && !self.is_float()
    }

    /// The type in which arithmetic on the two happens: floating point beats integers, then the wider wins, then the
    /// unsigned.
    pub fn common(self, other: Self) -> Self {
        let rank = |s: Self| (s != Bool, s.is_float(), s.bits(), !s.is_signed_integer(), s);
        if rank(self) >= rank(other) { self } else { other }
    }

    /// What overload resolution charges for converting implicitly to `to`.
    pub fn conversion_cost(self, to: Self) -> u32 {
        let widens = to.bits() > self.bits();
        match (self, to) {
            _ if self == to => 0,
            (Bool, Int) => 120,
            (_, Bool) if self.is_integer() => 899,
            (Bool, _) if to.is_integer() => 300,
            (Bool, _) | (_, Bool) => Self::LOSSY,
            _ if self.is_float() => {
                if to.is_float() && widens {
                    150
                } else {
                    Self::LOSSY
                }
            }
            (_, Half) if self.bits() > 16 => Self::LOSSY,
            (_, Half) => 500,
            (_, Double) => 401,
            _ if to.is_float() => 400,
            _ if to.bits() < self.bits() => Self::LOSSY,
            _ if self.is_signed_integer() == to.is_signed_integer() => 150,
            _ if self.is_signed_integer() => 250,
            _ if widens => 200,
            _ => 300,
        }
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
        match self {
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
