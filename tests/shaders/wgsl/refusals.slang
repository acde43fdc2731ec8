// Shader-creation errors that no valid WGSL avoids.
//@ only: wgsl
Texture2D colour;
Texture2D<float2> moments;
SamplerState nearest;
SamplerComparisonState less;
RWStructuredBuffer<float> output;
[vk::binding(30)] Texture2D first;
[vk::binding(30)] Texture2D second;    //@ refuses wgsl: `first` and `second` at the same binding
SamplerState samplers[2];              //@ refuses wgsl: only arrays are sized ones of sampled textures
[format("r32ui")] RWTexture2D<float> image; //@ refuses wgsl: with the format `r32ui`

struct Particle { float mass; float3 position : packoffset(c2); }
StructuredBuffer<Particle> particles; //@ refuses wgsl: the layout that this buffer gives

[numthreads(2, 2, 1)]
void samplesInKernel()
{
    output[0] = colour.Sample(nearest, 0.5).x; //@ refuses wgsl: sampling without a mip level
}

[shader("fragment")]
void barrierInFragment()
{
    DeviceMemoryBarrier(); //@ refuses wgsl: a barrier
}

[shader("vertex")]
float4 writesInVertex() : SV_Position
{
    output[0] = 1; //@ refuses wgsl: a resource that is written
    return 0;
}

[shader("fragment")]
float4 farOffset() : SV_Target
{
    return colour.Sample(nearest, 0.5, int2(8, 0)); //@ refuses wgsl: from -8 to 7
}

[shader("fragment")]
float4 greenOfCompared() : SV_Target
{
    return moments.GatherCmpGreen(less, 0.5, 0.5); //@ refuses wgsl: any channel but red
}

[shader("fragment")]
float4 biasOfCompared() : SV_Target
{
    float lit = moments.SampleCmp(less, 0.5, 0.5);
    return lit * moments.SampleBias(nearest, 0.5, 1).x; //@ refuses wgsl: a bias or gradients
}

[shader("fragment")]
float4 sharedBinding() : SV_Target { return first[uint2(0)] + second[uint2(0)]; }

[shader("fragment")]
float4 arrayOfSamplers() : SV_Target { return colour.Sample(samplers[1], 0.5); }

[numthreads(1, 1, 1)]
void wrongFormat() { image[uint2(0)] = 1; }

[numthreads(1, 1, 1)]
void statedOffset() { output[0] = particles[1].position.x; }

[numthreads(1, 1, 1)]
void longArray(uint thread : SV_GroupIndex)
{
    float table[70000]; //@ refuses wgsl: more than 65535 elements
    table[thread] = 1;
    output[0] = table[thread / 2];
}
