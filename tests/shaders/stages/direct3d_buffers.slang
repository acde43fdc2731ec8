// What DXC demands of buffers.
//@ only: hlsl

ConstantBuffer<float2> scales[2]; //@ has hlsl: ConstantBuffer<Block> scales[2]
RWStructuredBuffer<double> output;

[numthreads(1, 1, 1)]
void accepted()
{
    output[0] = output[1] % scales[1].x; //@ lacks hlsl: %
}

struct Large
{
    float values[513];
}

StructuredBuffer<Large> large; //@ refuses hlsl: element of more than 2048 bytes

[numthreads(1, 1, 1)]
void tooLarge() { output[0] = large[0].values[0]; }

StructuredBuffer<uint8_t> narrow; //@ refuses hlsl: an 8-bit integer in a typed buffer

[numthreads(1, 1, 1)]
void tooNarrow() { output[0] = narrow[0]; }

//@ refuses hlsl: in the same register
Buffer<float> first : register(t7);
Buffer<float> second : register(t7);

[numthreads(1, 1, 1)]
void overlapping() { output[0] = first[0] + second[0]; }
