// Magnitude and sign.

/// The magnitude of `x`.
[__primitive("abs")]
T abs<T : __BuiltinIntegerType>(T x);

/// The magnitude of `x`.
[__primitive("abs")]
vector<T, N> abs<T : __BuiltinIntegerType, let N : int>(vector<T, N> x);

/// The magnitude of `x`.
matrix<T, R, C> abs<T : __BuiltinIntegerType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = abs(x[i]);
    return result;
}

/// The magnitude of `x`.
[Differentiable] [__primitive("abs")]
T abs<T : __BuiltinFloatingPointType>(T x);

/// The magnitude of `x`.
[Differentiable] [__primitive("abs")]
vector<T, N> abs<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The magnitude of `x`.
[Differentiable]
matrix<T, R, C> abs<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = abs(x[i]);
    return result;
}

/// -1, 0 or 1, as `x` is negative, zero or positive.
int sign<T : __BuiltinSignedArithmeticType>(T x) { return int(__sign(x)); }

/// -1, 0 or 1, as `x` is negative, zero or positive.
vector<int, N> sign<T : __BuiltinSignedArithmeticType, let N : int>(vector<T, N> x)
{
    return vector<int, N>(__sign(x));
}

/// -1, 0 or 1, as `x` is negative, zero or positive.
matrix<int, R, C> sign<T : __BuiltinSignedArithmeticType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<int, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sign(x[i]);
    return result;
}

[Differentiable] [__primitive("sign")]
T __sign<T>(T x);
