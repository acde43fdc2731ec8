// Bounds, blends and thresholds.

[__scalars_as_vectors]
namespace __glsl
{

/// The lesser of `x` and `y`.
[__primitive("min")]
vector<T, N> min<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The lesser of `y` and each component of `x`.
vector<T, N> min<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, T y)
{
    return ::min(x, vector<T, N>(y));
}

/// The greater of `x` and `y`.
[__primitive("max")]
vector<T, N> max<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The greater of `y` and each component of `x`.
vector<T, N> max<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, T y)
{
    return ::max(x, vector<T, N>(y));
}

/// `x`, kept between `minVal` and `maxVal`.
[__primitive("clamp")]
vector<T, N> clamp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> minVal, vector<T, N> maxVal);

/// `x`, kept between `minVal` and `maxVal`.
vector<T, N> clamp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, T minVal, T maxVal)
{
    return ::clamp(x, vector<T, N>(minVal), vector<T, N>(maxVal));
}

/// The linear blend that is `x` where `a` is 0, and `y` where it is 1.
[__primitive("lerp")]
vector<T, N> mix<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<T, N> a);

/// The linear blend that is `x` where `a` is 0, and `y` where it is 1.
vector<T, N> mix<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y, T a)
{
    return lerp(x, y, vector<T, N>(a));
}

/// 0 where `x` is below `edge`, and 1 elsewhere.
[__primitive("step")]
vector<T, N> step<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> edge, vector<T, N> x);

/// 0 where `x` is below `edge`, and 1 elsewhere.
vector<T, N> step<T : __BuiltinFloatingPointType, let N : int>(T edge, vector<T, N> x)
{
    return ::step(vector<T, N>(edge), x);
}

/// A smooth rise from 0 to 1 as `x` goes from `edge0` to `edge1`.
[__primitive("smoothstep")]
vector<T, N> smoothstep<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> edge0, vector<T, N> edge1, vector<T, N> x);

/// A smooth rise from 0 to 1 as `x` goes from `edge0` to `edge1`.
vector<T, N> smoothstep<T : __BuiltinFloatingPointType, let N : int>(
    T edge0, T edge1, vector<T, N> x)
{
    return ::smoothstep(vector<T, N>(edge0), vector<T, N>(edge1), x);
}

}

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// The lesser of `x` and `y`.
[__primitive("min")]
vector<T, N> min<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The lesser of `y` and each component of `x`.
vector<T, N> min<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, T y)
{
    return ::min(x, vector<T, N>(y));
}

/// The greater of `x` and `y`.
[__primitive("max")]
vector<T, N> max<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, vector<T, N> y);

/// The greater of `y` and each component of `x`.
vector<T, N> max<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, T y)
{
    return ::max(x, vector<T, N>(y));
}

/// `x`, kept between `minVal` and `maxVal`.
[__primitive("clamp")]
vector<T, N> clamp<T : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<T, N> minVal, vector<T, N> maxVal);

/// `x`, kept between `minVal` and `maxVal`.
vector<T, N> clamp<T : __BuiltinIntegerType, let N : int>(vector<T, N> x, T minVal, T maxVal)
{
    return ::clamp(x, vector<T, N>(minVal), vector<T, N>(maxVal));
}

/// The component of `y` where `a` is true, and that of `x` elsewhere.
vector<T, N> mix<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<bool, N> a)
{
    return select(a, y, x);
}

/// The component of `y` where `a` is true, and that of `x` elsewhere.
[__available("450 es310 GL_EXT_shader_integer_mix GL_EXT_shader_explicit_arithmetic_types_*")]
vector<T, N> mix<T : __BuiltinLogicalType, let N : int>(
    vector<T, N> x, vector<T, N> y, vector<bool, N> a)
{
    return select(a, y, x);
}

}
