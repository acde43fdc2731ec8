//! Checking all that a declaration's header mentions, which the queries of `decl` only resolved.

use super::name::{Term, Want};
use super::{Checker, circular_definition};
use crate::decl::Requirement;
use crate::def::{Constraint, DefKind, Expr, GenericParamKind, Item, Keyword, Relation, Site};
use crate::env::Env;
use crate::ty::{Operation, Ty, TyKind};

impl Checker<'_> {
    pub(super) fn header(&mut self) {
        let (db, def) = (self.db, self.def);
        let item = def.item(db);
        self.generic_parameters(item);
        let checked = std::mem::replace(&mut self.env, Env::for_declaration(db, def));
        item.constraints.iter().for_each(|&constraint| self.constraint(constraint));
        self.env = checked;
        let errors_before = self.out.findings.len();
        let mut is_unknown = false;
        match item.ty {
            Some(target) if def.kind(db) == DefKind::Using => {
                if !matches!(self.term_wanting(target, Want::Type), Term::Namespace(_) | Term::Error) {
                    self.error(30061, self.at(target), "`using` has to name a namespace");
                }
            }
            Some(ty) => is_unknown = self.ty(ty).has_error(),
            None => {}
        }
        let bases: Vec<_> = item.bases.iter().map(|&base| (base, self.ty(base))).collect();
        // An alias that leads back to itself is unknown with nothing else to blame.
        if is_unknown && self.out.findings.len() == errors_before && self.is_circular_alias() {
            self.report(circular_definition(db, def));
        }
        item.throws.into_iter().for_each(|error| _ = self.ty(error));
        for &id in &item.params {
            let param = &item.store.locals[id];
            let ty = param.ty.map_or_else(Ty::error, |ty| self.ty(ty));
            self.out.local_types.insert(id, ty);
            param.init.into_iter().for_each(|default| _ = self.value_as(default, ty));
        }
        item.store.attributes.iter().for_each(|(id, _)| self.attribute(id));
        if matches!(def.kind(db), DefKind::Struct | DefKind::Enum | DefKind::Extension) && !def.is_link_time_type(db) {
            self.check_conformances(&bases);
        }
    }

    fn is_circular_alias(&self) -> bool {
        let db = self.db;
        let mut pending = vec![self.def];
        let mut visited = Vec::new();
        while let Some(alias) = pending.pop().filter(|_| self.def.kind(db) == DefKind::TypeAlias) {
            let item = alias.item(db);
            for expr in item.store.exprs.values() {
                let Expr::Name(name) = *expr else { continue };
                let siblings = alias.parent(db).map(|parent| crate::lookup::children_named(db, parent, name)).unwrap_or_default();
                let globals = crate::lookup::global(db, self.module, name).iter().map(|entry| entry.def);
                let named = siblings.iter().copied().chain(globals).next();
                if named == Some(self.def) {
                    return true;
                }
                if let Some(next) = named.filter(|next| next.kind(db) == DefKind::TypeAlias && !visited.contains(next)) {
                    visited.push(next);
                    pending.push(next);
                }
            }
        }
        false
    }

    fn generic_parameters(&mut self, item: &Item) {
        let mut follows_pack = false;
        for (index, param) in item.generics.iter().enumerate() {
            let at = self.origin(Site::GenericParam(index as u16));
            if follows_pack && !param.is_pack {
                self.error(30522, at, format!("`{}` cannot follow a variadic parameter", param.name));
            }
            follows_pack |= param.is_pack;
            match param.kind {
                GenericParamKind::Value { ty: Some(written) } => {
                    let ty = self.ty(written);
                    let is_integer = ty.as_scalar().is_some_and(|scalar| !scalar.is_float());
                    if !(is_integer || ty.has_error() || ty.is_abstract() || matches!(ty.kind(), TyKind::Enum(_))) {
                        self.error(30624, at, format!("a generic value has to be an integer, a `bool` or an enum, not `{}`", self.show(ty)));
                    }
                }
                GenericParamKind::Value { ty: None } => self.error(30625, at, format!("the generic value `{}` needs a type", param.name)),
                GenericParamKind::Type => {}
            }
            param.default.into_iter().for_each(|default| _ = self.generic_argument(default));
        }
    }

    fn constraint(&mut self, constraint: Constraint) {
        let predicate = self.predicate(constraint);
        let (subject, at) = (predicate.subject, self.at(constraint.subject));
        match (predicate.requirement, constraint.relation) {
            (Requirement::Conforms(bound), Relation::Conforms(written)) => {
                let is_usable = |part: &Ty| part.has_error() || part.is_abstract() || matches!(part.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db));
                if !bound.conjuncts().iter().all(is_usable) {
                    self.error(30401, self.at(written), format!("`{}` is not an interface, so it cannot be a constraint", self.show(bound)));
                }
                let is_this = matches!(subject.kind(), TyKind::Param(param) if param.declaration(self.db).is_none());
                if is_this && self.def.kind(self.db) == DefKind::Constraint {
                    self.error(30427, at, "to constrain `This`, make the interface inherit instead");
                }
            }
            (Requirement::Equals(other), Relation::Equals(written)) => {
                if other.is_interface() && matches!(other.kind(), TyKind::Conjunction(_)) {
                    self.error(30404, self.at(written), format!("no one type is `{}`", self.show(other)));
                }
                self.pack_count_constraint(constraint, written, subject);
            }
            _ => {}
        }
    }

    fn pack_count_constraint(&mut self, constraint: Constraint, count: crate::def::ExprId, subject: Ty) {
        let counts = |expr| matches!(self.store.exprs[expr], Expr::Keyword { keyword: Keyword::CountOf, .. });
        let at = self.at(constraint.subject);
        if !counts(constraint.subject) {
            if counts(count) {
                self.error(30437, at, "`countof(...)` has to stand on the left of this constraint");
            }
            return;
        }
        let pack = match subject.kind() {
            TyKind::Operation(Operation::CountOf, operands) => operands.first().map(|pack| pack.kind()),
            _ => None,
        };
        match pack {
            _ if subject.has_error() => {}
            _ if constraint.is_optional => self.error(30434, at, "a constraint on the length of a pack cannot be optional"),
            Some(TyKind::Param(param)) if param.owner == self.def => {}
            Some(TyKind::Param(_)) => self.error(30431, at, "only the declaration of a pack can constrain its length"),
            _ => self.error(30430, at, "`countof` in a constraint needs a variadic parameter"),
        }
    }
}
