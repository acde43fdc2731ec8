// Exponentials and logarithms.

/// e to the power `x`.
[Differentiable] [__primitive("exp")]
T exp<T : __BuiltinFloatingPointType>(T x);

/// e to the power `x`.
[Differentiable] [__primitive("exp")]
vector<T, N> exp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// e to the power `x`.
[Differentiable]
matrix<T, R, C> exp<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = exp(x[i]);
    return result;
}

/// 2 to the power `x`.
[Differentiable] [__primitive("exp2")]
T exp2<T : __BuiltinFloatingPointType>(T x);

/// 2 to the power `x`.
[Differentiable] [__primitive("exp2")]
vector<T, N> exp2<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// 2 to the power `x`.
[Differentiable]
matrix<T, R, C> exp2<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = exp2(x[i]);
    return result;
}

/// 10 to the power `x`.
[Differentiable]
T exp10<T : __BuiltinFloatingPointType>(T x) { return exp(x * T(2.3025850929940456840l)); }

/// 10 to the power `x`.
[Differentiable]
vector<T, N> exp10<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return exp(x * T(2.3025850929940456840l));
}

/// 10 to the power `x`.
[Differentiable]
matrix<T, R, C> exp10<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = exp10(x[i]);
    return result;
}

/// The natural logarithm of `x`.
[Differentiable] [__primitive("log")]
T log<T : __BuiltinFloatingPointType>(T x);

/// The natural logarithm of `x`.
[Differentiable] [__primitive("log")]
vector<T, N> log<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The natural logarithm of `x`.
[Differentiable]
matrix<T, R, C> log<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = log(x[i]);
    return result;
}

/// The logarithm of `x` to base 2.
[Differentiable] [__primitive("log2")]
T log2<T : __BuiltinFloatingPointType>(T x);

/// The logarithm of `x` to base 2.
[Differentiable] [__primitive("log2")]
vector<T, N> log2<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The logarithm of `x` to base 2.
[Differentiable]
matrix<T, R, C> log2<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = log2(x[i]);
    return result;
}

/// The logarithm of `x` to base 10.
[Differentiable]
T log10<T : __BuiltinFloatingPointType>(T x) { return log(x) * T(0.43429448190325182765l); }

/// The logarithm of `x` to base 10.
[Differentiable]
vector<T, N> log10<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return log(x) * T(0.43429448190325182765l);
}

/// The logarithm of `x` to base 10.
[Differentiable]
matrix<T, R, C> log10<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = log10(x[i]);
    return result;
}
