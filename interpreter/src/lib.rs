//! Runs shaders on the CPU: for `run`, the image pane and the debugger.
//!
//! The interpreter is one more back end of the IR. `translate` inlines every call and takes every value apart, which
//! leaves a flat list of steps on scalars. A `machine` runs each step for a batch of 64 lanes under a mask, so waves and
//! derivatives need no threads. `pipeline` cuts a dispatch or a draw into such batches and shares them among the cores.
//!
//! Invariants:
//! - A run gives what running its thread groups or tiles one after the other would give, on any number of cores.
//! - What cannot be run is refused by [`Shader::new`], at its source.
//! - No shader can panic it, and every run is bounded in steps and in memory.
//! - It knows no source text and no database. Positions are the IR's origins.

mod code;
mod inspect;
mod limits;
mod machine;
mod numbers;
mod observe;
mod pipeline;
mod position;
mod resources;
mod shader;
mod translate;

pub use inspect::{Frame, Inspector, Paused, Variable};
pub use limits::{DEFAULT_MAX_STEPS, MAX_IMAGE_SIDE, MAX_MEMORY_BYTES};
pub use numbers::Numbers;
pub use observe::{Halt, Invocation, Observer, Settings, Trap};
pub use pipeline::{Draw, Geometry, Picture};
pub use resources::{Image, Parameter, ParameterKind, Resources, Sampler, TextureSize, Uniform};
pub use shader::{Input, Shader, specialize};
