//! Markers: what a debugger needs to know about the source, as instructions that do nothing.
//!
//! Lowering adds them on request, to the user's functions alone. Each names its whole scope, so a pass may flatten, copy
//! or cut off regions without regard to them. Differentiation and constant evaluation drop them.

use std::sync::Arc;

use super::{Name, Origin};

/// The instruction's origin is that of the statement, the call or the variable's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marker {
    pub event: Event,
    pub scope: Arc<LexicalScope>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// `()`: a statement, or the condition or step of a loop, begins. This is where a debugger stops. A function has
    /// one at its name too, and one with its block's origin where that runs to its end.
    Statement,
    /// `()`: an inlined call has returned into the scope.
    Resume,
    /// `(place or value)`: until its scope ends, the variable is this plain data. `argument` counts parameters from 0.
    Variable { name: Name, argument: Option<u32> },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LexicalScope {
    /// Holds the parameters. `call` is where the function was inlined, unless that is in code without markers.
    Function {
        name: Name,
        origin: Origin,
        call: Option<CallSite>,
    },
    Block {
        origin: Origin,
        parent: Arc<LexicalScope>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CallSite {
    pub origin: Origin,
    pub scope: Arc<LexicalScope>,
}

impl LexicalScope {
    /// The name and origin of the function that it lies in, and the call that was inlined.
    pub fn function(&self) -> (&Name, Origin, Option<&CallSite>) {
        match self {
            Self::Function { name, origin, call } => (name, *origin, call.as_ref()),
            Self::Block { parent, .. } => parent.function(),
        }
    }

    /// Itself and the scopes around it, up to its function's.
    pub fn enclosing(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |scope| match scope {
            Self::Block { parent, .. } => Some(parent),
            Self::Function { .. } => None,
        })
    }

    /// The same scope in the copy of its function that replaces `call`.
    pub fn inlined_at(&self, call: &CallSite) -> Arc<Self> {
        Arc::new(match self {
            Self::Function { name, origin, call: inner } => {
                let nested = |inner: &CallSite| CallSite { origin: inner.origin, scope: inner.scope.inlined_at(call) };
                let call = inner.as_ref().map_or_else(|| call.clone(), nested);
                Self::Function { name: name.clone(), origin: *origin, call: Some(call) }
            }
            Self::Block { origin, parent } => Self::Block { origin: *origin, parent: parent.inlined_at(call) },
        })
    }
}
