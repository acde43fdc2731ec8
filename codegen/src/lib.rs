//! The IR, its passes and the target back ends.

pub mod emit;
pub mod ir;
mod lower;
pub mod passes;
mod program;
pub mod reflection;
mod support;

pub use program::*;
