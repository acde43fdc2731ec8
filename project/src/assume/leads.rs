//! Leads: the assumptions that might resolve a diagnostic, the likeliest first.
//!
//! Every lead is tied to its diagnostic by a cause, such as an inactive branch that declares the missing name. So a
//! misspelling has none, and costs no further analysis.

use std::collections::BTreeSet;

use diagnostics::{Phase, codes};
use hir::def::{DefId, Origin, Site};
use hir::diagnostic::{Diagnostic, FixData};
use hir::{Db, File, Inclusion, Module, Span};
use syntax::skim::is_macro_like;
use syntax::{Lexed, SyntaxKind, TextRange, TextSize};

use super::conditionals::{self, Branch, Test};
use super::witness::{Finding, Witness};
use super::{AssumedMacro, AssumedValue, Assumptions, Reason};
use crate::evidence::Place;

/// A branch with errors on this many lines is taken for another language's, as in a header that C++ shares.
const MIN_FOREIGN_LINES: usize = 3;
/// How many declarations of a name in inactive branches are followed up.
const MAX_DECLARATIONS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lead {
    pub assumptions: Assumptions,
    /// A branch that it is meant to make inactive, errors and all.
    pub leaves: Option<Span>,
    /// Whether the code cannot be right without it, even if it leads on to a missing file.
    pub is_required: bool,
}

pub(super) struct Leads<'a> {
    pub witness: Witness<'a>,
    pub diagnostics: &'a [Diagnostic],
}

impl Leads<'_> {
    /// The unknown names that evidence explains as macros. These need no search: each is assumed as it is.
    pub fn unknown_macros(&self) -> Assumptions {
        let mut found = Assumptions::default();
        for diagnostic in self.diagnostics.iter().filter(|it| it.code == codes::UNDEFINED_NAME) {
            let Some(FixData::UnknownName { name, similar }) = diagnostic.fix else { continue };
            let name = name.as_str();
            let circumstantial = || similar.is_none().then(|| self.witness.circumstantial(name)).flatten();
            if !found.macros.contains_key(name)
                && let Some(mut finding) = self.witness.definition(name).or_else(circumstantial)
            {
                let compared = || self.tests_of_module().find_map(|test| test.value.filter(|_| test.name == name));
                let value = finding.values.first().cloned().or_else(compared);
                if finding.values.is_empty() && value.is_some() {
                    finding.reason.text.insert_str(0, "the value is a guess from the shader's `#if`; ");
                }
                found.macros.insert(name.to_owned(), assumed(&finding, value, false));
            }
        }
        found
    }

    /// The leads that have to be tried, lazily and in order.
    pub fn others(&self) -> impl Iterator<Item = Lead> {
        let mut seen = BTreeSet::new();
        let distinct =
            self.diagnostics.iter().filter(move |it| it.code == codes::ERROR_DIRECTIVE || seen.insert(&it.message));
        let (blocking, others): (Vec<_>, Vec<_>) = distinct.partition(|it| is_blocking(it));
        let of_each = blocking.into_iter().chain(others).flat_map(|diagnostic| self.of_diagnostic(diagnostic));
        of_each.chain(std::iter::once_with(|| self.undefined_in_conditions()).flatten())
    }

    fn db(&self) -> &dyn Db {
        self.witness.db
    }

    fn module(&self) -> Module {
        self.witness.module
    }

    fn of_diagnostic(&self, diagnostic: &Diagnostic) -> Vec<Lead> {
        let mut leads = match &diagnostic.fix {
            _ if diagnostic.code == codes::ERROR_DIRECTIVE => self.around_error_directive(diagnostic.at),
            _ if diagnostic.code == codes::INVALID_RETURN => self.inactive_returns(diagnostic.at),
            Some(FixData::UnknownName { name, .. }) => self.inactive_declarations(name.as_str()),
            _ if diagnostic.code.phase() == Phase::Parsing => self.empty_macros(diagnostic.at),
            _ => [self.search_paths(diagnostic), self.macro_for_path(diagnostic)].concat(),
        };
        if diagnostic.is_error() {
            leads.extend(self.out_of_foreign_branch(diagnostic));
        }
        leads
    }

    fn search_paths(&self, diagnostic: &Diagnostic) -> Vec<Lead> {
        let (paths, options) =
            (missing_paths(self.db(), diagnostic), self.module().config(self.db()).options(self.db()));
        // Whoever turns off the workspace search has listed the search paths.
        if paths.is_empty() || !options.search_workspace {
            return Vec::new();
        }
        let lead = |folder| Assumptions { search_paths: [folder].into(), ..Assumptions::default() }.into();
        self.witness.folders_with(&paths).into_iter().map(lead).collect()
    }

    /// `import MATERIAL;` or `#include MATERIAL`, where the build says which file is meant.
    fn macro_for_path(&self, diagnostic: &Diagnostic) -> Vec<Lead> {
        let (db, Span { file, range }) = (self.db(), diagnostic.at);
        let text = file.lexed(db).text();
        let name = match text.get(std::ops::Range::<usize>::from(range)) {
            Some(name) if diagnostic.code == codes::MODULE_NOT_FOUND => name,
            Some("include") => text[usize::from(range.end())..].split_whitespace().next().unwrap_or_default(),
            _ => return Vec::new(),
        };
        let finding = self.witness.definition(name).filter(|_| is_macro_like(name));
        finding
            .iter()
            .flat_map(|it| it.values.iter().map(|value| Lead::defining(name, assumed(it, Some(value.clone()), false))))
            .collect()
    }

    /// The shader itself is the evidence here: it refuses to compile without these macros.
    fn around_error_directive(&self, at: Span) -> Vec<Lead> {
        let (db, lexed) = (self.db(), at.file.lexed(self.db()));
        let Some(inclusion) = self.module().inclusion_of(db, at.file) else { return Vec::new() };
        let Some(branch) = conditionals::enclosing(lexed, at.range.start()).pop() else { return Vec::new() };

        // The later branches of the chain, and the file's other chains, tell the values that are allowed.
        let mut tests = branch.tests(db, inclusion);
        let names: BTreeSet<_> = tests.iter().map(|test| test.name.clone()).collect();
        tests.extend(conditionals::all_tests(db, inclusion).filter(|test| names.contains(&test.name)));

        let own = |test: &Test| self.own_finding(at.file, test, "the shader stops with `#error` without it");
        let mut leads =
            self.settings_of(&tests, false, |test| self.witness.definition(&test.name).or_else(|| own(test)));
        if !branch.has_alternatives(lexed) && names.len() > 1 && !leads.is_empty() {
            leads.rotate_left(1);
        }
        leads
    }

    /// Switches on a branch that declares `name`, or that brings in a file which mentions it.
    fn inactive_declarations(&self, name: &str) -> Vec<Lead> {
        let db = self.db();
        let inclusions = self.module().imports(db).iter().flat_map(|module| module.inclusions(db));
        let inclusions = self.module().inclusions(db).iter().chain(inclusions);
        let places = inclusions.flat_map(|&inclusion| {
            let ranges = hir::parse(db, inclusion).inactive_ranges().iter();
            ranges.flat_map(move |&range| self.providers(inclusion, range, name)).map(move |offset| (inclusion, offset))
        });
        self.activating(places)
    }

    /// Switches on a branch that has a `return` for the function whose name is `at`.
    fn inactive_returns(&self, at: Span) -> Vec<Lead> {
        let (db, text) = (self.db(), at.file.lexed(self.db()).text());
        let Some(inclusion) = self.module().inclusion_of(db, at.file) else { return Vec::new() };
        let parse = hir::parse(db, inclusion);
        let function = DefId::around(db, inclusion, TextRange::empty(parse.tree_offset(at.range.start())));
        let Some(whole) = function.map(|def| Origin::in_header(def, Site::Whole).span(db).range) else {
            return Vec::new();
        };
        let ranges = parse.inactive_ranges().iter().filter(|&&range| whole.contains_range(range));
        let returns = ranges.flat_map(|&range| text[range].match_indices("return").map(move |(at, _)| (range, at)));
        self.activating(returns.map(|(range, offset)| (inclusion, range.start() + TextSize::new(offset as u32))))
    }

    /// Ways to make one of these inactive places active.
    fn activating(&self, places: impl Iterator<Item = (Inclusion, TextSize)>) -> Vec<Lead> {
        let db = self.db();
        let with_branches = |(inclusion, offset): (Inclusion, TextSize)| {
            let mut branches = conditionals::enclosing(inclusion.file(db).lexed(db), offset);
            branches.retain(|branch| !is_active(db, inclusion, branch));
            (inclusion, branches)
        };
        let places: Vec<_> = places.take(MAX_DECLARATIONS).map(with_branches).collect();

        let leads = places.iter().flat_map(|(inclusion, branches)| {
            let is_choice =
                places.iter().any(|(other, others)| other == inclusion && are_alternatives(branches, others));
            let tests: Vec<_> = branches.iter().flat_map(|branch| branch.tests(db, *inclusion)).collect();
            self.settings_of(&tests, inclusion.module(db) != self.module(), |test| {
                let own = || self.own_finding(inclusion.file(db), test, "an `#if` chain needs it to choose a branch");
                self.witness.definition(&test.name).or_else(|| is_choice.then(own).flatten())
            })
        });
        leads.map(|lead| Lead { is_required: true, ..lead }).collect()
    }

    /// The places in an inactive range that declare `name`, or bring in a file in which it occurs.
    fn providers(&self, inclusion: Inclusion, range: TextRange, name: &str) -> Vec<TextSize> {
        let (db, lexed) = (self.db(), inclusion.file(self.db()).lexed(self.db()));
        let text = &lexed.text()[range];
        let mentions = |file_name: &str| {
            let paths = db.files_named(&file_name.to_lowercase()).paths(db).iter();
            paths.take(MAX_DECLARATIONS).any(|path| declarations(db.file(path).lexed(db), name).next().is_some())
        };
        let references = syntax::skim::referenced_files(text).filter(|(_, file_name)| mentions(file_name));
        let references = references.map(|(offset, _)| range.start() + TextSize::new(offset as u32));

        let own = text.contains(name).then(|| declarations(lexed, name).filter(|&offset| range.contains(offset)));
        own.into_iter().flatten().chain(references).collect()
    }

    /// Leaves a branch that cannot be meant for this compiler, by a macro that the build defines.
    fn out_of_foreign_branch(&self, error: &Diagnostic) -> Vec<Lead> {
        let (db, file) = (self.db(), error.at.file);
        let (lexed, Some(inclusion)) = (file.lexed(db), self.module().inclusion_of(db, file)) else {
            return Vec::new();
        };
        let mut leads = Vec::new();
        for branch in conditionals::enclosing(lexed, error.at.range.start()).iter().rev() {
            let inside = self.diagnostics.iter().filter(|it| it.is_error() && it.at.file == file);
            let inside = inside.map(|it| it.at.range.start()).filter(|&start| branch.body.contains(start));
            let lines: BTreeSet<_> = inside.map(|start| lexed.line_of(start)).collect();
            if lines.len() >= MIN_FOREIGN_LINES || is_blocking(error) {
                let settings =
                    self.settings_of(&branch.tests(db, inclusion), false, |it| self.witness.definition(&it.name));
                leads.extend(
                    settings.into_iter().map(|lead| Lead { leaves: Some(Span { file, range: branch.body }), ..lead }),
                );
            }
        }
        leads
    }

    /// A macro that stands where no expression or type can is most often an attribute or a qualifier.
    fn empty_macros(&self, at: Span) -> Vec<Lead> {
        let lexed = at.file.lexed(self.db());
        let line = lexed.line_of(at.range.start());
        let first = lexed.tokens().partition_point(|token| lexed.line_of(token.range.start()) < line);
        let on_line = lexed.tokens()[first..].iter().take_while(|token| lexed.line_of(token.range.start()) == line);

        let assumed_here = &self.module().config(self.db()).options(self.db()).assumed_macros;
        let is_unknown = |word: &&str| assumed_here.iter().any(|(name, value)| name == word && value.known().is_none());
        let lead =
            |name| Some(Lead::defining(name, assumed(&self.witness.definition(name)?, Some(String::new()), false)));
        on_line.map(|token| &lexed.text()[token.range]).filter(is_unknown).filter_map(lead).collect()
    }

    /// The macros that count as 0 in a condition, though the build defines them.
    fn undefined_in_conditions(&self) -> Vec<Lead> {
        let db = self.db();
        let mut tests = Vec::new();
        for warning in self.diagnostics.iter().filter(|it| it.code == codes::UNDEFINED_MACRO_IN_CONDITION) {
            let inclusion = self.module().inclusion_of(db, warning.at.file);
            let of_directive =
                inclusion.into_iter().flat_map(|it| conditionals::tests_at(db, it, warning.at.range.start()));
            // Nothing is wrong with the branch that 0 takes, so a comparison is no reason to leave it.
            tests.extend(of_directive.filter(|test| test.value.is_some()).map(|test| Test { value: None, ..test }));
        }
        self.settings_of(&tests, false, |test| self.witness.definition(&test.name))
    }

    fn tests_of_module(&self) -> impl Iterator<Item = Test> {
        self.module().inclusions(self.db()).iter().flat_map(|&inclusion| conditionals::all_tests(self.db(), inclusion))
    }

    /// Ways to set the tested macros that `find` vouches for: all with their likeliest values, then each alone with
    /// each of its values.
    fn settings_of(&self, tests: &[Test], reaches_imports: bool, find: impl Fn(&Test) -> Option<Finding>) -> Vec<Lead> {
        let (mut together, mut alone) = (Assumptions::default(), Vec::new());
        for test in tests {
            let Some(finding) = (!together.macros.contains_key(&test.name)).then(|| find(test)).flatten() else {
                continue;
            };
            let compared = tests.iter().filter(|other| other.name == test.name).filter_map(|other| other.value.clone());
            let mut values: Vec<_> = finding.values.iter().cloned().chain(compared).map(Some).collect();
            if values.is_empty() {
                // Imports cannot be told that a value is unknown, and they only ask whether there is one.
                values.push(reaches_imports.then(|| "1".to_owned()));
            }
            for value in values {
                let setting = assumed(&finding, value, reaches_imports);
                together.macros.entry(test.name.clone()).or_insert_with(|| setting.clone());
                alone.push(Lead::defining(&test.name, setting));
            }
        }
        (together.macros.len() > 1).then(|| together.into()).into_iter().chain(alone).collect()
    }

    fn own_finding(&self, file: File, test: &Test, text: &str) -> Option<Finding> {
        let line = file.lexed(self.db()).line_of(test.at.start()) - 1;
        let place = Place { path: file.path(self.db()).as_path().into(), line, column: 0 };
        let reason = Reason { text: text.to_owned(), place: Some(place) };
        let finding = Finding { reason, values: Vec::new(), is_confirmed: true };
        (!self.witness.is_declared_by_shader(&test.name)).then_some(finding)
    }
}

impl Lead {
    fn defining(name: &str, assumed: AssumedMacro) -> Self {
        Assumptions { macros: [(name.to_owned(), assumed)].into(), ..Assumptions::default() }.into()
    }
}

impl From<Assumptions> for Lead {
    fn from(assumptions: Assumptions) -> Self {
        Self { assumptions, leaves: None, is_required: false }
    }
}

fn assumed(finding: &Finding, value: Option<String>, reaches_imports: bool) -> AssumedMacro {
    let value = match value {
        _ if !finding.is_confirmed => AssumedValue::Unconfirmed,
        Some(value) => AssumedValue::Known(value),
        None => AssumedValue::Unknown,
    };
    AssumedMacro { value, reason: finding.reason.clone(), reaches_imports }
}

/// Whether the diagnostic means that part of the program was not even read.
pub(super) fn is_blocking(diagnostic: &Diagnostic) -> bool {
    [
        codes::ERROR_DIRECTIVE,
        codes::MISSING_DIRECTIVE_OPERAND,
        codes::INCLUDE_NOT_FOUND,
        codes::MODULE_NOT_FOUND,
        codes::INCOMPLETE_IMPORT,
    ]
    .contains(&diagnostic.code)
}

/// The relative paths under which the file that a diagnostic misses was looked for.
pub(crate) fn missing_paths(db: &dyn Db, diagnostic: &Diagnostic) -> Vec<String> {
    let at = match diagnostic.related.first() {
        Some(&(cause, _)) if diagnostic.code == codes::INCOMPLETE_IMPORT => cause,
        _ if [codes::INCLUDE_NOT_FOUND, codes::MODULE_NOT_FOUND, codes::AMBIGUOUS_FILE].contains(&diagnostic.code) => {
            diagnostic.at
        }
        _ => return Vec::new(),
    };
    let lexed = at.file.lexed(db);
    let written = lexed.text().get(std::ops::Range::<usize>::from(at.range)).unwrap_or_default();
    let quoted = written.strip_prefix(['"', '<']).map(|rest| rest.trim_end_matches(['"', '>']).replace('\\', "/"));

    let directive = lexed.directives_before(at.range.start()).checked_sub(1);
    let is_include =
        directive.and_then(|it| lexed.directive_range(it as u32)).is_some_and(|it| it.contains_range(at.range));
    match quoted {
        quoted if is_include => quoted.into_iter().collect(),
        quoted => hir::source::module_paths(&quoted.unwrap_or_else(|| written.replace('.', "/"))),
    }
}

/// The undefined macros that lead to an `#error`, or that a condition takes for 0, each with a value that it suggests.
pub(crate) fn tested_macros(
    db: &dyn Db,
    inclusion: Inclusion,
    diagnostic: &Diagnostic,
) -> Vec<(String, Option<String>)> {
    let (lexed, offset) = (inclusion.file(db).lexed(db), diagnostic.at.range.start());
    let tests = if diagnostic.code == codes::ERROR_DIRECTIVE {
        conditionals::enclosing(lexed, offset).pop().map(|branch| branch.tests(db, inclusion)).unwrap_or_default()
    } else if diagnostic.code == codes::UNDEFINED_MACRO_IN_CONDITION {
        conditionals::tests_at(db, inclusion, offset)
    } else {
        Vec::new()
    };
    tests.into_iter().map(|test| (test.name, test.value)).collect()
}

/// The places where `name` follows a type or `#define`, or is a case of an enumeration.
fn declarations<'a>(lexed: &'a Lexed, name: &'a str) -> impl Iterator<Item = TextSize> + 'a {
    let tokens = if lexed.text().contains(name) { lexed.tokens() } else { &[] };
    let tokens = tokens.iter().filter(|token| !token.kind.is_trivia());
    let pairs = tokens.clone().zip(tokens.skip(1)).filter(move |(_, token)| &lexed.text()[token.range] == name);
    let declares = move |(before, token): &(&syntax::RawToken, &syntax::RawToken)| match before.kind {
        SyntaxKind::Ident => {
            !matches!(&lexed.text()[before.range], "return" | "else" | "case" | "if" | "ifdef" | "ifndef" | "elif")
        }
        SyntaxKind::Gt | SyntaxKind::Shr | SyntaxKind::RBracket => !token.starts_line,
        SyntaxKind::Comma => token.starts_line,
        _ => false,
    };
    pairs.filter(declares).map(|(_, token)| token.range.start())
}

fn is_active(db: &dyn Db, inclusion: Inclusion, branch: &Branch) -> bool {
    // An inactive range lies inside the branch that is not taken, and around the branches nested in that.
    let text = &inclusion.file(db).lexed(db).text()[branch.body];
    let start = branch.body.end() - TextSize::of(text.trim_start());
    !hir::parse(db, inclusion).inactive_ranges().iter().any(|range| range.contains(start))
}

/// Whether the two lie in different branches of one chain.
fn are_alternatives(left: &[Branch], right: &[Branch]) -> bool {
    left.iter().any(|left| right.iter().any(|right| left.chain() == right.chain() && left.body != right.body))
}
