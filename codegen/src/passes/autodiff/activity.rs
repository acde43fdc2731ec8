//! Finds the values and places of a function that can have a derivative other than zero.
//!
//! The analysis ignores the order of instructions: a variable is active throughout once anything
//! active is stored in it. Only locals and differentiated parameters are; a derivative that is
//! stored in a global or a buffer is dropped.

use rustc_hash::FxHashSet;

use super::Differentiator;
use super::linear::is_differentiable_primitive;
use super::signature::{Passing, Signature};
use super::tangent::{tangent_part, tangent_type};
use crate::ir::{BinaryOp, Direction, Error, Function, FunctionId, Mode, Op, Result, UnaryOp, Value};

pub(super) struct Activity {
    values: Vec<bool>,
    /// The instructions that are differentiated by calling the derivative of a function.
    calls: Vec<Option<FunctionId>>,
    /// Those of them that lead to a hand-written derivative.
    custom_calls: FxHashSet<Value>,
}

impl Activity {
    pub fn is_active(&self, value: Value) -> bool {
        self.values[value.index()]
    }

    pub fn reaches_custom_derivative(&self, call: Value) -> bool {
        self.custom_calls.contains(&call)
    }

    pub fn callee(&self, value: Value) -> Option<FunctionId> {
        self.calls[value.index()]
    }
}

impl Differentiator<'_> {
    pub(super) fn activity(
        &self,
        function: &Function,
        signature: &Signature,
        direction: Direction,
    ) -> Result<Activity> {
        let count = function.instructions.len();
        let mut activity =
            Activity { values: vec![false; count], calls: vec![None; count], custom_calls: FxHashSet::default() };
        for (active, passing) in activity.values.iter_mut().zip(&signature.parameters) {
            *active = matches!(passing, Passing::Differentiated { .. });
        }
        let mut order = Vec::new();
        function.walk(&function.body, &mut |value, _| order.push(value));
        for &value in &order {
            if let Some(callee) = self.callee_of(function, value)?
                && self.reaches_custom_derivative(callee, &mut FxHashSet::default())?
                && self.has_derivative(self.module.function(callee)?, direction)?
            {
                activity.calls[value.index()] = Some(callee);
                activity.custom_calls.insert(value);
            }
        }
        loop {
            let before = activity.values.clone();
            for &value in &order {
                self.spread(function, value, direction, &mut activity)?;
            }
            if activity.values == before {
                return Ok(activity);
            }
        }
    }

    /// A hand-written derivative may load or store derivatives of its own, whatever its arguments are.
    fn reaches_custom_derivative(&self, id: FunctionId, seen: &mut FxHashSet<FunctionId>) -> Result<bool> {
        let function = self.module.function(self.substituted(id)?)?;
        let marks = &function.differentiation;
        if marks.forward.or(marks.backward).is_some() || marks.derivative_of.is_some() {
            return Ok(true);
        }
        if marks.differentiable && seen.insert(id) {
            for (callee, _) in function.calls() {
                if self.reaches_custom_derivative(callee, seen)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Marks what one instruction makes active.
    fn spread(&self, function: &Function, value: Value, direction: Direction, activity: &mut Activity) -> Result<()> {
        let (module, instruction) = (&*self.module, &function[value]);
        let is_active = |index: usize| instruction.args.get(index).is_some_and(|&arg| activity.is_active(arg));
        let has_part = |whole: Value, index| tangent_part(module, function[whole].ty.held(), index).is_some();
        let any = (0..instruction.args.len()).any(is_active);
        let flows = match (&instruction.op, &instruction.args[..]) {
            (Op::Store, &[place, _]) => {
                if is_active(1) {
                    self.activate(function, place, activity);
                }
                false
            }
            (Op::Field(index) | Op::Extract(index), &[whole]) => any && has_part(whole, *index),
            (Op::Insert(index), _) => is_active(0) || (is_active(1) && has_part(value, *index)),
            (Op::Construct, args) => (0..args.len()).any(|index| is_active(index) && has_part(value, index as u32)),
            (Op::Repack, _) => is_active(1),
            (
                Op::Load
                | Op::Index
                | Op::ExtractAt
                | Op::Swizzle(_)
                | Op::Splat
                | Op::Convert
                | Op::Select
                | Op::NonUniform
                | Op::Precise
                | Op::Unary(UnaryOp::Negate)
                | Op::Binary(
                    BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Remainder,
                ),
                _,
            ) => any,
            _ => match self.callee_of(function, value)? {
                Some(callee) => self.spread_through_call(function, value, callee, direction, activity)?,
                None => any && is_differentiable_primitive(module, function, value),
            },
        };
        if flows && tangent_type(module, instruction.ty.held()).is_some() {
            activity.values[value.index()] = true;
        }
        Ok(())
    }

    /// Gives whether the result is active.
    fn spread_through_call(
        &self,
        function: &Function,
        call: Value,
        id: FunctionId,
        direction: Direction,
        activity: &mut Activity,
    ) -> Result<bool> {
        let callee = self.module.function(id)?;
        let varying = || function[call].args.iter().zip(&callee.parameters).filter(|(_, parameter)| !parameter.no_diff);
        if varying().any(|(&arg, _)| activity.is_active(arg)) && self.has_derivative(callee, direction)? {
            activity.calls[call.index()] = Some(id);
        }
        if activity.callee(call).is_none() {
            return Ok(false);
        }
        for (&arg, _) in varying().filter(|(_, parameter)| is_written(parameter.mode)) {
            self.activate(function, arg, activity);
        }
        Ok(!callee.differentiation.no_diff_result)
    }

    /// Marks the local that `place` is a part of, if a derivative stored there would be kept.
    fn activate(&self, function: &Function, mut place: Value, activity: &mut Activity) {
        while tangent_type(self.module, function[place].ty.held()).is_some() {
            place = match (&function[place].op, function[place].args.first()) {
                (Op::Local, _) => return activity.values[place.index()] = true,
                (Op::Index, Some(&whole)) => whole,
                (Op::Field(index), Some(&whole))
                    if tangent_part(self.module, function[whole].ty.held(), *index).is_some() =>
                {
                    whole
                }
                _ => return,
            };
        }
    }

    /// The active places that an instruction overwrites with something that has no derivative.
    pub(super) fn clobbered(&self, function: &Function, value: Value, activity: &Activity) -> Result<Vec<Value>> {
        let instruction = &function[value];
        let places = instruction.args.iter().copied().enumerate();
        let places = places.filter(|&(_, arg)| function[arg].ty.is_place() && activity.is_active(arg));
        Ok(match instruction.op {
            Op::Call(callee) => {
                let parameters = &self.module.function(callee)?.parameters;
                let is_output = |index: usize| parameters.get(index).is_some_and(|it| is_written(it.mode));
                places.filter(|&(index, _)| is_output(index)).map(|(_, place)| place).collect()
            }
            Op::AddressOf if activity.is_active(instruction.args[0]) => {
                let message = "derivatives cannot pass through a pointer to a variable";
                return Err(Error::unsupported(instruction.origin, message));
            }
            Op::SpirvAsm(_) | Op::TargetCode(_) => places.map(|(_, place)| place).collect(),
            _ => Vec::new(),
        })
    }
}

pub(super) fn is_written(mode: Mode) -> bool {
    matches!(mode, Mode::Out | Mode::InOut | Mode::Ref)
}
