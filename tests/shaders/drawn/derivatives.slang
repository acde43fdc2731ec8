// Derivatives across a quad, which a discarded fragment still takes part in.
//@ only: spirv glsl hlsl wgsl metal
//@ draw 2x2: vertices 3
#include "_screen.h"

//@ target 0: 0 0 0 0   0.125 0.375 0.5 1.5   0.375 0.125 0.5 1.5   0.375 0.375 0.5 1.5
[shader("fragment")]
float4 fragmentMain(Screen input) : SV_Target
{
    clip(input.uv.x + input.uv.y - 0.75);
    let product = input.uv.x * input.uv.y;
    return float4(ddx_fine(product), ddy_fine(product), ddx(input.uv.x), fwidth(input.uv.x - 2 * input.uv.y));
}
