//! Generic defaults and constraints: an extension's parameters have no defaults, and an inline constraint cannot
//! mention a later parameter.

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
        }
        for (index, constraint) in self.item.constraints.iter().enumerate() {
            if let (true, Relation::Conforms(bound)) = (constraint.is_inline, constraint.relation) {
                self.forward_reference(index, Site::Expr(bound));
            }
        }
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
