// The lesser and the greater of two values.

/// The lesser of `x` and `y`.
[__primitive("min")]
T min<T : __BuiltinIntegerType>(T x, T y);

/// The lesser of `x` and `y`.
[__primitive("min")]
vector<T, N> min<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The lesser of `x` and `y`.
matrix<T, R, C> min<T : __BuiltinIntegerType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = min(x[i], y[i]);
    return result;
}

/// The lesser of `x` and `y`.
[Differentiable] [__primitive("min")]
T min<T : __BuiltinFloatingPointType>(T x, T y);

/// The lesser of `x` and `y`.
[Differentiable] [__primitive("min")]
vector<T, N> min<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The lesser of `x` and `y`.
[Differentiable]
matrix<T, R, C> min<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = min(x[i], y[i]);
    return result;
}

/// The lesser of `x` and `y`, by the order that their type defines.
[OverloadRank(-10)]
T min<T : IComparable>(T x, T y) { return x < y ? x : y; }

/// The greater of `x` and `y`.
[__primitive("max")]
T max<T : __BuiltinIntegerType>(T x, T y);

/// The greater of `x` and `y`.
[__primitive("max")]
vector<T, N> max<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The greater of `x` and `y`.
matrix<T, R, C> max<T : __BuiltinIntegerType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = max(x[i], y[i]);
    return result;
}

/// The greater of `x` and `y`.
[Differentiable] [__primitive("max")]
T max<T : __BuiltinFloatingPointType>(T x, T y);

/// The greater of `x` and `y`.
[Differentiable] [__primitive("max")]
vector<T, N> max<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The greater of `x` and `y`.
[Differentiable]
matrix<T, R, C> max<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = max(x[i], y[i]);
    return result;
}

/// The greater of `x` and `y`, by the order that their type defines.
[OverloadRank(-10)]
T max<T : IComparable>(T x, T y) { return x > y ? x : y; }
