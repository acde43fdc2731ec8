//! The quick fix that adds an unknown field to its struct, after the others so that none of them moves.

use hir::Name;
use hir::decl::Visibility;
use hir::def::DefKind;
use hir::ty::{Ty, TyKind};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use super::create_function::declaration;
use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::text::{indentation, is_written_whole, line_break, step};

/// `member` is the expression that ends in the unknown `name`.
pub(super) fn create(source: SourceView<'_>, member: &SyntaxNode, name: Name) -> Option<Proposal> {
    let (base, parent) = (member.first_child().filter(|_| member.kind() == K::MemberExpr)?, member.parent()?);
    let is_type = source.expr(&base).is_some_and(|(inference, id)| inference.denotes_type.contains(&id));
    if is_type || (matches!(parent.kind(), K::CallExpr | K::GenericExpr | K::MemberExpr | K::IndexExpr)) {
        return None;
    }
    let (home, owner) = struct_of(source, &base)?;
    let members = owner.members()?;
    // An array without a length has to stay last.
    let last = members.decls().filter(|it| it.kind() == K::VariableDecl).last();
    if last.iter().flat_map(ast::Decl::declarators).flat_map(|it| it.array_suffixes()).any(|it| it.length().is_none()) {
        return None;
    }

    let text = declaration(home, members.syntax(), type_of(source, member)?, name.as_str())? + ";";
    let after = last.filter(|last| last.syntax().next_sibling().is_some()).map(|it| home.range_of(it.syntax()).end());
    Some((format!("Create the field `{name}`"), vec![add_member(source, home, &owner, &text, after)?]))
}

/// That of the value that is assigned to it or compared with it, or else the one that is expected.
fn type_of(source: SourceView<'_>, member: &SyntaxNode) -> Option<Ty> {
    let operation =
        member.parent().filter(|it| it.kind() == K::BinaryExpr && it.first_child().as_ref() == Some(member));
    let other = operation.and_then(|it| source.type_of(&it.last_child()?));
    other.or_else(|| source.expected_for(member))
}

/// The user's struct that the value or type `base` has or leads to, in its own file.
pub(super) fn struct_of<'db>(source: SourceView<'db>, base: &SyntaxNode) -> Option<(SourceView<'db>, ast::Decl)> {
    let (db, ty) = (source.db, source.type_of(base)?);
    let TyKind::Struct(decl) = ty.group_contents(db).or(ty.pointee(db)).unwrap_or(ty).kind() else { return None };
    let def = Some(decl.def.pattern(db)).filter(|def| !def.is_library(db) && def.kind(db) == DefKind::Struct)?;
    Some((SourceView::new(db, def.inclusion(db)), def.syntax(db)?))
}

/// Adds `text`, which is indented with tabs, on the line below `after`, or else as the last member.
pub(super) fn add_member(
    user: SourceView<'_>,
    home: SourceView<'_>,
    owner: &ast::Decl,
    text: &str,
    after: Option<TextSize>,
) -> Option<Edit> {
    let (db, members) = (home.db, owner.members()?);
    let closing = ast::own_tokens(members.syntax())
        .find(|it| it.kind() == K::RBrace && is_written_whole(home, it.text_range()))?;
    let (line_break, step) = (line_break(home), step(home, members.syntax()));
    let (outer, _) = indentation(home, home.range_of(owner.syntax()).start());
    let is_exported = user.module() != home.module()
        && !home.module().is_legacy(db)
        && home.def_around(members.syntax())?.visibility(db) == Visibility::Public;
    let text = format!("{}{text}", if is_exported { "public " } else { "" });
    let lines: String =
        text.lines().map(|line| format!("{line_break}{outer}{step}{}", line.replace('\t', step))).collect();

    let end_of_line = |at: TextSize| super::whole_lines(home.lexed.text(), TextRange::empty(at)).end();
    let is_unconditional = |at: TextSize| {
        let is_code = |token: &syntax::RawToken| token.starts_line && token.kind != K::Pound;
        home.raw_tokens_after(at).next().is_some_and(is_code)
            && !home.text(TextRange::new(at, end_of_line(at))).contains("/*")
    };
    if let Some(after) = after.filter(|&at| is_unconditional(at)) {
        return Some(Edit::insert(home, end_of_line(after), lines));
    }
    let end = home.range_of_token(&closing).start();
    let blanks = TextRange::new(TextSize::of(home.text(TextRange::up_to(end)).trim_end()), end);
    let gap = if text.contains('\n') && members.decls().next().is_some() { line_break } else { "" };
    Some(Edit::replace(home, blanks, format!("{gap}{lines}{line_break}{outer}")))
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn after_the_last_field() {
        check_fix(
            "Create the field `qq`",
            "struct S\n{\n    int n; // Count.\n\n    void m() {}\n}\nvoid f(S s, float2 p) { s.$0qq = p; }",
            "struct S\n{\n    int n; // Count.\n    float2 qq;\n\n    void m() {}\n}\nvoid f(S s, float2 p) { s.qq = p; }",
        );
    }

    #[test]
    fn in_a_block_and_in_another_module() {
        check_fix(
            "Create the field `qq`",
            "//- /main.frag\n#version 450\nlayout(binding = 0) uniform U {\n  int n;\n} u;\nvec3 f() { return u.$0qq; }",
            "#version 450\nlayout(binding = 0) uniform U {\n  int n;\n  vec3 qq;\n} u;\nvec3 f() { return u.qq; }",
        );
        check_fix(
            "Create the field `qq`",
            "import lib;\nbool f(S s) { return s.$0qq; }\n//- /lib.slang\nmodule lib;\npublic struct S {}",
            "module lib;\npublic struct S {\n    public bool qq;\n}",
        );
    }

    #[test]
    fn not_in_the_library() {
        check_no_fix("Create the field `qq`", "void f(RayDesc ray) { ray.$0qq = 1; }");
    }
}
