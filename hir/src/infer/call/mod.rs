//! Calls of functions, callable values and types: resolves the overload, then passes the arguments.

mod algebra;
mod function_value;
mod mismatch;
mod operator;
mod stage_data;
mod subscript;

use diagnostics::codes;

use super::convert::coerce::Operand;
use super::name::{LookupResult, Term};
use super::overload::{Candidate, OverloadSet, ViableCandidate, expected_types};
use super::{InferenceContext, Typed};
use crate::Name;
use crate::decl::{Direction, Parameter};
use crate::def::{DefId, DefKind, ExprId, KnownAttribute, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::MemberSource;
use crate::library::{self, KnownFunction};
use crate::ty::{Args, DeclRef, Ty, TyKind};
use crate::typed::{Callee, Conversion, ExprKind, LocalId};

impl InferenceContext<'_> {
    pub(crate) fn call(&mut self, expr: ExprId, callee: ExprId, term: Term, args: &[ExprId]) -> Typed {
        let (args, at) = (self.operands(args), self.at(expr));
        match self.with_associated_functions(callee, term, &args) {
            Term::Overloads(overloads) => self.call_overloaded(overloads, args, Some(expr), at),
            Term::Type(ty) => self.construct(ty, args, Some(expr), at),
            Term::Generic(decl) => {
                let deduced = (!decl.def.is_template(self.db)).then(|| self.deduce_from_arguments(decl, &args));
                let ty = deduced.flatten().unwrap_or_else(|| self.without_arguments(callee, decl));
                self.record.named_type(callee, ty);
                self.construct(ty, args, Some(expr), at)
            }
            other => {
                let value = self.as_value(callee, other);
                self.call_value(value, args, Some(expr), at)
            }
        }
    }

    pub(crate) fn call_value(&mut self, value: Typed, args: Vec<Operand>, call: Option<ExprId>, at: Origin) -> Typed {
        let ty = self.body.type_of(value);
        if let Some(signature) = self.env.callable_signature(self.db, ty) {
            if let Err(mismatch) = self.resolver().arguments_cost(&signature.params, &args) {
                let diagnostic = self.mismatch_diagnostic(&self.show(ty), &mismatch, &args, at);
                self.diagnostics.report(diagnostic);
                return self.body.add(ExprKind::Error, signature.result, at);
            }
            let args = self.pass_arguments(&signature.params, args, at, &mut |ctx, _, _| ctx.body.unknown(at));
            return self.body.add(
                ExprKind::Call { callee: Callee::Value(value), receiver: None, args },
                signature.result,
                at,
            );
        }
        match self.call_operator(value, self.body.origin_of(value)) {
            _ if ty.has_error() => self.body.unknown(at),
            Some(overloads) => self.call_overloaded(overloads, args, call, at),
            None => self.fail(
                codes::NOT_CALLABLE,
                self.body.origin_of(value),
                format!("a value of type `{}` cannot be called", self.show(ty)),
            ),
        }
    }

    /// Calls a function of the library that the dialect may have no name for.
    pub(crate) fn call_known(&mut self, function: KnownFunction, args: &[Typed], at: Origin) -> Typed {
        let declarations = library::lookup(self.db, function.into()).iter();
        let candidates =
            declarations.map(|&def| Candidate::new(DeclRef { def, args: Args::empty() }, None, MemberSource::Own));
        let overloads = OverloadSet::new(function.into(), candidates.collect(), None, at);
        self.call_overloaded(overloads, args.iter().copied().map(Operand::Value).collect(), None, at)
    }

    pub(crate) fn call_operator(&mut self, value: Typed, at: Origin) -> Option<OverloadSet> {
        let (name, mut found) = (Name::operator("()"), LookupResult::default());
        self.offer_members(&mut found, value, name);
        (!found.candidates.is_empty()).then(|| OverloadSet::new(name, found.candidates, None, at))
    }

    /// Also subscripts and operators, for which `call` is `None`.
    pub(crate) fn call_overloaded(
        &mut self,
        overloads: OverloadSet,
        mut args: Vec<Operand>,
        call: Option<ExprId>,
        at: Origin,
    ) -> Typed {
        self.pass_strings_as_arrays(&overloads, &mut args);
        let has_error =
            args.iter().any(|arg| self.has_error(arg)) || overloads.generic_args.iter().any(|arg| arg.has_error());
        let chosen = self.resolver().resolve(&overloads, &args);
        self.record.call(call, &overloads, chosen.as_ref().ok().map(|(viable, _)| viable.decl));
        match chosen {
            Ok((viable, rival)) => {
                self.record.declaration(overloads.named_by, viable.decl);
                if let Some(rival) = rival.filter(|_| !has_error) {
                    self.report_ambiguity(&overloads, &args, [viable.decl.def, rival]);
                }
                let value = self.complete_call(&overloads, viable, args, at);
                if has_error { self.body.add(ExprKind::Error, self.agreed_result(&overloads), at) } else { value }
            }
            Err(mismatches) => {
                if !has_error {
                    self.report_mismatches(&overloads, &args, mismatches);
                }
                self.body.add(ExprKind::Error, self.agreed_result(&overloads), at)
            }
        }
    }

    /// The result that every overload has, so that checking can go on after a call that failed.
    fn agreed_result(&self, overloads: &OverloadSet) -> Ty {
        let result = |candidate: &Candidate| {
            let is_plain = candidate.decl.def.generics(self.db).own().is_empty() && overloads.derivatives.is_empty();
            is_plain.then(|| {
                self.env.instantiate(self.db, candidate.decl.def.signature(self.db).result, candidate.decl.args)
            })
        };
        let mut results = overloads.candidates.iter().map(result);
        let first = results.next().flatten();
        first.filter(|_| results.all(|other| other == first)).unwrap_or_else(Ty::error)
    }

    pub(crate) fn complete_call(
        &mut self,
        overloads: &OverloadSet,
        viable: ViableCandidate,
        args: Vec<Operand>,
        at: Origin,
    ) -> Typed {
        let (db, decl) = (self.db, viable.decl);
        self.check_use(overloads.at, viable.candidate);
        self.check_optional_conformances(overloads.at, decl);
        let default = &mut |ctx: &mut Self, index: usize, ty| {
            ctx.body.add(
                ExprKind::DefaultArgument { callee: decl, index: (index - usize::from(viable.takes_receiver)) as u32 },
                ty,
                at,
            )
        };
        let args = self.pass_arguments(&viable.signature.params, args, at, default);
        let args = if decl.def.is_library(db) { args } else { self.copy_in_and_out(&viable.signature.params, args) };
        if !decl.def.is_library(db) && !self.rules().conversions.converts_outputs {
            args.iter().for_each(|&arg| self.check_converted_place(arg));
        }
        if self.rules().grammar.has_qualifiers
            && let Some(call) = self.call_with_stage_data(decl.def, &args, at)
        {
            return call;
        }
        let receiver = match (viable.signature.receiver, viable.candidate.receiver) {
            (Some(_), None) => return self.needs_instance(decl.def, overloads.at),
            (Some(this), Some(value)) => {
                let value = self.as_receiver(value, decl, overloads.at);
                if this.direction == Direction::InOut && decl.def.kind(db) != DefKind::Subscript {
                    self.require_mutable_receiver(value, decl.def, overloads.at);
                }
                let is_unstated = |def: &DefId| def.may_change_receiver(db) && this.direction == Direction::In;
                let accessors = if decl.def.kind(db) == DefKind::Subscript { decl.def.children(db) } else { &[] };
                Some(if accessors.iter().chain([&decl.def]).any(is_unstated) {
                    self.copy_if_immutable(value)
                } else {
                    value
                })
            }
            // Which type's static method runs is only known from the value.
            (None, value) => value.filter(|&value| is_dynamic(self.body.type_of(value)) && decl.def.is_requirement(db)),
        };
        if decl.def.kind(db) == DefKind::Subscript {
            return self.body.add(ExprKind::Storage { decl, receiver, args }, viable.signature.result, at);
        }
        let is_tried = matches!(at.site, Site::Expr(call) if self.tried_call == Some(call)) || self.is_synthesized;
        if viable.signature.throws.is_some() && !is_tried {
            self.diagnostics.error(
                codes::MISSING_TRY,
                overloads.at,
                format!("`{}` can throw, so its call needs `try`", overloads.name),
            );
        }
        let callee = Callee::Function { decl, derivatives: overloads.derivatives.clone() };
        let result = self.body.add(ExprKind::Call { callee, receiver, args }, viable.signature.result, at);
        self.referred_place(result)
    }

    /// One argument for each parameter, which they are known to fit.
    pub(crate) fn pass_arguments(
        &mut self,
        params: &[Parameter],
        args: Vec<Operand>,
        at: Origin,
        default: &mut dyn FnMut(&mut Self, usize, Ty) -> Typed,
    ) -> Vec<Typed> {
        let ranges = self.resolver().distribute(params, &args).unwrap_or_default();
        let mut args = args.into_iter();
        let mut passed = Vec::with_capacity(params.len());
        for (index, (param, range)) in params.iter().zip(ranges).enumerate() {
            let taken = args.by_ref().take(range.len()).zip(expected_types(param.ty));
            let mut values: Vec<_> = taken.map(|(arg, ty)| self.pass(arg, Parameter { ty, ..*param })).collect();
            passed.push(match param.ty.is_pack() {
                true => self.body.add(ExprKind::Pack(values), param.ty, at),
                false => values.pop().unwrap_or_else(|| default(self, index, param.ty)),
            });
        }
        passed
    }

    fn pass(&mut self, arg: Operand, param: Parameter) -> Typed {
        let place = match arg {
            Operand::Value(place) if param.direction.writes() => self.as_place(place),
            _ if param.direction.writes() => {
                return self.fail(
                    codes::ARGUMENT_NOT_ASSIGNABLE,
                    self.operand_origin(&arg),
                    format!("the argument for `{}` has to be a variable", param.display(self.db, self.dialect)),
                );
            }
            _ => return self.coerce(arg, param.ty),
        };
        let (from, at) = (self.body.type_of(place), self.body.origin_of(place));
        self.record.expected(at, param.ty);
        let is_resource =
            matches!(from.kind(), TyKind::Struct(decl) if decl.def.has_attribute(self.db, KnownAttribute::Opaque));
        if is_resource
            && from == param.ty
            && param.direction == Direction::InOut
            && self.rules().conversions.copies_inout_resources
        {
            return self.copy_if_immutable(place);
        }
        if let Some(reason) =
            self.immutability(place).filter(|_| param.direction != Direction::Ref || !self.is_place(place))
        {
            let message = format!(
                "the argument for `{}` has to be assignable, but {}",
                param.display(self.db, self.dialect),
                reason.text
            );
            self.report_immutable(reason, DefDiagnostic::new(codes::ARGUMENT_NOT_ASSIGNABLE, at, message));
        }
        if from == param.ty || from.has_error() {
            place
        } else if param.ty.is_interface() {
            let message = format!(
                "`{}` may be set to any `{}`, which a `{}` cannot hold",
                param.name,
                self.show(param.ty),
                self.show(from)
            );
            self.fail(codes::CONCRETE_ARGUMENT_FOR_INTERFACE_OUTPUT, at, message)
        } else if from.element().as_scalar().is_some() || from.pointee(self.db).is_some() {
            self.body.converted(place, Conversion::Place, param.ty)
        } else {
            self.coerce_value(place, param.ty)
        }
    }

    /// Gives the callee a copy of each `out` and `inout` argument that it could also reach in another way.
    fn copy_in_and_out(&mut self, params: &[Parameter], mut args: Vec<Typed>) -> Vec<Typed> {
        if !self.rules().conversions.copies_outputs {
            return args;
        }
        let locals = Vec::from_iter(
            params.iter().zip(&args).map(|(param, &arg)| self.root_local(arg).filter(|_| param.direction.writes())),
        );
        for ((param, arg), local) in params.iter().zip(&mut args).zip(&locals) {
            let is_private = local.is_some() && locals.iter().filter(|other| *other == local).count() == 1;
            let is_opaque = param.ty.is_library_struct(self.db) && param.ty.pointee(self.db).is_none();
            let is_copied = matches!(self.body.kind_of(*arg), ExprKind::Convert { .. });
            if param.direction.writes() && !is_private && !is_opaque && !is_copied {
                *arg = self.body.converted(*arg, Conversion::Place, param.ty);
            }
        }
        args
    }

    /// The local that `place` is, or is a part of.
    fn root_local(&self, mut place: Typed) -> Option<LocalId> {
        loop {
            match *self.body.kind_of(place) {
                ExprKind::Local(local) => return Some(local),
                ExprKind::Field { base, .. } | ExprKind::Element { base, .. } | ExprKind::Swizzle { base, .. } => {
                    place = base
                }
                _ => return None,
            }
        }
    }

    /// Only integers of one width can be passed for one another where the callee writes.
    fn check_converted_place(&mut self, arg: Typed) {
        let ExprKind::Convert { conversion: Conversion::Place, value } = *self.body.kind_of(arg) else { return };
        let (from, to) = (self.body.type_of(value), self.body.type_of(arg));
        if let (Some(found), Some(wanted)) = (from.element().as_scalar(), to.element().as_scalar())
            && found != wanted
            && !(found.is_integer() && wanted.is_integer() && found.bits() == wanted.bits())
        {
            let message = format!(
                "the function writes a `{}` here, so the argument cannot be a `{}`",
                self.show(to),
                self.show(from)
            );
            self.diagnostics.error(codes::ARGUMENT_NOT_ASSIGNABLE, self.body.origin_of(value), message);
        }
    }
}

/// Whether the type behind a value of type `ty` is only known at run time.
pub(crate) fn is_dynamic(ty: Ty) -> bool {
    ty.is_interface()
        || matches!(ty.kind(), TyKind::Associated(decl) if decl.args.last().is_some_and(|&this| is_dynamic(this)))
}
