//! The quick fix that gives a built-in of another dialect the name that it has in this one.

use crate::base::scope;
use hir::Name;
use hir::diagnostic::{Diagnostic, FixData};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::spelling::is_in_prelude;

/// For one of the file's diagnostics, and then for all of them, as after pasting code.
pub(super) fn translate(source: SourceView<'_>, diagnostic: &Diagnostic, all: &[Diagnostic]) -> Vec<Proposal> {
    let Some(own) = translation(source, diagnostic) else { return Vec::new() };
    let mut every: Vec<_> = all.iter().filter_map(|it| translation(source, it)).collect();
    every.sort_by_key(|edit| edit.span.range.start());
    every.dedup();

    let whole_file =
        (every.len() > 1).then(|| (format!("Change all {} names to {}'s", every.len(), source.dialect()), every));
    std::iter::once((format!("Change to `{}`", own.text), vec![own])).chain(whole_file).collect()
}

fn translation(source: SourceView<'_>, diagnostic: &Diagnostic) -> Option<Edit> {
    let (db, at) = (source.db, diagnostic.at);
    let Some(FixData::UnknownName { name, .. }) = diagnostic.fix else { return None };
    if diagnostic.code != diagnostics::codes::UNDEFINED_NAME || at.file != source.file || name != source.text(at.range)
    {
        return None;
    }
    let node = source.token(at.range.start())?.parent()?;
    let is_built_in_here = |other: &String| {
        let meanings = scope::resolve(source, &node, Name::new(other));
        let is_own = |def: hir::def::DefId| def.standing(db, source.dialect()) == dialect::Standing::Own;
        meanings.iter().all(|it| it.is_library(db))
            && source.inclusion.macro_at(db, at.range.start(), other).is_none()
            && (meanings.iter().filter_map(|it| it.def()).any(is_own) || is_in_prelude(source, other))
    };
    let other = dialect::counterparts(name.as_str()).into_iter().find(is_built_in_here)?;
    Some(Edit::replace(source, at.range, other))
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn in_either_direction() {
        check_fix(
            "Change to `lerp`",
            "float f(float t) { return $0mix(1.0, 2.0, t); }",
            "float f(float t) { return lerp(1.0, 2.0, t); }",
        );
        check_fix("Change to `uint2`", "//- /main.hlsl\n$0uvec2 size;", "uint2 size;");
        check_fix("Change to `mat3`", "//- /main.frag\n#version 450\n$0float3x3 m;", "#version 450\nmat3 m;");
    }

    #[test]
    fn all_at_once() {
        check_fix(
            "Change all 3 names to GLSL's",
            "//- /main.frag\n#version 450\nfloat3 f(float3 v) { return $0frac(v); }",
            "#version 450\nvec3 f(vec3 v) { return fract(v); }",
        );
    }

    #[test]
    fn not_to_something_else() {
        check_no_fix("Change to `lerp`", "float f(float lerp) { return $0mix(1.0, 2.0, lerp); }");
    }
}
