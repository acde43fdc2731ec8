use diagnostics::{Severity, codes};
use expect_test::{Expect, expect};

use super::*;
use crate::def::{DefId, DefKind, Origin};
use crate::diagnostic::{DefDiagnostic, locate, moved_into_macro};
use crate::fixture::Fixture;
use crate::{apply_warning_settings, library, source_diagnostics};

fn path(db: &dyn Db, file: File) -> String {
    file.path(db).display().to_string()
}

/// The first file's module: its declarations, what it imports and its diagnostics.
fn describe(fixture: &Fixture) -> String {
    let (db, module) = (&fixture.db, fixture.module());
    let items: Vec<_> = module.items(db).iter().map(|item| item.name(db).as_str()).collect();
    let mut text = format!("{}: {}\n", path(db, module.file(db)), items.join(" "));
    for imported in module.imports(db) {
        text += &format!("imports {}\n", path(db, imported.file(db)));
    }
    if module.is_incomplete(db) {
        text += "incomplete\n";
    }
    let mut diagnostics = source_diagnostics(db, module);
    apply_warning_settings(db, module, &mut diagnostics);
    for report in diagnostics.iter().filter(|report| report.severity != Severity::Hint) {
        let Span { file, range } = report.at;
        let (line, message) = (file.lexed(db).line_of(range.start()), &report.message);
        text += &format!("{}:{line} {:?} {}: {message}\n", path(db, file), report.severity, report.code);
    }
    text
}

fn check(text: &str, expected: Expect) {
    check_with(Options::default(), text, expected);
}

fn check_with(options: Options, text: &str, expected: Expect) {
    expected.assert_eq(&describe(&Fixture::with_options(text, options)));
}

#[test]
fn included_declarations_stand_where_their_include_does() {
    check(
        r#"
        int a;
        #include "lib/b.h"
        int d;
        struct E {
        #include "fields.h"
        };
        #include "lib/b.h"
        //- /lib/b.h
        #pragma once
        #include "../lib/./c.h"
        int b;
        //- /lib/c.h
        int c;
        //- /fields.h
        int field;
        "#,
        expect![[r#"
            /main.slang: a c b d E
        "#]],
    );
}

#[test]
fn imports_are_found_by_slangc_rules() {
    check_with(
        Options { search_paths: vec!["/lib".into()], ..Options::default() },
        r#"
        //- /src/main.slang
        import near; import far; import with_dash; import a.b; import "c/d.slang"; import both_ways; import core;
        //- /src/near.slang
        //- /lib/near.slang
        //- /lib/far.slang
        //- /src/with-dash.slang
        //- /src/a/b.slang
        //- /lib/c/d.slang
        //- /src/both-ways.slang
        //- /lib/both_ways.slang
        "#,
        expect![[r#"
            /src/main.slang: 
            imports /src/near.slang
            imports /lib/far.slang
            imports /src/with-dash.slang
            imports /src/a/b.slang
            imports /lib/c/d.slang
            imports /lib/both_ways.slang
        "#]],
    );
}

#[test]
fn paths_as_people_write_them() {
    check_with(
        Options { include_prefixes: vec![("/Engine".into(), "/ue/shaders".into())], ..Options::default() },
        r#"
        //- /src/main.hlsl
        #include "COMMON\Light.h"
        #include "/Engine/Private/View.ush"
        #include <beside.h>
        //- /src/Common/light.h
        int light;
        //- /ue/shaders/Private/View.ush
        int view;
        //- /src/beside.h
        "#,
        expect![[r#"
            /src/main.hlsl: light view
            incomplete
            /src/main.hlsl:3 Error E15300: cannot find `beside.h` on the search paths; only a path in quotes is also looked for beside this file
        "#]],
    );
}

#[test]
fn the_workspace_is_the_last_resort_and_the_nearest_file_wins() {
    check_with(
        Options { search_workspace: true, ..Options::default() },
        "
        //- /game/passes/main.slang
        import util.math;
        //- /engine/util/math.slang
        //- /game/shared/util/math.slang
        //- /game/passes/other/math.slang
        ",
        expect![[r#"
            /game/passes/main.slang: 
            imports /game/shared/util/math.slang
        "#]],
    );
}

#[test]
fn a_program_knows_by_name_what_it_has_loaded() {
    let is_complete = |imports: &str| {
        let fixture = Fixture::new(&format!("{imports}\n//- /common.slang\n//- /sub/user.slang\nimport common;"));
        let program = fixture.module().as_program(&fixture.db);
        program.reachable(&fixture.db).iter().all(|module| !module.is_incomplete(&fixture.db))
    };
    assert!(is_complete("import common; import sub.user;"));
    assert!(!is_complete("import sub.user; import common;"));
}

#[test]
fn only_exported_imports_pass_through() {
    check(
        "
        import a;
        //- /a.slang
        __exported import b; import c; import missing;
        //- /b.slang
        __exported import d;
        //- /c.slang
        //- /d.slang
        ",
        expect![[r#"
            /main.slang: 
            imports /a.slang
            imports /b.slang
            imports /d.slang
        "#]],
    );
}

#[test]
fn faulty_imports_and_parts() {
    check(
        "
        module main;
        import missing;
        import back;
        import part;
        __include part;
        __include plain;
        __include other;
        __include foreign;
        //- /back.slang
        __exported import main;
        //- /part.slang
        implementing main; __include main;
        //- /plain.slang
        int plain;
        //- /other.slang
        module other;
        //- /foreign.slang
        implementing other;
        ",
        expect![[r#"
            /main.slang: plain
            imports /back.slang
            incomplete
            /main.slang:2 Error E00001: cannot find `missing.slang` beside this file, and no search path is set
            /main.slang:3 Error E38200: `back` imports this module in turn, and imports cannot form a cycle
            /main.slang:4 Error E30102: `part` is a part of the module `main`; import that instead
            /main.slang:6 Error E30500: `plain` must start with `implementing main;` to be included
            /main.slang:7 Error E30501: `other` is a module of its own; use `import` for it
            /main.slang:8 Error E30502: `foreign` implements `other`, not `main`
        "#]],
    );
}

#[test]
fn a_part_opened_alone_sees_its_module() {
    check(
        r#"
        //- /scene/detail/light.slang
        implementing scene; int light;
        //- /scene.slang
        module scene; __include "scene/all"; int scene;
        //- /scene/all.slang
        implementing scene; __include detail.light; int all;
        "#,
        expect![[r#"
            /scene.slang: scene all light
        "#]],
    );
    check(
        "implementing nothing; int a;",
        expect![[r#"
        /main.slang: a
        incomplete
        /main.slang:1 Error E30102: this file is a part of `nothing`, but no module of that name has an `__include` of it
    "#]],
    );
}

#[test]
fn pragmas_and_options_govern_warnings() {
    let warnings =
        WarningOptions { all_disabled: false, disabled: vec![15401], as_errors: vec![15601], all_as_errors: false };
    check_with(
        Options { warnings, ..Options::default() },
        "
        #undef A
        #pragma unknown
        #pragma warning(push)
        #pragma warning(disable: 10002)
        int a = 01;
        #pragma warning(error: 10002)
        int b = 02;
        #pragma warning(pop)
        #pragma warning(suppress: 10002)
        int c = 03;
        #pragma warning(once: 10002)
        int d = 04;
        int e = 05;
        ",
        expect![[r#"
            /main.slang: a b c d e
            /main.slang:2 Error E15601: `#pragma unknown` is unknown and has no effect
            /main.slang:7 Error E10002: the leading `0` makes this literal octal
            /main.slang:12 Warning E10002: the leading `0` makes this literal octal
        "#]],
    );
}

#[test]
fn a_fault_in_a_macro_is_at_the_call_and_points_into_the_body() {
    let fixture = Fixture::new("#define SUM(a) a + )\n#define DECLARE int d;\nDECLARE\nint b = SUM(1);\nint c;");
    let db = &fixture.db;
    let text = |span: Span| &span.file.lexed(db).text()[span.range];
    let error = source_diagnostics(db, fixture.module()).remove(0);
    assert_eq!((text(error.at), text(error.related[0].0)), ("SUM(1)", ")"));
    let moved = moved_into_macro(error);
    assert_eq!((text(moved.at), text(moved.related[0].0)), (")", "SUM(1)"));

    let at_item = |index: usize| {
        locate(db, &DefDiagnostic::new(codes::UNDEFINED_NAME, Origin::name_of(fixture.module().items(db)[index]), ""))
    };
    assert_eq!((text(at_item(0).at), text(moved_into_macro(at_item(0)).at)), ("DECLARE", "d"));
    assert_eq!(at_item(1).related, []);
}

#[test]
fn a_forced_branch_is_taken_with_those_around_it() {
    let mut fixture = Fixture::new("#if 1\nint a;\n#else\n#if 0\nint b;\n#endif\nint c;\n#endif\n");
    fixture.config = fixture.db.config(&Options { forced_branch: Some((fixture.files[0], 2)), ..Options::default() });
    assert_eq!(describe(&fixture), "/main.slang: b c\n");
}

#[test]
fn language_and_legacy_rules() {
    let facts = |text| {
        let fixture = Fixture::new(text);
        (fixture.module().language_version(&fixture.db), fixture.module().is_legacy(&fixture.db))
    };
    assert_eq!(facts("import a; int b;"), (LanguageVersion::Legacy, true));
    assert_eq!(facts("#language slang 2026\nmodule a;"), (LanguageVersion::V2026, false));
    assert_eq!(facts("struct A { private int b; }"), (LanguageVersion::Legacy, false));
}

#[test]
fn creating_a_file_resolves_what_looked_for_it() {
    let mut fixture = Fixture::new("import later;");
    assert!(fixture.module().is_incomplete(&fixture.db));
    fixture.write("/Later.slang", Some(""));
    assert_eq!(describe(&fixture), "/main.slang: \nimports /Later.slang\n");
    fixture.write("/Later.slang", None);
    assert!(fixture.module().is_incomplete(&fixture.db));
}

#[test]
fn typing_parses_one_inclusion_and_leaves_the_plan_and_the_module() {
    let text = r#"
        import b;
        #include "a.h"
        int f() { return ONE; }
        #undef ONE
        //- /a.h
        #define ONE 1
        int g() { return 2; }
        //- /b.slang
        "#;
    for (path, from, to) in [("/main.slang", "return ONE", "\n\nreturn (ONE +"), ("/a.h", "return 2", "return 3")] {
        let mut fixture = Fixture::new(text);
        describe(&fixture);
        let mut executed = fixture.edit(path, from, to);
        executed.extend(fixture.executed(|| drop(describe(&fixture))));
        assert_eq!(executed.iter().filter(|query| *query == "parse_inclusion").count(), 1, "{executed:?}");
        for query in ["plan", "targets", "units", "dependencies", "module_items"] {
            assert!(!executed.iter().any(|executed| executed == query), "{executed:?}");
        }
    }
}

#[test]
fn units_that_preprocess_a_header_alike_share_its_tree() {
    let mut fixture = Fixture::new(
        r#"
        //- /a.slang
        #include "shared.h"
        //- /b.slang
        #define UNUSED
        #include "shared.h"
        //- /c.slang
        #define x y
        #include "shared.h"
        //- /shared.h
        int x;
        "#,
    );
    let tree = |fixture: &Fixture, index: usize| {
        let module = Module::new(&fixture.db, fixture.files[index], fixture.config);
        parse(&fixture.db, module.inclusion_of(&fixture.db, fixture.files[3]).unwrap()).syntax()
    };
    assert!(std::ptr::eq(&*tree(&fixture, 0).green(), &*tree(&fixture, 1).green()));
    assert_eq!(tree(&fixture, 2).to_string(), "int xy;\n");
    fixture.edit("/shared.h", "x", "z");
    assert_eq!(tree(&fixture, 1).to_string(), "int z;\n");
}

#[test]
fn the_library_parses_only_the_declarations_of_a_name() {
    let fixture = Fixture::new("");
    let executed = fixture.executed(|| {
        assert!(!library::lookup(&fixture.db, crate::Name::new("refract")).is_empty());
        assert!(library::lookup(&fixture.db, crate::Name::new("nothingSoNamed")).is_empty());
    });
    let count = |name: &str| executed.iter().filter(|query| *query == name).count();
    assert_eq!((count("excerpt_outline"), count("parse_inclusion")), (1, 0));
}

#[test]
fn the_library_index_finds_all_that_the_parser_does() {
    let fixture = Fixture::new("");
    let db = &fixture.db;
    let mut pending: Vec<DefId> = library::all(db).to_vec();
    assert!(pending.len() > 100);
    while let Some(def) = pending.pop() {
        let name = def.name(db);
        if def.parent(db).is_none() && !name.is_missing() {
            assert!(library::lookup(db, name).contains(&def), "`{name}`");
        } else if !name.is_missing() {
            let path = crate::lookup::namespace_path(db, def.parent(db));
            let found = crate::lookup::in_namespace(db, library::module(db), path, name);
            assert!(found.iter().any(|entry| entry.def == def), "`{path}.{name}`");
        }
        if def.kind(db) == DefKind::Namespace {
            pending.extend(def.children(db));
        }
    }
}
