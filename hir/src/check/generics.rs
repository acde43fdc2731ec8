//! Generic defaults and constraints: each may mention only certain parameters, and an extension's have no defaults.

use diagnostics::codes;

use super::DeclValidator;
use crate::decl::PredicateKind;
use crate::def::{DefKind, KnownAttribute, Relation, Site};
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn generics(&mut self) {
        let is_extension =
            self.kind == DefKind::Extension || self.def.has_attribute(self.db, KnownAttribute::FunctionExtension);
        for (declared, index) in self.item.generics.iter().zip(0..) {
            if is_extension && declared.default.is_some() {
                let message =
                    format!("`{}` cannot have a default: an extension's parameters are deduced", declared.name);
                self.report_at(codes::EXTENSION_PARAMETER_DEFAULT, Site::GenericParam(index), message);
            }
            self.generic_default(index);
            let mut outer = self.def.ancestors(self.db).skip(1).flat_map(|scope| &scope.item(self.db).generics);
            if !declared.name.is_missing() && outer.any(|other| other.name == declared.name) {
                let message = format!("this hides the `{}` of the declaration around it", declared.name);
                self.report_at(codes::HIDDEN_GENERIC_PARAMETER, Site::GenericParam(index), message);
            }
        }
        for (index, constraint) in self.item.constraints.iter().enumerate() {
            if let (true, Relation::Conforms(bound)) = (constraint.is_inline, constraint.relation) {
                self.forward_reference(index, Site::Expr(bound));
            } else if !matches!(self.kind, DefKind::AssociatedType | DefKind::Constraint) {
                self.foreign_constraint(index, Site::Expr(constraint.subject));
            }
        }
    }

    fn generic_default(&mut self, index: u16) {
        let (db, position) = (self.db, usize::from(index));
        let Some(written) = self.item.generics[position].default else { return };
        let Some(default) = self.def.generic_default(db, position).filter(|it| !it.has_error()) else { return };
        let own = &self.def.generics(db).own()[position..];
        if let Some(later) = own.iter().find(|&&param| default.contains(&mut |part| part == Ty::from(param))) {
            let message = format!("`{}` is not declared before this default", later.name(db));
            self.report_at(codes::DEFAULT_FORWARD_REFERENCE, Site::Expr(written), message);
        } else if !default.is_generic() && default.is_value() != own[0].is_value {
            let wanted = if default.is_value() { "a type" } else { "a value" };
            self.report_at(
                codes::GENERIC_ARGUMENT_KIND,
                Site::Expr(written),
                format!("the default has to be {wanted}"),
            );
        }
    }

    /// A `where` clause says something about the declaration's own parameters.
    fn foreign_constraint(&mut self, constraint: usize, site: Site) {
        let db = self.db;
        let Some(predicate) = self.def.predicate(db, constraint) else { return };
        let is_own = |ty: Ty| {
            ty.contains(&mut |part| part.is_error() || matches!(part.kind(), TyKind::Param(it) if it.owner == self.def))
        };
        let code = match predicate.kind {
            // A pack's length has rules of its own.
            _ if is_own(predicate.subject) || predicate.subject.is_value() => return,
            PredicateKind::Conforms(_) => codes::FOREIGN_CONSTRAINT_SUBJECT,
            PredicateKind::Equals(other) if !is_own(other) && !other.is_value() => codes::FOREIGN_EQUALITY,
            _ => return,
        };
        let message = format!("`{}` involves no generic parameter of this declaration", predicate.subject.display(db));
        self.report_at(code, site, message);
    }

    fn forward_reference(&mut self, constraint: usize, site: Site) {
        let db = self.db;
        let Some(predicate) = self.def.predicate(db, constraint) else { return };
        let (TyKind::Param(subject), PredicateKind::Conforms(bound)) = (predicate.subject.kind(), predicate.kind)
        else {
            return;
        };
        let mut later = self.def.generics(db).own().iter().filter(|param| param.index > subject.index);
        if let Some(param) = later.find(|&&param| bound.contains(&mut |part| part == Ty::from(param))) {
            self.report_at(
                codes::CONSTRAINT_FORWARD_REFERENCE,
                site,
                format!("`{}` is declared after this constraint; use a `where` clause", param.name(db)),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn defaults_and_forward_references() {
        expect_codes(
            "interface I<T> {}
            struct A<T : I<U>, U> {} // E30117
            struct B<T, U> where T : I<U> {}
            struct C<T = int> {}
            extension<T = int> C<T> {} // E20104",
        );
    }
}
