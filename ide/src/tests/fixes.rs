use expect_test::{Expect, expect};

use super::Project;

fn check(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let mut fixes = project.fixes();
    fixes.retain(|fix| !fix.title.starts_with("Create"));
    expected.assert_eq(
        &fixes.iter().map(|fix| format!("{}\n{}", fix.title, project.edited(&fix.edits))).collect::<String>(),
    );
}

#[test]
fn adds_an_import() {
    check(
        "
        //- /app/main.slang
        module main; // The root.
        float f() { return qq$0Noise(); }
        //- /app/util/value-noise.slang
        float qqNoise() { return 0; }
        //- /far/away.slang
        float qqNoise() { return 1; }
        //- /app/hidden.slang
        module hidden;
        float qqNoise() { return 2; }
        ",
        expect![[r#"
            Import `util.value_noise`
            module main; // The root.
            import util.value_noise;
            float f() { return qqNoise(); }
            Import `"../far/away.slang"`
            module main; // The root.
            import "../far/away.slang";
            float f() { return qqNoise(); }
        "#]],
    );
    check(
        "
        // A licence.

        /// Docs.
        Qq$0Ray r;
        //- /ray.slang
        struct QqRay {}
        ",
        expect![[r#"
            Import `ray`
            // A licence.

            import ray;

            /// Docs.
            QqRay r;
        "#]],
    );
}

#[test]
fn corrects_the_spelling() {
    check(
        "int f(int counter) { return coun$0tre; }",
        expect![[r#"
        Change to `counter`
        int f(int counter) { return counter; }
    "#]],
    );
    check(
        "struct S { int weight; } int f(S s) { return s.wei$0hgt; }",
        expect![[r#"
        Change to `weight`
        struct S { int weight; } int f(S s) { return s.weight; }
    "#]],
    );
}

#[test]
fn makes_a_conversion_explicit() {
    check(
        "int f(float x) { return x $0* 2; }",
        expect![[r#"
        Convert to `int` explicitly
        int f(float x) { return int(x * 2); }
    "#]],
    );
}

#[test]
fn implements_requirements() {
    check(
        "
        interface I<T> {
            static const int size;
            property T first { get; set; }
            [mutating] void put<U : IFloat>(T item, out U extra);
            __init(int n);
            int provided() { return 1; }
        }
        struct $0S : I<float>
        {
          int n;
        }
        ",
        expect![[r#"
            Implement the 3 missing requirements
            interface I<T> {
                static const int size;
                property T first { get; set; }
                [mutating] void put<U : IFloat>(T item, out U extra);
                __init(int n);
                int provided() { return 1; }
            }
            struct S : I<float>
            {
              int n;

              static const int size = ;

              property float first
              {
                get { }
                set { }
              }

              [mutating] void put<U : IFloat>(float item, out U extra)
              {
              }
            }
        "#]],
    );
}

#[test]
fn implements_an_associated_type() {
    check(
        "interface I { associatedtype Item; } struct $0S : I {}",
        expect![[r#"
        Implement `Item`
        interface I { associatedtype Item; } struct S : I {
            typealias Item = ;
        }
    "#]],
    );
}

#[test]
fn enables_an_extension() {
    check(
        "
        //- /main.comp
        #version 450
        #extension GL_EXT_debug_printf : enable

        void main() { subgroup$0Elect(); }
        ",
        expect![[r#"
            Add `#extension GL_KHR_shader_subgroup_basic : require`
            #version 450
            #extension GL_EXT_debug_printf : enable
            #extension GL_KHR_shader_subgroup_basic : require

            void main() { subgroupElect(); }
        "#]],
    );
}
