// The forms of the bit functions that only HLSL has.

namespace __hlsl
{
    /// The low and the high words of each component.
    void asuint<let N : int>(
        vector<double, N> value, out vector<uint, N> low, out vector<uint, N> high)
    {
        [ForceUnroll] for (int i = 0; i < N; i++) asuint(value[i], low[i], high[i]);
    }

    /// The low and the high words of each component.
    void asuint<let R : int, let C : int>(
        matrix<double, R, C> value, out matrix<uint, R, C> low, out matrix<uint, R, C> high)
    {
        [ForceUnroll] for (int i = 0; i < R; i++) asuint(value[i], low[i], high[i]);
    }

    /// The `double`s that have these low and high words.
    vector<double, N> asdouble<let N : int>(vector<uint, N> low, vector<uint, N> high)
    {
        vector<double, N> result;
        [ForceUnroll] for (int i = 0; i < N; i++) result[i] = asdouble(low[i], high[i]);
        return result;
    }

    /// The `double`s that have these low and high words.
    matrix<double, R, C> asdouble<let R : int, let C : int>(
        matrix<uint, R, C> low, matrix<uint, R, C> high)
    {
        matrix<double, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asdouble(low[i], high[i]);
        return result;
    }

    /// Each component as a half-precision number in the low 16 bits.
    matrix<uint, R, C> f32tof16<let R : int, let C : int>(matrix<float, R, C> value)
    {
        matrix<uint, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = f32tof16(value[i]);
        return result;
    }

    /// The half-precision number in the low 16 bits of each component.
    matrix<float, R, C> f16tof32<let R : int, let C : int>(matrix<uint, R, C> value)
    {
        matrix<float, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = f16tof32(value[i]);
        return result;
    }

    /// How many bits are set in each component.
    matrix<uint, R, C> countbits<T : __BuiltinIntegerType, let R : int, let C : int>(
        matrix<T, R, C> value)
    {
        matrix<uint, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = countbits(value[i]);
        return result;
    }

    /// How many bits are set in the integer part.
    uint countbits<T : __BuiltinFloatingPointType>(T value) { return countbits(int(value)); }

    /// How many bits are set in each integer part.
    vector<uint, N> countbits<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> value)
    {
        return countbits(vector<int, N>(value));
    }

    /// The position of the lowest set bit of each component.
    matrix<uint, R, C> firstbitlow<T : __BuiltinIntegerType, let R : int, let C : int>(
        matrix<T, R, C> value)
    {
        matrix<uint, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = firstbitlow(value[i]);
        return result;
    }

    /// The position of the lowest set bit of the integer part.
    uint firstbitlow<T : __BuiltinFloatingPointType>(T value) { return firstbitlow(int(value)); }

    /// The position of the lowest set bit of each integer part.
    vector<uint, N> firstbitlow<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> value)
    {
        return firstbitlow(vector<int, N>(value));
    }

    /// The position of the highest significant bit of each component.
    matrix<uint, R, C> firstbithigh<T : __BuiltinIntegerType, let R : int, let C : int>(
        matrix<T, R, C> value)
    {
        matrix<uint, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = firstbithigh(value[i]);
        return result;
    }

    /// The position of the highest significant bit of the integer part.
    uint firstbithigh<T : __BuiltinFloatingPointType>(T value) { return firstbithigh(int(value)); }

    /// The position of the highest significant bit of each integer part.
    vector<uint, N> firstbithigh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> value)
    {
        return firstbithigh(vector<int, N>(value));
    }

    /// The bits in reverse order of each component.
    matrix<T, R, C> reversebits<T : __BuiltinIntegerType, let R : int, let C : int>(
        matrix<T, R, C> value)
    {
        matrix<T, R, C> result;
        [ForceUnroll] for (int i = 0; i < R; i++) result[i] = reversebits(value[i]);
        return result;
    }

    /// The bits in reverse order of the integer part.
    int reversebits<T : __BuiltinFloatingPointType>(T value) { return reversebits(int(value)); }

    /// The bits in reverse order of each integer part.
    vector<int, N> reversebits<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> value)
    {
        return reversebits(vector<int, N>(value));
    }
}
