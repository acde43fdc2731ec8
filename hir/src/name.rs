//! Interned identifiers.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use crate::intern::Interner;

/// An identifier, or the name of something special: `operator+`, `operator()`, `__init`, `__subscript`.
/// What has no name, or lacks it while being typed, has the empty one.
#[derive(Clone, Copy)]
pub struct Name(&'static &'static str);

impl Name {
    pub fn new(text: &str) -> Self {
        static NAMES: Interner<&str> = Interner::new();
        Self(NAMES.intern(text, |arena| arena.alloc_str(text)))
    }

    pub fn missing() -> Self {
        static MISSING: LazyLock<Name> = LazyLock::new(|| Name::new(""));
        *MISSING
    }

    pub fn constructor() -> Self {
        Self::new("__init")
    }

    pub fn subscript() -> Self {
        Self::new("__subscript")
    }

    pub fn operator(symbol: &str) -> Self {
        Self::new(&format!("operator{symbol}"))
    }

    /// Whether it is one that [`Self::operator`] makes, unlike `operatorCount` and HLSL's `operator float`.
    pub fn is_operator(self) -> bool {
        let symbol = self.0.strip_prefix("operator");
        symbol.is_some_and(|symbol| symbol.starts_with(|first: char| first.is_ascii_punctuation() && first != '_'))
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    pub fn is_missing(self) -> bool {
        self.0.is_empty()
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Name {}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.0 == other
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
