//! Previews from the user's own compiler, which a script stands in for.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use end_to_end::{Client, Sandbox};
use serde_json::{Value, json};

use crate::sandbox;

const FILES: &str = r#"
    //- slang-analyzer.toml
    version = 1
    macros = { NOTE = "two words; $(exit 1)" }
    flags = ["-unscoped-enum"]
    //- main.slang
    import noise;
    //- far/away/noise.slang
    int saved;
"#;

/// The script is given to `sh` only after it is closed, which keeps parallel tests from finding it busy.
fn serve_with_script(sandbox: &Sandbox, script: &str) -> Client {
    sandbox.write("tools/slangc.txt", format!("#!/bin/sh\n{script}\n"));
    let copied = std::process::Command::new("cp")
        .args(["tools/slangc.txt", "tools/slangc"])
        .current_dir(sandbox.root())
        .status();
    assert!(copied.unwrap().success());
    fs::set_permissions(sandbox.path("tools/slangc"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.preview.slangcPath": "tools/slangc" }));
    server.open("main.slang");
    server
}

fn request(server: &Client, target: &str) -> Value {
    json!({ "textDocument": { "uri": server.uri("main.slang") }, "target": target, "compiler": "slangc", "entryPoint": "main" })
}

#[test]
fn it_gets_the_same_options_and_the_unsaved_text() {
    let sandbox = sandbox(FILES);
    let script = r#"for word; do echo "[$word]"; [ -f "$word/noise.slang" ] && cat "$word/noise.slang"; done; exit 0"#;
    let mut server = serve_with_script(&sandbox, script);
    server.open("far/away/noise.slang");
    server.edit("far/away/noise.slang", "saved", "unwritten");
    let preview = server.request("slang/preview", request(&server, "dxil-asm"));
    assert_eq!(preview["compiler"], "slangc");
    let text = preview["text"].as_str().unwrap();
    for part in [
        "[-target]\n[dxil-asm]",
        "[-DNOTE=two words; $(exit 1)]",
        "[-unscoped-enum]",
        "[-entry]\n[main]",
        "int unwritten;",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    let targets = server.request("slang/context", server.document("main.slang"))["targets"].take();
    assert!(targets.as_array().unwrap().iter().any(|target| target["name"] == "ptx" && target["compiler"] == "slangc"));
}

#[test]
fn its_line_directives_become_the_source_map() {
    let sandbox = sandbox(FILES);
    let mut server =
        serve_with_script(&sandbox, r##"for word; do [ -f "$word" ] && echo "#line 1 \"$word\""; done; echo code"##);
    let map = server.request("slang/preview", request(&server, "hlsl"))["sourceMap"].take();
    assert_eq!(map, json!({ "sources": [server.uri("main.slang")], "mappings": [[1, 2, 0, 0, 0, 0, 13]] }));
}

#[test]
fn its_failure_is_shown_and_nothing_takes_its_place() {
    let sandbox = sandbox(FILES);
    let mut server = serve_with_script(&sandbox, "echo 'no dxc here' >&2; exit 1");
    let preview = server.request("slang/preview", request(&server, "hlsl"));
    assert_eq!((&preview["text"], &preview["compiler"]), (&json!(""), &json!("slangc")));
    assert!(preview["diagnostics"][0]["message"].as_str().unwrap().contains("no dxc here"));

    for path in ["tools/absent", ""] {
        server.configure(json!({ "slang.preview.slangcPath": path }));
        let error = server.try_request("slang/preview", request(&server, "hlsl")).unwrap_err();
        assert!(error["message"].as_str().unwrap().contains("slang.preview.slangcPath"), "{error}");
    }
}

#[test]
fn it_is_ended_by_the_next_edit_or_the_time_limit() {
    let sandbox = sandbox(FILES);
    let mut server = serve_with_script(&sandbox, "exec sleep 600");
    let id = server.begin("slang/preview", request(&server, "ptx"));
    server.edit("main.slang", ";", "; ");
    assert_eq!(server.answer(&id).unwrap_err()["code"], -32801);

    server.configure(json!({ "slang.preview.slangcTimeoutSeconds": 1 }));
    let error = server.try_request("slang/preview", request(&server, "ptx")).unwrap_err();
    assert!(error["message"].as_str().unwrap().contains("within 1 s"), "{error}");
}

#[test]
fn a_project_file_cannot_name_it() {
    let sandbox = sandbox("//- slang-analyzer.toml\nversion = 1\npreview.slangcPath = 'sh'\n//- main.slang\n");
    let mut server = sandbox.serve();
    server.await_errors("slang-analyzer.toml", &["unknown key 'preview'"]);
    assert!(server.try_request("slang/preview", request(&server, "ptx")).is_err());
}

#[test]
fn no_checked_in_flag_that_names_a_program_or_a_library_reaches_it() {
    for flag in ["-dxc-path", "-nvrtc-path", "-Xdxc", "-pass-through", "-load-core-module", "-load-repro", "-r", "-o"] {
        let sandbox = sandbox("//- main.slang\n");
        sandbox.write("slang-analyzer.toml", format!("version = 1\nflags = ['-O2', '{flag}', 'planted']"));
        let mut server = serve_with_script(&sandbox, r#"for word; do echo "[$word]"; done"#);
        let text = server.request("slang/preview", request(&server, "hlsl"))["text"].take().to_string();
        assert!(text.contains("[-O2]") && !text.contains("planted") && !text.contains(&format!("[{flag}]")), "{text}");
    }
}
