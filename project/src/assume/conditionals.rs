//! The `#if` chains around a place in a file, and the undefined macros that decide them.

use hir::{Db, Inclusion};
use syntax::{Lexed, SyntaxKind, TextRange, TextSize};

/// How deep the macros in a condition are followed.
const MAX_MACRO_DEPTH: usize = 4;
/// How many tokens of a condition and its macros are looked at.
const MAX_TOKENS: usize = 1_000;

/// A branch, with the earlier ones of its chain.
pub(super) struct Branch {
    /// The indices of the directives from the `#if` to this branch's own.
    directives: Vec<u32>,
    /// Its text, up to the next directive of the chain.
    pub body: TextRange,
}

/// An undefined macro in a condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Test {
    pub name: String,
    /// A value that the condition suggests. `None` if it only asks whether the macro is defined.
    pub value: Option<String>,
    /// The directive.
    pub at: TextRange,
}

/// The branches around `offset`, the outermost first.
pub(super) fn enclosing(lexed: &Lexed, offset: TextSize) -> Vec<Branch> {
    let file_end = TextSize::of(lexed.text());
    let (mut open, mut found): (Vec<Vec<u32>>, Vec<Branch>) = Default::default();
    for (index, range) in (0..).map_while(|index| Some((index, lexed.directive_range(index)?))) {
        let keyword = words(lexed, index).next().map_or("", |(_, word)| word);
        if matches!(keyword, "if" | "ifdef" | "ifndef") {
            open.push(vec![index]);
        } else if matches!(keyword, "elif" | "else" | "endif")
            && let Some(mut chain) = open.pop()
        {
            let start = chain.last().and_then(|&last| lexed.directive_range(last)).map_or(file_end, TextRange::end);
            if start <= offset && offset < range.start() {
                found.push(Branch { directives: chain.clone(), body: TextRange::new(start, range.start()) });
            }
            chain.push(index);
            open.extend((keyword != "endif").then_some(chain));
        }
    }
    found.reverse();
    found
}

impl Branch {
    /// Identifies the chain within its file.
    pub fn chain(&self) -> u32 {
        self.directives[0]
    }

    /// Those of its own condition first, then those of the earlier branches.
    pub fn tests(&self, db: &dyn Db, inclusion: Inclusion) -> Vec<Test> {
        self.directives.iter().rev().flat_map(|&index| tests_in(db, inclusion, index)).collect()
    }

    /// Whether one of the conditions has an `||`, which in a guard means that it demands several macros.
    pub fn has_alternatives(&self, lexed: &Lexed) -> bool {
        self.directives.iter().any(|&index| words(lexed, index).any(|(kind, _)| kind == SyntaxKind::PipePipe))
    }
}

/// The tests of every condition in the file, by which a macro's value can be guessed.
pub(super) fn all_tests(db: &dyn Db, inclusion: Inclusion) -> impl Iterator<Item = Test> {
    let count = inclusion.file(db).lexed(db).directive_tokens().len() as u32;
    (0..count).flat_map(move |index| tests_in(db, inclusion, index))
}

/// The tests of the directive that `offset` lies in.
pub(super) fn tests_at(db: &dyn Db, inclusion: Inclusion, offset: TextSize) -> Vec<Test> {
    tests_in(db, inclusion, inclusion.file(db).lexed(db).directives_before(offset).saturating_sub(1) as u32)
}

/// The undefined macros of one directive, if it is a condition. One of unknown value counts as undefined.
fn tests_in(db: &dyn Db, inclusion: Inclusion, index: u32) -> Vec<Test> {
    let lexed = inclusion.file(db).lexed(db);
    let (Some(at), Some((_, keyword))) = (lexed.directive_range(index), words(lexed, index).next()) else {
        return Vec::new();
    };
    let mut condition: Vec<_> = words(lexed, index).skip(1).collect();
    match keyword {
        "ifdef" | "ifndef" => condition.insert(0, (SyntaxKind::Ident, "defined")),
        "if" | "elif" => {}
        _ => return Vec::new(),
    }

    // An include guard, or a default.
    let next: Vec<_> = words(lexed, index + 1).map(|(_, word)| word).take(2).collect();
    let own = next.strip_prefix(&["define"]).unwrap_or_default();

    let mut collector = Collector { db, inclusion, at, tokens_left: MAX_TOKENS, tests: Vec::new() };
    collector.collect(&condition, own, 0);
    collector.tests
}

type Word<'t> = (SyntaxKind, &'t str);

/// The tokens of a directive after its `#`.
fn words(lexed: &Lexed, index: u32) -> impl Iterator<Item = Word<'_>> {
    let line = lexed.directive_tokens().get(index as usize).cloned().unwrap_or_default();
    let tokens = lexed.tokens()[line].iter().filter(|token| !token.kind.is_trivia()).skip(1);
    tokens.map(|token| (token.kind, &lexed.text()[token.range]))
}

struct Collector<'db> {
    db: &'db dyn Db,
    inclusion: Inclusion,
    at: TextRange,
    tokens_left: usize,
    tests: Vec<Test>,
}

impl Collector<'_> {
    fn collect(&mut self, words: &[Word<'_>], ignored: &[&str], depth: usize) {
        let words = words.iter().filter(|(kind, _)| !matches!(kind, SyntaxKind::LParen | SyntaxKind::RParen));
        let words: Vec<_> = words.copied().take(self.tokens_left).collect();
        self.tokens_left -= words.len();

        for (index, &(kind, name)) in words.iter().enumerate() {
            if kind != SyntaxKind::Ident || matches!(name, "defined" | "true" | "false") || ignored.contains(&name) {
                continue;
            }
            let is_existence_test = index > 0 && words[index - 1].1 == "defined";
            match self.definition(name) {
                None => {
                    let value = (!is_existence_test).then(|| self.suggested_value(&words[index + 1..]));
                    self.tests.push(Test { name: name.to_owned(), value, at: self.at });
                }
                Some(definition) if !is_existence_test && depth < MAX_MACRO_DEPTH => {
                    let body = Lexed::new(definition.replacement());
                    let tokens = body.tokens().iter().filter(|token| !token.kind.is_trivia());
                    let tokens: Vec<_> = tokens.map(|token| (token.kind, &body.text()[token.range])).collect();
                    let parameters: Vec<_> = definition.parameters.iter().flatten().map(|it| it.as_str()).collect();
                    self.collect(&tokens, &parameters, depth + 1);
                }
                Some(_) => {}
            }
        }
    }

    fn definition(&self, name: &str) -> Option<std::sync::Arc<syntax::Macro>> {
        self.inclusion.macro_at(self.db, self.at.start(), name).filter(|it| it.replacement() != name).cloned()
    }

    /// What the macro is compared with, and 1 if it is only tested for being true.
    fn suggested_value(&self, after: &[Word<'_>]) -> String {
        use SyntaxKind::{BangEq, EqEq, Gt, GtEq, Ident, IntLiteral, Lt, LtEq};
        match *after {
            [(Gt, _), (IntLiteral, bound), ..] => syntax::literal::integer_value(bound).0.saturating_add(1).to_string(),
            [(EqEq | BangEq | GtEq | LtEq | Lt, _), (kind, other), ..]
                if kind == IntLiteral || kind == Ident && self.definition(other).is_some() =>
            {
                other.to_owned()
            }
            _ => "1".to_owned(),
        }
    }
}
