//! How a caller steers a run and hears of it: settings, progress, statements and traps.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use codegen::ir::Origin;
use diagnostics::Code;

use crate::{DEFAULT_MAX_STEPS, Paused};

#[derive(Clone, Debug)]
pub struct Settings {
    /// A power of two from 4 to 64. An entry point's `[WaveSize]` overrides it.
    pub wave_size: u32,
    /// Without the sanitiser, a read out of range gives zero and such a write is dropped.
    pub sanitize: bool,
    pub stop_at_nan: bool,
    pub max_steps: u64,
    /// Whose statements [`Observer::statement`] hears of. A draw then shades only the tile of that pixel.
    pub focus: Option<Invocation>,
    /// Another thread sets it to end the run.
    pub is_cancelled: Arc<AtomicBool>,
}

impl Settings {
    pub const WAVE_SIZES: [u32; 5] = [4, 8, 16, 32, 64];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            wave_size: 32,
            sanitize: true,
            stop_at_nan: false,
            max_steps: DEFAULT_MAX_STEPS,
            focus: None,
            is_cancelled: Arc::default(),
        }
    }
}

/// What one lane runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invocation {
    /// By its `SV_DispatchThreadID`.
    Thread([u32; 3]),
    /// Counted from the top left.
    Pixel([u32; 2]),
    Vertex(u32),
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thread([x, y, z]) => write!(f, "thread ({x}, {y}, {z})"),
            Self::Pixel([x, y]) => write!(f, "pixel ({x}, {y})"),
            Self::Vertex(index) => write!(f, "vertex {index}"),
        }
    }
}

/// An error of the shader that running it has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub code: Code,
    pub origin: Origin,
    /// Names the invocation and the values.
    pub message: String,
    pub invocation: Invocation,
    /// Such as the other access of a race.
    pub related: Option<(Origin, String)>,
}

/// Why a run did not finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Trap(Box<Trap>),
    Cancelled,
    /// The caller asked for what cannot be done. The message says why.
    Request(String),
}

impl From<String> for Halt {
    fn from(message: String) -> Self {
        Self::Request(message)
    }
}

/// Is called on the thread that started the run, in the order of the thread groups or tiles. The run waits for it.
pub trait Observer {
    /// The invocation in focus is about to run a statement. `Break` cancels the run.
    fn statement(&mut self, _paused: &Paused<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// `paused` is the invocation that has trapped. The run then ends.
    fn trapped(&mut self, _trap: &Trap, _paused: &Paused<'_>) {}

    /// What `printf` has written.
    fn printed(&mut self, _text: &str) {}

    /// So many thread groups or tiles are done.
    fn progressed(&mut self, _done: u64, _total: u64) {}
}

impl Observer for () {}
