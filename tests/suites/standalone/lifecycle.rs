//! Starting, stopping, and surviving whatever a client sends.

use end_to_end::{Client, Options};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

const ONE_FILE: &str = "//- a.slang\nint one() { return 1; }";

#[track_caller]
fn assert_alive(server: &mut Client) {
    server.open_text("alive.slang", "#error still here\n");
    server.await_errors("alive.slang", &["still here"]);
}

#[test]
fn the_exit_status_says_whether_a_shutdown_came_first() {
    let sandbox = sandbox(ONE_FILE);
    let mut server = sandbox.serve();
    assert_eq!(server.request("shutdown", Value::Null), Value::Null);
    assert_eq!(server.try_request("slang/context", server.document("a.slang")).unwrap_err()["code"], -32600);
    server.notify("exit", Value::Null);
    assert_eq!(server.await_exit(), Some(0));

    let mut server = sandbox.serve();
    server.notify("exit", Value::Null);
    assert_eq!(server.await_exit(), Some(1));
}

#[test]
fn it_ends_when_its_input_closes() {
    let sandbox = sandbox(ONE_FILE);
    let mut server = sandbox.serve();
    server.open("a.slang");
    server.send_bytes(b"Content-Length: 100\r\n\r\n{");
    server.close_input();
    assert_eq!(server.await_exit(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn it_ends_with_the_clients_process() {
    let sandbox = sandbox(ONE_FILE);
    let mut editor = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    let mut server = sandbox.serve_with(Options { initialize: json!({ "processId": editor.id() }), settings: None });
    assert_alive(&mut server);
    editor.kill().unwrap();
    editor.wait().unwrap();
    assert_eq!(server.await_exit(), Some(1));
}

#[test]
fn initialize_comes_first_and_once() {
    let sandbox = sandbox(ONE_FILE);
    let mut command = sandbox.command();
    command.arg("--stdio");
    let mut server = Client::spawn(command, sandbox.root());
    assert_eq!(server.try_request("slang/context", server.document("a.slang")).unwrap_err()["code"], -32002);
    assert_eq!(server.try_request("initialize", json!(7)).unwrap_err()["code"], -32602);
    let answer = server.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(answer["serverInfo"]["name"], "slang-analyzer");
    assert_eq!(server.try_request("initialize", json!({ "capabilities": {} })).unwrap_err()["code"], -32600);
    assert_alive(&mut server);
}

#[test]
fn malformed_messages_are_answered_and_survived() {
    let sandbox = sandbox(ONE_FILE);
    let mut server = sandbox.serve();
    let deep = "[".repeat(100_000);
    for (body, id, code) in [
        (&b"{ not json"[..], Value::Null, -32700),
        (b"", Value::Null, -32700),
        (b"\xFF\xFE", Value::Null, -32700),
        (deep.as_bytes(), Value::Null, -32700),
        (b"[1, 2]", Value::Null, -32600),
        (br#"{ "jsonrpc": "2.0", "id": 70, "method": 5 }"#, json!(70), -32600),
        (br#"{ "id": "x", "method": "shutdown" }"#, json!("x"), -32600),
    ] {
        server.send_body(body);
        assert_eq!(server.answer(&id).unwrap_err()["code"], code);
    }
    server.send_bytes(b"noise\r\nContent-Length: many\r\n\r\nmore noise");
    server.send(json!({ "id": 999, "result": "to nothing that was asked" }));
    assert_alive(&mut server);
}

#[test]
fn a_lone_surrogate_keeps_the_columns_after_it() {
    let sandbox = sandbox("");
    let mut server = sandbox.serve();
    let document = json!({ "uri": server.uri("a.slang"), "languageId": "slang", "version": 1, "text": "/* HALF */ import absent;" });
    let message = json!({ "jsonrpc": "2.0", "method": "textDocument/didOpen", "params": { "textDocument": document } });
    server.send_body(message.to_string().replace("HALF", r"\ud83d").as_bytes());
    let published = server.take_method("textDocument/publishDiagnostics");
    assert_eq!(published["params"]["diagnostics"][0]["range"]["start"]["character"], "/* _ */ import ".len());
}

#[test]
fn wrong_requests_fail_alone() {
    let sandbox = sandbox(ONE_FILE);
    let mut server = sandbox.serve();
    let mut code = |method, params| server.try_request(method, params).unwrap_err()["code"].clone();
    assert_eq!(code("textDocument/teleport", json!({})), -32601);
    assert_eq!(code("$/unknown", Value::Null), -32601);
    assert_eq!(code("slang/context", json!({ "textDocument": 3 })), -32602);
    assert_eq!(code("slang/context", json!({ "textDocument": { "uri": "untitled:closed" } })), -32803);
    server.notify("textDocument/didOpen", json!({ "textDocument": null }));
    server.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": "untitled:x", "version": 2 }, "contentChanges": [] }),
    );
    server.notify("textDocument/didClose", server.document("a.slang"));
    server.notify("$/cancelRequest", json!({ "id": 12345 }));
    server.notify("unknown", json!([]));
    assert_alive(&mut server);
}

#[test]
fn every_request_gets_one_answer_amid_edits_and_cancellations() {
    let functions: String =
        (0..300).map(|index| format!("float f{index}(float x) {{ return sin(x) * {index}; }}\n")).collect();
    let sandbox = sandbox("");
    let mut server = sandbox.serve();
    server.open_text("a.slang", &functions);
    let mut ids = Vec::new();
    for round in 0..40 {
        let id = server.begin(
            "slang/preview",
            json!({ "textDocument": { "uri": server.uri("a.slang") }, "target": "preprocessed" }),
        );
        if round % 2 == 0 {
            server.notify("$/cancelRequest", json!({ "id": id }));
        }
        server.splice("a.slang", 0..0, &format!("static const int added{round} = 0;\n"));
        ids.push(id);
    }
    for (round, id) in ids.iter().enumerate() {
        match server.answer(id) {
            // An answer is about the text at the time of its request.
            Ok(preview) => assert_eq!(preview["text"].as_str().unwrap().matches("added").count(), round),
            Err(error) => assert!(error["code"] == -32800 || error["code"] == -32801, "{error}"),
        }
    }
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
}

#[test]
fn indexing_shows_progress_and_status() {
    let sandbox = sandbox(ONE_FILE);
    let capabilities = json!({ "window": { "workDoneProgress": true }, "experimental": { "slangStatus": true } });
    let mut server =
        sandbox.serve_with(Options { initialize: json!({ "capabilities": capabilities }), settings: None });
    let token = server.take_method("window/workDoneProgress/create")["params"]["token"].clone();
    for kind in ["begin", "end"] {
        let progress = server.take_method("$/progress");
        assert_eq!((&progress["params"]["token"], &progress["params"]["value"]["kind"]), (&token, &json!(kind)));
    }
    let generation = server.take(|message| message["params"]["indexing"] == true)["params"]["generation"].as_u64();
    server.open("a.slang");
    server.take(|message| {
        message["params"]["indexing"] == false && message["params"]["generation"].as_u64() > generation
    });
}
