// A vertex and a fragment shader, with every kind of varying and of uniform.
//@ only: spirv glsl hlsl
//@ has spirv: OpExecutionMode ... DepthLess
//@ has glsl: layout(depth_less) out float gl_FragDepth;
//@ lacks hlsl: cbuffer

struct Material
{
    float4 tint;
    bool isLit;
    Texture2D layers[2];
    SamplerState sampler;
}

ParameterBlock<Material> material;
Texture2D atlas[];
RasterizerOrderedTexture2D<uint> overdraw;
uniform float4x4 transform;
[vk::constant_id(3)] const bool useAtlas = true;

struct Varyings
{
    float4 position : SV_Position;
    centroid float2 uv : UV;
    noperspective float3x3 frame : FRAME;
    uint layer : LAYER;
    nointerpolation float weight : WEIGHT;
    float clip : SV_ClipDistance;
}

[shader("vertex")]
Varyings vertexMain(float3 position : POSITION, uint vertex : SV_VertexID, uint instance : SV_InstanceID)
{
    return { mul(transform, float4(position, 1)), float2(vertex), float3x3(1), instance, position.z, position.y };
}

[shader("fragment")]
float4 fragmentMain(Varyings input, bool isFront : SV_IsFrontFace, out float depth : SV_DepthLessEqual,
                    inout uint coverage : SV_Coverage) : SV_Target
{
    if (!isFront)
        discard;
    depth = input.position.z * GetAttributeAtVertex(input.weight, 1);
    coverage &= 1;
    overdraw[uint2(input.position.xy)] += 1;
    let uv = EvaluateAttributeAtSample(input.uv, 2) + input.frame[1].xy;
    if (useAtlas)
        return atlas[NonUniformResourceIndex(input.layer)].Sample(material.sampler, uv);
    return material.isLit ? material.layers[input.layer].Sample(material.sampler, uv) : material.tint;
}
