//! Copies the instructions of a function into its derivative.

use crate::ir::{Block, Builder, Function, Mode, Name, Op, Operands, Parameter, Value};

pub(super) struct Copier<'f> {
    pub source: &'f Function,
    pub builder: Builder,
    copies: Vec<Option<Value>>,
}

impl<'f> Copier<'f> {
    pub fn new(source: &'f Function, header: &Function) -> Self {
        let builder = Builder::like(header, header.parameters.clone(), header.result);
        Self { source, builder, copies: vec![None; source.instructions.len()] }
    }

    pub fn set(&mut self, value: Value, copy: Value) {
        self.copies[value.index()] = Some(copy);
    }

    /// The copy of a value. One that floats is copied when it is first asked for.
    pub fn get(&mut self, value: Value) -> Value {
        let instruction = &self.source[value];
        self.copies[value.index()].unwrap_or_else(|| self.builder.emit(instruction.op.clone(), &[], instruction.ty))
    }

    pub fn operands(&mut self, value: Value) -> Operands {
        self.source[value].args.iter().map(|&arg| self.get(arg)).collect()
    }

    /// Gives the instructions that follow the origin of this one.
    pub fn locate(&mut self, value: Value) {
        self.builder.origin = self.source[value].origin.or(self.builder.origin);
    }

    /// Copies an instruction that has no blocks.
    pub fn copy(&mut self, value: Value) -> Value {
        let instruction = &self.source[value];
        let op = match instruction.op {
            Op::Break(region) => Op::Break(self.get(region)),
            Op::Continue(region) => Op::Continue(self.get(region)),
            ref op => op.clone(),
        };
        let args = self.operands(value);
        let copy = self.builder.emit(op, &args, instruction.ty);
        self.define(value, copy);
        copy
    }

    /// As [`Copier::set`], and the copy takes over the name.
    pub fn define(&mut self, value: Value, copy: Value) {
        if let Some(name) = &self.source[value].name {
            self.builder.name(copy, name.clone());
        }
        self.set(value, copy);
    }

    pub fn open(&mut self, region: Value) {
        let args = self.operands(region);
        let copy = self.builder.open(self.source[region].op.clone(), &args);
        self.set(region, copy);
    }

    pub fn close(&mut self, region: Value, blocks: Vec<Block>) {
        let copy = self.get(region);
        self.builder.close(copy, blocks);
    }

    /// `d_x` for the derivative of `x`.
    pub fn derivative_name(&self, value: Value) -> Option<Name> {
        self.source[value].name.as_ref().map(|name| format!("d_{name}").into())
    }

    /// What a value is, or a place holds.
    pub fn read(&mut self, operand: Value) -> Value {
        if self.builder.ty(operand).is_place() { self.builder.load(operand) } else { operand }
    }

    /// A value or a place, whichever the parameter takes.
    pub fn argument(&mut self, operand: Value, parameter: &Parameter) -> Value {
        match parameter.mode {
            Mode::In => self.read(operand),
            _ if self.builder.ty(operand).is_place() => operand,
            _ => self.builder.temporary(operand),
        }
    }
}
