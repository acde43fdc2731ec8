// Counting, finding and moving bits.

[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5")] [__scalars_as_vectors]
namespace __glsl
{

/// `bits` bits of `value`, from bit `offset` on. The sign of a signed value is extended.
vector<T, N> bitfieldExtract<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> value, int offset, int bits)
{
    return ::bitfieldExtract(value, ::uint(offset), ::uint(bits));
}

/// `base`, with the lowest `bits` bits of `insert` put in at bit `offset`.
vector<T, N> bitfieldInsert<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> base, vector<T, N> insert, int offset, int bits)
{
    return ::bitfieldInsert(base, insert, ::uint(offset), ::uint(bits));
}

/// `value` with its bits in reverse order.
vector<T, N> bitfieldReverse<T : __BuiltinIntegerType, let N : int>(vector<T, N> value)
{
    return sizeof(T) == 4 ? __reverseBits(value) : reversebits(value);
}

/// How many bits of `value` are set.
vector<int, N> bitCount<T : __BuiltinInt32Type, let N : int>(vector<T, N> value)
{
    return vector<int, N>(__countBits(value));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int, N> findLSB<T : __BuiltinInt32Type, let N : int>(vector<T, N> value)
{
    return vector<int, N>(__firstBitLow(value));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int, N> findMSB<T : __BuiltinInt32Type, let N : int>(vector<T, N> value)
{
    return vector<int, N>(__firstBitHigh(value));
}

}

[__available("GL_EXT_shader_explicit_arithmetic_types_int8 GL_NV_gpu_shader5")]
[__scalars_as_vectors]
namespace __glsl
{

/// How many bits of `value` are set.
vector<int8_t, N> bitCount<let N : int>(vector<int8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(countbits(value)));
}

/// How many bits of `value` are set.
vector<int8_t, N> bitCount<let N : int>(vector<uint8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(countbits(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int8_t, N> findLSB<let N : int>(vector<int8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int8_t, N> findLSB<let N : int>(vector<uint8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int8_t, N> findMSB<let N : int>(vector<int8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(firstbithigh(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int8_t, N> findMSB<let N : int>(vector<uint8_t, N> value)
{
    return vector<int8_t, N>(vector<int, N>(firstbithigh(value)));
}

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int16 GL_AMD_gpu_shader_int16 GL_NV_gpu_shader5")]
[__scalars_as_vectors]
namespace __glsl
{

/// How many bits of `value` are set.
vector<int16_t, N> bitCount<let N : int>(vector<int16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(countbits(value)));
}

/// How many bits of `value` are set.
vector<int16_t, N> bitCount<let N : int>(vector<uint16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(countbits(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int16_t, N> findLSB<let N : int>(vector<int16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int16_t, N> findLSB<let N : int>(vector<uint16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int16_t, N> findMSB<let N : int>(vector<int16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(firstbithigh(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int16_t, N> findMSB<let N : int>(vector<uint16_t, N> value)
{
    return vector<int16_t, N>(vector<int, N>(firstbithigh(value)));
}

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int64 GL_ARB_gpu_shader_int64 GL_NV_gpu_shader5")]
[__scalars_as_vectors]
namespace __glsl
{

/// How many bits of `value` are set.
vector<int64_t, N> bitCount<let N : int>(vector<int64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(countbits(value)));
}

/// How many bits of `value` are set.
vector<int64_t, N> bitCount<let N : int>(vector<uint64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(countbits(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int64_t, N> findLSB<let N : int>(vector<int64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the lowest set bit of `value`, or -1.
vector<int64_t, N> findLSB<let N : int>(vector<uint64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(firstbitlow(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int64_t, N> findMSB<let N : int>(vector<int64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(firstbithigh(value)));
}

/// The index of the highest bit of `value` that differs from its sign, or -1.
vector<int64_t, N> findMSB<let N : int>(vector<uint64_t, N> value)
{
    return vector<int64_t, N>(vector<int, N>(firstbithigh(value)));
}

}
