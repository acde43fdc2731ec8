//! Uses of a declaration: the type or value that a resolved name stands for, and deprecation.

use crate::decl::PredicateKind;
use diagnostics::codes;

use super::Term;
use crate::constant::{Value, header_constant};
use crate::def::{Attribute, DefId, DefKind, ExprId, KnownAttribute, Origin, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::MemberSource;
use crate::infer::call::is_dynamic;
use crate::infer::overload::Candidate;
use crate::infer::{InferenceContext, InferenceMode, Symbol, Typed};
use crate::library::KnownMember;
use crate::lookup::namespace_path;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::{Callee, ExprKind};

impl InferenceContext<'_> {
    /// What a name or member means, once it is known to be this one declaration.
    pub(super) fn declaration_term(&mut self, expr: ExprId, candidate: Candidate) -> Term {
        let (db, decl) = (self.db, candidate.decl);
        if decl.def.kind(db) == DefKind::Namespace {
            self.record.symbol(expr, Symbol::Namespace(decl.def));
            return Term::Namespace(namespace_path(db, Some(decl.def)));
        }
        self.record.symbol(expr, Symbol::Decl(decl));
        self.check_use(self.focus(expr), candidate);
        if decl.args.len() < decl.def.generics(db).params.len() {
            Term::Generic(decl)
        } else if decl.def.kind(db).is_type() {
            let ty = self.declared_type(decl, self.at(expr));
            self.note_constness(expr, decl.def);
            let element =
                (self.rules().types.element_of)(decl.def.name(db).as_str()).filter(|_| decl.def.is_library(db));
            Term::Type(element.map_or(ty, |element| ty.with_element(Ty::scalar(element))))
        } else {
            Term::Value(self.declaration_value(candidate, self.at(expr)))
        }
    }

    /// Reports the use of something deprecated or removed, or of a member that an `optional` constraint may not provide.
    pub(crate) fn check_use(&mut self, at: Origin, candidate: Candidate) {
        if self.mode == InferenceMode::Check {
            self.check_deprecation(at, candidate.decl.def);
            self.check_availability(at, candidate.decl.def);
        }
        if candidate.source == MemberSource::OptionalInterface && self.conformance_tests == 0 && self.part == Part::Body
        {
            let name = candidate.decl.def.name(self.db);
            self.diagnostics.error(
                codes::UNTESTED_OPTIONAL_CONSTRAINT,
                at,
                format!("the constraint that provides `{name}` is optional, so test for it with `is` first"),
            );
        }
    }

    /// Reports a constraint of `callee` that only an untested `optional` constraint meets.
    pub(crate) fn check_optional_conformances(&mut self, at: Origin, callee: DeclRef) {
        let db = self.db;
        if self.conformance_tests > 0 || !self.env.assumptions(db).iter().any(|assumed| assumed.is_optional) {
            return;
        }
        for required in callee.def.predicates(db).iter().filter(|required| !required.is_optional) {
            let required = required.map(&mut |ty| self.env.instantiate(db, ty, callee.args));
            let PredicateKind::Conforms(bound) = required.kind else { continue };
            if self.env.supertypes(db, required.subject).iter().any(|found| found.ty == bound && found.is_optional) {
                let (subject, bound) = (self.show(required.subject), self.show(bound));
                let message = format!("`{subject}` may not conform to `{bound}`; test for that with `is` first");
                self.diagnostics.error(codes::UNSATISFIED_CONFORMANCE, at, message);
            }
        }
    }

    fn check_deprecation(&mut self, at: Origin, def: DefId) {
        let db = self.db;
        if !def.has_any_attribute(db, &[KnownAttribute::RemovedSince, KnownAttribute::Deprecated]) {
            return;
        }
        let argument = |attribute: &Attribute, index: usize| header_constant(db, def, *attribute.args.get(index)?);
        let advice = |text: Option<Value>| {
            if let Some(Value::String(text)) = text { format!(": {text}") } else { String::new() }
        };
        let year = i128::from(self.module.language_version(db).year());
        if let Some(removal) = def.attribute(db, KnownAttribute::RemovedSince)
            && let Some(Value::Int(since)) =
                argument(removal, 0).filter(|since| matches!(since, Value::Int(since) if *since <= year))
        {
            self.diagnostics.error(
                codes::REMOVED,
                at,
                format!("`{}` was removed in Slang {since}{}", def.name(db), advice(argument(removal, 1))),
            );
        } else if let Some(deprecation) = def.attribute(db, KnownAttribute::Deprecated) {
            self.diagnostics.report(DefDiagnostic::new(
                codes::DEPRECATED,
                at,
                format!("`{}` is deprecated{}", def.name(db), advice(argument(deprecation, 0))),
            ));
        }
    }

    pub(crate) fn declaration_value(&mut self, Candidate { decl, receiver, .. }: Candidate, at: Origin) -> Typed {
        let (db, def) = (self.db, decl.def);
        if def.name(db) == "gl_WorkGroupSize" && def.is_library(db) {
            return self.work_group_size(at);
        }
        let mut ty = self.env.type_of(db, decl);
        let receiver = match receiver {
            // Which type's constant this is, is only known from the value.
            Some(value) if def.is_static(db) && def.is_requirement(db) && is_dynamic(self.body.type_of(value)) => {
                let callee = Callee::Function { decl, derivatives: Vec::new() };
                return self.body.add(ExprKind::Call { callee, receiver, args: Vec::new() }, ty, at);
            }
            _ if def.is_static(db) => None,
            Some(receiver) => Some(self.as_receiver(receiver, decl, at)),
            None => return self.needs_instance(def, at),
        };
        let kind = match (def.kind(db), receiver) {
            (DefKind::EnumCase, _) => {
                // While an enum's cases are being defined they are plain integers.
                if let Some(parent) = def
                    .parent(db)
                    .filter(|_| self.def.kind(db) == DefKind::EnumCase && def.parent(db) == self.def.parent(db))
                {
                    ty = parent.underlying_type(db);
                }
                ExprKind::Constant(Ty::new(TyKind::Constant(decl)))
            }
            (DefKind::Property, Some(base))
                if self.body.type_of(base).optional_value(db).is_some()
                    && def.is_library(db)
                    && !def.is_implemented(db) =>
            {
                if KnownMember::HasValue.is(db, def) {
                    ExprKind::HasValue(base)
                } else {
                    ExprKind::Unwrap(base)
                }
            }
            (DefKind::Property, _) => ExprKind::Storage { decl, receiver, args: Vec::new() },
            (DefKind::Variable, Some(base)) => match self.field_index(base, decl) {
                Some(index) => ExprKind::Field { base, index },
                None => ExprKind::Error,
            },
            _ => ExprKind::Global(decl),
        };
        self.body.add(kind, ty, at)
    }

    /// Counted from the declarations, so that no other field's type is needed, which might depend on this expression.
    fn field_index(&self, base: Typed, field: DeclRef) -> Option<u32> {
        let position = field.def.parent(self.db)?.own_fields(self.db).iter().position(|&def| def == field.def)?;
        Some(position as u32 + u32::from(self.env.base_struct(self.db, self.body.type_of(base)).is_some()))
    }

    pub(crate) fn needs_instance(&mut self, def: DefId, at: Origin) -> Typed {
        let message = format!("`{}` belongs to an instance, and there is none here", def.qualified_name(self.db));
        self.diagnostics.report(
            DefDiagnostic::new(codes::INSTANCE_MEMBER_WITHOUT_INSTANCE, at, message)
                .with_related(Origin::name_of(def), "declared here, without `static`"),
        );
        self.body.unknown(at)
    }

    /// `value` as the type that declares `member`, which may be a base of its own.
    pub(crate) fn as_receiver(&mut self, mut value: Typed, member: DeclRef, at: Origin) -> Typed {
        let db = self.db;
        // An implicit receiver is made before it is known which name needs it.
        let mut implicit = Some(value);
        while let Some(part) = implicit.filter(|&part| self.body.origin_of(part).site == Site::Name) {
            self.body.expr_mut(part).origin = at;
            implicit = if let ExprKind::Deref(buffer) = *self.body.kind_of(part) { Some(buffer) } else { None };
        }
        let Some(container) = member.def.container(db) else { return value };
        let declaring = self.env.instantiate(db, container.this_type(db), member.args);
        let mut visited = Vec::new();
        while self.body.type_of(value) != declaring
            && let Some(base) =
                self.env.base_struct(db, self.body.type_of(value)).filter(|base| !visited.contains(base))
        {
            visited.push(base);
            value = self.body.wrap(value, ExprKind::Field { base: value, index: 0 }, base);
        }
        value
    }
}
