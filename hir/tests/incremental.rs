//! What an edit makes the checker do again.

use hir::Db;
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

/// The diagnostics of the first file's module, with their places.
fn diagnostics(fixture: &Fixture) -> Vec<String> {
    let all = hir::module_diagnostics(&fixture.db, fixture.module());
    all.iter().map(|it| format!("{:?} {:?} {}", it.at.file.path(&fixture.db), it.at.range, it.message)).collect()
}

#[test]
fn typing_in_a_body_does_not_revisit_what_other_bodies_depend_on() {
    let revisited = |calls: usize| {
        let callees: String = (0..calls).map(|index| format!("int f{index}() {{ return {index}; }}\n")).collect();
        let sum: String = (0..calls).map(|index| format!(" + f{index}()")).collect();
        let mut fixture = Fixture::new(&format!("void typed() {{ ; }}\nint sum() {{ return 0{sum}; }}\n{callees}"));
        let mut keystroke = || {
            fixture.edit("/main.slang", ";", ";;");
            let sum = fixture.inclusion(fixture.files[0]).items(&fixture.db)[1];
            fixture.revisited(|| assert!(hir::def_diagnostics(&fixture.db, sum).is_empty()))
        };
        // The first keystrokes start the draft.
        [(); 3].map(|()| keystroke())[2]
    };
    assert_eq!(revisited(40), revisited(1));
}

#[test]
fn typing_gives_the_diagnostics_of_a_fresh_start() {
    const HEADER: &str = "#define END }\n#define LINE __LINE__\nint shared() { return SIZE; }\n";
    const MAIN: &str = "#define SIZE 2\n#include \"header.h\"\n\
        struct Outer { int first() { struct Local { int inner() { return 1; } } return 2; } int second() { return a; } }\n\
        void S::method() { int unused; }\nstruct S { void method(); }\nstatic const int AT = LINE;\n\
        int last(Outer outer) { int array[AT]; return array[9] + outer.first() + shared() + b; }\n";
    const FRAGMENTS: &str =
        "x| |;|(|{|}|{}|END|\n|/*|struct T { int y() { return z; } };|\n#define a 1\n|\n#if 0\n|T t;";
    let fixture = |[main, header]: &[String; 2]| Fixture::new(&format!("{main}\n//- /header.h\n{header}\n"));
    let fragments: Vec<_> = FRAGMENTS.split('|').collect();
    for seed in 0..15 {
        let (mut rng, mut texts) = (fastrand::Rng::with_seed(seed), [MAIN, HEADER].map(str::to_owned));
        let mut used = fixture(&texts);
        for _ in 0..4 {
            let which = usize::from(rng.u8(..4) == 0);
            let (path, original) = (used.files[which].path(&used.db).clone(), texts[which].clone());
            let at = rng.choice(original.match_indices(';').collect::<Vec<_>>()).unwrap().0 + rng.usize(..2);
            // Several edits at one place, of which the last undoes the others.
            for fragment in [(); 3].map(|()| fragments[rng.usize(..fragments.len())]).into_iter().chain([""]) {
                texts[which] = format!("{}{fragment}{}", &original[..at], &original[at..]);
                used.db.set_file_text(&path, Ok(format!("{}\n", texts[which]).into()));
                assert_eq!(diagnostics(&used), diagnostics(&fixture(&texts)), "seed {seed}: {texts:?}");
            }
        }
    }
}

#[test]
fn typing_in_a_result_type_moves_the_functions_own_declarations() {
    let mut fixture =
        Fixture::new("struct R { int m() { return 1; } } f() { struct L { int a; }; L l = {1}; R r; return r; }");
    for spaces in [1, 2, 60] {
        assert_eq!(diagnostics(&fixture), [""; 0]);
        fixture.edit("/main.slang", "1;", &format!("1;{}", " ".repeat(spaces)));
    }
    assert_eq!(diagnostics(&fixture), [""; 0]);
}

#[test]
fn new_names_count_as_waste_and_edits_of_bodies_do_not() {
    let members: String = (0..400).map(|index| format!("int f{index}() {{ return 0; }}\n")).collect();
    let mut fixture = Fixture::new(&format!("namespace n {{ {members} }}"));
    let mut level_after = |from, to| {
        for _ in 0..4 {
            hir::all_declarations(&fixture.db, fixture.inclusion(fixture.files[0]));
            fixture.edit("/main.slang", from, to);
        }
        fixture.db.garbage().level()
    };
    assert_eq!(level_after("return ", "return 1 + "), 0);
    assert_eq!(level_after("namespace ", "namespace n"), 1);
}
