// Intel's functions of integers.

[__available("GL_INTEL_shader_integer_functions2")] [__scalars_as_vectors]
namespace __glsl
{

/// How many bits are clear above the highest set bit.
vector<uint, N> countLeadingZeros<let N : int>(vector<uint, N> value)
{
    return 31 - firstbithigh(value);
}

/// How many bits are clear below the lowest set bit.
vector<uint, N> countTrailingZeros<let N : int>(vector<uint, N> value)
{
    return ::min(firstbitlow(value), vector<uint, N>(32));
}

/// How far apart `x` and `y` are.
vector<uint, N> absoluteDifference<let N : int>(vector<int, N> x, vector<int, N> y)
{
    return vector<uint, N>(::max(x, y) - ::min(x, y));
}

/// How far apart `x` and `y` are.
vector<uint, N> absoluteDifference<let N : int>(vector<uint, N> x, vector<uint, N> y)
{
    return vector<uint, N>(::max(x, y) - ::min(x, y));
}

/// How far apart `x` and `y` are.
vector<uint16_t, N> absoluteDifference<let N : int>(vector<int16_t, N> x, vector<int16_t, N> y)
{
    return vector<uint16_t, N>(::max(x, y) - ::min(x, y));
}

/// How far apart `x` and `y` are.
vector<uint16_t, N> absoluteDifference<let N : int>(vector<uint16_t, N> x, vector<uint16_t, N> y)
{
    return vector<uint16_t, N>(::max(x, y) - ::min(x, y));
}

/// How far apart `x` and `y` are.
vector<uint64_t, N> absoluteDifference<let N : int>(vector<int64_t, N> x, vector<int64_t, N> y)
{
    return vector<uint64_t, N>(::max(x, y) - ::min(x, y));
}

/// How far apart `x` and `y` are.
vector<uint64_t, N> absoluteDifference<let N : int>(vector<uint64_t, N> x, vector<uint64_t, N> y)
{
    return vector<uint64_t, N>(::max(x, y) - ::min(x, y));
}

/// `x + y`, or the nearest value that the type has.
vector<T, N> addSaturate<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    let zero = vector<T, N>(T(0));
    let least = __leastInteger<T>() - ::min(y, zero);
    return ::clamp(x, least, ~__leastInteger<T>() - ::max(y, zero)) + y;
}

/// `x - y`, or the nearest value that the type has.
vector<T, N> subtractSaturate<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    let zero = vector<T, N>(T(0));
    let least = __leastInteger<T>() + ::max(y, zero);
    return ::clamp(x, least, ~__leastInteger<T>() + ::min(y, zero)) - y;
}

/// Half of `x + y`, rounded down, without overflow.
vector<T, N> average<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return (x & y) + ((x ^ y) >> T(1));
}

/// Half of `x + y`, rounded up, without overflow.
vector<T, N> averageRounded<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return (x | y) - ((x ^ y) >> T(1));
}

/// `x` times the low 16 bits of `y`.
vector<T, N> multiply32x16<T : __BuiltinInt32Type, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x * (y << T(16) >> T(16));
}

T __leastInteger<T : __BuiltinIntegerType>()
{
    return __isSignedInt<T>() ? T(1) << T(8 * sizeof(T) - 1) : T(0);
}

}
