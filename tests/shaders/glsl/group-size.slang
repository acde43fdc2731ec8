#version 450
//@ only: spirv glsl
// The attribute goes before the qualifier.
layout(local_size_x = 4) in;
RWStructuredBuffer<uint> results;

[shader("compute")]
[numthreads(2, 1, 1)]
void computeMain() { results[gl_LocalInvocationIndex] = gl_WorkGroupSize.x; } //@ expect results: 2 2 0
