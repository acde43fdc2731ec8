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
mod evaluate;
mod fold;
mod function;
mod instruction;
mod interface;
#[cfg(test)]
pub mod interpret;
pub mod intrinsic;
mod listing;
mod memory_layout;
mod module;
mod print;
mod resource;
mod system_value;
mod types;
mod validate;

pub use builder::Builder;
pub use constant::{Constant, Float, Specialized};
pub use evaluate::evaluate;
pub use function::*;
pub use instruction::*;
pub use interface::*;
pub use intrinsic::{Effect, Intrinsic};
pub use listing::{Listing, Namer};
pub use memory_layout::{Footprint, LayoutRule, Major, MemoryLayout};
pub use module::*;
pub use print::print;
pub use resource::*;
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

/// Why a program cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    pub origin: Origin,
    /// The number after the `E` of a diagnostic's code.
    pub code: u32,
    pub message: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The target, or this compiler, cannot express a construct.
    pub const UNSUPPORTED: u32 = 55200;
    pub const RECURSION: u32 = 55201;
    /// An operation is used in a stage that lacks it.
    pub const WRONG_STAGE: u32 = 36107;
    pub const CANNOT_UNROLL: u32 = 40020;
    pub const STATIC_ASSERTION: u32 = 41400;
    pub const ASSERTION_NOT_CONSTANT: u32 = 41402;
    pub const UNRESOLVED_SYMBOL: u32 = 45001;
    pub const UNKNOWN_SYSTEM_VALUE: u32 = 49999;
    /// The IR breaks one of its own rules, which is a bug of the compiler.
    pub const INTERNAL: u32 = 99999;

    pub fn new(origin: Origin, code: u32, message: impl Into<String>) -> Error {
        Error { origin, code, message: message.into() }
    }

    pub fn unsupported(origin: Origin, message: impl Into<String>) -> Error {
        Error::new(origin, Error::UNSUPPORTED, message)
    }

    pub fn unresolved(origin: Origin, name: &str) -> Error {
        Error::new(origin, Error::UNRESOLVED_SYMBOL, format!("no module of the program defines '{name}'"))
    }

    pub fn internal(origin: Origin, message: impl std::fmt::Display) -> Error {
        Error::new(origin, Error::INTERNAL, format!("internal compiler error: {message}"))
    }
}
