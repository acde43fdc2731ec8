//! Errors in the bindings and locations of shader parameters.

use crate::code::declare_codes;
use crate::example::compile;

declare_codes! {
    /// Two parameters are bound to the same slot.
    OVERLAPPING_BINDINGS {
        number: 39001;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            [vk::binding(0)] Texture2D albedo;
            [vk::binding(0)] Texture2D normals;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A `register` is not `b`, `t`, `u` or `s` with a number, and then `spaceN`.
    INVALID_REGISTER {
        number: 39007;
        phase: Layout;
        level: Error;
        example: compile("-target hlsl", r#"
            Texture2D albedo : register(t0, spice1);
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A combined texture and sampler has a `register` that gives no Vulkan binding. Add `[vk::binding]`.
    IGNORED_REGISTER {
        number: 39013;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            Sampler2D albedo : register(t0);
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A parameter takes a whole descriptor set, but its binding is not 0.
    DESCRIPTOR_SET_BINDING {
        number: 39015;
        phase: Layout;
        level: Error;
        example: compile("-target spirv", r#"
            struct Material { Texture2D albedo; }
            [vk::binding(1, 2)] ParameterBlock<Material> material;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A miss or callable shader has an `in` parameter, which nothing fills. Its payload is `inout`.
    INPUT_WITHOUT_SOURCE {
        number: 39018;
        phase: Layout;
        level: Off, slang: Error;
        example: compile("-target spirv", r#"
            struct Payload { float4 color; }
            [shader("miss")] void main(Payload payload) {}
        "#);
    }

    /// A global variable is a shader parameter without saying so. Write `uniform` if that is meant, and
    /// else `static`.
    IMPLICIT_GLOBAL_UNIFORM {
        number: 39019;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            float time;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// More than one global constant buffer is the shader record.
    SEVERAL_SHADER_RECORDS {
        number: 39020;
        phase: Layout;
        level: Off, slang: Error;
        example: compile("-target spirv", r#"
            [vk::shader_record] ConstantBuffer<int> first;
            [vk::shader_record] ConstantBuffer<int> second;
            [shader("raygeneration")] void main() {}
        "#);
    }

    /// A `cbuffer` holds a namespace. DXC accepts that for Direct3D, but here its members get no offsets.
    NAMESPACE_IN_BUFFER {
        number: 55200;
        phase: Layout;
        level: Error;
        example: compile("-target spirv -lang hlsl", r#"
            cbuffer Frame { namespace sky { float haze; } }
            [numthreads(1, 1, 1)] void main() {}
        "#);
    }

    /// A uniform of plain data has a `[vk::binding]`, but lies in the buffer that all such uniforms share.
    IGNORED_BINDING {
        number: 39071;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            [vk::binding(3)] uniform float exposure;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A resource has a `[vk::location]`, which is for inputs and outputs. Use `[vk::binding]`.
    LOCATION_ON_RESOURCE {
        number: 39021;
        phase: Layout;
        level: Off, slang: Error;
        example: compile("-target spirv", r#"
            [vk::location(0)] Texture2D albedo;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// An output has a `[vk::index]` but no `[vk::location]`.
    INDEX_WITHOUT_LOCATION {
        number: 39022;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            [shader("fragment")] void main([vk::index(0)] out float4 color) { color = 0; }
        "#);
    }

    /// Only some fields of an input or output have a `[vk::location]`.
    MIXED_VARYING_LOCATIONS {
        number: 39023;
        phase: Layout;
        level: Error, glsl: Off;
        example: compile("-target spirv", r#"
            struct Input { [vk::location(0)] float2 uv; float4 tint; }
            [shader("fragment")] float4 main(Input input) : SV_Target { return input.tint; }
        "#);
    }

    /// A `register` serves as the Vulkan binding, so `t0` and `s0` collide. Add `[vk::binding]`, or a flag
    /// such as `-fvk-t-shift`.
    REGISTER_AS_BINDING {
        number: 39029;
        phase: Layout;
        level: Off, slang: Warning;
        example: compile("-target spirv", r#"
            Texture2D albedo : register(t0);
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }

    /// A shader parameter's type is nested too deeply, or has too many fields, to be laid out.
    LAYOUT_LIMIT {
        number: 39997;
        phase: Layout;
        level: Error;
        example: compile("-target spirv", r#"
            struct Two<T> { T a, b; }
            typealias Sixteen<T> = Two<Two<Two<Two<T>>>>;
            uniform Sixteen<Sixteen<Sixteen<Sixteen<Sixteen<Sixteen<int>>>>>> huge;
            [shader("compute")] [numthreads(1, 1, 1)]
            void main() {}
        "#);
    }
}
