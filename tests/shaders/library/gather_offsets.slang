// Offsets of a gather that WGSL and Metal have no instruction for, and levels of a texture that is compared.
//@ only: wgsl metal spirv
//@ texture grid: r32f 4x4x1 levels 1
//@ given grid: 0.0..15.0
Texture2D<float> grid;
//@ texture depths: depth 2x2x1 levels 2
//@ given depths: 0.25*4 0.75
Texture2D<float> depths;
SamplerState nearest;        //@ sampler nearest: nearest
SamplerComparisonState less; //@ sampler less: less
StructuredBuffer<int> input; //@ given input: 2 1
RWStructuredBuffer<float4> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    float2 corner = 0.25;
    output[0] = grid.GatherRed(nearest, corner, int2(input[0], input[1])); //@ expect output: 10.0 11.0 7.0 6.0
    output[1] = grid.GatherRed(nearest, corner, int2(0, 0), int2(1, 0), int2(0, 2), int2(3, 3));
    //@ expect output: 0.0 1.0 8.0 15.0

    output[2].x = depths.SampleCmpLevelZero(less, corner, 0.1);
    output[2].y = depths.SampleLevel(nearest, corner, 0.4 * input[0]);
    output[2].z = depths.SampleLevel(nearest, corner, 0.8);
    output[2].w = depths.SampleLevel(nearest, corner, 0.4 * input[1]);
    //@ expect output: 1.0 0.75 0.75 0.25
}
