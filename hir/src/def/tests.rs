use std::fmt::Write;

use expect_test::{Expect, expect};

use super::*;
use crate::fixture::Fixture;

fn items(fixture: &Fixture) -> &[DefId] {
    fixture.inclusion(fixture.files[0]).items(&fixture.db)
}

fn text_at(fixture: &Fixture, origin: Origin) -> String {
    let span = origin.span(&fixture.db);
    span.file.text(&fixture.db).as_deref().unwrap()[span.range].to_owned()
}

/// A type, with its declarator folded in.
fn type_text(fixture: &Fixture, store: &ExpressionStore, ty: ExprId) -> String {
    let list = |ids: &[ExprId]| ids.iter().map(|&id| type_text(fixture, store, id)).collect::<Vec<_>>().join(", ");
    match &store.exprs[ty] {
        Expr::Name(name) => name.to_string(),
        Expr::Literal(Literal::Int(value, _)) => value.to_string(),
        Expr::Index { base, args } => format!("array({}, {})", list(&[*base]), list(args)),
        Expr::Pointer(base) => format!("pointer({})", list(&[*base])),
        Expr::Generic { base, args } => format!("{}<{}>", list(&[*base]), list(args)),
        Expr::Declared(def) => format!("the {:?}", def.kind(&fixture.db)),
        other => format!("{other:?}"),
    }
}

#[track_caller]
fn check_outline(text: &str, expected: Expect) {
    fn list(fixture: &Fixture, defs: &[DefId], depth: usize, out: &mut String) {
        let db = &fixture.db;
        for &def in defs {
            let item = def.item(db);
            let ty = item.ty.map(|ty| format!(": {}", type_text(fixture, &item.store, ty))).unwrap_or_default();
            writeln!(out, "{}{:?} `{}`{ty}", "  ".repeat(depth), def.kind(db), def.name(db)).unwrap();
            list(fixture, def.children(db), depth + 1, out);
        }
    }
    let (fixture, mut out) = (Fixture::new(text), String::new());
    list(&fixture, items(&fixture), 0, &mut out);
    expected.assert_eq(&out);
}

#[test]
fn one_node_can_make_several_declarations() {
    check_outline(
        "namespace a.b { int x[2][3], *y, (*z)[4]; }
         struct { int field; } value;
         cbuffer Frame { unsigned int count; }
         typedef enum { On } Switch;",
        expect![[r#"
            Namespace `a`
              Namespace `b`
                Variable `x`: array(array(int, 3), 2)
                Variable `y`: pointer(int)
                Variable `z`: pointer(array(int, 4))
            Struct ``
              Variable `field`: int
            Variable `value`: the Struct
            Struct ``
              Variable `count`: uint
            Variable `Frame`: ConstantBuffer<the Struct>
            Enum ``
              EnumCase `On`
            TypeAlias `Switch`: the Enum
        "#]],
    );
}

#[test]
fn members_accessors_and_local_items() {
    check_outline(
        "struct S { __init() {} property p : int { get; set; } S operator + (S s); }
         void f() { int plain; if (true) { struct Local { int x; } local; typedef int Alias; } }",
        expect![[r#"
            Struct `S`
              Constructor `__init`
              Property `p`: int
                Getter `get`
                Setter `set`
              Function `operator+`: S
            Function `f`: void
              Struct `Local`
                Variable `x`: int
              TypeAlias `Alias`: int
        "#]],
    );
}

#[test]
fn hlsl_functions_become_members() {
    check_outline(
        "namespace n {} struct S { int operator[](int i) { return i; } } int S::f() {} int n::g() {}",
        expect![[r#"
            Namespace `n`
            Struct `S`
              Subscript `__subscript`: int
                Getter `get`
            Extension ``: S
              Function `f`: int
            Namespace `n`
              Function `g`: int
        "#]],
    );
}

#[test]
fn integer_literals_take_the_first_type_that_holds_them() {
    let fixture = Fixture::new("int a[] = { 1, 2147483648, -2147483648, 0x80000000, 1u, 1ll, 0xFFFFFFFFFu, 1z };");
    let exprs = items(&fixture)[0].body(&fixture.db).store.exprs.values();
    let types =
        exprs.filter_map(|expr| if let Expr::Literal(Literal::Int(_, ty)) = expr { Some(ty.name()) } else { None });
    assert_eq!(types.collect::<Vec<_>>(), ["int", "int64_t", "int", "uint", "uint", "int64_t", "uint64_t", "intptr_t"]);
}

#[test]
fn origins_lead_to_the_text_and_back() {
    let fixture = Fixture::new(
        "#define TWICE(x) x + x
         namespace n { struct S<T> { [tag(1)] int first, second; int f(int param) { int local = TWICE(param); return g(local).member; } } }",
    );
    let (db, inclusion) = (&fixture.db, fixture.inclusion(fixture.files[0]));
    let mut found = String::new();
    for node in crate::source::parse(db, inclusion).syntax().descendants() {
        if matches!(node.kind(), syntax::SyntaxKind::Name | syntax::SyntaxKind::NameRef) {
            let origin = Origin::of_node(db, inclusion, &node).unwrap();
            assert_eq!(DefId::around(db, inclusion, node.text_range()), Some(origin.def));
            write!(found, "{}:{} ", origin.def.name(db), text_at(&fixture, origin)).unwrap();
        }
    }
    expect!["n:n S:S S:T first:tag(1) first:int first:first second:second f:int f:f f:int f:param f:int f:local f:param f:param f:g f:local f:g(local).member"].assert_eq(found.trim_end());
}

#[test]
fn an_edit_lowers_only_the_declaration_that_it_touches() {
    let mut fixture = Fixture::new("int f() { return 1; }\nstruct S { int g() { return 2; } int h() { return 3; } }");
    let lower_all = |fixture: &Fixture| {
        let db = &fixture.db;
        let defs = items(fixture).iter().flat_map(|def| def.children(db).iter().chain([def]));
        defs.map(|def| (def.item(db).clone(), def.body(db).clone())).collect::<Vec<_>>()
    };
    let before = lower_all(&fixture);
    fixture.edit("/main.slang", "return 2;", "return 20 + 2;");
    let executed = fixture.executed(|| drop(lower_all(&fixture)));
    // The method, and the struct around it.
    assert_eq!(executed.iter().filter(|query| *query == "body").count(), 2);
    let changed = before.iter().zip(lower_all(&fixture)).map(|(old, new)| (old.0 != new.0, old.1 != new.1));
    assert_eq!(changed.collect::<Vec<_>>(), [(false, false), (false, true), (false, false), (false, false)]);
}

#[test]
fn a_removed_declaration_is_empty() {
    let mut fixture = Fixture::new("struct S { int f() { return 1; } }");
    let method = items(&fixture)[0].children(&fixture.db)[0];
    fixture.edit("/main.slang", "struct S", "struct T");
    assert_eq!(method.body(&fixture.db), &Body::default());
    assert_eq!(text_at(&fixture, Origin::name_of(method)), "");
}

#[test]
fn only_the_body_with_a_syntax_error_says_so() {
    let fixture = Fixture::new("void f() { int a = 1 }\nvoid g() {}");
    let flags: Vec<_> = items(&fixture).iter().map(|def| def.body(&fixture.db).has_syntax_errors).collect();
    assert_eq!(flags, [true, false]);
}

#[test]
fn docs_come_from_above_or_beside() {
    let fixture = Fixture::new(
        "// A licence.

         /// First line.
         ///   Indented.
         [attribute]
         int a;
         /** Block
          *  comment. */
         int b;
         int c; ///< Beside.
         int d;",
    );
    let docs: Vec<_> = items(&fixture).iter().map(|def| def.docs(&fixture.db).unwrap_or_default()).collect();
    assert_eq!(docs, ["First line.\n  Indented.", "Block\ncomment.", "Beside.", ""]);
}

#[test]
fn an_excerpt_of_the_library_reads_as_its_file_does() {
    let db = &Fixture::new("").db;
    let names = crate::library::indexed_names().map(Name::new);
    let excerpted = Vec::from_iter(names.flat_map(|name| crate::library::lookup(db, name)));
    assert!(excerpted.len() > 1000);
    for &def in excerpted {
        let in_file = outline::file_outline(db, def.inclusion(db)).entry(def).map(|entry| &entry.source);
        assert!(outline::source(db, def).as_ref() == in_file, "`{}`", def.name(db));
    }
    for def in crate::library::all(db).iter().filter(|def| !def.name(db).is_missing()) {
        assert!(crate::library::lookup(db, def.name(db)).contains(def), "`{}`", def.name(db));
    }
}
