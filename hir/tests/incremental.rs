//! What an edit makes the checker do again.

use hir::fixture::Fixture;

const PROGRAM: &str = "
    //- /main.slang
    import shapes;
    static const int SIDES = 4;
    float area(Square square) { return square.side * square.side; }
    float perimeter(Square square) { return square.side * SIDES; }
    float both(Square square) { return area(square) + perimeter(square) + square.diagonal(); }
    //- /shapes.slang
    struct Square {
        float side;
        float diagonal() { return side * 1.41; }
    };
";

/// How many headers and bodies are inferred again after `from` becomes `to`, and how many errors there then are.
fn after_edit(path: &str, from: &str, to: &str) -> (usize, usize) {
    let mut fixture = Fixture::new(PROGRAM);
    let errors = |fixture: &Fixture| {
        let modules = fixture.module().reachable(&fixture.db).iter();
        modules.flat_map(|&module| hir::module_diagnostics(&fixture.db, module)).filter(|it| it.is_error()).count()
    };
    assert_eq!(errors(&fixture), 0);
    fixture.edit(path, from, to);
    let executed = fixture.executed(|| _ = errors(&fixture));
    (executed.iter().filter(|query| *query == "infer").count(), errors(&fixture))
}

#[test]
fn an_edit_in_a_body_infers_that_body_alone() {
    assert_eq!(after_edit("/main.slang", "square.side * square.side", "square.side * square.sise"), (1, 1));
}

#[test]
fn an_edit_in_an_imported_body_infers_that_body_alone() {
    assert_eq!(after_edit("/shapes.slang", "1.41", "sqrt(2.0)"), (1, 0));
}

#[test]
fn moving_text_infers_nothing() {
    assert_eq!(after_edit("/main.slang", "static const", "// A comment.\n\nstatic const"), (0, 0));
}

#[test]
fn a_new_declaration_infers_only_its_own_header_and_body() {
    assert_eq!(after_edit("/main.slang", "float area", "int other() { return 1; }\nfloat area"), (2, 0));
}

#[test]
fn a_changed_signature_reaches_its_callers_and_no_further() {
    // Its own header and body, and the body of `both`.
    assert_eq!(after_edit("/main.slang", "area(Square square)", "area(Square square, int extra)"), (3, 1));
}
