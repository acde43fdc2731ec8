//! Automatic differentiation: gives a body to every function that is declared as a derivative.
//!
//! The derivative of a value is its *tangent* in [forward] mode and its *adjoint* in [reverse] mode.
//! Both have the value's `Differential` type. A value is [active](activity) if it can have one that
//! is not zero; everything else is copied as it is.
//!
//! Derivatives are ordinary IR, so every target gets them and they can be differentiated again. They
//! call each other through the signatures that `fwd_diff` and `bwd_diff` have in the source, which
//! is how a hand-written derivative takes the place of a generated one.

mod activity;
mod forward;
mod linear;
mod prepare;
mod references;
mod reverse;
mod signature;
mod sum;
mod tangent;
mod trip_count;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::signature::Signature;
use super::rewrite::Copier;
use crate::ir::{
    Builder, Direction, Error, Function, FunctionId, Inlining, Intrinsic, Linkage, Module, Name, Op, Origin, Result,
    Value,
};

/// How often one function may be differentiated over again. Only one that uses its own derivative gets here.
const MAX_ORDER: u32 = 8;

pub(super) fn run(module: &mut Module) -> Result<()> {
    let (requested, orders, paired) = Default::default();
    let mut differentiator = Differentiator { module, requested, orders, paired };
    // Generating one derivative declares those of its callees, at the end.
    let mut next = 0;
    while let Some((&id, _)) = differentiator.module.functions.get_index(next) {
        differentiator.define(id)?;
        next += 1;
    }
    Ok(())
}

struct Differentiator<'m> {
    module: &'m mut Module,
    requested: FxHashMap<(Direction, FunctionId), FunctionId>,
    /// How many differentiations have led to each requested function.
    orders: FxHashMap<FunctionId, u32>,
    /// The copy of a function for the parameters that are pairs of [references].
    paired: FxHashMap<(FunctionId, Vec<bool>), FunctionId>,
}

/// A derivative, ready to be called.
struct Callee {
    id: FunctionId,
    primal: Arc<Function>,
    signature: Signature,
}

impl Differentiator<'_> {
    /// Generates the body of `id` if it is a derivative that has none yet.
    fn define(&mut self, id: FunctionId) -> Result<()> {
        let declared = self.module.function(id)?.clone();
        let Some((direction, primal)) = declared.differentiation.derivative_of else { return Ok(()) };
        let mut header = Function::clone(&declared);
        header.differentiation.derivative_of = None;
        header.differentiation.is_generated = true;
        self.module.functions.insert(id, Arc::new(header.clone()));

        let primal = self.substituted(primal)?;
        self.define(primal)?;
        let primal = self.with_pairs_of(primal, &header)?;
        let source = self.module.function(primal)?.clone();
        let custom = source.differentiation.custom(direction);
        let defined = match custom {
            Some(custom) if takes_the_same(&header, self.module.function(custom)?) => forwarding(&header, custom),
            _ => {
                let is_generated = custom.is_none() && self.has_derivative(&source, direction)?;
                if is_generated && matches!(source.linkage, Linkage::Import(_)) {
                    return Err(Error::unsupported(source.origin, "an imported function cannot be differentiated"));
                }
                let source = if is_generated { self.prepare(primal, direction)? } else { forwarding(&source, primal) };
                let signature = Signature::of(self.module, direction, &source, &header)?;
                match direction {
                    Direction::Forward => forward::generate(self, &source, &header, &signature),
                    Direction::Backward => reverse::generate(self, &source, &header, &signature),
                }
                .map_err(|error| Error { origin: error.origin.or(header.origin), ..error })?
            }
        };
        self.module.functions.insert(id, Arc::new(defined));
        Ok(())
    }

    /// What is differentiated in place of `id`.
    fn substituted(&self, id: FunctionId) -> Result<FunctionId> {
        Ok(self.module.function(id)?.differentiation.primal_substitute.unwrap_or(id))
    }

    /// Whether derivatives flow through the function. As in slangc, one that has only a backward derivative is a
    /// constant in forward mode, and the other way round is an error.
    fn has_derivative(&self, function: &Function, direction: Direction) -> Result<bool> {
        let marks = &function.differentiation;
        if marks.differentiable || marks.custom(direction).is_some() {
            return Ok(true);
        }
        if marks.forward.is_none() {
            return Ok(false);
        }
        let message = format!("`{}` has no backward derivative; write one, or mark it [Differentiable]", function.name);
        Err(Error::unsupported(function.origin, message))
    }

    /// The function whose derivative is that of the instruction: a call's callee, or a primitive written out.
    fn callee_of(&self, function: &Function, value: Value) -> Result<Option<FunctionId>> {
        match function[value].op {
            Op::Call(callee) => self.substituted(callee).map(Some),
            Op::Intrinsic(Intrinsic::Math(_)) => {
                Ok(self.module.math_rule(function, value).and_then(|rule| rule.expansion))
            }
            _ => Ok(None),
        }
    }

    /// The derivative of `id`: the source's own, or one that is yet to be generated.
    fn request(&mut self, direction: Direction, id: FunctionId, origin: Origin) -> Result<Callee> {
        let primal = self.module.function(id)?.clone();
        let known = primal.differentiation.custom(direction).or(self.requested.get(&(direction, id)).copied());
        let derivative = match known {
            Some(derivative) => derivative,
            None => {
                let order = self.orders.get(&id).map_or(1, |order| order + 1);
                if order > MAX_ORDER {
                    return Err(Error::unsupported(origin, format!("derivatives of an order above {MAX_ORDER}")));
                }
                let declared = signature::declare(self.module, direction, id, &primal);
                let derivative = self.module.add_function(declared);
                self.requested.insert((direction, id), derivative);
                self.orders.insert(derivative, order);
                derivative
            }
        };
        let signature = Signature::of(self.module, direction, &primal, self.module.function(derivative)?);
        let signature = signature.map_err(|error| Error { origin: error.origin.or(origin), ..error })?;
        Ok(Callee { id: derivative, primal, signature })
    }
}

/// Starts the derivative of `source` that has the signature of `header`.
fn copier_into<'f>(source: &'f Function, header: &Function) -> Copier<'f> {
    Copier::with_builder(source, Builder::like(header, header.parameters.clone(), header.result))
}

/// `d_x` for the derivative of `x`.
fn derivative_name(function: &Function, value: Value) -> Option<Name> {
    function[value].name.as_ref().map(|name| format!("d_{name}").into())
}

fn takes_the_same(a: &Function, b: &Function) -> bool {
    let passed = |function: &Function| Vec::from_iter(function.parameters.iter().map(|it| it.passed_type()));
    a.result == b.result && passed(a) == passed(b)
}

/// A function with the signature of `model` that does nothing but call `callee`.
fn forwarding(model: &Function, callee: FunctionId) -> Function {
    let mut builder = Builder::like(model, model.parameters.clone(), model.result);
    builder.function.inlining = Inlining::Always;
    let args: Vec<Value> = (0..model.parameters.len()).map(|index| builder.parameter(index)).collect();
    let result = builder.call(callee, &args, model.result);
    builder.ret(Some(result));
    builder.finish()
}
