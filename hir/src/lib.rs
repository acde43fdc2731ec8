//! What the source means: a salsa database of files, modules, declarations, types and diagnostics.
//!
//! The layers, from the text down:
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | [`source`] | files and settings | syntax trees and modules |
//! | [`def`] | syntax trees | declarations and bodies without positions |
//! | [`lookup`], [`decl`], [`env`](mod@env) | declarations | what names mean, signatures, members, conformances |
//! | [`infer`](mod@infer), [`constant`] | headers and bodies | the [`typed`] tree, values and diagnostics |
//! | [`layout`] | types and parameters | offsets and bindings |
//!
//! Invariants: this crate does no I/O of its own, and an edit inside a body invalidates nothing outside that body.

pub mod check;
pub mod constant;
pub mod decl;
pub mod def;
pub mod diagnostic;
mod display;
pub mod env;
pub mod fixture;
pub mod infer;
mod intern;
pub mod layout;
pub mod library;
pub mod lookup;
mod name;
mod nesting;
mod report;
pub mod source;
pub mod ty;
pub mod typed;

pub use constant::{Value, constant_value, header_constant};
pub use env::{Env, Instance};
pub use infer::{InferenceResult, Symbol, default_argument, header_function};
pub use name::Name;
pub use nesting::with_stack;
pub use report::{
    SharedHeaders, all_declarations, def_diagnostics, errors_in_includes, free_bodies, inclusion_diagnostics,
    module_diagnostics, unknown_types,
};
pub use source::{Config, Database, Db, File, Inclusion, LanguageVersion, Module, Span, Unit, parse};
