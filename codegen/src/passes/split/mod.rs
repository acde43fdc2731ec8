//! Takes apart the globals whose leaves a target can only have as variables of their own.

mod dynamic;
mod outputs;
mod resources;
mod uniforms;

pub(super) use outputs::outputs;
pub(super) use resources::resources;
