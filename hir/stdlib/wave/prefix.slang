// Combining a value over the earlier lanes.

/// The sum of `expr` over the active lanes before this one.
[__primitive("wave_prefix add")]
T WavePrefixSum<T : __BuiltinArithmeticType>(T expr);

/// The sum of `expr` over the active lanes before this one.
[__primitive("wave_prefix add")]
vector<T, N> WavePrefixSum<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The sum of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixSum<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixSum(expr[i]);
    return result;
}

/// The product of `expr` over the active lanes before this one.
[__primitive("wave_prefix multiply")]
T WavePrefixProduct<T : __BuiltinArithmeticType>(T expr);

/// The product of `expr` over the active lanes before this one.
[__primitive("wave_prefix multiply")]
vector<T, N> WavePrefixProduct<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The product of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixProduct<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixProduct(expr[i]);
    return result;
}

/// The least of `expr` over the active lanes before this one.
[__primitive("wave_prefix min")]
T WavePrefixMin<T : __BuiltinArithmeticType>(T expr);

/// The least of `expr` over the active lanes before this one.
[__primitive("wave_prefix min")]
vector<T, N> WavePrefixMin<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The least of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixMin<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixMin(expr[i]);
    return result;
}

/// The greatest of `expr` over the active lanes before this one.
[__primitive("wave_prefix max")]
T WavePrefixMax<T : __BuiltinArithmeticType>(T expr);

/// The greatest of `expr` over the active lanes before this one.
[__primitive("wave_prefix max")]
vector<T, N> WavePrefixMax<T : __BuiltinArithmeticType, let N : int>(vector<T, N> expr);

/// The greatest of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixMax<T : __BuiltinArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixMax(expr[i]);
    return result;
}

/// The bitwise and of `expr` over the active lanes before this one.
[__primitive("wave_prefix and")]
T WavePrefixBitAnd<T : __BuiltinLogicalType>(T expr);

/// The bitwise and of `expr` over the active lanes before this one.
[__primitive("wave_prefix and")]
vector<T, N> WavePrefixBitAnd<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise and of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixBitAnd<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixBitAnd(expr[i]);
    return result;
}

/// The bitwise or of `expr` over the active lanes before this one.
[__primitive("wave_prefix or")]
T WavePrefixBitOr<T : __BuiltinLogicalType>(T expr);

/// The bitwise or of `expr` over the active lanes before this one.
[__primitive("wave_prefix or")]
vector<T, N> WavePrefixBitOr<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise or of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixBitOr<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixBitOr(expr[i]);
    return result;
}

/// The bitwise exclusive or of `expr` over the active lanes before this one.
[__primitive("wave_prefix xor")]
T WavePrefixBitXor<T : __BuiltinLogicalType>(T expr);

/// The bitwise exclusive or of `expr` over the active lanes before this one.
[__primitive("wave_prefix xor")]
vector<T, N> WavePrefixBitXor<T : __BuiltinLogicalType, let N : int>(vector<T, N> expr);

/// The bitwise exclusive or of `expr` over the active lanes before this one.
matrix<T, R, C> WavePrefixBitXor<T : __BuiltinLogicalType, let R : int, let C : int>(
    matrix<T, R, C> expr)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = WavePrefixBitXor(expr[i]);
    return result;
}
