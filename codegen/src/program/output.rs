//! What compiling gives.

use std::ops::Range;

use hir::def::Origin;
use hir::diagnostic::Diagnostic;
use hir::layout::Slot;

/// Generated code. It holds no source positions, so it outlives edits that only move text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub code: Code,
    /// In the order of the text, and empty for a binary.
    pub source_map: Vec<Mapping>,
    pub statistics: Statistics,
    /// The registers or descriptors that the code uses. An array counts as its first.
    pub bindings: Vec<Slot>,
}

impl Output {
    pub(super) fn new(code: Code, statistics: Statistics) -> Self {
        Self { code, source_map: Vec::new(), statistics, bindings: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Text(String),
    Binary(Vec<u8>),
}

impl Code {
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Binary(bytes) => bytes,
        }
    }
}

/// Where some lines of generated text come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapping {
    /// Counted from zero.
    pub lines: Range<u32>,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Of the binary, where the text is its disassembly.
    pub bytes: usize,
    /// How many there are of each kind, the most frequent first.
    pub instructions: Vec<(String, usize)>,
    /// The names of the shader parameters that the code uses.
    pub resources: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The call is wrong, as with an unknown entry point. The message names the choices.
    Request(String),
    /// The shader cannot be compiled. At least one of these is an error.
    Source(Vec<Diagnostic>),
}
