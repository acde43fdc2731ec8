//! Errors in the attributes, parameters and system values of an entry point.

use crate::code::declare_codes;
use crate::example::check;

declare_codes! {
    /// A system value has the wrong type.
    SYSTEM_VALUE_TYPE {
        number: 30701;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"[shader("fragment")] void main(float2x2 position : SV_Position) {}"#);
    }

    /// A system value is not an input, or not an output, of this stage.
    SYSTEM_VALUE_STAGE {
        number: 30702;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"[shader("fragment")] void main(uint3 id : SV_DispatchThreadID) {}"#);
    }

    /// A system value of primitives is among a mesh shader's vertices or indices.
    PER_PRIMITIVE_SYSTEM_VALUE {
        number: 30703;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"
            struct Vertex { uint id : SV_PrimitiveID; }
            [shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
            void main(OutputVertices<Vertex, 3> points, OutputIndices<uint3, 1> faces) {}
        "#);
    }

    /// A fragment shader has two depth outputs.
    MULTIPLE_DEPTH_OUTPUTS {
        number: 30705;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"
            [shader("fragment")]
            void main(out float a : SV_Depth, out float b : SV_DepthLessEqual) { a = b = 0; }
        "#);
    }

    /// `[patchconstantfunc]` names no function.
    UNDEFINED_PATCH_CONSTANT_FUNCTION {
        number: 31006;
        phase: Validation;
        level: Error;
        example: check(r#"[patchconstantfunc("factors")] void main() {}"#);
    }

    /// `[numthreads]` has no thread on some axis.
    INVALID_THREAD_COUNT {
        number: 31102;
        phase: Validation;
        level: Error;
        example: check("[numthreads(8, 8, 0)] void main() {}");
    }

    /// `[WaveSize]` is not a power of two from 4 to 128.
    INVALID_WAVE_SIZE {
        number: 31103;
        phase: Validation;
        level: Error;
        example: check("[WaveSize(24)] [numthreads(1, 1, 1)] void main() {}");
    }

    /// A node lacks `[NodeLaunch]`, or has attributes that do not suit its launch mode.
    INVALID_NODE_LAUNCH {
        number: 31127;
        phase: Validation;
        level: Off, slang: Error;
        example: check(r#"[shader("node")] [numthreads(1, 1, 1)] void f() {}"#);
    }

    /// `[DerivativeGroupQuad]` is used with an odd number of threads in x or y.
    QUAD_GROUP_SIZE {
        number: 31210;
        phase: Validation;
        level: Error;
        example: check("[DerivativeGroupQuad] [numthreads(4, 1, 1)] void main() {}");
    }

    /// `[DerivativeGroupLinear]` is used with a number of threads that is no multiple of 4.
    LINEAR_GROUP_SIZE {
        number: 31211;
        phase: Validation;
        level: Error;
        example: check("[DerivativeGroupLinear] [numthreads(6, 1, 1)] void main() {}");
    }

    /// `[shader]` names an unknown stage.
    UNKNOWN_STAGE {
        number: 36105;
        phase: Validation;
        level: Error;
        example: check(r#"[shader("geometric")] void main() {}"#);
    }

    /// An entry point returns a resource.
    ENTRY_POINT_RETURNS_RESOURCE {
        number: 38011;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"
            Texture2D albedo;
            [shader("fragment")] Texture2D main() { return albedo; }
        "#);
    }

    /// An entry point returns an array. Put it in a struct.
    ENTRY_POINT_RETURNS_ARRAY {
        number: 38012;
        phase: Validation;
        level: Off, slang: Error;
        example: check(r#"[shader("fragment")] float4[2] main() : SV_Target { return {}; }"#);
    }

    /// `SV_DispatchThreadID` is not one to three 32-bit integers.
    DISPATCH_THREAD_ID_TYPE {
        number: 38024;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"
            [shader("compute")] [numthreads(1, 1, 1)]
            void main(float3 id : SV_DispatchThreadID) {}
        "#);
    }

    /// A parameter has no system-value semantic in a stage without other inputs, so it is `uniform`.
    IMPLICITLY_UNIFORM_PARAMETER {
        number: 38040;
        phase: Validation;
        level: Warning, strict_hlsl: Off;
        example: check(r#"[shader("compute")] [numthreads(1, 1, 1)] void main(float time) {}"#);
    }

    /// A geometry shader has no `PointStream`, `LineStream` or `TriangleStream` parameter.
    MISSING_OUTPUT_STREAM {
        number: 38045;
        phase: Validation;
        level: Error;
        example: check(r#"[shader("geometry")] [maxvertexcount(3)] void main() {}"#);
    }

    /// A geometry shader has no `[maxvertexcount]`.
    MISSING_MAX_VERTEX_COUNT {
        number: 38046;
        phase: Validation;
        level: Error;
        example: check(r#"
            struct Vertex { float4 position : SV_Position; }
            [shader("geometry")] void main(inout PointStream<Vertex> points) {}
        "#);
    }

    /// A mesh shader has no `[outputtopology]`.
    MISSING_OUTPUT_TOPOLOGY {
        number: 38047;
        phase: Validation;
        level: Error;
        example: check(r#"
            struct Vertex { float4 position : SV_Position; }
            [shader("mesh")] [numthreads(1, 1, 1)]
            void main(out vertices Vertex points[3], out indices uint3 faces[1]) {}
        "#);
    }

    /// A mesh shader lacks its `OutputVertices` or `OutputIndices` parameter.
    MISSING_MESH_OUTPUTS {
        number: 38048;
        phase: Validation;
        level: Error, hlsl: Warning;
        example: check(r#"[shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)] void main() {}"#);
    }

    /// An input or output has a type that cannot pass between stages.
    INVALID_VARYING_TYPE {
        number: 38050;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"[shader("fragment")] void main(DifferentialPair<float> depth) {}"#);
    }

    /// A semantic starts with `SV_`, but is not a system value.
    UNKNOWN_SYSTEM_VALUE {
        number: 49999;
        phase: Validation;
        level: Error, hlsl: Off;
        example: check(r#"[shader("fragment")] float4 main() : SV_Colour { return 1; }"#);
    }

    /// A mesh shader's output is not marked `out`.
    MESH_OUTPUT_WITHOUT_OUT {
        number: 54001;
        phase: Validation;
        level: Warning, strict_hlsl: Error;
        example: check(r#"
            struct Vertex { float4 position : SV_Position; }
            [shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
            void main(out vertices Vertex points[3], indices uint3 faces[1]) {}
        "#);
    }

    /// A mesh shader's output is not an array.
    MESH_OUTPUT_NOT_AN_ARRAY {
        number: 54002;
        phase: Validation;
        level: Error;
        example: check(r#"
            struct Vertex { float4 position : SV_Position; }
            [shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
            void main(out vertices Vertex points[3], out indices uint3 face) {}
        "#);
    }

    /// A mesh shader's output has no length.
    UNSIZED_MESH_OUTPUT {
        number: 54003;
        phase: Validation;
        level: Error;
        example: check(r#"
            struct Vertex { float4 position : SV_Position; }
            [shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
            void main(out vertices Vertex points[3], out indices uint3 faces[]) {}
        "#);
    }

    /// A mesh shader reads one of its outputs. Keep the value in a local variable.
    MESH_OUTPUT_READ {
        number: 54005;
        phase: Validation;
        level: Error;
        example: check("void copy(OutputIndices<uint3, 2> faces) { faces[1] = faces[0]; }");
    }
}
