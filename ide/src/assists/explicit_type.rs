//! The refactoring that writes out the type of a `let` or `var`.

use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::spelling::spell;
use crate::rewrite::text::is_written_whole;

pub(super) fn explicit_type(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let holder =
        super::token_at(source, range)?.parent().filter(|it| matches!(it.kind(), K::Name | K::VariableDecl))?;
    let decl = holder.ancestors().take(3).find_map(ast::Decl::cast).filter(|it| it.kind() == K::VariableDecl)?;
    let name = decl.declarators().next().filter(|it| decl.ty().is_none() && it.type_annotation().is_none())?.name()?;
    if !is_written_whole(source, name.syntax().text_range()) {
        return None;
    }

    let ty = spell(source, decl.syntax(), source.declared(name.syntax())?.ty(source.db).filter(|ty| !ty.is_void())?)?;
    let edit = Edit::insert(source, source.range_of(name.syntax()).end(), format!(": {ty}"));
    Some((format!("Write out the type `{ty}`"), vec![edit]))
}

#[cfg(test)]
mod tests {
    use super::explicit_type;
    use crate::tests::{check_assist, check_no_assist};

    #[test]
    fn after_the_name() {
        check_assist(
            explicit_type,
            "void f(float4 c) { let $0rgb = c.rgb; }",
            "void f(float4 c) { let rgb: float3 = c.rgb; }",
        );
        check_assist(
            explicit_type,
            "namespace n { struct S<T> { T a; } } void f(n.S<int> s[2]) { va$0r t = s; }",
            "namespace n { struct S<T> { T a; } } void f(n.S<int> s[2]) { var t: n.S<int>[2] = s; }",
        );
    }

    #[test]
    fn not_a_type_without_a_name() {
        check_no_assist(explicit_type, "void f() { let $0g = (int x) => x; }");
        check_no_assist(explicit_type, "void f(int a[2][3]) { let $0b = a; }");
        check_no_assist(explicit_type, "struct { int a; } s; void f() { let $0t = s; }");
        check_no_assist(explicit_type, "struct S {} S make(); void f(int S) { let $0t = make(); }");
        check_no_assist(
            explicit_type,
            "
            import middle;
            void f() { let $0t = make(); }
            //- /middle.slang
            import far;
            Far make() { return {}; }
            //- /far.slang
            struct Far {}
            ",
        );
    }

    #[test]
    fn not_where_it_is_written() {
        check_no_assist(explicit_type, "void f() { let $0a: int = 1; }");
        check_no_assist(explicit_type, "void f() { int $0a = 1; }");
    }
}
