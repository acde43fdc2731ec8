//@ only: spirv
//@ flags: -capability spvDescriptorHeapEXT -spirv-sampler-heap-stride 32 -spirv-unified-descriptor-heap-stride
//@ lacks spirv: DescriptorSet
struct Tint { float4 color; }

struct Handles
{
    DescriptorHandle<RaytracingAccelerationStructure> scene;
    Sampler2D.Handle albedo;
    RWStructuredBuffer<float4>.Handle output;
    ConstantBuffer<Tint>.Handle tint;
    RWTexture2D<uint>.Handle counts;
    RWByteAddressBuffer.Handle bytes;
}
[vk::push_constant] Handles handles;

//@ has spirv: BuiltIn ResourceHeapEXT
//@ has spirv: ArrayStrideIdEXT
[numthreads(1, 1, 1)]
void computeMain(uint3 thread : SV_DispatchThreadID)
{
    //@ has spirv: OpConvertUToAccelerationStructureKHR
    RayQuery<RAY_FLAG_NONE> query;
    RayDesc ray = {};
    query.TraceRayInline(handles.scene, 0, 255, ray);

    //@ has spirv: BuiltIn SamplerHeapEXT
    //@ has spirv: ArrayStride 32
    //@ has spirv: OpBufferPointerEXT
    uint count, stride;
    handles.output.GetDimensions(count, stride);
    handles.output[count - 1] = nonuniform(handles.albedo).SampleLevel(float2(0.5), 0) * (*handles.tint).color;

    //@ has spirv: OpUntypedImageTexelPointerEXT
    InterlockedAdd((*handles.counts)[thread.xy], uint(handles.bytes.Load<float>(4)));
}
