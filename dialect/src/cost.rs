//! Conversion costs: the scale on which overload resolution compares candidates. The values are slangc's.
//!
//! A conversion of several steps costs their sum.

use smallvec::SmallVec;

use crate::Scalar;

pub type Cost = u32;

/// A coarser scale than [`Cost`], on which one conversion of a worse class outweighs any number of a better one.
pub type Rank = u64;

/// How an argument becomes its parameter, in the terms that decide its [`Rank`].
#[derive(Clone, Copy, Debug)]
pub enum ArgumentConversion {
    Numeric { from: Scalar, to: Scalar, is_untyped_literal: bool, shape: ShapeChange },
    Other(Cost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeChange {
    None,
    /// To another shape with as many components.
    Reshape,
    Splat,
    Truncation,
}

/// What a call costs with one candidate.
#[derive(Clone, Debug, Default)]
pub struct CallCost {
    /// The conversion of each argument.
    pub arguments: SmallVec<[Cost; 4]>,
    /// The penalty for generic and variadic parameters, which lets a more specific candidate win.
    pub genericity: Cost,
    /// The sum of the arguments' ranks, in a dialect that has them.
    pub rank: Rank,
}

impl CallCost {
    pub fn total(&self) -> Cost {
        self.arguments.iter().fold(self.genericity, |sum, &cost| sum.saturating_add(cost))
    }
}

/// No conversion, or one in a cast, where nothing competes.
pub const EXACT: Cost = 0;
/// The same value under another type, such as a `float1` as a `float`.
pub const TRIVIAL: Cost = 1;
/// Below this, a conversion changes no value: an exact match, a splat or an upcast.
pub const NEAR_MATCH_LIMIT: Cost = 100;
/// From this on, a conversion of numbers compiles with a warning.
pub const LOSSY: Cost = 900;
/// Of a conversion of numbers that only a cast or a constructor makes.
pub const EXPLICIT: Cost = 1 << 24;

// Scalars.
pub const BOOL_TO_INT: Cost = 120;
/// To a wider type of the same kind.
pub const PROMOTION: Cost = 150;
pub const UNSIGNED_TO_WIDER_SIGNED: Cost = 200;
pub const SIGNED_TO_UNSIGNED: Cost = 250;
pub const UNSIGNED_TO_SIGNED: Cost = 300;
pub const BOOL_TO_OTHER_INTEGER: Cost = 300;
pub const INTEGER_TO_FLOAT: Cost = 400;
pub const INTEGER_TO_DOUBLE: Cost = INTEGER_TO_FLOAT + 1;
pub const INTEGER_TO_HALF: Cost = 500;
pub const INTEGER_TO_BOOL: Cost = LOSSY - 1;

// Integer literals whose value fits in the wanted type.
pub const LITERAL: Cost = 23;
pub const LITERAL_TO_UNSIGNED: Cost = 32;
pub const LITERAL_TO_SIGNED: Cost = 81;

// Shapes.
pub const VECTOR_SPLAT: Cost = 2;
pub const MATRIX_SPLAT: Cost = 10;
/// Between a vector and a matrix with as many components.
pub const RESHAPE: Cost = 20;
/// Dropping components.
pub const TRUNCATION: Cost = 2000;
/// From an array to one without a length.
pub const UNSIZE: Cost = 30;

// Pointers and references.
pub const DEREFERENCE: Cost = 10;
/// Between pointers to one type that differ in access or layout.
pub const POINTER_QUALIFIERS: Cost = 20;
pub const POINTER_TO_BOOL: Cost = 400;
/// The extra cost of converting an `out` or `inout` argument in both directions.
pub const WRITE_BACK: Cost = 800;

// Other types.
/// To a base or an interface. Each level of inheritance adds one.
pub const UPCAST: Cost = 50;
/// Between arrays or structs that hold the same scalars in the same order.
pub const SAME_LEAVES: Cost = 450;
/// Through an implicit constructor that states no cost.
pub const CONSTRUCTOR: Cost = 500;
/// The most that a constructor can state, so that sums do not overflow.
pub const MAX_STATED: Cost = 1 << 20;
/// By a constraint such as `where To(From) implicit`.
pub const CONSTRAINT: Cost = 1000;

// Genericity.
pub const UNCONSTRAINED_PARAMETER: Cost = 20;
pub const UNMET_OPTIONAL_CONSTRAINT: Cost = 150;
pub const VARIADIC: Cost = 500;
