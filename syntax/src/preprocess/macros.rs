//! Macro definitions.

use diagnostics::codes;
use smol_str::SmolStr;

use super::token::{Token, TokenSource, spell};
use super::{DirectiveId, DirectiveSpan};
use crate::error::LocalDiagnostic;
use crate::{SyntaxKind, TextRange};

#[derive(Debug, PartialEq, Eq)]
pub struct Macro {
    pub name: SmolStr,
    /// The name in the `#define`; `None` for a predefined macro.
    pub definition: Option<DirectiveSpan>,
    /// `None` for an object-like macro. An unnamed `...` is called `__VA_ARGS__`.
    pub parameters: Option<Vec<SmolStr>>,
    /// Whether the last parameter takes all remaining arguments.
    pub is_variadic: bool,
    pub(super) body: Body,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Body {
    Tokens {
        tokens: Vec<Token>,
        parts: Vec<Part>,
    },
    Line,
    File,
    Counter,
    /// `_Pragma("text")`
    Pragma,
}

/// One step of a replacement.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Part {
    /// Index of the body token that it starts with.
    pub token: u32,
    pub kind: PartKind,
    /// Whether `##` stands before it.
    pub is_pasted: bool,
    /// Whether it stands in `__VA_OPT__(...)`, and so gives nothing without variadic arguments.
    pub is_optional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartKind {
    Token,
    Parameter(u32),
    Stringised(u32),
}

const MAX_PARAMETERS: usize = 1000;
const UNNAMED_VARIADIC: &str = "__VA_ARGS__";

impl Macro {
    pub(super) fn builtin(name: &str, body: Body) -> Self {
        Self { name: name.into(), definition: None, parameters: None, is_variadic: false, body }
    }

    /// Reads what follows `#define`, which stands at `keyword`. A faulty body still defines the macro, so that its
    /// uses report nothing more.
    pub(super) fn parse(
        directive: Option<DirectiveId>,
        keyword: TextRange,
        tokens: &[Token],
        diagnostics: &mut Vec<LocalDiagnostic>,
    ) -> Option<Self> {
        let Some((name, mut rest)) = tokens.split_first().filter(|(name, _)| name.kind == SyntaxKind::Ident) else {
            let range = tokens.first().map_or(keyword, |token| token.span.range);
            diagnostics.push(LocalDiagnostic::new(
                codes::MISSING_DIRECTIVE_OPERAND,
                range,
                "`#define` needs the name of a macro",
            ));
            return None;
        };
        let locate = |token: &Token| Some(DirectiveSpan { directive: directive?, range: token.span.range });
        let mut result = Self { definition: locate(name), ..Self::builtin(&name.text, Body::Line) };
        if rest.first().is_some_and(|token| token.kind == SyntaxKind::LParen && !token.follows_space) {
            rest = result.parse_parameters(rest, diagnostics)?;
        }
        let parts = result.parse_parts(rest, diagnostics);
        let in_body = |token: &Token| Token {
            source: locate(token).map_or(TokenSource::Made, TokenSource::Body),
            ..token.clone()
        };
        result.body = Body::Tokens { tokens: rest.iter().map(in_body).collect(), parts };
        Some(result)
    }

    /// Reads the parenthesised list that `tokens` starts with and returns the rest.
    fn parse_parameters<'t>(
        &mut self,
        tokens: &'t [Token],
        diagnostics: &mut Vec<LocalDiagnostic>,
    ) -> Option<&'t [Token]> {
        let Some(close) = tokens.iter().position(|token| token.kind == SyntaxKind::RParen) else {
            diagnostics.push(LocalDiagnostic::new(
                codes::INVALID_MACRO_PARAMETERS,
                tokens.last()?.span.range,
                "the macro's parameter list needs a `)`",
            ));
            return None;
        };
        let mut parameters: Vec<SmolStr> = Vec::new();
        for parameter in tokens[1..close].split(|token| token.kind == SyntaxKind::Comma).filter(|_| close > 1) {
            let range = parameter.first().unwrap_or(&tokens[close]).span.range;
            if parameters.len() == MAX_PARAMETERS {
                let message = format!("a macro can have at most {MAX_PARAMETERS} parameters");
                diagnostics.push(LocalDiagnostic::new(codes::PREPROCESSOR_LIMIT, range, message));
                return None;
            }
            if self.is_variadic {
                diagnostics.push(LocalDiagnostic::new(
                    codes::PARAMETER_AFTER_ELLIPSIS,
                    range,
                    "no parameter can follow the one with `...`",
                ));
            }
            let kinds: Vec<_> = parameter.iter().map(|token| token.kind).collect();
            let name = match kinds[..] {
                [SyntaxKind::Ident] | [SyntaxKind::Ident, SyntaxKind::Ellipsis] => parameter[0].text.clone(),
                [SyntaxKind::Ellipsis] => SmolStr::new_static(UNNAMED_VARIADIC),
                _ => {
                    diagnostics.push(LocalDiagnostic::new(
                        codes::INVALID_MACRO_PARAMETERS,
                        range,
                        "a macro's parameter is a name or `...`",
                    ));
                    return None;
                }
            };
            if parameters.contains(&name) {
                diagnostics.push(LocalDiagnostic::new(
                    codes::DUPLICATE_MACRO_PARAMETER,
                    range,
                    format!("the macro already has a parameter `{name}`"),
                ));
            }
            self.is_variadic = kinds.contains(&SyntaxKind::Ellipsis);
            parameters.push(name);
        }
        self.parameters = Some(parameters);
        Some(&tokens[close + 1..])
    }

    fn parse_parts(&self, tokens: &[Token], diagnostics: &mut Vec<LocalDiagnostic>) -> Vec<Part> {
        let parameter = |token: &Token| Some(self.parameters.as_ref()?.iter().position(|p| *p == token.text)? as u32);
        let mut parts = Vec::with_capacity(tokens.len());
        let mut is_pasted = false;
        let mut open_optional_parens = 0;
        let mut tokens = tokens.iter().zip(0..).peekable();
        while let Some((token, index)) = tokens.next() {
            if open_optional_parens > 0 {
                open_optional_parens += token.paren_depth_change();
                if open_optional_parens == 0 {
                    continue;
                }
            } else if self.is_variadic
                && token.text == "__VA_OPT__"
                && tokens.next_if(|(next, _)| next.kind == SyntaxKind::LParen).is_some()
            {
                open_optional_parens = 1;
                continue;
            }
            let mut refuse = |code, message| diagnostics.push(LocalDiagnostic::new(code, token.span.range, message));
            let kind = match token.kind {
                SyntaxKind::PoundPound => {
                    match (parts.is_empty(), tokens.peek()) {
                        (true, _) => refuse(codes::PASTE_AT_MACRO_START, "`##` cannot start a macro's body"),
                        (_, None) => refuse(codes::PASTE_AT_MACRO_END, "`##` cannot end a macro's body"),
                        _ => is_pasted = true,
                    }
                    continue;
                }
                SyntaxKind::Pound => {
                    let Some(operand) = tokens.peek().and_then(|(token, _)| parameter(token)) else {
                        refuse(codes::STRINGIZE_WITHOUT_PARAMETER, "`#` needs one of the macro's parameters after it");
                        continue;
                    };
                    tokens.next();
                    PartKind::Stringised(operand)
                }
                _ => parameter(token).map_or(PartKind::Token, PartKind::Parameter),
            };
            let is_optional = open_optional_parens > 0;
            parts.push(Part { token: index, kind, is_pasted: std::mem::take(&mut is_pasted), is_optional });
        }
        parts
    }

    /// The name and the parameter list: `MIN(a, b)`.
    pub fn signature(&self) -> String {
        let Some(parameters) = &self.parameters else { return self.name.to_string() };
        let list = parameters.join(", ");
        let list = if self.is_variadic { format!("{}...", list.trim_end_matches(UNNAMED_VARIADIC)) } else { list };
        format!("{}({list})", self.name)
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.signature() == other.signature() && self.replacement() == other.replacement()
    }

    /// The body on one line; empty for a macro such as `__LINE__`, which is computed.
    pub fn replacement(&self) -> String {
        match &self.body {
            Body::Tokens { tokens, .. } => spell(tokens),
            Body::Line | Body::File | Body::Counter | Body::Pragma => String::new(),
        }
    }
}
