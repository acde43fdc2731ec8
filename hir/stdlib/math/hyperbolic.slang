// The hyperbolic functions and their inverses.

/// The hyperbolic sine of `x`.
[Differentiable] [__primitive("sinh")]
T sinh<T : __BuiltinFloatingPointType>(T x);

/// The hyperbolic sine of `x`.
[Differentiable] [__primitive("sinh")]
vector<T, N> sinh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The hyperbolic sine of `x`.
[Differentiable]
matrix<T, R, C> sinh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = sinh(x[i]);
    return result;
}

/// The hyperbolic cosine of `x`.
[Differentiable] [__primitive("cosh")]
T cosh<T : __BuiltinFloatingPointType>(T x);

/// The hyperbolic cosine of `x`.
[Differentiable] [__primitive("cosh")]
vector<T, N> cosh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The hyperbolic cosine of `x`.
[Differentiable]
matrix<T, R, C> cosh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = cosh(x[i]);
    return result;
}

/// The hyperbolic tangent of `x`.
[Differentiable] [__primitive("tanh")]
T tanh<T : __BuiltinFloatingPointType>(T x);

/// The hyperbolic tangent of `x`.
[Differentiable] [__primitive("tanh")]
vector<T, N> tanh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The hyperbolic tangent of `x`.
[Differentiable]
matrix<T, R, C> tanh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = tanh(x[i]);
    return result;
}

/// The inverse hyperbolic sine of `x`.
[Differentiable] [__primitive("asinh")]
T asinh<T : __BuiltinFloatingPointType>(T x);

/// The inverse hyperbolic sine of `x`.
[Differentiable] [__primitive("asinh")]
vector<T, N> asinh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The inverse hyperbolic sine of `x`.
[Differentiable]
matrix<T, R, C> asinh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asinh(x[i]);
    return result;
}

/// The inverse hyperbolic cosine of `x`.
[Differentiable] [__primitive("acosh")]
T acosh<T : __BuiltinFloatingPointType>(T x);

/// The inverse hyperbolic cosine of `x`.
[Differentiable] [__primitive("acosh")]
vector<T, N> acosh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The inverse hyperbolic cosine of `x`.
[Differentiable]
matrix<T, R, C> acosh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = acosh(x[i]);
    return result;
}

/// The inverse hyperbolic tangent of `x`.
[Differentiable] [__primitive("atanh")]
T atanh<T : __BuiltinFloatingPointType>(T x);

/// The inverse hyperbolic tangent of `x`.
[Differentiable] [__primitive("atanh")]
vector<T, N> atanh<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The inverse hyperbolic tangent of `x`.
[Differentiable]
matrix<T, R, C> atanh<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = atanh(x[i]);
    return result;
}
