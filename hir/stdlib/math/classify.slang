// Telling numbers from infinities and NaNs.

/// Whether `x` is not a number.
[__primitive("isnan")]
bool isnan<T : __BuiltinFloatingPointType>(T x);

/// Whether `x` is not a number.
[__primitive("isnan")]
vector<bool, N> isnan<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Whether `x` is not a number.
matrix<bool, R, C> isnan<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<bool, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = isnan(x[i]);
    return result;
}

/// Whether `x` is an infinity of either sign.
[__primitive("isinf")]
bool isinf<T : __BuiltinFloatingPointType>(T x);

/// Whether `x` is an infinity of either sign.
[__primitive("isinf")]
vector<bool, N> isinf<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Whether `x` is an infinity of either sign.
matrix<bool, R, C> isinf<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<bool, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = isinf(x[i]);
    return result;
}

/// Whether `x` is neither infinite nor NaN.
bool isfinite<T : __BuiltinFloatingPointType>(T x) { return !(isinf(x) | isnan(x)); }

/// Whether `x` is neither infinite nor NaN.
vector<bool, N> isfinite<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return !(isinf(x) | isnan(x));
}

/// Whether `x` is neither infinite nor NaN.
matrix<bool, R, C> isfinite<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<bool, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = isfinite(x[i]);
    return result;
}
