//! Conversion sequences as plain data: the steps of one conversion, and their total cost.

use dialect::cost::Cost;
use smallvec::{SmallVec, smallvec};

use crate::ty::{DeclRef, Ty};
use crate::typed::Conversion;

/// The steps of a conversion, each with the type that it leads to.
#[derive(Clone, Default)]
pub(crate) struct ConversionSequence {
    pub cost: Cost,
    /// It compiles, with a warning.
    pub is_lossy: bool,
    /// It drops components.
    pub truncates: bool,
    pub steps: SmallVec<[(Step, Ty); 2]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Convert(Conversion),
    /// From `none` or `nullptr`.
    Zero,
    Dereference,
    /// From a place to the `Ref` to it.
    Reference,
    /// To the base struct.
    Base,
    Constructor(DeclRef),
    /// Converts the value inside an `Optional`, or each element of a tuple.
    Contents,
    /// Between aggregates, leaf by leaf.
    Flatten,
    /// Has a lambda that is written in place return another type.
    LambdaResult,
    /// From a value that has an `operator()`, through a lambda that calls it.
    CallOperator,
}

impl ConversionSequence {
    /// Whether writing to the result writes to the operand.
    pub(crate) fn keeps_place(&self) -> bool {
        matches!(self.steps[..], [(Step::Convert(Conversion::Place | Conversion::Identity | Conversion::Unsize), _)])
    }

    pub(super) fn then(mut self, next: Self) -> Self {
        self.steps.extend(next.steps);
        Self {
            cost: self.cost + next.cost,
            is_lossy: self.is_lossy || next.is_lossy,
            truncates: self.truncates || next.truncates,
            steps: self.steps,
        }
    }
}

/// A sequence of one step.
pub(super) fn step(cost: Cost, step: Step, to: Ty) -> ConversionSequence {
    ConversionSequence { cost, is_lossy: false, truncates: false, steps: smallvec![(step, to)] }
}

/// A sequence of one [`Step::Convert`].
pub(super) fn convert(cost: Cost, conversion: Conversion, to: Ty) -> ConversionSequence {
    step(cost, Step::Convert(conversion), to)
}
