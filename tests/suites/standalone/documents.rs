//! Text synchronisation and the publishing of diagnostics.

use end_to_end::Options;
use serde_json::json;

use crate::{NO_ERRORS, sandbox};

#[test]
fn every_version_gets_its_diagnostics_even_if_there_are_none() {
    let sandbox = sandbox("//- a.slang\nint one() { return 1; }");
    let mut server = sandbox.serve();
    server.open("a.slang");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    server.edit("a.slang", "1;", "2;");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    server.edit("a.slang", "2;", "2");
    assert_eq!(server.diagnostics("a.slang")[0]["source"], "slang-analyzer");
    server.close("a.slang");
    server.await_errors("a.slang", &[]);
}

#[test]
fn columns_are_in_the_negotiated_encoding() {
    for (offered, chosen, column) in
        [(json!(["utf-32", "utf-16"]), "utf-16", 17), (json!(["utf-16", "utf-8"]), "utf-8", 20)]
    {
        let sandbox = sandbox("//- there.slang\n");
        let initialize = json!({ "capabilities": { "general": { "positionEncodings": offered } } });
        let mut server = sandbox.serve_with(Options { initialize, settings: None });
        assert_eq!(server.capabilities["positionEncoding"], chosen);
        server.open_text("a.slang", "\r\n/* 😀θ */ import absent;");
        assert_eq!(server.diagnostics("a.slang")[0]["range"]["start"], json!({ "line": 1, "character": column }));
        server.edit("a.slang", "absent", "there");
        assert_eq!(server.errors("a.slang"), NO_ERRORS);
    }
}

#[test]
fn the_changes_of_one_notification_apply_in_order() {
    let sandbox = sandbox("");
    let mut server = sandbox.serve();
    server.open_text("a.slang", "old");
    let at = |line: u32, character: u32| json!({ "line": line, "character": character });
    let changes = json!([
        { "text": "int a;\r\nint b;" },
        { "range": { "start": at(0, 4), "end": at(0, 900) }, "text": "first;" },
        { "range": { "start": at(50, 0), "end": at(60, 0) }, "text": " int last;" },
        { "range": { "start": at(1, 5), "end": at(1, 4) }, "text": "second" },
    ]);
    let document = json!({ "uri": server.uri("a.slang"), "version": 9 });
    server.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
    let preview = server.request("slang/preview", json!({ "textDocument": document, "target": "preprocessed" }));
    assert_eq!(preview["text"], "int first;\nint second; int last;\n");
}

#[test]
fn unsaved_text_wins_until_the_file_is_closed() {
    let sandbox = sandbox(
        "
        //- main.slang
        #include \"config.h\"
        #if MODE == 2
        #error unsaved
        #endif
        //- config.h
        #define MODE 1
        ",
    );
    let mut server = sandbox.serve();
    server.open("main.slang");
    server.await_errors("main.slang", &[]);
    server.open("config.h");
    server.edit("config.h", "1", "2");
    server.await_errors("main.slang", &["unsaved"]);

    sandbox.write("config.h", "#define MODE 3\n");
    server.notify(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": [{ "uri": server.uri("config.h"), "type": 2 }] }),
    );
    server.edit("main.slang", "unsaved", "still unsaved");
    server.await_errors("main.slang", &["still unsaved"]);
    server.close("config.h");
    server.await_errors("main.slang", &[]);
}

#[test]
fn an_untitled_document_finds_the_workspaces_modules() {
    let sandbox = sandbox("//- lib/shapes.slang\nstruct Disc { float radius; }");
    let mut server = sandbox.serve();
    server.open_text("untitled:Untitled-1", "import shapes;\nimport absent;\n");
    server.await_errors("untitled:Untitled-1", &["absent"]);
}

#[test]
fn the_clients_spelling_of_a_uri_is_echoed() {
    let sandbox = sandbox("//- main.slang\n#include \"a+b.h\"\n#if !EDITED\nsaved value;\n#endif\n//- a+b.h\n");
    let mut server = sandbox.serve();
    let spelling = server.uri("x/../a+b.h").replace("%2B", "+").replace("%C3%A4", "%c3%a4");
    server.open_text(&spelling, "#define EDITED 1\n");
    server.open("main.slang");
    assert_eq!(server.errors(&spelling), NO_ERRORS);
    assert_eq!(server.errors("main.slang"), NO_ERRORS);
}

#[test]
fn an_error_in_a_header_shows_on_the_include() {
    let sandbox = sandbox(
        "//- main.slang\n\n#include \"outer.h\"\n//- outer.h\n#include \"inner.h\"\n//- inner.h\n#error broken",
    );
    let mut server = sandbox.serve();
    server.open("main.slang");
    server.await_errors("main.slang", &["2: in inner.h"]);
    assert_eq!(server.diagnostics("main.slang")[0]["relatedInformation"][0]["location"]["uri"], server.uri("inner.h"));
}

#[test]
fn inactive_branches_are_marked_as_unnecessary() {
    let sandbox = sandbox("//- a.slang\n#if 0\nnot code\n#endif");
    let mut server = sandbox.serve();
    server.open("a.slang");
    let diagnostic = &server.diagnostics("a.slang")[0];
    assert_eq!((&diagnostic["severity"], &diagnostic["tags"]), (&json!(4), &json!([1])));
}

#[test]
fn an_oversized_document_says_so() {
    let sandbox = sandbox("");
    let mut server = sandbox.serve();
    server.open_text("huge.slang", &" ".repeat((16 << 20) + 1));
    server.await_errors("huge.slang", &["16 MiB"]);
}

#[test]
fn a_condition_on_the_line_number_follows_an_edit_above_it() {
    let sandbox =
        sandbox("//- a.slang\n#define HERE __LINE__\nvoid f() { int a; }\n#if HERE == 5\n#error moved\n#endif");
    let mut server = sandbox.serve();
    server.open("a.slang");
    for (name, errors) in [("a;", 0), ("int", 1), ("a;", 0)] {
        server.edit("a.slang", name, &format!("\n{name}"));
        assert_eq!(server.errors("a.slang").len(), errors);
    }
}

#[test]
fn columns_in_a_closed_file_count_the_characters_of_its_encoding() {
    let sandbox = sandbox("//- a.hlsl\n#include \"light.hlsli\"\nfloat f() { return power; }");
    // Shift-JIS for "光の強さの表".
    sandbox.write("light.hlsli", b"/* \x8C\xF5\x82\xCC\x8B\xAD\x82\xB3\x82\xCC\x95\x5C */ float power;\n");
    let mut server = sandbox.serve();
    server.open("a.hlsl");
    let mut params = server.at("a.hlsl", "$0power");
    params["newName"] = json!("strength");
    let changes = server.request("textDocument/rename", params)["changes"].take();
    assert_eq!(changes[server.uri("light.hlsli")][0]["range"]["start"], json!({ "line": 0, "character": 19 }));
}

#[test]
fn a_rename_never_rests_on_a_doubtful_encoding() {
    let sandbox = sandbox("//- a.hlsl\n#include \"light.hlsli\"\nfloat f() { return power; }");
    // Shift-JIS for "光", which is also two letters of Windows-1252.
    sandbox.write("light.hlsli", b"/* \x8C\xF5 */ float power;\n");
    let mut server = sandbox.serve();
    server.open("a.hlsl");
    let mut params = server.at("a.hlsl", "$0power");
    params["newName"] = json!("strength");
    let error = server.try_request("textDocument/rename", params).unwrap_err();
    assert!(error["message"].as_str().unwrap().contains("light.hlsli is unclear"), "{error}");
}
