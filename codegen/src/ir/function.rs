//! Functions: a signature, an arena of instructions, and the tree of blocks that orders them.

use super::{Block, Constant, FunctionId, Instruction, Name, Op, Origin, Type, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub name: Name,
    pub origin: Origin,
    pub parameters: Vec<Parameter>,
    pub result: Type,
    pub inlining: Inlining,
    pub linkage: Linkage,
    pub differentiation: Differentiation,
    /// Indexed by [`Value`]. The parameters come first, and an operand always precedes its user.
    /// An instruction that neither floats nor is in a block is garbage.
    pub instructions: Vec<Instruction>,
    /// Empty for an import, and for a derivative that is yet to be generated.
    pub body: Block,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub name: Name,
    /// The type of the value, whatever the mode.
    pub ty: Type,
    pub mode: Mode,
    pub no_diff: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// An immutable value. A parameter that the source assigns to is copied to a local.
    In,
    /// A place, which a target may copy out of when the function returns.
    Out,
    /// A place, which a target may copy into and out of.
    InOut,
    /// The caller's place itself.
    Ref,
    /// The caller's place, which the function only reads.
    ConstRef,
}

impl Parameter {
    pub fn new(name: impl Into<Name>, ty: Type, mode: Mode) -> Parameter {
        Parameter { name: name.into(), ty, mode, no_diff: false }
    }

    /// The type of the argument.
    pub fn passed_type(&self) -> Type {
        if self.mode == Mode::In { self.ty } else { self.ty.place() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Inlining {
    #[default]
    Default,
    /// `[ForceInline]`. The inlined code of a function without an origin takes that of the call.
    Always,
    /// `[noinline]`.
    Never,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Linkage {
    #[default]
    Internal,
    /// Kept, with its signature, for other modules to call by this name.
    Export(Name),
    /// Defined by another module under this name.
    Import(Name),
    /// Defined nowhere, which is an error if it is called. It is only there for its hand-written derivatives.
    Undefined,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Differentiation {
    pub differentiable: bool,
    pub no_diff_result: bool,
    /// The derivatives that the source supplies.
    pub forward: Option<FunctionId>,
    pub backward: Option<FunctionId>,
    /// What to differentiate in place of this function.
    pub primal_substitute: Option<FunctionId>,
    /// This is `fwd_diff(f)` or `bwd_diff(f)`: it has that signature, and differentiation gives it a body.
    pub derivative_of: Option<(Direction, FunctionId)>,
    /// Differentiation has given it its body.
    pub is_generated: bool,
    /// What a generated backward derivative keeps between running its function and going back.
    pub records: Vec<Kept>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kept {
    pub name: Name,
    pub ty: Type,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// What the derivative of the function `primal` is called.
    pub fn name_of(self, primal: &str) -> Name {
        format!("{}_{primal}", if self == Direction::Forward { "fwd" } else { "bwd" }).into()
    }
}

impl Differentiation {
    /// The derivative that the source supplies.
    pub fn custom(&self, direction: Direction) -> Option<FunctionId> {
        if direction == Direction::Forward { self.forward } else { self.backward }
    }

    /// The functions that differentiating this one may need.
    pub fn related(&self) -> impl Iterator<Item = FunctionId> {
        let primal = self.derivative_of.map(|(_, primal)| primal);
        [self.forward, self.backward, self.primal_substitute, primal].into_iter().flatten()
    }
}

impl std::ops::Index<Value> for Function {
    type Output = Instruction;

    fn index(&self, value: Value) -> &Instruction {
        &self.instructions[value.index()]
    }
}

impl std::ops::IndexMut<Value> for Function {
    fn index_mut(&mut self, value: Value) -> &mut Instruction {
        &mut self.instructions[value.index()]
    }
}

impl Function {
    pub fn constant(&self, value: Value) -> Option<&Constant> {
        match &self[value].op {
            Op::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    /// What a place is a part of: the first place in its chain of fields and indices.
    pub fn root(&self, mut place: Value) -> Value {
        while let (Op::Field(_) | Op::Index, Some(&whole)) = (&self[place].op, self[place].args.first()) {
            place = whole;
        }
        place
    }

    /// Visits the instructions of a block and of those nested in it, each before its own blocks.
    pub fn walk<'f>(&'f self, block: &[Value], visit: &mut impl FnMut(Value, &'f Instruction)) {
        for &value in block {
            let instruction = &self[value];
            visit(value, instruction);
            for nested in instruction.blocks.iter().filter(|nested| !nested.is_empty()) {
                self.walk(nested, visit);
            }
        }
    }

    /// Whether any instruction of a block, or of one nested in it, passes the test.
    pub fn any(&self, block: &[Value], test: &mut impl FnMut(&Instruction) -> bool) -> bool {
        block.iter().any(|&value| test(&self[value]) || self[value].blocks.iter().any(|nested| self.any(nested, test)))
    }

    /// The instructions of the body that pass the test, in order. It is quick where there are none.
    pub fn find(&self, test: impl Fn(&Instruction) -> bool) -> Vec<Value> {
        let mut found = Vec::new();
        // The arena is read much faster than the tree, but also holds garbage.
        if self.instructions.iter().any(&test) {
            self.walk(&self.body, &mut |value, instruction| found.extend(test(instruction).then_some(value)));
        }
        found
    }

    /// Whether any instruction of the body passes the test.
    pub fn has(&self, test: impl Fn(&Instruction) -> bool) -> bool {
        self.instructions.iter().any(&test) && self.any(&self.body, &mut |instruction| test(instruction))
    }

    /// Whether the block's last instruction leaves it.
    pub fn is_left(&self, block: &[Value]) -> bool {
        block.last().is_some_and(|&last| self[last].op.leaves_block())
    }

    /// The functions that the body calls, with each call's origin, repeats included.
    pub fn calls(&self) -> Vec<(FunctionId, Origin)> {
        let mut calls = Vec::new();
        self.walk(&self.body, &mut |_, instruction| {
            if let Op::Call(callee) = instruction.op {
                calls.push((callee, instruction.origin));
            }
        });
        calls
    }

    /// The globals that the body uses, repeats included.
    pub fn globals(&self) -> Vec<super::GlobalId> {
        let mut globals = Vec::new();
        self.walk(&self.body, &mut |_, instruction| {
            for &arg in &instruction.args {
                if let Op::Global(global) = self[arg].op {
                    globals.push(global);
                }
            }
        });
        globals
    }
}
