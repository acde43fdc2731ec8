//! Takes apart the globals whose leaves a target can only have as variables of their own.

mod dynamic;
mod outputs;
mod per_vertex;
mod resources;
mod uniforms;

pub(super) use outputs::outputs;
pub(super) use per_vertex::per_vertex_inputs;
pub(super) use resources::resources;
