use hir::fixture::Fixture;

use crate::{Error, Options, Output, Target, TargetProgram};

const TARGETS: [Target; 6] = [Target::Hlsl, Target::Glsl, Target::Wgsl, Target::Metal, Target::Cuda, Target::Cpp];

fn program(fixture: &Fixture, target: Target) -> TargetProgram {
    TargetProgram::new(&fixture.db, fixture.module(), target, Options::default())
}

fn text(output: &Output) -> String {
    String::from_utf8_lossy(output.code.as_bytes()).into_owned()
}

/// A compute shader with this body, which can use the buffers `f` of floats and `n` of integers.
fn kernel(declarations: &str, body: &str) -> Fixture {
    let buffers = "RWStructuredBuffer<float> f; RWStructuredBuffer<int> n;";
    Fixture::new(&format!("{buffers} {declarations}\n[numthreads(1, 1, 1)] void run() {{\n{body}\n}}"))
}

/// Checks that the output has each of these pieces, where any run of white space counts as one space.
#[track_caller]
fn check(fixture: &Fixture, target: Target, pieces: &[&str]) {
    let code = text(&program(fixture, target).compile(&fixture.db, &[]).unwrap());
    let spaced = code.split_whitespace().collect::<Vec<_>>().join(" ");
    for piece in pieces {
        assert!(spaced.contains(piece), "no `{piece}` in:\n{code}");
    }
}

#[test]
fn parentheses_appear_only_where_precedence_needs_them() {
    let fixture =
        kernel("", "f[0] = (f[1] + f[2]) * f[3] - (f[4] * f[5]) - (f[6] - -f[7]); n[0] = n[1] & (n[2] + n[3]);");
    check(&fixture, Target::Glsl, &["(f[1] + f[2]) * f[3] - f[4] * f[5] - (f[6] - -f[7])", "n[1] & n[2] + n[3]"]);
    check(&fixture, Target::Wgsl, &["n[1] & (n[2] + n[3])"]);
}

#[test]
fn a_load_is_not_folded_past_a_store() {
    check(
        &kernel("", "float a = f[0]; f[0] = f[1]; f[1] = a;"),
        Target::Hlsl,
        &["float a = f[0]; f[0] = f[1]; f[1] = a;"],
    );
}

#[test]
fn a_counted_loop_reads_like_the_source() {
    let fixture = kernel("", "for (int i = 0; i < n[0]; i++) { if (f[i] < 0) continue; f[i] *= 2; }");
    check(&fixture, Target::Hlsl, &["for (int i = 0; i < n[0]; i++) {", "continue;"]);
    check(&fixture, Target::Wgsl, &["for (var i: i32 = 0i; i < n[0]; i++) {"]);
}

#[test]
fn short_circuits_and_conditionals_stay_operators() {
    let body = "int i = 0; while (i < 9 && (f[i] > 0 || n[i] == 1)) i++; float a = i < 9 ? f[i] : 0.5; f[0] = a * a;";
    let fixture = kernel("", body);
    check(&fixture, Target::Hlsl, &["while (i < 9 && (f[i] > 0.0f || n[i] == 1)) {", "float a = i < 9 ? f[i] : 0.5f;"]);
    check(&fixture, Target::Wgsl, &["var a: f32; if (i < 9) { a = f[i]; } else { a = 0.5f; }"]);
}

#[test]
fn a_variable_is_assigned_again_unless_its_old_value_is_still_needed() {
    let body = "float x = f[0] * 2; f[1] = x; x += f[2]; f[3] = x; let old = x; x *= f[4]; f[5] = x; f[6] = old + x;";
    check(&kernel("", body), Target::Hlsl, &["f[1] = x; x += f[2]; f[3] = x; float x_1 = x * f[4];"]);
}

#[test]
fn an_entry_point_returns_early_as_the_source_does() {
    let fixture = kernel("", "for (int i = 0; i < 9; i++) { if (f[i] < 0) return; f[i] = 1; } n[0] = 1;");
    check(&fixture, Target::Glsl, &["void main() { for (int i = 0; i < 9; i++) { if (f[i] < 0.0) { return; }"]);
}

#[test]
fn a_parameter_block_is_a_metal_argument_buffer() {
    let declarations = "struct Layer { Sampler2D maps[3]; float weight; }; struct Material { Texture2D<float> depth;
        SamplerComparisonState test; float2 uv; Layer layers[2]; }; ParameterBlock<Material> material;";
    let body = "f[0] = material.depth.SampleCmpLevelZero(material.test, material.uv, material.layers[1].weight);
        f[1] = material.layers[1].maps[2].SampleLevel(material.uv, 0).x;";
    let pieces = [
        "struct Material { depth2d<float> depth; sampler test; float2 uv; array<Layer, 2> layers; };",
        "constant Material* material [[buffer(2)]]",
        "material->depth.sample_compare(material->test, material->uv, material->layers[1].weight, level(0.0f))",
        "material->layers[1].maps[2].texture.sample(material->layers[1].maps[2].state,",
    ];
    check(&kernel(declarations, body), Target::Metal, &pieces);
}

#[test]
fn a_cuda_surface_converts_by_its_format() {
    let fixture = kernel(r#"[format("rg16_snorm")] RWTexture2D<float2> image;"#, "f[0] = image[int2(n[0], n[1])].y;");
    check(&fixture, Target::Cuda, &["suld.b.2d.b32.zero", "bit_cast<int16_t2>(", "32767.0f"]);
}

#[test]
fn integer_matrices_lie_in_columns_only_where_slangc_has_them_so() {
    let fixture = kernel("RWStructuredBuffer<int2x3> m;", "m[0][1][2] = 7;");
    check(&fixture, Target::Cuda, &["m[0][2].y = 7;"]);
    check(&fixture, Target::Metal, &["m[0][1][2] = 7;"]);
}

#[test]
fn literals_keep_their_exact_values() {
    let fixture = kernel("", "f[0] = 0.1; f[1] = 1e-30; f[2] = asfloat(0x7f800000); n[0] = int.minValue;");
    check(&fixture, Target::Hlsl, &["= 0.1f;", "= 1e-30f;", "= asfloat(2139095040u);", "= -2147483647 - 1;"]);
    assert_eq!(super::quoted("a\"\\\né1"), r#""a\"\\\n\303\2511""#);
}

#[test]
fn reserved_names_change_only_on_their_own_target() {
    let fixture = kernel("RWStructuredBuffer<float> input, gl_data;", "input[0] = gl_data[0];");
    check(&fixture, Target::Glsl, &["input_1[0] = _gl_data[0];", "void main()"]);
    check(&fixture, Target::Hlsl, &["input[0] = gl_data[0];", "void run()"]);
}

#[test]
fn wgsl_repeats_the_case_that_another_falls_into() {
    let fixture = kernel("", "switch (n[0]) { case 1: f[0] = 1; case 2: f[1] = 2; break; }");
    check(&fixture, Target::Wgsl, &["case 1i: { f[0] = 1.0f; f[1] = 2.0f;", "default: {}"]);
}

#[test]
fn a_buffer_keeps_its_layout_where_the_language_has_no_qualifier_for_it() {
    let declarations = "struct Data { float weights[2]; bool flag; float2x3 m; }; ConstantBuffer<Data> data;";
    let fixture = kernel(declarations, "f[0] = data.flag ? data.weights[n[0]] : data.m[1][2];");
    check(&fixture, Target::Wgsl, &["weights: array<vec4f, 2>,", "flag: u32,", "m: array<vec4f, 3>,", "data.m[2].y"]);
    check(&fixture, Target::Cpp, &["float3x2 m;", "data->m[2].y"]);
    check(&fixture, Target::Glsl, &["layout(std140, row_major, set = 0, binding = 2) uniform"]);
}

#[test]
fn varyings_keep_their_semantics_and_locations() {
    let fixture = Fixture::new(
        r#"struct In { float2 uv : TEXCOORD1; nointerpolation uint id : ID; }; Sampler2D image;
        [shader("fragment")] float4 shade(In input) : SV_Target { return image.Sample(input.uv) * input.id; }"#,
    );
    check(
        &fixture,
        Target::Hlsl,
        &["float2 uv : TEXCOORD1;", "nointerpolation uint id : ID;", "image_sampler : register(s0);"],
    );
    check(&fixture, Target::Glsl, &["layout(location = 1) flat in uint input_id;", "texture(image, input_uv)"]);
    check(
        &fixture,
        Target::Wgsl,
        &[
            "@location(1) input_uv: vec2f",
            "@location(0) @interpolate(flat) input_id: u32",
            "textureSample(image, image_sampler,",
        ],
    );
    check(&fixture, Target::Metal, &["[[user(ID), flat]]", "[[color(0)]]", "image.sample(image_sampler, input_uv)"]);
}

#[test]
fn a_cube_map_takes_its_clamp_without_an_offset_in_hlsl() {
    let fixture = Fixture::new(
        r#"TextureCube cube; SamplerState s;
        [shader("fragment")] float4 shade(float3 at : AT) : SV_Target { return cube.Sample(s, at, int2(0), 1.5); }"#,
    );
    check(&fixture, Target::Hlsl, &["cube.Sample(s, at, 1.5f)"]);
}

#[test]
fn cpp_and_cuda_carry_only_the_helpers_that_they_use() {
    let fixture = kernel("RWStructuredBuffer<float2> v;", "v[0] = v[1] + v[2];");
    check(&fixture, Target::Cpp, &[r#"extern "C" void run(void* groups, void* entryParams, void* globalParams)"#]);
    check(&fixture, Target::Cuda, &[r#"extern "C" __global__ void run()"#, "struct alignas(8) float2"]);
    let code = text(&program(&fixture, Target::Cpp).compile(&fixture.db, &[]).unwrap());
    assert!(code.contains("operator+") && !code.contains("operator-") && !code.contains("math.h"), "{code}");
}

#[test]
fn what_a_target_lacks_is_an_error_that_names_it() {
    let fixture = kernel("", "f[0] = float(double(f[1]) * 0.1l);");
    let Err(Error::Source(errors)) = program(&fixture, Target::Metal).compile(&fixture.db, &[]) else {
        panic!("it compiled")
    };
    assert_eq!(errors[0].message, "Metal cannot express the type `double`");
}

#[test]
fn a_statement_maps_to_its_line_on_every_target() {
    let fixture = kernel("", "f[0] = 1;\n\n\nn[0] = 2;");
    for target in TARGETS {
        let output = program(&fixture, target).compile(&fixture.db, &[]).unwrap();
        let code = text(&output.with_line_directives(&fixture.db, target));
        assert!(!output.source_map.is_empty());
        assert_eq!(code.contains("\n#line 6\n"), target != Target::Wgsl, "{code}");
    }
}

#[test]
fn heterogeneous_output_embeds_the_other_targets_bytes() {
    let fixture = kernel("", "f[0] = 1;");
    let (host, device) = (program(&fixture, Target::Cpp), program(&fixture, Target::Spirv));
    let size = device.compile(&fixture.db, &[]).unwrap().code.as_bytes().len();
    let code = text(&host.embed(&fixture.db, device, &[]).unwrap());
    assert!(code.contains(&format!("size_t __runSize = {size};")) && code.contains("extern \"C\" void run("), "{code}");
    assert!(code.contains("unsigned char __run[] = {\n    0x03, 0x02, 0x23, 0x07,"), "{code}");
    assert!(matches!(host.embed(&fixture.db, host, &[]), Err(Error::Request(_))));
}
