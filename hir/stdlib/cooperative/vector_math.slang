// Functions of cooperative vectors.

/// `exp` of each component.
[Differentiable]
CoopVec<T, N> exp<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = exp(x[i]);
    return x;
}

/// `exp2` of each component.
[Differentiable]
CoopVec<T, N> exp2<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = exp2(x[i]);
    return x;
}

/// `log` of each component.
[Differentiable]
CoopVec<T, N> log<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = log(x[i]);
    return x;
}

/// `log2` of each component.
[Differentiable]
CoopVec<T, N> log2<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = log2(x[i]);
    return x;
}

/// `sin` of each component.
[Differentiable]
CoopVec<T, N> sin<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = sin(x[i]);
    return x;
}

/// `cos` of each component.
[Differentiable]
CoopVec<T, N> cos<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = cos(x[i]);
    return x;
}

/// `tanh` of each component.
[Differentiable]
CoopVec<T, N> tanh<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = tanh(x[i]);
    return x;
}

/// `atan` of each component.
[Differentiable]
CoopVec<T, N> atan<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = atan(x[i]);
    return x;
}

/// `step` of each component.
[Differentiable]
CoopVec<T, N> step<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> edge, CoopVec<T, N> x)
{
    [ForceUnroll] for (int i = 0; i < N; i++) edge[i] = step(edge[i], x[i]);
    return edge;
}

/// `fma` of each component.
[Differentiable]
CoopVec<T, N> fma<T : __BuiltinFloatingPointType, let N : int>(
    CoopVec<T, N> a, CoopVec<T, N> b, CoopVec<T, N> c)
{
    [ForceUnroll] for (int i = 0; i < N; i++) a[i] = fma(a[i], b[i], c[i]);
    return a;
}

/// `min` of each component.
[Differentiable]
CoopVec<T, N> min<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x, CoopVec<T, N> y)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = min(x[i], y[i]);
    return x;
}

/// `min` of each component.
CoopVec<T, N> min<T : __BuiltinIntegerType, let N : int>(CoopVec<T, N> x, CoopVec<T, N> y)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = min(x[i], y[i]);
    return x;
}

/// `max` of each component.
[Differentiable]
CoopVec<T, N> max<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x, CoopVec<T, N> y)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = max(x[i], y[i]);
    return x;
}

/// `max` of each component.
CoopVec<T, N> max<T : __BuiltinIntegerType, let N : int>(CoopVec<T, N> x, CoopVec<T, N> y)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = max(x[i], y[i]);
    return x;
}

/// `clamp` of each component.
[Differentiable]
CoopVec<T, N> clamp<T : __BuiltinFloatingPointType, let N : int>(
    CoopVec<T, N> x, CoopVec<T, N> minVal, CoopVec<T, N> maxVal)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = clamp(x[i], minVal[i], maxVal[i]);
    return x;
}

/// `clamp` of each component.
CoopVec<T, N> clamp<T : __BuiltinIntegerType, let N : int>(
    CoopVec<T, N> x, CoopVec<T, N> minVal, CoopVec<T, N> maxVal)
{
    [ForceUnroll] for (int i = 0; i < N; i++) x[i] = clamp(x[i], minVal[i], maxVal[i]);
    return x;
}
