// Floating-point formats for storage, which have conversions but no arithmetic.

[__available("GL_EXT_bfloat16")] [__scalars_as_vectors]
namespace __glsl
{

/// A `float` without the low 16 bits of its fraction.
typealias bfloat16_t = BFloat16;

/// A vector of two `bfloat16_t`s.
typealias bf16vec2 = vector<bfloat16_t, 2>;

/// A vector of three `bfloat16_t`s.
typealias bf16vec3 = vector<bfloat16_t, 3>;

/// A vector of four `bfloat16_t`s.
typealias bf16vec4 = vector<bfloat16_t, 4>;

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int16_t, N> bfloat16BitsToIntEXT<let N : int>(vector<bfloat16_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<bfloat16_t, N> intBitsToBFloat16EXT<let N : int>(vector<int16_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint16_t, N> bfloat16BitsToUintEXT<let N : int>(vector<bfloat16_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<bfloat16_t, N> uintBitsToBFloat16EXT<let N : int>(vector<uint16_t, N> value);

}

[__available("GL_EXT_float_e4m3")] [__scalars_as_vectors]
namespace __glsl
{

/// A floating-point number of 8 bits, with 4 of exponent and 3 of fraction.
typealias floate4m3_t = FloatE4M3;

/// A vector of two `floate4m3_t`s.
typealias fe4m3vec2 = vector<floate4m3_t, 2>;

/// A vector of three `floate4m3_t`s.
typealias fe4m3vec3 = vector<floate4m3_t, 3>;

/// A vector of four `floate4m3_t`s.
typealias fe4m3vec4 = vector<floate4m3_t, 4>;

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int8_t, N> floate4m3BitsToIntEXT<let N : int>(vector<floate4m3_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floate4m3_t, N> intBitsToFloate4m3EXT<let N : int>(vector<int8_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint8_t, N> floate4m3BitsToUintEXT<let N : int>(vector<floate4m3_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floate4m3_t, N> uintBitsToFloate4m3EXT<let N : int>(vector<uint8_t, N> value);

}

[__available("GL_EXT_float_e5m2")] [__scalars_as_vectors]
namespace __glsl
{

/// A floating-point number of 8 bits, with 5 of exponent and 2 of fraction.
typealias floate5m2_t = FloatE5M2;

/// A vector of two `floate5m2_t`s.
typealias fe5m2vec2 = vector<floate5m2_t, 2>;

/// A vector of three `floate5m2_t`s.
typealias fe5m2vec3 = vector<floate5m2_t, 3>;

/// A vector of four `floate5m2_t`s.
typealias fe5m2vec4 = vector<floate5m2_t, 4>;

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int8_t, N> floate5m2BitsToIntEXT<let N : int>(vector<floate5m2_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floate5m2_t, N> intBitsToFloate5m2EXT<let N : int>(vector<int8_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint8_t, N> floate5m2BitsToUintEXT<let N : int>(vector<floate5m2_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floate5m2_t, N> uintBitsToFloate5m2EXT<let N : int>(vector<uint8_t, N> value);

}

[__available("GL_EXT_float_e4m3 GL_EXT_float_e5m2")]
namespace __glsl
{

/// Stores `value` in `result`, where a number that is too large becomes the greatest finite one.
void saturatedConvertEXT<Narrow, Wide>(out Narrow result, Wide value);

}
