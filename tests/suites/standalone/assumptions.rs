//! A project with no settings: what is assumed, how that is shown, and how it gets into the project file.

use end_to_end::{Client, Sandbox};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

const SHADER: &str = "shaders/reduce.slang";

fn project() -> Sandbox {
    sandbox(
        r#"
        //- src/[reduce].cpp
        void load(int taps) {
            macros.add("GROUP_WIDTH", "64");
            macros.add("TAP_COUNT", std::to_string(taps));
        }
        //- shaders/reduce.slang
        RWStructuredBuffer<float> sums;
        [shader("compute"), numthreads(GROUP_WIDTH, 1, 1)]
        void main(uint id : SV_GroupIndex) { sums[id] *= TAP_COUNT; }
        "#,
    )
}

fn open(sandbox: &Sandbox, name: &str) -> Client {
    let mut server = sandbox.serve();
    server.open(name);
    server.diagnostics(name);
    server
}

fn names_and_values(assumptions: &Value) -> Value {
    assumptions.as_array().unwrap().iter().map(|it| json!([it["name"], it["value"]])).collect()
}

/// The quick fix at `$0` whose title starts so.
#[track_caller]
fn quick_fix(server: &mut Client, name: &str, context: &str, title: &str) -> Value {
    let at = server.at(name, context);
    let range = json!({ "start": at["position"], "end": at["position"] });
    let params = json!({ "textDocument": at["textDocument"], "range": range, "context": { "diagnostics": [] } });
    let actions = server.request("textDocument/codeAction", params);
    let found = actions.as_array().into_iter().flatten().find(|it| it["title"].as_str().unwrap().starts_with(title));
    found.unwrap_or_else(|| panic!("no '{title}' in {actions}")).clone()
}

#[track_caller]
fn run_quick_fix(server: &mut Client, name: &str, context: &str, title: &str) {
    let command = quick_fix(server, name, context, title)["command"].take();
    server.request("workspace/executeCommand", command);
}

#[test]
fn the_first_diagnostics_have_no_false_error_and_a_misspelling_gets_one() {
    let sandbox = project();
    let mut server = sandbox.serve();
    server.open(SHADER);
    assert_eq!(server.errors(SHADER), NO_ERRORS);
    server.edit(SHADER, "*= TAP_COUNT", "*= TAP_CUONT");
    assert_eq!(server.errors(SHADER), ["3: `TAP_CUONT` is not declared"]);
}

#[test]
fn a_macro_that_is_typed_is_assumed_at_once_and_dropped_when_it_goes() {
    let sandbox = project();
    sandbox.write("a.slang", "int f() { return 1; }");
    let mut server = open(&sandbox, "a.slang");
    server.edit("a.slang", "1", "GROUP_WIDTH");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    server.edit("a.slang", "int f()", "static const int GROUP_WIDTH = 2;\nint f()");
    server.await_errors("a.slang", &[]);
    assert_eq!(server.request("slang/context", server.document("a.slang"))["assumptions"], json!([]));
}

#[test]
fn assumptions_follow_the_disk_and_the_settings() {
    let sandbox = project();
    let mut server = open(&sandbox, SHADER);
    sandbox.write("src/[reduce].cpp", r#"macros.add("GROUP_WIDTH", "64");"#);
    server.await_errors(SHADER, &["TAP_COUNT"]);
    server.configure(json!({ "slang.assumeOptions": false }));
    server.await_errors(SHADER, &["GROUP_WIDTH", "TAP_COUNT"]);
}

#[test]
fn hover_definition_and_context_show_the_evidence() {
    let sandbox = project();
    let mut server = open(&sandbox, SHADER);
    let host = server.uri("src/[reduce].cpp");
    let hover = server.hover(SHADER, "GROUP_$0WIDTH");
    assert!(hover.contains("#define GROUP_WIDTH 64") && hover.contains("the application defines it"), "{hover}");
    assert!(hover.ends_with(&format!(r"[src\/\[reduce\]\.cpp\:2](<{host}#L2>)")), "{hover}");
    assert!(server.hover(SHADER, "TAP_$0COUNT").contains("Its value is unknown"));

    let found = server.request("textDocument/definition", server.at(SHADER, "TAP_$0COUNT"));
    assert_eq!((&found[0]["uri"], &found[0]["range"]["start"]), (&json!(host), &json!({ "line": 2, "character": 16 })));

    let context = server.request("slang/context", server.document(SHADER));
    assert_eq!(names_and_values(&context["assumptions"]), json!([["GROUP_WIDTH", "64"], ["TAP_COUNT", null]]));
}

#[test]
fn a_preview_names_what_it_assumes_and_asks_for_what_is_unknown() {
    let sandbox = project();
    let mut server = open(&sandbox, SHADER);
    let mut params = server.document(SHADER);
    params["target"] = json!("hlsl");
    let refused = server.request("slang/preview", params.clone());
    assert_eq!(refused["text"], "");
    assert!(refused["diagnostics"][0]["message"].as_str().unwrap().contains("`TAP_COUNT`"), "{refused}");

    params["macros"] = json!(["TAP_COUNT=37"]);
    let preview = server.request("slang/preview", params);
    assert!(
        ["numthreads(64, 1, 1)", "37"].iter().all(|part| preview["text"].as_str().unwrap().contains(part)),
        "{preview}"
    );
    assert_eq!(names_and_values(&preview["assumptions"]), json!([["GROUP_WIDTH", "64"]]));
}

#[test]
fn check_assumes_and_says_so_and_compile_does_not() {
    let sandbox = project();
    let run = sandbox.run("check --format json .").expect(0, &[]);
    assert!(run.stdout.is_empty() && run.stderr.starts_with("Assumed GROUP_WIDTH=64, TAP_COUNT=?;"), "{run:?}");
    assert_eq!(run.stderr.lines().count(), 1);
    sandbox.run("check --no-assume .").expect(1, &["`GROUP_WIDTH` is not declared"]);
    sandbox.write("slang-analyzer.toml", "version = 1");
    sandbox
        .run("compile shaders/reduce.slang -target hlsl -DTAP_COUNT=1")
        .expect(1, &["`GROUP_WIDTH` is not declared"]);
}

#[test]
fn init_writes_the_evidence_down_once() {
    let sandbox = project();
    sandbox.run("init").expect(0, &["2 macros", "1 value"]);
    let expected = expect_test::expect![[r#"
        # The options of the shaders in this folder, for editors and for the command line.
        version = 1

        [folders.shaders.macros]
        GROUP_WIDTH = 64 # the application defines it: src/[reduce].cpp:2
        # TAP_COUNT = ? # the application defines it: src/[reduce].cpp:3
    "#]];
    expected.assert_eq(&sandbox.read("slang-analyzer.toml"));
    sandbox.run("compile shaders/reduce.slang -target hlsl -DTAP_COUNT=1").expect(0, &["numthreads(64"]);

    for command in ["init", "init shaders"] {
        sandbox.run(command).expect(2, &["already exists"]);
    }
    expected.assert_eq(&sandbox.read("slang-analyzer.toml"));
}

#[test]
fn init_is_a_command_of_the_server_too() {
    let sandbox = project();
    let mut server = sandbox.serve();
    let command = json!({ "command": "slang-analyzer.init", "arguments": [] });
    assert_eq!(server.request("workspace/executeCommand", command.clone()), json!(server.uri("slang-analyzer.toml")));
    assert!(sandbox.read("slang-analyzer.toml").contains("GROUP_WIDTH = 64"));
    assert!(server.try_request("workspace/executeCommand", command).is_err());
}

#[test]
fn quick_fixes_write_the_project_file() {
    let sandbox = sandbox(
        "
        //- .gitignore
        deps
        //- deps/noise/noise.slang
        //- a.slang
        import noise;
        float weights[TAPS];
        //- old/b.slang
        Broken value;
        ",
    );
    let mut server = open(&sandbox, "a.slang");
    run_quick_fix(&mut server, "a.slang", "import no$0ise", "Search `deps/noise`");
    server.await_errors("a.slang", &["TAPS"]);

    let commented = sandbox.read("slang-analyzer.toml").replace('\n', " # ours\r\n");
    sandbox.write("slang-analyzer.toml", &commented);
    run_quick_fix(&mut server, "a.slang", "TA$0PS", "Define `TAPS=1`");
    server.await_errors("a.slang", &[]);

    server.open("old/b.slang");
    run_quick_fix(&mut server, "old/b.slang", "Bro$0ken", "Exclude `old/`");
    server.await_errors("old/b.slang", &[]);
    assert_eq!(sandbox.read("slang-analyzer.toml"), commented + "macros = { TAPS = 1 }\r\nexclude = [\"/old/\"]\r\n");
    sandbox.run("check --no-assume .").expect(0, &["1 module"]);
}

#[test]
fn a_project_file_that_is_open_gets_an_edit_instead() {
    let sandbox = project();
    let mut server = open(&sandbox, SHADER);
    server.open_text("slang-analyzer.toml", "version = 1 # unsaved\n");
    let action = quick_fix(&mut server, SHADER, "GROUP_$0WIDTH", "Define `GROUP_WIDTH=64`");
    let text = &action["edit"]["changes"][server.uri("slang-analyzer.toml")][0]["newText"];
    assert_eq!(text, "version = 1 # unsaved\nmacros = { GROUP_WIDTH = 64 }\n");
}

#[test]
fn an_import_says_that_its_module_lacks_a_file() {
    let sandbox = sandbox("//- a.slang\nimport common;\nThing thing;\n//- common.slang\n__exported import absent;");
    let diagnostics = open(&sandbox, "a.slang").diagnostics("a.slang");
    let [warning] = &diagnostics[..] else { panic!("{diagnostics:?}") };
    assert!(warning["severity"] == 2 && warning["message"].as_str().unwrap().contains("absent.slang"), "{warning}");
    sandbox.run("check .").expect(1, &["1 error and 0 warnings"]);
}

#[test]
fn a_file_is_checked_in_the_includer_that_it_needs() {
    let sandbox = sandbox(
        r#"
        //- kernel.hlsl
        [numthreads(1, 1, 1)]
        void main() { Texel texel = 0; }
        //- wide.hlsl
        typedef float4 Texel;
        #include "kernel.hlsl"
        //- m.slang
        module m;
        __include group;
        //- group.slang
        implementing m;
        #include "leaf.slang"
        //- leaf.slang
        implementing m;
        #include "twig.slang"
        //- twig.slang
        implementing m;
        "#,
    );
    for name in ["kernel.hlsl", "leaf.slang", "twig.slang"] {
        assert_eq!(open(&sandbox, name).errors(name), NO_ERRORS);
    }
    sandbox.run("check .").expect(0, &[]);
}

#[test]
fn init_leaves_out_a_macro_that_would_change_another_shader() {
    let sandbox = sandbox(
        "
        //- build.sh
        slangc blur.slang -DTAPS=4
        //- blur.slang
        float weights[TAPS];
        //- bloom.slang
        static const int TAPS = 9;
        ",
    );
    sandbox.run("init").expect(0, &[]);
    let written = std::fs::read_to_string(sandbox.path("slang-analyzer.toml")).unwrap();
    assert!(written.contains("# TAPS = 4") && written.contains("bloom.slang needs it otherwise"), "{written}");
    sandbox.run("check .").expect(0, &[]);
}

#[test]
fn init_hides_no_configuration_above() {
    let sandbox = sandbox("//- shadertoolsconfig.json\n{}\n//- shaders/a.hlsl\nint a;");
    sandbox.run("init shaders").expect(2, &["would hide", "shadertoolsconfig.json"]);
}
