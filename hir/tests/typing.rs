//! The typing rules, as the files in `typing/` state them.
//!
//! A comment at the end of a line says what that line gives: `// : float3` is the type of the local that it declares,
//! and `// E30019 W30081` are its errors and warnings. A line without such a comment has no error.

use std::path::Path;

use hir::def::{Origin, Part, Site};
use hir::diagnostic::Severity;
use hir::fixture::Fixture;
use hir::infer::infer;

fn mismatches(text: &str) -> Vec<String> {
    let fixture = Fixture::new(text);
    let (db, file) = (&fixture.db, fixture.files[0]);
    let source = file.text(db).as_deref().unwrap();
    let line_of = |span: hir::Span| source[..span.range.start().into()].matches('\n').count();
    let diagnostics = hir::module_diagnostics(db, fixture.module());
    let mut locals = Vec::new();
    for &def in hir::all_declarations(db, fixture.inclusion(file)) {
        for (id, ty) in infer(db, def, Part::Body).local_types.iter() {
            let span = Origin { def, part: Part::Body, site: Site::Local(id) }.span(db);
            locals.push((line_of(span), format!(": {}", ty.display(db))));
        }
    }
    let mut problems = Vec::new();
    for (index, line) in source.lines().enumerate().filter(|(_, line)| !line.trim_start().starts_with("//")) {
        let expected = line.split_once("// ").map_or("", |(_, comment)| comment);
        let here: Vec<_> = diagnostics.iter().filter(|it| it.at.file == file && line_of(it.at) == index).collect();
        let codes = here.iter().filter_map(|it| match it.severity {
            Severity::Error => Some(format!("E{}", it.code.0)),
            Severity::Warning if expected.contains('W') => Some(format!("W{}", it.code.0)),
            _ => None,
        });
        let ty = locals.iter().rfind(|(line, _)| *line == index && expected.starts_with(':'));
        let found = ty.map(|(_, ty)| ty.clone()).into_iter().chain(codes).collect::<Vec<_>>().join(" ");
        if found != expected {
            let messages: Vec<_> = here.iter().map(|it| &it.message).collect();
            problems.push(format!("{}: {}\n    gives `{found}` {messages:?}", index + 1, line.trim()));
        }
    }
    problems
}

#[test]
fn every_line_gives_what_it_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typing");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    let check = |path: &Path| {
        let name = path.file_name().unwrap().display().to_string();
        mismatches(&std::fs::read_to_string(path).unwrap()).into_iter().map(move |problem| format!("{name}:{problem}"))
    };
    let problems: Vec<_> = paths.iter().flat_map(|path| check(path)).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

fn messages(text: &str) -> String {
    let fixture = Fixture::new(text);
    let errors = hir::module_diagnostics(&fixture.db, fixture.module()).into_iter().filter(|it| it.is_error());
    let describe = |error: hir::diagnostic::Diagnostic| {
        let notes: String = error.related.iter().map(|(_, note)| format!("  {note}\n")).collect();
        format!("{}\n{notes}", error.message)
    };
    errors.map(describe).collect()
}

#[test]
fn a_failed_call_lists_each_overload_with_its_reason() {
    let found = messages(
        "struct Sky {};
        void shade(float3 normal) {}
        void shade(Sky sky) {}
        void shade(Sky sky, float haze) {}
        void draw(float2 uv) { shade(uv); }",
    );
    expect_test::expect![[r#"
        no overload of `shade` takes (float2)
          `void shade(float3 normal)`: argument 1 is `float2` where `float3` is expected
          `void shade(Sky sky)`: argument 1 is `float2` where `Sky` is expected
          `void shade(Sky sky, float haze)`: takes 2 arguments, not 1
    "#]]
    .assert_eq(&found);
}

#[test]
fn a_misspelling_gets_a_suggestion() {
    let found = messages(
        "struct Surface { float roughness; };
        float shade(Surface surface) { return surface.roughnes + saturat(1.0) + surfase.roughness; }",
    );
    expect_test::expect![[r#"
        `Surface` has no member `roughnes`; did you mean `roughness`?
        `saturat` is not declared; did you mean `saturate`?
        `surfase` is not declared; did you mean `surface`?
    "#]]
    .assert_eq(&found);
}

#[test]
fn a_pasted_space_is_named() {
    let found = messages("void f() { float\u{a0}x = 1; }");
    assert!(found.contains("invisible character U+00A0"), "{found}");
}

#[test]
fn definitions_that_lead_back_to_themselves_are_errors() {
    let programs = [
        "struct A<T> { typealias X = A<A<T>>.X; }; A<int>.X value;",
        "struct A : B {}; struct B : A { int x; }; void f(A a) { a.x = 1; A b = { 1 }; B c = a; }",
        "struct A { A inner; int x; }; void f() { A a = { 1 }; A b; }",
        "static let a = a;",
        "enum A { b = c, c = b };",
        "struct A<T> where A<T>(T) {}; A<int> value;",
        "struct A { __implicit_conversion(1) __init<T>(T t) where A(T) implicit {} }; void f() { A a = 1; }",
    ];
    for program in programs {
        assert_ne!(messages(program), "", "{program}");
    }
}

#[test]
fn deeply_nested_lists_are_checked_once_each() {
    let structs: String = (0..30).map(|level| format!("struct S{} {{ S{level} a; int b; }};", level + 1)).collect();
    let list = format!("{}1{}", "{".repeat(31), "}".repeat(31));
    assert_eq!(messages(&format!("struct S0 {{ int a; }}; {structs} static const S30 value = {list};")), "");
}

#[test]
fn everything_that_a_conformance_lacks_is_named_at_once() {
    let found = messages("interface I { associatedtype Item; int count(); Item first(); }; struct S : I {};");
    assert!(found.starts_with("`S` does not provide `Item`, `count`\n"), "{found}");
}
