//! GLSL's words. A qualifier is still a name where nothing is declared after it, as older versions allow for many.

use super::Qualifier;
use crate::WordKind;

pub(super) fn classify(word: &str) -> Option<WordKind> {
    match word {
        "layout" | "subroutine" => Some(WordKind::ModifierWithArguments),
        "spirv_instruction"
        | "spirv_execution_mode"
        | "spirv_execution_mode_id"
        | "spirv_storage_class"
        | "spirv_decorate"
        | "spirv_decorate_id"
        | "spirv_decorate_string" => Some(WordKind::OpaqueModifier),
        "spirv_type" => Some(WordKind::OpaqueType),
        "coopmat" | "fcoopmatNV" | "icoopmatNV" | "ucoopmatNV" | "coopvecNV" | "tensorLayoutNV" | "tensorViewNV"
        | "tensorARM" | "vector" => Some(WordKind::GenericType),
        _ => Qualifier::from_word(word).map(|_| WordKind::Modifier),
    }
}

#[rustfmt::skip]
pub(super) fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "default" | "return" | "break" | "continue"
        | "discard" | "struct" | "void" | "true" | "false" | "precision"
    ) || word != "vector" && classify(word).is_some()
}
