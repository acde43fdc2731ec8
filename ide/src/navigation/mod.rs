//! Navigation: from a name to its declaration, and from a declaration to its uses.

pub(crate) mod definition;
pub(crate) mod hierarchy;
pub(crate) mod moves;
mod occurrences;
mod operators;
pub(crate) mod references;
pub(crate) mod rename;
mod search;
