//! Member access: `base.name` on a value, a type or a namespace.

use diagnostics::codes;

use super::{LookupMode, LookupResult, Term};
use crate::Name;
use crate::def::{Access, Expr, ExprId, Origin};
use crate::env::MemberSource;
use crate::infer::call::is_dynamic;
use crate::infer::overload::Candidate;
use crate::infer::{InferenceContext, Symbol, Typed};
use crate::lookup::children_named;
use crate::ty::Ty;
use crate::typed::{Derivative, ExprKind};

/// Ends the search where structs inherit from one another in a cycle.
pub(super) const MAX_BASES: usize = 64;

impl InferenceContext<'_> {
    pub(crate) fn member(&mut self, expr: ExprId, base: ExprId, name: Name, access: Access, mode: LookupMode) -> Term {
        // `value.Type` is a type too, so only `::` rules a value out.
        let base_term = match self
            .term_in_mode(base, if access == Access::Scope { LookupMode::Type } else { LookupMode::Anything })
        {
            Term::Generic(decl) => Term::Type(self.without_arguments(base, decl)),
            Term::Overloads(mut overloads) if name == "fwd_diff" || name == "bwd_diff" => {
                overloads.derivatives.push(if name == "fwd_diff" { Derivative::Forward } else { Derivative::Backward });
                return Term::Overloads(overloads);
            }
            Term::Overloads(overloads) => Term::Value(self.function_value(overloads)),
            other => other,
        };
        match base_term {
            _ if name.is_missing() => Term::Error,
            Term::Namespace(path) => self.namespace_member(expr, path, name, mode),
            Term::Type(ty) if self.hides_dependent_members(ty) => Term::Error,
            Term::Type(ty) if !ty.is_error() => self.static_member(expr, base, ty, name, mode),
            Term::Value(value) if access == Access::Arrow => {
                let target = self.dereference(value, self.focus(expr));
                self.value_member(expr, target, name)
            }
            Term::Value(value)
                if mode == LookupMode::Type
                    && let Some(base) = self.as_base_named(expr, value, name) =>
            {
                Term::Value(base)
            }
            Term::Value(value) => self.value_member(expr, value, name),
            _ => Term::Error,
        }
    }

    /// The `value.Base` of `value.Base::member`, with which an inherited member is named that another one hides.
    fn as_base_named(&mut self, expr: ExprId, value: Typed, name: Name) -> Option<Typed> {
        let db = self.db;
        let own = Some(self.body.type_of(value)).filter(|_| self.rules().members.has_out_of_line_methods);
        let mut bases = std::iter::successors(own, |&ty| self.env.base_struct(db, ty)).take(MAX_BASES);
        let (base, decl) = bases.find_map(|ty| Some((ty, ty.decl(db).filter(|decl| decl.def.name(db) == name)?)))?;
        self.record.symbol(expr, Symbol::Decl(decl));
        Some(self.coerce_value(value, base))
    }

    pub(crate) fn namespace_member(&mut self, expr: ExprId, path: Name, name: Name, mode: LookupMode) -> Term {
        let mut found = LookupResult { qualifier: Some(path), ..LookupResult::default() };
        self.offer_namespace(&mut found, mode, path, name);
        self.use_later(expr, name, &mut found);
        if found.is_empty() && mode == LookupMode::Type {
            return self.namespace_member(expr, path, name, LookupMode::Anything);
        }
        if found.is_empty() && !self.module.is_incomplete(self.db) {
            let scope =
                if path.is_missing() { "at file scope".to_owned() } else { format!("in the namespace `{path}`") };
            self.unknown_with_suggestion(
                codes::UNDEFINED_MEMBER,
                expr,
                format!("there is no `{name}` {scope}"),
                name,
                None,
            );
        }
        self.found_term(expr, name, found)
    }

    fn static_member(&mut self, expr: ExprId, base: ExprId, ty: Ty, name: Name, mode: LookupMode) -> Term {
        let db = self.db;
        let mut found = LookupResult::default();
        // A nested type or constant is found without the bases, which may be what mentions it.
        if let Some(decl) = ty.decl(db).filter(|_| !ty.is_abstract()) {
            let own =
                children_named(db, decl.def, name).iter().filter(|def| def.kind(db).is_type() || def.is_constant(db));
            self.offer(&mut found, mode, own.map(|&def| Candidate::new(decl.with_def(def), None, MemberSource::Own)));
        }
        if found.is_empty() {
            // `Base.method()` inside a member of `Base`, or of what derives from it, is a call on `this`.
            let is_within = self.receiver.is_some_and(|this| self.env.conforms(db, this.ty, ty));
            let this = if is_within { self.this_value(self.at(expr)) } else { self.selecting_value(base, ty) };
            let members = self.env.members(db, ty, name).iter();
            self.offer(
                &mut found,
                LookupMode::Anything,
                members.map(|member| Candidate::new(member.decl, this, member.source)),
            );
        }
        if found.is_empty() {
            self.no_such_member(expr, ty, name);
        }
        self.found_term(expr, name, found)
    }

    /// The `value` in `value.Type`, which alone tells which type that is if it has an interface type.
    fn selecting_value(&mut self, mut path: ExprId, ty: Ty) -> Option<Typed> {
        while let (true, &Expr::Member { base, .. }) = (is_dynamic(ty), &self.store.exprs[path]) {
            match self.term(base) {
                Term::Value(value) => return Some(value),
                _ => path = base,
            }
        }
        None
    }

    pub(crate) fn value_member(&mut self, expr: ExprId, mut base: Typed, name: Name) -> Term {
        loop {
            let ty = self.body.type_of(base);
            if ty.is_error() {
                return Term::Error;
            }
            if let Some(value) = self.built_in_member(expr, base, name) {
                return Term::Value(value);
            }
            let mut found = LookupResult::default();
            // The user's field goes before a member of the library's wrapper around it.
            let contents = ty.pointee(self.db).or_else(|| ty.group_contents(self.db));
            if contents.is_none_or(|contents| self.env.members(self.db, contents, name).is_empty()) {
                self.offer_members(&mut found, base, name);
            }
            if !found.is_empty() {
                return self.found_term(expr, name, found);
            }
            let Some(inner) = self.dereferenced(base) else {
                self.no_such_member(expr, ty, name);
                return Term::Error;
            };
            base = inner;
        }
    }

    pub(crate) fn offer_members(&mut self, found: &mut LookupResult, base: Typed, name: Name) {
        let members = self.env.members(self.db, self.body.type_of(base), name).iter();
        self.offer(
            found,
            LookupMode::Anything,
            members.map(|member| Candidate::new(member.decl, Some(base), member.source)),
        );
    }

    /// What a pointer, parameter group or descriptor handle leads to.
    pub(crate) fn dereferenced(&mut self, value: Typed) -> Option<Typed> {
        let (db, ty) = (self.db, self.body.type_of(value));
        match ty.pointee(db).or_else(|| ty.group_contents(db)) {
            Some(target) => Some(self.body.wrap(value, ExprKind::Deref(value), target)),
            None => ty.handle_target(db).map(|target| self.coerce_value(value, target)),
        }
    }

    pub(crate) fn dereference(&mut self, value: Typed, at: Origin) -> Typed {
        let ty = self.body.type_of(value);
        match self.dereferenced(value) {
            Some(target) => target,
            None if ty.has_error() => self.body.unknown(at),
            None => self.fail(
                codes::NOT_A_POINTER,
                at,
                format!("`{}` is not a pointer, so it cannot be dereferenced", self.show(ty)),
            ),
        }
    }
}
