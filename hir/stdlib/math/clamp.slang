// Keeping a value within bounds.

/// The value nearest to `x` between `minBound` and `maxBound`.
[__primitive("clamp")]
T clamp<T : __BuiltinIntegerType>(T x, T minBound, T maxBound);

/// The value nearest to `x` between `minBound` and `maxBound`.
[__primitive("clamp")]
vector<T, N> clamp<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> minBound, vector<T, N> maxBound);

/// The value nearest to `x` between `minBound` and `maxBound`.
matrix<T, R, C> clamp<T : __BuiltinIntegerType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> minBound, matrix<T, R, C> maxBound)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = clamp(x[i], minBound[i], maxBound[i]);
    return result;
}

/// The value nearest to `x` between `minBound` and `maxBound`.
[Differentiable] [__primitive("clamp")]
T clamp<T : __BuiltinFloatingPointType>(T x, T minBound, T maxBound);

/// The value nearest to `x` between `minBound` and `maxBound`.
[Differentiable] [__primitive("clamp")]
vector<T, N> clamp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> minBound, vector<T, N> maxBound);

/// The value nearest to `x` between `minBound` and `maxBound`.
[Differentiable]
matrix<T, R, C> clamp<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> minBound, matrix<T, R, C> maxBound)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = clamp(x[i], minBound[i], maxBound[i]);
    return result;
}

/// Clamps `x` to [0, 1].
[Differentiable] [__primitive("saturate")]
T saturate<T : __BuiltinFloatingPointType>(T x);

/// Clamps `x` to [0, 1].
[Differentiable] [__primitive("saturate")]
vector<T, N> saturate<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Clamps `x` to [0, 1].
[Differentiable]
matrix<T, R, C> saturate<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = saturate(x[i]);
    return result;
}
