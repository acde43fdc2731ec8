//! An entry of the registry, and the macro that declares one.

use std::fmt;
use std::hash::{Hash, Hasher};

use dialect::{Dialect, PerDialect, Settings, Version};

use crate::{Example, Severity};

/// Declares the entries of one topic, each as a public [`Code`], and lists them in `CODES`.
///
/// The doc comment is the explanation, whose first sentence must stand alone as a summary. `level` holds in every
/// dialect except those that follow it, as in `level: Error, hlsl: Off`. A last `strict_hlsl: Error` holds under `-HV`.
/// GLSL has its own validation, so an entry of that phase is off there unless it states a level.
macro_rules! declare_codes {
    ($(
        $(#[doc = $explanation:literal])+
        $identifier:ident {
            number: $number:literal;
            phase: $phase:ident;
            level: $level:ident $(, $dialect:ident: $exception:ident)*;
            example: $example:expr;
        }
    )+) => {
        $(
            $(#[doc = $explanation])+
            pub static $identifier: $crate::Code = $crate::Code(&$crate::code::Entry {
                identifier: stringify!($identifier),
                number: $number,
                phase: $crate::Phase::$phase,
                levels: $crate::code::default_levels($crate::Phase::$phase, $crate::Level::$level)$(.$dialect($crate::Level::$exception))*,
                explanation: &[$($explanation),+],
                example: $example,
            });
        )+

        pub(super) static CODES: &[$crate::Code] = &[$($identifier),+];
    };
}
pub(crate) use declare_codes;

pub(crate) const fn default_levels(phase: Phase, level: Level) -> PerDialect<Level> {
    PerDialect::all(level).glsl(if matches!(phase, Phase::Validation) { Level::Off } else { level })
}

/// A kind of diagnostic. It is displayed by its number, as in `E30015`.
#[derive(Clone, Copy)]
pub struct Code(pub(crate) &'static Entry);

pub(crate) struct Entry {
    pub identifier: &'static str,
    pub number: u32,
    pub phase: Phase,
    pub levels: PerDialect<Level>,
    pub explanation: &'static [&'static str],
    pub example: Example,
}

impl Code {
    /// Such as `undefined-name`. No two entries share one.
    pub fn name(self) -> String {
        self.0.identifier.to_lowercase().replace('_', "-")
    }

    /// slangc's number for the same mistake, or one from 90000 on where it has none. Entries share a number wherever
    /// slangc reuses it. Flags and `#pragma warning` refer to this.
    pub fn number(self) -> u32 {
        self.0.number
    }

    pub fn phase(self) -> Phase {
        self.0.phase
    }

    pub fn level(self, dialect: Dialect) -> Level {
        self.0.levels.get(dialect)
    }

    /// Lets a costly check be skipped where its result would be dropped.
    pub fn is_enabled(self, dialect: Dialect) -> bool {
        self.level(dialect) != Level::Off
    }

    /// The severity in the first dialect that reports it.
    pub(crate) fn default_severity(self) -> Severity {
        let mut dialects = Dialect::ALL.into_iter().chain(Dialect::ALL.map(strict));
        dialects.find_map(|dialect| self.level(dialect).severity()).unwrap_or(Severity::Error)
    }

    /// Its level in words, with the one that it has under `-HV` if that differs.
    pub fn describe_level(self, dialect: Dialect) -> String {
        match (self.level(dialect), self.level(strict(dialect))) {
            (usual, strict) if usual == strict => usual.to_string(),
            (usual, strict) => format!("{usual} ({strict} with `-HV`)"),
        }
    }

    /// A few sentences of Markdown, wrapped as they are declared.
    pub fn explanation(self) -> String {
        Vec::from_iter(self.0.explanation.iter().map(|line| line.trim())).join("\n")
    }

    /// The first sentence of the explanation, on one line and without its full stop.
    pub fn summary(self) -> String {
        let text = self.explanation().replace('\n', " ");
        text.split(". ").next().unwrap_or_default().trim_end_matches('.').to_owned()
    }

    pub fn example(self) -> Example {
        self.0.example
    }

    /// Whether `text` is its name or its number, as in `undefined-name`, `E30015` or `30015`. A warning may be
    /// spelled with `W`.
    pub fn is_called(self, text: &str) -> bool {
        let number = text.strip_prefix(['E', 'e', 'W', 'w']).unwrap_or(text).parse();
        number == Ok(self.number()) || text.replace('-', "_").eq_ignore_ascii_case(self.0.identifier)
    }
}

fn strict(dialect: Dialect) -> Dialect {
    dialect.with(Settings { version: Some(Version::V2021), ..Settings::default() })
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.0.number == other.0.number && self.0.identifier == other.0.identifier
    }
}

impl Eq for Code {}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.number.hash(state);
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "E{:05}", self.0.number)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.identifier)
    }
}

/// The step that raises a diagnostic, in the order in which the steps run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Lexing,
    Preprocessing,
    Parsing,
    /// Resolving `import` and `__include`.
    Modules,
    /// Name resolution and type inference.
    Inference,
    /// The rules for declarations and control flow, which run once the types are known.
    Validation,
    Layout,
    CodeGeneration,
    /// The interpreter, as it runs a shader.
    Execution,
    /// Loading files and running tools, around the analysis itself.
    Project,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lexing => "lexing",
            Self::Preprocessing => "preprocessing",
            Self::Parsing => "parsing",
            Self::Modules => "module resolution",
            Self::Inference => "type inference",
            Self::Validation => "validation",
            Self::Layout => "layout",
            Self::CodeGeneration => "code generation",
            Self::Execution => "execution",
            Self::Project => "project",
        })
    }
}

/// How a dialect reports a diagnostic, before flags and pragmas have their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Error,
    Warning,
    Hint,
    Off,
}

impl Level {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Error => Some(Severity::Error),
            Self::Warning => Some(Severity::Warning),
            Self::Hint => Some(Severity::Hint),
            Self::Off => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.severity() {
            Some(severity) => severity.fmt(f),
            None => f.write_str("off"),
        }
    }
}
