use diagnostics::{Phase, codes};
use expect_test::{Expect, expect};
use syntax::{FileId, IncludePlan, Options, PreprocessedText, Sources, SyntaxError};

use crate::Files;

/// The lexer's and the preprocessor's diagnostics, without the parser's.
fn errors(files: &Files) -> Vec<SyntaxError> {
    let errors = files.parses().into_iter().flat_map(|(_, parse)| parse.errors().to_vec());
    errors.filter(|error| error.code.phase() <= Phase::Preprocessing).collect()
}

#[track_caller]
fn check(texts: &[&str], expected: Expect) {
    let files = Files::new(texts);
    let mut actual = PreprocessedText::new(&files.plan(), &files).text;
    for error in errors(&files) {
        let line = files.lexed(error.at.file).line_of(error.at.range.start());
        let severity = error.severity;
        actual += &format!("{}:{line} {severity} {}: {}\n", error.at.file.0, error.code.number(), error.message);
    }
    expected.assert_eq(&actual);
}

#[test]
fn arguments_expand_first_and_the_result_is_scanned_again() {
    let text = "\
#define TWO 2
#define ADD(a, b) ((a) + (b))
#define APPLY(f) f
#define NONE() none
ADD(TWO, ADD(f(1, 2), 3))
APPLY(ADD)(1,
    2) ADD NONE()";
    check(
        &[text],
        expect![[r#"
        ((2) + (((f(1, 2)) + (3))))
        ((1) + (2)) ADD none
    "#]],
    );
}

#[test]
fn a_macro_does_not_expand_inside_itself() {
    check(
        &["#define a a + b\n#define b a\n#define id(x) x\na; id(a); id(id)(1)"],
        expect![[r#"
        a + a; a + a; id(1)
    "#]],
    );
}

#[test]
fn pasting_and_stringising_take_arguments_unexpanded() {
    let text = r#"#define N 3
#define PASTE(a, b, c) a ## b ## c
#define OUTER(a, b) PASTE(a, b,)
#define QUOTE(x) #x
#define NEGATE(x) -x
PASTE(float, N, x) OUTER(float, N) PASTE(,,) [PASTE(+,,=)] PASTE(x y,,z w)
QUOTE( N  +"\n" ) NEGATE(-1)
PASTE(+, /,)"#;
    check(
        &[text],
        expect![[r#"
        floatNx float3 [+=] x yz w
        "N +\"\\n\"" - -1
        + /
        0:8 warning 15503: `##` in `PASTE` gives `+/`, which is not one token
    "#]],
    );
}

#[test]
fn optional_tokens_need_variadic_arguments() {
    let text = "#define NONE\n#define A(x, ...) f(x __VA_OPT__(, (x)) __VA_ARGS__)\nA(1) A(1, NONE) A(1, + 2)\n\
        #define B(x, ...) x ## __VA_OPT__(1 + 2) ## 3\nB(4) B(4, 0)";
    check(
        &[text],
        expect![[r#"
            f(1) f(1) f(1, (1) + 2)

            43 41 + 23
        "#]],
    );
}

#[test]
fn variadic_macros() {
    let text = "#define A(x, ...) x[__VA_ARGS__]\n#define B(rest...) #rest\nA(1) A(1, 2, (3, 4)) B() B(a, b)";
    check(
        &[text],
        expect![[r#"
        1[] 1[2, (3, 4)] "" "a, b"
    "#]],
    );
}

#[test]
fn conditionals() {
    let text = "\
#define ONE 1
#define HAS_ONE defined(ONE)
#if 1 + 2 * 3 == 7 && HAS_ONE && !defined TWO && (-8 >> 1) == -4
a
#elif 1 / 0
b
#endif
#ifndef ONE
  #if garbage (
  #else
  it's not code
  #endif
#elif UNKNOWN
c
#else
d
#endif";
    check(
        &[text],
        expect![[r#"
        a

        d
        0:13 warning 15205: `UNKNOWN` is not a macro, so it counts as 0
    "#]],
    );
}

#[test]
fn directives_work_inside_arguments() {
    check(
        &["#define F(a, b) b a\nF(1,\n#if 0\n2)\n#else\n#include \"1\"\n#endif\n)", "3"],
        expect![[r#"
        3 1
    "#]],
    );
}

#[test]
fn line_in_a_condition_is_the_line_on_which_it_is_used() {
    let text = "#define HERE __LINE__\n#if HERE != 2\n#error macro\n#endif\n\
                #line 100\n#if HERE != 100 || __LINE__ != 100\n#error renumbered\n#endif\n\
                #if 0 || \\\nHERE != 104\n#error continued\n#endif\n\
                #line default\n#if HERE != 14\n#error restored\n#endif";
    check(&[text], expect![""]);
}

#[test]
fn line_and_file() {
    let text = "#define HERE __LINE__\nHERE __FILE__\n#line 40 \"x\"\nHERE __FILE__\n#line default\nHERE\n\
                #if __LINE__ == 7\nseven\n#endif";
    check(
        &[text],
        expect![[r#"
        2 "dir\\0"

        40 "x"

        6

        seven
    "#]],
    );
}

#[test]
fn predefined_macros() {
    let files = Files::new(&["__SLANG__ __HLSL__ __HLSL_VERSION [PLAIN] [EMPTY] TWICE(SIZE)"]);
    let macros = [("PLAIN", ""), ("EMPTY", " "), ("SIZE", "4"), ("TWICE(x)", "x x")]
        .map(|(name, value)| (name.into(), value.into()));
    let hlsl = dialect::Dialect::from_name("hlsl").unwrap();
    let options = Options { macros: syntax::PredefinedMacros::new(hlsl, &macros), ..Options::new(hlsl) };
    let plan = IncludePlan::new(FileId(0), &options, &files);
    assert_eq!(PreprocessedText::new(&plan, &files).text, "__SLANG__ 1 2021 [1] [] 4 4\n");
}

#[test]
fn includes_share_macros_and_obey_guards() {
    let main = "#define X a\n#include \"1\"\n#undef X\n#define X b\n#define NAME <1>\n#include NAME\n\
                #include \"2\"\n#include \"2\"\n#include \"3\"\n#include \"3\"\nY;";
    let texts = [main, "X;", "#ifndef Y\n#define Y y\nguarded;\n#include \"2\"\n#endif", "#pragma once\nonce;"];
    check(
        &texts,
        expect![[r#"
        a;
        b;

        guarded;

        once;

        y;
    "#]],
    );
    assert_eq!(Files::new(&texts).plan().inclusions().len(), 5);
}

#[test]
fn pragma_once_goes_by_the_file_on_disk() {
    let files = Files::new(&["#include \"1\"\n#include \"2\"", "#pragma once\na", "#pragma once\na"]);
    assert_eq!(PreprocessedText::new(&files.plan(), &files).text, "a\n");
}

#[test]
fn faulty_directives() {
    let text = "\
#include \"0\"
#include \"missing\\u\"
#include
#error don't
#warning careful
#unknown
#pragma unknown
#define A(x, x) ## #y
#define A 1
#undef B
#language slang 1999
#endif
#if (1
#else junk
#elif 1
#endif
#ifdef A";
    check(
        &[text],
        expect![[r#"
        0:1 error 15302: this file is still being included; give it `#pragma once` or break the cycle
        0:2 error 15300: not found
        0:3 error 15102: `#include` needs a path in quotes or in `<` and `>`
        0:4 error 15900: #error don't
        0:5 warning 15901: #warning careful
        0:6 error 15101: `#unknown` is no directive
        0:7 warning 15601: `#pragma unknown` is unknown and has no effect
        0:8 error 15408: the macro already has a parameter `x`
        0:8 error 15405: `##` cannot start a macro's body
        0:8 error 15407: `#` needs one of the macro's parameters after it
        0:9 warning 15400: the macro `A` is defined again
        0:10 warning 15401: no macro `B` is defined here
        0:11 error 15207: `1999` is none of the versions legacy, 2018, 2025, 2026 and latest
        0:12 error 15001: this `#endif` has no `#if`
        0:13 error 15200: the condition needs `)` here
        0:14 error 15103: `#else` ends before `junk`
        0:15 error 15002: `#elif` cannot follow `#else`
        0:17 error 15000: this conditional has no `#endif`
    "#]],
    );
}

#[test]
fn a_faulty_call_keeps_the_text_after_it() {
    check(
        &["#define F(a, b) a b\nF(1) F(1, 2, 3)\nF(4,\nint x;"],
        expect![[r#"
        1 1 2
        F(4,
        int x;
        0:2 error 15501: `F(a, b)` takes 2 arguments, not 1
        0:2 error 15501: `F(a, b)` takes 2 arguments, not 3
        0:3 warning 15500: this call of `F` has no `)`
    "#]],
    );
}

#[test]
fn limits_give_one_error() {
    let doubling = |body: &str| {
        let definitions = (1..60).map(|n| format!("#define M{n}(x) {}\n", body.replace('@', &format!("M{}", n - 1))));
        format!("#define TWICE(x) x ## x\n#define M0(x) TWICE(x)\n{}M59(a)", definitions.collect::<String>())
    };
    let nested = |open: &str| format!("{}1{}", open.repeat(1000), ")".repeat(1000));
    let texts = [
        doubling("@(x) @(x)"),
        doubling("@(@(x))"),
        format!("#define F(x) x\n{}", nested("F(")),
        format!("#define F({}last)", (0..1000).map(|n| format!("p{n}, ")).collect::<String>()),
        format!("#if {}\n#endif", nested("(")),
    ];
    for text in texts {
        let codes: Vec<_> = errors(&Files::new(&[&text])).iter().map(|error| error.code).collect();
        assert_eq!(codes, [codes::PREPROCESSOR_LIMIT], "{}", &text[..90]);
    }
}

#[test]
fn includes_inside_a_declaration_have_a_limit_of_size() {
    let main = format!("int a[] = {{\n{}}};", "#include \"1\"\n".repeat(100));
    let errors = errors(&Files::new(&[&main, &format!("/*{}*/ 1,", " ".repeat(1 << 20))]));
    assert!(!errors.is_empty() && errors.iter().all(|error| error.code == codes::PREPROCESSOR_LIMIT));
}

#[test]
fn includes_have_limits_of_depth_and_number() {
    for (count, repeats) in [(300, 1), (30, 2)] {
        let mut texts: Vec<_> = (1..count).map(|next| format!("#include \"{next}\"\n").repeat(repeats)).collect();
        texts.push(String::new());
        let errors = errors(&Files::new(&texts.iter().map(String::as_str).collect::<Vec<_>>()));
        assert!(!errors.is_empty() && errors.iter().all(|error| error.code == codes::PREPROCESSOR_LIMIT));
    }
}
