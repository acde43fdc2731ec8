//! The intermediate representation.

pub mod intrinsic;
