//! Everything between the disk and the analysis: reading files, finding their options, and compiling whole programs.
//!
//! The language server and the command line both use this crate, so they agree about every file. It reaches the disk
//! only through the [`System`](system::System) trait, and knows nothing of LSP or of terminals.

pub mod assume;
pub mod config;
pub mod evidence;
mod evident_entry;
pub mod files;
pub mod layout;
pub mod program;
pub mod run;
pub mod system;
pub mod workspace;
