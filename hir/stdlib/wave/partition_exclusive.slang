// Scans within each part of a wave that leave out the lane itself.

/// The sum of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix add")]
T WaveMultiPrefixExclusiveSum<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The sum of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix add")]
vector<T, N> WaveMultiPrefixExclusiveSum<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The sum of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveSum(value[i], mask);
    return result;
}

/// The product of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix multiply")]
T WaveMultiPrefixExclusiveProduct<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The product of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix multiply")]
vector<T, N> WaveMultiPrefixExclusiveProduct<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The product of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveProduct<T : __BuiltinArithmeticType, let R : int,
    let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveProduct(value[i], mask);
    return result;
}

/// The least of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix min")]
T WaveMultiPrefixExclusiveMin<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The least of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix min")]
vector<T, N> WaveMultiPrefixExclusiveMin<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The least of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveMin(value[i], mask);
    return result;
}

/// The greatest of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix max")]
T WaveMultiPrefixExclusiveMax<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The greatest of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix max")]
vector<T, N> WaveMultiPrefixExclusiveMax<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The greatest of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveMax(value[i], mask);
    return result;
}

/// The bitwise and of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix and")]
T WaveMultiPrefixExclusiveBitAnd<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix and")]
vector<T, N> WaveMultiPrefixExclusiveBitAnd<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveBitAnd(value[i], mask);
    return result;
}

/// The bitwise or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix or")]
T WaveMultiPrefixExclusiveBitOr<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix or")]
vector<T, N> WaveMultiPrefixExclusiveBitOr<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveBitOr(value[i], mask);
    return result;
}

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix xor")]
T WaveMultiPrefixExclusiveBitXor<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix xor")]
vector<T, N> WaveMultiPrefixExclusiveBitXor<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixExclusiveBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixExclusiveBitXor(value[i], mask);
    return result;
}
