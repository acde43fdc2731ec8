//! The quick fixes for a call of a function without a derivative: `[Differentiable]` on it, or `no_diff` before the call.

use hir::def::{DefId, DefKind, KnownAttribute};
use hir::diagnostic::Diagnostic;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange};

use super::{add_attribute, expression_at};
use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::text::is_written_whole;

/// `range` is in the call that loses a derivative.
pub(super) fn lost_in_call(source: SourceView<'_>, range: TextRange) -> Vec<Proposal> {
    let Some(call) = expression_at(source, range).filter(|it| it.kind() == K::CallExpr) else { return Vec::new() };
    let callee = source.call(call.syntax()).and_then(|info| info.chosen);
    callee.and_then(|it| make_differentiable(source, it.def)).into_iter().chain(add_no_diff(source, &call)).collect()
}

/// For `fwd_diff` or `bwd_diff` of a function whose declaration the diagnostic points to.
pub(super) fn not_differentiable(source: SourceView<'_>, diagnostic: &Diagnostic) -> Option<Proposal> {
    let (declared, _) = diagnostic.related.first()?;
    let db = source.db;
    let modules = std::iter::once(source.module()).chain(source.module().reachable(db).iter().copied());
    let home = SourceView::new(db, modules.into_iter().find_map(|module| module.inclusion_of(db, declared.file))?);
    make_differentiable(source, home.name_at(declared.range.start())?.symbol().def()?)
}

fn make_differentiable(source: SourceView<'_>, function: DefId) -> Option<Proposal> {
    let db = source.db;
    // A requirement would bind every type that meets it.
    let is_plain = function.kind(db) == DefKind::Function && function.item(db).has_body && !function.is_requirement(db);
    if !is_plain || function.is_library(db) || function.is_differentiable(db) {
        return None;
    }
    add_attribute(db, function, KnownAttribute::Differentiable.name())
}

fn add_no_diff(source: SourceView<'_>, call: &ast::Expr) -> Option<Proposal> {
    let range = source.range_of(call.syntax());
    let is_base = call.syntax().parent().is_some_and(|it| matches!(it.kind(), K::MemberExpr | K::IndexExpr));
    let edits = match is_base {
        true => vec![Edit::insert(source, range.start(), "(no_diff "), Edit::insert(source, range.end(), ")")],
        false => vec![Edit::insert(source, range.start(), "no_diff ")],
    };
    is_written_whole(source, call.syntax().text_range()).then(|| ("Add `no_diff`".to_owned(), edits))
}

#[cfg(test)]
mod tests {
    use crate::tests::check_fix;

    const LOST: &str = "float2 g(float x) { return x; } [Differentiable] float f(float x) { return $0g(x).y; }";

    #[test]
    fn the_callee_gets_a_derivative() {
        let title = "Mark `g` as `[Differentiable]`";
        check_fix(title, LOST, &format!("[Differentiable]\n{}", LOST.replace("$0", "")));
        check_fix(
            title,
            "import lib;\nvoid f() { $0fwd_diff(g)(diffPair(1.0)); }\n//- /lib.slang\nfloat g(float x) { return x; }",
            "[Differentiable]\nfloat g(float x) { return x; }",
        );
    }

    #[test]
    fn the_call_drops_it() {
        check_fix("Add `no_diff`", LOST, &LOST.replace("$0g(x)", "(no_diff g(x))"));
        let whole = "float g(float x); [Differentiable] float f(float x) { return $0g(x) * x; }";
        check_fix("Add `no_diff`", whole, &whole.replace("$0", "no_diff "));
    }
}
