//! Folding ranges. They come from the raw tokens, so inactive and unfinished code has them too.

use hir::{Db, File};
use syntax::{Lexed, SyntaxKind as K, TextRange, TextSize};

use crate::base::directive::Directive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub range: TextRange,
    pub kind: FoldKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldKind {
    /// What is between two brackets, without them.
    Brackets,
    /// From the end of a conditional's directive to the start of the next one.
    Branch,
    /// The same, between `#pragma region` and `#pragma endregion`.
    Region,
    Macro,
    Comment,
    Imports,
}

/// Each spans several lines. They are sorted by their start.
pub fn folds(db: &dyn Db, file: File) -> Vec<Fold> {
    let lexed = file.lexed(db);
    let mut folds = Vec::new();
    brackets(lexed, &mut folds);
    directives(lexed, &mut folds);
    let comments = lexed.tokens().iter().filter(|token| token.kind.is_comment() && token.starts_line);
    runs(lexed, comments.map(|token| token.range), FoldKind::Comment, 1, &mut folds);
    runs(lexed, import_lines(lexed), FoldKind::Imports, 2, &mut folds);
    folds.retain(|fold| lexed.text()[fold.range].contains(['\n', '\r']));
    folds.sort_by_key(|fold| fold.range.start());
    folds
}

fn brackets(lexed: &Lexed, folds: &mut Vec<Fold>) {
    let mut open: Vec<(K, TextSize)> = Vec::new();
    for token in lexed.tokens() {
        match token.kind {
            K::LBrace => open.push((K::RBrace, token.range.end())),
            K::LParen => open.push((K::RParen, token.range.end())),
            K::RBrace | K::RParen => {
                // A parenthesis that was never closed must not cost the block around it its fold.
                while token.kind == K::RBrace && open.pop_if(|(closer, _)| *closer == K::RParen).is_some() {}
                if let Some((_, start)) = open.pop_if(|(closer, _)| *closer == token.kind) {
                    folds.push(Fold { range: TextRange::new(start, token.range.start()), kind: FoldKind::Brackets });
                }
            }
            _ => {}
        }
    }
}

fn directives(lexed: &Lexed, folds: &mut Vec<Fold>) {
    let (mut branches, mut regions) = (Vec::new(), Vec::new());
    for directive in Directive::all(lexed) {
        let operand = directive.operands.first().map_or("", |token| &lexed.text()[token.range]);
        let (open, kind, closes, opens) = match (directive.keyword, operand) {
            ("if" | "ifdef" | "ifndef", _) => (&mut branches, FoldKind::Branch, false, true),
            ("elif" | "else", _) => (&mut branches, FoldKind::Branch, true, true),
            ("endif", _) => (&mut branches, FoldKind::Branch, true, false),
            ("pragma", "region") => (&mut regions, FoldKind::Region, false, true),
            ("pragma", "endregion") => (&mut regions, FoldKind::Region, true, false),
            _ => {
                folds.push(Fold { range: directive.range, kind: FoldKind::Macro });
                continue;
            }
        };
        if let Some(start) = open.pop_if(|_| closes) {
            folds.push(Fold { range: TextRange::new(start, directive.range.start()), kind });
        }
        open.extend(opens.then_some(directive.range.end()));
    }
}

fn import_lines(lexed: &Lexed) -> impl Iterator<Item = TextRange> {
    let text = lexed.text();
    let starts = lexed.tokens().iter().filter(|token| token.starts_line && matches!(token.kind, K::Ident | K::Pound));
    starts.filter_map(move |token| {
        let rest = &text[usize::from(token.range.start())..];
        let is_import =
            ["import ", "__exported import ", "__include ", "#include"].iter().any(|it| rest.starts_with(it));
        is_import
            .then(|| TextRange::at(token.range.start(), TextSize::of(rest.split(['\r', '\n']).next().unwrap_or(rest))))
    })
}

/// Joins the ranges that only blanks, with at most `line_breaks` line breaks, keep apart.
fn runs(
    lexed: &Lexed,
    ranges: impl Iterator<Item = TextRange>,
    kind: FoldKind,
    line_breaks: usize,
    folds: &mut Vec<Fold>,
) {
    for range in ranges {
        let joins = |fold: &&mut Fold| {
            let gap = lexed.text().get(usize::from(fold.range.end())..usize::from(range.start()));
            fold.kind == kind
                && gap.is_some_and(|gap| gap.trim_start().is_empty() && gap.matches('\n').count() <= line_breaks)
        };
        match folds.last_mut().filter(joins) {
            Some(fold) => fold.range = fold.range.cover(range),
            None => folds.push(Fold { range, kind }),
        }
    }
}
