//! Instructions and their meaning.
//!
//! Each [`Op`] lists its operands as `(a, b)` and its nested blocks as `{a, b}`. Operands are never
//! converted implicitly. A value is visible to what follows it in its block, nested blocks included.
//! Constants, parameters and globals *float*: they are in no block, and are visible everywhere.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Constant, FunctionId, GlobalId, Intrinsic, Marker, Name, Origin, Type};

/// An instruction of one function, and the value that it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Instructions in the order they run. Nothing follows one that [leaves](Op::leaves_block) it.
pub type Block = Vec<Value>;

pub type Operands = SmallVec<[Value; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub op: Op,
    pub args: Operands,
    pub blocks: Vec<Block>,
    /// `void` where there is no result.
    pub ty: Type,
    pub origin: Origin,
    /// The source's name for the result.
    pub name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    // Floating values.
    Constant(Constant),
    /// The function's parameter with this index: a value if it is `in`, and otherwise a place.
    Parameter(u32),
    /// The place of a global. A resource's handle is loaded from it like any other value.
    Global(GlobalId),

    // Places.
    /// A new variable, whose content is undefined each time this is reached.
    Local,
    /// `(place)`: a field of a struct.
    Field(u32),
    /// `(place, integer)`: an array's element, a matrix's row or a vector's component.
    Index,
    /// `(handle)`: what a constant buffer or another block holds.
    Content,
    /// `(handle, integer)`: an element of a structured buffer.
    Element,
    /// `(handle, coordinates)`, and then the sample if it has several: a texel, to load, store or change atomically.
    Texel,
    /// `(texture, sampler)`: a combined texture. Simplification hands the two to each use of it.
    Combine,
    /// `(pointer)`: what it points to.
    Deref,
    /// `(place)`.
    Load,
    /// `(place, value)`.
    Store,

    // Pointers. They compare with `Binary` and become integers or other pointers with `Bitcast`.
    /// `(place)`.
    AddressOf,
    /// `(pointer, integer)`: moved by so many elements.
    Offset,

    // Arithmetic, component by component on scalars, vectors and matrices.
    /// `(a)`.
    Unary(UnaryOp),
    /// `(a, b)` of one type, except that a shift's count may be any integer of the same shape.
    Binary(BinaryOp),
    /// `(condition, a, b)`. A scalar condition chooses between values of any type; otherwise it has their shape.
    Select,
    /// `(a)`: the same shape with another component type. Floats truncate; a `bool` is `a != 0`.
    Convert,
    /// `(a)`: the same bytes as another type, both in their natural layout. Missing bytes are zero.
    Bitcast,

    // Composites.
    /// `(parts...)`: a struct from fields, an array from elements, a matrix from rows, or a vector
    /// from any mix of scalars and vectors with the right number of components.
    Construct,
    /// `(scalar)`: a vector or matrix with this in every component.
    Splat,
    /// `(composite)`: one field, element, row or component.
    Extract(u32),
    /// `(composite, integer)`: one element, row or component.
    ExtractAt,
    /// `(composite, part)`: a copy with one part replaced.
    Insert(u32),
    /// `(vector)`: two to four of its components.
    Swizzle(SmallVec<[u8; 4]>),

    // Calls.
    /// `(arguments...)`: a place for each parameter that is not `in`.
    Call(FunctionId),
    /// `(arguments...)`: a primitive of the standard library.
    Intrinsic(Intrinsic),
    /// `(operands...)`: a `spirv_asm` block.
    SpirvAsm(Arc<SpirvAsm>),
    /// `(arguments...)`: the text of an `__intrinsic_asm`, where `$0` is the first argument.
    TargetCode(Name),

    // Resources and stages.
    /// `(uint)`: the resource with this index in the bindless heap. Or `(resource)`: what is bound there, as another type.
    /// Or `(uint, uint)`: a combined texture, made of a texture from one heap and a sampler from another.
    FromHeap,
    /// `(uint)`: as `FromHeap`, where each type of Vulkan descriptor has a binding of its own.
    FromHeapOfKind,
    /// `(a)`: `a`, which may differ between the lanes of a wave when it chooses a resource. So may what is computed from it,
    /// and the passes leave one of these directly around each such index of a resource.
    NonUniform,
    /// `(stream, vertex)`. Entry-point legalisation stores the outputs and leaves `()`.
    AppendVertex,
    /// `(stream)`. Entry-point legalisation leaves `()`.
    RestartStrip,
    /// The fragment writes no outputs. A target may end it here, or go on for the sake of its neighbours' derivatives.
    Discard,
    /// `(a)`: `a`, through which no derivative flows.
    Detach,
    /// `(a)`: `a`, whose arithmetic must be done as written, without fusing or reordering.
    Precise,
    /// `(condition, string)`: simplification removes it if it folds to true, and otherwise fails.
    StaticAssert,
    /// `(a, b)`: `a`, which is `b` put into an interface value or taken out of one, and so has the derivative of `b`.
    Repack,
    /// `(string)`: the `int` that `getStringHash` gives. It has to fold.
    StringHash,
    /// Tells a debugger about the source, and does nothing. Its [`Event`](super::Event) gives the operands.
    Marker(Arc<Marker>),

    // Control flow.
    /// `{body}`: a region that `Break` can leave.
    Scope,
    /// `(condition) {then, else}`.
    If(BranchHint),
    /// `{body, continuing}`: runs both in turn until left. `continuing` sees no value of `body`, and
    /// is left only by a `While` at its end.
    Loop(LoopHints),
    /// `(condition)`: leaves the loop if it is false. It stands directly in a loop's body, or last in `continuing`.
    While,
    /// `(integer) {one block a case}`. A block that is not left falls into the next, as in C.
    Switch(Arc<[Case]>),
    /// Goes on after this enclosing `Scope`, `Loop` or `Switch`, however many others lie between.
    Break(Value),
    /// Goes on with the `continuing` block of this enclosing `Loop`.
    Continue(Value),
    /// `()` or `(value)`. The end of a `void` function returns by itself.
    Return,
    /// Execution never gets here.
    Unreachable,
}

impl Op {
    pub fn floats(&self) -> bool {
        matches!(self, Op::Constant(_) | Op::Parameter(_) | Op::Global(_))
    }

    pub fn leaves_block(&self) -> bool {
        matches!(self, Op::Break(_) | Op::Continue(_) | Op::Return | Op::Unreachable)
    }

    /// Whether the result depends on the operands alone, so that the instruction can be moved, repeated or dropped.
    pub fn is_pure(&self) -> bool {
        use Op::*;
        match self {
            Constant(_) | Parameter(_) | Global(_) | Field(_) | Index | Content | Element | Texel | Combine | Deref
            | AddressOf | Offset | Unary(_) | Binary(_) | Select | Convert | Bitcast | Construct | Splat
            | Extract(_) | ExtractAt | Insert(_) | Swizzle(_) | FromHeap | FromHeapOfKind | NonUniform | Detach
            | Precise | Repack | StringHash => true,
            Intrinsic(intrinsic) => intrinsic.effect() == super::Effect::Pure,
            _ => false,
        }
    }

    /// Whether it does no more than give a result, which may depend on memory.
    pub fn only_reads(&self) -> bool {
        match self {
            Op::Local | Op::Load => true,
            Op::Intrinsic(intrinsic) => intrinsic.effect() != super::Effect::Writes,
            op => op.is_pure(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Negate,
    /// `!` of a `bool`, `~` of an integer.
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    /// Component by component, for matrices too.
    Multiply,
    /// Integers round towards zero.
    Divide,
    /// Has the sign of the dividend, for floats too.
    Remainder,
    /// Of integers or `bool`s, as are `Or` and `Xor`. Both sides have been evaluated.
    And,
    Or,
    Xor,
    ShiftLeft,
    /// Arithmetic if the left side is signed.
    ShiftRight,
    Equal,
    /// The one comparison that is true for a NaN.
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

impl BinaryOp {
    pub const ALL: [BinaryOp; 16] = {
        use BinaryOp::*;
        [
            Add,
            Subtract,
            Multiply,
            Divide,
            Remainder,
            And,
            Or,
            Xor,
            ShiftLeft,
            ShiftRight,
            Equal,
            NotEqual,
            Less,
            LessEqual,
            Greater,
            GreaterEqual,
        ]
    };

    /// Whether the result is the operands' shape in `bool`s.
    pub fn is_comparison(self) -> bool {
        use BinaryOp::*;
        matches!(self, Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, BinaryOp::ShiftLeft | BinaryOp::ShiftRight)
    }

    pub fn symbol(self) -> &'static str {
        ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">="][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BranchHint {
    #[default]
    None,
    Flatten,
    Branch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LoopHints {
    pub unroll: Unroll,
    /// `[MaxIters]`, or the count of `[ForceUnroll]`.
    pub max_iterations: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Unroll {
    #[default]
    Default,
    /// `[unroll]`: passed on to the driver.
    Hint,
    /// `[loop]`.
    Never,
    /// `[ForceUnroll]`: done by the passes, or an error.
    Force,
}

/// The labels before one block of a `Switch`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// As [`Constant::Int`] holds them.
    pub values: Vec<i64>,
    pub is_default: bool,
}

/// The instructions of a `spirv_asm` block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpirvAsm {
    pub instructions: Vec<AsmInstruction>,
}

/// Operands are in the binary's order: `%r: $$T = OpFoo a` is `OpFoo $$T %r a`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AsmInstruction {
    /// Such as `OpIAdd`, or the opcode's number.
    pub opcode: Name,
    pub operands: Vec<AsmOperand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AsmOperand {
    /// `$x` or `&x`: the operand of the [`Op::SpirvAsm`] with this index, a value or a place.
    Argument(u32),
    /// Such an operand that is a constant integer once its function is inlined, and is written as a literal.
    Literal(u32),
    /// `$$T`.
    Type(Type),
    /// `%name`: an id that belongs to this block.
    Id(Name),
    /// `result`: the id of the block's value.
    Result,
    Integer(u32),
    String(Name),
    /// Enumerants joined by `|`, or `glsl450`.
    Words(Vec<Name>),
    /// `builtin(Name: T)`: the input variable with that decoration.
    Builtin(Name, Type),
}
