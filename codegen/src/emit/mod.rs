//! The back ends, which print IR that the passes have made legal for them.

pub mod c_like;
pub mod spirv;
pub(crate) mod structs;
