//! Presentation: symbols as text, shared by hover, completion, signature help and hints.

pub(crate) mod describe;
pub(crate) mod docs;
pub(crate) mod layout;
pub(crate) mod markup;
pub(crate) mod qualified;
pub(crate) mod signature;
pub(crate) mod storage;
