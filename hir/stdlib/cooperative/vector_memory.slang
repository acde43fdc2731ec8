// Loading and storing cooperative vectors.

extension<T : __BuiltinArithmeticType, let N : int> CoopVec<T, N>
{
    /// The vector at this byte offset.
    static This load(ByteAddressBuffer buffer, int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer.Load<T>(byteOffset16ByteAligned + i * sizeof(T));
        return result;
    }

    /// The vector at this byte offset.
    static This load(RWByteAddressBuffer buffer, int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer.Load<T>(byteOffset16ByteAligned + i * sizeof(T));
        return result;
    }

    /// The vector at this byte offset.
    static This load<L : IBufferDataLayout>(
        StructuredBuffer<T, L> buffer, int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer[byteOffset16ByteAligned / sizeof(T) + i];
        return result;
    }

    /// The vector at this byte offset.
    static This load<L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer[byteOffset16ByteAligned / sizeof(T) + i];
        return result;
    }

    /// The vector at this byte offset.
    static This load(T* buffer, int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer[byteOffset16ByteAligned / sizeof(T) + i];
        return result;
    }

    /// Writes the vector at this byte offset.
    void store(RWByteAddressBuffer buffer, int byteOffset16ByteAligned = 0)
    {
        [ForceUnroll] for (
            int i = 0; i < N; i++) buffer.Store<T>(byteOffset16ByteAligned + i * sizeof(T), this[i]);
    }

    /// Writes the vector at this byte offset.
    void store<L : IBufferDataLayout>(
        RWStructuredBuffer<T, L> buffer, int byteOffset16ByteAligned = 0)
    {
        [ForceUnroll] for (
            int i = 0; i < N; i++) buffer[byteOffset16ByteAligned / sizeof(T) + i] = this[i];
    }

    /// Writes the vector at this byte offset.
    void store(T* buffer, int byteOffset16ByteAligned = 0)
    {
        [ForceUnroll] for (
            int i = 0; i < N; i++) buffer[byteOffset16ByteAligned / sizeof(T) + i] = this[i];
    }

    /// The vector at this byte offset.
    [ForceInline]
    static This load<let M : int>(__constref T buffer[M], int byteOffset16ByteAligned = 0)
    {
        This result;
        [ForceUnroll] for (
            int i = 0; i < N; i++) result[i] = buffer[byteOffset16ByteAligned / sizeof(T) + i];
        return result;
    }

    /// Writes the vector at this byte offset.
    [ForceInline]
    void store<let M : int>(__ref T buffer[M], int byteOffset16ByteAligned = 0)
    {
        [ForceUnroll] for (
            int i = 0; i < N; i++) buffer[byteOffset16ByteAligned / sizeof(T) + i] = this[i];
    }

    /// The vector at this byte offset of a group-shared array of any type.
    static This loadAny<U, let M : int>(__constref U data[M], int byteOffset16ByteAligned = 0)
    {
        return __coopLoadVectorAt<This>(data, byteOffset16ByteAligned);
    }

    /// Writes the vector at this byte offset of a group-shared array of any type.
    void storeAny<U, let M : int>(__ref U data[M], int byteOffset16ByteAligned = 0)
    {
        __coopStoreVectorAt(this, data, byteOffset16ByteAligned);
    }

    /// As `load`, seeing what the threads of `memoryScope` have written.
    [ForceInline]
    static This loadCoherent(
        T* buffer, int byteOffset16ByteAligned = 0, MemoryScope memoryScope = MemoryScope.Device)
    {
        return __coopLoadVector<This>(buffer, byteOffset16ByteAligned, memoryScope);
    }

    /// As `store`, made visible to the threads of `memoryScope`.
    [ForceInline]
    void storeCoherent(
        T* buffer, int byteOffset16ByteAligned = 0, MemoryScope memoryScope = MemoryScope.Device)
    {
        __coopStoreVector(this, buffer, byteOffset16ByteAligned, memoryScope);
    }
}

/// The vector at this byte offset.
CoopVec<T, N> coopVecLoad<let N : int, T : __BuiltinArithmeticType>(
    ByteAddressBuffer buffer, int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(buffer, byteOffset16ByteAligned);
}

/// The vector at this byte offset.
CoopVec<T, N> coopVecLoad<let N : int, T : __BuiltinArithmeticType>(
    RWByteAddressBuffer buffer, int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(buffer, byteOffset16ByteAligned);
}

/// The vector at this byte offset.
CoopVec<T, N> coopVecLoad<let N : int, T : __BuiltinArithmeticType, L : IBufferDataLayout>(
    StructuredBuffer<T, L> buffer, int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(buffer, byteOffset16ByteAligned);
}

/// The vector at this byte offset.
CoopVec<T, N> coopVecLoad<let N : int, T : __BuiltinArithmeticType, L : IBufferDataLayout>(
    RWStructuredBuffer<T, L> buffer, int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(buffer, byteOffset16ByteAligned);
}

/// The vector at this byte offset.
CoopVec<T, N> coopVecLoad<let N : int, T : __BuiltinArithmeticType>(
    T* buffer, int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(buffer, byteOffset16ByteAligned);
}

/// The vector at this byte offset.
[ForceInline]
CoopVec<T, N> coopVecLoadGroupshared<let N : int, T : __BuiltinArithmeticType, let M : int>(
    __constref T data[M], int byteOffset16ByteAligned = 0)
{
    return CoopVec<T, N>.load(data, byteOffset16ByteAligned);
}

/// As `coopVecLoad`, seeing what the threads of `memoryScope` have written.
[ForceInline]
CoopVec<T, N> coopVecLoadCoherent<let N : int, T : __BuiltinArithmeticType>(
    T* buffer, int byteOffset16ByteAligned = 0, MemoryScope memoryScope = MemoryScope.Device)
{
    return CoopVec<T, N>.loadCoherent(buffer, byteOffset16ByteAligned, memoryScope);
}
