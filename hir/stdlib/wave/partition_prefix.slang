// Combining a value over the earlier lanes of each part of a wave.

/// The sum of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix add")]
T WaveMultiPrefixSum<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The sum of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix add")]
vector<T, N> WaveMultiPrefixSum<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The sum of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiPrefixSum(value[i], mask);
    return result;
}

/// The product of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix multiply")]
T WaveMultiPrefixProduct<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The product of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix multiply")]
vector<T, N> WaveMultiPrefixProduct<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The product of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiPrefixProduct(value[i], mask);
    return result;
}

/// The bitwise and of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix and")]
T WaveMultiPrefixBitAnd<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix and")]
vector<T, N> WaveMultiPrefixBitAnd<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiPrefixBitAnd(value[i], mask);
    return result;
}

/// The bitwise or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix or")]
T WaveMultiPrefixBitOr<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix or")]
vector<T, N> WaveMultiPrefixBitOr<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiPrefixBitOr(value[i], mask);
    return result;
}

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix xor")]
T WaveMultiPrefixBitXor<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
[__primitive("partition_prefix xor")]
vector<T, N> WaveMultiPrefixBitXor<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask` before this one.
matrix<T, R, C> WaveMultiPrefixBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiPrefixBitXor(value[i], mask);
    return result;
}

/// The number of lanes in `mask` before this one in which `value` holds.
uint WaveMultiPrefixCountBits(bool value, uint4 mask)
{
    return _WaveCountBits(WaveActiveBallot(value) & mask & WaveGetLaneLtMask());
}
