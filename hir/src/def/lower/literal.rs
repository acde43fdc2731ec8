//! The values and types of literals.

use syntax::SyntaxKind::*;
use syntax::ast::{self, AstNode};
use syntax::literal::{char_value, float_value, integer_value, string_value};

use crate::def::{FloatBits, Literal};
use crate::ty::Scalar;

/// `is_negated` lets `-2147483648` be an `int`, although its digits alone are too large for one.
pub(super) fn literal(expr: &ast::Expr, is_negated: bool) -> Option<Literal> {
    let token = expr.token()?;
    let text = token.text();
    Some(match token.kind() {
        IntLiteral => integer(text, is_negated),
        FloatLiteral => {
            let (value, suffix) = float_value(text)?;
            let scalar = match suffix.to_ascii_lowercase().as_str() {
                "h" | "hf" | "fh" => Scalar::Half,
                "l" | "lf" | "fl" => Scalar::Double,
                _ => Scalar::Float,
            };
            Literal::Float(FloatBits::new(value), scalar)
        }
        CharLiteral => Literal::Int(char_value(text).into(), Scalar::UInt),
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

/// The literal has the first type that holds it, among those that its suffix and base allow.
fn integer(text: &str, is_negated: bool) -> Literal {
    use Scalar::{Int, Int64, IntPtr, UInt, UInt64, UIntPtr};
    let (value, suffix) = integer_value(text);
    let suffix = suffix.to_ascii_lowercase();
    let is_decimal = !text.starts_with('0');
    let candidates: &[Scalar] = match (suffix.contains('u'), suffix.replace('u', "").as_str()) {
        (true, "z") => &[UIntPtr],
        (true, "ll") => &[UInt64],
        (true, _) => &[UInt, UInt64],
        (false, "z") if is_decimal => &[IntPtr, UIntPtr],
        (false, "z") => &[IntPtr],
        (false, "ll") => &[Int64, UInt64],
        (false, _) if is_decimal => &[Int, Int64, UInt64],
        (false, _) => &[Int, UInt, Int64, UInt64],
    };
    let holds = |scalar: &Scalar| {
        let value =
            if is_negated && is_decimal && scalar.is_signed_integer() { -i128::from(value) } else { value.into() };
        scalar.wrap(value) == value
    };
    Literal::Int(value, candidates.iter().copied().find(holds).unwrap_or(IntPtr))
}
