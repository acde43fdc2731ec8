//! Unity's additions to the preprocessor: the pragmas that name entry points and variants, and its own headers.

use super::directives::Directive;
use super::token::Token;
use crate::SyntaxKind;

/// What Unity includes at the start of each `CGPROGRAM`.
pub(super) const IMPLICIT_HEADER: &str = "UnityShaderVariables.cginc";

/// The pragmas that name an entry point, with its stage.
const STAGES: [(&str, &str); 6] = [
    ("vertex", "vertex"),
    ("fragment", "fragment"),
    ("geometry", "geometry"),
    ("hull", "hull"),
    ("domain", "domain"),
    ("kernel", "compute"),
];

/// Whether Unity itself, or one of its packages, supplies the file.
pub(super) fn is_own_header(path: &str) -> bool {
    const STEMS: [&str; 8] =
        ["Unity", "HLSLSupport", "Lighting", "AutoLight", "Tessellation", "Terrain", "SpeedTree", "GLSLSupport"];
    let is_built_in = path.ends_with(".cginc") && !path.contains('/') && STEMS.iter().any(|it| path.starts_with(it));
    is_built_in || path.starts_with("Packages/com.unity.")
}

/// The stage and the function in `#pragma vertex NAME` and its kin.
pub(super) fn entry_point(pragma: &[Token]) -> Option<(&'static str, &Token)> {
    let [word, function, ..] = pragma else { return None };
    let (_, stage) = STAGES.iter().find(|(pragma, _)| word.text == *pragma)?;
    (function.kind == SyntaxKind::Ident).then_some((stage, function))
}

/// The keywords of `#pragma multi_compile` or `shader_feature`, of which each variant defines one. The first is the
/// default, and `None` stands for defining none.
pub(super) fn keyword_set(pragma: &[Token]) -> Vec<Option<&Token>> {
    let Some((word, keywords)) = pragma.split_first() else { return Vec::new() };
    let is_feature = word.text.starts_with("shader_feature");
    // After a shortcut such as `multi_compile_fwdbase` come options, not keywords.
    let has_keywords =
        ["local", "vertex", "fragment", "hull", "domain", "geometry", "raytracing", "compile", "feature"]
            .iter()
            .any(|ending| word.text.ends_with(ending));
    if !(has_keywords && (is_feature || word.text.starts_with("multi_compile"))) {
        return Vec::new();
    }
    let keywords = keywords.iter().filter(|keyword| keyword.kind == SyntaxKind::Ident);
    let mut set: Vec<_> = keywords.map(|it| Some(it).filter(|it| it.text.contains(|c| c != '_'))).collect();
    if is_feature && set.len() == 1 {
        set.insert(0, None);
    }
    set
}

/// The macros after the name in `#pragma kernel Blur RADIUS=4 WIDE`, each as the tokens of a `#define`.
pub(super) fn kernel_macros(pragma: &Directive) -> Vec<Vec<Token>> {
    let macros = pragma.tokens().get(2..).unwrap_or_default().chunk_by(|_, next| !next.follows_space);
    let definition = |tokens: &[Token]| match tokens {
        [name, equals, first, rest @ ..] if equals.kind == SyntaxKind::Eq => {
            [&[name.clone(), Token { follows_space: true, ..first.clone() }], rest].concat()
        }
        _ => flag(&tokens[0]),
    };
    macros.map(definition).collect()
}

/// The tokens of `#define NAME 1`.
pub(super) fn flag(name: &Token) -> Vec<Token> {
    vec![name.clone(), Token::made(SyntaxKind::IntLiteral, "1", name.span)]
}
