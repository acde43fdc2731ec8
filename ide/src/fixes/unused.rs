//! The quick fix that removes a local which is never used, and keeps the effects of its initialiser.

use crate::base::directive::Directive;
use crate::rewrite::selection::modifiers_of;
use rowan::Direction;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::function::Function;
use crate::rewrite::text::{has_directive, is_written_whole, mentions};

/// `range` is the local's name.
pub(super) fn remove(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let (name, token) = (source.text(range), source.token(range.start())?);
    let declarator = token.parent_ancestors().take(2).find_map(ast::Declarator::cast)?;
    let decl = ast::Decl::cast(declarator.syntax().parent()?)?;
    let stmt = decl.syntax().parent().filter(|it| it.kind() == K::DeclStmt)?;
    let block = stmt.parent().filter(|it| it.kind() == K::BlockStmt)?;
    let whole = source.range_of(&stmt);
    // Inactive code, or a macro that drops its argument here, may use it in another configuration.
    let scope = TextRange::new(range.end(), source.range_of(&block).end());
    if mentions(source, name, scope).next().is_some()
        || is_in_a_macro(source, name)
        || has_directive(source, whole)
        || ![&stmt, declarator.syntax()].iter().all(|it| is_written_whole(source, it.text_range()))
    {
        return None;
    }

    let has_effects = Function::around(source, &stmt)?.writes_in(declarator.syntax().text_range()).next().is_some();
    let (own, title) = (source.range_of(declarator.syntax()), format!("Remove `{name}`"));
    let sibling = |direction| declarator.syntax().siblings(direction).skip(1).find(|it| it.kind() == K::Declarator);
    let (before, after) = (sibling(Direction::Prev), sibling(Direction::Next));
    let edit = match (before.map(|it| source.range_of(&it)), after.map(|it| source.range_of(&it))) {
        // A label needs a statement after it.
        (None, None)
            if !has_effects
                && stmt.prev_sibling().is_some_and(|it| it.kind() == K::CaseLabel)
                && stmt.next_sibling().is_none() =>
        {
            Edit::replace(source, whole, "break;")
        }
        (None, None) if !has_effects => Edit::delete(source, whole),
        (None, None) => {
            let value = declarator.initializer()?.value().filter(|it| it.kind() != K::InitListExpr)?;
            let is_static = modifiers_of(&stmt).iter().any(|word| word == "static");
            let head = TextRange::new(whole.start(), source.range_of(value.syntax()).start());
            return (!is_static)
                .then(|| (format!("{title}, keeping its effects"), vec![Edit::replace(source, head, "")]));
        }
        _ if has_effects => return None,
        (_, Some(next)) => Edit::replace(source, TextRange::new(own.start(), next.start()), ""),
        (Some(previous), None) => Edit::replace(source, TextRange::new(previous.end(), own.end()), ""),
    };
    Some((title, vec![edit]))
}

/// Whether a `#define` of the file mentions `name`, in whichever branch.
fn is_in_a_macro(source: SourceView<'_>, name: &str) -> bool {
    let mut definitions = Directive::all(source.lexed).filter(|it| it.keyword == "define");
    let is_parameter = |it: &Directive<'_>| it.parameters().any(|range| source.text(range) == name);
    definitions.any(|it| !is_parameter(&it) && mentions(source, name, it.range).next().is_some())
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn the_declaration_goes() {
        check_fix("Remove `a`", "void f(float x)\n{\n    float $0a = sin(x);\n}", "void f(float x)\n{\n}");
        check_fix("Remove `a`", "int f() { int $0a = 1, b = 2; return b; }", "int f() { int b = 2; return b; }");
        check_fix(
            "Remove `a`",
            "//- /main.frag\nint f() { int b = 2, $0a; return b; }",
            "int f() { int b = 2; return b; }",
        );
    }

    #[test]
    fn its_effects_stay() {
        let next = "static int n; int next() { return n++; }";
        check_fix(
            "Remove `a`, keeping its effects",
            &format!("{next} void f() {{ int $0a = next(); }}"),
            &format!("{next} void f() {{ next(); }}"),
        );
        check_no_fix("Remove `a`", &format!("{next} int f() {{ int $0a = next(), b = 1; return b; }}"));
    }

    #[test]
    fn not_if_another_configuration_may_use_it() {
        check_no_fix("Remove `a`", "void f(out int r) { int $0a = 1;\n#if X\nr = a;\n#endif\n}");
        check_no_fix("Remove `a`", "#define CHECK(x)\nvoid f() { int $0a = 1; CHECK(a); }");
    }
}
