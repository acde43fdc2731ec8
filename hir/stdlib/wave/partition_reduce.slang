// Combining a value within each part of a wave, such as `WaveMatch` finds.

/// The sum of `value` over the lanes in `mask`.
[__primitive("partition_reduce add")]
T WaveMultiSum<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The sum of `value` over the lanes in `mask`.
[__primitive("partition_reduce add")]
vector<T, N> WaveMultiSum<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value, uint4 mask);

/// The sum of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiSum(value[i], mask);
    return result;
}

/// The product of `value` over the lanes in `mask`.
[__primitive("partition_reduce multiply")]
T WaveMultiProduct<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The product of `value` over the lanes in `mask`.
[__primitive("partition_reduce multiply")]
vector<T, N> WaveMultiProduct<T : __BuiltinArithmeticType, let N : int>(
    vector<T, N> value, uint4 mask);

/// The product of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiProduct(value[i], mask);
    return result;
}

/// The least of `value` over the lanes in `mask`.
[__primitive("partition_reduce min")]
T WaveMultiMin<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The least of `value` over the lanes in `mask`.
[__primitive("partition_reduce min")]
vector<T, N> WaveMultiMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value, uint4 mask);

/// The least of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiMin(value[i], mask);
    return result;
}

/// The greatest of `value` over the lanes in `mask`.
[__primitive("partition_reduce max")]
T WaveMultiMax<T : __BuiltinArithmeticType>(T value, uint4 mask);

/// The greatest of `value` over the lanes in `mask`.
[__primitive("partition_reduce max")]
vector<T, N> WaveMultiMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> value, uint4 mask);

/// The greatest of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiMax(value[i], mask);
    return result;
}

/// The bitwise and of `value` over the lanes in `mask`.
[__primitive("partition_reduce and")]
T WaveMultiBitAnd<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask`.
[__primitive("partition_reduce and")]
vector<T, N> WaveMultiBitAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> value, uint4 mask);

/// The bitwise and of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiBitAnd(value[i], mask);
    return result;
}

/// The bitwise or of `value` over the lanes in `mask`.
[__primitive("partition_reduce or")]
T WaveMultiBitOr<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask`.
[__primitive("partition_reduce or")]
vector<T, N> WaveMultiBitOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> value, uint4 mask);

/// The bitwise or of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiBitOr(value[i], mask);
    return result;
}

/// The bitwise exclusive or of `value` over the lanes in `mask`.
[__primitive("partition_reduce xor")]
T WaveMultiBitXor<T : __BuiltinLogicalType>(T value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask`.
[__primitive("partition_reduce xor")]
vector<T, N> WaveMultiBitXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> value, uint4 mask);

/// The bitwise exclusive or of `value` over the lanes in `mask`.
matrix<T, R, C> WaveMultiBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> value, uint4 mask)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveMultiBitXor(value[i], mask);
    return result;
}
