// Each kind of texture access gives valid code.
//@ only: spirv glsl hlsl metal
Texture2D<float4> color;
Texture2DArray<half2> layers;
Texture2D<float> depth;
TextureCube sky;
Texture2DMS<int4> samples;
RWTexture3D<float> volume;
RWTexture2D<uint> counts;
Buffer<uint2> texels;
SamplerState smooth;
SamplerComparisonState shadow;

[shader("fragment")]
float4 fragmentMain(float2 uv : UV, nointerpolation int2 at : AT) : SV_Target
{
    float4 sum = color.Sample(smooth, uv, int2(1, 0)) + color.SampleBias(smooth, uv, 1.0);
    sum += color.SampleGrad(smooth, uv, ddx(uv), ddy(uv)) + sky.SampleLevel(smooth, uv.xyx, 2.0);
    sum += color.GatherGreen(smooth, uv, at) + depth.GatherCmp(shadow, uv, 0.5);
    sum += depth.SampleCmp(shadow, uv, 0.5) + depth.SampleCmpLevelZero(shadow, uv, 0.5);
    sum += color.CalculateLevelOfDetail(smooth, uv) + color[at] + color.mips[1][at];
    sum.xy += layers.Load(int4(at, 1, 2), int2(1, 1)) + texels[at.x];
    sum += samples.Load(at, 3);

    uint width, height, count, levels;
    layers.GetDimensions(1, width, height, count, levels);
    volume[uint3(width, height, count)] += levels;
    InterlockedAdd(counts[at], 1);
    return sum;
}
