//! Project files, the search of the workspace, changes on disk, and the context of headers.

use std::fs;

use end_to_end::{Client, Options};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

#[test]
fn imports_are_found_across_the_workspace_but_not_in_ignored_folders() {
    let sandbox = sandbox(
        "
        //- .gitignore
        build/
        //- passes/blur.slang
        import color;
        import stale;
        #include \"math/constants.h\"
        //- lib/color.slang
        //- lib/math/constants.h
        //- build/stale.slang
        ",
    );
    let mut server = sandbox.serve();
    server.open("passes/blur.slang");
    server.await_errors("passes/blur.slang", &["stale"]);
    sandbox.write(".gitignore", "");
    server.await_errors("passes/blur.slang", &[]);
}

#[test]
fn a_new_workspace_folder_is_searched() {
    let (first, second) = (sandbox("//- a.slang\nimport color;"), sandbox("//- lib/color.slang\n"));
    let mut server = first.serve();
    server.open("a.slang");
    server.await_errors("a.slang", &["color"]);
    let folder = json!([{ "uri": end_to_end::uri(second.root()), "name": "second" }]);
    server.notify("workspace/didChangeWorkspaceFolders", json!({ "event": { "added": folder, "removed": [] } }));
    server.await_errors("a.slang", &[]);
    server.notify("workspace/didChangeWorkspaceFolders", json!({ "event": { "added": [], "removed": folder } }));
    server.await_errors("a.slang", &["color"]);
}

#[cfg(unix)]
#[test]
fn symbolic_link_loops_do_not_trap_the_search() {
    let sandbox = sandbox("//- a.slang\nimport color;\n//- lib/color.slang\n");
    std::os::unix::fs::symlink(sandbox.root(), sandbox.path("lib/up")).unwrap();
    std::os::unix::fs::symlink("self", sandbox.path("self")).unwrap();
    let mut server = sandbox.serve();
    server.open("a.slang");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    sandbox.run("check .").expect(0, &["2 modules"]);
}

#[test]
fn files_that_come_change_and_go_take_effect_without_an_edit() {
    let sandbox = sandbox("//- a.slang\n#include \"mode.h\"\n#if defined(MODE) && MODE == 2\n#error two\n#endif");
    let mut server = sandbox.serve();
    server.open("a.slang");
    server.await_errors("a.slang", &["mode.h"]);
    sandbox.write("new/deep/mode.h", "#define MODE 1\n");
    server.await_errors("a.slang", &[]);
    sandbox.write("new/deep/mode.h", "#define MODE 2\n");
    server.await_errors("a.slang", &["two"]);
    fs::remove_dir_all(sandbox.path("new")).unwrap();
    server.await_errors("a.slang", &["mode.h"]);
    sandbox.write("new/deep/mode.h", "#define MODE 2\n");
    server.await_errors("a.slang", &["two"]);
}

#[test]
fn search_paths_outside_the_workspace_are_watched() {
    let (sandbox, outside) = (sandbox("//- a.slang\nimport color;"), sandbox(""));
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.additionalSearchPaths": [outside.path("not/yet")] }));
    server.open("a.slang");
    server.await_errors("a.slang", &["color"]);
    outside.write("not/yet/color.slang", "");
    server.await_errors("a.slang", &[]);
}

#[test]
fn a_client_that_watches_is_asked_to() {
    let sandbox = sandbox("//- a.slang\nimport color;");
    let capabilities = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let mut server =
        sandbox.serve_with(Options { initialize: json!({ "capabilities": capabilities }), settings: None });
    let registration = server.take_method("client/registerCapability");
    assert_eq!(registration["params"]["registrations"][0]["method"], "workspace/didChangeWatchedFiles");
    server.open("a.slang");
    server.await_errors("a.slang", &["color"]);
    sandbox.write("lib/color.slang", "");
    server.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": server.uri("lib"), "type": 1 }] }));
    server.await_errors("a.slang", &[]);
}

const PROJECT: &str = r#"
    //- slang-analyzer.toml
    version = 1
    macros = { LEVEL = 1 }
    search-workspace = false
    search-paths = ["lib"]
    include-prefixes."/Engine" = "engine/shaders"
    folders.old.macros = { LEVEL = 2 }
    variants.high = { macros = { LEVEL = 3 }, target = "glsl" }
    //- lib/color.slang
    //- engine/shaders/common.ush
    //- level.h
    #if LEVEL == 2
    #error two
    #elif LEVEL == 3
    #error three
    #endif
    //- a.slang
    import color;
    #include "/Engine/common.ush"
    #include "level.h"
    //- old/b.slang
    #include "../level.h"
    //- nested/slang-analyzer.toml
    version = 1
    //- nested/c.slang
    #ifdef LEVEL
    #error inherited
    #endif
"#;

#[test]
fn the_project_file_serves_the_editor_and_the_command_line_alike() {
    let sandbox = sandbox(PROJECT);
    let mut server = sandbox.serve();
    for (file, errors) in [("a.slang", &[][..]), ("old/b.slang", &["two"]), ("nested/c.slang", &[])] {
        server.open(file);
        server.await_errors(file, errors);
        sandbox.run(&format!("check {file}")).expect(errors.len() as i32, errors);
    }
    sandbox.run("check a.slang -DLEVEL=2").expect(1, &["two"]);
}

#[test]
fn variants_are_switched_between() {
    let sandbox = sandbox(PROJECT);
    sandbox.run("check a.slang --variant high").expect(1, &["three"]);
    sandbox.run("check a.slang --variant hihg").expect(2, &["'hihg'", "high"]);

    let mut server = sandbox.serve();
    server.open("a.slang");
    let chosen = |server: &mut Client| {
        let context = server.request("slang/context", server.document("a.slang"));
        assert_eq!(context["variants"], json!(["high"]));
        json!([context["variant"], context["target"]])
    };
    assert_eq!(chosen(&mut server), json!([null, null]));
    server.request("slang/setVariant", json!({ "variant": "high" }));
    server.await_errors("a.slang", &["three"]);
    assert_eq!(chosen(&mut server), json!(["high", "glsl"]));
    server.request("slang/setVariant", json!({ "variant": null }));
    server.await_errors("a.slang", &[]);
    server.configure(json!({ "slang.variant": "high" }));
    server.await_errors("a.slang", &["three"]);
}

#[test]
fn a_project_file_is_followed_and_its_mistakes_are_diagnostics_in_it() {
    let sandbox = sandbox("//- a.slang\n#ifndef READY\nunset value;\n#endif");
    let mut server = sandbox.serve();
    server.open("a.slang");
    server.await_errors("a.slang", &["unset"]);
    sandbox.write("slang-analyzer.toml", "version = 1\nmacros = ['READY']\nserch-paths = []\n");
    server.await_errors("a.slang", &[]);
    server.await_errors("slang-analyzer.toml", &["3: unknown key 'serch-paths'"]);
    sandbox.run("check a.slang").expect(1, &["slang-analyzer.toml:3:1", "search-paths"]);
    fs::remove_file(sandbox.path("slang-analyzer.toml")).unwrap();
    server.await_errors("slang-analyzer.toml", &[]);
    server.await_errors("a.slang", &["unset"]);
}

#[test]
fn shader_tools_files_add_up_to_their_root() {
    let sandbox = sandbox(
        r#"
        //- shadertoolsconfig.json
        { "hlsl.preprocessorDefinitions": { "ABOVE": 1 } }
        //- game/shadertoolsconfig.json
        { "root": true, "hlsl.additionalIncludeDirectories": ["include"], "hlsl.preprocessorDefinitions": { "A": 1 } }
        //- game/fx/shadertoolsconfig.json
        { "hlsl.preprocessorDefinitions": { "B": 2 }, // and a mistake:
          "hlsl.virtualDirectoryMappings": [] }
        //- game/include/common.hlsli
        //- game/fx/a.hlsl
        #include "common.hlsli"
        #if A + B != 3 || defined(ABOVE)
        #error wrong
        #endif
        "#,
    );
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.searchInAllWorkspaceDirectories": false, "slang.assumeOptions": false }));
    server.open("game/fx/a.hlsl");
    assert_eq!(server.errors("game/fx/a.hlsl"), NO_ERRORS);
    let warnings = server.diagnostics_when("game/fx/shadertoolsconfig.json", |found| !found.is_empty());
    assert_eq!(warnings[0]["message"], "'hlsl.virtualDirectoryMappings' takes an object");
}

const SHARED_HEADER: &str = r#"
    //- lib/kernel.hlsli
    #if !defined(USER)
    alone value;
    #elif USER == 2
    #error far
    #endif
    //- lib/middle.hlsli
    #include "kernel.hlsli"
    //- lib/near.hlsl
    #define USER 1
    #include "middle.hlsli"
    //- lib/disabled.hlsl
    #if 0
    #include "kernel.hlsli"
    #endif
    //- app/far.hlsl
    #define USER 2
    #include "../lib/kernel.hlsli"
"#;

#[test]
fn a_header_is_checked_in_a_pinned_else_an_open_else_the_nearest_includer() {
    const HEADER: &str = "lib/kernel.hlsli";
    let sandbox = sandbox(SHARED_HEADER);
    let mut server = sandbox.serve();
    let pin = |server: &mut Client, includer: Value| {
        server.request(
            "slang/pinIncluder",
            json!({ "textDocument": { "uri": server.uri(HEADER) }, "includer": includer }),
        );
    };
    let [near, far, itself] = ["lib/near.hlsl", "app/far.hlsl", HEADER].map(|name| json!(server.uri(name)));
    server.open(HEADER);
    assert_eq!(server.errors(HEADER), NO_ERRORS);
    assert_eq!(server.request("slang/includers", server.document(HEADER)), json!([near, far]));
    assert_eq!(server.request("slang/context", server.document(HEADER))["includer"], near);

    server.open("app/far.hlsl");
    server.await_errors(HEADER, &["far"]);
    pin(&mut server, near);
    server.await_errors(HEADER, &[]);
    pin(&mut server, itself);
    server.await_errors(HEADER, &["alone"]);
    pin(&mut server, Value::Null);
    server.await_errors(HEADER, &["far"]);
}

#[test]
fn checking_a_folder_checks_headers_through_their_includers() {
    let sandbox = sandbox(SHARED_HEADER);
    sandbox.run("check lib").expect(0, &["2 modules"]);
    sandbox.run("check lib/kernel.hlsli").expect(1, &["alone"]);
}
