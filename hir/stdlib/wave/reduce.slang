// Combining a value over the active lanes.

/// The sum of `expr` over the active lanes.
[__primitive("wave_reduce add")]
T WaveActiveSum<T : __BuiltinArithmeticType>(T expr);

/// The sum of `expr` over the active lanes.
[__primitive("wave_reduce add")]
vector<T, N> WaveActiveSum<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The sum of `expr` over the active lanes.
matrix<T, R, C> WaveActiveSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveSum(expr[i]);
    return result;
}

/// The product of `expr` over the active lanes.
[__primitive("wave_reduce multiply")]
T WaveActiveProduct<T : __BuiltinArithmeticType>(T expr);

/// The product of `expr` over the active lanes.
[__primitive("wave_reduce multiply")]
vector<T, N> WaveActiveProduct<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The product of `expr` over the active lanes.
matrix<T, R, C> WaveActiveProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveProduct(expr[i]);
    return result;
}

/// The least of `expr` over the active lanes.
[__primitive("wave_reduce min")]
T WaveActiveMin<T : __BuiltinArithmeticType>(T expr);

/// The least of `expr` over the active lanes.
[__primitive("wave_reduce min")]
vector<T, N> WaveActiveMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The least of `expr` over the active lanes.
matrix<T, R, C> WaveActiveMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveMin(expr[i]);
    return result;
}

/// The greatest of `expr` over the active lanes.
[__primitive("wave_reduce max")]
T WaveActiveMax<T : __BuiltinArithmeticType>(T expr);

/// The greatest of `expr` over the active lanes.
[__primitive("wave_reduce max")]
vector<T, N> WaveActiveMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The greatest of `expr` over the active lanes.
matrix<T, R, C> WaveActiveMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveMax(expr[i]);
    return result;
}

/// The bitwise and of `expr` over the active lanes.
[__primitive("wave_reduce and")]
T WaveActiveBitAnd<T : __BuiltinLogicalType>(T expr);

/// The bitwise and of `expr` over the active lanes.
[__primitive("wave_reduce and")]
vector<T, N> WaveActiveBitAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise and of `expr` over the active lanes.
matrix<T, R, C> WaveActiveBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveBitAnd(expr[i]);
    return result;
}

/// The bitwise or of `expr` over the active lanes.
[__primitive("wave_reduce or")]
T WaveActiveBitOr<T : __BuiltinLogicalType>(T expr);

/// The bitwise or of `expr` over the active lanes.
[__primitive("wave_reduce or")]
vector<T, N> WaveActiveBitOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise or of `expr` over the active lanes.
matrix<T, R, C> WaveActiveBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveBitOr(expr[i]);
    return result;
}

/// The bitwise exclusive or of `expr` over the active lanes.
[__primitive("wave_reduce xor")]
T WaveActiveBitXor<T : __BuiltinLogicalType>(T expr);

/// The bitwise exclusive or of `expr` over the active lanes.
[__primitive("wave_reduce xor")]
vector<T, N> WaveActiveBitXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise exclusive or of `expr` over the active lanes.
matrix<T, R, C> WaveActiveBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WaveActiveBitXor(expr[i]);
    return result;
}
