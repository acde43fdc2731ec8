//! The words of a file that can be retyped, and the text as it was before the rest of their block was written.

use std::collections::HashMap;
use std::ops::Range;

use end_to_end::Client;
use syntax::{Lexed, SyntaxKind as K};

use crate::TYPED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A use of a variable, function, type, member, swizzle, macro, attribute or semantic.
    Name,
    Keyword,
    Declaration,
}

pub struct Word {
    pub range: Range<usize>,
    pub role: Role,
}

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "break", "case", "cbuffer", "const", "continue", "default", "discard", "else", "enum", "false", "for", "groupshared",
    "import", "inline", "inout", "layout", "let", "out", "public", "return", "static", "struct", "switch", "this", "true",
    "uniform", "var", "void", "while",
];

/// The names are those for which the server has semantic tokens, so they are in active code.
pub fn of(client: &mut Client, file: &str) -> Vec<Word> {
    let roles = roles_by_position(client, file);
    let lexed = Lexed::new(client.text(file));
    let words = lexed.tokens().iter().filter(|token| token.kind == K::Ident).filter_map(|token| {
        let (range, text) = (Range::<usize>::from(token.range), &lexed.text()[token.range]);
        let line_start = lexed.text()[..range.start].rfind('\n').map_or(0, |end| end + 1);
        let column = lexed.text()[line_start..range.start].encode_utf16().count();
        let position = (lexed.line_of(token.range.start()) as usize - 1, column);
        let role = roles.get(&position).copied().or(KEYWORDS.contains(&text).then_some(Role::Keyword))?;
        (text.is_ascii() && (text.len() > TYPED || role == Role::Declaration)).then_some(Word { range, role })
    });
    words.collect()
}

fn roles_by_position(client: &mut Client, file: &str) -> HashMap<(usize, usize), Role> {
    let legend = client.capabilities["semanticTokensProvider"]["legend"]["tokenModifiers"].as_array().unwrap();
    let declaration = legend.iter().position(|modifier| modifier == "declaration").map_or(0, |bit| 1 << bit);
    let data = client.request("textDocument/semanticTokens/full", client.document(file))["data"].clone();
    let numbers: Vec<usize> = serde_json::from_value(data).unwrap_or_default();

    let (mut line, mut column, mut roles) = (0, 0, HashMap::new());
    for &[lines, columns, _, _, modifiers] in numbers.as_chunks().0 {
        (line, column) = (line + lines, if lines == 0 { column + columns } else { columns });
        roles.insert((line, column), if modifiers & declaration == 0 { Role::Name } else { Role::Declaration });
    }
    roles
}

/// Where the block around a word ends, and what is there before its rest is written: the brackets that an editor has
/// closed, and the directives, which have to stay balanced. At file scope, the rest is that of one declaration.
pub fn rest_of_block(text: &str, word: Range<usize>) -> (usize, String) {
    let lexed = Lexed::new(text);
    let tokens = lexed.tokens();
    let first = tokens.partition_point(|token| usize::from(token.range.start()) < word.end);
    let directive = |index: usize| lexed.directive_tokens().iter().find(|line| line.contains(&index));
    if let Some(line) = directive(first - 1) {
        return (tokens[line.end - 1].range.end().into(), String::new());
    }
    let count = |kind| (0..first).filter(|&index| tokens[index].kind == kind && directive(index).is_none()).count();
    let is_global = count(K::LBrace) <= count(K::RBrace);

    let (mut kept, mut depth) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate().skip(first) {
        let (spelling, range) = (&text[token.range], Range::<usize>::from(token.range));
        match (directive(index), token.kind) {
            (Some(line), _) if line.start == index => {
                kept += &format!("\n{}\n", &text[token.range.cover(tokens[line.end - 1].range)]);
            }
            (Some(_), _) => {}
            (_, K::LParen | K::LBracket | K::LBrace) => depth += 1,
            (_, K::RBrace) if depth == 0 => return (range.start, kept + "\n"),
            (_, K::RParen | K::RBracket) if depth == 0 => kept += spelling,
            (_, K::RBrace)
                if is_global && depth == 1 && !text[range.end..].lines().next().is_some_and(|it| it.contains(';')) =>
            {
                return (range.end, kept + "\n");
            }
            (_, K::Semicolon) if is_global && depth == 0 => return (range.end, kept + "\n"),
            (_, K::RParen | K::RBracket | K::RBrace) => depth -= 1,
            _ => {}
        }
    }
    (text.len(), kept)
}
