//! What lowering, the passes and the back ends report.

use diagnostics::{Code, codes};

use super::Origin;

/// Why a program cannot be compiled. It always stops the compilation, so unlike a `Diagnostic` it has no severity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    pub origin: Origin,
    pub code: Code,
    pub message: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(origin: Origin, code: Code, message: impl Into<String>) -> Error {
        Error { origin, code, message: message.into() }
    }

    pub fn unsupported(origin: Origin, message: impl Into<String>) -> Error {
        Error::new(origin, codes::UNSUPPORTED_BY_TARGET, message)
    }

    pub fn unresolved(origin: Origin, name: &str) -> Error {
        Error::new(origin, codes::UNRESOLVED_SYMBOL, format!("no module of the program defines '{name}'"))
    }

    pub fn internal(origin: Origin, message: impl std::fmt::Display) -> Error {
        Error::new(origin, codes::INTERNAL_COMPILER_ERROR, format!("internal compiler error: {message}"))
    }
}
