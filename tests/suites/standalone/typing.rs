//! Seeded random sessions: no text makes a request fail, and no history shows in the answers.
//!
//! `TYPING_SEEDS=FIRST..END` runs other seeds, and `TYPING_FILE=PATH` types into that file instead of the examples.

use std::path::Path;
use std::{env, fs};

use end_to_end::{Client, Sandbox};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::sandbox;

const MAIN: &str = "forward.slang";
const IMPORT: &str = "lighting.slang";

#[rustfmt::skip]
const AT_POSITION: &[&str] = &[
    "hover", "definition", "typeDefinition", "implementation", "references", "documentHighlight", "completion",
    "signatureHelp", "prepareRename", "rename", "prepareCallHierarchy", "prepareTypeHierarchy", "onTypeFormatting",
    "selectionRange", "codeAction", "inlayHint", "rangeFormatting",
];
const ON_DOCUMENT: &[&str] =
    &["documentSymbol", "foldingRange", "documentLink", "codeLens", "formatting", "semanticTokens/full"];

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "(", ")", "{", "}", "[", "]", "<", ">", ".", ",", ";", ":", "=", "\"", "/*", "//", "\n", "\n#if 0\n", "\n#endif\n",
    "\n#define float ", "##", "struct ", "interface ", "extension ", "import ", "let ", "return ", "this", "1", "θ😀",
];

fn examples() -> Sandbox {
    let sandbox = sandbox("");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    for name in [MAIN, IMPORT, "slang-analyzer.toml"] {
        sandbox.write(name, fs::read(folder.join(name)).unwrap());
    }
    if let Some(path) = env::var_os("TYPING_FILE") {
        sandbox.write(MAIN, fs::read(path).unwrap());
    }
    sandbox
}

pub fn seeds() -> std::ops::Range<u64> {
    let given = env::var("TYPING_SEEDS").ok();
    given
        .and_then(|range| range.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?)))
        .unwrap_or(0..3)
}

/// Every request at one place. Each may be refused with a reason, but none may fail.
fn ask_everything(server: &mut Client, name: &str, offset: usize) -> Vec<(String, Result<Value, Value>)> {
    let mut params = server.at_offset(name, offset);
    let position = params["position"].clone();
    let more = json!({
        "range": { "start": { "line": 0, "character": 0 }, "end": position },
        "positions": [position],
        "context": { "includeDeclaration": true, "triggerKind": 1, "isRetrigger": false, "diagnostics": [] },
        "options": { "tabSize": 4, "insertSpaces": true },
        "newName": "renamed",
        "ch": ";",
        "target": "spirv-asm",
    });
    params.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let standard = AT_POSITION.iter().chain(ON_DOCUMENT).map(|method| format!("textDocument/{method}"));
    let methods = standard.chain(["slang/context", "slang/preview"].map(str::to_owned));
    let begun: Vec<_> = methods.map(|method| (server.begin(&method, params.clone()), method)).collect();
    let mut answers = Vec::new();
    for (id, method) in begun {
        let mut answer = server.answer(&id);
        match &mut answer {
            Err(error) => {
                let is_refusal = error["code"] == -32803 || method == "slang/preview" && error["code"] == -32602;
                assert!(is_refusal, "{method} at {offset}: {error}\n{}", server.text(name));
            }
            Ok(result) => forget_session_ids(result),
        }
        answers.push((method, answer));
    }
    let diagnostics = server.diagnostics(name);
    assert!(diagnostics.iter().all(|it| it["code"] != "E99004"), "{diagnostics:?}\n{}", server.text(name));
    server.discard_unread();
    answers
}

/// What only has a meaning to the server that sent it.
fn forget_session_ids(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|key, value| !(key == "resultId" || key == "version" || key == "data" && !value.is_array()));
            members.values_mut().for_each(forget_session_ids);
        }
        Value::Array(items) => items.iter_mut().for_each(forget_session_ids),
        _ => {}
    }
}

/// Returns the offset after the edit.
fn random_edit(server: &mut Client, name: &str, rng: &mut Rng) -> usize {
    let text = server.text(name).to_owned();
    let mut piece = |longest| {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        start..text.floor_char_boundary(start + rng.usize(..=longest))
    };
    let (removed, copied) = (piece(12), piece(60));
    let new = match rng.u8(..3) {
        0 => "",
        1 => &text[copied],
        _ => rng.choice(FRAGMENTS).unwrap(),
    };
    server.splice(name, removed.clone(), new);
    removed.start + new.len()
}

#[test]
fn a_file_is_typed_from_its_start() {
    let sandbox = examples();
    let mut server = sandbox.serve();
    for name in [IMPORT, MAIN] {
        let text = sandbox.read(name);
        let mut rng = Rng::with_seed(seeds().start);
        server.open_text(name, "");
        let mut typed = 0;
        while typed < text.len() {
            let end = text.ceil_char_boundary(typed + rng.usize(1..60));
            server.splice(name, typed..typed, &text[typed..end]);
            typed = end;
            ask_everything(&mut server, name, typed);
        }
    }
}

#[test]
fn after_any_session_the_answers_are_those_of_a_fresh_server() {
    for seed in seeds() {
        let (sandbox, mut rng) = (examples(), Rng::with_seed(seed));
        let capabilities = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
        let start = || {
            sandbox
                .serve_with(end_to_end::Options { initialize: json!({ "capabilities": capabilities }), settings: None })
        };
        let mut server = start();
        let (original, mut settings) = (sandbox.read(MAIN), json!({}));
        server.open(MAIN);
        for _ in 0..20 {
            match rng.u8(..8) {
                0 => {
                    settings = json!({ "slang.variant": rng.choice(["desktop", "mobile"]), "slang.predefinedMacros": [format!("N={}", rng.u8(..3))] });
                    server.configure(settings.clone());
                }
                1 => {
                    server.open(IMPORT);
                    let offset = random_edit(&mut server, IMPORT, &mut rng);
                    ask_everything(&mut server, IMPORT, offset);
                    if rng.bool() {
                        sandbox.write(IMPORT, server.text(IMPORT));
                        server.notify("textDocument/didSave", server.document(IMPORT));
                    }
                    server.close(IMPORT);
                }
                2 => server.splice(MAIN, 0..server.text(MAIN).len(), &original),
                3 => {
                    // Several keystrokes in one body, which the server treats differently from other edits.
                    let ends: Vec<_> = server.text(MAIN).match_indices(";\n").map(|(at, _)| at + 1).collect();
                    let mut offset = rng.choice(ends).unwrap_or_default();
                    for piece in ["\n", "float typed = 1", ".0;"] {
                        server.splice(MAIN, offset..offset, piece);
                        offset += piece.len();
                        ask_everything(&mut server, MAIN, offset);
                    }
                }
                _ => {
                    let offset = random_edit(&mut server, MAIN, &mut rng);
                    ask_everything(&mut server, MAIN, offset);
                }
            }
        }
        let mut fresh = start();
        fresh.configure(settings);
        assert_same_answers(&mut server, &mut fresh, MAIN, seed);
    }
}

#[test]
fn in_the_other_languages_too_an_edited_file_gets_the_answers_of_a_fresh_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/shaders");
    let read = |path: &'static str| (path.rsplit('/').next().unwrap(), fs::read_to_string(folder.join(path)).unwrap());
    let in_pass = |(_, text)| format!("Shader \"S\" {{ SubShader {{ Pass {{\nHLSLPROGRAM\n{text}\nENDHLSL\n}} }} }}\n");
    let files = ["hlsl/outside-members.hlsl", "glsl/blocks.comp", "glsl/sampling.frag"].map(read);
    for (name, text) in files.into_iter().chain([("embedded.shader", in_pass(read("hlsl/methods.hlsl")))]) {
        for seed in seeds() {
            let (sandbox, mut rng) = (sandbox(""), Rng::with_seed(seed));
            sandbox.write(name, &text);
            let mut server = sandbox.serve();
            server.open(name);
            for _ in 0..4 {
                let offset = random_edit(&mut server, name, &mut rng);
                ask_everything(&mut server, name, offset);
            }
            assert_same_answers(&mut server, &mut sandbox.serve(), name, seed);
        }
    }
}

fn assert_same_answers(used: &mut Client, fresh: &mut Client, name: &str, seed: u64) {
    // A last, empty edit, so that the diagnostics compared are those of the final state.
    used.splice(name, 0..0, "");
    let text = used.text(name).to_owned();
    fresh.open_text(name, &text);
    let quick = |server: &mut Client| {
        let (uri, version) = (server.uri(name), server.version(name));
        server.take(|it| it["params"]["uri"] == uri && it["params"]["version"] == version)["params"]["diagnostics"]
            .take()
    };
    assert_eq!(quick(used), quick(fresh), "{name}, seed {seed}");

    let mut rng = Rng::with_seed(seed);
    for _ in 0..4 {
        let offset = text.floor_char_boundary(rng.usize(..=text.len()));
        for (old, new) in ask_everything(used, name, offset).iter().zip(&ask_everything(fresh, name, offset)) {
            assert_eq!(old, new, "{name}, seed {seed}, offset {offset}");
        }
    }
}

/// Renaming a large container makes the server start a new database every few keystrokes.
#[test]
fn documents_pins_and_diagnostics_outlive_the_database() {
    let sandbox = sandbox("");
    for (name, size) in [("a.slang", 1), ("b.slang", 2)] {
        sandbox.write(name, format!("#define SIZE {size}\n#include \"shared.slangh\"\n"));
    }
    let padding = format!("/*{}*/", " ".repeat(30_000));
    sandbox.write(
        "shared.slangh",
        format!("namespace n {{ {padding} static const int size = SIZE; }}\nint f() {{ return g; }}"),
    );
    let mut server = sandbox.serve();
    server.open("shared.slangh");
    let pin = json!({ "textDocument": { "uri": server.uri("shared.slangh") }, "includer": server.uri("b.slang") });
    server.request("slang/pinIncluder", pin);
    for _ in 0..8 {
        server.splice("shared.slangh", 10..10, "n");
        let diagnostics = server.diagnostics("shared.slangh");
        assert_eq!(diagnostics.iter().map(|it| &it["code"]).collect::<Vec<_>>(), ["E30015"]);
        let offset = server.text("shared.slangh").find("size =").unwrap();
        let hover = server.request("textDocument/hover", server.at_offset("shared.slangh", offset));
        assert!(hover.to_string().contains("= 2"), "{hover}");
    }
}
