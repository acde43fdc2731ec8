//! The planner: runs the directives of a unit, in order and across includes, to make its [`IncludePlan`].

mod profile;
mod variant;

use std::sync::Arc;

use diagnostics::{Code, codes};
use dialect::PreprocessorRules;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::budget::Budget;
use super::condition::{ConditionContext, FEATURE_TESTS};
use super::directives::{Directive, Gap, Operands};
use super::expand::{Expander, ExpansionContext};
use super::macro_table::MacroTable;
use super::macros::Body;
use super::plan::{Effect, Step};
use super::token::{Token, spell};
use super::versioned_map::Time;
use super::warnings::{self, WarningAction};
use super::{
    DirectiveId, DirectiveSpan, FileId, IncludePlan, Macro, Options, PlannedInclusion, Sources, Span, condition,
};
use crate::error::LocalDiagnostic;
use crate::shaderlab::Block;
use crate::{SyntaxKind, TextRange, literal};

const MAX_INCLUDE_DEPTH: usize = 200;
/// How often a file may be included inside itself, where the dialect allows that.
const MAX_REPETITIONS: usize = 8;
const MAX_INCLUSIONS: usize = 10_000;
/// Counted once for each inclusion.
const MAX_DIRECTIVES: usize = 2_000_000;

pub(super) fn run(root: FileId, options: &Options, sources: &dyn Sources) -> IncludePlan {
    let mut planner = Planner {
        sources,
        plan: IncludePlan {
            dialect: options.dialect,
            profile: options.profile.clone(),
            macros: MacroTable::starting_with(&options.macros),
            ..IncludePlan::default()
        },
        time: 0,
        directives_read: 0,
        budget: Budget::FULL,
        open_files: Vec::new(),
        occurrences: FxHashMap::default(),
        included_once: FxHashSet::default(),
        changed_warnings: Vec::new(),
        pushed_warnings: Vec::new(),
        pushed_macros: FxHashMap::default(),
        blocks: Vec::new(),
        has_code: false,
        forced: options.forced_branch.map(|at| (at.file, sources.directives(at.file).conditions_leading_to(at.index))),
    };

    planner.choose_variant(root);
    if !sources.directives(root).has_version() {
        planner.define_profile_macros();
    }
    planner.read(root, None, false);
    planner.finish_profile();
    for pushed in planner.pushed_warnings {
        let diagnostic = LocalDiagnostic::new(
            codes::UNMATCHED_WARNING_PUSH,
            pushed.range,
            "this `#pragma warning(push)` has no `pop`",
        );
        planner.plan.inclusions[pushed.inclusion as usize].diagnostics.push((pushed.directive, diagnostic));
    }
    planner.plan
}

struct Planner<'a> {
    sources: &'a dyn Sources,
    plan: IncludePlan,
    time: Time,
    directives_read: usize,
    budget: Budget,
    open_files: Vec<FileId>,
    occurrences: FxHashMap<FileId, u32>,
    /// By [`Sources::identity`].
    included_once: FxHashSet<String>,
    /// The warnings that pragmas have changed, in order, less those that a `pop` has restored.
    changed_warnings: Vec<u32>,
    pushed_warnings: Vec<PushedWarnings>,
    /// What `#pragma push_macro` has saved for each name, the latest last.
    pushed_macros: FxHashMap<SmolStr, Vec<Option<Arc<Macro>>>>,
    /// A file, and the values that some of its conditions are given.
    forced: Option<(FileId, FxHashMap<u32, bool>)>,
    /// Those of the root's ShaderLab blocks that make up the program.
    blocks: Vec<&'a Block>,
    /// Whether text other than directives may have been read.
    has_code: bool,
}

/// A `#pragma warning(push)` and the state that its `pop` goes back to.
struct PushedWarnings {
    inclusion: u32,
    directive: u32,
    range: TextRange,
    time: Time,
    /// The length of [`Planner::changed_warnings`].
    changes: usize,
}

/// The state of the file being read.
struct Reading {
    file: FileId,
    inclusion: u32,
    is_spliced: bool,
    /// Index of the current directive.
    directive: u32,
    conditionals: Vec<Conditional>,
    /// The active text so far.
    nesting: Gap,
    /// Those of the current directive.
    diagnostics: Vec<LocalDiagnostic>,
    /// The index of the `#line` that is in force, and the number that it gives the line after it.
    renumbering: Option<(u32, u32)>,
    /// What a `#line` has made of `__FILE__`.
    file_name: Option<SmolStr>,
}

struct Conditional {
    directive: u32,
    keyword: TextRange,
    branch: Branch,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    /// No branch has been taken yet.
    Waiting,
    Taken,
    /// An earlier branch was taken, or the whole conditional is inactive.
    Done,
}

impl Reading {
    fn is_active(&self) -> bool {
        self.conditionals.last().is_none_or(|conditional| conditional.branch == Branch::Taken)
    }

    fn report(&mut self, code: Code, range: TextRange, message: impl Into<String>) {
        self.diagnostics.push(LocalDiagnostic::new(code, range, message));
    }

    fn expect_end(&mut self, directive: &Directive, rest: &[Token]) {
        if let Some(extra) = rest.first() {
            self.report(
                codes::EXTRA_DIRECTIVE_TOKENS,
                extra.span.range,
                format!("`#{}` ends before `{}`", directive.keyword(), extra.text),
            );
        }
    }

    /// The only operand of `#ifdef`, `#ifndef` or `#undef`.
    fn macro_name<'d>(&mut self, directive: &'d Directive) -> Option<&'d Token> {
        let Some((name, rest)) = directive.tokens().split_first().filter(|(name, _)| name.kind == SyntaxKind::Ident)
        else {
            self.report(
                codes::MISSING_DIRECTIVE_OPERAND,
                directive.keyword_range(),
                format!("`#{}` needs a macro's name", directive.keyword()),
            );
            return None;
        };
        self.expect_end(directive, rest);
        Some(name)
    }
}

impl Planner<'_> {
    /// Runs one inclusion of `file` and returns its index.
    fn read(&mut self, file: FileId, parent: Option<(u32, u32)>, is_spliced: bool) -> u32 {
        let inclusion = self.plan.inclusions.len() as u32;
        let count = self.occurrences.entry(file).or_default();
        let (occurrence, start) = (std::mem::replace(count, *count + 1), self.time);
        let (steps, diagnostics) = Default::default();
        self.plan.inclusions.push(PlannedInclusion { file, occurrence, parent, is_spliced, start, steps, diagnostics });

        let (conditionals, nesting, diagnostics, renumbering, file_name) = Default::default();
        let mut reading = Reading {
            file,
            inclusion,
            is_spliced,
            directive: 0,
            conditionals,
            nesting,
            diagnostics,
            renumbering,
            file_name,
        };
        self.open_files.push(file);
        let directives = &self.sources.directives(file).list;
        self.directives_read += directives.len();
        for directive in directives {
            if reading.is_active() {
                reading.nesting = reading.nesting.then(directive.gap);
                self.has_code |= directive.gap.is_unfinished.is_some();
            }
            let effect = self.execute(directive, &mut reading).map(Box::new);
            let planned = &mut self.plan.inclusions[inclusion as usize];
            planned.steps.push(Step { time: self.time, is_active: reading.is_active(), effect });
            planned.diagnostics.extend(reading.diagnostics.drain(..).map(|diagnostic| (reading.directive, diagnostic)));
            reading.directive += 1;
        }
        self.open_files.pop();
        self.has_code = true;
        for open in reading.conditionals {
            let diagnostic =
                LocalDiagnostic::new(codes::UNTERMINATED_CONDITIONAL, open.keyword, "this conditional has no `#endif`");
            self.plan.inclusions[inclusion as usize].diagnostics.push((open.directive, diagnostic));
        }
        inclusion
    }

    fn execute(&mut self, directive: &Directive, reading: &mut Reading) -> Option<Effect> {
        let name = directive.name.as_ref()?;
        let range = name.span.range;
        match directive.keyword() {
            "if" if name.text != "if" => return self.open_block(range, reading),
            "if" | "ifdef" | "ifndef" => {
                let branch = if reading.is_active() { self.test(directive, reading) } else { Branch::Done };
                let directive = reading.directive;
                reading.conditionals.push(Conditional { directive, keyword: range, branch, has_else: false });
            }
            "elif" | "else" | "endif" => self.leave_branch(directive, reading),
            _ if !reading.is_active() => {}
            "define" => self.define(directive, reading),
            "undef" => self.undefine(directive, reading),
            "include" => {
                let effect = self.include(directive, reading);
                self.plan.has_failed_include |= effect.is_none();
                return effect;
            }
            "error" => reading.report(codes::ERROR_DIRECTIVE, range, format!("#error {}", spell(directive.tokens()))),
            "warning" => {
                reading.report(codes::WARNING_DIRECTIVE, range, format!("#warning {}", spell(directive.tokens())))
            }
            "line" => return self.line(directive, reading),
            "pragma" => return self.pragma(directive, reading),
            "language" | "lang" => self.language(directive, reading),
            "version" => self.version(directive, reading),
            "extension" => self.extension(directive, reading),
            word if name.kind == SyntaxKind::Ident => {
                reading.report(codes::UNKNOWN_DIRECTIVE, range, format!("`#{word}` is no directive"))
            }
            _ => reading.report(codes::MISSING_DIRECTIVE_NAME, range, "`#` needs the name of a directive"),
        }
        None
    }

    fn lookup(&self, name: &str) -> Option<&Arc<Macro>> {
        self.plan.lookup(name, self.time)
    }

    fn rules(&self) -> &'static PreprocessorRules {
        &self.plan.dialect.rules().preprocessor
    }

    fn tick(&mut self) -> Time {
        self.time += 1;
        self.time
    }

    fn expand(&mut self, directive: &Directive, tokens: &[Token], reading: &mut Reading) -> Vec<Token> {
        let mut around = InDirective { planner: self, reading };
        let mut expander = Expander::new(self.budget);
        expander.in_condition = matches!(directive.keyword(), "if" | "elif");
        let expanded = expander.expand_list(tokens, &mut around);
        reading.diagnostics.extend(expander.diagnostics.into_iter().map(|(diagnostic, _)| diagnostic));
        self.budget = expander.budget;
        expanded
    }

    fn test(&mut self, directive: &Directive, reading: &mut Reading) -> Branch {
        let holds = match directive.keyword() {
            "ifdef" => reading.macro_name(directive).is_some_and(|name| self.is_defined(&name.text)),
            "ifndef" => reading.macro_name(directive).is_some_and(|name| !self.is_defined(&name.text)),
            _ => {
                let tokens = self.expand(directive, directive.tokens(), reading);
                condition::evaluate(&tokens, directive.keyword_range(), self.rules(), self, &mut reading.diagnostics)
            }
        };
        let forced = self.forced.as_ref().filter(|(file, _)| *file == reading.file);
        let holds = forced.and_then(|(_, values)| values.get(&reading.directive).copied()).unwrap_or(holds);
        if holds { Branch::Taken } else { Branch::Waiting }
    }

    fn leave_branch(&mut self, directive: &Directive, reading: &mut Reading) {
        let (keyword, range) = (directive.keyword(), directive.keyword_range());
        let Some(mut conditional) = reading.conditionals.pop() else {
            return reading.report(codes::UNMATCHED_CONDITIONAL, range, format!("this `#{keyword}` has no `#if`"));
        };
        if keyword != "elif" {
            reading.expect_end(directive, directive.tokens());
        }
        if keyword == "endif" {
            return;
        }
        if conditional.has_else {
            reading.report(codes::BRANCH_AFTER_ELSE, range, format!("`#{keyword}` cannot follow `#else`"));
        }
        // slangc lets an `#elif` with no condition stand for `#else`.
        let is_else = keyword == "else" || directive.tokens().is_empty();
        if is_else && keyword == "elif" {
            reading.report(codes::EMPTY_ELIF, range, "this `#elif` has no condition, so it acts as `#else`");
        }
        conditional.has_else |= is_else;
        conditional.branch = match conditional.branch {
            Branch::Waiting if is_else => Branch::Taken,
            Branch::Waiting => self.test(directive, reading),
            Branch::Taken | Branch::Done => Branch::Done,
        };
        reading.conditionals.push(conditional);
    }

    fn define(&mut self, directive: &Directive, reading: &mut Reading) {
        let Operands::Definition(definition, diagnostics) = &directive.operands else { return };
        reading.diagnostics.extend_from_slice(diagnostics);
        let Some(definition) = definition else { return };
        let name = &definition.name;
        if let Some(place) = definition.definition {
            self.check_macro_name(name, place.range, reading);
        }
        if let Some((earlier, place)) = self.lookup(name).zip(definition.definition) {
            match earlier.body {
                Body::Tokens { .. } if self.rules().allows_repetition && earlier.is_same_as(definition) => {}
                // Which macros a profile defines can depend on an API that is only guessed.
                Body::Tokens { .. } if self.rules().has_profiles && earlier.definition.is_none() => {}
                Body::Tokens { .. } => {
                    reading.report(codes::MACRO_REDEFINED, place.range, format!("the macro `{name}` is defined again"))
                }
                Body::Line | Body::File | Body::Counter | Body::Pragma => {
                    reading.report(codes::BUILTIN_MACRO_REDEFINED, place.range, format!("`{name}` is a built-in macro"))
                }
            }
        }
        let time = self.tick();
        self.plan.macros.set(name.clone(), time, Some(definition.clone()));
    }

    fn undefine(&mut self, directive: &Directive, reading: &mut Reading) {
        let Some(name) = reading.macro_name(directive) else { return };
        self.check_macro_name(&name.text, name.span.range, reading);
        if self.lookup(&name.text).is_none() {
            return reading.report(
                codes::UNDEF_OF_UNKNOWN_MACRO,
                name.span.range,
                format!("no macro `{}` is defined here", name.text),
            );
        }
        let time = self.tick();
        self.plan.macros.set(name.text.clone(), time, None);
    }

    fn include(&mut self, directive: &Directive, reading: &mut Reading) -> Option<Effect> {
        let is_computed = directive.tokens().first().is_some_and(|token| token.kind == SyntaxKind::Ident);
        let expanded = is_computed.then(|| self.expand(directive, directive.tokens(), reading));
        let tokens = expanded.as_deref().unwrap_or(directive.tokens());
        let close = tokens.iter().position(|token| token.kind == SyntaxKind::Gt);
        let (name, last) = match (tokens.first(), close) {
            (Some(path), _) if path.kind == SyntaxKind::StringLiteral => (path.unquoted().to_owned(), 0),
            (Some(open), Some(close)) if open.kind == SyntaxKind::Lt => (spell(&tokens[1..close]), close),
            _ => {
                reading.report(
                    codes::MISSING_DIRECTIVE_OPERAND,
                    directive.keyword_range(),
                    "`#include` needs a path in quotes or in `<` and `>`",
                );
                return None;
            }
        };
        reading.expect_end(directive, &tokens[last + 1..]);
        Some(self.include_file(&name, last > 0, tokens[0].span.range.cover(tokens[last].span.range), reading))
    }

    /// `path` is where the directive names the file.
    fn include_file(&mut self, name: &str, is_angled: bool, path: TextRange, reading: &mut Reading) -> Effect {
        let target = self.sources.resolve_include(&self.open_files, name, is_angled).map(|resolved| {
            let at =
                DirectiveSpan { directive: DirectiveId { file: reading.file, index: reading.directive }, range: path };
            self.plan.ambiguous_includes.extend(resolved.ambiguity.map(|message| (at, message)));
            resolved.file
        });
        let target = target.map_err(|message| self.report_missing_file(name, message, path, reading)).ok();
        self.plan.has_failed_include |= target.is_none();
        let inclusion = target.and_then(|file| self.enter(file, path, reading));
        Effect::Include { path, target, inclusion }
    }

    /// Reads an included file, unless that would add nothing or never end.
    fn enter(&mut self, file: FileId, path: TextRange, reading: &mut Reading) -> Option<u32> {
        let guard = &self.sources.directives(file).guard;
        if guard.as_ref().is_some_and(|name| self.lookup(name).is_some())
            || (!self.included_once.is_empty() && self.included_once.contains(&self.sources.identity(file)))
        {
            return None;
        }
        // Only a condition can end a cycle.
        let may_repeat = self.rules().allows_repetition && self.sources.directives(file).starts_with_condition();
        let readings = self.open_files.iter().filter(|&&open| open == file).count();
        let (code, message) = if readings > if may_repeat { MAX_REPETITIONS } else { 0 } {
            (
                codes::CYCLIC_INCLUDE,
                "this file is still being included; give it `#pragma once` or break the cycle".to_owned(),
            )
        } else if self.open_files.len() > MAX_INCLUDE_DEPTH {
            (codes::PREPROCESSOR_LIMIT, format!("includes are nested more than {MAX_INCLUDE_DEPTH} deep"))
        } else if self.plan.inclusions.len() > MAX_INCLUSIONS {
            (codes::PREPROCESSOR_LIMIT, format!("more than {MAX_INCLUSIONS} files are included"))
        } else if self.directives_read > MAX_DIRECTIVES {
            (codes::PREPROCESSOR_LIMIT, format!("the included files hold more than {MAX_DIRECTIVES} directives"))
        } else {
            let is_nested = reading.nesting.depth > 0 || reading.nesting.is_unfinished == Some(true);
            return Some(self.read(
                file,
                Some((reading.inclusion, reading.directive)),
                reading.is_spliced || is_nested,
            ));
        };
        self.plan.has_failed_include = true;
        reading.report(code, path, message);
        None
    }

    fn line(&mut self, directive: &Directive, reading: &mut Reading) -> Option<Effect> {
        let tokens = self.expand(directive, directive.tokens(), reading);
        let Some(first) = tokens.first().filter(|first| first.text != "default") else {
            (reading.renumbering, reading.file_name) = (None, None);
            return Some(Effect::Line(None, None));
        };
        let Some((number, rest)) = self.line_operand(&tokens) else {
            reading.report(codes::INVALID_LINE_DIRECTIVE, first.span.range, "`#line` needs a line number or `default`");
            return None;
        };
        let (name, rest) = match rest.split_first() {
            Some((name, rest)) if name.kind == SyntaxKind::StringLiteral => {
                (Some(SmolStr::from(literal::string_value(&name.text))), rest)
            }
            _ => self.line_operand(rest).map_or((None, rest), |(file, rest)| (Some(file.to_string().into()), rest)),
        };
        reading.expect_end(directive, rest);

        reading.renumbering = Some((reading.directive, number));
        reading.file_name = name.clone().or(reading.file_name.take());
        Some(Effect::Line(Some(number), name))
    }

    /// A number in `#line`, with the tokens after it. In a dialect with profiles it can be an expression.
    fn line_operand<'t>(&self, tokens: &'t [Token]) -> Option<(u32, &'t [Token])> {
        if self.rules().has_profiles {
            return condition::leading_value(tokens, self.rules(), self).map(|(value, rest)| (value as u32, rest));
        }
        let (first, rest) = tokens.split_first().filter(|(first, _)| first.kind == SyntaxKind::IntLiteral)?;
        Some((literal::integer_value(&first.text).0 as u32, rest))
    }

    fn pragma(&mut self, directive: &Directive, reading: &mut Reading) -> Option<Effect> {
        match directive.tokens() {
            [name, rest @ ..] if name.text == "once" => {
                reading.expect_end(directive, rest);
                self.included_once.insert(self.sources.identity(reading.file));
            }
            [name, rest @ ..] if name.text == "warning" => {
                let tokens = self.expand(directive, rest, reading);
                let actions = warnings::parse(&tokens, name.span.range, &mut reading.diagnostics);
                return self.change_warnings(actions, name.span.range, reading);
            }
            [name, _, operand, _]
                if self.rules().has_clang_extensions && matches!(name.text.as_str(), "push_macro" | "pop_macro") =>
            {
                self.push_or_pop_macro(operand.unquoted().into(), name.text == "push_macro");
            }
            [name, rest @ ..]
                if name.text == "pack_matrix" && self.plan.dialect.rules().layout.has_matrix_order_pragma =>
            {
                let tokens = self.expand(directive, rest, reading);
                match Vec::from_iter(tokens.iter().map(|token| token.text.as_str()))[..] {
                    ["(", order @ ("row_major" | "column_major"), ")"] => self.pack_matrix(Some(order == "row_major")),
                    ["(", ")"] => self.pack_matrix(None),
                    _ => {
                        let message = "`#pragma pack_matrix` has no effect without `(row_major)` or `(column_major)`";
                        reading.report(codes::UNKNOWN_PRAGMA, name.span.range, message);
                    }
                }
            }
            [name, what, _, _, _] if name.text == "STDGL" && what.text == "invariant" && self.rules().has_profiles => {
                self.plan.profile.has_invariant_outputs = true;
            }
            [name] if name.text == "use_vulkan_memory_model" && self.rules().has_profiles => {
                self.plan.profile.has_vulkan_memory_model = true;
            }
            [name, _, stage, _] if name.text == "shader_stage" && self.rules().has_profiles => {
                self.plan.profile.stage = dialect::Stage::from_name(&stage.text).or(self.plan.profile.stage);
            }
            [name, ..] if name.kind == SyntaxKind::Ident => {
                self.program_pragma(directive, reading);
                reading.report(
                    codes::UNKNOWN_PRAGMA,
                    name.span.range,
                    format!("`#pragma {}` is unknown and has no effect", name.text),
                );
            }
            _ => reading.report(codes::MISSING_PRAGMA_NAME, directive.keyword_range(), "`#pragma` needs a name"),
        }
        None
    }

    fn push_or_pop_macro(&mut self, name: SmolStr, is_push: bool) {
        let current = self.lookup(&name).cloned();
        let saved = self.pushed_macros.entry(name.clone()).or_default();
        if is_push {
            saved.push(current);
        } else if let Some(definition) = saved.pop() {
            let time = self.tick();
            self.plan.macros.set(name, time, definition);
        }
    }

    fn pack_matrix(&mut self, is_row_major: Option<bool>) {
        let time = self.tick();
        self.plan.row_major.push((time, is_row_major));
    }

    fn change_warnings(
        &mut self,
        actions: Vec<WarningAction>,
        range: TextRange,
        reading: &mut Reading,
    ) -> Option<Effect> {
        let mut suppressed = Vec::new();
        for action in actions {
            let time = self.tick();
            match action {
                WarningAction::Set(code, level) => {
                    self.plan.warnings.set(code, time, level);
                    self.changed_warnings.push(code);
                }
                WarningAction::Suppress(code) => suppressed.push(code),
                WarningAction::Push => {
                    let (inclusion, directive, changes) =
                        (reading.inclusion, reading.directive, self.changed_warnings.len());
                    self.pushed_warnings.push(PushedWarnings { inclusion, directive, range, time, changes });
                }
                WarningAction::Pop => {
                    let Some(pushed) = self.pushed_warnings.pop() else {
                        reading.report(
                            codes::UNMATCHED_WARNING_POP,
                            range,
                            "this `#pragma warning(pop)` has no `push`",
                        );
                        continue;
                    };
                    for code in self.changed_warnings.drain(pushed.changes..) {
                        let level = self.plan.warnings.get(&code, pushed.time).copied();
                        self.plan.warnings.set(code, time, level);
                    }
                }
            }
        }
        (!suppressed.is_empty()).then_some(Effect::Suppress(suppressed))
    }

    fn language(&mut self, directive: &Directive, reading: &mut Reading) {
        let tokens = match directive.tokens() {
            [language, rest @ ..] if language.text.eq_ignore_ascii_case("slang") => rest,
            [language, _, ..] if language.kind == SyntaxKind::Ident => {
                let message = format!("`#language` knows `slang`, not `{}`", language.text);
                return reading.report(codes::UNKNOWN_LANGUAGE, language.span.range, message);
            }
            tokens => tokens,
        };
        let Some((version, rest)) = tokens.split_first() else {
            return reading.report(
                codes::MISSING_VERSION,
                directive.keyword_range(),
                "`#language` needs a version, such as `2026`",
            );
        };
        reading.expect_end(directive, rest);
        self.plan.language_version = Some(match version.text.as_str() {
            "legacy" | "2018" => 2018,
            "2025" => 2025,
            "latest" | "2026" => 2026,
            other => {
                let message = format!("`{other}` is none of the versions legacy, 2018, 2025, 2026 and latest");
                return reading.report(codes::UNKNOWN_LANGUAGE_VERSION, version.span.range, message);
            }
        });
    }
}

impl ConditionContext for Planner<'_> {
    fn is_defined(&self, name: &str) -> bool {
        self.lookup(name).is_some() || self.rules().has_clang_extensions && FEATURE_TESTS.contains(&name)
    }

    fn has_include(&self, path: &str, is_angled: bool) -> bool {
        self.sources.resolve_include(&self.open_files, path, is_angled).is_ok()
    }
}

/// What a macro call in a directive sees: no text follows it.
struct InDirective<'p, 'a, 'r> {
    planner: &'p Planner<'a>,
    reading: &'r Reading,
}

impl<'p> ExpansionContext<'p> for InDirective<'p, '_, '_> {
    fn lookup(&self, name: &str) -> Option<&'p Macro> {
        self.planner.lookup(name).map(Arc::as_ref)
    }

    fn is_at_open_paren(&self) -> bool {
        false
    }

    fn next_token(&mut self) -> Option<Token> {
        None
    }

    /// This is the only place where a plan depends on positions, so only a unit that gets here is planned on each edit.
    fn line(&self, at: Span) -> u32 {
        let lexed = self.planner.sources.lexed(self.reading.file);
        let range_of = |directive| lexed.directive_range(directive).unwrap_or_default();
        let line = lexed.line_of(range_of(self.reading.directive).start() + at.range.start());
        self.reading.renumbering.map_or(line, |(directive, number)| {
            number.wrapping_add(line).wrapping_sub(lexed.line_of(range_of(directive).end()) + 1)
        })
    }

    fn count(&mut self) -> Option<u32> {
        None
    }

    fn rules(&self) -> &'static PreprocessorRules {
        self.planner.rules()
    }

    fn file_name(&self) -> String {
        let renamed = self.reading.file_name.as_ref().map(ToString::to_string);
        renamed.unwrap_or_else(|| self.planner.sources.path(self.reading.file))
    }
}
