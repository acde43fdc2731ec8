//! Clients that bend the protocol, speak a later version of it, or refuse the server's requests.

use end_to_end::{Client, Options, Sandbox};
use serde_json::{Value, json};

use crate::sandbox;

fn serve(sandbox: &Sandbox, capabilities: Value) -> Client {
    sandbox.serve_with(Options { initialize: json!({ "capabilities": capabilities }), settings: None })
}

fn watching() -> Value {
    json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } })
}

#[cfg(unix)]
#[test]
fn uris_may_lack_their_escapes() {
    let sandbox = sandbox("//- [é] 100%/a.slang\nimport color;");
    let raw = |name: &str| format!("file://{}", sandbox.path(name).display());
    let folders = json!([{ "uri": raw("[é] 100%"), "name": "raw" }]);
    let initialize = json!({ "rootUri": raw("[é] 100%"), "workspaceFolders": folders, "capabilities": watching() });
    let mut server = sandbox.serve_with(Options { initialize, settings: None });
    let mut await_errors = |method: &str, params: Value, count: usize| {
        server.notify(method, params);
        server.take(|message| message["params"]["diagnostics"].as_array().is_some_and(|it| it.len() == count));
    };

    let document =
        json!({ "uri": raw("[é] 100%/a.slang"), "languageId": "slang", "version": 1, "text": "import color;" });
    await_errors("textDocument/didOpen", json!({ "textDocument": document }), 1);
    sandbox.write("[é] 100%/lib/color.slang", "");
    let changes = json!([{ "uri": 7, "type": 1 }, { "uri": raw("[é] 100%/lib"), "type": 1 }]);
    await_errors("workspace/didChangeWatchedFiles", json!({ "changes": changes }), 0);
}

#[test]
fn unknown_values_of_enumerations_are_passed_over() {
    let sandbox = sandbox("//- a.slang\nfloat gain;");
    let documents = json!({
        "hover": { "contentFormat": ["asciidoc", "markdown"] },
        "foldingRange": { "foldingRangeKind": { "valueSet": ["comment", "chapter"] } },
    });
    let initialize = json!({ "trace": "compact", "capabilities": { "textDocument": documents } });
    let mut server = sandbox.serve_with(Options { initialize, settings: None });
    server.open("a.slang");
    assert!(server.hover("a.slang", "ga$0in").starts_with("```slang"));
}

#[test]
fn the_server_watches_if_the_client_refuses_to() {
    let sandbox = sandbox("//- a.slang\nimport color;");
    let mut server = serve(&sandbox, watching());
    server.refused.push("client/registerCapability");
    server.open("a.slang");
    server.await_errors("a.slang", &["color"]);
    sandbox.write("color.slang", "");
    server.await_errors("a.slang", &[]);
}

#[test]
fn a_folder_that_leaves_the_workspace_is_still_watched() {
    let sandbox = sandbox("//- a.slang\nimport color;\nfloat f() { return tint; }\n//- color.slang\n");
    let mut server = serve(&sandbox, watching());
    server.open("a.slang");
    server.await_errors("a.slang", &["tint"]);
    let folder = json!([{ "uri": end_to_end::uri(sandbox.root()), "name": "workspace" }]);
    server.notify("workspace/didChangeWorkspaceFolders", json!({ "event": { "added": [], "removed": folder } }));
    sandbox.write("color.slang", "static const float tint = 1;");
    server.await_errors("a.slang", &[]);
}

#[test]
fn a_refused_progress_token_is_not_used() {
    let sandbox = sandbox("//- a.slang\n");
    let capabilities = json!({ "window": { "workDoneProgress": true }, "experimental": { "slangStatus": true } });
    let mut server = serve(&sandbox, capabilities);
    server.refused.push("window/workDoneProgress/create");
    server.take(|message| message["params"]["indexing"] == true);
    server.discard_unread();
    server.take(|message| message["params"]["indexing"] == false);
    let id = server.begin("shutdown", Value::Null);
    let next =
        server.take(|message| message["method"] == "$/progress" || message["id"] == id && message["method"].is_null());
    assert_eq!(next["id"], id);
}

#[test]
fn a_setting_that_leaves_the_answer_returns_to_its_default() {
    let sandbox = sandbox("//- a.slang\n#ifdef LOUD\n#error loud\n#endif");
    let settings = json!({ "slang": { "predefinedMacros": ["LOUD"] } });
    let mut server = sandbox.serve_with(Options { settings: Some(settings.clone()), ..Options::default() });
    server.open("a.slang");
    for without in [json!({ "slang": { "variant": "" } }), json!({})] {
        server.await_errors("a.slang", &["loud"]);
        server.settings = Some(without);
        server.configure(Value::Null);
        server.await_errors("a.slang", &[]);
        server.settings = Some(settings.clone());
        server.configure(Value::Null);
    }
}
