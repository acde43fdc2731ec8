// Writing buffers of raw bytes.

extension<Bytes : __IRWByteBuffer> Bytes
{
    /// Writes a word at the byte offset `address`.
    [__primitive("byte_store")]
    void Store(uint address, uint value);

    /// Writes `value` at the byte offset `address`.
    [__primitive("byte_store")]
    void Store<T>(uint address, T value);

    /// Writes `value` at `address`, which is a multiple of `alignment`.
    void Store<T>(uint address, T value, constexpr uint alignment) { Store<T>(address, value); }

    /// Writes `value` at `address`, which is a multiple of its size.
    [__primitive("byte_store")]
    void StoreAligned<T>(uint address, T value);

    /// Writes two words at the byte offset `address`.
    [__primitive("byte_store")]
    void Store2(uint address, uint2 value);

    /// Writes two words at `address`, which is a multiple of `alignment`.
    void Store2(uint address, uint2 value, uint alignment) { Store2(address, value); }

    /// Writes two words at `address`, which is a multiple of their size.
    [__primitive("byte_store")]
    void Store2Aligned(uint address, uint2 value);

    /// Writes three words at the byte offset `address`.
    [__primitive("byte_store")]
    void Store3(uint address, uint3 value);

    /// Writes three words at `address`, which is a multiple of `alignment`.
    void Store3(uint address, uint3 value, uint alignment) { Store3(address, value); }

    /// Writes three words at `address`, which is a multiple of their size.
    [__primitive("byte_store")]
    void Store3Aligned(uint address, uint3 value);

    /// Writes four words at the byte offset `address`.
    [__primitive("byte_store")]
    void Store4(uint address, uint4 value);

    /// Writes four words at `address`, which is a multiple of `alignment`.
    void Store4(uint address, uint4 value, uint alignment) { Store4(address, value); }

    /// Writes four words at `address`, which is a multiple of their size.
    [__primitive("byte_store")]
    void Store4Aligned(uint address, uint4 value);

    /// Writes `element` at the byte offset `offset`.
    [__primitive("byte_store")]
    void StoreByteOffset<T>(int offset, T element);
}
