//! The typed tree: a body after type inference, for code generation and validation.
//!
//! Every name is resolved, every overload chosen and every conversion explicit, so an operand has exactly the type that
//! its user expects. Types still mention the generic parameters in scope. Operands are evaluated left to right, and
//! no expression but a `Default` is an operand twice. Only what the root reaches is meaningful: the arenas hold leftovers.

mod visit;

use std::sync::Arc;

use la_arena::{Arena, Idx};

use crate::Name;
use crate::def::{AsmInstruction, BinaryOp, FloatBits, KnownAttribute, Modifiers, Origin, TargetCase, UnaryOp};
use crate::ty::{DeclRef, Ty};

pub type ExprId = Idx<Expr>;
pub type StmtId = Idx<Stmt>;
pub type LocalId = Idx<Local>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub exprs: Arena<Expr>,
    pub stmts: Arena<Stmt>,
    pub locals: Arena<Local>,
    /// Without `this`. An accessor has those of its subscript, and a setter then the new value.
    pub params: Vec<LocalId>,
    pub lambdas: Vec<Lambda>,
    pub root: Option<Root>,
}

impl Body {
    /// The type of an initialiser.
    pub fn value_type(&self) -> Option<Ty> {
        let Some(Root::Value(root)) = self.root else { return None };
        Some(self.exprs[root].ty)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// A constructor's block starts with `this` set to its [`ExprKind::Default`] and yields `this` unless it returns
    /// a value. The `return` of a `ref` accessor yields a place.
    Block(StmtId),
    /// An initialiser or a default argument.
    Value(ExprId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Local {
    /// Missing for a temporary of the checker's.
    pub name: Name,
    pub ty: Ty,
    /// `STATIC` and `GROUPSHARED` locals live as long as globals do.
    pub modifiers: Modifiers,
    pub origin: Origin,
}

/// It shares the arenas of the body around it, and captures by value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lambda {
    pub params: Vec<LocalId>,
    pub captures: Vec<LocalId>,
    pub captures_this: bool,
    pub result: Ty,
    pub body: StmtId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExprKind {
    /// An error has been reported.
    Error,
    /// Valid HLSL that cannot be compiled, and why.
    Unsupported(&'static str),
    Literal(Literal),
    /// A compile-time integer, such as a value parameter, an enum case or a `sizeof`. Instantiate it to get its value.
    Constant(Ty),
    /// All zero: the numbers, a null pointer, `none`, and aggregates of those. Also the value of a function's name.
    Zero,
    /// Like `Zero`, but the fields of a struct that have an initialiser get it.
    Default,

    // Places. Each is a plain value if its base is one.
    Local(LocalId),
    This,
    /// A global or static member. It may be an interface's requirement or `extern`: see `Env::resolve`.
    Global(DeclRef),
    /// The `index`th of `Env::fields` of the base's type, which is a struct or a tuple.
    Field {
        base: ExprId,
        index: u32,
    },
    /// An element of an array or vector, a row of a matrix, an element of a value pack, or what lies `index` elements
    /// past a pointer.
    Element {
        base: ExprId,
        index: ExprId,
    },
    /// Of a vector, a scalar or a tuple. One component gives a scalar.
    Swizzle {
        base: ExprId,
        components: Vec<u8>,
    },
    /// Rows and columns.
    MatrixSwizzle {
        base: ExprId,
        components: Vec<(u8, u8)>,
    },
    /// What a pointer, `ConstantBuffer`, `TextureBuffer` or `ParameterBlock` holds.
    Deref(ExprId),
    /// A property or subscript, read and written through `Env::accessor`.
    Storage {
        decl: DeclRef,
        receiver: Option<ExprId>,
        args: Vec<ExprId>,
    },

    AddressOf(ExprId),
    /// An `out` or `inout` argument is a place, or a [`Conversion::Place`] of one. A variadic parameter takes one
    /// argument, a pack. A receiver of interface type means dynamic dispatch.
    Call {
        callee: Callee,
        receiver: Option<ExprId>,
        args: Vec<ExprId>,
    },
    /// The default value of the `index`th parameter: see `default_argument`.
    DefaultArgument {
        callee: DeclRef,
        index: u32,
    },
    /// The value of a field's initialiser, which is the body of that field.
    FieldInitializer(DeclRef),
    /// `Negate`, `Not` or `Complement`, element by element, on a number, vector, matrix or enum.
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    /// Element by element, with both operands always evaluated. They have one type, except that a shift's count may
    /// have another integer element, and that an integer is added to or subtracted from a pointer.
    Binary {
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
    },
    /// Evaluates only one of its arms. `&&` and `||` on scalars become this.
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// Evaluates both arms. The condition is a `bool`, or a vector or matrix of them in the shape of the arms.
    Select {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// Yields the value.
    Assign {
        place: ExprId,
        value: ExprId,
    },
    /// `+=`, `++` and their like: finds the place once, reads it into `old`, and stores `value`, which uses `old`.
    Update {
        place: ExprId,
        old: LocalId,
        value: ExprId,
        yields_old: bool,
    },
    /// Evaluates `value` into `local`, then yields `body`. Later operands of the `Construct`s around it can read it too.
    Let {
        local: LocalId,
        value: ExprId,
        body: ExprId,
    },
    /// Yields the second.
    Sequence(ExprId, ExprId),
    Convert {
        conversion: Conversion,
        value: ExprId,
    },
    /// A struct or tuple from one value per field, an array from one per element, or a vector or matrix from scalars,
    /// vectors and matrices of its own element type that fill it exactly, row by row.
    Construct(Vec<ExprId>),
    /// A pack of these values, where an operand that is itself a pack is spliced in.
    Pack(Vec<ExprId>),
    /// The pack made by evaluating the pattern for each element in turn. `packs` are the type packs that it runs over.
    Expand {
        pattern: ExprId,
        packs: Vec<Ty>,
    },
    /// The current element of a pack or tuple, inside an `Expand`. A place if the operand is one.
    Each(ExprId),
    /// The elements of a pack or tuple from `start` on, as many as this expression's type has.
    Slice {
        base: ExprId,
        start: u32,
    },
    /// Whether `from`, or the type inside `value` if that has an interface type, is `to` or conforms to it.
    Is {
        value: Option<ExprId>,
        from: Ty,
        to: Ty,
    },
    /// The value as the `Optional` that is this expression's type: `none` unless `Is` would hold.
    As(ExprId),
    HasValue(ExprId),
    /// The value in an `Optional`.
    Unwrap(ExprId),
    /// The `index`th of [`Body::lambdas`].
    Lambda(u32),
    /// A call whose error goes to the nearest `catch` of its type, or else out of the function.
    Try(ExprId),
    NoDiff(ExprId),
    SpirvAsm(Vec<AsmInstruction<ExprId, Ty>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Bool(bool),
    /// Within the range of its type.
    Int(i128),
    Float(FloatBits),
    String(Arc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Callee {
    /// A function, method or constructor, after differentiating it in these modes in turn. Also a static constant that
    /// is read through a value of interface type.
    Function { decl: DeclRef, derivatives: Vec<Derivative> },
    /// A lambda, a function's name or a parameter of `functype`.
    Value(ExprId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Derivative {
    Forward,
    Backward,
}

impl Derivative {
    pub const ALL: [Self; 2] = [Self::Forward, Self::Backward];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Forward => "fwd_diff",
            Self::Backward => "bwd_diff",
        }
    }
}

/// From the operand's type to the expression's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// Each element to another scalar type, in the same shape. Enums count as their underlying type. Once generic
    /// arguments are known the two types may be the same.
    Numeric,
    /// A scalar to every element of a vector or matrix of its type.
    Splat,
    /// The leading elements, or leading rows and columns, of the same element type; a scalar is the first element.
    Truncate,
    /// The same elements, row by row, between a vector and a matrix.
    Reshape,
    /// A value, or one of another interface type, to an interface type.
    ToInterface,
    /// A value to the `Optional` of its type.
    Wrap,
    /// Among pointers, integers and `bool`.
    Pointer,
    /// An array to the unsized array of its element.
    Unsize,
    /// A lambda or function's name to a `functype`.
    ToFunction,
    /// The two types are the same once generic arguments are known.
    Identity,
    /// Allowed by a constraint `To(From)`: see `Env::conversion`.
    Constrained,
    /// A place of another numeric type, or of a struct with the same fields: converted when read and back when written.
    Place,
    /// The value of a place, so that a callee which changes it changes a copy.
    Copy,
    /// The place that the operand, an `Assign` or `Update`, has changed.
    Assigned,
    /// Evaluates the operand and drops it.
    ToVoid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stmt {
    pub kind: StmtKind,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StmtKind {
    /// A scope, at whose end its deferred statements run.
    Block(Vec<StmtId>),
    Expr(ExprId),
    Local {
        local: LocalId,
        init: Option<ExprId>,
    },
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
        hints: Vec<Hint>,
    },
    /// A `for`'s initialiser is an earlier statement of a block around it.
    Loop {
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        tests_first: bool,
        hints: Vec<Hint>,
    },
    Switch {
        value: ExprId,
        cases: Vec<Case>,
        hints: Vec<Hint>,
    },
    TargetSwitch {
        on_stage: bool,
        cases: Vec<TargetCase<StmtId>>,
    },
    /// A statement that a `break` with a label can leave.
    Labeled {
        label: Name,
        body: StmtId,
    },
    /// Leaves the `Labeled` statement, or without a label the innermost loop, switch or target switch.
    Break(Option<Name>),
    Continue,
    Return(Option<ExprId>),
    Discard,
    Defer(StmtId),
    Throw(ExprId),
    /// Catches errors of the local's type, or all errors if there is none.
    Catch {
        body: StmtId,
        local: Option<LocalId>,
        handler: StmtId,
    },
    IntrinsicAsm {
        text: Arc<str>,
        args: Vec<ExprId>,
    },
}

/// Falls through to the next unless it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Compile-time integers, or `None` for `default`.
    pub labels: Vec<Option<Ty>>,
    pub body: Vec<StmtId>,
}

/// An attribute on a statement, such as `[unroll]` or `[MaxIters(8)]`. `$for` has the hint `ForceUnroll`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub attribute: Option<KnownAttribute>,
    /// A compile-time integer.
    pub argument: Option<Ty>,
}
