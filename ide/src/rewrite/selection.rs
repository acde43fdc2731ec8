//! Selections: the expression or the statements that a range of the text covers.

use rowan::Direction;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange};

use super::text::is_movable;
use crate::base::source::SourceView;

/// The range without the blanks and comments at its ends. `None` if it cuts a token, or holds none.
fn code_in(source: SourceView<'_>, range: TextRange) -> Option<TextRange> {
    let cuts = |offset| {
        matches!(source.raw_tokens_at(offset), [only] if only.kind != K::Whitespace
            && only.range.start() < offset
            && offset < only.range.end())
    };
    let (first, last) = (source.raw_tokens_in(range).next()?, source.raw_tokens_in(range).last()?);
    (!cuts(range.start()) && !cuts(range.end())).then(|| first.range.cover(last.range))
}

/// The blocks around the start of `code`, innermost first.
fn blocks_around(source: SourceView<'_>, code: TextRange) -> impl Iterator<Item = SyntaxNode> {
    let first = source.covering(TextRange::at(source.parse.tree_offset(code.start()), 1.into()));
    first.into_iter().flat_map(|first| first.ancestors()).filter(|node| node.kind() == K::BlockStmt)
}

pub(crate) fn expression(source: SourceView<'_>, range: TextRange) -> Option<ast::Expr> {
    let code = code_in(source, range)?;
    let mut expressions = blocks_around(source, code).next()?.descendants().filter_map(ast::Expr::cast);
    expressions
        .find(|it| source.range_of(it.syntax()) == code)
        .filter(|it| is_movable(source, it.syntax().text_range()))
}

/// Adjacent statements of one block; never empty.
pub(crate) fn statements(source: SourceView<'_>, range: TextRange) -> Option<Vec<ast::Stmt>> {
    let code = code_in(source, range)?;
    blocks_around(source, code).find_map(|block| {
        let inside = block.children().filter(|child| code.contains_range(source.range_of(child)));
        let selected: Vec<_> = inside.filter_map(ast::Stmt::cast).collect();
        let whole = selected.first()?.syntax().text_range().cover(selected.last()?.syntax().text_range());
        (source.parse.file_range(whole) == code && is_movable(source, whole)).then_some(selected)
    })
}

pub(crate) fn without_parentheses(expr: ast::Expr) -> ast::Expr {
    let inner = |it: &ast::Expr| it.operands().next().filter(|_| it.kind() == K::ParenExpr);
    std::iter::successors(Some(expr.clone()), inner).last().unwrap_or(expr)
}

/// The statement of a block that evaluates `expr` exactly once whenever it runs, and before any statement inside it.
pub(crate) fn evaluating_statement(expr: &SyntaxNode) -> Option<ast::Stmt> {
    for (child, parent) in expr.ancestors().zip(expr.ancestors().skip(1)) {
        let is_first = parent.first_child().as_ref() == Some(&child);
        let has = |kind| ast::has_token(&parent, kind);
        match parent.kind() {
            K::BinaryExpr if !is_first && (has(K::AmpAmp) || has(K::PipePipe)) => return None,
            K::ConditionalExpr if !is_first => return None,
            // Such as `no_diff`, which applies to the calls inside it.
            K::PrefixExpr if has(K::Keyword) => return None,
            K::ExprStmt | K::DeclStmt | K::ReturnStmt | K::IfStmt | K::SwitchStmt => {
                return ast::Stmt::cast(parent)
                    .filter(|it| it.syntax().parent().is_some_and(|it| it.kind() == K::BlockStmt));
            }
            K::BinaryExpr | K::ConditionalExpr | K::PrefixExpr | K::PostfixExpr | K::ParenExpr | K::TupleExpr => {}
            K::MemberExpr
            | K::GenericExpr
            | K::CallExpr
            | K::IndexExpr
            | K::ArgList
            | K::CastExpr
            | K::InitListExpr => {}
            K::Initializer | K::Declarator => {}
            K::VariableDecl if child.kind() == K::Declarator => {}
            _ => return None,
        }
    }
    None
}

/// The part of such a statement that runs first: the condition of an `if` or a `switch`, and all of any other.
pub(crate) fn head_of(stmt: &ast::Stmt) -> TextRange {
    let condition = stmt.exprs().next().filter(|_| matches!(stmt.kind(), K::IfStmt | K::SwitchStmt));
    condition.map_or(stmt.syntax().text_range(), |it| it.syntax().text_range())
}

/// Whether a variable can be initialised before `stmt`. Where labels are as in C++, none can jump past that.
pub(crate) fn can_declare_before(source: SourceView<'_>, stmt: &SyntaxNode) -> bool {
    !source.dialect().rules().scoping.cases_can_be_in_blocks
        || stmt.siblings(Direction::Next).all(|later| later.kind() != K::CaseLabel)
}

pub(crate) fn is_loop(node: &SyntaxNode) -> bool {
    matches!(node.kind(), K::ForStmt | K::WhileStmt | K::DoWhileStmt | K::CompileTimeForStmt)
}

/// The words before the type of a declaration, a parameter or a statement. An attribute counts as one.
pub(crate) fn modifiers_of(node: &SyntaxNode) -> Vec<String> {
    let own =
        node.children().chain(node.children().filter(|it| it.kind() == K::VariableDecl).flat_map(|it| it.children()));
    let lists = own.filter(|child| child.kind() == K::ModifierList);
    lists.flat_map(|list| list.children()).map(|modifier| modifier.to_string().trim().to_owned()).collect()
}
