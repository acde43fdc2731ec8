// The formats of microscaled blocks. They are only checked.

[__available("GL_EXT_float_e2m1")] [__scalars_as_vectors]
namespace __glsl
{

/// A floating-point number of 4 bits, with 2 of exponent and 1 of fraction.
[__opaque]
struct floate2m1_t : IFloatingPointCoopElement {}

/// A vector of two `floate2m1_t`s.
typealias fe2m1vec2 = vector<floate2m1_t, 2>;

/// A vector of three `floate2m1_t`s.
typealias fe2m1vec3 = vector<floate2m1_t, 3>;

/// A vector of four `floate2m1_t`s.
typealias fe2m1vec4 = vector<floate2m1_t, 4>;

/// The components of `v` side by side.
uint8_t packFloat2xfe2m1EXT(vector<floate2m1_t, 2> v);

/// The numbers that lie side by side in `v`.
vector<floate2m1_t, 2> unpackFloat2xfe2m1EXT(uint8_t v);

/// The components of `v` side by side.
uint16_t packFloat4xfe2m1EXT(vector<floate2m1_t, 4> v);

/// The numbers that lie side by side in `v`.
vector<floate2m1_t, 4> unpackFloat4xfe2m1EXT(uint16_t v);

/// The components of `v` side by side.
uint packFloat8xfe2m1EXT(vector<floate2m1_t, 8> v);

/// The numbers that lie side by side in `v`.
vector<floate2m1_t, 8> unpackFloat8xfe2m1EXT(uint v);

/// The components of `v` side by side.
uvec2 packFloat16xfe2m1EXT(vector<floate2m1_t, 16> v);

/// The numbers that lie side by side in `v`.
vector<floate2m1_t, 16> unpackFloat16xfe2m1EXT(uvec2 v);

/// The number whose bits start at bit `offset` of `value`.
vector<floate2m1_t, N> bitcastExtractfe2m1EXT<let N : int>(vector<uint8_t, N> value, uint offset);

}

[__available("GL_EXT_float_e2m3")] [__scalars_as_vectors]
namespace __glsl
{

/// A floating-point number of 6 bits, with 2 of exponent and 3 of fraction.
[__opaque]
struct floate2m3_t : IFloatingPointCoopElement {}

/// A vector of two `floate2m3_t`s.
typealias fe2m3vec2 = vector<floate2m3_t, 2>;

/// A vector of three `floate2m3_t`s.
typealias fe2m3vec3 = vector<floate2m3_t, 3>;

/// A vector of four `floate2m3_t`s.
typealias fe2m3vec4 = vector<floate2m3_t, 4>;

/// The components of `v` side by side.
u8vec3 packFloat4xfe2m3EXT(vector<floate2m3_t, 4> v);

/// The numbers that lie side by side in `v`.
vector<floate2m3_t, 4> unpackFloat4xfe2m3EXT(u8vec3 v);

/// The components of `v` side by side.
u16vec3 packFloat8xfe2m3EXT(vector<floate2m3_t, 8> v);

/// The numbers that lie side by side in `v`.
vector<floate2m3_t, 8> unpackFloat8xfe2m3EXT(u16vec3 v);

/// The components of `v` side by side.
uvec3 packFloat16xfe2m3EXT(vector<floate2m3_t, 16> v);

/// The numbers that lie side by side in `v`.
vector<floate2m3_t, 16> unpackFloat16xfe2m3EXT(uvec3 v);

/// The number whose bits start at bit `offset` of `value`.
vector<floate2m3_t, N> bitcastExtractfe2m3EXT<let N : int>(vector<uint8_t, N> value, uint offset);

}

[__available("GL_EXT_float_e3m2")] [__scalars_as_vectors]
namespace __glsl
{

/// A floating-point number of 6 bits, with 3 of exponent and 2 of fraction.
[__opaque]
struct floate3m2_t : IFloatingPointCoopElement {}

/// A vector of two `floate3m2_t`s.
typealias fe3m2vec2 = vector<floate3m2_t, 2>;

/// A vector of three `floate3m2_t`s.
typealias fe3m2vec3 = vector<floate3m2_t, 3>;

/// A vector of four `floate3m2_t`s.
typealias fe3m2vec4 = vector<floate3m2_t, 4>;

/// The components of `v` side by side.
u8vec3 packFloat4xfe3m2EXT(vector<floate3m2_t, 4> v);

/// The numbers that lie side by side in `v`.
vector<floate3m2_t, 4> unpackFloat4xfe3m2EXT(u8vec3 v);

/// The components of `v` side by side.
u16vec3 packFloat8xfe3m2EXT(vector<floate3m2_t, 8> v);

/// The numbers that lie side by side in `v`.
vector<floate3m2_t, 8> unpackFloat8xfe3m2EXT(u16vec3 v);

/// The components of `v` side by side.
uvec3 packFloat16xfe3m2EXT(vector<floate3m2_t, 16> v);

/// The numbers that lie side by side in `v`.
vector<floate3m2_t, 16> unpackFloat16xfe3m2EXT(uvec3 v);

/// The number whose bits start at bit `offset` of `value`.
vector<floate3m2_t, N> bitcastExtractfe3m2EXT<let N : int>(vector<uint8_t, N> value, uint offset);

}

[__available("GL_EXT_float_ue8m0")] [__scalars_as_vectors]
namespace __glsl
{

/// A power of two in 8 bits.
[__opaque]
struct floatue8m0_t : IFloatingPointCoopElement {}

/// A vector of two `floatue8m0_t`s.
typealias fue8m0vec2 = vector<floatue8m0_t, 2>;

/// A vector of three `floatue8m0_t`s.
typealias fue8m0vec3 = vector<floatue8m0_t, 3>;

/// A vector of four `floatue8m0_t`s.
typealias fue8m0vec4 = vector<floatue8m0_t, 4>;

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int8_t, N> floatue8m0BitsToIntEXT<let N : int>(vector<floatue8m0_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floatue8m0_t, N> intBitsToFloatue8m0EXT<let N : int>(vector<int8_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint8_t, N> floatue8m0BitsToUintEXT<let N : int>(vector<floatue8m0_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floatue8m0_t, N> uintBitsToFloatue8m0EXT<let N : int>(vector<uint8_t, N> value);

}

[__available("GL_EXT_float_mxint8")] [__scalars_as_vectors]
namespace __glsl
{

/// A signed fixed-point number of 8 bits, with 6 of fraction.
[__opaque]
struct floatmxint8_t : IFloatingPointCoopElement {}

/// A vector of two `floatmxint8_t`s.
typealias fmxint8vec2 = vector<floatmxint8_t, 2>;

/// A vector of three `floatmxint8_t`s.
typealias fmxint8vec3 = vector<floatmxint8_t, 3>;

/// A vector of four `floatmxint8_t`s.
typealias fmxint8vec4 = vector<floatmxint8_t, 4>;

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int8_t, N> floatmxint8BitsToIntEXT<let N : int>(vector<floatmxint8_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floatmxint8_t, N> intBitsToFloatmxint8EXT<let N : int>(vector<int8_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint8_t, N> floatmxint8BitsToUintEXT<let N : int>(vector<floatmxint8_t, N> value);

/// The number that has the bits of `value`.
[__primitive("bit_cast")]
vector<floatmxint8_t, N> uintBitsToFloatmxint8EXT<let N : int>(vector<uint8_t, N> value);

}
