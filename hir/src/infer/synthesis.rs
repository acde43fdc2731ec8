//! Synthesised bodies: forwarding functions that satisfy an interface requirement or a conversion constraint.
//!
//! A requirement is met if a call to it would check. The body that makes that call is also the one that is compiled.

use super::convert::coerce::Operand;
use super::overload::{Candidate, OverloadSet};
use super::{InferenceContext, InferenceMode, Typed};
use crate::Db;
use crate::decl::{Parameter, Signature};
use crate::def::{DefId, DefKind, Modifiers, Origin, Part};
use crate::env::Env;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::{self, ExprKind, Root, StmtKind};

/// A body with the signature of `requirement` that forwards to a member of its `This`.
pub(crate) fn forwarding_body(db: &dyn Db, env: Env, requirement: DeclRef) -> Option<typed::Body> {
    let (def, this) = (requirement.def, *requirement.args.last()?);
    let generics = def.generics(db);
    let open = DeclRef {
        def,
        args: requirement.args.extended(&generics.identity[requirement.args.len().min(generics.identity.len())..]),
    };
    let mut ctx = InferenceContext::for_synthesis(db, env, def);
    let root = ctx.speculate(|ctx| ctx.forward(open, this))??;
    Some(ctx.body.finish(Some(root)))
}

/// A body that takes a `from` and returns it as a `to`.
pub(crate) fn conversion_body(db: &dyn Db, env: Env, from: Ty, to: Ty) -> Option<typed::Body> {
    let anchor = [to, from].into_iter().find_map(|ty| ty.decl(db))?;
    conversion_body_in(db, env, anchor.def, from, to)
}

pub(crate) fn conversion_body_in(db: &dyn Db, env: Env, def: DefId, from: Ty, to: Ty) -> Option<typed::Body> {
    let (mut ctx, at) = (InferenceContext::for_synthesis(db, env, def), Origin::name_of(def));
    let args = ctx.declare_parameters(&Signature::of_types(&[from], to), at);
    let value = ctx.speculate(|ctx| ctx.construct(to, args, None, at))?;
    let root = Root::Block(ctx.returning(value, to));
    Some(ctx.body.finish(Some(root)))
}

impl<'db> InferenceContext<'db> {
    fn for_synthesis(db: &'db dyn Db, env: Env, def: DefId) -> Self {
        Self {
            is_synthesized: true,
            conformance_tests: 1,
            ..Self::new(db, def, Part::Header, env, InferenceMode::Resolve)
        }
    }

    fn declare_parameters(&mut self, signature: &Signature, at: Origin) -> Vec<Operand> {
        let declare = |param: &Parameter| {
            // What takes its argument by value cannot hand changes back.
            let modifiers = if param.direction.writes() { param.modifiers } else { param.modifiers | Modifiers::CONST };
            let local = self.body.add_local(param.name, param.ty, modifiers, at);
            self.body.add_param(local);
            let value = self.body.read_local(local, at);
            match param.ty.kind() {
                TyKind::Pack(items) => {
                    let element = |(index, &ty): (usize, &Ty)| {
                        let base = self.body.read_local(local, at);
                        let index = self.body.add(ExprKind::Literal(typed::Literal::Int(index as i128)), Ty::int(), at);
                        Operand::Value(self.body.add(ExprKind::Element { base, index }, ty, at))
                    };
                    items.iter().enumerate().map(element).collect()
                }
                _ => vec![Operand::Value(value)],
            }
        };
        signature.params.iter().flat_map(declare).collect()
    }

    pub(crate) fn returning(&mut self, value: Typed, result: Ty) -> typed::StmtId {
        let origin = self.body.origin_of(value);
        let kind = if result.is_void() {
            StmtKind::Expr(value)
        } else {
            StmtKind::Return(Some(self.coerce_value(value, result)))
        };
        self.body.add_stmt(kind, origin)
    }

    fn forward(&mut self, requirement: DeclRef, this: Ty) -> Option<Root> {
        let (db, def, kind) = (self.db, requirement.def, requirement.def.kind(self.db));
        let named = if kind.is_accessor() { def.parent(db)? } else { def };
        let (at, signature) = (Origin::name_of(def), self.env.signature(db, requirement));
        self.receiver = signature.receiver;
        let receiver = self.this_value(at);
        let mut args = self.declare_parameters(&signature, at);
        let new_value = if kind == DefKind::Setter { args.pop() } else { None };
        let members = self.env.members(db, this, named.name(db)).iter().filter(|member| !member.source.is_interface());
        let candidates: Vec<_> = members.map(|member| Candidate::new(member.decl, receiver, member.source)).collect();
        let value = match named.kind(db) {
            DefKind::Constructor if args.is_empty() && !self.has_own_constructor(this) => self.default_value(this, at),
            DefKind::Constructor if this.is_abstract() && !signature.params.iter().map(|param| param.ty).eq([this]) => {
                return None;
            }
            DefKind::Constructor => self.construct(this, args, None, at),
            DefKind::Subscript if candidates.is_empty() => {
                let is_built_in = this.is_vector_or_matrix() || matches!(this.kind(), TyKind::Array { .. });
                self.subscript(None, receiver.filter(|_| is_built_in)?, args, at)
            }
            DefKind::Function | DefKind::Subscript => self.forward_call(requirement, candidates, args, &signature)?,
            _ => {
                let is_value = |candidate: &&Candidate| {
                    matches!(candidate.decl.def.kind(db), DefKind::Variable | DefKind::Property | DefKind::EnumCase)
                };
                self.declaration_value(*candidates.iter().find(is_value)?, at)
            }
        };
        Some(match (kind, new_value) {
            (DefKind::Variable, _) => Root::Value(self.coerce_value(value, signature.result)),
            (_, Some(new_value)) => {
                let assignment = self.assign(value, new_value, at);
                Root::Block(self.returning(assignment, Ty::void()))
            }
            (DefKind::RefAccessor, _) if self.body.type_of(value) != signature.result || !self.is_place(value) => {
                return None;
            }
            _ => Root::Block(self.returning(value, signature.result)),
        })
    }

    fn forward_call(
        &mut self,
        requirement: DeclRef,
        mut candidates: Vec<Candidate>,
        args: Vec<Operand>,
        required: &Signature,
    ) -> Option<Typed> {
        let (db, at) = (self.db, Origin::name_of(requirement.def));
        candidates.retain(|candidate| matches!(candidate.decl.def.kind(db), DefKind::Function | DefKind::Subscript));
        let mut overloads = OverloadSet::new(requirement.def.name(db), candidates, None, at);
        overloads.generic_args = requirement.def.generics(db).own().iter().map(|&param| param.into()).collect();
        let (viable, _) = self.resolver().resolve(&overloads, &args).ok().or_else(|| {
            overloads.generic_args.clear();
            self.resolver().resolve(&overloads, &args).ok()
        })?;
        let (thrown, result) = (viable.signature.throws, viable.signature.result);
        let is_lost = required.result.is_void() && !result.is_void() && requirement.def.kind(db) == DefKind::Function;
        if is_lost || thrown.is_some_and(|thrown| required.throws != Some(thrown)) {
            return None;
        }
        let call = self.complete_call(&overloads, viable, args, at);
        Some(if thrown.is_some() { self.body.wrap(call, ExprKind::Try(call), result) } else { call })
    }
}
