// Inverse trigonometry and units of angle.

/// The angle in [-π/2, π/2] whose sine is `x`.
[Differentiable] [__primitive("asin")]
T asin<T : __BuiltinFloatingPointType>(T x);

/// The angle in [-π/2, π/2] whose sine is `x`.
[Differentiable] [__primitive("asin")]
vector<T, N> asin<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The angle in [-π/2, π/2] whose sine is `x`.
[Differentiable]
matrix<T, R, C> asin<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = asin(x[i]);
    return result;
}

/// The angle in [0, π] whose cosine is `x`.
[Differentiable] [__primitive("acos")]
T acos<T : __BuiltinFloatingPointType>(T x);

/// The angle in [0, π] whose cosine is `x`.
[Differentiable] [__primitive("acos")]
vector<T, N> acos<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The angle in [0, π] whose cosine is `x`.
[Differentiable]
matrix<T, R, C> acos<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = acos(x[i]);
    return result;
}

/// The angle in [-π/2, π/2] whose tangent is `x`.
[Differentiable] [__primitive("atan")]
T atan<T : __BuiltinFloatingPointType>(T x);

/// The angle in [-π/2, π/2] whose tangent is `x`.
[Differentiable] [__primitive("atan")]
vector<T, N> atan<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The angle in [-π/2, π/2] whose tangent is `x`.
[Differentiable]
matrix<T, R, C> atan<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = atan(x[i]);
    return result;
}

/// The angle in [-π, π] from the x axis to the point (`x`, `y`).
[Differentiable] [__primitive("atan2")]
T atan2<T : __BuiltinFloatingPointType>(T y, T x);

/// The angle in [-π, π] from the x axis to the point (`x`, `y`).
[Differentiable] [__primitive("atan2")]
vector<T, N> atan2<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> y, vector<T, N> x);

/// The angle in [-π, π] from the x axis to the point (`x`, `y`).
[Differentiable]
matrix<T, R, C> atan2<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> y, matrix<T, R, C> x)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = atan2(y[i], x[i]);
    return result;
}

/// Converts an angle from degrees to radians.
[Differentiable]
T radians<T : __BuiltinFloatingPointType>(T x) { return x * T(0.017453292519943295769l); }

/// Converts an angle from degrees to radians.
[Differentiable]
vector<T, N> radians<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return x * T(0.017453292519943295769l);
}

/// Converts an angle from degrees to radians.
[Differentiable]
matrix<T, R, C> radians<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    return x * T(0.017453292519943295769l);
}

/// Converts an angle from radians to degrees.
[Differentiable]
T degrees<T : __BuiltinFloatingPointType>(T x) { return x * T(57.295779513082320877l); }

/// Converts an angle from radians to degrees.
[Differentiable]
vector<T, N> degrees<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return x * T(57.295779513082320877l);
}

/// Converts an angle from radians to degrees.
[Differentiable]
matrix<T, R, C> degrees<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x)
{
    return x * T(57.295779513082320877l);
}

/// The sine of π times `x`.
[Differentiable]
T sinpi<T : __BuiltinFloatingPointType>(T x) { return sin(x * T.getPi()); }

/// The sine of π times `x`.
[Differentiable]
vector<T, N> sinpi<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return sin(x * T.getPi());
}

/// The cosine of π times `x`.
[Differentiable]
T cospi<T : __BuiltinFloatingPointType>(T x) { return cos(x * T.getPi()); }

/// The cosine of π times `x`.
[Differentiable]
vector<T, N> cospi<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return cos(x * T.getPi());
}

/// The tangent of π times `x`.
[Differentiable]
T tanpi<T : __BuiltinFloatingPointType>(T x) { return tan(x * T.getPi()); }

/// The tangent of π times `x`.
[Differentiable]
vector<T, N> tanpi<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x)
{
    return tan(x * T.getPi());
}
