//! Dialects: the source languages that share this front end, and the rules in which they differ.
//!
//! A [`Dialect`] is fixed per translation unit. Other crates ask it about one of its [`Rules`] and never which language
//! it is: it has no public variants, and `tests/repository.rs` catches the ways around that.
//!
//! | File | Holds |
//! |---|---|
//! | `rules.rs` | the questions that a dialect answers |
//! | `slang/`, `hlsl.rs` with `hlsl/`, and `glsl/` | each dialect's answers, name and file extensions |
//! | `settings.rs` | the flags that choose a variant of a dialect, such as `-HV` |
//! | `library.rs` | the built-in names that each dialect has |
//! | `idioms/` | what an editor writes in each dialect: snippets, and the other dialects' names for built-ins |
//! | `extensions.rs` | what a file's extension says about it |
//! | `scalar.rs`, `stage.rs`, `cost.rs`, `words.rs` | the terms in which rules are stated |

pub mod cost;
mod extensions;
mod glsl;
mod hlsl;
mod idioms;
mod library;
mod rules;
mod scalar;
mod settings;
mod slang;
mod stage;
mod words;

use std::fmt;

pub use extensions::{
    CONTESTED_EXTENSIONS, MODULE_SUFFIX, SHARED_HEADER_EXTENSIONS, is_contested, is_effect, is_header, is_shader,
    is_shaderlab, is_source, reads_as_shader, stage_of_path,
};
pub use glsl::{
    AtomicAccess, BuiltInFunction, BuiltInParameter, ClientApi, Edition, Lack, LayoutKind, LayoutQualifier,
    LayoutTarget, LayoutUse, Profile, ProfileKind, Qualifier, QualifierClass, TensorAccess, describe_requirement,
    known_extensions, reservation,
};
pub use idioms::{Idioms, Snippet, SnippetPlace, counterparts};
pub use rules::*;
pub use scalar::Scalar;
pub use settings::{Settings, Version};
pub use slang::with_glsl::{GLSL_MODULE, GlslSupport};
pub use stage::Stage;
pub use words::{Vocabulary, WordKind};

/// The default is Slang, which is also the language of a file whose name says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dialect(Language);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Language {
    Slang(GlslSupport),
    Hlsl(Settings),
    Glsl,
}

impl Default for Language {
    fn default() -> Self {
        Self::Slang(GlslSupport::None)
    }
}

struct Definition {
    name: &'static str,
    title: &'static str,
    /// Of files that are compiled by themselves. The first is the usual one.
    program_extensions: &'static [&'static str],
    header_extensions: &'static [&'static str],
}

impl Dialect {
    /// Each without settings.
    pub const ALL: [Self; 3] =
        [Self(Language::Slang(GlslSupport::None)), Self(Language::Hlsl(Settings::NONE)), Self(Language::Glsl)];

    fn definition(self) -> &'static Definition {
        match self.0 {
            Language::Slang(_) => &slang::DEFINITION,
            Language::Hlsl(_) => &hlsl::DEFINITION,
            Language::Glsl => &glsl::DEFINITION,
        }
    }

    pub fn rules(self) -> &'static Rules {
        match self.0 {
            Language::Slang(support) => slang::with_glsl::rules_for(support),
            Language::Hlsl(settings) => hlsl::rules_for(settings),
            Language::Glsl => &glsl::RULES,
        }
    }

    /// The variant that `settings` choose.
    pub fn with(self, settings: Settings) -> Self {
        match self.0 {
            Language::Slang(_) => Self(Language::Slang(settings.glsl_support)),
            Language::Glsl => self,
            Language::Hlsl(_) => Self(Language::Hlsl(Settings { glsl_support: GlslSupport::None, ..settings })),
        }
    }

    /// The dialect in which slangc reads a file of this one: it gives HLSL the meaning of Slang.
    pub fn as_slangc_reads_it(self) -> Self {
        if matches!(self.0, Language::Hlsl(_)) { Self(Language::default()) } else { self }
    }

    /// As `-lang` and an editor's language id spell it.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dialect| dialect.name() == name)
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.definition().title)
    }
}

/// One value for each dialect. The registry of diagnostics keeps its levels in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerDialect<T> {
    slang: T,
    hlsl: T,
    strict_hlsl: T,
    glsl: T,
}

impl<T: Copy> PerDialect<T> {
    pub const fn all(value: T) -> Self {
        Self { slang: value, hlsl: value, strict_hlsl: value, glsl: value }
    }

    pub const fn slang(self, value: T) -> Self {
        Self { slang: value, ..self }
    }

    pub const fn hlsl(self, value: T) -> Self {
        Self { hlsl: value, strict_hlsl: value, ..self }
    }

    /// For HLSL under `-HV`, where only DXC is the judge. It comes after [`Self::hlsl`].
    pub const fn strict_hlsl(self, value: T) -> Self {
        Self { strict_hlsl: value, ..self }
    }

    pub const fn glsl(self, value: T) -> Self {
        Self { glsl: value, ..self }
    }

    pub fn get(&self, dialect: Dialect) -> T {
        match dialect.0 {
            Language::Slang(_) => self.slang,
            Language::Hlsl(settings) if settings.is_strict() => self.strict_hlsl,
            Language::Hlsl(_) => self.hlsl,
            Language::Glsl => self.glsl,
        }
    }
}
