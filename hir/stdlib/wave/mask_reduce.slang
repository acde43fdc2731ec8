// Combining a value over an explicit set of lanes.

/// The sum of `expr` over the lanes in `mask`.
T WaveMaskSum<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiSum(expr, uint4(mask, 0, 0, 0));
}

/// The sum of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskSum<T : __BuiltinArithmeticType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiSum(expr, uint4(mask, 0, 0, 0));
}

/// The sum of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiSum(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask`.
T WaveMaskProduct<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiProduct(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskProduct<T : __BuiltinArithmeticType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiProduct(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiProduct(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask`.
T WaveMaskMin<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiMin(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskMin<T : __BuiltinArithmeticType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiMin(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiMin(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask`.
T WaveMaskMax<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiMax(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskMax<T : __BuiltinArithmeticType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiMax(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiMax(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask`.
T WaveMaskBitAnd<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskBitAnd<T : __BuiltinLogicalType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask`.
T WaveMaskBitOr<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskBitOr<T : __BuiltinLogicalType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask`.
T WaveMaskBitXor<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiBitXor(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask`.
vector<T, N> WaveMaskBitXor<T : __BuiltinLogicalType, let N : int>(WaveMask mask, vector<T, N> expr)
{
    return WaveMultiBitXor(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask`.
matrix<T, R, C> WaveMaskBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiBitXor(expr, uint4(mask, 0, 0, 0));
}
