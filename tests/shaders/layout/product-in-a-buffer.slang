// Column-major matrices that are not square, multiplied as they are loaded.
struct Factors { float3x2 left; float2x4 right; };

//@ only: glsl wgsl spirv
//@ given factors: 1.0 2.0 3.0 0.0 4.0 5.0 6.0 0.0  1.0 0.0 0.0 1.0 1.0 1.0 2.0 0.0
StructuredBuffer<Factors> factors;
RWStructuredBuffer<float4> rows;

[numthreads(1, 1, 1)]
void computeMain(uint id : SV_DispatchThreadID)
{
    rows[0] = mul(factors[0].left, factors[0].right)[id + 2]; //@ expect rows: 3.0 6.0 9.0 6.0
}
