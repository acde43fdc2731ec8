//! What `-reflection-json` says besides offsets and bindings.

use serde_json::{Value, json};

use crate::sandbox;

fn reflection(source: &str, flags: &str) -> Value {
    let sandbox = sandbox(&format!("//- a.slang\n{source}"));
    sandbox.run(&format!("compile a.slang {flags} -o out -reflection-json out.json")).expect(0, &[]);
    serde_json::from_str(&sandbox.read("out.json")).unwrap()
}

#[test]
fn an_entry_point_tells_which_bindings_its_code_uses() {
    let source = "struct Pair { Texture2D first, second; } Pair pair; Texture2D idle; RWTexture2D<uint> target;
        [numthreads(1, 1, 1)] void run(uint2 at : SV_GroupID) { target[at] = uint(pair.second[at].x); }";
    for target in ["spirv", "hlsl", "wgsl"] {
        let json = reflection(source, &format!("-entry run -target {target}"));
        let bindings = json["entryPoints"][0]["bindings"].as_array().unwrap();
        assert_eq!(bindings.iter().map(|it| &it["binding"]["used"]).collect::<Vec<_>>(), [1, 0, 1], "{target}");
        assert_eq!(bindings[2]["format"], "r32ui");
    }
    assert_eq!(reflection(source, "-target spirv -no-codegen")["entryPoints"][0].get("bindings"), None);
}

#[test]
fn a_stated_offset_is_the_one_that_the_code_reads() {
    let source = "struct Late { [vk::offset(64)] float3 tint; float2 shift; } [vk::push_constant] Late late;";
    let offsets = |target| {
        let json = reflection(source, &format!("-no-codegen -target {target}"));
        [0, 1].map(|field| json["parameters"][0]["type"]["elementType"]["fields"][field]["binding"]["offset"].clone())
    };
    assert_eq!((offsets("spirv"), offsets("hlsl")), ([json!(64), json!(80)], [json!(0), json!(16)]));
}

#[test]
fn render_targets_keep_their_registers_free_on_direct3d() {
    let source = r#"RWBuffer<float> a, b; [shader("fragment")] float4 shade() : SV_Target1 { return 0; }"#;
    let json = reflection(source, "-no-codegen -target hlsl");
    assert_eq!([0, 1].map(|at| json["parameters"][at]["binding"]["index"].clone()), [0, 2]);
    assert_eq!(json.get("bindlessSpaceIndex"), None);
}

#[test]
fn strings_and_pointers_are_described() {
    let json =
        reflection(r#"uniform float4x4* at; int id() { return getStringHash("abc"); }"#, "-no-codegen -target spirv");
    assert_eq!(json["hashedStrings"], json!({ "abc": 807794786 }));
    assert_eq!(json["parameters"][0]["type"]["valueType"], "matrix");
}

#[test]
fn blocks_and_specialization_constants_tell_whether_they_are_used() {
    let source = "struct Set { RWBuffer<int> values; } ParameterBlock<Set> idle, busy;
        [vk::constant_id(0)] const int SPARE = 1; [vk::constant_id(1)] const int READ = 1; [vk::constant_id(2)] const int WIDTH = 1;
        [numthreads(WIDTH, 1, 1)] void run() { busy.values[0] = READ; }";
    let json = reflection(source, "-entry run -target spirv");
    let bindings = json["entryPoints"][0]["bindings"].as_array().unwrap();
    assert_eq!(bindings.iter().map(|it| &it["binding"]["used"]).collect::<Vec<_>>(), [0, 1, 0, 1, 1]);
}
