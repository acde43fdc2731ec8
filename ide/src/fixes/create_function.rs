//! The quick fix that declares an unknown function or method, with the parameters and the result that its call asks for.

use hir::Name;
use hir::ty::{Ty, TyKind};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode};

use super::create_field::{add_member, struct_of};
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::spelling::{is_keyword, name_in, spell};
use crate::rewrite::text::{function_like, insert_above, step};

/// `callee` is the unknown `name`, or a member of that name.
pub(super) fn create(source: SourceView<'_>, callee: &SyntaxNode, name: Name) -> Option<Proposal> {
    let call = ast::Expr::cast(callee.parent()?).filter(|it| it.kind() == K::CallExpr)?;
    let caller = callee.ancestors().filter_map(ast::Decl::cast).filter(|it| it.body().is_some()).last()?;
    let arguments: Vec<_> = call.arg_list()?.args().collect();
    let types: Vec<_> = arguments.iter().map(|it| source.type_of(it.syntax())).collect::<Option<_>>()?;
    let result = result_of(source, &call, &types)?;
    let names = parameter_names(source, &arguments);
    let text_in = |home: SourceView<'_>, node: &SyntaxNode| {
        let declare = |(&ty, name): (&Ty, &String)| declaration(home, node, ty, name);
        let parameters: Vec<_> = types.iter().zip(&names).map(declare).collect::<Option<_>>()?;
        let spelled = spell(home, node, result).filter(|_| !result.is_generic())?;
        let placeholder = (!result.is_void()).then(|| placeholder(home, result, &spelled));
        let lines: Vec<_> = std::iter::once("// TODO".to_owned()).chain(placeholder.into_iter().flatten()).collect();
        Some((format!("{spelled} {name}({})", parameters.join(", ")), lines))
    };

    if callee.kind() == K::NameExpr {
        // It goes beside the caller, or beside the type that has the caller, where that type may have no name yet.
        let is_global = |it: &ast::Decl| {
            it.syntax().parent().and_then(|it| it.parent()).is_none_or(|it| it.kind() == K::NamespaceDecl)
        };
        let global = callee.ancestors().filter_map(ast::Decl::cast).find(is_global)?;
        let is_local_type = |ty: &Ty| {
            ty.contains(&mut |part| {
                part.decl(source.db).is_some_and(|it| {
                    let origin = hir::def::Origin::name_of(it.def).span(source.db);
                    origin.file == source.file && source.range_of(global.syntax()).contains_range(origin.range)
                })
            })
        };
        let (head, lines) =
            text_in(source, global.syntax()).filter(|_| !types.iter().chain([&result]).any(is_local_type))?;
        let model = if global.body().is_some() { &global } else { &caller };
        let outdent = |text: String| match global.body() {
            Some(_) => text,
            None => text.replace(&format!("\n{}", step(source, caller.syntax())), "\n"),
        };
        let edit = insert_above(source, &global, &outdent(function_like(source, model, &head, &lines)))?;
        return Some((format!("Create the function `{name}`"), vec![edit]));
    }

    let base = callee.first_child()?;
    let (home, owner) = struct_of(source, &base).filter(|(home, _)| !home.dialect().rules().grammar.has_qualifiers)?;
    let (head, lines) = text_in(home, owner.members()?.syntax())?;
    let is_static = source.expr(&base).is_some_and(|(inference, id)| inference.denotes_type.contains(&id));
    let body: String = lines.iter().map(|line| format!("\t{line}\n")).collect();
    let text = format!("{}{head}\n{{\n{body}}}", if is_static { "static " } else { "" });
    Some((format!("Create the method `{name}`"), vec![add_member(source, home, &owner, &text, None)?]))
}

/// Where the code around the call does not say, the likeliest is the type of its first argument.
fn result_of(source: SourceView<'_>, call: &ast::Expr, arguments: &[Ty]) -> Option<Ty> {
    if call.syntax().parent()?.kind() == K::ExprStmt {
        return Some(Ty::void());
    }
    let expected = source.expected_for(call.syntax()).filter(|ty| !ty.is_generic());
    let is_number = |ty: &Ty| ty.element().as_scalar().is_some();
    Some(expected.or(arguments.first().copied().filter(is_number)).unwrap_or_else(Ty::float))
}

/// The lengths of an array follow the name, as all dialects allow.
pub(super) fn declaration(source: SourceView<'_>, node: &SyntaxNode, ty: Ty, name: &str) -> Option<String> {
    let text = spell(source, node, ty).filter(|_| !ty.is_generic() && !ty.is_void())?;
    let lengths = text.find('[').filter(|_| matches!(ty.kind(), TyKind::Array { .. })).unwrap_or(text.len());
    Some(format!("{} {name}{}", &text[..lengths], &text[lengths..]))
}

/// Statements that return some value, so that the function compiles until it is written.
fn placeholder(source: SourceView<'_>, ty: Ty, spelled: &str) -> Vec<String> {
    let rules = source.dialect().rules();
    let value = match ty.element().as_scalar() {
        _ if ty == Ty::bool() => "false".to_owned(),
        Some(_) if rules.conversions.splats => "0".to_owned(),
        Some(_) => format!("{spelled}(0)"),
        None => return vec![format!("{spelled} result;"), "return result;".to_owned()],
    };
    vec![format!("return {value};")]
}

fn parameter_names(source: SourceView<'_>, arguments: &[ast::Expr]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for argument in arguments {
        let is_variable = |name: &String| {
            name.starts_with(|first: char| first.is_ascii_lowercase())
                && !is_keyword(source, name)
                && source.inclusion.macro_at(source.db, source.range_of(argument.syntax()).start(), name).is_none()
        };
        let stem = name_in(argument).filter(is_variable).unwrap_or_else(|| "value".to_owned());
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        names.extend(std::iter::once(stem.clone()).chain(numbered).find(|name| !names.contains(name)));
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn above_the_caller() {
        check_fix(
            "Create the function `qqShade`",
            "
            struct Hit { float3 normal; }

            /// Paints.
            float3 f(Hit hit, float weights[2])
            {
                return $0qqShade(hit.normal, weights, 1, 2);
            }
            ",
            "
            struct Hit { float3 normal; }

            float3 qqShade(float3 normal, float weights[2], int value, int value2)
            {
                // TODO
                return 0;
            }

            /// Paints.
            float3 f(Hit hit, float weights[2])
            {
                return qqShade(hit.normal, weights, 1, 2);
            }
            ",
        );
        check_fix(
            "Create the function `qqWarp`",
            "//- /main.frag\n#version 450\nvoid f(vec2 p) {\n  vec3 q = $0qqWarp(p);\n}",
            "#version 450\nvec3 qqWarp(vec2 p) {\n  // TODO\n  return vec3(0);\n}\n\nvoid f(vec2 p) {\n  vec3 q = qqWarp(p);\n}",
        );
    }

    #[test]
    fn a_method() {
        check_fix(
            "Create the method `reset`",
            "//- /main.hlsl\nstruct S\n{\n    int n;\n};\nvoid f(S s, bool hard) { s.$0reset(hard); }",
            "struct S\n{\n    int n;\n\n    void reset(bool hard)\n    {\n        // TODO\n    }\n};\nvoid f(S s, bool hard) { s.reset(hard); }",
        );
    }

    #[test]
    fn not_with_a_type_that_has_no_name_there() {
        check_no_fix("Create the function `qqUse`", "void f<T>(T t) { $0qqUse(t); }");
    }
}
