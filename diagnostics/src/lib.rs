//! The registry of diagnostics, and the type that reports one.
//!
//! Each error, warning and hint is declared once, in [`codes`]. The code that raises it gives only its [`Code`], a
//! place and a message. `slang-analyzer explain` and the list in docs/diagnostics.md are made from the declarations.
//!
//! Invariants: this crate depends only on `dialect`, and a released name or number keeps its meaning.

mod code;
pub mod codes;
mod diagnostic;
mod example;
mod warning_names;

pub use code::{Code, Level, Phase};
pub use diagnostic::{Diagnostic, Severity};
pub use example::{Example, Source};
pub use warning_names::number_of_warning;
