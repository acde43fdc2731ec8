//! Macro expansion, by C's rules: arguments are expanded first unless `#` or `##` takes them, the result is scanned
//! again, and a macro does not expand inside itself.

use diagnostics::codes;
use dialect::PreprocessorRules;
use smol_str::format_smolstr;

use super::budget::{Budget, Exceeded};
use super::macros::{Body, Part, PartKind};
use super::token::{Token, TokenSource, spell};
use super::{Macro, Span};
use crate::SyntaxKind;
use crate::error::LocalDiagnostic;
use crate::lexer::single_token;

/// How deep macro calls may stand in one another's arguments.
const MAX_ARGUMENT_DEPTH: usize = 200;
/// How many macros may be expanding at once.
const MAX_ACTIVE_MACROS: usize = 1000;

/// The macros in force and the text that follows a call.
pub(crate) trait ExpansionContext<'a> {
    fn lookup(&self, name: &str) -> Option<&'a Macro>;
    fn is_at_open_paren(&self) -> bool;
    fn next_token(&mut self) -> Option<Token>;
    fn line(&self, at: Span) -> u32;
    fn file_name(&self) -> String;
    /// The next value of `__COUNTER__`, where that can be known.
    fn count(&mut self) -> Option<u32>;
    fn rules(&self) -> &'static PreprocessorRules;
}

/// A call whose name is written in the text.
pub(crate) struct Call<'a> {
    pub name: Span,
    pub whole: Span,
    pub definition: &'a Macro,
}

#[derive(Default)]
struct Arguments {
    /// One for each parameter.
    lists: Vec<Vec<Token>>,
    /// Whether `, ##` before the last parameter pastes nothing, and drops the comma if that has no argument.
    joins_comma: bool,
    lacks_rest: bool,
}

enum Pending {
    Token(Token),
    /// The end of the innermost active macro's replacement.
    End,
}

pub(crate) struct Expander<'a> {
    /// What is still to be scanned, the next token last.
    pending: Vec<Pending>,
    active: Vec<&'a Macro>,
    /// How many token lists are being expanded on their own; none of them reads the surrounding text.
    depth: usize,
    /// Whether the operand of `defined` is kept from expanding.
    pub in_condition: bool,
    /// Once it is spent, macros expand no more.
    pub budget: Budget,
    pub calls: Vec<Call<'a>>,
    /// Each with the source of the token that it is about.
    pub diagnostics: Vec<(LocalDiagnostic, TokenSource)>,
}

impl<'a> Expander<'a> {
    pub fn new(budget: Budget) -> Self {
        let (pending, active, calls, diagnostics) = Default::default();
        Self { pending, active, depth: 0, in_condition: false, budget, calls, diagnostics }
    }

    /// Expands the macro call that starts with `name`, reading its arguments from the surrounding text.
    pub fn expand_call(&mut self, name: Token, around: &mut dyn ExpansionContext<'a>) -> Vec<Token> {
        self.pending.push(Pending::Token(name));
        self.scan(around)
    }

    /// Expands `tokens` as if nothing followed them.
    pub fn expand_list(&mut self, tokens: &[Token], around: &mut dyn ExpansionContext<'a>) -> Vec<Token> {
        let inner = tokens.iter().rev().cloned().map(Pending::Token).collect();
        let outer = std::mem::replace(&mut self.pending, inner);
        self.depth += 1;
        let expanded = self.scan(around);
        self.depth -= 1;
        self.pending = outer;
        expanded
    }

    fn scan(&mut self, around: &mut dyn ExpansionContext<'a>) -> Vec<Token> {
        let mut output = Vec::new();
        while let Some(mut token) = self.pop() {
            if token.kind == SyntaxKind::Ident && !token.is_inert && !self.budget.is_spent() {
                if self.in_condition && token.text == "defined" {
                    self.protect_operand();
                } else if self.in_condition && token.text == "__has_include" {
                    self.protect_angled_path();
                } else if let Some(definition) = around.lookup(&token.text) {
                    if self.active.iter().any(|active| std::ptr::eq(*active, definition)) {
                        token.is_inert = true;
                    } else if self.invoke(&token, definition, around) {
                        continue;
                    }
                }
            }
            // What the outermost list gives goes to the parser.
            let paid = if self.depth == 0 { self.budget.keep(1) } else { self.budget.pass(1, output.len()) };
            self.stop_if_exceeded(&token, paid);
            output.push(token);
        }
        output
    }

    fn pop(&mut self) -> Option<Token> {
        loop {
            match self.pending.pop()? {
                Pending::Token(token) => return Some(token),
                Pending::End => self.active.pop(),
            };
        }
    }

    fn upcoming(&mut self) -> impl Iterator<Item = &mut Token> {
        self.pending.iter_mut().rev().filter_map(|pending| match pending {
            Pending::Token(token) => Some(token),
            Pending::End => None,
        })
    }

    fn protect_operand(&mut self) {
        if let Some(operand) = self.upcoming().take(2).find(|token| token.kind != SyntaxKind::LParen) {
            operand.is_inert = true;
        }
    }

    fn protect_angled_path(&mut self) {
        let mut operand = self.upcoming().skip(1).peekable();
        if operand.peek().is_some_and(|token| token.kind == SyntaxKind::Lt) {
            operand.take_while(|token| token.kind != SyntaxKind::Gt).for_each(|token| token.is_inert = true);
        }
    }

    /// Puts the macro's replacement before the pending tokens. Returns false if `name` is no call after all.
    fn invoke(&mut self, name: &Token, definition: &'a Macro, around: &mut dyn ExpansionContext<'a>) -> bool {
        let mut call = name.span;
        let mut arguments = Arguments::default();
        if let Some(parameters) = &definition.parameters {
            let Some(list) = self.argument_list(name, around) else { return false };
            if let Some(close) = list.last().filter(|close| close.span.file == call.file) {
                call.range = call.range.cover(close.span.range);
            }
            // An X macro is given the name, but it is the one that writes the list.
            let caller = if name.source == TokenSource::Written { list[0].source } else { name.source };
            let mut lists = split_arguments(list, definition.is_variadic.then_some(parameters.len()));
            let lacks_rest = lists.len() < parameters.len() || matches!(&lists[..], [only] if only.is_empty());
            self.check_argument_count(&Token { source: caller, ..name.clone() }, definition, &mut lists);
            let joins_comma = definition.is_variadic && around.rules().has_clang_extensions;
            arguments = Arguments { lists, joins_comma, lacks_rest };
        }
        if name.source == TokenSource::Written {
            self.calls.push(Call { name: name.span, whole: call, definition });
        }
        if self.depth >= MAX_ARGUMENT_DEPTH || self.active.len() >= MAX_ACTIVE_MACROS {
            self.give_up(name, "macro calls are nested too deeply here".into());
            return true;
        }
        let mut replacement = match &definition.body {
            Body::Tokens { tokens, parts } => self.substitute(name, call, tokens, parts, &arguments, around),
            Body::Line => vec![Token::made(SyntaxKind::IntLiteral, around.line(call).to_string(), call)],
            // In a dialect with profiles, a file is the number of a source string.
            Body::File if around.rules().has_profiles => {
                let number: u32 = around.file_name().parse().unwrap_or(0);
                vec![Token::made(SyntaxKind::IntLiteral, number.to_string(), call)]
            }
            Body::File => vec![string_token(&around.file_name(), call)],
            Body::Counter => vec![Token::made(SyntaxKind::IntLiteral, self.count(name, around).to_string(), call)],
            Body::Pragma => {
                self.pragma(name, &arguments.lists.concat(), around);
                Vec::new()
            }
        };
        if let Some(first) = replacement.first_mut() {
            (first.follows_space, first.starts_line) = (name.follows_space, name.starts_line);
        }
        self.active.push(definition);
        self.pending.push(Pending::End);
        self.pending.extend(replacement.into_iter().rev().map(Pending::Token));
        true
    }

    fn count(&mut self, name: &Token, around: &mut dyn ExpansionContext<'a>) -> u32 {
        around.count().unwrap_or_else(|| {
            let message = "`__COUNTER__` cannot be used in a directive";
            self.report(name, LocalDiagnostic::new(codes::UNSUPPORTED_MACRO_USE, name.span.range, message));
            0
        })
    }

    /// Pragmas run before macros expand, so one that would change the program has to be a directive.
    fn pragma(&mut self, name: &Token, operand: &[Token], around: &mut dyn ExpansionContext<'a>) {
        const EFFECTIVE: [&str; 4] = ["once", "pack_matrix", "push_macro", "pop_macro"];
        let message = match &self.expand_list(operand, around)[..] {
            [text] if text.kind == SyntaxKind::StringLiteral => {
                let word = text.unquoted().trim_start().split([' ', '(']).next().unwrap_or_default();
                if !EFFECTIVE.contains(&word) {
                    return;
                }
                format!("`{word}` cannot be given with `_Pragma`; write `#pragma {word}`")
            }
            _ => "`_Pragma` takes one string".to_owned(),
        };
        self.report(name, LocalDiagnostic::new(codes::UNSUPPORTED_MACRO_USE, name.span.range, message));
    }

    /// Takes the parenthesised tokens that come next. Without a `)` they stay, to be read as ordinary text.
    fn argument_list(&mut self, name: &Token, around: &mut dyn ExpansionContext<'a>) -> Option<Vec<Token>> {
        let reads_text = self.depth == 0;
        let next = self.upcoming().next().map(|token| token.kind);
        if !next.map_or_else(|| reads_text && around.is_at_open_paren(), |kind| kind == SyntaxKind::LParen) {
            return None;
        }
        let mut list = Vec::new();
        let mut depth = 0;
        while let Some(token) = self.pop().or_else(|| reads_text.then(|| around.next_token()).flatten()) {
            depth += token.paren_depth_change();
            list.push(token);
            if depth == 0 {
                break;
            }
        }
        self.pass(name, list.len(), list.len());
        if depth == 0 {
            return Some(list);
        }
        self.report(
            name,
            LocalDiagnostic::new(
                codes::UNTERMINATED_MACRO_CALL,
                name.span.range,
                format!("this call of `{}` has no `)`", name.text),
            ),
        );
        self.pending.extend(list.into_iter().rev().map(Pending::Token));
        None
    }

    /// Leaves exactly one argument for each parameter.
    fn check_argument_count(&mut self, name: &Token, definition: &Macro, arguments: &mut Vec<Vec<Token>>) {
        let parameters = definition.parameters.as_ref().map_or(0, Vec::len);
        let least = parameters - usize::from(definition.is_variadic);
        let is_empty_list = matches!(&arguments[..], [only] if only.is_empty());
        let given = if is_empty_list && parameters == 0 { 0 } else { arguments.len() };
        if given < least || given > parameters {
            let at_least = if definition.is_variadic { "at least " } else { "" };
            let plural = if least == 1 { "" } else { "s" };
            let message = format!("`{}` takes {at_least}{least} argument{plural}, not {given}", definition.signature());
            self.report(name, LocalDiagnostic::new(codes::MACRO_ARGUMENT_COUNT, name.span.range, message));
        }
        arguments.resize_with(parameters, Vec::new);
    }

    fn substitute(
        &mut self,
        name: &Token,
        call: Span,
        body: &[Token],
        parts: &[Part],
        given: &Arguments,
        around: &mut dyn ExpansionContext<'a>,
    ) -> Vec<Token> {
        let arguments = &given.lists;
        let mut expanded_arguments = vec![None; arguments.len()];
        let mut output: Vec<Token> = Vec::with_capacity(parts.len());
        // Where the current chain of `##` operands starts: an empty operand pastes nothing.
        let mut chain_start = 0;
        // Each call was looked for among the active ones.
        self.pass(name, 1 + self.active.len() / 16, 0);
        for (index, part) in parts.iter().enumerate() {
            let start = output.len();
            let token = &body[part.token as usize];
            let is_operand = part.is_pasted || parts.get(index + 1).is_some_and(|next| next.is_pasted);
            let is_left_out = part.is_optional
                && arguments.last().zip(expanded_arguments.last_mut()).is_some_and(|(rest, expanded)| {
                    Option::get_or_insert_with(expanded, || self.expand_list(rest, around)).is_empty()
                });
            // The whole of it is one empty operand of `##`.
            if is_left_out && index > 0 && parts[index - 1].is_optional {
                self.pass(name, 1, 0);
                continue;
            }
            match part.kind {
                _ if is_left_out => {}
                PartKind::Token => output.push(Token { span: call, ..token.clone() }),
                PartKind::Stringised(at) => {
                    output.push(Token { source: token.source, ..string_token(&spell(&arguments[at as usize]), call) });
                }
                PartKind::Parameter(at) if is_operand => output.extend_from_slice(&arguments[at as usize]),
                PartKind::Parameter(at) => output.extend_from_slice(
                    expanded_arguments[at as usize]
                        .get_or_insert_with(|| self.expand_list(&arguments[at as usize], around)),
                ),
            }
            self.pass(name, 1 + output.len() - start, output.len());
            // Long tokens count as several, or pasting could double one without end.
            let paid = self.budget.keep(output[start..].iter().map(|token| token.text.len() / 128).sum());
            self.stop_if_exceeded(name, paid);
            if self.budget.is_spent() {
                return Vec::new();
            }
            if let Some(first) = output.get_mut(start) {
                (first.follows_space, first.starts_line) = (token.follows_space, false);
            }
            let joins_comma = given.joins_comma
                && part.is_pasted
                && part.kind == PartKind::Parameter(arguments.len() as u32 - 1)
                && output[chain_start..start].last().is_some_and(|last| last.kind == SyntaxKind::Comma);
            if joins_comma && given.lacks_rest {
                output.pop();
                chain_start = output.len();
            } else if !part.is_pasted || joins_comma {
                chain_start = start;
            } else if chain_start < start && start < output.len() {
                self.paste(name, call, &mut output, start);
            }
        }
        output
    }

    /// Joins the token at `right` to the one before it.
    fn paste(&mut self, name: &Token, call: Span, tokens: &mut Vec<Token>, right: usize) {
        let left = &tokens[right - 1];
        let text = format_smolstr!("{}{}", left.text, tokens[right].text);
        match single_token(&text) {
            Some(kind) => {
                tokens[right - 1] = Token { follows_space: left.follows_space, ..Token::made(kind, text, call) };
                tokens.remove(right);
            }
            None => {
                let message = format!("`##` in `{}` gives `{text}`, which is not one token", name.text);
                self.report(name, LocalDiagnostic::new(codes::INVALID_TOKEN_PASTE, name.span.range, message));
            }
        }
    }

    fn pass(&mut self, name: &Token, tokens: usize, length: usize) {
        let paid = self.budget.pass(tokens, length);
        self.stop_if_exceeded(name, paid);
    }

    fn stop_if_exceeded(&mut self, name: &Token, paid: Result<(), Exceeded>) {
        if let Err(limit) = paid {
            self.give_up(name, limit.to_string());
        }
    }

    fn give_up(&mut self, name: &Token, message: String) {
        if !std::mem::replace(&mut self.budget, Budget::SPENT).is_spent() {
            self.diagnostics.push((
                LocalDiagnostic::new(codes::PREPROCESSOR_LIMIT, name.span.range, message),
                TokenSource::Written,
            ));
        }
    }

    fn report(&mut self, name: &Token, diagnostic: LocalDiagnostic) {
        if self.diagnostics.last().is_none_or(|(last, _)| *last != diagnostic) {
            self.diagnostics.push((diagnostic, name.source));
        }
    }
}

/// Splits a parenthesised list at its own commas, into at most `most` arguments.
fn split_arguments(mut list: Vec<Token>, most: Option<usize>) -> Vec<Vec<Token>> {
    list.pop();
    let mut arguments = Vec::new();
    let mut current = Vec::new();
    let mut depth = 0;
    for token in list.into_iter().skip(1) {
        depth += token.paren_depth_change();
        if token.kind == SyntaxKind::Comma && depth == 0 && most != Some(arguments.len() + 1) {
            arguments.push(std::mem::take(&mut current));
        } else {
            current.push(token);
        }
    }
    arguments.push(current);
    arguments
}

fn string_token(value: &str, call: Span) -> Token {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    Token::made(SyntaxKind::StringLiteral, format_smolstr!("\"{escaped}\""), call)
}
