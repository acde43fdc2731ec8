//! Function values: a function's name where it is not called.

use diagnostics::codes;

use crate::infer::overload::{Candidate, OverloadSet, specialize};
use crate::infer::{InferenceContext, Typed};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    pub(crate) fn function_value(&mut self, overloads: OverloadSet) -> Typed {
        let decl = match overloads.candidates[..] {
            [first, ..] if overloads.candidates.iter().all(|other| self.is_redeclaration(first.decl, other.decl)) => {
                specialize(self.db, self.env, self.dialect, &overloads, first, None)
            }
            _ => None,
        };
        self.function_item(&overloads, decl)
    }

    fn is_redeclaration(&self, first: DeclRef, other: DeclRef) -> bool {
        first.def.signature(self.db).takes_same(other.def.signature(self.db))
    }

    /// The overload that has the function type `to`.
    pub(crate) fn function_value_for(&mut self, overloads: OverloadSet, to: Ty) -> Typed {
        let fits = |&candidate: &Candidate| {
            let decl = specialize(self.db, self.env, self.dialect, &overloads, candidate, Some(to))?;
            self.converter().implicit(Ty::new(TyKind::FunctionItem(decl)), to, None).map(|_| decl)
        };
        let decl = overloads.candidates.iter().find_map(fits);
        self.function_item(&overloads, decl)
    }

    fn function_item(&mut self, overloads: &OverloadSet, decl: Option<DeclRef>) -> Typed {
        let Some(decl) = decl.filter(|decl| decl.def.is_static(self.db) && overloads.derivatives.is_empty()) else {
            return self.fail(
                codes::EXPECTED_VALUE,
                overloads.at,
                format!("`{}` has to be called here", overloads.name),
            );
        };
        self.record.declaration(overloads.named_by, decl);
        self.body.add(ExprKind::Zero, Ty::new(TyKind::FunctionItem(decl)), overloads.at)
    }
}
