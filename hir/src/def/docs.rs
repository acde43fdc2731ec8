//! Doc comments: finds the comment that documents a declaration.

use syntax::SyntaxKind::{self, *};
use syntax::ast::AstNode;
use syntax::{SyntaxNode, SyntaxToken};

use super::DefId;
use crate::Db;

impl DefId {
    /// See [`docs_of`].
    pub fn docs(self, db: &dyn Db) -> Option<String> {
        docs_of(self.syntax(db)?.syntax())
    }
}

/// The text of the comments directly above `node`, or else of the one after it on its line, without their markers.
pub fn docs_of(node: &SyntaxNode) -> Option<String> {
    docs_between(&node.first_token()?, &node.last_token().or(node.first_token())?)
}

/// As [`docs_of`], for the text from `first` to `last`.
pub fn docs_between(first: &SyntaxToken, last: &SyntaxToken) -> Option<String> {
    let mut comments = comments_above(first);
    if comments.is_empty() {
        comments.extend(comment_after(last));
    }
    let lines: Vec<&str> = comments.iter().flat_map(|comment| comment_lines(comment.text())).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    // The first line of a block comment follows its marker, and says nothing about the indent of the others.
    let skipped = usize::from(comments.first().is_some_and(|comment| comment.kind() == BlockComment));
    let common = lines.iter().skip(skipped).filter(|line| !line.is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    let text = lines.iter().map(|line| &line[common.min(indent(line))..]).collect::<Vec<_>>().join("\n");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn line_breaks(token: &SyntaxToken) -> usize {
    if token.kind() != Whitespace {
        return 0;
    }
    token.text().matches('\n').count().max(token.text().matches('\r').count())
}

fn comments_above(first: &SyntaxToken) -> Vec<SyntaxToken> {
    let mut comments = Vec::new();
    // A comment counts once it is known to start its line: otherwise it is about the code before it.
    let (mut pending, mut breaks) = (Vec::new(), 0);
    let mut tokens = std::iter::successors(Some(first.clone()), SyntaxToken::prev_token).skip(1);
    let starts_line = loop {
        let Some(token) = tokens.next() else { break true };
        breaks += line_breaks(&token);
        match token.kind() {
            _ if breaks > 1 => break true,
            Whitespace if breaks > 0 => comments.append(&mut pending),
            Whitespace | MacroCall => {}
            LineComment | BlockComment => {
                pending.push(token);
                breaks = 0;
            }
            _ => break false,
        }
    };
    if starts_line {
        comments.append(&mut pending);
    }
    comments.reverse();
    comments
}

fn comment_after(last: &SyntaxToken) -> Option<SyntaxToken> {
    let is_separator = |kind: SyntaxKind| matches!(kind, Whitespace | Comma | Semicolon);
    std::iter::successors(Some(last.clone()), SyntaxToken::next_token)
        .skip(1)
        .find(|token| !is_separator(token.kind()) || line_breaks(token) > 0)
        .filter(|token| token.kind().is_comment() && last.kind() != RBrace)
}

fn comment_lines(comment: &str) -> Vec<&str> {
    let is_block = comment.starts_with("/*");
    let text = if is_block { comment.trim_end_matches('/').trim_end_matches('*') } else { comment };
    let text = text.trim_start_matches(['/', '*']).trim_start_matches('!').trim_start_matches('<');
    let lines =
        text.lines().map(|line| line.trim_start().strip_prefix('*').filter(|_| is_block).unwrap_or(line).trim_end());
    // A rule of dashes or the like is decoration.
    lines.filter(|line| line.len() < 8 || !line.chars().all(|c| matches!(c, ' ' | '-' | '=' | '*' | '/'))).collect()
}
