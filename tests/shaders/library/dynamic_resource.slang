// A program's own `getDescriptorFromHandle` decides where handles lead.
//@ only: spirv
[vk::binding(0, 3)]
__DynamicResource heap[];
uniform Texture2D.Handle source;
uniform RWStructuredBuffer<float4>.Handle target;

export T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle)
{
    return heap[uint2(handle).x].asOpaqueDescriptor<T>();
}

[numthreads(1, 1, 1)]
void computeMain()
{
    Texture2D other = ResourceDescriptorHeap[4];
    target[0] = source[uint2(0)] + other[uint2(1)];
}
