//! Generic parameters: their kinds and order, and constraints on the length of a pack.

use crate::infer::infer;
use diagnostics::codes;

use super::DeclValidator;
use crate::def::{Constraint, DefKind, Expr, ExprId, GenericParamKind, Keyword, Part, Relation, Site};
use crate::ty::{Operation, Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn generic_parameters(&mut self) {
        let db = self.db;
        let mut follows_pack = false;
        for ((declared, param), index) in self.item.generics.iter().zip(self.def.generics(db).own()).zip(0..) {
            let (name, site) = (declared.name, Site::GenericParam(index));
            if follows_pack && !declared.is_pack {
                self.report_at(
                    codes::PARAMETER_AFTER_PACK,
                    site,
                    format!("`{name}` cannot follow a variadic parameter"),
                );
            }
            follows_pack |= declared.is_pack;
            if declared.kind == (GenericParamKind::Value { ty: None }) && declared.default.is_none() {
                self.report_at(codes::UNTYPED_GENERIC_VALUE, site, format!("the generic value `{name}` needs a type"));
            } else if let Some(ty) = param.value_type(db).filter(|&ty| !is_discrete(ty)) {
                let message = format!("a generic value is an integer, a `bool` or an enum, not `{}`", ty.display(db));
                self.report_at(codes::GENERIC_VALUE_TYPE, site, message);
            }
        }
        for (index, &constraint) in self.item.constraints.iter().enumerate() {
            if let Some(predicate) = self.def.predicate(db, index).filter(|predicate| !predicate.subject.has_error()) {
                self.constraint_subject(constraint, predicate.subject);
            }
        }
    }

    fn constraint_subject(&mut self, constraint: Constraint, subject: Ty) {
        let counts =
            |expr: ExprId| matches!(self.item.store.exprs[expr], Expr::Keyword { keyword: Keyword::CountOf, .. });
        let counted = match subject.kind() {
            TyKind::Operation(Operation::CountOf, operands) => operands.first().map(|pack| pack.kind()),
            _ => None,
        };
        let is_this = matches!(subject.kind(), TyKind::Param(param) if param.declaration(self.db).is_none());
        let (code, message) = match (constraint.relation, counts(constraint.subject), counted) {
            (Relation::Conforms(_), ..) if is_this && self.kind == DefKind::Constraint => {
                (codes::CONSTRAINT_ON_THIS, "to constrain `This`, make the interface inherit instead")
            }
            (Relation::Equals(other), false, _) if counts(other) => {
                (codes::REVERSED_COUNT_CONSTRAINT, "`countof` has to stand on the left of this constraint")
            }
            (Relation::HasDerivative, ..) if constraint.is_optional => {
                (codes::OPTIONAL_DERIVATIVE_CONSTRAINT, "`__hasDiffTypeInfo` cannot be optional")
            }
            (Relation::NonEmpty, ..) => match subject.kind() {
                _ if constraint.is_optional => (codes::OPTIONAL_NON_EMPTY, "`nonempty` cannot be optional"),
                TyKind::Param(pack) if pack.is_pack && pack.owner == self.def => return,
                TyKind::Param(pack) if pack.is_pack => {
                    (codes::NON_EMPTY_ON_OUTER_PACK, "only the declaration of a pack can constrain its length")
                }
                _ => (codes::NON_EMPTY_WITHOUT_PACK, "`nonempty` needs a variadic parameter"),
            },
            (_, false, _) => return,
            (Relation::Equals(other), ..) if infer(self.db, self.def, Part::Header).denotes_type.contains(&other) => {
                (codes::COUNT_CONSTRAINT_WITHOUT_NUMBER, "the length of a pack is a number, not a type")
            }
            _ if constraint.is_optional => {
                (codes::OPTIONAL_COUNT_CONSTRAINT, "a constraint on the length of a pack cannot be optional")
            }
            (.., Some(TyKind::Param(pack))) if pack.owner == self.def => return,
            (.., Some(TyKind::Param(_))) => {
                (codes::COUNT_CONSTRAINT_ON_OUTER_PACK, "only the declaration of a pack can constrain its length")
            }
            _ => (codes::COUNT_CONSTRAINT_WITHOUT_PACK, "`countof` in a constraint needs a variadic parameter"),
        };
        self.report_at(code, Site::Expr(constraint.subject), message);
    }
}

fn is_discrete(ty: Ty) -> bool {
    match ty.kind() {
        TyKind::Scalar(scalar) => !scalar.is_float(),
        kind => ty.is_abstract() || matches!(kind, TyKind::Enum(_) | TyKind::Error),
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn kinds_and_order() {
        expect_codes(
            "struct A<let X : float> {} // E30624
            struct B<let X> {} // E30625
            struct C<each T, U> {} // E30522
            struct D<U, let X : bool, each T> {}",
        );
    }

    #[test]
    fn lengths_of_packs() {
        expect_codes(
            "struct A<each T> where countof(T) == 2 {
                void f() where countof(T) == 2 {} // E30431
            }
            struct B<each T> where optional countof(T) == 2 {} // E30434",
        );
    }
}
