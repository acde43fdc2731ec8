// The bits of the explicitly sized types under other types. A first component has the lowest bits.

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int64 GL_ARB_gpu_shader_int64 GL_NV_gpu_shader5")]
[__scalars_as_vectors]
namespace __glsl
{

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int64_t, N> doubleBitsToInt64<let N : int>(vector<double, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint64_t, N> doubleBitsToUint64<let N : int>(vector<double, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<double, N> int64BitsToDouble<let N : int>(vector<int64_t, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<double, N> uint64BitsToDouble<let N : int>(vector<uint64_t, N> value);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int64_t packInt2x32(ivec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
ivec2 unpackInt2x32(int64_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint64_t packUint2x32(uvec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
uvec2 unpackUint2x32(uint64_t v);

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_float16 GL_AMD_gpu_shader_half_float "
    "GL_NV_gpu_shader5 GL_EXT_shader_explicit_arithmetic_types_int16 GL_AMD_gpu_shader_int16 "
    "GL_EXT_shader_16bit_storage")]
[__scalars_as_vectors]
namespace __glsl
{

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int16_t, N> float16BitsToInt16<let N : int>(vector<float16_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint16_t, N> float16BitsToUint16<let N : int>(vector<float16_t, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float16_t, N> int16BitsToFloat16<let N : int>(vector<int16_t, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float16_t, N> uint16BitsToFloat16<let N : int>(vector<uint16_t, N> value);

/// The bits of `value` as a signed integer.
[__primitive("bit_cast")]
vector<int16_t, N> halfBitsToInt16<let N : int>(vector<float16_t, N> value);

/// The bits of `value` as an unsigned integer.
[__primitive("bit_cast")]
vector<uint16_t, N> halfBitsToUint16<let N : int>(vector<float16_t, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float16_t, N> int16BitsToHalf<let N : int>(vector<int16_t, N> value);

/// The floating-point number that has the bits of `value`.
[__primitive("bit_cast")]
vector<float16_t, N> uint16BitsToHalf<let N : int>(vector<uint16_t, N> value);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint packFloat2x16(f16vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
f16vec2 unpackFloat2x16(uint v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int packInt2x16(i16vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i16vec2 unpackInt2x16(int v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint packUint2x16(u16vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u16vec2 unpackUint2x16(uint v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int64_t packInt4x16(i16vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i16vec4 unpackInt4x16(int64_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint64_t packUint4x16(u16vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u16vec4 unpackUint4x16(uint64_t v);

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_* GL_EXT_shader_8bit_storage "
    "GL_EXT_shader_16bit_storage GL_ARB_gpu_shader_int64 GL_AMD_gpu_shader_int16")]
namespace __glsl
{

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int16_t pack16(i8vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i8vec2 unpack8(int16_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint16_t pack16(u8vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u8vec2 unpack8(uint16_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int pack32(i8vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i8vec4 unpack8(int v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint pack32(u8vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u8vec4 unpack8(uint v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int pack32(i16vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i16vec2 unpack16(int v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint pack32(u16vec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u16vec2 unpack16(uint v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int64_t pack64(i16vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
i16vec4 unpack16(int64_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint64_t pack64(u16vec4 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
u16vec4 unpack16(uint64_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
int64_t pack64(ivec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
ivec2 unpack32(int64_t v);

/// The components of `v` side by side in one integer.
[__primitive("bit_cast")]
uint64_t pack64(uvec2 v);

/// `v` cut into equal parts.
[__primitive("bit_cast")]
uvec2 unpack32(uint64_t v);

}
