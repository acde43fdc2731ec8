//! Undoes the instructions that have no blocks.

use super::super::activity::is_written;
use super::super::linear;
use super::super::signature::Passing;
use super::super::sum::add_to;
use super::super::tangent::{Half, half, join, repack, tangent_part, tangent_type};
use super::Reverse;
use super::tape::{Record, is_outside};
use crate::ir::{BinaryOp, Builder, Direction, FunctionId, Mode, Op, Result, Type, TypeKind, Value};

impl Reverse<'_, '_> {
    pub(super) fn undo_instruction(&mut self, value: Value) -> Result<()> {
        let source = self.copier.source;
        if let Some(callee) = self.activity.callee(value) {
            return self.undo_call(value, callee);
        }
        for place in self.differentiator.clobbered(source, value, &self.activity)? {
            self.take_overwritten(place);
        }
        match (&source[value].op, &source[value].args[..]) {
            (Op::Return, &[result]) if self.signature.result_tangent.is_some() => {
                let last = self.copier.builder.function.parameters.len() - 1;
                let adjoint = self.copier.builder.read(self.copier.builder.parameter(last));
                self.accumulate(result, adjoint);
            }
            (Op::Store, &[place, stored]) => {
                if let Some(adjoint) = self.take_overwritten(place) {
                    self.accumulate(stored, adjoint);
                }
            }
            _ if source[value].ty.is_place() => {}
            _ => {
                if let Some(adjoint) = self.take_adjoint(value) {
                    self.pass_on(value, adjoint);
                }
            }
        }
        Ok(())
    }

    fn add_at(&mut self, primal: Type, place: Option<Value>, term: Value) {
        if let Some(place) = place {
            add_to(self.differentiator.module, &mut self.copier.builder, primal, place, term);
        }
    }

    /// Shares the adjoint of a result among the operands.
    fn pass_on(&mut self, value: Value, adjoint: Value) {
        let source = self.copier.source;
        let instruction = &source[value];
        match (&instruction.op, &instruction.args[..]) {
            (Op::Load, &[place]) => self.accumulate(place, adjoint),
            (Op::Extract(index), &[whole]) => {
                let place = self.adjoint_part(whole, *index);
                self.add_at(instruction.ty, place, adjoint);
            }
            (Op::ExtractAt, &[whole, index]) => {
                let place = self.adjoint_element(whole, index);
                self.add_at(instruction.ty, place, adjoint);
            }
            (Op::Swizzle(components), &[whole]) => {
                for (index, &component) in (0..).zip(components) {
                    let term = self.copier.builder.fold_extract(adjoint, index);
                    let place = self.adjoint_part(whole, component.into());
                    self.add_at(self.copier.builder.ty(term), place, term);
                }
            }
            (Op::Repack, &[_, from]) => {
                let ty = tangent_type(self.differentiator.module, source[from].ty);
                if let Some(term) = ty.and_then(|ty| repack(&mut self.copier.builder, adjoint, ty)) {
                    self.accumulate(from, term);
                }
            }
            (Op::Splat, &[scalar]) => {
                let sum = sum_of_components(&mut self.copier.builder, adjoint);
                self.accumulate(scalar, sum);
            }
            (Op::Insert(index), &[whole, part]) => {
                let Some(index) = tangent_part(self.differentiator.module, instruction.ty, *index) else {
                    return self.accumulate(whole, adjoint);
                };
                let replaced = self.copier.builder.fold_extract(adjoint, index);
                let zero = self.zero(part, self.copier.builder.ty(replaced));
                let kept = self.copier.builder.insert(adjoint, index, zero);
                self.accumulate(part, replaced);
                self.accumulate(whole, kept);
            }
            (Op::Construct, parts) if matches!(instruction.ty.kind(), TypeKind::Vector(..)) => {
                let mut next = 0;
                for &part in parts {
                    let components = Vec::from_iter(next..next + source[part].ty.width() as u8);
                    next += components.len() as u8;
                    let term = self.copier.builder.swizzle(adjoint, &components);
                    self.accumulate(part, term);
                }
            }
            (Op::Construct, parts) => {
                for (index, &part) in (0..).zip(parts) {
                    if let Some(index) = tangent_part(self.differentiator.module, instruction.ty, index) {
                        let term = self.copier.builder.fold_extract(adjoint, index);
                        self.accumulate(part, term);
                    }
                }
            }
            (_, args) => {
                let rule = self.differentiator.module.math_rule(source, value).cloned();
                for (operand, &arg) in args.iter().enumerate() {
                    if self.activity.is_active(arg)
                        && let Some(term) = linear::pull(rule.as_ref(), self, source, value, operand, adjoint)
                    {
                        self.accumulate(arg, term);
                    }
                }
            }
        }
    }

    /// The callee's derivative gets the arguments that the call had, and runs a sweep of its own.
    fn undo_call(&mut self, call: Value, callee: FunctionId) -> Result<()> {
        let source = self.copier.source;
        let (instruction, result) = (&source[call], self.take_adjoint(call));
        let has_active_place =
            instruction.args.iter().any(|&arg| source[arg].ty.is_place() && self.activity.is_active(arg));
        if result.is_none() && !has_active_place && !self.activity.reaches_custom_derivative(call) {
            return Ok(());
        }
        let callee = self.differentiator.request(Direction::Backward, callee, instruction.origin)?;
        let described = || instruction.args.iter().zip(&callee.primal.parameters).zip(&callee.signature.parameters);
        let mut args = Vec::new();
        for (position, ((&arg, own), passing)) in described().enumerate() {
            let adjoint = if is_written(own.mode) { self.take_overwritten(arg) } else { None };
            let (operand, parameter) = match passing {
                Passing::Omitted => continue,
                Passing::Plain(_, parameter) => (self.input(call, position, own.mode), parameter),
                Passing::Differentiated { parameter, tangent, .. } => {
                    let adjoint = adjoint.unwrap_or_else(|| self.zero(arg, *tangent));
                    if own.mode == Mode::Out {
                        (adjoint, parameter)
                    } else {
                        let input = self.input(call, position, own.mode);
                        let input = self.copier.builder.read(input);
                        (
                            join(self.differentiator.module, &mut self.copier.builder, parameter.ty, input, adjoint),
                            parameter,
                        )
                    }
                }
            };
            args.push(self.copier.builder.argument(operand, parameter));
        }
        if let Some(tangent) = callee.signature.result_tangent {
            args.push(result.unwrap_or_else(|| self.zero(call, tangent)));
        }
        self.copier.builder.call(callee.id, &args, callee.signature.result);

        for ((&arg, own), passing) in described() {
            if let &Passing::Differentiated { index, tangent, ref parameter } = passing
                && own.mode != Mode::Out
                && parameter.mode != Mode::In
            {
                let pair = self.copier.builder.read(args[index]);
                let term = half(&mut self.copier.builder, pair, Half::Tangent, tangent);
                self.accumulate(arg, term);
            }
        }
        Ok(())
    }

    /// What went into a call through one of its arguments.
    fn input(&mut self, call: Value, position: usize, mode: Mode) -> Value {
        let source = self.copier.source;
        let arg = source[call].args[position];
        match mode {
            Mode::In => self.recall(arg),
            Mode::Ref | Mode::ConstRef if is_outside(source, arg) => self.recall(arg),
            _ => self.replay(Record::Input(call, position)),
        }
    }
}

fn sum_of_components(builder: &mut Builder, value: Value) -> Value {
    let Some(count) = builder.ty(value).part_count() else { return value };
    let first = builder.fold_extract(value, 0);
    let sum = (1..count).fold(first, |sum, index| {
        let part = builder.fold_extract(value, index);
        builder.binary(BinaryOp::Add, sum, part)
    });
    sum_of_components(builder, sum)
}
