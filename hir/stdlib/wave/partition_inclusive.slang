// Scans within each part of a wave that count the lane itself.

/// The sum of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive add")]
T WaveMultiPrefixInclusiveSum<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The sum of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive add")]
vector<T, N> WaveMultiPrefixInclusiveSum<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The sum of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveSum(value[i], mask);
    return result;
}

/// The product of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive multiply")]
T WaveMultiPrefixInclusiveProduct<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The product of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive multiply")]
vector<T, N> WaveMultiPrefixInclusiveProduct<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The product of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveProduct<T : __BuiltinArithmeticType, let R : int,
    let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveProduct(value[i], mask);
    return result;
}

/// The least of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive min")]
T WaveMultiPrefixInclusiveMin<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The least of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive min")]
vector<T, N> WaveMultiPrefixInclusiveMin<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The least of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveMin(value[i], mask);
    return result;
}

/// The greatest of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive max")]
T WaveMultiPrefixInclusiveMax<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The greatest of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive max")]
vector<T, N> WaveMultiPrefixInclusiveMax<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The greatest of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveMax(value[i], mask);
    return result;
}

/// The bitwise and of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive and")]
T WaveMultiPrefixInclusiveBitAnd<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive and")]
vector<T, N> WaveMultiPrefixInclusiveBitAnd<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveBitAnd(value[i], mask);
    return result;
}

/// The bitwise or of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive or")]
T WaveMultiPrefixInclusiveBitOr<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive or")]
vector<T, N> WaveMultiPrefixInclusiveBitOr<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveBitOr(value[i], mask);
    return result;
}

/// The bitwise exclusive or of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive xor")]
T WaveMultiPrefixInclusiveBitXor<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` up to this one.
[__primitive("partition_inclusive xor")]
vector<T, N> WaveMultiPrefixInclusiveBitXor<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` up to this one.
matrix<T, R, C> WaveMultiPrefixInclusiveBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (
        int i = 0; i < R; i++) result[i] = WaveMultiPrefixInclusiveBitXor(value[i], mask);
    return result;
}
