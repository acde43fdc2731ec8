//! Template argument deduction, and the partial order that it defines on templates.
//!
//! Unlike that of generics, it converts nothing: every use of a parameter has to give the same argument. A part of a
//! pattern from which nothing follows, such as `T::Item` or `N + 1`, matches anything, and the caller checks it later.

use smallvec::SmallVec;

use super::{Failure, specialized_arguments};
use crate::Db;
use crate::def::{DefId, DefKind};
use crate::env::Env;
use crate::ty::{Args, DeclRef, Param, Ty, TyKind};

pub(crate) struct Deduction<'db> {
    db: &'db dyn Db,
    template: DefId,
    /// How many leading arguments are written, and so are not deduced.
    given: usize,
    bindings: SmallVec<[Option<Ty>; 4]>,
    conflict: Option<Failure>,
}

impl<'db> Deduction<'db> {
    pub fn new(db: &'db dyn Db, template: DefId, given: &[Ty]) -> Self {
        let bindings = (0..template.item(db).generics.len()).map(|index| given.get(index).copied()).collect();
        Self { db, template, given: given.len(), bindings, conflict: None }
    }

    /// Learns from the argument of a call, which may also be of a derived struct, or be converted afterwards.
    pub fn match_argument(&mut self, pattern: Ty, actual: Ty) {
        let db = self.db;
        if !pattern.is_generic() {
            return;
        }
        let bases = match (pattern.kind(), actual.kind()) {
            (TyKind::Struct(_), TyKind::Struct(_)) => Env::of(db, self.template).supertypes(db, actual),
            _ => &[],
        };
        let is_alike = |&ty: &Ty| self.arguments_alike(pattern, ty).is_some();
        let alike = std::iter::once(actual).chain(bases.iter().map(|base| base.ty)).find(is_alike);
        self.matches(pattern.unordered(), alike.unwrap_or(actual));
    }

    pub fn matches_all(&mut self, patterns: &[Ty], actuals: &[Ty]) -> bool {
        // What follows a mismatch still binds, since a call may convert that part.
        let matching = patterns.iter().zip(actuals).filter(|&(&pattern, &actual)| self.matches(pattern, actual));
        matching.count() == patterns.len() && patterns.len() == actuals.len()
    }

    fn matches(&mut self, pattern: Ty, actual: Ty) -> bool {
        use TyKind::*;
        match (pattern.kind(), actual.kind()) {
            (Param(param), _) if param.owner == self.template => self.bind(param, actual),
            (Error | Operation(..), _) => true,
            _ if !pattern.is_generic() && !pattern.has_error() => pattern == actual,
            (_, Error) => {
                pattern.kind().for_each_child(|part| _ = self.matches(part, actual));
                true
            }
            (Const(wanted), Const(found)) => self.matches(wanted, found),
            (Vector { element, count }, Vector { element: found, count: length }) => {
                self.matches_all(&[element, count], &[found, length])
            }
            (Matrix { element, rows, columns, .. }, Matrix { element: found, rows: height, columns: width, .. }) => {
                self.matches_all(&[element, rows, columns], &[found, height, width])
            }
            (Array { element, count: Some(count) }, Array { element: found, count: Some(length) }) => {
                self.matches_all(&[element, count], &[found, length])
            }
            (Array { element, count }, Array { element: found, count: length }) => {
                self.matches(element, found) && count == length
            }
            _ => self.arguments_alike(pattern, actual).is_some_and(|(wanted, found)| self.matches_all(&wanted, &found)),
        }
    }

    /// The arguments of the two types, if they come from the same template or generic.
    fn arguments_alike(&self, pattern: Ty, actual: Ty) -> Option<(Args, Args)> {
        let (TyKind::Struct(wanted), TyKind::Struct(found)) = (pattern.kind(), actual.kind()) else { return None };
        let found: DeclRef = if found.args.is_empty() { found.def.as_template_use(self.db)? } else { found };
        (wanted.def == found.def).then_some((wanted.args, found.args))
    }

    fn bind(&mut self, param: Param, actual: Ty) -> bool {
        let index = param.own_index(self.db);
        match self.bindings.get_mut(index) {
            Some(Some(known)) if *known == actual || actual.has_error() => true,
            Some(&mut Some(known)) if !known.has_error() => {
                if index >= self.given {
                    self.conflict.get_or_insert(Failure::Conflict(param, known, actual));
                }
                false
            }
            Some(binding) if index >= self.given => binding.replace(actual).is_none_or(Ty::has_error),
            _ => true,
        }
    }

    /// All the arguments, with defaults for those that nothing has given.
    pub fn finish(self) -> Result<Args, Failure> {
        match self.conflict {
            Some(conflict) => Err(conflict),
            None => super::complete_arguments(self.db, self.template, |index| *self.bindings.get(index)?),
        }
    }
}

/// Whether `other` takes everything that `template` takes, and more. Both are function templates, of which the first
/// `arguments` parameters count, or partial specialisations.
pub(crate) fn is_more_specialized(db: &dyn Db, template: DefId, other: DefId, arguments: usize) -> bool {
    let takes = |def: DefId| match def.kind(db) {
        DefKind::Struct | DefKind::Variable => specialized_arguments(db, def).unwrap_or_else(Args::empty),
        _ => def.signature(db).params.iter().take(arguments).map(|param| param.ty).collect(),
    };
    let (own, others) = (takes(template), takes(other));
    covers(db, other, &others, &own) && !covers(db, template, &own, &others)
}

/// Whether `patterns`, over the parameters of `template`, match whatever `specific` do.
pub(super) fn covers(db: &dyn Db, template: DefId, patterns: &[Ty], specific: &[Ty]) -> bool {
    Deduction::new(db, template, &[]).matches_all(patterns, specific)
}
