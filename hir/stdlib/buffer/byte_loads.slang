// Reading buffers of raw bytes.

extension<Bytes : __IByteBuffer> Bytes
{
    /// Stores the size in bytes.
    void GetDimensions(out uint dim) { dim = __byteSize(this); }

    /// The word at the byte offset `location`.
    [__primitive("byte_load")]
    uint Load(int location);

    /// The word at the byte offset `location`, and a code for `CheckAccessFullyMapped`.
    uint Load(int location, out uint status);

    /// The `T` at the byte offset `location`.
    [__primitive("byte_load")]
    T Load<T>(uint location);

    /// The `T` at `location`, which is a multiple of its size.
    [__primitive("byte_load")]
    T LoadAligned<T>(uint location);

    /// The `T` at `location`, which is a multiple of `alignment`.
    T LoadAligned<T>(uint location, constexpr uint alignment) { return Load<T>(location); }

    /// The two words at the byte offset `location`.
    [__primitive("byte_load")]
    uint2 Load2(uint location);

    /// The two words at `location`, and a code for `CheckAccessFullyMapped`.
    uint2 Load2(uint location, out uint status);

    /// The two words at `location`, which is a multiple of their size.
    [__primitive("byte_load")]
    uint2 Load2Aligned(uint location);

    /// The two words at `location`, which is a multiple of `alignment`.
    uint2 Load2Aligned(uint location, uint alignment) { return Load2(location); }

    /// The three words at the byte offset `location`.
    [__primitive("byte_load")]
    uint3 Load3(uint location);

    /// The three words at `location`, and a code for `CheckAccessFullyMapped`.
    uint3 Load3(uint location, out uint status);

    /// The three words at `location`, which is a multiple of their size.
    [__primitive("byte_load")]
    uint3 Load3Aligned(uint location);

    /// The three words at `location`, which is a multiple of `alignment`.
    uint3 Load3Aligned(uint location, uint alignment) { return Load3(location); }

    /// The four words at the byte offset `location`.
    [__primitive("byte_load")]
    uint4 Load4(uint location);

    /// The four words at `location`, and a code for `CheckAccessFullyMapped`.
    uint4 Load4(uint location, out uint status);

    /// The four words at `location`, which is a multiple of their size.
    [__primitive("byte_load")]
    uint4 Load4Aligned(uint location);

    /// The four words at `location`, which is a multiple of `alignment`.
    uint4 Load4Aligned(uint location, uint alignment) { return Load4(location); }

    /// The `T` at the byte offset `offset`.
    [__primitive("byte_load")]
    T LoadByteOffset<T>(int offset);

    /// The address of the first word.
    Ptr<uint[]> GetBufferPointer();
}

[__primitive("byte_size")]
uint __byteSize<B>(B buffer);
