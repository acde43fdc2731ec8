//! The overload resolver: tests each candidate against the arguments, and ranks the viable ones.

use std::cmp::Reverse;
use std::ops::Range;

use dialect::Dialect;
use dialect::cost::{self, CallCost, Cost};
use smallvec::SmallVec;

use super::{
    Candidate, Distance, Mismatch, Mismatches, OverloadSet, ViableCandidate, assign_generic_arguments, expected_types,
    specialize,
};
use crate::constant::{Value, header_constant};
use crate::decl::{Direction, Parameter, Signature};
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers};
use crate::env::{Env, GenericSolver, MemberSource};
use crate::infer::Typed;
use crate::infer::convert::Converter;
use crate::infer::convert::coerce::Operand;
use crate::lookup::namespace_path;
use crate::ty::{Scalar, Ty, TyKind};
use crate::{Db, Module};

/// All that overload resolution can learn about the expressions in a call.
pub(crate) trait Operands {
    /// `None` for an initialiser list or an overloaded name.
    fn type_of(&self, operand: &Operand) -> Option<Ty>;

    /// The cost of converting `operand` implicitly, if that is possible.
    fn cost_as(&mut self, operand: &Operand, to: Ty) -> Option<Cost>;

    fn is_mutable(&self, place: Typed) -> bool;

    /// Whether `operand` is an untyped literal, and one that takes the type `wanted` if that is given.
    fn adapts(&self, operand: &Operand, wanted: Option<Scalar>) -> bool;
}

pub(crate) struct OverloadResolver<'a> {
    pub db: &'a dyn Db,
    pub env: Env,
    pub dialect: Dialect,
    /// The caller's module, whose own declarations win a tie.
    pub module: Module,
    pub operands: &'a mut dyn Operands,
}

/// Which arguments each parameter takes: one, none if it is left to its default, or a pack's share.
type Distribution = SmallVec<[Range<usize>; 4]>;

/// The tie-breakers among candidates of equal cost, the most important first. The least value wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    lacks_instance: bool,
    lacks_mutability: bool,
    source: MemberSource,
    is_extern: bool,
    /// A function of the library with a negative `[OverloadRank]`.
    is_library_fallback: bool,
    generic_parameters: usize,
    distance: Distance,
    is_in_other_module: bool,
    is_library: bool,
    rank: Reverse<i128>,
    is_prototype: bool,
}

impl OverloadResolver<'_> {
    pub fn distribute(&self, params: &[Parameter], args: &[Operand]) -> Result<Distribution, Mismatch> {
        let count = args.len();
        if params.len() == count && !params.iter().any(|param| param.ty.is_pack()) {
            return Ok((0..count).map(|index| index..index + 1).collect());
        }
        let is_pack =
            |index: usize| args.get(index).and_then(|arg| self.operands.type_of(arg)).is_some_and(Ty::is_pack);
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
        let ranges: Distribution = ranges.collect();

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
        let item = def.item(db);
        if item.is_template() && def.is_instantiable(db) && overloads.derivatives.is_empty() {
            return self.try_template(overloads, candidate, args);
        }
        let declared = def.signature(db);
        let takes_receiver =
            !overloads.derivatives.is_empty() && candidate.receiver.is_none() && declared.receiver.is_some();
        let (env, modes) = (self.env, &overloads.derivatives);
        let derived =
            (!modes.is_empty()).then(|| match specialize(db, env, self.dialect, overloads, candidate, None) {
                Some(decl) => env.derived_signature(db, decl, modes, takes_receiver),
                None => Env::of(db, def).derived_signature(db, def.identity(db), modes, takes_receiver),
            });

        let pattern = derived.as_ref().unwrap_or(declared);
        let is_variadic = pattern.params.iter().any(|param| param.ty.is_pack());
        if !is_variadic && pattern.params.len() != args.len() {
            self.distribute(&pattern.params, args)?;
        }

        let (mut decl, mut genericity) = (candidate.decl, cost::EXACT);
        if !(item.generics.is_empty() && item.constraints.is_empty() && overloads.generic_args.is_empty()) {
            let mut solver = GenericSolver::new(db, self.env, self.dialect, decl);
            if !overloads.generic_args.is_empty() {
                let given = assign_generic_arguments(db, def, &overloads.generic_args);
                solver.give(&given.map_err(|(code, message)| Mismatch::GenericArguments(code, message))?);
            }
            self.match_arguments(&mut solver, pattern, args)?;
            (decl.args, genericity) = solver.finish().map_err(Mismatch::Deduction)?;
        }

        let signature = match derived {
            Some(_) => env.derived_signature(db, decl, modes, takes_receiver),
            // A caller that has vectors of one keeps them.
            None if args.iter().any(|arg| self.operands.type_of(arg).is_some_and(is_vector_of_one)) => {
                declared.map(&mut |ty| env.instantiate(db, ty, decl.args))
            }
            None => declared.map(&mut |ty| def.as_seen_by_callers(db, env.instantiate(db, ty, decl.args))),
        };
        genericity += if is_variadic { cost::VARIADIC } else { cost::EXACT };
        let mut cost = CallCost { genericity, ..self.arguments_cost(&signature.params, args)? };
        cost.rank = cost.rank.saturating_add(self.reshaping_rank(def, &signature.params, args));
        if let (DefKind::Subscript, [param], [index]) = (def.kind(db), &signature.params[..], args)
            && let (Some(_), Some(wanted)) = (param.ty.element().as_scalar(), param.ty.element_count())
            && self.operands.type_of(index).is_some_and(|found| found.element_count() > Some(wanted))
        {
            // No dialect truncates an index.
            return Err(Mismatch::Argument { index: 0, expected: *param });
        }
        Ok(ViableCandidate { candidate, decl, signature, cost, takes_receiver })
    }

    pub fn match_arguments(
        &self,
        solver: &mut GenericSolver<'_>,
        pattern: &Signature,
        args: &[Operand],
    ) -> Result<(), Mismatch> {
        // Packs whose length is given already take just their share.
        let is_variadic = pattern.params.iter().any(|param| param.ty.is_pack());
        let sized = is_variadic.then(|| pattern.map(&mut |ty| if ty.is_pack() { solver.partially(ty) } else { ty }));
        // Untyped literals come last, and decide only what the other arguments leave open.
        let mut literals = Vec::new();
        for (param, range) in
            pattern.params.iter().zip(self.distribute(&sized.as_ref().unwrap_or(pattern).params, args)?)
        {
            if let [only] = &args[range.clone()]
                && !param.ty.is_pack()
                && self.operands.adapts(only, None)
            {
                literals.push((param.ty, only));
                continue;
            }
            let types: Option<SmallVec<[_; 2]>> = args[range].iter().map(|arg| self.operands.type_of(arg)).collect();
            match (types.as_deref(), param.direction) {
                (Some(types), _) if param.ty.is_pack() => solver.match_argument(param.ty, Ty::pack(types)),
                (Some(&[ty]), Direction::Ref) => solver.match_exactly(param.ty, ty),
                (Some(&[ty]), _) => solver.match_argument(param.ty, self.deduced_as(solver, param.ty, ty)),
                _ => {}
            }
        }
        let decided: Vec<_> =
            literals.iter().map(|&(param, _)| solver.partially(param).element().as_scalar()).collect();
        for ((param, literal), decided) in literals.into_iter().zip(decided) {
            let Some(ty) = self.operands.type_of(literal) else { continue };
            let adapted = decided.filter(|&scalar| self.operands.adapts(literal, Some(scalar)));
            solver.match_argument(param, adapted.map_or(ty, |scalar| ty.with_element(Ty::scalar(scalar))));
        }
        Ok(())
    }

    /// The type that an argument of type `found` has for deduction.
    fn deduced_as(&self, solver: &GenericSolver<'_>, param: Ty, found: Ty) -> Ty {
        match found.kind() {
            TyKind::Enum(decl)
                if self.dialect.rules().conversions.deduces_enums_as_integers
                    && solver.is_constrained_by_library(param.element()) =>
            {
                decl.def.underlying_type(self.db)
            }
            _ => found,
        }
    }

    pub fn arguments_cost(&mut self, params: &[Parameter], args: &[Operand]) -> Result<CallCost, Mismatch> {
        let mut cost = CallCost::default();
        for (param, range) in params.iter().zip(self.distribute(params, args)?) {
            for (index, ty) in range.zip(expected_types(param.ty)) {
                let expected = Parameter { ty, ..*param };
                let argument = self.argument_cost(&args[index], expected);
                let argument = argument.ok_or(Mismatch::Argument { index, expected })?;
                cost.arguments.push(argument);
                cost.rank = cost.rank.saturating_add(self.rank(&args[index], expected, argument));
            }
        }
        Ok(cost)
    }

    fn argument_cost(&mut self, arg: &Operand, param: Parameter) -> Option<Cost> {
        let (Some(from), true) = (self.operands.type_of(arg), param.direction.writes()) else {
            return self.operands.cost_as(arg, param.ty);
        };
        let converter = Converter { db: self.db, env: self.env, dialect: self.dialect };
        let is_numeric = |ty: Ty| ty.element().as_scalar().is_some() || ty.pointee(self.db).is_some();
        if param.direction == crate::decl::Direction::Out
            && self.dialect.rules().conversions.copies_outputs
            && is_numeric(from)
        {
            return Some(converter.built_in(param.ty, from, None)?.cost);
        }
        let sequence = converter.built_in(from, param.ty, None).filter(|sequence| !sequence.truncates)?;
        let is_same_place = sequence.keeps_place() || converter.to_base(from, param.ty).is_some();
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
    pub fn resolve(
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

        self.drop_hidden(&mut viable_candidates);
        super::standing::drop_unavailable(self.db, self.module, self.dialect, &mut viable_candidates);
        super::standing::drop_outranked(self.db, self.dialect, &mut viable_candidates);

        let is_better = self.dialect.rules().overloads.is_better;
        let costs = viable_candidates.iter().map(|viable| &viable.cost);
        let cheapest = costs.reduce(|best, next| if is_better(next, best) { next } else { best });
        let Some(cheapest) = cheapest.cloned() else { return Err(mismatches) };
        let equal_in_rank = self.rivals_in_rank(&viable_candidates, &cheapest);
        viable_candidates.retain(|viable| !is_better(&cheapest, &viable.cost));

        if viable_candidates.len() > 1 {
            self.drop_general_templates(&mut viable_candidates, args.len());
            viable_candidates.sort_by_cached_key(|viable| self.preference(viable));
        }
        let best = viable_candidates.remove(0);
        let rival = viable_candidates
            .first()
            .filter(|next| self.preference(next) == self.preference(&best) && self.are_rivals(&best, next));
        let rival = rival.map(|rival| rival.decl.def);
        let rival =
            rival.or_else(|| equal_in_rank.into_iter().find(|&(def, _)| def == best.decl.def).map(|pair| pair.1));
        Ok((best, rival))
    }

    /// Each candidate that has the `cheapest` cost, with a rival that costs more but has the same rank.
    fn rivals_in_rank(&self, viable: &[ViableCandidate], cheapest: &CallCost) -> Vec<(DefId, DefId)> {
        if !self.dialect.rules().overloads.equal_ranks_are_ambiguous {
            return Vec::new();
        }
        let tied = || viable.iter().filter(|it| it.cost.rank == cheapest.rank && it.candidate.decl == it.decl);
        let rival_of = |best: &ViableCandidate| {
            let rival = tied().find(|other| other.cost.total() > cheapest.total() && self.are_rivals(best, other))?;
            Some((best.decl.def, rival.decl.def))
        };
        tied().filter(|it| it.cost.total() == cheapest.total()).filter_map(rival_of).collect()
    }

    fn preference(&self, viable: &ViableCandidate) -> Preference {
        let (db, def) = (self.db, viable.decl.def);
        let stated_rank = def.attribute(db, KnownAttribute::OverloadRank).and_then(|rank| rank.args.first());
        let rank = match stated_rank.and_then(|&rank| header_constant(db, def, rank)) {
            Some(Value::Int(rank)) => rank,
            _ => 0,
        };
        let (this, receiver) = (viable.signature.receiver, viable.candidate.receiver);
        let mutates = this.is_some_and(|this| this.direction.writes());

        Preference {
            lacks_instance: this.is_some() && receiver.is_none(),
            lacks_mutability: mutates && receiver.is_some_and(|receiver| !self.operands.is_mutable(receiver)),
            source: viable.candidate.source,
            is_extern: def.modifiers(db).contains(Modifiers::EXTERN),
            is_library_fallback: def.is_library(db) && rank < 0,
            generic_parameters: viable.candidate.decl.def.generics(db).own().len(),
            distance: viable.candidate.distance,
            is_in_other_module: def.module(db) != self.module,
            is_library: def.is_library(db),
            rank: Reverse(rank),
            is_prototype: !def.is_implemented(db),
        }
    }

    /// Whether a tie between the two makes the call ambiguous. A prototype does not rival its definition.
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

fn is_vector_of_one(ty: Ty) -> bool {
    matches!(ty.kind(), TyKind::Vector { count, .. } if count.as_int() == Some(1))
}
