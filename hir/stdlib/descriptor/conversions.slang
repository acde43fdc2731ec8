// Making resources from handles, and handles from numbers.

extension<Resource : IOpaqueDescriptor> Resource
{
    /// A handle to such a resource, which can be stored like plain data.
    typealias Handle = DescriptorHandle<Resource>;

    /// The resource that `handle` stands for.
    __implicit_conversion(10) [__primitive("from_heap")]
    __init(DescriptorHandle<Resource> handle);
}

extension<Resource : __IDynamicResourceCastable<__DynamicResourceKind.General>> Resource
{
    /// The resource in this entry of the heap.
    [ForceInline] __implicit_conversion(10)
    __init(UntypedResourceHandle entry) { this = __fromHeap<Resource>(uint2(entry.__index, 0)); }

    /// The resource at this binding.
    __implicit_conversion(10)
    __init(__DynamicResource<__DynamicResourceKind.General> binding);
}

extension<Resource : __IDynamicResourceCastable<__DynamicResourceKind.Sampler>> Resource
{
    /// The sampler in this entry of the heap.
    [ForceInline] __implicit_conversion(10)
    __init(UntypedSamplerHandle entry) { this = __fromHeap<Resource>(uint2(entry.__index, 0)); }

    /// The sampler at this binding.
    __implicit_conversion(10)
    __init(__DynamicResource<__DynamicResourceKind.Sampler> binding);
}

extension<T : IOpaqueDescriptor> DescriptorHandle<T>
    where T : __IDynamicResourceCastable<__DynamicResourceKind.General>
{
    /// The handle of this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedResourceHandle entry) { this = This(uint2(entry.__index, 0)); }
}

extension<T : IOpaqueDescriptor> DescriptorHandle<T>
    where T : __IDynamicResourceCastable<__DynamicResourceKind.Sampler>
{
    /// The handle of this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedSamplerHandle entry) { this = This(uint2(entry.__index, 0)); }
}

extension vector<uint, 2>
{
    /// The heap indices in `handle`.
    [__primitive("identity")]
    __init<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);
}

extension uint64_t
{
    /// The bits of `handle`.
    [__primitive("bit_cast")]
    __init<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);
}
