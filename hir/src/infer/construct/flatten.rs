//! Flattening: initialiser lists, constructors and casts that treat their operands as one sequence of leaves.
//!
//! A value is taken apart only as far as the type that is being built requires, and is evaluated once, in order.

use std::collections::VecDeque;
use std::ops::Range;

use diagnostics::codes;

use crate::def::{BinaryOp, Origin};
use crate::env::{BitFieldView, MAX_LEAVES, StructPart};
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Ty, TyKind};
use crate::typed::{Conversion, ExprKind, Literal, LocalId};
use crate::with_stack;

/// The values that have yet to be used, each of which has at least one leaf.
struct Source {
    values: VecDeque<Typed>,
    view: BitFieldView,
    at: Origin,
}

impl InferenceContext<'_> {
    /// A `ty` from the items of a list or the arguments of a constructor. `None` leaves them to the other rules.
    pub(super) fn initialize_flat(&mut self, ty: Ty, items: &[Operand], at: Origin) -> Option<Typed> {
        let (rules, view) = (&self.rules().conversions, BitFieldView::Fields);
        if !rules.flattens || self.is_leaf(ty) && self.converter().numeric_class(ty).is_none() {
            return None;
        }
        let mut values = Vec::new();
        collect_values(items, &mut values)?;
        let values: Vec<_> = values.into_iter().map(|value| self.group_contents(value)).collect();
        let types = || values.iter().map(|&value| self.body.type_of(value));
        if types().any(Ty::has_error) {
            let is_open = matches!(ty.kind(), TyKind::Array { count: None, .. });
            return Some(self.body.add(ExprKind::Error, if is_open { Ty::error() } else { ty }, at));
        }

        let given = types().try_fold(0u64, |sum, ty| Some(sum.saturating_add(self.leaf_count(ty, view)?)))?;
        let ty = match ty.kind() {
            TyKind::Array { element, count: None } => {
                let each = self.leaf_count(element, view).filter(|&each| each > 0)?;
                Ty::array(element, Some(Ty::int_value(given.div_ceil(each).into())))
            }
            _ => ty,
        };
        let wanted = self.leaf_count(ty, view)?;
        if given != wanted {
            return rules.needs_exact_count.then(|| self.wrong_count(ty, given, wanted, at));
        }
        match rules.needs_exact_count {
            true => Some(self.build_from(ty, values, view, at)),
            false => self.speculate(|ctx| ctx.build_from(ty, values, view, at)),
        }
    }

    fn wrong_count(&mut self, ty: Ty, given: u64, wanted: u64, at: Origin) -> Typed {
        let plural = if wanted == 1 { "" } else { "s" };
        let message = format!("`{}` holds {wanted} scalar{plural}, but this gives {given}", self.show(ty));
        self.diagnostics.error(codes::SCALAR_COUNT, at, message);
        self.body.add(ExprKind::Error, ty, at)
    }

    /// Whether a cast can fill a `to` with copies of a scalar `from`, or with the leading leaves of an aggregate.
    pub(crate) fn can_cast_flat(&self, from: Ty, to: Ty) -> bool {
        let is_aggregate = |ty: Ty| !ty.is_vector_or_matrix() && !self.is_leaf(ty);
        let is_number = |ty: Ty| self.converter().numeric_class(self.as_number(ty.element())).is_some();
        let count = |ty| self.leaf_count(ty, BitFieldView::Storage);
        self.rules().conversions.flattens
            && (is_aggregate(from) && (is_aggregate(to) || is_number(to)) || is_number(from) && is_aggregate(to))
            && count(from)
                .zip(count(to))
                .is_some_and(|(given, wanted)| given >= wanted || given == 1 && is_number(from))
    }

    pub(crate) fn cast_flat(&mut self, value: Typed, to: Ty) -> Typed {
        let (from, at, view) = (self.body.type_of(value), self.body.origin_of(value), BitFieldView::Storage);
        if self.converter().have_same_fields(from, to) {
            return self.body.converted(value, Conversion::Place, to);
        }
        let copies = match self.leaf_count(from, view) {
            Some(1) => self.leaf_count(to, view).unwrap_or(1).min(MAX_LEAVES + 1),
            _ => 1,
        };
        if let (Some(exact), ExprKind::Literal(_)) = (self.body.untyped(value), self.body.kind_of(value)) {
            let values = (0..copies).map(|_| self.untyped_literal(exact, at)).collect();
            return self.build_from(to, values, view, at);
        }
        let local = self.body.temporary(from, at);
        let values = (0..copies).map(|_| self.body.read_local(local, at)).collect();
        let body = self.build_from(to, values, view, at);
        self.body.add(ExprKind::Let { local, value, body }, to, at)
    }

    fn leaf_count(&self, ty: Ty, view: BitFieldView) -> Option<u64> {
        self.env.leaf_count(self.db, ty, view)
    }

    fn is_leaf(&self, ty: Ty) -> bool {
        !matches!(ty.kind(), TyKind::Array { .. } | TyKind::Vector { .. } | TyKind::Matrix { .. })
            && self.env.struct_parts(self.db, ty, BitFieldView::Fields).is_none()
    }

    fn is_hollow(&self, value: Typed, view: BitFieldView) -> bool {
        self.leaf_count(self.body.type_of(value), view) == Some(0)
    }

    /// `values` have at least as many leaves as `ty`.
    fn build_from(&mut self, ty: Ty, values: Vec<Typed>, view: BitFieldView, at: Origin) -> Typed {
        let types = values.iter().map(|&value| self.body.type_of(value));
        if types.chain([ty]).any(|ty| self.leaf_count(ty, view) > Some(MAX_LEAVES)) {
            return self.body.add(
                ExprKind::Unsupported("this has too many scalars to convert them one by one"),
                ty,
                at,
            );
        }
        let (hollow, values): (Vec<_>, Vec<_>) = values.into_iter().partition(|&value| self.is_hollow(value, view));
        let built = self.build(ty, &mut Source { values: values.into(), view, at });
        hollow.into_iter().rfold(built, |rest, effect| self.body.add(ExprKind::Sequence(effect, rest), ty, at))
    }

    fn build(&mut self, ty: Ty, source: &mut Source) -> Typed {
        let at = source.at;
        if self.leaf_count(ty, source.view) == Some(0) {
            return self.body.add(ExprKind::Default, ty, at);
        }
        let is_leaf = self.is_leaf(ty);
        loop {
            let Some(&next) = source.values.front() else { return self.body.add(ExprKind::Error, ty, at) };
            let found = self.body.type_of(next);
            let has_same_shape = found.is_vector_or_matrix() && found.with_element(ty.element()) == ty;
            if found == ty || has_same_shape && !is_leaf || is_leaf && self.is_leaf(found) {
                source.values.pop_front();
                return self.converted_piece(next, ty);
            } else if !is_leaf {
                break;
            }
            self.split_next(source);
        }

        let parts = with_stack(|| match ty.kind() {
            TyKind::Array { element, count } => {
                (0..count.and_then(Ty::as_int).unwrap_or(0)).map(|_| self.build(element, source)).collect()
            }
            TyKind::Struct(_) => self.build_fields(ty, source),
            _ => self.build_components(ty, source),
        });
        self.body.add(ExprKind::Construct(parts), ty, at)
    }

    /// Leaves convert as in a cast.
    fn converted_piece(&mut self, value: Typed, to: Ty) -> Typed {
        self.part(&Operand::Value(value), to)
    }

    /// The scalars, vectors and matrices that fill the vector or matrix `ty`.
    fn build_components(&mut self, ty: Ty, source: &mut Source) -> Vec<Typed> {
        let (mut parts, mut left) = (Vec::new(), ty.element_count().unwrap_or(0));
        while let Some(&next) = source.values.front().filter(|_| left > 0) {
            let found = self.body.type_of(next);
            let is_whole = found.is_vector_or_matrix() || self.is_leaf(found);
            match found.element_count().filter(|&count| is_whole && count <= left) {
                Some(count) => {
                    source.values.pop_front();
                    parts.push(self.converted_piece(next, found.with_element(ty.element())));
                    left -= count;
                }
                None => self.split_next(source),
            }
        }
        parts
    }

    fn build_fields(&mut self, ty: Ty, source: &mut Source) -> Vec<Typed> {
        let (fields, at) = (self.env.fields(self.db, ty), source.at);
        let mut values: Vec<_> = fields.iter().map(|field| self.body.add(ExprKind::Zero, field.ty, at)).collect();
        for part in self.env.struct_parts(self.db, ty, source.view).unwrap_or_default() {
            let value = self.build(part.ty, source);
            if let [(index, None)] = part.fields[..] {
                values[index as usize] = value;
                continue;
            }
            let local = self.body.temporary(part.ty, at);
            for (position, (index, bits)) in part.fields.into_iter().enumerate() {
                let storage = self.body.read_local(local, at);
                let bits = bits.unwrap_or_default();
                let shifted = self.with_constant(BinaryOp::Shr, storage, bits.start.into());
                let masked = self.with_constant(BinaryOp::BitAnd, shifted, mask(&bits));
                let field = self.converted_piece(masked, fields[index as usize].ty);
                values[index as usize] = if position == 0 { self.binding(local, value, field) } else { field };
            }
        }
        values
    }

    /// Replaces the next value with its parts.
    fn split_next(&mut self, source: &mut Source) {
        let Some(value) = source.values.pop_front() else { return };
        let (ty, view) = (self.body.type_of(value), source.view);
        let parts = match self.body.kind_of(value) {
            // This keeps a constant constant.
            ExprKind::Construct(parts) if !matches!(ty.kind(), TyKind::Struct(_)) => parts.clone(),
            _ => {
                let local = self.body.temporary(ty, self.body.origin_of(value));
                let mut parts = self.parts_of(local, view);
                parts.retain(|&part| !self.is_hollow(part, view));
                if let Some(first) = parts.first_mut() {
                    *first = self.binding(local, value, *first);
                }
                parts
            }
        };
        parts.into_iter().rev().for_each(|part| source.values.push_front(part));
    }

    fn binding(&mut self, local: LocalId, value: Typed, body: Typed) -> Typed {
        self.body.wrap(body, ExprKind::Let { local, value, body }, self.body.type_of(body))
    }

    fn parts_of(&mut self, local: LocalId, view: BitFieldView) -> Vec<Typed> {
        let (ty, at) = (self.body.local(local).ty, self.body.local(local).origin);
        if let Some(parts) = self.env.struct_parts(self.db, ty, view) {
            return parts.iter().filter_map(|part| self.read_part(local, part)).collect();
        }
        let Some((element, count)) = self.built_in_element(ty) else { return Vec::new() };
        let elements = (0..count.and_then(Ty::as_int).unwrap_or(0)).map(|index| {
            let base = self.body.read_local(local, at);
            let index = self.body.add(ExprKind::Literal(Literal::Int(index)), Ty::int(), at);
            self.body.add(ExprKind::Element { base, index }, element, at)
        });
        elements.collect()
    }

    /// A field of the struct in `local`, or the integer that its bit-fields make up.
    fn read_part(&mut self, local: LocalId, part: &StructPart) -> Option<Typed> {
        let (ty, at) = (self.body.local(local).ty, self.body.local(local).origin);
        let mut whole = None;
        for (index, bits) in &part.fields {
            let base = self.body.read_local(local, at);
            let field = self.env.fields(self.db, ty).get(*index as usize)?.ty;
            let mut value = self.body.add(ExprKind::Field { base, index: *index }, field, at);
            if let Some(bits) = bits {
                value = self.converted_piece(value, part.ty);
                value = self.with_constant(BinaryOp::BitAnd, value, mask(bits));
                value = self.with_constant(BinaryOp::Shl, value, bits.start.into());
            }
            let joined = |lhs| self.body.add(ExprKind::Binary { op: BinaryOp::BitOr, lhs, rhs: value }, part.ty, at);
            whole = Some(whole.map_or(value, joined));
        }
        whole
    }

    fn with_constant(&mut self, op: BinaryOp, lhs: Typed, constant: i128) -> Typed {
        let ty = self.body.type_of(lhs);
        let constant = ty.as_scalar().map_or(constant, |scalar| scalar.wrap(constant));
        let rhs = self.body.wrap(lhs, ExprKind::Literal(Literal::Int(constant)), ty);
        self.body.wrap(lhs, ExprKind::Binary { op, lhs, rhs }, ty)
    }
}

/// As many ones as there are `bits`.
fn mask(bits: &Range<u32>) -> i128 {
    (1 << bits.len()) - 1
}

/// Inner braces mean nothing. `None` if there is a function's name among the items.
fn collect_values(items: &[Operand], values: &mut Vec<Typed>) -> Option<()> {
    for item in items {
        match item {
            Operand::Value(value) => values.push(*value),
            Operand::List(inner, _) => collect_values(inner, values)?,
            Operand::Overloads(_) => return None,
        }
    }
    Some(())
}
