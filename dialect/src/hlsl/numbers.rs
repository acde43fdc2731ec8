//! HLSL's numbers: the types that depend on `-enable-16bit-types`, and the ranks of conversions.

use std::cmp::Ordering;

use crate::Scalar::{self, *};
use crate::cost::{self, ArgumentConversion, Cost, Rank, ShapeChange};
use crate::slang;
use crate::words::without_dimensions;

pub(super) fn element_with_16_bits(name: &str) -> Option<Scalar> {
    match without_dimensions(name) {
        "min16float" | "min10float" => Some(Half),
        "min16int" | "min12int" => Some(Int16),
        "min16uint" => Some(UInt16),
        _ => None,
    }
}

pub(super) fn element_without_16_bits(name: &str) -> Option<Scalar> {
    match without_dimensions(name) {
        "half" => Some(Half32),
        "min16float" | "min10float" => Some(Min16Float),
        "min16int" | "min12int" => Some(Min16Int),
        "min16uint" => Some(Min16UInt),
        _ => None,
    }
}

pub(super) fn float_literal_type_without_16_bits(suffix: &str) -> Scalar {
    match slang::numbers::float_literal_type(suffix) {
        Half => Half32,
        other => other,
    }
}

pub(super) fn scalar_cost(from: Scalar, to: Scalar) -> Cost {
    slang::numbers::scalar_cost(from.storage(), to.storage()) + stand_in_cost(from, to)
}

pub(super) fn literal_cost(value: i128, from: Scalar, to: Scalar) -> Cost {
    slang::numbers::literal_cost(value, from.storage(), to.storage()) + stand_in_cost(from, to)
}

/// Of two conversions that are otherwise alike, the one to a stand-in loses.
fn stand_in_cost(from: Scalar, to: Scalar) -> Cost {
    let involves_stand_in = to != to.storage() || to == from.storage();
    if from != to && involves_stand_in { cost::TRIVIAL } else { cost::EXACT }
}

/// The classes of conversions, from the best to the worst.
#[derive(Clone, Copy)]
enum Class {
    Reshape,
    Splat,
    Promotion,
    Demotion,
    Signedness,
    Truth,
    IntegerAndFloat,
    Truncation,
    NotNumeric,
}

impl Class {
    /// Each class has a counter of its own in a rank.
    fn rank(self) -> Rank {
        const COUNTER_BITS: u32 = 7;
        1 << (self as u32 * COUNTER_BITS)
    }
}

pub(super) fn rank(conversion: ArgumentConversion) -> Rank {
    match conversion {
        ArgumentConversion::Numeric { from, to, is_untyped_literal, shape } => {
            element_rank(from, to, is_untyped_literal) + shape_rank(shape)
        }
        ArgumentConversion::Other(cost::EXACT) => 0,
        // A nearer base is a better match.
        ArgumentConversion::Other(cost @ ..cost::NEAR_MATCH_LIMIT) => Class::Reshape.rank() * Rank::from(cost),
        ArgumentConversion::Other(_) => Class::NotNumeric.rank(),
    }
}

fn shape_rank(shape: ShapeChange) -> Rank {
    match shape {
        ShapeChange::None => 0,
        ShapeChange::Reshape => Class::Reshape.rank(),
        ShapeChange::Splat => Class::Splat.rank(),
        ShapeChange::Truncation => Class::Truncation.rank(),
    }
}

fn element_rank(from: Scalar, to: Scalar, is_untyped_literal: bool) -> Rank {
    let width = match to.precision().cmp(&from.precision()) {
        Ordering::Less => Class::Demotion.rank(),
        Ordering::Equal => 0,
        Ordering::Greater => Class::Promotion.rank(),
    };
    match (from, to) {
        _ if from == to => 0,
        (Bool, _) => Class::Truth.rank(),
        _ if from.is_float() != to.is_float() => Class::IntegerAndFloat.rank(),
        (_, Bool) => Class::Truth.rank(),
        _ if is_untyped_literal => 0,
        _ if from.is_signed_integer() != to.is_signed_integer() => Class::Signedness.rank() + width,
        _ => width,
    }
}
