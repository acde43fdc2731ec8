// Powers, logarithms and roots.

[__scalars_as_vectors]
namespace __glsl
{

/// `x` to the power `y`. It is undefined for a negative `x`.
[__primitive("pow")]
vector<T, N> pow<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x, vector<T, N> y);

/// e to the power `x`.
[__primitive("exp")]
vector<T, N> exp<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The natural logarithm of `x`.
[__primitive("log")]
vector<T, N> log<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// 2 to the power `x`.
[__primitive("exp2")]
vector<T, N> exp2<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The logarithm of `x` to base 2.
[__primitive("log2")]
vector<T, N> log2<T : __BuiltinNarrowFloatType, let N : int>(vector<T, N> x);

/// The square root of `x`.
[__primitive("sqrt")]
vector<T, N> sqrt<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// One over the square root of `x`.
[__primitive("rsqrt")]
vector<T, N> inversesqrt<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

}
