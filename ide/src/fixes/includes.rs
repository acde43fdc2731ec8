//! The quick fix that includes the header which declares an unknown name.

use std::path::Path;

use hir::source::normalize;
use hir::{File, Name, lookup};
use syntax::{RawToken, TextRange, TextSize};

use super::{MAX_PROPOSALS, may_declare};
use crate::base::directive::Directive;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::text::line_break;
use crate::{Edit, Workspace};

/// `range` is where `name` is unknown.
pub(super) fn proposals(
    source: SourceView<'_>,
    workspace: &dyn Workspace,
    range: TextRange,
    name: Name,
) -> Vec<Proposal> {
    let mut paths = Vec::new();
    for file in workspace.files() {
        source.db.unwind_if_revision_cancelled();
        if can_include(source, file)
            && may_declare(source.db, file, name)
            && declares(SourceView::new(source.db, workspace.inclusion(file)), source, name)
        {
            paths.extend(include_path(source, file));
        }
    }
    paths.sort_by_key(|path| (path.matches('/').count(), path.clone()));
    paths.dedup();
    let propose = |path: String| {
        let line = format!("#include \"{path}\"");
        Some((format!("Add `{line}`"), vec![insertion(source, range.start(), &line)?]))
    };
    paths.into_iter().take(MAX_PROPOSALS).filter_map(propose).collect()
}

/// One that the module has already is either this file's includer, or does not declare the name under these macros.
fn can_include(source: SourceView<'_>, file: File) -> bool {
    let is_module = file.path(source.db).to_string_lossy().ends_with(dialect::MODULE_SUFFIX);
    !is_module && source.module().inclusion_of(source.db, file).is_none()
}

/// Whether `header` is a header for the dialect of `user`, and declares `name` itself.
fn declares(header: SourceView<'_>, user: SourceView<'_>, name: Name) -> bool {
    let db = header.db;
    let is_own = |name: Name| {
        lookup::global(db, header.module(), name).iter().any(|it| it.def.inclusion(db).file(db) == header.file)
    };
    let defines = |it: Directive<'_>| {
        it.defined_name().is_some_and(|range| name == header.text(range))
            && !header.parse.inactive_ranges().iter().any(|inactive| inactive.contains_range(it.range))
    };
    let is_program = Directive::all(header.lexed).any(|it| it.keyword == "version")
        || is_own(Name::new("main"))
        || !crate::entry_point_lenses(db, header.inclusion).is_empty();
    let has_qualifiers = |source: SourceView<'_>| source.dialect().rules().grammar.has_qualifiers;
    let is_readable = !dialect::is_shader(header.file.path(db)) || has_qualifiers(header) == has_qualifiers(user);
    is_readable && !is_program && (is_own(name) || Directive::all(header.lexed).any(defines))
}

/// From the file's own folder or a search path where that leads down to it, and else with `..`.
fn include_path(source: SourceView<'_>, header: File) -> Option<String> {
    let (db, path) = (source.db, header.path(source.db));
    let folder = source.file.path(db).parent()?;
    let search_paths = source.module().config(db).options(db).search_paths.iter().map(|root| normalize(root));
    let below = std::iter::once(folder.to_owned()).chain(search_paths).find_map(|root| {
        // A file beside this one is found first.
        let is_found = |relative: &&Path| root == folder || db.file(&folder.join(relative)).text(db).is_none();
        path.strip_prefix(&root).ok().filter(is_found).map(Path::to_owned)
    });
    Some(below.or_else(|| pathdiff::diff_paths(path, folder))?.to_str()?.replace('\\', "/"))
}

/// After the last `#include` above the use that holds wherever the use does, or else after the opening directives.
fn insertion(source: SourceView<'_>, usage: TextSize, line: &str) -> Option<Edit> {
    let declarations: Vec<_> = source.parse.syntax().children().map(|it| source.range_of(&it)).collect();
    let first_code = declarations.first()?.start();
    // For each open conditional, the includes in it so far.
    let mut branches = vec![Vec::new()];
    for directive in Directive::all(source.lexed).take_while(|it| it.range.end() < usage) {
        let is_global = !declarations.iter().any(|it| it.contains_range(directive.range));
        match directive.keyword {
            "if" | "ifdef" | "ifndef" => branches.push(Vec::new()),
            "elif" | "else" => branches.last_mut()?.clear(),
            "endif" => _ = branches.pop(),
            "include" if is_global => branches.last_mut()?.push((true, directive.range.end())),
            _ if directive.range.end() <= first_code => branches.last_mut()?.push((false, directive.range.end())),
            _ => {}
        }
    }
    let (line_break, anchor) = (line_break(source), branches.into_iter().flatten().max());
    let extension = source.dialect().idioms().include_extension.filter(|_| needs_extension(source));
    let text = extension.map(|name| format!("#extension {name} : require{line_break}")).unwrap_or_default() + line;
    Some(match anchor {
        Some((_, end)) => {
            // The directive's range leaves out a comment after it.
            let later = source.lexed.tokens().iter().skip_while(|it| it.range.start() < end);
            let is_on_line =
                |it: &&RawToken| it.kind.is_comment() || (it.kind.is_trivia() && !source.text(it.range).contains('\n'));
            let rest = later.take_while(is_on_line).last();
            Edit::insert(source, rest.map_or(end, |it| it.range.end()), format!("{line_break}{text}"))
        }
        None => Edit::insert(source, super::imports::start_of_code(source), format!("{text}{line_break}{line_break}")),
    })
}

/// Whether this is the first `#include` of a shader that asks for no extension for it.
fn needs_extension(source: SourceView<'_>) -> bool {
    let is_about_includes =
        |it: &Directive<'_>| matches!(it.keyword, "include" | "extension") && source.text(it.range).contains("include");
    Directive::all(source.lexed).any(|it| it.keyword == "version")
        && !Directive::all(source.lexed).any(|it| is_about_includes(&it))
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn after_the_last_that_always_holds() {
        check_fix(
            "Add `#include \"../lib/noise.hlsli\"`",
            r#"
            //- /app/main.hlsl
            #include "a.hlsli" // First.
            #if 1
            #include "a.hlsli"
            #endif
            float f() { return $0qqNoise(); }
            //- /app/a.hlsli
            //- /lib/noise.hlsli
            float qqNoise() { return 0; }
            "#,
            r#"
            #include "a.hlsli" // First.
            #include "../lib/noise.hlsli"
            #if 1
            #include "a.hlsli"
            #endif
            float f() { return qqNoise(); }
            "#,
        );
    }

    #[test]
    fn for_a_macro_and_with_the_extension() {
        check_fix(
            "Add `#include \"limits.glsl\"`",
            "//- /main.frag\n#version 450\nfloat a[$0LIMIT];\n//- /limits.glsl\n#define LIMIT 4",
            "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"limits.glsl\"\nfloat a[LIMIT];",
        );
    }

    #[test]
    fn before_the_first_code() {
        check_fix(
            "Add `#include \"ray.h\"`",
            "// A licence.\n\nQq$0Ray r;\n//- /ray.h\nstruct QqRay {};",
            "// A licence.\n\n#include \"ray.h\"\n\nQqRay r;",
        );
    }

    #[test]
    fn not_a_program() {
        check_no_fix(
            "Add `#include \"other.hlsl\"`",
            "//- /main.hlsl\nQq$0Ray r;\n//- /other.hlsl\nstruct QqRay {}; [numthreads(1, 1, 1)] void main() {}",
        );
    }
}
