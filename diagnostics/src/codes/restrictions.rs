//! What DXC refuses although the front end understands it. Most are errors only under `-HV`, because FXC or slangc
//! accept them.

use crate::code::declare_codes;
use crate::example::compile;

const STRICT: &str = "-HV 2021 -target hlsl";
const VULKAN: &str = "-HV 2021 -spirv -target spirv";

declare_codes! {
    /// HLSL code uses syntax of C++ or Slang, such as a pointer, a label or a list in braces as a value.
    FOREIGN_SYNTAX {
        number: 95000;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            float2 origin() { return { 0, 0 }; }
        ");
    }

    /// HLSL does not allow a modifier on this kind of declaration, or beside another one.
    INVALID_MODIFIER {
        number: 95001;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void f() { groupshared int count; }
        ");
    }

    /// A modifier does not suit the type. `row_major` needs a matrix, `unorm` a floating-point type,
    /// `globallycoherent` a writable resource, and `linear` something that can be interpolated.
    MODIFIER_ON_WRONG_TYPE {
        number: 95002;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            row_major float4 tint;
        ");
    }

    /// HLSL has no such declaration, such as a constructor or an interface with a base.
    INVALID_DECLARATION {
        number: 95003;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            interface IShape {};
            interface ISphere : IShape {};
        ");
    }

    /// A member has an initial value, which in HLSL only a `static const` one can.
    INITIALIZED_MEMBER {
        number: 95004;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            struct Light { float power = 1; };
        ");
    }

    /// A default argument is given twice, or is missing after another one.
    INVALID_DEFAULT_ARGUMENT {
        number: 95005;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void blur(int radius = 1);
            void blur(int radius = 1) {}
        ");
    }

    /// An operator cannot be overloaded, or not for these types. Assignments, `++` and `--` are fixed.
    INVALID_OPERATOR_OVERLOAD {
        number: 95006;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            bool operator==(int a, int b) { return true; }
        ");
    }

    /// A struct is used as a value, but is only declared and never defined.
    INCOMPLETE_TYPE {
        number: 95007;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            struct Light;
            static Light sun;
        ");
    }

    /// A string is something other than a single global variable.
    MISPLACED_STRING {
        number: 95008;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void log(string text) {}
        ");
    }

    /// An array has no length where HLSL needs one. Only the first dimension of a global array of resources, or of a
    /// parameter, can be open.
    MISSING_ARRAY_LENGTH {
        number: 95009;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            struct Material { Texture2D layers[]; };
        ");
    }

    /// A vector or matrix has a dimension outside 1 to 4. The long vectors of shader model 6.9 are accepted only
    /// without `-HV`.
    INVALID_DIMENSION {
        number: 95010;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            static matrix<float, 5, 5> kernel;
        ");
    }

    /// A resource, vector or matrix lacks its element type, or has one that it cannot hold.
    INVALID_ELEMENT_TYPE {
        number: 95011;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            ConstantBuffer<float4> tint;
        ");
    }

    /// HLSL does not have an operation for this operand, such as `++` for a `bool` or `%` for a `double`.
    INVALID_OPERAND {
        number: 95012;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void f(bool seen) { seen++; }
        ");
    }

    /// A swizzle mixes two ways to name components.
    MIXED_SWIZZLE {
        number: 95013;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            float2 f(float4 color) { return color.xg; }
        ");
    }

    /// A constant index lies outside its array, vector or matrix.
    CONSTANT_INDEX_OUT_OF_BOUNDS {
        number: 95014;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            float f(float3 normal) { return normal[3]; }
        ");
    }

    /// An intrinsic cannot take this argument, such as a texel offset beyond 7 or a payload that is no struct.
    INVALID_INTRINSIC_ARGUMENT {
        number: 95015;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void f(float hits) { CallShader(0, hits); }
        ");
    }

    /// A function with a result can reach its end without a `return`, which DXC does not allow.
    FALLS_OFF_END {
        number: 95016;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            int sign_of(int x) { if (x > 0) return 1; }
        ");
    }

    /// An entry point reaches a function that calls itself.
    RECURSIVE_FUNCTION {
        number: 95017;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void spin() { spin(); }
            [numthreads(1, 1, 1)] void main() { spin(); }
        ");
    }

    /// A local variable or a `typedef` has a semantic.
    MISPLACED_SEMANTIC {
        number: 95018;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            void f() { float4 color : COLOR; }
        ");
    }

    /// A `register` is malformed, contradicts another, or is of a class that the variable cannot use.
    UNUSABLE_REGISTER {
        number: 95019;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            Texture2D albedo : register(t0) : register(t1);
        ");
    }

    /// A `packoffset` is outside a constant buffer, is malformed, or makes a vector straddle two registers.
    INVALID_PACK_OFFSET {
        number: 95020;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            cbuffer Frame { float3 eye : packoffset(c0.z); };
        ");
    }

    /// A field of a ray payload is read before any stage can write it, or written after the last that reads it.
    UNMATCHED_PAYLOAD_ACCESS {
        number: 95021;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            struct [raypayload] Hit { float distance : read(caller); };
        ");
    }

    /// An attribute of HLSL has the wrong arguments, contradicts another, or is on something that cannot have it.
    INVALID_ATTRIBUTE {
        number: 95022;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, r#"
            //- main.hlsl
            [domain("hexagon")] void f() {}
        "#);
    }

    /// An entry point lacks an attribute that its stage needs.
    MISSING_STAGE_ATTRIBUTE {
        number: 95023;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, r#"
            //- main.hlsl
            [shader("compute")] void main() {}
        "#);
    }

    /// The parameters or the result of an entry point are not those that its stage has.
    INVALID_STAGE_PARAMETER {
        number: 95024;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, r#"
            //- main.hlsl
            [shader("miss")] void main() {}
        "#);
    }

    /// An input or output of an entry point has no semantic.
    MISSING_SEMANTIC {
        number: 95025;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            float4 main(float2 uv) : SV_Target { return 1; }
        ");
    }

    /// A semantic is unknown, is used twice, or does not suit its stage or its type.
    INVALID_SEMANTIC {
        number: 95026;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            float4 main(uint id : SV_VertexID) : SV_Target { return 1; }
        ");
    }

    /// A `vk::` attribute is on something that cannot have it, or contradicts another. This needs `-spirv`.
    MISUSED_VULKAN_ATTRIBUTE {
        number: 95027;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(VULKAN, "
            //- main.hlsl
            [[vk::binding(0)]] float exposure;
        ");
    }

    /// A variable or an operation has no form in Vulkan, or none in this stage. This needs `-spirv`.
    UNSUPPORTED_IN_VULKAN {
        number: 95028;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(VULKAN, "
            //- main.hlsl
            SubpassInput previous;
        ");
    }

    /// `packoffset` or `register` puts two constants in the same bytes. This needs `-spirv`.
    OVERLAPPING_MEMBERS {
        number: 95029;
        phase: Validation;
        level: Off, hlsl: Warning, strict_hlsl: Error;
        example: compile(VULKAN, "
            //- main.hlsl
            cbuffer Frame { float4 eye : packoffset(c0); float time : packoffset(c0.w); };
        ");
    }

    /// From HLSL 2021 on, the condition of `&&`, `||` or `?:` is not a scalar. Use `and`, `or` or `select`.
    VECTOR_CONDITION {
        number: 95030;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            bool2 both(bool2 a, bool2 b) { return a && b; }
        ");
    }

    /// Two lists of template arguments end in `>>`. Up to HLSL 2021, that is a shift; write `> >`.
    JOINED_ANGLE_BRACKETS {
        number: 95031;
        phase: Parsing;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            Buffer<vector<float, 4>> colors;
        ");
    }

    /// A number has a suffix that the language does not have, or one for another kind of number.
    INVALID_LITERAL_SUFFIX {
        number: 95032;
        phase: Parsing;
        level: Error, hlsl: Off, strict_hlsl: Error;
        example: compile(STRICT, "
            //- main.hlsl
            static float one = 1f;
        ");
    }

    /// An entry point reaches an operation that needs a thread group, a node or derivatives, which it does not have.
    OPERATION_OUTSIDE_STAGE {
        number: 95033;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, r#"
            //- main.hlsl
            [shader("vertex")] void main() { Barrier(UAV_MEMORY, GROUP_SYNC); }
        "#);
    }

    /// A node of a work graph has attributes or an input that do not suit its launch mode.
    INVALID_NODE {
        number: 95034;
        phase: Validation;
        level: Off, strict_hlsl: Error;
        example: compile(STRICT, r#"
            //- main.hlsl
            [shader("node")] [NodeLaunch("broadcasting")] [numthreads(1, 1, 1)] void main() {}
        "#);
    }
}
