//! The limits on macro expansion for one file, or for one unit's directives.
//!
//! Libraries that compute with macros, such as Boost.Preprocessor, pass millions of tokens through short lists to produce
//! a few. Those take time but no memory, so they have a limit of their own.

use std::fmt;

const MAX_STEPS: usize = 30_000_000;
const MAX_KEPT_TOKENS: usize = 2_000_000;
/// The limits on nesting bound how many lists exist at once, so those up to this length need not be counted as kept.
const SHORT_LIST: usize = 2048;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    steps: usize,
    kept_tokens: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Exceeded {
    Steps,
    KeptTokens,
}

impl Budget {
    pub const FULL: Self = Self { steps: MAX_STEPS, kept_tokens: MAX_KEPT_TOKENS };
    pub const SPENT: Self = Self { steps: 0, kept_tokens: 0 };

    pub fn is_spent(self) -> bool {
        self.steps == 0 || self.kept_tokens == 0
    }

    /// What is left for certain when two copies were spent apart.
    pub fn min(self, other: Self) -> Self {
        Self { steps: self.steps.min(other.steps), kept_tokens: self.kept_tokens.min(other.kept_tokens) }
    }

    /// Pays for tokens that were added to a list, which now has `length` of them.
    pub fn pass(&mut self, tokens: usize, length: usize) -> Result<(), Exceeded> {
        self.steps = self.steps.checked_sub(tokens).filter(|left| *left > 0).ok_or(Exceeded::Steps)?;
        if length > SHORT_LIST { self.keep(tokens) } else { Ok(()) }
    }

    /// Pays for tokens that take memory.
    pub fn keep(&mut self, tokens: usize) -> Result<(), Exceeded> {
        self.kept_tokens = self.kept_tokens.checked_sub(tokens).filter(|left| *left > 0).ok_or(Exceeded::KeptTokens)?;
        Ok(())
    }
}

impl fmt::Display for Exceeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Steps => write!(f, "macros read and write more than {MAX_STEPS} tokens here"),
            Self::KeptTokens => write!(f, "macros and nested includes give more than {MAX_KEPT_TOKENS} tokens here"),
        }
    }
}
