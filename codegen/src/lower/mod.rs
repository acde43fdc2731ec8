//! From the typed tree to the IR.
//!
//! Generics are instantiated on the way, starting at the entry points. Each instance of a function is one cached query
//! that knows nothing of positions, of bindings or of its callees' bodies, so a keystroke lowers one function again.
//! [`link`] collects the instances that the entry points reach and attaches the layout.
//!
//! What cannot be compiled is an [`ir::Error`](crate::ir::Error) at the user's code, never a gap in the output.

mod binding;
mod body;
mod conformance;
mod derivative;
mod dynamic;
mod execution_modes;
mod global;
mod interface;
mod key;
mod link;
mod qualifiers;
mod requirements;
mod types;

pub(crate) use conformance::{Conformer, resolve_conformance};
use hir::def::{DefId, KnownAttribute};
use hir::{Db, Env, Module, Value, layout};
pub(crate) use key::{decode_origin, encode_origin};
pub(crate) use link::{Request, Symbol, depends_on_program, link};
pub(crate) use types::lower_scalar;

use crate::Target;

/// All that the code of a function can depend on besides the source. Programs that agree on it share their functions.
// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
pub(crate) struct Context {
    #[returns(copy)]
    pub module: Module,
    #[returns(copy)]
    pub target: Target,
    pub layout: layout::Options,
    #[returns(copy)]
    pub features: Features,
}

/// The options, besides those of layout, that change what a function is lowered to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Features {
    /// Statements and variables get [markers](crate::ir::Marker).
    pub markers: bool,
    /// A handle indexes a heap of resources and one of samplers, whatever it stands for, as in Direct3D.
    pub typeless_heaps: bool,
    /// The interpreter is the host. It gives uniforms their initial values, and supplies those of Shadertoy.
    pub is_interpreted: bool,
    /// Chooses the case of a `__target_switch`.
    pub offer: hir::check::Offer,
}

impl Context {
    fn env(self, db: &dyn Db) -> Env {
        Env::linked(self.module(db))
    }
}

/// The first argument of a declaration's attribute.
fn attribute_argument(db: &dyn Db, def: DefId, known: KnownAttribute) -> Option<Value> {
    hir::header_constant(db, def, *def.attribute(db, known)?.args.first()?)
}
