//! The bounds that keep any shader from hanging or exhausting its host. docs/limits.md lists them.

/// What one batch may run. A simple loop uses them up in about a second.
pub const DEFAULT_MAX_STEPS: u64 = 100_000_000;

/// Of all buffers and textures together.
pub const MAX_MEMORY_BYTES: usize = 1 << 30;

pub const MAX_IMAGE_SIDE: u32 = 8192;

/// Of an entry point with all its calls inlined.
pub(crate) const MAX_CODE_STEPS: usize = 2_000_000;

/// The scalars of one thread's variables, of one value, or of a group's shared memory.
pub(crate) const MAX_SCALARS: u32 = 1 << 18;

/// The registers of all the batches of a thread group, which take about 300 bytes each.
pub(crate) const MAX_GROUP_REGISTERS: usize = 1 << 19;

/// Those of all cores. A run uses fewer cores rather than more.
pub(crate) const MAX_RUN_REGISTERS: u64 = 1 << 21;

pub(crate) const MAX_GROUP_THREADS: u64 = 4096;

pub(crate) const MAX_PARAMETERS: usize = 1 << 16;

/// How many resources an array without a length has.
pub(crate) const UNSIZED_RESOURCES: u32 = 256;

/// A longer array of resources is cut off, since it only stands for a bindless heap.
const MAX_ARRAY_RESOURCES: u32 = 4096;

pub(crate) fn resource_count(length: Option<u32>) -> u32 {
    length.unwrap_or(UNSIZED_RESOURCES).min(MAX_ARRAY_RESOURCES)
}

/// Of one draw, over all its instances.
pub(crate) const MAX_VERTICES: u64 = 1 << 18;
