//! The intermediate representation that every target is printed from.
//!
//! It is typed and monomorphic. Control flow is a tree of structured regions, values are immutable,
//! and whatever changes lives in a *place*: a local, a global or memory behind a resource or pointer.
//! There are no phis. Every instruction carries the [`Origin`] it was lowered from.
//!
//! Nothing here depends on one module's numbering: types are interned for the whole process, and
//! functions and globals are named by keys that the producer chooses. So a [`Function`] can be cached
//! by itself and shared by any number of [`Module`]s.

mod builder;
mod constant;
mod cooperative;
mod error;
mod evaluate;
mod fold;
mod function;
mod instruction;
mod interface;
pub mod intrinsic;
mod listing;
mod marker;
mod memory_layout;
mod module;
mod print;
mod resource;
mod scalar;
mod system_value;
mod types;
mod validate;

pub use builder::Builder;
pub use constant::{Constant, Float, Specialized};
pub use cooperative::{Cooperative, CooperativeMatrix, FloatEncoding};
pub use error::{Error, Result};
pub use evaluate::{evaluate, string_hash};
pub use function::*;
pub use instruction::*;
pub use interface::*;
pub use intrinsic::{Effect, Intrinsic};
pub use listing::{Listing, Namer};
pub use marker::{CallSite, Event, LexicalScope, Marker};
pub use memory_layout::{Footprint, Major, MemoryLayout, Packing};
pub use module::*;
pub use print::print;
pub use resource::*;
pub use scalar::Scalar;
pub use system_value::SystemValue;
pub use types::*;
pub use validate::validate;

/// A name as the source spells it. Names need not be unique or legal on any target.
pub type Name = smol_str::SmolStr;

/// Where something came from. Only the producer of the IR knows what the number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin(pub u64);

impl Origin {
    /// Code that has no source of its own.
    pub const NONE: Origin = Origin(u64::MAX);

    pub fn or(self, fallback: Origin) -> Origin {
        if self == Origin::NONE { fallback } else { self }
    }
}

impl Default for Origin {
    fn default() -> Origin {
        Origin::NONE
    }
}
