//! Differential types, and the signatures of derivatives.

use super::{Env, Field};
use crate::decl::{Direction, Parameter, Signature};
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers};
use crate::library::{KnownMember, KnownType};
use crate::ty::{Args, DeclRef, Ty, TyKind};
use crate::typed::Derivative;
use crate::{Db, Name};

impl DefId {
    /// Whether it is a function that can be differentiated as it stands, with no generic arguments to choose.
    pub fn has_concrete_derivative(self, db: &dyn Db) -> bool {
        let is_function = self.kind(db) == DefKind::Function && self.item(db).has_body;
        is_function && self.is_differentiable(db) && self.generics(db).params.is_empty()
    }

    /// Whether it is marked as having a derivative of either kind.
    pub fn is_differentiable(self, db: &dyn Db) -> bool {
        use KnownAttribute::*;
        let marks =
            [Differentiable, ForwardDifferentiable, ForwardDerivative, BackwardDerivative, TreatAsDifferentiable];
        self.has_any_attribute(db, &marks)
    }
}

impl Env {
    /// `ty.Differential`, if `ty` is differentiable.
    pub fn differential(self, db: &dyn Db, ty: Ty) -> Option<Ty> {
        self.differential_through(db, ty, KnownType::IDifferentiable)
    }

    fn differential_through(self, db: &dyn Db, ty: Ty, interface: KnownType) -> Option<Ty> {
        if ty.is_pack() {
            return Self::for_each_in_pack(ty, &|item| self.differential_through(db, item, interface));
        }
        if !self.conforms_to_known(db, ty, interface) {
            return None;
        }
        let def = KnownMember::Differential.def(db, interface)?;
        Some(self.normalize(db, Ty::new(TyKind::Associated(DeclRef { def, args: Args::new(&[ty]) }))))
    }

    fn for_each_in_pack(pack: Ty, change: &dyn Fn(Ty) -> Option<Ty>) -> Option<Ty> {
        match pack.kind() {
            TyKind::Pack(items) => Some(Ty::pack(&items.iter().map(|&item| change(item)).collect::<Option<Vec<_>>>()?)),
            _ => change(pack.each()).map(Ty::expand),
        }
    }

    pub(super) fn field_differential(self, db: &dyn Db, field: &Field) -> Option<Ty> {
        let is_constant = field.decl.is_some_and(|decl| decl.def.modifiers(db).contains(Modifiers::NO_DIFF));
        if is_constant { None } else { self.differential(db, field.ty) }
    }

    /// The `Differential` of a type that does not declare one: itself, if every field is its own differential.
    pub(super) fn synthesized_differential(self, db: &dyn Db, ty: Ty) -> Ty {
        if let Some(pack) = ty.tuple_pack(db) {
            return Ty::tuple(db, &[self.differential(db, pack).unwrap_or_else(Ty::error)]);
        }
        let is_own = |field: &Field| field.ty.has_error() || self.field_differential(db, field) == Some(field.ty);
        match ty.kind() {
            TyKind::Differential(_) => ty,
            // Decided on the declaration, so that generic code and its instances agree.
            TyKind::Struct(decl) if decl != decl.def.identity(db) => {
                let declared = Env::of(db, decl.def).synthesized_differential(db, decl.def.ty(db));
                if declared == decl.def.ty(db) { ty } else { Ty::new(TyKind::Differential(ty)) }
            }
            _ if self.fields(db, ty).iter().all(is_own) => ty,
            _ => Ty::new(TyKind::Differential(ty)),
        }
    }

    /// The pair that carries `ty` through a derivative, if `ty` is differentiable.
    pub fn differential_pair(self, db: &dyn Db, ty: Ty) -> Option<Ty> {
        if ty.is_pack() {
            Self::for_each_in_pack(ty, &|item| self.differential_pair(db, item))
        } else if self.conforms_to_known(db, ty, KnownType::IDifferentiable) {
            Some(Ty::known(db, KnownType::DifferentialPair, &[ty]))
        } else {
            let is_pointer = self.conforms_to_known(db, ty, KnownType::IDifferentiablePtrType);
            is_pointer.then(|| Ty::known(db, KnownType::DifferentialPtrPair, &[ty]))
        }
    }

    /// The signature of `decl` as differentiation sees it, and where to ask which of its types are differentiable. A
    /// function that is marked is differentiated as generic code, so that a `T` without a constraint is a constant. Any
    /// other gets its derivatives from outside, one instance at a time.
    pub fn primal_signature(self, db: &dyn Db, decl: DeclRef) -> (Env, Signature) {
        match decl.def.is_differentiable(db) {
            true => (Env::of(db, decl.def), decl.def.signature(db).clone()),
            false => (self, self.signature(db, decl)),
        }
    }

    /// The signature of `decl`, differentiated in each of the modes in turn. With `takes_receiver`, a method's `this`
    /// is an argument like any other.
    pub fn derived_signature(
        self,
        db: &dyn Db,
        decl: DeclRef,
        modes: &[Derivative],
        takes_receiver: bool,
    ) -> Signature {
        let (env, mut signature) = self.primal_signature(db, decl);
        if let Some(receiver) = signature.receiver.take_if(|_| takes_receiver) {
            let modifiers = if decl.def.has_attribute(db, KnownAttribute::NoDiffThis) {
                Modifiers::NO_DIFF
            } else {
                Modifiers::empty()
            };
            let this = Parameter {
                direction: receiver.direction,
                modifiers,
                ..Parameter::new(Name::new("this"), receiver.ty)
            };
            signature.params.insert(0, this);
        }
        let derived = modes.iter().fold(signature, |signature, &mode| env.derivative_signature(db, &signature, mode));
        if decl.def.is_differentiable(db) {
            derived.map(&mut |ty| self.instantiate(db, ty, decl.args))
        } else {
            derived
        }
    }

    /// The signature of the derivative of a function with the signature `primal`. The receiver stays as it is.
    pub fn derivative_signature(self, db: &dyn Db, primal: &Signature, mode: Derivative) -> Signature {
        let mut params = Vec::new();
        for &param in &primal.params {
            let is_constant = param.modifiers.contains(Modifiers::NO_DIFF);
            let pair = self.differential_pair(db, param.ty).filter(|_| !is_constant);
            let differential = self.differential(db, param.ty).filter(|_| !is_constant);
            let (ty, direction) = match (mode, differential, param.direction) {
                (Derivative::Forward, _, direction) => (pair.unwrap_or(param.ty), direction),
                (Derivative::Backward, Some(differential), Direction::Out) => (differential, Direction::In),
                (Derivative::Backward, Some(_), _) => (pair.unwrap_or(param.ty), Direction::InOut),
                (Derivative::Backward, None, Direction::Out) => continue,
                (Derivative::Backward, None, Direction::InOut) => (pair.unwrap_or(param.ty), Direction::In),
                (Derivative::Backward, None, direction) => (pair.unwrap_or(param.ty), direction),
            };
            params.push(Parameter { ty, direction, has_default: param.has_default && ty == param.ty, ..param });
        }
        let varying = Some(primal.result).filter(|_| !primal.result_is_constant);
        let result = match mode {
            Derivative::Forward => varying.and_then(|ty| self.differential_pair(db, ty)).unwrap_or(primal.result),
            Derivative::Backward => {
                let gradient = varying.and_then(|ty| self.differential(db, ty));
                params.extend(gradient.map(|ty| Parameter::new(Name::new("resultGradient"), ty)));
                Ty::void()
            }
        };
        Signature { params, result, ..*primal }
    }
}
