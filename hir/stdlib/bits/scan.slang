// Counting, finding and moving bits. Targets do these on 32 bits; other widths are built from that.

/// The number of bits set in `value`.
uint countbits<T : __BuiltinIntegerType>(T value)
{
    if (sizeof(T) == 4)
        return uint(__countBits(value));
    let words = __words(value);
    return __countBits(words.x) + __countBits(words.y);
}

/// The number of bits set in `value`.
vector<uint, N> countbits<T : __BuiltinIntegerType, let N : int>(vector<T, N> value)
{
    if (sizeof(T) == 4)
        return vector<uint, N>(__countBits(value));
    vector<uint, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = countbits(value[i]);
    return result;
}

/// The index of the lowest set bit, or all ones if there is none.
uint firstbitlow<T : __BuiltinIntegerType>(T value)
{
    if (sizeof(T) == 4)
        return uint(__firstBitLow(value));
    let words = __words(value);
    return words.x != 0 || words.y == 0 ? __firstBitLow(words.x) : __firstBitLow(words.y) + 32;
}

/// The index of the lowest set bit, or all ones if there is none.
vector<uint, N> firstbitlow<T : __BuiltinIntegerType, let N : int>(vector<T, N> value)
{
    if (sizeof(T) == 4)
        return vector<uint, N>(__firstBitLow(value));
    vector<uint, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = firstbitlow(value[i]);
    return result;
}

/// The index of the highest set bit (for a negative value, the highest clear bit), or all ones if
/// there is none.
uint firstbithigh<T : __BuiltinIntegerType>(T value)
{
    if (sizeof(T) == 4)
        return uint(__firstBitHigh(value));
    let words = __words(value < T(0) ? ~value : value);
    return words.y == 0 ? __firstBitHigh(words.x) : __firstBitHigh(words.y) + 32;
}

/// The index of the highest set bit (for a negative value, the highest clear bit), or all ones if
/// there is none.
vector<uint, N> firstbithigh<T : __BuiltinIntegerType, let N : int>(vector<T, N> value)
{
    if (sizeof(T) == 4)
        return vector<uint, N>(__firstBitHigh(value));
    vector<uint, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = firstbithigh(value[i]);
    return result;
}

/// `value` with its bits in the opposite order.
T reversebits<T : __BuiltinIntegerType>(T value)
{
    if (sizeof(T) == 4)
        return T(__reverseBits(value));
    let words = __reverseBits(__words(value));
    if (sizeof(T) == 8)
        return bit_cast<T>(words.yx);
    else
        return T(words.x >> (32 - 8 * sizeof(T)));
}

/// `value` with its bits in the opposite order.
vector<T, N> reversebits<T : __BuiltinIntegerType, let N : int>(vector<T, N> value)
{
    if (sizeof(T) == 4)
        return vector<T, N>(__reverseBits(value));
    vector<T, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = reversebits(value[i]);
    return result;
}

/// The `bits` bits of `value` from `offset` upwards, with the sign extended if the type has one.
T bitfieldExtract<T : __BuiltinIntegerType>(T value, uint offset, uint bits)
{
    if (sizeof(T) == 4)
        return __bitFieldExtract(value, offset, bits);
    let unused = uint(8 * sizeof(T)) - bits;
    return bits == 0 ? T(T(0)) : (value << T(unused - offset)) >> T(unused);
}

/// The `bits` bits of `value` from `offset` upwards, with the sign extended if the type has one.
vector<T, N> bitfieldExtract<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> value, uint offset, uint bits)
{
    if (sizeof(T) == 4)
        return __bitFieldExtract(value, offset, bits);
    let unused = uint(8 * sizeof(T)) - bits;
    return bits == 0 ? vector<T, N>(T(0)) : (value << T(unused - offset)) >> T(unused);
}

/// `base` with its `bits` bits from `offset` upwards replaced by the low bits of `insert`.
T bitfieldInsert<T : __BuiltinIntegerType>(T base, T insert, uint offset, uint bits)
{
    if (sizeof(T) == 4)
        return __bitFieldInsert(base, insert, offset, bits);
    let field = bits >= uint(8 * sizeof(T)) ? ~T(0) : ((T(1) << T(bits)) - T(1)) << T(offset);
    return (base & ~field) | ((insert << T(offset)) & field);
}

/// `base` with its `bits` bits from `offset` upwards replaced by the low bits of `insert`.
vector<T, N> bitfieldInsert<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> base, vector<T, N> insert, uint offset, uint bits)
{
    if (sizeof(T) == 4)
        return __bitFieldInsert(base, insert, offset, bits);
    let field = bits >= uint(8 * sizeof(T)) ? ~T(0) : ((T(1) << T(bits)) - T(1)) << T(offset);
    return (base & ~field) | ((insert << T(offset)) & field);
}

// The low and the high word of `value`, padded with zeros.
uint2 __words<T : __BuiltinIntegerType>(T value)
{
    if (sizeof(T) == 8)
        return bit_cast<uint2>(value);
    else
        return uint2(uint(value) & (0xffffffffu >> (32 - 8 * sizeof(T))), 0);
}

[__primitive("countbits")]
T __countBits<T>(T value);

[__primitive("firstbitlow")]
T __firstBitLow<T>(T value);

[__primitive("firstbithigh")]
T __firstBitHigh<T>(T value);

[__primitive("reversebits")]
T __reverseBits<T>(T value);

[__primitive("bitfield_extract")]
T __bitFieldExtract<T>(T value, uint offset, uint bits);

[__primitive("bitfield_insert")]
T __bitFieldInsert<T>(T base, T insert, uint offset, uint bits);
