//! Subscripts: `base[index]` as an element of a built-in type, or as a call of a `__subscript`.

use diagnostics::codes;

use crate::Name;
use crate::constant::Value;
use crate::def::{ExprId, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::infer::convert::coerce::Operand;
use crate::infer::name::LookupResult;
use crate::infer::overload::OverloadSet;
use crate::infer::{InferenceContext, InferenceMode, Typed};
use crate::library::KnownType;
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    pub(crate) fn subscript(&mut self, expr: Option<ExprId>, mut base: Typed, args: Vec<Operand>, at: Origin) -> Typed {
        let db = self.db;
        loop {
            let ty = self.body.type_of(base);
            let element = self.built_in_element(ty);
            if let (Some((element, count)), &[Operand::Value(index)]) = (element, &args[..]) {
                let index_type = self.body.type_of(index);
                let is_plain =
                    index_type.has_error() || self.converter().implicit(index_type, Ty::int(), None).is_some();
                if is_plain || self.converter().numeric_class(index_type).is_some() || !self.declares_subscript(ty) {
                    let index = self.index(index, count);
                    return self.body.add(ExprKind::Element { base, index }, element, at);
                }
            }
            if let (Some(elements), &[Operand::Value(index)]) = (ty.tuple_elements(db), &args[..])
                && let Some(Value::Int(position)) = self.evaluate(index)
                && let Some(&element) = usize::try_from(position).ok().and_then(|position| elements.get(position))
            {
                return self.body.add(ExprKind::Field { base, index: position as u32 }, element, at);
            }
            let mut found = LookupResult::default();
            self.offer_members(&mut found, base, Name::subscript());
            if self.rules().members.has_operator_methods {
                self.offer_members(&mut found, base, Name::operator("[]"));
            }
            if ty.has_error() || (found.candidates.is_empty() && self.has_unknown_members(ty)) {
                return self.body.unknown(at);
            } else if !found.candidates.is_empty() {
                return self.call_overloaded(
                    OverloadSet::new(Name::subscript(), found.candidates, expr, at),
                    args,
                    None,
                    at,
                );
            }
            let Some(inner) = self.dereferenced(base) else {
                return self.fail(codes::NOT_INDEXABLE, at, format!("`{}` cannot be indexed", self.show(ty)));
            };
            base = inner;
        }
    }

    fn declares_subscript(&self, ty: Ty) -> bool {
        self.env.members(self.db, ty, Name::subscript()).iter().any(|member| !member.source.is_interface())
    }

    /// The type of an element, and how many there are.
    pub(crate) fn built_in_element(&self, ty: Ty) -> Option<(Ty, Option<Ty>)> {
        match ty.kind() {
            TyKind::Array { element, count } => Some((element, count)),
            TyKind::Vector { element, count } => Some((element, Some(count))),
            TyKind::Matrix { element, rows, columns, .. } => Some((Ty::vector(element, columns), Some(rows))),
            TyKind::Expand(_) if ty.each().captured_packs().is_empty() => Some((ty.each(), None)),
            _ => Some((ty.pointee(self.db)?, None)),
        }
    }

    fn index(&mut self, index: Typed, count: Option<Ty>) -> Typed {
        let ty = self.body.type_of(index);
        let is_integer = ty
            .as_scalar()
            .map_or_else(|| self.env.conforms_to_known(self.db, ty, KnownType::BuiltinIntegerType), Scalar::is_integer);
        let index = if is_integer { index } else { self.coerce_whole(index, Ty::int()) };
        let constant = || self.rules().operators.are_algebraic.then(|| self.evaluate(index)?.as_ty()?.as_int())?;
        if let (Some(position), Some(count)) =
            (self.body.integer_literal(index).or_else(constant), count.and_then(Ty::as_int))
            && !(0..count).contains(&position)
            && count > 0
            && self.mode == InferenceMode::Check
        {
            let message = format!("the index {position} is out of bounds for a length of {count}");
            self.diagnostics.report(DefDiagnostic::new(
                codes::INDEX_OUT_OF_BOUNDS,
                self.body.origin_of(index),
                message,
            ));
        }
        index
    }
}
