//! `format`, and formatting over the protocol.

use serde_json::{Value, json};

use crate::sandbox;

#[test]
fn check_changes_nothing_and_format_settles() {
    let sandbox = sandbox("//- .clang-format\nIndentWidth: 3\n//- inner/a.slang\nvoid f(){\nint a=1;}");
    let before = sandbox.read("inner/a.slang");
    sandbox.run("format --check .").expect(1, &["a.slang", "1 of 1 file would change"]);
    assert_eq!(sandbox.read("inner/a.slang"), before);
    sandbox.run("format .").expect(0, &["1 of 1 file changed"]);
    assert_eq!(sandbox.read("inner/a.slang"), "void f() {\n   int a = 1;\n}\n");
    sandbox.run("format --check .").expect(0, &[]);
}

#[test]
fn glsl_is_formatted_and_f_sharp_is_not() {
    let glsl = "#version 450\nlayout(local_size_x=8)in;\nlayout(binding=0)uniform Frame{vec4 a;}frame;\n";
    let sandbox = sandbox(&format!("//- .clang-format\nIndentWidth: 2\n//- a.comp\n{glsl}//- b.fs\nopen System;;"));
    sandbox.run("format .").expect(0, &["1 of 1 file changed"]);
    assert_eq!(
        sandbox.read("a.comp"),
        "#version 450\nlayout(local_size_x = 8) in;\nlayout(binding = 0) uniform Frame { vec4 a; } frame;\n"
    );
}

#[test]
fn encodings_and_line_ends_stay() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let sandbox = sandbox("");
    sandbox.write("wide.slang", utf16("\u{feff}int  a;\r\n"));
    sandbox.write("latin.slang", b"int  a; // caf\xe9\n");
    sandbox.run("format wide.slang latin.slang").expect(0, &[]);
    assert_eq!(std::fs::read(sandbox.path("wide.slang")).unwrap(), utf16("\u{feff}int a;\r\n"));
    assert_eq!(std::fs::read(sandbox.path("latin.slang")).unwrap(), b"int a; // caf\xe9\n");
}

#[test]
fn bad_input_is_named_and_left_alone() {
    let sandbox = sandbox("//- a.slang\nint  a = ;");
    sandbox.run("format a.slang").expect(1, &["a.slang:1: expected an expression"]);
    assert_eq!(sandbox.read("a.slang"), "int  a = ;\n");
    sandbox.run("format absent.slang").expect(2, &["absent.slang"]);
    sandbox.run("format --chek a.slang").expect(2, &["--check"]);
    sandbox.run("format --style Plain a.slang").expect(2, &["Plain", "Microsoft"]);
}

#[test]
fn the_editor_chooses_the_indent() {
    let sandbox = sandbox("//- a.slang\nvoid f()\n{\nint a;\n}");
    let mut client = sandbox.serve();
    client.open("a.slang");
    let mut params = client.document("a.slang");
    params["options"] = json!({ "tabSize": 4, "insertSpaces": false });
    let line_start = json!({ "line": 2, "character": 0 });
    let edits = client.request("textDocument/formatting", params.clone());
    assert_eq!((&edits[0]["newText"], &edits[0]["range"]["end"]), (&json!("\n\t"), &line_start));
    client.edit("a.slang", "int a;", "\tint a;");
    assert_eq!(client.request("textDocument/formatting", params), Value::Null);
}

#[test]
fn a_file_that_the_ignore_file_lists_is_left_alone() {
    let sandbox = sandbox("//- .clang-format-ignore\nvendor/**\n//- vendor/a.slang\nint  a;\n//- b.slang\nint  b;");
    sandbox.run("format . vendor/a.slang").expect(0, &["1 of 2 files changed"]);
    assert_eq!([sandbox.read("vendor/a.slang"), sandbox.read("b.slang")], ["int  a;\n", "int b;\n"]);

    let mut client = sandbox.serve();
    client.open("vendor/a.slang");
    let mut params = client.document("vendor/a.slang");
    params["options"] = json!({ "tabSize": 4, "insertSpaces": true });
    assert_eq!(client.request("textDocument/formatting", params), Value::Null);
}

#[cfg(unix)]
#[test]
fn formatting_a_folder_changes_nothing_outside_it() {
    let sandbox = sandbox("//- sdk/a.slang\nint  a;\n//- game/b.slang\nint  b;");
    std::os::unix::fs::symlink("../sdk", sandbox.path("game/sdk")).unwrap();
    sandbox.run("format game").expect(0, &["1 of 1 file changed"]);
    assert_eq!(sandbox.read("sdk/a.slang"), "int  a;\n");
}
