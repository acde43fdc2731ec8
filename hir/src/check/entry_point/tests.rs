use crate::check::expect_codes;

#[test]
fn a_system_value_belongs_to_some_stages_and_one_direction() {
    expect_codes(
        r#"
        struct Vertex {
            float4 position : SV_Position;
            uint id : SV_VertexID; // E30702
        };
        [shader("vertex")] Vertex pass(uint id : sv_vertexid, float4 own : POSITION) { return {}; }
        [shader("vertex")] float deep() : SV_Depth { return 0; } // E30702
        [numthreads(1, 1, 1)] void count(inout uint3 id : SV_DispatchThreadID) {} // E30702
        [shader("fragment")] void typo(uint id : SV_PrimitivID) {} // E49999"#,
    );
}

#[test]
fn a_system_value_takes_any_width_of_its_own_kind_of_type() {
    expect_codes(
        r#"
        [shader("fragment")] void narrow(half2 position : SV_Position, int16_t id : SV_PrimitiveID) {}
        [shader("fragment")] void facing(int front : SV_IsFrontFace) {} // E30701
        [shader("domain")] void edges(float factors[3] : SV_TessFactor) {}
        [shader("compute")] void thread(float3 id : SV_DispatchThreadID) {} // E38024"#,
    );
}

#[test]
fn a_fragment_has_one_depth() {
    expect_codes(
        r#"
        struct Result {
            float nearer : SV_DepthLessEqual; // E30705
        };
        [shader("fragment")] Result shade(out float depth : SV_Depth) { depth = 0; return {}; }"#,
    );
}

#[test]
fn some_types_cannot_pass_between_stages() {
    expect_codes(
        r#"
        struct Counted { Atomic<int> count; };
        [shader("vertex")] void nested(Counted value) {} // E38050
        [shader("vertex")] void stream(inout LineStream<float> lines) {} // E38050
        [shader("fragment")] Texture2D forward(Texture2D image) { return image; } // E38011
        [shader("compute")] void scaled(float factor, Texture2D image) {} // W38040"#,
    );
}

#[test]
fn geometry_and_mesh_shaders_declare_their_outputs() {
    expect_codes(
        r#"
        struct Corner {
            float4 position : SV_Position;
            uint layer : SV_RenderTargetArrayIndex; // E30703
        };
        [shader("geometry")] void bare() {} // E38045 E38046
        [shader("geometry")] [maxvertexcount(3)] void whole(inout PointStream<Corner> points) {}
        [shader("mesh")] void empty() {} // E38047 E38048
        [shader("mesh")] [outputtopology("line")]
        void lines(OutputVertices<Corner, 2> corners, OutputIndices<float2, 1> ends) {} // E38050"#,
    );
}

#[test]
fn stage_attributes_take_sensible_values() {
    expect_codes(
        r#"
        [numthreads(0, 1, 1)] void idle() {} // E31102
        [numthreads(8, 1, 1)] [WaveSize(5)] void odd() {} // E31103
        [shader("vertx")] void typo() {} // E36105
        [shader("hull")] [patchconstantfunc("missing")] void patch() {} // E31006"#,
    );
}
