//! Dialects: the languages that share this front end.
//!
//! A [`Dialect`] is fixed per translation unit. Code outside this crate asks it about a rule, and never compares it
//! with a variant, so that a new dialect or rule is a change to this crate and to the one place that applies the rule.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialect {
    #[default]
    Slang,
    Hlsl,
}

/// One value for each dialect, for a table that is kept outside this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerDialect<T> {
    pub slang: T,
    pub hlsl: T,
}

impl<T: Copy> PerDialect<T> {
    pub const fn all(value: T) -> Self {
        Self { slang: value, hlsl: value }
    }

    pub fn get(&self, dialect: Dialect) -> T {
        match dialect {
            Dialect::Slang => self.slang,
            Dialect::Hlsl => self.hlsl,
        }
    }
}

impl Dialect {
    pub const ALL: [Self; 2] = [Self::Slang, Self::Hlsl];

    /// As `-lang` and an editor's language id spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slang => "slang",
            Self::Hlsl => "hlsl",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dialect| dialect.name() == name)
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Slang => "Slang",
            Self::Hlsl => "HLSL",
        })
    }
}
