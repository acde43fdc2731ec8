// The parts and the bits of floating-point numbers.

[__available("130 es300")] [__scalars_as_vectors]
namespace __glsl
{

/// Whether `x` is not a number.
[__primitive("isnan")]
vector<bool, N> isnan<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

/// Whether `x` is infinite.
[__primitive("isinf")]
vector<bool, N> isinf<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x);

}

[__available("330 es300 GL_ARB_shader_bit_encoding GL_ARB_gpu_shader5 GL_NV_gpu_shader5")]
[__scalars_as_vectors]
namespace __glsl
{

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int, N> floatBitsToInt<let N : int>(vector<float, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint, N> floatBitsToUint<let N : int>(vector<float, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float, N> intBitsToFloat<let N : int>(vector<int, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float, N> uintBitsToFloat<let N : int>(vector<uint, N> value);

}

[__available("400 es310 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_ARB_gpu_shader_fp64")]
[__scalars_as_vectors]
namespace __glsl
{

/// The fraction of `x`, from 0.5 up to 1 in magnitude, with its power of two in `exp`.
vector<T, N> frexp<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> x, out vector<int, N> exp)
{
    return ::frexp(x, exp);
}

/// `x` times 2 to the power `exp`.
[__primitive("ldexp")]
vector<T, N> ldexp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<int, N> exp);

/// The fraction of `x`, from 0.5 up to 1 in magnitude, with its power of two in `exp`.
vector<half, N> frexp<let N : int>(vector<half, N> x, out vector<int16_t, N> exp)
{
    vector<int, N> wide;
    let fraction = ::frexp(x, wide);
    exp = vector<int16_t, N>(wide);
    return fraction;
}

}

[__available(
    "400 es320 GL_ARB_gpu_shader5 GL_NV_gpu_shader5 GL_EXT_gpu_shader5 GL_OES_gpu_shader5 "
    "GL_ARB_gpu_shader_fp64")]
[__scalars_as_vectors]
namespace __glsl
{

/// `a * b + c`, as one operation.
[__primitive("fma")]
vector<T, N> fma<T : __BuiltinFloatingPointType, let N : int>(
    vector<T, N> a, vector<T, N> b, vector<T, N> c);

}
