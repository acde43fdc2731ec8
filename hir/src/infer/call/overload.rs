//! Choosing among overloads: the lowest sum of conversion costs wins, and ties go by a fixed list of preferences.

use std::cmp::Reverse;
use std::ops::Range;

use dialect::cost::{self, CallCost, Cost};

use super::mismatch::{Mismatch, Mismatches};
use crate::constant::{Value, header_constant};
use crate::decl::{Direction, Parameter, Signature};
use crate::def::{DefId, ExprId, KnownAttribute, Modifiers, Origin};
use crate::env::{Env, GenericSolver, MemberSource};
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::lookup::namespace_path;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::Derivative;
use crate::{Db, Name};

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// With the arguments of what it is declared in.
    pub decl: DeclRef,
    /// The value through which it was found.
    pub receiver: Option<Typed>,
    pub source: MemberSource,
    pub distance: Distance,
}

/// How far a declaration is from the name that means it. Of two overloads that fit equally well, the nearer wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    /// In a block or type, so many scopes out.
    Scopes(u16),
    /// At file or namespace scope. `steps` count along the tree of namespaces, wherever a `using` stands.
    Namespaces { is_library: bool, is_imported: bool, steps: u16 },
}

impl Candidate {
    pub(crate) fn new(decl: DeclRef, receiver: Option<Typed>, source: MemberSource) -> Self {
        Self { decl, receiver, source, distance: Distance::Scopes(0) }
    }
}

/// The functions that a name means, waiting for arguments.
#[derive(Clone)]
pub(crate) struct OverloadSet {
    pub name: Name,
    pub candidates: Vec<Candidate>,
    /// Written in `<>`.
    pub generic_args: Vec<Ty>,
    pub derivatives: Vec<Derivative>,
    /// The expression whose symbol the winner becomes.
    pub named_by: Option<ExprId>,
    pub at: Origin,
}

impl OverloadSet {
    pub(crate) fn new(name: Name, candidates: Vec<Candidate>, named_by: Option<ExprId>, at: Origin) -> Self {
        Self { name, candidates, generic_args: Vec::new(), derivatives: Vec::new(), named_by, at }
    }

    /// Whether it takes more than the name to say which function is meant.
    pub(crate) fn is_overloaded(&self, db: &dyn Db) -> bool {
        self.candidates.len() > 1
            || self.candidates.iter().any(|only| only.decl.def.generics(db).own().len() > self.generic_args.len())
    }
}

/// A candidate that takes the arguments.
pub(crate) struct ViableCandidate {
    pub candidate: Candidate,
    /// With all its generic arguments.
    pub decl: DeclRef,
    pub signature: Signature,
    pub cost: CallCost,
    /// The receiver is the first argument, as in `fwd_diff(Type.method)(value, ...)`.
    pub takes_receiver: bool,
}

impl InferenceContext<'_> {
    /// Which arguments each parameter takes: one, none if it is left to its default, or a pack's share.
    pub(super) fn distribute(&self, params: &[Parameter], args: &[Operand]) -> Result<Vec<Range<usize>>, Mismatch> {
        let count = args.len();
        let is_pack = |index: usize| args.get(index).and_then(|arg| self.operand_type(arg)).is_some_and(Ty::is_pack);
        let known_length = |param: &Parameter| match param.ty.kind() {
            TyKind::Pack(items) => Some(items.len()),
            _ => (!param.ty.is_pack()).then_some(1),
        };
        let open = params.iter().filter(|param| known_length(param).is_none()).count();
        let most: usize = params.iter().filter_map(known_length).sum();
        let least = most - params.iter().filter(|param| param.has_default && !param.ty.is_pack()).count();
        let share = count.saturating_sub(most).checked_div(open).unwrap_or(0);
        let mut next = 0;
        let ranges = params.iter().map(|param| {
            let length = known_length(param).unwrap_or_else(|| if open > 1 && is_pack(next) { 1 } else { share });
            let start = next;
            next = (start + length).min(count);
            start..next
        });
        let ranges: Vec<_> = ranges.collect();
        let is_short = params
            .iter()
            .zip(&ranges)
            .any(|(param, range)| range.len() < known_length(param).unwrap_or(0) && !param.has_default);
        if is_short || next < count { Err(Mismatch::Count { least, most }) } else { Ok(ranges) }
    }

    fn try_candidate(
        &mut self,
        overloads: &OverloadSet,
        candidate: Candidate,
        args: &[Operand],
    ) -> Result<ViableCandidate, Mismatch> {
        let (db, def) = (self.db, candidate.decl.def);
        let declared = def.signature(db);
        let takes_receiver =
            !overloads.derivatives.is_empty() && candidate.receiver.is_none() && declared.receiver.is_some();
        let (env, modes) = (self.env, &overloads.derivatives);
        let derived = (!modes.is_empty()).then(|| match self.specialized(overloads, candidate, None) {
            Some(decl) => env.derived_signature(db, decl, modes, takes_receiver),
            None => Env::of(db, def).derived_signature(db, def.identity(db), modes, takes_receiver),
        });
        let pattern = derived.as_ref().unwrap_or(declared);
        let is_variadic = pattern.params.iter().any(|param| param.ty.is_pack());
        if !is_variadic {
            self.distribute(&pattern.params, args)?;
        }
        let (mut decl, mut genericity) = (candidate.decl, cost::EXACT);
        let item = def.item(db);
        if !(item.generics.is_empty() && item.constraints.is_empty() && overloads.generic_args.is_empty()) {
            let mut solver = GenericSolver::new(db, self.env, self.dialect, decl);
            let given = self.assign_generic_arguments(def, &overloads.generic_args);
            solver.give(&given.map_err(|(code, message)| Mismatch::GenericArguments(code, message))?);
            self.match_arguments(&mut solver, pattern, args)?;
            (decl.args, genericity) = solver.finish().map_err(Mismatch::Deduction)?;
        }
        let signature = match derived {
            Some(_) => env.derived_signature(db, decl, modes, takes_receiver),
            None => declared.map(&mut |ty| env.instantiate(db, ty, decl.args)),
        };
        genericity += if is_variadic { cost::VARIADIC } else { cost::EXACT };
        let cost = CallCost { genericity, ..self.arguments_cost(&signature.params, args)? };
        Ok(ViableCandidate { candidate, decl, signature, cost, takes_receiver })
    }

    pub(crate) fn match_arguments(
        &self,
        solver: &mut GenericSolver<'_>,
        pattern: &Signature,
        args: &[Operand],
    ) -> Result<(), Mismatch> {
        // Packs whose length is given already take just their share.
        let sized = pattern.map(&mut |ty| if ty.is_pack() { solver.partially(ty) } else { ty });
        for (param, range) in pattern.params.iter().zip(self.distribute(&sized.params, args)?) {
            let types: Option<Vec<_>> = args[range].iter().map(|arg| self.operand_type(arg)).collect();
            match (types.as_deref(), param.direction) {
                (Some(types), _) if param.ty.is_pack() => solver.match_argument(param.ty, Ty::pack(types)),
                (Some(&[ty]), Direction::Ref) => solver.match_exactly(param.ty, ty),
                (Some(&[ty]), _) => solver.match_argument(param.ty, ty),
                _ => {}
            }
        }
        Ok(())
    }

    pub(crate) fn arguments_cost(&mut self, params: &[Parameter], args: &[Operand]) -> Result<CallCost, Mismatch> {
        let mut cost = CallCost::default();
        for (param, range) in params.iter().zip(self.distribute(params, args)?) {
            for (index, ty) in range.zip(expected_types(param.ty)) {
                let expected = Parameter { ty, ..*param };
                let argument = self.argument_cost(&args[index], expected);
                cost.arguments.push(argument.ok_or(Mismatch::Argument { index, expected })?);
            }
        }
        Ok(cost)
    }

    fn argument_cost(&mut self, arg: &Operand, param: Parameter) -> Option<Cost> {
        let (Some(from), true) = (self.operand_type(arg), param.direction.writes()) else {
            return self.coercion_cost(arg, param.ty);
        };
        let converter = self.converter();
        let is_numeric = |ty: Ty| ty.element().as_scalar().is_some() || ty.pointee(self.db).is_some();
        let sequence = converter.built_in(from, param.ty, None)?;
        let is_same_place = matches!(from.kind(), TyKind::Array { .. }) || converter.to_base(from, param.ty).is_some();
        if sequence.steps.is_empty()
            || is_same_place
            || param.ty.is_interface()
            || from.group_contents(self.db).is_some()
        {
            Some(sequence.cost)
        } else {
            let converts_back = converter.built_in(param.ty, from, None).is_some();
            (is_numeric(from) && converts_back).then_some(sequence.cost + cost::WRITE_BACK)
        }
    }

    /// The best candidate and, if the call is ambiguous, one that ties with it. Otherwise why each candidate failed.
    pub(crate) fn resolve_overload(
        &mut self,
        overloads: &OverloadSet,
        args: &[Operand],
    ) -> Result<(ViableCandidate, Option<DefId>), Mismatches> {
        let (mut viable_candidates, mut mismatches) = (Vec::new(), Vec::new());
        for &candidate in &overloads.candidates {
            match self.try_candidate(overloads, candidate, args) {
                Ok(viable) => viable_candidates.push(viable),
                Err(mismatch) => mismatches.push((candidate, mismatch)),
            }
        }
        let is_better = self.rules().overloads.is_better;
        let costs = viable_candidates.iter().map(|viable| &viable.cost);
        let cheapest = costs.reduce(|best, next| if is_better(next, best) { next } else { best });
        let Some(cheapest) = cheapest.cloned() else { return Err(mismatches) };
        viable_candidates.retain(|viable| !is_better(&cheapest, &viable.cost));
        if viable_candidates.len() > 1 {
            viable_candidates.sort_by_cached_key(|viable| self.preference(viable));
        }
        let best = viable_candidates.remove(0);
        let rival = viable_candidates
            .first()
            .filter(|next| self.preference(next) == self.preference(&best) && self.are_rivals(&best, next));
        let rival = rival.map(|rival| rival.decl.def);
        Ok((best, rival))
    }

    /// The tie-breakers among candidates of equal cost. The least value wins.
    fn preference(&self, viable: &ViableCandidate) -> impl Ord + use<> {
        let (db, def) = (self.db, viable.decl.def);
        let rank = match def
            .attribute(db, KnownAttribute::OverloadRank)
            .and_then(|rank| header_constant(db, def, *rank.args.first()?))
        {
            Some(Value::Int(rank)) => rank,
            _ => 0,
        };
        let lacks_instance = viable.signature.receiver.is_some() && viable.candidate.receiver.is_none();
        let is_immutable = |receiver| self.immutability(receiver).is_some();
        let lacks_mutability = viable.signature.receiver.is_some_and(|this| this.direction.writes())
            && viable.candidate.receiver.is_some_and(is_immutable);
        (
            (lacks_instance, lacks_mutability, viable.candidate.source),
            def.modifiers(db).contains(Modifiers::EXTERN),
            (def.is_library(db) && rank < 0, def.generics(db).own().len()),
            (viable.candidate.distance, def.module(db) != self.module, def.is_library(db)),
            (Reverse(rank), !def.is_implemented(db)),
        )
    }

    /// Whether a tie between the two is the user's to break. A prototype does not rival its definition.
    fn are_rivals(&self, first: &ViableCandidate, second: &ViableCandidate) -> bool {
        let is_plain = |viable: &ViableCandidate| {
            !viable.decl.def.is_library(self.db)
                && viable.decl.args.is_empty()
                && viable.candidate.source == MemberSource::Own
        };
        let namespace = |viable: &ViableCandidate| namespace_path(self.db, Some(viable.decl.def));
        let is_redeclaration = first.signature.takes_same(&second.signature) && namespace(first) == namespace(second);
        is_plain(first) && is_plain(second) && !is_redeclaration
    }
}

/// The type of each argument that a parameter of this type takes.
pub(super) fn expected_types(param: Ty) -> impl Iterator<Item = Ty> {
    let items = param.pack_items().as_slice();
    items.iter().copied().chain(items.last().copied().into_iter().cycle())
}
