// The derivatives of functions that are straight in pieces. The other file here explains the names.

[Differentiable]
vector<T, N> __slope0_abs<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * __sign(x);
}

// At a tie, both operands get half.
[Differentiable]
vector<T, N> __slope0_min<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(x < y, d, select(x == y, d * T(0.5), vector<T, N>(T(0))));
}

[Differentiable]
vector<T, N> __slope1_min<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(y < x, d, select(x == y, d * T(0.5), vector<T, N>(T(0))));
}

[Differentiable]
vector<T, N> __slope0_max<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(x > y, d, select(x == y, d * T(0.5), vector<T, N>(T(0))));
}

[Differentiable]
vector<T, N> __slope1_max<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(y > x, d, select(x == y, d * T(0.5), vector<T, N>(T(0))));
}

[Differentiable]
vector<T, N> __slope0_clamp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> low, vector<T, N> high, vector<T, N> d)
{
    return select((x >= low) & (x <= high), d, vector<T, N>(T(0)));
}

[Differentiable]
vector<T, N> __slope1_clamp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> low, vector<T, N> high, vector<T, N> d)
{
    return select(x < low, d, vector<T, N>(T(0)));
}

[Differentiable]
vector<T, N> __slope2_clamp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> low, vector<T, N> high, vector<T, N> d)
{
    return select(x > high, d, vector<T, N>(T(0)));
}

[Differentiable]
vector<T, N> __slope0_saturate<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return select((x >= T(0)) & (x <= T(1)), d, vector<T, N>(T(0)));
}

[Differentiable]
vector<T, N> __slope0_frac<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d;
}

[Differentiable]
vector<T, N> __slope0_fmod<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return d;
}

[Differentiable]
vector<T, N> __slope1_fmod<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return -d * trunc(x / y);
}

[Differentiable]
vector<T, N> __slope0_lerp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> s, vector<T, N> d)
{
    return d * (T(1) - s);
}

[Differentiable]
vector<T, N> __slope1_lerp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> s, vector<T, N> d)
{
    return d * s;
}

[Differentiable]
vector<T, N> __slope2_lerp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> s, vector<T, N> d)
{
    return d * (y - x);
}

[Differentiable]
vector<T, N> __slope0_fma<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> a, vector<T, N> b, vector<T, N> c, vector<T, N> d)
{
    return d * b;
}

[Differentiable]
vector<T, N> __slope1_fma<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> a, vector<T, N> b, vector<T, N> c, vector<T, N> d)
{
    return d * a;
}

[Differentiable]
vector<T, N> __slope2_fma<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> a, vector<T, N> b, vector<T, N> c, vector<T, N> d)
{
    return d;
}
