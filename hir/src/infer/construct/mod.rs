//! Construction: `T(args)` as a cast, or as a call of a declared, member-wise or built-in constructor.

mod components;
mod flatten;
mod init_list;
mod memberwise;
mod parts;
mod storage_floats;

use diagnostics::codes;

use super::convert::coerce::Operand;
use super::overload::{Candidate, OverloadSet};
use super::{InferenceContext, Typed};
use crate::Name;
use crate::decl::Signature;
use crate::def::{DefKind, ExprId, Origin};
use crate::env::{GenericSolver, MemberSource};
use crate::lookup::children_named;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    pub(crate) fn construct(&mut self, ty: Ty, mut args: Vec<Operand>, call: Option<ExprId>, at: Origin) -> Typed {
        let ty = ty.unordered();
        if ty.has_error() {
            return self.body.unknown(at);
        }
        if let Some(value) = self.construct_from_components(ty, &args, at) {
            return value;
        }
        if call.is_some()
            && let Some(value) = self.construct_flat(ty, &args, at)
        {
            return value;
        }
        if let [Operand::Value(value)] = args[..]
            && let Some(sequence) =
                self.converter().explicit(self.body.type_of(value), ty, self.body.integer_literal(value))
            // Only a cast can shorten a vector.
            && !(sequence.truncates && call.is_some() && !matches!(ty.kind(), TyKind::Matrix { .. }))
        {
            let converted = self.apply(value, &sequence);
            self.body.set_untyped(converted, None);
            return if self.body.type_of(converted) == ty { converted } else { self.body.add(ExprKind::Error, ty, at) };
        }
        if let [Operand::Value(value)] = args[..]
            && let Some(converted) = self.call_conversion_operator(value, ty, at)
        {
            return converted;
        }
        if let [Operand::Value(value)] = args[..]
            && call.is_none()
        {
            let contents = self.group_contents(value);
            if self.can_cast_flat(self.body.type_of(contents), ty) {
                return self.cast_flat(contents, ty);
            }
        }
        if let Some(value) = self.try_construct(ty, &args, call, at) {
            return value;
        }
        if let [Operand::Value(value)] = args[..]
            && let Some(value) = self.construct_from_number(ty, value, call, at)
        {
            return value;
        }
        let is_built_in =
            ty.element().as_scalar().is_some() || matches!(ty.kind(), TyKind::Enum(_)) || ty.pointee(self.db).is_some();
        if args.iter().any(|arg| self.has_error(arg)) {
            return self.body.add(ExprKind::Error, ty, at);
        } else if let [Operand::List(..)] = args[..] {
            return self.coerce(args.remove(0), ty);
        } else if args.is_empty() && (is_built_in || ty.element().is_abstract()) {
            return self.body.add(ExprKind::Default, ty, at);
        } else if !is_built_in
            && self.is_plain_aggregate(ty)
            && let Some(value) = self.speculate(|ctx| ctx.initialize(ty, args.clone(), at))
        {
            return value;
        }
        self.report_no_constructor(ty, &args, at);
        self.body.add(ExprKind::Error, ty, at)
    }

    /// A call with one argument is a cast, so a number also reaches a constructor that takes a generic number.
    fn construct_from_number(&mut self, ty: Ty, number: Typed, call: Option<ExprId>, at: Origin) -> Option<Typed> {
        self.body.type_of(number).as_scalar().filter(|_| !ty.is_abstract() && ty.is_generic())?;
        let generic_number = |candidate: &Candidate| match self.env.signature(self.db, candidate.decl).params[..] {
            [only] if only.ty.is_abstract() => self.converter().numeric_class(only.ty).map(|_| only.ty),
            _ => None,
        };
        let wanted = self.constructors(ty, at).candidates.iter().find_map(generic_number)?;
        let converted = self.speculate(|ctx| ctx.construct(wanted, vec![Operand::Value(number)], None, at))?;
        self.try_construct(ty, &[Operand::Value(converted)], call, at)
    }

    /// The constructor of a scalar, vector or matrix, in a dialect that flattens its arguments.
    fn construct_flat(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Option<Typed> {
        if !self.rules().conversions.flattens || ty.element().as_scalar().is_none() || args.is_empty() {
            return None;
        }
        if let [Operand::Value(value)] = *args
            && let Some(converted) = self.call_conversion_operator(value, ty, at)
        {
            return Some(converted);
        }
        let value = self.initialize_flat(ty, args, at)?;
        self.body.set_untyped(value, None);
        Some(value)
    }

    /// Calls a method such as `operator float()`.
    fn call_conversion_operator(&mut self, value: Typed, to: Ty, at: Origin) -> Option<Typed> {
        let (db, TyKind::Struct(decl)) = (self.db, self.body.type_of(value).kind()) else { return None };
        let converts = |member: &DeclRef| {
            let name = member.def.name(db);
            let is_conversion = member.def.kind(db) == DefKind::Function
                && name.as_str().starts_with("operator")
                && !name.is_operator();
            is_conversion && member.def.signature(db).params.is_empty() && self.env.signature(db, *member).result == to
        };
        let members = if self.rules().members.has_conversion_operators { decl.def.children(db) } else { &[] };
        let operator = members.iter().map(|&def| decl.with_def(def)).find(converts)?;
        let candidates = vec![Candidate::new(operator, Some(value), MemberSource::Own)];
        Some(self.call_overloaded(OverloadSet::new(operator.def.name(db), candidates, None, at), Vec::new(), None, at))
    }

    /// By the best constructor of any kind that takes `args`.
    fn try_construct(&mut self, ty: Ty, args: &[Operand], call: Option<ExprId>, at: Origin) -> Option<Typed> {
        if ty.is_vector_or_matrix()
            && args.len() > 1
            && let Some(value) = self.construct_from_parts(ty, args, at)
        {
            return Some(value);
        }
        let constructors = self.constructors(ty, at);
        let declared = self.resolver().resolve(&constructors, args).ok();
        self.record.call(call, &constructors, declared.as_ref().map(|(viable, _)| viable.decl));
        let memberwise = self
            .memberwise_parameters(ty)
            .and_then(|params| Some((self.resolver().arguments_cost(&params, args).ok()?, params)));
        let is_better = self.rules().overloads.is_better;
        match (declared, memberwise) {
            (Some((viable, rival)), memberwise)
                if memberwise.as_ref().is_none_or(|(cost, _)| !is_better(cost, &viable.cost)) =>
            {
                if let Some(rival) = rival.filter(|_| !args.iter().any(|arg| self.has_error(arg))) {
                    self.report_ambiguity(&constructors, args, [viable.decl.def, rival]);
                }
                Some(self.complete_call(&constructors, viable, args.to_vec(), at))
            }
            (_, memberwise) => {
                let params = memberwise?.1;
                let given = args.len();
                let values =
                    self.pass_arguments(&params[..given.min(params.len())], args.to_vec(), at, &mut |ctx, _, _| {
                        ctx.body.unknown(at)
                    });
                Some(self.assemble(ty, &mut values.into_iter(), at, 0))
            }
        }
    }

    pub(crate) fn constructors(&self, ty: Ty, at: Origin) -> OverloadSet {
        let db = self.db;
        // A concrete type's constructor requirements are met by what else is tried here.
        let members = self.env.members(db, ty, Name::constructor()).iter().filter(|member| {
            (ty.is_abstract() || !member.source.is_interface() || member.decl.def.is_implemented(db))
                && self.is_visible(member.decl.def)
                && !self.is_absent(member.decl.def)
        });
        OverloadSet::new(
            Name::constructor(),
            members.map(|member| Candidate::new(member.decl, None, member.source)).collect(),
            None,
            at,
        )
    }

    pub(crate) fn has_own_constructor(&self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Struct(decl) if !children_named(self.db, decl.def, Name::constructor()).is_empty())
    }

    fn report_no_constructor(&mut self, ty: Ty, args: &[Operand], at: Origin) {
        if self.has_unknown_members(ty) {
            return;
        }
        let (name, constructors) = (self.show(ty), self.constructors(ty, at));
        let is_numeric = self.converter().numeric_class(ty.element()).is_some();
        if let Some(params) = self.memberwise_parameters(ty)
            && let Err(mismatch) = self.resolver().arguments_cost(&params, args)
        {
            let diagnostic = self.mismatch_diagnostic(&name, &mismatch, args, at);
            let declared = ty.decl(self.db).map(|decl| Origin::name_of(decl.def));
            self.diagnostics.report(declared.into_iter().fold(diagnostic, |diagnostic, at| {
                diagnostic.with_related(at, "it is built from its fields in order")
            }));
        } else if !is_numeric
            && let Err(mismatches) = self.resolver().resolve(&constructors, args)
            && !mismatches.is_empty()
        {
            self.report_mismatches(&constructors, args, mismatches);
        } else if let [only] = args {
            self.diagnostics.error(
                codes::TYPE_MISMATCH,
                self.operand_origin(only),
                format!("`{}` cannot be converted to `{name}`", self.show_operand(only)),
            );
        } else {
            self.diagnostics.error(
                codes::NO_MATCHING_CONSTRUCTOR,
                at,
                format!("`{name}` cannot be made from ({})", self.show_operands(args)),
            );
        }
    }

    /// The generic struct `decl` with the arguments that its constructor's arguments imply, as in `Pair(1, 2.0)`.
    pub(crate) fn deduce_from_arguments(&mut self, decl: DeclRef, args: &[Operand]) -> Option<Ty> {
        let (db, open) = (self.db, decl.def.ty(self.db));
        let declared =
            children_named(db, open.decl(db)?.def, Name::constructor()).iter().map(|def| def.signature(db).clone());
        let memberwise = self.memberwise_parameters(open).map(|params| Signature::new(params, open));
        let is_alias = open.decl(db)?.def != decl.def;
        declared.chain(memberwise).filter(|_| !is_alias && !args.is_empty()).find_map(|signature| {
            let mut solver = GenericSolver::new(db, self.env, self.dialect, decl);
            self.resolver().match_arguments(&mut solver, &signature, args).ok()?;
            Some(self.env.instantiate(db, open, solver.finish().ok()?.0))
        })
    }
}
