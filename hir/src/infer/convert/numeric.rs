//! Numeric conversions: among scalars, vectors, matrices and enums. The dialect gives the costs between scalars.

use dialect::cost::{self, Cost};

use super::Converter;
use super::sequence::{ConversionSequence, convert};
use crate::library::KnownType;
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::Conversion;

/// What the built-in operators make of a scalar type, or of a parameter that is constrained to be one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumericClass {
    Bool,
    Integer,
    Float,
    /// An integer or a floating-point number.
    Arithmetic,
    /// An integer or a `bool`.
    Logical,
    Any,
}

impl Converter<'_> {
    pub(crate) fn numeric_class(self, ty: Ty) -> Option<NumericClass> {
        if let Some(scalar) = ty.as_scalar() {
            return Some(match scalar {
                Scalar::Bool => NumericClass::Bool,
                _ if scalar.is_float() => NumericClass::Float,
                _ => NumericClass::Integer,
            });
        }
        let classes = [
            (KnownType::BuiltinIntegerType, NumericClass::Integer),
            (KnownType::BuiltinRealType, NumericClass::Float),
            (KnownType::BuiltinArithmeticType, NumericClass::Arithmetic),
            (KnownType::BuiltinLogicalType, NumericClass::Logical),
            (KnownType::BuiltinType, NumericClass::Any),
        ];
        let is_open = ty.is_abstract() && !ty.is_interface();
        classes
            .into_iter()
            .find(|&(interface, _)| is_open && self.env.conforms_to_known(self.db, ty, interface))
            .map(|(_, class)| class)
    }

    /// Among scalars, vectors, matrices and enums: first the elements, then the shape.
    pub(super) fn numeric(
        self,
        from: Ty,
        to: Ty,
        literal: Option<i128>,
        is_explicit: bool,
    ) -> Option<ConversionSequence> {
        use TyKind::{Matrix, Vector};
        let is_one = |count: Ty| count.as_int() == Some(1);
        let fits =
            |wanted: Ty, found: Ty| wanted == found || wanted.as_int().zip(found.as_int()).is_some_and(|(a, b)| a <= b);
        let size = |rows: Ty, columns: Ty| Some(Ty::int_value(rows.as_int()?.checked_mul(columns.as_int()?)?));
        let reshape = |cost, conversion| convert(cost, conversion, to);
        let truncation =
            |to| ConversionSequence { truncates: true, ..convert(cost::TRUNCATION, Conversion::Truncate, to) };
        let can_truncate = self.dialect.rules().conversions.truncates;

        let shape = match (from.kind(), to.kind()) {
            _ if from.with_element(to.element()) == to => ConversionSequence::default(),
            (Vector { count, .. }, _) if is_one(count) => {
                let scalar = convert(cost::TRIVIAL, Conversion::Truncate, from.element());
                return Some(scalar.then(self.numeric(from.element(), to, None, is_explicit)?));
            }
            (Matrix { .. }, _) if can_truncate && from.element_count() == Some(1) => {
                let scalar = convert(cost::TRIVIAL, Conversion::Truncate, from.element());
                return Some(scalar.then(self.numeric(from.element(), to, None, is_explicit)?));
            }
            (Matrix { rows, columns, .. }, Matrix { rows: height, columns: width, .. })
                if is_explicit || can_truncate =>
            {
                (fits(height, rows) && fits(width, columns)).then(|| truncation(to))?
            }
            // A single row or column is as good as a vector.
            (Matrix { rows, columns, .. }, Vector { count, .. })
                if can_truncate && (is_one(rows) || is_one(columns)) =>
            {
                let whole = size(rows, columns).filter(|&whole| fits(count, whole))?;
                let vector = convert(cost::RESHAPE, Conversion::Reshape, Ty::vector(to.element(), whole));
                if whole == count { vector } else { vector.then(truncation(to)) }
            }
            (Vector { count, .. }, Matrix { rows, columns, .. })
                if can_truncate && (is_one(rows) || is_one(columns)) =>
            {
                let kept = size(rows, columns).filter(|&kept| fits(kept, count))?;
                let matrix = reshape(cost::RESHAPE, Conversion::Reshape);
                if kept == count { matrix } else { truncation(Ty::vector(to.element(), kept)).then(matrix) }
            }
            (Matrix { rows, columns, .. }, Vector { count, .. })
            | (Vector { count, .. }, Matrix { rows, columns, .. }) => {
                let has_same_size = size(rows, columns) == Some(count);
                ((is_explicit || can_truncate) && has_same_size).then(|| reshape(cost::RESHAPE, Conversion::Reshape))?
            }
            (Vector { count, .. }, Vector { count: wanted, .. }) if can_truncate => {
                fits(wanted, count).then(|| truncation(to))?
            }
            (Vector { .. } | Matrix { .. }, TyKind::Scalar(_)) if can_truncate => truncation(to),
            (Vector { .. } | Matrix { .. }, _) => return None,
            _ if !is_explicit && !self.dialect.rules().conversions.splats => return None,
            (_, Vector { .. }) => reshape(cost::VECTOR_SPLAT, Conversion::Splat),
            (_, Matrix { .. }) => reshape(cost::MATRIX_SPLAT, Conversion::Splat),
            _ => return None,
        };

        let (source, target) = (from.element(), to.element());
        if source == target {
            return Some(shape);
        }
        let cost = self.element_cost(source, target, literal, is_explicit, from.is_vector_or_matrix())?;
        let elements = convert(cost, Conversion::Numeric, from.with_element(target));
        Some(ConversionSequence { is_lossy: cost >= cost::LOSSY, ..elements }.then(shape))
    }

    fn element_cost(
        self,
        from: Ty,
        to: Ty,
        literal: Option<i128>,
        is_explicit: bool,
        is_component: bool,
    ) -> Option<Cost> {
        let is_number = |ty: Ty| {
            matches!(ty.kind(), TyKind::Enum(_))
                || self.numeric_class(ty).is_some()
                || (ty.is_abstract() && self.env.conforms_to_known(self.db, ty, KnownType::EnumType))
        };
        let rules = &self.dialect.rules().conversions;
        match (from.kind(), to.kind()) {
            (TyKind::Scalar(from), TyKind::Scalar(to)) => {
                let cost =
                    literal.map_or_else(|| (rules.scalar_cost)(from, to), |it| (rules.literal_cost)(it, from, to));
                if cost == cost::EXPLICIT { is_explicit.then_some(cost::EXACT) } else { Some(cost) }
            }
            (TyKind::Enum(decl), TyKind::Scalar(to)) => {
                let cost = (rules.scalar_cost)(decl.def.underlying_type(self.db).as_scalar()?, to);
                Some((cost::PROMOTION + cost).min(cost::LOSSY - 1))
            }
            (_, TyKind::Scalar(Scalar::Bool)) if self.env.conforms_to_known(self.db, from, KnownType::EnumType) => {
                Some(cost::PROMOTION)
            }
            _ if is_explicit => (is_number(from) && is_number(to)).then_some(cost::EXACT),
            _ => {
                let is_float = |ty| self.numeric_class(ty) == Some(NumericClass::Float);
                (is_component && is_float(from) && is_float(to)).then_some(cost::LOSSY)
            }
        }
    }
}
