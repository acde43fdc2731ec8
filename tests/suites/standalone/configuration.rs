//! How settings arrive, and what they do.

use end_to_end::{Client, Options};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

/// Has an error that names the value of `MODE`, unless that is 1.
const FILES: &str = "
    //- a.slang
    #if !defined(MODE)
    unset value;
    #elif MODE == 2
    #error two
    #endif
    //- b.slang
    import noise;
    //- third party/noise.slang
";

fn mode(value: u32) -> Value {
    json!([format!("MODE={value}")])
}

/// A client that can be asked for its settings, and leaves answering to the test.
fn slow_client() -> Options {
    Options { initialize: json!({ "capabilities": { "workspace": { "configuration": true } } }), settings: None }
}

fn answer(server: &mut Client, request: &Value, settings: Value) {
    assert_eq!(request["params"]["items"], json!([{ "section": "slang" }]));
    server.send(json!({ "id": request["id"], "result": [settings] }));
}

#[test]
fn a_notifications_settings_apply_without_a_round_trip_in_every_shape() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve_with(Options { settings: Some(json!({})), ..Options::default() });
    server.open("a.slang");
    server.await_errors("a.slang", &["unset"]);
    let shapes: [fn(Value) -> Value; 4] = [
        |macros| json!({ "slang.predefinedMacros": macros }),
        |macros| json!({ "slang": { "predefinedMacros": macros } }),
        |macros| json!({ "settings": { "slang": { "predefinedMacros": macros } } }),
        |macros| json!({ "RootElement": { "slang.predefinedMacros": macros } }),
    ];
    for shape in shapes {
        server.configure(shape(mode(2)));
        server.await_errors("a.slang", &["two"]);
        server.configure(shape(mode(1)));
        server.await_errors("a.slang", &[]);
    }
    assert_eq!(server.settings_requests, 1);
}

#[test]
fn keys_that_are_left_out_keep_their_values() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.predefinedMacros": mode(1) }));
    server.configure(json!({ "slang": { "searchInAllWorkspaceDirectories": false, "predefinedMacros": null } }));
    server.open("a.slang");
    server.open("b.slang");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    server.await_errors("b.slang", &["noise"]);
}

#[test]
fn a_notification_without_settings_makes_the_server_ask() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve_with(Options { settings: Some(json!({})), ..Options::default() });
    server.open("a.slang");
    server.await_errors("a.slang", &["unset"]);
    for (empty, value, errors) in
        [(Value::Null, 2, &["two"][..]), (json!([]), 1, &[]), (json!({ "other": 1 }), 2, &["two"])]
    {
        server.settings = Some(json!({ "slang": { "predefinedMacros": mode(value) } }));
        server.configure(empty);
        server.await_errors("a.slang", errors);
    }
    assert_eq!(server.settings_requests, 4);
}

#[test]
fn nothing_is_reported_before_the_first_settings_arrive() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve_with(slow_client());
    server.open("a.slang");
    let request = server.take_method("workspace/configuration");
    std::thread::sleep(std::time::Duration::from_millis(200));
    answer(&mut server, &request, json!({ "predefinedMacros": mode(1) }));
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
}

#[test]
fn a_client_that_never_answers_is_served_with_the_defaults() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve_with(slow_client());
    server.open("a.slang");
    server.await_errors("a.slang", &["unset"]);
}

#[test]
fn a_late_answer_does_not_undo_a_newer_notification() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve_with(slow_client());
    let request = server.take_method("workspace/configuration");
    server.configure(json!({ "slang.predefinedMacros": mode(1) }));
    answer(&mut server, &request, json!({ "predefinedMacros": mode(2), "searchInAllWorkspaceDirectories": false }));
    server.open("b.slang");
    server.await_errors("b.slang", &["noise"]);
    server.open("a.slang");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
}

#[test]
fn initialization_options_are_settings() {
    let sandbox = sandbox(FILES);
    for options in [json!({ "slang": { "predefinedMacros": mode(1) } }), json!({ "predefinedMacros": mode(1) })] {
        let mut server = sandbox
            .serve_with(Options { initialize: json!({ "initializationOptions": options }), settings: Some(json!({})) });
        server.open("a.slang");
        assert_eq!(server.errors("a.slang"), NO_ERRORS);
    }
}

#[test]
fn search_paths_start_at_the_workspace_folder() {
    let sandbox = sandbox(FILES);
    for path in [
        "third party",
        "./third party/",
        "${workspaceFolder}/third party",
        "${workspaceFolder:my shäders}\\third party",
    ] {
        let mut command = sandbox.command();
        command.current_dir(std::env::temp_dir());
        let mut server = Client::start(command, sandbox.root(), Options::default());
        server.configure(
            json!({ "slang": { "searchInAllWorkspaceDirectories": false, "additionalSearchPaths": [path] } }),
        );
        server.open("b.slang");
        assert_eq!(server.errors("b.slang"), NO_ERRORS, "{path}");
    }
}

#[test]
fn a_value_of_the_wrong_type_is_named_and_the_old_one_stays() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.predefinedMacros": mode(1) }));
    server.configure(json!({ "slang.predefinedMacros": "MODE=2", "slang.searchInAllWorkspaceDirectories": false }));
    let message = server.take_method("window/showMessage");
    assert!(message["params"]["message"].as_str().unwrap().contains("'slang.predefinedMacros'"), "{message}");
    server.open("a.slang");
    server.open("b.slang");
    assert_eq!(server.errors("a.slang"), NO_ERRORS);
    server.await_errors("b.slang", &["noise"]);
}
