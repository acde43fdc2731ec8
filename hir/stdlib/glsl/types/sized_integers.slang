// Integers whose names state their widths.

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int8 GL_NV_gpu_shader5 GL_EXT_shader_8bit_storage")]
namespace __glsl
{

/// A signed integer of 8 bits.
typealias int8_t = ::int8_t;

/// A vector of two `int8_t`s.
typealias i8vec2 = vector<int8_t, 2>;

/// A vector of three `int8_t`s.
typealias i8vec3 = vector<int8_t, 3>;

/// A vector of four `int8_t`s.
typealias i8vec4 = vector<int8_t, 4>;

/// An unsigned integer of 8 bits.
typealias uint8_t = ::uint8_t;

/// A vector of two `uint8_t`s.
typealias u8vec2 = vector<uint8_t, 2>;

/// A vector of three `uint8_t`s.
typealias u8vec3 = vector<uint8_t, 3>;

/// A vector of four `uint8_t`s.
typealias u8vec4 = vector<uint8_t, 4>;

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int16 GL_AMD_gpu_shader_int16 GL_NV_gpu_shader5 "
    "GL_EXT_shader_16bit_storage")]
namespace __glsl
{

/// A signed integer of 16 bits.
typealias int16_t = ::int16_t;

/// A vector of two `int16_t`s.
typealias i16vec2 = vector<int16_t, 2>;

/// A vector of three `int16_t`s.
typealias i16vec3 = vector<int16_t, 3>;

/// A vector of four `int16_t`s.
typealias i16vec4 = vector<int16_t, 4>;

/// An unsigned integer of 16 bits.
typealias uint16_t = ::uint16_t;

/// A vector of two `uint16_t`s.
typealias u16vec2 = vector<uint16_t, 2>;

/// A vector of three `uint16_t`s.
typealias u16vec3 = vector<uint16_t, 3>;

/// A vector of four `uint16_t`s.
typealias u16vec4 = vector<uint16_t, 4>;

}

[__available("GL_EXT_shader_explicit_arithmetic_types_int32 GL_NV_gpu_shader5")]
namespace __glsl
{

/// A signed integer of 32 bits.
typealias int32_t = ::int;

/// A vector of two `int32_t`s.
typealias i32vec2 = vector<int32_t, 2>;

/// A vector of three `int32_t`s.
typealias i32vec3 = vector<int32_t, 3>;

/// A vector of four `int32_t`s.
typealias i32vec4 = vector<int32_t, 4>;

/// An unsigned integer of 32 bits.
typealias uint32_t = ::uint;

/// A vector of two `uint32_t`s.
typealias u32vec2 = vector<uint32_t, 2>;

/// A vector of three `uint32_t`s.
typealias u32vec3 = vector<uint32_t, 3>;

/// A vector of four `uint32_t`s.
typealias u32vec4 = vector<uint32_t, 4>;

}

[__available(
    "GL_EXT_shader_explicit_arithmetic_types_int64 GL_ARB_gpu_shader_int64 GL_NV_gpu_shader5")]
namespace __glsl
{

/// A signed integer of 64 bits.
typealias int64_t = ::int64_t;

/// A vector of two `int64_t`s.
typealias i64vec2 = vector<int64_t, 2>;

/// A vector of three `int64_t`s.
typealias i64vec3 = vector<int64_t, 3>;

/// A vector of four `int64_t`s.
typealias i64vec4 = vector<int64_t, 4>;

/// An unsigned integer of 64 bits.
typealias uint64_t = ::uint64_t;

/// A vector of two `uint64_t`s.
typealias u64vec2 = vector<uint64_t, 2>;

/// A vector of three `uint64_t`s.
typealias u64vec3 = vector<uint64_t, 3>;

/// A vector of four `uint64_t`s.
typealias u64vec4 = vector<uint64_t, 4>;

}
