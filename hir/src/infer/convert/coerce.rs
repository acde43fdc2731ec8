//! Coercion: converts an operand implicitly to a given type, or reports why that is impossible.

use diagnostics::codes;
use dialect::cost::{self, Cost};
use rustc_hash::FxHashMap;

use super::{ConversionSequence, Step};
use crate::constant::Value;
use crate::def::{FloatBits, Origin};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::infer::overload::OverloadSet;
use crate::infer::{InferenceContext, Typed};
use crate::ty::Ty;
use crate::typed::{Callee, Conversion, ExprKind, Literal};

/// What can be passed or assigned. Only a value has a type before it is known what is wanted.
#[derive(Clone)]
pub(crate) enum Operand {
    Value(Typed),
    List(Vec<Operand>, Origin),
    Overloads(OverloadSet),
}

/// The outcome of trying each initialiser list for a type. Without it, nested lists would take exponential time.
#[derive(Default)]
pub(crate) struct ListAttempts(FxHashMap<(Origin, Ty), Option<Attempt>>);

/// A value that was checked on trial, with its warnings.
type Attempt = (Typed, Vec<DefDiagnostic>);

impl ListAttempts {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl InferenceContext<'_> {
    pub(crate) fn operand_type(&self, operand: &Operand) -> Option<Ty> {
        if let Operand::Value(value) = operand { Some(self.body.type_of(*value)) } else { None }
    }

    pub(crate) fn operand_origin(&self, operand: &Operand) -> Origin {
        match operand {
            Operand::Value(value) => self.body.origin_of(*value),
            Operand::List(_, at) => *at,
            Operand::Overloads(overloads) => overloads.at,
        }
    }

    pub(crate) fn has_error(&self, operand: &Operand) -> bool {
        match operand {
            Operand::Value(value) => self.body.type_of(*value).has_error(),
            Operand::List(items, _) => items.iter().any(|item| self.has_error(item)),
            Operand::Overloads(_) => false,
        }
    }

    pub(crate) fn show_operand(&self, operand: &Operand) -> String {
        match operand {
            Operand::Value(value) => self.show(self.body.type_of(*value)),
            Operand::List(..) => "{...}".to_owned(),
            Operand::Overloads(overloads) => overloads.name.to_string(),
        }
    }

    /// What converting `operand` implicitly would cost, if it can be done.
    pub(crate) fn coercion_cost(&mut self, operand: &Operand, to: Ty) -> Option<Cost> {
        match operand {
            Operand::Value(value) => Some(self.implicit_conversion(*value, to)?.cost),
            Operand::List(_, at) if let Some(known) = self.list_attempts.0.get(&(*at, to)) => {
                known.as_ref().map(|_| cost::EXACT)
            }
            _ => {
                let checkpoint = self.diagnostics.checkpoint();
                let value = self.speculate(|ctx| ctx.coerce(operand.clone(), to));
                let warnings = self.diagnostics.roll_back(checkpoint);
                if let Operand::List(_, at) = operand {
                    self.list_attempts.0.insert((*at, to), value.map(|value| (value, warnings)));
                }
                value.map(|_| cost::EXACT)
            }
        }
    }

    fn implicit_conversion(&self, value: Typed, to: Ty) -> Option<ConversionSequence> {
        self.converter().implicit(self.body.type_of(value), to, self.body.integer_literal(value))
    }

    pub(crate) fn coerce(&mut self, operand: Operand, to: Ty) -> Typed {
        match operand {
            Operand::Value(value) => self.coerce_value(value, to),
            Operand::List(items, at) => {
                self.record.expected(at, to);
                if let Some(Some((value, warnings))) = self.list_attempts.0.get(&(at, to)) {
                    self.diagnostics.replay(warnings);
                    return *value;
                }
                let value = self.initialize(to, items, at);
                self.coerce_value(value, to)
            }
            Operand::Overloads(overloads) => {
                let value = self.function_value_for(overloads, to);
                self.coerce_value(value, to)
            }
        }
    }

    /// As [`Self::coerce_value`], where no dialect drops components: in a condition or an index.
    pub(crate) fn coerce_whole(&mut self, value: Typed, to: Ty) -> Typed {
        if self.rules().conversions.truncates && self.implicit_conversion(value, to).is_some_and(|it| it.truncates) {
            return self.type_mismatch(value, to);
        }
        self.coerce_value(value, to)
    }

    pub(crate) fn coerce_value(&mut self, value: Typed, to: Ty) -> Typed {
        let (from, at) = (self.body.type_of(value), self.body.origin_of(value));
        self.record.expected(at, to);
        if from == to {
            return value;
        }
        let Some(sequence) = self.implicit_conversion(value, to) else { return self.type_mismatch(value, to) };
        if let Some(requirement) = self.rules().conversions.requirement
            && let Some((source, target)) = from.element().as_scalar().zip(to.element().as_scalar())
        {
            let what = |ctx: &Self| format!("converting `{}` to `{}` implicitly", ctx.show(from), ctx.show(to));
            self.require(at, requirement(source, target), what);
        }
        if sequence.truncates {
            let message = format!("this `{}` is cut down to a `{}`", self.show(from), self.show(to));
            let warning = DefDiagnostic::new(codes::IMPLICIT_TRUNCATION, at, message);
            self.diagnostics.report(warning.with_fix(FixData::Cast(self.show(to))));
        } else if sequence.is_lossy {
            self.warn_of_loss(value, to);
        }
        self.apply(value, &sequence)
    }

    fn type_mismatch(&mut self, value: Typed, to: Ty) -> Typed {
        let (from, at) = (self.body.type_of(value), self.body.origin_of(value));
        let mut diagnostic = DefDiagnostic::new(
            codes::TYPE_MISMATCH,
            at,
            format!("expected `{}`, found `{}`", self.show(to), self.show(from)),
        );
        if (self.converter().explicit(from, to, None).is_some() || self.can_cast_flat(from, to)) && !to.is_void() {
            let means = if self.rules().grammar.has_casts { "cast" } else { "constructor" };
            diagnostic.message.push_str(&format!(", which converts only with a {means}"));
            diagnostic = diagnostic.with_fix(FixData::Cast(self.show(to)));
        }
        self.diagnostics.report(diagnostic);
        self.body.add(ExprKind::Error, to, at)
    }

    fn warn_of_loss(&mut self, value: Typed, to: Ty) {
        let (from, at) = (self.body.type_of(value), self.body.origin_of(value));
        let target = to.element().as_scalar();
        let is_quiet = |(from, to)| !(self.rules().conversions.warns_of_loss)(from, to);
        if from.element().as_scalar().zip(target).is_some_and(is_quiet) {
            return;
        }
        let diagnostic = match (self.evaluate(value), target) {
            (Some(Value::Float(_)) | None, _) if self.body.untyped(value).is_some() => return,
            (Some(Value::Int(known)), Some(target)) if !target.is_integer() || target.wrap(known) == known => return,
            (Some(Value::Int(known)), Some(target)) => DefDiagnostic::new(
                codes::CONSTANT_OUT_OF_RANGE,
                at,
                format!("{known} does not fit in `{}`", target.name()),
            ),
            _ => DefDiagnostic::new(
                codes::LOSSY_CONVERSION,
                at,
                format!("converting `{}` to `{}` implicitly may lose information", self.show(from), self.show(to)),
            ),
        };
        self.diagnostics.report(diagnostic.with_fix(FixData::Cast(self.show(to))));
    }

    pub(crate) fn apply(&mut self, value: Typed, sequence: &ConversionSequence) -> Typed {
        sequence.steps.iter().fold(value, |value, &(step, ty)| match step {
            Step::Convert(Conversion::Numeric)
                if let Some(retyped) = ty.element().as_scalar().and_then(|to| self.retyped(value, to)) =>
            {
                retyped
            }
            Step::Convert(Conversion::Numeric) if let Some(literal) = self.converted_literal(value, ty) => {
                self.body.wrap(value, ExprKind::Literal(literal), ty)
            }
            Step::Convert(conversion) => self.body.converted(value, conversion, ty),
            Step::Zero => self.body.wrap(value, ExprKind::Zero, ty),
            Step::Dereference => self.body.wrap(value, ExprKind::Deref(value), ty),
            Step::Reference => self.reference(value, ty),
            Step::Base => self.body.wrap(value, ExprKind::Field { base: value, index: 0 }, ty),
            Step::Constructor(decl) => {
                let callee = Callee::Function { decl, derivatives: Vec::new() };
                self.body.wrap(value, ExprKind::Call { callee, receiver: None, args: vec![value] }, ty)
            }
            Step::Flatten => self.cast_flat(value, ty),
            Step::Contents => self.convert_contents(value, ty),
            Step::CallOperator => self.calling_lambda(value, ty),
            Step::LambdaResult => self.convert_lambda_result(value, ty),
        })
    }

    fn converted_literal(&self, value: Typed, to: Ty) -> Option<Literal> {
        if let ExprKind::Literal(exact @ Literal::Float(_)) = self.body.kind_of(value)
            && self.rules().literals.widens_floats_exactly
        {
            return (to.as_scalar() == Some(crate::ty::Scalar::Double)).then(|| exact.clone());
        }
        let (value, to) = (self.body.integer_literal(value)?, to.as_scalar()?);
        match to {
            _ if to.is_float() => Some(Literal::Float(FloatBits::new(to.round(value as f64)))),
            _ => to.is_integer().then(|| Literal::Int(to.wrap(value))),
        }
    }

    fn convert_contents(&mut self, value: Typed, to: Ty) -> Typed {
        let (db, from, at) = (self.db, self.body.type_of(value), self.body.origin_of(value));
        let local = self.body.temporary(from, at);
        let kind = if let (Some(found), Some(wanted)) = (from.optional_value(db), to.optional_value(db)) {
            let [tested, read] = [(); 2].map(|()| self.body.read_local(local, at));
            let condition = self.body.add(ExprKind::HasValue(tested), Ty::bool(), at);
            let inner = self.body.add(ExprKind::Unwrap(read), found, at);
            let inner = self.coerce_value(inner, wanted);
            let (then, otherwise) =
                (self.body.converted(inner, Conversion::Wrap, to), self.body.add(ExprKind::Zero, to, at));
            ExprKind::Conditional { condition, then, otherwise }
        } else {
            let pairs = self.env.fields(db, from).iter().zip(self.env.fields(db, to));
            let elements = pairs.enumerate().map(|(index, (found, wanted))| {
                let base = self.body.read_local(local, at);
                let element = self.body.add(ExprKind::Field { base, index: index as u32 }, found.ty, at);
                self.coerce_value(element, wanted.ty)
            });
            ExprKind::Construct(elements.collect())
        };
        let body = self.body.add(kind, to, at);
        self.body.add(ExprKind::Let { local, value, body }, to, at)
    }
}
