//! Looks at lines of the disassembly. The workspace's `tests` give the binaries to `spirv-val` and a driver.

use expect_test::{Expect, expect};

use super::{Binary, Options, Position, Sources, VersionRequest, emit};
use crate::ir::Result;
use crate::passes::tests::legalized;

const COMPUTE: &str = "[shader(\"compute\")] [numthreads(1, 1, 1)] void main()";

fn compile(source: &str) -> Result<Binary> {
    let start = Position { path: "main.slang".as_ref(), text: source, line: 1, column: 1 };
    let sources = Sources { language: "slang", start, locate: &|_| None };
    let options = Options { keeps_entry_point_name: true, ..Options::default() };
    emit(&legalized(source)?, VersionRequest::default(), &options, &sources)
}

/// Compares the lines that have one of the words, or else the error.
#[track_caller]
fn check(source: &str, words: &[&str], expected: Expect) {
    let text = match compile(source) {
        Ok(binary) => binary.disassemble().text,
        Err(error) => return expected.assert_eq(&format!("{}: {}", error.code, error.message)),
    };
    let chosen = text.lines().filter(|line| words.iter().any(|word| line.contains(word)));
    expected.assert_eq(&chosen.map(|line| format!("{}\n", line.trim())).collect::<String>());
}

#[test]
fn only_what_is_used_is_declared() {
    let source = format!(
        "RWStructuredBuffer<half> small; RWStructuredBuffer<double> unused; {COMPUTE} {{ small[0] = WaveActiveSum(small[1]); }}"
    );
    check(
        &source,
        &["OpCapability", "OpExtension", "Binding"],
        expect![[r#"
        OpCapability Shader
        OpCapability StorageBuffer16BitAccess
        OpCapability Float16
        OpCapability GroupNonUniformArithmetic
        OpDecorate %small Binding 0
    "#]],
    );
}

#[test]
fn a_struct_has_a_type_for_each_layout() {
    let source = format!(
        "struct S {{ float a[2]; row_major float2x3 r; column_major float2x3 c; }}
        ConstantBuffer<S> source; RWStructuredBuffer<S> target; {COMPUTE} {{ target[0] = source; }}"
    );
    check(
        &source,
        &["Offset", "Stride", "Major", "OpCopyLogical"],
        expect![[r#"
        OpDecorate %arr_float ArrayStride 4
        OpMemberDecorate %S_Std430 0 Offset 0
        OpMemberDecorate %S_Std430 1 Offset 16
        OpMemberDecorate %S_Std430 1 ColMajor
        OpMemberDecorate %S_Std430 1 MatrixStride 16
        OpMemberDecorate %S_Std430 2 Offset 48
        OpMemberDecorate %S_Std430 2 RowMajor
        OpMemberDecorate %S_Std430 2 MatrixStride 8
        OpDecorate %arr_S_Std430 ArrayStride 80
        OpMemberDecorate %RWStructuredBuffer_S__Block 0 Offset 0
        OpDecorate %arr_float_1 ArrayStride 16
        OpMemberDecorate %S_Block 0 Offset 0
        OpMemberDecorate %S_Block 1 Offset 32
        OpMemberDecorate %S_Block 1 ColMajor
        OpMemberDecorate %S_Block 1 MatrixStride 16
        OpMemberDecorate %S_Block 2 Offset 64
        OpMemberDecorate %S_Block 2 RowMajor
        OpMemberDecorate %S_Block 2 MatrixStride 16
        %25 = OpCopyLogical %arr_float_2 %23
        %34 = OpCopyLogical %S_Std430 %33
    "#]],
    );
}

#[test]
fn a_column_major_matrix_behind_a_pointer_is_indexed_column_first() {
    let source =
        format!("struct S {{ column_major float2x3 m; }} uniform S* data; {COMPUTE} {{ data[0].m[1][2] = 7; }}");
    check(
        &source,
        &["OpTypeArray", "OpAccessChain"],
        expect![[r#"
        %arr_v2float = OpTypeArray %v2float %uint_3
        %12 = OpAccessChain %ptr_Uniform_uint64_t %globalParams %uint_0
        %26 = OpAccessChain %ptr_PhysicalStorageBuffer_float %20 %uint_0 %int_2 %int_1
    "#]],
    );
}

#[test]
fn a_pointer_is_an_integer_until_it_is_dereferenced() {
    let source =
        format!("struct Node {{ Node* next; int value; }} uniform Node* list; {COMPUTE} {{ list[1].value = 3; }}");
    check(
        &source,
        &["OpMemoryModel", "OpIMul", "OpIAdd", "OpConvertUToPtr", "OpStore"],
        expect![[r#"
        OpMemoryModel PhysicalStorageBuffer64 GLSL450
        %18 = OpIMul %uint64_t %17 %uint64_t_16
        %19 = OpIAdd %uint64_t %13 %18
        %22 = OpConvertUToPtr %ptr_PhysicalStorageBuffer_Node_Scalar %19
        OpStore %26 %int_3 Aligned 4
    "#]],
    );
}

#[test]
fn an_integer_input_of_a_fragment_shader_is_flat() {
    let source = "[shader(\"fragment\")] float main(int id : ID, centroid float x : X) : SV_Depth { return id * x; }";
    check(
        source,
        &["OpDecorate", "OpExecutionMode"],
        expect![[r#"
        OpExecutionMode %main OriginUpperLeft
        OpExecutionMode %main DepthReplacing
        OpDecorate %id Location 0
        OpDecorate %id Flat
        OpDecorate %x Location 1
        OpDecorate %x Centroid
        OpDecorate %gl_FragDepth BuiltIn FragDepth
    "#]],
    );
}

#[test]
fn an_operation_that_the_stage_lacks_is_an_error() {
    let source = "groupshared float total; [shader(\"vertex\")] float4 main() : SV_Position { return total; }";
    check(source, &[], expect!["E36107: `groupshared` variable `total` is not available in the vertex shader `main`"]);
}

#[test]
fn inline_assembly_goes_to_its_sections() {
    let source = format!(
        "RWStructuredBuffer<uint> data;
        uint first(uint x) {{ return spirv_asm {{ OpCapability GroupNonUniformBallot; result: $$uint = OpGroupNonUniformBroadcastFirst Subgroup $x }}; }}
        {COMPUTE} {{ data[0] = first(data[1]); }}"
    );
    check(
        &source,
        &["GroupNonUniform"],
        expect![[r#"
        OpCapability GroupNonUniformBallot
        %7 = OpGroupNonUniformBroadcastFirst %uint %uint_3 %x
    "#]],
    );
}

#[test]
fn statistics_count_instructions_by_kind_and_name_the_resources() {
    let binary =
        compile(&format!("RWStructuredBuffer<float> data; {COMPUTE} {{ data[0] = data[1] * data[2]; }}")).unwrap();
    let statistics = binary.statistics();
    assert_eq!(statistics.bytes, binary.bytes().len());
    expect![[r#"{"addressing": 3, "arithmetic": 1, "branch": 1, "load": 2, "store": 1} [ResourceUse { set: 0, binding: 0, name: "data" }]"#]].assert_eq(&format!("{:?} {:?}", statistics.instructions, statistics.resources));
}

#[test]
fn only_the_arithmetic_behind_a_precise_value_cannot_be_contracted() {
    let source = format!(
        "RWStructuredBuffer<float> data; float twice(float x) {{ return x + x; }}
        {COMPUTE} {{ float product = data[0] * data[1]; precise float sum = product - twice(data[2]); data[0] = sum / 3; }}"
    );
    check(
        &source,
        &["NoContraction", "OpFAdd", "OpFDiv"],
        expect![[r#"
        OpDecorate %7 NoContraction
        OpDecorate %product NoContraction
        OpDecorate %sum NoContraction
        %7 = OpFAdd %float %x %x
        %30 = OpFDiv %float %sum %float_3
    "#]],
    );
}

#[test]
fn handles_can_have_a_binding_for_each_kind_and_that_of_a_scene_is_its_address() {
    let source = format!(
        "export T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle) {{
            return defaultGetDescriptorFromHandle(handle, BindlessDescriptorOptions.None);
        }}
        uniform RWTexture2D<float>.Handle image; uniform StructuredBuffer<float>.Handle data;
        uniform RaytracingAccelerationStructure.Handle scene;
        {COMPUTE} {{
            RayQuery<0> query;
            query.TraceRayInline(scene, 0, 0xff, RayDesc(0.0, 0.0, 1.0, 9.0));
            image[uint2(0)] = data[0];
        }}"
    );
    check(
        &source,
        &["Binding", "OpConvertUTo"],
        expect![[r#"
        OpDecorate %globalParams Binding 0
        OpDecorate %heap Binding 7
        OpDecorate %heap_1 Binding 3
        %26 = OpConvertUToAccelerationStructureKHR %accelerationstructurekhr %24
    "#]],
    );
}
