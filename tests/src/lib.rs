//! The harness of the end-to-end tests and the benchmark: a temporary workspace, an LSP client, and outside tools.
//!
//! The tests themselves are in `tests/suites`. The server's manifest lists them, so that Cargo builds the binary first.

mod client;
mod debugger;
pub mod job;
mod sandbox;
pub mod scene;
mod shader_case;
pub mod tools;

pub use client::{Client, Options, uri};
pub use debugger::Debugger;
pub use sandbox::{Run, Sandbox};
pub use shader_case::{Assertion, AssertionKind, Picture, Resource, ShaderCase};
