//! The sanitiser's checks on values and control flow, and how a trap is raised.
//!
//! What was never written may be copied and computed with, as a half-filled struct often is. It traps where it would
//! change the outcome: in a condition, an index or an output. The trap then points at the read.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{Origin, UnaryOp};
use diagnostics::{Code, codes};

use super::registers::Blame;
use super::{Environment, Machine, Mask, lanes, show, to_float};
use crate::code::{Action, Function, Register, Step};
use crate::{Halt, Invocation, Paused, Trap};

impl<'s> Machine<'s> {
    /// The lanes that can trap.
    #[inline(always)]
    pub(super) fn checked(&self) -> Mask {
        if self.settings.sanitize { self.effective() } else { 0 }
    }

    pub(super) fn origin_of(&self, step: usize) -> Origin {
        self.code.locations[step].origin
    }

    /// At the step that is running.
    pub(super) fn trap(&self, code: Code, lane: usize, message: String, environment: &mut Environment<'_, 's>) -> Halt {
        self.raise(self.new_trap(code, lane, message), lane, environment)
    }

    pub(super) fn new_trap(&self, code: Code, lane: usize, message: String) -> Trap {
        let (invocation, origin) = (self.invocations[lane], self.origin_of(self.position));
        Trap { code, origin, message: format!("in {invocation}, {message}"), invocation, related: None }
    }

    #[cold]
    pub(super) fn raise(&self, trap: Trap, lane: usize, environment: &mut Environment<'_, 's>) -> Halt {
        let paused = Paused::new(self, lane, environment.memory.resources(), environment.shared, false);
        environment.observer.trapped(&trap, &paused);
        Halt::Trap(Box::new(trap))
    }

    #[inline(always)]
    pub(super) fn after_computing(&self, step: &Step, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        self.taint(step.result, &step.operands[..3]);
        if self.settings.stop_at_nan { self.check_nan(step, environment) } else { Ok(()) }
    }

    /// The result is unwritten wherever an operand is.
    #[inline(always)]
    pub(super) fn taint(&self, result: Register, operands: &[Register]) {
        let unwritten = operands.iter().fold(0, |mask, &operand| mask | self.registers[operand].unwritten.get());
        self.registers[result].unwritten.set(unwritten);
        if unwritten & self.active != 0 {
            self.settle_blame(result, operands);
        }
    }

    #[cold]
    fn settle_blame(&self, result: Register, operands: &[Register]) {
        let mut rows = operands.iter().map(|&operand| &self.registers[operand]);
        let blame = rows.find(|row| row.unwritten.get() & self.active != 0).and_then(|row| row.blame.get());
        self.registers[result].blame.set(blame.map(|blame| Blame { is_final: true, ..blame }));
    }

    #[inline(always)]
    pub(super) fn require_written(&self, value: Register, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        match lanes(self.registers[value].unwritten.get() & self.checked()).next() {
            Some(lane) => Err(self.read_of_unwritten(self.registers[value].blame.get(), lane, environment)),
            None => Ok(()),
        }
    }

    /// For when the batch has ended. An output that is simply left out is zero.
    pub fn require_written_output(&self, output: Register, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        self.registers[output].blame.get().map_or(Ok(()), |_| self.require_written(output, environment))
    }

    #[cold]
    pub(super) fn read_of_unwritten(
        &self,
        blame: Option<Blame>,
        lane: usize,
        environment: &mut Environment<'_, 's>,
    ) -> Halt {
        let name = blame.and_then(|Blame { step, source, .. }| match self.code.steps[step as usize].action {
            Action::LoadShared { .. } | Action::AtomicShared(..) => self.shared_name(source),
            _ => {
                let variable = self.code.variable_at(Register(source)).filter(|it| !it.name.is_empty())?;
                Some(format!(
                    "{}{}",
                    variable.name,
                    self.shader.sizes.path_to_scalar(variable.ty, source - variable.first)
                ))
            }
        });
        let what = name.map_or_else(|| "a value".to_owned(), |name| format!("`{name}`"));
        let mut trap = self.new_trap(codes::READ_OF_UNWRITTEN, lane, format!("{what} is read, but was never written"));
        if let Some(read) = blame.map(|blame| self.origin_of(blame.step as usize)).filter(|&read| read != trap.origin) {
            let used = std::mem::replace(&mut trap.origin, read);
            trap.related = (used != self.program.origin).then(|| (used, "the value is used here".to_owned()));
        }
        self.raise(trap, lane, environment)
    }

    #[inline(never)]
    fn check_nan(&self, step: &Step, environment: &mut Environment<'_, 's>) -> Result<(), Halt> {
        let Some((function, scalar)) = step.action.operation() else { return Ok(()) };
        let Some(arity) = float_arity(function).filter(|_| scalar.is_float()) else { return Ok(()) };
        let operands = &step.operands[..arity];
        let is_nan = |register, lane| to_float(self.registers.get(register, lane), scalar).is_nan();
        let makes_nan = |&lane: &usize| is_nan(step.result, lane) && !operands.iter().any(|&it| is_nan(it, lane));
        let written = self.effective() & !self.registers[step.result].unwritten.get();
        let Some(lane) = lanes(written).find(makes_nan) else { return Ok(()) };

        let values: Vec<_> = operands.iter().map(|&it| show(self.registers.get(it, lane), scalar)).collect();
        let operation = match function {
            Function::Binary(op) => values.join(&format!(" {} ", op.symbol())),
            Function::Math(op) => format!("{}({})", op.name(), values.join(", ")),
            _ => values.concat(),
        };
        Err(self.trap(codes::NAN_PRODUCED, lane, format!("`{operation}` gives NaN"), environment))
    }

    #[cold]
    pub(super) fn out_of_steps(&self, environment: &mut Environment<'_, 's>) -> Halt {
        let lane = lanes(self.effective()).chain(lanes(self.active)).next().unwrap_or(0);
        let message = format!("this loop has not ended after {} steps", self.settings.max_steps);
        self.trap(codes::STEP_LIMIT, lane, message, environment)
    }

    /// The batch is at a barrier that `absent` does not wait at.
    #[cold]
    pub fn divergent_barrier(&self, absent: Invocation, environment: &mut Environment<'_, 's>) -> Halt {
        let lane = lanes(self.active).next().unwrap_or(0);
        let message = format!("this barrier waits for {absent}, which has taken another path");
        self.trap(codes::DIVERGENT_BARRIER, lane, message, environment)
    }
}

/// How many operands have the result's type, if that is a float too.
fn float_arity(function: Function) -> Option<usize> {
    use MathOp::*;
    match function {
        Function::Binary(op) => (!op.is_comparison()).then_some(2),
        Function::Math(Clamp | Lerp | Smoothstep | Fma) => Some(3),
        Function::Math(Min | Max | Fmod | Pow | Atan2 | Step) => Some(2),
        Function::Math(IsNan | IsInf | FloatToHalfBits | FrexpExponent) => None,
        Function::Math(_) | Function::Unary(UnaryOp::Negate) => Some(1),
        Function::Unary(UnaryOp::Not) | Function::Convert(_) => None,
    }
}
