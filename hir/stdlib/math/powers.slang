// Powers and roots.

/// `x` to the power `y`; not defined for a negative `x`.
[Differentiable] [__primitive("pow")]
T pow<T : __BuiltinFloatingPointType>(T x, T y);

/// `x` to the power `y`; not defined for a negative `x`.
[Differentiable] [__primitive("pow")]
vector<T, N> pow<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// `x` to the power `y`; not defined for a negative `x`.
[Differentiable]
matrix<T, R, C> pow<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = pow(x[i], y[i]);
    return result;
}

/// `x` to the power `y`, for an `x` that is not negative.
[Differentiable]
T powr<T : __BuiltinFloatingPointType>(T x, T y) { return pow(abs(x), y); }

/// `x` to the power `y`, for an `x` that is not negative.
[Differentiable]
vector<T, N> powr<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return pow(abs(x), y);
}

/// The square root of `x`.
[Differentiable] [__primitive("sqrt")]
T sqrt<T : __BuiltinFloatingPointType>(T x);

/// The square root of `x`.
[Differentiable] [__primitive("sqrt")]
vector<T, N> sqrt<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The square root of `x`.
[Differentiable]
matrix<T, R, C> sqrt<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sqrt(x[i]);
    return result;
}

/// One over the square root of `x`.
[Differentiable] [__primitive("rsqrt")]
T rsqrt<T : __BuiltinFloatingPointType>(T x);

/// One over the square root of `x`.
[Differentiable] [__primitive("rsqrt")]
vector<T, N> rsqrt<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// One over the square root of `x`.
[Differentiable]
matrix<T, R, C> rsqrt<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = rsqrt(x[i]);
    return result;
}

/// One over `x`.
[Differentiable]
T rcp<T : __BuiltinFloatingPointType>(T x) { return T(1) / x; }

/// One over `x`.
[Differentiable]
vector<T, N> rcp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x) { return T(1) / x; }

/// One over `x`.
[Differentiable]
matrix<T, R, C> rcp<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    return T(1) / x;
}
