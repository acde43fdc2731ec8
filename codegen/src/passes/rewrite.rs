//! The frame of a pass that builds each function anew with the same regions.

use rustc_hash::FxHashMap;

use crate::ir::*;

/// The new function, and its region for each of the old one's.
pub(crate) struct Rebuilt {
    pub builder: Builder,
    regions: FxHashMap<Value, Value>,
}

impl Rebuilt {
    pub fn new(builder: Builder) -> Rebuilt {
        Rebuilt { builder, regions: FxHashMap::default() }
    }

    /// The new label for an old one.
    pub fn region(&self, old: Value) -> Value {
        self.regions.get(&old).copied().unwrap_or(old)
    }

    /// Adds an instruction without blocks like `model`, but with these operands and this type.
    pub fn copy(&mut self, model: &Instruction, args: &[Value], ty: Type) -> Value {
        let op = match model.op {
            Op::Break(region) => Op::Break(self.region(region)),
            Op::Continue(region) => Op::Continue(self.region(region)),
            ref op => op.clone(),
        };
        let value = self.builder.emit(op, args, ty);
        if let Some(name) = &model.name {
            self.builder.name(value, name.clone());
        }
        value
    }
}

pub(crate) trait Rewrite<'f> {
    fn source(&self) -> &'f Function;

    fn rebuilt(&mut self) -> &mut Rebuilt;

    /// The new value for an old one, as an operand of a region.
    fn operand(&mut self, old: Value) -> Result<Value>;

    /// Rewrites an instruction that has no blocks.
    fn instruction(&mut self, old: Value) -> Result<()>;

    fn region(&mut self, old: Value) -> Result<()> {
        self.copy_region(old)
    }

    /// Called when a block of the region has begun.
    fn enter_block(&mut self, _region: Value, _index: usize) {}

    fn block(&mut self, block: &[Value]) -> Result<()> {
        for &old in block {
            let instruction = &self.source()[old];
            self.rebuilt().builder.origin = instruction.origin;
            if instruction.blocks.is_empty() && !matches!(instruction.op, Op::Switch(_)) {
                self.instruction(old)?
            } else {
                self.region(old)?
            }
        }
        Ok(())
    }

    fn copy_region(&mut self, old: Value) -> Result<()> {
        let instruction = &self.source()[old];
        let args = instruction.args.iter().map(|&arg| self.operand(arg)).collect::<Result<Operands>>()?;
        let region = self.rebuilt().builder.open(instruction.op.clone(), &args);
        self.rebuilt().regions.insert(old, region);
        let mut blocks = Vec::new();
        for (index, block) in instruction.blocks.iter().enumerate() {
            self.rebuilt().builder.begin_block();
            self.enter_block(old, index);
            self.block(block)?;
            blocks.push(self.rebuilt().builder.end_block());
        }
        let builder = &mut self.rebuilt().builder;
        builder.origin = instruction.origin;
        builder.close(region, blocks);
        Ok(())
    }
}

/// The state of a rewrite that keeps most instructions as they are.
pub(crate) struct Copier<'f> {
    pub source: &'f Function,
    pub rebuilt: Rebuilt,
    values: Vec<Option<Value>>,
}

impl<'f> Copier<'f> {
    pub fn new(source: &'f Function) -> Copier<'f> {
        let rebuilt = Rebuilt::new(Builder::like(source, source.parameters.clone(), source.result));
        Copier { source, rebuilt, values: vec![None; source.instructions.len()] }
    }

    /// Adds the source's body, where `instruction` rewrites each instruction that has no blocks.
    pub fn finish_with(self, instruction: impl FnMut(&mut Copier<'f>, Value) -> Result<()>) -> Result<Function> {
        let mut rewrite = Copying { copier: self, instruction };
        rewrite.block(&rewrite.source().body)?;
        Ok(rewrite.copier.rebuilt.builder.finish())
    }

    pub fn value(&mut self, old: Value) -> Value {
        let instruction = &self.source[old];
        match (self.values[old.index()], &instruction.op) {
            (Some(new), _) => new,
            (None, Op::Parameter(_)) => old,
            (None, op) => self.rebuilt.builder.emit(op.clone(), &[], instruction.ty),
        }
    }

    pub fn set(&mut self, old: Value, new: Value) {
        self.values[old.index()] = Some(new);
    }

    pub fn copy(&mut self, old: Value) {
        let instruction = &self.source[old];
        let args: Operands = instruction.args.iter().map(|&arg| self.value(arg)).collect();
        let new = self.rebuilt.copy(instruction, &args, instruction.ty);
        self.set(old, new);
    }
}

struct Copying<'f, F> {
    copier: Copier<'f>,
    instruction: F,
}

impl<'f, F: FnMut(&mut Copier<'f>, Value) -> Result<()>> Rewrite<'f> for Copying<'f, F> {
    fn source(&self) -> &'f Function {
        self.copier.source
    }

    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.copier.rebuilt
    }

    fn operand(&mut self, old: Value) -> Result<Value> {
        Ok(self.copier.value(old))
    }

    fn instruction(&mut self, old: Value) -> Result<()> {
        (self.instruction)(&mut self.copier, old)
    }
}
