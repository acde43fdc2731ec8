//! HLSL's words and grammar. Slang's contextual keywords remain, but give way to names wherever they could be one.

use crate::rules::GrammarRules;
use crate::{WordKind, slang};

pub(super) const GRAMMAR: GrammarRules = GrammarRules {
    weak_keywords: Some(is_weak_keyword),
    has_trailing_modifiers: true,
    has_condition_declarations: true,
    has_unnamed_bit_fields: true,
    has_qualified_variables: true,
    has_prefix_sizeof: true,
    has_parenthesized_locals: true,
    has_array_suffix_on_functions: true,
    has_computed_bit_widths: true,
    ..slang::RULES.grammar
};

pub(super) fn classify(word: &str) -> Option<WordKind> {
    match word {
        "center" => Some(WordKind::Modifier),
        "_Static_assert" => Some(WordKind::Operator),
        "__decltype" | "decltype" => Some(WordKind::PackOperator),
        _ => slang::words::classify(word),
    }
}

#[rustfmt::skip]
fn is_weak_keyword(word: &str) -> bool {
    matches!(
        word,
        "let" | "var" | "each" | "expand" | "no_diff" | "defer" | "none" | "internal" | "param" | "require" | "dyn"
        | "center" | "sample" | "payload" | "vertices" | "indices" | "primitives" | "restrict" | "readonly"
        | "writeonly" | "coherent"
    )
}
