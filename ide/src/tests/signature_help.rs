use expect_test::{Expect, expect};

use super::Project;

fn check(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let shown = crate::signature_help(project.db(), project.cursor()).map(|help| {
        let crate::Signature { label, active_parameter, .. } = &help.signatures[help.active];
        let mut text = label.text.clone();
        if let Some(range) = label.parameters.get(*active_parameter) {
            text.replace_range(range.clone(), &format!("«{}»", &label.text[range.clone()]));
        }
        text
    });
    expected.assert_eq(&shown.unwrap_or_default());
}

#[test]
fn nested_and_unclosed_calls() {
    check("int g(int a, int b = 2); void f() { g(g(1, 2), $0", expect!["int g(int a, «int b = 2»)"]);
    check("int g(int a, int b); int h(int c); void f() { g(1, h($0)); }", expect!["int h(«int c»)"]);
    check("int g(int a, int b); void f(int x) { g(x < 1 ? 1 : 0, (2 + $0", expect!["int g(int a, «int b»)"]);
    check(
        "int g(int a, int b); T id<T, U>(T t); void f() { g(id<int, int>(1)$0, 2); }",
        expect!["int g(«int a», int b)"],
    );
}

#[test]
fn the_overload_with_room_and_matching_types() {
    check(
        "void g(int a); void g(int a, int b); void g(float2 a, float2 b); void f(float2 v) { g(v, $0); }",
        expect!["void g(float2 a, «float2 b»)"],
    );
}

#[test]
fn methods_and_constructors() {
    check(
        "struct B<T> { void put(T item) {} } void f(B<int> b) { b.put($0); }",
        expect!["void B<int>.put(«int item»)"],
    );
    check(
        "struct S { __init(int size, bool fill) {} } void f() { S(1, $0 }",
        expect!["S.__init(int size, «bool fill»)"],
    );
    check("struct P { float x; float y; } void f() { P(1, $0); }", expect!["P(float x, «float y»)"]);
    check("void f() { float3(1, 2, $0); }", expect!["float3(float x, float y, «float z»)"]);
}

#[test]
fn generic_arguments() {
    check("struct G<T, let N : int = 4> {} void f() { G<float, $0", expect!["G<T, «let N : int = 4»>"]);
    check("void f() { vector<$0 }", expect!["vector<«T = float», let N : int = 4>"]);
}

#[test]
fn macros_and_attributes() {
    check(
        "
        #define LOG(level, ...) 0
        int a = LOG(1, 2, $0);
        ",
        expect!["LOG(level, «...»)"],
    );
    check("[numthreads(8, $0)] void f() {}", expect!["numthreads(int x, «int y», int z)"]);
}

#[test]
fn nothing_outside_a_call() {
    check("void g(int a); void f() { g(1)$0; }", expect![[r#""#]]);
    check("void f(int a, $0) {}", expect![[r#""#]]);
}

#[test]
fn the_arguments_so_far_choose_the_overload() {
    check("float4 f(float2 uv) { return float4(1, uv, $0); }", expect!["float4(float x, float2 yz, «float w»)"]);
    check(
        "void g(float a, int b); void g(float3 a, bool c); void f(int3 v) { g(v, $0); }",
        expect!["void g(float3 a, «bool c»)"],
    );
}

#[test]
fn a_derivative_has_its_own_signature() {
    let function = "[Differentiable] float g(float x, int n) { return x; }";
    check(
        &format!("{function} void f() {{ fwd_diff(g)($0); }}"),
        expect!["DifferentialPair<float> fwd_diff(g)(«DifferentialPair<float> x», int n)"],
    );
    check(
        &format!("{function} void f() {{ bwd_diff(g)(a, 1, $0); }}"),
        expect!["void bwd_diff(g)(inout DifferentialPair<float> x, int n, «float resultGradient»)"],
    );
}
