//! Initialiser lists. A constructor that takes the items is preferred. Otherwise a plain aggregate is filled as in C:
//! inner braces are optional, and the remaining parts get their defaults.

use std::collections::VecDeque;

use diagnostics::codes;

use super::memberwise::MAX_STRUCT_NESTING;
use crate::def::{Expr, Origin, Site};
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::ExprKind;

/// The most elements that a list may leave to be filled in.
const MAX_OMITTED: i128 = 1 << 20;

impl InferenceContext<'_> {
    /// The result is a `ty`, except that an array without a length gets that of the list.
    pub(crate) fn initialize(&mut self, ty: Ty, items: Vec<Operand>, at: Origin) -> Typed {
        if ty.is_error() {
            return self.body.unknown(at);
        }
        let value = match self.rules().conversions.constructs_from_components {
            true if items.is_empty() => self.body.add(ExprKind::Zero, ty, at),
            true => self.one_for_each_part(ty, &items, at),
            false => self.initialize_flat(ty, &items, at).unwrap_or_else(|| self.initialize_known(ty, items, at)),
        };
        if let Site::Expr(list) = at.site
            && matches!(self.store.exprs[list], Expr::InitList(_))
        {
            self.record.value_type(list, self.body.type_of(value));
        }
        value
    }

    fn initialize_known(&mut self, ty: Ty, mut items: Vec<Operand>, at: Origin) -> Typed {
        let is_array = matches!(ty.kind(), TyKind::Array { .. });
        if let [only @ Operand::Value(_)] = &items[..]
            && !is_array
            && self
                .operand_type(only)
                .is_some_and(|found| self.converter().built_in(found, ty, None).is_some_and(|it| !it.truncates))
        {
            return self.coerce(items.remove(0), ty);
        }
        if let [Operand::Value(value)] = items[..]
            && is_reshaped(self.body.type_of(value), ty)
        {
            return self.construct(ty, items, None, at);
        }
        let has_constructor = self.has_own_constructor(ty);
        if items.is_empty()
            && (!has_constructor || ty.is_library_struct(self.db))
            && !matches!(ty.kind(), TyKind::Array { count: None, .. })
        {
            return self.default_value(ty, at);
        }
        if let Some(inner) = ty.optional_value(self.db) {
            let value = self.initialize_known(inner, items, at);
            return self.coerce_value(value, ty);
        }
        if !is_array && let Some(Some(value)) = self.speculate(|ctx| ctx.try_construct(ty, &items, None, at)) {
            return value;
        }
        if !(ty.is_vector_or_matrix() || ty.as_scalar().is_some() || self.is_plain_aggregate(ty)) {
            if !items.iter().any(|item| self.has_error(item)) {
                self.report_no_constructor(ty, &items, at);
            }
            return self.body.add(ExprKind::Error, ty, at);
        }
        let (count, mut items) = (items.len(), VecDeque::from(items));
        let value = self.fill(ty, &mut items, at, 0);
        if let Some(extra) = items.front() {
            let message =
                format!("too many values for `{}`: it takes {} of these {count}", self.show(ty), count - items.len());
            self.diagnostics.error(codes::TOO_MANY_INITIALIZERS, self.operand_origin(extra), message);
        }
        value
    }

    /// One part of an aggregate: the next item if that is one, else as many items as its own parts take.
    fn take(&mut self, ty: Ty, items: &mut VecDeque<Operand>, at: Origin, depth: u32) -> Typed {
        let is_aggregate = ty.is_vector_or_matrix() || self.is_plain_aggregate(ty);
        let is_whole = match items.front().map(|item| self.operand_type(item)) {
            Some(Some(found)) if is_aggregate && depth < MAX_STRUCT_NESTING => {
                found.as_scalar().is_none()
                    && self.converter().implicit(found, ty, None).is_some_and(|it| !it.truncates)
            }
            _ => true,
        };
        match items.pop_front_if(|_| is_whole) {
            Some(Operand::List(inner, at)) => self.initialize(ty, inner, at),
            Some(Operand::Value(value)) => self.coerce_whole(value, ty),
            Some(item) => self.coerce(item, ty),
            None if is_whole => self.default_value(ty, at),
            None => self.fill(ty, items, at, depth + 1),
        }
    }

    fn fill(&mut self, ty: Ty, items: &mut VecDeque<Operand>, at: Origin, depth: u32) -> Typed {
        let (part, count) = match ty.kind() {
            TyKind::Vector { element, count } => (element, Some(count)),
            TyKind::Matrix { element, rows, columns, .. } => (Ty::vector(element, columns), Some(rows)),
            TyKind::Array { element, count } => (element, count),
            TyKind::Struct(_) | TyKind::Differential(_) => {
                let fields = self.env.fields(self.db, ty).iter().map(|field| {
                    match items.is_empty() || field.is_bit_field(self.db) {
                        true => self.field_default(ty, field, at),
                        false => self.take(field.ty, items, at, depth),
                    }
                });
                let fields = fields.collect();
                return self.body.add(ExprKind::Construct(fields), ty, at);
            }
            _ => return self.take(ty, items, at, depth),
        };
        let length = count.map(|count| count.as_int().filter(|length| length - (items.len() as i128) < MAX_OMITTED));
        if length == Some(None) {
            items.clear();
            if !ty.has_error() {
                self.diagnostics.error(
                    codes::INITIALIZER_LIST_FOR_UNKNOWN_LENGTH,
                    at,
                    format!("a list can only fill `{}` if its length is known and not huge", self.show(ty)),
                );
            }
            return self.body.add(ExprKind::Error, ty, at);
        }
        let mut parts = Vec::new();
        while length.flatten().map_or(!items.is_empty(), |length| (parts.len() as i128) < length) {
            let left = items.len();
            // As in slangc, no constructor runs for an element that is left out.
            let is_left_out = left == 0 && matches!(ty.kind(), TyKind::Array { .. }) && !part.is_abstract();
            let value = if is_left_out {
                self.body.add(ExprKind::Default, part, at)
            } else {
                self.take(part, items, at, depth)
            };
            parts.push(value);
            if let Some(length) =
                length.flatten().filter(|_| left == 0 && *self.body.kind_of(value) == ExprKind::Default)
            {
                parts.resize(length as usize, value);
            }
            // An empty struct takes nothing, and would do so for ever.
            if count.is_none() && items.len() == left {
                break;
            }
        }
        let part = parts.first().map_or(part, |&first| self.body.type_of(first));
        let is_array = matches!(ty.kind(), TyKind::Array { .. }) && !part.has_error();
        let ty = if is_array { Ty::array(part, Some(Ty::int_value(parts.len() as i128))) } else { ty };
        self.body.add(ExprKind::Construct(parts), ty, at)
    }
}

/// Whether one is a vector and the other a matrix with as many elements.
fn is_reshaped(from: Ty, to: Ty) -> bool {
    use TyKind::{Matrix, Vector};
    matches!((from.kind(), to.kind()), (Vector { .. }, Matrix { .. }) | (Matrix { .. }, Vector { .. }))
        && from.element_count().is_some_and(|count| Some(count) == to.element_count())
}
