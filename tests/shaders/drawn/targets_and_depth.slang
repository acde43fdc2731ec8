// Several targets, with a written depth and a discarded fragment.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 3x1: vertices 3
#include "_screen.h"

struct Targets
{
    float4 first : SV_Target0;  //@ target 0: 0.5 0.5 2 2   0 0 0 0   2.5 0.5 2 2
    float depth : SV_Depth;     //@ depth: 0.125 1 0.625
    float4 second : SV_Target1; //@ target 1: 1 2 3 4   0 0 0 0   1 2 3 4
}

[shader("fragment")]
Targets fragmentMain(Screen input)
{
    if (int(input.position.x) == 1)
        discard;
    return { float4(input.position.xy, 2, 2), input.position.x / 4, float4(1, 2, 3, 4) };
}
