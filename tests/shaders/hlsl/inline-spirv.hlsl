// Instructions, built-ins, modes and capabilities by number.
//@ only: spirv
//@ has spirv: OpStore ... Volatile
//@ has spirv: BuiltIn SampleId
//@ has spirv: OpCapability Int8
//@ has spirv: OpExecutionMode ... EarlyFragmentTests
//@ has spirv: OpExecutionMode ... StencilRefLessBackAMD
//@ has spirv: OpReadClockKHR
//@ has spirv: OpConvertUToPtr
[[vk::ext_instruction(62), vk::ext_capability(39)]]
void store([[vk::ext_reference]] float place, float value, [[vk::ext_literal]] int access);

[[vk::ext_instruction(13, "GLSL.std.450")]]
float sine(float angle);

[[vk::ext_builtin_input(18)]] static const int sampleIndex;

[shader("pixel")]
float4 first(float x : X) : SV_Target
{
    vk::ext_execution_mode(9);
    float kept = 0;
    store(kept, sine(x), 1);
    return kept + sampleIndex;
}

[[vk::early_and_late_tests, vk::stencil_ref_less_equal_back]]
[shader("pixel")]
float4 second(out uint stencil : SV_StencilRef) : SV_Target
{
    uint64_t address = vk::ReadClock(vk::SubgroupScope);
    stencil = vk::RawBufferLoad(address);
    vk::RawBufferStore<float2>(address, float2(1, 2), 8);
    vk::BufferPointer<float4> pointer = vk::BufferPointer<float4>(address);
    pointer.Get() = 1;
    return pointer.Get();
}
