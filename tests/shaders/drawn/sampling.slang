// Sampling with each way of choosing the level. A texel's value is its position in the texture's data.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x2: vertices 3
#include "_screen.h"

Texture2D<float> levels;      //@ texture levels: r32f 4x4 levels 3
                              //@ given levels: 0.0..20.0
Texture2DArray<float> layers; //@ texture layers: r32f 2x2x3
                              //@ given layers: 0.0..11.0
SamplerState nearest;         //@ sampler nearest: nearest repeat
SamplerState blending;        //@ sampler blending: linear clamp

struct Targets
{
    float4 implicit : SV_Target0;
    float4 explicit : SV_Target1;
    float4 layered : SV_Target2;
}

[shader("fragment")]
Targets fragmentMain(Screen input)
{
    // A pixel is two texels wide, so the level is 1.
    let uv = input.uv;
    Targets it;

    //@ target 0: 16 17 20 0   17 16 20 2   18 19 20 8   19 18 20 10
    it.implicit.x = levels.Sample(nearest, uv);
    it.implicit.y = levels.Sample(nearest, uv, int2(1, 0));
    it.implicit.z = levels.SampleBias(nearest, uv, 1);
    it.implicit.w = levels.SampleBias(nearest, uv - 0.125, -1);

    //@ target 1: 2.5 18 20 4   4.5 18.5 20 6   10.5 19 20 12   12.5 19.5 20 14
    it.explicit.x = levels.SampleLevel(blending, uv, 0);
    it.explicit.y = levels.SampleLevel(blending, uv, 1.5);
    it.explicit.z = levels.SampleGrad(nearest, uv, float2(1, 0), float2(0, 1));
    it.explicit.w = levels.SampleLevel(nearest, uv - 0.125, 0, int2(0, 1));

    // A layer is rounded to the nearest that exists.
    //@ target 2: 4 8 8 0   5 9 9 1   6 10 10 2   7 11 11 3
    it.layered.x = layers.Sample(nearest, float3(uv, 1.2));
    it.layered.y = layers.Sample(nearest, float3(uv, 1.7));
    it.layered.z = layers.SampleLevel(nearest, float3(uv, 9), 0);
    it.layered.w = layers.SampleLevel(nearest, float3(uv, -2), 0);
    return it;
}
