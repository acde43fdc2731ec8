// Every kind of input and resource that only dead code reads is still valid in the module.
//@ only: spirv
struct Lighting
{
    SamplerState filter;
    Texture2D maps[4];
    float gain;

    float4 texel() { return maps[0][uint2(0)]; }
};

ParameterBlock<Lighting> lighting;
Texture2D<uint> masks[];
ConstantBuffer<float4> tints[2];
uniform float loose;

[shader("fragment")]
float4 fragmentMain(float3 normal : NORMAL, nointerpolation uint index : INDEX, bool flag : FLAG) : SV_Target
{
    precise float4 unused = masks[index][uint2(0)] * tints[index] * normal.x * loose + flag;
    precise float4 color = lighting.texel() * 2 + 1;
    return color;
}
