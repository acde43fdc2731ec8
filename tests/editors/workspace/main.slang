import tone;
#include "common.slangh"

RWStructuredBuffer<float> levels;

[shader("compute")]
[numthreads(8, 1, 1)]
void clearMain(uint3 id : SV_DispatchThreadID)
{
    levels[id.x] = 0.0;
}

[shader("compute")]
[numthreads(8, 1, 1)]
void shadeMain(uint3 id : SV_DispatchThreadID)
{
    float level = levels[id.x] * 11.0;
    level = compress(level) * GAIN;
#ifdef DITHER
    level += noise;
#endif
    // BIAS is left for the editor's settings to define.
    levels[id.x] = TWICE(level) + BIAS;
}
