//! Takes apart the globals whose leaves a target can only have as variables of their own.

mod combined;
mod counters;
mod dynamic;
mod per_vertex;
mod resources;
mod storage_blocks;
mod uniforms;
mod varyings;

pub(super) use combined::combine_samplers;
pub(super) use counters::bind_counters;
pub(super) use per_vertex::per_vertex_inputs;
pub(super) use resources::resources;
pub(super) use storage_blocks::storage_blocks;
pub(super) use varyings::varyings;
