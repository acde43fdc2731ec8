//! A function's name used as a value.

use diagnostics::codes;

use super::overload::{Candidate, Functions};
use crate::env::Solver;
use crate::infer::{Checker, Typed};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;

impl Checker<'_> {
    /// A function's name used as a value.
    pub(crate) fn function_value(&mut self, functions: Functions) -> Typed {
        let decl = match functions.candidates[..] {
            [first, ..] if functions.candidates.iter().all(|other| self.is_redeclaration(first.decl, other.decl)) => {
                self.specialized(&functions, first, None)
            }
            _ => None,
        };
        self.function_item(&functions, decl)
    }

    fn is_redeclaration(&self, first: DeclRef, other: DeclRef) -> bool {
        first.def.signature(self.db).takes_same(other.def.signature(self.db))
    }

    /// The overload that has the function type `to`.
    pub(crate) fn function_value_for(&mut self, functions: Functions, to: Ty) -> Typed {
        let fits = |&candidate: &Candidate| {
            let decl = self.specialized(&functions, candidate, Some(to))?;
            self.converter().plan(Ty::new(TyKind::FunctionItem(decl)), to, None).map(|_| decl)
        };
        let decl = functions.candidates.iter().find_map(fits);
        self.function_item(&functions, decl)
    }

    fn function_item(&mut self, functions: &Functions, decl: Option<DeclRef>) -> Typed {
        let Some(decl) = decl.filter(|decl| decl.def.is_static(self.db) && functions.derivatives.is_empty()) else {
            return self.fail(
                codes::EXPECTED_VALUE,
                functions.at,
                format!("`{}` has to be called here", functions.name),
            );
        };
        self.record_declaration(functions.named_by, decl);
        self.add(ExprKind::Zero, Ty::new(TyKind::FunctionItem(decl)), functions.at)
    }

    /// `candidate` with the generic arguments that are written or that the function type `wanted` implies.
    pub(crate) fn specialized(
        &self,
        functions: &Functions,
        candidate: Candidate,
        wanted: Option<Ty>,
    ) -> Option<DeclRef> {
        let (db, def) = (self.db, candidate.decl.def);
        let mut solver = Solver::new(db, self.env, candidate.decl);
        solver.give(&self.assign_generic_arguments(def, &functions.generic_args).ok()?);
        if let Some(wanted) = wanted.and_then(|ty| self.env.callable_signature(db, ty)) {
            let pairs = def.signature(db).params.iter().zip(&wanted.params);
            pairs.for_each(|(param, found)| solver.match_exactly(param.ty, found.ty));
        }
        Some(DeclRef { def, args: solver.finish().ok()?.0 })
    }
}
