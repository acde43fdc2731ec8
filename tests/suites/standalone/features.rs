//! Editor features as they travel: the forms that each client has announced, and the state between requests. What
//! the features find is tested in `ide`.

use end_to_end::{Client, Options, Sandbox};
use serde_json::{Value, json};

use crate::sandbox;

const FILES: &str = r#"
//- shapes.slang
/// A [shape](command:quit) with <b>area</b>.
interface IShape { float area(float scale); }
struct Disc : IShape { float radius; float area(float scale) { return radius * scale; } }
//- main.slang
import shapes;
#define TWICE(x) (2 * x)
RWStructuredBuffer<float> sums;
[shader("compute")] [numthreads(1, 1, 1)]
void run()
{
    Disc disc = { 1 };
    IShape shape = disc;
    sums[0] = TWICE(disc.area(3));
}
"#;

/// A server with `main.slang` open, for a client with these capabilities for text documents.
fn serve(text_document: Value) -> (Sandbox, Client) {
    let sandbox = sandbox(FILES);
    let capabilities =
        json!({ "textDocument": text_document, "workspace": { "workspaceEdit": { "documentChanges": true } } });
    let mut server =
        sandbox.serve_with(Options { initialize: json!({ "capabilities": capabilities }), settings: None });
    server.open("main.slang");
    (sandbox, server)
}

fn ask(server: &mut Client, method: &str, context: &str) -> Value {
    server.request(&format!("textDocument/{method}"), server.at("main.slang", context))
}

fn ask_about_file(server: &mut Client, method: &str) -> Value {
    server.request(&format!("textDocument/{method}"), server.document("main.slang"))
}

fn with(mut params: Value, key: &str, value: Value) -> Value {
    params[key] = value;
    params
}

#[test]
fn a_plain_client_gets_plain_forms() {
    let (_sandbox, mut server) = serve(json!({}));
    let hover = ask(&mut server, "hover", "ISh$0ape");
    assert_eq!(hover["contents"]["kind"], "plaintext");
    assert_eq!(ask(&mut server, "definition", "ISh$0ape")[0]["uri"], server.uri("shapes.slang"));
    assert_eq!(ask(&mut server, "signatureHelp", "area($0")["signatures"][0]["parameters"][0]["label"], "float scale");
    assert_eq!(ask_about_file(&mut server, "documentSymbol")[0]["location"]["uri"], server.uri("main.slang"));
    assert_eq!(server.capabilities["codeActionProvider"], Value::Null);
}

#[test]
fn a_capable_client_gets_markdown_links_and_offsets() {
    let (_sandbox, mut server) = serve(json!({
        "hover": { "contentFormat": ["markdown"] },
        "definition": { "linkSupport": true },
        "signatureHelp": { "signatureInformation": { "parameterInformation": { "labelOffsetSupport": true } } },
        "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
    }));
    let expected = "```slang\ninterface IShape\n```\n\nA \\[shape\\](command:quit) with \\<b\\>area\\</b\\>.";
    assert_eq!(server.hover("main.slang", "ISh$0ape"), expected);
    assert_eq!(ask(&mut server, "definition", "ISh$0ape")[0]["targetUri"], server.uri("shapes.slang"));
    assert_eq!(
        ask(&mut server, "signatureHelp", "area($0")["signatures"][0]["parameters"][0]["label"],
        json!([16, 27])
    );
    assert_eq!(ask_about_file(&mut server, "documentSymbol")[2]["selectionRange"]["start"]["character"], 5);
}

#[test]
fn an_empty_answer_is_null() {
    let (_sandbox, mut server) = serve(json!({}));
    for method in
        ["hover", "definition", "typeDefinition", "implementation", "documentHighlight", "signatureHelp", "completion"]
    {
        assert_eq!(ask(&mut server, method, "{ 1$0 }"), Value::Null, "{method}");
    }
    assert_eq!(server.request("workspace/symbol", json!({ "query": "absent" })), Value::Null);
}

#[test]
fn completions_resolve_and_follow_the_settings() {
    let item = json!({ "snippetSupport": true, "commitCharactersSupport": true });
    let (_sandbox, mut server) = serve(json!({ "completion": { "completionItem": item } }));
    // The method comes first, since parentheses follow.
    let radius = ask(&mut server, "completion", "disc.$0area")["items"][1].take();
    assert_eq!((&radius["label"], &radius["commitCharacters"][0]), (&json!("radius"), &json!(".")));
    let resolved = server.request("completionItem/resolve", radius.clone());
    assert_eq!(resolved["documentation"], "float Disc.radius");

    server.configure(json!({ "slang.enableCommitCharactersInAutoCompletion": "off" }));
    assert_eq!(ask(&mut server, "completion", "disc.$0area")["items"][0]["commitCharacters"], Value::Null);
    assert_eq!(server.request("completionItem/resolve", radius)["documentation"], Value::Null);

    server.configure(json!({ "slang.completion.argumentPlaceholders": true }));
    server.open_text("new.slang", "void qqDraw(int count); void f() { qq }");
    let call = server.request("textDocument/completion", server.at("new.slang", "{ qq$0"))["items"][0].take();
    assert_eq!(call["textEdit"]["newText"], "qqDraw(${1:count})$0");

    server.edit("main.slang", "import shapes;", "import shapes; struct Box : IShape { are }");
    let stub = ask(&mut server, "completion", "{ are$0")["items"][0].take();
    assert_eq!(stub["textEdit"]["newText"], "float area(float scale)\n{\n\t$0\n}");
}

#[test]
fn rename_reaches_closed_files_and_explains_a_refusal() {
    let (_sandbox, mut server) = serve(json!({}));
    let rename = |server: &mut Client, context, name: &str| {
        server.try_request("textDocument/rename", with(server.at("main.slang", context), "newName", name.into()))
    };
    let changes = rename(&mut server, "disc.$0area", "size").unwrap()["documentChanges"].take();
    let summary =
        |change: &Value| (change["textDocument"]["version"].is_null(), change["edits"].as_array().unwrap().len());
    assert_eq!(changes.as_array().unwrap().iter().map(summary).collect::<Vec<_>>(), [(false, 1), (true, 2)]);
    let refusal = rename(&mut server, "disc.$0area", "radius").unwrap_err();
    assert_eq!(refusal["message"], "`radius` is already declared at shapes.slang:3.");
}

#[test]
fn a_quick_fix_names_its_diagnostic() {
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["quickfix"] } } });
    let (_sandbox, mut server) = serve(json!({ "codeAction": literals }));
    server.edit("main.slang", "sums[0]", "summs[0]");
    let diagnostic = server.diagnostics("main.slang").into_iter().find(|it| it["severity"] == 1).unwrap();
    let params = with(server.document("main.slang"), "range", diagnostic["range"].clone());
    let actions = server.request("textDocument/codeAction", with(params, "context", json!({ "diagnostics": [] })));
    assert_eq!(actions[0]["diagnostics"], json!([diagnostic]));
    assert_eq!(actions[0]["edit"]["documentChanges"][0]["edits"][0]["newText"], "sums");
}

#[test]
fn refactorings_have_their_kinds() {
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["refactor"] } } });
    let (_sandbox, mut server) = serve(json!({ "codeAction": literals }));
    server.open_text("new.slang", "int f(int a) { let b = a; return b; }");
    let at = server.at("new.slang", "$0b = a")["position"].take();
    let mut kinds = |only: &str| {
        let params = with(server.document("new.slang"), "range", json!({ "start": at, "end": at }));
        let params = with(params, "context", json!({ "diagnostics": [], "only": [only] }));
        let actions = server.request("textDocument/codeAction", params);
        Value::from_iter(actions.as_array().into_iter().flatten().map(|action| action["kind"].clone()))
    };
    assert_eq!(kinds("refactor"), json!(["refactor.inline", "refactor.rewrite"]));
    assert_eq!(kinds("refactor.inline"), json!(["refactor.inline"]));
    assert_eq!(kinds("quickfix"), json!([]));
}

#[test]
fn a_delta_turns_the_last_tokens_into_the_current_ones() {
    let (_sandbox, mut server) = serve(json!({}));
    let before = ask_about_file(&mut server, "semanticTokens/full");
    server.edit("main.slang", "IShape shape = disc;", "let a = disc.radius;");
    let params = with(server.document("main.slang"), "previousResultId", before["resultId"].clone());
    let edit = server.request("textDocument/semanticTokens/full/delta", params.clone())["edits"][0].take();
    let mut data = before["data"].as_array().unwrap().clone();
    let [start, count] = ["start", "deleteCount"].map(|key| edit[key].as_u64().unwrap() as usize);
    data.splice(start..start + count, edit["data"].as_array().unwrap().clone());
    // The id is out of date by now, so this answer is a full one.
    assert_eq!(server.request("textDocument/semanticTokens/full/delta", params)["data"], json!(data));
}

#[test]
fn hierarchy_items_can_be_sent_back() {
    let (_sandbox, mut server) = serve(json!({}));
    assert_eq!(server.capabilities["typeHierarchyProvider"], true);
    let item = ask(&mut server, "prepareTypeHierarchy", "ISh$0ape")[0].take();
    assert_eq!(server.request("typeHierarchy/subtypes", json!({ "item": item }))[0]["name"], "Disc");
    let item = ask(&mut server, "prepareCallHierarchy", "disc.$0area")[0].take();
    assert_eq!(server.request("callHierarchy/incomingCalls", json!({ "item": item }))[0]["from"]["name"], "run");
}

#[test]
fn lenses_links_folds_and_expansions() {
    let (_sandbox, mut server) = serve(json!({}));
    let command = ask_about_file(&mut server, "codeLens")[0]["command"].take();
    assert_eq!(command["arguments"], json!([{ "uri": server.uri("main.slang"), "entryPoint": "run" }]));
    assert_eq!(ask_about_file(&mut server, "documentLink")[0]["target"], server.uri("shapes.slang"));
    assert_eq!(ask_about_file(&mut server, "foldingRange"), json!([{ "startLine": 5, "endLine": 8 }]));
    let expanded = server.request("slang/expandMacro", server.at("main.slang", "= TW$0ICE"));
    assert_eq!(expanded["expansion"], "(2 * disc.area(3))");
}

#[test]
fn the_target_decides_hovers_and_hints() {
    let (_sandbox, mut server) = serve(json!({}));
    assert!(server.hover("main.slang", "su$0ms[0]").contains("set 0, binding 0"));
    server.configure(json!({ "slang.target": "hlsl", "slang.inlayHints.bindings": true }));
    let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 3, "character": 0 } });
    let hints = server.request("textDocument/inlayHint", with(server.document("main.slang"), "range", range));
    assert_eq!(hints[0]["label"], "register(u0, space0)");
}
