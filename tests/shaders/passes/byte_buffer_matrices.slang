// A matrix in a byte buffer lies in the default order, which is by columns, unless its field states another.
//@ only: spirv glsl hlsl wgsl

struct Both
{
    float2x2 plain;
    row_major float2x2 rows;
}

ByteAddressBuffer input; //@ given input: 0.0..7.0 10..15
RWByteAddressBuffer output;

[numthreads(1, 1, 1)]
void computeMain()
{
    output.Store(0, input.Load<float3x2>(0)[0]);     //@ expect output: 0.0 3.0
    output.Store(8, input.Load<Both>(0).plain[0]);   //@ expect output: 0.0 2.0
    output.Store(16, input.Load<Both>(0).rows[0]);   //@ expect output: 4.0 5.0
    output.Store(24, input.Load<int2x3>(32)[1]);     //@ expect output: 11 13 15
    output.Store(36, float2x3(1, 2, 3, 4, 5, 6));    //@ expect output: 1.0 4.0 2.0 5.0 3.0 6.0
}
