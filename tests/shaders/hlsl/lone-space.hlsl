// A space without a register gives the lowest binding that is free in it, and the counter follows.
//@ only: spirv hlsl
//@ has spirv: OpDecorate %queue DescriptorSet 2
//@ has spirv: OpDecorate %queue Binding 1
//@ has spirv: OpDecorate %queue_counter DescriptorSet 2
//@ has spirv: OpDecorate %queue_counter Binding 2
//@ has hlsl: queue : register(u1, space2)
AppendStructuredBuffer<uint> queue : register(space2);
RWStructuredBuffer<uint> first : register(u0, space2);

[numthreads(1, 1, 1)]
void computeMain() { queue.Append(first[0]); }
