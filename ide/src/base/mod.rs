//! Shared foundations of the features: the text at a position, and what the names there mean.

pub(crate) mod classify;
pub(crate) mod directive;
pub(crate) mod expected;
pub(crate) mod identity;
pub(crate) mod scope;
pub(crate) mod source;
pub(crate) mod symbol;
pub(crate) mod target;
pub(crate) mod words;
