//! Idioms: how code is usually written in each dialect, for an editor that writes some of it.
//!
//! Unlike [rules](crate::Rules), they never decide what a program means.

mod counterparts;
mod snippets;

pub use counterparts::counterparts;
pub use snippets::{Snippet, SnippetPlace};

use crate::{Dialect, Language};

pub struct Idioms {
    /// What stands between a namespace or a type and its member.
    pub scope_separator: &'static str,
    /// Whether `let` declares a variable with the type of its value.
    pub infers_types: bool,
    /// The extension that other compilers need before they read an `#include`.
    pub include_extension: Option<&'static str>,
    /// In groups, which dialects share.
    snippets: &'static [&'static [Snippet]],
}

impl Idioms {
    pub fn snippets(&self) -> impl Iterator<Item = &'static Snippet> {
        self.snippets.iter().copied().flatten()
    }
}

impl Dialect {
    pub fn idioms(self) -> &'static Idioms {
        use snippets::{GLSL, HLSL, SLANG, SLANG_AND_HLSL, STATEMENTS};
        match self.0 {
            Language::Slang(_) => &Idioms {
                scope_separator: ".",
                infers_types: true,
                include_extension: None,
                snippets: &[STATEMENTS, SLANG, SLANG_AND_HLSL],
            },
            Language::Hlsl(_) => &Idioms {
                scope_separator: "::",
                infers_types: false,
                include_extension: None,
                snippets: &[STATEMENTS, HLSL, SLANG_AND_HLSL],
            },
            Language::Glsl => &Idioms {
                scope_separator: ".",
                infers_types: false,
                include_extension: Some("GL_GOOGLE_include_directive"),
                snippets: &[STATEMENTS, GLSL],
            },
        }
    }
}
