//! Types, and the compile-time integers that appear inside them.
//!
//! Both are [`Ty`]s, hash-consed so that equality is identity. They hash by address: iterate over an `IndexMap`, not a
//! hash map, wherever order shows.

mod arithmetic;
mod fold;
mod matrix_order;
mod shape;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::OnceLock;

pub(crate) use arithmetic::{fold_binary, fold_unary};
pub use dialect::Scalar;
pub use matrix_order::Major;
pub(crate) use matrix_order::{ORDER_ARGUMENT, UNSTATED_ORDER};
pub use shape::ShapeOperation;

use crate::def::{BinaryOp, DefId, UnaryOp};
use crate::intern::Interner;

#[derive(Clone, Copy)]
pub struct Ty(&'static TyData);

/// How deeply types may nest. Only runaway generics get here.
pub const MAX_DEPTH: u8 = 100;
/// The length that an unsized array has as the argument `N` of the library's `Array<T, N>`.
pub(crate) const UNSIZED_LENGTH: i128 = -1;
/// The most components that a swizzle can pick, and that the short name of a vector such as `float4` can have.
pub(crate) const MAX_COMPONENTS: usize = 4;
/// How many parts a type may have when spelled out. Sharing lets a few lines name billions, which every walk would visit.
pub(crate) const MAX_PARTS: u32 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TyData {
    kind: TyKind,
    contents: Contents,
    depth: u8,
    parts: u32,
}

bitflags::bitflags! {
    /// What occurs anywhere inside a type, so that most traversals can stop at the top.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    struct Contents: u8 {
        const ERROR = 1;
        const PARAM = 2;
        const UNRESOLVED = 4;
        const EACH = 8;
        const TOO_LARGE = 16;
        const STAND_IN = 32;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TyKind {
    /// Not known. An error has been reported, so nothing that follows from it is.
    Error,
    Void,
    Scalar(Scalar),
    Vector {
        element: Ty,
        count: Ty,
    },
    Matrix {
        element: Ty,
        rows: Ty,
        columns: Ty,
        /// A [`Major`] as an integer, or 0 where none is stated.
        order: Ty,
    },
    Array {
        element: Ty,
        count: Option<Ty>,
    },
    /// A struct, with the library's opaque types, `Optional`, `Tuple` (whose one argument is a pack) and `Ptr`.
    Struct(DeclRef),
    Enum(DeclRef),
    /// As a constraint, the interface. As the type of a value, some type that conforms to it.
    Interface(DeclRef),
    /// `IFoo & IBar`
    Conjunction(Args),
    /// A generic type or value parameter, or the `This` of an interface.
    Param(Param),
    /// An associated type whose `This` is a parameter, or is an interface and so only known at run time.
    /// Also a link-time `extern` struct or `type_param` that has not been linked.
    Associated(DeclRef),
    /// The struct synthesised as the `Differential` of this one.
    Differential(Ty),
    /// `functype(params) -> result`
    Function {
        params: Args,
        result: Ty,
    },
    /// The type of the name of one function, whose values hold nothing.
    FunctionItem(DeclRef),
    /// The type of the `index`th lambda in the body of `owner`, whose values hold its captures.
    Lambda {
        owner: DeclRef,
        index: u32,
        params: Args,
        result: Ty,
    },
    /// The type of `none`.
    None,
    /// The type of `nullptr`.
    NullPointer,

    /// `const T` as the argument of a template, which tells it from `T`. No value or declaration has this type.
    Const(Ty),
    /// A template as the argument of another.
    Template(DefId),

    /// What a variadic parameter stands for. The type of a value pack, too.
    Pack(Args),
    /// `expand pattern`: the pack made by putting each element in turn for the `Each`es in the pattern.
    Expand(Ty),
    /// `each pack`
    Each(Ty),

    /// An integer, boolean or enum case.
    Int(i128),
    /// A constant that cannot be evaluated yet: it depends on a parameter, on linking or on specialisation.
    Constant(DeclRef),
    /// An operation on values of which one is not known yet.
    Operation(Operation, Args),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Unary(UnaryOp, Scalar),
    Binary(BinaryOp, Scalar),
    Convert(Scalar),
    Select,
    /// The length of a pack.
    CountOf,
    SizeOf,
    AlignOf,
    /// The first operand, as the pattern of an expansion over the second, which it does not mention itself.
    Repeat,
    Pack(PackQuery),
    Shape(ShapeOperation),
    /// The second operand if the first is an empty pack, and else the third.
    PackBranch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PackQuery {
    First,
    Last,
    TrimFirst,
    TrimLast,
}

impl PackQuery {
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::TrimFirst, Self::TrimLast];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::First => "__first",
            Self::Last => "__last",
            Self::TrimFirst => "__trimFirst",
            Self::TrimLast => "__trimLast",
        }
    }

    /// Whether it yields a pack, rather than an element.
    pub fn trims(self) -> bool {
        matches!(self, Self::TrimFirst | Self::TrimLast)
    }
}

/// The `index`th generic argument of `owner`, counted as in [`DeclRef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    pub owner: DefId,
    pub index: u16,
    pub is_pack: bool,
    /// Whether it stands for a compile-time value, and not for a type.
    pub is_value: bool,
}

/// A declaration with an argument for every generic parameter in its scope, outermost first. For the members of an
/// interface, `This` follows the interface's own parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeclRef {
    pub def: DefId,
    pub args: Args,
}

/// An interned list of types and values.
#[derive(Clone, Copy)]
pub struct Args(&'static &'static [Ty]);

impl Ty {
    pub fn new(kind: TyKind) -> Self {
        let mut contents = match kind {
            TyKind::Error => Contents::ERROR,
            TyKind::Param(_) => Contents::PARAM,
            TyKind::Each(_) => Contents::EACH,
            TyKind::Scalar(scalar) if scalar != scalar.storage() => Contents::STAND_IN,
            TyKind::Associated(_) | TyKind::Constant(_) | TyKind::Differential(_) => Contents::UNRESOLVED,
            TyKind::Operation(Operation::SizeOf | Operation::AlignOf | Operation::CountOf, _) => Contents::UNRESOLVED,
            _ => Contents::empty(),
        };
        let (mut depth, mut parts) = (0, 1u32);
        kind.for_each_child(|child| {
            contents |= child.0.contents;
            depth = depth.max(child.0.depth + 1);
            parts = parts.saturating_add(child.0.parts);
        });
        if depth > MAX_DEPTH || parts > MAX_PARTS {
            return Self::too_large();
        }
        if let TyKind::Expand(_) = kind {
            contents.remove(Contents::EACH);
        }
        Self::intern(TyData { kind, contents, depth, parts })
    }

    fn intern(data: TyData) -> Self {
        static TYPES: Interner<TyData> = Interner::new();
        Self(TYPES.intern(&data, |_| data))
    }

    /// An error type in place of one beyond the limits. The checker reports it where it first meets it.
    pub(crate) fn too_large() -> Self {
        Self::intern(TyData { contents: Contents::ERROR | Contents::TOO_LARGE, ..*Self::error().0 })
    }

    pub(crate) fn is_too_large(self) -> bool {
        self.0.contents.contains(Contents::TOO_LARGE)
    }

    pub fn kind(self) -> TyKind {
        self.0.kind
    }

    pub fn error() -> Self {
        Self::new(TyKind::Error)
    }

    pub fn void() -> Self {
        Self::new(TyKind::Void)
    }

    pub fn scalar(scalar: Scalar) -> Self {
        static SCALARS: [OnceLock<Ty>; Scalar::ALL.len()] = [const { OnceLock::new() }; _];
        let new = || Self::new(TyKind::Scalar(scalar));
        SCALARS.get(scalar as usize).map_or_else(new, |cached| *cached.get_or_init(new))
    }

    pub fn bool() -> Self {
        Self::scalar(Scalar::Bool)
    }

    pub fn int() -> Self {
        Self::scalar(Scalar::Int)
    }

    pub fn uint() -> Self {
        Self::scalar(Scalar::UInt)
    }

    pub fn float() -> Self {
        Self::scalar(Scalar::Float)
    }

    pub fn int_value(value: i128) -> Self {
        static DIMENSIONS: [OnceLock<Ty>; MAX_COMPONENTS + 1] = [const { OnceLock::new() }; _];
        let (cached, new) =
            (usize::try_from(value).ok().and_then(|it| DIMENSIONS.get(it)), || Self::new(TyKind::Int(value)));
        cached.map_or_else(new, |cached| *cached.get_or_init(new))
    }

    pub fn vector(element: Self, count: Self) -> Self {
        Self::new(TyKind::Vector { element, count })
    }

    pub fn matrix(element: Self, rows: Self, columns: Self) -> Self {
        Self::new(TyKind::Matrix { element, rows, columns, order: Self::int_value(UNSTATED_ORDER) })
    }

    pub fn array(element: Self, count: Option<Self>) -> Self {
        Self::new(TyKind::Array { element, count })
    }

    /// Without its array dimensions.
    pub(crate) fn innermost(mut self) -> Self {
        while let TyKind::Array { element, .. } = self.kind() {
            self = element;
        }
        self
    }

    pub(crate) fn with_const(self) -> Self {
        if self.is_error() { self } else { Self::new(TyKind::Const(self.without_const())) }
    }

    pub(crate) fn without_const(self) -> Self {
        if let TyKind::Const(inner) = self.kind() { inner } else { self }
    }

    pub fn as_int(self) -> Option<i128> {
        if let TyKind::Int(value) = self.kind() { Some(value) } else { None }
    }

    pub fn as_scalar(self) -> Option<Scalar> {
        if let TyKind::Scalar(scalar) = self.kind() { Some(scalar) } else { None }
    }

    /// The element of a vector or matrix, and any other type itself.
    pub fn element(self) -> Self {
        match self.kind() {
            TyKind::Vector { element, .. } | TyKind::Matrix { element, .. } => element,
            _ => self,
        }
    }

    /// The same shape over another [`element`](Self::element).
    pub fn with_element(self, element: Self) -> Self {
        match self.kind() {
            TyKind::Vector { element: own, .. } if own == element => self,
            TyKind::Vector { count, .. } => Self::vector(element, count),
            TyKind::Matrix { rows, columns, .. } => Self::matrix(element, rows, columns),
            _ => element,
        }
    }

    /// With [`Scalar::storage`] in place of each scalar inside it.
    pub fn without_stand_ins(self) -> Self {
        match self.kind() {
            _ if !self.0.contents.contains(Contents::STAND_IN) => self,
            TyKind::Scalar(scalar) => Self::scalar(scalar.storage()),
            _ => self.map(&mut Self::without_stand_ins),
        }
    }

    /// The type whose members and conformances it has, which for a stand-in is that of its storage.
    pub(crate) fn for_lookup(self) -> Self {
        if self.element().as_scalar().is_some() { self.unordered().without_stand_ins() } else { self.unordered() }
    }

    /// How many elements a vector or matrix has, if that is known. Any other type is its own one element.
    pub(crate) fn element_count(self) -> Option<i128> {
        match self.kind() {
            TyKind::Vector { count, .. } => count.as_int(),
            TyKind::Matrix { rows, columns, .. } => rows.as_int()?.checked_mul(columns.as_int()?),
            _ => Some(1),
        }
    }

    pub fn is_vector_or_matrix(self) -> bool {
        matches!(self.kind(), TyKind::Vector { .. } | TyKind::Matrix { .. })
    }

    pub fn is_void(self) -> bool {
        matches!(self.kind(), TyKind::Void)
    }

    pub fn is_error(self) -> bool {
        matches!(self.kind(), TyKind::Error)
    }

    pub fn has_error(self) -> bool {
        self.0.contents.contains(Contents::ERROR)
    }

    /// Whether it mentions a generic parameter.
    pub fn is_generic(self) -> bool {
        self.0.contents.contains(Contents::PARAM)
    }

    /// Whether it mentions something that knowing more might resolve: an associated type or a named constant.
    pub(crate) fn is_unresolved(self) -> bool {
        self.0.contents.contains(Contents::UNRESOLVED)
    }

    pub(crate) fn depth(self) -> u8 {
        self.0.depth
    }

    /// An interface, or a conjunction of them.
    pub fn is_interface(self) -> bool {
        matches!(self.kind(), TyKind::Interface(_) | TyKind::Conjunction(_))
    }

    /// Whether it stands for a type that is only known through its constraints.
    pub fn is_abstract(self) -> bool {
        use TyKind::*;
        let is_chosen_late =
            matches!(self.kind(), Operation(self::Operation::Pack(_) | self::Operation::PackBranch, _));
        self.is_interface() || is_chosen_late || matches!(self.kind(), Param(_) | Associated(_) | Each(_))
    }

    /// Whether it is a compile-time value rather than a type. Parameters could be either, and say no.
    pub fn is_value(self) -> bool {
        matches!(self.kind(), TyKind::Int(_) | TyKind::Constant(_) | TyKind::Operation(..)) && !self.is_abstract()
    }

    pub fn is_pack(self) -> bool {
        match self.kind() {
            TyKind::Operation(Operation::Pack(query), _) => query.trims(),
            TyKind::Operation(Operation::Shape(_), _) => true,
            kind => matches!(kind, TyKind::Pack(_) | TyKind::Expand(_) | TyKind::Param(Param { is_pack: true, .. })),
        }
    }

    /// The operands of a conjunction, and any other type alone.
    pub fn conjuncts(self) -> Args {
        if let TyKind::Conjunction(parts) = self.kind() { parts } else { Args::new(&[self]) }
    }
}

impl From<Param> for Ty {
    fn from(param: Param) -> Self {
        Self::new(TyKind::Param(param))
    }
}

impl DeclRef {
    /// Another declaration in the same generic scope, such as a member.
    pub fn with_def(self, def: DefId) -> Self {
        Self { def, args: self.args }
    }
}

impl Args {
    pub fn new(items: &[Ty]) -> Self {
        static LISTS: Interner<&[Ty]> = Interner::new();
        if items.is_empty() { Self::empty() } else { Self(LISTS.intern(items, |arena| arena.alloc_slice_copy(items))) }
    }

    pub fn empty() -> Self {
        // A static, because lists are compared by address.
        static EMPTY: &[Ty] = &[];
        Self(&EMPTY)
    }

    /// This list followed by `more`.
    pub fn extended(self, more: &[Ty]) -> Self {
        if more.is_empty() { self } else { self.iter().chain(more).copied().collect() }
    }

    /// The first `count` items.
    pub fn prefix(self, count: usize) -> Self {
        self.get(..count).filter(|_| count < self.len()).map_or(self, Self::new)
    }

    pub fn as_slice(self) -> &'static [Ty] {
        self.0
    }
}

impl Deref for Args {
    type Target = [Ty];

    fn deref(&self) -> &[Ty] {
        self.0
    }
}

impl FromIterator<Ty> for Args {
    fn from_iter<I: IntoIterator<Item = Ty>>(items: I) -> Self {
        Self::new(&items.into_iter().collect::<smallvec::SmallVec<[Ty; 10]>>())
    }
}

macro_rules! compare_by_address {
    ($($handle:ty),*) => {$(
        impl PartialEq for $handle {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl Eq for $handle {}

        impl Hash for $handle {
            fn hash<H: Hasher>(&self, state: &mut H) {
                std::ptr::hash(self.0, state);
            }
        }
    )*};
}

compare_by_address!(Ty, Args);

impl fmt::Debug for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.kind.fmt(f)
    }
}

impl fmt::Debug for Args {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
