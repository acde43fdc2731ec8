//! Hiding, as in C++: by the order of declaration, and of outer functions by inner ones.
//!
//! What is hidden is still found where nothing else fits, because other compilers accept that.

use diagnostics::codes;

use super::{Candidates, LookupResult, Term};
use crate::Name;
use crate::def::{self, DefId, DefKind, ExprId, Origin, Part};
use crate::diagnostic::DefDiagnostic;
use crate::env::MemberSource;
use crate::infer::InferenceContext;
use crate::infer::overload::Candidate;
use crate::infer::state::BindingKind;
use crate::lookup::{namespace_path, used_member};

impl InferenceContext<'_> {
    /// Puts a variable or function before the type that shares its name, from its declaration on.
    pub(super) fn hide_types(&self, candidates: &mut [Candidate]) {
        let db = self.db;
        let is_type = |def: DefId| def.kind(db).is_type() && !def.is_library(db);
        if self.rules().scoping.values_hide_types && candidates.len() > 1 && is_type(candidates[0].decl.def) {
            let hides = |def: DefId| !is_type(def) && !def.is_library(db) && !def.is_declared_below(db, self.def);
            candidates.sort_by_key(|it| !hides(it.decl.def));
        }
    }

    fn is_later(&self, def: DefId) -> bool {
        let db = self.db;
        // A template sees what is declared below it, but takes a namespace above first.
        if self.def.is_in_template(db) {
            return def.kind(db) == DefKind::Namespace && def.is_declared_below(db, self.def);
        }
        if def == self.def {
            return self.rules().scoping.scope_starts_after_initializer && def.kind(db) == DefKind::Variable;
        }
        // A reference type can be declared ahead of its block.
        let is_reference = || def.kind(db) == DefKind::TypeAlias && def.block_members(db).is_some();
        def.is_declared_below(db, self.def) && !is_reference()
    }

    /// Removes those of one namespace's `candidates` that are declared below, if the user has declared none above.
    pub(super) fn take_later(&self, candidates: &mut Candidates) -> Candidates {
        let db = self.db;
        if !self.rules().scoping.follows_declaration_order || !candidates.iter().any(|it| self.is_later(it.decl.def)) {
            return Candidates::new();
        }
        let earlier: Vec<_> = candidates.iter().map(|it| it.decl.def).filter(|&def| !self.is_later(def)).collect();
        let overloads_library =
            !earlier.is_empty() && candidates.iter().all(|it| it.decl.def.kind(db) == DefKind::Function);
        if overloads_library || earlier.iter().any(|def| !def.is_library(db)) {
            self.hide_later_functions(candidates, &earlier);
            return Candidates::new();
        }
        let (kept, later) = candidates.drain(..).partition(|it| earlier.contains(&it.decl.def));
        *candidates = kept;
        later
    }

    fn hide_later_functions(&self, candidates: &mut [Candidate], earlier: &[DefId]) {
        let db = self.db;
        // A prototype above declares the definition below.
        let has_prototype = |def: DefId| {
            let prototypes = earlier.iter().filter(|it| it.kind(db) == DefKind::Function && !it.is_implemented(db));
            prototypes.into_iter().any(|it| it.signature(db).takes_same(def.signature(db)))
        };
        for candidate in candidates.iter_mut().filter(|it| !earlier.contains(&it.decl.def)) {
            let def = candidate.decl.def;
            candidate.is_hidden = self.part == Part::Body && def.kind(db) == DefKind::Function && !has_prototype(def);
        }
    }

    /// Falls back on what is declared below, if nothing above has the name.
    pub(super) fn use_later(&mut self, expr: ExprId, name: Name, found: &mut LookupResult) {
        let Some(first) = found.later.first().filter(|_| found.candidates.is_empty()) else { return };
        // A namespace's member has the error.
        if first.decl.def.kind(self.db) != DefKind::Namespace {
            let message = format!("`{name}` is used above its declaration");
            let diagnostic = DefDiagnostic::new(codes::USED_BEFORE_DECLARATION, self.focus(expr), message);
            self.diagnostics.report(diagnostic.with_related(Origin::name_of(first.decl.def), "declared here"));
        }
        let is_function = |it: &Candidate| it.decl.def.kind(self.db) == DefKind::Function;
        let kept = if is_function(first) { found.later.iter().take_while(|it| is_function(it)).count() } else { 1 };
        found.candidates.extend(found.later.drain(..kept));
    }

    /// Hides the user's functions that lie in a base of, or a scope around, the nearest one.
    pub(super) fn hide_outer(&self, candidates: &mut [Candidate]) {
        let db = self.db;
        let is_own = |it: &Candidate| !it.decl.def.is_library(db);
        let is_applied = self.rules().scoping.functions_hide_outer_overloads && candidates.len() > 1;
        let Some(nearest) = candidates.iter().copied().find(|it| is_applied && is_own(it)) else { return };
        let is_member = |it: &Candidate| it.decl.def.container(db).is_some();
        let steps_to_base = |it: &Candidate| if let MemberSource::Base(steps) = it.source { steps } else { 0 };
        let namespace = |def: DefId| namespace_path(db, Some(def));
        let own_namespace = namespace(nearest.decl.def);
        // What a `using` brings in hides nothing.
        let encloses_use = is_within(namespace(self.def), own_namespace);
        let siblings = || nearest.decl.def.container(db).into_iter().flat_map(|container| container.children(db));
        let uses_base = siblings().any(|&it| used_member(db, it) == Some(nearest.decl.def.name(db)));
        for candidate in candidates.iter_mut().filter(|it| is_own(it)) {
            let other = namespace(candidate.decl.def);
            candidate.is_hidden |= match is_member(&nearest) {
                true => !is_member(candidate) || !uses_base && steps_to_base(candidate) > steps_to_base(&nearest),
                false => encloses_use && other != own_namespace && is_within(own_namespace, other),
            };
        }
    }

    /// What a name that nothing declares can still mean: the variable of a loop that has ended, or `none`.
    pub(super) fn last_resort(&mut self, expr: ExprId, name: Name) -> Option<Term> {
        let at = self.at(expr);
        let outlived = self.scopes.bindings().iter().rev().find_map(|binding| match binding.kind {
            BindingKind::Outlived(local, symbol) if binding.name == name => Some((local, symbol)),
            _ => None,
        });
        if let Some((local, symbol)) = outlived {
            self.record.symbol(expr, symbol);
            return Some(Term::Value(self.body.read_local(local, at)));
        }
        (name == "none").then(|| Term::Value(self.literal(&def::Literal::None, at)))
    }

    /// The user's declaration of a word that is otherwise built in, where the dialect allows one.
    pub(crate) fn declared_word(&mut self, expr: ExprId, name: Name) -> Option<Term> {
        if !self.rules().scoping.built_in_words_can_be_declared {
            return None;
        }
        let mut found = LookupResult::default();
        let local = self.search_scopes(Some(expr), name, super::LookupMode::Anything, &mut found);
        let is_declared = found.candidates.iter().any(|it| !it.decl.def.is_library(self.db));
        local.or_else(|| is_declared.then(|| self.found_term(expr, name, found)))
    }
}

/// Whether the namespace `inner` is `outer` or lies inside it.
fn is_within(inner: Name, outer: Name) -> bool {
    let rest = inner.as_str().strip_prefix(outer.as_str());
    outer.is_missing() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
