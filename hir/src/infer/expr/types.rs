//! Type expressions: generic applications, arrays and pointers, and the constants inside them.

use diagnostics::codes;
use smallvec::{SmallVec, smallvec};

use crate::decl::{Predicate, PredicateKind};
use crate::def::{Constraint, Expr, ExprId, Keyword, Origin, Relation};
use crate::diagnostic::DefDiagnostic;
use crate::env::{DeductionFailure, Env, GenericSolver, MemberSource};
use crate::infer::name::{LookupMode, Term};
use crate::infer::overload::{Candidate, assign_generic_arguments};
use crate::infer::{InferenceContext, InferenceMode, Symbol, Typed};
use crate::library::KnownType;
use crate::ty::{DeclRef, MAX_DEPTH, MAX_PARTS, Ty, TyKind};

impl InferenceContext<'_> {
    /// The type of a value.
    pub(crate) fn ty(&mut self, expr: ExprId) -> Ty {
        self.stored_ty(expr).unordered()
    }

    /// The type of something in memory, which keeps the order that it states for its matrices.
    pub(crate) fn stored_ty(&mut self, expr: ExprId) -> Ty {
        let term = self.term_in_mode(expr, LookupMode::Type);
        self.as_type(expr, term)
    }

    pub(super) fn as_type(&mut self, expr: ExprId, term: Term) -> Ty {
        let found = match term {
            Term::Type(ty) => return ty,
            Term::Generic(decl) => return self.without_arguments(expr, decl),
            Term::Error => return Ty::error(),
            Term::Value(value) if self.body.type_of(value).is_error() => return Ty::error(),
            Term::Value(value) => format!("a value of type `{}`", self.show(self.body.type_of(value))),
            Term::Namespace(path) => format!("the namespace `{path}`"),
            Term::Overloads(overloads) => format!("the function `{}`", overloads.name),
        };
        self.diagnostics.error(codes::EXPECTED_TYPE, self.at(expr), format!("expected a type, found {found}"));
        Ty::error()
    }

    /// A type, or a compile-time integer.
    pub(crate) fn generic_argument(&mut self, expr: ExprId) -> Ty {
        match self.term(expr) {
            Term::Value(value) => self.compile_time_integer(value),
            other => self.as_type(expr, other),
        }
    }

    pub(crate) fn compile_time_integer(&mut self, value: Typed) -> Ty {
        let ty = self.body.type_of(value);
        let constant = self.evaluate(value);
        if let Some(integer) = constant.as_ref().and_then(|constant| constant.as_ty()) {
            return self.within_limits(integer, self.body.origin_of(value));
        }
        if !ty.has_error() {
            let message = match constant {
                Some(_) => format!("expected an integer constant, found a `{}`", self.show(ty)),
                None => "this value has to be known at compile time".to_owned(),
            };
            self.diagnostics.error(codes::NOT_A_CONSTANT, self.body.origin_of(value), message);
        }
        Ty::error()
    }

    /// `ty`, or after an error the error type, if it lies beyond the limits.
    pub(super) fn within_limits(&mut self, ty: Ty, at: Origin) -> Ty {
        if !ty.is_too_large() {
            return ty;
        }
        let message = format!(
            "this type refers to itself without end, nests more than {MAX_DEPTH} levels deep or has more than {MAX_PARTS} parts"
        );
        self.diagnostics.error(codes::TYPE_TOO_COMPLEX, at, message);
        Ty::error()
    }

    /// The type that `decl` declares, which has all its arguments.
    pub(crate) fn declared_type(&mut self, decl: DeclRef, at: Origin) -> Ty {
        self.within_limits(self.env.type_of(self.db, decl), at)
    }

    /// A generic type named with no arguments, which takes its defaults. Inside itself it takes its own parameters.
    pub(crate) fn without_arguments(&mut self, expr: ExprId, decl: DeclRef) -> Ty {
        let db = self.db;
        let ty = if let Some(enclosing) = self.enclosing_use_of(decl.def) {
            enclosing
        } else if self.def.ancestors(db).any(|scope| scope == decl.def) && decl.def.generic_default(db, 0).is_none() {
            decl.def.ty(db)
        } else if decl.def.item(db).generics.iter().all(|param| param.default.is_some()) {
            let applied = self.with_arguments(expr, decl, &[]);
            applied.map_or_else(Ty::error, |decl| self.declared_type(decl, self.at(expr)))
        } else {
            let message = format!("`{}` is generic and needs its arguments", decl.def.name(db));
            self.diagnostics.report(
                DefDiagnostic::new(codes::MISSING_GENERIC_ARGUMENTS, self.at(expr), message)
                    .with_related(Origin::name_of(decl.def), decl.display(db).to_string()),
            );
            Ty::error()
        };
        self.record.named_type(expr, ty);
        ty
    }

    pub(super) fn generic_application(
        &mut self,
        expr: ExprId,
        base: ExprId,
        args: &[ExprId],
        mode: LookupMode,
    ) -> Term {
        let base_term = self.term_in_mode(base, mode);
        let mut templates: SmallVec<[_; 4]> = match &base_term {
            Term::Generic(decl) => smallvec![decl.def],
            Term::Overloads(overloads) => overloads.candidates.iter().map(|it| it.decl.def).collect(),
            _ => SmallVec::new(),
        };
        templates.retain(|def| def.is_template(self.db));
        let mut args: Vec<_> = match base_term {
            // What a dependent name takes is unknown, and could be a template.
            Term::Error => args.iter().map(|&arg| self.term(arg)).map(|_| Ty::error()).collect(),
            _ => args.iter().enumerate().map(|(index, &arg)| self.template_argument(arg, &templates, index)).collect(),
        };
        let found = match base_term {
            Term::Generic(decl) => {
                // Derivatives take pairs of values, and a value's matrices have no order.
                if KnownType::of(self.db, decl.def) == Some(KnownType::DifferentialPair) {
                    args.iter_mut().for_each(|arg| *arg = arg.unordered());
                }
                let Some(decl) = self.with_arguments(expr, self.namesake_for(decl, &args), &args) else {
                    return Term::Error;
                };
                self.record.symbol(base, Symbol::Decl(decl));
                if !decl.def.kind(self.db).is_type() {
                    return Term::Value(
                        self.declaration_value(Candidate::new(decl, None, MemberSource::Own), self.at(expr)),
                    );
                }
                let ty = self.declared_type(decl, self.at(expr));
                self.record.named_type(base, ty);
                self.note_constness(expr, decl.def);
                self.check_built_in_arguments(expr, ty);
                return Term::Type(ty);
            }
            Term::Overloads(mut overloads) => {
                // `f<>(x)` asks for a template.
                if args.is_empty() && overloads.candidates.iter().any(|it| it.decl.def.is_template(self.db)) {
                    overloads.candidates.retain(|candidate| candidate.decl.def.is_template(self.db));
                }
                overloads.generic_args = args;
                return Term::Overloads(overloads);
            }
            Term::Type(ty) if !ty.is_error() => format!("`{}`", self.show(ty)),
            Term::Value(value) if !self.body.type_of(value).is_error() => "this value".to_owned(),
            Term::Namespace(path) => format!("the namespace `{path}`"),
            _ => return Term::Error,
        };
        self.diagnostics.error(
            codes::NOT_GENERIC,
            self.at(base),
            format!("{found} is not generic, so it takes no arguments in `<>`"),
        );
        Term::Error
    }

    /// The library has generic types that share a name and differ in their parameters.
    fn namesake_for(&self, decl: DeclRef, args: &[Ty]) -> DeclRef {
        let db = self.db;
        let fits = |def| assign_generic_arguments(db, def, args).is_ok();
        if !decl.def.is_library(db) || decl.def.parent(db).is_some() || fits(decl.def) {
            return decl;
        }
        let mut namesakes = crate::lookup::global(db, self.module, decl.def.name(db)).iter().map(|entry| entry.def);
        namesakes
            .find(|&def| def.is_library(db) && def.kind(db).is_type() && fits(def))
            .map_or(decl, |def| decl.with_def(def))
    }

    fn with_arguments(&mut self, expr: ExprId, decl: DeclRef, written: &[Ty]) -> Option<DeclRef> {
        let (db, def) = (self.db, decl.def);
        let own = def.generics(db).own();
        let given = match assign_generic_arguments(db, def, written) {
            Ok(given) => given,
            Err(problem) => {
                self.diagnostics.report(
                    DefDiagnostic::new(problem.0, self.at(expr), problem.1)
                        .with_related(Origin::name_of(def), decl.display(db).to_string()),
                );
                return None;
            }
        };
        if def.is_instantiable(db) {
            return self.apply_template(expr, def, &given);
        }
        let mut args = decl.args.extended(&given);
        for (index, param) in own.iter().enumerate().skip(given.len()) {
            let default = def.generic_default(db, index).or_else(|| param.is_pack.then(|| Ty::pack(&[])));
            let Some(default) = default else {
                let message = format!("`{}` needs an argument for `{}`", def.name(db), param.name(db));
                self.diagnostics.report(
                    DefDiagnostic::new(codes::GENERIC_ARGUMENT_COUNT, self.at(expr), message)
                        .with_related(Origin::name_of(def), decl.display(db).to_string()),
                );
                return None;
            };
            args = args.extended(&[self.env.instantiate(db, default, args)]);
        }
        if self.mode == InferenceMode::Check && !def.item(db).constraints.is_empty() {
            let mut solver = GenericSolver::new(db, self.env, self.dialect, decl);
            solver.give(&args[decl.args.len()..]);
            let is_tested = |failure: &DeductionFailure| match failure {
                DeductionFailure::Unsatisfied(found, _) => match found.kind {
                    PredicateKind::NonEmpty => self.is_non_empty(found.subject),
                    // The environment of a constraint applies no equalities, though they hold there too.
                    PredicateKind::Equals(other) => {
                        let env = Env::of(db, self.def);
                        env.normalize(db, found.subject) == env.normalize(db, other)
                    }
                    _ => false,
                },
                DeductionFailure::NotInferred(_) => false,
            };
            if let Some(failure) = solver.finish().err().filter(|failure| !is_tested(failure)) {
                self.report_deduction_failure(self.at(expr), def, failure);
            }
        }
        Some(DeclRef { def, args })
    }

    fn check_built_in_arguments(&mut self, expr: ExprId, ty: Ty) {
        if let TyKind::Array { element, count: Some(count) } = ty.kind() {
            self.check_array(self.at(expr), element, count);
        }
    }

    fn check_array(&mut self, at: Origin, element: Ty, count: Ty) {
        if count.as_int().is_some_and(|count| count < 0) {
            self.diagnostics.error(codes::NEGATIVE_ARRAY_LENGTH, at, "the length of an array cannot be negative");
        } else if element.is_void() {
            self.diagnostics.error(codes::VOID_ARRAY, at, "an array cannot hold `void`");
        }
    }

    pub(super) fn array_type(&mut self, expr: ExprId, element: Ty, args: &[ExprId]) -> Ty {
        let count = args.first().map(|&count| {
            let value = self.value(count);
            let length = self.compile_time_integer(value);
            self.check_array(self.at(count), element, length);
            length
        });
        if args.len() > 1 {
            self.diagnostics.error(
                codes::MULTIPLE_ARRAY_LENGTHS,
                self.at(expr),
                "an array type has one length in each pair of brackets",
            );
        }
        if element.is_error() { element } else { Ty::array(element, count) }
    }

    pub(super) fn pointer_to(&self, target: Ty) -> Ty {
        if target.is_error() { target } else { Ty::known(self.db, KnownType::Ptr, &[target]) }
    }

    pub(crate) fn predicate(&mut self, constraint: Constraint) -> Predicate {
        let subject = match self.store.exprs[constraint.subject] {
            Expr::Keyword { keyword: Keyword::Each, ref args } if args.len() == 1 => self.generic_argument(args[0]),
            _ => self.generic_argument(constraint.subject),
        };
        let kind = match constraint.relation {
            Relation::Conforms(bound) => PredicateKind::Conforms(self.ty(bound)),
            Relation::Equals(other) => PredicateKind::Equals(self.generic_argument(other)),
            Relation::ConvertsFrom { from, implicitly } => {
                PredicateKind::ConvertsFrom { from: self.ty(from), implicitly }
            }
            Relation::NonEmpty => PredicateKind::NonEmpty,
            Relation::HasDerivative => PredicateKind::HasDerivative,
        };
        Predicate { subject, kind, is_optional: constraint.is_optional }
    }
}
