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
            Half => half::f16::from_f64(value).to_f64(),
            Float => f64::from(value as f32),
            _ => value,
        }
    }
}
