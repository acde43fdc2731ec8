//! One file has one identity, whatever links lead to it, and a copy of a file is another document.

use std::os::unix::fs::symlink;

use end_to_end::{Client, Sandbox};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

/// `game/common` is a link to `support`.
fn linked() -> Sandbox {
    let sandbox = sandbox(
        "
        //- support/ease.slang
        struct Curve { float bias; }
        float fade(Curve c) { return c.bias; }
        //- game/hud.slang
        import common.ease;
        float hud(Curve c) { return fade(c); }
        //- menu.slang
        import support.ease;
        float menu(Curve c) { return fade(c); }
        ",
    );
    symlink("../support", sandbox.path("game/common")).unwrap();
    sandbox
}

/// The name of each edit's file, sorted.
fn renamed_in(server: &mut Client, name: &str, context: &str) -> Vec<String> {
    let mut params = server.at(name, context);
    params["newName"] = json!("renamed");
    let (root, changes) = (server.uri("x"), server.request("textDocument/rename", params)["changes"].take());
    let edits =
        changes.as_object().unwrap().iter().flat_map(|(uri, edits)| edits.as_array().unwrap().iter().map(move |_| uri));
    let mut names: Vec<_> = edits.map(|uri| uri.replace(root.trim_end_matches('x'), "")).collect();
    names.sort();
    names
}

fn open_uri(server: &mut Client, uri: &str, text: &str) {
    let document = json!({ "uri": uri, "languageId": "slang", "version": 1, "text": text });
    server.notify("textDocument/didOpen", json!({ "textDocument": document }));
}

#[test]
fn rename_and_references_reach_the_users_of_every_path_and_edit_each_file_once() {
    let sandbox = linked();
    let mut server = sandbox.serve();
    for name in ["game/hud.slang", "menu.slang"] {
        server.open(name);
        assert_eq!(renamed_in(&mut server, name, "$0fade"), ["game/hud.slang", "menu.slang", "support/ease.slang"]);
        let mut params = server.at(name, "$0fade");
        params["context"] = json!({ "includeDeclaration": true });
        assert_eq!(server.request("textDocument/references", params).as_array().unwrap().len(), 3);
    }

    server.open("game/common/ease.slang");
    assert_eq!(
        renamed_in(&mut server, "menu.slang", "$0fade"),
        ["game/common/ease.slang", "game/hud.slang", "menu.slang"]
    );
}

#[test]
fn unsaved_text_is_seen_through_a_link_until_the_file_is_closed() {
    for user_opens_first in [true, false] {
        let sandbox = linked();
        let mut server = sandbox.serve();
        if user_opens_first {
            server.open("game/hud.slang");
            assert_eq!(server.errors("game/hud.slang"), NO_ERRORS);
        }
        server.open("support/ease.slang");
        server.edit("support/ease.slang", "fade", "dim");
        if !user_opens_first {
            server.open("game/hud.slang");
        }
        server.await_errors("game/hud.slang", &["fade"]);
        server.close("support/ease.slang");
        server.await_errors("game/hud.slang", &[]);
    }
}

#[test]
fn a_change_on_disk_is_seen_through_a_link() {
    let sandbox = linked();
    let mut server = sandbox.serve();
    for name in ["game/hud.slang", "menu.slang"] {
        server.open(name);
        assert_eq!(server.errors(name), NO_ERRORS);
    }
    sandbox.write("support/ease.slang", "struct Curve {}");
    server.await_errors("game/hud.slang", &["fade"]);
    server.await_errors("menu.slang", &["fade"]);
}

#[test]
fn a_module_that_a_program_imports_by_two_paths_is_one_module() {
    let sandbox = linked();
    sandbox.write("main.slang", "import game.hud;\nimport support.ease;\nfloat f(Curve c) { return hud(c); }");
    sandbox.run("check main.slang").expect(0, &[]);
    sandbox.run("check .").expect(0, &[]);
    let mut server = sandbox.serve();
    server.open("main.slang");
    assert_eq!(server.errors("main.slang"), NO_ERRORS);
}

#[test]
fn a_header_is_analysed_in_a_file_that_includes_it_through_a_link() {
    let sandbox = linked();
    sandbox.write("support/shade.hlsli", "float shade(Light light) { return light.absent; }");
    sandbox.write("game/a.hlsl", "struct Light { float power; };\n#include \"common/shade.hlsli\"");
    let mut server = sandbox.serve();
    server.open("support/shade.hlsli");
    server.await_errors("support/shade.hlsli", &["absent"]);
    server.edit("support/shade.hlsli", "absent", "power");
    server.await_errors("support/shade.hlsli", &[]);
    assert_eq!(renamed_in(&mut server, "support/shade.hlsli", "$0power"), ["game/a.hlsl", "support/shade.hlsli"]);
}

#[test]
fn rename_neither_edits_a_copy_nor_starts_from_one() {
    let sandbox = linked();
    let mut server = sandbox.serve();
    let copy = server.uri("menu.slang").replace("file:", "git:") + "?%7B%22ref%22%7D";
    open_uri(&mut server, &copy, &sandbox.read("menu.slang"));
    server.open("support/ease.slang");
    assert_eq!(
        renamed_in(&mut server, "support/ease.slang", "$0fade"),
        ["game/hud.slang", "menu.slang", "support/ease.slang"]
    );

    let at_fade =
        json!({ "textDocument": { "uri": copy }, "position": { "line": 1, "character": 30 }, "newName": "dim" });
    assert_ne!(server.request("textDocument/hover", at_fade.clone()), Value::Null);
    let refusal = server.try_request("textDocument/rename", at_fade).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().contains("not a file of the workspace"), "{refusal}");
}

#[test]
fn a_uri_with_a_query_or_a_fragment_is_another_document() {
    for suffix in ["?ref=HEAD", "#cell"] {
        let sandbox = sandbox("//- a.slang\nint saved;");
        let mut server = sandbox.serve();
        server.open_text("a.slang", "int unsaved;");
        let copy = server.uri("a.slang") + suffix;
        open_uri(&mut server, &copy, "int earlier;");
        assert!(server.hover("a.slang", "$0unsaved").contains("unsaved"));
        server.notify("textDocument/didClose", json!({ "textDocument": { "uri": copy } }));
        assert!(server.hover("a.slang", "$0unsaved").contains("unsaved"));
    }
}
