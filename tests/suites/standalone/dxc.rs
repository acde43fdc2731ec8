//! What a host that was written for DXC's SPIR-V relies on. The expected numbers are DXC's.

use crate::sandbox;

/// The assembly of one HLSL file.
fn compile(source: &str, flags: &str) -> String {
    let sandbox = sandbox(&format!("//- a.hlsl\n{source}"));
    sandbox.run(&format!("compile a.hlsl -target spirv-asm {flags}")).expect(0, &[]).stdout
}

/// `name=number` for each use of a decoration, sorted by name.
fn decorated(assembly: &str, decoration: &str) -> String {
    let entry = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["OpDecorate", name, kind, number] if kind == decoration => Some(format!("{}={number}", &name[1..])),
        ["OpMemberDecorate", _, member, kind, number] if kind == decoration => Some(format!("{member}={number}")),
        _ => None,
    };
    let mut entries: Vec<_> = assembly.lines().filter_map(entry).collect();
    entries.sort();
    entries.join(" ")
}

fn locations(source: &str, flags: &str) -> String {
    decorated(&compile(source, flags), "Location")
}

#[test]
fn a_target_is_at_the_location_of_its_index() {
    let lone = "float4 main() : SV_Target1 { return 1; }";
    assert_eq!(locations(lone, "-T ps_6_0"), "main_result=1");
    assert_eq!(locations(lone, "-T ps_6_0 -lang slang"), "main_result=0");
    assert_eq!(locations(&format!("[[vk::location(3)]] {lone}"), "-T ps_6_0"), "main_result=3");

    let several = "struct Layers { float4 glow : SV_Target2; float4 base : SV_Target0; };
        void main(out Layers o, out uint id : SV_Target5) { o = (Layers)1; id = 1; }";
    assert_eq!(locations(several, "-T ps_6_0"), "id=5 o_base=0 o_glow=2");
}

#[test]
fn a_run_shows_the_lowest_target_that_is_written() {
    let sandbox = sandbox("//- a.hlsl\nfloat4 main() : SV_Target1 { return float4(1, 0, 0, 1); }");
    sandbox.run("run a.hlsl --image 1x1 -o a.png").expect(0, &[]);
    let image = project::run::decode_png(&std::fs::read(sandbox.path("a.png")).unwrap()).unwrap();
    assert_eq!(image.pixels, [[1.0, 0.0, 0.0, 1.0]]);
}

#[test]
fn ids_start_at_the_base_unless_a_flag_subtracts_it() {
    let source = "float4 main(uint v : SV_VertexID, uint i : SV_InstanceID) : SV_Position { return v + i; }";
    let bases = |flags: &str| {
        let assembly = compile(source, &format!("-T vs_6_0 {flags}"));
        ["BaseVertex", "BaseInstance", "DrawParameters"].map(|word| assembly.contains(word))
    };
    assert_eq!(bases(""), [false; 3]);
    assert_eq!(bases("-fvk-support-nonzero-base-vertex"), [true, false, true]);
    assert_eq!(bases("-fvk-support-nonzero-base-instance"), [false, true, true]);
    assert_eq!(bases("-lang slang"), [true; 3]);
}

#[test]
fn a_varying_matrix_takes_a_location_for_each_row() {
    let source = "float4 main(float3x4 a : A, float4x1 b : B, float1x4 c : C, float d : D) : SV_Position {
        return a[2] + b[3][0] + c[0] + d; }";
    assert_eq!(locations(source, "-T vs_6_0"), "a=0 b=3 c=4 d=5");
    assert!(!compile(source, "-T vs_6_0").contains("OpTypeArray"));
    assert_eq!(locations(source, "-T vs_6_0 -lang slang"), "a=0 b=4 c=8 d=12");
}

#[test]
fn a_matrix_that_is_stored_in_one_vector_shares_a_register() {
    let source = "cbuffer Data { float first; float2x1 column; float1x2 row; row_major float1x2 turned; };
        float main() : SV_Target { return first + column[1][0] + row[0][1] + turned[0][1]; }";
    assert_eq!(decorated(&compile(source, "-T ps_6_0 -fvk-use-dx-layout"), "Offset"), "0=0 1=4 2=16 3=36");
    let sandbox = sandbox(&format!("//- a.hlsl\n{source}"));
    let json = sandbox.run("compile a.hlsl -target hlsl -T ps_6_0 -o b.hlsl -reflection-json -").expect(0, &[]).stdout;
    assert!(json.contains(r#""offset": 4,"#) && json.contains(r#""offset": 36,"#), "{json}");
}

#[test]
fn a_matrix_of_one_row_is_a_vector_in_the_strict_layouts_too() {
    for (buffer, read) in [("ConstantBuffer", "data"), ("StructuredBuffer", "data[0]")] {
        let source = format!(
            "struct Data {{ float first; float1x3 row; float last; }}; {buffer}<Data> data;
            float main() : SV_Target {{ return {read}.row[0][1]; }}"
        );
        let offsets = decorated(&compile(&source, "-T ps_6_0 -fvk-use-gl-layout"), "Offset");
        assert!(offsets.ends_with("0=0 1=16 2=28"), "{buffer}: {offsets}");
    }
}

#[test]
fn a_vertex_shader_reads_its_position_as_an_attribute() {
    let source = "float4 main(float4 at : SV_Position, float lift : LIFT) : SV_Position { return at + lift; }";
    assert_eq!(locations(source, "-T vs_6_0"), "at=0 lift=1");
}

#[test]
fn a_position_can_ask_for_shading_per_sample() {
    let source = "float4 main(sample float4 at : SV_Position) : SV_Target { return at; }";
    assert!(!compile(source, "-T ps_6_0 -lang slang").contains("Sample"));
    let assembly = compile(source, "-T ps_6_0");
    assert!(assembly.contains("%gl_FragCoord Sample") && assembly.contains("SampleRateShading"), "{assembly}");
}

#[test]
fn hull_and_domain_shaders_agree_by_the_order_of_semantics() {
    let source = r#"
        struct Point { float2 uv : UV; float3 normal : NORMAL; };
        struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float sag[2] : SAG; };
        Patch constants() { return (Patch)1; }
        [domain("tri"), partitioning("integer"), outputtopology("triangle_cw"), outputcontrolpoints(3)]
        [patchconstantfunc("constants")]
        Point hull() { return (Point)1; }
        [domain("tri")]
        float4 place(Patch c, OutputPatch<Point, 3> p) : SV_Position { return c.sag[1] + p[0].uv.x + p[1].normal.x; }"#;
    let of_hull = "constants_result_sag=1 hull_result_normal=0 hull_result_uv=3";
    assert_eq!(locations(source, "-T hs_6_0 -E hull"), of_hull);
    assert_eq!(locations(source, "-T ds_6_0 -E place"), "c_sag=1 p_normal=0 p_uv=3");
}

#[test]
fn a_namespace_is_bound_where_it_stands() {
    let source = "RWBuffer<uint> a; namespace Inner { RWBuffer<uint> b; } RWBuffer<uint> c;
        [numthreads(1, 1, 1)] void main() { a[0] = Inner::b[0] + c[0]; }";
    assert_eq!(decorated(&compile(source, ""), "Binding"), "a=0 b=1 c=2");
}

#[test]
fn buffers_have_the_offsets_of_dxc() {
    let offsets = |members: &str, value: &str| {
        let source = format!("{members} float4 main() : SV_Target {{ return {value}; }}");
        decorated(&compile(&source, "-T ps_6_0"), "Offset")
    };
    assert_eq!(offsets("tbuffer T { float a; float b[2]; float c; }", "a + b[1] + c"), "0=0 1=4 2=12");
    let thin = "cbuffer C { float a; float1x3 b; float2x1 c; float d; }";
    assert_eq!(offsets(thin, "a + b[0][2] + c[1][0] + d"), "0=0 1=4 2=16 3=24");
}

#[test]
fn spirv_has_the_earliest_version_that_will_do() {
    let version = |body: &str, flags: &str| {
        let assembly = compile(&format!("float4 main(float x : X) : SV_Target {{ return {body}; }}"), flags);
        assembly.lines().find_map(|line| line.strip_prefix("; Version: ")).unwrap().to_owned()
    };
    assert_eq!(version("x", "-T ps_6_6 -spirv"), "1.0");
    assert_eq!(version("WaveActiveSum(x)", "-T ps_6_6 -spirv"), "1.3");
    assert_eq!(version("x", "-fspv-target-env=vulkan1.2 -T ps_6_6 -spirv"), "1.5");
}

#[test]
fn an_input_that_only_dead_code_reads_is_left_out() {
    let source = "float4 main(float a : A, float b : B) : SV_Target { float unused = a * 2; return b; }";
    assert_eq!(locations(source, "-T ps_6_0 -spirv"), "b=1 main_result=0");
    assert_eq!(locations(source, "-T ps_6_0 -spirv -Od"), "a=0 b=1 main_result=0");
}

#[test]
fn an_image_has_the_format_of_its_element() {
    let source = "RWTexture2D<float4> color; RWTexture2D<uint> ids; RWTexture2D<uint> counts;
        [numthreads(1, 1, 1)] void main(uint2 at : SV_GroupID) { color[at] = ids[at]; }
        [numthreads(1, 1, 1)] void count(uint2 at : SV_GroupID) { InterlockedAdd(counts[at], 1); }";
    let formats = |flags: &str| {
        let assembly = compile(source, &format!("-T cs_6_0 {flags}"));
        ["Rgba32f", "R32ui"].map(|format| assembly.contains(format))
    };
    assert_eq!(formats("-spirv"), [true, true]);
    assert_eq!(formats(""), [false, true]);
    assert_eq!(formats("-fspv-use-unknown-image-format -spirv"), [false, false]);
    assert_eq!(formats("-fspv-use-unknown-image-format -spirv -E count"), [false, true]);
}

#[test]
fn a_library_keeps_the_name_of_its_only_shader() {
    let source = r#"struct Hit { float t; }; [shader("miss")] void sky(inout Hit hit) { hit.t = 0; }"#;
    assert!(compile(source, "-T lib_6_3 -spirv").contains("%sky \"sky\""));
}

#[test]
fn a_call_for_dxil_is_told_that_there_is_none() {
    let sandbox = sandbox("//- a.hlsl\n[numthreads(1, 1, 1)] void main() {}");
    for flags in ["-T cs_6_6 -Fo a.bin", "-o a.dxil", "-target dxil"] {
        sandbox.run(&format!("compile a.hlsl {flags}")).expect(2, &["DXIL and DXBC are not generated"]);
    }
}

#[test]
fn slangcs_warnings_about_bindings_are_off() {
    let sandbox = sandbox(
        "//- a.hlsl\nRWBuffer<float> o : register(u0); Buffer<float> i : register(t0); float gain;
        [numthreads(1, 1, 1)] void main() { o[0] = i[0] * gain; }",
    );
    assert_eq!(sandbox.run("compile a.hlsl -T cs_6_6 -spirv -WX -Fo a.spv").expect(0, &[]).stderr, "");
    sandbox.run("compile a.hlsl -lang slang -o a.spv").expect(0, &["E39029", "E39001", "E39019"]);
}

#[test]
fn a_resource_inside_a_cbuffer_is_bound_as_a_global() {
    let source = |members: &str| {
        format!("{members} float4 main() : SV_Target {{ return gain * inner[0] + other[0] + last[0]; }}")
    };
    let implicit = source("cbuffer C { float gain; Buffer<float> inner; Buffer<float> other; } Buffer<float> last;");
    assert_eq!(decorated(&compile(&implicit, "-T ps_6_0"), "Binding"), "C=2 C_inner=0 C_other=1 last=3");

    let stated = source(
        "cbuffer C : register(b4, space1) { Buffer<float> inner : register(t2); float gain; Buffer<float> other; }
        Buffer<float> last;",
    );
    let assembly = compile(&stated, "-T ps_6_0");
    assert_eq!(decorated(&assembly, "Binding"), "C=4 C_inner=2 C_other=0 last=1");
    assert_eq!(decorated(&assembly, "DescriptorSet"), "C=1 C_inner=0 C_other=0 last=0");
    let for_direct3d = ["register(b4, space1)", "inner : register(t2", "other : register(t0"];
    sandbox(&format!("//- a.hlsl\n{stated}")).run("compile a.hlsl -T ps_6_0 -target hlsl").expect(0, &for_direct3d);
}
