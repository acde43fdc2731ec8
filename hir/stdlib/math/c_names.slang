// Functions under the names that C and Metal give them.

/// The magnitude of `x`.
[Differentiable] [__primitive("abs")]
T fabs<T : __BuiltinFloatingPointType>(T x);

/// The magnitude of `x`.
[Differentiable] [__primitive("abs")]
vector<T, N> fabs<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The lesser of `x` and `y`.
[Differentiable] [__primitive("min")]
T fmin<T : __BuiltinFloatingPointType>(T x, T y);

/// The lesser of `x` and `y`.
[Differentiable] [__primitive("min")]
vector<T, N> fmin<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The greater of `x` and `y`.
[Differentiable] [__primitive("max")]
T fmax<T : __BuiltinFloatingPointType>(T x, T y);

/// The greater of `x` and `y`.
[Differentiable] [__primitive("max")]
vector<T, N> fmax<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// By how much `x` exceeds `y`, or 0.
[Differentiable]
T fdim<T : __BuiltinFloatingPointType>(T x, T y) { return max(x - y, T(T(0))); }

/// By how much `x` exceeds `y`, or 0.
[Differentiable]
vector<T, N> fdim<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return max(x - y, vector<T, N>(T(0)));
}

/// `x / y`.
[Differentiable]
T divide<T : __BuiltinFloatingPointType>(T x, T y) { return x / y; }

/// `x / y`.
[Differentiable]
vector<T, N> divide<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x / y;
}

/// The least of three values.
[Differentiable]
T min3<T : __BuiltinFloatingPointType>(T x, T y, T z) { return min(x, min(y, z)); }

/// The least of three values.
[Differentiable]
vector<T, N> min3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return min(x, min(y, z));
}

/// The greatest of three values.
[Differentiable]
T max3<T : __BuiltinFloatingPointType>(T x, T y, T z) { return max(x, max(y, z)); }

/// The greatest of three values.
[Differentiable]
vector<T, N> max3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return max(x, max(y, z));
}

/// The middle one of three values.
[Differentiable]
T median3<T : __BuiltinFloatingPointType>(T x, T y, T z)
{
    return max(min(x, y), min(max(x, y), z));
}

/// The middle one of three values.
[Differentiable]
vector<T, N> median3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return max(min(x, y), min(max(x, y), z));
}

/// The least of three values.
[Differentiable]
T fmin3<T : __BuiltinFloatingPointType>(T x, T y, T z) { return min(x, min(y, z)); }

/// The least of three values.
[Differentiable]
vector<T, N> fmin3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return min(x, min(y, z));
}

/// The greatest of three values.
[Differentiable]
T fmax3<T : __BuiltinFloatingPointType>(T x, T y, T z) { return max(x, max(y, z)); }

/// The greatest of three values.
[Differentiable]
vector<T, N> fmax3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return max(x, max(y, z));
}

/// The middle one of three values.
[Differentiable]
T fmedian3<T : __BuiltinFloatingPointType>(T x, T y, T z)
{
    return max(min(x, y), min(max(x, y), z));
}

/// The middle one of three values.
[Differentiable]
vector<T, N> fmedian3<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> z)
{
    return max(min(x, y), min(max(x, y), z));
}
