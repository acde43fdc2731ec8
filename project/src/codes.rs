//! The numbers of the diagnostics that this crate makes itself.

pub const PROJECT_FILE: u32 = 99001;
pub const UNREADABLE_FILE: u32 = 99002;
pub const ERROR_IN_OTHER_FILE: u32 = 99003;
pub const INTERNAL_ERROR: u32 = 99004;
pub const SLANGC_FAILED: u32 = 99005;
