//! Conversions: finds the steps by which one type converts to another, implicitly or by a cast.
//!
//! Nothing here builds an expression or reports a diagnostic; [`coerce`] does both.

mod aggregate;
pub(super) mod coerce;
mod numeric;
mod sequence;

use dialect::Dialect;
use dialect::cost::{self, Cost};
pub(super) use numeric::NumericClass;
use sequence::{ConversionSequence, Step, convert, step};

use super::InferenceContext;
use crate::constant::{Value, header_constant};
use crate::def::KnownAttribute;
use crate::env::{Env, GenericSolver};
use crate::library::KnownType;
use crate::ty::{DeclRef, Scalar, Ty, TyKind};
use crate::typed::Conversion;
use crate::{Db, Name};

/// Finds conversion sequences.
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
    /// An implicit conversion. `literal` is the value, where that is an integer literal.
    pub(crate) fn implicit(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        self.built_in(from, to, literal).or_else(|| self.by_constructor(from, to, literal)).or_else(|| {
            let implicitly = self.env.assumed_conversion(self.db, from, to)?;
            implicitly.then(|| convert(cost::CONSTRAINT, Conversion::Constrained, to))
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
            (TyKind::None, _) if to.optional_value(db).is_some() => Some(step(cost::PROMOTION, Step::Zero, to)),
            (TyKind::NullPointer, _) if to.pointee(db).or_else(|| to.optional_value(db)).is_some() => {
                Some(step(cost::PROMOTION, Step::Zero, to))
            }
            (TyKind::Array { element, count: Some(_) }, TyKind::Array { element: wanted, count: None }) => {
                (element == wanted).then(|| convert(cost::UNSIZE, Conversion::Unsize, to))
            }
            (TyKind::Array { element, count: Some(count) }, _) if let Some(args) = to.mesh_output(db) => {
                (*args == [element, count]).then(|| convert(cost::UNSIZE, Conversion::Identity, to))
            }
            (TyKind::Lambda { .. } | TyKind::FunctionItem(_), TyKind::Function { params, result }) => {
                let signature = self.env.callable_signature(db, from)?;
                let taken: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
                let is_same = Ty::pack(&taken) == Ty::pack(&params);
                let sequence = is_same.then(|| convert(cost::TRIVIAL, Conversion::ToFunction, to))?;
                match from.kind() {
                    _ if signature.result == result => Some(sequence),
                    TyKind::Lambda { owner, index, params, .. } => {
                        let adjusted = Ty::new(TyKind::Lambda { owner, index, params, result });
                        Some(
                            step(self.implicit(signature.result, result, None)?.cost, Step::LambdaResult, adjusted)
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
                Some(step(cost::UPCAST + self.implicit(signature.result, result, None)?.cost, Step::CallOperator, to))
            }
            (_, TyKind::Interface(_) | TyKind::Conjunction(_))
                if let Some(depth) = self.env.conformance_depth(db, from, to) =>
            {
                Some(convert(cost::UPCAST + Cost::from(depth), Conversion::ToInterface, to))
            }
            _ => self.between_structs(from, to, literal).or_else(|| self.between_aggregates(from, to)),
        }
    }

    fn between_structs(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let db = self.db;
        let lossless = |from, to, literal| self.implicit(from, to, literal).filter(|sequence| !sequence.is_lossy);
        if let Some(contents) = from.group_contents(db)
            && let Some(rest) = self.implicit(contents, to, None)
        {
            return Some(step(cost::DEREFERENCE, Step::Dereference, contents).then(rest));
        }
        if to.referent(db) == Some(from) {
            return Some(step(cost::DEREFERENCE, Step::Reference, to));
        }
        if let Some(wanted) = to.optional_value(db) {
            let mapped = from.optional_value(db).filter(|_| from != wanted).map(|value| lossless(value, wanted, None));
            return match mapped {
                Some(sequence) => sequence.map(|sequence| step(sequence.cost + cost::TRIVIAL, Step::Contents, to)),
                None => Some(lossless(from, wanted, literal)?.then(convert(cost::PROMOTION, Conversion::Wrap, to))),
            };
        }
        if let (Some(found), Some(wanted)) = (from.tuple_elements(db), to.tuple_elements(db)) {
            let is_known =
                found.len() == wanted.len() && !found.iter().chain(wanted.iter()).any(|element| element.is_pack());
            let costs = found.iter().zip(wanted.iter()).map(|(&from, &to)| Some(self.implicit(from, to, None)?.cost));
            return Some(step(is_known.then(|| costs.sum::<Option<Cost>>())??, Step::Contents, to));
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
            return Some(convert(cost, Conversion::Pointer, to));
        }
        let is_text = |ty: Ty| matches!(ty.known_type(db), Some(KnownType::String | KnownType::NativeString));
        if is_text(from) && is_text(to) {
            return Some(convert(cost::TRIVIAL, Conversion::Identity, to));
        }
        self.to_base(from, to)
    }

    pub(crate) fn to_base(self, from: Ty, to: Ty) -> Option<ConversionSequence> {
        if !matches!(to.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db)) {
            return None;
        }
        let depth = self.env.supertypes(self.db, from).iter().find(|found| found.ty == to)?.depth;
        if from.is_abstract() {
            return Some(convert(cost::UPCAST, Conversion::Constrained, to));
        }
        let bases =
            std::iter::successors(self.env.base_struct(self.db, from), |&base| self.env.base_struct(self.db, base));
        let steps = bases.take(depth.into()).map(|base| (Step::Base, base)).collect();
        Some(ConversionSequence { cost: cost::UPCAST + Cost::from(depth), steps, ..ConversionSequence::default() })
    }

    /// A cast that needs no constructor.
    pub(crate) fn explicit(self, from: Ty, to: Ty, literal: Option<i128>) -> Option<ConversionSequence> {
        let db = self.db;
        let is_address = |ty: Ty| ty.pointee(db).is_some() || ty.as_scalar().is_some_and(Scalar::is_integer);
        let sequence = self.built_in(from, to, literal).or_else(|| self.numeric(from, to, literal, true));
        sequence.or_else(|| match from.group_contents(db) {
            Some(contents) => {
                Some(step(cost::EXACT, Step::Dereference, contents).then(self.explicit(contents, to, None)?))
            }
            None if to.is_void() => Some(convert(cost::EXACT, Conversion::ToVoid, to)),
            None if is_address(from) && is_address(to) => Some(convert(cost::EXACT, Conversion::Pointer, to)),
            None => {
                self.env.assumed_conversion(db, from, to).map(|_| convert(cost::EXACT, Conversion::Constrained, to))
            }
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
            if constructor.def.standing(db, self.dialect) == dialect::Standing::Absent {
                return None;
            }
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
            Some(argument.then(step(cost, Step::Constructor(decl), to)))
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
