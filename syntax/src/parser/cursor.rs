//! The parser's state: its place in the tokens, the events so far, errors, limits and the names in scope.

use diagnostics::{Code, codes};
use dialect::{Dialect, RestrictionRules, Vocabulary};
use rustc_hash::FxHashMap;

use super::{Event, InputToken, MAX_CHAIN, MAX_NESTING, Output, ParseError};
use crate::SyntaxKind::{self, *};

/// Where a node may start. A mark stays valid until a node that starts before it is closed.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

/// What a name was declared as, as far as telling `a < b` from `a<b>` and `(a) - b` from a cast needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Value,
    Type,
    Function,
}

pub(super) struct Parser<'a> {
    pub tokens: &'a [InputToken<'a>],
    pub words: Vocabulary,
    restrictions: &'static RestrictionRules,
    pub grammar: &'static dialect::GrammarRules,
    /// Whether the dialect lets every word be a keyword.
    has_plain_keywords: bool,
    pub pos: usize,
    /// The index of a token whose function body should get a checkpoint.
    pub focus: Option<usize>,
    /// The kind of what is left of the token at `pos`.
    current: SyntaxKind,
    /// For each opening bracket the index of its partner, or 0.
    partners: Vec<u32>,
    /// How many more `{` than `}` the file has that no error has accounted for.
    pub unclosed_braces: usize,
    /// Whether `>` closes a generic list here instead of comparing.
    pub in_angles: bool,
    pub output: Output,
    /// Whether the current statement or declaration has had its error.
    recovering: bool,
    pub last_error_pos: Option<usize>,
    pub depth: u32,
    /// The depth of the lowest node of the chain being parsed.
    deepest: u32,
    pub bindings: FxHashMap<&'a str, Binding>,
    shadowed: Vec<(&'a str, Option<Binding>)>,
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [InputToken<'a>], dialect: Dialect) -> Self {
        let (partners, unclosed_braces) = match_brackets(tokens);
        let grammar = &dialect.rules().grammar;
        Parser {
            tokens,
            words: dialect.rules().vocabulary,
            restrictions: &dialect.rules().restrictions,
            grammar,
            has_plain_keywords: grammar.weak_keywords.is_none() && grammar.keywords.is_none(),
            pos: 0,
            focus: None,
            current: tokens.first().map_or(Eof, |token| token.kind),
            partners,
            unclosed_braces,
            in_angles: false,
            output: Output { events: Vec::with_capacity(tokens.len() * 4), ..Output::default() },
            recovering: false,
            last_error_pos: None,
            depth: 0,
            deepest: 0,
            bindings: FxHashMap::default(),
            shadowed: Vec::new(),
        }
    }

    pub fn jump_to(&mut self, pos: usize) {
        self.pos = pos;
        self.current = self.tokens.get(pos).map_or(Eof, |token| token.kind);
    }

    pub fn current(&self) -> SyntaxKind {
        self.current
    }

    pub fn nth(&self, n: usize) -> SyntaxKind {
        if n == 0 { self.current } else { self.tokens.get(self.pos + n).map_or(Eof, |token| token.kind) }
    }

    /// The `n`th token if it can be a keyword here, and else nothing.
    #[inline]
    pub fn word(&self, n: usize) -> &'a str {
        if self.has_plain_keywords { self.spelling(n) } else { self.restricted_word(n) }
    }

    #[inline(never)]
    fn restricted_word(&self, n: usize) -> &'a str {
        let word = self.spelling(n);
        let is_weak = self.grammar.weak_keywords.is_some_and(|is_weak| is_weak(word));
        let is_foreign = self.grammar.keywords.is_some_and(|is_keyword| !is_keyword(word));
        if is_foreign || is_weak && !matches!(self.nth(n + 1), Ident | StringLiteral | LBrace) { "" } else { word }
    }

    /// The `n`th token if it is a word, and else nothing.
    pub fn spelling(&self, n: usize) -> &'a str {
        self.tokens.get(self.pos + n).filter(|token| token.kind == Ident).map_or("", |token| token.text)
    }

    pub fn starts_line(&self, n: usize) -> bool {
        self.tokens.get(self.pos + n).is_none_or(|token| token.starts_line)
    }

    /// How far ahead the token after the bracket that closes the `n`th one is.
    pub fn after_group(&self, n: usize) -> Option<usize> {
        let partner = *self.partners.get(self.pos + n)? as usize;
        (partner != 0).then(|| partner + 1 - self.pos)
    }

    pub fn at(&self, kind: SyntaxKind) -> bool {
        self.current == kind
    }

    pub fn bump(&mut self) {
        self.bump_as(self.current);
    }

    pub fn keyword(&mut self) {
        self.bump_as(Keyword);
    }

    fn bump_as(&mut self, kind: SyntaxKind) {
        if self.pos < self.tokens.len() {
            self.output.events.push(Event::Token(kind));
            self.current = self.nth(1);
            self.pos += 1;
        }
    }

    pub fn eat(&mut self, kind: SyntaxKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    pub fn eat_keyword(&mut self, word: &str) -> bool {
        let found = self.word(0) == word;
        if found {
            self.keyword();
        }
        found
    }

    pub fn expect(&mut self, kind: SyntaxKind) -> bool {
        let found = self.eat(kind);
        if !found {
            self.expected(&format!("`{}`", kind.punctuation_text().unwrap_or_default()));
        }
        found
    }

    pub fn expect_keyword(&mut self, word: &str) {
        if !self.eat_keyword(word) {
            self.expected(&format!("`{word}`"));
        }
    }

    pub fn at_closing_angle(&self) -> bool {
        matches!(self.current, Gt | Shr | GtEq | ShrEq)
    }

    /// Takes the `>` that closes a generic list, also from the front of a longer operator.
    pub fn expect_closing_angle(&mut self) {
        if self.current == Shr && self.restrictions.needs_spaced_angle_brackets {
            self.refuse(
                codes::JOINED_ANGLE_BRACKETS,
                "`>>` is a shift in this version of HLSL; write `> >`".to_owned(),
            );
        }
        self.current = match self.current {
            Shr => Gt,
            GtEq => Eq,
            ShrEq => GtEq,
            _ => {
                self.expect(Gt);
                return;
            }
        };
        self.output.events.push(Event::SplitGt);
    }

    pub fn mark(&self) -> Mark {
        Mark(self.output.events.len())
    }

    pub fn consumed_since(&self, mark: Mark) -> bool {
        mark.0 < self.output.events.len()
    }

    /// Makes a node of everything since `mark`.
    pub fn close(&mut self, mark: Mark, kind: SyntaxKind) {
        self.output.events.insert(mark.0, Event::Start(kind));
        self.output.events.push(Event::Finish);
    }

    pub fn node(&mut self, kind: SyntaxKind, contents: impl FnOnce(&mut Self)) {
        self.output.events.push(Event::Start(kind));
        contents(self);
        self.output.events.push(Event::Finish);
    }

    /// Runs `contents` with `>` closing a list, or comparing.
    pub fn with_angles(&mut self, in_angles: bool, contents: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.in_angles, in_angles);
        contents(self);
        self.in_angles = outer;
    }

    /// Runs `contents` one level deeper. Every cycle in the grammar passes through here.
    pub fn nested(&mut self, contents: impl FnOnce(&mut Self)) {
        if self.depth >= MAX_NESTING {
            self.report(self.pos, codes::NESTING_LIMIT, format!("code is nested more than {MAX_NESTING} levels deep"));
            self.skip_rest_of_group();
            return;
        }
        self.depth += 1;
        let outer = std::mem::replace(&mut self.deepest, self.depth);
        contents(self);
        self.deepest = self.deepest.max(outer);
        self.depth -= 1;
    }

    /// Accounts for one more link of a chain, which deepens the tree without recursion. False at the limit.
    pub fn link(&mut self) -> bool {
        if self.deepest >= MAX_CHAIN {
            self.report(
                self.pos,
                codes::NESTING_LIMIT,
                format!("this chain has more than {MAX_CHAIN} links; split it up"),
            );
            self.skip_rest_of_group();
            return false;
        }
        self.deepest += 1;
        true
    }

    /// Forgets the names that `contents` declares once it is done.
    pub fn scoped(&mut self, contents: impl FnOnce(&mut Self)) {
        let outer = self.shadowed.len();
        contents(self);
        self.unbind(outer..self.shadowed.len());
    }

    /// Declares the current token, if it is a name.
    pub fn bind(&mut self, binding: Binding) {
        if self.at(Ident) {
            let name = self.spelling(0);
            self.shadowed.push((name, self.bindings.insert(name, binding)));
        }
    }

    /// How many declarations are in scope.
    pub fn binding_count(&self) -> usize {
        self.shadowed.len()
    }

    /// Takes back these declarations, counted as by [`Self::binding_count`], but not those after them.
    pub fn unbind(&mut self, declarations: std::ops::Range<usize>) {
        for (name, binding) in self.shadowed.drain(declarations).rev() {
            match binding {
                Some(binding) => self.bindings.insert(name, binding),
                None => self.bindings.remove(name),
            };
        }
    }

    pub fn binding(&self, n: usize) -> Option<Binding> {
        self.bindings.get(self.spelling(n)).copied()
    }

    /// Lets the statement or declaration that starts here have an error of its own.
    pub fn end_recovery(&mut self) {
        self.recovering = false;
    }

    /// Reports that `what` is missing. What is missing at the end of a line is reported there, not on the next.
    pub fn expected(&mut self, what: &str) {
        let previous = self.pos.checked_sub(1).and_then(|index| self.tokens.get(index));
        match previous {
            Some(previous) if self.starts_line(0) && !self.at(Eof) => {
                self.report(
                    self.pos - 1,
                    codes::UNEXPECTED_TOKEN,
                    format!("expected {what} after {}", describe(previous)),
                );
            }
            _ => self.unexpected(what),
        }
    }

    /// Reports that the current token is not `what`.
    pub fn unexpected(&mut self, what: &str) {
        let found = self.tokens.get(self.pos).map_or_else(|| "the end of the file".to_owned(), describe);
        self.report(self.pos, codes::UNEXPECTED_TOKEN, format!("expected {what}, found {found}"));
    }

    pub fn error(&mut self, code: Code, message: &str) {
        self.report(self.pos, code, message.to_owned());
    }

    /// Reports the current token, which is understood, so that there is nothing to recover from.
    pub fn refuse(&mut self, code: Code, message: String) {
        self.output.errors.push(ParseError::new(code, self.pos as u32, message));
    }

    pub fn check_literal_suffix(&mut self) {
        let text = self.tokens.get(self.pos).map_or("", |token| token.text);
        let suffix = match self.current {
            // Only a letter starts a suffix, and most numbers have none.
            _ if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => "",
            IntLiteral => crate::literal::integer_value(text).1,
            FloatLiteral => crate::literal::float_value(text).map_or("", |(_, suffix)| suffix),
            _ => "",
        };
        let is_float = self.current == FloatLiteral;
        if !suffix.is_empty() && !(self.restrictions.is_literal_suffix)(&suffix.to_ascii_lowercase(), is_float) {
            let kind = if is_float { "a floating-point number" } else { "an integer" };
            self.refuse(codes::INVALID_LITERAL_SUFFIX, format!("{kind} cannot end in `{suffix}`"));
        }
    }

    fn report(&mut self, token: usize, code: Code, message: String) {
        if !self.recovering && self.last_error_pos != Some(self.pos) {
            self.output.errors.push(ParseError::new(code, token as u32, message));
        }
        self.recovering = true;
        self.last_error_pos = Some(self.pos);
    }

    /// Takes one token, or a whole group in brackets.
    pub fn bump_tree(&mut self) {
        for _ in 0..self.after_group(0).unwrap_or(1) {
            self.bump();
        }
    }

    /// Skips tokens and groups into an error node until `stop` holds or the enclosing braces end.
    pub fn skip_until(&mut self, stop: impl Fn(&Self) -> bool) {
        let mark = self.mark();
        while !matches!(self.current, Eof | RBrace) && !stop(self) {
            self.bump_tree();
        }
        if self.consumed_since(mark) {
            self.close(mark, Error);
            self.last_error_pos = Some(self.pos).filter(|_| !self.starts_line(0));
        }
    }

    fn skip_rest_of_group(&mut self) {
        self.skip_until(|p| matches!(p.current, RParen | RBracket | Semicolon));
    }

    /// Takes the `;` that ends a statement or declaration, skipping what stands before it on the line.
    pub fn expect_semicolon(&mut self) {
        if !self.expect(Semicolon) {
            self.skip_until(|p| p.at(Semicolon) || p.starts_line(0));
            self.eat(Semicolon);
        }
    }

    /// Parses `contents` between the bracket at the cursor and `closer`, skipping whatever it leaves in between.
    pub fn bracketed(&mut self, closer: SyntaxKind, contents: impl FnOnce(&mut Self)) {
        let end = self.after_group(0).map(|after| self.pos + after - 1);
        self.bump();
        self.with_angles(false, contents);
        if !self.expect(closer)
            && let Some(end) = end.filter(|&end| end > self.pos)
        {
            self.skip_until(|p| p.pos >= end || p.at(Semicolon));
            self.eat(closer);
        }
    }

    /// Parses `(`, `contents` and `)`.
    pub fn parenthesized(&mut self, contents: impl FnOnce(&mut Self)) {
        if self.at(LParen) {
            self.bracketed(RParen, contents);
        } else {
            self.expected("`(`");
        }
    }

    /// Parses one or more `element`s with commas between them.
    pub fn separated(&mut self, mut element: impl FnMut(&mut Self)) {
        element(self);
        while self.eat(Comma) {
            element(self);
        }
    }

    /// Parses `element`s up to `closer`, with commas between them and perhaps after the last.
    pub fn terminated(&mut self, closer: SyntaxKind, mut element: impl FnMut(&mut Self)) {
        while !self.at(closer) {
            element(self);
            if !self.eat(Comma) {
                break;
            }
        }
    }

    /// Parses `element`s up to a `}`, skipping what starts none.
    pub fn sequence(&mut self, what: &str, stop: impl Fn(&Self) -> bool, mut element: impl FnMut(&mut Self)) {
        while !matches!(self.current, Eof | RBrace) && !stop(self) {
            let start = self.pos;
            self.end_recovery();
            element(self);
            if self.pos == start {
                self.unexpected(what);
                self.skip_until(|p| p.pos > start && (p.at(Semicolon) || p.starts_line(0)));
            }
        }
    }

    /// Takes the `}` of a block or member list.
    pub fn expect_closing_brace(&mut self) {
        if !self.eat(RBrace) {
            self.end_recovery();
            self.expected("`}`");
            self.unclosed_braces = self.unclosed_braces.saturating_sub(1);
        }
    }
}

fn describe(token: &InputToken<'_>) -> String {
    match token.kind {
        StringLiteral => "a string".to_owned(),
        _ => format!("`{}`", token.text),
    }
}

/// Pairs up brackets, and counts the braces left open. Parentheses and square brackets never pair across a brace.
fn match_brackets(tokens: &[InputToken<'_>]) -> (Vec<u32>, usize) {
    let mut partners = vec![0; tokens.len()];
    let mut open: Vec<(usize, SyntaxKind)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            LParen => open.push((index, RParen)),
            LBracket => open.push((index, RBracket)),
            LBrace => open.push((index, RBrace)),
            RParen | RBracket | RBrace => {
                while let Some((opener, closer)) = open.pop_if(|(_, closer)| *closer != RBrace || token.kind == RBrace)
                {
                    if closer == token.kind {
                        partners[opener] = index as u32;
                        break;
                    }
                }
            }
            _ => {}
        }
    }
    (partners, open.iter().filter(|(_, closer)| *closer == RBrace).count())
}
