// Optional operands that a target spells in its own way.
//@ only: spirv glsl hlsl

Texture2D plane;
Sampler2D<float> combined;
Sampler2D other;
SamplerState linearly;
RWStructuredBuffer<float4> output;

[shader("fragment")]
void fragmentMain(float3 at : AT)
{
    uint status;

    output[1] = plane.GatherGreen(linearly, at.xy, status);
    //@ has hlsl: plane.GatherGreen(linearly, at.xy, (int2)0, status)

    // Its type does not say that it compares.
    output[2] = combined.SampleCmp(at.xy, 0.5);
    //@ has hlsl: SamplerComparisonState combined_sampler
    //@ has glsl: uniform sampler2DShadow

    output[3] = other.SampleLevelZero(at.xy) * CheckAccessFullyMapped(status);
    //@ has hlsl: other.SampleLevel(other_sampler, at.xy, 0.0f)
}
