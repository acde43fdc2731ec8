//! Symbols in words, shared by hovers, completions, signature help and hints.

pub(crate) mod describe;
pub(crate) mod docs;
pub(crate) mod layout;
pub(crate) mod markup;
pub(crate) mod signature;
pub(crate) mod storage;
