//@ flags: -allow-glsl
//@ only: spirv glsl
layout(local_size_x = 2) in;
RWStructuredBuffer<uint> results;
uint doubled;

T twice<T : IArithmetic>(T x) { return x + x; }

[shader("compute")]
void computeMain()
{
    doubled = twice(gl_LocalInvocationIndex + 1);
    results[gl_GlobalInvocationID.x] = doubled; //@ expect results: 2 4
}
