// Buffers of elements of one type.

/// A read-only array of `T` in a buffer.
[__opaque]
struct StructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
    : __IResource, IArray<T>
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;

    /// The element at `index`.
    __subscript(uint index) -> T { [__primitive("element")] get; }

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
}

/// A writable array of `T` in a buffer.
[__opaque]
struct RWStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
    : __IResource, IRWArray<T>
{
    /// The kind of descriptor that binds it.
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    /// What the shader may do with it.
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;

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

[__primitive("buffer_count")]
uint __elementCount<B>(B buffer);

[__primitive("buffer_stride")]
uint __elementStride<B>(B buffer);
