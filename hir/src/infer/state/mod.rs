//! The state of one inference, in parts that each keep their own invariants. None of them can start an inference.

mod builder;
mod frames;
mod recorder;
mod scopes;
mod sink;

pub(super) use builder::{BodyBuilder, Untyped};
pub(super) use frames::{ControlScope, FrameStack, FunctionFrame};
pub(super) use recorder::Recorder;
pub(super) use scopes::{Binding, BindingKind, Scopes};
pub(super) use sink::DiagnosticSink;
