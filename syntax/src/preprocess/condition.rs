//! The expressions of `#if` and `#elif`. Values are 32-bit signed integers that wrap, as in slangc.

use diagnostics::{Code, codes};
use dialect::PreprocessorRules;

use super::token::Token;
use crate::error::LocalDiagnostic;
use crate::{SyntaxKind, TextRange, literal};

const MAX_DEPTH: usize = 200;

/// Evaluates the expanded tokens of the directive at `keyword`. A faulty condition is false.
pub(super) fn evaluate(
    tokens: &[Token],
    keyword: TextRange,
    rules: &PreprocessorRules,
    is_defined: &dyn Fn(&str) -> bool,
    diagnostics: &mut Vec<LocalDiagnostic>,
) -> bool {
    let end = tokens.last().map_or(keyword, |token| token.span.range);
    let mut evaluator = Evaluator { tokens, end, depth: 0, rules, is_defined, diagnostics };
    let value = evaluator.conditional().and_then(|value| match evaluator.tokens.first() {
        Some(extra) => {
            Err(evaluator.error(codes::EXTRA_DIRECTIVE_TOKENS, format!("the condition ends before `{}`", extra.text)))
        }
        None => Ok(value),
    });
    value.map_err(|diagnostic| diagnostics.push(diagnostic)).is_ok_and(|value| value != 0)
}

struct Evaluator<'a> {
    /// What is not yet read.
    tokens: &'a [Token],
    /// Where to report that something is missing at the end.
    end: TextRange,
    depth: usize,
    rules: &'a PreprocessorRules,
    is_defined: &'a dyn Fn(&str) -> bool,
    diagnostics: &'a mut Vec<LocalDiagnostic>,
}

type Value = Result<i32, LocalDiagnostic>;

impl<'a> Evaluator<'a> {
    fn conditional(&mut self) -> Value {
        let condition = self.binary(0)?;
        if self.eat(SyntaxKind::Question).is_none() {
            return Ok(condition);
        }
        let then = self.nested(Self::conditional)?;
        self.expect(SyntaxKind::Colon, codes::UNCLOSED_CONDITION, "`:`")?;
        let otherwise = self.nested(Self::conditional)?;
        Ok(if condition != 0 { then } else { otherwise })
    }

    /// Reads operands joined by operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Value {
        let mut left = self.nested(Self::unary)?;
        while let Some((operator, rest)) = self.tokens.split_first()
            && let Some((precedence, apply)) = binary_operator(operator.kind)
            && precedence > floor
        {
            self.tokens = rest;
            let right = self.binary(precedence)?;
            if right == 0 && matches!(operator.kind, SyntaxKind::Slash | SyntaxKind::Percent) {
                return Err(LocalDiagnostic::new(
                    codes::CONDITION_DIVIDES_BY_ZERO,
                    operator.span.range,
                    "the condition divides by zero",
                ));
            }
            left = apply(left, right);
        }
        Ok(left)
    }

    fn unary(&mut self) -> Value {
        use SyntaxKind::*;
        let starts = [Plus, Minus, Bang, Tilde, LParen, IntLiteral, Ident];
        let Some(token) = starts.into_iter().find_map(|kind| self.eat(kind)) else {
            return Err(self.error(codes::INVALID_CONDITION, "the condition needs an integer or a name here".into()));
        };
        Ok(match token.kind {
            Plus => self.nested(Self::unary)?,
            Minus => self.nested(Self::unary)?.wrapping_neg(),
            Bang => (self.nested(Self::unary)? == 0).into(),
            Tilde => !self.nested(Self::unary)?,
            LParen => {
                let value = self.conditional()?;
                self.expect(RParen, codes::UNCLOSED_CONDITION, "`)`")?;
                value
            }
            IntLiteral => literal::integer_value(&token.text).0 as i32,
            _ if token.text == "defined" => (self.is_defined)(self.name_operand()?).into(),
            _ if token.text == "__has_feature" => self.rules.features.contains(&self.name_operand()?).into(),
            // A macro that expands to itself stands for a value that is not known.
            _ if (self.is_defined)(&token.text) => 0,
            _ => {
                let message = format!("`{}` is not a macro, so it counts as 0", token.text);
                self.diagnostics.push(LocalDiagnostic::new(
                    codes::UNDEFINED_MACRO_IN_CONDITION,
                    token.span.range,
                    message,
                ));
                0
            }
        })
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

    fn nested(&mut self, read: fn(&mut Self) -> Value) -> Value {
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

type Operation = fn(i32, i32) -> i32;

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
        Plus => (9, i32::wrapping_add),
        Minus => (9, i32::wrapping_sub),
        Star => (10, i32::wrapping_mul),
        Slash => (10, i32::wrapping_div),
        Percent => (10, i32::wrapping_rem),
        _ => return None,
    })
}
