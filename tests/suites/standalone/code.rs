//! Generated code, through `compile` and through previews.

use end_to_end::Client;
use serde_json::{Value, json};

use crate::sandbox;

const FILES: &str = r#"
    //- main.slang
    import scale;
    RWStructuredBuffer<float> values;

    [shader("compute")] [numthreads(1, 1, 1)]
    void grow() { values[0] = scaled(values[0]); }

    [shader("compute")] [numthreads(1, 1, 1)]
    void clear() { values[1] = 0.0; }

    float4 paint() : SV_Target { return 1.0; }
    //- scale.slang
    float scaled(float x)
    {
        return x * 7001.0;
    }
"#;

fn preview(server: &mut Client, target: &str, entry_point: Option<&str>) -> Result<Value, Value> {
    let document = json!({ "uri": server.uri("main.slang") });
    server
        .try_request("slang/preview", json!({ "textDocument": document, "target": target, "entryPoint": entry_point }))
}

fn text(server: &mut Client, target: &str, entry_point: Option<&str>) -> String {
    preview(server, target, entry_point).unwrap()["text"].as_str().unwrap().to_owned()
}

#[test]
fn compile_takes_the_whole_program_or_the_entry_points_named() {
    let sandbox = sandbox(FILES);
    let entry_points = |flags: &str| {
        sandbox
            .run(&format!("compile main.slang -target spirv-asm {flags}"))
            .expect(0, &[])
            .stdout
            .matches("OpEntryPoint")
            .count()
    };
    assert_eq!(
        [entry_points(""), entry_points("-entry clear"), entry_points("-stage fragment -entry paint")],
        [2, 1, 1]
    );
    sandbox.run("compile main.slang -target spirv -entry gorw").expect(2, &["gorw", "grow", "clear"]);
    sandbox.run("check main.slang -entry paint -stage geometry").expect(1, &["paint"]);
    sandbox.run("check main.slang -entry gorw").expect(2, &["gorw", "grow"]);
}

#[test]
fn compile_writes_code_and_reflection() {
    let sandbox = sandbox(FILES);
    sandbox.run("compile main.slang -o out.spv -reflection-json out.json -O2 -fvk-use-scalar-layout").expect(0, &[]);
    assert_eq!(std::fs::read(sandbox.path("out.spv")).unwrap()[..4], 0x0723_0203_u32.to_le_bytes());
    assert_eq!(sandbox.read("out.json").parse::<Value>().unwrap()["parameters"][0]["name"], "values");
    assert_eq!(sandbox.run("compile main.slang -target spirv -no-codegen").expect(0, &[]).stdout, "");
}

#[test]
fn positions_follow_direct3d_on_request() {
    let sandbox = sandbox(
        r#"
        //- a.slang
        [shader("vertex")] float4 place(float4 at : POSITION) : SV_Position { return at; }
        [shader("fragment")] float4 paint(float4 at : SV_Position) : SV_Target { return at; }
        "#,
    );
    let operations = |flags: &str| {
        let text = sandbox.run(&format!("compile a.slang -target spirv-asm {flags}")).expect(0, &[]).stdout;
        ["OpFNegate", "OpFDiv"].map(|operation| text.matches(operation).count())
    };
    assert_eq!(
        [operations(""), operations("-fvk-invert-y"), operations("-fvk-use-dx-position-w")],
        [[0, 0], [1, 0], [0, 1]]
    );
}

#[test]
fn a_preview_follows_unsaved_edits_in_an_import_and_maps_back_to_it() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.open("main.slang");
    assert!(text(&mut server, "spirv-asm", Some("grow")).contains("7001"));
    assert!(!text(&mut server, "spirv-asm", Some("clear")).contains("7001"));
    assert_eq!(preview(&mut server, "spirv-asm", None).unwrap()["statistics"]["resources"], json!(["values"]));
    server.open("scale.slang");
    server.edit("scale.slang", "    return x * 7001", "\n    return x * 7002");
    for (target, language) in [("spirv-asm", "spirv-asm"), ("ir", "slang-ir")] {
        let answer = preview(&mut server, target, Some("grow")).unwrap();
        assert_eq!(
            [&answer["language"], &answer["compiler"], &answer["diagnostics"]],
            [&json!(language), &json!("slang-analyzer"), &json!([])]
        );
        let mut lines = answer["text"].as_str().unwrap().lines();
        let product = lines.position(|line| line.contains("%x") && line.contains("7002")).unwrap() as u64;
        let mappings = answer["sourceMap"]["mappings"].as_array().unwrap();
        let mapping =
            mappings.iter().find(|it| (it[0].as_u64().unwrap()..it[1].as_u64().unwrap()).contains(&product)).unwrap();
        assert_eq!(answer["sourceMap"]["sources"][mapping[2].as_u64().unwrap() as usize], server.uri("scale.slang"));
        assert_eq!(mapping[3], 3);
    }
}

#[test]
fn heterogeneous_output_is_written_whole_or_not_at_all() {
    let sandbox = sandbox(FILES);
    let compile = |flags: &str| sandbox.run(&format!("compile main.slang -heterogeneous {flags} -o out.cpp"));
    compile("-target cpp").expect(2, &["exactly one other target"]);
    compile("-target spirv -target glsl -target cpp").expect(2, &["exactly one other target"]);
    sandbox.write("scale.slang", "float scaled(float x) { return float(double(x) * 0.1l); }");
    compile("-target metal -target cpp").expect(1, &["Metal cannot express"]);
    assert!(!sandbox.path("out.cpp").exists());

    compile("-target spirv -target cpp -entry grow").expect(0, &[]);
    sandbox.run("compile main.slang -target spirv -entry grow -o grow.spv").expect(0, &[]);
    let size = std::fs::read(sandbox.path("grow.spv")).unwrap().len();
    let code = std::fs::read_to_string(sandbox.path("out.cpp")).unwrap();
    assert!(code.contains(&format!("size_t __growSize = {size};")) && !code.contains("__clear"), "{code}");
}

#[test]
fn a_preview_embeds_the_target_that_the_request_or_the_project_names() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    let document = json!({ "uri": server.uri("main.slang") });
    let mut embedding = |target: &str, embed: &str| {
        server.try_request("slang/preview", json!({ "textDocument": document, "target": target, "embed": embed }))
    };
    let written = sandbox.run("compile main.slang -heterogeneous -target cpp -target spirv").expect(0, &["__grow[]"]);
    assert_eq!(embedding("cpp", "spirv").unwrap()["text"], written.stdout);
    for (target, embed) in [("cpp", "cpp"), ("cpp", "sprv"), ("hlsl", "spirv")] {
        assert_eq!(embedding(target, embed).unwrap_err()["code"], -32602);
    }

    sandbox
        .write("slang-analyzer.toml", "version = 1\nflags = ['-heterogeneous', '-target', 'cpp', '-target', 'spirv']");
    let mut server = sandbox.serve();
    assert_eq!(text(&mut server, "cpp", None), written.stdout);
    assert!(text(&mut server, "hlsl", None).contains("void grow()"));
}

#[test]
fn a_lens_previews_a_derivative_with_what_it_keeps() {
    let source = "[Differentiable] float power(float x) { float y = 1; for (int i = 0; i < 4; i++) y *= x; return y; }";
    let sandbox = sandbox(&format!("//- main.slang\n{source}"));
    let mut server = sandbox.serve();
    server.open("main.slang");
    let lenses = server.request("textDocument/codeLens", server.document("main.slang"));
    let entry = lenses[1]["command"]["arguments"][0]["entryPoint"].as_str();
    assert_eq!(entry, Some("bwd_diff(power)"));
    let code = text(&mut server, "ir", entry);
    assert!(code.contains("float[5] saved_y") && code.contains("fn bwd_power("), "{code}");
    sandbox.run("compile main.slang -target ir -entry fwd_diff(powr)").expect(2, &["powr", "power"]);
}

#[test]
fn a_preview_of_code_with_errors_returns_them() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.open("scale.slang");
    server.edit("scale.slang", "x *", "y *");
    let answer = preview(&mut server, "ir", None).unwrap();
    let error = &answer["diagnostics"][0];
    assert_eq!(
        [&answer["text"], &error["code"], &error["uri"]],
        [&json!(""), &json!("E30015"), &json!(server.uri("scale.slang"))]
    );
}

#[test]
fn a_wrong_preview_lists_the_choices() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    for (target, entry_point, parts) in
        [("spirv", None, ["'spirv'", "spirv-asm"]), ("ir", Some("gorw"), ["gorw", "grow"])]
    {
        let error = preview(&mut server, target, entry_point).unwrap_err();
        assert!(parts.iter().all(|part| error["message"].as_str().unwrap().contains(part)), "{error}");
    }
}

#[test]
fn reflection_and_preprocessed_text_are_previews_too() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.configure(json!({ "slang": { "target": "hlsl", "predefinedMacros": ["values=data"] } }));
    let parameter = text(&mut server, "reflection", None).parse::<Value>().unwrap()["parameters"][0].take();
    assert_eq!([&parameter["name"], &parameter["binding"]["kind"]], ["data", "unorderedAccess"]);
    assert!(text(&mut server, "preprocessed", None).contains("data[1] = 0.0;"));
}

#[test]
fn the_context_lists_entry_points_including_the_projects() {
    let sandbox = sandbox(FILES);
    sandbox.write("slang-analyzer.toml", "version = 1\nentry-point = 'paint'\nstage = 'pixel'");
    let mut server = sandbox.serve();
    let context = server.request("slang/context", server.document("main.slang"));
    let describe = |it: &Value| format!("{} {} {}", it["name"], it["stage"], it["location"]["range"]["end"]["line"]);
    let entry_points: Vec<_> = context["entryPoints"].as_array().unwrap().iter().map(describe).collect();
    assert_eq!(entry_points, [r#""paint" "fragment" 9"#, r#""grow" "compute" 4"#, r#""clear" "compute" 7"#]);
    assert!(text(&mut server, "spirv-asm", Some("paint")).contains("OpEntryPoint Fragment"));
    sandbox.run("check .").expect(0, &["2 modules"]);
}

#[test]
fn with_a_target_the_errors_of_code_generation_follow_the_quick_ones() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.configure(json!({ "slang.target": "spirv" }));
    server.open_text(
        "main.slang",
        &(sandbox.read("main.slang").replace("0.0", "again(1)") + "float again(int n) { return again(n); }"),
    );
    assert_eq!(server.errors("main.slang"), crate::NO_ERRORS);
    server.await_errors("main.slang", &["again"]);
    server.configure(json!({ "slang.target": "" }));
    server.await_errors("main.slang", &[]);
}

#[test]
fn unknown_types_counts_only_programs_without_errors() {
    let sandbox = sandbox("//- good.slang\nint one() { return 1; }\n//- bad.slang\nint two() { return absent; }");
    sandbox.run("unknown-types .").expect(0, &["0 of 2 expressions", "in 1 module; 1 with errors"]);
}

#[test]
fn hlsl_that_only_checks_is_refused_with_the_reason() {
    let sandbox = sandbox("");
    let source = "interface I { int f(); };
        struct S : I { int n; int f() { return ++n; } };
        int call<T : I>(T value) { return value.f(); }
        RWStructuredBuffer<int> result;
        [numthreads(1, 1, 1)] void main() { S s = { 1 }; result[0] = call(s); }";
    sandbox.write("a.hlsl", source);
    sandbox.run("check a.hlsl").expect(0, &[]);
    sandbox.run("compile a.hlsl -entry main -stage compute -target glsl").expect(1, &["[mutating]"]);
}

#[test]
fn what_a_stage_or_a_thread_group_lacks_is_refused() {
    let sandbox = sandbox(
        "//- a.slang
        RWStructuredBuffer<float> data;
        float4 vertex() : SV_Position { return ddx(data[0]); }
        float4 fragment() : SV_Target { GroupMemoryBarrierWithGroupSync(); return 1; }
        [numthreads(3, 1, 1)] void compute() { data[0] = ddx(data[1]); }",
    );
    let compile =
        |stage, target| sandbox.run(&format!("compile a.slang -entry {stage} -stage {stage} -target {target}"));
    for target in ["spirv-asm", "hlsl", "glsl", "wgsl", "metal"] {
        compile("vertex", target).expect(1, &["E36107", "`ddx`"]);
        compile("fragment", target).expect(1, &["E36107", "a group barrier"]);
    }
    for target in ["spirv-asm", "glsl"] {
        compile("compute", target).expect(1, &["E31210"]);
    }
}

#[test]
fn a_reshade_effect_compiles_once_its_values_are_given() {
    let sandbox = sandbox(
        r#"
        //- blur.fx
        #ifndef __RESHADE__
        #error for ReShade
        #endif
        sampler2D scene { Texture = backBuffer; };
        [shader("pixel")] float4 blur(float2 uv : UV) : SV_Target { return tex2Dfetch(scene, int2(uv * BUFFER_WIDTH)); }
        "#,
    );
    sandbox.run("check blur.fx").expect(0, &[]);
    sandbox.run("compile blur.fx -target spirv-asm").expect(1, &["-D BUFFER_WIDTH"]);
    sandbox.run("compile blur.fx -target spirv-asm -D BUFFER_WIDTH=640").expect(0, &["OpImageFetch"]);
}

#[test]
fn a_preview_without_a_target_has_the_projects() {
    let sandbox = sandbox(FILES);
    let mut server = sandbox.serve();
    server.open("main.slang");
    for (setting, name, label) in [("", "spirv-asm", "SPIR-V"), ("wgsl", "wgsl", "WGSL")] {
        server.configure(json!({ "slang": { "target": setting } }));
        assert_eq!(server.request("slang/context", server.document("main.slang"))["defaultPreview"], name);
        let answer = server.request("slang/preview", server.document("main.slang"));
        assert_eq!([&answer["language"], &answer["label"]], [name, label]);
    }
}

#[test]
fn unmarked_entry_points_are_offered_by_their_signatures() {
    let sandbox = sandbox(
        "//- a.hlsl
        struct Pixel { float4 at : SV_Position; float2 uv : TEXCOORD; };
        Pixel helper(float2 uv) { return (Pixel)uv.x; }
        Pixel adjusted(Pixel pixel) { return pixel; }
        Pixel place(float2 uv : TEXCOORD) { return adjusted(helper(uv)); }
        void paint(Pixel pixel, out float4 color : SV_Target) { color = pixel.at; }
        [maxvertexcount(1)] void spread(point Pixel p[1], inout PointStream<Pixel> s) { s.Append(p[0]); }",
    );
    let mut server = sandbox.serve();
    server.open("a.hlsl");
    let context = server.request("slang/context", server.document("a.hlsl"));
    let offered: Vec<_> =
        context["entryPoints"].as_array().unwrap().iter().map(|it| [&it["name"], &it["stage"]]).collect();
    assert_eq!(offered, [["place", "vertex"], ["paint", "fragment"], ["spread", "geometry"]]);
    let params = json!({ "textDocument": { "uri": server.uri("a.hlsl") }, "entryPoint": "paint" });
    assert!(server.request("slang/preview", params)["text"].as_str().unwrap().contains("OpEntryPoint Fragment"));
}
