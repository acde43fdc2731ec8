//! The refactoring that gives a `switch` a label for each case of its enum that it lacks.
//!
//! Each value goes on doing what it did: the new labels stand before `default`, or else only break.

use hir::def::{DefKind, Part};
use hir::infer::infer;
use hir::ty::TyKind;
use hir::typed::StmtKind;
use hir::{Value, constant_value};
use rustc_hash::FxHashSet;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange, TextSize};

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::spelling::spell;
use crate::rewrite::text::{has_directive, indentation, is_written_whole, line_break, separator, step};

pub(super) fn fill_switch(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let token = super::token_at(source, range)?;
    let switch = token.parent_ancestors().filter_map(ast::Stmt::cast).find(|it| it.kind() != K::BlockStmt)?;
    let block = switch.stmts().next().filter(|it| switch.kind() == K::SwitchStmt && it.kind() == K::BlockStmt)?;
    let labels = missing_labels(source, &switch)?;
    if has_directive(source, source.range_of(block.syntax())) {
        return None;
    }

    let is_default = |it: &ast::Stmt| it.kind() == K::CaseLabel && it.exprs().next().is_none();
    let edit = match block.syntax().descendants().filter_map(ast::Stmt::cast).filter(is_default).find(|label| {
        label.syntax().ancestors().find(|it| it.kind() == K::SwitchStmt).as_ref() == Some(switch.syntax())
    }) {
        Some(default) => before_default(source, &default, &labels)?,
        None => at_end(source, &switch, &block, &labels)?,
    };
    let title = match labels.len() {
        1 => "Add the missing case".to_owned(),
        count => format!("Add the {count} missing cases"),
    };
    Some((title, vec![edit]))
}

/// One for each value; never empty.
fn missing_labels(source: SourceView<'_>, switch: &ast::Stmt) -> Option<Vec<String>> {
    let (db, origin) = (source.db, source.origin(switch.syntax())?);
    let ty = source.type_of(switch.exprs().next()?.syntax())?;
    let TyKind::Enum(decl) = ty.kind() else { return None };
    let cases = infer(db, origin.def, Part::Body).body.stmts.values().find_map(|stmt| match &stmt.kind {
        StmtKind::Switch { cases, .. } if stmt.origin == origin => Some(cases),
        _ => None,
    })?;
    let written = cases.iter().flat_map(|case| case.labels.iter().flatten());
    let mut values: FxHashSet<_> = written.map(|label| label.as_int()).collect::<Option<_>>()?;

    let qualifier = spell(source, switch.syntax(), ty)? + source.dialect().idioms().scope_separator;
    let mut labels = Vec::new();
    for &case in decl.def.children(db).iter().filter(|it| it.kind(db) == DefKind::EnumCase) {
        let Value::Int(value) = constant_value(db, case)? else { return None };
        labels.extend(values.insert(value).then(|| format!("case {qualifier}{}:", case.name(db))));
    }
    (!labels.is_empty()).then_some(labels)
}

fn before_default(source: SourceView<'_>, default: &ast::Stmt, labels: &[String]) -> Option<Edit> {
    let start = source.range_of(default.syntax()).start();
    let text: String = labels.iter().map(|label| label.clone() + &separator(source, start)).collect();
    is_written_whole(source, default.syntax().text_range()).then(|| Edit::insert(source, start, text))
}

fn at_end(source: SourceView<'_>, switch: &ast::Stmt, block: &ast::Stmt, labels: &[String]) -> Option<Edit> {
    let closing = ast::own_tokens(block.syntax()).find(|it| it.kind() == K::RBrace)?;
    let end = source.range_of_token(&closing).start();
    let indent_of = |stmt: &ast::Stmt| indentation(source, source.range_of(stmt.syntax()).start()).0;
    let (outer, line_break) = (indent_of(switch), line_break(source));
    let (indent, step) = (block.stmts().next().map_or(outer, |first| indent_of(&first)), step(source, switch.syntax()));

    let cases = labels.iter().map(|label| format!("{line_break}{indent}{label}{line_break}{indent}{step}break;"));
    let blanks = TextRange::new(TextSize::of(source.text(TextRange::up_to(end)).trim_end()), end);
    let text = format!("{}{line_break}{outer}", cases.collect::<String>());
    is_written_whole(source, closing.text_range()).then(|| Edit::replace(source, blanks, text))
}

#[cfg(test)]
mod tests {
    use super::fill_switch;
    use crate::tests::{check_assist, check_no_assist};

    #[test]
    fn one_label_for_each_value() {
        check_assist(
            fill_switch,
            "
            enum Mode { Off, Fast, Exact, Best = Exact }
            void f(Mode mode)
            {
                swi$0tch (mode)
                {
                case Mode.Fast: return;
                }
            }
            ",
            "
            enum Mode { Off, Fast, Exact, Best = Exact }
            void f(Mode mode)
            {
                switch (mode)
                {
                case Mode.Fast: return;
                case Mode.Off:
                    break;
                case Mode.Exact:
                    break;
                }
            }
            ",
        );
    }

    #[test]
    fn what_went_to_default_still_does() {
        check_assist(
            fill_switch,
            "
            //- /main.hlsl
            enum Mode { Off, Fast };
            int f(Mode mode) { switch ($0mode) { case Fast: return 1; default: return 2; } }
            ",
            "
            enum Mode { Off, Fast };
            int f(Mode mode) { switch (mode) { case Fast: return 1; case Mode::Off: default: return 2; } }
            ",
        );
    }

    #[test]
    fn not_where_a_case_may_be_there_already() {
        check_no_assist(fill_switch, "enum E { A } void f(E e) { $0switch (e) { case E.A: break; } }");
        check_no_assist(fill_switch, "enum E { A } void f(E e) { $0switch (e) { case unknown: break; } }");
        check_no_assist(fill_switch, "enum E { A } void f(E e) { $0switch (e) {\n#if X\ncase E.A: break;\n#endif\n} }");
    }
}
