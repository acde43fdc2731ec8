//! Implicit conversions between arrays or structs that differ in type but hold the same.

use dialect::cost;

use super::Converter;
use super::sequence::{ConversionSequence, Step, convert, step};
use crate::env::Field;
use crate::ty::{Ty, TyKind};
use crate::typed::Conversion;

impl Converter<'_> {
    pub(super) fn between_aggregates(self, from: Ty, to: Ty) -> Option<ConversionSequence> {
        let rules = &self.dialect.rules().conversions;
        let is_nameless = |ty: Ty| ty.decl(self.db).is_some_and(|decl| decl.def.name(self.db).is_missing());
        let is_allowed = match (from.kind(), to.kind()) {
            _ if !rules.flattens => false,
            _ if from.without_stand_ins() == to.without_stand_ins() => {
                return Some(convert(cost::TRIVIAL, Conversion::Identity, to));
            }
            (TyKind::Array { .. }, TyKind::Array { .. }) => true,
            _ => {
                (rules.converts_alike_structs || is_nameless(from) && is_nameless(to))
                    && self.is_user_struct(from)
                    && self.is_user_struct(to)
            }
        };
        if is_allowed && self.have_same_fields(from, to) {
            return Some(convert(cost::SAME_LEAVES, Conversion::Place, to));
        }
        (is_allowed && self.env.have_same_leaves(self.db, from, to)).then(|| step(cost::SAME_LEAVES, Step::Flatten, to))
    }

    fn is_user_struct(self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db))
    }

    /// Whether a place of one struct can serve as a place of the other.
    pub(crate) fn have_same_fields(self, first: Ty, second: Ty) -> bool {
        let db = self.db;
        let shape = |field: &Field| (field.ty, field.decl.and_then(|decl| decl.def.bit_width(db)));
        self.is_user_struct(first)
            && self.is_user_struct(second)
            && self.env.fields(db, first).iter().map(shape).eq(self.env.fields(db, second).iter().map(shape))
    }
}
