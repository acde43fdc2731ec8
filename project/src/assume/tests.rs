//! What is assumed about small projects, and what stays an error.

use std::path::Path;

use hir::Db;

use super::Solutions;
use crate::program::Program;
use crate::workspace::tests::Fixture;

const MAIN: &str = "/w/main.slang";

/// What is assumed about [`MAIN`], and then the names of its diagnostics.
fn outcome(fixture: &Fixture) -> String {
    let (db, workspace) = (&fixture.db, &fixture.workspace);
    let mut program = Program::new(db, workspace, workspace.explicit_module(db, db.file(Path::new(MAIN))));
    let (diagnostics, assumed) = program.check_assuming(workspace, &Solutions::default()).unwrap();
    let macros = assumed.macros.iter().map(|(name, it)| format!("{name}={}", it.value.known().unwrap_or("?")));
    let folders = assumed.search_paths.keys().map(|path| format!("-I{}", path.display()));
    Vec::from_iter(macros.chain(folders).chain(diagnostics.iter().map(|it| it.code.name()))).join(" ")
}

#[track_caller]
fn check(main: &str, others: &[(&str, &str)], expected: &str) {
    assert_eq!(outcome(&Fixture::new(&[&[(MAIN, main)], others].concat())), expected, "{main}");
}

const HOST: (&str, &str) = (
    "/w/host.cpp",
    r#"list.add("TAPS", "4"); list.add("COUNT", count); list.add("MODE", "1"); list.add("QUALIFIER", text);
       list.add("has_" + name); vars["gColor"] = red;"#,
);

#[test]
fn a_macro_of_the_application_is_assumed_and_a_misspelling_is_not() {
    check("float f(vector<float, TAPS> v) { return v.w * COUNT; }", &[HOST], "COUNT=? TAPS=4");
    check("int f() { return TAPS + TASP + gColor; }", &[HOST], "TAPS=4 undefined-name undefined-name");
    check("int f() { return 1; }", &[HOST], "");
}

#[test]
fn an_unknown_value_silences_only_what_depends_on_it() {
    let text = "static const uint n = COUNT;\ngroupshared float tile[n * 2];\n[numthreads(n, COUNT, 1)]
        void main() { float x; x = tile[COUNT]; tile[0] = x.nothing; }";
    check(text, &[HOST], "COUNT=? undefined-member");
}

#[test]
fn a_value_that_causes_errors_is_dropped() {
    check("int f() { return NAME; }", &[("/w/a.py", "defines = {'NAME': 'a b'}")], "NAME=?");
}

#[test]
fn a_macro_in_place_of_a_qualifier_is_empty() {
    check("QUALIFIER Texture2D<float> depth;", &[HOST], "QUALIFIER=");
}

#[test]
fn explicit_options_win() {
    let project = |text| ("/w/slang-analyzer.toml", text);
    check("float a[TAPS];", &[HOST, project("version = 1\nmacros = { TAPS = 2 }")], "");
    check("int f() { return TAPS; }", &[HOST, project("version = 1\nassume = false")], "undefined-name");
    check("int f() { return TAPS; }", &[HOST, project("version = 1\nexclude = ['*.cpp']")], "undefined-name");
}

#[test]
fn the_definition_beside_the_shaders_name_wins() {
    let list = ("/w/shaders.cfg", "other.slang -D TAPS=2\nmain.slang -D TAPS=8\nthird.slang -D TAPS=3");
    check("float a[TAPS];", &[HOST, list], "TAPS=8");
}

#[test]
fn a_guard_is_its_own_evidence() {
    check("#ifndef SIZE\n#error no size\n#endif\nfloat a[SIZE];", &[], "SIZE=?");
    check("#if !defined(ONE) || !defined(TWO)\n#error both\n#endif", &[], "ONE=? TWO=?");
    check("#if !defined(ONE) && !defined(TWO)\n#error either\n#endif", &[], "ONE=?");
    let chain = "#define WIDE 3\n#ifndef KIND\n#error none\n#elif KIND == WIDE\nfloat4 v;\n#else\n#error other\n#endif";
    check(chain, &[], "KIND=WIDE");
}

#[test]
fn a_guard_about_a_header_stays_an_error() {
    let header = ("/w/first.slangh", "#define FIRST_H");
    check("#ifndef FIRST_H\n#error include it first\n#endif", &[header], "error-directive");
    check("#ifndef OWN_H\n#define OWN_H\n#error broken\n#endif", &[], "error-directive");
}

#[test]
fn a_branch_that_declares_a_missing_name_is_switched_on() {
    let sampler = "#if defined(MODE) && MODE == 1\ntypedef uint Sampler;\n#endif";
    check("import sampler;\nSampler s;", &[HOST, ("/w/sampler.slang", sampler)], "MODE=1");
    let tiny = ("/w/tiny.slang", "struct Tiny {}");
    check("#ifdef MODE\nimport tiny;\n#endif\nTiny t;", &[HOST, tiny], "MODE=1");
    check("#ifdef WIDE\ntypedef int Index;\n#elif defined(SLIM)\ntypedef uint Index;\n#endif\nIndex i;", &[], "WIDE=?");
    check("#ifdef FOG\nstatic int fog;\n#endif\nint f() { return fog; }", &[HOST], "undefined-name");
}

#[test]
fn a_branch_with_the_only_return_is_switched_on() {
    let glsl = ("/w/slang-analyzer.toml", "version = 1\nflags = ['-lang', 'glsl', '-stage', 'compute']");
    check("#version 450\nint f() {\n#ifdef MODE\nreturn 1;\n#endif\n}", &[HOST, glsl], "MODE=1");
    check("#version 450\nint f() {\n#ifdef FOG\nreturn 1;\n#endif\n}", &[HOST, glsl], "missing-return invalid-return");
}

#[test]
fn the_macros_of_another_program_are_no_declarations() {
    let other = ("/w/other.slang", "#define COUNT 4\n[[shader(\"compute\")]]\nvoid main() {}");
    check("int f() { return COUNT; }", &[("/w/a.py", "defines = {'COUNT': count}"), other], "COUNT=?");
}

#[test]
fn a_needed_branch_that_lacks_a_file_is_one_error() {
    let text = "#ifdef MODE\n#include \"sdk.h\"\nstruct Probe {}\n#endif\nProbe first;\nProbe second;";
    check(text, &[HOST], "MODE=1 include-not-found");
}

#[test]
fn a_macro_can_name_a_file() {
    let files = [("/w/a.py", "defines = {'BSDF': 'lambert'}"), ("/w/lambert.slang", "")];
    check("import BSDF;", &files, "BSDF=lambert");
    check("#include BSDF", &[("/w/a.sh", "slangc -DBSDF={<lambert.slang>,<x>}"), files[1]], "BSDF=<lambert.slang>");
}

#[test]
fn an_error_is_not_hidden_by_leaving_its_branch() {
    check("#ifdef MODE\nstatic int fog;\n#else\nint f() { return fog; }\n#endif", &[HOST], "undefined-name");
}

#[test]
fn the_branch_for_the_host_language_is_left() {
    check("#ifdef MODE\nfloat4 v;\n#else\n#include <cstdint>\n#endif", &[HOST], "MODE=1");
}

#[test]
fn a_condition_takes_the_value_that_the_build_gives() {
    check(
        "#if MODE == 1\n#endif\n#if COUNT > 2\n#endif\n#if OTHER\n#endif",
        &[HOST],
        "COUNT=? MODE=1 undefined-macro-in-condition",
    );
}

#[test]
fn a_prefix_covers_the_names_of_declarations() {
    let text = |name| format!("Texture2D gDepth;\n#define has(x) (has_##x != 0)\nbool f() {{ return has({name}); }}");
    check(&text("gDepth"), &[HOST], "has_gDepth=?");
    check(&text("gDepth"), &[], "has_gDepth=? assumed-macro");
    check(&text("gColor"), &[HOST], "has_gColor=?");
    check(&text("gDetph"), &[HOST], "undefined-name");
}

#[test]
fn a_habit_of_several_shaders_leaves_a_warning() {
    let text = "static const uint width = TILE_WIDTH;";
    check(text, &[], "undefined-name");
    check(text, &[("/w/other.slang", text)], "TILE_WIDTH=? assumed-macro");
    check(text, &[("/w/other.slang", text), ("/w/tiles.slangh", "#define TILE_WIDTH 8")], "undefined-name");
}

#[test]
fn so_does_a_constant_like_those_that_the_application_supplies() {
    let lines = |count, line: fn(u32) -> String| (0..count).map(line).collect::<String>();
    let check_with = |count, main, expected| {
        let shader = lines(count, |it| format!("static const uint size{it} = SIZE_OF_{it};\n"));
        let host = lines(count, |it| format!("list.add(\"SIZE_OF_{it}\", size);\n"));
        check(main, &[("/w/other.slang", &shader), ("/w/host.cpp", &host)], expected);
    };
    check_with(8, "static const uint shape = CURVE;", "CURVE=? assumed-macro");
    check_with(2, "static const uint shape = CURVE;", "undefined-name");
    check_with(8, "static const uint size = SIEZ_OF_1;", "undefined-name");
    check_with(8, "uint shape() { return CURVE; }", "undefined-name");
}

#[test]
fn an_import_has_assumptions_of_its_own() {
    check("import blur;", &[HOST, ("/w/blur.slang", "float weights[TAPS];")], "TAPS=4");
}

#[test]
fn a_program_that_needs_its_includer_is_checked_there() {
    let kernel = "[numthreads(1, 1, 1)]\nvoid main() { Texel t; }";
    check(kernel, &[("/w/wide.slang", "typedef float4 Texel;\n#include \"main.slang\"")], "");
}

#[test]
fn a_missing_file_is_found_where_the_build_looks() {
    let library = ("/sdk/shaders/noise.slang", "");
    check("import noise;", &[library], "module-not-found");
    check("import noise;", &[library, ("/w/a.cmake", "slangc -I${ROOT}/../sdk/shaders")], "-I/sdk/shaders");
    let database = ("/w/out/compile_commands.json", r#"["slangc", "-I", "/sdk"]"#);
    check("#include \"shaders/noise.slang\"", &[library, database, ("/w/.gitignore", "out")], "-I/sdk");
}

#[test]
fn a_missing_module_is_found_in_a_python_environment_or_an_sdk() {
    let package = ("/w/.venv/lib/python3.12/site-packages/noise/slang/noise.slang", "");
    let expected = "-I/w/.venv/lib/python3.12/site-packages/noise/slang";
    check("import noise;", &[package, ("/w/.venv/pyvenv.cfg", "")], expected);

    let fixture = Fixture::new(&[(MAIN, "import noise;"), ("/sdk/include/slang/noise.slang", "")]);
    fixture.system.environment.write().insert("VULKAN_SDK".into(), "/sdk".into());
    assert_eq!(outcome(&fixture), "-I/sdk/include/slang");
}

#[test]
fn installed_packages_are_no_evidence() {
    let package = [("/w/env/pyvenv.cfg", ""), ("/w/env/a.py", HOST.1), ("/w/node_modules/a.js", HOST.1)];
    check("float a[TAPS];", &package, "undefined-name");
}

#[test]
fn evidence_follows_the_disk() {
    let mut fixture = Fixture::new(&[(MAIN, "float a[TAPS];")]);
    assert_eq!(outcome(&fixture), "undefined-name");
    fixture.save("/w/Makefile", "slangc -DTAPS=2");
    assert_eq!(outcome(&fixture), "TAPS=2");
    fixture.save("/w/Makefile", "");
    assert_eq!(outcome(&fixture), "undefined-name");
}
