//! The reader: replays one inclusion's part of the include plan over its text, and expands the macros there.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use diagnostics::codes;
use dialect::PreprocessorRules;
use smol_str::SmolStr;

use super::missing_macros::{self, StandIn};
use super::{IncludeLink, MacroUse};
use crate::error::{ErrorPlace, SyntaxError};
use crate::preprocess::budget::Budget;
use crate::preprocess::expand::{Expander, ExpansionContext};
use crate::preprocess::plan::Effect;
use crate::preprocess::token::Token;
use crate::preprocess::{DirectiveId, FileId, IncludePlan, Macro, PlannedInclusion, Sources, Span};
use crate::{Lexed, SyntaxKind, TextRange};

/// A stretch of the tree's leaves.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// Tokens of the file, by index, that stand as they are written.
    Written(Range<usize>),
    /// Text of the file that becomes one trivia token.
    Hidden(SyntaxKind, TextRange),
    /// Tokens that stand for the text at this range, which is hidden just before them.
    Spliced(TextRange, Vec<Token>),
}

/// What preprocessing makes of one inclusion. Pieces are in order, and those that are not spliced cover the file.
#[derive(Default)]
pub(super) struct Preprocessed {
    pub pieces: Vec<Piece>,
    pub errors: Vec<SyntaxError>,
    pub macro_uses: Vec<MacroUse>,
    pub includes: Vec<IncludeLink>,
    pub inactive: Vec<TextRange>,
}

/// Preprocesses the inclusion with this index. `budget` is what macro expansion may still spend.
pub(super) fn preprocess(
    plan: &IncludePlan,
    inclusion: u32,
    sources: &dyn Sources,
    budget: &mut Budget,
) -> Preprocessed {
    read(plan, inclusion, sources, budget, None)
}

/// The inclusion of each expansion of `__COUNTER__` in a unit, in order.
type Census = RefCell<Vec<u32>>;

fn read(
    plan: &IncludePlan,
    inclusion: u32,
    sources: &dyn Sources,
    budget: &mut Budget,
    census: Option<&Census>,
) -> Preprocessed {
    let planned = &plan.inclusions()[inclusion as usize];
    let mut reader = Reader {
        plan,
        inclusion,
        planned,
        sources,
        census,
        counter_values: None,
        lexed: sources.lexed(planned.file),
        at: 0,
        directive: 0,
        time: planned.start,
        line_shift: 0,
        file_name: None,
        included: VecDeque::new(),
        budget: *budget,
        unchecked: Vec::new(),
        output: Preprocessed::default(),
    };
    reader.run();
    reader.report_lexer_and_directive_problems();
    *budget = reader.budget;
    reader.output
}

impl Piece {
    /// The tokens that the parser would see.
    pub fn into_tokens(self, lexed: &Lexed, file: FileId) -> Vec<Token> {
        match self {
            Self::Written(run) => {
                let run = run.filter(|&index| !lexed.tokens()[index].kind.is_trivia());
                run.map(|index| Token::written(lexed, file, index)).collect()
            }
            Self::Hidden(..) => Vec::new(),
            Self::Spliced(_, tokens) => tokens,
        }
    }
}

struct Reader<'a> {
    plan: &'a IncludePlan,
    inclusion: u32,
    planned: &'a PlannedInclusion,
    sources: &'a dyn Sources,
    /// Set while the whole unit is read, only to count the expansions of `__COUNTER__`.
    census: Option<&'a Census>,
    /// Those that this inclusion has yet to use. Only a file that needs them depends on the text of the others.
    counter_values: Option<VecDeque<u32>>,
    lexed: &'a Lexed,
    /// Index of the next token.
    at: usize,
    /// Index of the next directive.
    directive: usize,
    time: u32,
    /// What `#line` adds to line numbers, and the name that it gives the file.
    line_shift: u32,
    file_name: Option<SmolStr>,
    /// Tokens of an `#include` in a macro's arguments that are not yet read.
    included: VecDeque<Token>,
    budget: Budget,
    /// Text that need not consist of valid tokens, in order.
    unchecked: Vec<TextRange>,
    output: Preprocessed,
}

impl<'a> Reader<'a> {
    fn run(&mut self) {
        let tokens = self.lexed.tokens();
        let mut run_start = 0;
        let mut context = self.plan.has_failed_include.then(missing_macros::Context::default);
        while let Some(token) = tokens.get(self.at) {
            let is_directive = token.kind == SyntaxKind::Pound && token.starts_line;
            let is_replaced = match token.kind {
                kind if token.is_continued => !kind.is_trivia(),
                SyntaxKind::Ident => self.is_at_macro_call(),
                _ => false,
            };
            let is_written = !is_directive && !is_replaced;
            let missing_call = context.as_mut().filter(|_| is_written).and_then(|it| it.read(self.lexed, self.at));
            if is_written && missing_call.is_none() {
                self.at += 1;
                continue;
            }
            self.output.pieces.push(Piece::Written(run_start..self.at));
            match missing_call {
                Some((stand_in, end)) => self.replace_missing(stand_in, end),
                None if is_directive => self.hide_directive(),
                None => {
                    context.iter_mut().for_each(|context| context.pass(self.at));
                    self.replace();
                }
            }
            run_start = self.at;
        }
        self.output.pieces.push(Piece::Written(run_start..self.at));
    }

    fn is_at_macro_call(&self) -> bool {
        let definition = self.lookup(&self.lexed.text()[self.lexed.tokens()[self.at].range]);
        definition.is_some_and(|definition| definition.parameters.is_none() || self.is_open_paren_from(self.at + 1))
    }

    fn is_open_paren_from(&self, index: usize) -> bool {
        let next = self.lexed.tokens()[index..].iter().find(|token| !token.kind.is_trivia());
        next.is_some_and(|token| token.kind == SyntaxKind::LParen)
    }

    /// Replaces the macro call, or the token with a line continuation inside, that comes next.
    fn replace(&mut self) {
        let (file, start) = (self.planned.file, self.at);
        self.at += 1;
        let mut expander = Expander::new(self.budget);
        let mut tokens = expander.expand_call(Token::written(self.lexed, file, start), self);
        tokens.extend(self.included.drain(..));
        self.budget = self.budget.min(expander.budget);

        let range = self.lexed.range_of(start..self.at);
        self.output.pieces.extend([Piece::Hidden(SyntaxKind::MacroCall, range), Piece::Spliced(range, tokens)]);
        let calls = expander.calls.iter().filter(|call| call.name.file == file);
        self.output.macro_uses.extend(calls.map(|call| MacroUse {
            name: call.name.range,
            call: call.whole.range,
            definition: call.definition.definition,
        }));
        for (diagnostic, source) in expander.diagnostics {
            let at_call = if range.contains_range(diagnostic.at) { diagnostic.at } else { range };
            self.output.errors.push(diagnostic.map_places(|_| ErrorPlace {
                file,
                range: at_call,
                macro_body: source.in_body(),
            }));
        }
    }

    /// Replaces the tokens up to `end`, which seem to call a macro of a missing header.
    fn replace_missing(&mut self, stand_in: StandIn, end: usize) {
        let name = Token::written(self.lexed, self.planned.file, self.at);
        let range = self.lexed.range_of(self.at..end);
        self.at = end;
        let tokens = stand_in.tokens(&name.text, Span { range, ..name.span });
        self.output.pieces.extend([Piece::Hidden(SyntaxKind::MacroCall, range), Piece::Spliced(range, tokens)]);
    }

    fn hide_directive(&mut self) {
        let (range, inactive) = self.pass_directive();
        self.output.pieces.push(Piece::Hidden(SyntaxKind::Directive, range));
        if !self.included.is_empty() {
            self.output.pieces.push(Piece::Spliced(range, self.included.drain(..).collect()));
        }
        self.output.pieces.extend(inactive.map(|range| Piece::Hidden(SyntaxKind::InactiveText, range)));
    }

    /// Moves past the next directive and the inactive text after it, and returns the ranges of both.
    fn pass_directive(&mut self) -> (TextRange, Option<TextRange>) {
        let lines = self.lexed.directive_tokens();
        let (index, line) = (self.directive, lines[self.directive].clone());
        let range = self.lexed.range_of(line.clone());
        self.note_macro_names(index);
        self.directive += 1;
        self.at = line.end;
        self.time = self.planned.time_after(self.directive);
        let Some(step) = self.planned.steps.get(index) else { return (range, None) };
        if let Some(effect) = &step.effect {
            self.apply(effect, range);
        }
        // A `#pragma` or an `#error` is free text, and an `#include` holds a path.
        if matches!(self.words(index).next(), Some(("pragma" | "error" | "warning" | "include", _))) {
            self.unchecked.push(range);
        }
        if step.is_active {
            return (range, None);
        }
        self.directive = self.end_of_branch(index);
        self.at = lines.get(self.directive).map_or(self.lexed.tokens().len(), |line| line.start);
        let inactive = (line.end < self.at).then(|| self.lexed.range_of(line.end..self.at));
        self.unchecked.extend(inactive);
        self.output.inactive.extend(inactive.and_then(|inactive| self.whole_lines(inactive)));
        (range, inactive)
    }

    /// The index of the `#elif`, `#else` or `#endif` that ends the branch which starts at a directive.
    fn end_of_branch(&self, start: usize) -> usize {
        let count = self.lexed.directive_tokens().len();
        let mut depth = 0;
        let ends_branch = |index: &usize| {
            match self.words(*index).next() {
                Some(("if" | "ifdef" | "ifndef", _)) => depth += 1,
                Some(("elif" | "else" | "endif", _)) if depth == 0 => return true,
                Some(("endif", _)) => depth -= 1,
                _ => {}
            }
            false
        };
        (start + 1..count).find(ends_branch).unwrap_or(count)
    }

    /// An inactive range from its first text below the directive to its last.
    fn whole_lines(&self, range: TextRange) -> Option<TextRange> {
        let text = self.lexed.text()[range].trim_end();
        let below = text[text.find(['\r', '\n'])?..].trim_start();
        let length = |text: &str| (text.len() as u32).into();
        Some(TextRange::at(range.start() + length(text) - length(below), length(below)))
    }

    /// The names in a directive, its keyword first.
    fn words(&self, directive: usize) -> impl Iterator<Item = (&'a str, TextRange)> + use<'a> {
        let lexed = self.lexed;
        let tokens = lexed.tokens()[lexed.directive_tokens()[directive].clone()].iter();
        let words = tokens.filter(|token| token.kind == SyntaxKind::Ident);
        words.map(|token| (crate::directive_keyword(&lexed.text()[token.range]), token.range))
    }

    /// Records the macros that a directive mentions. Those in a `#define` may be defined later.
    fn note_macro_names(&mut self, index: usize) {
        let mut words = self.words(index);
        let own = match words.next() {
            Some(("if" | "elif" | "ifdef" | "ifndef" | "undef", _)) => None,
            Some(("define", _)) => {
                let this = DirectiveId { file: self.planned.file, index: index as u32 };
                let is_this = |found: &&Arc<Macro>| found.definition.is_some_and(|at| at.directive == this);
                let time = self.planned.time_after(index + 1);
                words.next().and_then(|(name, _)| self.plan.lookup(name, time)).filter(is_this)
            }
            _ => return,
        };
        let parameters = own.and_then(|own| own.parameters.as_deref()).unwrap_or_default();
        for (word, range) in words.filter(|(word, _)| !parameters.iter().any(|parameter| parameter == word)) {
            let later = || own.and_then(|_| self.plan.lookup(word, u32::MAX));
            let definition = self.plan.lookup(word, self.time).or_else(later).map(|found| found.definition);
            self.output.macro_uses.extend(definition.map(|definition| MacroUse {
                name: range,
                call: range,
                definition,
            }));
        }
    }

    fn apply(&mut self, effect: &Effect, directive: TextRange) {
        match *effect {
            Effect::Include { path, target, inclusion } => {
                self.output.includes.push(IncludeLink { range: path + directive.start(), target, inclusion });
                if let Some(index) = inclusion.filter(|&index| self.plan.inclusions()[index as usize].is_spliced) {
                    self.splice(index, path + directive.start());
                } else if let Some(index) = inclusion.filter(|_| self.census.is_some()) {
                    read(self.plan, index, self.sources, &mut self.budget, self.census);
                }
            }
            Effect::Line(Some(number), ref name) => {
                self.line_shift = number.wrapping_sub(self.lexed.line_of(directive.end()) + 1);
                self.file_name = name.clone().or(self.file_name.take());
            }
            Effect::Line(None, _) => (self.line_shift, self.file_name) = (0, None),
            Effect::Suppress(_) => {}
        }
    }

    /// Queues the tokens of an inclusion inside a declaration. They count as expanded ones, about half being trivia.
    fn splice(&mut self, inclusion: u32, path: TextRange) {
        let file = self.plan.inclusions()[inclusion as usize].file;
        let lexed = self.sources.lexed(file);
        if let Err(limit) = self.budget.keep(lexed.tokens().len() / 2 + lexed.text().len() / 32) {
            self.output.errors.push(SyntaxError::new(
                codes::PREPROCESSOR_LIMIT,
                ErrorPlace::new(self.planned.file, path),
                limit.to_string(),
            ));
            return;
        }
        let included = read(self.plan, inclusion, self.sources, &mut self.budget, self.census);
        self.output.errors.extend(included.errors);
        let tokens = included.pieces.into_iter().flat_map(|piece| piece.into_tokens(lexed, file));
        self.included.extend(tokens.map(|token| Token { is_inert: true, ..token }));
    }

    fn report_lexer_and_directive_problems(&mut self) {
        let file = self.planned.file;
        for diagnostic in self.lexed.diagnostics() {
            let start = diagnostic.at.start();
            let next = self.unchecked.partition_point(|range| range.end() <= start);
            if self.unchecked.get(next).is_none_or(|range| !range.contains(start)) {
                self.output.errors.push(diagnostic.clone().map_places(|range| ErrorPlace::new(file, range)));
            }
        }
        for (index, diagnostic) in &self.planned.diagnostics {
            let directive = self.lexed.directive_range(*index);
            self.output.errors.extend(
                directive
                    .map(|line| diagnostic.clone().map_places(|range| ErrorPlace::new(file, range + line.start()))),
            );
        }
    }
}

impl<'a> ExpansionContext<'a> for Reader<'a> {
    fn lookup(&self, name: &str) -> Option<&'a Macro> {
        self.plan.lookup(name, self.time).map(Arc::as_ref)
    }

    fn is_at_open_paren(&self) -> bool {
        self.included.is_empty() && self.is_open_paren_from(self.at)
    }

    fn next_token(&mut self) -> Option<Token> {
        loop {
            if let Some(token) = self.included.pop_front() {
                return Some(token);
            }
            let token = self.lexed.tokens().get(self.at)?;
            if token.kind == SyntaxKind::Pound && token.starts_line {
                self.pass_directive();
                continue;
            }
            self.at += 1;
            if !token.kind.is_trivia() {
                return Some(Token::written(self.lexed, self.planned.file, self.at - 1));
            }
        }
    }

    fn line(&self, at: Span) -> u32 {
        self.lexed.line_of(at.range.start()).wrapping_add(self.line_shift)
    }

    fn count(&mut self) -> Option<u32> {
        if let Some(census) = self.census {
            census.borrow_mut().push(self.inclusion);
            return Some(census.borrow().len() as u32 - 1);
        }
        let values = self.counter_values.get_or_insert_with(|| {
            let (census, mut budget) = (Census::default(), Budget::FULL);
            read(self.plan, 0, self.sources, &mut budget, Some(&census));
            let numbered = census.into_inner().into_iter().zip(0..);
            numbered.filter(|&(inclusion, _)| inclusion == self.inclusion).map(|(_, value)| value).collect()
        });
        values.pop_front()
    }

    fn rules(&self) -> &'static PreprocessorRules {
        &self.plan.dialect.rules().preprocessor
    }

    fn file_name(&self) -> String {
        self.file_name.as_ref().map_or_else(|| self.sources.path(self.planned.file), ToString::to_string)
    }
}
