// A texture with its own sampler, scaled by a constant buffer.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x1: vertices 3
#include "_screen.h"

struct Tone
{
    float4 scale;
}

ConstantBuffer<Tone> tone; //@ given tone: 1.0 10.0 100.0 -1.0
Sampler2D picture;         //@ texture picture: rgba32f 2x1
                           //@ given picture: 1.0..8.0
                           //@ sampler picture: nearest

//@ target 0: 1 20 300 -4   5 60 700 -8
[shader("fragment")]
float4 fragmentMain(Screen input) : SV_Target
{
    return picture.Sample(input.uv) * tone.scale;
}
