// Rounding, and the parts that it leaves.

/// Rounds towards negative infinity.
[__primitive("floor")]
T floor<T : __BuiltinFloatingPointType>(T x);

/// Rounds towards negative infinity.
[__primitive("floor")]
vector<T, N> floor<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Rounds towards negative infinity.
matrix<T, R, C> floor<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = floor(x[i]);
    return result;
}

/// Rounds towards positive infinity.
[__primitive("ceil")]
T ceil<T : __BuiltinFloatingPointType>(T x);

/// Rounds towards positive infinity.
[__primitive("ceil")]
vector<T, N> ceil<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Rounds towards positive infinity.
matrix<T, R, C> ceil<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = ceil(x[i]);
    return result;
}

/// Rounds to the nearest whole number.
[__primitive("round")]
T round<T : __BuiltinFloatingPointType>(T x);

/// Rounds to the nearest whole number.
[__primitive("round")]
vector<T, N> round<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Rounds to the nearest whole number.
matrix<T, R, C> round<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = round(x[i]);
    return result;
}

/// Rounds to the nearest whole number, and halves to the even one.
[Differentiable] [__primitive("round_even")]
T rint<T : __BuiltinFloatingPointType>(T x);

/// Rounds to the nearest whole number, and halves to the even one.
[Differentiable] [__primitive("round_even")]
vector<T, N> rint<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Rounds towards zero.
[__primitive("trunc")]
T trunc<T : __BuiltinFloatingPointType>(T x);

/// Rounds towards zero.
[__primitive("trunc")]
vector<T, N> trunc<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Rounds towards zero.
matrix<T, R, C> trunc<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = trunc(x[i]);
    return result;
}

/// `x - floor(x)`, which lies in [0, 1).
[Differentiable] [__primitive("frac")]
T frac<T : __BuiltinFloatingPointType>(T x);

/// `x - floor(x)`, which lies in [0, 1).
[Differentiable] [__primitive("frac")]
vector<T, N> frac<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// `x - floor(x)`, which lies in [0, 1).
[Differentiable]
matrix<T, R, C> frac<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = frac(x[i]);
    return result;
}

/// Another name for `frac`.
[Differentiable] [__primitive("frac")]
T fract<T : __BuiltinFloatingPointType>(T x);

/// Another name for `frac`.
[Differentiable] [__primitive("frac")]
vector<T, N> fract<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The remainder of `x / y`, with the sign of `x`.
[Differentiable] [__primitive("fmod")]
T fmod<T : __BuiltinFloatingPointType>(T x, T y);

/// The remainder of `x / y`, with the sign of `x`.
[Differentiable] [__primitive("fmod")]
vector<T, N> fmod<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The remainder of `x / y`, with the sign of `x`.
[Differentiable]
matrix<T, R, C> fmod<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = fmod(x[i], y[i]);
    return result;
}

/// Stores the whole part of `x` in `ip` and returns the fraction. Both have the sign of `x`.
T modf<T : __BuiltinFloatingPointType>(T x, out T ip)
{
    ip = trunc(x);
    return x - ip;
}

/// Stores the whole part of `x` in `ip` and returns the fraction. Both have the sign of `x`.
vector<T, N> modf<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, out vector<T, N> ip)
{
    ip = trunc(x);
    return x - ip;
}

/// Stores the whole part of `x` in `ip` and returns the fraction. Both have the sign of `x`.
matrix<T, R, C> modf<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, out matrix<T, R, C> ip)
{
    ip = trunc(x);
    return x - ip;
}
