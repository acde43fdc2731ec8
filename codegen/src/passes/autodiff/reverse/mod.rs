//! Reverse mode: a *sweep* runs the function and writes to a [tape], and then the instructions are
//! undone from last to first, each passing the adjoint of its result on to its operands.
//!
//! The way back mirrors the function's regions. Nothing is restructured for the sake of `break`,
//! `continue` or `return`: the tape says how far each block got, and the rest of it is skipped.
//! Memory is never restored either, since all that was read from it is a value that the tape can keep.
//!
//! The way back is generated first, so that the sweep records only what it has asked for.

mod adjoint;
mod instruction;
mod sweep;
mod tape;

use self::adjoint::Adjoints;
use self::tape::{Record, Tape};
use super::activity::Activity;
use super::signature::{Passing, Signature};
use super::sum::count_down;
use super::tangent::{Half, half, join};
use super::{Differentiator, copier_into};
use crate::ir::{Block, Direction, Error, Function, Mode, Op, Result, Value};
use crate::passes::rewrite::Copier;

/// Each early exit in a block puts the rest of the block one level deeper.
const MAX_DEPTH: usize = 500;

pub(super) fn generate(
    differentiator: &mut Differentiator<'_>,
    source: &Function,
    header: &Function,
    signature: &Signature,
) -> Result<Function> {
    let activity = differentiator.activity(source, signature, Direction::Backward)?;
    let copier = copier_into(source, header);
    let (tape, adjoints) = (Tape::new(source), Adjoints::new(source));
    let mut reverse = Reverse { differentiator, signature, activity, copier, tape, adjoints };
    reverse.receive_parameters();
    let way_back = reverse.region(&Vec::from_iter((0..source.parameters.len() as u32).map(Value)), |reverse| {
        reverse.receive_adjoints();
        let body = reverse.undo_block(&source.body)?;
        reverse.copier.builder.function.body.extend(body);
        reverse.copier.builder.origin = header.origin;
        reverse.return_adjoints();
        Ok(())
    })?;
    let sweep = reverse.sweep()?;
    let mut function = reverse.copier.builder.finish();
    function.body.extend([reverse.tape.variables, sweep, way_back].concat());
    Ok(function)
}

struct Reverse<'a, 'm> {
    differentiator: &'a mut Differentiator<'m>,
    signature: &'a Signature,
    activity: Activity,
    copier: Copier<'a>,
    tape: Tape,
    adjoints: Adjoints,
}

/// Parameters.
impl<'a> Reverse<'a, '_> {
    fn parameters(&self) -> impl Iterator<Item = (Value, Mode, &'a Passing)> + use<'a> {
        let (own, passings) = (&self.copier.source.parameters, &self.signature.parameters);
        (0..).zip(own).zip(passings).map(|((index, own), passing)| (Value(index), own.mode, passing))
    }

    /// The sweep works on copies of what the function changes, since a derivative changes no primal value.
    fn receive_parameters(&mut self) {
        for (value, mode, passing) in self.parameters() {
            let own = &self.copier.source.parameters[value.index()];
            let received = match *passing {
                Passing::Plain(index, _) if matches!(mode, Mode::Ref | Mode::ConstRef) => {
                    self.copier.builder.parameter(index)
                }
                Passing::Plain(index, _) => self.copier.builder.read(self.copier.builder.parameter(index)),
                Passing::Differentiated { index, .. } if mode != Mode::Out => {
                    let pair = self.copier.builder.read(self.copier.builder.parameter(index));
                    half(&mut self.copier.builder, pair, Half::Primal, own.ty)
                }
                _ => self.copier.builder.zero(own.ty),
            };
            let received = self.copier.builder.argument(received, own);
            self.copier.define(value, received);
        }
    }

    fn receive_adjoints(&mut self) {
        for (value, mode, passing) in self.parameters() {
            let &Passing::Differentiated { index, tangent, .. } = passing else { continue };
            if matches!(mode, Mode::In | Mode::ConstRef) {
                continue;
            }
            let given = self.copier.builder.read(self.copier.builder.parameter(index));
            let adjoint =
                if mode == Mode::Out { given } else { half(&mut self.copier.builder, given, Half::Tangent, tangent) };
            self.set_adjoint(value, adjoint);
        }
    }

    fn return_adjoints(&mut self) {
        for (value, mode, passing) in self.parameters() {
            let Passing::Differentiated { index, parameter, tangent } = passing else { continue };
            if mode == Mode::Out || parameter.mode == Mode::In {
                continue;
            }
            let adjoint = self.take_adjoint(value).unwrap_or_else(|| self.zero(value, *tangent));
            let builder = &mut self.copier.builder;
            let (place, ty) = (builder.parameter(*index), self.copier.source[value].ty.held());
            let given = builder.load(place);
            let primal = half(builder, given, Half::Primal, ty);
            let pair = join(self.differentiator.module, builder, parameter.ty, primal, adjoint);
            builder.store(place, pair);
        }
    }
}

/// Control flow.
impl Reverse<'_, '_> {
    /// The block that undoes `block`. It is empty if no derivative flows through that.
    fn undo_block(&mut self, block: &[Value]) -> Result<Block> {
        if self.adjoints.depth() > MAX_DEPTH {
            let message = format!("a backward derivative through more than {MAX_DEPTH} branches and early exits");
            return Err(Error::unsupported(self.copier.builder.origin, message));
        }
        let exit = block.iter().position(|&value| self.tape.may_leave(value));
        let (certain, rest) = block.split_at(exit.map_or(block.len(), |exit| exit + 1));
        self.region(certain, |this| {
            if let (Some(&exit), [_, ..]) = (certain.last(), rest) {
                let undone = this.undo_block(rest)?;
                this.only_if(Record::Passed(exit), undone)?;
            }
            certain.iter().rev().try_for_each(|&value| this.undo(value))
        })
    }

    fn only_if(&mut self, record: Record, block: Block) -> Result<()> {
        if !block.is_empty() {
            let happened = self.replay(record);
            self.copier.builder.branch(happened, block, Block::new());
        }
        self.tape.check()
    }

    fn undo(&mut self, value: Value) -> Result<()> {
        let instruction = &self.copier.source[value];
        self.copier.locate(value);
        match (&instruction.op, &instruction.blocks[..]) {
            (Op::Scope, [body]) => {
                let undone = self.undo_block(body)?;
                self.copier.builder.function.body.extend(undone);
            }
            (Op::If(_), [then, otherwise]) => {
                let (then, otherwise) = (self.undo_block(then)?, self.undo_block(otherwise)?);
                if !(then.is_empty() && otherwise.is_empty()) {
                    let condition = self.recall(instruction.args[0]);
                    self.copier.builder.branch(condition, then, otherwise);
                }
            }
            (Op::Switch(_), cases) => {
                for (index, case) in cases.iter().enumerate().rev() {
                    let undone = self.undo_block(case)?;
                    self.only_if(Record::Entered(value, index), undone)?;
                }
            }
            (Op::Loop(_), [body, continuing]) => {
                self.copier.builder.begin_block();
                let undone = self.undo_block(continuing)?;
                self.only_if(Record::Entered(value, 1), undone)?;
                let mut iteration = self.copier.builder.end_block();
                iteration.extend(self.undo_block(body)?);
                if !iteration.is_empty() {
                    self.copier.locate(value);
                    let (counter, last) = (self.counter(value), self.replay(Record::LastIteration(value)));
                    self.copier.builder.store(counter, last);
                    count_down(&mut self.copier.builder, counter, iteration, self.tape.iterations(value));
                }
            }
            _ => self.undo_instruction(value)?,
        }
        self.tape.check()
    }
}
