// Indexing the descriptor heaps directly, as in HLSL. What the result is assigned to gives its
// type.

/// An entry of the resource heap whose type is not known yet.
struct UntypedResourceHandle
{
    uint __index;
}

/// The type of `ResourceDescriptorHeap`.
struct __ResourceDescriptorHeapType
{
    /// The entry at `index`.
    __subscript(uint index) -> UntypedResourceHandle { get { return { index }; } }
}

/// All the resources that the application has put in its heap.
static const __ResourceDescriptorHeapType ResourceDescriptorHeap = {};

/// An entry of the sampler heap whose type is not known yet.
struct UntypedSamplerHandle
{
    uint __index;
}

/// The type of `SamplerDescriptorHeap`.
struct __SamplerDescriptorHeapType
{
    /// The entry at `index`.
    __subscript(uint index) -> UntypedSamplerHandle { get { return { index }; } }
}

/// All the samplers that the application has put in its heap.
static const __SamplerDescriptorHeapType SamplerDescriptorHeap = {};

/// A binding that can be used as a resource of any type.
[__opaque]
struct __DynamicResource<let kind : __DynamicResourceKind = __DynamicResourceKind.General>
{
    /// The binding as a `T`.
    [__primitive("cast_resource")]
    T as<T : __IDynamicResourceCastable<kind>>();

    /// The binding as a `T`.
    [__primitive("cast_resource")]
    T asOpaqueDescriptor<T : IOpaqueDescriptor>();
}
