// Structured buffers used as stacks, or in the order of primitives.

/// A buffer to whose end any thread can add elements.
[__opaque]
struct AppendStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;

    /// Adds `value` at the end.
    [__primitive("buffer_append")]
    void Append(T value);

    /// Stores the number of elements and the bytes from one to the next.
    void GetDimensions(out uint numStructs, out uint stride)
    {
        numStructs = __elementCount(this);
        stride = __elementStride(this);
    }
}

/// A buffer from whose end any thread can take elements.
[__opaque]
struct ConsumeStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IResource
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;

    /// Removes the last element and returns it.
    [__primitive("buffer_consume")]
    T Consume();

    /// Stores the number of elements and the bytes from one to the next.
    void GetDimensions(out uint numStructs, out uint stride)
    {
        numStructs = __elementCount(this);
        stride = __elementStride(this);
    }
}

/// A writable array of `T` that overlapping fragments reach in the order of their primitives.
[__opaque]
struct RasterizerOrderedStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
    : __IResource, IRWArray<T>
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.RasterizerOrdered;

    /// The element at `index`.
    __subscript(uint index) -> T { [__primitive("element")] [nonmutating] ref; }

    /// The element at `location`.
    T Load<TIndex : __BuiltinIntegerType>(TIndex location) { return this[uint(location)]; }

    /// The element at `location`, and a code for `CheckAccessFullyMapped`.
    T Load<TIndex : __BuiltinIntegerType>(TIndex location, out uint status);

    /// The number of elements.
    int getCount() { return int(__elementCount(this)); }

    /// Stores the number of elements and the bytes from one to the next.
    void GetDimensions(out uint numStructs, out uint stride)
    {
        numStructs = __elementCount(this);
        stride = __elementStride(this);
    }

    /// Adds one to the buffer's hidden counter, and returns its old value.
    [__primitive("buffer_increment")]
    uint IncrementCounter();

    /// Takes one from the buffer's hidden counter, and returns its new value.
    [__primitive("buffer_decrement")]
    uint DecrementCounter();
}
