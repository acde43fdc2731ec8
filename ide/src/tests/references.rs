use expect_test::{Expect, expect};

use super::Project;
use crate::Reference;

fn show(project: &Project, references: &[Reference]) -> String {
    references.iter().map(|reference| format!("{:?} {}", reference.usage, project.show(reference.span))).collect()
}

fn check(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    expected.assert_eq(&show(&project, &crate::references(project.db(), &project, project.cursor())));
}

fn check_highlights(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    expected.assert_eq(&show(&project, &crate::highlights(project.db(), project.cursor())));
}

#[test]
fn one_overload_in_every_file() {
    check(
        "
        int $0fold(int a) { return a; }
        int fold(int a, int b) { return fold(a); }
        //- /user.slang
        import main;
        // fold
        int f(int x) { return fold(fold(x), 2); }
        //- /stranger.slang
        int fold(int a) { return fold(a); }
        ",
        expect![[r#"
            Declaration main.slang: int «fold»(int a) { return a; }
            Read main.slang: int fold(int a, int b) { return «fold»(a); }
            Read user.slang: int f(int x) { return fold(«fold»(x), 2); }
        "#]],
    );
}

#[test]
fn a_requirement_and_what_meets_it() {
    check(
        "
        interface I { int id(); }
        struct A : I { int $0id() { return 1; } }
        struct B : I { int id() { return 2; } }
        struct C { int id() { return 3; } }
        int f<T : I>(T t, B b, C c) { return t.id() + b.id() + c.id(); }
        ",
        expect![[r#"
            Declaration main.slang: interface I { int «id»(); }
            Declaration main.slang: struct A : I { int «id»() { return 1; } }
            Declaration main.slang: struct B : I { int «id»() { return 2; } }
            Read main.slang: int f<T : I>(T t, B b, C c) { return t.«id»() + b.id() + c.id(); }
            Read main.slang: int f<T : I>(T t, B b, C c) { return t.id() + b.«id»() + c.id(); }
        "#]],
    );
}

#[test]
fn a_header_in_two_programs() {
    check(
        r#"
        #include "shared.h"
        int a = li$0mit;
        //- /second.slang
        #include "shared.h"
        int b = limit;
        //- /shared.h
        static const int limit = 3;
        "#,
        expect![[r#"
            Read main.slang: int a = «limit»;
            Read second.slang: int b = «limit»;
            Declaration shared.h: static const int «limit» = 3;
        "#]],
    );
}

#[test]
fn macro_bodies_and_inactive_branches() {
    check(
        "
        struct S { int $0size; };
        #define SIZE(s) s.size
        int f(S s) {
        #ifdef OTHER
            return s.size;
        #endif
            return SIZE(s);
        }
        ",
        expect![[r#"
            Declaration main.slang: struct S { int «size»; };
            Read main.slang: #define SIZE(s) s.«size»
            Read main.slang: return s.«size»;
        "#]],
    );
}

#[test]
fn a_macro() {
    check(
        "
        #ifndef TAPS
        #define TA$0PS 4
        #endif
        int a[TAPS];
        #undef TAPS
        //- /stranger.slang
        #define TAPS 9
        ",
        expect![[r#"
            Read main.slang: #ifndef «TAPS»
            Declaration main.slang: #define «TAPS» 4
            Read main.slang: int a[«TAPS»];
            Read main.slang: #undef «TAPS»
        "#]],
    );
}

#[test]
fn a_constructor() {
    check(
        "struct S { __in$0it(int a) {} __init() {} } void f() { S a = S(1); S b = S(); }",
        expect![[r#"
        Declaration main.slang: struct S { «__init»(int a) {} __init() {} } void f() { S a = S(1); S b = S(); }
        Read main.slang: struct S { __init(int a) {} __init() {} } void f() { S a = «S»(1); S b = S(); }
    "#]],
    );
}

#[test]
fn highlights_tell_writes_from_reads() {
    check_highlights(
        "
        void fill(out float2 v);
        void f() {
            float2 $0v;
            fill(v);
            v.x += v.y;
            { int v; v++; }
        }
        ",
        expect![[r#"
            Declaration main.slang: float2 «v»;
            Write main.slang: fill(«v»);
            Write main.slang: «v».x += v.y;
            Read main.slang: v.x += «v».y;
        "#]],
    );
}

#[test]
fn the_uses_of_an_operator() {
    check(
        "
        struct V { float x; }
        V $0operator+(V a, V b) { return a; }
        //- /user.slang
        import main;
        V f(V a) { return a + V(a.x + 1); }
        ",
        expect![[r#"
            Declaration main.slang: V «operator+»(V a, V b) { return a; }
            Read user.slang: V f(V a) { return a «+» V(a.x + 1); }
        "#]],
    );
}
