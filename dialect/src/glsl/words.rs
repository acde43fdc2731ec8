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

/// The requirement under which `word` cannot be declared as a name, other than as one of the built-in types.
#[rustfmt::skip]
pub fn reservation(word: &str) -> Option<&'static str> {
    Some(match word {
        "active" | "asm" | "attribute" | "bool" | "case" | "cast" | "class" | "common" | "default" | "double" | "enum"
        | "extern" | "external" | "false" | "filter" | "fixed" | "float" | "fvec2" | "fvec3" | "fvec4" | "goto" | "half"
        | "hvec2" | "hvec3" | "hvec4" | "inline" | "input" | "int" | "interface" | "long" | "namespace" | "noinline"
        | "output" | "partition" | "public" | "sampler3DRect" | "short" | "sizeof" | "static" | "struct" | "template"
        | "this" | "true" | "typedef" | "union" | "unsigned" | "using" | "varying" | "void" | "volatile" => "",
        "packed" => "110-130 es100-100",
        "precision" | "superp" => "130 es100",
        "noperspective" => "130 es300",
        "layout" | "shared" => "140 es300",
        "patch" | "sample" | "subroutine" => "400 es300",
        "resource" | "coherent" | "restrict" | "readonly" | "writeonly" => "420 es300",
        "precise" => "400 es310 GL_ARB_gpu_shader5",
        "demote" => "GL_EXT_demote_to_helper_invocation",
        "terminateInvocation" => "GL_EXT_terminate_invocation",
        _ => Qualifier::WORDS.iter().find(|(spelling, _)| *spelling == word)?.1,
    })
}
