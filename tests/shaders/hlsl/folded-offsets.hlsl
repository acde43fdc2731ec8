// An offset only has to be a constant once loops are unrolled and calls inlined.
//@ only: spirv glsl hlsl wgsl
Texture2D<float> grid; //@ texture grid: r32f 4x4x1 levels 1
                       //@ given grid: 0.0..15.0
SamplerState nearest;  //@ sampler nearest: nearest
RWStructuredBuffer<float> output;

static const int2 TAPS[2] = { int2(0, 1), int2(2, 2) };

float tap(int2 offset) { return grid.SampleLevel(nearest, 0.125, 0, offset); }

[numthreads(1, 1, 1)]
void computeMain()
{
    [unroll] for (int x = 0; x < 3; x++) output[x] = tap(int2(x + 1, 0)); //@ expect output: 1.0 2.0 3.0
    for (int i = 0; i < 2; i++) output[3 + i] = tap(TAPS[i]);             //@ expect output: 4.0 10.0
}
