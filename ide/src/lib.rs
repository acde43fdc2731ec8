//! Editor features as plain data.

pub mod format;
