//! Unity: ShaderLab files, pragmas and packages.

use serde_json::json;

use crate::{NO_ERRORS, sandbox};

const PASSES: &str = r#"
    //- Water.shader
    Shader "Lake/Water" {
        Properties { [Toggle(FOAM)] _Depth ("Depth", Range(0, 1)) = 0.5  _Waves ("It's 2D", 2D) = "" {} }
        HLSLINCLUDE
        cbuffer PerMaterial { float _Depth; }
        #ifdef DEEP
        float shade() { return _Depth; }
        #endif
        ENDHLSL
        SubShader {
            Pass { Name "Surface" HLSLPROGRAM
                #pragma multi_compile DEEP SHALLOW
                #pragma fragment paint
                float4 paint() : SV_Target { return shade(); }
            ENDHLSL }
            Pass { HLSLPROGRAM
                #pragma shader_feature DEEP
                float4 paint() : SV_Target { return _Depth + shade(); }
            ENDHLSL }
        }
    }
"#;

#[test]
fn each_pass_is_a_program_with_its_own_keywords() {
    let sandbox = sandbox(PASSES);
    sandbox.run("check Water.shader").expect(1, &["Water.shader:17:", "`shade`", "1 error"]);

    let mut server = sandbox.serve();
    server.open("Water.shader");
    let all = server.diagnostics_when("Water.shader", |found| !found.is_empty());
    assert_eq!(all.len(), 1, "nothing is dimmed, as each block is active in some pass: {all:?}");
    server.edit("Water.shader", " + shade()", "");
    assert_eq!(server.errors("Water.shader"), NO_ERRORS);
}

#[test]
fn a_property_and_a_later_pass_lead_to_the_uniform() {
    let sandbox = sandbox(PASSES);
    let mut server = sandbox.serve();
    server.open("Water.shader");
    for place in ["$0_Depth (", "$0_Depth + "] {
        let found = server.request("textDocument/definition", server.at("Water.shader", place));
        let range = found[0].get("targetSelectionRange").unwrap_or(&found[0]["range"]);
        assert_eq!(range["start"]["line"], json!(3), "{place}: {found}");
    }
}

#[test]
fn the_outline_nests_declarations_in_their_sections() {
    let sandbox = sandbox(PASSES);
    let mut server = sandbox.serve();
    server.open("Water.shader");
    let symbols = server.request("textDocument/documentSymbol", server.document("Water.shader"));
    let container = |name: &str| {
        let symbol = symbols.as_array().unwrap().iter().find(|it| it["name"] == name);
        symbol.unwrap_or_else(|| panic!("no {name} in {symbols}"))["containerName"].as_str().unwrap_or_default()
    };
    assert_eq!(container("_Waves"), "Properties");
    assert_eq!(container("paint"), "Pass \"Surface\"");
    assert_eq!(container("shade"), "Shader \"Lake/Water\"");
}

#[test]
fn absent_built_in_headers_give_one_warning_and_no_code() {
    let pass = "Pass { CGPROGRAM\n#include \"UnityCG.cginc\"\nfixed4 f(appdata_base v) { return _Time; }\nENDCG }\n";
    let sandbox = sandbox("");
    sandbox.write("Old.shader", format!("Shader \"Old\" {{ SubShader {{\n{pass}{pass}}} }}"));
    sandbox.run("check Old.shader").expect(0, &["was not found", "0 errors", "1 warning"]);
    assert_eq!(sandbox.run("compile Old.shader -target hlsl").expect(1, &["was not found"]).stdout, "");
}

#[test]
fn another_kind_of_shader_file_is_left_alone() {
    let text = "shader_type canvas_item;\nvoid   fragment() { COLOR = vec4(1.0); } it's\n";
    let sandbox = sandbox("");
    sandbox.write("sprite.shader", text);
    sandbox.run("check .").expect(0, &["0 warnings"]);
    sandbox.run("format --check .").expect(0, &[]);
}

#[test]
fn a_kernel_finds_packages_and_has_its_macros() {
    let sandbox = sandbox(
        r#"
        //- Packages/manifest.json
        {}
        //- Packages/tools/package.json
        { "name": "com.example.tools" }
        //- Packages/tools/Gain.hlsl
        #pragma multi_compile LOUD QUIET
        #if SHADER_API_D3D11 && UNITY_VERSION == 60010002 && LOUD
        static const float gain = 2;
        #endif
        //- ProjectSettings/ProjectVersion.txt
        m_EditorVersion: 6000.1.2f1
        //- Library/PackageCache/com.example.core@1f2e/Size.hlsl
        #define SIZE 8
        //- Assets/Boost.compute
        #pragma kernel Boost OFFSET=3 WIDE
        #include "Packages/com.example.core/Size.hlsl"
        #include_with_pragmas "Packages/com.example.tools/Gain.hlsl"
        RWStructuredBuffer<float> samples;
        [numthreads(SIZE, WIDE, 1)] void Boost() { samples[OFFSET] *= gain; }
        "#,
    );
    sandbox.run("compile Assets/Boost.compute -target hlsl").expect(0, &["[numthreads(8, 1, 1)]", "samples[3]"]);
}

#[test]
fn a_preview_shows_the_entry_point_of_any_pass() {
    let sandbox = sandbox(
        r#"
        //- Twice.shader
        Shader "Twice" { SubShader {
            Pass { HLSLPROGRAM
                #pragma fragment paint
                float4 paint() : SV_Target { return 111; }
            ENDHLSL }
            Pass { HLSLPROGRAM
                #pragma fragment paint
                float4 paint() : SV_Target { return 222; }
            ENDHLSL }
        } }
        "#,
    );
    let mut server = sandbox.serve();
    server.open("Twice.shader");
    let mut params = server.document("Twice.shader");
    let context = server.request("slang/context", params.clone());
    params["target"] = json!("hlsl");
    for (index, (name, value)) in [("paint", "111"), ("paint@2", "222")].into_iter().enumerate() {
        assert_eq!(context["entryPoints"][index]["name"], name);
        params["entryPoint"] = json!(name);
        let preview = server.request("slang/preview", params.clone());
        assert!(preview["text"].as_str().unwrap().contains(value), "{preview}");
    }
}

#[test]
fn an_undefined_keyword_in_a_condition_is_no_warning() {
    let sandbox = sandbox("//- fog.hlsl\n#if FOG_LINEAR\n#endif\n");
    sandbox.run("check -WX fog.hlsl").expect(0, &[]);
}
