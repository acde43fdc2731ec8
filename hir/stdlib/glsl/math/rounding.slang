// Signs, whole parts and remainders.

[__scalars_as_vectors]
namespace __glsl
{

/// The magnitude of `x`.
[__primitive("abs")]
vector<T, N> abs<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The magnitude of `x`.
[__available("130 es300")] [__primitive("abs")]
vector<T, N> abs<T : __BuiltinIntegerType & __BuiltinSignedArithmeticType, let N : int>(
    vector<T, N> x);

/// -1, 0 or 1, as `x` is negative, zero or positive.
[__primitive("sign")]
vector<T, N> sign<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// -1, 0 or 1, as `x` is negative, zero or positive.
[__available("130 es300")] [__primitive("sign")]
vector<T, N> sign<T : __BuiltinIntegerType & __BuiltinSignedArithmeticType, let N : int>(
    vector<T, N> x);

/// `x` rounded down to a whole number.
[__primitive("floor")]
vector<T, N> floor<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// `x` rounded up to a whole number.
[__primitive("ceil")]
vector<T, N> ceil<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// `x - floor(x)`
[__primitive("frac")]
vector<T, N> fract<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The remainder of `x / y` that has the sign of `y`.
vector<T, N> mod<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    return x - y * ::floor(x / y);
}

/// The remainder of `x / y` that has the sign of `y`.
vector<T, N> mod<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, T y)
{
    return x - y * ::floor(x / y);
}

}

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// `x` rounded towards zero to a whole number.
[__primitive("trunc")]
vector<T, N> trunc<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The whole number nearest to `x`. The device decides which way a half goes.
[__primitive("round")]
vector<T, N> round<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The whole number nearest to `x`. A half goes to the even one.
[__primitive("round_even")]
vector<T, N> roundEven<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// The fraction of `x`, with its whole part in `i`. Both have the sign of `x`.
vector<T, N> modf<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, out vector<T, N> i)
{
    return ::modf(x, i);
}

}
