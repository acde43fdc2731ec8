//! Calls of `fwd_diff(f)` and `bwd_diff(f)`. The callee is only declared here; a pass gives it its body.

use hir::decl::Direction as Passing;
use hir::ty::{Args, DeclRef, Ty};
use hir::typed::{Derivative, ExprId};
use hir::{Db, Instance, Name};

use super::call::resolve;
use super::{Header, Lowerer, Operand};
use crate::ir::{BinaryOp, Direction, Inlining, Op, Result};
use crate::lower::derivative::{has_written_zero, primal_parts};
use crate::lower::interface::function_key;
use crate::lower::key::{Callable, FunctionKey};
use crate::lower::types::{Types, unsupported};

const MAX_ORDER: usize = 8;

/// A function, differentiated in some modes in turn. With none it only calls the function, which
/// gives a body to what has none of its own, such as a primitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::lower) struct Derived {
    pub decl: DeclRef,
    modes: [Option<Derivative>; MAX_ORDER],
    /// A method was named without an object, so that `this` is an argument like any other.
    takes_receiver: bool,
}

impl Derived {
    pub fn once(decl: DeclRef, mode: Derivative) -> Self {
        Self { decl, modes: std::array::from_fn(|at| (at == 0).then_some(mode)), takes_receiver: true }
    }

    /// The same derivative of another function.
    fn of(self, decl: DeclRef) -> Self {
        Self { decl, ..self }
    }

    pub fn modes(self) -> impl DoubleEndedIterator<Item = Derivative> {
        self.modes.into_iter().flatten()
    }

    /// The last mode, and what it is applied to.
    fn split_last(mut self) -> Option<(Derivative, Derived)> {
        let last = self.modes.iter_mut().rev().find_map(Option::take)?;
        Some((last, self))
    }

    fn header(self, types: &Types<'_>) -> Header {
        let modes: Vec<_> = self.modes().collect();
        Header::of_signature(&types.env.derived_signature(types.db, self.decl, &modes, self.takes_receiver))
    }
}

pub(super) fn direction(mode: Derivative) -> Direction {
    match mode {
        Derivative::Forward => Direction::Forward,
        Derivative::Backward => Direction::Backward,
    }
}

/// The library's requirements are left out: derivatives flow through them wherever the conforming type has any.
pub(super) fn is_differentiable_requirement(db: &dyn Db, decl: DeclRef) -> bool {
    !decl.def.is_library(db) && decl.def.is_requirement(db) && decl.def.is_differentiable(db)
}

impl Lowerer<'_> {
    /// What is a constant to the interface stays one, even if the member that meets the requirement has a derivative.
    pub(super) fn call_requirement(
        &mut self,
        decl: DeclRef,
        mut receiver: Option<Operand>,
        mut args: Vec<Operand>,
    ) -> Result<Operand> {
        let db = self.db;
        let (env, signature) = self.types.env.primal_signature(db, decl);
        let is_constant = |ty: Ty| env.differential_pair(db, ty).is_none();
        let this = receiver.iter_mut().zip(signature.receiver.map(|this| (this.direction, this.ty)));
        let params = args.iter_mut().zip(signature.params.iter().map(|param| (param.direction, param.ty)));
        for (operand, (passing, ty)) in this.chain(params) {
            if passing == Passing::In && is_constant(ty) {
                *operand = self.detached(operand.clone())?;
            }
        }
        let result = self.call(decl, receiver, args)?;
        if is_constant(signature.result) { self.detached(result) } else { Ok(result) }
    }

    pub(super) fn call_derivative(
        &mut self,
        decl: DeclRef,
        modes: &[Derivative],
        receiver: Option<ExprId>,
        args: &[ExprId],
    ) -> Result<Operand> {
        if modes.len() > MAX_ORDER {
            return Err(unsupported(format!("derivatives of an order above {MAX_ORDER} cannot be compiled")));
        }
        let (decl, modes) = (self.concrete_decl(decl), std::array::from_fn(|at| modes.get(at).copied()));
        let derived = Derived { decl, modes, takes_receiver: receiver.is_none() };
        let header = derived.header(&self.types);
        let args = receiver.filter(|_| header.has_receiver).into_iter().chain(args.iter().copied());
        let opening = self.opening(decl).filter(|opening| opening.has_extra_receiver());
        let selector = receiver.filter(|_| opening.is_some()).map(|it| self.precise_value(it)).transpose()?;
        let operands = args.zip(&header.params).map(|(arg, param)| self.argument(arg, param.direction));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let Some((opening, selector)) = opening.zip(selector) else {
            return self.invoke(Callable::Derived(derived), &header, &operands);
        };
        let result = self.with_static_member((decl, opening), &selector, header.result, |this, decl| {
            let derived = derived.of(decl);
            let result = this.invoke(Callable::Derived(derived), &derived.header(&this.types), &operands)?;
            this.coerce(&result, header.result)
        });
        Ok(Operand::value(header.result, result?))
    }

    /// The operand's value, with no derivative.
    pub fn detached(&mut self, operand: Operand) -> Result<Operand> {
        if self.types.env.differential(self.db, operand.ty).is_none() {
            return Ok(operand);
        }
        let value = self.read(&operand)?;
        Ok(Operand::value(operand.ty, self.builder.fold(Op::Detach, &[value], self.builder.ty(value))))
    }

    /// The `dzero` of a `primal` that declares none: that of each of its fields.
    pub(super) fn synthesized_dzero(&mut self, dzero: DeclRef, primal: Ty, ty: Ty) -> Result<Operand> {
        if !has_written_zero(&self.types, primal) {
            return Ok(Operand::value(ty, self.zero(ty)?));
        }
        let mut zeros = Vec::new();
        for (part, primal) in self.types.parts(ty).iter().zip(primal_parts(&self.types, primal, ty)) {
            zeros.push(match primal {
                Some(primal) => {
                    let zero = self.call(DeclRef { def: dzero.def, args: Args::new(&[primal]) }, None, Vec::new())?;
                    self.read(&zero)?
                }
                None => self.zero(part.ty)?,
            });
        }
        Ok(Operand::value(ty, self.construct(ty, &zeros)?))
    }

    /// The `dadd` of a `primal` that declares none: that of each of its fields.
    pub(super) fn synthesized_dadd(&mut self, dadd: DeclRef, primal: Ty, a: &Operand, b: &Operand) -> Result<Operand> {
        let ty = a.ty;
        if self.types.lower(ty)?.scalar().is_some() {
            let (a, b) = (self.read(a)?, self.read(b)?);
            return Ok(Operand::value(ty, self.builder.binary(BinaryOp::Add, a, b)));
        }
        let mut sums = Vec::new();
        for (index, primal) in primal_parts(&self.types, primal, ty).into_iter().enumerate() {
            let (a, b) = (self.field(a.clone(), index)?, self.field(b.clone(), index)?);
            let sum = match primal {
                Some(primal) if primal.element().as_scalar().is_none() => {
                    self.call(DeclRef { def: dadd.def, args: Args::new(&[primal]) }, None, vec![a, b])?
                }
                _ => self.synthesized_dadd(dadd, a.ty, &a, &b)?,
            };
            sums.push(self.read(&sum)?);
        }
        Ok(Operand::value(ty, self.construct(ty, &sums)?))
    }

    pub(super) fn derived(&mut self, derived: Derived) -> Result<()> {
        let header = derived.header(&self.types);
        let mut params = self.begin(header.clone())?;
        if let Some((mode, primal)) = derived.split_last() {
            let primal = FunctionKey::new(self.db, self.types.context, self.differentiated(primal)).id();
            self.builder.function.differentiation.derivative_of = Some((direction(mode), primal));
            return Ok(());
        }
        let receiver = derived.decl.def.signature(self.db).receiver.map(|_| params.remove(0));
        let result = self.call(derived.decl, receiver, params)?;
        let result = self.coerce(&result, header.result)?;
        self.leave_with(result);
        self.builder.function.inlining = Inlining::Always;
        Ok(())
    }

    /// The backward derivative of `original` that an `__apply` stands for. That returns the result together with a
    /// context, which is called with a place for the adjoint of each input and then with the adjoint of the result.
    pub(super) fn applied(&mut self, original: DeclRef, apply: DeclRef) -> Result<()> {
        let (db, env) = (self.db, self.types.env);
        let primal = Header::declared(&self.types, original);
        if primal.params.iter().any(|param| param.direction.writes()) {
            return Err(unsupported("an '__apply' for a function with 'out' parameters cannot be compiled"));
        }
        let mut inputs =
            self.begin(Header::of_signature(&env.derived_signature(db, original, &[Derivative::Backward], true)))?;
        let mut adjoints = Vec::new();
        let of_result = inputs.split_off(primal.params.len().min(inputs.len()));
        for (input, _) in inputs.iter_mut().zip(&primal.params).filter(|(input, param)| input.ty != param.ty) {
            adjoints.push(self.field(input.clone(), 1)?);
            let value = self.field(input.clone(), 0)?;
            *input = self.snapshot(value)?;
        }
        let receiver = primal.has_receiver.then(|| inputs.remove(0));
        let both = self.call(apply, receiver, inputs)?;
        let context = self.field(both, 1)?;
        let way_back = env.members(db, context.ty, Name::new("operator()")).first();
        let way_back = way_back.ok_or_else(|| unsupported("the context that an '__apply' returns must be callable"))?;
        self.call(way_back.decl, Some(context), [adjoints, of_result].concat()).map(drop)
    }

    /// The function of the source itself, where that is all that a call would run.
    fn differentiated(&self, primal: Derived) -> Callable {
        match *resolve(self.db, self.types.context, primal.decl) {
            Instance::Decl(decl)
                if primal.modes().next().is_none()
                    && !decl.def.is_library(self.db)
                    && self.opening(primal.decl).is_none() =>
            {
                function_key(&self.types, decl).callable(self.db)
            }
            _ => Callable::Derived(primal),
        }
    }
}
