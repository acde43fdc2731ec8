//! Assertions about the text that the compiler prints: its output, or its errors.

/// A `has`, `lacks` or `refuses` directive.
pub struct Assertion {
    pub kind: AssertionKind,
    pub targets: Vec<String>,
    /// Literal text, in which `...` stands for any run of characters within a line.
    pub pattern: String,
    /// The directive's line, if it follows code there. A refusal must then point at that line.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AssertionKind {
    Has,
    Lacks,
    Refuses,
}

impl Assertion {
    pub fn matches(&self, text: &str) -> bool {
        text.lines().any(|line| {
            let mut parts = self.pattern.split("...");
            parts.try_fold(line, |rest, part| Some(rest.split_once(part)?.1)).is_some()
        })
    }

    /// Whether `errors` has this refusal's message, in the right line of the file called `file_name`.
    pub fn is_reported_in(&self, errors: &str, file_name: &str) -> bool {
        self.matches(errors) && self.line.is_none_or(|line| errors.contains(&format!("{file_name}:{line}:")))
    }
}
