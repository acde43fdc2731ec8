//! The quick fixes for a change to something immutable: `var` for `let`, no `const`, and `[mutating]`.

use hir::Db;
use hir::def::DefId;
use hir::diagnostic::Diagnostic;
use syntax::SyntaxKind as K;
use syntax::ast::{self, AstNode};

use super::add_attribute;
use crate::Edit;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::rewrite::Proposal;
use crate::rewrite::function::must_stay_constant;
use crate::rewrite::text::is_written_whole;

pub(super) fn make_mutating(db: &dyn Db, method: DefId) -> Option<Proposal> {
    add_attribute(db, method, "mutating")
}

/// Only for a local or a parameter: a global without `const` would be another kind of variable.
pub(super) fn make_variable(source: SourceView<'_>, diagnostic: &Diagnostic) -> Option<Proposal> {
    let (declared, _) = diagnostic.related.first().filter(|(at, _)| at.file == source.file)?;
    let name = source.token(declared.range.start())?.parent()?;
    let symbol @ Symbol::Local(local) = source.declared(&name)? else { return None };
    let holder = name.ancestors().take(3).find(|it| matches!(it.kind(), K::VariableDecl | K::Param))?;
    let modifiers = holder.children().filter(|it| it.kind() == K::ModifierList).flat_map(|list| list.children());
    let mut words = ast::own_tokens(&holder).chain(modifiers.flat_map(|it| ast::own_tokens(&it)));
    let word = words.find(|it| matches!(it.text(), "let" | "const") && is_written_whole(source, it.text_range()))?;
    let is_shared = ast::Decl::cast(holder).is_some_and(|decl| decl.declarators().count() > 1);
    if is_shared || must_stay_constant(source, local) {
        return None;
    }

    let (name, range) = (symbol.name(source.db), source.range_of_token(&word));
    Some(match word.text() {
        "let" => (format!("Declare `{name}` with `var`"), vec![Edit::replace(source, range, "var")]),
        _ => (format!("Remove `const` from `{name}`"), vec![Edit::delete(source, range)]),
    })
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn let_becomes_var() {
        let title = "Declare `a` with `var`";
        check_fix(title, "void f() { let a = 1; $0a++; }", "void f() { var a = 1; a++; }");
        check_fix(
            title,
            "void g(out int x); void f() { let a = 1; g($0a); }",
            "void g(out int x); void f() { var a = 1; g(a); }",
        );
        check_fix(
            title,
            "struct S { [mutating] void m() {} } void f(S s) { let a = s; $0a.m(); }",
            "struct S { [mutating] void m() {} } void f(S s) { var a = s; a.m(); }",
        );
    }

    #[test]
    fn const_goes() {
        let title = "Remove `const` from `a`";
        check_fix(title, "//- /main.hlsl\nvoid f(const float2 a) { $0a.x = 1; }", "void f(float2 a) { a.x = 1; }");
        check_fix(title, "//- /main.frag\nvoid f() { const int a = 1; $0a = 2; }", "void f() { int a = 1; a = 2; }");
        check_no_fix(title, "static const int a = 1; void f() { $0a = 2; }");
        check_no_fix(title, "void f() { const int a = 1; float b[a]; $0a = 2; }");
    }

    #[test]
    fn a_method_becomes_mutating() {
        check_fix(
            "Mark `bump` as `[mutating]`",
            "struct S {\n    int n;\n    void bump() { $0n = 1; }\n}",
            "struct S {\n    int n;\n    [mutating]\n    void bump() { n = 1; }\n}",
        );
    }
}
