//! What the source means: a salsa database of files, modules, declarations, types and diagnostics.
//!
//! The layers, each reading only those above it:
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | [`source`] | files and settings | syntax trees and modules |
//! | [`def`] | syntax trees | declarations and bodies without positions |
//! | [`ty`], `lookup`, `infer` | declarations and bodies | types, the [`typed`] tree and findings |
//!
//! Invariants: this crate does no I/O of its own, and an edit inside a body invalidates nothing outside that body.

pub mod def;
pub mod diagnostic;
pub mod fixture;
mod intern;
pub mod layout;
mod name;
pub mod source;
pub mod ty;
pub mod typed;

pub use name::Name;
pub use source::{Config, Database, Db, File, Inclusion, Module, Span, Unit, library, parse};
