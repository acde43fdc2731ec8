use expect_test::{Expect, expect};

use super::Project;
use crate::{HintKind, HintOptions, Outline, TextRange};

const EVERYTHING: TextRange = TextRange::new(crate::TextSize::new(0), crate::TextSize::new(u32::MAX));

fn check_outline(fixture: &str, expected: Expect) {
    fn show(entries: &[Outline], indent: &str) -> String {
        let entry = |Outline { target, detail, children }: &Outline| {
            let line = format!("{indent}{:?} {} {}", target.kind, target.name, detail.as_deref().unwrap_or_default());
            format!("{}\n{}", line.trim_end(), show(children, &format!("{indent}  ")))
        };
        entries.iter().map(entry).collect()
    }
    let project = Project::new(fixture);
    expected.assert_eq(&show(&crate::document_symbols(project.db(), project.main()), ""));
}

fn check_search(fixture: &str, query: &str, expected: Expect) {
    let project = Project::new(fixture);
    let found = crate::workspace_symbols(project.db(), &project, query);
    expected.assert_eq(&found.iter().map(|target| project.show(target.focus)).collect::<String>());
}

fn check_folds(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let folds = crate::folds(project.db(), project.0.files[0]);
    expected
        .assert_eq(&folds.iter().map(|it| format!("{:?} {:?}\n", it.kind, project.text(it.range))).collect::<String>());
}

fn check_selection(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let ranges = crate::selection_ranges(project.db(), project.cursor());
    expected.assert_eq(&ranges.iter().map(|&range| format!("{:?}\n", project.text(range))).collect::<String>());
}

fn check_tokens(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let tokens = crate::semantic_tokens(project.db(), project.main(), EVERYTHING).into_iter().map(|token| {
        let flags = [
            (token.modifiers.is_declaration, " declared"),
            (token.modifiers.is_readonly, " readonly"),
            (token.modifiers.is_library, " library"),
        ];
        let traits: String = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
        format!("{} {:?}{traits}\n", project.text(token.range), token.kind)
    });
    expected.assert_eq(&tokens.collect::<String>());
}

fn check_hints(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let options =
        HintOptions { deduced_types: true, parameter_names: true, offsets: true, bindings: true, ..Default::default() };
    let edits =
        crate::inlay_hints(project.db(), project.main(), EVERYTHING, &options).into_iter().map(|hint| crate::Edit {
            span: hir::Span { file: project.0.files[0], range: TextRange::empty(hint.offset) },
            text: format!("{}«{}»", if hint.kind == HintKind::Layout { " " } else { "" }, hint.label),
        });
    expected.assert_eq(&project.edited(&edits.collect::<Vec<_>>()));
}

fn check_links(fixture: &str, expected: Expect) {
    let project = Project::new(fixture);
    let (db, inclusion) = (project.db(), project.main());
    let links = crate::links(db, inclusion)
        .into_iter()
        .map(|(range, file)| format!("{} {}\n", project.text(range), file.path(db).display()));
    let lenses = crate::entry_point_lenses(db, inclusion)
        .into_iter()
        .map(|it| format!("{} {}\n", project.text(it.range), it.stage));
    expected.assert_eq(&links.chain(lenses).collect::<String>());
}

#[test]
fn outline() {
    check_outline(
        "
        #define N 2
        namespace geo { struct Ray { float3 origin; float at(float t) { int local; return t; } } }
        cbuffer Frame { float time; }
        enum Mode { Fast }
        extension geo.Ray { property int id { get { return 0; } } }
        int
        ",
        expect![[r#"
            Macro N
            Namespace geo
              Struct Ray
                Field origin float3
                Method at (float) -> float
            Struct Frame cbuffer
              Field time float
            Enum Mode
              EnumCase Fast
            Extension extension geo.Ray
              Property id int
        "#]],
    );
}

#[test]
fn workspace_search() {
    check_search(
        "
        struct Light { float lightRange; }
        void evalLight() {}
        //- /other.slang
        #define LIGHTS 2
        int unrelated;
        ",
        "light",
        expect![[r#"
            main.slang: struct «Light» { float lightRange; }
            other.slang: #define «LIGHTS» 2
            main.slang: struct Light { float «lightRange»; }
            main.slang: void «evalLight»() {}
        "#]],
    );
    check_search(
        "struct A { int size; } struct B { int size; }",
        "b.sz",
        expect![[r#"
        main.slang: struct A { int size; } struct B { int «size»; }
    "#]],
    );
}

#[test]
fn folds() {
    check_folds(
        r"
        import a;
        import b;
        // One,
        // two.
        #if 0
        void f() {
            g(;
        }
        #else
        #define M 1 + \
            2
        #endif
        ",
        expect![[r##"
            Imports "import a;\nimport b;"
            Comment "// One,\n// two."
            Branch "\nvoid f() {\n    g(;\n}\n"
            Brackets "\n    g(;\n"
            Branch "\n#define M 1 + \\\n    2\n"
            Macro "#define M 1 + \\\n    2"
        "##]],
    );
}

#[test]
fn selection() {
    check_selection(
        "int f(int a) { return g(1 + $0a); }",
        expect![[r#"
        "a"
        "1 + a"
        "(1 + a)"
        "g(1 + a)"
        "return g(1 + a);"
        "{ return g(1 + a); }"
        "int f(int a) { return g(1 + a); }"
    "#]],
    );
}

#[test]
fn tokens() {
    check_tokens(
        "
        #define ID(v) v
        struct S<T> { T item; }
        [ForceInline] float f(const S<float> s) : SV_Depth { return sin(ID(s.item)); }
        ",
        expect![[r#"
            ID Macro declared
            v Parameter
            v Parameter
            S Struct declared
            T GenericParam declared
            T GenericParam
            item Field declared
            ForceInline Attribute
            float Struct library
            f Function declared
            S Struct
            float Struct library
            s Parameter declared readonly
            SV_Depth Semantic
            sin Function library
            ID Macro
            s Parameter readonly
            item Field
        "#]],
    );
}

#[test]
fn hints() {
    check_hints(
        "
        struct Light { float power; float3 position; };
        StructuredBuffer<Light> lights;
        void aim(float3 position, float spread, out float cost);
        void f(Light light) {
            var total = sin(light.power);
            aim(light.position, 0.5, total);
        }
        ",
        expect![[r#"
            struct Light { float power; «offset 0, padding 12» float3 position; «offset 16, padding 4» };
            StructuredBuffer<Light> lights; «set 0, binding 0»
            void aim(float3 position, float spread, out float cost);
            void f(Light light) {
                var total«: float» = sin(light.power);
                aim(light.position, «spread:»0.5, «&cost:»total);
            }
        "#]],
    );
}

#[test]
fn links_and_lenses() {
    check_links(
        r#"
        import lib;
        import absent;
        #ifdef X
        #include "extra.h"
        #endif
        [shader("compute")] [numthreads(1, 1, 1)] void run() {}
        void helper() {}
        //- /lib.slang
        //- /extra.h
        "#,
        expect![[r#"
            lib /lib.slang
            "extra.h" /extra.h
            run compute
        "#]],
    );
}
