//! The comments that say what a line of a test gives.

use diagnostics::Severity;
use hir::diagnostic::Diagnostic;

pub enum Expectation<'a> {
    /// `// type: float3`
    Type(&'a str),
    /// `// error: NAME "part of the message"`, and likewise `warning` and `hint`.
    Diagnostic { severity: Severity, code: &'a str, message: &'a str },
}

impl Expectation<'_> {
    pub fn matches(&self, diagnostic: &Diagnostic) -> bool {
        match *self {
            Self::Type(_) => false,
            Self::Diagnostic { severity, code, message } => {
                diagnostic.severity == severity
                    && diagnostic.code.is_called(code)
                    && diagnostic.message.contains(message)
            }
        }
    }
}

/// Each comment on a line, with what it expects. Remarks belong in the prose, so a comment that expects nothing is a
/// misspelling.
pub fn on_line(line: &str) -> impl Iterator<Item = (&str, Option<Expectation<'_>>)> {
    line.split("// ").skip(1).map(|comment| (comment.trim(), parse(comment.trim())))
}

fn parse(comment: &str) -> Option<Expectation<'_>> {
    let (keyword, rest) = comment.split_once(": ")?;
    if keyword == "type" {
        return Some(Expectation::Type(rest));
    }
    let severities = [Severity::Error, Severity::Warning, Severity::Hint];
    let severity = severities.into_iter().find(|&severity| severity.to_string() == keyword)?;
    let (code, message) = match rest.split_once(' ') {
        Some((code, quoted)) => (code, quoted.strip_prefix('"')?.strip_suffix('"')?),
        None => (rest, ""),
    };
    Some(Expectation::Diagnostic { severity, code, message })
}

/// The comment that would expect `diagnostic`.
pub fn comment_for(diagnostic: &Diagnostic) -> String {
    format!("{}: {} \"{}\"", diagnostic.severity, diagnostic.code.name(), diagnostic.message)
}
