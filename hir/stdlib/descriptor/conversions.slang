// Making resources from handles, and handles from numbers.

extension<Resource : IOpaqueDescriptor> Resource
{
    /// A handle to such a resource, which can be stored like plain data.
    typealias Handle = DescriptorHandle<Resource>;

    /// The resource that `handle` stands for.
    __implicit_conversion(10)
    __init(DescriptorHandle<Resource> handle) { return getDescriptorFromHandle(handle); }
}

extension<Resource : __IResource> Resource
{
    /// The resource in this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedResourceHandle entry)
    {
        return getDescriptorFromHandle(DescriptorHandle<Resource>(entry));
    }

    /// The resource at this binding.
    __implicit_conversion(10) [__primitive("cast_resource")]
    __init(__DynamicResource<__DynamicResourceKind.General> binding);
}

extension<Resource : __ISampler> Resource
{
    /// The sampler in this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedSamplerHandle entry)
    {
        return getDescriptorFromHandle(DescriptorHandle<Resource>(entry));
    }

    /// The sampler at this binding.
    __implicit_conversion(10) [__primitive("cast_resource")]
    __init(__DynamicResource<__DynamicResourceKind.Sampler> binding);
}

extension<T : __IResource> DescriptorHandle<T>
{
    /// The handle of this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedResourceHandle entry) { return This(uint2(entry.__index, 0)); }
}

extension<T : __ISampler> DescriptorHandle<T>
{
    /// The handle of this entry of the heap.
    __implicit_conversion(10)
    __init(UntypedSamplerHandle entry) { return This(uint2(entry.__index, 0)); }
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
