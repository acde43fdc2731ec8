//! What every feature starts from: the text at a position, and what the names there mean.

pub(crate) mod classify;
pub(crate) mod scope;
pub(crate) mod source;
pub(crate) mod symbol;
pub(crate) mod words;
