use expect_test::{Expect, expect};

use super::lower;

#[track_caller]
fn check(conformances: &[&str], source: &str, expected: Expect) {
    expected.assert_eq(&lower(source, conformances).expect_err("it compiles").join("\n"));
}

#[test]
fn a_generic_that_never_stops_instantiating_hits_the_limit() {
    check(
        &[],
        "int deeper<let N : int>() { return deeper<N + 1>(); } void test() { deeper<0>(); }",
        expect![
            "E39997 at `deeper<N + 1>()`: calls nest more than 256 deep here; does a generic instantiate itself for ever?"
        ],
    );
}

#[test]
fn a_static_assertion_fails_only_where_it_is_reached() {
    check(
        &[],
        r#"void small<let N : int>() { if (N > 2) static_assert(N < 4, "too large"); }
        void test() { small<1>(); small<3>(); small<5>(); }"#,
        expect![[r#"E41400 at `static_assert(N < 4, "too large")`: static assertion failed: too large"#]],
    );
}

#[test]
fn a_function_without_a_body_is_named() {
    check(
        &[],
        "int absent(int n); void test() { emit(absent(1)); }",
        expect!["E45001 at `absent`: no module of the program defines 'absent'"],
    );
}

#[test]
fn an_interface_needs_a_conformer_that_fits() {
    let source = "[anyValueSize(4)] interface IJob { void run(); }
        struct Large : IJob { int2 data; void run() {} }
        struct Idle {}
        void test() { createDynamicObject<IJob>(opaque(0), 0).run(); }";
    check(
        &[],
        source,
        expect![
            "E50100 at `createDynamicObject<IJob>(opaque(0), 0).run()`: no type of the program conforms to 'IJob'; name one with -conformance"
        ],
    );
    check(
        &["Large:IJob"],
        source,
        expect![
            "E41011 at `createDynamicObject<IJob>(opaque(0), 0)`: 'Large' takes 8 bytes, but a value of 'IJob' holds 4"
        ],
    );
    check(&["Idle:IJob"], source, expect!["-conformance says that 'Idle' conforms to 'IJob', but it does not"]);
    check(&["Huge:IJob"], source, expect!["-conformance names 'Huge', which is not a type of the program"]);
}

#[test]
fn a_bit_cast_keeps_the_size() {
    check(
        &[],
        "void test() { emit(bit_cast<uint2>(1.0).x); }",
        expect![
            "E41202 at `bit_cast<uint2>(1.0)`: a bit cast needs equal sizes, but 'float' has 4 bytes and 'uint2' 8"
        ],
    );
}

#[test]
fn a_struct_whose_fields_multiply_is_refused() {
    let doubled: String = (1..50).map(|n| format!("struct S{n} {{ S{} a, b; }};", n - 1)).collect();
    check(
        &[],
        &format!("struct S0 {{ int a; }}; {doubled} void test() {{ S49 wide = {{}}; }}"),
        expect!["E55200 at `{}`: 'S16' has more than 100000 fields, counting theirs"],
    );
}
