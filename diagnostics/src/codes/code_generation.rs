//! Errors that only compiling for a target finds.

use crate::code::declare_codes;
use crate::example::{compile, impossible};

declare_codes! {
    /// A compute shader takes screen-space derivatives, but its threads cannot be divided into fours.
    DERIVATIVES_WITHOUT_QUADS {
        number: 31210;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            RWStructuredBuffer<float> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = ddx(data[1]); }
        "#);
    }

    /// An entry point uses an operation or system value that its stage lacks.
    UNAVAILABLE_IN_STAGE {
        number: 36107;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            Sampler2D heights;
            [shader("vertex")] float4 main(float2 uv) : SV_Position { return heights.Sample(uv); }
        "#);
    }

    /// A function can reach its end without returning a value, which SPIR-V, GLSL and WGSL do not allow.
    MISSING_RETURN_FOR_TARGET {
        number: 41009;
        phase: CodeGeneration;
        level: Off, slang: Error;
        example: compile("-target spirv", r#"
            float ramp(float x) { if (x > 0) return x; }
            [shader("fragment")] float4 main(float x) : SV_Target { return ramp(x); }
        "#);
    }

    /// `getStringHash` gets a string that is not known at compile time.
    HASH_OF_VARIABLE_STRING {
        number: 41023;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("fragment")] int main(float x) : SV_Target { return getStringHash(x > 0 ? "lit" : "dark"); }
        "#);
    }

    /// The `[outputtopology]` of a mesh shader is not `point`, `line` or `triangle`.
    INVALID_MESH_TOPOLOGY {
        number: 50060;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("quad")]
            void main(out vertices float4 corners[3] : SV_Position, out indices uint3 faces[1]) {}
        "#);
    }

    /// The `[outputtopology]` of a hull shader is not `point`, `line`, `triangle_cw` or `triangle_ccw`.
    INVALID_PATCH_TOPOLOGY {
        number: 50061;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("hull")] [domain("tri")] [outputtopology("triangle")] [outputcontrolpoints(3)]
            void main() {}
        "#);
    }

    /// A `[partitioning]` or `[domain]` has a word that tessellation does not know.
    UNKNOWN_TESSELLATION_MODE {
        number: 57003;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("hull")] [domain("tri")] [partitioning("odd")] [outputcontrolpoints(3)]
            void main() {}
        "#);
    }

    /// An entry point's result has the location of an output that is a global.
    RESULT_OVERLAPS_OUTPUT {
        number: 58001;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            out float4 glow;
            [shader("fragment")] float4 main() : SV_Target { glow = 1; return 0; }
        "#);
    }

    /// Generic code leads to new instances of itself without end.
    INSTANTIATION_LIMIT {
        number: 39997;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            int depth<let N : int>() { return depth<N + 1>(); }
            RWStructuredBuffer<int> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = depth<0>(); }
        "#);
    }

    /// A `[ForceUnroll]` loop does not end within the limit on iterations. Its bounds must be constants.
    CANNOT_UNROLL {
        number: 40020;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            RWStructuredBuffer<int> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { [ForceUnroll(4)] for (int i = 0; i < 8; i++) data[i] = i; }
        "#);
    }

    /// A generic struct holds itself once its arguments are known, so it has no size.
    RECURSIVE_INSTANCE {
        number: 41001;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            interface ILink { associatedtype Next; }
            struct Node<T : ILink> { T.Next next; int id; }
            struct Loop : ILink { typealias Next = Node<Loop>; }
            static Node<Loop> node;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { node.id = 1; }
        "#);
    }

    /// A type is larger than the `[anyValueSize]` of an interface whose values hold it.
    EXCEEDS_ANY_VALUE_SIZE {
        number: 41011;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv -conformance Sun:ILight", r#"
            [anyValueSize(4)] interface ILight { float power(); }
            struct Sun : ILight { float4 color; float power() { return color.w; } }
            StructuredBuffer<ILight> lights;
            RWStructuredBuffer<float> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = lights[0].power(); }
        "#);
    }

    /// `bit_cast` converts between types of different sizes.
    BIT_CAST_SIZE {
        number: 41202;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            RWStructuredBuffer<float> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = bit_cast<float>(float2(data[1])); }
        "#);
    }

    /// The condition of a `static_assert` is false.
    STATIC_ASSERTION_FAILED {
        number: 41400;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { static_assert(sizeof(int) == 8, "needs wide integers"); }
        "#);
    }

    /// The condition of a `static_assert` is not known at compile time.
    STATIC_ASSERTION_NOT_CONSTANT {
        number: 41402;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            RWStructuredBuffer<int> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { var count = 0; count = data[0]; static_assert(count > 0, "needs items"); }
        "#);
    }

    /// An atomic operation is applied to memory that no other thread sees. It needs a writable buffer, a
    /// texture or `groupshared` memory.
    ATOMIC_ON_PRIVATE_MEMORY {
        number: 41403;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { uint count = 0; InterlockedAdd(count, 1); }
        "#);
    }

    /// A function, constant or type is declared and used, but no module of the program defines it.
    UNRESOLVED_SYMBOL {
        number: 45001;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            void shade();
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { shade(); }
        "#);
    }

    /// The target has no equivalent of a system value.
    UNSUPPORTED_SYSTEM_VALUE {
        number: 49999;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target wgsl", r#"[shader("fragment")] float4 main(uint rate : SV_ShadingRate) : SV_Target { return rate; }"#);
    }

    /// A method is called on an interface value, but no type of the program conforms. Name one with
    /// `-conformance`.
    NO_CONFORMANCES {
        number: 50100;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            interface ILight { float power(); }
            StructuredBuffer<ILight> lights;
            RWStructuredBuffer<float> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = lights[0].power(); }
        "#);
    }

    /// The target, or this compiler, cannot express a construct.
    UNSUPPORTED_BY_TARGET {
        number: 55200;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target wgsl", r#"[shader("raygeneration")] void main() {}"#);
    }

    /// A function calls itself, directly or through others. GPUs have no call stack, so write a loop.
    RECURSION {
        number: 55201;
        phase: CodeGeneration;
        level: Error;
        example: compile("-target spirv", r#"
            int sum(int n) { return n > 0 ? n + sum(n - 1) : 0; }
            RWStructuredBuffer<int> data;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() { data[0] = sum(data[1]); }
        "#);
    }

    /// The compiler broke one of its own rules. This is a bug; please report it with the shader.
    INTERNAL_COMPILER_ERROR {
        number: 99999;
        phase: CodeGeneration;
        level: Error;
        example: impossible("Only a bug in the compiler raises it.");
    }
}
