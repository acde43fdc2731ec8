//! A function's name used as a value.

use diagnostics::codes;

use super::overload::{Candidate, OverloadSet};
use crate::env::GenericSolver;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    /// A function's name used as a value.
    pub(crate) fn function_value(&mut self, overloads: OverloadSet) -> Typed {
        let decl = match overloads.candidates[..] {
            [first, ..] if overloads.candidates.iter().all(|other| self.is_redeclaration(first.decl, other.decl)) => {
                self.specialized(&overloads, first, None)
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
            let decl = self.specialized(&overloads, candidate, Some(to))?;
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
        self.record_declaration(overloads.named_by, decl);
        self.add(ExprKind::Zero, Ty::new(TyKind::FunctionItem(decl)), overloads.at)
    }

    /// `candidate` with the generic arguments that are written or that the function type `wanted` implies.
    pub(crate) fn specialized(
        &self,
        overloads: &OverloadSet,
        candidate: Candidate,
        wanted: Option<Ty>,
    ) -> Option<DeclRef> {
        let (db, def) = (self.db, candidate.decl.def);
        let mut solver = GenericSolver::new(db, self.env, self.dialect, candidate.decl);
        solver.give(&self.assign_generic_arguments(def, &overloads.generic_args).ok()?);
        if let Some(wanted) = wanted.and_then(|ty| self.env.callable_signature(db, ty)) {
            let pairs = def.signature(db).params.iter().zip(&wanted.params);
            pairs.for_each(|(param, found)| solver.match_exactly(param.ty, found.ty));
        }
        Some(DeclRef { def, args: solver.finish().ok()?.0 })
    }
}
