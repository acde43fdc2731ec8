//! The directive summary: a file's directives without their positions, so that typing outside them leaves it equal.

use dialect::{GLSL_MODULE, GlslSupport};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::token::Token;
use super::{DirectiveId, FileId, Macro};
use crate::error::LocalDiagnostic;
use crate::shaderlab::Block;
use crate::{Lexed, RawToken, SyntaxKind, TextRange, TextSize};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Directives {
    pub(super) list: Vec<Directive>,
    /// The macro of an `#ifndef` that encloses the whole file.
    pub(super) guard: Option<SmolStr>,
    /// Empty unless the file is ShaderLab.
    pub(super) blocks: Vec<Block>,
    /// Whether the file has `import glsl;`, which decides its dialect as a `#version` line does.
    imports_glsl: bool,
    /// Whether a `#version` is the first directive, but not on the first line.
    pub(super) has_lowered_version: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Directive {
    /// What follows the `#`; `None` if nothing does.
    pub name: Option<Token>,
    pub operands: Operands,
    /// The text since the previous directive. Left empty after the last directive that depends on it.
    pub gap: Gap,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Operands {
    Tokens(Vec<Token>),
    /// Read once here, because every unit that includes the file shares it.
    Definition(Option<Arc<Macro>>, Vec<LocalDiagnostic>),
}

/// What a stretch of text does to the nesting, which tells whether an `#include` stands between declarations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    /// Brackets opened less brackets closed.
    pub depth: i32,
    /// Whether the last token demands more; `None` without tokens.
    pub is_unfinished: Option<bool>,
}

impl Gap {
    fn of(tokens: &[RawToken]) -> Self {
        use SyntaxKind::*;
        let mut gap = Self::default();
        for token in tokens.iter().filter(|token| !token.kind.is_trivia()) {
            match token.kind {
                LParen | LBrace | LBracket => gap.depth += 1,
                RParen | RBrace | RBracket => gap.depth -= 1,
                _ => {}
            }
            // A name or `)` at the end is most often a macro call that declares something.
            gap.is_unfinished = Some(!matches!(token.kind, Semicolon | RBrace | RParen | Ident | StringLiteral));
        }
        gap
    }

    /// The effect of this text and then `next`.
    pub fn then(self, next: Self) -> Self {
        Self { depth: (self.depth + next.depth).max(0), is_unfinished: next.is_unfinished.or(self.is_unfinished) }
    }
}

impl Directive {
    pub fn keyword(&self) -> &str {
        self.name.as_ref().map_or("", |name| crate::directive_keyword(&name.text))
    }

    pub fn keyword_range(&self) -> TextRange {
        self.name.as_ref().map_or(TextRange::up_to(TextSize::new(1)), |name| name.span.range)
    }

    pub fn tokens(&self) -> &[Token] {
        match &self.operands {
            Operands::Tokens(tokens) => tokens,
            Operands::Definition(..) => &[],
        }
    }
}

fn imports_glsl(lexed: &Lexed) -> bool {
    let (tokens, text) = (lexed.tokens(), |token: &RawToken| &lexed.text()[token.range]);
    let is_imported = |index: usize| {
        let before = tokens[..index].iter().rfind(|token| !token.kind.is_trivia());
        before.is_some_and(|word| matches!(text(word), "import" | "__import"))
            && tokens.get(index + 1).is_none_or(|next| next.kind != SyntaxKind::Dot)
    };
    // Most files do not have the word, and searching the text for it is much faster than walking the tokens.
    lexed.text().contains(GLSL_MODULE)
        && (0..tokens.len()).any(|index| text(&tokens[index]).trim_matches('"') == GLSL_MODULE && is_imported(index))
}

impl Directives {
    pub fn new(lexed: &Lexed, file: FileId) -> Self {
        let lines = lexed.directive_tokens();
        let mut list: Vec<_> = (0..lines.len()).map(|index| directive(lexed, file, index)).collect();
        let needs_gap = |directive: &Directive| matches!(directive.keyword(), "include" | "version" | "extension");
        let with_gaps = list.iter().rposition(needs_gap).map_or(0, |last| last + 1);
        let mut start = 0;
        for (directive, line) in list[..with_gaps].iter_mut().zip(lines) {
            directive.gap = Gap::of(&lexed.tokens()[start..line.start]);
            start = line.end;
        }
        let is_blank = |tokens: &[RawToken]| tokens.iter().all(|token| token.kind.is_trivia());
        let is_enclosed = lines.first().zip(lines.last()).is_some_and(|(first, last)| {
            is_blank(&lexed.tokens()[..first.start]) && is_blank(&lexed.tokens()[last.end..])
        });
        let blocks = lexed.shaderlab().map(|document| document.blocks.clone()).unwrap_or_default();
        let is_lowered = |range: TextRange| lexed.line_of(range.start()) != lexed.line_of(TextSize::default());
        let has_lowered_version = list.first().is_some_and(|it| it.keyword() == "version")
            && lexed.directive_range(0).is_some_and(is_lowered);
        Self {
            guard: is_enclosed.then(|| guard(&list)).flatten(),
            list,
            blocks,
            imports_glsl: imports_glsl(lexed),
            has_lowered_version,
        }
    }

    /// The index of the directive that opens each program of a ShaderLab file.
    pub fn embedded_programs(&self) -> impl Iterator<Item = u32> {
        self.blocks.iter().filter(|block| block.is_program).map(|block| block.directive)
    }

    /// How much of GLSL the file asks for, if it is Slang.
    pub fn glsl_support(&self) -> GlslSupport {
        match self.imports_glsl {
            _ if self.has_version() => GlslSupport::Declarations,
            true => GlslSupport::Library,
            false => GlslSupport::None,
        }
    }

    pub fn has_version(&self) -> bool {
        self.list.iter().any(|directive| directive.keyword() == "version")
    }

    /// Whether a conditional opens before the first `#include`.
    pub(super) fn starts_with_condition(&self) -> bool {
        let mut leading = self.list.iter().map(Directive::keyword).take_while(|&keyword| keyword != "include");
        leading.any(|keyword| matches!(keyword, "if" | "ifdef" | "ifndef"))
    }

    /// What the conditions, by index, must give for the branch that starts at the directive `target` to be taken.
    pub(super) fn conditions_leading_to(&self, target: u32) -> FxHashMap<u32, bool> {
        let mut open: Vec<Vec<u32>> = Vec::new();
        for (directive, index) in self.list.iter().zip(0..=target) {
            match (directive.keyword(), open.last_mut()) {
                ("if" | "ifdef" | "ifndef", _) => open.push(vec![index]),
                ("elif" | "else", Some(branches)) => branches.push(index),
                ("endif", _) => drop(open.pop()),
                _ => {}
            }
        }
        open.iter().flat_map(|branches| branches.iter().map(|index| (*index, branches.last() == Some(index)))).collect()
    }
}

/// The tokens after the `#` of a directive, with their ranges counted from it.
pub(super) fn directive_tokens(lexed: &Lexed, file: FileId, index: usize) -> impl Iterator<Item = Token> {
    let line = lexed.directive_tokens()[index].clone();
    let start = lexed.tokens()[line.start].range.start();
    line.skip(1).filter(|&index| !lexed.tokens()[index].kind.is_trivia()).map(move |index| {
        let mut token = Token::written(lexed, file, index);
        token.span.range -= start;
        token
    })
}

fn directive(lexed: &Lexed, file: FileId, index: usize) -> Directive {
    let id = DirectiveId { file, index: index as u32 };
    let mut tokens = directive_tokens(lexed, file, index);
    let name = tokens.next();
    let tokens: Vec<_> = tokens.collect();
    let operands = match &name {
        Some(name) if name.text == "define" => {
            let mut diagnostics = Vec::new();
            let definition = Macro::parse(Some(id), name.span.range, &tokens, &mut diagnostics);
            Operands::Definition(definition.map(Arc::new), diagnostics)
        }
        _ => Operands::Tokens(tokens),
    };
    Directive { name, operands, gap: Gap::default() }
}

/// The macro whose absence the first directive tests, if that conditional has one branch and ends last.
fn guard(list: &[Directive]) -> Option<SmolStr> {
    let (first, rest) = list.split_first()?;
    let words: Vec<&str> = first.tokens().iter().map(|token| token.text.as_str()).collect();
    let name = match (first.keyword(), &words[..]) {
        ("ifndef", [name]) | ("if", ["!", "defined", name] | ["!", "defined", "(", name, ")"]) => *name,
        _ => return None,
    };
    let mut depth = 0;
    for (index, directive) in rest.iter().enumerate() {
        match directive.keyword() {
            "if" | "ifdef" | "ifndef" => depth += 1,
            "else" | "elif" if depth == 0 => return None,
            "endif" if depth == 0 => return (index + 1 == rest.len()).then(|| name.into()),
            "endif" => depth -= 1,
            _ => {}
        }
    }
    None
}
