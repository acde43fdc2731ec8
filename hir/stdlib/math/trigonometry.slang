// Sine, cosine and tangent. Angles are in radians.

/// The sine of the angle `x`, in radians.
[Differentiable] [__primitive("sin")]
T sin<T : __BuiltinFloatingPointType>(T x);

/// The sine of the angle `x`, in radians.
[Differentiable] [__primitive("sin")]
vector<T, N> sin<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The sine of the angle `x`, in radians.
[Differentiable]
matrix<T, R, C> sin<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sin(x[i]);
    return result;
}

/// The cosine of the angle `x`, in radians.
[Differentiable] [__primitive("cos")]
T cos<T : __BuiltinFloatingPointType>(T x);

/// The cosine of the angle `x`, in radians.
[Differentiable] [__primitive("cos")]
vector<T, N> cos<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The cosine of the angle `x`, in radians.
[Differentiable]
matrix<T, R, C> cos<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = cos(x[i]);
    return result;
}

/// The tangent of the angle `x`, in radians.
[Differentiable] [__primitive("tan")]
T tan<T : __BuiltinFloatingPointType>(T x);

/// The tangent of the angle `x`, in radians.
[Differentiable] [__primitive("tan")]
vector<T, N> tan<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The tangent of the angle `x`, in radians.
[Differentiable]
matrix<T, R, C> tan<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = tan(x[i]);
    return result;
}

/// Stores the sine of `x` in `s` and its cosine in `c`.
[Differentiable]
void sincos<T : __BuiltinFloatingPointType>(T x, out T s, out T c)
{
    s = sin(x);
    c = cos(x);
}

/// Stores the sine of `x` in `s` and its cosine in `c`.
[Differentiable]
void sincos<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, out vector<T, N> s, out vector<T, N> c)
{
    s = sin(x);
    c = cos(x);
}

/// Stores the sine of `x` in `s` and its cosine in `c`.
[Differentiable]
void sincos<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, out matrix<T, R, C> s, out matrix<T, R, C> c)
{
    s = sin(x);
    c = cos(x);
}
