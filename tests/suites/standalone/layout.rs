//! The layout view, on the command line and as a preview.

use expect_test::{Expect, expect};
use serde_json::{Value, json};

use crate::sandbox;

const SCENE: &str = r#"
//- a.slang
import lamps;
struct Scene { float3x3 basis; float weights[3]; float2 jitter; Lamp lamps[LAMPS]; }
ConstantBuffer<Scene> scene;
struct Material { Texture2D maps[2]; SamplerState filter; }
ParameterBlock<Material> material;
AppendStructuredBuffer<Lamp> lit;
[shader("fragment")] float4 paint(float2 uv : TEXCOORD1, uniform float gain) : SV_Target { return gain; }
//- lamps.slang
struct Lamp { float range; float3 color; }
//- slang-analyzer.toml
version = 1
default-variant = "desktop"
variants.desktop = { macros = { LAMPS = 8 }, target = "spirv" }
variants.mobile = { macros = { LAMPS = 1 }, target = "metal" }
"#;

#[track_caller]
fn check(files: &str, arguments: &str, expected: Expect) {
    expected.assert_eq(&sandbox(files).run(&format!("layout {arguments}")).expect(0, &[]).stdout);
}

#[test]
fn sets_and_byte_maps_for_vulkan() {
    check(
        SCENE,
        "a.slang",
        expect![[r#"
            Layout for Vulkan (-target spirv)

            Set 0
              Binding  Name   Type
              0        scene  ConstantBuffer<Scene>         368 bytes
              1        lit    AppendStructuredBuffer<Lamp>  stride 32
              2        lit    AppendStructuredBuffer<Lamp>  its counter

            Set 1
              Binding  Name              Type
              0        material.maps[2]  Texture2D<float4>
              1        material.filter   SamplerState

            Push constants
              Name                 Type
              (uniforms of paint)        4 bytes

            Scene: 368 bytes, 56 of them padding; std140, aligned to 16
              Offset  Size   0   4   8   12         Name       Type
                   0    48  |############....| x3   basis      float3x3  3 columns 16 apart
                  48    48  |####............| x3   weights    float[3]  stride 16
                  96     8  |########        |      jitter     float2
                 104     8  |        ........|      (padding)
                 112   256  |################| x16  lamps      Lamp[8]   stride 32

            Lamp: 32 bytes, 16 of them padding; std140, aligned to 16
              Offset  Size   0   4   8   12     Name       Type
                   0     4  |####            |  range      float
                   4    12  |    ............|  (padding)
                  16    12  |############    |  color      float3
                  28     4  |            ....|  (padding)

            Lamp: 32 bytes, 16 of them padding; std430, aligned to 16
              Offset  Size   0   4   8   12     Name       Type
                   0     4  |####            |  range      float
                   4    12  |    ............|  (padding)
                  16    12  |############    |  color      float3
                  28     4  |            ....|  (padding)

            (uniforms of paint): 4 bytes; std430
              Offset  Size   0   4   8   12     Name  Type
                   0     4  |####            |  gain  float

            Inputs of paint
              Location  Name  Type
              0         uv    float2  TEXCOORD1

            Outputs of paint
              Location  Name      Type
              0         (result)  float4  SV_Target
        "#]],
    );
}

#[test]
fn an_hlsl_file_is_shown_for_direct3d() {
    let files = "//- a.hlsl
        cbuffer Frame : register(b2, space1) { float3 eye; float2 size; row_major float2x3 turn; uint a : 3; uint b : 5; }
        Texture2D maps[4] : register(t3);
        Texture2D all[] : register(t0, space2);
        SamplerState filter;
        float exposure;
        float4 paint(float4 at : SV_Position) : SV_Target1 { return at; }";
    check(
        files,
        "a.hlsl",
        expect![[r#"
            Layout for Direct3D (-target hlsl)

            Space 0
              Register  Name               Type
              b0        (global uniforms)                     4 bytes
              t3-t6     maps[4]            Texture2D<float4>
              s0        filter             SamplerState

            Space 1
              Register  Name   Type
              b2        Frame  constant buffer  64 bytes

            Space 2
              Register  Name   Type
              t0...     all[]  Texture2D<float4>

            (global uniforms): 4 bytes; cbuffer packing
              Offset  Size   0   4   8   12     Name      Type
                   0     4  |####            |  exposure  float

            Frame: 64 bytes, 16 of them padding; cbuffer packing, aligned to 16
              Offset  Size   0   4   8   12     Name       Type
                   0    12  |############    |  eye        float3
                  12     4  |            ....|  (padding)
                  16     8  |########        |  size       float2
                  24     8  |        ........|  (padding)
                  32    28  |############....|  turn       float2x3  2 rows 16 apart
                            |############    |
                  60     4  |            ####|  a, b       uint      bits: 3, 5

            Inputs of paint
              Semantic     Name  Type
              SV_Position  at    float4

            Outputs of paint
              Semantic    Name      Type
              SV_Target1  (result)  float4
        "#]],
    );
}

#[test]
fn glsl_has_blocks_and_global_varyings() {
    let files = "//- a.frag
        #version 450
        layout(set = 1, binding = 2) buffer Points { uint count; vec3 points[]; };
        layout(push_constant) uniform Push { mat2x3 turn; } push;
        layout(constant_id = 7) const int TAPS = 3;
        layout(location = 3) in vec2 uv;
        layout(location = 0) out vec4 color;
        void main() { color = vec4(uv, 0, 1); }";
    check(
        files,
        "a.frag",
        expect![[r#"
            Layout for Vulkan (-target spirv)

            Set 1
              Binding  Name    Type
              2        Points  storage buffer

            Push constants
              Name  Type
              push  block  32 bytes

            Specialisation constants
              Id  Name  Type
              7   TAPS  int

            Points: 16 bytes before the unsized array, 12 of them padding; std430, aligned to 16
              Offset  Size   0   4   8   12     Name       Type
                   0     4  |####            |  count      uint
                   4    12  |    ............|  (padding)
                  16   ...  |############....|  points     vec3[]  stride 16

            push: 32 bytes, 8 of them padding; std430, aligned to 16
              Offset  Size   0   4   8   12        Name  Type
                   0    32  |############....| x2  turn  mat2x3  2 columns 16 apart

            Inputs
              Location  Name  Type
              3         uv    vec2

            Outputs
              Location  Name   Type
              0         color  vec4
        "#]],
    );
}

#[test]
fn a_member_gives_its_matrix_order_to_the_struct_inside() {
    let files = "//- a.comp
        #version 450
        struct Bone { mat2x3 turn; };
        layout(binding = 0) buffer Bones { layout(row_major) Bone root; };
        void main() {}";
    let shown = sandbox(files).run("layout a.comp").expect(0, &[]).stdout;
    assert!(shown.contains("mat2x3  3 rows 8 apart"), "{shown}");
}

#[test]
fn a_file_without_entry_points_shows_its_structs() {
    check(
        SCENE,
        "lamps.slang -target hlsl",
        expect![[r#"
        Layout for Direct3D (-target hlsl)

        Lamp: 16 bytes; cbuffer packing, aligned to 16, in a constant buffer
          Offset  Size   0   4   8   12     Name   Type
               0     4  |####            |  range  float
               4    12  |    ############|  color  float3

        Lamp: 16 bytes; scalar packing, aligned to 4, in a structured buffer
          Offset  Size   0   4   8   12     Name   Type
               0     4  |####            |  range  float
               4    12  |    ############|  color  float3
    "#]],
    );
}

#[test]
fn pointers_are_followed_and_endless_ones_are_cut_off() {
    let sandbox = sandbox(
        "//- a.slang\nstruct Node { Node* next; float3 at; }\nuniform Node* first;\nuniform float4 big[100000000];
        //- b.slang\nstruct Chain<int N> { Chain<N + 1>* next; }\nuniform Chain<0>* first;",
    );
    sandbox.run("layout a.slang").expect(0, &["Node: 20 bytes; scalar packing", "x100000000"]);
    sandbox.run("layout b.slang").expect(0, &["Chain<999>", "Only the first 1000 structs are shown."]);
}

#[test]
fn errors_and_wrong_calls_print_no_table() {
    let sandbox = sandbox("//- a.slang\nstruct S { Missing m; float f; }\nConstantBuffer<S> s;");
    assert_eq!(sandbox.run("layout a.slang").expect(1, &["Missing"]).stdout, "");
    sandbox.run("layout .").expect(2, &["takes one file"]);
    sandbox.run("layout a.slang -o a.txt").expect(2, &["-reflection-json"]);
}

#[test]
fn the_preview_follows_the_variant_and_links_to_the_source() {
    let sandbox = sandbox(SCENE);
    let mut server = sandbox.serve();
    server.open("a.slang");
    let document = json!({ "uri": server.uri("a.slang") });
    let params =
        |layout_of: Option<&str>| json!({ "textDocument": document, "target": "layout", "layoutOf": layout_of });
    let scene = |answer: &Value| [answer["layout"]["target"].clone(), answer["layout"]["maps"][0]["summary"].clone()];

    let answer = server.request("slang/preview", params(None));
    assert_eq!(answer["text"], sandbox.run("layout a.slang").stdout);
    assert_eq!(scene(&answer), ["spirv", "368 bytes, 56 of them padding; std140, aligned to 16"]);
    let color = &answer["layout"]["maps"][1]["regions"][2]["label"];
    assert_eq!([&color["name"], &color["location"]["uri"]], ["color", &server.uri("lamps.slang")]);
    let line = answer["text"].as_str().unwrap().lines().position(|line| line.contains(" jitter ")).unwrap();
    let mapping = answer["sourceMap"]["mappings"].as_array().unwrap().iter().find(|it| it[0] == line).unwrap();
    assert_eq!([&mapping[3], &mapping[4]], [1, 56]);

    server.request("slang/setVariant", json!({ "variant": "mobile" }));
    assert_eq!(scene(&server.request("slang/preview", params(None)))[0], "metal");
    assert_eq!(scene(&server.request("slang/preview", params(Some("hlsl"))))[0], "hlsl");
    let refusal = server.try_request("slang/preview", params(Some("metl"))).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().contains("metal"), "{refusal}");
}

#[test]
fn each_pass_of_a_shaderlab_file_has_its_own() {
    let pass = |name| format!("Pass {{ HLSLPROGRAM\n#pragma fragment paint\nfloat {name};\n{PAINT}\nENDHLSL }}\n");
    const PAINT: &str = "float4 paint() : SV_Target { return 1; }";
    let sandbox = sandbox(&format!("//- a.shader\nShader \"A\" {{ SubShader {{\n{}{}}} }}", pass("near"), pass("far")));
    let text = sandbox.run("layout a.shader").expect(0, &["Pass 1: Outputs of paint"]).stdout;
    let (first, second) = text.split_once("Pass 2: (global uniforms)").unwrap();
    assert!(first.contains(" near ") && !first.contains(" far ") && second.contains(" far "), "{text}");
}
