use expect_test::{Expect, expect};

use super::Project;
use crate::Jump;

fn check_jump(fixture: &str, expected: Expect, jump: impl Fn(&Project) -> Option<Jump>) {
    let project = Project::new(fixture);
    let targets = jump(&project).into_iter().flat_map(|jump| jump.targets);
    expected.assert_eq(targets.map(|target| project.show(target.focus)).collect::<String>().trim_end());
}

fn check(fixture: &str, expected: Expect) {
    check_jump(fixture, expected, |project| crate::definition(project.db(), project.cursor()));
}

fn check_type(fixture: &str, expected: Expect) {
    check_jump(fixture, expected, |project| crate::type_definition(project.db(), project.cursor()));
}

fn check_implementations(fixture: &str, expected: Expect) {
    check_jump(fixture, expected, |project| crate::implementations(project.db(), project, project.cursor()));
}

#[test]
fn locals_shadow_and_overloads_are_exact() {
    check(
        "int a; void f(int a) { { int a; a$0 = 1; } }",
        expect!["main.slang: int a; void f(int a) { { int «a»; a = 1; } }"],
    );
    check(
        "void g(int a) {} void g(float2 a) {} void f() { $0g(float2(1)); }",
        expect!["main.slang: void g(int a) {} void «g»(float2 a) {} void f() { g(float2(1)); }"],
    );
    check(
        "void f() { outer: for (;;) { break out$0er; } }",
        expect!["main.slang: void f() { «outer»: for (;;) { break outer; } }"],
    );
}

#[test]
fn across_imports_and_includes() {
    check(
        r#"
        import a;
        int x = tw$0ice(1);
        //- /a.slang
        #include "b.h"
        //- /b.h
        int twice(int v) { return 2 * v; }
        "#,
        expect!["b.h: int «twice»(int v) { return 2 * v; }"],
    );
    check(
        r#"
        #include "b$0.h"
        //- /b.h
        int b;
        "#,
        expect!["b.h: «»int b;"],
    );
}

#[test]
fn into_the_library() {
    check(
        "float f(float x) { return sat$0urate(x); }",
        expect!["clamp.slang: T «saturate»<T : __BuiltinFloatingPointType>(T x);"],
    );
}

#[test]
fn into_and_out_of_macros() {
    check(
        "
        #define LIMIT 4
        #if LIM$0IT > 2
        #endif
        ",
        expect!["main.slang: #define «LIMIT» 4"],
    );
    check(
        "
        #define TWICE(e) (e + e)
        int f(int n) { return TWICE($0n); }
        ",
        expect!["main.slang: int f(int «n») { return TWICE(n); }"],
    );
    check(
        "
        struct S { int size; };
        #define SIZE(s) s.si$0ze
        int f(S s) { return SIZE(s); }
        ",
        expect!["main.slang: struct S { int «size»; };"],
    );
    check(
        "
        #define ADD(a, b) a + $0b
        ",
        expect!["main.slang: #define ADD(a, «b») a + b"],
    );
    check(
        "
        #define DECLARE(name) static int name##Count;
        DECLARE(hit)
        int f() { return hitCo$0unt; }
        ",
        expect!["main.slang: «DECLARE(hit)»"],
    );
}

#[test]
fn inside_an_inactive_branch() {
    check(
        "
        struct S { int a; };
        int f() {
        #if 0
        #ifdef X
        #else
            S local;
            return local.$0a;
        #endif
        #endif
        }
        ",
        expect!["main.slang: struct S { int «a»; };"],
    );
}

#[test]
fn a_prototype_and_a_constructor_come_second() {
    check(
        "
        int g();
        int f() { return $0g(); }
        int g() { return 1; }
        ",
        expect![[r#"
            main.slang: int «g»() { return 1; }
            main.slang: int «g»();"#]],
    );
    check(
        "struct S { __init(int a) {} } void f() { $0S(1); }",
        expect![[r#"
        main.slang: struct «S» { __init(int a) {} } void f() { S(1); }
        main.slang: struct S { «__init»(int a) {} } void f() { S(1); }"#]],
    );
}

#[test]
fn an_overloaded_operator() {
    check(
        "struct S {} S operator+(S a, S b) { return a; } void f(S s) { s $0+ s; }",
        expect!["main.slang: struct S {} S «operator+»(S a, S b) { return a; } void f(S s) { s + s; }"],
    );
}

#[test]
fn through_a_constraint_and_a_buffer() {
    check(
        "interface I { int id(); } int f<T : I>(T t) { return t.i$0d(); }",
        expect!["main.slang: interface I { int «id»(); } int f<T : I>(T t) { return t.id(); }"],
    );
    check(
        "cbuffer C { float gain; } float f() { return ga$0in; }",
        expect!["main.slang: cbuffer C { float «gain»; } float f() { return gain; }"],
    );
}

#[test]
fn in_unfinished_code() {
    check("void f(int count) { if (cou$0nt > ", expect!["main.slang: void f(int «count») { if (count >"]);
}

#[test]
fn a_type_definition_prefers_the_users_type() {
    check_type(
        "struct L {} StructuredBuffer<L> lights; void f() { lig$0hts; }",
        expect!["main.slang: struct «L» {} StructuredBuffer<L> lights; void f() { lights; }"],
    );
    check_type(
        "struct L {} L make(); void f() { let $0l = make(); }",
        expect!["main.slang: struct «L» {} L make(); void f() { let l = make(); }"],
    );
}

#[test]
fn implementations() {
    check_implementations(
        "
        interface $0I { void run(); }
        struct A : I { void run() {} }
        struct B {}
        extension B : I { void run() {} }
        void f(I i) {}
        ",
        expect![[r#"
            main.slang: struct «A» : I { void run() {} }
            main.slang: «extension» B : I { void run() {} }"#]],
    );
    check_implementations(
        "
        interface I { void $0run(); }
        //- /other.slang
        import main;
        struct A : I { void run() {} void run(int times) {} }
        struct B { void run() {} }
        ",
        expect!["other.slang: struct A : I { void «run»() {} void run(int times) {} }"],
    );
}

#[test]
fn a_member_from_a_macro_is_in_its_body_and_at_its_call() {
    check(
        "
        #define FIELDS int size;
        struct S { FIELDS };
        int f(S s) { return s.si$0ze; }
        ",
        expect![[r#"
            main.slang: #define FIELDS int «size»;
            main.slang: struct S { «FIELDS» };"#]],
    );
}

#[test]
fn a_template_leads_to_its_specialisation_and_a_dependent_name_to_each_meaning() {
    check(
        "
        //- /main.hlsl
        template<typename T> int tag(T x) { return 1; }
        template<> int tag(int x) { return 2; }
        int f(int n) { return ta$0g(n); }
        ",
        expect!["main.hlsl: template<> int «tag»(int x) { return 2; }"],
    );
    check(
        "
        //- /main.hlsl
        struct Box { float area; };
        struct Disc { float area; };
        template<typename T> float measure(T shape) { return shape.ar$0ea; }
        float f(Box box, Disc disc) { return measure(box) + measure(disc); }
        ",
        expect![[r#"
            main.hlsl: struct Box { float «area»; };
            main.hlsl: struct Disc { float «area»; };"#]],
    );
}
