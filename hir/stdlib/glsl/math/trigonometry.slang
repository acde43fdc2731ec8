// Angles and trigonometry. Angles are in radians.

[__scalars_as_vectors]
namespace __glsl
{

/// The angle `degrees` in radians.
vector<T, N> radians<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> degrees)
{
    return ::radians(degrees);
}

/// The angle `radians` in degrees.
vector<T, N> degrees<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> radians)
{
    return ::degrees(radians);
}

/// The sine of `angle`, which is in radians.
[__primitive("sin")]
vector<T, N> sin<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> angle);

/// The cosine of `angle`, which is in radians.
[__primitive("cos")]
vector<T, N> cos<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> angle);

/// The tangent of `angle`, which is in radians.
[__primitive("tan")]
vector<T, N> tan<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> angle);

/// The angle from -π/2 to π/2 whose sine is `x`.
[__primitive("asin")]
vector<T, N> asin<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The angle from 0 to π whose cosine is `x`.
[__primitive("acos")]
vector<T, N> acos<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The angle from -π to π at which the point (`x`, `y`) lies.
[__primitive("atan2")]
vector<T, N> atan<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> y, vector<T, N> x);

/// The angle from -π/2 to π/2 whose tangent is `y_over_x`.
[__primitive("atan")]
vector<T, N> atan<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> y_over_x);

}

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The hyperbolic sine of `x`.
[__primitive("sinh")]
vector<T, N> sinh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The hyperbolic cosine of `x`.
[__primitive("cosh")]
vector<T, N> cosh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The hyperbolic tangent of `x`.
[__primitive("tanh")]
vector<T, N> tanh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The number whose hyperbolic sine is `x`.
[__primitive("asinh")]
vector<T, N> asinh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The number whose hyperbolic cosine is `x`.
[__primitive("acosh")]
vector<T, N> acosh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The number whose hyperbolic tangent is `x`.
[__primitive("atanh")]
vector<T, N> atanh<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

}
