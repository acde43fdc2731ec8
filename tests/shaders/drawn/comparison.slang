// Depth textures with a comparison sampler, which gives 1 where the reference is less than the texel.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x2: vertices 3
#include "_screen.h"

Texture2D<float> shadow;        //@ texture shadow: depth 2x2
                                //@ given shadow: 0.2 0.4 0.6 0.8
Texture2DArray<float> cascades; //@ texture cascades: depth 1x1x2
                                //@ given cascades: 0.1 0.9
SamplerComparisonState sharp;   //@ sampler sharp: nearest less
SamplerComparisonState soft;    //@ sampler soft: linear less

struct Targets
{
    float4 sampled : SV_Target0;
    float4 gathered : SV_Target1;
}

[shader("fragment")]
Targets fragmentMain(Screen input)
{
    Targets it;

    //@ target 0: 0 0 0.75 0   0 0 0.75 1   1 0 0.75 0   1 1 0.75 1
    it.sampled.x = shadow.SampleCmp(sharp, input.uv, 0.5);
    it.sampled.y = shadow.SampleCmpLevelZero(sharp, input.uv, 0.7);
    it.sampled.z = shadow.SampleCmpLevelZero(soft, float2(0.5), 0.3);
    it.sampled.w = cascades.SampleCmp(sharp, float3(input.uv, floor(input.position.x)), 0.5);

    // A gather starts at the lower left texel and ends at the upper left.
    //@ target 1: 1 1 1 0   0 1 0 0
    it.gathered = shadow.GatherCmp(sharp, float2(0.5), input.position.x < 1 ? 0.3 : 0.7);
    return it;
}
