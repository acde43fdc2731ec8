use expect_test::expect;

use super::check;

#[test]
fn varyings_become_variables_and_system_values_get_their_own_types() {
    check(
        r#"struct Out { float4 position : SV_Position; bool odd : ODD; float clip[2] : SV_ClipDistance1; float near : SV_ClipDistance0; }
        [shader("vertex")] Out main(float4 at : POSITION, uint id : SV_VertexID) { return { at, id == 1, { 1, 2 }, 3 }; }"#,
        expect![[r#"
            input @at: float4 [location 0]
            input @SV_VulkanVertexID: int [SV_VulkanVertexID]
            input @SV_StartVertexLocation: int [SV_StartVertexLocation]
            output @main_result_position: float4 [SV_Position]
            output @main_result_odd: uint [location 0]
            output @main_result_clip: float[3] [SV_ClipDistance]

            entry vertex "main"
            fn main() {
              %0: float4 = load @at
              %1: int = load @SV_VulkanVertexID
              %2: int = load @SV_StartVertexLocation
              %3: int = %1 - %2
              %4: uint = convert %3
              %5: bool = %4 == 1u
              store @main_result_position, %0
              %6: uint = convert %5
              store @main_result_odd, %6
              %7: &float = @main_result_clip[1]
              store %7, 1.0
              %8: &float = @main_result_clip[2]
              store %8, 2.0
              %9: &float = @main_result_clip[0]
              store %9, 3.0
            }
        "#]],
    );
}

#[test]
fn an_entry_point_that_is_called_stays_an_ordinary_function() {
    check(
        r#"RWStructuredBuffer<uint> data;
        [shader("compute")] [numthreads(4, 1, 1)] void inner(uint id : SV_DispatchThreadID) { data[id] = 1; }
        [shader("compute")] [numthreads(1, 1, 1)] void outer(uniform uint at) { inner(at); }"#,
        expect![[r#"
            struct EntryPointParams { at: uint }

            uniform @data: RWStructuredBuffer<uint> [set 0 binding 0]
            input @id: uint3 [SV_DispatchThreadID]
            uniform @entryPointParams: ConstantBuffer<EntryPointParams> [push_constant]

            fn inner(%id: uint) {
              %0: RWStructuredBuffer<uint> = load @data
              %1: &uint = %0[%id]
              store %1, 1u
            }

            entry compute "inner" threads(4, 1, 1)
            fn inner_1() {
              %0: uint3 = load @id
              %1: uint = %0[0]
              call inner(%1)
            }

            entry compute "outer" threads(1, 1, 1)
            fn outer() {
              %0: ConstantBuffer<EntryPointParams> = load @entryPointParams
              %1: &EntryPointParams = content %0
              %2: &uint = %1.at
              %3: uint = load %2
              call inner(%3)
            }
        "#]],
    );
}

#[test]
fn appending_to_a_stream_writes_the_outputs() {
    check(
        r#"struct V { float4 position : SV_Position; }
        void put(inout PointStream<V> stream, V v) { stream.Append(v); }
        [shader("geometry")] [maxvertexcount(1)] void main(line V ends[2], inout PointStream<V> stream) { put(stream, ends[1]); }"#,
        expect![[r#"
            input @ends_position: float4[2] [SV_Position]
            output @stream_position: float4 [SV_Position]

            entry geometry "main"
            fn main() {
              %0: &float4 = @ends_position[1]
              %1: float4 = load %0
              store @stream_position, %1
              append_vertex
            }
        "#]],
    );
}

#[test]
fn a_hull_shader_runs_its_patch_function_once_after_a_barrier() {
    check(
        r#"struct P { float weight : WEIGHT; }
        struct Factors { float edges[2] : SV_TessFactor; }
        Factors factors(OutputPatch<P, 2> patch) { return { { patch[0].weight, 1 } }; }
        [shader("hull")] [domain("isoline")] [partitioning("integer")] [outputtopology("line")]
        [outputcontrolpoints(2)] [patchconstantfunc("factors")]
        P main(InputPatch<P, 2> patch) { return patch[1]; }"#,
        expect![[r#"
            input @SV_OutputControlPointID: int [SV_OutputControlPointID]
            input @patch_weight: float[2] [location 0]
            output @main_result_weight: float[2] [location 0]
            output @factors_result_edges: float[4] [SV_TessFactor]

            entry hull "main"
            fn main() {
              %0: int = load @SV_OutputControlPointID
              %1: &float = @patch_weight[1]
              %2: float = load %1
              %3: &float = @main_result_weight[%0]
              store %3, %2
              barrier group_sync()
              %4: bool = %0 == 0
              if %4 {
                %5: &float = @main_result_weight[0]
                %6: float = load %5
                %7: float[4] = construct %6, 1.0, 0.0, 0.0
                store @factors_result_edges, %7
              }
            }
        "#]],
    );
}

#[test]
fn a_mesh_shader_has_an_array_for_each_field() {
    check(
        r#"struct V { float4 position : SV_Position; float shade : SHADE; }
        [shader("mesh")] [numthreads(3, 1, 1)] [outputtopology("triangle")]
        void main(uint id : SV_GroupIndex, out vertices V corners[3], out indices uint3 faces[1]) {
            corners[id] = { float4(0), 1 };
            faces[0] = uint3(0, 1, 2);
        }"#,
        expect![[r#"
            input @id: uint [SV_GroupIndex]
            output @faces: uint3[1] [SV_PrimitiveIndices]
            output @corners_position: float4[3] [SV_Position]
            output @corners_shade: float[3] [location 0]

            entry mesh "main" threads(3, 1, 1)
            fn main() {
              %0: uint = load @id
              %1: &float4 = @corners_position[%0]
              store %1, float4(0.0, 0.0, 0.0, 0.0)
              %2: &float = @corners_shade[%0]
              store %2, 1.0
              %3: &uint3 = @faces[0]
              store %3, uint3(0u, 1u, 2u)
            }
        "#]],
    );
}

#[test]
fn an_input_read_at_a_vertex_becomes_an_array() {
    check(
        r#"[shader("fragment")] float main(nointerpolation float shade : SHADE) : SV_Target { return GetAttributeAtVertex(shade, 2) - shade; }"#,
        expect![[r#"
            input @shade: float[3] [location 0]
            output @main_result: float [location 0]

            entry fragment "main"
            fn main() {
              %0: &float = @shade[0]
              %1: float = load %0
              %2: &float = @shade[2u]
              %3: float = load %2
              %4: float = %3 - %1
              store @main_result, %4
            }
        "#]],
    );
}

#[test]
fn the_vertices_of_a_global_primitive_share_their_locations() {
    let module = super::legalized(
        "struct Corner { float a : A; float b : B; }; in triangle Corner corners[3];
        [shader(\"geometry\")] [maxvertexcount(1)] void main(inout PointStream<Corner> points) { points.Append(corners[1]); }",
    );
    let text = crate::ir::print(&module.unwrap()).text;
    assert!(text.contains("input @corners_b: float[3] [location 1]"), "{text}");
}
