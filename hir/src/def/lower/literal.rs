//! Lowers literals to values, with the types that the dialect gives them.

use dialect::{LiteralRules, Scalar};
use syntax::SyntaxKind::*;
use syntax::ast::{self, AstNode};
use syntax::literal::{char_value, float_value, integer_value, string_value};

use crate::def::{FloatBits, Literal};

/// `is_negated` lets `-2147483648` be an `int`, although its digits alone are too large for one.
pub(super) fn literal(rules: &LiteralRules, expr: &ast::Expr, is_negated: bool) -> Option<Literal> {
    let token = expr.token()?;
    let text = token.text();
    Some(match token.kind() {
        IntLiteral => integer(rules, text, is_negated),
        FloatLiteral => match float_value(text)? {
            (value, "") if rules.are_untyped => Literal::UntypedFloat(FloatBits::new(value)),
            (value, suffix) => Literal::Float(FloatBits::new(value), (rules.float_type)(&suffix.to_ascii_lowercase())),
        },
        CharLiteral => Literal::Int(char_value(text).into(), rules.character_type),
        StringLiteral => Literal::String(
            ast::own_tokens(expr.syntax()).map(|part| string_value(part.text())).collect::<String>().into(),
        ),
        _ => match text {
            "none" => Literal::None,
            "nullptr" => Literal::NullPointer,
            _ => Literal::Bool(text == "true"),
        },
    })
}

/// The name of the type that a literal's suffix converts it to, where that is no built-in scalar.
pub(super) fn constructed_type(rules: &LiteralRules, expr: &ast::Expr) -> Option<&'static str> {
    let token = (!rules.constructed_types.is_empty() && expr.token_kind() == FloatLiteral).then(|| expr.token())??;
    let (_, suffix) = float_value(token.text())?;
    rules.constructed_types.iter().find(|(known, _)| known.eq_ignore_ascii_case(suffix)).map(|&(_, name)| name)
}

/// The literal has the first type that holds it, among those that its suffix and base allow.
fn integer(rules: &LiteralRules, text: &str, is_negated: bool) -> Literal {
    let (value, suffix) = integer_value(text);
    if rules.are_untyped && suffix.is_empty() {
        return Literal::UntypedInt(value);
    }
    let is_decimal = !text.starts_with('0');
    let candidates = (rules.integer_types)(&suffix.to_ascii_lowercase(), is_decimal);
    let holds = |scalar: &Scalar| {
        let value =
            if is_negated && is_decimal && scalar.is_signed_integer() { -i128::from(value) } else { value.into() };
        scalar.wrap(value) == value
    };
    let wrapping = candidates.first().filter(|_| rules.wraps_integers);
    Literal::Int(value, candidates.iter().find(|it| holds(it)).or(wrapping).copied().unwrap_or(Scalar::IntPtr))
}
