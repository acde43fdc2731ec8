use diagnostics::codes;
use expect_test::expect;
use syntax::{Parse, Sources, SyntaxKind, TextSize, parse};

use crate::Files;

const TEXT: &str = "\
#define ADD(a, b) a + b * a
#define NOTHING
#if defined(NOTHING) && 0
  int hidden;
#endif
NOTHING int x = ADD(left, right) - 1;";

fn offset(needle: &str) -> TextSize {
    TextSize::new(TEXT.rfind(needle).unwrap() as u32)
}

fn texts_at(parse: &Parse, offset: TextSize) -> Vec<String> {
    parse.tokens_at(offset).iter().map(|token| token.text().to_owned()).collect()
}

#[test]
fn arguments_map_to_where_they_are_written_and_bodies_to_the_call() {
    let parse = parse(TEXT);
    let tokens = parse.syntax().descendants_with_tokens().filter(|it| !it.kind().is_trivia());
    let shown = tokens.filter(|it| it.as_token().is_some() || it.kind() == SyntaxKind::BinaryExpr).map(|element| {
        let body = parse.macro_body_origin(element.text_range()).map_or("", |_| " (body)");
        format!("{:?}: {}{body}\n", element.kind(), &TEXT[parse.file_range(element.text_range())])
    });
    expect![[r#"
        Ident: int
        Ident: x
        Eq: =
        BinaryExpr: ADD(left, right) - 1
        BinaryExpr: ADD(left, right)
        Ident: left
        Plus: ADD(left, right) (body)
        BinaryExpr: ADD(left, right)
        Ident: right
        Star: ADD(left, right) (body)
        Ident: left
        Minus: -
        IntLiteral: 1
        Semicolon: ;
    "#]]
    .assert_eq(&shown.collect::<String>());
}

#[test]
fn file_offsets_lead_to_tokens() {
    let parse = parse(TEXT);
    assert_eq!(texts_at(&parse, offset("left")), ["left", "left"]);
    assert_eq!(texts_at(&parse, offset(";")), ["1", ";"]);
    assert!(texts_at(&parse, offset("ADD")).is_empty());
    assert!(texts_at(&parse, offset(" - 1")).is_empty());
}

#[test]
fn what_the_editor_learns_of_macros() {
    let parse = parse(TEXT);
    let uses: Vec<_> = parse.macro_uses().iter().map(|usage| &TEXT[usage.call]).collect();
    assert_eq!(uses, ["NOTHING", "NOTHING", "ADD(left, right)"]);
    assert_eq!(parse.inactive_ranges().iter().map(|&range| &TEXT[range]).collect::<Vec<_>>(), ["int hidden;"]);
    let expansion = |needle| parse.expansion_at(offset(needle)).map(|(call, text)| (&TEXT[call], text));
    assert_eq!(expansion("right"), Some(("ADD(left, right)", "left + right * left".to_owned())));
    assert_eq!(expansion("THING"), Some(("NOTHING", String::new())));
    assert_eq!(expansion("x ="), None);
}

#[test]
fn an_include_inside_a_declaration_is_spliced_and_keeps_its_origin() {
    let files = Files::new(&["int a[] =\n#include \"1\"\n;", "{ 1, `2 }"]);
    let [(file, parse)] = &files.parses()[..] else { panic!("the included file has a tree of its own") };
    let list = parse.syntax().descendants().find(|node| node.kind() == SyntaxKind::InitListExpr).unwrap();
    let origin = parse.origin(list.text_range());
    assert_eq!(&files.lexed(origin.file).text()[origin.range], "{ 1, `2 }");
    assert_eq!(&files.lexed(*file).text()[parse.file_range(list.text_range())], "#include \"1\"");
    assert_eq!((parse.errors()[0].at.file, parse.errors()[0].code), (origin.file, codes::ILLEGAL_CHARACTER));
}

#[test]
fn typing_between_directives_leaves_their_summary_equal() {
    let summary = |body: &str| Files::new(&[&format!("#include \"1\"\n{body}\n#define A 1\n")]).0.remove(0).1;
    assert_eq!(summary("void f() {}"), summary("\n\nvoid g() { if ("));
}

#[test]
fn both_halves_of_a_split_shift_in_an_argument_are_found() {
    let text = "#define ID(x) x\nID(A<B<int>> a;)";
    assert_eq!(texts_at(&parse(text), TextSize::new(text.find(">>").unwrap() as u32 + 1)), [">", ">"]);
}
