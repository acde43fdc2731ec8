// The library declares these for every texture, but Direct3D or Vulkan has them only for some.
//@ only: glsl hlsl

Texture1D line;
Texture2D plane;
Texture3D<float> volume;
TextureCube cube;
TextureCubeArray<float> cubes;
SamplerState linearly;
SamplerComparisonState compare;
RWStructuredBuffer<float4> output;

[numthreads(1, 1, 1)]
void gatherFromLine()
{
    output[0] = line.Gather(linearly, 0.5); //@ refuses glsl hlsl: a gather from a `Texture1D
}

[numthreads(1, 1, 1)]
void offsetInCube()
{
    output[0] = cube.SampleLevel(linearly, float3(1), 0, int2(1)); //@ refuses glsl hlsl: an offset in a `TextureCube
}

[numthreads(1, 1, 1)]
void largeOffset()
{
    output[0] = plane.SampleLevel(linearly, float2(1), 0, int2(9)); //@ refuses glsl hlsl: a constant from -8 to 7
}

[numthreads(1, 1, 1)]
void compareVolume()
{
    output[0] = volume.SampleCmpLevelZero(compare, float3(1), 0); //@ refuses glsl hlsl: a comparison with a `Texture3D
}
