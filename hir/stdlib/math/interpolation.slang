// Blends and thresholds.

/// The straight blend from `x`, where `s` is 0, to `y`, where it is 1.
[Differentiable] [__primitive("lerp")]
T lerp<T : __BuiltinFloatingPointType>(T x, T y, T s);

/// The straight blend from `x`, where `s` is 0, to `y`, where it is 1.
[Differentiable] [__primitive("lerp")]
vector<T, N> lerp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> s);

/// The straight blend from `x`, where `s` is 0, to `y`, where it is 1.
[Differentiable]
matrix<T, R, C> lerp<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> y, matrix<T, R, C> s)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = lerp(x[i], y[i], s[i]);
    return result;
}

/// 1 where `x` has reached the edge `y`, and 0 below it.
[__primitive("step")]
T step<T : __BuiltinFloatingPointType>(T y, T x);

/// 1 where `x` has reached the edge `y`, and 0 below it.
[__primitive("step")]
vector<T, N> step<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> y, vector<T, N> x);

/// 1 where `x` has reached the edge `y`, and 0 below it.
matrix<T, R, C> step<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> y, matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = step(y[i], x[i]);
    return result;
}

/// A cubic ease from 0, where `x` is at `min`, to 1, where it is at `max`.
[Differentiable] [__primitive("smoothstep")]
T smoothstep<T : __BuiltinFloatingPointType>(T min, T max, T x);

/// A cubic ease from 0, where `x` is at `min`, to 1, where it is at `max`.
[Differentiable] [__primitive("smoothstep")]
vector<T, N> smoothstep<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> min, vector<T, N> max, vector<T, N> x);

/// A cubic ease from 0, where `x` is at `min`, to 1, where it is at `max`.
[Differentiable]
matrix<T, R, C> smoothstep<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> min, matrix<T, R, C> max, matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = smoothstep(min[i], max[i], x[i]);
    return result;
}
