//! Preprocessing tokens, which remember where macro expansion took them from.

use smol_str::SmolStr;

use super::{DirectiveSpan, FileId, Span};
use crate::{Lexed, SyntaxKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: SyntaxKind,
    pub text: SmolStr,
    /// Where it is written, or else the macro call that it comes from. In a directive it counts from the `#`.
    pub span: Span,
    pub source: TokenSource,
    pub follows_space: bool,
    pub starts_line: bool,
    /// Set on a name that must stay as it is, such as a macro's name in its own expansion.
    pub is_inert: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenSource {
    /// It stands at its span.
    Written,
    /// It is copied from this place in a `#define`, or is the string that a `#` there makes.
    Body(DirectiveSpan),
    /// It is pasted or predefined.
    Made,
}

impl TokenSource {
    pub fn in_body(self) -> Option<DirectiveSpan> {
        match self {
            Self::Body(place) => Some(place),
            Self::Written | Self::Made => None,
        }
    }
}

impl Token {
    pub(super) fn paren_depth_change(&self) -> i32 {
        i32::from(self.kind == SyntaxKind::LParen) - i32::from(self.kind == SyntaxKind::RParen)
    }

    /// The token with this index in `lexed`.
    pub fn written(lexed: &Lexed, file: FileId, index: usize) -> Self {
        let tokens = lexed.tokens();
        let raw = &tokens[index];
        Self {
            kind: raw.kind,
            text: SmolStr::new(lexed.spelling(raw)),
            span: Span { file, range: raw.range },
            source: TokenSource::Written,
            follows_space: index > 0 && tokens[index - 1].kind.is_trivia(),
            starts_line: raw.starts_line,
            is_inert: false,
        }
    }

    /// A token that the macro call at `span` makes up.
    pub fn made(kind: SyntaxKind, text: impl Into<SmolStr>, span: Span) -> Self {
        let (text, source) = (text.into(), TokenSource::Made);
        Self { kind, text, span, source, follows_space: false, starts_line: false, is_inert: false }
    }

    /// The text between the quotes of a string, with no escapes decoded, as in a path.
    pub fn unquoted(&self) -> &str {
        self.text.trim_matches('"')
    }
}

/// The tokens as text, with one space wherever there was any.
pub(crate) fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}
