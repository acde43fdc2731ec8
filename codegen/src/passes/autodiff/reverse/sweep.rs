//! Runs the function itself, and fills in the records that the way back reads.

use super::Reverse;
use super::tape::Record;
use crate::ir::{BinaryOp, Block, Op, Result, Value};

impl Reverse<'_, '_> {
    pub(super) fn sweep(&mut self) -> Result<Block> {
        let source = self.copier.source;
        // A `return` only ends the sweep.
        let scope = self.copier.builder.open(Op::Scope, &[]);
        self.copier.builder.begin_block();
        self.sweep_block(&source.body, scope)?;
        let body = self.copier.builder.end_block();
        Ok(self.copier.builder.block(|builder| builder.close(scope, vec![body])))
    }

    fn write(&mut self, record: Record, value: Value) {
        if self.tape.has(record) {
            let (place, value) = (self.record_place(record), self.copier.builder.read(value));
            self.copier.builder.store(place, value);
        }
    }

    fn write_flag(&mut self, record: Record, flag: bool) {
        let flag = self.copier.builder.bool(flag);
        self.write(record, flag);
    }

    fn sweep_block(&mut self, block: &[Value], scope: Value) -> Result<()> {
        for &value in block {
            let instruction = &self.copier.source[value];
            self.copier.locate(value);
            if let (Op::While, &[condition]) = (&instruction.op, &instruction.args[..]) {
                let goes_on = self.copier.get(condition);
                self.write(Record::Passed(value), goes_on);
                self.copier.copy(value);
                continue;
            }
            self.write_flag(Record::Passed(value), false);
            for (index, &arg) in instruction.args.iter().enumerate() {
                let arg = self.copier.get(arg);
                self.write(Record::Input(value, index), arg);
            }
            let result = match instruction.op {
                _ if !instruction.blocks.is_empty() => self.sweep_region(value, scope)?,
                Op::Return => self.copier.builder.emit(Op::Break(scope), &[], instruction.ty),
                Op::Call(callee) => {
                    let (callee, args) = (self.differentiator.substituted(callee)?, self.copier.operands(value));
                    let result = self.copier.builder.call(callee, &args, instruction.ty);
                    self.copier.define(value, result);
                    result
                }
                _ => self.copier.copy(value),
            };
            self.write(Record::Result(value), result);
            self.write_flag(Record::Passed(value), true);
        }
        Ok(())
    }

    fn sweep_region(&mut self, region: Value, scope: Value) -> Result<Value> {
        let instruction = &self.copier.source[region];
        let counter = self.tape.counter(region);
        if let Some(counter) = counter {
            let before_first = self.copier.builder.int(-1);
            self.copier.builder.store(counter, before_first);
        } else {
            (0..instruction.blocks.len()).for_each(|index| self.write_flag(Record::Entered(region, index), false));
        }
        let args = self.copier.operands(region);
        let copy = self.copier.open(region, &args);
        let mut blocks = Vec::new();
        for (index, block) in instruction.blocks.iter().enumerate() {
            self.copier.builder.begin_block();
            if let Some(counter) = counter.filter(|_| index == 0) {
                let builder = &mut self.copier.builder;
                let (previous, one) = (builder.load(counter), builder.int(1));
                let current = builder.binary(BinaryOp::Add, previous, one);
                builder.store(counter, current);
                self.write(Record::LastIteration(region), current);
                self.write_flag(Record::Entered(region, 1), false);
            }
            self.write_flag(Record::Entered(region, index), true);
            self.sweep_block(block, scope)?;
            blocks.push(self.copier.builder.end_block());
        }
        self.copier.builder.close(copy, blocks);
        Ok(copy)
    }
}
