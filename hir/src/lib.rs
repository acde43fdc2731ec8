//! Semantic analysis: a salsa database of files, modules, declarations, types and diagnostics.
//!
//! The modules form layers, from [`source`] up to `report`. docs/architecture.md lists them, and `tests/layers.rs`
//! checks the code against that list.
//!
//! Invariants: this crate does no I/O of its own, and an edit inside a body invalidates nothing outside that body.

pub mod capability;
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
pub mod template;
pub mod ty;
pub mod typed;

pub use constant::{Value, constant_value, header_constant};
pub use def::all_declarations;
pub use env::{Env, Instance};
pub use infer::{InferenceResult, Symbol, attribute_declaration, default_argument, header_function, typed_body};
pub use name::Name;
pub use nesting::{with_stack, with_stack_for_revalidation};
pub use report::{
    SharedHeaders, ambiguous_files, apply_warning_settings, def_diagnostics, errors_in_includes, free_bodies,
    inclusion_diagnostics, incomplete_imports, instances_of, instantiation_diagnostics, module_diagnostics,
    source_diagnostics, undeclared_name, unknown_types,
};
pub use source::{Config, Database, Db, File, Inclusion, LanguageVersion, Module, Span, Unit, parse};
