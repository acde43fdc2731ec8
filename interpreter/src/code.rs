//! The interpreter's own form of an entry point: a flat list of steps on registers.
//!
//! A register holds one scalar for each lane. A *temporary* is written by one step, in all lanes. A register of a
//! *variable* is written only in the active lanes, and those of one variable are consecutive.
//!
//! There is no stack. A lane that branches forwards waits at a label, and the batch takes it up again when it gets there.
//! So lanes reconverge where their structured region ends, and the state of a batch is its position and its masks.

use std::sync::Arc;

use codegen::ir::intrinsic::{AtomicOp, Barrier, MathOp, TextureOp, WaveCombiner, WaveScan};
use codegen::ir::{BinaryOp, LexicalScope, Name, Origin, Scalar, SystemValue, Type, UnaryOp, Varying};

use crate::machine::Kernel;
use crate::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub u32);

impl Register {
    /// The constant zero, which also stands for an operand or a result that a step does not have.
    pub const ZERO: Register = Register(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The register so many after this one, in the same variable.
    pub fn plus(self, count: u32) -> Register {
        Register(self.0 + count)
    }
}

/// What an index out of range gives when it does not trap. Reading there gives zero, and writing does nothing.
pub const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub action: Action,
    pub result: Register,
    pub operands: [Register; 4],
    /// Its result is the same in every lane, for the whole run.
    pub is_invariant: bool,
    /// How many of those follow directly.
    pub invariants_after: u16,
}

/// Each lists its operands as `(a, b)`. A lone number indexes the table of [`Code`] with the same name.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// `(a, b, c, d)`, of this type.
    Compute(Function, Scalar),
    /// A `Compute` that has a vectorised loop of its own.
    Kernel(Kernel),
    /// `(condition, a, b)`.
    Select,
    /// `(a)`: `a`, which counts as written even if it was not.
    Define,

    /// The variable that starts at the result has not been written.
    Declare {
        count: u32,
    },
    /// `(variable)`.
    Read,
    /// As `Read`, but what the variable never received counts as a written zero.
    ReadQuietly,
    /// `(value)`, into the result.
    Write,
    /// `(variable, offset)`: the register so many after the first.
    ReadAt,
    /// `(value, offset)`, into the register so many after the result.
    WriteAt,
    /// `(offset, index, resource)`: the offset of an element, after checking the index.
    Index(u32),

    /// `(resource, address)`, with `offset` more bytes.
    Load {
        scalar: Scalar,
        offset: u32,
    },
    /// `(resource, address, value)`.
    Store {
        scalar: Scalar,
        offset: u32,
    },
    /// `(resource, address, value, expected)`.
    Atomic(AtomicOp, Scalar),
    /// `(_, slot)`: a scalar of group-shared memory, `offset` slots further.
    LoadShared {
        offset: u32,
    },
    /// `(_, slot, value)`.
    StoreShared {
        scalar: Scalar,
        offset: u32,
    },
    /// `(_, slot, value, expected)`.
    AtomicShared(AtomicOp, Scalar),
    /// `(resource, level)`.
    Query(Query),
    /// `(texture, x, y, z)`: the address of a texel.
    TexelAddress,
    Texture(u32),

    /// `(value, a, b)`.
    Wave(WaveFunction, Scalar),
    /// `(value)`: what the lane has whose index in the quad is `own & keep ^ flip`.
    Quad {
        keep: u8,
        flip: u8,
    },
    IsHelper,
    /// The steps that the batch has run.
    Clock,
    Print(u32),
    Abort(u32),

    /// `(condition)`: the lanes in which it is `when` go on at the label. If none is left, the batch skips to `next`.
    Branch {
        when: bool,
        label: u32,
        next: u32,
    },
    /// All active lanes go on at the label.
    Jump {
        label: u32,
        next: u32,
    },
    /// Takes up the lanes that wait here.
    Label {
        label: u32,
        next: u32,
    },
    /// Goes back to the start of a loop.
    Repeat {
        start: u32,
    },
    /// The active lanes become helpers, or end if nothing needs those.
    Discard {
        next: u32,
    },
    Barrier(Barrier),
    /// A debugger may stop here. It always does at a `debugBreak`.
    Statement {
        is_break: bool,
    },
    End,
}

impl Action {
    /// Whether it does no more than fill its result, which is a temporary.
    pub fn only_computes(self) -> bool {
        use Action::*;
        matches!(
            self,
            Compute(..)
                | Kernel(_)
                | Select
                | Define
                | Read
                | ReadQuietly
                | ReadAt
                | Index(_)
                | Load { .. }
                | LoadShared { .. }
                | Query(_)
                | TexelAddress
                | Wave(..)
                | Quad { .. }
                | IsHelper
                | Clock
        )
    }

    /// What it computes, and from which type.
    pub fn operation(self) -> Option<(Function, Scalar)> {
        match self {
            Self::Kernel(kernel) => Some(kernel.operation()),
            Self::Compute(function, scalar) => Some((function, scalar)),
            _ => None,
        }
    }

    /// Where the batch goes when this step leaves no lane active.
    pub fn next_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Branch { next, .. } | Self::Jump { next, .. } | Self::Label { next, .. } | Self::Discard { next } => {
                Some(next)
            }
            _ => None,
        }
    }
}

/// An operation on scalars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// One of those that work component by component.
    Math(MathOp),
    Convert(Scalar),
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    Bytes,
    /// The resource that holds a buffer's counter.
    Counter,
    Extent {
        axis: u8,
    },
    Layers,
    Levels,
}

/// Masks have one bit for each lane of a wave, in two words.
#[derive(Clone, Copy, Debug)]
pub enum WaveFunction {
    LaneIndex,
    LaneCount,
    WaveIndex,
    WaveCount,
    IsFirstLane,
    AllEqual,
    Ballot {
        word: u8,
    },
    Match {
        word: u8,
    },
    ReadFirst,
    /// `(value, lane)`.
    ReadLane,
    /// `(value, distance, cluster size or zero)`.
    Rotate,
    /// `(value, lane in the quad)`.
    QuadReadLane,
    /// `(value)`, `(value, cluster size)` or `(value, low word, high word)`.
    Scan(WaveScan, WaveCombiner),
}

#[derive(Debug)]
pub struct IndexCheck {
    /// The type of the index.
    pub scalar: Scalar,
    pub stride: u32,
    pub bound: Bound,
    /// What is indexed, or a part of it.
    pub name: Name,
}

#[derive(Clone, Copy, Debug)]
pub enum Bound {
    Length(u32),
    /// The array starts at this byte of its resource, and fills the rest.
    Resource {
        start: u32,
    },
}

/// Coordinates and levels are `float`s, or `int`s in a load or a store. Absent components are zero.
#[derive(Debug)]
pub struct TextureStep {
    pub op: TextureOp,
    pub texture: Register,
    pub sampler: Register,
    /// The axes, and then the layer.
    pub coordinate: [Register; 4],
    /// The level, or the bias.
    pub level: Register,
    pub lowest_level: Option<Register>,
    pub compare: Option<Register>,
    pub gradient: Option<[[Register; 3]; 2]>,
    /// One for each texel of a gather with several, and otherwise one.
    pub offsets: Vec<[Register; 3]>,
    /// The channels that are stored, or the variable that receives those that are read.
    pub channels: [Register; 4],
}

#[derive(Debug)]
pub struct Format {
    pub text: Name,
    pub arguments: Vec<Argument>,
}

#[derive(Debug)]
pub enum Argument {
    Text(Name),
    Numbers(Scalar, Vec<Register>),
}

/// A variable in registers or in group-shared memory.
#[derive(Clone, Debug)]
pub struct Storage {
    pub name: Name,
    pub ty: Type,
    /// Its first register or slot.
    pub first: u32,
    /// A global of the source, which a debugger lists.
    pub is_global: bool,
}

/// A variable that the pipeline fills before a batch runs, or reads afterwards.
#[derive(Clone, Debug)]
pub struct Port {
    pub name: Name,
    pub varying: Varying,
    pub system_value: Option<SystemValue>,
    pub ty: Type,
    pub first: Register,
}

/// What a debugger sees at a step.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub scope: Option<Arc<LexicalScope>>,
    /// The last of [`Code::locals`] that is declared here.
    pub local: Option<u32>,
}

#[derive(Debug)]
pub struct Local {
    pub name: Name,
    pub ty: Type,
    pub scope: Arc<LexicalScope>,
    /// Its scalars, unless it is a reference.
    pub registers: Arc<[Register]>,
    pub reference: Option<Reference>,
    pub previous: Option<u32>,
}

/// Where a variable lies, or what a parameter refers to. Each lists the registers of its local, of which `offset` holds
/// what indices that are not constant add.
#[derive(Clone, Copy, Debug)]
pub enum Reference {
    /// `(offset, first register)`.
    Registers,
    /// `(offset, _)`.
    Shared(Position),
    /// `(offset, resource)`.
    Memory(Position),
}

#[derive(Clone, Copy, Debug)]
pub struct Location {
    pub origin: Origin,
    pub context: u32,
}

#[derive(Debug, Default)]
pub struct Code {
    /// The last is `End`.
    pub steps: Vec<Step>,
    /// One for each step.
    pub locations: Vec<Location>,
    pub register_count: usize,
    pub label_count: u32,
    pub shared_slots: u32,
    pub constants: Vec<(Register, u64)>,
    pub has_64_bit_values: bool,
    /// Whether a lane reads from others of its quad, so that helper lanes are needed.
    pub has_quad_reads: bool,
    pub has_derivatives: bool,
    pub has_atomics: bool,
    pub reads_parameters: bool,

    pub indices: Vec<IndexCheck>,
    pub textures: Vec<TextureStep>,
    pub formats: Vec<Format>,

    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    /// Receives the number of thread groups along each axis.
    pub group_count: Option<Register>,
    /// In the order of their registers, as `shared` is in that of its slots.
    pub variables: Vec<Storage>,
    pub shared: Vec<Storage>,
    pub contexts: Vec<Context>,
    pub locals: Vec<Local>,
}

impl Code {
    /// The variable that has this register, which must be a variable's.
    pub fn variable_at(&self, register: Register) -> Option<&Storage> {
        Storage::holding(&self.variables, register.0)
    }
}

impl Storage {
    /// The last of `all` that does not start after `index`.
    pub fn holding(all: &[Storage], index: u32) -> Option<&Storage> {
        all[..all.partition_point(|storage| storage.first <= index)].last()
    }
}
