//! Lookahead: chooses between readings of the same tokens, without consuming any.
//!
//! Offsets count tokens from the cursor.

use dialect::WordKind;

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::*;

/// How many tokens a search for a closing `>` looks at, which keeps `a < b < c < ...` linear.
const MAX_ANGLE_SCAN: usize = 512;

/// What lies between a `<` and its `>`.
struct Angles {
    /// The offset of the token after the `>`.
    end: usize,
    /// Whether the last token closes more lists than this one.
    closes_outer: bool,
    /// Whether the contents read more like part of a condition than like generic arguments.
    has_logic: bool,
    /// Whether they could be the end of one comparison and the start of another.
    has_two_operands: bool,
}

impl Parser<'_> {
    fn scan_angles(&self, start: usize) -> Option<Angles> {
        let (mut n, mut depth, mut has_logic, mut has_two_operands) = (start + 1, 1, false, false);
        for _ in 0..MAX_ANGLE_SCAN {
            match self.nth(n) {
                Lt if self.nth(n - 1) == Ident && self.binding(n - 1) != Some(Binding::Value) => depth += 1,
                Gt => depth -= 1,
                Shr => depth -= 2,
                LParen | LBracket => n = self.after_group(n)? - 1,
                AmpAmp | PipePipe | Question | FloatLiteral | LtEq => has_logic = true,
                Comma | Pipe | Amp | Caret | EqEq | BangEq => has_two_operands = true,
                RParen | RBracket | LBrace | RBrace | Semicolon | GtEq | Eof => return None,
                kind if kind.is_assignment() => return None,
                _ => {}
            }
            n += 1;
            if depth <= 0 {
                return Some(Angles { end: n, closes_outer: depth < 0, has_logic, has_two_operands });
            }
        }
        None
    }

    /// The offset after the `>` that closes the `<` at `n`.
    pub(super) fn after_angles(&self, n: usize) -> Option<usize> {
        self.scan_angles(n).filter(|angles| !angles.closes_outer).map(|angles| angles.end)
    }

    /// Whether the `<` at the cursor opens generic arguments for a name that was declared as `binding`.
    pub(super) fn at_generic_arguments(&self, binding: Option<Binding>) -> bool {
        if !self.at(Lt) {
            return false;
        }
        if !self.grammar.has_generics {
            let is_generic = self.pos > 0 && self.words.is(self.tokens[self.pos - 1].text, WordKind::GenericType);
            return is_generic && binding != Some(Binding::Value) && self.scan_angles(0).is_some();
        }
        if self.words.is(self.word(1), WordKind::NumericType) && matches!(self.nth(2), Gt | Shr | Comma) {
            return true;
        }
        match binding {
            Some(Binding::Value) => return false,
            Some(Binding::Type) => return true,
            Some(Binding::Function) | None => {}
        }
        let Some(angles) = self.scan_angles(0) else { return false };
        if angles.closes_outer {
            return self.in_angles;
        }
        match self.nth(angles.end) {
            // Only `::` can start the right operand of a `>`, and `Select<a && b>::type` is far more common.
            ColonColon | Comma | Question | EqEq | BangEq | Gt | Shr | AmpAmp | PipePipe | Pipe | Caret | Slash
            | Percent | Lt | LtEq | GtEq | Shl | Semicolon => true,
            // `if (a < b && c > )` is half typed.
            _ if angles.has_logic && binding.is_none() => false,
            Dot | LParen | RParen | LBracket | RBracket | RBrace | Colon | Eof => true,
            Plus | Minus | Star | Amp if binding.is_some() || !angles.has_two_operands => true,
            Star => self.in_angles || self.at_pointer_suffix(angles.end),
            Amp => self.in_angles,
            _ => self.at_type_test(angles.end),
        }
    }

    /// Whether the `*` at `n` makes a pointer type, because no operand follows.
    pub(super) fn at_pointer_suffix(&self, n: usize) -> bool {
        let stars = (n..n + 8).take_while(|&n| self.nth(n) == Star).count();
        stars > 0 && self.grammar.has_pointers && matches!(self.nth(n + stars), RParen | Comma | Gt | Shr | LBracket)
    }

    pub(super) fn at_type_test(&self, n: usize) -> bool {
        matches!(self.word(n), "is" | "as") && matches!(self.nth(n + 1), Ident | ColonColon | LParen)
    }

    /// The offset after the type that starts at `n`, if the tokens there can be one.
    pub(super) fn after_type(&self, mut n: usize) -> Option<usize> {
        while self.nth(n + 1) == Ident && self.words.is(self.word(n), WordKind::TypeModifier) {
            n += 1;
        }
        n += usize::from(self.at_type_prefix(n));
        n += usize::from(self.nth(n) == ColonColon || self.at_unsigned_int(n));
        if self.nth(n) != Ident {
            return None;
        }
        n += 1;
        if matches!(self.words.kind_of(self.word(n - 1)), Some(WordKind::PackOperator | WordKind::OpaqueType)) {
            n = self.after_group(n)?;
        }
        loop {
            n = match self.nth(n) {
                Lt if self.grammar.has_generics || self.words.is(self.spelling(n - 1), WordKind::GenericType) => {
                    self.after_angles(n)?
                }
                Dot | ColonColon if self.word(n + 1) == "template" && self.nth(n + 2) == Ident => n + 3,
                Dot | ColonColon if self.nth(n + 1) == Ident && !self.at_new_statement(n + 1) => n + 2,
                LBracket => self.after_group(n)?,
                Star if self.grammar.has_pointers => n + 1,
                Amp if self.grammar.has_generics && self.nth(n + 1) == Ident && self.nth(n + 2) == Ident => n + 2,
                _ => return Some(n),
            };
        }
    }

    /// Whether `unsigned int`, or a vector or matrix of it, starts at `n`.
    pub(super) fn at_unsigned_int(&self, n: usize) -> bool {
        self.word(n) == "unsigned"
            && (self.word(n + 1).contains("int") || self.word(n + 1).starts_with("dword"))
            && self.words.is(self.word(n + 1), WordKind::NumericType)
    }

    /// Whether a statement that starts with a type and a name is at the cursor.
    pub(super) fn at_local_variable(&self) -> bool {
        let Some(name) = self.after_type(0) else { return false };
        if self.nth(name) != Ident || self.at_type_test(name) || self.at_prefix_keyword() {
            return false;
        }
        if self.nth(name - 1) == Star || self.starts_line(name) {
            // `a * b`, or a half-typed statement above another one.
            return self.binding(0) != Some(Binding::Value)
                && matches!(self.nth(name + 1), Eq | Semicolon | Comma | LBracket)
                && !is_control_keyword(self.word(name));
        }
        true
    }

    /// Whether `int (x)` is at the cursor, and cannot be the start of a useful expression.
    pub(super) fn at_parenthesized_local(&self) -> bool {
        self.grammar.has_parenthesized_locals
            && (self.words.is(self.word(0), WordKind::NumericType) || self.binding(0) == Some(Binding::Type))
            && [1, 2, 3].map(|n| self.nth(n)) == [LParen, Ident, RParen]
            && (self.nth(4) == Eq || self.binding(2).is_none() && matches!(self.nth(4), Semicolon | Comma | LBracket))
    }

    /// Whether the word at `n` starts a line with what can only be a new statement or declaration.
    pub(super) fn at_new_statement(&self, n: usize) -> bool {
        self.starts_line(n)
            && self.nth(n) == Ident
            && (is_control_keyword(self.word(n))
                || self.nth(n + 1) == Ident
                    && !self.starts_line(n + 1)
                    && !matches!(self.word(n + 1), "is" | "as" | "where" | "throws"))
    }

    /// Whether a function with a body starts at the cursor, which inside a block means that a `}` is missing.
    pub(super) fn at_function_definition(&self) -> bool {
        let mut n = 0;
        while self.nth(n) == LBracket || self.words.is_plain_modifier(self.word(n)) {
            n = self.after_group(n).unwrap_or(n + 1);
        }
        let name = self.after_type(n).filter(|&name| self.nth(name) == Ident && self.nth(name + 1) == LParen);
        !is_control_keyword(self.word(n))
            && name
                .and_then(|name| self.after_group(name + 1))
                .is_some_and(|end| matches!(self.nth(end), LBrace | Colon))
    }

    /// Whether the `(` at the cursor starts a cast. `(X) - e` with an unknown `X` is left as a subtraction.
    pub(super) fn at_cast(&self) -> bool {
        if !self.grammar.has_casts {
            return false;
        }
        let Some(close) = self.after_type(1).filter(|&close| self.nth(close) == RParen) else { return false };
        if self.binding(1) == Some(Binding::Value) {
            return matches!(self.nth(close + 1), Ident | IntLiteral | FloatLiteral)
                && !self.starts_line(close + 1)
                && !self.at_type_test(close + 1);
        }
        match self.nth(close + 1) {
            Ident => !self.at_type_test(close + 1),
            LParen | LBrace | Bang | Tilde | ColonColon => true,
            PlusPlus | MinusMinus => self.nth(close + 2) == Ident && !self.starts_line(close + 2),
            Plus | Minus | Star | Amp => {
                matches!(self.nth(close - 1), Star | Gt | Shr)
                    || self.words.is(self.word(close - 1), WordKind::NumericType)
                    || close == 2 && self.binding(1) == Some(Binding::Type)
            }
            kind => kind.is_literal(),
        }
    }

    /// Whether `try`, `no_diff`, `each`, `expand`, `new` or a `sizeof` without parentheses stands before an operand.
    pub(super) fn at_prefix_keyword(&self) -> bool {
        if self.grammar.has_prefix_sizeof && self.word(0) == "sizeof" {
            return self.nth(1) == Ident || self.nth(1).is_literal();
        }
        matches!(self.word(0), "try" | "no_diff" | "each" | "expand" | "new")
            && self.binding(0).is_none()
            && match self.nth(1) {
                Ident | LParen | ColonColon => true,
                Minus | Bang | Tilde | PlusPlus | MinusMinus | Star => self.word(0) != "new",
                kind => kind.is_literal(),
            }
    }

    /// Whether the word at the cursor is a modifier, and not a variable or type of the same name.
    pub(super) fn at_modifier(&self) -> bool {
        if self.grammar.has_qualifiers && (self.grammar.keywords.is_some() || self.nth(1) == Semicolon) {
            return self.at_qualifier();
        }
        let word = self.word(0);
        let kind = self.words.kind_of(word);
        if kind == Some(WordKind::ModifierWithArguments) {
            let next = if self.nth(1) == LParen { self.after_group(1) } else { (word != "layout").then_some(1) };
            return next.is_some_and(|next| matches!(self.nth(next), Ident | LBracket)) && self.binding(0).is_none();
        }
        if !matches!(kind, Some(WordKind::Modifier | WordKind::TypeModifier)) {
            return false;
        }
        match (self.nth(1), self.binding(0)) {
            (Ident, Some(Binding::Type)) => self.nth(2) == Ident,
            (Ident, Some(_)) if self.starts_line(1) => false,
            (Ident, _) => !self.at_type_test(1) && !is_control_keyword(self.word(1)),
            (ColonColon, None) => true,
            (LBracket, None) => self.at_attributes(1),
            _ => false,
        }
    }

    /// Whether the brackets at `n` are attributes, because a word follows them.
    fn at_attributes(&self, mut n: usize) -> bool {
        while self.nth(n) == LBracket {
            n = self.after_group(n).unwrap_or(n + 1);
        }
        self.nth(n) == Ident && !self.at_type_test(n)
    }

    /// Whether a `[` at the cursor is no index but follows a missing `;`.
    pub(super) fn at_attribute_on_next_line(&self) -> bool {
        self.at(LBracket) && self.starts_line(0) && self.at_attributes(0)
    }
}

/// Whether `word` starts or continues a statement, and so is taken for no name when code is half typed.
pub(super) fn is_control_keyword(word: &str) -> bool {
    matches!(
        word,
        "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "return" | "break" | "continue" | "discard"
    )
}
