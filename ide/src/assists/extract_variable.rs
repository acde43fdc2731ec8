//! The refactoring that moves the selected expression into a new variable, declared before its statement.

use crate::base::symbol::LocalSymbol;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::function::Function;
use crate::rewrite::selection::{
    self, can_declare_before, evaluating_statement, head_of, modifiers_of, without_parentheses,
};
use crate::rewrite::spelling::{fresh_name, is_plain_data, name_in, spell_variable};
use crate::rewrite::text::{has_directive, is_written_whole, separator};

/// Shorter names, such as the `x` of `sin(x)` or a swizzle, say nothing about a value.
const MIN_NAME_LENGTH: usize = 5;

pub(super) fn extract_variable(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let expr = selection::expression(source, range)?;
    let (stmt, function) = (evaluating_statement(expr.syntax())?, Function::around(source, expr.syntax())?);
    let (moved, whole) = (expr.syntax().text_range(), stmt.syntax().text_range());
    let (start, selected) = (source.range_of(stmt.syntax()).start(), source.range_of(expr.syntax()));
    let ty = function.replaceable_value(&expr).filter(|&ty| is_plain_data(source, expr.syntax(), ty))?;

    // A `static` is initialised once, and `precise` reaches only as far as its own initialiser in some compilers.
    let modifiers = if stmt.kind() == K::DeclStmt { modifiers_of(stmt.syntax()) } else { Vec::new() };
    let is_declared_here = |local: LocalSymbol| whole.contains_range(local.origin().tree_range(source.db));
    if modifiers.iter().any(|word| !matches!(word.as_str(), "const" | "highp" | "mediump" | "lowp"))
        || expr.syntax().parent()?.kind() == K::ExprStmt
        || ast::has_token(expr.syntax(), K::Comma)
        || function.uses_in(moved).any(|(_, local)| is_declared_here(local))
        || !function.can_precede(moved, moved, head_of(&stmt))
        || !can_declare_before(source, stmt.syntax())
        || !starts_plainly(source, &stmt)
        || has_directive(source, TextRange::new(start, selected.end()))
    {
        return None;
    }

    let name = fresh_name(source, expr.syntax(), function.syntax.syntax(), &stem(source, &expr));
    // A constant may be needed as one, as the offset of a sample is.
    let is_constant = function.is_constant(moved) || modifiers.iter().any(|word| word == "const");
    let head = match source.dialect().idioms().infers_types {
        true => "let".to_owned(),
        false => format!("{}{}", if is_constant { "const " } else { "" }, spell_variable(source, expr.syntax(), ty)?),
    };
    let inner = without_parentheses(expr.clone());
    let is_bare = is_written_whole(source, inner.syntax().text_range());
    let value = source.text(if is_bare { source.range_of(inner.syntax()) } else { selected });
    let declaration = format!("{head} {name} = {value};{}", separator(source, start));
    let edits = vec![Edit::insert(source, start, declaration), Edit::replace_with_word(source, selected, &name)];
    Some(("Extract into a variable".to_owned(), edits))
}

/// Whether nothing before the statement belongs to it, as a macro that stands for an attribute elsewhere would.
fn starts_plainly(source: SourceView<'_>, stmt: &ast::Stmt) -> bool {
    let mut before = source.raw_tokens_before(source.range_of(stmt.syntax()).start());
    let previous = before.find(|token| source.directive_at(token.range.end()).is_none());
    is_written_whole(source, stmt.syntax().text_range())
        && previous.is_some_and(|it| matches!(it.kind, K::Semicolon | K::LBrace | K::RBrace | K::Colon))
}

/// The parameter that gets the value, or else the field that it is read from.
fn stem(source: SourceView<'_>, expr: &ast::Expr) -> String {
    let is_argument = expr.syntax().parent().is_some_and(|it| it.kind() == K::ArgList);
    let parameter = source.expected_at(source.range_of(expr.syntax()).start()).name.filter(|_| is_argument);
    let field = name_in(expr).filter(|_| expr.kind() == K::MemberExpr);
    let names = parameter.map(|name| name.to_string()).into_iter().chain(field);
    names.into_iter().find(|name| name.len() >= MIN_NAME_LENGTH).unwrap_or_else(|| "value".to_owned())
}

#[cfg(test)]
mod tests {
    use super::extract_variable;
    use crate::tests::{check_assist, check_no_assist};

    #[test]
    fn in_each_dialect() {
        check_assist(
            extract_variable,
            "
            float f(float a, float b)
            {
                return 2 * $0(a + b)$0;
            }
            ",
            "
            float f(float a, float b)
            {
                let value = a + b;
                return 2 * value;
            }
            ",
        );
        check_assist(
            extract_variable,
            "
            //- /main.hlsl
            void f(float4 value) { [branch] if (any($0value.xyz$0)) discard; }
            ",
            "void f(float4 value) { float3 value2 = value.xyz; [branch] if (any(value2)) discard; }",
        );
        check_assist(
            extract_variable,
            "
            //- /main.frag
            #version 310 es
            precision mediump float;
            void g(vec3 normal) {} void f(highp vec3 v) { g($0-v$0); }
            ",
            "
            #version 310 es
            precision mediump float;
            void g(vec3 normal) {} void f(highp vec3 v) { highp vec3 normal = -v; g(normal); }
            ",
        );
    }

    #[test]
    fn a_constant_stays_one() {
        check_assist(
            extract_variable,
            "
            //- /main.frag
            #version 330
            uniform sampler2D s;
            vec4 f(vec2 p) { return textureOffset(s, p, $0ivec2(1, 0)$0); }
            ",
            "
            #version 330
            uniform sampler2D s;
            vec4 f(vec2 p) { const ivec2 offset = ivec2(1, 0); return textureOffset(s, p, offset); }
            ",
        );
    }

    #[test]
    fn a_call_with_effects_can_go_first_if_nothing_else_notices() {
        check_assist(
            extract_variable,
            "int next(inout int n) { return n++; } int f(int a, int b) { return b + $0next(a)$0; }",
            "int next(inout int n) { return n++; } int f(int a, int b) { let value = next(a); return b + value; }",
        );
    }

    #[test]
    fn not_what_is_evaluated_sometimes_or_repeatedly() {
        for body in [
            "if (a > 0 && $0b / a$0 > 1) {}",
            "b = a > 0 ? $0b / a$0 : 0;",
            "while ($0a + b$0 < 9) a++;",
            "for (; a < 9; a += $0a * b$0) {}",
            "if (a > 0) {} else if ($0b / a$0 > 1) {}",
            "if (a > 0) b = $0b / a$0;",
            "static int c = $0a + 1$0;",
        ] {
            check_no_assist(extract_variable, &format!("void f(int a, int b) {{ {body} }}"));
        }
    }

    #[test]
    fn not_past_an_effect() {
        let before =
            "static int n; int bump() { return ++n; } int peek() { return n; } int next(inout int i) { return i++; }";
        for value in
            ["a++ + $0a * 2$0", "bump() + $0peek()$0", "n + $0bump()$0", "a + $0next(a)$0", "(a = 1, $0a + 1$0)"]
        {
            check_no_assist(extract_variable, &format!("{before} int f(int a) {{ return {value}; }}"));
        }
        check_no_assist(extract_variable, "void f() { int a = 1, b = $0a + 1$0; }");
    }

    #[test]
    fn not_a_place() {
        let before = "struct S { float2 v; [mutating] void clear() { v = 0; } } void set(out float x) { x = 0; }";
        for body in
            ["$0s[0].v$0 = 1;", "$0s[0]$0.v.x++;", "set($0s[0].v$0.y);", "$0s[1]$0.clear();", "$0(s[0].v)$0 += 1;"]
        {
            check_no_assist(extract_variable, &format!("{before} void f(S s[2]) {{ {body} }}"));
        }
        check_no_assist(
            extract_variable,
            "//- /main.hlsl\nstruct S { int n; void bump() { n++; } }; void f(S s[2]) { $0s[0]$0.bump(); }",
        );
    }

    #[test]
    fn not_a_literal_that_takes_another_type() {
        check_no_assist(extract_variable, "//- /main.hlsl\ndouble f(double d) { return d * $00.1$0; }");
        check_no_assist(extract_variable, "uint f(uint u) { return max(u, $01$0); }");
    }

    #[test]
    fn not_where_a_label_would_jump_past_it() {
        let switch = "switch (a) { case 0: return $0a + 1$0; default: return 0; }";
        check_no_assist(extract_variable, &format!("//- /main.hlsl\nint f(int a) {{ {switch} }}"));
    }

    #[test]
    fn not_a_part_of_a_macro() {
        check_no_assist(extract_variable, "#define SUM a + b\nint f(int a, int b) { return 3 * $0SUM * 2$0; }");
        check_no_assist(extract_variable, "#define TWICE(x) x + x\nint f(int a) { return TWICE($0a++$0); }");
    }

    #[test]
    fn not_the_mark_of_an_index() {
        check_no_assist(
            extract_variable,
            "Texture2D t[]; float4 f(uint i) { return t[$0NonUniformResourceIndex(i)$0].Load(int3(0)); }",
        );
    }
}
