//! The layout of a file's text, which new code follows, and what the preprocessor does to a part of it.

use syntax::ast::{self, AstNode};
use syntax::{RawToken, SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use super::Edit;
use crate::base::source::{SourceView, token_after, token_before};

const DEFAULT_STEP: &str = "    ";

/// The blanks at the start of the line of `offset`, and whether only they come before it.
pub(crate) fn indentation(source: SourceView<'_>, offset: TextSize) -> (&str, bool) {
    let before = source.text(TextRange::up_to(offset));
    let line = &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
    let code = line.trim_start_matches([' ', '\t']);
    (&line[..line.len() - code.len()], code.is_empty())
}

pub(crate) fn line_break(source: SourceView<'_>) -> &'static str {
    if source.lexed.text().contains("\r\n") { "\r\n" } else { "\n" }
}

/// What separates code that is put before `offset` from the code there: a new line, if that starts one.
pub(crate) fn separator(source: SourceView<'_>, offset: TextSize) -> String {
    match indentation(source, offset) {
        (indent, true) => format!("{}{indent}", line_break(source)),
        (_, false) => " ".to_owned(),
    }
}

/// One level of indentation, as in the innermost braces around `node` that show it.
pub(crate) fn step<'db>(source: SourceView<'db>, node: &SyntaxNode) -> &'db str {
    let indent = |node: &SyntaxNode| indentation(source, source.range_of(node).start()).0;
    let blocks = node.ancestors().filter(|it| matches!(it.kind(), K::BlockStmt | K::MemberList));
    let mut steps = blocks.filter_map(|block| indent(&block.last_child()?).strip_prefix(indent(&block)));
    steps.find(|step| !step.is_empty()).unwrap_or(DEFAULT_STEP)
}

/// The text of a function that is laid out as `model` is. It starts at its first word, and `lines` are not indented.
pub(crate) fn function_like(source: SourceView<'_>, model: &ast::Decl, head: &str, lines: &[String]) -> String {
    let (indent, line_break) = (indentation(source, source.range_of(model.syntax()).start()).0, line_break(source));
    let body = model.body().map_or_else(|| model.syntax().clone(), |body| body.syntax().clone());
    let (step, before_brace) = (step(source, &body), separator(source, source.range_of(&body).start()));
    let indented = lines.iter().map(|line| match line.trim().is_empty() {
        true => line_break.to_owned(),
        false => format!("{line_break}{indent}{step}{line}"),
    });
    format!("{head}{before_brace}{{{}{line_break}{indent}}}", indented.collect::<String>())
}

/// Puts a declaration before `decl` and its comment. `None` where that could part `decl` from a piece of itself, such as
/// an attribute in another branch of an `#if`.
pub(crate) fn insert_above(source: SourceView<'_>, decl: &ast::Decl, text: &str) -> Option<Edit> {
    let mut start = source.range_of(decl.syntax()).start();
    let previous = source.raw_tokens_before(start).find(|token| source.directive_at(token.range.end()).is_none());
    if !is_written_whole(source, decl.syntax().text_range())
        || previous.is_some_and(|token| !matches!(token.kind, K::Semicolon | K::LBrace | K::RBrace))
    {
        return None;
    }
    let tokens = source.lexed.tokens();
    for token in tokens[..tokens.partition_point(|token| token.range.start() < start)].iter().rev() {
        match token.kind {
            K::Whitespace if source.text(token.range).matches('\n').count() <= 1 => {}
            kind if kind.is_comment() && indentation(source, token.range.start()).1 => start = token.range.start(),
            _ => break,
        }
    }
    let blank_line = if indentation(source, start).1 { line_break(source) } else { "" };
    Some(Edit::insert(source, start, format!("{text}{blank_line}{}", separator(source, start))))
}

/// Whether a range of the tree is exactly what its text in the file gives: each macro call is all inside or all outside.
pub(crate) fn is_written_whole(source: SourceView<'_>, tree_range: TextRange) -> bool {
    let range = source.parse.file_range(tree_range);
    let token_at = |offset| source.covering(TextRange::at(offset, 1.into()))?.into_token();
    let before = token_at(tree_range.start()).and_then(|first| token_before(&first));
    let after = tree_range.end().checked_sub(1.into()).and_then(token_at).and_then(|last| token_after(&last));
    let is_cut = |call: TextRange| call.intersect(range).is_some_and(|it| !it.is_empty() && it != call);
    before.is_none_or(|token| source.range_of_token(&token).end() <= range.start())
        && after.is_none_or(|token| range.end() <= source.range_of_token(&token).start())
        && !source.parse.macro_uses().iter().any(|usage| is_cut(usage.call))
        && source.directive_at(range.end()).is_none()
}

/// Whether a range of the tree means the same on another line: it is whole, and has no directive and no `__LINE__`.
pub(crate) fn is_movable(source: SourceView<'_>, tree_range: TextRange) -> bool {
    let range = source.parse.file_range(tree_range);
    is_written_whole(source, tree_range)
        && !has_directive(source, range)
        && ["__LINE__", "__COUNTER__"].iter().all(|name| mentions(source, name, range).next().is_none())
}

pub(crate) fn has_directive(source: SourceView<'_>, range: TextRange) -> bool {
    source.raw_tokens_in(range).any(|token| token.kind == K::Pound)
}

/// Where `name` is written other than after a dot: in inactive code, directives and the arguments of macros too.
pub(crate) fn mentions<'db>(
    source: SourceView<'db>,
    name: &str,
    range: TextRange,
) -> impl Iterator<Item = &'db RawToken> {
    let is_member = move |at: TextSize| source.raw_tokens_before(at).next().is_some_and(|it| it.kind == K::Dot);
    source.raw_tokens_in(range).filter(move |it| source.text(it.range) == name && !is_member(it.range.start()))
}
