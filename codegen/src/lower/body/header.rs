//! What a function of the IR takes and gives, worked out in the same way for its body and for its callers.

use hir::Name;
use hir::decl::{Direction, Parameter, Signature};
use hir::def::{DefKind, Modifiers};
use hir::layout::Special;
use hir::ty::{Args, DeclRef, Ty, TyKind};

use super::Operand;
use super::mutation::receiver_direction;
use crate::ir::{self, AddressSpace, Field, MemoryLayout, Mode, Result, Type, TypeKind};
use crate::lower::dynamic::Opening;
use crate::lower::types::Types;

#[derive(Clone)]
pub(in crate::lower) struct Header {
    /// The receiver comes first.
    pub params: Vec<Parameter>,
    pub has_receiver: bool,
    pub result: Ty,
    pub throws: Option<Ty>,
    /// A `ref` accessor, which returns an address and is always inlined.
    pub returns_place: bool,
}

/// The fields of what a throwing function returns. It lacks the last if its result is `void`.
pub(super) mod outcome {
    pub const FAILED: u32 = 0;
    pub const ERROR: u32 = 1;
    pub const VALUE: u32 = 2;
}

/// A mesh shader writes its outputs whether it says `out` or not.
pub(super) fn passing(db: &dyn hir::Db, param: &Parameter) -> Direction {
    let is_output = matches!(Special::of(db, param.ty), Some(Special::MeshOutput { .. }))
        || param.modifiers.intersects(Modifiers::VERTICES | Modifiers::INDICES | Modifiers::PRIMITIVES);
    if is_output { Direction::Out } else { param.direction }
}

fn receiver(ty: Ty, direction: Direction) -> Parameter {
    Parameter { direction, ..Parameter::new(Name::new("this"), ty) }
}

impl Header {
    pub fn without_params(result: Ty) -> Self {
        Self { params: Vec::new(), has_receiver: false, result, throws: None, returns_place: false }
    }

    pub fn declared(types: &Types<'_>, decl: DeclRef) -> Self {
        let returns_place = decl.def.kind(types.db) == DefKind::RefAccessor;
        let mut signature = types.env.signature(types.db, decl);
        if let Some((this, direction)) = signature.receiver.as_mut().zip(receiver_direction(types.db, decl.def)) {
            this.direction = direction;
        }
        Self { returns_place, ..Self::of_signature(&signature) }
    }

    pub fn of_signature(signature: &Signature) -> Self {
        let this = signature.receiver.map(|this| receiver(this.ty, this.direction));
        Self {
            params: this.into_iter().chain(signature.params.iter().copied()).collect(),
            has_receiver: this.is_some(),
            result: signature.result,
            throws: signature.throws,
            returns_place: false,
        }
    }

    pub fn dispatching(types: &Types<'_>, decl: DeclRef, opening: Opening, selector: Ty) -> Self {
        let mut header = Self::declared(types, decl);
        if opening.has_extra_receiver() {
            header.params.insert(0, receiver(selector, Direction::In));
            header.has_receiver = true;
        }
        header
    }

    /// A lambda's receiver holds its captures.
    pub fn lambda(types: &Types<'_>, ty: Ty) -> Self {
        let TyKind::Lambda { owner, index, params, result } = ty.kind() else { return Self::without_params(ty) };
        let body = hir::typed_body(types.db, owner);
        let locals = body.lambdas.get(index as usize).into_iter().flat_map(|lambda| &lambda.params);
        let params = locals.zip(params.iter()).map(|(&local, &ty)| {
            let local = &body.locals[local];
            Parameter { direction: Direction::of(local.modifiers), ..Parameter::new(local.name, ty) }
        });
        let params = std::iter::once(receiver(ty, Direction::In)).chain(params).collect();
        Self { params, has_receiver: true, ..Self::without_params(result) }
    }

    /// Takes over the types of the operands that tell more than their parameters' do.
    pub fn refined(mut self, types: &Types<'_>, operands: &[Operand]) -> Self {
        for (param, operand) in self.params.iter_mut().zip(operands) {
            let is_unsized = matches!(param.ty.kind(), TyKind::Array { count: None, .. });
            let is_opened = types.is_dynamic(param.ty) && !types.is_dynamic(operand.ty) && !param.direction.writes();
            if is_unsized || is_opened {
                param.ty = operand.ty;
            }
        }
        self
    }

    pub fn with_param_types(mut self, types: Args) -> Self {
        self.params.iter_mut().zip(types.iter()).for_each(|(param, &ty)| param.ty = ty);
        self
    }

    pub fn param_types(&self) -> Args {
        self.params.iter().map(|param| param.ty).collect()
    }

    pub fn lower_params(&self, types: &mut Types<'_>) -> Result<Vec<ir::Parameter>> {
        let lower = |param: &Parameter| {
            let ty = types.lower(param.ty)?;
            let mode = mode(passing(types.db, param), ty);
            let no_diff = param.modifiers.contains(Modifiers::NO_DIFF);
            Ok(ir::Parameter { name: param.name.as_str().into(), ty, mode, no_diff })
        };
        self.params.iter().map(lower).collect()
    }

    pub fn lower_result(&self, types: &mut Types<'_>) -> Result<Type> {
        let result = types.lower(self.result)?;
        if self.returns_place {
            return Ok(address_of(result));
        }
        let Some(error) = self.throws else { return Ok(result) };
        let mut fields = vec![Field::new("failed", Type::bool()), Field::new("error", types.lower(error)?)];
        fields.extend((!result.is_void()).then(|| Field::new("value", result)));
        Ok(Type::structure("Outcome", fields))
    }
}

/// What a `ref` accessor returns. Inlining removes it, so its address space does not matter.
fn address_of(ty: Type) -> Type {
    Type::pointer(ty, AddressSpace::Thread, MemoryLayout::NATURAL)
}

pub(in crate::lower) fn is_copyable(ty: Type) -> bool {
    !ty.contains(&|part| matches!(part.kind(), TypeKind::RayQuery(_) | TypeKind::HitObject))
}

fn mode(direction: Direction, ty: Type) -> Mode {
    match direction {
        Direction::In if is_copyable(ty) => Mode::In,
        Direction::In | Direction::ConstRef => Mode::ConstRef,
        Direction::Out => Mode::Out,
        Direction::InOut => Mode::InOut,
        Direction::Ref => Mode::Ref,
    }
}
