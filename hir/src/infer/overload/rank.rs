//! Ranks: the classes of conversions by which some dialects compare candidates, before they compare costs.

use dialect::cost::{ArgumentConversion, Cost, Rank, ShapeChange};

use super::{OverloadResolver, ViableCandidate};
use crate::decl::{Direction, Parameter};
use crate::def::DefId;
use crate::infer::convert::coerce::Operand;
use crate::ty::{Ty, TyKind};

impl OverloadResolver<'_> {
    /// Of an argument whose conversion has this `cost`.
    pub(super) fn rank(&self, arg: &Operand, param: Parameter, cost: Cost) -> Rank {
        let Some(rank) = self.dialect.rules().overloads.rank else { return 0 };
        let numeric = self.operands.type_of(arg).and_then(|found| {
            let (from, to) = if param.direction == Direction::Out { (param.ty, found) } else { (found, param.ty) };
            let (element, shape) = match from.kind() {
                // Its own type is a better match for an enum than its underlying type is.
                TyKind::Enum(decl) if !to.is_vector_or_matrix() => {
                    (decl.def.underlying_type(self.db), ShapeChange::Reshape)
                }
                TyKind::Enum(decl) => (decl.def.underlying_type(self.db), ShapeChange::Splat),
                _ => (from.element(), shape_change(from, to)),
            };
            let is_untyped_literal = self.operands.adapts(arg, None);
            Some(ArgumentConversion::Numeric {
                from: element.as_scalar()?,
                to: to.element().as_scalar()?,
                is_untyped_literal,
                shape,
            })
        });
        rank(numeric.unwrap_or(ArgumentConversion::Other(cost)))
    }

    /// A built-in function would rather truncate than take a matrix for a vector: `mul(float2x2, float4)` is no dot product.
    pub(super) fn reshaping_rank(&self, callee: DefId, params: &[Parameter], args: &[Operand]) -> Rank {
        let Some(rank) = self.dialect.rules().overloads.rank else { return 0 };
        let is_reshaped = |(param, arg): (&Parameter, _)| {
            matches!(
                (self.operands.type_of(arg).map(Ty::kind), param.ty.kind()),
                (Some(TyKind::Matrix { .. }), TyKind::Vector { .. })
                    | (Some(TyKind::Vector { .. }), TyKind::Matrix { .. })
            )
        };
        let is_penalized = params.iter().zip(args).any(is_reshaped) && callee.is_library(self.db);
        if is_penalized { rank(ArgumentConversion::Other(Cost::MAX)) } else { 0 }
    }

    /// Drops the hidden candidates, if another is viable.
    pub(super) fn drop_hidden(&self, viable: &mut Vec<ViableCandidate>) {
        let is_visible = |it: &ViableCandidate| !it.candidate.is_hidden;
        if !viable.iter().all(is_visible) && viable.iter().any(is_visible) {
            viable.retain(is_visible);
        }
    }
}

fn shape_change(from: Ty, to: Ty) -> ShapeChange {
    match from.element_count().cmp(&to.element_count()) {
        std::cmp::Ordering::Less => ShapeChange::Splat,
        std::cmp::Ordering::Greater => ShapeChange::Truncation,
        _ if from.with_element(to.element()) == to.unordered() => ShapeChange::None,
        _ => ShapeChange::Reshape,
    }
}
