//! Argument-dependent look-up: a call `f(x)` also finds the functions `f` in the namespace of the type of `x`.

use super::{LookupMode, LookupResult, Term};
use crate::Name;
use crate::def::{DefKind, Expr, ExprId};
use crate::infer::InferenceContext;
use crate::infer::convert::coerce::Operand;
use crate::infer::overload::{Candidate, OverloadSet};
use crate::lookup::namespace_path;
use crate::ty::{Ty, TyKind};

impl InferenceContext<'_> {
    /// What `callee` means in a call with these arguments, given the `term` that it means alone.
    pub(crate) fn with_associated_functions(&mut self, callee: ExprId, term: Term, args: &[Operand]) -> Term {
        let (db, at) = (self.db, self.focus(callee));
        let name = match self.store.exprs[callee] {
            Expr::Name(name) if self.rules().templates.has_argument_dependent_lookup => name,
            _ => return term,
        };
        let mut overloads = match term {
            Term::Overloads(found) if found.candidates.iter().all(|it| it.decl.def.container(db).is_none()) => found,
            Term::Error if self.diagnostics.has_error_at(at) => OverloadSet::new(name, Vec::new(), Some(callee), at),
            other => return other,
        };
        let was_unknown = overloads.candidates.is_empty();

        let mut found = LookupResult::default();
        for path in self.associated_namespaces(args) {
            self.offer_namespace(&mut found, LookupMode::Anything, path, name);
        }
        // An instance sees what is declared before its use, which comes after the template.
        let sees_below = self.def.is_in_instance(db);
        found.candidates.extend(found.later.into_iter().filter(|_| sees_below));
        found.candidates.retain(|it| it.decl.def.kind(db) == DefKind::Function);
        for &candidate in &found.candidates {
            let is_hidden = candidate.is_hidden && !sees_below;
            match overloads.candidates.iter_mut().find(|known| known.decl == candidate.decl) {
                Some(known) => known.is_hidden &= is_hidden,
                None => overloads.candidates.push(Candidate { is_hidden, ..candidate }),
            }
        }

        let may_find_more = self.is_dependent && args.iter().any(|arg| self.has_error(arg));
        if may_find_more || (!found.candidates.is_empty() && (was_unknown || sees_below)) {
            self.diagnostics.retract(at);
        }
        if may_find_more || overloads.candidates.is_empty() { Term::Error } else { Term::Overloads(overloads) }
    }

    /// Those of the arguments' types, of their bases and of their template arguments.
    fn associated_namespaces(&self, args: &[Operand]) -> Vec<Name> {
        const MAX_TYPES: usize = 64;
        let db = self.db;
        let mut types: Vec<Ty> = args.iter().filter_map(|arg| self.operand_type(arg)).collect();
        let (mut paths, mut next) = (Vec::new(), 0);
        while let Some(&ty) = types.get(next).filter(|_| next < args.len() + MAX_TYPES) {
            next += 1;
            let (TyKind::Struct(decl) | TyKind::Enum(decl)) = ty.kind() else { continue };
            if decl.def.is_library(db) {
                continue;
            }
            let path = namespace_path(db, Some(decl.def));
            paths.extend(Some(path).filter(|path| !paths.contains(path)));
            types.extend(self.env.base_struct(db, ty));
            types.extend(
                decl.def
                    .as_template_use(db)
                    .iter()
                    .flat_map(|named| named.args.as_slice())
                    .map(|arg| arg.without_const()),
            );
        }
        paths
    }
}
