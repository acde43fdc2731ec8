//! Conversion sequences: the steps by which one type converts to another, and their cost.
//!
//! Nothing here builds an expression or reports a diagnostic; [`coerce`] does both.

pub(super) mod coerce;

use dialect::Dialect;
use dialect::cost::{self, Cost};
use smallvec::{SmallVec, smallvec};

use super::InferenceContext;
use crate::constant::{Value, header_constant};
use crate::def::KnownAttribute;
use crate::env::{Env, GenericSolver};
use crate::library::KnownType;
use crate::ty::{DeclRef, Scalar, Ty, TyKind};
use crate::typed::Conversion;
use crate::{Db, Name};

/// The steps of a conversion, each with the type that it leads to.
#[derive(Clone, Default)]
pub(crate) struct ConversionSequence {
    pub cost: Cost,
    /// It compiles, with a warning.
    pub is_lossy: bool,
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
    /// Has a lambda that is written in place return another type.
    LambdaResult,
    /// From a value that has an `operator()`, through a lambda that calls it.
    CallOperator,
}

impl ConversionSequence {
    fn step(cost: Cost, step: Step, to: Ty) -> Self {
        Self { cost, is_lossy: false, steps: smallvec![(step, to)] }
    }

    fn convert(cost: Cost, conversion: Conversion, to: Ty) -> Self {
        Self::step(cost, Step::Convert(conversion), to)
    }

    fn then(mut self, next: Self) -> Self {
        self.steps.extend(next.steps);
        Self { cost: self.cost + next.cost, is_lossy: self.is_lossy || next.is_lossy, steps: self.steps }
    }
}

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

#[derive(Clone, Copy)]
pub(crate) struct Converter<'db> {
    pub db: &'db dyn Db,
    pub env: Env,
    pub dialect: Dialect,
}

impl<'db> InferenceContext<'db> {
    pub(crate) fn converter(&self) -> Converter<'db> {
        Converter { db: self.db, env: self.env, dialect: self.dialect }
    }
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

    /// An implicit conversion. `literal` is the value, where that is an integer literal.
    pub(crate) fn implicit(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        self.built_in(from, to, literal).or_else(|| self.by_constructor(from, to, literal)).or_else(|| {
            let implicitly = self.env.assumed_conversion(self.db, from, to)?;
            implicitly.then(|| ConversionSequence::convert(cost::CONSTRAINT, Conversion::Constrained, to))
        })
    }

    pub(crate) fn built_in(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let (db, from, to) = (self.db, from.unordered(), to.unordered());
        if from == to || from.has_error() || to.has_error() {
            return Some(ConversionSequence::default());
        }
        if let Some(sequence) = self.numeric(from, to, literal, false) {
            return Some(sequence);
        }
        match (from.kind(), to.kind()) {
            (TyKind::None, _) if to.optional_value(db).is_some() => {
                Some(ConversionSequence::step(cost::PROMOTION, Step::Zero, to))
            }
            (TyKind::NullPointer, _) if to.pointee(db).or_else(|| to.optional_value(db)).is_some() => {
                Some(ConversionSequence::step(cost::PROMOTION, Step::Zero, to))
            }
            (TyKind::Array { element, count: Some(_) }, TyKind::Array { element: wanted, count: None }) => {
                (element == wanted).then(|| ConversionSequence::convert(cost::UNSIZE, Conversion::Unsize, to))
            }
            (TyKind::Array { element, count: Some(count) }, _) if let Some(args) = to.mesh_output(db) => {
                (*args == [element, count]).then(|| ConversionSequence::convert(cost::UNSIZE, Conversion::Identity, to))
            }
            (TyKind::Lambda { .. } | TyKind::FunctionItem(_), TyKind::Function { params, result }) => {
                let signature = self.env.callable_signature(db, from)?;
                let taken: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
                let is_same = Ty::pack(&taken) == Ty::pack(&params);
                let sequence =
                    is_same.then(|| ConversionSequence::convert(cost::TRIVIAL, Conversion::ToFunction, to))?;
                match from.kind() {
                    _ if signature.result == result => Some(sequence),
                    TyKind::Lambda { owner, index, params, .. } => {
                        let adjusted = Ty::new(TyKind::Lambda { owner, index, params, result });
                        Some(
                            ConversionSequence::step(
                                self.implicit(signature.result, result, None)?.cost,
                                Step::LambdaResult,
                                adjusted,
                            )
                            .then(sequence),
                        )
                    }
                    _ => None,
                }
            }
            (TyKind::Struct(_) | TyKind::Interface(_), TyKind::Function { params, result }) => {
                let mut signatures = self.env.call_operators(db, from);
                let signature =
                    signatures.find(|it| it.params.iter().map(|param| param.ty).eq(params.iter().copied()))?;
                Some(ConversionSequence::step(
                    cost::UPCAST + self.implicit(signature.result, result, None)?.cost,
                    Step::CallOperator,
                    to,
                ))
            }
            (_, TyKind::Interface(_) | TyKind::Conjunction(_))
                if let Some(depth) = self.env.conformance_depth(db, from, to) =>
            {
                Some(ConversionSequence::convert(cost::UPCAST + Cost::from(depth), Conversion::ToInterface, to))
            }
            _ => self.between_structs(from, to, literal),
        }
    }

    fn between_structs(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let db = self.db;
        let lossless = |from, to, literal| self.implicit(from, to, literal).filter(|sequence| !sequence.is_lossy);
        if let Some(contents) = from.group_contents(db)
            && let Some(rest) = self.implicit(contents, to, None)
        {
            return Some(ConversionSequence::step(cost::DEREFERENCE, Step::Dereference, contents).then(rest));
        }
        if to.referent(db) == Some(from) {
            return Some(ConversionSequence::step(cost::DEREFERENCE, Step::Reference, to));
        }
        if let Some(wanted) = to.optional_value(db) {
            let mapped = from.optional_value(db).filter(|_| from != wanted).map(|value| lossless(value, wanted, None));
            return match mapped {
                Some(sequence) => {
                    sequence.map(|sequence| ConversionSequence::step(sequence.cost + cost::TRIVIAL, Step::Contents, to))
                }
                None => Some(lossless(from, wanted, literal)?.then(ConversionSequence::convert(
                    cost::PROMOTION,
                    Conversion::Wrap,
                    to,
                ))),
            };
        }
        if let (Some(found), Some(wanted)) = (from.tuple_elements(db), to.tuple_elements(db)) {
            let is_known =
                found.len() == wanted.len() && !found.iter().chain(wanted.iter()).any(|element| element.is_pack());
            let costs = found.iter().zip(wanted.iter()).map(|(&from, &to)| Some(self.implicit(from, to, None)?.cost));
            return Some(ConversionSequence::step(is_known.then(|| costs.sum::<Option<Cost>>())??, Step::Contents, to));
        }
        if let Some(target) = from.pointee(db) {
            let space = |ty: Ty| ty.pointer_address_space(db);
            let is_elsewhere = space(from).zip(space(to)).is_some_and(|(from, to)| from != to);
            let cost = match to.pointee(db) {
                Some(_) if is_elsewhere => return None,
                Some(wanted) if wanted == target => cost::POINTER_QUALIFIERS,
                Some(wanted) if wanted.is_void() || self.to_base(target, wanted).is_some() => cost::PROMOTION,
                None if to == Ty::bool() => cost::POINTER_TO_BOOL,
                _ => return None,
            };
            return Some(ConversionSequence::convert(cost, Conversion::Pointer, to));
        }
        let is_text = |ty: Ty| matches!(ty.known_type(db), Some(KnownType::String | KnownType::NativeString));
        if is_text(from) && is_text(to) {
            return Some(ConversionSequence::convert(cost::TRIVIAL, Conversion::Identity, to));
        }
        self.to_base(from, to)
    }

    pub(crate) fn to_base(self, from: Ty, to: Ty) -> Option<ConversionSequence> {
        if !matches!(to.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db)) {
            return None;
        }
        let depth = self.env.supertypes(self.db, from).iter().find(|found| found.ty == to)?.depth;
        if from.is_abstract() {
            return Some(ConversionSequence::convert(cost::UPCAST, Conversion::Constrained, to));
        }
        let bases =
            std::iter::successors(self.env.base_struct(self.db, from), |&base| self.env.base_struct(self.db, base));
        let steps = bases.take(depth.into()).map(|base| (Step::Base, base)).collect();
        Some(ConversionSequence { cost: cost::UPCAST + Cost::from(depth), is_lossy: false, steps })
    }

    /// Among scalars, vectors, matrices and enums: first the elements, then the shape.
    fn numeric(self, from: Ty, to: Ty, literal: Option<i128>, is_explicit: bool) -> Option<ConversionSequence> {
        use TyKind::{Matrix, Vector};
        let is_one = |count: Ty| count.as_int() == Some(1);
        let fits =
            |wanted: Ty, found: Ty| wanted == found || wanted.as_int().zip(found.as_int()).is_some_and(|(a, b)| a <= b);
        let size = |rows: Ty, columns: Ty| Some(Ty::int_value(rows.as_int()?.checked_mul(columns.as_int()?)?));
        let reshape = |cost, conversion| ConversionSequence::convert(cost, conversion, to);
        let can_truncate = is_explicit && self.dialect.rules().conversions.casts_truncate;
        let shape = match (from.kind(), to.kind()) {
            _ if from.with_element(to.element()) == to => ConversionSequence::default(),
            (Vector { count, .. }, _) if is_one(count) => {
                let scalar = ConversionSequence::convert(cost::TRIVIAL, Conversion::Truncate, from.element());
                return Some(scalar.then(self.numeric(from.element(), to, None, is_explicit)?));
            }
            (Matrix { rows, columns, .. }, Matrix { rows: height, columns: width, .. }) if is_explicit => {
                (fits(height, rows) && fits(width, columns)).then(|| reshape(cost::EXACT, Conversion::Truncate))?
            }
            (Matrix { rows, columns, .. }, Vector { count, .. })
            | (Vector { count, .. }, Matrix { rows, columns, .. }) => (is_explicit
                && size(rows, columns) == Some(count))
            .then(|| reshape(cost::EXACT, Conversion::Reshape))?,
            (Vector { count, .. }, Vector { count: wanted, .. }) if can_truncate => {
                fits(wanted, count).then(|| reshape(cost::EXACT, Conversion::Truncate))?
            }
            (Vector { .. } | Matrix { .. }, TyKind::Scalar(_)) if can_truncate => {
                reshape(cost::EXACT, Conversion::Truncate)
            }
            (Vector { .. } | Matrix { .. }, _) => return None,
            (_, Vector { .. }) => reshape(cost::VECTOR_SPLAT, Conversion::Splat),
            (_, Matrix { .. }) => reshape(cost::MATRIX_SPLAT, Conversion::Splat),
            _ => return None,
        };
        let (source, target) = (from.element(), to.element());
        if source == target {
            return Some(shape);
        }
        let cost = self.element_cost(source, target, literal, is_explicit, from.is_vector_or_matrix())?;
        let elements = ConversionSequence::convert(cost, Conversion::Numeric, from.with_element(target));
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
            (TyKind::Scalar(from), TyKind::Scalar(to)) => Some(match literal {
                Some(value) => (rules.literal_cost)(value, from, to),
                None => (rules.scalar_cost)(from, to),
            }),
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

    /// A cast that needs no constructor.
    pub(crate) fn explicit(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let db = self.db;
        let is_address = |ty: Ty| ty.pointee(db).is_some() || ty.as_scalar().is_some_and(Scalar::is_integer);
        let sequence = self.built_in(from, to, literal).or_else(|| self.numeric(from, to, literal, true));
        sequence.or_else(|| match from.group_contents(db) {
            Some(contents) => Some(
                ConversionSequence::step(cost::EXACT, Step::Dereference, contents)
                    .then(self.explicit(contents, to, None)?),
            ),
            None if to.is_void() => Some(ConversionSequence::convert(cost::EXACT, Conversion::ToVoid, to)),
            None if is_address(from) && is_address(to) => {
                Some(ConversionSequence::convert(cost::EXACT, Conversion::Pointer, to))
            }
            None => self
                .env
                .assumed_conversion(db, from, to)
                .map(|_| ConversionSequence::convert(cost::EXACT, Conversion::Constrained, to)),
        })
    }

    /// Through a constructor marked `__implicit_conversion`, whose parameter takes the value as it is.
    fn by_constructor(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let db = self.db;
        let is_numeric = |ty: Ty| ty.element().as_scalar().is_some();
        if is_numeric(from) && is_numeric(to) {
            return None;
        }
        let through = |constructor: DeclRef| {
            let mark = constructor.def.attribute(db, KnownAttribute::ImplicitConversion)?;
            let mut solver = GenericSolver::new(db, self.env, self.dialect, constructor);
            solver.match_exactly(constructor.def.signature(db).params.first()?.ty, from);
            let decl = DeclRef { args: solver.finish().ok()?.0, ..constructor };
            let param = self.env.signature(db, decl).params.first()?.ty;
            let is_direct = param == from || literal.is_some() || param.is_interface();
            let argument = is_direct.then(|| self.built_in(from, param, literal))??;
            let cost = match mark.args.first().and_then(|&cost| header_constant(db, constructor.def, cost)) {
                Some(Value::Int(cost)) => Cost::try_from(cost).ok()?.min(cost::MAX_STATED),
                _ => cost::CONSTRUCTOR,
            };
            Some(argument.then(ConversionSequence::step(cost, Step::Constructor(decl), to)))
        };
        let constructors = self.env.members(db, to, Name::constructor()).iter();
        constructors.filter_map(|member| through(member.decl)).min_by_key(|sequence| sequence.cost)
    }

    /// The type in which to hold either of two values.
    pub(crate) fn common_type(self, first: Ty, second: Ty) -> Option<Ty> {
        let cost = |from, to| self.implicit(from, to, None).map(|sequence| sequence.cost);
        if let (Some(a), Some(b)) = (first.element().as_scalar(), second.element().as_scalar()) {
            let fitting = [first, second].map(|shape| shape.with_element(Ty::scalar(a.common(b))));
            return fitting
                .into_iter()
                .filter_map(|to| Some((cost(first, to)? + cost(second, to)?, to)))
                .min_by_key(|found| found.0)
                .map(|found| found.1);
        }
        match (cost(first, second), cost(second, first)) {
            (Some(forth), Some(back)) if forth < back => Some(second),
            (_, Some(_)) => Some(first),
            (forth, None) => forth.map(|_| second),
        }
    }
}
