//! The expression store: expressions and statements as they are written, in arenas.
//!
//! Types are expressions too, because only name resolution tells them apart.

use std::sync::Arc;

use dialect::Scalar;
use la_arena::{Arena, Idx};

use super::{Decorations, DefId, KnownAttribute, Modifiers};
use crate::Name;

pub type ExprId = Idx<Expr>;
pub type StmtId = Idx<Stmt>;
pub type LocalId = Idx<Local>;
pub type AttributeId = Idx<Attribute>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExpressionStore {
    pub exprs: Arena<Expr>,
    pub stmts: Arena<Stmt>,
    pub locals: Arena<Local>,
    pub attributes: Arena<Attribute>,
}

impl ExpressionStore {
    /// The statements of a loop's `init`, which is a block where it declares a struct and its variables.
    pub(crate) fn loop_declarations<'a>(&'a self, init: &'a StmtId) -> &'a [StmtId] {
        if let Stmt::Block(stmts) = &self.stmts[*init] { stmts } else { std::slice::from_ref(init) }
    }

    pub(super) fn shrunk(mut self) -> Self {
        shrink(&mut self.exprs);
        shrink(&mut self.stmts);
        shrink(&mut self.locals);
        shrink(&mut self.attributes);
        self
    }
}

/// Moves an arena into a block of its exact size. mimalloc ignores a `shrink_to_fit` that saves less than half.
pub(crate) fn shrink<T>(arena: &mut Arena<T>) {
    let old = std::mem::replace(arena, Arena::with_capacity(arena.len()));
    old.into_iter().for_each(|(_, value)| _ = arena.alloc(value));
}

/// The block of a callable, or the initialiser of a variable or enum case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub store: ExpressionStore,
    pub root: Option<Root>,
    /// The parser recovered somewhere inside, so that what is missing may only be unfinished.
    pub has_syntax_errors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Block(StmtId),
    Initializer(ExprId),
}

/// A local variable or a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Local {
    pub name: Name,
    pub decorations: Decorations,
    /// With the declarator folded in. `None` for `var x` and `let x`.
    pub ty: Option<ExprId>,
    /// A parameter's default value.
    pub init: Option<ExprId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    /// With `_` for `::`, as in `vk_binding`.
    pub name: Name,
    /// `None` for an attribute that the program declares, or that nothing does.
    pub known: Option<KnownAttribute>,
    pub args: Vec<ExprId>,
    pub form: AttributeForm,
}

/// How an attribute is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeForm {
    /// `[vk::binding(1)]`
    Bracketed,
    /// `layout(binding = 1)`
    LayoutQualifier,
    /// `__implicit_conversion(50)`
    Modifier,
}

impl Attribute {
    pub fn new(name: Name, args: Vec<ExprId>, form: AttributeForm) -> Self {
        let recognize = match form {
            AttributeForm::Bracketed => KnownAttribute::from_bracketed,
            AttributeForm::LayoutQualifier => KnownAttribute::from_layout_qualifier,
            AttributeForm::Modifier => KnownAttribute::from_modifier,
        };
        Self { name, known: recognize(name.as_str()), args, form }
    }

    pub fn is(&self, known: KnownAttribute) -> bool {
        self.known == Some(known)
    }

    pub fn is_any(&self, known: &[KnownAttribute]) -> bool {
        self.known.is_some_and(|own| known.contains(&own))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    /// A syntax error has been reported here.
    Missing,
    Literal(Literal),
    /// Also `this` and `This`, and `operator+` used as a name.
    Name(Name),
    /// `::name`
    GlobalName(Name),
    /// A type declared in place, as in `struct { int x; } value;`.
    Declared(DefId),
    /// The type that its declaration's qualifiers make of the struct of an interface block.
    InterfaceBlock(ExprId),
    Paren(ExprId),
    /// `()` or `(a, b)`: a tuple from Slang 2026 on, the comma operator before.
    Tuple(Vec<ExprId>),
    /// `a, b` outside parentheses.
    Comma(ExprId, ExprId),
    /// The name is missing in `a.` while it is being typed.
    Member {
        base: ExprId,
        name: Name,
        access: Access,
    },
    /// `base<args>`
    Generic {
        base: ExprId,
        args: Vec<ExprId>,
    },
    /// `base[args]`: a subscript or an array type.
    Index {
        base: ExprId,
        args: Vec<ExprId>,
    },
    Call {
        callee: ExprId,
        args: Vec<ExprId>,
    },
    /// `(ty)value`, which may turn out to be a call if `value` is in parentheses.
    Cast {
        ty: ExprId,
        value: ExprId,
    },
    /// `new T(args)`
    New {
        ty: ExprId,
        args: Vec<ExprId>,
    },
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    /// `&` between interfaces is their conjunction. `(T) - x` may turn out to be a cast.
    Binary {
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
    },
    /// `place = value`, or with an operator `place += value`.
    Assign {
        op: Option<BinaryOp>,
        place: ExprId,
        value: ExprId,
    },
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    InitList(Vec<ExprId>),
    Is {
        value: ExprId,
        ty: ExprId,
    },
    As {
        value: ExprId,
        ty: ExprId,
    },
    /// A keyword applied to operands, such as `sizeof(T)`, `try f()` or `each T`.
    Keyword {
        keyword: Keyword,
        args: Vec<ExprId>,
    },
    /// An expression body is a `return` statement.
    Lambda {
        params: Vec<LocalId>,
        body: StmtId,
    },
    /// `T*`
    Pointer(ExprId),
    /// `functype(params) -> result`
    FunctionType {
        params: Vec<ExprId>,
        result: ExprId,
    },
    /// A type with qualifiers of its own, such as `no_diff T`, `const T` or `unorm float4`.
    Qualified {
        modifiers: Modifiers,
        ty: ExprId,
    },
    SpirvAsm(Vec<AsmInstruction<ExprId, ExprId>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Dot,
    Arrow,
    Scope,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Bool(bool),
    /// With the type that its suffix and size give it. A character literal is one too.
    Int(u64, Scalar),
    Float(FloatBits, Scalar),
    /// Numbers without a suffix, in a dialect where they take the type of what they are used with.
    UntypedInt(u64),
    UntypedFloat(FloatBits),
    /// Adjacent literals joined, escapes decoded.
    String(Arc<str>),
    None,
    NullPointer,
}

/// An `f64` that compares by its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatBits(u64);

impl FloatBits {
    pub fn new(value: f64) -> Self {
        Self(value.to_bits())
    }

    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    SizeOf,
    AlignOf,
    CountOf,
    Try,
    NoDiff,
    ForwardDiff,
    BackwardDiff,
    Each,
    Expand,
    /// `__getAddress`
    AddressOf,
    /// Any other, such as `__dispatch_kernel` or `__first`, by its spelling.
    Other(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Plus,
    Negate,
    Not,
    Complement,
    Deref,
    AddressOf,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

impl UnaryOp {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Negate => "-",
            Self::Not => "!",
            Self::Complement => "~",
            Self::Deref => "*",
            Self::AddressOf => "&",
            Self::PreIncrement | Self::PostIncrement => "++",
            Self::PreDecrement | Self::PostDecrement => "--",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl BinaryOp {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "/",
            Self::Rem => "%",
            Self::Shl => "<<",
            Self::Shr => ">>",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::And => "&&",
            Self::Or => "||",
            Self::Eq => "==",
            Self::Ne => "!=",
            Self::Lt => "<",
            Self::Le => "<=",
            Self::Gt => ">",
            Self::Ge => ">=",
        }
    }

    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Le | Self::Gt | Self::Ge)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stmt {
    Empty,
    Block(Vec<StmtId>),
    Expr(ExprId),
    /// `int a, b = 1;`
    Locals(Vec<LocalId>),
    /// A type, alias, function or `using` declared here. It is a child of the enclosing declaration.
    Item(DefId),
    /// `[unroll] for ...`
    Attributed {
        attributes: Vec<AttributeId>,
        stmt: StmtId,
    },
    Labeled {
        label: Name,
        stmt: StmtId,
    },
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    /// The local's `init` is the optional value.
    IfLet {
        local: LocalId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    /// `for` and `while`, or with `tests_first` unset `do ... while`.
    Loop {
        init: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        tests_first: bool,
    },
    /// `$for(local in Range(start, end))`
    CompileTimeFor {
        local: LocalId,
        start: Option<ExprId>,
        end: ExprId,
        body: StmtId,
    },
    /// The labels are statements of the body.
    Switch {
        value: ExprId,
        body: Vec<StmtId>,
    },
    /// `case value:` or `default:`
    Case(Option<ExprId>),
    /// `__target_switch` or `__stage_switch`
    TargetSwitch {
        on_stage: bool,
        cases: Vec<TargetCase<StmtId>>,
    },
    Break(Option<Name>),
    Continue,
    Return(Option<ExprId>),
    Discard,
    Defer(StmtId),
    Throw(ExprId),
    /// `do body catch (local) handler`; several `catch`es nest.
    Catch {
        body: StmtId,
        local: Option<LocalId>,
        handler: StmtId,
    },
    /// `__intrinsic_asm "text", args;`
    IntrinsicAsm {
        text: Arc<str>,
        args: Vec<ExprId>,
    },
    /// `__requireCapability(a, b);`
    RequireCapability(Vec<Name>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetCase<S> {
    /// The labels that share this body, `default` among them.
    pub labels: Vec<Name>,
    /// Where each label is written. These expressions mean nothing.
    pub sites: Vec<ExprId>,
    pub body: Vec<S>,
}

/// One instruction of a `spirv_asm` block, over the kind of value and type that it mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsmInstruction<V, T> {
    pub opcode: AsmOperand<V, T>,
    /// In SPIR-V's order: `%r:$$T = Op a` is `Op $$T %r a`.
    pub operands: Vec<AsmOperand<V, T>>,
    /// How many of the operands are written before a `=`.
    pub assigned: usize,
    /// A stand-in that gives diagnostics a place: its first token, or the `=` of an instruction that this one runs into.
    pub site: ExprId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AsmOperand<V, T> {
    /// An opcode, an enumerant, `result`, `glsl450`, `__truncate` or the like.
    Word(Name),
    /// `%name` or `%1`
    Id(Name),
    Int(u64),
    String(Arc<str>),
    /// `$value`
    Value(V),
    /// `&value`
    Address(V),
    /// `!value`
    Immediate(V),
    /// `$$type`
    Type(T),
    /// `__sampledType(type)`
    SampledType(T),
    /// `builtin(name : type)`
    Builtin(Name, T),
    /// Another `name(value)` form, such as `__imageType(texture)`.
    Apply(Name, V),
    /// `A|B`
    Union(Vec<AsmOperand<V, T>>),
}
