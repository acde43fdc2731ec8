//! `#pragma warning`.

use diagnostics::codes;

use super::token::Token;
use crate::error::LocalDiagnostic;
use crate::{SyntaxKind, TextRange, literal};

/// What `#pragma warning` has made of a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningLevel {
    Disabled,
    Error,
    /// Only its first occurrence is reported.
    Once,
}

pub(super) enum WarningAction {
    Push,
    Pop,
    /// `None` restores the default.
    Set(u32, Option<WarningLevel>),
    /// Disables the warning on the next line.
    Suppress(u32),
}

/// Reads the expanded tokens after `#pragma warning`, which stands at `keyword`.
pub(super) fn parse(
    tokens: &[Token],
    keyword: TextRange,
    diagnostics: &mut Vec<LocalDiagnostic>,
) -> Vec<WarningAction> {
    let mut actions = Vec::new();
    match tokens {
        [open, clauses @ .., close] if open.kind == SyntaxKind::LParen && close.kind == SyntaxKind::RParen => {
            for clause in clauses.split(|token| token.kind == SyntaxKind::Semicolon) {
                diagnostics.extend(parse_clause(clause, &mut actions).err());
            }
        }
        _ => diagnostics.push(LocalDiagnostic::new(
            codes::MALFORMED_WARNING_PRAGMA,
            keyword,
            "`#pragma warning` needs its settings in parentheses",
        )),
    }
    actions
}

fn parse_clause(clause: &[Token], actions: &mut Vec<WarningAction>) -> Result<(), LocalDiagnostic> {
    let Some((specifier, rest)) = clause.split_first() else { return Ok(()) };
    let range = specifier.span.range;
    let action: fn(u32) -> WarningAction = match specifier.text.as_str() {
        word @ ("push" | "pop") => {
            actions.push(if word == "push" { WarningAction::Push } else { WarningAction::Pop });
            return Ok(());
        }
        "default" => |code| WarningAction::Set(code, None),
        "disable" => |code| WarningAction::Set(code, Some(WarningLevel::Disabled)),
        "error" => |code| WarningAction::Set(code, Some(WarningLevel::Error)),
        "once" => |code| WarningAction::Set(code, Some(WarningLevel::Once)),
        "suppress" => WarningAction::Suppress,
        word => {
            let message = format!("`{word}` is none of push, pop, default, disable, error, once and suppress");
            return Err(LocalDiagnostic::new(codes::UNKNOWN_WARNING_SPECIFIER, range, message));
        }
    };
    let Some((_, codes)) = rest.split_first().filter(|(colon, _)| colon.kind == SyntaxKind::Colon) else {
        return Err(LocalDiagnostic::new(
            codes::MALFORMED_WARNING_PRAGMA,
            range,
            format!("`{}` needs a `:` and warning numbers", specifier.text),
        ));
    };
    for code in codes {
        if code.kind != SyntaxKind::IntLiteral {
            return Err(LocalDiagnostic::new(
                codes::INVALID_WARNING_NUMBER,
                code.span.range,
                format!("`{}` is not a warning's number", code.text),
            ));
        }
        actions.push(action(literal::integer_value(&code.text).0 as u32));
    }
    Ok(())
}
