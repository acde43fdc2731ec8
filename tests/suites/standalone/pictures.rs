//! `slang/run` and `slang/pixel`, which the image pane rests on, and the lenses that lead there.

use base64::prelude::{BASE64_STANDARD, Engine};
use end_to_end::Client;
use project::run::{decode_png, encode_png};
use serde_json::{Value, json};

use crate::{NO_ERRORS, sandbox};

const GRADIENT: &str = "
    //- main.slang
    uniform float time;
    uniform float2 resolution;
    uniform int rounds;
    static const float TABLE[2] = { 0, 1 };

    float4 shade(float2 uv : TEXCOORD) : SV_Target
    {
        float blue = 0;
        while (rounds < 0)
            blue++;
        return float4(uv.x, time, blue + TABLE[rounds], 0.5);
    }
";

fn parameters(server: &Client, mut members: Value) -> Value {
    members["textDocument"] = server.document("main.slang")["textDocument"].take();
    members
}

#[track_caller]
fn run(server: &mut Client, members: Value) -> Value {
    server.request("slang/run", parameters(server, members))
}

#[track_caller]
fn pixel(server: &mut Client, pixel: [u32; 2]) -> Value {
    server.request("slang/pixel", parameters(server, json!({ "pixel": pixel })))
}

#[track_caller]
fn picture(answer: &Value) -> interpreter::Image {
    let png = answer["picture"]["png"].as_str().unwrap_or_else(|| panic!("no picture in {answer}"));
    decode_png(&BASE64_STANDARD.decode(png).unwrap()).unwrap()
}

#[test]
fn a_picture_shows_the_unsaved_text_with_its_uniforms() {
    let sandbox = sandbox(GRADIENT);
    let mut server = sandbox.serve();
    server.open("main.slang");
    server.edit("main.slang", "uv.x,", "floor(uv.x * 2),");
    let answer = run(&mut server, json!({ "image": [2, 1], "values": { "time": 7.5, "gone": 1 } }));
    assert_eq!(picture(&answer).pixels, [[0.0, 1.0, 0.0, 1.0], [1.0, 1.0, 0.0, 1.0]]);
    assert_eq!(pixel(&mut server, [1, 0]), json!(["1.0", "7.5", "0.0", "0.5"]));
    assert_eq!(pixel(&mut server, [2, 0]), Value::Null);

    let uniforms = json!([
        { "name": "time", "type": "float", "kind": "float", "role": "time", "value": ["7.5"] },
        { "name": "resolution", "type": "float2", "kind": "float", "role": "resolution", "value": ["2.0", "1.0"] },
        { "name": "rounds", "type": "int", "kind": "integer", "role": null, "value": ["0"] },
    ]);
    assert_eq!(answer["inputs"]["uniforms"], uniforms);
    assert!(answer["inputs"]["ignored"]["gone"].to_string().contains("there is no uniform 'gone'"));
}

#[test]
fn a_draft_says_how_coarse_it_is() {
    let sandbox = sandbox(GRADIENT);
    let mut server = sandbox.serve();
    let answer = run(&mut server, json!({ "image": [130, 2], "draft": true }));
    let stride = answer["picture"]["stride"].as_u64().unwrap() as u32;
    assert_eq!((picture(&answer).width, &answer["picture"]["size"]), (130u32.div_ceil(stride), &json!([130, 2])));
    assert_eq!(pixel(&mut server, [128, 0])[0], format!("{:?}", 128.5f32 / 130.0));
}

#[test]
fn an_error_or_a_trap_has_a_place_and_leaves_the_last_picture() {
    let sandbox = sandbox(GRADIENT);
    let mut server = sandbox.serve();
    server.open("main.slang");
    run(&mut server, json!({ "image": [1, 1] }));
    let trapped = run(&mut server, json!({ "image": [1, 1], "values": { "rounds": 2 } }));
    assert_eq!((&trapped["picture"], &trapped["trapped"]), (&Value::Null, &json!({ "pixel": [0, 0] })));
    assert_eq!(trapped["diagnostics"][0]["range"]["start"]["line"], 10);
    assert_eq!(trapped["diagnostics"][0]["uri"], server.uri("main.slang"));

    server.edit("main.slang", "blue++", "green++");
    let broken = run(&mut server, json!({}));
    assert_eq!((&broken["inputs"], &broken["diagnostics"][0]["code"]), (&Value::Null, &json!("E30015")));
    assert_eq!(pixel(&mut server, [0, 0])[0], "0.5");
}

#[test]
fn an_endless_run_delays_nothing_and_ends_with_the_next_edit() {
    let sandbox = sandbox(GRADIENT);
    let mut server = sandbox.serve();
    server.open("main.slang");
    let endless = parameters(&server, json!({ "image": [1, 1], "values": { "rounds": -1 }, "maxSteps": u64::MAX }));
    let [overtaken, cancelled] = [(); 2].map(|()| server.begin("slang/run", endless.clone()));
    // By its end, the others have had what they need of the compiler.
    picture(&run(&mut server, json!({ "image": [1, 1] })));

    server.notify("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(server.answer(&cancelled).unwrap_err()["code"], -32800);
    server.edit("main.slang", "0.5", "1");
    assert_eq!(server.errors("main.slang"), NO_ERRORS);
    assert_eq!(server.answer(&overtaken).unwrap_err()["code"], -32801);
}

#[test]
fn a_compute_shader_gives_its_texture_or_its_buffers() {
    let sandbox = sandbox(
        r#"
        //- main.slang
        Texture2D<float4> source;
        RWTexture2D<float4> target;
        RWStructuredBuffer<int> numbers;

        [numthreads(2, 2, 1)]
        void invert(uint3 id : SV_DispatchThreadID) { target[id.xy] = 1 - source[uint2(0, 0)]; }

        [numthreads(1, 1, 1)]
        void negate(uint3 id : SV_DispatchThreadID) { printf("%d", id.x); numbers[id.x] *= -1; }
        "#,
    );
    let red = interpreter::Image { width: 1, height: 1, pixels: vec![[1.0, 0.0, 0.0, 1.0]] };
    sandbox.write("red.png", encode_png(&red).unwrap());
    let mut server = sandbox.serve();
    let answer =
        run(&mut server, json!({ "entryPoint": "invert", "image": [2, 4], "inputs": { "source": "red.png" } }));
    assert_eq!(picture(&answer).pixels, [[0.0, 1.0, 1.0, 1.0]; 8]);
    assert_eq!((&answer["inputs"]["textures"], &answer["inputs"]["groups"]), (&json!(["source"]), &json!([1, 2, 1])));

    let answer = run(&mut server, json!({ "entryPoint": "negate", "groups": [2], "values": { "numbers": "3 4" } }));
    assert_eq!((&answer["picture"], &answer["inputs"]["buffers"]), (&Value::Null, &json!(["numbers"])));
    assert_eq!(answer["output"], "01\nnumbers[0] = -3\nnumbers[1] = -4\n");
    let refusal = server.try_request("slang/run", parameters(&server, json!({ "entryPoint": "none" }))).unwrap_err();
    assert_eq!(refusal["code"], -32602);
}

#[test]
fn what_can_be_run_has_lenses() {
    let sandbox = sandbox(
        "
        //- main.hlsl
        float4 place(uint id : SV_VertexID) : SV_Position { return 0; }
        float4 shade() : SV_Target { return 1; }
        ",
    );
    let mut server = sandbox.serve();
    let lenses = server.request("textDocument/codeLens", server.document("main.hlsl"));
    let commands: Vec<_> = lenses.as_array().unwrap().iter().map(|lens| lens["command"].clone()).collect();
    let arguments = json!([{ "uri": server.uri("main.hlsl"), "entryPoint": "shade" }]);
    let command = |title: &str, command: &str| json!({ "title": title, "command": command, "arguments": arguments });
    assert_eq!(commands, [command("Run", "slang.run"), command("Debug", "slang.debug")]);
    assert_eq!(server.request("slang/context", server.document("main.hlsl"))["runnables"][0]["name"], "shade");
}
