// Resources reached through an index into a heap.

/// A reference to a resource that can be stored like plain data, and used as the resource itself.
[__opaque]
struct DescriptorHandle<T : IOpaqueDescriptor> : IComparable
{
    /// The handle with these heap indices: the resource's, and then that of a combined sampler.
    [__primitive("identity")]
    __init(uint2 handleValue);

    /// The handle with these bits.
    [__primitive("bit_cast")]
    __init(uint64_t handleValue);

    bool equals(This other) { return all(__heapIndices(this) == __heapIndices(other)); }

    bool lessThan(This other)
    {
        let left = __heapIndices(this);
        let right = __heapIndices(other);
        return left.x < right.x || (left.x == right.x && left.y < right.y);
    }

    bool lessThanOrEquals(This other) { return !other.lessThan(this); }
}

/// Marks a handle as differing between threads.
[__primitive("non_uniform")]
DescriptorHandle<T> nonuniform<T : IOpaqueDescriptor>(DescriptorHandle<T> ptr);

/// The resource that `handleValue` stands for. A program may `export` its own version.
[ForceInline]
extern T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handleValue)
{
    return defaultGetDescriptorFromHandle(handleValue);
}

/// The resource that `handleValue` stands for, in the heap that the compiler provides.
[ForceInline]
T defaultGetDescriptorFromHandle<T : IOpaqueDescriptor>(
    DescriptorHandle<T> handleValue,
    constexpr BindlessDescriptorOptions bindlessOptions = BindlessDescriptorOptions.VkMutable)
{
    if (bindlessOptions == BindlessDescriptorOptions.None)
        return __fromHeapOfKind<T>(__heapIndices(handleValue));
    return __fromHeap<T>(__heapIndices(handleValue));
}

/// How descriptors of different kinds are spread over Vulkan bindings.
enum BindlessDescriptorOptions
{
    /// One binding for each kind.
    None = 0,
    /// One mutable binding for all but samplers.
    VkMutable = 1,
}

[__primitive("identity")]
uint2 __heapIndices<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);

[__primitive("from_heap")]
T __fromHeap<T>(uint2 indices);

[__primitive("from_heap_of_kind")]
T __fromHeapOfKind<T>(uint2 indices);
