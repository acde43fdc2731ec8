//! The scanner: reads one token after another. It knows no keywords and takes the longest operator. Every character
//! outside ASCII is part of a name.
//!
//! No state carries over into the first token of a line, so lexing can restart there.

use diagnostics::{Code, codes};

use super::RawToken;
use crate::error::LocalDiagnostic;
use crate::{SyntaxKind, TextRange, TextSize};

/// The kind of the token that `text` spells, if it is exactly one well-formed token and not trivia.
pub(crate) fn single_token(text: &str) -> Option<SyntaxKind> {
    let mut lexer = Lexer::new(text);
    let kind = lexer.token()?.kind;
    let is_clean = lexer.diagnostics.iter().all(|diagnostic| !diagnostic.is_error());
    (lexer.at == text.len() && is_clean && !kind.is_trivia()).then_some(kind)
}

pub(super) fn size(offset: usize) -> TextSize {
    TextSize::new(offset as u32)
}

/// The length of the backslash and line break that `bytes` starts with.
fn continuation(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\\', b'\r', b'\n', ..] => Some(3),
        [b'\\', b'\r' | b'\n', ..] => Some(2),
        _ => None,
    }
}

/// The characters of `text` outside its line continuations, each with the offset of its end.
pub(super) fn without_continuations(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(length) = continuation(&text.as_bytes()[at..]) {
            at += length;
        }
        let character = text[at..].chars().next()?;
        at += character.len_utf8();
        Some((at, character))
    })
}

fn is_name_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0);
        while byte < 0x80u8 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    TABLE[byte as usize]
}

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A file that is not source text at all would otherwise get a diagnostic for every other byte.
const MAX_DIAGNOSTICS: usize = 1000;
/// How far a name, number or operator is followed across line continuations, in characters.
const MAX_CONTINUED_TOKEN: usize = 256;
const MAX_RAW_DELIMITER: usize = 64;

pub(super) struct Lexer<'a> {
    text: &'a str,
    bytes: &'a [u8],
    at: usize,
    starts_line: bool,
    is_continued: bool,
    pub diagnostics: Vec<LocalDiagnostic>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::from_line(text, 0)
    }

    /// Only trivia may stand before `at` on its line.
    pub fn from_line(text: &'a str, at: usize) -> Self {
        Self { text, bytes: text.as_bytes(), at, starts_line: true, is_continued: false, diagnostics: Vec::new() }
    }

    #[inline(always)]
    pub fn token(&mut self) -> Option<RawToken> {
        let start = self.at;
        let first = *self.bytes.get(start)?;
        let starts_line = self.starts_line;
        self.is_continued = false;
        // The commonest tokens need no call.
        let mut kind = match first {
            b' ' if self.peek(1) > b' ' && self.peek(1) != b'\\' => {
                self.at += 1;
                SyntaxKind::Whitespace
            }
            b'a'..=b'z' => {
                self.skip_while(is_name_byte);
                SyntaxKind::Ident
            }
            _ => self.scan(first),
        };
        if !kind.is_trivia() {
            self.starts_line = false;
            if self.peek(0) == b'\\' && !matches!(kind, SyntaxKind::StringLiteral | SyntaxKind::CharLiteral) {
                kind = self.extend_over_continuations(start).unwrap_or(kind);
            }
        }
        Some(RawToken { kind, range: self.range_from(start), starts_line, is_continued: self.is_continued })
    }

    /// Lexes the token at `start` again as if the continuations after it were not there, in case it goes on.
    #[cold]
    fn extend_over_continuations(&mut self, start: usize) -> Option<SyntaxKind> {
        continuation(&self.bytes[self.at..])?;
        let characters = || without_continuations(&self.text[start..]).take(MAX_CONTINUED_TOKEN);
        let joined: String = characters().map(|(_, c)| c).take_while(|c| !c.is_ascii_whitespace()).collect();
        let mut lexer = Lexer::new(&joined);
        let kind = lexer.scan(*joined.as_bytes().first()?);
        if lexer.at <= self.at - start || kind.is_trivia() || kind == SyntaxKind::StringLiteral {
            return None;
        }
        let (end, _) = characters().nth(joined[..lexer.at].chars().count() - 1)?;
        self.at = start + end;
        self.is_continued = true;
        Some(kind)
    }

    fn scan(&mut self, first: u8) -> SyntaxKind {
        match first {
            b' ' | b'\t' | b'\n' | b'\r' | 0x0b | 0x0c => self.whitespace(),
            b'R' if self.peek(1) == b'"' => self.raw_string(),
            0xef if self.at == 0 && self.text.starts_with(BYTE_ORDER_MARK) => {
                self.at = BYTE_ORDER_MARK.len();
                SyntaxKind::Whitespace
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80.. => {
                self.skip_while(is_name_byte);
                SyntaxKind::Ident
            }
            b'0'..=b'9' => self.number(),
            b'.' if self.peek(1).is_ascii_digit() => self.number(),
            b'/' if self.peek(1) == b'/' => self.line_comment(),
            b'/' if self.peek(1) == b'*' => {
                let body = self.at + 2;
                // Slashes are rarer than stars in a comment, and one character is found faster than two.
                let mut slashes = memchr::memchr_iter(b'/', &self.bytes[body..]).map(|at| body + at);
                let last = slashes.find(|&at| at > body && self.bytes[at - 1] == b'*');
                self.at = last.map_or(self.text.len(), |last| last + 1);
                SyntaxKind::BlockComment
            }
            b'"' => self.quoted(b'"', SyntaxKind::StringLiteral),
            b'\'' => self.quoted(b'\'', SyntaxKind::CharLiteral),
            b'\\' if continuation(&self.bytes[self.at..]).is_some() => self.whitespace(),
            _ => self.punctuation().unwrap_or_else(|| self.unknown(first)),
        }
    }

    fn whitespace(&mut self) -> SyntaxKind {
        while let Some(byte) = self.bytes.get(self.at) {
            match byte {
                b' ' | b'\t' | 0x0b | 0x0c => self.skip_while(|byte| matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)),
                b'\n' | b'\r' => {
                    self.starts_line = true;
                    self.at += 1;
                }
                b'\\' if self.skip_continuation() => {
                    if self.starts_line && self.at == self.bytes.len() {
                        self.report(
                            codes::UNEXPECTED_END_OF_INPUT,
                            self.text.trim_end().len() - 1,
                            "the file ends after this `\\`",
                        );
                    }
                }
                _ => break,
            }
        }
        SyntaxKind::Whitespace
    }

    fn line_comment(&mut self) -> SyntaxKind {
        loop {
            let rest = &self.bytes[self.at..];
            self.at += memchr::memchr3(b'\n', b'\r', b'\\', rest).unwrap_or(rest.len());
            if self.peek(0) != b'\\' {
                return SyntaxKind::LineComment;
            }
            if !self.skip_continuation() {
                self.at += 1;
            }
        }
    }

    fn quoted(&mut self, quote: u8, kind: SyntaxKind) -> SyntaxKind {
        let start = self.at;
        self.at += 1;
        loop {
            match self.bytes.get(self.at) {
                None => break self.report(codes::END_OF_FILE_IN_LITERAL, start, "the file ends inside this literal"),
                Some(b'\n' | b'\r') => {
                    break self.report(codes::END_OF_LINE_IN_LITERAL, start, "the line ends inside this literal");
                }
                Some(b'\\') if self.skip_continuation() => {}
                Some(b'\\') if self.peek(1) == quote || self.peek(1) == b'\\' => self.at += 2,
                Some(&byte) => {
                    self.at += 1;
                    if byte == quote {
                        break;
                    }
                }
            }
        }
        kind
    }

    fn raw_string(&mut self) -> SyntaxKind {
        let start = self.at;
        self.at += 2;
        self.skip_while(|byte| !matches!(byte, b'(' | b'"' | b'\n' | b'\r'));
        let delimiter = &self.text[start + 2..self.at];
        if self.peek(0) != b'(' || delimiter.len() > MAX_RAW_DELIMITER {
            self.at += usize::from(self.peek(0) == b'"');
            self.report(
                codes::INVALID_RAW_STRING,
                start,
                "a raw string starts with `R\"`, a delimiter without quotes, and `(`",
            );
            return SyntaxKind::StringLiteral;
        }
        let closing = format!("){delimiter}\"");
        match self.text[self.at..].find(&closing) {
            Some(end) => self.at += end + closing.len(),
            None => {
                self.at = self.text.len();
                self.report(
                    codes::END_OF_FILE_IN_LITERAL,
                    start,
                    format!("the file ends inside this raw string, which needs `{closing}`"),
                );
            }
        }
        SyntaxKind::StringLiteral
    }

    fn number(&mut self) -> SyntaxKind {
        let start = self.at;
        let (radix, prefix) = match (self.peek(0), self.peek(1)) {
            (b'0', b'x' | b'X') => (16, 2),
            (b'0', b'b' | b'B') => (2, 2),
            (b'0', b'0'..=b'9') => (8, 1),
            _ => (10, 0),
        };
        let is_digit = |byte: u8| if radix == 16 { byte.is_ascii_hexdigit() } else { byte.is_ascii_digit() };
        self.at += prefix;
        self.skip_while(is_digit);
        let digits = start + prefix..self.at;
        // `1.xxx` and `1.rgb` swizzle an integer.
        if self.peek(0) == b'.' && !matches!(self.peek(1), b'x' | b'r') {
            self.at += 1;
            self.skip_while(is_digit);
        }
        if self.bytes[self.at..].starts_with(b"#INF") {
            self.at += 4;
        } else if self.peek(0).to_ascii_lowercase() == if radix == 16 { b'p' } else { b'e' } {
            self.at += if matches!(self.peek(1), b'+' | b'-') { 2 } else { 1 };
        }
        let is_float = self.at != digits.end;
        self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if is_float {
            return SyntaxKind::FloatLiteral;
        }
        if let Some(digit) = self.text[digits].chars().find(|digit| !digit.is_digit(radix)) {
            self.report(codes::INVALID_DIGIT, start, format!("`{digit}` is not a digit in base {radix}"));
        } else if radix == 8 {
            self.report(codes::OCTAL_LITERAL, start, "the leading `0` makes this literal octal");
        }
        SyntaxKind::IntLiteral
    }

    fn punctuation(&mut self) -> Option<SyntaxKind> {
        use SyntaxKind::*;
        let (kind, length) = match (self.peek(0), self.peek(1), self.peek(2)) {
            (b'(', ..) => (LParen, 1),
            (b')', ..) => (RParen, 1),
            (b'{', ..) => (LBrace, 1),
            (b'}', ..) => (RBrace, 1),
            (b'[', ..) => (LBracket, 1),
            (b']', ..) => (RBracket, 1),
            (b';', ..) => (Semicolon, 1),
            (b',', ..) => (Comma, 1),
            (b'.', b'.', b'.') => (Ellipsis, 3),
            (b'<', b'<', b'=') => (ShlEq, 3),
            (b'>', b'>', b'=') => (ShrEq, 3),
            (_, second, _) => {
                let of_length =
                    |length| Some((SyntaxKind::from_punctuation(self.text.get(self.at..self.at + length)?)?, length));
                second.is_ascii_punctuation().then(|| of_length(2)).flatten().or_else(|| of_length(1))?
            }
        };
        self.at += length;
        Some(kind)
    }

    fn unknown(&mut self, byte: u8) -> SyntaxKind {
        let start = self.at;
        self.at += 1;
        match byte {
            0 => self.report(codes::UNEXPECTED_END_OF_INPUT, start, "a NUL character cannot stand in source text"),
            b'\\' if self.at == self.bytes.len() => {
                self.report(codes::UNEXPECTED_END_OF_INPUT, start, "the file ends after this `\\`")
            }
            b'\\' => {
                self.report(codes::ILLEGAL_CHARACTER, start, "a `\\` continues a line only as its very last character")
            }
            b'!'..=b'~' => {
                self.report(codes::ILLEGAL_CHARACTER, start, format!("`{}` cannot stand in source text", byte as char))
            }
            _ => self.report(
                codes::ILLEGAL_CHARACTER,
                start,
                format!("the control character 0x{byte:02X} cannot stand in source text"),
            ),
        }
        SyntaxKind::Unknown
    }

    /// The byte `ahead` of the cursor, or 0 past the end.
    fn peek(&self, ahead: usize) -> u8 {
        if self.at + ahead < self.bytes.len() { self.bytes[self.at + ahead] } else { 0 }
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        let (bytes, mut at) = (self.bytes, self.at);
        while at < bytes.len() && wanted(bytes[at]) {
            at += 1;
        }
        self.at = at;
    }

    fn skip_continuation(&mut self) -> bool {
        let Some(length) = continuation(&self.bytes[self.at..]) else { return false };
        self.at += length;
        self.is_continued = true;
        true
    }

    fn range_from(&self, start: usize) -> TextRange {
        TextRange::new(size(start), size(self.at))
    }

    fn report(&mut self, code: Code, start: usize, message: impl Into<String>) {
        let diagnostic = LocalDiagnostic::new(code, self.range_from(start), message);
        // Warnings stop first, so that they cannot crowd out the errors.
        if self.diagnostics.len() < if diagnostic.is_error() { MAX_DIAGNOSTICS } else { MAX_DIAGNOSTICS / 2 } {
            self.diagnostics.push(diagnostic);
        }
    }
}
