//! Name resolution for unqualified names: locals, generic parameters, members of enclosing types, namespaces, file
//! scope, and last the dialect's prelude.
//!
//! The nearest declaration wins, except that functions overload across scopes and are ranked later.

mod associated;
mod availability;
mod declaration;
mod enclosing;
mod hiding;
mod member;
mod swizzle;
mod unknown;

use diagnostics::codes;
use dialect::Standing;
use smallvec::SmallVec;

use super::overload::{Candidate, Distance, OverloadSet};
use super::state::{Binding, BindingKind};
use super::{InferenceContext, Symbol, Typed};
use crate::def::{DefId, DefKind, ExprId, Modifiers, Origin, Part, Site};
use crate::env::{Env, MemberSource};
use crate::library::{self, KnownType};
use crate::lookup::{self, ScopeEntry, UsingTarget, children_named, in_namespace, namespace_distance, namespace_path};
use crate::ty::{Args, DeclRef, Operation, Param, Ty};
use crate::typed::ExprKind;
use crate::{Db, Name};

type Candidates = SmallVec<[Candidate; 4]>;

/// What an expression turns out to be.
pub(crate) enum Term {
    Value(Typed),
    Type(Ty),
    /// By its dotted path.
    Namespace(Name),
    /// A generic type that has yet to get its arguments.
    Generic(DeclRef),
    Overloads(OverloadSet),
    /// Reported already.
    Error,
}

/// Where only a type can stand, a variable or function of the same name does not hide it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum LookupMode {
    Type,
    Anything,
}

/// The declarations of one name, gathered from the inside out.
#[derive(Default)]
pub(crate) struct LookupResult {
    pub candidates: Vec<Candidate>,
    /// The nearest that access control rules out.
    pub hidden: Option<Candidate>,
    /// The nearest that are declared below the use.
    later: Vec<Candidate>,
    /// How many scopes have been searched.
    depth: u16,
    /// The namespace that the name is qualified with.
    qualifier: Option<Name>,
}

impl InferenceContext<'_> {
    pub(crate) fn name(&mut self, expr: ExprId, name: Name, mode: LookupMode) -> Term {
        match name.as_str() {
            "" => return Term::Error,
            "this" => return self.this_term(expr),
            "This" if let Some(term) = self.declared_word(expr, name) => return term,
            "This" if !self.is_generic_param(name) => return self.this_type_term(expr),
            "void" => {
                self.record.symbol(expr, Symbol::Builtin);
                return Term::Type(Ty::void());
            }
            _ => {}
        }
        let mut found = LookupResult::default();
        let is_outside_blocks = self.scopes.last_for(name, usize::MAX).is_none();
        if is_outside_blocks && let Some(known) = self.library_names.get(&(name, mode)) {
            found.candidates.clone_from(known);
            return self.found_term(expr, name, found);
        }
        if let Some(term) = self.search_scopes(Some(expr), name, mode, &mut found) {
            return term;
        }
        if is_outside_blocks && self.part == Part::Body && found.is_only_library(self.db) {
            self.library_names.insert((name, mode), found.candidates.clone());
        }
        self.use_later(expr, name, &mut found);
        if found.is_empty() && mode == LookupMode::Type {
            return self.name(expr, name, LookupMode::Anything);
        }
        if found.is_empty() {
            if let Some(term) = self.last_resort(expr, name).or_else(|| self.undefined_reference(name).map(Term::Type))
            {
                return term;
            }
            self.unknown_name(expr, name);
            return Term::Error;
        }
        self.found_term(expr, name, found)
    }

    fn is_generic_param(&self, name: Name) -> bool {
        self.def.ancestors(self.db).flat_map(|scope| &scope.item(self.db).generics).any(|param| param.name == name)
    }

    /// The functions that an operator's name means here.
    pub(crate) fn operator_candidates(&mut self, name: Name) -> Vec<Candidate> {
        let mut found = LookupResult::default();
        self.search_scopes(None, name, LookupMode::Anything, &mut found);
        found.candidates.append(&mut found.later);
        found.candidates.retain(|candidate| candidate.decl.def.is_static(self.db));
        found.candidates
    }

    /// Adds to `found`, unless the name is a local or a generic parameter, which is returned instead.
    fn search_scopes(
        &mut self,
        expr: Option<ExprId>,
        name: Name,
        mode: LookupMode,
        found: &mut LookupResult,
    ) -> Option<Term> {
        let db = self.db;
        let mut end = usize::MAX;
        while let Some(index) = self.scopes.last_for(name, end) {
            end = index;
            let Binding { name: bound, kind } = self.scopes.bindings()[index];
            match kind {
                BindingKind::Local(local, symbol)
                    if bound == name && mode == LookupMode::Anything && found.is_empty() =>
                {
                    self.record.symbol(expr?, symbol);
                    self.frames.capture(index, local);
                    let value = self.body.read_local(local, self.at(expr?));
                    return Some(Term::Value(self.referred_place(value)));
                }
                BindingKind::Item(def) => self.offer_declarations(found, mode, std::iter::once(def)),
                BindingKind::Using(target) => self.offer_using(found, mode, target, name),
                BindingKind::Local(..) | BindingKind::Outlived(..) => continue,
            }
            if found.is_final(db) {
                return None;
            }
        }
        for scope in self.def.ancestors(db) {
            let own = scope.item(db).generics.iter().position(|param| param.name == name);
            if let Some(index) = own.filter(|_| found.is_empty()) {
                return Some(self.generic_param_term(expr?, scope.generics(db).own()[index]));
            }
            if found.is_empty()
                && let Some(term) = expr.and_then(|expr| self.template_parameter(expr, scope, name))
            {
                return Some(term);
            }
            if scope != self.def
                && mode == LookupMode::Anything
                && found.is_empty()
                && scope.kind(db).is_callable()
                && let Some(term) = expr.and_then(|expr| self.enclosing_variable(expr, scope, name))
            {
                return Some(term);
            }
            self.offer_scope(found, mode, scope, name);
            if found.is_final(db) {
                return None;
            }
        }
        self.offer_namespace(found, mode, Name::missing(), name);
        if found.is_final(db) {
            return None;
        }
        for namespace in lookup::prelude(db, self.module) {
            if !found.is_final(db) {
                self.offer_namespace(found, mode, namespace, name);
            }
        }
        None
    }

    fn offer_scope(&mut self, found: &mut LookupResult, mode: LookupMode, scope: DefId, name: Name) {
        let db = self.db;
        match scope.kind(db) {
            DefKind::Namespace => self.offer_namespace(found, mode, namespace_path(db, Some(scope)), name),
            DefKind::Struct if !self.rules().scoping.structs_are_scopes => {}
            DefKind::Struct
                if self.part == Part::Body
                    && self.rules().scoping.buffers_have_no_scope
                    && scope.modifiers(db).contains(Modifiers::TRANSPARENT) => {}
            kind if kind.has_members() => {
                let own = children_named(db, scope, name);
                // Asking for all members needs the bases, which is what the type's own header is there to say, and
                // which may in turn be waiting for this very answer.
                let is_settled = own.first().is_some_and(|&def| {
                    def != self.def && def.kind(db).is_type() && scope.kind(db) != DefKind::Interface
                });
                if scope == self.def || is_settled || (own.is_empty() && self.is_library_type(name, mode)) {
                    return self.offer_declarations(found, mode, own.iter().copied());
                }
                let env = if self.part == Part::Body { self.env } else { Env::for_declaration(db, scope) };
                let this = env.normalize(db, scope.this_type(db));
                let members = env.members(db, this, name);
                let has_receiver = self.def.container(db) == Some(scope) && !members.is_empty();
                let receiver = if has_receiver { self.this_value(self.origin(Site::Name)) } else { None };
                let candidates = members.iter().map(|member| Candidate::new(member.decl, receiver, member.source));
                self.offer(found, mode, candidates);
                if members.is_empty() {
                    self.offer_declarations(found, mode, own.iter().copied());
                }
                if found.is_empty() && self.rules().members.has_out_of_line_methods {
                    self.offer_around_type(found, mode, env, scope, name);
                }
            }
            kind if kind.is_callable() && scope != self.def => self.offer_local_items(found, mode, scope, name),
            _ => {}
        }
    }

    /// What C++ finds from inside a struct: a base by its own name, and from `Outer::Inner::method` the members of `Outer`.
    fn offer_around_type(&mut self, found: &mut LookupResult, mode: LookupMode, env: Env, scope: DefId, name: Name) {
        let (db, this) = (self.db, scope.this_type(self.db));
        let bases = std::iter::successors(env.base_struct(db, this), |&ty| env.base_struct(db, ty));
        let bases = bases.take(member::MAX_BASES).filter_map(|base| base.decl(db)).filter(|it| it.args.is_empty());
        let named = bases.map(|it| it.def).filter(|def| def.name(db) == name && !def.is_in_instance(db));

        let owner = this.decl(db).filter(|_| scope.kind(db) == DefKind::Extension);
        let outer = owner.into_iter().flat_map(|it| it.def.ancestors(db).skip(1));
        let mut members = outer.filter(|it| it.kind(db) == DefKind::Struct).map(|it| children_named(db, it, name));
        let nearest = members.find(|defs| !defs.is_empty()).unwrap_or_default();
        let defs: SmallVec<[_; 2]> = named.chain(nearest.iter().copied()).collect();
        if !defs.is_empty() {
            self.offer_declarations(found, mode, defs.into_iter());
        }
    }

    /// Whether the name is one like `int` or `float3`, which no base or extension redeclares.
    fn is_library_type(&self, name: Name, mode: LookupMode) -> bool {
        let could_be_a_field =
            mode == LookupMode::Anything && (name == KnownType::Vector.name() || name == KnownType::Matrix.name());
        name.as_str().starts_with(char::is_lowercase)
            && !could_be_a_field
            && library::type_named(self.db, name).is_some()
    }

    fn offer_using(&mut self, found: &mut LookupResult, mode: LookupMode, target: UsingTarget, name: Name) {
        if let Some(path) = target.namespace_for(Some(name)) {
            self.offer_namespace(found, mode, path, name);
        }
    }

    fn offer_namespace(&mut self, found: &mut LookupResult, mode: LookupMode, path: Name, name: Name) {
        let entries = in_namespace(self.db, self.module, path, name);
        let mut candidates: Candidates = entries.iter().map(|&entry| self.entry_candidate(entry)).collect();
        self.hide_types(&mut candidates);
        self.prefer_available(&mut candidates);
        let below = self.take_later(&mut candidates);
        if !below.is_empty() {
            let mut later = LookupResult { qualifier: found.qualifier, ..LookupResult::default() };
            self.offer(&mut later, mode, below.into_iter());
            found.later.append(&mut later.candidates);
            if candidates.is_empty() {
                return;
            }
        }
        self.offer(found, mode, candidates.into_iter());
    }

    fn entry_candidate(&mut self, entry: ScopeEntry) -> Candidate {
        let receiver = entry.buffer.map(|buffer| {
            let at = self.origin(Site::Name);
            let global = self.body.add(ExprKind::Global(buffer.identity(self.db)), buffer.ty(self.db), at);
            self.dereferenced(global).unwrap_or(global)
        });
        Candidate::new(self.in_own_scope(entry.def), receiver, MemberSource::Own)
    }

    fn offer_declarations(&mut self, found: &mut LookupResult, mode: LookupMode, defs: impl Iterator<Item = DefId>) {
        let candidates: SmallVec<[_; 4]> =
            defs.map(|def| Candidate::new(self.in_own_scope(def), None, MemberSource::Own)).collect();
        self.offer(found, mode, candidates.into_iter());
    }

    /// `def` as seen from inside the declarations around it.
    fn in_own_scope(&self, def: DefId) -> DeclRef {
        if def.parent(self.db).is_none() {
            return DeclRef { def, args: Args::empty() };
        }
        let generics = def.generics(self.db);
        DeclRef { def, args: generics.identity.prefix(generics.parent_count) }
    }

    /// Adds what one scope declares.
    fn offer(&self, found: &mut LookupResult, mode: LookupMode, candidates: impl Iterator<Item = Candidate>) {
        let db = self.db;
        for mut candidate in candidates {
            let (def, kind) = (candidate.decl.def, candidate.decl.def.kind(db));
            let is_wanted = mode == LookupMode::Anything || kind.is_type() || kind == DefKind::Namespace;
            // In `Light<Size> Size;` the argument is not the variable.
            let is_itself = def == self.def
                && self.part == Part::Header
                && matches!(kind, DefKind::Variable | DefKind::Property | DefKind::TypeAlias);
            // What meets a requirement stands in for it.
            let is_met = candidate.source.is_interface()
                && !def.is_implemented(db)
                && found.candidates.last().is_some_and(|last| {
                    last.distance == Distance::Scopes(found.depth) && last.source < MemberSource::BlanketExtension(0)
                });
            if !is_wanted || is_met || is_itself || kind == DefKind::Attribute || found.is_final(db) {
                continue;
            }
            if self.is_absent(def) || (self.rules().templates.are_available && def.is_specialization(db)) {
                continue;
            }
            candidate.distance = self.distance(found, def);
            if !self.is_visible(def) {
                found.hidden.get_or_insert(candidate);
            } else if found.candidates.is_empty() || is_overloadable(kind) {
                found.candidates.push(candidate);
            }
        }
        found.depth += 1;
    }

    fn distance(&self, found: &LookupResult, def: DefId) -> Distance {
        let db = self.db;
        if def.kind(db) != DefKind::Function || def.parent(db).is_some_and(|it| it.kind(db) != DefKind::Namespace) {
            return Distance::Scopes(found.depth);
        }
        let from = found.qualifier.unwrap_or_else(|| namespace_path(db, Some(self.def)));
        let is_imported = def.module(db) != self.module;
        let steps = namespace_distance(from, namespace_path(db, Some(def)));
        Distance::Namespaces { is_library: is_imported && def.is_library(db), is_imported, steps }
    }

    /// Whether `def` is a part of the library that this dialect lacks. The library sees all of itself.
    pub(crate) fn is_absent(&self, def: DefId) -> bool {
        !self.is_in_library && def.standing(self.db, self.dialect) == Standing::Absent
    }

    pub(crate) fn is_visible(&self, def: DefId) -> bool {
        self.is_synthesized || lookup::is_visible(self.db, def, self.module, Some(self.def))
    }

    fn found_term(&mut self, expr: ExprId, name: Name, mut found: LookupResult) -> Term {
        let db = self.db;
        if let Some(hidden) = found.hidden.filter(|_| found.candidates.is_empty()) {
            self.inaccessible(self.focus(expr), hidden.decl.def);
            found.candidates.push(hidden);
        }
        let Some(&first) = found.candidates.first() else { return Term::Error };
        if is_overloadable(first.decl.def.kind(db)) {
            let later = found.later.iter().filter(|it| is_overloadable(it.decl.def.kind(db)));
            found.candidates.extend(later.map(|&it| Candidate { is_hidden: true, ..it }));
            self.hide_outer(&mut found.candidates);
            self.record.symbol(expr, Symbol::Decl(first.decl));
            return Term::Overloads(OverloadSet::new(name, found.candidates, Some(expr), self.focus(expr)));
        }
        self.declaration_term(expr, first)
    }

    fn generic_param_term(&mut self, expr: ExprId, param: Param) -> Term {
        self.record.symbol(expr, Symbol::GenericParam(param));
        let argument = self.env.normalize(self.db, param.into());
        let Some(mut ty) = param.value_type(self.db) else { return Term::Type(argument) };
        if param.is_pack {
            ty = Ty::expand(Ty::operation(Operation::Repeat, &[ty, argument.each()]));
        }
        Term::Value(self.body.add(ExprKind::Constant(argument), ty, self.at(expr)))
    }

    pub(crate) fn this_value(&mut self, at: Origin) -> Option<Typed> {
        let receiver = self.receiver?;
        self.frames.capture_this();
        Some(self.body.add(ExprKind::This, receiver.ty, at))
    }

    fn this_term(&mut self, expr: ExprId) -> Term {
        self.record.symbol(expr, Symbol::This);
        let at = self.at(expr);
        Term::Value(match self.this_value(at) {
            Some(this) => this,
            None if self.def.container(self.db).is_some() => {
                self.fail(codes::THIS_IN_STATIC_MEMBER, at, "a static member has no `this`")
            }
            None => self.fail(codes::THIS_OUTSIDE_TYPE, at, "`this` can only be used in the members of a type"),
        })
    }

    fn this_type_term(&mut self, expr: ExprId) -> Term {
        let db = self.db;
        let is_type = |scope: &DefId| scope.kind(db).has_members();
        let Some(scope) = self.def.ancestors(db).find(is_type) else {
            self.diagnostics.error(
                codes::THIS_OUTSIDE_TYPE,
                self.at(expr),
                "`This` can only be used inside a type or interface",
            );
            return Term::Error;
        };
        self.record.symbol(expr, Symbol::This);
        Term::Type(self.env.normalize(db, scope.this_type(db)))
    }
}

fn is_overloadable(kind: DefKind) -> bool {
    matches!(kind, DefKind::Function | DefKind::Constructor | DefKind::Subscript)
}

impl LookupResult {
    pub(crate) fn is_empty(&self) -> bool {
        self.candidates.is_empty() && self.hidden.is_none()
    }

    /// Whether the name is the library's alone, and no member of a value.
    fn is_only_library(&self, db: &dyn Db) -> bool {
        let is_plain = |it: &Candidate| it.receiver.is_none() && it.decl.def.is_library(db);
        !self.candidates.is_empty()
            && self.hidden.is_none()
            && self.later.is_empty()
            && self.candidates.iter().all(is_plain)
    }

    /// Whether scopes further out can add nothing.
    fn is_final(&self, db: &dyn Db) -> bool {
        self.candidates.first().is_some_and(|first| !is_overloadable(first.decl.def.kind(db)))
    }
}
