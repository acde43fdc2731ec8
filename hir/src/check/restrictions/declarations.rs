//! Functions and types: default arguments, overloaded operators, bases, and names that are declared again.

use diagnostics::codes;

use super::siblings;
use crate::check::DeclValidator;
use crate::check::duplicates::has_same_parameters;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Part, Root, Site, Stmt};
use crate::ty::TyKind;

/// The operators that need a reference to their operand, which the language does not have.
const FIXED_OPERATORS: [&str; 15] =
    ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--", "->", "->*"];

impl DeclValidator<'_> {
    pub(super) fn restrict_declaration(&mut self) {
        // An instance of a template is not a declaration beside the others.
        if !self.is_enabled(codes::INVALID_DECLARATION) || self.def.is_in_instance(self.db) {
            return;
        }
        let db = self.db;
        let problem = match self.kind {
            DefKind::Function => return self.restrict_function(),
            DefKind::TypeAlias => return self.restrict_alias(),
            DefKind::Interface if !self.def.bases(db).is_empty() => "an interface cannot inherit",
            DefKind::Constructor => "a struct cannot have a constructor; use a static method",
            DefKind::Property => "a struct cannot have a property; use a method",
            DefKind::Variable if self.has(Modifiers::STATIC) && self.is_member_of_local_type() => {
                "a struct inside a function cannot have a static variable"
            }
            _ => return,
        };
        self.report(codes::INVALID_DECLARATION, problem);
    }

    fn is_member_of_local_type(&self) -> bool {
        self.def.ancestors(self.db).any(|scope| scope.kind(self.db).is_callable())
    }

    /// The earlier declarations of this kind and name in the same scope.
    fn earlier_namesakes(&self) -> Vec<DefId> {
        let db = self.db;
        let is_alike = |other: &DefId| other.kind(db) == self.kind && !other.is_in_template(db);
        if self.is_global() {
            let namesakes = self.namesakes_in_namespace().into_iter().take_while(|&other| other != self.def);
            return namesakes.filter(is_alike).collect();
        }
        let earlier = siblings(db, self.def).iter().copied().take_while(|&other| other != self.def);
        earlier.filter(|other| other.name(db) == self.name() && is_alike(other)).collect()
    }

    fn restrict_function(&mut self) {
        let (db, name) = (self.db, self.name());
        let is_entry_point = |def: DefId| def.has_attribute(db, KnownAttribute::Shader) && def.item(db).has_body;
        let has_no_rival = !is_entry_point(self.def) && self.is_one_of_many_distinct_overloads();
        let namesakes = if has_no_rival { Vec::new() } else { self.earlier_namesakes() };
        let (prototypes, overloads): (Vec<_>, Vec<_>) =
            namesakes.into_iter().partition(|&other| has_same_parameters(db, self.def, other));
        // The prototype of a method that is defined out of line is in another scope.
        if self.parent_kind() != Some(DefKind::Extension) {
            self.restrict_defaults(&prototypes);
        }

        if is_entry_point(self.def) && overloads.into_iter().any(is_entry_point) {
            self.report(codes::INVALID_DECLARATION, format!("there is already an entry point `{name}`"));
        }

        self.restrict_outermost_locals();

        if name == "operatornew" || name == "operatordelete" {
            return self.report(codes::INVALID_OPERATOR_OVERLOAD, "HLSL has no `new` or `delete` to overload");
        }
        let Some(symbol) = name.as_str().strip_prefix("operator").filter(|_| name.is_operator()) else { return };
        let is_built_in = |kind| !matches!(kind, TyKind::Struct(_) | TyKind::Enum(_) | TyKind::Error);
        if FIXED_OPERATORS.contains(&symbol) {
            self.report(codes::INVALID_OPERATOR_OVERLOAD, format!("`{symbol}` cannot be overloaded"));
        } else if self.is_global() && self.def.signature(db).params.iter().all(|param| is_built_in(param.ty.kind())) {
            let message = format!("an overload of `{symbol}` needs a parameter that is a struct or an enum");
            self.report(codes::INVALID_OPERATOR_OVERLOAD, message);
        }
    }

    /// The parameters share a scope with the outermost block.
    fn restrict_outermost_locals(&mut self) {
        let body = self.def.body(self.db);
        let Some(Root::Block(block)) = body.root else { return };
        let Stmt::Block(stmts) = &body.store.stmts[block] else { return };
        for &stmt in stmts {
            let Stmt::Locals(locals) = &body.store.stmts[stmt] else { continue };
            for &local in locals {
                let name = body.store.locals[local].name;
                if !name.is_missing() && self.item.params.iter().any(|&it| self.item.store.locals[it].name == name) {
                    let at = self.origin(Part::Body, Site::Local(local));
                    self.refuse(codes::REDECLARED_LOCAL, at, format!("`{name}` is already a parameter"));
                }
            }
        }
    }

    /// Each declaration of a function adds to the defaults of the earlier ones.
    fn restrict_defaults(&mut self, prototypes: &[DefId]) {
        let db = self.db;
        let has_default =
            |def: DefId, index: usize| def.signature(db).params.get(index).is_some_and(|it| it.has_default);
        let mut follows_default = false;
        for (index, &id) in self.item.params.iter().enumerate() {
            let is_inherited = prototypes.iter().any(|&prototype| has_default(prototype, index));
            let problem = match (has_default(self.def, index), is_inherited) {
                (true, true) => "already has a default from an earlier declaration",
                (false, false) if follows_default => "needs a default, because an earlier parameter has one",
                (is_own, _) => {
                    follows_default |= is_own;
                    continue;
                }
            };
            let message = format!("`{}` {problem}", self.item.store.locals[id].name);
            self.report_at(codes::INVALID_DEFAULT_ARGUMENT, Site::Local(id), message);
        }
    }

    fn restrict_alias(&mut self) {
        let db = self.db;
        // The blocks of a body may each declare the name.
        if self.parent_kind().is_some_and(DefKind::is_callable) {
            return;
        }
        let ty = self.def.ty(db);
        let mut earlier = self.earlier_namesakes().into_iter().map(|other| other.ty(db));
        if let Some(other) = earlier.find(|&other| other != ty && !other.has_error() && !ty.has_error()) {
            let message = format!("`{}` already stands for `{}`", self.name(), other.display(db));
            self.report(codes::INVALID_DECLARATION, message);
        }
    }
}
