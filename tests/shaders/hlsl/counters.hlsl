// A counter has the binding that it states, or else the lowest free one. Only a used one exists.
//@ only: spirv glsl wgsl hlsl
//@ has spirv: OpDecorate %stated_counter Binding 7
//@ has spirv: OpDecorate %appended_counter Binding 0
//@ has spirv: OpDecorate %counted_counter Binding 5
//@ lacks spirv: %plain_counter
//@ has wgsl: @binding(5)...counted_counter
[[vk::binding(1), vk::counter_binding(7)]] RWStructuredBuffer<uint> stated;
[[vk::binding(2)]] AppendStructuredBuffer<uint> appended;
[[vk::binding(3)]] RWStructuredBuffer<uint> plain;
[[vk::binding(4)]] RWStructuredBuffer<uint> counted;

uint next(RWStructuredBuffer<uint> buffer) { return buffer.IncrementCounter(); }

[numthreads(1, 1, 1)]
void computeMain()
{
    plain[next(counted)] = stated.DecrementCounter();
    appended.Append(1);
}
