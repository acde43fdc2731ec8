// Combining a value over the earlier lanes of an explicit set.

/// The sum of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixSum<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveSum(expr, uint4(mask, 0, 0, 0));
}

/// The sum of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixSum<T : __BuiltinArithmeticType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveSum(expr, uint4(mask, 0, 0, 0));
}

/// The sum of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveSum(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixProduct<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveProduct(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixProduct<T : __BuiltinArithmeticType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveProduct(expr, uint4(mask, 0, 0, 0));
}

/// The product of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveProduct(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixMin<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveMin(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixMin<T : __BuiltinArithmeticType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveMin(expr, uint4(mask, 0, 0, 0));
}

/// The least of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveMin(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixMax<T : __BuiltinArithmeticType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveMax(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixMax<T : __BuiltinArithmeticType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveMax(expr, uint4(mask, 0, 0, 0));
}

/// The greatest of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveMax(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixBitAnd<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixBitAnd<T : __BuiltinLogicalType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise and of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveBitAnd(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixBitOr<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixBitOr<T : __BuiltinLogicalType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise or of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveBitOr(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask` before this one.
T WaveMaskPrefixBitXor<T : __BuiltinLogicalType>(WaveMask mask, T expr)
{
    return WaveMultiPrefixExclusiveBitXor(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask` before this one.
vector<T, N> WaveMaskPrefixBitXor<T : __BuiltinLogicalType, let N : int>(
    WaveMask mask, vector<T, N> expr)
{
    return WaveMultiPrefixExclusiveBitXor(expr, uint4(mask, 0, 0, 0));
}

/// The bitwise exclusive or of `expr` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMaskPrefixBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    WaveMask mask, matrix<T, R, C> expr)
{
    return WaveMultiPrefixExclusiveBitXor(expr, uint4(mask, 0, 0, 0));
}
