// A parameter block holds resources among its data.
//@ only: spirv glsl hlsl wgsl metal
struct Material
{
    float3 tint;
    Texture2D albedo;
    SamplerState smooth;
    bool isLit;
    StructuredBuffer<float4> lights;
    float3x3 rotation;
    ConstantBuffer<float4> ambient;
}
ParameterBlock<Material> material;

[shader("fragment")]
float4 fragmentMain(float2 uv : TEXCOORD0) : SV_Target
{
    float4 color = material.albedo.Sample(material.smooth, uv) * float4(mul(material.rotation, material.tint), 1);
    return material.isLit ? color * material.lights[1] : color + material.ambient;
}
