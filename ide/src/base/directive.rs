//! Preprocessor directives, read from the raw tokens.

use hir::{Db, Span};
use syntax::{DirectiveSpan, Lexed, RawToken, SyntaxKind, TextRange};

/// A directive's line, without trivia.
pub(crate) struct Directive<'db> {
    pub index: u32,
    pub range: TextRange,
    /// What follows the `#`.
    pub keyword: &'db str,
    pub operands: Vec<RawToken>,
}

impl<'db> Directive<'db> {
    pub fn all(lexed: &'db Lexed) -> impl Iterator<Item = Self> {
        (0..).map_while(move |index| Self::new(lexed, index))
    }

    pub fn new(lexed: &'db Lexed, index: u32) -> Option<Self> {
        let line = lexed.directive_tokens().get(index as usize)?.clone();
        let mut tokens = lexed.tokens()[line].iter().filter(|token| !token.kind.is_trivia()).skip(1).copied();
        let keyword = tokens.next().map_or("", |token| syntax::directive_keyword(&lexed.text()[token.range]));
        Some(Self { index, range: lexed.directive_range(index)?, keyword, operands: tokens.collect() })
    }

    /// The name of the macro that this defines.
    pub fn defined_name(&self) -> Option<TextRange> {
        let name = self.operands.first().filter(|name| self.keyword == "define" && name.kind == SyntaxKind::Ident);
        name.map(|name| name.range)
    }

    /// The names in the parentheses of a function-like macro's definition.
    pub fn parameters(&self) -> impl Iterator<Item = TextRange> {
        let list = match (self.defined_name(), &self.operands[..]) {
            (Some(name), [_, open, rest @ ..])
                if open.kind == SyntaxKind::LParen && open.range.start() == name.end() =>
            {
                rest
            }
            _ => &[],
        };
        let inside = list.iter().take_while(|token| token.kind != SyntaxKind::RParen);
        inside.filter(|token| token.kind == SyntaxKind::Ident).map(|token| token.range)
    }
}

/// The whole of the directive that `place` lies in.
pub(crate) fn directive_span(db: &dyn Db, place: DirectiveSpan) -> Option<Span> {
    let file = hir::File::from(place.directive.file);
    Some(Span { file, range: file.lexed(db).directive_range(place.directive.index)? })
}
