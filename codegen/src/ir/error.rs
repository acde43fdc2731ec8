//! What lowering, the passes and the back ends report.

use super::Origin;

/// Why a program cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    pub origin: Origin,
    /// The number after the `E` of a diagnostic's code.
    pub code: u32,
    pub message: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The numbers are slangc's, or ours where it has none.
impl Error {
    /// A backward derivative cannot count the iterations of a loop.
    pub const UNBOUNDED_LOOP: u32 = 30510;
    /// A thread group cannot be divided into the fours that derivatives need.
    pub const NO_QUADS: u32 = 31210;
    /// An operation is used in a stage that lacks it.
    pub const WRONG_STAGE: u32 = 36107;
    pub const INSTANTIATION_LIMIT: u32 = 39997;
    pub const CANNOT_UNROLL: u32 = 40020;
    pub const RECURSIVE_TYPE: u32 = 41001;
    pub const EXCEEDS_ANY_VALUE_SIZE: u32 = 41011;
    pub const BIT_CAST_SIZE: u32 = 41202;
    pub const STATIC_ASSERTION: u32 = 41400;
    pub const ASSERTION_NOT_CONSTANT: u32 = 41402;
    /// An atomic operation on memory that no other thread sees.
    pub const NOT_SHARED: u32 = 41403;
    pub const UNRESOLVED_SYMBOL: u32 = 45001;
    pub const UNKNOWN_SYSTEM_VALUE: u32 = 49999;
    pub const NO_CONFORMANCES: u32 = 50100;
    /// The target, or this compiler, cannot express a construct.
    pub const UNSUPPORTED: u32 = 55200;
    pub const RECURSION: u32 = 55201;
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
