//! How the parameters of a derivative line up with those of its function.

use super::tangent::{is_pair_with, pair_type, tangent_type};
use crate::ir::{
    Builder, Differentiation, Direction, Error, Function, FunctionId, Linkage, Mode, Module, Parameter, Result, Type,
};

pub(super) struct Signature {
    /// One for each parameter of the function.
    pub parameters: Vec<Passing>,
    /// The derivative's result.
    pub result: Type,
    /// The `Differential` of the function's result, if the derivative returns or takes it.
    pub result_tangent: Option<Type>,
}

pub(super) enum Passing {
    /// A backward derivative has nothing for an `out` parameter that is not differentiable.
    Omitted,
    /// As the derivative's parameter with this index, without a derivative.
    Plain(usize, Parameter),
    /// As a pair, or as the adjoint alone for an `out` parameter in a backward derivative.
    Differentiated { index: usize, parameter: Parameter, tangent: Type },
}

impl Signature {
    /// Goes by the types that `derivative` has, since a method's may take its receiver plain or as a pair.
    pub fn of(module: &Module, direction: Direction, primal: &Function, derivative: &Function) -> Result<Signature> {
        let mismatch = || {
            let message = format!("a derivative of `{}` with the parameters of `{}`", primal.name, derivative.name);
            Error::unsupported(derivative.origin, format!("{message} cannot be compiled"))
        };
        let mut given = derivative.parameters.iter().cloned().enumerate();
        let mut parameters = Vec::new();
        for own in &primal.parameters {
            let tangent = tangent_type(module, own.ty);
            let is_adjoint = direction == Direction::Backward && own.mode == Mode::Out;
            if is_adjoint && (own.no_diff || tangent.is_none()) {
                parameters.push(Passing::Omitted);
                continue;
            }
            let (index, parameter) = given.next().ok_or_else(mismatch)?;
            parameters.push(if parameter.ty == own.ty && !is_adjoint {
                Passing::Plain(index, parameter)
            } else {
                let carries = |&tangent: &Type| {
                    if is_adjoint { parameter.ty == tangent } else { is_pair_with(parameter.ty, tangent) }
                };
                let tangent = tangent.filter(carries).ok_or_else(mismatch)?;
                Passing::Differentiated { index, parameter, tangent }
            });
        }
        let tangent = tangent_type(module, primal.result);
        let result_tangent = match (direction, given.next(), given.next()) {
            (Direction::Forward, None, _) if derivative.result == primal.result => None,
            (Direction::Forward, None, _) => {
                Some(tangent.filter(|&ty| is_pair_with(derivative.result, ty)).ok_or_else(mismatch)?)
            }
            (Direction::Backward, None, _) => None,
            (Direction::Backward, Some((_, adjoint)), None) if Some(adjoint.ty) == tangent => tangent,
            _ => return Err(mismatch()),
        };
        Ok(Signature { parameters, result: derivative.result, result_tangent })
    }
}

/// The derivative of `primal` with respect to all that can have one, still without a body.
pub(super) fn declare(module: &mut Module, direction: Direction, id: FunctionId, primal: &Function) -> Function {
    let mut parameters = Vec::new();
    for own in &primal.parameters {
        let varying = Some(own.ty).filter(|_| !own.no_diff);
        let pair = varying.and_then(|ty| pair_type(module, ty));
        let (ty, mode) = match (direction, pair, own.mode) {
            (Direction::Forward, Some(pair), Mode::ConstRef) => (pair, Mode::In),
            (Direction::Forward, Some(pair), Mode::Ref) => (pair, Mode::InOut),
            (Direction::Forward, pair, mode) => (pair.unwrap_or(own.ty), mode),
            (Direction::Backward, None, Mode::Out) => continue,
            (Direction::Backward, None, Mode::InOut) => (own.ty, Mode::In),
            (Direction::Backward, None, mode) => (own.ty, mode),
            (Direction::Backward, Some(_), Mode::Out) => (tangent_type(module, own.ty).unwrap_or(own.ty), Mode::In),
            (Direction::Backward, Some(pair), _) => (pair, Mode::InOut),
        };
        parameters.push(Parameter { ty, mode, ..own.clone() });
    }
    let no_diff_result = primal.differentiation.no_diff_result;
    let varying = Some(primal.result).filter(|_| !no_diff_result);
    let result = match direction {
        Direction::Forward => varying.and_then(|ty| pair_type(module, ty)).unwrap_or(primal.result),
        Direction::Backward => {
            let adjoint = varying.and_then(|ty| tangent_type(module, ty));
            parameters.extend(adjoint.map(|ty| Parameter::new("d_result", ty, Mode::In)));
            Type::void()
        }
    };
    let mut derivative = Builder::like(primal, parameters, result).finish();
    derivative.name = direction.name_of(&primal.name);
    derivative.linkage = Linkage::Internal;
    let derivative_of = Some((direction, id));
    derivative.differentiation =
        Differentiation { differentiable: true, no_diff_result, derivative_of, ..Default::default() };
    derivative
}
