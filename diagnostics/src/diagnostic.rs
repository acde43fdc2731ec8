//! One occurrence of an error, warning or hint.

use std::convert::Infallible;
use std::fmt;

use dialect::Dialect;

use crate::Code;

/// Each layer chooses its own `Place`, such as a token's index or a range in a file, and converts it on the way up.
/// `Fix` is the data that a quick fix needs, in a layer that offers any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic<Place, Fix = Infallible> {
    pub code: Code,
    /// The registry's default at first. [`Self::for_dialect`] and the user's warning settings then adjust it.
    pub severity: Severity,
    pub message: String,
    pub at: Place,
    /// Further places, each with a note.
    pub related: Vec<(Place, String)>,
    pub fix: Option<Fix>,
}

impl<Place, Fix> Diagnostic<Place, Fix> {
    pub fn new(code: Code, at: Place, message: impl Into<String>) -> Self {
        Self { code, severity: code.default_severity(), message: message.into(), at, related: Vec::new(), fix: None }
    }

    #[must_use]
    pub fn with_related(mut self, at: Place, note: impl Into<String>) -> Self {
        self.related.push((at, note.into()));
        self
    }

    #[must_use]
    pub fn with_fix(mut self, fix: Fix) -> Self {
        self.fix = Some(fix);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Gives it the level that it has in `dialect`. `None` if it is off there.
    pub fn for_dialect(self, dialect: Dialect) -> Option<Self> {
        Some(Self { severity: self.code.level(dialect).severity()?, ..self })
    }

    pub fn map_places<Other>(self, mut convert: impl FnMut(Place) -> Other) -> Diagnostic<Other, Fix> {
        let Self { code, severity, message, at, related, fix } = self;
        let at = convert(at);
        let related = related.into_iter().map(|(place, note)| (convert(place), note)).collect();
        Diagnostic { code, severity, message, at, related, fix }
    }
}

impl<Place> Diagnostic<Place> {
    /// Passes it to a layer that offers quick fixes.
    pub fn into_fixable<Fix>(self) -> Diagnostic<Place, Fix> {
        let Self { code, severity, message, at, related, fix: None } = self;
        Diagnostic { code, severity, message, at, related, fix: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    Warning,
    /// Code that has no effect. An editor dims it, and the command line leaves it out.
    Hint,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Hint => "hint",
        })
    }
}
