//! Constructors that use up their arguments' components in order, and lists with one item for each part.
//!
//! In this file a matrix is made of columns, which the typed tree calls rows.

use diagnostics::codes;

use crate::def::{BinaryOp, FloatBits, Origin};
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::{Conversion, ExprKind, Literal};

impl InferenceContext<'_> {
    /// `None` in another dialect, and for what the library's constructors or a plain cast make.
    pub(super) fn construct_from_components(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Option<Typed> {
        let db = self.db;
        if !self.rules().conversions.constructs_from_components {
            return None;
        }
        if let Some(value) = self.construct_through_floats(ty, args, at) {
            return Some(value);
        }
        let is_opaque = |ty: Ty| ty.is_library_struct(db);
        if let [Operand::Value(only)] = *args
            && (is_opaque(ty) || ty.element().as_scalar().is_some() && is_opaque(self.body.type_of(only)))
        {
            return self.between_reference_and_words(only, ty, at);
        }
        match ty.element().as_scalar() {
            _ if is_opaque(ty) => None,
            None => Some(self.one_for_each_part(ty, args, at)),
            Some(_) if args.iter().any(|arg| self.has_error(arg)) => Some(self.body.add(ExprKind::Error, ty, at)),
            Some(_) => Some(self.number_from(ty, args, at).unwrap_or_else(|(at, message)| {
                self.diagnostics.error(codes::NO_MATCHING_CONSTRUCTOR, at, message);
                self.body.add(ExprKind::Error, ty, at)
            })),
        }
    }

    /// An array without a length gets that of `items`.
    pub(super) fn one_for_each_part(&mut self, ty: Ty, items: &[Operand], at: Origin) -> Typed {
        let ty = self.with_lengths_of(ty, items);
        let (count, parts) = match self.built_in_element(ty) {
            Some((part, Some(count))) => (count.as_int(), vec![part; items.len()]),
            _ if matches!(ty.kind(), TyKind::Struct(_)) && !ty.is_library_struct(self.db) => {
                let fields = Vec::from_iter(self.env.fields(self.db, ty).iter().map(|field| field.ty));
                (Some(fields.len() as i128), fields)
            }
            _ => {
                return self.fail(
                    codes::NO_MATCHING_CONSTRUCTOR,
                    at,
                    format!("`{}` has no parts to list", self.show(ty)),
                );
            }
        };
        if let Some(count) = count.filter(|&count| count != items.len() as i128 || count == 0) {
            let message = format!("`{}` takes {count} values, not {}", self.show(ty), items.len());
            self.diagnostics.error(codes::NO_MATCHING_CONSTRUCTOR, at, message);
            return self.body.add(ExprKind::Error, ty, at);
        }
        let values = items.iter().zip(parts).map(|(item, part)| self.coerce(item.clone(), part)).collect();
        let kind = match count {
            Some(_) => ExprKind::Construct(values),
            None => ExprKind::Unsupported("an array whose length is a specialisation constant cannot be listed"),
        };
        self.body.add(kind, ty, at)
    }

    fn with_lengths_of(&self, ty: Ty, items: &[Operand]) -> Ty {
        let TyKind::Array { element, count } = ty.kind() else { return ty };
        let element = match (element.kind(), items.first()) {
            (TyKind::Array { .. }, Some(Operand::List(inner, _))) => self.with_lengths_of(element, inner),
            (_, Some(&Operand::Value(first))) => fill_lengths(element, self.body.type_of(first)),
            _ => element,
        };
        Ty::array(element, count.or(Some(Ty::int_value(items.len() as i128))))
    }

    /// A scalar, vector or matrix, or where and why there is none.
    fn number_from(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Result<Typed, (Origin, String)> {
        let (name, mut values) = (self.show(ty), Vec::new());
        for arg in args {
            let found = self.operand_type(arg).filter(|found| found.element().as_scalar().is_some());
            let Some(found) = found else {
                return Err((
                    self.operand_origin(arg),
                    format!("`{name}` cannot be made from `{}`", self.show_operand(arg)),
                ));
            };
            values.push(self.part(arg, found.with_element(ty.element())));
        }
        let is_matrix = |ty: Ty| matches!(ty.kind(), TyKind::Matrix { .. });
        // The result stands for the whole call, not for its argument.
        let converted =
            |ctx: &mut Self, value, conversion| ctx.body.add(ExprKind::Convert { conversion, value }, ty, at);
        match values[..] {
            [only] if self.body.type_of(only) == ty => return Ok(converted(self, only, Conversion::Numeric)),
            [only] if is_matrix(ty) && !matches!(self.body.type_of(only).kind(), TyKind::Vector { .. }) => {
                return Ok(self.matrix_from(only, ty, at));
            }
            [only] if !self.body.type_of(only).is_vector_or_matrix() => {
                return Ok(converted(self, only, Conversion::Splat));
            }
            _ if is_matrix(ty) && values.iter().any(|&value| is_matrix(self.body.type_of(value))) => {
                return Err((at, format!("`{name}` takes a matrix only as its sole argument")));
            }
            _ => {}
        }

        let (wanted, mut filled) = (size(ty), 0);
        for value in &mut values {
            if filled == wanted {
                return Err((self.body.origin_of(*value), format!("`{name}` is complete before this argument")));
            }
            let taken = size(self.body.type_of(*value)).min(wanted - filled);
            *value = self.leading_components(*value, taken, at);
            filled += taken;
        }
        match values[..] {
            _ if filled < wanted => {
                Err((at, format!("`{name}` needs {wanted} components, and these arguments have {filled}")))
            }
            [only] if self.body.type_of(only) == ty => Ok(converted(self, only, Conversion::Numeric)),
            _ => Ok(self.body.add(ExprKind::Construct(values), ty, at)),
        }
    }

    /// The first `count` components, as a scalar or a vector unless they are all of them.
    fn leading_components(&mut self, value: Typed, count: u32, at: Origin) -> Typed {
        let from = self.body.type_of(value);
        let element = from.element();
        let to = if count == 1 { element } else { Ty::vector(element, Ty::int_value(count.into())) };
        match from.kind() {
            _ if count == size(from) => value,
            TyKind::Matrix { columns: height, .. } if count > 1 => {
                let (local, column) = (self.body.temporary(from, at), Ty::vector(element, height));
                let path = |index| [(index / size(column), column), (index % size(column), element)];
                let parts = (0..count).map(|index| self.part_at(local, &path(index), at)).collect();
                let body = self.body.add(ExprKind::Construct(parts), to, at);
                self.body.add(ExprKind::Let { local, value, body }, to, at)
            }
            _ => self.body.converted(value, Conversion::Truncate, to),
        }
    }

    /// A scalar fills the diagonal. Another matrix fills the corner, and the identity the rest.
    fn matrix_from(&mut self, value: Typed, ty: Ty, at: Origin) -> Typed {
        let (from, element) = (self.body.type_of(value), ty.element());
        let ((width, height), (from_width, from_height)) = (dimensions(ty), dimensions(from));
        if width <= from_width && height <= from_height {
            return self.body.add(ExprKind::Convert { conversion: Conversion::Truncate, value }, ty, at);
        }
        let (local, column) = (self.body.temporary(from, at), Ty::vector(element, Ty::int_value(from_height.into())));
        let mut parts = Vec::new();
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            parts.push(match from == element {
                true if x == y => self.body.read_local(local, at),
                false if x < from_width && y < from_height => self.part_at(local, &[(x, column), (y, element)], at),
                _ => self.body.add(ExprKind::Literal(Literal::Float(FloatBits::new(f64::from(x == y)))), element, at),
            });
        }
        let body = self.body.add(ExprKind::Construct(parts), ty, at);
        self.body.add(ExprKind::Let { local, value, body }, ty, at)
    }

    /// Converts a buffer reference to the `uvec2` of its address, low word first, or back.
    fn between_reference_and_words(&mut self, value: Typed, to: Ty, at: Origin) -> Option<Typed> {
        let (from, address) = (self.body.type_of(value), Ty::scalar(Scalar::UInt64));
        let words = Ty::vector(Ty::uint(), Ty::int_value(2));
        let shifted = |ctx: &mut Self, op, lhs| {
            let rhs = ctx.body.add(ExprKind::Literal(Literal::Int(Scalar::UInt.bits().into())), address, at);
            ctx.body.add(ExprKind::Binary { op, lhs, rhs }, address, at)
        };
        let local = self.body.temporary(from, at);
        let body = if from == words && to.pointee(self.db).is_some() {
            let [low, high] = [0, 1].map(|index| {
                let word = self.part_at(local, &[(index, Ty::uint())], at);
                self.body.converted(word, Conversion::Numeric, address)
            });
            let rhs = shifted(self, BinaryOp::Shl, high);
            let whole = self.body.add(ExprKind::Binary { op: BinaryOp::BitOr, lhs: low, rhs }, address, at);
            self.body.converted(whole, Conversion::Pointer, to)
        } else if to == words && from.pointee(self.db).is_some() {
            let [low, whole] = [(); 2].map(|()| {
                let reference = self.body.read_local(local, at);
                self.body.converted(reference, Conversion::Pointer, address)
            });
            let parts = [low, shifted(self, BinaryOp::Shr, whole)];
            let parts = parts.map(|part| self.body.converted(part, Conversion::Numeric, Ty::uint()));
            self.body.add(ExprKind::Construct(parts.into()), to, at)
        } else {
            return None;
        };
        Some(self.body.add(ExprKind::Let { local, value, body }, to, at))
    }
}

/// `ty` with each length that it lacks taken from `model`.
fn fill_lengths(ty: Ty, model: Ty) -> Ty {
    match (ty.kind(), model.kind()) {
        (TyKind::Array { element, count }, TyKind::Array { element: inner, count: found }) => {
            Ty::array(fill_lengths(element, inner), count.or(found))
        }
        _ => ty,
    }
}

/// The columns and rows of a scalar, vector or matrix.
fn dimensions(ty: Ty) -> (u32, u32) {
    let number = |count: Ty| count.as_int().and_then(|count| count.try_into().ok()).unwrap_or(1);
    match ty.kind() {
        TyKind::Vector { count, .. } => (1, number(count)),
        TyKind::Matrix { rows, columns, .. } => (number(rows), number(columns)),
        _ => (1, 1),
    }
}

fn size(ty: Ty) -> u32 {
    let (columns, rows) = dimensions(ty);
    columns * rows
}
