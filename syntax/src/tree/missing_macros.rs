//! Error recovery after a failed `#include`: calls of the macros that the header would have defined.
//!
//! Such a call often stands where the grammar allows no name, and the errors that follow would say nothing new. A word
//! is only taken for a call if it is spelled like a macro, and stands where valid code cannot have it.

use crate::preprocess::token::Token;
use crate::skim::is_macro_like;
use crate::{Lexed, Span, SyntaxKind};

/// How far the `)` of a call is looked for.
const MAX_ARGUMENT_TOKENS: usize = 500;

/// What a call is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StandIn {
    /// It is an attribute, a qualifier, or whole declarations.
    Nothing,
    /// Its bare name, as an unknown type or a semantic.
    Name,
    /// The header of a function.
    Function,
}

impl StandIn {
    pub fn tokens(self, name: &str, call: Span) -> Vec<Token> {
        use SyntaxKind::{Ident, LParen, RParen};
        // Several functions can come from one macro, and must not clash.
        let function = format!("{name}_{}", u32::from(call.range.start()));
        let words: &[_] = match self {
            Self::Nothing => &[],
            Self::Name => &[(Ident, name)],
            Self::Function => &[(Ident, name), (Ident, &function), (LParen, "("), (RParen, ")")],
        };
        words.iter().map(|&(kind, text)| Token { follows_space: true, ..Token::made(kind, text, call) }).collect()
    }
}

/// What precedes the next token.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// The index of the last token that the parser gets.
    before: Option<usize>,
    /// The number of open braces.
    depth: u32,
}

impl Context {
    /// Takes the written token at `at`. If it starts a call, gives its stand-in and the index of the token after it.
    pub fn read(&mut self, lexed: &Lexed, at: usize) -> Option<(StandIn, usize)> {
        let kind = lexed.tokens()[at].kind;
        let call = (kind == SyntaxKind::Ident).then(|| recognize(lexed, at, *self)).flatten();
        match kind {
            SyntaxKind::LBrace => self.depth += 1,
            SyntaxKind::RBrace => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if !kind.is_trivia() && !matches!(call, Some((StandIn::Nothing, _))) {
            self.pass(at);
        }
        call
    }

    pub fn pass(&mut self, at: usize) {
        self.before = Some(at);
    }
}

fn recognize(lexed: &Lexed, at: usize, Context { before, depth }: Context) -> Option<(StandIn, usize)> {
    use SyntaxKind::*;
    let tokens = lexed.tokens();
    let text = |index: usize| &lexed.text()[tokens[index].range];
    if !is_macro_like(text(at)) {
        return None;
    }
    let from = |start: usize| (start..tokens.len()).filter(|&index| !tokens[index].kind.is_trivia());
    let kind = |index: Option<usize>| index.map(|index| tokens[index].kind);

    let has_arguments = kind(from(at + 1).next()) == Some(LParen);
    let end = if has_arguments { end_of_arguments(lexed, at + 1)? } else { at + 1 };
    let (first_argument, after_it) = (kind(from(at + 1).nth(1)), kind(from(at + 1).nth(2)));
    let has_values = has_arguments
        && !matches!(
            (first_argument, after_it),
            (Some(RParen | LBracket), _) | (Some(Ident), Some(Ident | Lt | ColonColon))
        );

    let starts_construct = matches!(kind(before), None | Some(Semicolon | LBrace | RBrace | RBracket));
    let starts_parameter = matches!(kind(before), Some(LParen | Comma));
    let follows_word = kind(before) == Some(Ident) && !matches!(before.map(text), Some("return" | "else" | "case"));

    // A type and a name stand before the colon of a semantic, and not before that of `?:` or `case`.
    let follows_declarator = || {
        let third_last = (0..at).rev().filter(|&index| !tokens[index].kind.is_trivia()).nth(2);
        matches!(kind(third_last), Some(Ident | Gt)) && third_last.map(text) != Some("case")
    };

    let (next, next_text) = (from(end).next(), from(end).next().map_or("", text));
    let ends_line = next.is_none_or(|next| tokens[next].starts_line);
    let next_starts_construct = matches!(next_text, "for" | "if" | "while" | "do" | "switch" | "return")
        || ends_line && is_macro_like(next_text);
    let next_is_declared = !next_starts_construct
        && matches!(kind(from(end).nth(1)), Some(Semicolon | Eq | Comma | RParen | LBracket | Colon | LParen));

    let stand_in = match kind(next) {
        // `BRDF surface;` is valid as it is.
        Some(Ident) if next_is_declared && !has_arguments => return None,
        // `INOUT(float) shift`
        Some(Ident) if next_is_declared && !ends_line && (starts_construct || starts_parameter || follows_word) => {
            StandIn::Name
        }
        // `BINDING(0, 1) Texture2D sky;`
        Some(Ident) if starts_construct || starts_parameter => StandIn::Nothing,
        // `static INLINE float f()`
        Some(Ident) if follows_word && !ends_line && !has_arguments && next_text != "where" => StandIn::Nothing,
        // `END_SHARED` on its own line. After a `{`, it may be the only case of an enumeration.
        None | Some(RBrace | Pound | LBracket) if starts_construct && ends_line && kind(before) != Some(LBrace) => {
            StandIn::Nothing
        }
        // `DECLARE_SAMPLER(nearest);`
        Some(Semicolon) if starts_construct && has_arguments && depth == 0 => StandIn::Nothing,
        // `KERNEL(blur) {` and `FOR_EACH(light) {`
        Some(LBrace) if starts_construct && has_arguments && depth == 0 => StandIn::Function,
        Some(LBrace) if starts_construct && has_arguments => StandIn::Nothing,
        // `float power DEFAULT(1.0);`
        Some(Semicolon) if follows_word && has_values => StandIn::Nothing,
        // `Texture2D sky : REGISTER(0, 1);`
        Some(Semicolon | LBrace)
            if kind(before) == Some(Colon) && has_values && (depth == 0 || follows_declarator()) =>
        {
            StandIn::Name
        }
        _ => return None,
    };
    Some((stand_in, end))
}

/// The index of the token after the `)` that matches the first `(` from `start` on.
fn end_of_arguments(lexed: &Lexed, start: usize) -> Option<usize> {
    let mut depth = 0_u32;
    for (index, token) in lexed.tokens().iter().enumerate().skip(start).take(MAX_ARGUMENT_TOKENS) {
        match token.kind {
            SyntaxKind::LParen => depth += 1,
            SyntaxKind::RParen if depth == 1 => return Some(index + 1),
            SyntaxKind::RParen => depth -= 1,
            SyntaxKind::Pound => return None,
            _ => {}
        }
    }
    None
}
