//! The files that are not open: their errors, and their imports and includes when a file moves.

use end_to_end::{Client, Sandbox};
use serde_json::json;

use crate::{NO_ERRORS, sandbox};

const SHARED: &str = r#"
    //- ease.slang
    float glow(float t) { return t * t; }
    //- all.slang
    __exported import ease;
    //- hud.slang
    import all;
    #include "fade.slangh"
    //- fade.slangh
    float fade(float t) { return glow(t); }
    //- unrelated.slang
    Broken value;
"#;

fn save(sandbox: &Sandbox, server: &mut Client, name: &str, old: &str, new: &str) {
    server.edit(name, old, new);
    sandbox.write(name, server.text(name));
    server.notify("textDocument/didSave", server.document(name));
}

#[test]
fn saving_lists_the_closed_files_that_it_breaks() {
    let sandbox = sandbox(SHARED);
    let mut server = sandbox.serve();
    server.open("ease.slang");
    save(&sandbox, &mut server, "ease.slang", "glow", "soft");
    server.await_errors("fade.slangh", &["1: `glow` is not declared"]);

    server.open("fade.slangh");
    server.await_errors("fade.slangh", &["glow"]);
    server.close("fade.slangh");
    server.await_errors("fade.slangh", &[]);
    server.await_errors("fade.slangh", &["glow"]);

    save(&sandbox, &mut server, "ease.slang", "soft", "glow");
    server.await_errors("fade.slangh", &[]);
}

#[test]
fn deleting_a_file_lists_its_importers() {
    let sandbox = sandbox(SHARED);
    let mut server = sandbox.serve();
    server.open("hud.slang");
    assert_eq!(server.errors("hud.slang"), NO_ERRORS);
    std::fs::remove_file(sandbox.path("ease.slang")).unwrap();
    server.await_errors("all.slang", &["ease.slang"]);
}

#[test]
fn a_setting_lists_every_file_or_none() {
    let sandbox = sandbox(SHARED);
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.workspaceDiagnostics": "all" }));
    server.await_errors("unrelated.slang", &["Broken"]);
    server.configure(json!({ "slang.workspaceDiagnostics": "off" }));
    server.await_errors("unrelated.slang", &[]);
}

/// The edits for a move, each as `FILE: NEW TEXT`.
fn edits(server: &mut Client, from: &str, to: &str) -> Vec<String> {
    let files = json!([{ "oldUri": server.uri(from), "newUri": server.uri(to) }]);
    let answer = server.request("workspace/willRenameFiles", json!({ "files": files }));
    let mut found = Vec::new();
    for (uri, edits) in answer["changes"].as_object().into_iter().flatten() {
        let name = uri.rsplit('/').next().unwrap();
        found.extend(edits.as_array().unwrap().iter().map(|it| format!("{name}: {}", it["newText"].as_str().unwrap())));
    }
    found.sort();
    found
}

#[test]
fn a_move_updates_paths_in_their_own_style() {
    let sandbox = sandbox(
        r#"
        //- slang-analyzer.toml
        version = 1
        search-paths = ["lib"]
        include-prefixes."/Engine" = "lib"
        //- lib/math/ease.slang
        module ease;
        //- lib/math/curve.slang
        import ease;
        #include "../units.h"
        //- lib/units.h
        //- passes/hud.slang
        import math.ease;
        #if 0
        #include "/Engine/units.h"
        #endif
        //- passes/sky.slang
        import "../lib/math/ease.slang";
        #include <units.h>
        "#,
    );
    let mut server = sandbox.serve();
    assert_eq!(
        edits(&mut server, "lib/math/ease.slang", "lib/anim/soft-ease.slang"),
        [
            r#"curve.slang: "../anim/soft-ease""#,
            "hud.slang: anim.soft_ease",
            r#"sky.slang: "../lib/anim/soft-ease.slang""#
        ]
    );
    assert_eq!(
        edits(&mut server, "lib/math", "lib/deep/math"),
        [r#"curve.slang: "../../units.h""#, "hud.slang: deep.math.ease", r#"sky.slang: "../lib/deep/math/ease.slang""#]
    );
    assert_eq!(
        edits(&mut server, "lib/units.h", "lib/si.h"),
        [r#"curve.slang: "../si.h""#, r#"hud.slang: "/Engine/si.h""#, "sky.slang: <si.h>"]
    );
    assert_eq!(edits(&mut server, "passes", "stages"), [""; 0]);
}

#[test]
fn the_language_id_decides_where_the_extension_does_not() {
    let sandbox = sandbox("");
    let mut server = sandbox.serve();
    let text = "#if __HLSL__\n#error hlsl\n#endif";
    for (name, language, errors) in [("a.txt", "hlsl", 1), ("b.txt", "shaderslang", 0), ("c.slang", "hlsl", 0)] {
        let uri = server.uri(name);
        let document = json!({ "uri": uri, "languageId": language, "version": 1, "text": text });
        server.notify("textDocument/didOpen", json!({ "textDocument": document }));
        let published = server.take(|message| message["params"]["uri"] == uri);
        let diagnostics = published["params"]["diagnostics"].as_array().unwrap();
        assert_eq!(diagnostics.iter().filter(|it| it["severity"] == 1).count(), errors, "{name}");
    }
}

#[test]
fn a_move_neither_binds_an_import_to_a_namesake_nor_edits_at_a_doubtful_column() {
    let sandbox = sandbox("//- q/b.slang\nimport far;\n//- q/near.slang\n//- r/far.slang\n");
    // Shift-JIS for "光", which is also two letters of Windows-1252.
    sandbox.write("r/c.slang", b"/* \x8C\xF5 */ import far;\n");
    let mut server = sandbox.serve();
    assert_eq!(edits(&mut server, "r/far.slang", "r/near.slang"), [r#"b.slang: "../r/near""#]);
}
