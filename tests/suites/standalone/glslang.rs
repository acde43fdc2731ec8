//! What a host that was written for glslang's SPIR-V relies on. The expected numbers and capabilities are glslang's.

use crate::sandbox;

/// The assembly of one GLSL file for Vulkan 1.`minor`. The names of `extensions` lack their `GL_`.
fn compile(stage: &str, minor: u32, extensions: &[&str], source: &str) -> String {
    let head: String = extensions.iter().map(|name| format!("#extension GL_{name} : require\n")).collect();
    let sandbox = sandbox(&format!("//- a.{stage}\n#version 460\n{head}{source}"));
    sandbox.run(&format!("compile a.{stage} -target spirv-asm --target-env vulkan1.{minor}")).expect(0, &[]).stdout
}

#[track_caller]
fn check(assembly: &str, present: &[&str], absent: &[&str]) {
    present.iter().for_each(|text| assert!(assembly.contains(text), "no `{text}` in {assembly}"));
    absent.iter().for_each(|text| assert!(!assembly.contains(text), "`{text}` in {assembly}"));
}

#[test]
fn push_constants_and_records_take_a_default_order_but_no_default_packing() {
    let pushed = "layout(row_major, std140) uniform;
        layout(push_constant) uniform Draw { float weights[2]; mat2x3 basis; };
        void main() { gl_Position = basis[1].xyzz * weights[1]; }";
    check(&compile("vert", 0, &[], pushed), &["1 RowMajor", "1 Offset 8"], &[]);

    let record = "layout(std140) buffer;
        layout(shaderRecordEXT) buffer Record { float weights[2]; float last; };
        layout(location = 0) rayPayloadInEXT float result;
        void main() { result = last; }";
    check(&compile("rmiss", 2, &["EXT_ray_tracing"], record), &["1 Offset 8"], &[]);
}

#[test]
fn a_declaration_can_make_an_index_non_uniform() {
    for (declarations, statements) in [
        ("layout(location = 1) nonuniformEXT flat in int other;", "color = texture(maps[other + 1], vec2(0));"),
        ("", "nonuniformEXT int k = id; color = texture(maps[k], vec2(0));"),
        ("", "nonuniformEXT ivec2 k; k.y = id; color = texture(maps[k.y], vec2(0));"),
        ("vec4 fetch(nonuniformEXT int k) { return texture(maps[k], vec2(0)); }", "color = fetch(id);"),
        ("nonuniformEXT int pick() { return id; }", "color = texture(maps[pick()], vec2(0));"),
    ] {
        let source = format!(
            "layout(binding = 0) uniform sampler2D maps[4];
            layout(location = 0) flat in int id;
            layout(location = 0) out vec4 color;
            {declarations}
            void main() {{ {statements} }}"
        );
        let compile = |source: &str| compile("frag", 2, &["EXT_nonuniform_qualifier"], source);
        check(&compile(&source), &["SampledImageArrayNonUniformIndexing"], &[]);
        check(&compile(&source.replace("nonuniformEXT", "")), &[], &["NonUniform"]);
    }
}

#[test]
fn volatile_memory_is_coherent() {
    let source = "layout(binding = 0) volatile buffer Flags { uint ready; }; void main() { ready++; }";
    check(&compile("comp", 0, &[], source), &["Volatile", "Coherent"], &[]);
}

#[test]
fn a_helper_invocation_needs_no_feature_unless_something_demotes() {
    let source = "void main() { if (gl_HelperInvocation) discard; }";
    check(&compile("frag", 0, &[], source), &["BuiltIn HelperInvocation", "OpKill"], &["Demote", "Volatile"]);
    check(&compile("frag", 3, &[], source), &["%gl_HelperInvocation Volatile", "OpKill"], &["Demote"]);

    let demotes = "void main() { if (gl_FrontFacing) demote; if (helperInvocationEXT()) discard; }";
    let assembly = compile("frag", 0, &["EXT_demote_to_helper_invocation"], demotes);
    check(&assembly, &["OpIsHelperInvocationEXT", "OpKill"], &[]);
}

#[test]
fn a_specialised_work_group_needs_no_feature_before_vulkan_1_3() {
    let source = "layout(local_size_x = 8, local_size_y = 2, local_size_x_id = 5) in; void main() {}";
    let built_in = ["BuiltIn WorkgroupSize", "LocalSize 8 2 1", "SpecId 5"];
    check(&compile("comp", 0, &[], source), &built_in, &["LocalSizeId"]);
    check(&compile("comp", 2, &[], source), &built_in, &["LocalSizeId"]);
    check(&compile("comp", 3, &[], source), &["LocalSizeId"], &["BuiltIn WorkgroupSize"]);
}

#[test]
fn a_storage_block_can_end_in_an_array_of_specialised_length() {
    let source = "layout(constant_id = 0) const int LAST = 5;
        layout(binding = 0) buffer Counts { uint total; uint each[LAST + 1]; };
        void main() { atomicAdd(each[total], 1u); }";
    check(&compile("comp", 0, &[], source), &["OpSpecConstantOp", "1 Offset 4", "ArrayStride 4"], &[]);
}

#[test]
fn an_array_of_resources_keeps_its_specialised_length() {
    let source = "layout(constant_id = 0) const int COUNT = 3;
        layout(binding = 0) uniform sampler2D maps[COUNT];
        layout(binding = 1) buffer Target { vec4 color; } targets[COUNT * 2];
        void main() { targets[1].color = textureLod(maps[2], vec2(0), 0); }";
    check(
        &compile("comp", 0, &[], source),
        &["SpecId 0", "OpTypeArray %sampledimage %COUNT", "OpSpecConstantOp %int IMul"],
        &["OpTypeRuntimeArray", "RuntimeDescriptorArray"],
    );
}

#[test]
fn a_point_size_after_the_vertex_stage_has_its_capability() {
    let geometry = "layout(points) in; layout(points, max_vertices = 1) out;
        void main() { gl_PointSize = 2; EmitVertex(); }";
    check(&compile("geom", 0, &[], geometry), &["GeometryPointSize"], &[]);
    let evaluation = "layout(quads, point_mode) in; void main() { gl_PointSize = 2; }";
    check(&compile("tese", 0, &[], evaluation), &["TessellationPointSize"], &[]);
}

#[test]
fn a_broadcast_needs_no_shuffles() {
    let source = "layout(binding = 0) buffer Data { uint word; }; void main() { word = subgroupBroadcast(word, 1); }";
    check(&compile("comp", 1, &["KHR_shader_subgroup_ballot"], source), &["OpGroupNonUniformBroadcast"], &["Shuffle"]);
}

#[test]
fn small_scalars_that_are_only_stored_need_no_arithmetic() {
    let compile = |extensions: &[&str], statements: &str| {
        let block = "layout(binding = 0) buffer Data { f16vec2 pair; uint16_t word; uint8_t bits; };";
        compile("comp", 0, extensions, &format!("{block} void main() {{ {statements} }}"))
    };
    let converts = "pair = f16vec2(vec2(pair).yx); word = uint16_t(uint(bits) + 1u); bits = uint8_t(7u);";
    check(
        &compile(&["EXT_shader_16bit_storage", "EXT_shader_8bit_storage"], converts),
        &["StorageBuffer16BitAccess", "StorageBuffer8BitAccess", "SPV_KHR_storage_buffer_storage_class"],
        &["Capability Float16", "Capability Int16", "Capability Int8"],
    );
    let copies =
        compile(&["EXT_shader_explicit_arithmetic_types"], "uint8_t held = bits; word = uint16_t(uint(held));");
    check(&copies, &["StorageBuffer8BitAccess"], &["Capability Int8", "OpName %held"]);
    let computes = compile(&["EXT_shader_explicit_arithmetic_types"], "pair *= pair; bits += bits;");
    check(&computes, &["Capability Float16", "Capability Int8"], &["Capability Int16"]);
}

#[test]
fn a_buffer_reference_compiles_for_vulkan_1_0() {
    let source = "layout(buffer_reference) buffer Point { vec4 at; };
        layout(push_constant) uniform Draw { Point point; };
        void main() { gl_Position = point.at; }";
    check(&compile("vert", 0, &["EXT_buffer_reference"], source), &["SPV_KHR_physical_storage_buffer"], &[]);
}
