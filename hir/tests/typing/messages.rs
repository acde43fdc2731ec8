//! What the files in `spec/` cannot state: the full wording of messages, and generated programs.

use hir::fixture::Fixture;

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
