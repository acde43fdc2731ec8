//! GLSL's numbers: the types of literals, implicit conversions, and the names of vectors and matrices.

use crate::Scalar::{self, *};
use crate::cost::{self, Cost};

pub(super) fn integer_literal_types(suffix: &str, _is_decimal: bool) -> &'static [Scalar] {
    match suffix {
        "u" => &[UInt],
        "l" => &[Int64],
        "ul" => &[UInt64],
        "s" => &[Int16],
        "us" => &[UInt16],
        _ => &[Int],
    }
}

pub(super) fn float_literal_type(suffix: &str) -> Scalar {
    match suffix {
        "lf" => Double,
        "hf" => Half,
        _ => Float,
    }
}

pub(super) const STORAGE_FLOAT_SUFFIXES: &[(&str, &str)] = &[
    ("fe2m1", "floate2m1_t"),
    ("fe2m3", "floate2m3_t"),
    ("fe3m2", "floate3m2_t"),
    ("fue8m0", "floatue8m0_t"),
    ("fmxint8", "floatmxint8_t"),
];

pub(super) fn is_literal_suffix(suffix: &str, is_float: bool) -> bool {
    match is_float {
        true => matches!(suffix, "f" | "lf" | "hf") || STORAGE_FLOAT_SUFFIXES.iter().any(|it| it.0 == suffix),
        false => matches!(suffix, "u" | "l" | "ul" | "s" | "us"),
    }
}

/// A number converts only to a type that is at least as wide, and never from floating point to an integer.
pub(super) fn scalar_cost(from: Scalar, to: Scalar) -> Cost {
    let widening = to.bits().saturating_sub(from.bits());
    match (from, to) {
        _ if from == to => cost::EXACT,
        (Bool, _) | (_, Bool | IntPtr | UIntPtr) => cost::EXPLICIT,
        _ if to.bits() < from.bits() || from.is_float() && to.is_integer() => cost::EXPLICIT,
        _ if from.is_float() || to == Int && widening > 0 => cost::PROMOTION + widening,
        (_, Float) => cost::INTEGER_TO_FLOAT,
        _ if to.is_float() => cost::INTEGER_TO_HALF + to.bits(),
        _ if widening > 0 => cost::UNSIGNED_TO_WIDER_SIGNED + widening + Cost::from(!to.is_signed_integer()),
        // Dearer than to `float`, which is all that older versions have.
        _ if from.is_signed_integer() => cost::INTEGER_TO_FLOAT + 1,
        _ => cost::EXPLICIT,
    }
}

/// What a unit needs for an implicit conversion.
pub(super) fn requirement(from: Scalar, to: Scalar) -> &'static str {
    match (from, to) {
        (Int, UInt) => {
            "400 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_shader_implicit_conversions \
             GL_EXT_shader_explicit_arithmetic_types_*"
        }
        (Int | UInt, Float) => "120 GL_EXT_shader_implicit_conversions GL_EXT_shader_explicit_arithmetic_types_*",
        _ => "",
    }
}

/// The name of a scalar, of a vector with one length, or of a matrix with its columns and rows.
pub(super) fn spell(element: Scalar, lengths: &[u8]) -> String {
    let prefix = match element {
        Float => String::new(),
        Half => "f16".to_owned(),
        Bool | Int | UInt | Double => element.name()[..1].to_owned(),
        _ => format!("{}{}", &element.name()[..1], element.bits()),
    };
    match *lengths {
        [count] if count > 1 => format!("{prefix}vec{count}"),
        [columns, rows] if columns == rows => format!("{prefix}mat{columns}"),
        [columns, rows] => format!("{prefix}mat{columns}x{rows}"),
        _ if element == Half => "float16_t".to_owned(),
        _ => element.name().to_owned(),
    }
}
