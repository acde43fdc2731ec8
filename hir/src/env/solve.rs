//! Generic argument deduction: infers the arguments of one declaration from the types that it is used with.
//!
//! Matching is one-way: the pattern comes from the declaration and only its own parameters are unknowns. A mismatch is
//! not an error here. The caller compares or converts afterwards, which gives the better message.

use dialect::Dialect;
use dialect::cost::{self, Cost};
use smallvec::SmallVec;

use super::supertypes::depth_in;
use super::{Env, Supertype};
use crate::Db;
use crate::decl::{Predicate, PredicateKind};
use crate::def::{BinaryOp, DefId, Expr};
use crate::infer::bridge;
use crate::library::KnownType;
use crate::ty::{Args, DeclRef, ORDER_ARGUMENT, Operation, Param, Scalar, Ty, TyKind, UNSIZED_LENGTH, UNSTATED_ORDER};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeductionFailure {
    NotInferred(Param),
    /// The constraint, with the arguments put in, and its index.
    Unsatisfied(Predicate, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// Used only if nothing else is known: a scalar suggests a vector of one.
    Hint,
    /// The parameter is a type that this converts to.
    Converts,
    Exact,
    /// Written by the user.
    Given,
}

pub(crate) struct GenericSolver<'a> {
    db: &'a dyn Db,
    env: Env,
    /// That of the code which uses the declaration.
    dialect: Dialect,
    def: DefId,
    outer: Args,
    params: &'a [Param],
    /// Each of them as its own argument.
    unknowns: &'static [Ty],
    bindings: SmallVec<[Option<(Ty, Strength)>; 4]>,
    /// While an `expand` is matched against a pack: what each of its elements has bound so far.
    elements: Vec<(Ty, Vec<Ty>)>,
    assumed: Option<(Ty, &'a [Supertype])>,
}

impl<'a> GenericSolver<'a> {
    /// `decl` has the arguments of the declarations around it.
    pub(crate) fn new(db: &'a dyn Db, env: Env, dialect: Dialect, decl: DeclRef) -> Self {
        let generics = decl.def.generics(db);
        let (outer, params) = (decl.args.prefix(generics.parent_count), generics.own());
        let bindings = params.iter().map(|_| None).collect();
        let unknowns = &generics.identity.as_slice()[generics.parent_count..];
        Self { db, env, dialect, def: decl.def, outer, params, unknowns, bindings, elements: Vec::new(), assumed: None }
    }

    /// Takes these for the supertypes of that type, instead of asking.
    pub(super) fn assume(&mut self, assumed: Option<(Ty, &'a [Supertype])>) {
        self.assumed = assumed;
    }

    /// Fixes the leading parameters.
    pub(crate) fn give(&mut self, args: &[Ty]) {
        for (binding, &arg) in self.bindings.iter_mut().zip(args) {
            *binding = Some((arg, Strength::Given));
        }
    }

    pub(crate) fn match_exactly(&mut self, pattern: Ty, actual: Ty) {
        self.unify(pattern, actual, Strength::Exact);
    }

    /// For an argument, which may still be converted.
    pub(crate) fn match_argument(&mut self, pattern: Ty, actual: Ty) {
        self.unify(pattern, actual, Strength::Converts);
    }

    /// `ty` with what is known so far.
    pub(crate) fn partially(&self, ty: Ty) -> Ty {
        ty.substitute(self.arguments())
    }

    /// Whether `ty` is a parameter of one of the library's declarations, which has to conform to something.
    pub(crate) fn is_constrained_by_library(&self, ty: Ty) -> bool {
        self.def.is_library(self.db) && self.def.predicates(self.db).iter().any(|predicate| predicate.subject == ty)
    }

    fn slot(&self, ty: Ty) -> Option<usize> {
        self.unknowns.iter().position(|&own| own == ty)
    }

    fn arguments(&self) -> Args {
        let own = self.bindings.iter().zip(self.unknowns).map(|(bound, &unknown)| bound.map_or(unknown, |(ty, _)| ty));
        self.outer.iter().copied().chain(own).collect()
    }

    fn is_known(&self, pattern: Ty) -> bool {
        !pattern.contains(&mut |part| self.slot(part).is_some_and(|slot| self.bindings[slot].is_none()))
    }

    fn supertypes(&self, ty: Ty) -> &'a [Supertype] {
        match self.assumed {
            Some((assumed, supertypes)) if assumed == ty => supertypes,
            _ => self.env.supertypes(self.db, ty),
        }
    }

    fn depth(&self, ty: Ty, bound: Ty) -> Option<u16> {
        match self.assumed {
            Some((assumed, supertypes)) if assumed == ty => depth_in(supertypes, bound),
            _ => self.env.conformance_depth(self.db, ty, bound),
        }
    }

    fn bind(&mut self, slot: usize, ty: Ty, strength: Strength) {
        self.bindings[slot] = Some(match self.bindings[slot] {
            Some((known, Strength::Converts)) if strength == Strength::Converts => (self.join(known, ty), strength),
            Some(known) if known.1 >= strength => known,
            _ => (ty, strength),
        });
    }

    fn truncates(&self) -> bool {
        self.dialect.rules().conversions.truncates
    }

    /// Where arguments can be truncated, the shortest of them decides a dimension.
    fn shorten(&mut self, dimension: Ty, found: Ty) {
        if self.truncates()
            && let Some(slot) = self.slot(dimension)
            && let Some((known, Strength::Exact)) = self.bindings[slot]
            && found.as_int().is_some_and(|found| found > 1 && Some(found) < known.as_int())
        {
            self.bindings[slot] = Some((found, Strength::Exact));
        }
    }

    /// The type that both convert to, or else the first.
    fn join(&self, first: Ty, second: Ty) -> Ty {
        if first == second || second.is_error() {
            return first;
        }
        if let (Some(a), Some(b)) = (first.element().as_scalar(), second.element().as_scalar()) {
            let is_shorter = self.truncates()
                && second.element_count().is_some_and(|count| count > 1 && Some(count) < first.element_count());
            let shape = if first.is_vector_or_matrix() && !is_shorter { first } else { second };
            let scalar_cost = self.dialect.rules().conversions.scalar_cost;
            let holds_both = |&to: &Scalar| [a, b].into_iter().all(|from| scalar_cost(from, to) != cost::EXPLICIT);
            let common = [a.common(b), Scalar::Float, Scalar::Double].into_iter().find(holds_both);
            return shape.with_element(Ty::scalar(common.unwrap_or(a)));
        }
        let converts = |from, to| bridge::converts_implicitly(self.db, self.env, self.dialect, from, to);
        if first.is_error() || (!converts(second, first) && converts(first, second)) { second } else { first }
    }

    fn unify(&mut self, pattern: Ty, actual: Ty, strength: Strength) {
        use TyKind::*;
        if !pattern.is_generic() {
            return;
        }
        if let Some(slot) = self.slot(pattern) {
            let is_value = self.params[slot].is_value;
            return self.bind(
                slot,
                actual,
                if is_value && strength != Strength::Hint { Strength::Exact } else { strength },
            );
        }
        let (db, converts) = (self.db, strength == Strength::Converts);
        match (pattern.kind(), actual.kind()) {
            (_, Error) => pattern.kind().for_each_child(|child| self.unify(child, actual, Strength::Hint)),
            (Vector { element, count }, Vector { element: found, count: length }) => {
                self.unify(element, found, strength);
                if converts {
                    self.shorten(count, length);
                }
                // A vector of one converts to any length.
                self.unify(
                    count,
                    length,
                    if converts && length.as_int() == Some(1) { Strength::Hint } else { strength },
                );
            }
            (
                Matrix { element, rows, columns, order },
                Matrix { element: found, rows: height, columns: width, order: stated },
            ) => {
                self.unify(element, found, strength);
                if converts {
                    self.shorten(rows, height);
                    self.shorten(columns, width);
                }
                self.unify_all(&[rows, columns, order], &[height, width, stated]);
            }
            (Vector { element, count }, Scalar(_) | Param(_) | Associated(_)) if converts => {
                self.unify(element, actual, strength);
                self.unify(count, Ty::int_value(1), Strength::Hint);
            }
            (Matrix { element, .. }, Scalar(_) | Param(_)) if converts => self.unify(element, actual, strength),
            (Array { element, count }, Array { element: found, count: length }) => {
                self.match_exactly(element, found);
                if let Some(count) = count {
                    self.match_exactly(count, length.unwrap_or(Ty::int_value(UNSIZED_LENGTH)));
                }
            }
            (Struct(wanted), Struct(found)) | (Enum(wanted), Enum(found)) if wanted.def == found.def => {
                self.unify_all(&wanted.args, &found.args);
            }
            (Associated(wanted), Associated(found)) | (Constant(wanted), Constant(found))
                if wanted.def == found.def =>
            {
                wanted.args.iter().zip(found.args.iter()).for_each(|(&a, &b)| self.unify(a, b, Strength::Hint));
            }
            (Struct(wanted) | Interface(wanted), _) => self.unify_through_conversion(pattern, wanted, actual, strength),
            (Conjunction(parts), _) => parts.iter().for_each(|&part| self.unify(part, actual, strength)),
            (Differential(primal), Differential(found)) => self.match_exactly(primal, found),
            (Function { params, result }, _) => {
                let called =
                    self.env.callable_signature(db, actual).or_else(|| self.env.call_operators(db, actual).next());
                let Some(signature) = called else { return };
                let found: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
                self.match_exactly(Ty::pack(&params), Ty::pack(&found));
                // A lambda's result can still be converted.
                let result_converts = converts && matches!(actual.kind(), Lambda { .. }) && self.slot(result).is_none();
                self.unify(result, signature.result, if result_converts { strength } else { Strength::Exact });
            }
            (Pack(items), _) => self.unify_lists(&items, &actual.pack_items(), strength),
            (Expand(inner), _) if actual.is_pack() => self.unify_expansion(inner, actual, strength),
            (Each(pack), _) => {
                if let Some((_, found)) = self.elements.iter_mut().find(|(captured, _)| *captured == pack) {
                    found.push(actual);
                }
            }
            (Operation(self::Operation::Binary(BinaryOp::Add, scalar), operands), _) => {
                if let [unknown, offset] = *operands
                    && offset.as_int().is_some()
                {
                    let rest = Ty::operation(self::Operation::Binary(BinaryOp::Sub, scalar), &[actual, offset]);
                    self.unify(unknown, rest, Strength::Hint);
                }
            }
            _ if converts && let Some(contents) = actual.group_contents(db) => self.unify(pattern, contents, strength),
            _ => {}
        }
    }

    fn unify_through_conversion(&mut self, pattern: Ty, wanted: DeclRef, actual: Ty, strength: Strength) {
        let db = self.db;
        let mut alike = self
            .supertypes(actual)
            .iter()
            .filter_map(|found| found.ty.decl(db))
            .filter(|found| found.def == wanted.def);
        if let Some(first) = alike.next() {
            // Of several conformances to one generic interface, none says more than the arguments do.
            let strength = if alike.next().is_some() { Strength::Hint } else { Strength::Exact };
            wanted.args.iter().zip(first.args.iter()).for_each(|(&a, &b)| self.unify(a, b, strength));
        } else if strength == Strength::Converts {
            if let Some(inner) = actual.group_contents(db).or_else(|| actual.handle_target(db)) {
                self.unify(pattern, inner, strength);
            } else if let Some(value) = pattern.optional_value(db).filter(|_| actual.kind() != TyKind::None) {
                self.unify(value, actual, strength);
            }
        }
    }

    fn unify_all(&mut self, patterns: &[Ty], actuals: &[Ty]) {
        patterns.iter().zip(actuals).for_each(|(&pattern, &actual)| self.match_exactly(pattern, actual));
    }

    /// The packs among `patterns` share equally what the others leave.
    fn unify_lists(&mut self, patterns: &[Ty], mut actuals: &[Ty], strength: Strength) {
        let packs = patterns.iter().filter(|pattern| pattern.is_pack()).count();
        let share = (actuals.len() + packs).saturating_sub(patterns.len()).checked_div(packs).unwrap_or(0);
        for &pattern in patterns {
            let Some((taken, rest)) = actuals.split_at_checked(if pattern.is_pack() { share } else { 1 }) else {
                return;
            };
            self.unify(pattern, if pattern.is_pack() { Ty::pack(taken) } else { taken[0] }, strength);
            actuals = rest;
        }
    }

    fn unify_expansion(&mut self, pattern: Ty, actual: Ty, strength: Strength) {
        let captured = pattern.captured_packs().into_iter().map(|pack| (pack, Vec::new())).collect();
        let outer = std::mem::replace(&mut self.elements, captured);
        let items = actual.pack_items();
        for (index, &item) in items.iter().enumerate() {
            self.unify(pattern, if item.is_pack() { item.each() } else { item }, strength);
            for (_, found) in &mut self.elements {
                found.truncate(index + 1);
                if let Some(last) = found.get_mut(index).filter(|_| item.is_pack()) {
                    *last = Ty::expand(*last);
                }
            }
        }
        for (pack, found) in std::mem::replace(&mut self.elements, outer) {
            if found.len() == items.len() {
                self.match_exactly(pack, Ty::pack(&found));
            }
        }
    }

    /// All the arguments, and what they add to the cost of an overload.
    pub(crate) fn finish(mut self) -> Result<(Args, Cost), DeductionFailure> {
        let predicates = self.def.predicates(self.db);
        while let Some(open) = self.learn_from(predicates) {
            let fallback = (open..self.params.len()).find_map(|slot| Some((slot, self.fallback(slot)?)));
            let (slot, ty) = fallback.ok_or(DeductionFailure::NotInferred(self.params[open]))?;
            self.bindings[slot] = Some((ty, Strength::Exact));
        }
        let args = self.arguments();
        let is_free = |(param, ty): &(&Param, &Ty)| !param.is_value && predicates.iter().all(|it| it.subject != **ty);
        let free = self.params.iter().zip(self.unknowns).filter(is_free).count();
        let mut cost = free as Cost * cost::UNCONSTRAINED_PARAMETER;
        for (index, predicate) in predicates.iter().enumerate() {
            let predicate = predicate.map(&mut |ty| self.env.instantiate(self.db, ty, args));
            cost += match self.cost_of(predicate) {
                Some(cost) => cost,
                None if predicate.is_optional => cost::UNMET_OPTIONAL_CONSTRAINT,
                None => return Err(DeductionFailure::Unsatisfied(predicate, index)),
            };
        }
        Ok((args, cost))
    }

    /// Binds what the constraints imply, and returns the first parameter that is still open.
    fn learn_from(&mut self, predicates: &[Predicate]) -> Option<usize> {
        loop {
            let before = self.bindings.clone();
            for predicate in predicates {
                let known =
                    |pattern: Ty| self.is_known(pattern).then(|| self.env.normalize(self.db, self.partially(pattern)));
                match predicate.kind {
                    PredicateKind::Conforms(bound) if bound.is_generic() => {
                        let is_settled = |part| {
                            self.slot(part)
                                .is_none_or(|slot| self.bindings[slot].is_some_and(|bound| bound.1 >= Strength::Exact))
                        };
                        if bound.contains(&mut |part| !is_settled(part))
                            && let Some(subject) = known(predicate.subject)
                        {
                            self.match_exactly(
                                bound,
                                if subject.is_pack() {
                                    subject.pack_items().first().copied().unwrap_or(subject)
                                } else {
                                    subject
                                },
                            );
                        }
                    }
                    PredicateKind::Conforms(bound) if !predicate.is_optional => self.promote(predicate.subject, bound),
                    PredicateKind::Equals(other) if predicate.subject.is_pack() && !other.is_pack() => {
                        if let (Some(slot), Some(found), Some(element)) =
                            (self.slot(predicate.subject), known(predicate.subject), known(other))
                            && self.bindings[slot].is_some_and(|(_, strength)| strength == Strength::Converts)
                        {
                            let items = found.pack_items().map(&mut |item| if item.is_pack() { item } else { element });
                            self.bindings[slot] = Some((Ty::pack(&items), Strength::Exact));
                        }
                    }
                    PredicateKind::Equals(other) if !predicate.is_optional => {
                        match (known(predicate.subject), known(other)) {
                            (Some(subject), None) => self.match_exactly(other, subject),
                            (None, Some(other)) => self.match_exactly(predicate.subject, other),
                            _ => {}
                        }
                    }
                    _ => {}
                }
            }
            if before == self.bindings {
                return self.bindings.iter().position(Option::is_none);
            }
        }
    }

    /// A number that fails a constraint becomes the nearest that meets it, so that `sin(1)` is `sin(1.0)`.
    fn promote(&mut self, subject: Ty, bound: Ty) {
        let Some(slot) = self.slot(subject) else { return };
        let Some((found, Strength::Converts)) = self.bindings[slot] else { return };
        let Some(from) = found.as_scalar().filter(|_| self.depth(found, bound).is_none()) else { return };
        let scalar_cost = self.dialect.rules().conversions.scalar_cost;
        let is_near = |&(cost, to): &(Cost, Scalar)| cost < cost::LOSSY || from == Scalar::Bool || to == Scalar::Bool;
        let mut candidates: Vec<_> =
            Scalar::ALL.map(|to| (scalar_cost(from, to), to)).into_iter().filter(is_near).collect();
        candidates.sort_by_key(|&(cost, to)| (cost, to != Scalar::Float, to != Scalar::Int));
        let promoted = candidates.into_iter().map(|(_, to)| Ty::scalar(to)).find(|&to| self.depth(to, bound).is_some());
        self.bindings[slot] = Some((promoted.unwrap_or(found), Strength::Exact));
    }

    /// What a parameter is when nothing says otherwise.
    fn fallback(&self, slot: usize) -> Option<Ty> {
        let db = self.db;
        if self.bindings[slot].is_some() {
            return None;
        }
        if let Some(default) = self.def.generic_default(db, slot) {
            return self.is_known(default).then(|| self.env.normalize(db, self.partially(default)));
        }
        if self.params[slot].is_pack {
            return Some(Ty::pack(&[]));
        }
        // A matrix that is a value has no order, so no argument binds a parameter that stands for one.
        let (store, name) = (&self.def.item(db).store, Expr::Name(self.params[slot].name(db)));
        let is_layout = |expr: &Expr| match expr {
            Expr::Generic { base, args } => {
                matches!(store.exprs[*base], Expr::Name(base) if base == KnownType::Matrix.name())
                    && args.get(ORDER_ARGUMENT).is_some_and(|&layout| store.exprs[layout] == name)
            }
            _ => false,
        };
        store.exprs.values().any(is_layout).then(|| Ty::int_value(UNSTATED_ORDER))
    }

    fn cost_of(&self, predicate: Predicate) -> Option<Cost> {
        let (db, subject) = (self.db, predicate.subject);
        let holds = match predicate.kind {
            PredicateKind::Conforms(bound) => return self.depth(subject, bound).map(Cost::from),
            _ if subject.has_error() => true,
            PredicateKind::Equals(other) if subject.is_pack() && !other.is_pack() => {
                let element = |&item: &Ty| if item.is_pack() { self.env.normalize(db, item.each()) } else { item };
                subject.pack_items().iter().map(element).all(|element| element == other)
            }
            PredicateKind::Equals(other) => subject == other || other.has_error(),
            PredicateKind::ConvertsFrom { from, implicitly: true } => {
                bridge::converts_implicitly(db, self.env, self.dialect, from, subject)
            }
            PredicateKind::ConvertsFrom { from, .. } => {
                bridge::converts_explicitly(db, self.env, self.def, from, subject)
            }
            PredicateKind::NonEmpty => self.env.is_non_empty(db, subject),
            PredicateKind::HasDerivative => subject.is_generic() || self.env.differential_pair(db, subject).is_some(),
        };
        holds.then_some(cost::EXACT)
    }
}
