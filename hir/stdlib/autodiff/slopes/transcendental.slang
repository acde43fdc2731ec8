// The derivatives of powers, exponentials and trigonometric functions.
//
// `__slopeK_op` takes the operands of the primitive `op` and a derivative `d`, and multiplies `d`
// by
// the slope along operand K. That serves both modes. Where there is none, the slope is zero.

[Differentiable]
vector<T, N> __slope0_sqrt<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * T(0.5) / sqrt(max(x, T(1e-7)));
}

[Differentiable]
vector<T, N> __slope0_rsqrt<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * T(-0.5) / (x * sqrt(x));
}

[Differentiable]
vector<T, N> __slope0_exp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * exp(x);
}

[Differentiable]
vector<T, N> __slope0_exp2<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * exp2(x) * T(0.69314718055994530942l);
}

[Differentiable]
vector<T, N> __slope0_log<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / x;
}

[Differentiable]
vector<T, N> __slope0_log2<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / (x * T(0.69314718055994530942l));
}

// A power is only defined for a positive base, and its slopes are taken as zero near the edge.
[Differentiable]
vector<T, N> __slope0_pow<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(x < T(1e-6), vector<T, N>(T(0)), d * y * pow(x, y) / x);
}

[Differentiable]
vector<T, N> __slope1_pow<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> d)
{
    return select(x < T(1e-6), vector<T, N>(T(0)), d * pow(x, y) * log(x));
}

[Differentiable]
vector<T, N> __slope0_sin<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * cos(x);
}

[Differentiable]
vector<T, N> __slope0_cos<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return -d * sin(x);
}

[Differentiable]
vector<T, N> __slope0_tan<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / (cos(x) * cos(x));
}

[Differentiable]
vector<T, N> __slope0_asin<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / sqrt(T(1) - x * x);
}

[Differentiable]
vector<T, N> __slope0_acos<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return -d / sqrt(T(1) - x * x);
}

[Differentiable]
vector<T, N> __slope0_atan<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / (T(1) + x * x);
}

[Differentiable]
vector<T, N> __slope0_atan2<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> y, vector<T, N> x, vector<T, N> d)
{
    return d * x / (x * x + y * y);
}

[Differentiable]
vector<T, N> __slope1_atan2<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> y, vector<T, N> x, vector<T, N> d)
{
    return -d * y / (x * x + y * y);
}

[Differentiable]
vector<T, N> __slope0_sinh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * cosh(x);
}

[Differentiable]
vector<T, N> __slope0_cosh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * sinh(x);
}

[Differentiable]
vector<T, N> __slope0_tanh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d * (T(1) - tanh(x) * tanh(x));
}

[Differentiable]
vector<T, N> __slope0_asinh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / sqrt(x * x + T(1));
}

[Differentiable]
vector<T, N> __slope0_acosh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / sqrt(x * x - T(1));
}

[Differentiable]
vector<T, N> __slope0_atanh<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> d)
{
    return d / (T(1) - x * x);
}
