// The sign, exponent and fraction of floating-point numbers.

/// Splits `x` into a fraction of magnitude in [0.5, 1), which it returns, and a power of two.
T frexp<T : __BuiltinFloatingPointType>(T x, out int exp)
{
    exp = __frexpExponent<int>(x);
    return __frexpFraction(x);
}

/// Splits `x` into a fraction of magnitude in [0.5, 1), which it returns, and a power of two.
vector<T, N> frexp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, out vector<int, N> exp)
{
    exp = __frexpExponent<vector<int, N>>(x);
    return __frexpFraction(x);
}

/// Splits `x` into a fraction of magnitude in [0.5, 1), which it returns, and a power of two.
matrix<T, R, C> frexp<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, out matrix<int, R, C> exp)
{
    matrix<T, R, C> result;
    [ForceUnroll] for (int i = 0; i < R; i++) result[i] = frexp(x[i], exp[i]);
    return result;
}

/// `x` times 2 to the power `exp`.
[Differentiable]
T ldexp<T : __BuiltinFloatingPointType>(T x, T exp) { return x * exp2(exp); }

/// `x` times 2 to the power `exp`.
[Differentiable]
vector<T, N> ldexp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> exp)
{
    return x * exp2(exp);
}

/// `x` times 2 to the power `exp`.
[Differentiable]
matrix<T, R, C> ldexp<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, matrix<T, R, C> exp)
{
    return x * exp2(exp);
}

/// `x` times 2 to the whole power `exp`.
T ldexp<T : __BuiltinFloatingPointType, E : __BuiltinIntegerType>(T x, E exp)
{
    return __ldexp(x, int(exp));
}

/// `x` times 2 to the whole power `exp`.
vector<T, N> ldexp<T : __BuiltinFloatingPointType, E : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<E, N> exp)
{
    return __ldexp(x, vector<int, N>(exp));
}

/// The magnitude of `x` with the sign of `y`.
[Differentiable]
T copysign<T : __BuiltinFloatingPointType>(T x, T y)
{
    // The result jumps where `y` is zero, so it is given no slope there.
    let magnitude = y == T(0) ? detach(abs(x)) : abs(x);
    return __hasSignBit(y) ? -magnitude : magnitude;
}

/// The magnitude of `x` with the sign of `y`.
[Differentiable]
vector<T, N> copysign<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    vector<T, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = copysign(x[i], y[i]);
    return result;
}

/// `copysign` for vectors of `half`.
vector<half, N> copysign_half<let N : int>(vector<half, N> x, vector<half, N> y)
{
    return copysign(x, y);
}

/// `copysign` for vectors of `float`.
vector<float, N> copysign_float<let N : int>(vector<float, N> x, vector<float, N> y)
{
    return copysign(x, y);
}

/// `copysign` for vectors of `double`.
vector<double, N> copysign_double<let N : int>(vector<double, N> x, vector<double, N> y)
{
    return copysign(x, y);
}

/// The representable number next to `x` in the direction of `y`.
T nextafter<T : __BuiltinFloatingPointType>(T x, T y)
{
    if (isnan(x) || isnan(y))
        return x + y;
    if (x == y)
        return y;
    if (x == T(0))
        return copysign(__stepBits(T(0), 1), y);
    return __stepBits(x, (x < y) == (x > T(0)) ? 1 : -1);
}

/// The representable number next to `x` in the direction of `y`.
vector<T, N> nextafter<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    vector<T, N> result;
    [ForceUnroll] for (int i = 0; i < N; i++) result[i] = nextafter(x[i], y[i]);
    return result;
}

// Widening keeps the sign of a zero and of a NaN.
bool __hasSignBit<T : __BuiltinFloatingPointType>(T x)
{
    if (sizeof(T) == 8)
        return bit_cast<int2>(x).y < 0;
    return asint(float(x)) < 0;
}

T __stepBits<T : __BuiltinFloatingPointType>(T x, int step)
{
    if (sizeof(T) == 2)
        return bit_cast<T>(bit_cast<int16_t>(x) + int16_t(step));
    else if (sizeof(T) == 4)
        return bit_cast<T>(bit_cast<int>(x) + step);
    else
        return bit_cast<T>(bit_cast<int64_t>(x) + int64_t(step));
}

[__primitive("frexp_fraction")]
T __frexpFraction<T>(T x);

[__primitive("frexp_exponent")]
E __frexpExponent<E, T>(T x);

[__primitive("ldexp")]
T __ldexp<T, E>(T x, E exp);
