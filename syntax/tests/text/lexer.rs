use expect_test::{Expect, expect};
use syntax::literal::{char_value, float_value, integer_value, string_value};
use syntax::{Lexed, parse};

#[track_caller]
fn check(text: &str, expected: Expect) {
    let lexed = Lexed::new(text);
    let tokens = lexed.tokens().iter().filter(|token| !token.kind.is_trivia());
    let tokens: Vec<_> = tokens.map(|token| format!("{:?}({})", token.kind, lexed.spelling(token))).collect();
    expected.assert_eq(&tokens.join(" "));
}

#[test]
fn numbers() {
    check(
        "1 0x1Fu 0b10 1ull 1.xx 0xE+1",
        expect![
            "IntLiteral(1) IntLiteral(0x1Fu) IntLiteral(0b10) IntLiteral(1ull) IntLiteral(1) Dot(.) Ident(xx) IntLiteral(0xE) Plus(+) IntLiteral(1)"
        ],
    );
    check(
        "1. .5h 1e-3 1.0e+2f 0x1.8p-3 1.#INF 00.5",
        expect![
            "FloatLiteral(1.) FloatLiteral(.5h) FloatLiteral(1e-3) FloatLiteral(1.0e+2f) FloatLiteral(0x1.8p-3) FloatLiteral(1.#INF) FloatLiteral(00.5)"
        ],
    );
}

#[test]
fn operators_are_as_long_as_possible() {
    check(
        "a>>=b<<c...d::e->f+++g=-h",
        expect![
            "Ident(a) ShrEq(>>=) Ident(b) Shl(<<) Ident(c) Ellipsis(...) Ident(d) ColonColon(::) Ident(e) Arrow(->) Ident(f) PlusPlus(++) Plus(+) Ident(g) Eq(=) Minus(-) Ident(h)"
        ],
    );
}

#[test]
fn strings_comments_and_names() {
    check(
        r#""a\"b" '\'' R"x(a)"b)x" /* " */ größe // ""#,
        expect![[r#"StringLiteral("a\"b") CharLiteral('\'') StringLiteral(R"x(a)"b)x") Ident(größe)"#]],
    );
}

#[test]
fn continuations_join_lines_with_every_line_end() {
    check(
        "ab\\\ncd +\\\r\n= 1\\\r2 x\\\n y // z \\\n hidden\n\"s\\\nt\"",
        expect![[r#"Ident(abcd) PlusEq(+=) IntLiteral(12) Ident(x) Ident(y) StringLiteral("st")"#]],
    );
}

#[test]
fn every_line_end_and_a_byte_order_mark_give_the_same_directives() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "\u{feff}#define A \\\n 1\nint a = A; # b\n  /* c */ #undef A".replace('\n', line_end);
        let lexed = Lexed::new(text);
        let line = |index| lexed.directive_range(index).map(|range| lexed.line_of(range.start()));
        assert_eq!([line(0), line(1), line(2)], [Some(1), Some(4), None]);
    }
}

#[test]
fn values() {
    assert_eq!(
        [integer_value("0x1Fu"), integer_value("017"), integer_value("0b11LL")],
        [(31, "u"), (15, ""), (3, "LL")]
    );
    let floats = ["1.5e2h", ".25", "0x1.8p1f", "0x1p-1074", "1.#INF", "1e"].map(float_value);
    let expected = [(150.0, "h"), (0.25, ""), (3.0, "f"), (f64::from_bits(1), ""), (f64::INFINITY, "")].map(Some);
    assert_eq!((&floats[..5], floats[5]), (&expected[..], None));
    assert_eq!(string_value(r#""a\n\x41\101\u00e9\u{1F600}\"""#), "a\nAAé😀\"");
    assert_eq!(string_value(r#"R"-(\n")-""#), "\\n\"");
    assert_eq!(["'a'", r"'\''", "'é'", r"'\x{100}'"].map(char_value), [97, 39, 233, 256]);
}

#[test]
fn each_faulty_literal_gets_one_diagnostic_with_slangc_code() {
    let cases = [
        ("`", 10000),
        ("''", 10001),
        ("'ab'", 10001),
        ("017", 10002),
        ("0b12", 10003),
        ("\"a\n", 10005),
        (r#""\q""#, 10007),
        (r"'\x100000000'", 10007),
        (r#""\u12""#, 10008),
        (r#""\xFEDC""#, 10009),
        ("R\"\"", 10010),
        ("18446744073709551616", 10012),
        (r#""\U00200000""#, 10013),
    ];
    for (literal, code) in cases {
        let codes: Vec<_> =
            parse(&format!("let a = {literal};")).errors().iter().map(|error| error.code.number()).collect();
        assert_eq!(codes, [code], "{literal}");
    }
}
