//! Parameter layout: the sizes, offsets, bindings and locations of shader parameters, which equal slangc's.
//!
//! A type uses some amount of each [`Kind`] of slot: bytes, registers, descriptors or locations. A variable adds an
//! offset for each kind, relative to its container. Layout follows from declarations alone, so a binding never depends
//! on which code uses it.

mod allocator;
mod built_in;
mod data;
mod entry_point;
mod explicit;
mod image_format;
mod leaves;
mod options;
mod packing;
mod parameters;
mod program;
mod record;
mod semantic_index;
mod size_of;
mod special;
mod spelling;
mod stage_qualifiers;
mod types;
mod unmarked;
mod varying;

#[cfg(test)]
mod tests;

pub(crate) use built_in::BuiltIn;
pub use built_in::HELPER_LANE;
pub use data::*;
pub use dialect::Stage;
pub use entry_point::{Parameter, Role, entry_points, find_entry_point};
pub(crate) use entry_point::{TOPOLOGIES, declared_stages, stage_named, stage_names};
pub use explicit::{Decorated, buffer_kind, pack_offset, register_offset, stated_offset};
pub use image_format::ImageFormat;
pub use options::{Api, ImpliedFormats, Options, Shift};
pub use packing::{Component, FieldAllocator, Footprint, Packing};
pub use parameters::shader_parameters;
pub use program::{built_in_layout, program_layout};
pub use size_of::size_of;
pub use special::{Access, BlockKind, Resource, Special, Texture, TextureShape, named_packing, stated_packing};
pub use spelling::named_type;
pub(crate) use types::MAX_DEPTH;
pub use types::{buffer_packing, pointer_packing, type_layout};
pub use unmarked::{host_entry_point, unmarked_entry_points};
pub(crate) use varying::semantic_of;
