//! Types, and the compile-time integers that appear inside them.
//!
//! Both are [`Ty`]s, hash-consed so that equality is identity. They hash by address: iterate over an `IndexMap`, not a
//! hash map, wherever order shows.

mod scalar;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

pub use scalar::Scalar;

use crate::def::{BinaryOp, DefId, UnaryOp};
use crate::intern::Interner;

#[derive(Clone, Copy)]
pub struct Ty(&'static TyData);

#[derive(PartialEq, Eq, Hash)]
struct TyData {
    kind: TyKind,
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
    /// How it lies in memory is a property of the declaration that holds it, not of the type.
    Matrix {
        element: Ty,
        rows: Ty,
        columns: Ty,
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
    /// The struct made up as the `Differential` of this one.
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
}

/// The `index`th generic argument of `owner`, counted as in [`DeclRef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    pub owner: DefId,
    pub index: u16,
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
pub struct Args(&'static [Ty]);

impl Ty {
    pub fn new(kind: TyKind) -> Self {
        static TYPES: Interner<TyData> = Interner::new();
        Self(TYPES.intern(&TyData { kind }, |_| Box::new(TyData { kind })))
    }

    pub fn kind(self) -> TyKind {
        self.0.kind
    }
}

impl Args {
    pub fn new(items: &[Ty]) -> Self {
        static LISTS: Interner<[Ty]> = Interner::new();
        Self(LISTS.intern(items, |items| items.into()))
    }

    pub fn empty() -> Self {
        Self::new(&[])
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
