//! Slang's numbers: the types of literals, and the costs of converting between scalars.

use crate::Scalar::{self, *};
use crate::cost::{self, Cost};

pub(crate) fn integer_literal_types(suffix: &str, is_decimal: bool) -> &'static [Scalar] {
    match (suffix.contains('u'), suffix.replace('u', "").as_str()) {
        (true, "z") => &[UIntPtr],
        (true, "ll") => &[UInt64],
        (true, _) => &[UInt, UInt64],
        (false, "z") if is_decimal => &[IntPtr, UIntPtr],
        (false, "z") => &[IntPtr],
        (false, "ll") => &[Int64, UInt64],
        (false, _) if is_decimal => &[Int, Int64, UInt64],
        (false, _) => &[Int, UInt, Int64, UInt64],
    }
}

pub(super) fn is_literal_suffix(suffix: &str, is_float: bool) -> bool {
    match is_float {
        true => matches!(suffix, "" | "f" | "h" | "hf" | "fh" | "l" | "lf" | "fl"),
        false => {
            matches!(suffix.strip_prefix('u').or(suffix.strip_suffix('u')).unwrap_or(suffix), "" | "l" | "ll" | "z")
        }
    }
}

pub(crate) fn float_literal_type(suffix: &str) -> Scalar {
    match suffix {
        "h" | "hf" | "fh" => Half,
        "l" | "lf" | "fl" => Double,
        _ => Float,
    }
}

pub(crate) fn scalar_cost(from: Scalar, to: Scalar) -> Cost {
    let widens = to.bits() > from.bits();
    match (from, to) {
        _ if from == to => cost::EXACT,

        (Bool, Int) => cost::BOOL_TO_INT,
        (_, Bool) if from.is_integer() => cost::INTEGER_TO_BOOL,
        (Bool, _) if to.is_integer() => cost::BOOL_TO_OTHER_INTEGER,
        (Bool, _) | (_, Bool) => cost::LOSSY,

        _ if from.is_float() && to.is_float() && widens => cost::PROMOTION,
        _ if from.is_float() => cost::LOSSY,

        (_, Half) if from.bits() > Half.bits() => cost::LOSSY,
        (_, Half) => cost::INTEGER_TO_HALF,
        (_, Float) => cost::INTEGER_TO_FLOAT,
        (_, Double) => cost::INTEGER_TO_DOUBLE,

        _ if to.bits() < from.bits() => cost::LOSSY,
        _ if from.is_signed_integer() == to.is_signed_integer() => cost::PROMOTION,
        _ if from.is_signed_integer() => cost::SIGNED_TO_UNSIGNED,
        _ if widens => cost::UNSIGNED_TO_WIDER_SIGNED,
        _ => cost::UNSIGNED_TO_SIGNED,
    }
}

pub(crate) fn literal_cost(value: i128, from: Scalar, to: Scalar) -> Cost {
    let fits = from.is_integer() && to.is_integer() && to.wrap(value) == value;
    match (from.is_signed_integer(), to.is_signed_integer()) {
        (true, false) if fits => cost::LITERAL_TO_UNSIGNED,
        (false, true) if fits => cost::LITERAL_TO_SIGNED,
        _ if fits => cost::LITERAL,
        _ if to == Half => cost::INTEGER_TO_HALF,
        _ => scalar_cost(from, to),
    }
}
