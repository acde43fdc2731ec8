//! Snippets: entry points, bindings and statements, with gaps to fill.

use crate::Stage;

pub struct Snippet {
    pub label: &'static str,
    pub place: SnippetPlace,
    /// In TextMate's syntax, which editors share: `${1:text}` is a gap, and `$0` is where the cursor ends up.
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnippetPlace {
    Statement,
    /// At file scope.
    Global,
    /// At file scope, unless the file is of another stage.
    EntryPoint(Stage),
}

const fn statement(label: &'static str, text: &'static str) -> Snippet {
    Snippet { label, place: SnippetPlace::Statement, text }
}

const fn global(label: &'static str, text: &'static str) -> Snippet {
    Snippet { label, place: SnippetPlace::Global, text }
}

const fn entry_point(label: &'static str, stage: Stage, text: &'static str) -> Snippet {
    Snippet { label, place: SnippetPlace::EntryPoint(stage), text }
}

pub(super) const STATEMENTS: &[Snippet] = &[
    statement("for loop", "for (int ${1:i} = 0; ${1:i} < ${2:count}; ${1:i}++)\n{\n\t$0\n}"),
    statement("while loop", "while (${1:true})\n{\n\t$0\n}"),
    statement("do-while loop", "do\n{\n\t$0\n} while (${1:true});"),
];

pub(super) const SLANG_AND_HLSL: &[Snippet] = &[
    entry_point(
        "compute shader",
        Stage::Compute,
        "[shader(\"compute\")]\n[numthreads(${1:64}, ${2:1}, ${3:1})]\n\
         void ${4:computeMain}(uint3 ${5:id} : SV_DispatchThreadID)\n{\n\t$0\n}",
    ),
    entry_point(
        "vertex shader",
        Stage::Vertex,
        "[shader(\"vertex\")]\nfloat4 ${1:vertexMain}(float3 ${2:position} : POSITION) : SV_Position\n{\n\
         \treturn float4(${2:position}, 1.0);$0\n}",
    ),
    entry_point(
        "ray generation shader",
        Stage::RayGeneration,
        "[shader(\"raygeneration\")]\nvoid ${1:rayGenerationMain}()\n{\n\
         \tuint2 pixel = DispatchRaysIndex().xy;\n\t$0\n}",
    ),
    entry_point(
        "closest hit shader",
        Stage::ClosestHit,
        "[shader(\"closesthit\")]\n\
         void ${1:closestHitMain}(inout ${2:Payload} payload, BuiltInTriangleIntersectionAttributes hit)\n{\n\t$0\n}",
    ),
    entry_point(
        "miss shader",
        Stage::Miss,
        "[shader(\"miss\")]\nvoid ${1:missMain}(inout ${2:Payload} payload)\n{\n\t$0\n}",
    ),
    global("push constants", "[[vk::push_constant]] ConstantBuffer<${1:Constants}> ${2:constants};$0"),
];

pub(super) const SLANG: &[Snippet] = &[
    entry_point(
        "fragment shader",
        Stage::Fragment,
        "[shader(\"fragment\")]\nfloat4 ${1:fragmentMain}(float4 ${2:position} : SV_Position) : SV_Target\n{\n\
         \treturn ${3:float4(1.0, 0.0, 1.0, 1.0)};$0\n}",
    ),
    global("parameter block", "ParameterBlock<${1:Constants}> ${2:parameters};$0"),
    global("constant buffer", "[[vk::binding(${1:0}, ${2:0})]] ConstantBuffer<${3:Constants}> ${4:constants};$0"),
    global("structured buffer", "[[vk::binding(${1:0}, ${2:0})]] RWStructuredBuffer<${3:float}> ${4:values};$0"),
    global("texture binding", "[[vk::binding(${1:0}, ${2:0})]] Texture2D<${3:float4}> ${4:image};$0"),
    global("sampler binding", "[[vk::binding(${1:0}, ${2:0})]] SamplerState ${3:linearSampler};$0"),
];

pub(super) const HLSL: &[Snippet] = &[
    entry_point(
        "pixel shader",
        Stage::Fragment,
        "[shader(\"pixel\")]\nfloat4 ${1:pixelMain}(float4 ${2:position} : SV_Position) : SV_Target\n{\n\
         \treturn ${3:float4(1.0, 0.0, 1.0, 1.0)};$0\n}",
    ),
    global("constant buffer", "cbuffer ${1:Frame} : register(b${2:0})\n{\n\t${3:float time;}$0\n};"),
    global("structured buffer", "RWStructuredBuffer<${1:float}> ${2:values} : register(u${3:0});$0"),
    global("texture binding", "Texture2D<${1:float4}> ${2:image} : register(t${3:0});$0"),
    global("sampler binding", "SamplerState ${1:linearSampler} : register(s${2:0});$0"),
];

pub(super) const GLSL: &[Snippet] = &[
    entry_point(
        "compute shader",
        Stage::Compute,
        "layout(local_size_x = ${1:64}, local_size_y = ${2:1}) in;\n\nvoid main()\n{\n\t$0\n}",
    ),
    entry_point(
        "vertex shader",
        Stage::Vertex,
        "layout(location = 0) in vec3 ${1:position};\n\nvoid main()\n{\n\tgl_Position = vec4(${1:position}, 1.0);$0\n}",
    ),
    entry_point(
        "fragment shader",
        Stage::Fragment,
        "layout(location = 0) out vec4 ${1:color};\n\nvoid main()\n{\n\
         \t${1:color} = ${2:vec4(1.0, 0.0, 1.0, 1.0)};$0\n}",
    ),
    global("main function", "void main()\n{\n\t$0\n}"),
    global("uniform block", "layout(binding = ${1:0}) uniform ${2:Frame}\n{\n\t${3:float time;}$0\n} ${4:frame};"),
    global(
        "storage buffer",
        "layout(std430, binding = ${1:0}) buffer ${2:Values}\n{\n\t${3:float} ${4:values}[];\n};$0",
    ),
    global("push constants", "layout(push_constant) uniform ${1:Push}\n{\n\t${2:float time;}$0\n} ${3:push};"),
    global("sampler binding", "layout(binding = ${1:0}) uniform ${2:sampler2D} ${3:image};$0"),
    global("image binding", "layout(binding = ${1:0}, ${2:rgba8}) uniform ${3:image2D} ${4:image};$0"),
];
