//! The quick fix that inserts a missing `;`.

use diagnostics::codes;
use hir::diagnostic::Diagnostic;
use syntax::SyntaxKind as K;

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;

/// Only where a line or a block ends: elsewhere on a line, what is missing may as well be an operator.
pub(super) fn insert(source: SourceView<'_>, diagnostic: &Diagnostic) -> Option<Proposal> {
    let rest =
        diagnostic.message.strip_prefix("expected `;`").filter(|_| diagnostic.code == codes::UNEXPECTED_TOKEN)?;
    let range = diagnostic.at.range;
    let is_at_next_token = !rest.starts_with(" after") && !rest.ends_with("end of the file");
    let last = source.raw_tokens_before(if is_at_next_token { range.start() } else { range.end() }).next()?;
    let next = source.raw_tokens_after(last.range.end()).next();
    next.is_none_or(|next| next.starts_line || next.kind == K::RBrace)
        .then(|| ("Insert `;`".to_owned(), vec![Edit::insert(source, last.range.end(), ";")]))
}

#[cfg(test)]
mod tests {
    use crate::tests::{check_fix, check_no_fix};

    #[test]
    fn at_the_end_of_a_line_a_block_or_the_file() {
        check_fix(
            "Insert `;`",
            "void f() {\n    int a = 1$0 // One.\n    a++;\n}",
            "void f() {\n    int a = 1; // One.\n    a++;\n}",
        );
        check_fix("Insert `;`", "int f() { return 1$0 }", "int f() { return 1; }");
        check_fix("Insert `;`", "static int a = 1$0", "static int a = 1;");
        check_fix(
            "Insert `;`",
            "//- /main.frag\nstruct S { int a; }$0\nvoid main() {}",
            "struct S { int a; };\nvoid main() {}",
        );
    }

    #[test]
    fn not_inside_a_line() {
        check_no_fix("Insert `;`", "int f(int a) { return 2 $0a; }");
    }
}
