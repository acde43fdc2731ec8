//! The frame of a pass that builds each function anew with the same regions.

use crate::ir::*;

/// A new function, and what each value and region of the old one has become in it.
pub(crate) struct Copier<'f> {
    pub source: &'f Function,
    pub builder: Builder,
    copies: Vec<Option<Value>>,
}

impl<'f> Copier<'f> {
    pub fn new(source: &'f Function) -> Self {
        Self::with_builder(source, Builder::like(source, source.parameters.clone(), source.result))
    }

    /// A parameter stays the one at its position unless it is [set](Self::set).
    pub fn with_builder(source: &'f Function, builder: Builder) -> Self {
        Self { source, builder, copies: vec![None; source.instructions.len()] }
    }

    /// Adds the source's body, where `instruction` rewrites each instruction that has no blocks.
    pub fn finish_with(self, instruction: impl FnMut(&mut Self, Value) -> Result<()>) -> Result<Function> {
        let mut rewrite = Copying { copier: self, instruction };
        rewrite.body()?;
        Ok(rewrite.copier.builder.finish())
    }

    /// The copy of a value or region. One that floats is copied when it is first asked for.
    pub fn get(&mut self, old: Value) -> Value {
        let instruction = &self.source[old];
        match (self.copies[old.index()], &instruction.op) {
            (Some(new), _) => new,
            (None, Op::Parameter(_)) => old,
            (None, op) => self.builder.emit(op.clone(), &[], instruction.ty),
        }
    }

    pub fn operands(&mut self, old: Value) -> Operands {
        self.source[old].args.iter().map(|&arg| self.get(arg)).collect()
    }

    pub fn set(&mut self, old: Value, new: Value) {
        self.copies[old.index()] = Some(new);
    }

    /// As [`Self::set`], and the copy takes over the name.
    pub fn define(&mut self, old: Value, new: Value) {
        if let Some(name) = &self.source[old].name {
            self.builder.name(new, name.clone());
        }
        self.set(old, new);
    }

    /// Gives the instructions that follow the origin of this one.
    pub fn locate(&mut self, old: Value) {
        self.builder.origin = self.source[old].origin.or(self.builder.origin);
    }

    /// Copies an instruction that has no blocks.
    pub fn copy(&mut self, old: Value) -> Value {
        let args = self.operands(old);
        self.copy_with(old, &args, self.source[old].ty)
    }

    /// As [`Self::copy`], but with these operands and this type.
    pub fn copy_with(&mut self, old: Value, args: &[Value], ty: Type) -> Value {
        let op = match self.source[old].op {
            Op::Break(region) => Op::Break(self.get(region)),
            Op::Continue(region) => Op::Continue(self.get(region)),
            ref op => op.clone(),
        };
        let new = self.builder.emit(op, args, ty);
        self.define(old, new);
        new
    }

    /// Starts the copy of a region, and gives its label.
    pub fn open(&mut self, old: Value, args: &[Value]) -> Value {
        let region = self.builder.open(self.source[old].op.clone(), args);
        self.set(old, region);
        region
    }
}

pub(crate) trait Rewrite<'f> {
    fn copier(&mut self) -> &mut Copier<'f>;

    /// Rewrites an instruction that has no blocks.
    fn instruction(&mut self, old: Value) -> Result<()>;

    /// The new value for an old one, as an operand of a region.
    fn operand(&mut self, old: Value) -> Result<Value> {
        Ok(self.copier().get(old))
    }

    fn region(&mut self, old: Value) -> Result<()> {
        self.copy_region(old)
    }

    /// Called when a block of the region has begun.
    fn enter_block(&mut self, _region: Value, _index: usize) {}

    fn body(&mut self) -> Result<()> {
        let source = self.copier().source;
        self.block(&source.body)
    }

    fn block(&mut self, block: &[Value]) -> Result<()> {
        for &old in block {
            let instruction = &self.copier().source[old];
            self.copier().locate(old);
            if instruction.blocks.is_empty() && !matches!(instruction.op, Op::Switch(_)) {
                self.instruction(old)?
            } else {
                self.region(old)?
            }
        }
        Ok(())
    }

    fn copy_region(&mut self, old: Value) -> Result<()> {
        let instruction = &self.copier().source[old];
        let args = instruction.args.iter().map(|&arg| self.operand(arg)).collect::<Result<Operands>>()?;
        let region = self.copier().open(old, &args);
        let mut blocks = Vec::new();
        for (index, block) in instruction.blocks.iter().enumerate() {
            self.copier().builder.begin_block();
            self.enter_block(old, index);
            self.block(block)?;
            blocks.push(self.copier().builder.end_block());
        }
        self.copier().locate(old);
        self.copier().builder.close(region, blocks);
        Ok(())
    }
}

struct Copying<'f, F> {
    copier: Copier<'f>,
    instruction: F,
}

impl<'f, F: FnMut(&mut Copier<'f>, Value) -> Result<()>> Rewrite<'f> for Copying<'f, F> {
    fn copier(&mut self) -> &mut Copier<'f> {
        &mut self.copier
    }

    fn instruction(&mut self, old: Value) -> Result<()> {
        (self.instruction)(&mut self.copier, old)
    }
}
