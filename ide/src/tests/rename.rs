use expect_test::{Expect, expect};

use super::Project;
use crate::Edit;

fn check(fixture: &str, name: &str, expected: Expect) {
    let project = Project::new(fixture);
    let outcome = crate::rename(project.db(), &project, project.cursor(), name).map(|spans| {
        project.edited(&spans.into_iter().map(|span| Edit { span, text: name.to_owned() }).collect::<Vec<_>>())
    });
    expected.assert_eq(outcome.unwrap_or_else(|reason| reason).trim_end());
}

#[test]
fn a_local_leaves_its_namesakes() {
    check(
        "int f(int n) { { int $0n = 1; n++; } return n; }",
        "length",
        expect!["int f(int n) { { int length = 1; length++; } return n; }"],
    );
}

#[test]
fn a_type_across_files() {
    check(
        "
        struct $0Ray { Ray flipped() { return Ray(); } }
        //- /user.slang
        import main;
        extension Ray {}
        Ray make() { return (Ray)0; }
        ",
        "Beam",
        expect![[r#"
            struct Beam { Beam flipped() { return Beam(); } }
            import main;
            extension Beam {}
            Beam make() { return (Beam)0; }"#]],
    );
}

#[test]
fn every_branch_and_every_prototype() {
    check(
        "
        float bias(float d);
        #if SHADOW
        float bias(float d) { return d; }
        #else
        float bi$0as(float d) { return 0; }
        #endif
        float f() { return bias(1); }
        ",
        "offset",
        expect![[r#"
            float offset(float d);
            #if SHADOW
            float offset(float d) { return d; }
            #else
            float offset(float d) { return 0; }
            #endif
            float f() { return offset(1); }"#]],
    );
    check(
        "
        int f() {
        #if A
            int v = 1;
        #else
            int v = 2;
        #endif
            return $0v;
        }
        ",
        "w",
        expect![[r#"
            int f() {
            #if A
                int w = 1;
            #else
                int w = 2;
            #endif
                return w;
            }"#]],
    );
}

#[test]
fn an_extern_with_its_export() {
    check(
        "
        extern static const int $0kTaps;
        //- /config.slang
        export static const int kTaps = 4;
        ",
        "kCount",
        expect![[r#"
            extern static const int kCount;
            export static const int kCount = 4;"#]],
    );
}

#[test]
fn a_macro_and_its_parameter() {
    check(
        "
        #define $0SQ(x) x * x
        #define QUAD(x) SQ(SQ(x))
        int a = QUAD(SQ(2));
        ",
        "SQUARE",
        expect![[r#"
            #define SQUARE(x) x * x
            #define QUAD(x) SQUARE(SQUARE(x))
            int a = QUAD(SQUARE(2));"#]],
    );
    check(
        "
        #define SQ($0x) x * x
        int x;
        ",
        "value",
        expect![[r#"
            #define SQ(value) value * value
            int x;"#]],
    );
}

#[test]
fn the_library_and_the_language_are_refused() {
    check("float f() { return s$0in(1.0); }", "g", expect!["`sin` belongs to the standard library."]);
    check(
        "struct S : IComparable { bool equ$0als(S o) { return true; } bool lessThan(S o) { return true; } bool lessThanOrEquals(S o) { return true; } }",
        "same",
        expect!["`S.equals` meets `IComparable.equals`, which belongs to the standard library."],
    );
    check("int $0a;", "return", expect!["`return` is a word of the language."]);
    check("int $0a;", "a b", expect!["`a b` is not a name."]);
}

#[test]
fn pasting_is_refused() {
    check(
        "
        static int $0hitCount;
        #define COUNT(name) name##Count
        int f() { return COUNT(hit); }
        ",
        "hits",
        expect!["The macro at main.slang:3 makes `hitCount` by pasting tokens."],
    );
    check(
        "
        #define BOTH(name) name + name##Old
        int f(int $0v, int vOld) { return BOTH(v); }
        ",
        "w",
        expect!["The macro at main.slang:2 pastes `v` into another name."],
    );
}

#[test]
fn clashes_are_refused() {
    check("void f(int $0a) { int b; }", "b", expect!["`b` already means something else at main.slang:1."]);
    check("int g; int f(int $0a) { return a + g; }", "g", expect!["`g` already means something else at main.slang:1."]);
    check("int $0g; int f(int a) { return a + g; }", "a", expect!["`a` is already declared at main.slang:1."]);
    check("struct S { int $0a; int b; }", "b", expect!["`b` is already declared at main.slang:1."]);
    check(
        "int n; struct S { int $0a; int f() { return n; } }",
        "n",
        expect!["`n` already means something else at main.slang:1."],
    );
    check("void $0f() {}", "lerp", expect!["The standard library already declares `lerp`."]);
    check(
        "
        #define B 1
        int $0a;
        ",
        "B",
        expect!["`B` is already declared at main.slang:1."],
    );
}

#[test]
fn a_place_with_two_meanings_is_refused() {
    check(
        "
        struct A { int $0size; }; struct B { int size; };
        #define SIZE(s) s.size
        int f(A a, B b) { return SIZE(a) + SIZE(b); }
        ",
        "count",
        expect!["The `size` at main.slang:2 also names something else, as main.slang reads it."],
    );
}

#[test]
fn a_conformance_from_another_module_ties_names() {
    check(
        "
        struct S { int $0id() { return 1; } }
        //- /plug.slang
        import main;
        interface I { int id(); }
        extension S : I {}
        ",
        "key",
        expect![[r#"
            struct S { int key() { return 1; } }
            import main;
            interface I { int key(); }
            extension S : I {}"#]],
    );
}

#[test]
fn a_header_ties_the_macros_of_its_includers() {
    check(
        r#"
        #define $0TAPS 3
        #include "blur.h"
        //- /wide.slang
        #define TAPS 9
        #include "blur.h"
        //- /blur.h
        float weights[TAPS];
        "#,
        "TAP_COUNT",
        expect![[r##"
            #define TAP_COUNT 3
            #include "blur.h"
            #define TAP_COUNT 9
            #include "blur.h"
            float weights[TAP_COUNT];"##]],
    );
}

#[test]
fn a_template_takes_its_specialisations_and_instances_along() {
    check(
        "
        //- /main.hlsl
        template<typename T> struct $0Box { T value; };
        template<> struct Box<bool> { uint bits; };
        template<typename T> struct Box<T[2]> { Box<T> first; };
        void f(Box<int> a, Box<bool> b, Box<int[2]> c) {}
        ",
        "Cell",
        expect![[r#"
            template<typename T> struct Cell { T value; };
            template<> struct Cell<bool> { uint bits; };
            template<typename T> struct Cell<T[2]> { Cell<T> first; };
            void f(Cell<int> a, Cell<bool> b, Cell<int[2]> c) {}"#]],
    );
}
