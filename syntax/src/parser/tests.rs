use diagnostics::codes;
use expect_test::{Expect, expect};
use rowan::NodeOrToken;

use super::{MAX_CHAIN, MAX_NESTING};
use crate::SyntaxKind::{self, *};
use crate::{SyntaxNode, parse};

const TOUR: &str = include_str!("tour.slang");

/// A node as `Kind[children]`, leaving out the nodes around single words.
fn sketch(node: &SyntaxNode) -> String {
    let parts = node.children_with_tokens().filter(|it| !it.kind().is_trivia()).map(|element| match element {
        NodeOrToken::Node(node) => sketch(&node),
        NodeOrToken::Token(token) => token.text().to_owned(),
    });
    let parts = parts.collect::<Vec<_>>().join(" ");
    match node.kind() {
        Name | NameRef | NameExpr | LiteralExpr | ArgList | GenericArgList | Modifier | ExprStmt | DeclStmt => parts,
        kind => format!("{kind:?}[{parts}]"),
    }
}

/// Sketches each statement of a function with the parameters `a` and `b`.
#[track_caller]
fn check_statements(body: &str, expected: Expect) {
    let parse = parse(&format!("void f(int a, int b) {{ {body} }}"));
    assert_eq!(parse.errors(), []);
    let block = parse.syntax().descendants().find(|node| node.kind() == BlockStmt).unwrap();
    expected.assert_eq(&block.children().map(|stmt| sketch(&stmt) + "\n").collect::<String>());
}

#[track_caller]
fn check_errors(text: &str, expected: Expect) {
    let parse = parse(text);
    let errors = parse.errors().iter().map(|error| {
        let line = text[..error.at.range.start().into()].matches('\n').count() + 1;
        format!("{line}: {}\n", error.message)
    });
    expected.assert_eq(&errors.collect::<String>());
}

fn count(text: &str, kind: SyntaxKind) -> usize {
    parse(text).syntax().descendants().filter(|node| node.kind() == kind).count()
}

#[test]
fn the_tour_of_the_language_has_no_errors() {
    check_errors(TOUR, expect![""]);
    assert_eq!(parse(TOUR).syntax().to_string(), TOUR);
}

#[test]
fn precedence_and_associativity() {
    check_statements(
        "a = b += 1 + 2 * -3 << 4; a ? b : a ? 1 : 2; a || b && a is T == b; a - b - 1, *a++;",
        expect![[r#"
        BinaryExpr[a = BinaryExpr[b += BinaryExpr[BinaryExpr[1 + BinaryExpr[2 * PrefixExpr[- 3]]] << 4]]] ;
        ConditionalExpr[a ? b : ConditionalExpr[a ? 1 : 2]] ;
        BinaryExpr[a || BinaryExpr[b && BinaryExpr[TypeTestExpr[a is T] == b]]] ;
        BinaryExpr[BinaryExpr[BinaryExpr[a - b] - 1] , PrefixExpr[* PostfixExpr[a ++]]] ;
    "#]],
    );
}

#[test]
fn angle_brackets() {
    check_statements(
        "g<int>(a); g(a < 1, b > (2)); g(n < 1 && m > (2)); n < m >> (1); g<V<T>>(); V<V<T>>x; V<T, (1 > 2)>::h(); g(v.x < m, n > (a));",
        expect![[r#"
            CallExpr[GenericExpr[g < int >] ( a )] ;
            CallExpr[g ( BinaryExpr[a < 1] , BinaryExpr[b > ParenExpr[( 2 )]] )] ;
            CallExpr[g ( BinaryExpr[BinaryExpr[n < 1] && BinaryExpr[m > ParenExpr[( 2 )]]] )] ;
            BinaryExpr[n < BinaryExpr[m >> ParenExpr[( 1 )]]] ;
            CallExpr[GenericExpr[g < GenericExpr[V < T >] >] ( )] ;
            VariableDecl[GenericExpr[V < GenericExpr[V < T >] >] Declarator[x] ;]
            CallExpr[MemberExpr[GenericExpr[V < T , ParenExpr[( BinaryExpr[1 > 2] )] >] :: h] ( )] ;
            CallExpr[g ( BinaryExpr[MemberExpr[v . x] < m] , BinaryExpr[n > ParenExpr[( a )]] )] ;
        "#]],
    );
}

#[test]
fn casts() {
    check_statements(
        "(T)a; (T)(a); (a)(b); (T) - a; (float) - a; (T*)&a; (S){ 1 }; (T[2])0; (n)++; sizeof(T*);",
        expect![[r#"
        CastExpr[( T ) a] ;
        CastExpr[( T ) ParenExpr[( a )]] ;
        CallExpr[ParenExpr[( a )] ( b )] ;
        BinaryExpr[ParenExpr[( T )] - a] ;
        CastExpr[( float ) PrefixExpr[- a]] ;
        CastExpr[( PointerType[T *] ) PrefixExpr[& a]] ;
        CastExpr[( S ) InitListExpr[{ 1 }]] ;
        CastExpr[( IndexExpr[T [ 2 ]] ) 0] ;
        PostfixExpr[ParenExpr[( n )] ++] ;
        BuiltinExpr[sizeof ( PointerType[T *] )] ;
    "#]],
    );
}

#[test]
fn declarations_or_expressions() {
    check_statements(
        "T* p = 0; a * b; N.T[2] x, y[3]; x[1] = 2; no_diff g(a); no_diff T z; let w : T = 1; done: ;",
        expect![[r#"
        VariableDecl[PointerType[T *] Declarator[p Initializer[= 0]] ;]
        BinaryExpr[a * b] ;
        VariableDecl[IndexExpr[MemberExpr[N . T] [ 2 ]] Declarator[x] , Declarator[y ArraySuffix[[ 3 ]]] ;]
        BinaryExpr[IndexExpr[x [ 1 ]] = 2] ;
        PrefixExpr[no_diff CallExpr[g ( a )]] ;
        VariableDecl[ModifierList[no_diff] T Declarator[z] ;]
        VariableDecl[let Declarator[w TypeAnnotation[: T] Initializer[= 1]] ;]
        LabeledStmt[done : EmptyStmt[;]]
    "#]],
    );
}

#[test]
fn modifiers_are_names_elsewhere() {
    check_statements(
        "T sample = point; sample.x = 1; indices[0] = 1; layout(a); static const T line = 0;",
        expect![[r#"
        VariableDecl[T Declarator[sample Initializer[= point]] ;]
        BinaryExpr[MemberExpr[sample . x] = 1] ;
        BinaryExpr[IndexExpr[indices [ 0 ]] = 1] ;
        CallExpr[layout ( a )] ;
        VariableDecl[ModifierList[static const] T Declarator[line Initializer[= 0]] ;]
    "#]],
    );
}

#[test]
fn a_missing_semicolon_is_one_error_on_its_line() {
    let lines: Vec<&str> = TOUR.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let Some(cut) = line.strip_suffix(';') else { continue };
        let text = [&lines[..index], &[cut], &lines[index + 1..]].concat().join("\n");
        let parse = parse(&text);
        let is_optional =
            cut.ends_with('}') && !cut.contains('=') && !cut.contains("return") || cut.contains("typedef");
        let found: Vec<_> =
            parse.errors().iter().map(|it| text[..it.at.range.start().into()].matches('\n').count()).collect();
        assert_eq!(found, if is_optional { vec![] } else { vec![index] }, "{line}");
    }
}

#[test]
fn half_typed_statements_leave_their_neighbours_alone() {
    for unfinished in ["a.", "let n = a.", "g(a, ", "g(", "V<", "a =", "a +", "if (a", "na", "return", "a[", "float3"] {
        let text = format!("void f(int a) {{\n{unfinished}\nfloat b = 1;\nreturn b;\n}}\nvoid g() {{}}");
        assert_eq!(parse(&text).errors().len(), 1, "{unfinished}");
        assert!(
            sketch(&parse(&text).syntax()).contains("VariableDecl[float Declarator[b Initializer[= 1]] ;]"),
            "{unfinished}"
        );
        assert_eq!(count(&text, FunctionDecl), 2, "{unfinished}");
    }
}

#[test]
fn an_unclosed_block_ends_at_the_next_function() {
    let text = "void f() {\nif (a) {\n}\n\n[Attribute]\nint g() { return 1; }";
    check_errors(
        text,
        expect![[r#"
        3: expected `}` after `}`
    "#]],
    );
    assert_eq!(parse(text).syntax().children().count(), 2);
}

#[test]
fn messages() {
    check_errors(
        "int a = 3 ];\nvoid f(int x y) { g(1 2); else; }\n}\nstruct S : { int operator+ = 1; }\nenum E { A B }\nimport",
        expect![[r#"
            1: expected `;`, found `]`
            2: expected `)`, found `y`
            2: expected `)`, found `2`
            2: expected a statement, found `else`
            3: expected a declaration, found `}`
            4: expected a type, found `{`
            4: only a function can be named after an operator
            5: expected `,`, found `B`
            6: expected a module name, found the end of the file
        "#]],
    );
}

#[test]
fn nesting_and_chains_are_limited() {
    let n = 20 * MAX_CHAIN as usize;
    let bodies = [
        format!("{}1{};", "(".repeat(n), ")".repeat(n)),
        format!("{}{}", "{".repeat(n), "}".repeat(n)),
        format!("{}1;", "- ".repeat(n)),
        format!("1{};", " + 1".repeat(n)),
        format!("a{};", ".b()".repeat(n)),
        format!("int a{};", "[1]".repeat(n)),
        format!("if (a) {{}}{}", " else if (a) {}".repeat(n)),
        (0..100).fold("1".to_owned(), |inner, _| format!("({inner}{})", " + 1".repeat(200))) + ";",
    ];
    for body in bodies {
        let parse = parse(&format!("void f() {{ {body} }}"));
        assert_eq!(parse.errors().first().map(|error| error.code), Some(codes::NESTING_LIMIT), "{}", &body[..20]);
        let (mut depth, mut height) = (0, 0);
        for event in parse.syntax().preorder() {
            depth = if matches!(event, rowan::WalkEvent::Enter(_)) { depth + 1 } else { depth - 1 };
            height = height.max(depth);
        }
        assert!(height <= 2 * (MAX_CHAIN + MAX_NESTING), "{height}");
    }
}

#[test]
fn damaged_text_still_comes_back() {
    let words: Vec<&str> = TOUR.split_inclusive([' ', '(', ';', '<', '.']).collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let mut words = words[..random.usize(1..=words.len())].to_vec();
        for _ in 0..random.usize(..30) {
            let (from, to) = (random.usize(..words.len()), random.usize(..words.len()));
            words[to] = if random.bool() { words[from] } else { "" };
        }
        let text = words.concat();
        assert_eq!(parse(&text).syntax().to_string(), text);
    }
}
