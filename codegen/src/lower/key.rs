//! What the IR's keys and origins stand for.
//!
//! A key is the id of a value that salsa has interned, so it means the same in every cached function.

use hir::def::{DefId, Origin, Part, Site};
use hir::ty::{Args, DeclRef, Ty};
use hir::{Db, Name};
use la_arena::{Idx, RawIdx};
use salsa::Id;
use salsa::plumbing::{AsId, FromId};

use super::Context;
use super::body::Derived;
use super::dynamic::Opening;
use crate::ir;

/// Something that becomes one function of the IR. No generic parameter is left in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Callable {
    /// A function, constructor or accessor, or a requirement that the checker has adapted a member to.
    /// `params` are the types that it is called with, which may be more precise than those it declares.
    Declared {
        decl: DeclRef,
        params: Args,
    },
    /// Calls `decl` for whichever type one of its arguments turns out to hold.
    Dispatch {
        decl: DeclRef,
        params: Args,
        opening: Opening,
    },
    Lambda(Ty),
    Derived(Derived),
    /// The backward derivative of `original` that its `__apply` stands for.
    Applied {
        original: DeclRef,
        apply: DeclRef,
    },
    /// Gives a variable's first value.
    Initializer(Variable),
}

/// Something that becomes one global of the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Declared(DeclRef),
    /// A `static` or `groupshared` local of `owner`, or the flag that says whether it has been initialised.
    Local {
        owner: DeclRef,
        origin: Origin,
        name: Name,
        ty: Ty,
        lifetime: Lifetime,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lifetime {
    Thread,
    Group,
}

// Never reclaimed, which is what makes these sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub(super) struct FunctionKey {
    #[returns(copy)]
    pub context: Context,
    #[returns(copy)]
    pub callable: Callable,
}

#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub(super) struct GlobalKey {
    #[returns(copy)]
    pub variable: Variable,
}

impl FunctionKey {
    pub fn id(self) -> ir::FunctionId {
        ir::FunctionId(self.as_id().as_bits())
    }

    pub fn of(id: ir::FunctionId) -> Self {
        Self::from_id(Id::from_bits(id.0))
    }
}

impl Variable {
    pub fn id(self, db: &dyn Db) -> ir::GlobalId {
        ir::GlobalId(GlobalKey::new(db, self).as_id().as_bits())
    }

    pub fn of(db: &dyn Db, id: ir::GlobalId) -> Self {
        GlobalKey::from_id(Id::from_bits(id.0)).variable(db)
    }
}

const INDEX_BITS: u32 = 28;

/// The library has no origins, so that what is inlined from it, or goes wrong in it, belongs to the user's call.
pub(crate) fn encode_origin(db: &dyn Db, origin: Origin) -> ir::Origin {
    if origin.def.module(db).is_library(db) { ir::Origin::NONE } else { pack_origin(origin) }
}

/// From the top: the declaration in 32 bits, the part in one, the kind of site in three, and the site's index.
pub(super) fn pack_origin(origin: Origin) -> ir::Origin {
    let (kind, index): (u32, u32) = match origin.site {
        Site::Whole => (0, 0),
        Site::Name => (1, 0),
        Site::Expr(id) => (2, id.into_raw().into_u32()),
        Site::Focus(id) => (3, id.into_raw().into_u32()),
        Site::Stmt(id) => (4, id.into_raw().into_u32()),
        Site::Local(id) => (5, id.into_raw().into_u32()),
        Site::GenericParam(index) => (6, index.into()),
        Site::Attribute(id) => (7, id.into_raw().into_u32()),
    };
    let site = u32::from(origin.part == Part::Body) << 31 | kind << INDEX_BITS | index;
    ir::Origin(u64::from(origin.def.as_id().index()) << 32 | u64::from(site))
}

pub(crate) fn decode_origin(origin: ir::Origin) -> Option<Origin> {
    if origin == ir::Origin::NONE {
        return None;
    }
    let def = DefId::from_id(Id::from_index((origin.0 >> 32) as u32));
    let bits = origin.0 as u32;
    let index = RawIdx::from_u32(bits & ((1 << INDEX_BITS) - 1));
    let site = match bits >> INDEX_BITS & 7 {
        0 => Site::Whole,
        1 => Site::Name,
        2 => Site::Expr(Idx::from_raw(index)),
        3 => Site::Focus(Idx::from_raw(index)),
        4 => Site::Stmt(Idx::from_raw(index)),
        5 => Site::Local(Idx::from_raw(index)),
        6 => Site::GenericParam(index.into_u32() as u16),
        _ => Site::Attribute(Idx::from_raw(index)),
    };
    Some(Origin { def, part: if bits >> 31 == 1 { Part::Body } else { Part::Header }, site })
}
