//! Uses of templates in code: their parameters, and templates that are named with arguments.
//!
//! `overload::template` has the calls of function templates.

use diagnostics::{Code, codes};

use super::convert::coerce::Operand;
use super::name::Term;
use super::overload::OverloadSet;
use super::{InferenceContext, InferenceMode, Symbol};
use crate::def::{DefId, DefKind, Expr, ExprId, GenericParamKind, Modifiers, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::template::{self, Failure};
use crate::ty::{Args, DeclRef, Ty, TyKind};
use crate::typed::{ExprKind, Literal};
use crate::{Db, Name};

impl InferenceContext<'_> {
    /// The argument that `name` stands for, if `scope` is an instance with a parameter of that name.
    pub(super) fn template_parameter(&mut self, expr: ExprId, scope: DefId, name: Name) -> Option<Term> {
        let db = self.db;
        let (args, copied) = (scope.instance_arguments(db)?, scope.uninstantiated(db));
        let index = copied.item(db).generics.iter().position(|param| param.name == name)?;
        let (param, arg) = (*copied.generics(db).own().get(index)?, *args.get(index)?);
        self.record.symbol(expr, Symbol::GenericParam(param));

        Some(if arg.is_error() {
            Term::Error
        } else if param.is_value {
            let ty = template::parameter_type(db, scope, index);
            Term::Value(self.body.add(ExprKind::Constant(arg), ty, self.at(expr)))
        } else if let TyKind::Template(def) = arg.kind() {
            Term::Generic(DeclRef { def, args: Args::empty() })
        } else {
            self.const_types.extend((arg != arg.without_const()).then_some(expr));
            Term::Type(arg.without_const())
        })
    }

    /// The `index`th argument for one of `templates`. Without any, it is the argument of a generic.
    pub(super) fn template_argument(&mut self, expr: ExprId, templates: &[DefId], index: usize) -> Ty {
        let db = self.db;
        let kind = |def: &DefId| def.item(db).generics.get(index).map(|param| param.kind);
        if templates.iter().any(|def| kind(def) == Some(GenericParamKind::Template)) {
            return self.template_name(expr);
        }
        let arg = self.generic_argument(expr);
        if !templates.is_empty() && self.is_const(expr) { arg.with_const() } else { arg }
    }

    fn template_name(&mut self, expr: ExprId) -> Ty {
        let db = self.db;
        match self.term(expr) {
            Term::Generic(DeclRef { def, .. }) if def.is_instantiable(db) && def.kind(db).is_type() => {
                Ty::new(TyKind::Template(def.primary_template(db).unwrap_or(def)))
            }
            // In a pattern, another template's parameter is passed on.
            Term::Type(ty) if matches!(ty.kind(), TyKind::Param(_) | TyKind::Error) => ty,
            Term::Error => Ty::error(),
            _ => {
                let message = "this has to name a template of a struct or alias";
                self.diagnostics.error(codes::GENERIC_ARGUMENT_KIND, self.at(expr), message);
                Ty::error()
            }
        }
    }

    /// Whether a type that has been inferred is `const`. An array is as its elements are.
    pub(super) fn is_const(&self, ty: ExprId) -> bool {
        let inner = |&ty: &ExprId| match self.store.exprs[ty] {
            Expr::Qualified { ty: inner, .. } | Expr::Paren(inner) | Expr::Index { base: inner, .. } => Some(inner),
            _ => None,
        };
        std::iter::successors(Some(ty), inner).any(|ty| match self.store.exprs[ty] {
            Expr::Qualified { modifiers, .. } => modifiers.contains(Modifiers::CONST),
            _ => self.const_types.contains(&ty),
        })
    }

    /// Turns each string literal into an array where a function template takes one.
    pub(super) fn pass_strings_as_arrays(&mut self, overloads: &OverloadSet, args: &mut [Operand]) {
        let db = self.db;
        for (index, arg) in args.iter_mut().enumerate() {
            let takes_array = |def: DefId| {
                let param = def.is_template(db).then(|| def.signature(db).params.get(index)).flatten();
                param.is_some_and(|param| matches!(param.ty.kind(), TyKind::Array { .. }))
            };
            if let Operand::Value(value) = arg
                && matches!(self.body.kind_of(*value), ExprKind::Literal(Literal::String(_)))
                && overloads.candidates.iter().any(|candidate| takes_array(candidate.decl.def))
            {
                *value = self.characters(*value).unwrap_or(*value);
            }
        }
    }

    /// Notes that `expr` names the type that `def` declares.
    pub(super) fn note_constness(&mut self, expr: ExprId, def: DefId) {
        let db = self.db;
        let is_alias = self.rules().templates.are_available && def.kind(db) == DefKind::TypeAlias;
        if is_alias && !def.is_library(db) && template::is_const_alias(db, def) {
            self.const_types.insert(expr);
        }
    }

    /// Checks the types and defaults of the parameters that this instance was copied with.
    pub(super) fn template_parameters(&mut self) {
        let template = self.def.uninstantiated(self.db);
        for (index, param) in template.item(self.db).generics.iter().enumerate() {
            if let GenericParamKind::Value { ty: Some(ty) } = param.kind {
                self.ty(ty);
            }
            param.default.into_iter().for_each(|default| _ = self.template_argument(default, &[template], index));
        }
    }

    /// What a template of a type or variable means with these leading arguments.
    pub(super) fn apply_template(&mut self, expr: ExprId, named: DefId, given: &[Ty]) -> Option<DeclRef> {
        let db = self.db;
        let def = named.primary_template(db).unwrap_or(named);
        let applied = template::complete_arguments(db, def, |index| given.get(index).copied()).and_then(|args| {
            Ok(if template::mentions_pattern(db, &args) {
                Some(DeclRef { def, args })
            } else if args.iter().any(|arg| arg.has_error()) {
                None
            } else {
                Some(template::instantiate(db, DeclRef { def, args }, Some(self.def))?.identity(db))
            })
        });

        applied.unwrap_or_else(|failure| {
            let (code, reason) = match failure {
                Failure::Missing(param) => {
                    (codes::GENERIC_ARGUMENT_COUNT, format!("`{}` needs an argument", param.name(db)))
                }
                _ => explain_failure(db, failure),
            };
            let mut diagnostic = DefDiagnostic::new(code, self.at(expr), format!("in `{}`, {reason}", def.name(db)));
            let related = if let Failure::Ambiguous(first, second) = failure { vec![first, second] } else { vec![def] };
            let note = |def: DefId| (Origin::name_of(def), def.identity(db).display(db).to_string());
            if self.mode == InferenceMode::Check {
                diagnostic.related.extend(related.into_iter().map(note));
            }
            self.diagnostics.report(diagnostic);
            None
        })
    }

    /// The type that the bare name of a struct template means inside one of its instances or specialisations.
    pub(super) fn enclosing_use_of(&self, template: DefId) -> Option<Ty> {
        let db = self.db;
        let primary = template.primary_template(db)?;
        let is_it = |scope: &DefId| scope.kind(db) == DefKind::Struct && scope.primary_template(db) == Some(primary);
        self.def.ancestors(db).find(is_it).map(|scope| scope.ty(db))
    }

    /// Whether the type of `term` is declared in a template whose arguments are unknown, and so could be any type.
    pub(super) fn has_dependent_type(&self, term: &Term) -> bool {
        let ty = match *term {
            Term::Type(ty) => ty,
            Term::Value(value) => self.body.type_of(value),
            _ => return false,
        };
        ty.contains(&mut |part| {
            matches!(part.kind(), TyKind::Struct(decl) | TyKind::Enum(decl) if decl.def.is_dependent(self.db))
        })
    }

    /// Whether the members of `ty` stay unknown in this signature. A specialisation may redefine `Traits<T>::Item`, so
    /// nothing must be deduced from what the primary template says.
    pub(crate) fn hides_dependent_members(&self, ty: Ty) -> bool {
        self.mode == InferenceMode::Resolve
            && template::mentions_pattern(self.db, &[ty])
            && self.def.kind(self.db) != DefKind::Extension
    }
}

pub(super) fn explain_failure(db: &dyn Db, failure: Failure) -> (Code, String) {
    match failure {
        Failure::Missing(param) => (
            codes::GENERIC_ARGUMENT_NOT_INFERRED,
            format!("the template parameter `{}` cannot be deduced", param.name(db)),
        ),
        Failure::Conflict(param, first, second) => (
            codes::CONFLICTING_DEDUCTION,
            format!("`{}` cannot be both `{}` and `{}`", param.name(db), first.display(db), second.display(db)),
        ),
        Failure::Substitution(param) => (
            codes::TEMPLATE_SUBSTITUTION,
            format!("template parameter {} makes no sense with the arguments before it", param.own_index(db) + 1),
        ),
        Failure::Ambiguous(..) => {
            (codes::AMBIGUOUS_SPECIALIZATION, "two partial specialisations match equally well".to_owned())
        }
        Failure::Generic(arg) => (
            codes::GENERIC_TEMPLATE_ARGUMENT,
            format!("`{}` belongs to a generic, so it cannot be a template's argument", arg.display(db)),
        ),
        Failure::TooDeep => (codes::TEMPLATE_RECURSION, "templates instantiate one another without end".to_owned()),
    }
}
