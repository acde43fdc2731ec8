//! Checking one test, and comparing each line's results with its comments.

use std::cmp::Reverse;

use diagnostics::Severity;
use hir::def::{Origin, Part, Site};
use hir::diagnostic::Diagnostic;
use hir::fixture::Fixture;
use hir::infer::infer;
use hir::{Db, File, Module, Span};

use crate::document::{self, Test};
use crate::expectation::{self, Expectation};

pub struct Mismatch {
    /// In the Markdown file.
    pub line: usize,
    pub message: String,
}

pub fn mismatches(test: &Test<'_>) -> Vec<Mismatch> {
    let fixture = Fixture::with_options(&fixture_text(test), test.options.clone());
    let db = &fixture.db;
    let modules = fixture.module().reachable(db);
    let diagnostics: Vec<_> = modules.iter().flat_map(|&module| hir::module_diagnostics(db, module)).collect();
    let types: Vec<_> = modules.iter().flat_map(|&module| types_in(db, module)).collect();

    let mut mismatches = Vec::new();
    for (source, &file) in test.files.iter().zip(&fixture.files) {
        for (index, &(line, text)) in source.lines.iter().enumerate() {
            // What is missing at the end of a file counts for its last line.
            let is_here =
                |span: Span| span.file == file && line_of(db, file, span).min(source.lines.len() - 1) == index;
            let found = diagnostics.iter().filter(|it| is_here(it.at)).collect();
            let ty = || types.iter().filter(|it| is_here(it.span)).max_by_key(|it| it.rank()).map(|it| &*it.ty);
            let messages = compare(text, found, ty).into_iter();
            mismatches.extend(messages.map(|message| Mismatch { line, message: format!("{message}\n      {text}") }));
        }
    }
    mismatches
}

fn fixture_text(test: &Test<'_>) -> String {
    let mut text = String::new();
    for file in &test.files {
        text += &format!("//- {}\n", file.path);
        text.extend(file.lines.iter().flat_map(|&(_, line)| [line, "\n"]));
    }
    text
}

fn line_of(db: &dyn Db, file: File, span: Span) -> usize {
    file.text(db).as_deref().unwrap()[..span.range.start().into()].matches('\n').count()
}

/// Every error and warning must be expected. A hint counts only where a comment asks for it.
fn compare<'a>(line: &str, mut found: Vec<&Diagnostic>, ty: impl Fn() -> Option<&'a str>) -> Vec<String> {
    let mut messages = Vec::new();
    for (comment, expectation) in expectation::on_line(line) {
        match expectation {
            None => messages.push(format!("`// {comment}` is not `type:`, `error:`, `warning:` or `hint:`")),
            Some(Expectation::Type(expected)) => match ty() {
                Some(ty) if ty == expected => {}
                Some(ty) => messages.push(format!("the type is `{ty}`, not `{expected}`")),
                None => messages.push("nothing on this line has a type".to_owned()),
            },
            Some(expected) => match found.iter().position(|diagnostic| expected.matches(diagnostic)) {
                Some(index) => _ = found.remove(index),
                None => messages.push(format!("missing {comment}")),
            },
        }
    }
    let unexpected = found.into_iter().filter(|it| it.severity != Severity::Hint);
    messages.extend(unexpected.map(|it| format!("unexpected {}", expectation::comment_for(it))));
    messages
}

/// A local variable or an expression.
struct Typed {
    span: Span,
    is_local: bool,
    ty: String,
}

impl Typed {
    /// A line's type is that of the first local that it declares, or else of its longest expression.
    fn rank(&self) -> impl Ord + use<> {
        (self.is_local.then_some(Reverse(self.span.range.start())), self.span.range.len())
    }
}

fn types_in(db: &dyn Db, module: Module) -> Vec<Typed> {
    let mut types = Vec::new();
    for &def in module.inclusions(db).iter().flat_map(|&inclusion| hir::all_declarations(db, inclusion)) {
        let inference = infer(db, def, Part::Body);
        let locals = inference.local_types.iter().map(|(local, ty)| (Site::Local(local), ty));
        let expressions = inference.types.iter().map(|(expr, ty)| (Site::Expr(expr), ty));
        types.extend(locals.chain(expressions).map(|(site, ty)| Typed {
            span: Origin { def, part: Part::Body, site }.span(db),
            is_local: matches!(site, Site::Local(_)),
            ty: ty.display_in(db, def.dialect(db)).to_string(),
        }));
    }
    types
}

#[test]
fn each_kind_of_wrong_comment_fails() {
    let text = "```slang\nvoid f() {\nlet a = 1; // type: float\nb;\n1; // error: E30015\n2; // eror: E30015\n}\n```";
    let found = mismatches(&document::parse(text).unwrap()[0]);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.line)), [3, 4, 5, 6]);
}
