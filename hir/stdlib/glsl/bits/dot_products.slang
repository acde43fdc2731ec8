// Dot products of integers. A result is signed if either factor is.

[__available("GL_EXT_integer_dot_product")]
namespace __glsl
{

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int8_t, N> a, vector<int8_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int8_t, N> a, vector<int8_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int8_t, N> a, vector<uint8_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int8_t, N> a, vector<uint8_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<uint8_t, N> a, vector<int8_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<uint8_t, N> a, vector<int8_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
uint dotEXT<let N : int>(vector<uint8_t, N> a, vector<uint8_t, N> b)
{
    return ::dot(vector<uint, N>(a), vector<uint, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
uint dotAccSatEXT<let N : int>(vector<uint8_t, N> a, vector<uint8_t, N> b, uint c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int16_t, N> a, vector<int16_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int16_t, N> a, vector<int16_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int16_t, N> a, vector<uint16_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int16_t, N> a, vector<uint16_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<uint16_t, N> a, vector<int16_t, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<uint16_t, N> a, vector<int16_t, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
uint dotEXT<let N : int>(vector<uint16_t, N> a, vector<uint16_t, N> b)
{
    return ::dot(vector<uint, N>(a), vector<uint, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
uint dotAccSatEXT<let N : int>(vector<uint16_t, N> a, vector<uint16_t, N> b, uint c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int, N> a, vector<int, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int, N> a, vector<int, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<int, N> a, vector<uint, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<int, N> a, vector<uint, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int dotEXT<let N : int>(vector<uint, N> a, vector<int, N> b)
{
    return ::dot(vector<int, N>(a), vector<int, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int dotAccSatEXT<let N : int>(vector<uint, N> a, vector<int, N> b, int c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
uint dotEXT<let N : int>(vector<uint, N> a, vector<uint, N> b)
{
    return ::dot(vector<uint, N>(a), vector<uint, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
uint dotAccSatEXT<let N : int>(vector<uint, N> a, vector<uint, N> b, uint c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int64_t dotEXT<let N : int>(vector<int64_t, N> a, vector<int64_t, N> b)
{
    return ::dot(vector<int64_t, N>(a), vector<int64_t, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int64_t dotAccSatEXT<let N : int>(vector<int64_t, N> a, vector<int64_t, N> b, int64_t c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int64_t dotEXT<let N : int>(vector<int64_t, N> a, vector<uint64_t, N> b)
{
    return ::dot(vector<int64_t, N>(a), vector<int64_t, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int64_t dotAccSatEXT<let N : int>(vector<int64_t, N> a, vector<uint64_t, N> b, int64_t c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
int64_t dotEXT<let N : int>(vector<uint64_t, N> a, vector<int64_t, N> b)
{
    return ::dot(vector<int64_t, N>(a), vector<int64_t, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
int64_t dotAccSatEXT<let N : int>(vector<uint64_t, N> a, vector<int64_t, N> b, int64_t c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of `a` and `b`.
uint64_t dotEXT<let N : int>(vector<uint64_t, N> a, vector<uint64_t, N> b)
{
    return ::dot(vector<uint64_t, N>(a), vector<uint64_t, N>(b));
}

/// The dot product of `a` and `b` plus `c`, where that sum saturates.
uint64_t dotAccSatEXT<let N : int>(vector<uint64_t, N> a, vector<uint64_t, N> b, uint64_t c)
{
    return addSaturate(dotEXT(a, b), c);
}

/// The dot product of the four bytes of `a` and those of `b`.
int dotPacked4x8EXT(int a, int b)
{
    return ::dot(ivec4(__unpackBytes(a)), ivec4(__unpackBytes(b)));
}

/// The dot product of the four bytes of `a` and those of `b`, plus `c`, where that sum saturates.
int dotPacked4x8AccSatEXT(int a, int b, int c) { return addSaturate(dotPacked4x8EXT(a, b), c); }

/// The dot product of the four bytes of `a` and those of `b`.
int dotPacked4x8EXT(int a, uint b)
{
    return ::dot(ivec4(__unpackBytes(a)), ivec4(__unpackBytes(b)));
}

/// The dot product of the four bytes of `a` and those of `b`, plus `c`, where that sum saturates.
int dotPacked4x8AccSatEXT(int a, uint b, int c) { return addSaturate(dotPacked4x8EXT(a, b), c); }

/// The dot product of the four bytes of `a` and those of `b`.
int dotPacked4x8EXT(uint a, int b)
{
    return ::dot(ivec4(__unpackBytes(a)), ivec4(__unpackBytes(b)));
}

/// The dot product of the four bytes of `a` and those of `b`, plus `c`, where that sum saturates.
int dotPacked4x8AccSatEXT(uint a, int b, int c) { return addSaturate(dotPacked4x8EXT(a, b), c); }

/// The dot product of the four bytes of `a` and those of `b`.
uint dotPacked4x8EXT(uint a, uint b)
{
    return ::dot(uvec4(__unpackBytes(a)), uvec4(__unpackBytes(b)));
}

/// The dot product of the four bytes of `a` and those of `b`, plus `c`, where that sum saturates.
uint dotPacked4x8AccSatEXT(uint a, uint b, uint c) { return addSaturate(dotPacked4x8EXT(a, b), c); }

}
