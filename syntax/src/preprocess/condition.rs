//! The expressions of `#if` and `#elif`. Values wrap, at 32 bits and signed as in slangc, or at 64 bits as in C++.

use diagnostics::{Code, codes};
use dialect::PreprocessorRules;

use super::token::{Token, spell};
use crate::error::LocalDiagnostic;
use crate::{SyntaxKind, TextRange, literal};

const MAX_DEPTH: usize = 200;

/// Clang's tests for what the compiler supports. `defined` is true of each.
pub(super) const FEATURE_TESTS: [&str; 6] =
    ["__has_include", "__has_feature", "__has_extension", "__has_builtin", "__has_attribute", "__has_cpp_attribute"];

/// What a condition can ask about.
pub(super) trait ConditionContext {
    fn is_defined(&self, name: &str) -> bool;
    fn has_include(&self, path: &str, is_angled: bool) -> bool;
}

/// Evaluates the expanded tokens of the directive at `keyword`. A faulty condition is false.
pub(super) fn evaluate(
    tokens: &[Token],
    keyword: TextRange,
    rules: &PreprocessorRules,
    context: &dyn ConditionContext,
    diagnostics: &mut Vec<LocalDiagnostic>,
) -> bool {
    let end = tokens.last().map_or(keyword, |token| token.span.range);
    let mut evaluator = Evaluator { tokens, end, depth: 0, is_skipping: false, rules, context, diagnostics };
    let value = evaluator.conditional().and_then(|value| match evaluator.tokens.first() {
        Some(extra) => {
            let code = if rules.has_cpp_conditions { codes::INVALID_CONDITION } else { codes::EXTRA_DIRECTIVE_TOKENS };
            Err(evaluator.error(code, format!("the condition ends before `{}`", extra.text)))
        }
        None => Ok(value),
    });
    value.map_err(|diagnostic| diagnostics.push(diagnostic)).is_ok_and(Integer::is_true)
}

/// The value of the expression that `tokens` start with, and the tokens after it. `None` if they start with none.
pub(super) fn leading_value<'t>(
    tokens: &'t [Token],
    rules: &PreprocessorRules,
    context: &dyn ConditionContext,
) -> Option<(i128, &'t [Token])> {
    let end = tokens.first().filter(|first| first.kind != SyntaxKind::Ident)?.span.range;
    let diagnostics = &mut Vec::new();
    let mut evaluator = Evaluator { tokens, end, depth: 0, is_skipping: false, rules, context, diagnostics };
    let value = evaluator.conditional().ok()?.value;
    Some((value, &tokens[tokens.len() - evaluator.tokens.len()..]))
}

struct Evaluator<'a> {
    /// What is not yet read.
    tokens: &'a [Token],
    /// Where to report that something is missing at the end.
    end: TextRange,
    depth: usize,
    /// Whether this operand cannot change the result, so that dividing by zero in it is no error.
    is_skipping: bool,
    rules: &'a PreprocessorRules,
    context: &'a dyn ConditionContext,
    diagnostics: &'a mut Vec<LocalDiagnostic>,
}

#[derive(Clone, Copy)]
struct Integer {
    value: i128,
    is_unsigned: bool,
}

impl Integer {
    fn is_true(self) -> bool {
        self.value != 0
    }
}

impl From<bool> for Integer {
    fn from(holds: bool) -> Self {
        Self { value: holds.into(), is_unsigned: false }
    }
}

type Value = Result<Integer, LocalDiagnostic>;

impl<'a> Evaluator<'a> {
    fn wrapped(&self, value: i128, is_unsigned: bool) -> Integer {
        match (self.rules.has_cpp_conditions, is_unsigned) {
            (true, true) => Integer { value: (value as u64).into(), is_unsigned },
            (true, false) => Integer { value: (value as i64).into(), is_unsigned },
            (false, _) => Integer { value: (value as i32).into(), is_unsigned: false },
        }
    }

    fn skipping_if(&mut self, is_skipped: bool, read: impl FnOnce(&mut Self) -> Value) -> Value {
        let outer = self.is_skipping;
        self.is_skipping |= is_skipped && self.rules.has_cpp_conditions;
        let value = self.nested(read);
        self.is_skipping = outer;
        value
    }

    fn conditional(&mut self) -> Value {
        let condition = self.binary(0)?;
        if self.eat(SyntaxKind::Question).is_none() {
            return Ok(condition);
        }
        let then = self.skipping_if(!condition.is_true(), Self::conditional)?;
        self.expect(SyntaxKind::Colon, codes::UNCLOSED_CONDITION, "`:`")?;
        let otherwise = self.skipping_if(condition.is_true(), Self::conditional)?;
        let chosen = if condition.is_true() { then } else { otherwise };
        Ok(self.wrapped(chosen.value, then.is_unsigned || otherwise.is_unsigned))
    }

    /// Reads operands joined by operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Value {
        use SyntaxKind::*;
        let mut left = self.nested(Self::unary)?;
        while let Some((operator, rest)) = self.tokens.split_first()
            && let Some((precedence, apply)) = binary_operator(operator.kind)
            && precedence > floor
        {
            self.tokens = rest;
            let is_decided = operator.kind == if left.is_true() { PipePipe } else { AmpAmp };
            let right = self.skipping_if(is_decided, |evaluator| evaluator.binary(precedence))?;
            if !right.is_true() && matches!(operator.kind, Slash | Percent) && !self.is_skipping {
                let message = "the condition divides by zero";
                return Err(LocalDiagnostic::new(codes::CONDITION_DIVIDES_BY_ZERO, operator.span.range, message));
            }
            left = self.apply(operator.kind, apply, left, right);
        }
        Ok(left)
    }

    fn apply(&self, operator: SyntaxKind, apply: Operation, left: Integer, right: Integer) -> Integer {
        use SyntaxKind::*;
        if matches!(operator, Shl | Shr) {
            let bits = if self.rules.has_cpp_conditions { 64 } else { 32 };
            return self.wrapped(apply(left.value, right.value.rem_euclid(bits)), left.is_unsigned);
        }
        let is_unsigned = left.is_unsigned || right.is_unsigned;
        let value = apply(self.wrapped(left.value, is_unsigned).value, self.wrapped(right.value, is_unsigned).value);
        let is_test = matches!(operator, PipePipe | AmpAmp | EqEq | BangEq | Lt | Gt | LtEq | GtEq);
        self.wrapped(value, is_unsigned && !is_test)
    }

    fn unary(&mut self) -> Value {
        use SyntaxKind::*;
        let starts = [Plus, Minus, Bang, Tilde, LParen, IntLiteral, Ident];
        let characters = self.rules.has_cpp_conditions.then_some(CharLiteral);
        let Some(token) = starts.into_iter().chain(characters).find_map(|kind| self.eat(kind)) else {
            return Err(self.error(codes::INVALID_CONDITION, "the condition needs an integer or a name here".into()));
        };
        Ok(match token.kind {
            Plus => self.nested(Self::unary)?,
            Minus => self.nested(Self::unary).map(|it| self.wrapped(-it.value, it.is_unsigned))?,
            Bang => (!self.nested(Self::unary)?.is_true()).into(),
            Tilde => self.nested(Self::unary).map(|it| self.wrapped(!it.value, it.is_unsigned))?,
            LParen => {
                let value = self.conditional()?;
                self.expect(RParen, codes::UNCLOSED_CONDITION, "`)`")?;
                value
            }
            IntLiteral => {
                let value = i128::from(literal::integer_value(&token.text).0);
                self.wrapped(value, token.text.contains(['u', 'U']) || value > i64::MAX.into())
            }
            CharLiteral => self.wrapped(literal::char_value(&token.text).into(), false),
            _ => self.word(token)?.into(),
        })
    }

    fn word(&mut self, token: &Token) -> Result<bool, LocalDiagnostic> {
        let has_extensions = self.rules.has_clang_extensions;
        Ok(match token.text.as_str() {
            "defined" => self.context.is_defined(self.name_operand()?),
            "__has_feature" => self.rules.features.contains(&self.name_operand()?),
            "__has_include" if has_extensions => self.has_include()?,
            word if has_extensions && FEATURE_TESTS.contains(&word) => self.parenthesised().map(|_| false)?,
            word @ ("true" | "false") if self.rules.has_cpp_conditions => word == "true",
            // A macro that expands to itself stands for a value that is not known.
            word if self.context.is_defined(word) => false,
            word => {
                let message = format!("`{word}` is not a macro, so it counts as 0");
                let at = token.span.range;
                self.diagnostics.push(LocalDiagnostic::new(codes::UNDEFINED_MACRO_IN_CONDITION, at, message));
                false
            }
        })
    }

    fn has_include(&mut self) -> Result<bool, LocalDiagnostic> {
        match self.parenthesised()? {
            [path] if path.kind == SyntaxKind::StringLiteral => Ok(self.context.has_include(path.unquoted(), false)),
            [open, path @ .., close] if (open.kind, close.kind) == (SyntaxKind::Lt, SyntaxKind::Gt) => {
                Ok(self.context.has_include(&spell(path), true))
            }
            _ => Err(self.error(codes::INVALID_CONDITION, "`__has_include` needs a path in quotes or `<>`".into())),
        }
    }

    /// Reads `(tokens)`, with no parentheses inside.
    fn parenthesised(&mut self) -> Result<&'a [Token], LocalDiagnostic> {
        self.expect(SyntaxKind::LParen, codes::INVALID_CONDITION, "`(`")?;
        let length = self.tokens.iter().take_while(|token| token.kind != SyntaxKind::RParen).count();
        let (inside, rest) = self.tokens.split_at(length);
        self.tokens = rest;
        self.expect(SyntaxKind::RParen, codes::UNCLOSED_CONDITION, "`)`")?;
        Ok(inside)
    }

    /// Reads `name` or `(name)`.
    fn name_operand(&mut self) -> Result<&'a str, LocalDiagnostic> {
        let is_parenthesised = self.eat(SyntaxKind::LParen).is_some();
        let name = self.expect(SyntaxKind::Ident, codes::INVALID_DEFINED, "a name")?;
        if is_parenthesised {
            self.expect(SyntaxKind::RParen, codes::INVALID_DEFINED, "`)`")?;
        }
        Ok(&name.text)
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.depth == MAX_DEPTH {
            return Err(
                self.error(codes::PREPROCESSOR_LIMIT, format!("the condition is nested more than {MAX_DEPTH} deep"))
            );
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn eat(&mut self, kind: SyntaxKind) -> Option<&'a Token> {
        let (token, rest) = self.tokens.split_first().filter(|(token, _)| token.kind == kind)?;
        self.tokens = rest;
        Some(token)
    }

    fn expect(&mut self, kind: SyntaxKind, code: Code, what: &str) -> Result<&'a Token, LocalDiagnostic> {
        self.eat(kind).ok_or_else(|| self.error(code, format!("the condition needs {what} here")))
    }

    fn error(&self, code: Code, message: String) -> LocalDiagnostic {
        LocalDiagnostic::new(code, self.tokens.first().map_or(self.end, |token| token.span.range), message)
    }
}

type Operation = fn(i128, i128) -> i128;

fn binary_operator(kind: SyntaxKind) -> Option<(u8, Operation)> {
    use SyntaxKind::*;
    Some(match kind {
        PipePipe => (1, |a, b| (a != 0 || b != 0).into()),
        AmpAmp => (2, |a, b| (a != 0 && b != 0).into()),
        Pipe => (3, |a, b| a | b),
        Caret => (4, |a, b| a ^ b),
        Amp => (5, |a, b| a & b),
        EqEq => (6, |a, b| (a == b).into()),
        BangEq => (6, |a, b| (a != b).into()),
        Lt => (7, |a, b| (a < b).into()),
        Gt => (7, |a, b| (a > b).into()),
        LtEq => (7, |a, b| (a <= b).into()),
        GtEq => (7, |a, b| (a >= b).into()),
        Shl => (8, |a, b| a.wrapping_shl(b as u32)),
        Shr => (8, |a, b| a.wrapping_shr(b as u32)),
        Plus => (9, i128::wrapping_add),
        Minus => (9, i128::wrapping_sub),
        Star => (10, i128::wrapping_mul),
        Slash => (10, |a, b| a.checked_div(b).unwrap_or(0)),
        Percent => (10, |a, b| a.checked_rem(b).unwrap_or(0)),
        _ => return None,
    })
}
