//! Where shader parameters live: sizes, offsets, bindings and locations, equal to slangc's.
//!
//! A type *uses* some amount of each [`Kind`] of slot: bytes, registers, descriptors, locations. A variable adds where
//! its share of each kind starts, relative to what holds it. Layout follows from declarations alone, so a binding
//! never depends on which code uses it.

mod data;
mod options;
mod stage;

pub use data::*;
pub use options::{Api, Options, Packing, Shift};
pub use stage::Stage;

pub fn natural_size(_: &dyn crate::Db, _: crate::Env, _: crate::ty::Ty) -> Option<(u64, u32)> {
    None
}
